//! Notes the fields that the API does not have, in the parts of an object that decide where pods run.
//!
//! They are misspelt, or newer than this program. Either way they are passed over, and the user should know.

use std::borrow::Cow;
use std::cell::RefCell;

use serde::Deserialize;
use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, MapAccess, Visitor};

use crate::model::Name;
use crate::util::suggest::slips;

/// A field that the API does not have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnknownField {
    /// A part of an object, such as `PodSpec`.
    pub part: &'static str,
    pub key: Name,
    used: &'static [&'static str],
}

impl UnknownField {
    /// The field of the model's that it is a slip for.
    pub fn meant(&self) -> Option<&'static str> {
        let distance = |known: &str| slips(known, &self.key);
        self.used
            .iter()
            .copied()
            .filter(|known| distance(known) <= (known.len() / 4).min(2))
            .min_by_key(|it| distance(it))
    }
}

thread_local! {
    /// `Deserialize` has no way to carry state.
    static NOTED: RefCell<Vec<UnknownField>> = const { RefCell::new(Vec::new()) };
}

/// What this thread has noted since the last call.
pub(super) fn take_noted() -> Vec<UnknownField> {
    NOTED.take()
}

/// The API's fields that a struct leaves out, by the struct's serde name. `None` for a struct that is not checked.
#[rustfmt::skip]
fn unused_fields(part: &str) -> Option<&'static [&'static str]> {
    Some(match part {
        "Object" => &["apiVersion", "kind"],
        "ObjectMeta" => &["managedFields", "selfLink", "clusterName", "initializers"],
        "NodeSpec" => &["podCIDR", "podCIDRs", "externalID", "configSource"],
        "NodePoolSpec" => &[],
        "NodeClaimSpec" => &["resources"],
        "PodSpec" => &[
            "dnsPolicy", "serviceAccount", "serviceAccountName",
            "enableServiceLinks", "imagePullSecrets", "automountServiceAccountToken",
            "dnsConfig", "ephemeralContainers", "hostAliases", "hostname",
            "hostnameOverride", "readinessGates", "runtimeClassName", "setHostnameAsFQDN",
            "shareProcessNamespace", "subdomain",
        ],
        "Container" => &[
            "env", "imagePullPolicy", "terminationMessagePath",
            "terminationMessagePolicy", "volumeMounts", "args", "command", "envFrom",
            "resizePolicy", "restartPolicyRules", "stdin", "stdinOnce", "tty", "volumeDevices",
            "workingDir",
        ],
        "Resources" => &["claims"],
        "ControllerSpec" => &[
            "revisionHistoryLimit", "rollbackTo", "serviceName", "persistentVolumeClaimRetentionPolicy",
            "activeDeadlineSeconds", "backoffLimit", "backoffLimitPerIndex", "completionMode", "completions",
            "managedBy", "manualSelector", "maxFailedIndexes", "podFailurePolicy", "podReplacementPolicy",
            "successPolicy", "suspend", "ttlSecondsAfterFinished",
        ],
        "Taint" | "Toleration" | "Affinity" | "AffinityRules" | "PodAffinityTerm" | "NodeSelector" | "NodeSelectorTerm"
        | "TopologySpreadConstraint" | "PodTemplate" | "BudgetSpec" => &[],
        _ => return None,
    })
}

/// A deserializer that hands a mapping to a struct, and learns from the struct which keys it knows.
pub(super) struct Noting<A>(pub A);

impl<'de, A: MapAccess<'de>> Deserializer<'de> for Noting<A> {
    type Error = A::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self.0)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        part: &'static str,
        used: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        visitor.visit_map(Entries { map: self.0, part, used, key: Key::default() })
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// A mapping whose keys are checked as they are read.
struct Entries<'de, A> {
    map: A,
    part: &'static str,
    used: &'static [&'static str],
    /// The last that was read.
    key: Key<'de>,
}

/// A key of such a mapping.
#[derive(Default, Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Entries<'de, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        let Some(key) = self.map.next_key()? else { return Ok(None) };
        self.key = key;
        seed.deserialize(StrDeserializer::new(&self.key.0)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        // A struct reads a value that it has no field for into a type of no size.
        if size_of::<V::Value>() == 0 {
            note_if_unknown(self.part, self.used, &self.key.0);
        }
        self.map.next_value_seed(seed)
    }
}

fn note_if_unknown(part: &'static str, used: &'static [&'static str], key: &str) {
    if unused_fields(part).is_some_and(|unused| !unused.contains(&key) && !used.contains(&key)) {
        NOTED.with_borrow_mut(|noted| noted.push(UnknownField { part, key: key.into(), used }));
    }
}
