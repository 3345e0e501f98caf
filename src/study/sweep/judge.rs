//! Rehearses a case, and tells the user's own lines from those that the study has put around them.

use super::{Case, Manner, Sweep};
use crate::analysis::window_overrun;
use crate::finding::{Code, Finding, Severity, Verdict};
use crate::journal::Step;
use crate::plan::Plan;
use crate::rehearsal::{Rehearsal, Rehearser};
use crate::study::StudyError;

/// Where [`Plan::preceded_by`] puts its commands, which remove nodes.
const LEAD_LINE: usize = 0;

impl Sweep {
    /// `plan` is the case's.
    pub fn rehearse(
        &self,
        rehearser: &Rehearser,
        case: &Case,
        plan: &Plan,
        seed: u64,
    ) -> Result<Rehearsal, StudyError> {
        let mut run = rehearser.rehearse(plan, seed).map_err(|cause| StudyError::in_case(case, cause))?;
        self.hold_window_to_the_plan(rehearser, &mut run);
        if let Some(finding) = self.untried_loss(case, &run) {
            run.analysis.findings.insert(0, finding);
        }
        if run.outcome.journal.steps.first().is_some_and(|step| step.line == LEAD_LINE) {
            for finding in run.analysis.findings.iter_mut().chain(&mut run.analysis.accepted) {
                for text in [&mut finding.subject, &mut finding.message] {
                    *text = text.replace(&format!("line {LEAD_LINE}"), "the removal");
                }
            }
        }
        Ok(run)
    }

    fn is_of_loss(&self, step: &Step) -> bool {
        step.line > if self.plan.is_empty() { LEAD_LINE } else { self.plan.text().split('\n').count() }
    }

    /// With no plan, a drain is the very thing to be timed.
    fn hold_window_to_the_plan(&self, rehearser: &Rehearser, run: &mut Rehearsal) {
        let (outcome, findings) = (&run.outcome, &mut run.analysis.findings);
        let overrun = findings.iter().position(|finding| finding.key() == (Code::WindowOverrun, "plan"));
        let Some((at, window)) = overrun.zip(rehearser.options.window) else { return };
        let times_loss = self.plan.is_empty() && self.losses.as_ref().is_some_and(|it| it.manner == Manner::Drain);
        let steps = || outcome.journal.steps.iter();
        let lead = steps().take_while(|step| step.line == LEAD_LINE).last();
        let from = lead.map(|step| step.finished.unwrap_or(outcome.ended)).unwrap_or_default();
        let loss = steps().find(|step| !times_loss && self.is_of_loss(step));
        let to = loss.map(|step| step.started).or(outcome.plan_ended);
        let own = window_overrun("plan".to_owned(), to.unwrap_or(outcome.ended) - from, to.is_some(), window);
        findings.splice(at..=at, own);
    }

    /// An exception may accept the step that never returns, but not what it keeps from being rehearsed.
    fn untried_loss(&self, case: &Case, run: &Rehearsal) -> Option<Finding> {
        let (loss, last) = (case.loss.as_ref()?, run.outcome.journal.steps.last()?);
        if run.outcome.plan_ended.is_some() || run.analysis.verdict() >= Verdict::Inconclusive {
            return None;
        }
        let message = match self.is_of_loss(last) {
            true if loss.nodes == 1 => return None,
            true => "The drain never returns, so not all of the loss was tried.",
            false => "The plan never ends, so the loss was not tried.",
        };
        let (kind, next_step) = ((Code::StepBlocked, Severity::Inconclusive), "Mend the step, or give it a timeout.");
        Some(Finding::new(kind, format!("line {}", last.line), message.to_owned(), next_step))
    }
}
