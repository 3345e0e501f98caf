//! `rehearse example`.

use std::path::Path;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::{Failure, Status, output};
use crate::config::scenario::{EXAMPLES, Scenario};

/// Print a bundled scenario, or list them
#[derive(Args)]
pub(super) struct ExampleCommand {
    /// The scenario to print
    #[arg(value_parser = PossibleValuesParser::new(EXAMPLES.iter().map(|(name, _)| *name)))]
    name: Option<String>,
}

impl ExampleCommand {
    pub fn execute(&self) -> Result<Status, Failure> {
        match EXAMPLES.iter().find(|(name, _)| Some(*name) == self.name.as_deref()) {
            Some((_, text)) => output::print_text(text)?,
            None => output::print_text(&listing()?)?,
        }
        Ok(Status::Ran)
    }
}

fn listing() -> Result<String, Failure> {
    let width = EXAMPLES.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let line = |(name, text): &(&str, &str)| -> Result<String, Failure> {
        let description = Scenario::parse((*text).to_owned(), Path::new(name))?.document.description;
        Ok(format!("{name:width$}  {}\n", description.unwrap_or_default()))
    };
    EXAMPLES.iter().map(line).collect()
}
