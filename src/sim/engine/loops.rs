//! Notices pods that keep landing where they cannot stay, and stops following them once nothing else is going on.

use std::collections::BTreeMap;

use super::{Cause, Timers, Wake};
use crate::journal::EvictionLoop;
use crate::model::{Cluster, Millis, NodeId, PodId, Taint, WorkloadId};
use crate::sim::{MAX_PODS, RunError, Until};

/// A tie can send a pod back by chance, so a loop is followed for this many laps before it is taken to be endless.
const LAPS_TO_FOLLOW: usize = 5;
/// After this many, its pace is taken to be known.
const LAPS_TO_TIME: usize = 100;

/// The brake on eviction loops, without which a run that has one would never settle.
#[derive(Clone)]
pub(in crate::sim) struct Loops {
    by_workload: BTreeMap<WorkloadId, Returns>,
    /// Evictions and refusals that are put off, so that the run can end.
    held: Vec<(Wake, Cause)>,
    /// The plan is in a step that ends by the clock, so the run is bounded anyway.
    plan_is_timed: bool,
    /// `--until` bounds the run.
    has_horizon: bool,
}

/// How one workload's pods have come back to nodes that will not keep them.
#[derive(Clone, Default)]
struct Returns {
    /// Its pods that arrived on a node that was already counting their time.
    doomed: Vec<PodId>,
    /// When the last of them to be removed had arrived.
    previous_arrival: Option<Millis>,
    laps_since_progress: usize,
    seen: Option<EvictionLoop>,
    /// When it was first seen.
    since: Option<Millis>,
    /// A pod that came after a whole lap was removed in its turn, so it is a loop even if it ends later.
    is_proven: bool,
}

impl Loops {
    pub fn new(until: Until) -> Self {
        let has_horizon = matches!(until, Until::Time(_));
        Self { by_workload: BTreeMap::new(), held: Vec::new(), plan_is_timed: false, has_horizon }
    }

    pub fn note_doomed_arrival(
        &mut self,
        cluster: &Cluster,
        now: Millis,
        pod: PodId,
        node: NodeId,
        taint: Option<Taint>,
    ) {
        let workload = cluster.pod(pod).workload;
        let returns = self.by_workload.entry(workload).or_default();
        returns.doomed.retain(|held| *held != pod && cluster.pod(*held).is_active());
        returns.doomed.push(pod);
        if let Some(period) = returns.previous_arrival.map(|previous| now - previous) {
            returns.seen = Some(EvictionLoop { workload, node, taint, period });
            returns.since.get_or_insert(now);
        }
    }

    /// Counts a lap if this pod's removal is one, and says whether to put it off.
    fn holds_lap(&mut self, cluster: &Cluster, id: PodId, wake: Wake, cause: Cause, may_hold: bool) -> bool {
        let pod = cluster.pod(id);
        let Some(returns) = self.by_workload.get_mut(&pod.workload).filter(|it| it.doomed.contains(&id)) else {
            return false;
        };
        if may_hold && returns.laps_since_progress >= LAPS_TO_FOLLOW * returns.doomed.len() {
            self.held.push((wake, cause));
            return true;
        }
        returns.laps_since_progress += 1;
        returns.is_proven |= returns.since.is_some() && pod.state.scheduled >= returns.since;
        returns.previous_arrival = pod.state.scheduled;
        false
    }

    pub fn holds_eviction(&mut self, cluster: &Cluster, pod: PodId, cause: Cause) -> bool {
        let bounded = self.plan_is_timed || self.has_horizon;
        self.holds_lap(cluster, pod, Wake::TaintTimer(pod), cause, !bounded)
    }

    /// A kubelet's refusals loop as fast as the API allows, so they are never followed for long.
    pub fn holds_refusal(&mut self, cluster: &Cluster, now: Millis, pod: PodId, node: NodeId, cause: Cause) -> bool {
        self.note_doomed_arrival(cluster, now, pod, node, None);
        self.holds_lap(cluster, pod, Wake::AdmitPod(pod), cause, true)
    }

    /// Refuses at once what would reach the limit on pods only after minutes. Nothing interferes before `end`.
    pub fn check_until(&self, now: Millis, end: Millis, has_timer: &dyn Fn(PodId) -> bool) -> Result<(), RunError> {
        let steady = self.by_workload.values().filter(|it| it.laps_since_progress >= LAPS_TO_TIME * it.doomed.len());
        let to_come = steady.filter_map(|returns| {
            let looping = returns.doomed.iter().filter(|pod| has_timer(**pod)).count();
            let laps = (end - now).0.checked_div(returns.seen.as_ref()?.period.0)?;
            Some(usize::try_from(laps).ok()?.saturating_mul(looping))
        });
        if to_come.fold(0, usize::saturating_add) > MAX_PODS { Err(RunError::LoopTooLong(end)) } else { Ok(()) }
    }

    pub fn set_plan_is_timed(&mut self, is_timed: bool) {
        self.plan_is_timed = is_timed;
    }

    /// The plan has moved on, which may have broken a loop.
    pub fn release(&mut self, timers: &mut Timers, now: Millis) {
        self.by_workload.values_mut().for_each(|returns| returns.laps_since_progress = 0);
        for (wake, cause) in std::mem::take(&mut self.held) {
            timers.add(now, (wake, cause));
        }
    }

    /// The loops that ran for a while, whether or not they still do.
    pub fn proven(&self) -> Vec<EvictionLoop> {
        self.by_workload.values().filter(|it| it.is_proven).filter_map(|it| it.seen.clone()).collect()
    }

    /// The loops that are still going: a pod is on its next lap, or between two.
    pub fn open(&self, cluster: &Cluster, has_timer: &dyn Fn(PodId) -> bool) -> Vec<EvictionLoop> {
        let is_held =
            |pod: PodId| self.held.iter().any(|(wake, _)| matches!(wake, Wake::AdmitPod(held) if *held == pod));
        let on_a_lap = |pod: &PodId| has_timer(*pod) || is_held(*pod) || cluster.pod(*pod).is_terminating();
        let open = self.by_workload.values().filter(|returns| returns.doomed.iter().any(on_a_lap));
        open.filter_map(|returns| returns.seen.clone()).collect()
    }
}
