//! Notices pods that keep landing where they cannot stay, and stops following them once nothing else is going on.

use std::collections::BTreeMap;

use super::world::{Cause, Wake, World};
use super::{MAX_PODS, RunError, Until};
use crate::journal::EvictionLoop;
use crate::model::{Millis, NodeId, PodId, Taint, WorkloadId};

/// A tie can send a pod back by chance, so a loop is followed for this many laps before it is taken to be endless.
const LAPS_TO_FOLLOW: usize = 5;
/// After this many, its pace is taken to be known.
const LAPS_TO_TIME: usize = 100;
/// Looking costs a pass over the looping workloads.
const EVENTS_BETWEEN_LOOKS: u64 = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Loops {
    by_workload: BTreeMap<WorkloadId, Returns>,
    /// Evictions and refusals that are put off, so that the run can end.
    held: Vec<(Wake, Cause)>,
    /// The plan is in a step that ends by the clock, so the run is bounded anyway.
    plan_is_timed: bool,
}

#[derive(Clone, Debug, Default)]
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

impl World {
    pub fn note_doomed_arrival(&mut self, pod: PodId, node: NodeId, taint: Option<Taint>) {
        let workload = self.cluster.pod(pod).workload;
        let returns = self.loops.by_workload.entry(workload).or_default();
        returns.doomed.retain(|held| *held != pod && self.cluster.pod(*held).is_active());
        returns.doomed.push(pod);
        if let Some(period) = returns.previous_arrival.map(|previous| self.now - previous) {
            returns.seen = Some(EvictionLoop { workload, node, taint, period });
            returns.since.get_or_insert(self.now);
        }
    }

    /// Counts a lap if this pod's removal is one, and says whether to put it off.
    fn holds_lap(&mut self, id: PodId, wake: Wake, cause: Cause, may_hold: bool) -> bool {
        let pod = self.cluster.pod(id);
        let Some(returns) = self.loops.by_workload.get_mut(&pod.workload).filter(|it| it.doomed.contains(&id)) else {
            return false;
        };
        if may_hold && returns.laps_since_progress >= LAPS_TO_FOLLOW * returns.doomed.len() {
            self.loops.held.push((wake, cause));
            return true;
        }
        returns.laps_since_progress += 1;
        returns.is_proven |= returns.since.is_some() && pod.state.scheduled >= returns.since;
        returns.previous_arrival = pod.state.scheduled;
        false
    }

    pub fn holds_eviction(&mut self, pod: PodId, cause: Cause) -> bool {
        let bounded = self.loops.plan_is_timed || matches!(self.settings.until, Until::Time(_));
        self.holds_lap(pod, Wake::TaintTimer(pod), cause, !bounded)
    }

    /// A kubelet's refusals loop as fast as the API allows, so they are never followed for long.
    pub fn holds_refusal(&mut self, pod: PodId, node: NodeId, cause: Cause) -> bool {
        self.note_doomed_arrival(pod, node, None);
        self.holds_lap(pod, Wake::AdmitPod(pod), cause, true)
    }

    /// Refuses at once what would reach the limit on pods only after minutes. Nothing interferes before `end`.
    pub fn check_loops_until(&self, end: Millis) -> Result<(), RunError> {
        if end == Millis::MAX || !self.events.is_multiple_of(EVENTS_BETWEEN_LOOKS) {
            return Ok(());
        }
        let steady =
            self.loops.by_workload.values().filter(|it| it.laps_since_progress >= LAPS_TO_TIME * it.doomed.len());
        let to_come = steady.filter_map(|returns| {
            let looping = returns.doomed.iter().filter(|pod| self.taint_eviction.is_pending(**pod)).count();
            let laps = (end - self.now).0.checked_div(returns.seen.as_ref()?.period.0)?;
            Some(usize::try_from(laps).ok()?.saturating_mul(looping))
        });
        if to_come.fold(0, usize::saturating_add) > MAX_PODS { Err(RunError::LoopTooLong(end)) } else { Ok(()) }
    }

    /// The plan has moved on, which may have broken a loop.
    pub fn resume_loops(&mut self, plan_is_timed: bool) {
        self.loops.plan_is_timed = plan_is_timed;
        self.loops.by_workload.values_mut().for_each(|returns| returns.laps_since_progress = 0);
        for (wake, cause) in std::mem::take(&mut self.loops.held) {
            self.wake_at(self.now, wake, cause);
        }
    }

    /// The loops that ran for a while, whether or not they still do.
    pub fn proven_loops(&self) -> Vec<EvictionLoop> {
        self.loops.by_workload.values().filter(|it| it.is_proven).filter_map(|it| it.seen.clone()).collect()
    }

    /// The loops that are still going: a pod is on its next lap, or between two.
    pub fn open_loops(&self) -> Vec<EvictionLoop> {
        let is_held =
            |pod: PodId| self.loops.held.iter().any(|(wake, _)| matches!(wake, Wake::AdmitPod(held) if *held == pod));
        let on_a_lap = |pod: &PodId| {
            self.taint_eviction.is_pending(*pod) || is_held(*pod) || self.cluster.pod(*pod).is_terminating()
        };
        let open = self.loops.by_workload.values().filter(|returns| returns.doomed.iter().any(on_a_lap));
        open.filter_map(|returns| returns.seen.clone()).collect()
    }
}
