//! What a reconstruction adds to a review, in sentences.

use itertools::Itertools;

use super::summary::outcome;
use crate::finding::{Code, Severity, Subject};
use crate::model::{Millis, formatted, utc};
use crate::report::doc::model::Section;
use crate::report::doc::{Line, labelled};
use crate::report::json::reconstruction::{
    Basis, Comparison, DisagreementRow, Prediction, ProvenanceRow, Reconstruction, SpreadRow,
};
use crate::report::json::run::{EvictionRow, Report};
use crate::util::text::{agree, at_most, count, few};
use crate::util::{Order, grouped};

const MOMENTS_SHOWN: usize = 30;
const WORKLOADS_SHOWN: usize = 8;

/// What stands in place of a rehearsal's length and seed.
pub(super) fn circumstances(Reconstruction { evidence, start, .. }: &Reconstruction, ended: Millis) -> [String; 2] {
    let entries = agree(evidence.audit_entries, "audit entry", "audit entries");
    let damage = match evidence.damaged_lines {
        0 => String::new(),
        lines => format!(", less {}", count(lines, "damaged line")),
    };
    let period = format!("from {} to {} ({ended})", utc(*start), utc(*start + ended));
    [
        format!("Reconstructed {period}. Other times count from that start."),
        format!("Read {} {entries} and {}{damage}.", evidence.audit_entries, count(evidence.events, "event")),
    ]
}

pub(super) fn sections<'a>(report: &Report) -> Vec<Section<'a>> {
    let Some(it) = &report.reconstruction else { return Vec::new() };
    let scored = it.prediction.as_ref().map(|prediction| score(prediction, report, it.start));
    let other = it.instead.as_ref().map(|other| instead(other, report));
    let sections = [
        ("What happened (UTC)", moments(report, it.start)),
        ("The model against the record", agreement(it)),
        ("The prediction against what happened", scored.unwrap_or_default()),
        ("The other plan, from the same start", other.unwrap_or_default()),
    ];
    sections.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(title, lines)| labelled(title, lines)).collect()
}

fn clock(at: Millis) -> String {
    formatted(at, "%H:%M:%S")
}

/// Something that happened, and how that is known.
struct Moment<'a> {
    at: Millis,
    what: String,
    provenance: Option<&'a ProvenanceRow>,
    /// All of it was done by the actor that `provenance` names.
    has_one_actor: bool,
}

