//! For each taint the first matching toleration counts, not the longest or the narrowest.

use super::{Needs, Rule, Scope};
use crate::finding::{Code, Finding, Severity};
use crate::model::{Effect, Toleration, TolerationOperator};

pub(super) const RULE: Rule = Rule { code: Code::TolerationShadowed, needs: &[Needs::Workloads], check };

/// Effects aside, it matches every taint that the later one does.
fn covers(earlier: &Toleration, later: &Toleration) -> bool {
    let any_value = earlier.operator == TolerationOperator::Exists;
    (earlier.key.is_empty() || earlier.key == later.key)
        && (any_value || (earlier.operator, earlier.value) == (later.operator, later.value))
}

fn judge(earlier: &[Toleration], later: &Toleration) -> Option<(Severity, String)> {
    let evicts = |it: &Toleration| it.effect.is_none_or(|effect| effect == Effect::NoExecute);
    let mut covering = earlier.iter().filter(|it| covers(it, later));
    let timer = covering.clone().find(|it| evicts(it) && evicts(later));
    if let Some(first) = timer.filter(|first| first.seconds != later.seconds) {
        return Some((Severity::Risky, format!("`{first}` comes first and sets the time, so `{later}` never does.")));
    }
    let first = covering.find(|it| it.effect.is_none() || it.effect == later.effect)?;
    Some((Severity::Note, format!("`{later}` adds nothing to `{first}`, which comes first.")))
}

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.own().flat_map(|workload| {
        let all = &workload.spec().tolerations;
        let own = all.iter().enumerate().filter(|(_, it)| workload.tolerations.contains(it));
        own.filter_map(|(at, later)| judge(&all[..at], later))
            .map(|(severity, message)| Finding::new(Code::TolerationShadowed, severity, workload.subject(), message))
    });
    findings.collect()
}
