//! Values gathered under their keys.

use std::vec;

use super::Order;

/// Lists of values in the order of their keys. It compiles to a fraction of what a `BTreeMap` of each type would.
#[derive(Clone, Debug)]
pub(crate) struct Groups<K, V>(Vec<(K, Vec<V>)>);

/// Each group keeps the order in which its values came.
pub(crate) fn grouped<K: Ord, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Groups<K, V> {
    Groups::new(Vec::from_iter(pairs))
}

impl<K: Ord, V> Groups<K, V> {
    fn new(mut pairs: Vec<(K, V)>) -> Self {
        pairs.order_by(|one, other| one.0.cmp(&other.0));
        let mut groups: Vec<(K, Vec<V>)> = Vec::new();
        for (key, value) in pairs {
            match groups.last_mut() {
                Some((last, values)) if *last == key => values.push(value),
                _ => groups.push((key, vec![value])),
            }
        }
        Self(groups)
    }

    pub fn get(&self, key: &K) -> Option<&Vec<V>> {
        Some(&self.0[self.position(key)?].1)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut Vec<V>> {
        let position = self.position(key)?;
        Some(&mut self.0[position].1)
    }

    fn position(&self, key: &K) -> Option<usize> {
        self.0.binary_search_by(|(held, _)| held.cmp(key)).ok()
    }
}

impl<K, V> Groups<K, V> {
    pub fn iter(&self) -> impl Iterator<Item = (&K, &Vec<V>)> {
        self.0.iter().map(|(key, values)| (key, values))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.0.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Vec<V>> {
        self.0.iter().map(|(_, values)| values)
    }

    pub fn into_values(self) -> impl Iterator<Item = Vec<V>> {
        self.0.into_iter().map(|(_, values)| values)
    }
}

impl<K, V> IntoIterator for Groups<K, V> {
    type Item = (K, Vec<V>);
    type IntoIter = vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_follow_their_keys_and_keep_their_values_order() {
        let groups = grouped([("b", 3), ("a", 2), ("b", 1)]);
        assert_eq!(groups.get(&"b"), Some(&vec![3, 1]));
        assert_eq!(groups.get(&"c"), None);
        assert_eq!(Vec::from_iter(groups), [("a", vec![2]), ("b", vec![3, 1])]);
    }
}
