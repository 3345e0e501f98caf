//! Objects that a script saves with `get`, and roll back later.
//!
//! The API server refuses a manifest whose `resourceVersion` is not the object's latest, so a saved copy can be applied
//! once its object is gone, but not over one that has changed since.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde_json::Value;

use super::targets::Handle;
use crate::model::Cluster;

/// No real version starts with it.
const OWN_PREFIX: char = '0';

/// The object as `get` prints it. A node, a controller or a budget has a version that follows from its content.
pub(super) fn listed(cluster: &Cluster, handle: Handle) -> Value {
    let mut object = handle.encode(cluster);
    if matches!(handle, Handle::Node(_) | Handle::Controller(_) | Handle::Budget(_)) {
        let version = format!("{OWN_PREFIX}{}", FxBuildHasher.hash_one(object.to_string()));
        json_patch::merge(&mut object, &serde_json::json!({"metadata": {"resourceVersion": version}}));
    }
    object
}

/// Takes the version off a manifest that the script saved.
pub(super) fn take_version(manifest: &mut Value) -> Option<Value> {
    let metadata = manifest.get_mut("metadata")?.as_object_mut()?;
    let is_own = metadata.get("resourceVersion")?.as_str()?.starts_with(OWN_PREFIX);
    is_own.then(|| metadata.remove("resourceVersion"))?
}

pub(super) fn is_latest(cluster: &Cluster, handle: Handle, version: &Value) -> bool {
    listed(cluster, handle)["metadata"]["resourceVersion"] == *version
}
