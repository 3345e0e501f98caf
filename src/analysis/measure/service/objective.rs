//! What the user says that a service needs, and when the user halts.

use std::fmt;

use itertools::Itertools;

use crate::analysis::Options;
use crate::model::{IntOrPercent, Millis, WorkloadName, WorkloadPattern};

/// One entry of the scenario's services. It applies to each matching workload by itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Service {
    pub workloads: Vec<WorkloadPattern>,
    pub objective: ServiceObjective,
    pub depends_on: Vec<WorkloadPattern>,
}

/// What a service needs in order to count as up, and how long it may be down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ServiceObjective {
    /// From a pod's being Ready to its serving.
    pub recovery: Option<Millis>,
    /// With fewer pods serving, it is down.
    pub floor: Option<IntOrPercent>,
    pub tolerable_downtime: Option<Millis>,
}

impl ServiceObjective {
    /// Key by key, the last service that matches wins. `None` if none matches.
    pub fn of(options: &Options, workload: WorkloadName) -> Option<Self> {
        let matching = options.services.iter().filter(|it| it.workloads.iter().any(|it| it.matches(workload)));
        matching.map(|service| service.objective).reduce(|earlier, later| Self {
            recovery: later.recovery.or(earlier.recovery),
            floor: later.floor.or(earlier.floor),
            tolerable_downtime: later.tolerable_downtime.or(earlier.tolerable_downtime),
        })
    }

    /// Whoever states a floor and no tolerance means that it must hold.
    pub fn limit(self, options: &Options) -> Millis {
        self.tolerable_downtime.unwrap_or(if self.floor.is_some() { Millis::ZERO } else { options.max_outage })
    }
}

/// A state of the cluster at which the user would halt the plan.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StopCondition {
    pub watched: Watched,
    /// Empty for all.
    pub workloads: Vec<WorkloadPattern>,
    /// How long it must hold without a break.
    pub lasting: Millis,
}

/// What a stop condition looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Watched {
    PendingAbove(usize),
    EvictedAbove(usize),
    /// Any one of the workloads.
    Down,
}

/// `Pending above 5 for 2m`.
impl fmt::Display for StopCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.workloads.iter().join(" or ");
        let scope = if names.is_empty() { String::new() } else { format!(" in {names}") };
        match self.watched {
            Watched::PendingAbove(most) => write!(f, "Pending above {most}{scope}"),
            Watched::EvictedAbove(most) => write!(f, "evicted above {most}{scope}"),
            Watched::Down => write!(f, "{names} down"),
        }?;
        if self.lasting > Millis::ZERO { write!(f, " for {}", self.lasting) } else { Ok(()) }
    }
}
