//! Marks each row of a report with how it is known.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    Basis, Comparison, DisagreementRow, EvidenceSummary, Prediction, ProvenanceRow, Reconstruction, SpreadRow,
    TimingsRow,
};
use crate::evidence::check::{Disagreement, first_disagreement};
use crate::evidence::timings::{Spread, Timings};
use crate::evidence::{self, Incident};
use crate::journal::{Event, RunRecord};
use crate::model::{EntryId, Id, Millis, formatted};
use crate::report::json::{AssumptionRow, Extras, Report};
use crate::sim::Shutdown;
use crate::study::runs::Runs;

const EXACT: &str = "%Y-%m-%dT%H:%M:%S%.3fZ";
/// A rehearsal's assumptions about these hold here only for rows marked `simulated`.
const FILLED_IN: [&str; 2] = ["start-up", "shutdown"];

impl ProvenanceRow {
    fn of(incident: &Incident, outcome: &RunRecord, entry: EntryId) -> Option<Self> {
        let known = incident.known(entry)?;
        Some(Self {
            basis: match known.basis {
                evidence::Basis::Observed => Basis::Observed,
                evidence::Basis::Inferred => Basis::Inferred,
                evidence::Basis::Simulated => Basis::Simulated,
            },
            time: Some(formatted(incident.start + outcome.journal[entry].at, EXACT)),
            source: known.source.as_ref().map(ToString::to_string),
            audit_id: known.source.as_ref().and_then(|it| it.audit_id.as_deref()).map(str::to_owned),
            actor: known.actor.map(|actor| actor.to_string()),
            reasoning: known.note.map(str::to_owned),
        })
    }

    /// For each entry of the journal, a few words on when it happened and how that is known.
    pub fn remarks(incident: &Incident, outcome: &RunRecord) -> Vec<String> {
        let remark = |(id, entry): (EntryId, &crate::journal::Entry)| {
            let grounds = Self::of(incident, outcome, id)
                .into_iter()
                .flat_map(|it| [Some(it.basis.as_str().to_owned()), it.source]);
            [formatted(incident.start + entry.at, "%H:%M:%S UTC")].into_iter().chain(grounds.flatten()).join(", ")
        };
        outcome.journal.iter().map(remark).collect()
    }
}

impl DisagreementRow {
    pub fn new(found: &Disagreement, incident: &Incident) -> Self {
        Self {
            at: found.at.as_seconds(),
            time: formatted(incident.start + found.at, EXACT),
            workload: found.workload.to_string(),
            message: found.message.clone(),
            source: found.entry.and_then(|entry| incident.known(entry)?.source.as_ref()).map(ToString::to_string),
            likely_reasons: found.reasons.iter().map(|reason| (*reason).to_owned()).collect(),
        }
    }
}

impl TimingsRow {
    fn new(timings: &Timings) -> Self {
        let row = |it: Spread| SpreadRow {
            pods: it.pods,
            median_seconds: it.median.as_seconds(),
            longest_seconds: it.longest.as_seconds(),
        };
        let startup = timings.pod_startup().map(|span| format!("--pod-startup {span}"));
        let shutdown = timings.pod_shutdown().map(|shutdown| match shutdown {
            Shutdown::After(span) => format!("--pod-shutdown {span}"),
            Shutdown::WholeGrace => "--pod-shutdown grace".to_owned(),
        });
        Self {
            pod_startup: timings.startup.map(row),
            pod_shutdown: timings.shutdown.map(row),
            flags: startup.into_iter().chain(shutdown).join(" "),
        }
    }
}

impl Reconstruction {
    fn new(incident: &Incident, outcome: &RunRecord) -> Self {
        let tally = &incident.tally;
        let evidence = EvidenceSummary {
            from: formatted(incident.start, EXACT),
            to: formatted(incident.start + outcome.ended, EXACT),
            files: tally.files.iter().map(ToString::to_string).collect(),
            audit_entries: tally.audit_entries,
            events: tally.events,
            duplicates: tally.duplicates,
            damaged_lines: tally.damaged_lines,
        };
        let timings = TimingsRow::new(&Timings::of(outcome, incident));
        Self {
            evidence,
            disagreement: None,
            timings,
            prediction: None,
            instead: None,
            start: incident.start,
            is_checked: false,
        }
    }
}

/// What the model says about an incident, beside what happened.
pub(crate) struct ModelAnswers<'a> {
    /// The runs of the runbook that was followed.
    pub predicted: Option<Runs<'a>>,
    /// The runs of another runbook, from the same start.
    pub instead: Option<Runs<'a>>,
    /// Where a rehearsal of the recovered plan parts from the record, if it does. `None` if there was no rehearsal.
    pub checked: Option<Option<Disagreement>>,
}

