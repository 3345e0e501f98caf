//! Rehearses a case, and tells the user's own lines from those that the study has put around them.

use super::{Case, Manner, Sweep};
use crate::analysis::Framing;
use crate::finding::{Code, Finding, Severity, Subject};
use crate::journal::{Interval, RunRecord, Step};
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
        let frame = |record: &RunRecord| Framing {
            timed: Some(self.plan_alone(record)),
            caveat: self.untried_loss(case, record),
            evidence: None,
        };
        let mut run =
            rehearser.rehearse_framed(plan, seed, &frame).map_err(|cause| StudyError::in_case(case, cause))?;
        if run.outcome.journal.steps.first().is_some_and(|step| step.line == LEAD_LINE) {
            for finding in run.analysis.findings.iter_mut().chain(&mut run.analysis.accepted) {
                if finding.subject == Subject::Line(LEAD_LINE) {
                    finding.subject = Subject::Named("the removal".to_owned());
                }
                finding.message = finding.message.replace(&format!("line {LEAD_LINE}"), "the removal");
            }
        }
        Ok(run)
    }

    fn is_of_loss(&self, step: &Step) -> bool {
        step.line > if self.plan.is_empty() { LEAD_LINE } else { self.plan.text().split('\n').count() }
    }

    /// With no plan, a drain is the very thing to be timed.
    fn plan_alone(&self, outcome: &RunRecord) -> Interval {
        let times_loss = self.plan.is_empty() && self.losses.as_ref().is_some_and(|it| it.manner == Manner::Drain);
        let steps = || outcome.journal.steps.iter();
        let lead = steps().take_while(|step| step.line == LEAD_LINE).last();
        let from = lead.map(|step| step.finished.unwrap_or(outcome.ended)).unwrap_or_default();
        let loss = steps().find(|step| !times_loss && self.is_of_loss(step));
        let to = loss.map(|step| step.started).or(outcome.plan_ended);
        Interval { from, to, entry: None }
    }

    /// An exception may accept the step that never returns, but not what it keeps from being rehearsed.
    fn untried_loss(&self, case: &Case, outcome: &RunRecord) -> Option<Finding> {
        let (loss, last) = (case.loss.as_ref()?, outcome.journal.steps.last()?);
        if outcome.plan_ended.is_some() {
            return None;
        }
        let message = match self.is_of_loss(last) {
            true if loss.nodes == 1 => return None,
            true => "The drain never returns, so not all of the loss was tried.",
            false => "The plan never ends, so the loss was not tried.",
        };
        let finding = Finding::new(Code::StepBlocked, Severity::Inconclusive, Subject::step(last), message.to_owned());
        Some(finding.advise("Mend the step, or give it a timeout."))
    }
}
