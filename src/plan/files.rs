//! The files that a plan names.

use std::fmt::Debug;

use serde_json::Value;

/// Reads for a plan. Paths are as the plan wrote them, so a relative one starts at the plan's folder.
///
/// The plan keeps this, since a name can come from a variable and a here-document can hold one. It remembers what it
/// has read, so an implementation needs no cache.
pub(crate) trait Files: Debug + Send + Sync {
    fn text(&self, path: &str) -> Result<String, String>;

    /// The names in a folder, in any order. `None` if the path is not a folder.
    fn folder(&self, path: &str) -> Option<Vec<String>>;

    /// The YAML or JSON documents in a text, with Lists flattened.
    fn documents(&self, text: &str, origin: &str) -> Result<Vec<Value>, String>;
}
