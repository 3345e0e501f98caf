//! The input shows that it lacks some of its own nodes or pods. Lacking all of them only skips rules.

use super::{Hit, Rule, Scope, hit};
use crate::analysis::snapshot_gaps;

pub(super) const RULE: Rule = Rule {
    code: "partial-snapshot",
    title: "The snapshot is partial, so findings may be missing",
    next_step: "Take the whole cluster: `rehearse snapshot`, or `kubectl get` with -A and no selector.",
    needs: &[],
    check,
};

fn check(scope: &Scope<'_>) -> Vec<Hit> {
    let gaps = snapshot_gaps(scope.cluster).into_iter().filter(|gap| match gap.subject.as_str() {
        "nodes" => scope.has_nodes(),
        "pods" => scope.cluster.pods().len() > 0,
        _ => true,
    });
    gaps.map(|gap| hit(gap.severity, gap.subject, gap.message)).collect()
}
