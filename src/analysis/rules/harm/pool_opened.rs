//! `pool-opened`: workloads become able to land on a reserved pool, whether or not any did.

use std::collections::BTreeSet;

use super::latent::changed_nodes;
use crate::analysis::measure::reschedule::admits;
use crate::analysis::{OwnerKind, RuleContext};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::journal::Event;
use crate::model::{Cluster, Name, Node, PodSpec, WorkloadId, first_untolerated};
use crate::util::grouped;
use crate::util::text::{at_most, count};

/// What its next pod would be.
fn next_spec(cluster: &Cluster, workload: WorkloadId) -> Option<&PodSpec> {
    cluster.workloads().get(workload)?;
    let top = cluster.top_controller(workload).filter(|top| !top.deleted && top.job.outcome.is_none())?;
    (OwnerKind::of(cluster, workload) == OwnerKind::Replicas).then(|| &*cluster.shape(top.shape).spec)
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let pools = &context.index.pools;
    let unguarded = changed_nodes(context).into_iter().filter_map(|(_, anyway, node)| {
        let pool = pools.of(&node.labels).filter(|_| node.is_present())?;
        let had = |taint| anyway.is_none_or(|it| it.taints.contains(taint) || it.labels != node.labels);
        pools.standing(pool).iter().any(|taint| had(taint) && !node.taints.contains(taint)).then_some((pool, node))
    });
    let unguarded = grouped(unguarded);
    let edited = context.journal.iter().filter_map(|(_, entry)| match entry.event {
        Event::TemplateChanged(controller) => Some(context.after.controller(controller).workload),
        _ => None,
    });
    let edited: BTreeSet<_> = edited.collect();
    let reserved = pools.by_name.iter().filter(|(_, pool)| !pool.standing.is_empty());
    let findings = reserved.filter_map(|(name, pool)| {
        let shut_out = |workload: &WorkloadId| {
            next_spec(context.before, *workload)
                .is_some_and(|spec| first_untolerated(&pool.standing, &spec.tolerations).is_some())
        };
        let gets_on =
            |workload: &WorkloadId, node: &Node| next_spec(context.after, *workload).is_some_and(|it| admits(node, it));
        let open = unguarded.get(name).map_or(&[][..], Vec::as_slice);
        let everyone = context.before.workloads().ids().take(if open.is_empty() { 0 } else { usize::MAX });
        let by_node = everyone.filter(|it| shut_out(it) && open.iter().any(|node| gets_on(it, node)));
        let members = || pool.nodes.iter().map(|node| context.after.node(*node));
        let by_edit = edited.iter().copied().filter(|it| shut_out(it) && members().any(|node| gets_on(it, node)));
        finding(context, *name, by_node.chain(by_edit).collect(), open)
    });
    findings.collect()
}

fn finding(context: &RuleContext<'_>, pool: Name, workloads: BTreeSet<WorkloadId>, open: &[&Node]) -> Option<Finding> {
    let taint = context.index.pools.standing(pool).first().filter(|_| !workloads.is_empty())?;
    let how = match open {
        [] => "through a new toleration".to_owned(),
        nodes => format!("as the taint is missing from {}", at_most(3, nodes.iter().map(|node| node.name))),
    };
    let names = at_most(6, workloads.iter().map(|workload| context.after.workload(*workload).name));
    let message =
        format!("{} that {taint} kept out can now land there, {how}: {names}.", count(workloads.len(), "workload"));
    Some(Finding::new(Code::PoolOpened, Severity::Note, Subject::Pool(pool), message))
}
