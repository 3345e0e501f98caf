//! Nodes that a DaemonSet selects and does not cover.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Needs, Rule, Scope};
use crate::audit::defaults::is_chosen;
use crate::audit::scope::AuditedWorkload;
use crate::finding::{Code, Finding, Severity};
use crate::model::{Effect, NodeId, Readiness, Taint, tolerated};
use crate::util::grouped;

pub(super) const RULE: Rule = Rule { code: Code::NodesUncovered, needs: &[Needs::Nodes, Needs::Workloads], check };

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let nodes = scope.cluster.present_nodes().map(|(id, _)| id).collect_vec();
    let sets = scope.workloads.iter().filter(|workload| workload.is_daemon_set());
    sets.flat_map(|set| {
        gaps(scope, set, &nodes)
            .into_iter()
            .map(|it| Finding::new(Code::NodesUncovered, Severity::Risky, set.subject(), it))
    })
    .collect()
}

fn gaps(scope: &Scope<'_>, set: &AuditedWorkload<'_>, nodes: &[NodeId]) -> Vec<String> {
    let cluster = scope.cluster;
    let pods = scope.cluster.pods_of(set.id);
    let covered: BTreeSet<_> = pods.iter().filter_map(|pod| cluster.pod(*pod).holds_room_on()).collect();
    // A manifest has no pods yet, and a status that counts more than were read is a partial snapshot's.
    let counted = set.top.and_then(|top| if top.inferred { Some(0) } else { top.object.reported_pods });
    let pods_are_known = !pods.is_empty() && counted.is_some_and(|counted| pods.len() as i64 >= i64::from(counted));
    let gaps = scope.selected(set, nodes).filter_map(|id| {
        let node = cluster.node(id);
        let runs = covered.contains(&id);
        let bars =
            |taint: &&Taint| taint.effect != Effect::PreferNoSchedule && !tolerated(&set.spec().tolerations, taint);
        let barring = node.taints.iter().filter(bars).collect_vec();
        let is_gap = match barring[..] {
            [] => pods_are_known && !runs && node.ready == Readiness::True,
            _ => barring.iter().all(|taint| is_chosen(taint)),
        };
        is_gap.then(|| ((barring.first().copied(), runs), id))
    });
    let messages = grouped(gaps).into_iter().map(|(gap, nodes)| match (gap, scope.node_names(&nodes)) {
        ((Some(taint), false), nodes) => format!("It does not tolerate {taint}, which keeps it off {nodes}."),
        ((Some(taint), true), nodes) => {
            format!(
                "It still runs on {nodes}, but does not tolerate {taint}: a pod that goes there will not come back."
            )
        }
        ((None, _), nodes) => format!("No taint keeps it off {nodes}, yet it has no pod there."),
    });
    messages.collect()
}
