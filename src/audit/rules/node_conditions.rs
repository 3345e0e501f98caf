//! Tolerations of the taints that mark a node in trouble.

use itertools::Itertools;

use super::{Needs, Rule, Scope};
use crate::audit::scope::AuditedWorkload;
use crate::finding::{Code, Finding, Severity};
use crate::model::{Effect, Millis, Name, Stay, Taint, keys, stay};

pub(super) const PRESSURE: Rule = Rule { code: Code::PressureTolerated, needs: &[Needs::Workloads], check: pressure };

pub(super) const FOREVER: Rule =
    Rule { code: Code::NodeFailureToleratedForever, needs: &[Needs::Workloads], check: forever };

pub(super) const AT_ONCE: Rule =
    Rule { code: Code::NodeFailureEvictsAtOnce, needs: &[Needs::Workloads], check: at_once };

fn short(key: Name) -> &'static str {
    key.as_str().trim_start_matches("node.kubernetes.io/")
}

fn pressure(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.ordinary().filter_map(|workload| {
        let is_tolerated = |key: &Name| {
            let taint = Taint::without_value(*key, Effect::NoSchedule);
            workload.tolerations.iter().any(|it| it.key == *key && it.tolerates(&taint))
        };
        let kinds = [*keys::MEMORY_PRESSURE, *keys::DISK_PRESSURE, *keys::PID_PRESSURE];
        let kinds = kinds.into_iter().filter(is_tolerated).map(short).join(" and ");
        let message = format!("It tolerates {kinds}, so it can be placed on a node whose kubelet is evicting pods.");
        (!kinds.is_empty()).then(|| Finding::new(Code::PressureTolerated, Severity::Risky, workload.subject(), message))
    });
    findings.collect()
}

/// The failure taints for which its stay is of a kind. A toleration with no key has a rule of its own.
fn failures(workload: &AuditedWorkload<'_>, is_wanted: fn(Stay, bool) -> bool) -> Option<String> {
    let tolerations = &workload.spec().tolerations;
    let wanted = [*keys::NOT_READY, *keys::UNREACHABLE].into_iter().filter(|key| {
        let taint = Taint::without_value(*key, Effect::NoExecute);
        let first_match = tolerations.iter().find(|it| it.tolerates(&taint));
        let meant = || tolerations.iter().find(|it| it.key == *key && it.effect.is_none_or(|it| it == taint.effect));
        let by_key = first_match.or_else(meant).is_some_and(|it| it.key == *key);
        is_wanted(stay(&[taint], tolerations), by_key)
    });
    Some(wanted.map(short).join(" and ")).filter(|kinds| !kinds.is_empty())
}

fn forever(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.ordinary().filter_map(|workload| {
        let kinds = failures(workload, |stay, by_key| stay == Stay::Forever && by_key)?;
        let message = format!("It tolerates {kinds} with no time limit, so a pod on a dead node is not replaced.");
        Some(Finding::new(Code::NodeFailureToleratedForever, Severity::Risky, workload.subject(), message))
    });
    findings.collect()
}

fn at_once(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.ordinary().flat_map(|workload| {
        let zero = failures(workload, |stay, _| matches!(stay, Stay::Limited(Millis::ZERO, _)));
        let zero = zero.map(|kinds| format!("It tolerates {kinds} for 0 s, which means at once and not for ever."));
        let broken = failures(workload, |stay, by_key| matches!(stay, Stay::Untolerated(_)) && by_key).map(|kinds| {
            format!("Its toleration of {kinds} cannot match, yet keeps admission from adding the default one.")
        });
        zero.into_iter()
            .chain(broken)
            .map(|message| Finding::new(Code::NodeFailureEvictsAtOnce, Severity::Risky, workload.subject(), message))
    });
    findings.collect()
}
