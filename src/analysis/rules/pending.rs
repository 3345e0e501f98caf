//! `pending`: pods that end with no node.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::analysis::{Case, scale_up};
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Event, ScaleUp};
use crate::model::{Cluster, NodeId, PodId, ShapeId, WorkloadId};
use crate::scheduler::{Attempt, Diagnosis, Reason, diagnose};
use crate::util::grouped;
use crate::util::text::{agree, count};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PendingPod {
    pub pod: PodId,
    pub preexisting: bool,
    /// The run stopped early, and a node was free for it or about to be; or it waits for a gate to be lifted.
    pub undecided: bool,
}

/// kube-scheduler's message for each unscheduled pod, worked out once for those that are alike.
pub(crate) struct SchedulerMessages<'a> {
    cluster: &'a Cluster,
    known: FxHashMap<Likeness, String>,
}

type Likeness = (ShapeId, Option<NodeId>, Option<NodeId>);

fn likeness(cluster: &Cluster, id: PodId) -> Likeness {
    let pod = cluster.pod(id);
    (pod.shape, pod.daemon_node, pod.nominated)
}

impl<'a> SchedulerMessages<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let unlike = cluster.unscheduled_pods().unique_by(|pod| likeness(cluster, *pod)).collect_vec();
        let known = unlike.into_par_iter().map(|pod| (likeness(cluster, pod), diagnose(cluster, pod).to_string()));
        Self { cluster, known: known.collect() }
    }

    pub fn of(&mut self, id: PodId) -> &str {
        self.known.entry(likeness(self.cluster, id)).or_insert_with(|| diagnose(self.cluster, id).to_string())
    }
}

/// A DaemonSet's pod that waits for a dead node counts against nothing.
fn counts(cluster: &Cluster, pod: PodId) -> bool {
    cluster.pod(pod).daemon_node.is_none_or(|node| cluster.node(node).is_alive())
}

/// A workload's oldest Pending pods are excused, as many as it would have had anyway.
pub(in crate::analysis) fn pods(case: &Case<'_>) -> Vec<PendingPod> {
    let vacated = (case.outcome.cut_short && case.after.unscheduled_pods().next().is_some()).then(|| vacated(case));
    // The autoscaler may yet bring a node for any pod that it has not turned down.
    let answers = (vacated.is_some() && case.facts.autoscaler_is_on).then(|| scale_up::answers(case.journal));
    let may_get_a_node =
        |id| answers.as_ref().is_some_and(|all| all.get(&id).is_none_or(|it| **it == ScaleUp::NodeComing));
    let mut fits = FxHashMap::default();
    let mut excused = FxHashMap::default();
    let judge = |id| {
        let pod = case.after.pod(id);
        let left = excused.entry(pod.workload).or_insert_with(|| still_excused(case, pod.workload));
        let for_node = pod.daemon_node.map(|node| case.baseline.pending_daemons.contains(&(pod.workload, node)));
        let preexisting = for_node.unwrap_or(*left > 0);
        *left = left.saturating_sub(1);
        let gated = case.after.shape_of(id).spec.has_scheduling_gates;
        let undecided = gated
            || vacated.as_ref().is_some_and(|cluster| {
                let would_fit = || Attempt::for_pod(cluster, id).first_fit().is_some();
                pod.nominated.is_some()
                    || may_get_a_node(id)
                    || *fits.entry((pod.shape, pod.daemon_node)).or_insert_with(would_fit)
            });
        PendingPod { pod: id, preexisting, undecided }
    };
    case.after.unscheduled_pods().map(judge).collect()
}

/// A scale-down removes Pending pods first, and with them their excuse.
fn still_excused(case: &Case<'_>, workload: WorkloadId) -> usize {
    let shed =
        case.trace.courses.get(&workload).map_or(0, |course| course.first.wanted.saturating_sub(course.last.wanted));
    case.baseline.pending.get(&workload).map_or(0, |pending| pending.saturating_sub(shed as usize))
}

/// The last state, less the pods that are shutting down.
fn vacated(case: &Case<'_>) -> Cluster {
    let mut cluster = case.after.clone();
    for (_, entry) in case.journal.iter() {
        if let Event::PodDeleting { pod, node: Some(node), .. } = entry.event
            && cluster.node(node).is_alive()
        {
            cluster.update_pod(pod, |pod| pod.gone = true);
        }
    }
    cluster
}

pub(super) fn check(case: &Case<'_>, pending: &[PendingPod]) -> Vec<Finding> {
    let blamed = pending.iter().filter(|it| !it.preexisting && !it.undecided).map(|it| it.pod);

    let stuck = blamed.filter(|pod| counts(case.after, *pod));
    let by_workload = grouped(stuck.map(|pod| (case.after.pod(pod).workload, pod)));
    let findings = by_workload.into_par_iter().filter_map(|(workload, pods)| {
        let diagnosis = diagnose(case.after, *pods.first()?);
        let (number, stay) = (count(pods.len(), "pod"), agree(pods.len(), "stays", "stay"));
        let message = format!("{number} {stay} Pending. {}", first_sentence(&diagnosis));
        Some(case.about(workload, (Code::Pending, Severity::Unsafe), message, remedy(&diagnosis)))
    });
    findings.collect()
}

/// The scheduler's message, less what it says of preemption.
pub(super) fn first_sentence(diagnosis: &Diagnosis) -> String {
    let message = diagnosis.to_string();
    format!("{}.", message.split(". ").next().unwrap_or_default().trim_end_matches('.'))
}

/// For the reason that comes nearest to a fit: a node that is only short of room has passed the earlier filters.
pub(super) fn remedy(diagnosis: &Diagnosis) -> &'static str {
    let advice = diagnosis.reasons.keys().map(|reason| match reason {
        Reason::Spread | Reason::SpreadMissingLabel => (
            6,
            "A tainted or cordoned node still counts for topology spread. Keep room in each domain, or set \
             nodeTaintsPolicy: Honor or ScheduleAnyway.",
        ),
        Reason::PodAffinity => (5, "Move the pods that it must sit beside first, or make the affinity a preference."),
        Reason::PodAntiAffinity | Reason::ExistingAntiAffinity => {
            (5, "Add a node in a domain that the anti-affinity leaves free, or make the anti-affinity a preference.")
        }
        Reason::VolumeAffinity | Reason::VolumeZone | Reason::NoVolumeToBind => {
            (4, "Keep or add a schedulable node where the pod's volume is.")
        }
        Reason::Insufficient(_) | Reason::TooManyPods | Reason::Ports | Reason::AttachLimit => {
            (3, "Add nodes that these pods may use before the change, or free room on those that are left.")
        }
        _ => {
            (0, "Leave these pods a node that they select and tolerate, or change their selector or tolerations first.")
        }
    });
    advice.max().map_or("Give the pod what the scheduler's message says that it lacks.", |(_, advice)| advice)
}
