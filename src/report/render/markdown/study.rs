//! A study as a comment.

use itertools::Itertools;

use super::{Comment, strong, text};
use crate::report::json::study::{Block, Entry, Outline};

pub(crate) fn study(outline: &Outline<'_>) -> Comment {
    let verdict = outline.verdict.map(|verdict| format!("{verdict}: ").to_uppercase()).unwrap_or_default();
    let mut comment = Comment::new(text(format!("{verdict}{}", outline.answer)));
    comment.paragraph(text(&outline.circumstances));
    for part in &outline.parts {
        let hint = if part.hint.is_empty() { String::new() } else { format!(" ({})", part.hint) };
        comment.section(&format!("{}{hint}", part.title));
        part.blocks.iter().for_each(|it| block(&mut comment, it));
    }
    comment.folded("Assumed", outline.assumptions.len());
    comment.list(outline.assumptions.iter().map(|row| vec![strong(&row.topic) + text(&row.message)]));
    comment
}

fn block(comment: &mut Comment, block: &Block<'_>) {
    match block {
        Block::Prose(prose) => comment.paragraph(text(prose)),
        Block::Table(table) | Block::Sketch(table) => {
            let (layout, titles): (String, Vec<_>) =
                table.columns.iter().map(|(side, it)| (*side, it.as_str())).unzip();
            let cell = |entry: &Entry| if entry.verdict.is_some() { strong(&entry.text) } else { text(&entry.text) };
            comment.table(&layout, &titles, table.rows.iter().map(|row| row.iter().map(cell).collect_vec()));
        }
        Block::Findings(findings) => comment.list(
            findings.iter().map(|it| vec![strong(it.severity) + text(format!("{}: {}", it.subject, it.message))]),
        ),
        Block::Runbook(runbook) => comment.script(runbook),
    }
}
