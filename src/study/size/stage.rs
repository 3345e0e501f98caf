//! A candidate's cluster, ready to be run on. Most candidates only have to show whether pods stay Pending, which takes
//! neither a baseline nor an analysis.

use std::collections::BTreeSet;

use crate::finding::{Cause, Code, Finding};
use crate::model::{Cluster, PodId};
use crate::rehearsal::{Rehearsal, Rehearser};
use crate::sim::{Settings, Simulator, Until, place_manifests};
use crate::study::StudyError;
use crate::study::sweep::{Sweep, SweepCase};

/// What a candidate is run on.
pub(super) enum Stage<'a> {
    /// The engine alone, under the settings of the rehearser.
    Engine(&'a Rehearser, Box<(Cluster, Simulator)>),
    Given(&'a Rehearser),
    Grown(Box<Rehearser>),
}

/// One run on a stage.
pub(super) enum Run {
    /// The cluster at its end.
    Simulated(Box<Cluster>),
    Analysed(Box<Rehearsal>),
}

/// Whether only an analysis can tell if a pod with no node counts: it may wait for its own node, or be about to get one.
pub(super) fn needs_analysis(rehearser: &Rehearser) -> bool {
    has_members(rehearser) || rehearser.settings.until != Until::Settled
}

/// Whether some workload's pods have a floor that their peers can keep.
pub(crate) fn has_members(rehearser: &Rehearser) -> bool {
    !rehearser.cluster.operators.is_empty() || rehearser.options.services.iter().any(|it| it.objective.floor.is_some())
}

/// A rehearser like `base`, of another cluster.
pub(super) fn rehearser_of(base: &Rehearser, cluster: Cluster) -> Result<Rehearser, StudyError> {
    Ok(Rehearser::new(cluster, base.settings.clone(), base.options.clone())?)
}

impl<'a> Stage<'a> {
    /// With no `grown` cluster, it is that of `base`.
    pub fn new(base: &'a Rehearser, grown: Option<Cluster>, is_analysed: bool) -> Result<Self, StudyError> {
        let cluster = match grown {
            None if is_analysed => return Ok(Self::Given(base)),
            Some(cluster) if is_analysed => return Ok(Self::Grown(Box::new(rehearser_of(base, cluster)?))),
            None => base.cluster.clone(),
            Some(mut cluster) => {
                place_manifests(&mut cluster, &base.settings)?;
                cluster
            }
        };
        let simulator = Simulator::new(&cluster);
        Ok(Self::Engine(base, Box::new((cluster, simulator))))
    }

    /// For the engine alone, the rehearser whose settings it has.
    pub fn rehearser(&self) -> &Rehearser {
        match self {
            Self::Engine(rehearser, _) | Self::Given(rehearser) => rehearser,
            Self::Grown(rehearser) => rehearser,
        }
    }

    pub fn run(&self, sweep: &Sweep, case: &SweepCase, seed: u64) -> Result<Run, StudyError> {
        let plan = sweep.plan_of(case);
        let analysed = |rehearser: &Rehearser| {
            sweep.rehearse(rehearser, case, &plan, seed).map(|run| Run::Analysed(Box::new(run)))
        };
        let Self::Engine(base, engine) = self else { return analysed(self.rehearser()) };
        let record = engine.1.run(&plan, &Settings { seed, ..base.settings.clone() })?;
        // An eviction loop never settles.
        if record.cut_short && record.cluster.unscheduled_pods().next().is_some() {
            return analysed(&rehearser_of(base, engine.0.clone())?);
        }
        Ok(Run::Simulated(Box::new(record.cluster)))
    }
}

impl Run {
    pub fn cluster(&self) -> &Cluster {
        match self {
            Self::Simulated(cluster) => cluster,
            Self::Analysed(run) => &run.record.cluster,
        }
    }

    /// The pods that are Pending for good, the oldest first.
    pub fn pending(&self) -> Vec<PodId> {
        let cluster = self.cluster();
        let mut pods: Vec<PodId> = match self {
            Self::Simulated(_) => {
                cluster.unscheduled_pods().filter(|pod| !cluster.shape_of(*pod).spec.has_scheduling_gates).collect()
            }
            Self::Analysed(run) => {
                // No other node could take a member that waits for its own, and its peers keep their floor.
                let findings = run.analysis.open_and_accepted();
                let waits = |it: &&Finding| it.code == Code::MemberWaits && it.detail.causes.contains(&Cause::Pinned);
                let waiting: BTreeSet<_> = findings.filter(waits).filter_map(Finding::workload).collect();
                let pods = run.analysis.pending.iter().filter(|it| !it.undecided).map(|it| it.pod);
                pods.filter(|pod| !waiting.contains(&cluster.pod(*pod).workload)).collect()
            }
        };
        pods.retain(|pod| cluster.pod(*pod).daemon_node.is_none_or(|node| cluster.node(node).is_alive()));
        pods
    }
}
