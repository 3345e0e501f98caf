//! Typed ids, and the copy-on-write table that makes a cluster cheap to fork.

use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

// It has no weak references, so to learn that a row is not shared takes no atomic write.
use triomphe::Arc;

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
/// A clone shares its rows, and a write to a shared row copies only the chunk around it.
#[derive(Clone, Debug)]
pub(crate) struct Table<I, T> {
    /// The first rows, in one block. It is written to only while no fork shares it.
    packed: Arc<Vec<T>>,
    /// For each chunk, its rows if they have left the block. The last is filled up with copies.
    written: Vec<Option<Arc<[T; CHUNK_ROWS]>>>,
    len: usize,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { packed: Arc::default(), written: Vec::new(), len: 0, id: PhantomData }
    }
}

#[cold]
fn chunk_of<T: Clone>(packed: &[T], number: usize, filler: &T) -> Arc<[T; CHUNK_ROWS]> {
    Arc::new(std::array::from_fn(|offset| packed.get(number * CHUNK_ROWS + offset).unwrap_or(filler).clone()))
}

impl<I: Id, T: Clone> Table<I, T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Puts all rows in one block, which a fork shares at the cost of one reference and not one for each chunk.
    pub fn pack(&mut self) {
        if self.written.iter().any(Option::is_some) {
            self.packed = Arc::new(self.iter().map(|(_, row)| row.clone()).collect());
            self.written.fill(None);
        }
    }

    pub fn reserve(&mut self, rows: usize) {
        Arc::get_mut(&mut self.packed).into_iter().for_each(|packed| packed.reserve(rows));
    }

    pub fn push(&mut self, row: T) -> I {
        let (id, number) = (I::new(self.len), self.len / CHUNK_ROWS);
        self.written.resize(number + 1, None);
        let is_in_block = self.packed.len() == self.len && self.written[number].is_none();
        self.len += 1;
        match Arc::get_mut(&mut self.packed).filter(|_| is_in_block) {
            Some(packed) => packed.push(row),
            None => {
                self.written[number].get_or_insert_with(|| chunk_of(&self.packed, number, &row));
                self[id] = row;
            }
        }
        id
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
        assert!(id.index() < self.len, "an id of a later fork");
        match &self.written[id.index() / CHUNK_ROWS] {
            Some(chunk) => &chunk[id.index() % CHUNK_ROWS],
            None => &self.packed[id.index()],
        }
    }
}

impl<I: Id, T: Clone> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        assert!(id.index() < self.len, "an id of a later fork");
        let (index, number) = (id.index(), id.index() / CHUNK_ROWS);
        match &mut self.written[number] {
            None if self.packed.is_unique() => &mut Arc::make_mut(&mut self.packed)[index],
            chunk => {
                let chunk = chunk.get_or_insert_with(|| chunk_of(&self.packed, number, &self.packed[index]));
                &mut Arc::make_mut(chunk)[index % CHUNK_ROWS]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    #[should_panic = "an id of a later fork"]
    fn what_fills_up_a_chunk_is_no_row() {
        let mut table = Table::<PodId, usize>::default();
        let _shared = table.clone();
        table.push(7);
        let _ = table[PodId::new(1)];
    }

    proptest! {
        #[test]
        fn each_fork_holds_what_a_list_of_its_own_would(
            steps in prop::collection::vec((0..8_u8, any::<prop::sample::Index>(), 0..2 * CHUNK_ROWS), 0..60),
        ) {
            let mut forks = vec![(Table::<PodId, usize>::default(), Vec::new())];
            for (number, (action, which, amount)) in steps.into_iter().enumerate() {
                let (at, count) = (which.index(forks.len()), forks.len());
                let (table, list) = &mut forks[at];
                match action {
                    0 => forks.extend_from_within(at..=at),
                    1 | 2 if count > 1 => drop(forks.remove(at)),
                    3 => table.pack(),
                    4 | 5 if !list.is_empty() => {
                        let row = list.len() - 1 - amount % list.len();
                        (table[PodId::new(row)], list[row]) = (number, number);
                    }
                    // Half of these end with a chunk.
                    _ => for row in 0..if amount % 2 == 0 { amount } else { CHUNK_ROWS - list.len() % CHUNK_ROWS } {
                        prop_assert_eq!(table.push(number * 100 + row).index(), list.len());
                        list.push(number * 100 + row);
                    },
                }
                for (table, list) in &forks {
                    prop_assert_eq!(&table.iter().map(|(_, row)| *row).collect::<Vec<_>>(), list);
                    prop_assert_eq!(table.get(PodId::new(list.len())), None);
                }
            }
        }
    }
}
