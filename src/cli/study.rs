//! What the commands that run many rehearsals share: the losses to try, and the ways to show a result.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint, value_parser};

use super::flags::{ClusterFlags, FormatFlag, PlanFlags, SimulationFlags};
use super::prepare::{Prepared, prepare};
use super::{Failure, output};
use crate::model::{Millis, Name, parse_duration};
use crate::rehearsal::Rehearser;
use crate::report::{self, Format, RenderOptions, Reportable};
use crate::study::sweep::{Lose, Losses, MOST_CASES, Manner, members};

const DELETED_AFTER: Millis = Millis::seconds(60);
const SAMPLES: usize = 100;
const INPUTS_NAMED: usize = 3;

#[derive(Debug, Args)]
#[command(next_help_heading = "Losses")]
pub(super) struct LossFlags {
    /// What each case loses once the plan has ended: each-node, each-zone, each-pool, or any K nodes, as any-2
    #[arg(long, value_name = "WHAT")]
    lose: Option<Lose>,

    /// How the nodes are lost [default: failure]
    #[arg(long, value_name = "HOW", requires = "lose")]
    by: Option<By>,

    /// From a node's failure to its deletion [default: 1m]
    #[arg(long, value_name = "DURATION|never", value_parser = parse_deletion, requires = "lose")]
    delete_after: Option<Manner>,

    /// Lose only nodes of this pool
    #[arg(long, value_name = "POOL", requires = "lose")]
    among: Option<String>,

    /// The most sets of nodes that any-K tries [default: 100]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_CASES as i64), requires = "lose")]
    samples: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum By {
    Failure,
    Drain,
}

fn parse_deletion(text: &str) -> Result<Manner, String> {
    let deleted_after = (text != "never").then(|| parse_duration(text)).transpose();
    Ok(Manner::Failure { deleted_after: deleted_after.map_err(|error| error.to_string())? })
}

impl LossFlags {
    pub fn losses(&self, rehearser: &Rehearser) -> Result<Option<Losses>, Failure> {
        let Some(lose) = self.lose else { return Ok(None) };
        let manner = match (self.by, self.delete_after) {
            (Some(By::Drain), Some(_)) => return Err("--delete-after is for --by failure; a drained node stays".into()),
            (Some(By::Drain), None) => Manner::Drain,
            (_, given) => given.unwrap_or(Manner::Failure { deleted_after: Some(DELETED_AFTER) }),
        };
        if self.samples.is_some() && !matches!(lose, Lose::AnyNodes(_)) {
            return Err(format!("--samples is for --lose any-K; {lose} tries every case").into());
        }
        let among = self.among.as_deref().map(Name::from);
        among.map(|pool| members(&rehearser.facts.pools, pool)).transpose()?;
        Ok(Some(Losses { lose, manner, among, samples: self.samples.map_or(SAMPLES, |samples| samples as usize) }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum StudyFormat {
    Text,
    Json,
    Markdown,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub(super) struct StudyFlags {
    #[command(flatten)]
    output: FormatFlag<StudyFormat>,

    /// Write the result as a page: one file that makes no request
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,

    /// Draw the result
    #[arg(long, value_name = "FILE.svg|png", value_hint = ValueHint::FilePath)]
    plot: Option<PathBuf>,

    /// List every row in the text report, where long lists are otherwise summed up
    #[arg(long)]
    all: bool,
}

impl StudyFlags {
    pub fn prepare(
        &self,
        cluster: &ClusterFlags,
        plan: &PlanFlags,
        flags: &SimulationFlags,
    ) -> Result<Prepared, Failure> {
        self.check(&[])?;
        let prepared = prepare(cluster, plan, flags)?;
        self.check(&prepared.inputs()).map(|()| prepared)
    }

    /// So that no long study is run for nothing.
    pub fn check(&self, inputs: &[PathBuf]) -> Result<(), Failure> {
        self.plot.as_deref().map(Format::of_image).transpose()?;
        self.plot.iter().chain(&self.html).try_for_each(|path| output::check_destination(path, inputs))
    }

    pub fn show(&self, result: &dyn Reportable, inputs: &[PathBuf]) -> Result<(), Failure> {
        let about = inputs.iter().take(INPUTS_NAMED).filter_map(|input| Some(input.file_name()?.display().to_string()));
        self.show_as(result, about.collect(), inputs)
    }

    /// `about` heads the page.
    pub fn show_as(&self, result: &dyn Reportable, about: Vec<String>, inputs: &[PathBuf]) -> Result<(), Failure> {
        let options = RenderOptions { colour: output::wants_colour(), all: self.all, allow_risky: false, about };
        if let Some(path) = &self.plot {
            let format = Format::of_image(path)?;
            output::write_file(path, inputs, |out| report::write(result, format, &options, out))?;
        }
        if let Some(path) = &self.html {
            output::write_file(path, inputs, |out| report::write(result, Format::Html, &options, out))?;
        }
        let format = match self.output.format {
            StudyFormat::Text => Format::Text,
            StudyFormat::Json => Format::Json,
            StudyFormat::Markdown => Format::Markdown,
        };
        output::print(|out| report::write(result, format, &options, out))
    }
}
