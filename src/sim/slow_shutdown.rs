//! Finds the steps that end in time only because pods are assumed to stop before their grace period is over.

use super::{Settings, Shutdown, Simulator};
use crate::journal::{Event, RunRecord, StepNote, StepStatus};
use crate::model::{Millis, PodId};
use crate::plan::Plan;

/// The pods whose deletion began before `until`, and that may take longer to stop than is assumed.
fn slow_pods(outcome: &RunRecord, assumed: Millis, until: Millis) -> impl Iterator<Item = (PodId, Millis)> + '_ {
    outcome.journal.iter().filter(move |(_, entry)| entry.at < until).filter_map(move |(_, entry)| {
        let Event::PodDeleting { pod, node: Some(_), .. } = entry.event else { return None };
        let deletion = outcome.cluster.pod(pod).state.deletion.filter(|deletion| deletion.grace > assumed)?;
        Some((pod, deletion.deadline()))
    })
}

impl Simulator {
    /// Runs the plan again with every grace period used in full, and notes the first step that then fails.
    pub(super) fn note_slow_shutdown(&self, plan: &Plan, settings: &Settings, outcome: &mut RunRecord) {
        let Shutdown::After(assumed) = settings.pod_shutdown else { return };
        if slow_pods(outcome, assumed, Millis::MAX).next().is_none() {
            return;
        }
        let patient = Settings { pod_shutdown: Shutdown::WholeGrace, tracer: None, ..settings.clone() };
        // A path that only the slower run takes may be bad input, which is no fault of the run that was asked for.
        let Ok(slow) = self.run(plan, &patient) else { return };
        let pairs =
            outcome.journal.steps.iter().zip(&slow.journal.steps).take_while(|(ours, slow)| ours.origin == slow.origin);
        let failure = pairs.enumerate().find_map(|(index, (ours, slow))| {
            let fails = ours.status == StepStatus::Ok && slow.status == StepStatus::Failed;
            Some((index, ours.started, ours.finished?, slow.finished.filter(|_| fails)? - slow.started))
        });
        let Some((index, started, finished, timeout)) = failure else { return };
        let lingering = slow_pods(outcome, assumed, finished).filter(|(_, deadline)| *deadline > started);
        let pods: Vec<_> = lingering.map(|(pod, _)| pod).collect();
        if !pods.is_empty() {
            let timeout = Millis::seconds(timeout.0 / 1000);
            outcome.journal.steps[index].notes.insert(0, StepNote::GraceExceedsTimeout { pods, timeout });
        }
    }
}
