//! A report on standard output, and as a page with what it was made from.

use std::path::PathBuf;

use super::flags::{self, GateFlag, ReviewFormat};
use super::prepare::Prepared;
use super::{Failure, output};
use crate::report::{self, Format, RenderOptions, Report, Reportable};
use crate::util::text::at_most;

pub(super) fn print(format: ReviewFormat, result: &dyn Reportable, gate: &GateFlag, all: bool) -> Result<(), Failure> {
    let format = match format {
        ReviewFormat::Text => Format::Text,
        ReviewFormat::Json => Format::Json,
        ReviewFormat::Markdown => Format::Markdown,
        ReviewFormat::Junit => Format::Junit,
    };
    let options =
        RenderOptions { colour: output::wants_colour(), all, allow_risky: gate.allows_risky(), about: Vec::new() };
    output::print(|out| report::write(result, format, &options, out))
}

pub(super) fn print_plain(format: flags::Format, result: &dyn Reportable, all: bool) -> Result<(), Failure> {
    let format = if matches!(format, flags::Format::Json) { Format::Json } else { Format::Text };
    let options = RenderOptions { colour: output::wants_colour(), all, ..RenderOptions::default() };
    output::print(|out| report::write(result, format, &options, out))
}

/// A page is passed around, so it names files without their folders.
pub(super) fn about(prepared: &Prepared, report: &Report) -> Vec<String> {
    let name = |path: &PathBuf| match path.file_name().unwrap_or(path.as_os_str()) {
        name if name == "-" => "standard input".to_owned(),
        name => name.to_string_lossy().into_owned(),
    };
    let files = at_most(4, prepared.named_files.iter().map(name));
    let description = prepared.scenario.document.description.clone();
    [files].into_iter().chain(description).chain([format!("Kubernetes {}", report.input.version)]).collect()
}
