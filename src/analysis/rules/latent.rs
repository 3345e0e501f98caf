//! `latent-unschedulable` and `rollout-would-stick`: what runs today, but would not come back or roll out tomorrow.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::analysis::pending::NoFit;
use crate::analysis::refit::{Bench, admits, is_scheduled, shuns_beyond_its_node};
use crate::analysis::{Case, OwnerKind};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::model::{Cluster, Node, NodeId, WorkloadId};
use crate::util::grouped;
use crate::util::text::count;

/// Enough to be worth a fork of the cluster and a thread.
const WORKLOADS_PER_BENCH: usize = 256;

/// The nodes that end otherwise than they would with no change: as they would have been, and as they are.
pub(super) fn changed_nodes<'a>(case: &Case<'a>) -> Vec<(NodeId, Option<&'a Node>, &'a Node)> {
    let state = |it: &'a Node| (&it.taints, &it.labels, it.unschedulable, it.presence, it.down, &it.allocatable);
    let pairs = case.trace.nodes.iter().map(|id| (*id, case.baseline.settled.nodes().get(*id), case.after.node(*id)));
    pairs.filter(|(_, anyway, now)| anyway.map(state) != Some(state(now))).collect()
}

pub(super) fn unschedulable(case: &Case<'_>, workload: WorkloadId, mut message: String) -> Finding {
    if case.facts.autoscaler_is_on {
        message += " Nodes that the autoscaler might then add are not counted.";
    }
    case.about(workload, Code::LatentUnschedulable, Severity::Risky, message)
}

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let nodes = changed_nodes(case);
    if nodes.is_empty() && case.courses().next().is_none() {
        return Vec::new();
    }
    let relabelled = nodes.iter().any(|(_, anyway, now)| anyway.is_some_and(|anyway| anyway.labels != now.labels));
    let suspects: Vec<_> = suspects(case, &nodes).into_iter().filter(|it| is_scheduled(case.after, *it)).collect();
    debug_assert_eq!(overlooked(case, &suspects, relabelled), None);
    let found = suspects.par_chunks(WORKLOADS_PER_BENCH).flat_map_iter(|workloads| {
        let mut bench = Bench::new(case.after);
        workloads.iter().filter_map(move |workload| try_again(case, &mut bench, *workload, relabelled))
    });
    [daemon_sets(case, &nodes), found.collect()].concat()
}

/// The naive way, which builds with debug assertions hold `suspects` against.
fn overlooked(case: &Case<'_>, suspects: &[WorkloadId], relabelled: bool) -> Option<Finding> {
    let mut bench = Bench::new(case.after);
    let others = case.after.workloads().ids().filter(|it| suspects.binary_search(it).is_err());
    others.filter(|it| is_scheduled(case.after, *it)).find_map(|it| try_again(case, &mut bench, it, relabelled))
}

fn try_again(case: &Case<'_>, bench: &mut Bench<'_>, workload: WorkloadId, relabelled: bool) -> Option<Finding> {
    let (refit, footing) = (bench.refit(workload, relabelled), case.baseline.footing());
    let before = footing.short.get(&workload).copied();
    if let Some(diagnosis) = refit.diagnosis.filter(|_| before.is_none_or(|before| refit.fitted < before)) {
        let (extent, share) = match (refit.running, refit.fitted) {
            (1, _) => (Some(Cause::OnlyPod), "Its one running pod could not".to_owned()),
            (running, 0) => (None, format!("None of its {running} running pods could")),
            (running, fitted) => (Some(Cause::SomePods), format!("Only {fitted} of its {running} running pods could")),
        };
        let no_fit = NoFit::new(&diagnosis);
        let message = format!("{share} be scheduled again after a restart or a rollout. {}", no_fit.first_sentence());
        let figures = [Figure::Has(refit.fitted as i64), Figure::Needs(refit.running as i64)];
        let finding = unschedulable(case, workload, message).advise(no_fit.remedy);
        return Some(finding.because(extent.as_slice()).because(&no_fit.causes).with(&figures));
    }
    let could_surge = footing.can_surge.contains(&workload) && is_whole(case, workload);
    let no_fit = NoFit::new(&could_surge.then(|| bench.surge(workload))??.err()?);
    let why = no_fit.first_sentence();
    let message = format!("A rollout must start a pod before it stops one, and that pod no longer fits. {why}");
    Some(case.about(workload, Code::RolloutWouldStick, Severity::Note, message).because(&no_fit.causes))
}

