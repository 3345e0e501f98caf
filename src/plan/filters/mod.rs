//! The text filters that runbooks pipe kubectl's output through.

mod grep;
mod lines;
mod sed;
mod sort;
mod tr;

use super::unknown;

/// What was printed, and the exit status if it is known.
type Printed = (String, Option<i32>);
type Run = Box<dyn Fn(&str) -> Result<Printed, String>>;
type Parsed = Result<Filter, String>;

pub(super) struct Filter {
    files: Vec<String>,
    run: Run,
    /// Its exit status depends on its input.
    tests: bool,
}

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
        Ok(Self { files: files.to_vec(), run: Box::new(move |input| Ok((run(input)?, Some(0)))), tests: false })
    }

    fn testing(files: &[String], run: impl Fn(&str) -> Result<Printed, String> + 'static) -> Parsed {
        Ok(Self { files: files.to_vec(), run: Box::new(run), tests: true })
    }

    /// The paths that it reads, with `-` for standard input.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str).chain(self.files.is_empty().then_some("-"))
    }

    pub fn apply(&self, input: &str) -> Result<Printed, String> {
        if input.contains(unknown::TEXT) {
            Ok((unknown_output(), (!self.tests).then_some(0)))
        } else {
            (self.run)(input)
        }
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
