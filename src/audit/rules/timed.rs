//! The scheduler ignores `tolerationSeconds`, so such a pod lands, is evicted, and can land there again.

use super::{Needs, Rule, Scope};
use crate::audit::scope::AuditedWorkload;
use crate::finding::{Code, Finding, Severity};
use crate::model::{Effect, NodeId, Stay, Taint, first_untolerated, stay};

pub(super) const RULE: Rule = Rule { code: Code::TimedToleration, needs: &[Needs::Nodes, Needs::Workloads], check };

fn judge(scope: &Scope<'_>, workload: &AuditedWorkload<'_>, taint: &Taint, nodes: &[NodeId]) -> Option<Finding> {
    let tolerations = &workload.spec().tolerations;
    let Stay::Limited(limit, _) = stay(&[*taint], tolerations) else { return None };
    let is_open = |node: &NodeId| first_untolerated(&scope.cluster.node(*node).taints, tolerations).is_none();
    let open: Vec<_> = scope.selected(workload, nodes).filter(is_open).collect();
    let names = (!open.is_empty()).then(|| scope.node_names(&open))?;
    let stands = open.iter().any(|node| scope.is_standing_at(*node, taint));
    let message = format!("It tolerates {taint} for {limit}, and can be placed again on {names} with that taint.");
    Some(Finding::new(
        Code::TimedToleration,
        if stands { Severity::Unsafe } else { Severity::Risky },
        workload.subject(),
        message,
    ))
}

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let evicting = scope.taints.iter().filter(|(taint, _)| taint.effect == Effect::NoExecute);
    evicting.flat_map(|(taint, nodes)| scope.workloads.iter().filter_map(|it| judge(scope, it, taint, nodes))).collect()
}
