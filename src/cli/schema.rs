//! `rehearse schema`.

use clap::{Args, ValueEnum};
use schemars::generate::SchemaSettings;
use serde_json::json;

use super::{Failure, Status, output};
use crate::input::scenario::Document;
use crate::report::Report;

/// Print the JSON Schema of the scenario or of the report
#[derive(Debug, Args)]
pub(super) struct Schema {
    /// Which one [default: an object that holds both]
    of: Option<Subject>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Subject {
    Scenario,
    Report,
}

impl Schema {
    pub fn execute(&self) -> Result<Status, Failure> {
        let settings = SchemaSettings::draft2020_12;
        let scenario = settings().for_deserialize().into_generator().into_root_schema_for::<Document>();
        let report = settings().for_serialize().into_generator().into_root_schema_for::<Report>();
        match self.of {
            Some(Subject::Scenario) => output::print_json(&scenario),
            Some(Subject::Report) => output::print_json(&report),
            None => output::print_json(&json!({ "scenario": scenario, "report": report })),
        }?;
        Ok(Status::Ran)
    }
}
