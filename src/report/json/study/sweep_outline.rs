//! A sweep for a reader: the ranking, the heat map, and how to repeat the worst case.

use itertools::Itertools;

use super::{Block, CaseRow, Entry, Outline, Part, Study, SweepReport, Table, entry, glyph, graded};
use crate::finding::Verdict;
use crate::model::Millis;
use crate::plan::quoted;
use crate::report::render::plot;
use crate::report::render::plot::picture::Picture;
use crate::util::text::count;

/// A cell of the heat map with more cases than this counts them.
const GLYPHS_SHOWN: usize = 12;

impl Study for SweepReport {
    fn outline(&self) -> Outline<'_> {
        let parts = [Part::table("cases", "Cases", "worst first", self.ranking()), self.sketch()];
        Outline {
            title: "Sweep",
            verdict: self.verdict,
            answer: self.outcome(),
            circumstances: self.circumstances(),
            plot: "Heat map",
            parts: parts.into_iter().flatten().chain(self.cases.first().map(worst)).collect(),
            assumptions: &self.assumptions,
        }
    }

    fn plot(&self) -> Picture {
        plot::heat_map(self)
    }
}

impl SweepReport {
    /// `3 cases: 1 unsafe, 2 safe.`
    pub fn outcome(&self) -> String {
        let verdicts = self.cases.iter().map(|case| case.verdict).dedup_with_count();
        let verdicts = verdicts.map(|(cases, verdict)| format!("{cases} {verdict}")).join(", ");
        let cases = count(self.cases.len(), "case");
        match &self.shard {
            None => format!("{cases}: {verdicts}."),
            Some(shard) if self.cases.is_empty() => format!("Shard {}/{} has no case.", shard.index, shard.of),
            Some(shard) => format!("Shard {}/{} alone, {cases} of {}: {verdicts}.", shard.index, shard.of, shard.cases),
        }
    }

    fn circumstances(&self) -> String {
        let loss = self.lose.iter().zip(&self.by).map(|(lose, by)| format!("Lose {lose} by {by}."));
        let vary = (!self.vary.is_empty()).then(|| format!("Vary {}.", self.vary.join(", ")));
        let alone = self.plan_alone.map(|verdict| format!("Each loss follows the plan, which alone is {verdict}."));
        let runs = match self.input.runs {
            1 => format!("{}; seed {}.", count(self.input.nodes, "node"), self.input.first_seed),
            runs => format!("{}; each case is the worst of {runs} runs.", count(self.input.nodes, "node")),
        };
        let pending = (self.already_pending > 0).then(|| {
            format!("Left out below: {} Pending before any plan or loss.", count(self.already_pending, "pod"))
        });
        loss.chain(vary).chain(alone).chain([runs]).chain(pending).join(" ")
    }

    fn ranking(&self) -> Table {
        let time = |seconds: f64| {
            if seconds > 0.0 { entry(Millis::seconds(seconds.round().max(1.0) as i64)) } else { entry("-") }
        };
        let row = |case: &CaseRow| {
            vec![
                entry(&case.name),
                graded(case.verdict, case.verdict),
                entry(case.newly_pending),
                entry(case.evicted),
                time(case.seconds_at_zero),
                case.plan_ended_at.map_or_else(|| entry("no end"), time),
                entry(case.findings.iter().take(1).map(|it| format!("{} {}", it.code, it.subject)).join("")),
            ]
        };
        let headings = [
            "case",
            "verdict",
            if self.already_pending > 0 { "newly Pending" } else { "Pending" },
            "evicted",
            "at zero",
            "takes",
            "gravest finding",
        ];
        Table::new("llrrrrf", headings, self.cases.iter().map(row))
    }

    /// `None` where it would only repeat the ranking.
    fn sketch(&self) -> Option<Part<'_>> {
        let heat = self.heat();
        let (down, across) = (heat.rows.len(), heat.columns.len());
        if down.min(across) <= 1 && down * across == self.cases.len() {
            return None;
        }
        let row = |(title, cells): &(String, Vec<Vec<&CaseRow>>)| {
            [entry(title)].into_iter().chain(cells.iter().map(|cases| cell(cases))).collect()
        };
        let headings = [""].into_iter().chain(heat.columns.iter().map(String::as_str));
        let mut blocks = vec![Block::Sketch(Table::new(&"l".repeat(across + 1), headings, heat.rows.iter().map(row)))];
        let left_out = format!("and {} more, in rows and columns that are no worse", heat.left_out);
        blocks.extend((heat.left_out > 0).then_some(Block::Prose(left_out)));
        let key = [Verdict::Unsafe, Verdict::Inconclusive, Verdict::Risky, Verdict::Safe];
        Some(Part::new("heat", "Heat map", &key.iter().map(|it| format!("{} {it}", glyph(*it))).join("  "), blocks))
    }
}

fn cell(cases: &[&CaseRow]) -> Entry {
    let glyphs = cases.iter().map(|case| glyph(case.verdict));
    let text = match cases.len() {
        0..=GLYPHS_SHOWN => glyphs.collect(),
        _ => glyphs.dedup_with_count().map(|(cases, glyph)| format!("{glyph} {cases}")).join("  "),
    };
    Entry { text, verdict: cases.first().map(|worst| worst.verdict) }
}

fn worst(case: &CaseRow) -> Part<'_> {
    let variables = case.variables.iter().map(|(name, value)| format!("--var {} ", quoted(&format!("{name}={value}"))));
    let repeat = format!(
        "To repeat it, give `rehearse run` the same cluster and assumptions, this plan, and `{}--seed {} --runs 1`:",
        variables.format(""),
        case.seed
    );
    let blocks = vec![Block::Findings(&case.findings), Block::Prose(repeat), Block::Runbook(&case.plan)];
    Part::new("worst", "Worst case", &case.name, blocks)
}
