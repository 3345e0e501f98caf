//! The discrete-event engine: the control plane, the kubelets and the operator, in virtual time.

mod agenda;
mod api;
mod attachments;
mod autoscaler;
mod chance;
mod controllers;
mod eviction;
mod filling;
mod joining;
mod kubelet;
mod loops;
mod manifests;
mod operator;
mod outcome;
mod parking;
mod pools;
mod provisioning;
mod rate_limit;
mod scheduling;
mod scheduling_queue;
mod settings;
mod slow_shutdown;
mod start;
mod tracer;
mod world;

pub(crate) use controllers::daemon_sets;
pub(crate) use filling::{Filled, fill};
pub(crate) use joining::place_daemons;
pub(crate) use manifests::{place_manifests, scale_and_settle};
pub(crate) use settings::*;
pub(crate) use start::Simulator;
pub(crate) use tracer::Tracer;

use crate::journal::RunRecord;
use crate::model::{Cluster, Millis};
use crate::plan::{Plan, PlanError};
use operator::Operator;

/// Draining every node of a 5,000-node cluster takes a small part of these.
const MAX_EVENTS: u64 = 100_000_000;
const MAX_PODS: usize = 5_000_000;
pub(crate) const MAX_REPLICAS: i32 = 200_000;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error(transparent)]
    Plan(#[from] PlanError),
    #[error("cannot autoscale: {0}")]
    Autoscaler(String),
    #[error("the rehearsal went past the limit of {MAX_EVENTS} simulated events, at {0}; end it sooner with --until")]
    TooManyEvents(Millis),
    #[error("the rehearsal went past the limit of {MAX_PODS} simulated pods, at {0}; end it sooner with --until")]
    TooManyPods(Millis),
    #[error(
        "an eviction loop would go past the limit of {MAX_PODS} simulated pods before {0}; \
         shorten the wait, or end it sooner with --until"
    )]
    LoopTooLong(Millis),
    #[error("{workload} asks for {replicas} pods, which is past the limit of {MAX_REPLICAS} replicas")]
    TooManyReplicas { workload: String, replicas: i32 },
}

/// For many runs on one cluster, make a [`Simulator`] once.
pub(crate) fn run(cluster: &Cluster, plan: &Plan, settings: &Settings) -> Result<RunRecord, RunError> {
    Simulator::new(cluster).run(plan, settings)
}

impl Simulator {
    pub fn run(&self, plan: &Plan, settings: &Settings) -> Result<RunRecord, RunError> {
        let mut world = self.world(settings);
        world.start_autoscaler()?;
        let mut operator = Operator::new(plan);
        let horizon = if let Until::Time(horizon) = settings.until { horizon } else { Millis::MAX };
        while !(settings.until == Until::PlanEnd && operator.ended().is_some()) {
            let (world_due, operator_due) = (world.agenda.next_due(), operator.next_due());
            let Some(due) = world_due.into_iter().chain(operator_due).min().filter(|due| *due <= horizon) else {
                break;
            };
            world.advance_to(due)?;
            world.check_loops_until(operator_due.map_or(horizon, |step| step.min(horizon)))?;
            if world_due == Some(due) {
                world.step()?;
                operator.notice_change(&world);
            } else {
                operator.step(&mut world)?;
            }
            world.record_budget_changes();
        }
        if horizon != Millis::MAX {
            world.now = horizon;
        }
        let (may_time_out, mut outcome) = (operator.may_time_out, RunRecord::of(world, operator));
        if may_time_out {
            self.note_slow_shutdown(plan, settings, &mut outcome);
        }
        Ok(outcome)
    }
}
