//! Results as people and programs read them. It does not know how anything is simulated.

mod doc;
pub(crate) mod expectations;
mod json;
mod render;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use expectations::Checked;
#[cfg(test)]
pub(crate) use json::FindingRow;
pub(crate) use json::advice::{Suggestions, rollback_script};
pub(crate) use json::audit::AuditReport;
pub(crate) use json::inspection::{Inspection, Reading};
use json::study::Study;
pub(crate) use json::study::{Comparison as PlanComparison, HeadroomReport, ShardRow, SizeReport, SweepReport, merge};
pub(crate) use json::{Explanation, Extras, ModelAnswers, ProvenanceRow, Report};
pub(crate) use render::html::review::Scene;
use render::plot::picture::Picture;
use render::{html, junit, markdown, plot, text};

/// A form in which a result can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Markdown,
    Junit,
    Html,
    Svg,
    Png,
}

impl Format {
    /// The format of a plot, by the ending of its file's name.
    pub fn of_image(path: &Path) -> Result<Self, String> {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" => Ok(Self::Svg),
            Some(extension) if extension == "png" => Ok(Self::Png),
            _ => Err(format!("cannot draw {}: a plot's name must end in .svg or .png", path.display())),
        }
    }
}

/// The user's choices of how a result is shown. Each format reads those that concern it.
#[derive(Clone, Debug, Default)]
pub(crate) struct RenderOptions {
    /// Text is coloured. Set it only for a terminal.
    pub colour: bool,
    /// Text lists every row, where it otherwise sums up the tail of a long list.
    pub all: bool,
    /// In JUnit, a risky finding is skipped and does not fail.
    pub allow_risky: bool,
    /// What a page says that it was made from, a few words each.
    pub about: Vec<String>,
}

/// How the text report is laid out.
#[derive(Clone, Copy, Debug, Default)]
struct TextStyle {
    colour: bool,
    all: bool,
}

impl RenderOptions {
    fn style(&self) -> TextStyle {
        TextStyle { colour: self.colour, all: self.all }
    }
}

/// A rehearsal or a reconstruction, with what only some formats show of it.
#[derive(Clone, Copy)]
pub(crate) struct Review<'a> {
    pub report: &'a Report,
    pub expectations: &'a Checked,
    /// Only a page needs it.
    pub scene: Option<&'a Scene<'a>>,
}

/// The result of a command.
pub(crate) trait Reportable {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()>;
}

/// Writes a command's result in a format.
pub(crate) fn write(
    result: &dyn Reportable,
    format: Format,
    options: &RenderOptions,
    out: &mut dyn Write,
) -> io::Result<()> {
    result.write(format, options, out)
}

fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    // Millions of small writes are quicker into a buffer of known type.
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

fn write_image(picture: &Picture, format: Format, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&if format == Format::Png { picture.to_png()? } else { picture.to_svg()?.into_bytes() })
}

impl Reportable for Review<'_> {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        let report = self.report;
        let text = match (format, self.scene) {
            (Format::Json, _) => return write_json(report, out),
            (Format::Svg | Format::Png, _) => return write_image(&plot::timeline(report), format, out),
            (Format::Markdown, _) => markdown::review(report).render(),
            (Format::Junit, _) => junit::render(&junit::review(report, self.expectations, options.allow_risky)),
            (Format::Html, Some(scene)) => html::review::page(report, options.about.clone(), scene).render(),
            (Format::Text | Format::Html, _) => text::render(report, options.style()),
        };
        out.write_all(text.as_bytes())
    }
}

impl Reportable for AuditReport {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        let text = match format {
            Format::Json => return write_json(self, out),
            Format::Markdown => self.to_comment().render(),
            Format::Junit => junit::render(&self.to_suites(options.allow_risky)),
            _ => self.to_text(options.style()),
        };
        out.write_all(text.as_bytes())
    }
}

impl Reportable for Explanation {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        if format == Format::Json {
            write_json(self, out)
        } else {
            out.write_all(self.to_text(options.style()).as_bytes())
        }
    }
}

impl Reportable for Inspection {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        let style = TextStyle { all: true, ..options.style() };
        if format == Format::Json { write_json(self, out) } else { out.write_all(self.to_text(style).as_bytes()) }
    }
}

impl<T: Study> Reportable for T {
    fn write(&self, format: Format, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        let text = match format {
            Format::Json => return write_json(self, out),
            Format::Svg | Format::Png => return write_image(&self.plot(), format, out),
            Format::Markdown => markdown::study(&self.outline()).render(),
            Format::Html => html::study::page(self, options.about.clone()).render(),
            Format::Text | Format::Junit => self.outline().to_text(options.style()),
        };
        out.write_all(text.as_bytes())
    }
}
