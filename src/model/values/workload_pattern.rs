//! How users name workloads.

use std::fmt;

use crate::model::WorkloadName;

/// A pattern for workloads: `name`, `namespace/name` or `Kind/namespace/name`, where `*` stands for any text within a
/// part.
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

pub(crate) fn glob(pattern: &str, text: &str) -> bool {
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
