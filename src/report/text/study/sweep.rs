//! A sweep: the ranking, the heat map, and how to repeat the worst case.

use itertools::Itertools;

use super::{findings, finish, headline, ink, runbook};
use crate::analysis::Verdict;
use crate::report::TextStyle;
use crate::report::study::{CaseRow, SweepReport, glyph};
use crate::report::text::page::{Cell, Ink, Page, plain};
use crate::report::text::{header, more, span};

const CASES_SHOWN: usize = 15;
/// A cell of the heat map with more cases than this counts them.
const GLYPHS_SHOWN: usize = 12;

impl SweepReport {
    pub fn to_text(&self, style: TextStyle) -> String {
        let mut page = Page::new(style);
        let word = (ink(self.verdict), self.verdict.to_string().to_uppercase());
        headline(&mut page, word, &self.outcome(), &self.circumstances());
        if let Some(worst) = self.cases.first() {
            ranking(&mut page, self);
            heat_map(&mut page, self);
            page.heading(Ink::Bold, "Worst case", &worst.name);
            findings(&mut page, &worst.findings);
            let flags = worst.run_flags();
            page.paragraph(2, Ink::Faint, &format!("To repeat it, give `rehearse run` this plan and {flags}:"));
            runbook(&mut page, &worst.plan);
        }
        finish(page, &self.assumptions)
    }
}

fn ranking(page: &mut Page, report: &SweepReport) {
    page.heading(Ink::Bold, "Cases", "(worst first)");
    let (shown, rest) = page.split(&report.cases, CASES_SHOWN);
    let time = |seconds: f64| if seconds > 0.0 { span(seconds).to_string() } else { "-".to_owned() };
    let mut rows = vec![header(&["case", "verdict", "Pending", "evicted", "at zero", "takes", "gravest finding"])];
    rows.extend(shown.iter().map(|case| {
        let takes = case.plan_ended_at.map_or_else(|| "no end".to_owned(), time);
        let figures = [plain(case.pending), plain(case.evicted), plain(time(case.seconds_at_zero)), plain(takes)];
        let verdict = (ink(case.verdict), case.verdict.to_string());
        [plain(&case.name), verdict].into_iter().chain(figures).chain([plain(case.gist())]).collect()
    }));
    page.table(2, "llrrrrf", &rows);
    more(page, 2, rest.len(), ", no worse (--all lists every case)");
}

fn heat_map(page: &mut Page, report: &SweepReport) {
    let heat = report.heat();
    let is_a_list =
        heat.rows.len().min(heat.columns.len()) == 1 && heat.rows.len() * heat.columns.len() == report.cases.len();
    if is_a_list {
        return;
    }
    let key = [Verdict::Unsafe, Verdict::Inconclusive, Verdict::Risky, Verdict::Safe];
    page.heading(
        Ink::Bold,
        "Heat map",
        &format!("({})", key.iter().map(|it| format!("{} {it}", glyph(*it))).join("  ")),
    );
    let mut rows = vec![header(&[""].into_iter().chain(heat.columns.iter().map(String::as_str)).collect_vec())];
    let row = |(title, cells): &(String, Vec<Vec<&CaseRow>>)| {
        [plain(title)].into_iter().chain(cells.iter().map(|cases| cell(cases))).collect()
    };
    rows.extend(heat.rows.iter().map(row));
    page.table(2, &"l".repeat(heat.columns.len() + 1), &rows);
    more(page, 2, heat.left_out, ", in rows and columns that are no worse");
}

fn cell(cases: &[&CaseRow]) -> Cell {
    let glyphs = cases.iter().map(|case| glyph(case.verdict));
    let text = match cases.len() {
        0..=GLYPHS_SHOWN => glyphs.collect(),
        _ => glyphs.dedup_with_count().map(|(cases, glyph)| format!("{glyph} {cases}")).join("  "),
    };
    (cases.first().map_or(Ink::Plain, |worst| ink(worst.verdict)), text)
}
