//! The pods that end with no node, and why.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::members::is_pinned;
use super::scale_up;
use crate::analysis::{Baseline, SnapshotIndex, Trace};
use crate::finding::{Cause, Lack};
use crate::journal::{Event, RunRecord, ScaleUp};
use crate::model::{Cluster, Node, NodeId, PodId, PodSpec, ShapeId, WorkloadId};
use crate::scheduler::{Attempt, Diagnosis};

/// A pod that has no node at the end of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PendingPod {
    pub pod: PodId,
    pub preexisting: bool,
    /// The run stopped early, and the plan had not ended or a node was about to be free for it; or it waits for a gate.
    pub undecided: bool,
}

/// What is kept of the scheduler's diagnosis of a pod that finds no node.
#[derive(Clone, Debug)]
pub(crate) struct NoFit {
    /// The whole diagnosis, as kube-scheduler words it.
    pub message: String,
    /// Its first sentence, with no full stop. Thousands of a report's rows may share it.
    pub headline: Arc<str>,
    pub causes: Vec<Cause>,
    pub remedy: &'static str,
}

impl NoFit {
    pub fn new(diagnosis: &Diagnosis) -> Self {
        let causes = match diagnosis.refusal {
            Some(refusal) => vec![Cause::Refused(refusal)],
            None => diagnosis.reasons.keys().copied().map(Cause::Rejected).collect(),
        };
        Self {
            message: diagnosis.to_string(),
            headline: diagnosis.headline().into(),
            causes,
            remedy: remedy(diagnosis),
        }
    }

    /// The message, less what it says of preemption.
    pub fn first_sentence(&self) -> String {
        format!("{}.", self.headline)
    }
}

/// A shape, a DaemonSet's node and a nomination: the scheduler says the same of pods that share these.
pub(crate) type SchedulingKey = (ShapeId, Option<NodeId>, Option<NodeId>);

pub(crate) fn scheduling_key(cluster: &Cluster, id: PodId) -> SchedulingKey {
    let pod = cluster.pod(id);
    (pod.shape, pod.daemon_node, pod.nominated)
}

/// The diagnoses of the last state's Pending pods. Each tries every node, so it is made once, and only if asked for.
#[derive(Clone, Debug)]
pub(crate) struct Diagnoses {
    by_key: FxHashMap<SchedulingKey, (PodId, OnceLock<NoFit>)>,
    /// The pods of a queue of Jobs differ only in their labels.
    by_spec: Arc<Mutex<FxHashMap<Arc<PodSpec>, Diagnosis>>>,
}

impl Diagnoses {
    pub fn new(after: &Cluster) -> Self {
        let mut unlike = FxHashMap::default();
        for pod in after.unscheduled_pods() {
            unlike.entry(scheduling_key(after, pod)).or_insert((pod, OnceLock::new()));
        }
        Self { by_key: unlike, by_spec: Arc::default() }
    }

    /// `None` for a pod that is not like any Pending one.
    pub fn of(&self, after: &Cluster, pod: PodId) -> Option<&NoFit> {
        let (first, known) = self.by_key.get(&scheduling_key(after, pod))?;
        Some(known.get_or_init(|| NoFit::new(&self.diagnose(after, *first))))
    }

    fn diagnose(&self, after: &Cluster, pod: PodId) -> Diagnosis {
        let (attempt, spec) = (Attempt::for_pod(after, pod), &after.shape_of(pod).spec);
        if !attempt.goes_by_spec_alone() {
            return attempt.diagnose();
        }
        let by_spec = || self.by_spec.lock().unwrap_or_else(PoisonError::into_inner);
        let known = by_spec().get(spec).cloned();
        debug_assert!(known.as_ref().is_none_or(|known| *known == attempt.diagnose()));
        known.unwrap_or_else(|| {
            let diagnosis = attempt.diagnose();
            by_spec().insert(spec.clone(), diagnosis.clone());
            diagnosis
        })
    }

    /// Works ahead on every core, for a caller that will ask about these pods.
    pub fn prepare(&self, after: &Cluster, pods: &[PodId]) {
        pods.par_iter().for_each(|pod| _ = self.of(after, *pod));
    }
}

