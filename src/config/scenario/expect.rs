//! What a scenario expects of its report.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::config::form::either::{OneOrMany, TextOr};
use crate::config::form::values::{CodeText, Whole};
use crate::finding::Verdict;

/// What a scenario expects of its report. Counts leave out what would have happened with no change.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Expectations {
    /// The verdict, or any of several.
    pub verdict: Option<OneOrMany<Verdict>>,
    /// Codes that must be among the findings.
    pub findings: OneOrMany<CodeText>,
    /// Codes that must not be among the findings.
    pub no_findings: OneOrMany<CodeText>,
    /// How many pods are evicted.
    pub evictions: Option<Count>,
    /// How many pods are placed on a node.
    pub placements: Option<Count>,
    /// How many pods are left Pending.
    pub pending: Option<Count>,
    /// How many pods land on a wrong pool.
    pub wrong_pool: Option<Count>,
    /// What is expected of single workloads, by `name`, `namespace/name` or `Kind/namespace/name`, with `*` for any
    /// text. Each workload that matches is checked.
    pub workloads: BTreeMap<String, WorkloadExpectations>,
}

/// What a scenario expects of one workload.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct WorkloadExpectations {
    /// Codes that must be among the findings about it.
    pub findings: OneOrMany<CodeText>,
    /// Codes that must not be among the findings about it.
    pub no_findings: OneOrMany<CodeText>,
    /// How many of its pods are evicted.
    pub evictions: Option<Count>,
    /// How many of its pods are placed on a node.
    pub placements: Option<Count>,
    /// How many of its pods are left Pending.
    pub pending: Option<Count>,
    /// How many of its pods land on a wrong pool.
    pub wrong_pool: Option<Count>,
    /// How many of its pods are Ready at the start.
    pub ready_before: Option<Count>,
    /// The fewest of its pods that are Ready at any moment.
    pub min_ready: Option<Count>,
    /// The fewest of its pods that serve at any moment.
    pub min_serving: Option<Count>,
    /// How many of its pods are Ready at the end.
    pub ready_after: Option<Count>,
    /// How many seconds it has no Ready pod. An outage that never ends is longer than any `max`.
    pub seconds_at_zero: Option<Count>,
}

/// A number, or bounds on one.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "TextOr<Bounds>")]
pub(crate) struct Count(Bounds);

/// The bounds on a number. Both are inclusive.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bounds {
    /// The least that is accepted.
    min: Option<Whole>,
    /// The most that is accepted.
    max: Option<Whole>,
}

impl TryFrom<TextOr<Bounds>> for Count {
    type Error = String;

    fn try_from(form: TextOr<Bounds>) -> Result<Self, String> {
        match form {
            TextOr::Text(text) => match text.parse() {
                Ok(count) => Ok(Self(Bounds { min: Some(Whole(count)), max: Some(Whole(count)) })),
                Err(_) => Err(format!("`{text}` is not a count; write a whole number, or bounds such as {{max: 3}}")),
            },
            TextOr::Full(Bounds { min: None, max: None }) => Err("give `min`, `max` or both".to_owned()),
            TextOr::Full(Bounds { min: Some(min), max: Some(max) }) if min.0 > max.0 => {
                Err("`min` is above `max`".to_owned())
            }
            TextOr::Full(bounds) => Ok(Self(bounds)),
        }
    }
}

impl Count {
    pub fn admits(self, value: f64) -> bool {
        self.0.min.is_none_or(|min| value >= f64::from(min.0)) && self.0.max.is_none_or(|max| value <= f64::from(max.0))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0.min.map_or(0, |min| min.0), self.0.max.map(|max| max.0)) {
            (min, Some(max)) if min == max => write!(f, "{min}"),
            (0, Some(max)) => write!(f, "at most {max}"),
            (min, Some(max)) => write!(f, "{min} to {max}"),
            (min, None) => write!(f, "at least {min}"),
        }
    }
}
