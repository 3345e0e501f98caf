//! Stable sorting that is compiled once.
//!
//! The standard sort is 9 kB of machine code for each type and closure that it is called with. These sort indexes
//! through `dyn`, so that all callers share one copy. Where a profile shows the difference, use `sort_unstable`.

use std::cmp::Ordering;
use std::vec;

/// A slice that can be put in order. Equal items keep theirs.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|one, other| key(one).cmp(&key(other)));
    }

    /// Works each key out once.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = sorted_indexes(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        permute(sources, &mut |one, other| self.swap(one, other));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = sorted_indexes(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        permute(sources, &mut |one, other| self.swap(one, other));
    }
}

/// An iterator whose items can be put in order. Equal items keep theirs.
pub(crate) trait Ordered: Iterator + Sized {
    fn ordered_by(self, compare: impl FnMut(&Self::Item, &Self::Item) -> Ordering) -> vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by(compare);
        items.into_iter()
    }

    fn ordered(self) -> vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.ordered_by(Ord::cmp)
    }

    fn ordered_by_key<K: Ord>(self, mut key: impl FnMut(&Self::Item) -> K) -> vec::IntoIter<Self::Item> {
        self.ordered_by(|one, other| key(one).cmp(&key(other)))
    }

    /// Works each key out once.
    fn ordered_by_cached_key<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.order_by_cached_key(key);
        items.into_iter()
    }
}

impl<I: Iterator> Ordered for I {}

#[inline(never)]
fn sorted_indexes(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..len).collect();
    indexes.sort_by(|one, other| compare(*one, *other));
    indexes
}

/// Brings the item from `sources[place]` to each place, one cycle at a time.
#[inline(never)]
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(keys in prop::collection::vec(0..6_u8, 0..60)) {
            let items = || keys.iter().copied().enumerate();
            let mut expected = Vec::from_iter(items());
            expected.sort_by_key(|(_, key)| *key);
            prop_assert_eq!(&Vec::from_iter(items().ordered_by_key(|(_, key)| *key)), &expected);
            prop_assert_eq!(&Vec::from_iter(items().ordered_by_cached_key(|(_, key)| *key)), &expected);
            prop_assert_eq!(Vec::from_iter(expected.into_iter().ordered()), Vec::from_iter(items()));
        }
    }
}
