//! `latent-unschedulable` and `rollout-would-stick`: what runs today, but would not come back or roll out tomorrow.

use std::collections::BTreeSet;

use itertools::{EitherOrBoth, Itertools};
use rayon::prelude::*;

use crate::analysis::measure::pending::NoFit;
use crate::analysis::measure::reschedule::{Premise, ScratchCluster, admits, is_scheduled, shuns_beyond_its_node};
use crate::analysis::measure::scale_up::karpenters_refusal;
use crate::analysis::measure::trace::Move;
use crate::analysis::{OwnerKind, RuleContext};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::model::{Cluster, Node, NodeId, WorkloadId};
use crate::sim::KarpenterProspect;
use crate::util::grouped;
use crate::util::text::count;

/// Enough to be worth a fork of the cluster and a thread.
const WORKLOADS_PER_FORK: usize = 256;

/// The nodes that end otherwise than they would with no change: as they would have been, and as they are.
pub(crate) fn changed_nodes<'a>(context: &RuleContext<'a>) -> Vec<(NodeId, Option<&'a Node>, &'a Node)> {
    let state = |it: &'a Node| (&it.taints, &it.labels, it.unschedulable, it.presence, it.down, &it.allocatable);
    let pairs =
        context.trace.nodes.iter().map(|id| (*id, context.baseline.settled.nodes().get(*id), context.after.node(*id)));
    pairs.filter(|(_, anyway, now)| anyway.map(state) != Some(state(now))).collect()
}

pub(crate) fn unschedulable(context: &RuleContext<'_>, workload: WorkloadId, mut message: String) -> Finding {
    let is_only_karpenter = context.index.karpenter.as_ref().is_some_and(|settings| settings.autoscaler.is_none());
    if context.index.autoscaler_is_on && !is_only_karpenter {
        message += " Nodes that the autoscaler might then add are not counted.";
    }
    context.about(workload, Code::LatentUnschedulable, Severity::Risky, message)
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let nodes = changed_nodes(context);
    if nodes.is_empty() && context.changed_workloads().next().is_none() {
        return Vec::new();
    }
    let relabelled = nodes.iter().any(|(_, anyway, now)| anyway.is_some_and(|anyway| anyway.labels != now.labels));
    let suspects: Vec<_> =
        suspects(context, &nodes).into_iter().filter(|it| is_scheduled(context.after, *it)).collect();
    let settings = context.index.karpenter.as_ref().filter(|_| !context.after.policies.node_pools.is_empty());
    let karpenter = settings.map(|settings| KarpenterProspect::new(context.before, context.after, settings));
    let karpenter = karpenter.as_ref();
    debug_assert_eq!(overlooked(context, &suspects, relabelled), None);
    let found = suspects.par_chunks(WORKLOADS_PER_FORK).flat_map_iter(|workloads| {
        let mut scratch = ScratchCluster::new(context.after);
        workloads.iter().filter_map(move |workload| try_again(context, &mut scratch, *workload, relabelled, karpenter))
    });
    [daemon_sets(context, &nodes), found.collect()].concat()
}

/// The naive way, which builds with debug assertions hold `suspects` against.
fn overlooked(context: &RuleContext<'_>, suspects: &[WorkloadId], relabelled: bool) -> Option<Finding> {
    let mut scratch = ScratchCluster::new(context.after);
    let others = context.after.workloads().ids().filter(|it| suspects.binary_search(it).is_err());
    others
        .filter(|it| is_scheduled(context.after, *it))
        .find_map(|it| try_again(context, &mut scratch, it, relabelled, None))
}

fn try_again(
    context: &RuleContext<'_>,
    scratch: &mut ScratchCluster<'_>,
    workload: WorkloadId,
    relabelled: bool,
    karpenter: Option<&KarpenterProspect>,
) -> Option<Finding> {
    let result = scratch.reschedule(workload, relabelled, karpenter);
    let dependencies = context.baseline.dependencies();
    let settled = &context.baseline.settled;
    let before = || match relabelled && settled.workloads().get(workload).is_some() {
        // The stricter test can find fault with pods that no change has touched.
        true => Some(ScratchCluster::new(settled).reschedule(workload, true, None))
            .filter(|anyway| anyway.fitted < anyway.running)
            .map(|anyway| anyway.fitted),
        false => dependencies.short.get(&workload).copied(),
    };
    if let Some(diagnosis) = result.diagnosis.filter(|_| before().is_none_or(|before| result.fitted < before)) {
        let (extent, share) = match (result.running, result.fitted) {
            (1, _) => (Some(Cause::OnlyPod), "Its one running pod could not".to_owned()),
            (running, 0) => (None, format!("None of its {running} running pods could")),
            (running, fitted) => (Some(Cause::SomePods), format!("Only {fitted} of its {running} running pods could")),
        };
        let no_fit = NoFit::new(&diagnosis);
        let refusal = result.refusal.as_ref().and_then(karpenters_refusal);
        let why = refusal.map(|(why, _)| format!(" No new node is counted, as {why}.")).unwrap_or_default();
        let message =
            format!("{share} be scheduled again after a restart or a rollout. {}{why}", no_fit.first_sentence());
        let figures = [Figure::Has(result.fitted as i64), Figure::Needs(result.running as i64)];
        let finding = unschedulable(context, workload, message).advise(no_fit.remedy);
        return Some(finding.because(extent.as_slice()).because(&no_fit.causes).with(&figures));
    }
    let could_surge = dependencies.can_surge.contains(&workload) && is_whole(context, workload);
    let no_fit = NoFit::new(&could_surge.then(|| scratch.surge(workload))??.err()?);
    let why = no_fit.first_sentence();
    let hope = if karpenter.is_some() { " Karpenter may launch a node for it." } else { "" };
    let message = format!("A rollout must start a pod before it stops one, and that pod no longer fits. {why}{hope}");
    Some(context.about(workload, Code::RolloutWouldStick, Severity::Note, message).because(&no_fit.causes))
}

