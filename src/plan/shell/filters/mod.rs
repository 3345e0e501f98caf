//! The text filters that runbooks pipe kubectl's output through.

mod awk;
mod grep;
mod jq;
mod lines;
mod scanner;
mod sed;
mod sort;
mod tr;

use std::cmp::Ordering;

use crate::plan::unknown;

/// A filter's work: from its input to its output and exit status.
type Run = Box<dyn Fn(&str) -> Result<(String, i32), Halt>>;
/// A filter, or why its arguments are not understood.
type Parsed = Result<Filter, String>;

/// A text filter with its arguments read, ready for any input.
pub(super) struct Filter {
    files: Vec<String>,
    run: Run,
    /// Its exit status depends on its input.
    tests: bool,
}

/// A function that reads one filter's arguments.
type Parser = fn(&[String]) -> Parsed;

const FILTERS: &[(&str, Parser)] = &[
    ("cat", lines::cat),
    ("head", |words| lines::end(words, false)),
    ("tail", |words| lines::end(words, true)),
    ("tac", lines::tac),
    ("wc", lines::wc),
    ("cut", lines::cut),
    ("paste", lines::paste),
    ("sort", sort::sort),
    ("uniq", sort::uniq),
    ("tr", tr::tr),
    ("grep", |words| grep::grep(words, false)),
    ("egrep", |words| grep::grep(words, true)),
    ("sed", sed::sed),
    ("awk", awk::awk),
    ("jq", jq::jq),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    FILTERS.iter().map(|(name, _)| *name)
}

/// `None` if there is no such filter.
pub(super) fn parse(name: &str, arguments: &[String]) -> Option<Parsed> {
    FILTERS.iter().find(|(known, _)| *known == name).map(|(_, parse)| parse(arguments))
}

impl Filter {
    /// One that always succeeds.
    fn new(files: &[String], run: impl Fn(&str) -> Result<String, String> + 'static) -> Parsed {
        Self::halting(files, false, move |input| Ok((run(input)?, 0)))
    }

    /// One that decides by what it reads, and so may meet something unknown.
    fn halting(files: &[String], tests: bool, run: impl Fn(&str) -> Result<(String, i32), Halt> + 'static) -> Parsed {
        Ok(Self { files: files.to_vec(), run: Box::new(run), tests })
    }

    /// The paths that it reads, with `-` for standard input.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str).chain(self.files.is_empty().then_some("-"))
    }

    /// What it prints, and its exit status if that is known.
    pub fn apply(&self, input: &str) -> Result<(String, Option<i32>), String> {
        match if input.contains(unknown::TEXT) { Err(Halt::Unknown) } else { (self.run)(input) } {
            Ok((output, status)) => Ok((output, Some(status))),
            Err(Halt::Unknown) => Ok((unknown_output(), (!self.tests).then_some(0))),
            Err(Halt::Fault(message)) => Err(message),
        }
    }
}

/// Why a filter cannot give its output.
enum Halt {
    /// The output depends on a value that is not known.
    Unknown,
    Fault(String),
}

impl From<String> for Halt {
    fn from(message: String) -> Self {
        Self::Fault(message)
    }
}

/// Whether a comparison such as `<=` holds for two values in this order.
fn satisfies(order: Ordering, sign: &str) -> bool {
    match sign {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<" => order.is_lt(),
        "<=" => order.is_le(),
        ">" => order.is_gt(),
        _ => order.is_ge(),
    }
}

fn unknown_output() -> String {
    format!("{}\n", unknown::TEXT)
}

/// Whether lines can be told apart by what is known of them.
fn is_searchable(input: &str) -> bool {
    input.lines().all(|line| unknown::searchable(line).is_ok())
}

fn join_lines<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) -> String {
    lines.into_iter().fold(String::new(), |text, line| text + line.as_ref() + "\n")
}
