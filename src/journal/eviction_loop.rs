//! What a lap is, and when a workload's laps make an eviction loop, in a simulated run and in a recorded one.

use std::collections::BTreeMap;

use super::{Event, Journal};
use crate::model::{Cluster, DeletionCause, Millis, NodeId, PodId, Taint, WorkloadId};

/// A recorded loop has ended once it has missed this many laps. A simulator knows whether another is due.
const MISSED_LAPS_TO_END: i64 = 2;

/// A workload's pods keep landing where they cannot stay.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EvictionLoop {
    pub workload: WorkloadId,
    pub node: NodeId,
    /// `None` if it is the kubelet that refuses each pod, as happens to a template with `nodeName`.
    pub taint: Option<Taint>,
    pub period: Millis,
}

/// One pod's stay on a node that was never going to keep it, from its arrival to its removal.
#[derive(Clone, Copy)]
pub(crate) struct Lap {
    pub pod: PodId,
    workload: WorkloadId,
    node: NodeId,
    taint: Option<Taint>,
    bound: Option<Millis>,
}

impl Lap {
    /// `taint` is `None` if the kubelet refuses the pod.
    pub fn new(cluster: &Cluster, id: PodId, node: NodeId, taint: Option<Taint>) -> Self {
        let pod = cluster.pod(id);
        Self { pod: id, workload: pod.workload, node, taint, bound: pod.state.scheduled }
    }

    fn repeated(self, period: Millis) -> EvictionLoop {
        EvictionLoop { workload: self.workload, node: self.node, taint: self.taint, period }
    }
}

/// The point of a lap at which a loop is noticed and its period is taken.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LapTiming {
    /// For a simulator, which knows a pod's fate when it arrives, and may stop before the lap is over. The period is
    /// the latest one, from the binding of the last pod that was removed to the next arrival.
    Arrivals,
    /// For a record, in which only the eviction shows that a stay was a lap. The period is the first one, from the
    /// first eviction to that of a pod that was bound after it.
    Removals,
}

/// The laps of a run, by workload. A loop is proven when a pod that came after a whole lap is removed in its turn.
#[derive(Clone)]
pub(crate) struct Laps {
    timing: LapTiming,
    by_workload: BTreeMap<WorkloadId, WorkloadLaps>,
}

/// What is kept of one workload's laps, once one has ended. There can be too many to keep them all.
#[derive(Clone, Default)]
struct WorkloadLaps {
    /// When the pod of the last lap to end was bound.
    last_bound: Option<Millis>,
    last_removal: Millis,
    /// A pod that is bound at this time or later has come after a whole lap.
    returns_from: Option<Millis>,
    found: Option<EvictionLoop>,
    is_proven: bool,
}

/// The eviction loops of a run, in the order of their workloads.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct EvictionLoops {
    /// Those that still ran at the end.
    pub open: Vec<EvictionLoop>,
    /// Those that were proven and then ended.
    pub past: Vec<EvictionLoop>,
}

impl Laps {
    pub fn new(timing: LapTiming) -> Self {
        Self { timing, by_workload: BTreeMap::new() }
    }

    pub fn begin(&mut self, lap: Lap, now: Millis) {
        if self.timing == LapTiming::Arrivals
            && let Some(laps) = self.by_workload.get_mut(&lap.workload)
            && let Some(previous) = laps.last_bound
        {
            laps.found = Some(lap.repeated(now - previous));
            laps.returns_from.get_or_insert(now);
        }
    }

    pub fn end(&mut self, lap: Lap, now: Millis) {
        let laps = self.by_workload.entry(lap.workload).or_default();
        let came_after = laps.returns_from.filter(|from| lap.bound >= Some(*from));
        if self.timing == LapTiming::Removals && !laps.is_proven {
            laps.found = came_after.map(|first_removal| lap.repeated(now - first_removal));
            laps.returns_from.get_or_insert(now);
        }
        laps.is_proven |= came_after.is_some();
        laps.last_bound = lap.bound;
        laps.last_removal = now;
    }

    pub fn period(&self, workload: WorkloadId) -> Option<Millis> {
        Some(self.by_workload.get(&workload)?.found.as_ref()?.period)
    }

    /// `goes_on` is given a loop and the time of its last removal. One that goes on needs no further proof.
    pub fn loops(&self, goes_on: &dyn Fn(&EvictionLoop, Millis) -> bool) -> EvictionLoops {
        let mut loops = EvictionLoops::default();
        for laps in self.by_workload.values() {
            match &laps.found {
                Some(found) if goes_on(found, laps.last_removal) => loops.open.push(found.clone()),
                Some(found) if laps.is_proven => loops.past.push(found.clone()),
                _ => {}
            }
        }
        loops
    }

