//! Typed ids, and the copy-on-write table that makes a cluster cheap to fork.

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// The number of a row in a [`Table`], with a type of its own for each table.
pub(crate) trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        /// The number of a row in the table of that name. Counted from 1 inside, so that an optional one is no larger.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(NonZeroU32);

        impl Id for $name {
            fn new(index: usize) -> Self {
                // The limits on objects and on simulated events keep every table far below 2^32 rows.
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    )*};
}

ids!(NodeId, PodId, ShapeId, ControllerId, WorkloadId, BudgetId, TermId, EntryId, StepId);

const CHUNK_ROWS: usize = 32;

/// Rows by id. Rows are never removed, so an id stays valid in every later fork.
///
/// A clone shares its rows, and a write copies only the chunk that it touches.
#[derive(Clone, Debug)]
pub(crate) struct Table<I, T> {
    /// The rows as they were when the table was last packed.
    packed: Arc<Vec<T>>,
    /// For each chunk, its rows if any has been written since.
    written: Vec<Option<Arc<Vec<T>>>>,
    len: usize,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { packed: Arc::default(), written: Vec::new(), len: 0, id: PhantomData }
    }
}

fn chunk_of<T>(rows: &[T], number: usize) -> &[T] {
    rows.chunks(CHUNK_ROWS).nth(number).unwrap_or_default()
}

impl<I: Id, T: Clone> Table<I, T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Puts all rows in one block, which a fork shares at the cost of one reference and not one for each chunk.
    pub fn pack(&mut self) {
        let mut rows = Vec::with_capacity(self.len);
        for (number, chunk) in self.written.iter_mut().enumerate() {
            match chunk.take() {
                Some(chunk) => rows.extend(Arc::unwrap_or_clone(chunk)),
                None => rows.extend_from_slice(chunk_of(&self.packed, number)),
            }
        }
        self.packed = Arc::new(rows);
    }

    fn chunk_mut(&mut self, number: usize) -> &mut Vec<T> {
        Arc::make_mut(self.written[number].get_or_insert_with(|| Arc::new(chunk_of(&self.packed, number).to_vec())))
    }

    pub fn push(&mut self, row: T) -> I {
        if self.len.is_multiple_of(CHUNK_ROWS) {
            self.written.push(None);
        }
        self.chunk_mut(self.len / CHUNK_ROWS).push(row);
        self.len += 1;
        I::new(self.len - 1)
    }

    /// `None` for an id that a later fork made.
    pub fn get(&self, id: I) -> Option<&T> {
        (id.index() < self.len).then(|| &self[id])
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.len).map(I::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().map(|id| (id, &self[id]))
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        match &self.written[id.index() / CHUNK_ROWS] {
            Some(chunk) => &chunk[id.index() % CHUNK_ROWS],
            None => &self.packed[id.index()],
        }
    }
}

impl<I: Id, T: Clone> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.chunk_mut(id.index() / CHUNK_ROWS)[id.index() % CHUNK_ROWS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_to_a_fork_leaves_the_original_alone() {
        for (length, is_packed) in [(200, false), (200, true), (192, true)] {
            let mut original = Table::<PodId, usize>::default();
            let ids: Vec<_> = (0..length).map(|row| original.push(row)).collect();
            if is_packed {
                original.pack();
            }
            let mut fork = original.clone();
            fork[ids[130]] = 7;
            let added = fork.push(9);
            let rows = |table: &Table<PodId, usize>| table.iter().map(|(_, row)| *row).collect::<Vec<_>>();
            let mut expected: Vec<_> = (0..length).collect();
            assert_eq!((&rows(&original), original.get(added)), (&expected, None));
            expected[130] = 7;
            expected.push(9);
            assert_eq!(rows(&fork), expected);
            fork.pack();
            assert_eq!(rows(&fork), expected);
        }
    }
}
