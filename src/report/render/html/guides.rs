//! Fixes and rollbacks, as sections of the review page.

use maud::{PreEscaped, html};

use super::{Page, Section, labelled};
use crate::report::json::Report;

pub(super) fn add(page: &mut Page, report: &Report) {
    let mut after = if report.findings.is_empty() { "steps" } else { "findings" };
    for guide in report.guides() {
        let body = html! {
            (labelled(guide.digest.lines.iter().map(|(label, line)| (*label, line.as_str()))))
            @if !guide.runbook.is_empty() {
                // A page shows a bare tab as an escape, which would break the script.
                pre { @for (index, part) in guide.runbook.split('\t').enumerate() {
                    @if index > 0 { (PreEscaped("&#9;")) }
                    (part)
                } }
            }
        };
        page.insert_after(
            std::mem::replace(&mut after, guide.id),
            Section::new(guide.id, &guide.digest.title, "", body),
        );
    }
}
