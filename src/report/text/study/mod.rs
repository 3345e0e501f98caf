//! Studies for a terminal.

mod sweep;

use super::page::{Cell, Ink, Page, plain};
use crate::analysis::{Severity, Verdict};
use crate::report::AssumptionRow;
use crate::report::study::BriefFinding;

fn ink(verdict: Verdict) -> Ink {
    match verdict {
        Verdict::Safe => Ink::Green,
        Verdict::Risky => Ink::Grade(Severity::Risky),
        Verdict::Inconclusive => Ink::Grade(Severity::Inconclusive),
        Verdict::Unsafe => Ink::Grade(Severity::Unsafe),
    }
}

fn headline(page: &mut Page, word: Cell, outcome: &str, circumstances: &str) {
    page.hanging(&[word, plain("  ")], (Ink::Bold, outcome));
    page.paragraph(0, Ink::Faint, circumstances);
}

fn findings(page: &mut Page, findings: &[BriefFinding]) {
    for finding in findings {
        let lead = [(Ink::Grade(finding.severity), format!("  {:<14}", finding.severity))];
        page.hanging(&lead, (Ink::Plain, &format!("{}: {}", finding.subject, finding.message)));
    }
}

/// Never wrapped, so that it can be copied.
fn runbook(page: &mut Page, text: &str) {
    text.lines().for_each(|line| page.table(4, "l", &[vec![plain(line.replace('\t', "    "))]]));
}

fn finish(mut page: Page, assumptions: &[AssumptionRow]) -> String {
    page.heading(Ink::Bold, "Assumed", "");
    for assumption in assumptions {
        page.hanging(&[(Ink::Faint, format!("  {:<14}", assumption.topic))], (Ink::Plain, &assumption.message));
    }
    page.finish()
}
