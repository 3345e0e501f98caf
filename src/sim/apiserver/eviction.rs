//! The Eviction API.

use super::{ApiServer, Delete};
use crate::journal::EvictionFailure;
use crate::model::{BudgetId, BudgetStatus, Cluster, DeletionCause, Millis, Phase, PodId};
use crate::sim::engine::Cause;

/// Why the Eviction API refuses a request.
pub(in crate::sim) enum Denial {
    /// 429: worth another try.
    Budget(BudgetId, BudgetStatus),
    /// 500, whatever the budgets would allow.
    SeveralBudgets(Vec<BudgetId>),
}

impl Denial {
    pub fn reason(&self) -> EvictionFailure {
        match self {
            Self::Budget(..) => EvictionFailure::Budget,
            Self::SeveralBudgets(_) => EvictionFailure::SeveralBudgets,
        }
    }
}

impl ApiServer<'_> {
    /// An allowed eviction deletes the pod at once, so a budget's status needs no list of disrupted pods.
    pub fn evict(&mut self, id: PodId, grace: Option<Millis>, cause: Cause) -> Result<(), Denial> {
        allow(&self.cx.cluster, id)?;
        self.delete_pod(id, Delete { grace, ..Delete::because(DeletionCause::Eviction) }, cause);
        Ok(())
    }
}

fn allow(cluster: &Cluster, id: PodId) -> Result<(), Denial> {
    let pod = cluster.pod(id);
    if !pod.is_active() || pod.state.phase == Phase::Pending {
        return Ok(());
    }
    let budgets: Vec<BudgetId> = cluster.budgets_of(pod.shape).collect();
    let budget = match budgets[..] {
        [] => return Ok(()),
        [budget] => budget,
        _ => return Err(Denial::SeveralBudgets(budgets)),
    };
    let status = cluster.budget_status(budget);
    let budget_is_met = status.desired_healthy > 0 && status.current_healthy >= status.desired_healthy;
    let spends_nothing = !pod.is_ready() && (budget_is_met || cluster.budgets()[budget].always_allow_unhealthy);
    if spends_nothing || status.disruptions_allowed() > 0 { Ok(()) } else { Err(Denial::Budget(budget, status)) }
}