/// A workload's oldest Pending pods are excused, as many as it would have had anyway.
pub(crate) fn pods(
    record: &RunRecord,
    index: &SnapshotIndex,
    baseline: &Baseline,
    trace: &Trace,
    is_simulated: bool,
) -> Vec<PendingPod> {
    let after = &record.cluster;
    // The rest of the plan may uncordon, untaint or add a node.
    let plan_goes_on = is_simulated && record.cut_short && record.plan_ended.is_none();
    let vacated = (record.cut_short && after.unscheduled_pods().next().is_some()).then(|| vacated(record));
    // The autoscaler may yet bring a node for any pod that it has not turned down.
    let answers = (vacated.is_some() && index.autoscaler_is_on).then(|| scale_up::answers(&record.journal));
    let is_open =
        |answer: &ScaleUp| matches!(answer, ScaleUp::NodeComing | ScaleUp::ScalerDown(_) | ScaleUp::Unhealthy(_));
    let may_get_a_node = |id| answers.as_ref().is_some_and(|all| all.get(&id).is_none_or(|it| is_open(it)));
    let mut fits = FxHashMap::default();
    let mut excused = FxHashMap::default();
    let judge = |id| {
        let pod = after.pod(id);
        let left = excused.entry(pod.workload).or_insert_with(|| still_excused(baseline, trace, pod.workload));
        let for_node = pod.daemon_node.map(|node| baseline.pending_daemons.contains(&(pod.workload, node)));
        let preexisting = for_node.unwrap_or(*left > 0);
        *left = left.saturating_sub(1);
        let gated = after.shape_of(id).spec.has_scheduling_gates;
        let undecided = gated
            || plan_goes_on
            || vacated.as_ref().is_some_and(|cluster| {
                let would_fit = || Attempt::for_pod(cluster, id).first_fit().is_some();
                pod.nominated.is_some()
                    || may_get_a_node(id)
                    || *fits.entry((pod.shape, pod.daemon_node)).or_insert_with(would_fit)
            });
        PendingPod { pod: id, preexisting, undecided }
    };
    // A pod that belongs to its node is not missed while the node is out.
    let is_missed = |id: &PodId| {
        let belongs = |(_, node): (NodeId, &Node)| {
            (node.unschedulable || !node.is_alive()) && is_pinned(after, after.shape_of(*id), node)
        };
        !after.profile_of(*id).is_some_and(|known| known.members.node_bound && after.nodes().iter().any(belongs))
    };
    after.unscheduled_pods().filter(is_missed).map(judge).collect()
}

/// A scale-down removes Pending pods first, and with them their excuse.
fn still_excused(baseline: &Baseline, trace: &Trace, workload: WorkloadId) -> usize {
    let shed =
        trace.workloads.get(&workload).map_or(0, |history| history.first.wanted.saturating_sub(history.last.wanted));
    baseline.pending.get(&workload).map_or(0, |pending| pending.saturating_sub(shed as usize))
}

/// The last state, less the pods that are shutting down.
fn vacated(record: &RunRecord) -> Cluster {
    let mut cluster = record.cluster.clone();
    for (_, entry) in record.journal.iter() {
        if let Event::PodDeleting { pod, node: Some(node), .. } = entry.event
            && cluster.node(node).is_alive()
        {
            cluster.update_pod(pod, |pod| pod.gone = true);
        }
    }
    cluster
}

/// Advice on the reason that comes nearest to a fit.
fn remedy(diagnosis: &Diagnosis) -> &'static str {
    match diagnosis.reasons.keys().copied().map(Lack::of).max() {
        Some(Lack::Spread) => {
            "A tainted or cordoned node still counts for topology spread. Keep room in each domain, or set \
             nodeTaintsPolicy: Honor or ScheduleAnyway."
        }
        Some(Lack::Affinity) => "Move the pods that it must sit beside first, or make the affinity a preference.",
        Some(Lack::AntiAffinity) => {
            "Add a node in a domain that the anti-affinity leaves free, or make the anti-affinity a preference."
        }
        Some(Lack::Volume) => "Keep or add a schedulable node where the pod's volume is.",
        Some(Lack::Room) => "Add nodes that these pods may use before the change, or free room on those that are left.",
        Some(Lack::Match | Lack::Unknown) => {
            "Leave these pods a node that they select and tolerate, or change their selector or tolerations first."
        }
        None => "Give the pod what the scheduler's message says that it lacks.",
    }
}
