//! Asks the binary which commands and choices it has, so that a new one cannot be overlooked.

use crate::support::{Ran, Sandbox};

/// What `rehearse ARGUMENTS --help` prints, at the width that it has with no terminal.
pub fn text(arguments: &[&str]) -> String {
    Ran::of(Sandbox::new().command(arguments).arg("--help").env_remove("COLUMNS")).exits(0).stdout
}

pub fn commands() -> Vec<String> {
    let help = text(&[]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands: Vec<_> = names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect();
    assert!(commands.iter().any(|name| name == "run"), "no commands are listed in: {help}");
    commands
}

/// The choices of the argument whose entry in the help starts with `argument`. None if there is no such entry.
pub fn possible_values(command: &str, argument: &str) -> Vec<String> {
    let help = text(&[command]);
    let Some((_, entry)) = help.split_once(argument) else { return Vec::new() };
    let entry = entry.split_whitespace().collect::<Vec<_>>().join(" ");
    let (_, choices) = entry.split_once("[possible values: ").unwrap();
    choices.split(']').next().unwrap().split(", ").map(str::to_owned).collect()
}
