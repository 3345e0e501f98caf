//! A reconstruction in sentences, for every format that people read.

use itertools::Itertools;

use super::{Basis, Comparison, DisagreementRow, Prediction, ProvenanceRow, Reconstruction, SpreadRow};
use crate::finding::Severity;
use crate::model::{formatted, utc};
use crate::report::doc::prose::{Digest, outcome, span};
use crate::report::json::Report;
use crate::util::grouped;
use crate::util::text::{at_most, count, few};

const MOMENTS_SHOWN: usize = 30;
const WORKLOADS_SHOWN: usize = 8;

type Line = (&'static str, String);

impl Reconstruction {
    fn clock(&self, at: f64) -> String {
        formatted(self.start + span(at), "%H:%M:%S")
    }

    /// In place of a rehearsal's length and seed.
    pub fn circumstances(&self, report: &Report) -> [String; 2] {
        let (read, ended) = (&self.evidence, span(report.run.ended_at));
        let entries = if read.audit_entries == 1 { "audit entry" } else { "audit entries" };
        let damage = if read.damaged_lines > 0 {
            format!(", less {}", count(read.damaged_lines, "damaged line"))
        } else {
            String::new()
        };
        [
            format!(
                "Reconstructed from {} to {} ({ended}). Other times count from that start.",
                utc(self.start),
                utc(self.start + ended)
            ),
            format!("Read {} {entries} and {}{damage}.", read.audit_entries, count(read.events, "event")),
        ]
    }

    pub fn digests(&self, report: &Report) -> Vec<Digest> {
        let sections = [
            ("What happened (UTC)", self.moments(report)),
            ("The model against the record", self.agreement()),
            (
                "The prediction against what happened",
                self.prediction.iter().flat_map(|it| self.score(it, report)).collect(),
            ),
            ("The other plan, from the same start", self.instead.iter().flat_map(|it| instead(it, report)).collect()),
        ];
        let filled = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        filled.map(|(title, lines)| Digest { title: title.to_owned(), lines }).collect()
    }

    /// Each step, and the pods that went by one path in its wake.
    fn moments(&self, report: &Report) -> Vec<Line> {
        let steps = report.steps.iter().map(|row| (row.started_at, row.basis.clone(), row.command.clone()));
        let waves =
            report.evictions.iter().map(|row| ((row.line, &row.cause, row.basis.as_ref().map(|it| it.basis)), row));
        let waves = grouped(waves).into_values().filter_map(|rows| {
            let (first, last) = (*rows.first()?, self.clock(rows.last()?.at));
            let until = if last == self.clock(first.at) { String::new() } else { format!(", the last at {last}") };
            let (nodes, pods) = (few(rows.iter().map(|row| &row.node).unique()), few(rows.iter().map(|row| &row.pod)));
            let what = format!("{} removed from {nodes} ({}{until}): {pods}", count(rows.len(), "pod"), first.cause);
            let is_one_actor = rows.iter().map(|row| row.basis.as_ref().map(|it| &it.actor)).all_equal();
            let grounds = first
                .basis
                .as_deref()
                .cloned()
                .map(|it| ProvenanceRow { actor: it.actor.filter(|_| is_one_actor), ..it });
            Some((first.at, grounds, what))
        });
        let all = steps.chain(waves).sorted_by(|a, b| a.0.total_cmp(&b.0)).collect_vec();
        let line = |(at, grounds, what): &(f64, Option<ProvenanceRow>, String)| {
            let grounds = grounds.as_ref();
            let actor = grounds
                .and_then(|it| it.actor.as_deref())
                .map(|actor| actor.trim_start_matches("system:serviceaccount:kube-system:"));
            let who = actor.map(|actor| format!("{actor}: ")).unwrap_or_default();
            let why = grounds.into_iter().flat_map(|it| [&it.reasoning, &it.source]).flatten().join("; ");
            (
                grounds.map_or(Basis::Simulated, |it| it.basis).as_str(),
                format!("{}  {who}{what} [{why}]", self.clock(*at)),
            )
        };
        let rest = all.len().saturating_sub(MOMENTS_SHOWN);
        let more = (rest > 0).then(|| ("", format!("and {rest} more, which -o json has")));
        all.iter().take(MOMENTS_SHOWN).map(line).chain(more).collect()
    }

    fn parting(&self, row: &DisagreementRow) -> [Line; 2] {
        let source = row.source.as_ref().map(|source| format!(" [{source}]")).unwrap_or_default();
        let what = format!("At {} UTC, for {}. {}{source}", self.clock(row.at), row.workload, row.message);
        [("first differs", what), ("likely why", row.likely_reasons.join(" Or: "))]
    }

    fn agreement(&self) -> Vec<Line> {
        let agrees =
            "Rehearsed, the recovered plan evicts and places as many pods of each workload, at about the same times.";
        let mut lines = match &self.disagreement {
            Some(row) => self.parting(row).to_vec(),
            None => self.is_checked.then(|| ("agrees", agrees.to_owned())).into_iter().collect(),
        };
        let took = |it: &SpreadRow| {
            format!(
                "Median {}, longest {}, over {}.",
                span(it.median_seconds),
                span(it.longest_seconds),
                count(it.pods, "pod")
            )
        };
        lines.extend(self.timings.pod_startup.as_ref().map(|it| ("start-up", took(it))));
        lines.extend(self.timings.pod_shutdown.as_ref().map(|it| ("shutdown", took(it))));
        lines.extend((!self.timings.flags.is_empty()).then(|| ("next time", self.timings.flags.clone())));
        lines
    }

    fn score(&self, prediction: &Prediction, real: &Report) -> Vec<Line> {
        let Comparison { compared, agreed, .. } = prediction.comparison;
        let verdicts = format!("Predicted {}; it was {}.", prediction.verdict, real.verdict);
        let mut lines = vec![("verdict", verdicts), ("score", format!("{agreed} of {compared} figures agree."))];
        lines.extend(differences(&prediction.comparison, |happened, predicted| {
            format!("{happened}, predicted {predicted}")
        }));
        lines.extend(prediction.disagreement.iter().flat_map(|row| self.parting(row)));
        lines
    }
}

fn differences(comparison: &Comparison, pair: fn(usize, usize) -> String) -> Vec<Line> {
    let by_workload = grouped(comparison.differences.iter().map(|it| (&it.workload, it)));
    let lines = by_workload.iter().take(WORKLOADS_SHOWN).map(|(workload, all)| {
        let figures = all.iter().map(|it| format!("{} {}", it.measure, pair(it.happened, it.predicted))).join("; ");
        ("differs", format!("{workload}: {figures}."))
    });
    let rest = by_workload.len().saturating_sub(WORKLOADS_SHOWN);
    lines.chain((rest > 0).then(|| ("", format!("and {}", count(rest, "more workload"))))).collect()
}

fn instead(other: &Report, real: &Report) -> Vec<Line> {
    let harm = |report: &Report| {
        let graded = report.findings.iter().filter(|row| row.severity > Severity::Note);
        graded.map(|row| format!("{} of {}", row.code, row.subject)).collect_vec()
    };
    let summary = |report: &Report| format!("{}. {}", report.verdict.to_string().to_uppercase(), outcome(report));
    let (was, would_be) = (harm(real), harm(other));
    let gaps = |text: &&String| !text.starts_with("evidence-gap");
    let changes = [
        ("prevents", was.iter().filter(gaps).filter(|it| !would_be.contains(it)).collect_vec()),
        ("keeps", was.iter().filter(|it| would_be.contains(it)).collect_vec()),
        ("adds", would_be.iter().filter(|it| !was.contains(it)).collect_vec()),
    ];
    let mut lines = vec![("happened", summary(real)), ("instead", summary(other))];
    lines.extend(
        changes
            .into_iter()
            .filter(|(_, all)| !all.is_empty())
            .map(|(label, all)| (label, format!("{}.", at_most(6, all)))),
    );
    lines.extend(differences(&Comparison::new(real, other), |happened, instead| format!("{happened} -> {instead}")));
    lines
}
