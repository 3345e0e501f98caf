//! A scenario's `services` and `stopWhen`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Scenario;
use crate::analysis::service::{Service, ServiceObjective, StopCondition, Watched};
use crate::config::form::either::OneOrMany;
use crate::config::form::problem::Problem;
use crate::config::form::values::{Floor, Scalar, Span, Whole};
use crate::model::{Millis, WorkloadPattern};
use crate::snapshot::InputError;

/// What some workloads need in order to serve. It applies to each matching workload by itself. Where two entries give
/// one key, the later wins.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ServiceForm {
    /// The workloads that it is about. Each is `name`, `namespace/name` or `Kind/namespace/name`, where `*` stands for
    /// any text.
    workloads: OneOrMany<Scalar>,
    /// The time from bound to Ready, in place of `timing.podStartup`. Budgets and rollouts wait for it.
    startup: Option<Span>,
    /// The time from Ready to serving. Nothing in the cluster waits for it.
    recovery: Option<Span>,
    /// With fewer pods serving it is down: a count, or a percentage of its replicas. 1 unless given.
    floor: Option<Floor>,
    /// How long it may be down in all. Unless given: not at all if it has a `floor`, and otherwise `timing.maxOutage`.
    tolerable_downtime: Option<Span>,
    /// It is down while any of these workloads is.
    #[serde(default)]
    depends_on: OneOrMany<Scalar>,
}

/// A condition on which the plan would be halted. Give one of `pendingAbove`, `evictedAbove` and `down`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct StopForm {
    /// More pods than this have no node.
    pending_above: Option<Whole>,
    /// More pods than this have been evicted since the plan began.
    evicted_above: Option<Whole>,
    /// One of these workloads is down.
    down: Option<OneOrMany<Scalar>>,
    /// Whose pods `pendingAbove` or `evictedAbove` counts. All unless given.
    workloads: Option<OneOrMany<Scalar>>,
    /// How long it must hold without a break.
    #[serde(rename = "for")]
    lasting: Option<Span>,
}

fn patterns(texts: &OneOrMany<Scalar>) -> Vec<WorkloadPattern> {
    texts.0.iter().map(|text| WorkloadPattern(text.0.clone())).collect()
}

/// An empty list would check nothing, and pass.
fn at_least_one(key: &str, texts: &OneOrMany<Scalar>) -> Result<Vec<WorkloadPattern>, Problem> {
    Some(patterns(texts)).filter(|all| !all.is_empty()).ok_or_else(|| Problem::at(key, "name at least one workload"))
}

impl ServiceForm {
    fn read(&self) -> Result<Service, Problem> {
        let objective = ServiceObjective {
            recovery: self.recovery.map(|it| it.0),
            floor: self.floor.map(|it| it.0),
            tolerable_downtime: self.tolerable_downtime.map(|it| it.0),
        };
        Ok(Service {
            workloads: at_least_one("workloads", &self.workloads)?,
            objective,
            depends_on: patterns(&self.depends_on),
        })
    }
}

impl StopForm {
    fn read(&self) -> Result<StopCondition, Problem> {
        let counted = || self.workloads.as_ref().map_or(Ok(Vec::new()), |texts| at_least_one("workloads", texts));
        let (watched, workloads) = match (self.pending_above, self.evicted_above, &self.down) {
            (Some(most), None, None) => (Watched::PendingAbove(most.0 as usize), counted()?),
            (None, Some(most), None) if self.lasting.is_none() => (Watched::EvictedAbove(most.0 as usize), counted()?),
            (None, Some(_), None) => {
                return Err(Problem::at("for", "`evictedAbove` is a running total, so it takes no `for`"));
            }
            (None, None, Some(down)) if self.workloads.is_none() => (Watched::Down, at_least_one("down", down)?),
            (None, None, Some(_)) => return Err(Problem::at("workloads", "`down` itself names the workloads")),
            _ => return Err(Problem::at("", "give one of `pendingAbove`, `evictedAbove` and `down`")),
        };
        Ok(StopCondition { watched, workloads, lasting: self.lasting.map_or(Millis::ZERO, |it| it.0) })
    }
}

impl Scenario {
    pub(super) fn services(&self) -> Result<Vec<Service>, InputError> {
        self.read_each("services", &self.document.services, ServiceForm::read)
    }

    pub(super) fn stop_conditions(&self) -> Result<Vec<StopCondition>, InputError> {
        self.read_each("stopWhen", &self.document.stop_when, StopForm::read)
    }

    pub(super) fn startups(&self) -> Vec<(WorkloadPattern, Millis)> {
        let given =
            self.document.services.0.iter().filter_map(|form| Some((patterns(&form.workloads), form.startup?.0)));
        given.flat_map(|(patterns, takes)| patterns.into_iter().map(move |pattern| (pattern, takes))).collect()
    }

    fn read_each<F, T>(
        &self,
        key: &str,
        forms: &OneOrMany<F>,
        read: fn(&F) -> Result<T, Problem>,
    ) -> Result<Vec<T>, InputError> {
        let each = forms.0.iter().enumerate();
        each.map(|(index, form)| read(form).map_err(|problem| self.error(problem.within(key, index)))).collect()
    }
}
