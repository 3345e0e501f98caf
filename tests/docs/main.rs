//! Holds the README and docs/ to the binary: their examples run, their links resolve, and no generated page is stale.
//!
//! After a change that is meant, run `INSTA_UPDATE=always TRYCMD=overwrite cargo test --test docs` and read the diff.

#![cfg(test)]

mod cli_page;
mod examples;
mod generated;
#[allow(dead_code, reason = "the golden tests use the rest")]
#[path = "../golden/help.rs"]
mod help;
mod json_page;
mod links;
mod page;
#[allow(dead_code, reason = "the tests of tests/cli use the rest")]
#[path = "../cli/support.rs"]
mod support;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

fn main() -> ExitCode {
    let mut trials = vec![
        trial("generated/cli", || generated::check_section("docs/reference/cli.md", &cli_page::section())),
        trial("generated/json", || generated::check_section("docs/reference/json.md", &json_page::section())),
        trial("generated/timeline", generated::check_timeline),
        trial("links/every_one_resolves", links::every_one_resolves),
        trial("links/the_index_has_every_page", links::the_index_has_every_page),
    ];
    for page in page::all().into_iter().filter(examples::has_any) {
        trials.push(trial(&format!("examples/{}", page.path), move || examples::run(&page)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
