//! `gitops-revert`: the plan edits an object that Argo CD, Flux or an operator keeps in step with something else.

use crate::analysis::Case;
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Event, StepKind};
use crate::model::Id;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let findings = case.journal.iter().filter_map(|(id, entry)| {
        let (meta, workload) = match entry.event {
            Event::Scaled { controller, .. }
            | Event::TemplateChanged(controller)
            | Event::ControllerEdited(controller)
            | Event::ControllerDeleted(controller) => {
                let controller = case.before.controllers().get(controller).filter(|it| it.parent.is_none())?;
                (&controller.object.meta, Some(controller.workload))
            }
            Event::BudgetEdited(budget) => (&case.before.budgets().get(budget)?.meta, None),
            _ => return None,
        };
        let step = case.journal.steps.get(case.trace.step_behind(id)?.index())?;
        // A restart only adds an annotation, which a sync leaves alone.
        if step.kind == StepKind::RolloutRestart {
            return None;
        }
        let operator = meta.controller.filter(|owner| owner.kind != "CronJob");
        let (code, keeper, next_step) = match (meta.synced_by, operator) {
            (Some(tool), _) => {
                (Code::GitOpsRevert, tool.to_owned(), "Make the edit in Git, or suspend the sync for the window.")
            }
            (None, Some(owner)) => (
                Code::OperatorPods,
                format!("the operator of {} {}", owner.kind, owner.name),
                "Make the edit in its owner.",
            ),
            (None, None) => return None,
        };
        let message =
            format!("Line {} edits it, and {keeper} may put it back. The rehearsal lets the edit stand.", step.line);
        Some(match workload {
            Some(workload) => case.about(workload, (code, Severity::Note), message, next_step),
            None => {
                let subject = format!("PodDisruptionBudget/{}/{}", meta.namespace, meta.name);
                Finding::new((code, Severity::Note), subject, message, next_step)
            }
        })
    });
    findings.collect()
}
