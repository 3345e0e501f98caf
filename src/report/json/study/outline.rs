//! A study as a reader sees it, said once for the terminal and for the page.

use super::BriefFinding;
use crate::finding::Verdict;
use crate::report::json::AssumptionRow;
use crate::report::render::plot::picture::Picture;

pub(crate) trait Study: serde::Serialize {
    fn outline(&self) -> Outline<'_>;
    fn plot(&self) -> Picture;
}

pub(crate) struct Outline<'a> {
    pub title: &'static str,
    /// Shown before the answer, where the study is a judgement.
    pub verdict: Option<Verdict>,
    pub answer: String,
    pub circumstances: String,
    /// The heading of the plot.
    pub plot: &'static str,
    pub parts: Vec<Part<'a>>,
    pub assumptions: &'a [AssumptionRow],
}

pub(crate) struct Part<'a> {
    pub id: &'static str,
    pub title: &'static str,
    pub hint: String,
    pub blocks: Vec<Block<'a>>,
}

pub(crate) enum Block<'a> {
    Prose(String),
    Table(Table),
    /// What the plot shows, for where there is none.
    Sketch(Table),
    Findings(&'a [BriefFinding]),
    Runbook(&'a str),
}

pub(crate) struct Table {
    /// Each heading, after a letter: `l` for left, `r` for right, or `f` for the one that gives way.
    pub columns: Vec<(char, String)>,
    pub rows: Vec<Vec<Entry>>,
}

/// A cell, in the colour of its verdict if it has one.
pub(crate) struct Entry {
    pub text: String,
    pub verdict: Option<Verdict>,
}

pub(super) fn entry(text: impl ToString) -> Entry {
    Entry { text: text.to_string(), verdict: None }
}

pub(super) fn graded(verdict: Verdict, text: impl ToString) -> Entry {
    Entry { text: text.to_string(), verdict: Some(verdict) }
}

impl Table {
    pub(super) fn new<T: ToString>(
        layout: &str,
        headings: impl IntoIterator<Item = T>,
        rows: impl IntoIterator<Item = Vec<Entry>>,
    ) -> Self {
        let columns = layout.chars().zip(headings.into_iter().map(|heading| heading.to_string())).collect();
        Self { columns, rows: rows.into_iter().collect() }
    }
}

impl<'a> Part<'a> {
    pub(super) fn new(id: &'static str, title: &'static str, hint: &str, blocks: Vec<Block<'a>>) -> Self {
        Self { id, title, hint: hint.to_owned(), blocks }
    }

    /// `None` if it has no rows.
    pub(super) fn table(id: &'static str, title: &'static str, hint: &str, table: Table) -> Option<Self> {
        (!table.rows.is_empty()).then(|| Self::new(id, title, hint, vec![Block::Table(table)]))
    }
}
