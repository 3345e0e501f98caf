//! From a pod's labels to the few selectors that could match them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::model::{Labels, Name, Selector, SelectorOperator};

/// A label in a namespace, as the key of a map. To hash a name would read its text, which is seldom in cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LabelKey([usize; 3]);

impl LabelKey {
    pub fn new(namespace: Name, key: Name, value: Name) -> Self {
        Self([namespace, key, value].map(|name| name.as_char_ptr().addr()))
    }
}

/// Things that have a selector, filed under a label that the selector requires.
#[derive(Clone, Debug)]
pub(crate) struct SelectorIndex<T> {
    /// By namespace, and the key and value of one label that the selector requires.
    by_label: FxHashMap<LabelKey, Vec<T>>,
    /// By namespace: those that require no one label.
    others: FxHashMap<Name, Vec<T>>,
}

impl<T> Default for SelectorIndex<T> {
    fn default() -> Self {
        Self { by_label: FxHashMap::default(), others: FxHashMap::default() }
    }
}

impl<T: Copy + Ord> SelectorIndex<T> {
    pub fn add(&mut self, namespace: Name, selector: &Selector, owner: T) {
        let labels = selector.0.iter().filter_map(|required| match (required.operator, &required.values[..]) {
            (SelectorOperator::In, [value]) => Some(LabelKey::new(namespace, required.key, *value)),
            _ => None,
        });
        match labels.min_by_key(|label| self.by_label.get(label).map_or(0, Vec::len)) {
            Some(label) => self.by_label.entry(label).or_default().push(owner),
            None => self.others.entry(namespace).or_default().push(owner),
        }
    }

    /// In order, each once. Every owner of a selector that matches is among them.
    pub fn candidates(&self, namespace: Name, labels: &Labels) -> SmallVec<[T; 4]> {
        let mut owners = SmallVec::<[T; 4]>::new();
        let mut add = |found: Option<&Vec<T>>| found.into_iter().for_each(|found| owners.extend_from_slice(found));
        labels.iter().for_each(|(key, value)| add(self.by_label.get(&LabelKey::new(namespace, key, value))));
        add(self.others.get(&namespace));
        owners.sort_unstable();
        owners.dedup();
        owners
    }
}
