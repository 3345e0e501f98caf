//! One allocation for each distinct pod spec and template, across all the threads that decode.

use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashSet;

use crate::model::{Keeper, Keeping, PodSpec, Template};

/// The distinct pod specs and templates that have been decoded so far.
#[derive(Default)]
pub(crate) struct Sharing {
    pub(super) specs: Pool<PodSpec>,
    templates: Pool<Template>,
    /// Where the text of each object goes, if it is wanted.
    pub keeper: Keeper,
    /// The custom kinds, as `Kind.group`, that the user's own profiles read.
    pub custom_kinds: Vec<String>,
}

impl Sharing {
    pub fn keeping(keeping: Keeping, custom_kinds: Vec<String>) -> Self {
        Self { keeper: Keeper::new(keeping), custom_kinds, ..Self::default() }
    }

    /// Most pods have a sibling with the same template, and then the spec is not looked up.
    pub(super) fn share(&self, mut template: Template) -> Arc<Template> {
        self.templates.find(&template).unwrap_or_else(|| {
            template.spec = self.specs.share(Arc::unwrap_or_clone(template.spec));
            self.templates.share(template)
        })
    }
}

/// A set of shared values that any thread can add to.
#[derive(Default)]
pub(super) struct Pool<T>(Mutex<FxHashSet<Arc<T>>>);

impl<T: Eq + Hash> Pool<T> {
    fn find(&self, value: &T) -> Option<Arc<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(value).cloned()
    }

    pub fn share(&self, value: T) -> Arc<T> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        held.get(&value).cloned().unwrap_or_else(|| {
            let shared = Arc::new(value);
            held.insert(shared.clone());
            shared
        })
    }
}
