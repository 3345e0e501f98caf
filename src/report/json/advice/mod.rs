//! What to do about a change: fixes and rollbacks.

mod fixes;
mod rollback;

pub(crate) use fixes::Suggestions;
pub(crate) use rollback::{RollbackRow, rollback_script};

use super::Report;
use crate::report::doc::prose::Digest;

const LINES_TO_A_LABEL: usize = 6;

/// Some sentences and the commands that go with them, in no format.
pub(crate) struct Guide {
    /// What links name it by.
    pub id: &'static str,
    pub digest: Digest,
    /// To be shown so that it can be copied. It may be empty.
    pub runbook: String,
}

impl Report {
    pub fn guides(&self) -> Vec<Guide> {
        let fixes = self.suggestions.iter().flat_map(|suggestions| suggestions.guides(self.verdict));
        self.rollback.iter().flat_map(RollbackRow::guides).chain(fixes).collect()
    }
}

fn capped(label: &'static str, mut sentences: Vec<String>) -> impl Iterator<Item = (&'static str, String)> {
    if sentences.len() > LINES_TO_A_LABEL + 1 {
        let rest = sentences.split_off(LINES_TO_A_LABEL).len();
        sentences.push(format!("And {rest} more, which `-o json` lists."));
    }
    sentences.into_iter().map(move |sentence| (label, sentence))
}
