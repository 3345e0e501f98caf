//! The disruption controller, which journals each PodDisruptionBudget's status whenever it changes.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::journal::Event;
use crate::model::{BudgetId, BudgetStatus, Cluster, Pod, ShapeId};
use crate::sim::apiserver::Change;
use crate::sim::engine::{Cause, Component, Context};

/// The component that keeps track of the budgets' statuses.
#[derive(Clone, Default)]
pub(in crate::sim) struct DisruptionController {
    /// Budgets that may have changed during this step.
    stale: BTreeMap<BudgetId, Cause>,
    recorded: FxHashMap<BudgetId, BudgetStatus>,
}

impl DisruptionController {
    fn touch(&mut self, cluster: &Cluster, shape: ShapeId, cause: Cause) {
        // The first change in a step is the one that counts: a pod's deletion, and not its removal.
        for budget in cluster.budgets_of(shape) {
            self.stale.entry(budget).or_insert(cause);
        }
    }
}

impl Component for DisruptionController {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        let cluster = &*cx.cluster;
        match change {
            Change::PodCreated { pod, .. } => self.touch(cluster, cluster.pod(pod).shape, cause),
            Change::PodUpdated { pod, old, .. } => {
                let new = cluster.pod(pod);
                let counted = |pod: &Pod| (pod.is_ready(), pod.gone, pod.shape, pod.owner);
                if counted(old) != counted(new) {
                    self.touch(cluster, old.shape, cause);
                }
                if new.shape != old.shape {
                    self.touch(cluster, new.shape, cause);
                }
            }
            Change::Scaled(controller) => self.touch(cluster, cluster.controller(controller).shape, cause),
            Change::BudgetUpdated(budget) => drop(self.stale.insert(budget, cause)),
            _ => {}
        }
    }

    fn after_step(&mut self, cx: &mut Context) {
        while let Some((budget, cause)) = self.stale.pop_first() {
            let status = cx.cluster.budget_status(budget);
            if cx.cluster.budgets()[budget].deleted {
                // An operator may put it back.
                self.recorded.remove(&budget);
            } else if self.recorded.insert(budget, status) != Some(status) {
                cx.record(Event::BudgetChanged(budget, status), cause);
            }
        }
    }
}
