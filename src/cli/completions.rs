//! `rehearse completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Failure, Status, output};

/// Print a shell's completion script
#[derive(Args)]
pub(super) struct CompletionsCommand {
    shell: Shell,
}

impl CompletionsCommand {
    pub fn execute(&self) -> Result<Status, Failure> {
        // The generator panics if a write fails, which one to memory never does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "rehearse", &mut script);
        output::print(&|out| out.write_all(&script))?;
        Ok(Status::Ran)
    }
}
