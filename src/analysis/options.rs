//! What the user says about how to judge a change.

use std::fmt;

use super::Exceptions;
use crate::model::{Millis, Name, WorkloadName};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Options {
    /// The longest time at zero Ready that is only risky.
    pub max_outage: Millis,
    /// The time that the plan is allowed.
    pub window: Option<Millis>,
    /// `None` to detect it.
    pub pool_label: Option<Name>,
    /// A label of workloads, their pods or their namespaces to group the impact by. `None` for the namespace.
    pub owner_label: Option<Name>,
    pub intents: Vec<Intent>,
    pub exceptions: Exceptions,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            max_outage: Millis::minutes(5),
            window: None,
            pool_label: None,
            owner_label: None,
            intents: Vec::new(),
            exceptions: Exceptions::default(),
        }
    }
}

/// Where pods are meant to run. One that names a pool or a workload that never exists makes the verdict inconclusive.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// These workloads run on these pools and no other.
    RunsOn { workloads: WorkloadPattern, pools: Vec<Name> },
    /// These workloads never run on these pools.
    Avoids { workloads: WorkloadPattern, pools: Vec<Name> },
    /// No other workloads run on this pool, DaemonSets aside.
    Reserved { pool: Name, workloads: Vec<WorkloadPattern> },
}

/// `name`, `namespace/name` or `Kind/namespace/name`, where `*` stands for any text within a part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorkloadPattern(pub String);

impl WorkloadPattern {
    pub fn matches(&self, workload: WorkloadName) -> bool {
        let mut parts = self.0.rsplitn(3, '/');
        parts.next().is_some_and(|name| glob(name, &workload.name))
            && parts.next().is_none_or(|namespace| glob(namespace, &workload.namespace))
            && parts.next().is_none_or(|kind| glob(&kind.to_lowercase(), &workload.kind.to_lowercase()))
    }
}

impl fmt::Display for WorkloadPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(super) fn glob(pattern: &str, text: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(head).and_then(|text| text.strip_suffix(tail));
    between.is_some_and(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1)).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_matches_from_the_name_leftwards() {
        let web = WorkloadName { kind: "Deployment".into(), namespace: "shop".into(), name: "web-api".into() };
        let matches = |pattern: &str| WorkloadPattern(pattern.into()).matches(web);
        for pattern in ["web-api", "shop/web-api", "deployment/shop/web-api", "shop/*", "w*-*i", "*"] {
            assert!(matches(pattern), "{pattern}");
        }
        for pattern in ["web", "bank/web-api", "StatefulSet/shop/web-api", "web-api*i", "*x*", ""] {
            assert!(!matches(pattern), "{pattern}");
        }
    }
}