/// It has the pods that it wants and no others, so nothing else is being said of it.
fn is_whole(context: &RuleContext<'_>, workload: WorkloadId) -> bool {
    let mut pods = context.after.pods_of(workload).iter().map(|pod| context.after.pod(*pod));
    !pods.any(|pod| pod.is_unscheduled() || pod.is_terminating())
}

/// Every workload whose answer can differ from the baseline's: those that the change touched, and those that rely on
/// something that it did.
fn suspects(context: &RuleContext<'_>, nodes: &[(NodeId, Option<&Node>, &Node)]) -> BTreeSet<WorkloadId> {
    let dependencies = context.baseline.dependencies();
    let strays = strays(context);
    let moved = context.changed_workloads().map(|(workload, _)| workload).chain(strays.iter().map(|it| it.0));
    let moved: BTreeSet<_> = moved.filter(|workload| context.after.workloads().get(*workload).is_some()).collect();
    let upset = upset(context, nodes, &moved, &strays);
    let relying = upset.into_iter().flat_map(|premise| dependencies.relying_on(premise)).copied();
    let residents = nodes.iter().flat_map(|(id, ..)| &context.after.load(*id).pods);
    moved.into_iter().chain(residents.map(|pod| context.after.pod(*pod).workload)).chain(relying).collect()
}

/// For the workloads that move with no change, the moves that only one of the two runs has. A change can divert them.
fn strays(context: &RuleContext<'_>) -> Vec<Move> {
    let baseline = context.baseline;
    let own = context.trace.moves(&|workload| baseline.places(workload) || baseline.evicts_from(workload));
    let pairs = own.into_iter().merge_join_by(baseline.moves.iter().copied(), Ord::cmp);
    pairs.filter(|pair| !pair.is_both()).map(EitherOrBoth::into_left).collect()
}

/// The premises that the change has broken.
fn upset(
    context: &RuleContext<'_>,
    nodes: &[(NodeId, Option<&Node>, &Node)],
    moved: &BTreeSet<WorkloadId>,
    strays: &[Move],
) -> BTreeSet<Premise> {
    let mut upset = BTreeSet::from([Premise::PodsIn(None)]);
    upset.extend(moved.iter().map(|workload| Premise::PodsIn(Some(context.after.workload(*workload).name.namespace))));
    let after = context.after;
    let any_pod = |workload| after.workloads().get(workload).and_then(|_| after.pods_of(workload).last().copied());
    let arrivals = context.placements().map(|it| (it.node, Some(it.pod)));
    for (node, pod) in arrivals.chain(strays.iter().map(|(workload, node, _)| (*node, any_pod(*workload)))) {
        upset.extend([Premise::RoomOn(node), Premise::NoArrival]);
        let is_wary = pod.is_some_and(|pod| shuns_beyond_its_node(&after.shape_of(pod).spec));
        upset.extend(is_wary.then_some(Premise::NoWaryArrival));
    }
    // What would have become of a node, had the run not left it alone or done without it.
    for id in context.baseline.nodes.difference(&context.trace.nodes) {
        upset.extend([Premise::RoomOn(*id), Premise::Domains, Premise::Taints]);
    }
    for (id, anyway, now) in nodes {
        upset.insert(Premise::RoomOn(*id));
        let opens = |it: &Node| it.labels != now.labels || it.taints.iter().any(|taint| !now.taints.contains(taint));
        upset.extend(anyway.is_none_or(opens).then_some(Premise::Domains));
        upset.extend(anyway.is_some_and(|it| it.taints != now.taints).then_some(Premise::Taints));
    }
    upset
}

/// A DaemonSet keeps its pod on a node with a NoSchedule taint, but makes no new one there.
fn daemon_sets(context: &RuleContext<'_>, nodes: &[(NodeId, Option<&Node>, &Node)]) -> Vec<Finding> {
    let edited = context.journal.iter().filter_map(|(_, entry)| match entry.event {
        Event::TemplateChanged(id) if context.after.controller(id).is_daemon_set() => {
            Some(context.after.controller(id).workload)
        }
        _ => None,
    });
    let residents = nodes.iter().flat_map(|(id, ..)| &context.after.load(*id).pods);
    let pods =
        residents.chain(edited.flat_map(|workload| context.after.pods_of(workload))).map(|pod| context.after.pod(*pod));
    let shut_out = pods.filter(|pod| pod.is_active()).filter_map(|pod| {
        let node = pod.node.filter(|_| OwnerKind::of(context.after, pod.workload) == OwnerKind::DaemonSet)?;
        let is_welcome = |cluster: &Cluster| {
            let set = cluster.controllers().get(pod.owner?)?;
            let node = cluster.nodes().get(node)?;
            Some(admits(node, &cluster.shape(set.shape).spec))
        };
        let lost = is_welcome(context.after) == Some(false) && is_welcome(&context.baseline.settled) != Some(false);
        (lost && context.after.node(node).is_alive()).then_some((pod.workload, node))
    });
    let findings = grouped(shut_out.collect::<BTreeSet<_>>()).into_iter().map(|(workload, nodes)| {
        let number = count(nodes.len(), "node");
        let names = context.node_names(&nodes);
        let message = format!(
            "Its pods keep running on {number} ({names}), but after a restart or a rollout it makes none there."
        );
        unschedulable(context, workload, message)
            .advise("If those nodes need this agent, add a toleration for their taint.")
            .because(&[Cause::ShutOut])
            .with(&[Figure::Nodes(nodes.len())])
    });
    findings.collect()
}
