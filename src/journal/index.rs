//! A journal's indexes. A run can have a million entries, so each index is flat, and is built only when first asked for.

use std::sync::OnceLock;

use super::{Event, Journal};
use crate::model::{EntryId, Id, StepId};

/// The indexes that have been built since the journal was last written to.
#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    /// For each entry, the one that its chain of causes begins with.
    roots: OnceLock<Vec<EntryId>>,
    /// For each entry, the length of that chain.
    depths: OnceLock<Vec<u32>>,
    by_pod: OnceLock<EntriesById>,
    by_node: OnceLock<EntriesById>,
}

/// The entries about each pod, or about each node.
#[derive(Clone, Debug)]
pub(super) struct EntriesById {
    /// For each id, where its entries start. One more marks the end of the last id's.
    starts: Vec<u32>,
    entries: Vec<EntryId>,
}

impl EntriesById {
    fn new(journal: &Journal, id_of: fn(&Event) -> Option<usize>) -> Self {
        let mut starts = Vec::new();
        for id in journal.entries.iter().filter_map(|entry| id_of(&entry.event)) {
            starts.resize(starts.len().max(id + 2), 0);
            starts[id] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each start is now its id's end, and filling from the back moves it to the front.
        let mut entries = vec![EntryId::new(0); total as usize];
        for (entry_id, entry) in journal.iter().rev() {
            if let Some(id) = id_of(&entry.event) {
                starts[id] -= 1;
                entries[starts[id] as usize] = entry_id;
            }
        }
        Self { starts, entries }
    }

    pub fn of(&self, id: impl Id) -> &[EntryId] {
        match self.starts.get(id.index()..id.index() + 2) {
            Some(&[from, to]) => &self.entries[from as usize..to as usize],
            _ => &[],
        }
    }

    /// Those that have any entry.
    pub fn ids<I: Id>(&self) -> impl Iterator<Item = I> {
        (0..self.starts.len()).map(I::new).filter(|id| !self.of(*id).is_empty())
    }
}

impl Journal {
    pub(super) fn by_pod(&self) -> &EntriesById {
        self.indexes.by_pod.get_or_init(|| EntriesById::new(self, |event| event.pod().map(Id::index)))
    }

    pub(super) fn by_node(&self) -> &EntriesById {
        self.indexes.by_node.get_or_init(|| EntriesById::new(self, |event| event.node().map(Id::index)))
    }

    /// The entry that this one's chain of causes begins with.
    pub fn root(&self, entry: EntryId) -> EntryId {
        let roots = self.indexes.roots.get_or_init(|| {
            let mut roots = Vec::<EntryId>::with_capacity(self.len());
            for (id, entry) in self.iter() {
                let cause = entry.cause.filter(|_| !matches!(entry.event, Event::StepStarted(_)));
                roots.push(cause.and_then(|cause| roots.get(cause.index()).copied()).unwrap_or(id));
            }
            roots
        });
        roots[entry.index()]
    }

    /// How many causes the entry has behind it.
    pub fn depth(&self, entry: EntryId) -> usize {
        let depths = self.indexes.depths.get_or_init(|| {
            let mut depths = Vec::<u32>::with_capacity(self.len());
            for entry in &self.entries {
                depths.push(entry.cause.and_then(|cause| depths.get(cause.index())).map_or(0, |depth| depth + 1));
            }
            depths
        });
        depths[entry.index()] as usize
    }

    /// The step that an entry follows from, however indirectly.
    pub fn step_behind(&self, entry: EntryId) -> Option<StepId> {
        if let Event::StepStarted(step) = self[self.root(entry)].event { Some(step) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Millis, PodId};

    #[test]
    fn the_indexes_take_in_what_is_recorded_after_they_were_built() {
        let [first, second, third] = [0, 3, 9].map(PodId::new);
        let mut journal = Journal::default();
        let step = journal.record(Millis(0), Event::StepStarted(StepId::new(4)), None);
        let created = journal.record(Millis(1), Event::PodCreated(second), Some(step));
        let unrelated = journal.record(Millis(1), Event::PodGone(first), None);
        assert_eq!(journal.by_pod().of(second), [created]);
        assert_eq!(journal.step_behind(unrelated), None);

        let ready = journal.record(Millis(2), Event::PodReady(second), Some(created));
        assert_eq!(journal.by_pod().of(second), [created, ready]);
        assert_eq!(journal.by_pod().of(first), [unrelated]);
        assert_eq!(journal.by_pod().of(third), []);
        assert_eq!(journal.step_behind(ready), Some(StepId::new(4)));
        assert_eq!(journal.depth(ready), 2);
    }
}