impl<'a> Moment<'a> {
    /// The pods that went by one path in the wake of one step.
    fn of_evictions(rows: &[&'a EvictionRow], start: Millis) -> Option<Self> {
        let first = *rows.first()?;
        let last = clock(start + rows.last()?.at);
        let until = if last == clock(start + first.at) { String::new() } else { format!(", the last at {last}") };
        let what = format!(
            "{} removed from {} ({}{until}): {}",
            count(rows.len(), "pod"),
            few(rows.iter().map(|row| &row.node).unique()),
            first.cause.as_str(),
            few(rows.iter().map(|row| &row.pod))
        );
        let has_one_actor = rows.iter().map(|row| row.basis.as_ref().map(|it| &it.actor)).all_equal();
        Some(Self { at: first.at, what, provenance: first.basis.as_deref(), has_one_actor })
    }

    fn line(&self, start: Millis) -> Line {
        let actor = self.provenance.and_then(|it| it.actor.as_deref()).filter(|_| self.has_one_actor);
        let who = actor.map(|actor| format!("{}: ", actor.trim_start_matches("system:serviceaccount:kube-system:")));
        let why = self.provenance.into_iter().flat_map(|it| [&it.reasoning, &it.source]).flatten().join("; ");
        let basis = self.provenance.map_or(Basis::Simulated, |it| it.basis);
        (basis.as_str(), format!("{}  {}{} [{why}]", clock(start + self.at), who.unwrap_or_default(), self.what))
    }
}

fn moments(report: &Report, start: Millis) -> Vec<Line> {
    let steps = report.steps.iter().map(|row| Moment {
        at: row.started_at,
        what: row.command.clone(),
        provenance: row.basis.as_ref(),
        has_one_actor: true,
    });
    let path = |row: &EvictionRow| (row.line, row.cause.as_str(), row.basis.as_ref().map(|it| it.basis));
    let waves = grouped(report.evictions.iter().map(|row| (path(row), row)));
    let mut all = steps.chain(waves.values().filter_map(|rows| Moment::of_evictions(rows, start))).collect_vec();
    all.order_by_key(|moment| moment.at);
    let mut lines = all.iter().take(MOMENTS_SHOWN).map(|moment| moment.line(start)).collect_vec();
    if all.len() > MOMENTS_SHOWN {
        lines.push(("", format!("and {} more, which -o json has", all.len() - MOMENTS_SHOWN)));
    }
    lines
}

fn parting(row: &DisagreementRow, start: Millis) -> [Line; 2] {
    let source = row.source.as_ref().map(|source| format!(" [{source}]")).unwrap_or_default();
    let what = format!("At {} UTC, for {}. {}{source}", clock(start + row.at), row.workload, row.message);
    [("first differs", what), ("likely why", row.likely_reasons.join(" Or: "))]
}

fn agreement(it: &Reconstruction) -> Vec<Line> {
    let agrees =
        "Rehearsed, the recovered plan evicts and places as many pods of each workload, at about the same times.";
    let mut lines = match &it.disagreement {
        Some(row) => parting(row, it.start).to_vec(),
        None => Vec::from_iter(it.is_checked.then(|| ("agrees", agrees.to_owned()))),
    };
    let took = |it: &SpreadRow| {
        format!("Median {}, longest {}, over {}.", it.median_seconds, it.longest_seconds, count(it.pods, "pod"))
    };
    lines.extend(it.timings.pod_startup.as_ref().map(|it| ("start-up", took(it))));
    lines.extend(it.timings.pod_shutdown.as_ref().map(|it| ("shutdown", took(it))));
    lines.extend((!it.timings.flags.is_empty()).then(|| ("next time", it.timings.flags.clone())));
    lines
}

fn score(prediction: &Prediction, real: &Report, start: Millis) -> Vec<Line> {
    let Comparison { compared, agreed, .. } = prediction.comparison;
    let verdicts = format!("Predicted {}; it was {}.", prediction.verdict, real.verdict);
    let mut lines = vec![("verdict", verdicts), ("score", format!("{agreed} of {compared} figures agree."))];
    lines.extend(differences(&prediction.comparison, ", predicted "));
    lines.extend(prediction.disagreement.iter().flat_map(|row| parting(row, start)));
    lines
}

/// `between` parts each figure that happened from the one that was rehearsed.
fn differences(comparison: &Comparison, between: &str) -> Vec<Line> {
    let by_workload = comparison.differences.chunk_by(|a, b| a.workload == b.workload).collect_vec();
    let lines = by_workload.iter().take(WORKLOADS_SHOWN).filter_map(|all| {
        let figures =
            all.iter().map(|it| format!("{} {}{between}{}", it.measure, it.happened, it.predicted)).join("; ");
        Some(("differs", format!("{}: {figures}.", all.first()?.workload)))
    });
    let rest = by_workload.len().saturating_sub(WORKLOADS_SHOWN);
    lines.chain((rest > 0).then(|| ("", format!("and {}", count(rest, "more workload"))))).collect()
}

fn harms(report: &Report) -> Vec<(Code, &Subject)> {
    report.findings.iter().filter(|row| row.severity > Severity::Note).map(|row| (row.code, &row.subject)).collect()
}

fn instead(other: &Report, real: &Report) -> Vec<Line> {
    let summary = |report: &Report| format!("{}. {}", report.verdict.to_string().to_uppercase(), outcome(report));
    let was = harms(real);
    let would_be = harms(other);
    // A gap in the evidence is no harm that a plan could prevent.
    let changes = [
        ("prevents", was.iter().filter(|it| it.0 != Code::EvidenceGap && !would_be.contains(it)).collect_vec()),
        ("keeps", was.iter().filter(|it| would_be.contains(it)).collect_vec()),
        ("adds", would_be.iter().filter(|it| !was.contains(it)).collect_vec()),
    ];
    let mut lines = vec![("happened", summary(real)), ("instead", summary(other))];
    for (label, all) in changes.into_iter().filter(|(_, all)| !all.is_empty()) {
        let named = all.iter().map(|(code, subject)| format!("{code} of {subject}"));
        lines.push((label, format!("{}.", at_most(6, named))));
    }
    lines.extend(differences(&Comparison::new(real, other), " -> "));
    lines
}
