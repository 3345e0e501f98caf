//! A rehearsal as people and programs read it. It does not know how anything is simulated.

mod accepted;
pub(crate) mod advice;
pub(crate) mod audit;
mod build;
mod data;
pub(crate) mod expectations;
mod explanation;
mod growth;
pub(crate) mod html;
mod impact_summary;
pub(crate) mod inspection;
mod journal;
pub(crate) mod junit;
pub(crate) mod markdown;
pub(crate) mod plot;
pub(crate) mod prose;
mod reconstruction;
mod service;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod text;
mod timeline;

use std::io::{self, Write};

pub(crate) use accepted::AcceptedRow;
pub(crate) use data::*;
pub(crate) use explanation::Explanation;
pub(crate) use growth::*;
pub(crate) use impact_summary::ImpactSummary;
pub(crate) use journal::*;
pub(crate) use reconstruction::*;
pub(crate) use service::*;
pub(crate) use timeline::*;

/// What a report holds beyond its usual fields.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    pub journal: bool,
}

/// How the text report is laid out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TextStyle {
    /// Only for a terminal.
    pub colour: bool,
    /// List every row, where the default sums up the tail of a long list.
    pub all: bool,
}

impl Report {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        // Millions of small writes are quicker into a buffer of known type.
        let mut out = io::BufWriter::with_capacity(1 << 16, out);
        serde_json::to_writer_pretty(&mut out, self)?;
        writeln!(out)?;
        out.flush()
    }

    pub fn to_text(&self, style: TextStyle) -> String {
        text::render(self, style)
    }
}
