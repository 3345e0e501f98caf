//! What tells one snapshot and one plan from another.

use std::fmt::Debug;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{DeletionCause, Name, Object, PodObject, PodState, Snapshot, Template};
use crate::util::text::hex;

/// What a report was made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Identity {
    /// When the snapshot was taken, in UTC: as a capture records it, or else the latest time in any object. Null if the
    /// input holds no time.
    #[schemars(with = "Option<String>")]
    pub taken_at: Option<Name>,
    /// A SHA-256 of the cluster's objects as this release reads them, whatever their order, files and format.
    #[schemars(with = "Option<String>")]
    pub digest: Option<Name>,
    /// The SHA-256 of the plan's text. It also covers any values, manifests and files that the plan was given or read.
    /// Null with no plan.
    #[schemars(with = "Option<String>")]
    pub plan_digest: Option<Name>,
}

/// Objects that one thread hashes at a time. A template is printed once for each chunk that has it.
const CHUNK: usize = 1 << 15;

impl Snapshot {
    pub(super) fn printed_without_objects(&self) -> String {
        format!("{:?}", (self.taken_at, self.server_version, &self.custom))
    }
}

/// Of a snapshot's objects and the rest of it. `None` if it holds nothing.
pub(super) fn digest(objects: &[Object], rest: &str) -> Option<Name> {
    objects.first()?;
    // A sum does not depend on the order.
    let sum = objects.par_chunks(CHUNK).map(sum_of).reduce(|| 0, u128::wrapping_add);
    Some(hex(&Sha256::digest(format!("{sum} {rest}"))).as_str().into())
}

fn sum_of(objects: &[Object]) -> u128 {
    let mut bytes = Vec::new();
    let mut templates = FxHashMap::<*const Template, u128>::default();
    let each = |object: &Object| {
        let Object::Pod(pod) = object else {
            // The JSON that is only carried along can hold a password.
            return hash_printed(&object.clone().without_source());
        };
        let template = templates.entry(Arc::as_ptr(&pod.template)).or_insert_with(|| hash_printed(&pod.template));
        bytes.clear();
        bytes.extend(template.to_le_bytes());
        write_pod(pod, &mut bytes);
        hash(&bytes)
    };
    objects.iter().map(each).fold(0, u128::wrapping_add)
}

fn hash(bytes: &[u8]) -> u128 {
    Sha256::digest(bytes).iter().take(16).fold(0, |number, byte| number << 8 | u128::from(*byte))
}

fn hash_printed(value: &dyn Debug) -> u128 {
    hash(format!("{value:?}").as_bytes())
}

/// All but its template. Pods are too many to print as the other objects are.
fn write_pod(pod: &PodObject, bytes: &mut Vec<u8>) {
    let PodObject { namespace, name, template: _, controller, node, daemon_node, nominated, admitted, ref state } =
        *pod;
    let PodState {
        uid,
        phase,
        ready_since,
        created,
        scheduled,
        started,
        deletion,
        restarts,
        crash_looping,
        deletion_cost,
        mirror,
        has_other_owner,
        has_finalizers,
        edited,
        disruption,
    } = *state;
    let owner = controller.map_or([None; 3], |it| [it.group, it.kind, it.name].map(Some));
    let words = [Some(uid), Some(namespace), Some(name), node, daemon_node, nominated].into_iter().chain(owner);
    for word in words.map(|word| word.map(|it| it.as_str())).chain([disruption.map(DeletionCause::as_str)]) {
        bytes.extend(word.unwrap_or_default().bytes());
        // Neither byte occurs in text.
        bytes.push(if word.is_some() { 0xfe } else { 0xff });
    }
    let (requested, grace) = deletion.map(|it| (it.requested, it.grace)).unzip();
    for time in [Some(created), ready_since, scheduled, started, requested, grace] {
        bytes.push(time.is_some().into());
        bytes.extend(time.unwrap_or_default().0.to_le_bytes());
    }
    bytes.extend(restarts.to_le_bytes().into_iter().chain(deletion_cost.to_le_bytes()).chain([phase as u8]));
    bytes.extend([admitted, crash_looping, mirror, has_other_owner, has_finalizers, edited].map(u8::from));
}
