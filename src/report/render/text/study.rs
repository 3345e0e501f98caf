//! A study for a terminal.

use super::page::{Ink, Page, plain};
use super::{assumed, more};
use crate::finding::{Severity, Verdict};
use crate::report::TextStyle;
use crate::report::json::study::{Block, Entry, Outline, Table};

const ROWS_SHOWN: usize = 15;

fn ink(verdict: Verdict) -> Ink {
    match verdict {
        Verdict::Safe => Ink::Green,
        Verdict::Risky => Ink::Grade(Severity::Risky),
        Verdict::Inconclusive => Ink::Grade(Severity::Inconclusive),
        Verdict::Unsafe => Ink::Grade(Severity::Unsafe),
    }
}

impl Outline<'_> {
    pub(in crate::report) fn to_text(&self, style: TextStyle) -> String {
        let mut page = Page::new(style);
        let word = self.verdict.map(|verdict| (ink(verdict), format!("{verdict}  ").to_uppercase()));
        page.hanging(word.as_slice(), (Ink::Bold, &self.answer));
        page.paragraph(0, Ink::Faint, &self.circumstances);
        for part in &self.parts {
            let hint = if part.hint.is_empty() { String::new() } else { format!("({})", part.hint) };
            page.heading(Ink::Bold, part.title, &hint);
            part.blocks.iter().for_each(|it| block(&mut page, it));
        }
        assumed(&mut page, self.assumptions);
        page.finish()
    }
}

fn block(page: &mut Page, block: &Block<'_>) {
    match block {
        Block::Prose(text) => page.paragraph(2, Ink::Plain, text),
        Block::Table(rows) => table(page, rows, ROWS_SHOWN),
        Block::Sketch(rows) => table(page, rows, rows.rows.len()),
        Block::Findings(findings) => {
            for finding in *findings {
                let lead = [(Ink::Grade(finding.severity), format!("  {:<14}", finding.severity))];
                page.hanging(&lead, (Ink::Plain, &format!("{}: {}", finding.subject, finding.message)));
            }
        }
        // Never wrapped, so that it can be copied.
        Block::Runbook(text) => {
            text.lines().for_each(|line| page.table(4, "l", &[vec![plain(line.replace('\t', "    "))]]));
        }
    }
}

fn table(page: &mut Page, table: &Table, most: usize) {
    let (shown, rest) = page.split(&table.rows, most);
    let cell = |entry: &Entry| (entry.verdict.map_or(Ink::Plain, ink), entry.text.clone());
    let mut rows = vec![table.columns.iter().map(|(_, heading)| (Ink::Faint, heading.clone())).collect()];
    rows.extend(shown.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>()));
    page.table(2, &table.columns.iter().map(|(side, _)| side).collect::<String>(), &rows);
    more(page, 2, rest.len(), " (--all lists every row)");
}