    fn loops_by_the_clock(&self, ended: Millis) -> EvictionLoops {
        self.loops(&|found, last_removal| ended - last_removal <= found.period.times(MISSED_LAPS_TO_END))
    }
}

impl EvictionLoops {
    /// The loops of a recorded run, whose laps are the pods that landed under the taint that then evicted them.
    pub fn recorded(cluster: &Cluster, journal: &Journal, ended: Millis) -> Self {
        let mut laps = Laps::new(LapTiming::Removals);
        for (_, entry) in journal.iter() {
            if let Event::PodDeleting { pod, node: Some(node), cause: DeletionCause::Taint, taint: Some(ref taint) } =
                entry.event
            {
                let lap = Lap::new(cluster, pod, node, Some(**taint));
                let tainted = entry.cause.map_or(Millis::ZERO, |cause| journal[cause].at);
                if lap.bound > Some(tainted) {
                    laps.end(lap, entry.at);
                }
            }
        }
        laps.loops_by_the_clock(ended)
    }

    pub fn is_open(&self, workload: WorkloadId) -> bool {
        self.open.iter().any(|found| found.workload == workload)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Id;

    const TIMINGS: [LapTiming; 2] = [LapTiming::Arrivals, LapTiming::Removals];

    fn lap(workload: usize, bound: i64) -> Lap {
        let workload = WorkloadId::new(workload);
        Lap { pod: PodId::new(0), workload, node: NodeId::new(0), taint: None, bound: Some(Millis(bound)) }
    }

    /// Laps of workload 0 that follow each other, each from its arrival to its removal.
    fn run(timing: LapTiming, stays: &[(i64, i64)]) -> Laps {
        let mut laps = Laps::new(timing);
        for (arrival, removal) in stays {
            laps.begin(lap(0, *arrival), Millis(*arrival));
            laps.end(lap(0, *arrival), Millis(*removal));
        }
        laps
    }

    fn every(period: i64) -> Vec<EvictionLoop> {
        vec![lap(0, 0).repeated(Millis(period))]
    }

    #[test]
    fn laps_side_by_side_or_of_different_workloads_are_no_loop() {
        for timing in TIMINGS {
            let mut laps = Laps::new(timing);
            laps.begin(lap(0, 1), Millis(1));
            laps.begin(lap(0, 2), Millis(2));
            laps.end(lap(0, 1), Millis(11));
            laps.end(lap(0, 2), Millis(12));
            laps.begin(lap(1, 13), Millis(13));
            laps.end(lap(1, 13), Millis(23));
            assert_eq!(laps.loops(&|_, _| true), EvictionLoops::default());
        }
    }

    #[test]
    fn a_second_whole_lap_proves_a_loop_even_if_it_then_ends() {
        for timing in TIMINGS {
            let laps = run(timing, &[(0, 10), (10, 20)]);
            assert_eq!(laps.loops(&|_, _| false), EvictionLoops { open: vec![], past: every(10) });
            assert_eq!(laps.loops(&|_, _| true), EvictionLoops { open: every(10), past: vec![] });
        }
    }

    #[test]
    fn a_return_that_is_not_removed_counts_only_by_arrivals_and_while_it_goes_on() {
        for (timing, open) in [(LapTiming::Arrivals, every(12)), (LapTiming::Removals, vec![])] {
            let mut laps = run(timing, &[(0, 10)]);
            laps.begin(lap(0, 12), Millis(12));
            assert_eq!(laps.loops(&|_, _| true).open, open);
            assert_eq!(laps.loops(&|_, _| false), EvictionLoops::default());
        }
    }

    #[test]
    fn the_period_is_the_latest_between_arrivals_or_the_first_between_removals() {
        let period = |timing| run(timing, &[(0, 10), (11, 23), (28, 50)]).period(WorkloadId::new(0));
        assert_eq!(TIMINGS.map(period), [Some(Millis(17)), Some(Millis(13))]);
    }

    #[test]
    fn a_recorded_loop_has_ended_once_it_misses_two_laps() {
        let laps = run(LapTiming::Removals, &[(0, 10), (11, 20), (21, 30)]);
        assert!(laps.loops_by_the_clock(Millis(50)).is_open(WorkloadId::new(0)));
        assert_eq!(laps.loops_by_the_clock(Millis(51)), EvictionLoops { open: vec![], past: every(10) });
    }
}
