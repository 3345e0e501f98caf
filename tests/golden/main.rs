//! Holds the whole output of every command, in every format, to a snapshot.
//!
//! After a change that is meant, run `INSTA_UPDATE=always cargo test --test golden` and read the diff.

#![cfg(test)]

mod case;
mod cases;
mod help;
#[allow(dead_code, reason = "the tests of tests/cli use the rest")]
#[path = "../cli/support.rs"]
mod support;

use std::fs;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use crate::case::Case;

fn main() -> ExitCode {
    let mut trials = vec![
        trial("every_command_has_a_case_in_each_of_its_formats", every_command_has_a_case_in_each_of_its_formats),
        trial("every_snapshot_belongs_to_a_case", every_snapshot_belongs_to_a_case),
    ];
    trials.extend(cases::all().into_iter().map(|case| trial(&case.name.clone(), move || case.check())));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn every_command_has_a_case_in_each_of_its_formats() {
    let cases = cases::all();
    // `snapshot` needs an API server, which tests/cli/snapshot.rs has.
    for command in help::commands().iter().filter(|command| *command != "snapshot") {
        let own = cases.iter().filter(|case| case.arguments[0] == *command && !case.name.starts_with("help/"));
        let covered: Vec<_> = own.map(|case| case.format).collect();
        assert!(!covered.is_empty(), "tests/golden/cases.rs has no case of `{command}`");
        for format in help::possible_values(command, "-o, --output") {
            assert!(covered.contains(&Some(&format)), "tests/golden/cases.rs has no case of `{command} -o {format}`");
        }
    }
}

fn every_snapshot_belongs_to_a_case() {
    let expected: Vec<_> = cases::all().iter().map(Case::snapshot_file).collect();
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries(support::repository("tests/golden/snapshots").into()).flat_map(entries);
    let snapshots = files.filter(|file| file.extension().is_some_and(|extension| extension == "snap"));
    let left_over: Vec<_> = snapshots.filter(|file| !expected.contains(file)).collect();
    assert!(left_over.is_empty(), "no case has these: {left_over:#?}");
}
