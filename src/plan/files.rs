//! The files that a plan names.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

/// The source of the files that a plan names.
/// Paths are as the plan wrote them, so a relative one starts at the plan's folder.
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

/// The files of a plan that has no folder.
#[derive(Debug)]
pub(super) struct NoFiles;

impl Files for NoFiles {
    fn text(&self, path: &str) -> Result<String, String> {
        Err(format!("a study's own lines cannot read {path}"))
    }

    fn folder(&self, _: &str) -> Option<Vec<String>> {
        None
    }

    fn documents(&self, _: &str, origin: &str) -> Result<Vec<Value>, String> {
        self.text(origin).map(|_| Vec::new())
    }
}

/// Files that are each read once, so that every run of a plan sees the same text.
#[derive(Debug)]
pub(super) struct Remembered {
    files: Arc<dyn Files>,
    texts: Mutex<BTreeMap<String, Result<String, String>>>,
}

impl Remembered {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, texts: Mutex::default() }
    }
}

impl Files for Remembered {
    fn text(&self, path: &str) -> Result<String, String> {
        let mut texts = self.texts.lock().unwrap_or_else(PoisonError::into_inner);
        texts.entry(path.to_owned()).or_insert_with(|| self.files.text(path)).clone()
    }

    fn folder(&self, path: &str) -> Option<Vec<String>> {
        self.files.folder(path)
    }

    fn documents(&self, text: &str, origin: &str) -> Result<Vec<Value>, String> {
        self.files.documents(text, origin)
    }
}
