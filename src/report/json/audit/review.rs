//! An audit as a pull-request comment, and as tests.

use super::{AuditReport, Group};
use crate::report::render::junit::{Case, Outcome, Suite};
use crate::report::render::markdown::{Comment, code, strong, text};
use crate::util::text::at_most;

impl AuditReport {
    pub fn to_comment(&self) -> Comment {
        let mut comment = Comment::new(text(format!("Audit: {}", self.headline())));
        comment.paragraph(text(self.circumstances()));
        for Group { first, messages, .. } in self.groups() {
            comment.section(&format!("{}: {}", first.severity, first.title));
            comment.list(messages.iter().map(|(message, subjects)| vec![strong(at_most(6, subjects)), text(message)]));
            comment.paragraph(code(first.code) + text("Next:") + text(&first.next_step));
        }
        if let Some(changes) = &self.changes {
            comment.section(&format!("Changes since the earlier snapshot: {}", changes.len()));
            comment.list(changes.iter().map(|change| vec![code(&change.subject) + text(&change.message)]));
        }
        for digest in self.digests() {
            comment.section(&digest.title);
            comment.list(digest.lines.iter().map(|(label, line)| vec![strong(label) + text(line)]));
        }
        comment
    }

    pub fn to_suites(&self, allow_risky: bool) -> Vec<Suite> {
        let findings = self.findings.iter().map(|flaw| Case {
            name: format!("{}: {}", flaw.code, flaw.subject),
            outcome: Outcome::of(flaw.severity, allow_risky),
            message: format!("{}: {}", flaw.severity, flaw.message),
            detail: format!("Next: {}", flaw.next_step),
        });
        let accepted = self.accepted.iter().map(|row| Case {
            name: format!("{}: {}", row.code, row.subject),
            outcome: Outcome::Skipped,
            message: format!("Accepted by {} until {}: {}", row.owner, row.review_by, row.purpose),
            detail: row.message.clone(),
        });
        let rule =
            |code: &str, outcome, message| Case { name: code.to_owned(), outcome, message, detail: String::new() };
        let clean = self.applied.iter().filter(|code| self.findings.iter().all(|flaw| flaw.code != **code));
        let clean = clean.map(|code| rule(code, Outcome::Passed, String::new()));
        let skipped =
            self.skipped.iter().map(|row| rule(row.code, Outcome::Skipped, format!("It needs {}.", row.needs)));
        vec![
            Suite { name: "findings", cases: findings.collect() },
            Suite { name: "accepted", cases: accepted.collect() },
            Suite { name: "rules", cases: clean.chain(skipped).collect() },
        ]
    }
}