impl Report {
    /// A reconstruction of `real`, with what the model says about it.
    pub fn with_answers(mut self, real: &RunRecord, incident: &Incident, answers: ModelAnswers<'_>) -> Self {
        let row = |found: Option<Disagreement>| found.map(|found| DisagreementRow::new(&found, incident));
        let prediction = answers.predicted.map(|runs| Prediction {
            verdict: runs.worst.analysis.verdict(),
            comparison: Comparison::new(&self, &Self::new(&runs, Extras::default())),
            disagreement: row(first_disagreement(real, &runs.worst.outcome, incident)),
        });
        let instead = answers.instead.map(|runs| {
            let mut nested = Self::new(&runs, Extras::default());
            // The report around it states the configuration's assumptions, which come last.
            nested.assumptions.truncate(nested.assumptions.len() - runs.rehearser.options.assumptions.len());
            nested
        });
        if let Some(reconstruction) = &mut self.reconstruction {
            reconstruction.prediction = prediction;
            reconstruction.instead = instead;
            reconstruction.is_checked = answers.checked.is_some();
            reconstruction.disagreement = row(answers.checked.flatten());
        }
        self
    }

    /// `runs` holds the one run that the evidence describes.
    pub fn reconstructed(runs: &Runs<'_>, incident: &Incident, extras: Extras) -> Self {
        let (mut report, outcome, analysis) = (Self::new(runs, extras), &runs.worst.outcome, &runs.worst.analysis);
        let grounds = |entry| ProvenanceRow::of(incident, outcome, entry);
        report
            .evictions
            .iter_mut()
            .zip(&analysis.trace.evictions)
            .for_each(|(row, it)| row.basis = grounds(it.entry).map(Box::new));
        report
            .placements
            .iter_mut()
            .zip(&analysis.trace.placements)
            .for_each(|(row, it)| row.basis = grounds(it.entry).map(Box::new));
        report
            .wrong_pool
            .iter_mut()
            .zip(&analysis.landings.wrong)
            .for_each(|(row, it)| row.basis = grounds(it.placement.entry));
        let moves = analysis.landings.moves.iter().filter(|it| !it.placement.preexisting);
        report.moves.iter_mut().zip(moves).for_each(|(row, it)| row.basis = grounds(it.placement.entry));
        let journal = report.journal.iter_mut().flatten().zip(outcome.journal.iter());
        journal.for_each(|(row, (entry, _))| row.basis = grounds(entry));
        report.mark_steps_and_sums(outcome, &grounds);
        let findings = report.findings.iter_mut().map(|row| (row, Basis::Inferred));
        let findings = findings.chain(report.preexisting.iter_mut().map(|row| (row, Basis::Simulated)));
        findings.for_each(|(row, basis)| row.basis = Some(ProvenanceRow::derived(basis)));

        let fills_in = outcome.journal.iter().filter_map(|(id, _)| grounds(id)).any(|it| it.basis == Basis::Simulated);
        report
            .assumptions
            .retain(|row| row.topic != "node failure" && (fills_in || !FILLED_IN.contains(&row.topic.as_str())));
        for AssumptionRow { message, .. } in
            report.assumptions.iter_mut().filter(|row| FILLED_IN.contains(&row.topic.as_str()))
        {
            message.insert_str(0, "Only where the evidence is silent: ");
        }
        report.reconstruction = Some(Box::new(Reconstruction::new(incident, outcome)));
        report
    }

    /// A workload's row is as sure as the least sure thing that happened to its pods.
    fn mark_steps_and_sums(&mut self, outcome: &RunRecord, grounds: &dyn Fn(EntryId) -> Option<ProvenanceRow>) {
        let cluster = &outcome.cluster;
        let (mut waiting, mut least_sure) = (BTreeMap::new(), BTreeMap::<String, Basis>::new());
        for (id, entry) in outcome.journal.iter() {
            match entry.event {
                Event::StepStarted(step) => {
                    self.steps.get_mut(step.index()).into_iter().for_each(|row| row.basis = grounds(id))
                }
                Event::PodCreated(pod) | Event::PodUnschedulable(pod) if cluster.pod(pod).is_unscheduled() => {
                    waiting.insert(cluster.pod_name(pod), id);
                }
                Event::PodBound(pod, _)
                | Event::PodReady(pod)
                | Event::PodUnready(pod)
                | Event::PodDeleting { pod, .. }
                | Event::PodGone(pod) => {
                    let workload = cluster.workload(cluster.pod(pod).workload).name.to_string();
                    let held = least_sure.entry(workload).or_insert(Basis::Observed);
                    *held = grounds(id).map_or(*held, |it| it.basis.max(*held));
                }
                _ => {}
            }
        }
        for row in &mut self.pending {
            let unchanged = || ProvenanceRow {
                reasoning: Some("it had no node at the start, and nothing binds it".to_owned()),
                ..ProvenanceRow::derived(Basis::Inferred)
            };
            row.basis = Some(waiting.get(&row.pod).and_then(|entry| grounds(*entry)).unwrap_or_else(unchanged));
        }
        for row in &mut self.workloads {
            // It cites no line, so it is never more than inferred.
            let basis = least_sure.get(&row.workload).map_or(Basis::Inferred, |basis| Basis::Inferred.max(*basis));
            row.basis = Some(ProvenanceRow::derived(basis));
        }
    }

    /// The Unix time of instant 0, if this is a reconstruction.
    pub fn utc_start(&self) -> Option<Millis> {
        self.reconstruction.as_ref().map(|it| it.start)
    }
}
