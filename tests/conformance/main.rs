//! Holds `rehearse run` against recordings of a real control plane. README.md gives the rules.

mod case;
mod compare;
mod comparer_checks;
mod evidence;
mod facts;
mod replace_pool;
mod report;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use libtest_mimic::{Arguments, Failed, Trial};

use case::Case;

type Fallible<T> = Result<T, Box<dyn Error>>;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/cases");

static COMPARED: AtomicUsize = AtomicUsize::new(0);
static MISSED: AtomicUsize = AtomicUsize::new(0);

fn main() -> Fallible<ExitCode> {
    let mut trials = comparer_checks::trials();
    for name in case_names()? {
        if Path::new(CASES).join(&name).join(replace_pool::PLAN).exists() {
            let name = name.clone();
            trials.push(Trial::test(format!("{name}, as a directive"), move || check_directive(&name)));
        }
        if Path::new(CASES).join(&name).join("audit.log.gz").exists() {
            trials.extend(evidence::trials(&name));
        }
        trials.push(Trial::test(name.clone(), move || check(&name)));
    }
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    let (compared, missed) = (COMPARED.load(Relaxed), MISSED.load(Relaxed));
    if compared > 0 {
        println!("{} of {compared} facts agree\n", compared - missed);
    }
    evidence::print_shares();
    Ok(conclusion.exit_code())
}

fn case_names() -> Fallible<Vec<String>> {
    let mut names = Vec::new();
    for entry in Path::new(CASES).read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

fn check(name: &str) -> Result<(), Failed> {
    let case = Case::load(name)?;
    let outcome = compare::over_seeds(&case, |seed| case.rehearse(seed))?;
    COMPARED.fetch_add(outcome.compared, Relaxed);
    MISSED.fetch_add(outcome.wrong.len(), Relaxed);
    judge(&case, &outcome)
}

/// Its facts are the case's own over again, so they do not add to the count.
fn check_directive(name: &str) -> Result<(), Failed> {
    let mut case = Case::load(name)?;
    let outcome = replace_pool::compare(&mut case)?;
    judge(&case, &outcome)
}

fn judge(case: &Case, outcome: &compare::Outcome) -> Result<(), Failed> {
    if outcome.wrong.is_empty() {
        return Ok(());
    }
    Err(format!(
        "{}\n{} of {} facts differ under seed {}:\n    {}\nin {}: rehearse {}",
        case.rules.title,
        outcome.wrong.len(),
        outcome.compared,
        outcome.seed,
        outcome.wrong.join("\n    "),
        case.folder.display(),
        case.arguments(outcome.seed).join(" "),
    )
    .into())
}
