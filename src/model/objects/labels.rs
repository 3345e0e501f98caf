//! Labels and the selectors that match them.

use std::fmt;

use itertools::Itertools;

use crate::model::Name;

/// An object's labels or annotations: a small map, sorted by key.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Labels(Vec<(Name, Name)>);

impl Labels {
    pub fn get(&self, key: Name) -> Option<Name> {
        self.0.iter().find(|(held, _)| *held == key).map(|(_, value)| *value)
    }

    pub fn has(&self, key: Name) -> bool {
        self.get(key).is_some()
    }

    pub fn set(&mut self, key: Name, value: Name) {
        match self.0.binary_search_by_key(&key, |(held, _)| *held) {
            Ok(at) => self.0[at].1 = value,
            Err(at) => self.0.insert(at, (key, value)),
        }
    }

    pub fn remove(&mut self, key: Name) {
        self.0.retain(|(held, _)| *held != key);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, Name)> + '_ {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains_all(&self, wanted: &Self) -> bool {
        wanted.iter().all(|(key, value)| self.get(key) == Some(value))
    }
}

impl FromIterator<(Name, Name)> for Labels {
    fn from_iter<T: IntoIterator<Item = (Name, Name)>>(pairs: T) -> Self {
        let mut labels = Self::default();
        pairs.into_iter().for_each(|(key, value)| labels.set(key, value));
        labels
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.iter().format_with(",", |(key, value), f| f(&format_args!("{key}={value}"))))
    }
}

/// How a selector's requirement compares a label with its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SelectorOperator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
    Gt,
    Lt,
}

/// One condition of a selector, on one key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Requirement {
    pub key: Name,
    pub operator: SelectorOperator,
    pub values: Vec<Name>,
}

impl Requirement {
    pub fn equals(key: Name, value: Name) -> Self {
        Self { key, operator: SelectorOperator::In, values: vec![value] }
    }

    /// Whether the value held under this requirement's key satisfies it.
    pub fn accepts(&self, held: Option<Name>) -> bool {
        let number = |text: Option<Name>| text?.parse::<i64>().ok();
        let numbers = || number(held).zip(number(self.values.first().copied()));
        match self.operator {
            SelectorOperator::In => held.is_some_and(|value| self.values.contains(&value)),
            SelectorOperator::NotIn => !held.is_some_and(|value| self.values.contains(&value)),
            SelectorOperator::Exists => held.is_some(),
            SelectorOperator::DoesNotExist => held.is_none(),
            SelectorOperator::Gt => numbers().is_some_and(|(held, bound)| held > bound),
            SelectorOperator::Lt => numbers().is_some_and(|(held, bound)| held < bound),
        }
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.accepts(labels.get(self.key))
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key;
        let values = self.values.iter().join(",");
        match (self.operator, self.values.len()) {
            (SelectorOperator::In, 1) => write!(f, "{key}={values}"),
            (SelectorOperator::NotIn, 1) => write!(f, "{key}!={values}"),
            (SelectorOperator::In, _) => write!(f, "{key} in ({values})"),
            (SelectorOperator::NotIn, _) => write!(f, "{key} notin ({values})"),
            (SelectorOperator::Exists, _) => write!(f, "{key}"),
            (SelectorOperator::DoesNotExist, _) => write!(f, "!{key}"),
            (SelectorOperator::Gt, _) => write!(f, "{key}>{values}"),
            (SelectorOperator::Lt, _) => write!(f, "{key}<{values}"),
        }
    }
}

/// Requirements that must all hold. The empty selector matches everything; the API's nil selector is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Selector(pub Vec<Requirement>);

impl Selector {
    pub fn from_labels(labels: &Labels) -> Self {
        Self(labels.iter().map(|(key, value)| Requirement::equals(key, value)).collect())
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.0.iter().all(|requirement| requirement.matches(labels))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn require(&mut self, requirement: Requirement) {
        if !self.0.contains(&requirement) {
            self.0.push(requirement);
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(","))
    }
}