/// It has the pods that it wants and no others, so nothing else is being said of it.
fn is_whole(case: &Case<'_>, workload: WorkloadId) -> bool {
    let mut pods = case.after.pods_of(workload).iter().map(|pod| case.after.pod(*pod));
    !pods.any(|pod| pod.is_unscheduled() || pod.is_terminating())
}

/// Every workload whose answer can differ from the baseline's.
fn suspects(case: &Case<'_>, nodes: &[(NodeId, Option<&Node>, &Node)]) -> BTreeSet<WorkloadId> {
    let footing = case.baseline.footing();
    let mut suspects: BTreeSet<_> = case.courses().map(|(workload, _)| workload).collect();
    let namespaces: BTreeSet<_> = suspects.iter().map(|it| Some(case.after.workload(*it).name.namespace)).collect();
    suspects.extend(namespaces.iter().chain([&None]).filter_map(|it| footing.by_namespace.get(it)).flatten());
    let fuller: BTreeSet<_> = case.placements().map(|it| it.node).chain(nodes.iter().map(|(id, ..)| *id)).collect();
    suspects.extend(fuller.iter().filter_map(|node| footing.by_node.get(node)).flatten());
    let residents = nodes.iter().flat_map(|(id, ..)| &case.after.load(*id).pods);
    suspects.extend(residents.map(|pod| case.after.pod(*pod).workload));
    let opens_domain = nodes.iter().any(|(_, anyway, now)| {
        anyway.is_none_or(|it| it.labels != now.labels || it.taints.iter().any(|taint| !now.taints.contains(taint)))
    });
    suspects.extend(footing.sociable.iter().filter(|_| opens_domain));
    let retainted = nodes.iter().any(|(_, anyway, now)| anyway.is_some_and(|it| it.taints != now.taints));
    suspects.extend(footing.honouring_taints.iter().filter(|_| retainted));
    suspects.extend(footing.wary.iter().filter(|_| opens_domain || case.placements().next().is_some()));
    // A wary pod that comes to a zone takes the spare room of all its nodes from the pods that it shuns.
    let wary_arrival = case.placements().any(|it| shuns_beyond_its_node(&case.after.shape_of(it.pod).spec));
    if wary_arrival || (opens_domain && !footing.wary.is_empty()) {
        suspects.extend(footing.by_node.values().flatten());
    }
    suspects
}

/// A DaemonSet keeps its pod on a node with a NoSchedule taint, but makes no new one there.
fn daemon_sets(case: &Case<'_>, nodes: &[(NodeId, Option<&Node>, &Node)]) -> Vec<Finding> {
    let edited = case.journal.iter().filter_map(|(_, entry)| match entry.event {
        Event::TemplateChanged(id) if case.after.controller(id).is_daemon_set() => {
            Some(case.after.controller(id).workload)
        }
        _ => None,
    });
    let residents = nodes.iter().flat_map(|(id, ..)| &case.after.load(*id).pods);
    let pods =
        residents.chain(edited.flat_map(|workload| case.after.pods_of(workload))).map(|pod| case.after.pod(*pod));
    let shut_out = pods.filter(|pod| pod.is_active()).filter_map(|pod| {
        let node = pod.node.filter(|_| OwnerKind::of(case.after, pod.workload) == OwnerKind::DaemonSet)?;
        let is_welcome = |cluster: &Cluster| {
            let (set, node) = (cluster.controllers().get(pod.owner?)?, cluster.nodes().get(node)?);
            Some(admits(node, &cluster.shape(set.shape).spec))
        };
        let lost = is_welcome(case.after) == Some(false) && is_welcome(&case.baseline.settled) != Some(false);
        (lost && case.after.node(node).is_alive()).then_some((pod.workload, node))
    });
    let findings = grouped(shut_out.collect::<BTreeSet<_>>()).into_iter().map(|(workload, nodes)| {
        let (number, names) = (count(nodes.len(), "node"), case.node_names(&nodes));
        let message = format!(
            "Its pods keep running on {number} ({names}), but after a restart or a rollout it makes none there."
        );
        unschedulable(case, workload, message)
            .advise("If those nodes need this agent, add a toleration for their taint.")
            .because(&[Cause::ShutOut])
            .with(&[Figure::Nodes(nodes.len())])
    });
    findings.collect()
}
