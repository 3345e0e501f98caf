//! The files that a plan names, read from the plan's folder.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

use crate::plan::Files;
use crate::snapshot::{read_documents, read_text};

#[derive(Debug)]
pub(crate) struct PlanFiles {
    folder: PathBuf,
    read: Mutex<Vec<PathBuf>>,
}

impl PlanFiles {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), read: Mutex::default() }
    }

    /// A name can come from a variable, so this is complete only once the plan has run.
    pub fn read_so_far(&self) -> Vec<PathBuf> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Files for PlanFiles {
    fn text(&self, path: &str) -> Result<String, String> {
        // Joined to `.`, a file named `-` is not taken for standard input.
        let path = if path == "-" { Path::new(".").join(&self.folder).join(path) } else { self.folder.join(path) };
        let text = read_text(&path).map_err(|error| error.to_string());
        self.read.lock().unwrap_or_else(PoisonError::into_inner).push(path);
        text
    }

    fn folder(&self, path: &str) -> Option<Vec<String>> {
        let entries = self.folder.join(path).read_dir().ok()?;
        Some(entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
    }

    fn documents(&self, text: &str, origin: &str) -> Result<Vec<Value>, String> {
        read_documents(text, origin).map_err(|error| error.to_string())
    }
}
