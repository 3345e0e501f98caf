//! Rehearsed fixes: their rows and their sentences.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Guide, capped};
use crate::finding::{Severity, Verdict};
use crate::report::doc::prose::findings::{by_code, by_message, example, short};
use crate::report::doc::prose::{Digest, span};
use crate::report::json::{FindingRow, ImpactSummary};
use crate::study::fix::{Advice, Change, MOST_FIXES, Trial};
use crate::study::runs::Sighting;
use crate::util::grouped;
use crate::util::text::{at_most, count, few};

const IDS: [&str; MOST_FIXES] = ["fix-1", "fix-2", "fix-3"];

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Suggestions {
    /// How many other runbooks were rehearsed, each on the plan's own seeds.
    pub tried: usize,
    /// Those of them that `--until` stopped before they could be judged.
    pub cut_short: usize,
    /// Those that improve the result, the best first.
    pub fixes: Vec<FixRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FixRow {
    #[serde(flatten)]
    pub impact_summary: ImpactSummary,
    pub changes: Vec<Change>,
    /// The plan's findings that it does away with.
    pub resolves: Vec<FindingRow>,
    /// Those that it leaves, notes aside. Lines are those of `runbook`.
    pub remains: Vec<FindingRow>,
    /// Findings that the plan does not have.
    pub introduces: Vec<FindingRow>,
    /// The workloads that lose emptyDir data, whether or not a drain's flag accepts that.
    pub empty_dir_lost: Vec<String>,
    /// The whole plan as changed.
    pub runbook: String,
    /// The values given with `--var`, which the runbook still needs.
    pub variables: Vec<String>,
}

impl Suggestions {
    pub fn new(advice: &Advice<'_>) -> Self {
        Self {
            tried: advice.tried,
            cut_short: advice.cut_short,
            fixes: advice.fixes.iter().map(|fix| FixRow::new(fix, &advice.original)).collect(),
        }
    }

    pub(super) fn guides(&self, verdict: Verdict) -> Vec<Guide> {
        let outcome = match self.tried {
            _ if !self.fixes.is_empty() => {
                let guide = |(number, (fix, id)): (usize, (&FixRow, _))| {
                    let title = format!("Fix {number} of {}: {}", self.fixes.len(), fix.impact_summary.verdict);
                    Guide { id, digest: Digest { title, lines: fix.lines() }, runbook: fix.runbook.clone() }
                };
                return (1..).zip(self.fixes.iter().zip(IDS)).map(guide).collect();
            }
            _ if verdict == Verdict::Safe => "The plan is safe as it is.".to_owned(),
            _ if self.cut_short > 0 => {
                format!(
                    "`--until` stopped {} too early to judge. Try without it.",
                    count(self.cut_short, "other runbook")
                )
            }
            0 => {
                "None of the changes that it can try bears on these findings. See each finding's next step.".to_owned()
            }
            tried => format!(
                "Nothing is better, of {} rehearsed. See each finding's next step.",
                count(tried, "other runbook")
            ),
        };
        let digest = Digest { title: "No fix to suggest".to_owned(), lines: vec![("why", outcome)] };
        vec![Guide { id: "no-fix", digest, runbook: String::new() }]
    }
}

fn sentences(findings: &[FindingRow]) -> Vec<String> {
    let alike = by_code(findings).flat_map(|(_, group)| by_message(group, false));
    let told = alike.filter_map(|alike| {
        let (first, subjects) = (alike.first()?, few(alike.iter().map(|finding| short(&finding.subject))));
        Some(format!("{} ({}), {subjects}: {}", first.code, first.severity, example(&alike)))
    });
    told.collect()
}

impl FixRow {
    fn new(fix: &Trial<'_>, original: &Trial<'_>) -> Self {
        let rows = |all: Vec<&Sighting>| all.into_iter().map(FindingRow::of).collect();
        let (new, cluster) = (fix.beyond(original), &fix.runs.worst.outcome.cluster);
        let left =
            fix.runs.findings.iter().filter(|seen| seen.finding.severity > Severity::Note && !new.contains(seen));
        Self {
            impact_summary: ImpactSummary::of(&fix.runs),
            changes: fix.changes.clone(),
            resolves: rows(fix.resolved(original)),
            remains: rows(left.collect()),
            introduces: rows(new),
            empty_dir_lost: fix.loses_data().iter().map(|id| cluster.workload(*id).name.to_string()).collect(),
            runbook: fix.edited.plan.text().to_owned(),
            variables: fix
                .edited
                .plan
                .given_variables()
                .iter()
                .map(|(name, value)| format!("{name}={value}"))
                .collect(),
        }
    }

    fn lines(&self) -> Vec<(&'static str, String)> {
        let alike = self.changes.iter().map(|change| ((change.kind, &change.message), &change.subject));
        let changes =
            grouped(alike).into_iter().map(|((_, message), subjects)| format!("{}: {message}", few(subjects)));
        let mut lines = capped("change", changes.collect()).collect_vec();
        let resolved = by_code(&self.resolves)
            .map(|(first, group)| format!("{} ({})", first.code, few(group.iter().map(|it| short(&it.subject)))));
        let resolved = Some(at_most(8, resolved)).filter(|resolved| !resolved.is_empty());
        lines.extend(resolved.map(|resolved| ("fixes", format!("{resolved}."))));
        lines.extend(capped("leaves", sentences(&self.remains)));
        lines.extend(capped("adds", sentences(&self.introduces)));
        let losers = at_most(8, self.empty_dir_lost.iter().map(|workload| short(workload)));
        lines.extend((!losers.is_empty()).then(|| ("loses", format!("The emptyDir data of {losers}."))));
        lines.push(("rehearsed", self.impact_summary.sentence()));
        let variables = Some(few(&self.variables)).filter(|variables| !variables.is_empty());
        lines.extend(variables.map(|variables| ("needs", format!("The same values as were given: {variables}."))));
        lines
    }
}

impl ImpactSummary {
    fn sentence(&self) -> String {
        let verdicts = self.verdicts.iter().rev().map(|(verdict, runs)| format!("{} {verdict}", count(*runs, "run")));
        let takes = self.plan_ended_at.map_or("It never ends.".to_owned(), |at| format!("It takes {}.", span(at)));
        let outages = if self.outages == 0 { "no outage".to_owned() } else { count(self.outages, "outage") };
        let (verdicts, evicted) = (at_most(4, verdicts), count(self.evicted, "pod"));
        format!(
            "{verdicts}. At worst {evicted} evicted or replaced, {} left Pending and {outages}. {takes}",
            self.pending
        )
    }
}
