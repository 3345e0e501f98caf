//! The one way in which a command's result reaches standard output, a page and a plot.

use std::path::{Path, PathBuf};

use super::{Failure, output};
use crate::config::Setup;
use crate::report::{self, Format, RenderOptions, Report, Reportable};

/// The forms in which the user asked for a result.
pub(super) struct Outputs<'a> {
    /// The format of standard output.
    pub format: Format,
    pub html: Option<&'a Path>,
    pub plot: Option<&'a Path>,
    /// Text lists every row.
    pub all: bool,
    /// In JUnit, a risky finding does not fail.
    pub allow_risky: bool,
}

impl Outputs<'_> {
    /// Standard output alone.
    pub fn printed(format: Format, all: bool) -> Self {
        Self { format, html: None, plot: None, all, allow_risky: false }
    }

    /// Refuses files that cannot be written or that would replace an input, so that no long job is done for nothing.
    pub fn check(&self, inputs: &[PathBuf]) -> Result<(), Failure> {
        self.plot.map(Format::of_image).transpose()?;
        self.plot.into_iter().chain(self.html).try_for_each(|path| output::check_destination(path, inputs))
    }

    /// The same for a command that also writes these runbooks. No two of all its files may be the same.
    pub fn check_with(&self, runbooks: &[Option<&Path>], inputs: &[PathBuf]) -> Result<(), Failure> {
        self.check(inputs)?;
        runbooks.iter().flatten().try_for_each(|path| output::check_destination(path, inputs))?;
        let files = [&[self.plot, self.html], runbooks].concat();
        for (index, file) in files.iter().enumerate() {
            if let Some(path) = file.filter(|_| files[..index].contains(file)) {
                return Err(format!("two outputs name the same file, {}", path.display()).into());
            }
        }
        Ok(())
    }

    /// Writes the plot and the page. `about` heads the page.
    pub fn write_files(&self, result: &dyn Reportable, about: Vec<String>, inputs: &[PathBuf]) -> Result<(), Failure> {
        let options = RenderOptions { about, ..RenderOptions::default() };
        if let Some(path) = self.plot {
            let format = Format::of_image(path)?;
            output::write_file(path, inputs, &|out| report::write(result, format, &options, out))?;
        }
        if let Some(path) = self.html {
            output::write_file(path, inputs, &|out| report::write(result, Format::Html, &options, out))?;
        }
        Ok(())
    }

    pub fn print(&self, result: &dyn Reportable) -> Result<(), Failure> {
        let Self { format, all, allow_risky, .. } = *self;
        let options = RenderOptions { colour: output::wants_colour(), all, allow_risky, about: Vec::new() };
        output::print(&|out| report::write(result, format, &options, out))
    }
}

/// The head of a report's page. `others` are the files that it was made from beside the setup's.
pub(super) fn about(setup: &Setup, others: &[PathBuf], report: &Report) -> Vec<String> {
    let mut about = setup.about(others);
    about.push(format!("Kubernetes {}", report.input.version));
    about
}
