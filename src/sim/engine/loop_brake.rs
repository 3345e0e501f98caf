//! Tells [`Laps`] of pods that land where they cannot stay, and stops following them once nothing else is going on.

use std::collections::BTreeMap;

use super::{Cause, Timers, Wake};
use crate::journal::{EvictionLoops, Lap, LapTiming, Laps};
use crate::model::{Cluster, Millis, NodeId, PodId, Taint, WorkloadId};
use crate::sim::{MAX_PODS, RunError, Until};

/// A tie can send a pod back by chance, so a loop is followed for this many laps before it is taken to be endless.
const LAPS_TO_FOLLOW: usize = 5;
/// After this many, its pace is taken to be known.
const LAPS_TO_TIME: usize = 100;

/// The brake on eviction loops, without which a run that has one would never settle.
#[derive(Clone)]
pub(in crate::sim) struct LoopBrake {
    laps: Laps,
    by_workload: BTreeMap<WorkloadId, Followed>,
    /// Evictions and refusals that are put off, so that the run can end.
    held: Vec<(Wake, Cause)>,
    /// The plan is in a step that ends by the clock, so the run is bounded anyway.
    plan_is_timed: bool,
    /// `--until` bounds the run.
    has_horizon: bool,
}

/// The laps of one workload that the brake is following.
#[derive(Clone, Default)]
struct Followed {
    /// Those that were under way when the latest began, and that one.
    current: Vec<Lap>,
    laps_since_progress: usize,
}

impl Followed {
    fn has_run(&self, laps_per_pod: usize) -> bool {
        self.laps_since_progress >= laps_per_pod * self.current.len()
    }
}

impl LoopBrake {
    pub fn new(until: Until) -> Self {
        Self {
            laps: Laps::new(LapTiming::Arrivals),
            by_workload: BTreeMap::new(),
            held: Vec::new(),
            plan_is_timed: false,
            has_horizon: matches!(until, Until::Time(_)),
        }
    }

    /// A pod has arrived on a node that will not keep it.
    pub fn begin_lap(&mut self, cluster: &Cluster, now: Millis, pod: PodId, node: NodeId, taint: Option<Taint>) {
        let lap = Lap::new(cluster, pod, node, taint);
        let current = &mut self.by_workload.entry(cluster.pod(pod).workload).or_default().current;
        current.retain(|other| other.pod != pod && cluster.pod(other.pod).is_active());
        current.push(lap);
        self.laps.begin(lap, now);
    }

    /// Says whether the pod's removal is put off. If not, it ends the lap that the pod is on.
    fn holds_lap(
        &mut self,
        cluster: &Cluster,
        now: Millis,
        pod: PodId,
        removal: (Wake, Cause),
        may_hold: bool,
    ) -> bool {
        let Some(followed) = self.by_workload.get_mut(&cluster.pod(pod).workload) else { return false };
        let Some(lap) = followed.current.iter().find(|lap| lap.pod == pod).copied() else { return false };
        if may_hold && followed.has_run(LAPS_TO_FOLLOW) {
            self.held.push(removal);
            return true;
        }
        followed.laps_since_progress += 1;
        self.laps.end(lap, now);
        false
    }

    pub fn holds_eviction(&mut self, cluster: &Cluster, now: Millis, pod: PodId, cause: Cause) -> bool {
        let bounded = self.plan_is_timed || self.has_horizon;
        self.holds_lap(cluster, now, pod, (Wake::TaintTimer(pod), cause), !bounded)
    }

    /// A kubelet's refusals loop as fast as the API allows, so they are never followed for long.
    pub fn holds_refusal(&mut self, cluster: &Cluster, now: Millis, pod: PodId, node: NodeId, cause: Cause) -> bool {
        self.begin_lap(cluster, now, pod, node, None);
        self.holds_lap(cluster, now, pod, (Wake::AdmitPod(pod), cause), true)
    }

    /// Refuses at once what would reach the limit on pods only after minutes. Nothing interferes before `end`.
    pub fn check_until(&self, now: Millis, end: Millis, has_timer: &dyn Fn(PodId) -> bool) -> Result<(), RunError> {
        let steady = self.by_workload.iter().filter(|(_, followed)| followed.has_run(LAPS_TO_TIME));
        let to_come = steady.filter_map(|(workload, followed)| {
            let looping = followed.current.iter().filter(|lap| has_timer(lap.pod)).count();
            let laps = (end - now).0.checked_div(self.laps.period(*workload)?.0)?;
            Some(usize::try_from(laps).ok()?.saturating_mul(looping))
        });
        if to_come.fold(0, usize::saturating_add) > MAX_PODS { Err(RunError::LoopTooLong(end)) } else { Ok(()) }
    }

    pub fn set_plan_is_timed(&mut self, is_timed: bool) {
        self.plan_is_timed = is_timed;
    }

    /// The plan has moved on, which may have broken a loop.
    pub fn release(&mut self, timers: &mut Timers, now: Millis) {
        self.by_workload.values_mut().for_each(|followed| followed.laps_since_progress = 0);
        for (wake, cause) in std::mem::take(&mut self.held) {
            timers.add(now, (wake, cause));
        }
    }

    /// The loops so far. One is still going if a pod is on its next lap, or between two.
    pub fn found(&self, cluster: &Cluster, has_timer: &dyn Fn(PodId) -> bool) -> EvictionLoops {
        let is_held =
            |pod: PodId| self.held.iter().any(|(wake, _)| matches!(wake, Wake::AdmitPod(held) if *held == pod));
        let goes_on = |lap: &Lap| has_timer(lap.pod) || is_held(lap.pod) || cluster.pod(lap.pod).is_terminating();
        self.laps
            .loops(&|found, _| self.by_workload.get(&found.workload).is_some_and(|it| it.current.iter().any(goes_on)))
    }
}
