//! The text filters that runbooks pipe kubectl's output through.

mod awk;
mod columns;
mod compare;
mod grep;
mod jq;
mod lines;
mod recode;
mod sed;
mod sort;
mod tr;

use crate::plan::{limits, unknown};

/// What a filter can reach: the files and variables that the script itself sees.
pub(super) trait Surroundings {
    /// The path `-` is standard input.
    fn read(&mut self, path: &str) -> Result<String, String>;
    fn replace(&mut self, path: &str, text: &str) -> Result<(), String>;
    fn variable(&self, name: &str) -> Option<String>;
    /// Has the shell rehearse a command once the filter has ended.
    fn hand_over(&mut self, command: &str);
}

/// A filter's output and exit status.
type Ran = Result<(String, i32), Halt>;
/// A filter's work.
type Run = Box<dyn Fn(&mut dyn Surroundings) -> Ran>;
/// A filter, or why its arguments are not understood.
type Parsed = Result<Filter, String>;

/// A text filter with its arguments read, ready for any input.
pub(super) struct Filter {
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
    ("nl", lines::nl),
    ("rev", lines::rev),
    ("wc", lines::wc),
    ("cut", columns::cut),
    ("paste", columns::paste),
    ("column", columns::column),
    ("fold", columns::fold),
    ("sort", sort::sort),
    ("uniq", sort::uniq),
    ("shuf", sort::shuf),
    ("comm", compare::comm),
    ("diff", |words| compare::diff("diff", words)),
    ("cmp", |words| compare::diff("cmp", words)),
    ("tr", tr::tr),
    ("base64", recode::base64),
    ("envsubst", recode::envsubst),
    ("grep", |words| grep::grep(None, words)),
    ("egrep", |words| grep::grep(Some("-E"), words)),
    ("fgrep", |words| grep::grep(Some("-F"), words)),
    ("sed", sed::sed),
    ("gsed", sed::sed),
    ("awk", awk::awk),
    ("gawk", awk::awk),
    ("mawk", awk::awk),
    ("jq", jq::jq),
    ("yq", jq::yq::yq),
    ("yq4", jq::yq::yq),
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    FILTERS.iter().map(|(name, _)| *name)
}

/// `None` if there is no such filter.
pub(super) fn parse(name: &str, arguments: &[String]) -> Option<Parsed> {
    let (_, parse) = FILTERS.iter().find(|(known, _)| *known == name)?;
    Some(if arguments == ["--version"] { Filter::open(false, |_| Err(Halt::Unknown)) } else { parse(arguments) })
}

impl Filter {
    /// One that reads its files as one text, and always succeeds.
    fn new(files: &[String], run: impl Fn(&str) -> Result<String, String> + 'static) -> Parsed {
        let files = files.to_vec();
        Self::open(false, move |around| Ok((run(&read_joined(around, &files)?)?, 0)))
    }

    fn open(tests: bool, run: impl Fn(&mut dyn Surroundings) -> Ran + 'static) -> Parsed {
        Ok(Self { run: Box::new(run), tests })
    }

    /// What it prints, and its exit status if that is known.
    pub fn apply(&self, around: &mut dyn Surroundings) -> Result<(String, Option<i32>), String> {
        match (self.run)(around) {
            Ok((output, status)) => Ok((output, Some(status))),
            Err(Halt::Unknown) => Ok((unknown_output(), (!self.tests).then_some(0))),
            Err(Halt::Fault(message)) => Err(message),
        }
    }
}

/// The text of each file, or with none that of standard input.
fn read_each(around: &mut dyn Surroundings, files: &[String]) -> Result<Vec<String>, Halt> {
    let mut texts = Vec::new();
    let mut bytes = 0;
    for path in files.iter().map(String::as_str).chain(files.is_empty().then_some("-")) {
        let text = around.read(path)?;
        bytes += text.len();
        limits::check_size(bytes)?;
        texts.push(text);
    }
    if texts.iter().any(|text| text.contains(unknown::TEXT)) { Err(Halt::Unknown) } else { Ok(texts) }
}

fn read_joined(around: &mut dyn Surroundings, files: &[String]) -> Result<String, Halt> {
    Ok(read_each(around, files)?.concat())
}

/// Puts a filter's output in the file's place, even if that is not known.
fn in_place(around: &mut dyn Surroundings, path: &str, ran: Ran) -> Ran {
    let text = match ran {
        Ok((text, 0)) => text,
        Err(Halt::Unknown) => unknown_output(),
        failed => return failed,
    };
    around.replace(path, &text)?;
    Ok((String::new(), 0))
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

/// The steps that a run of awk or sed has taken. Text counts by its length, so this bounds memory too.
#[derive(Default)]
struct Steps(usize);

impl Steps {
    /// Each is a search of its own, and so costs far more than a step.
    fn take_replacements(&mut self, count: usize) -> Result<(), String> {
        self.0 += count * 20;
        self.take(0)
    }

    fn take(&mut self, bytes: usize) -> Result<(), String> {
        self.0 += 1 + bytes / 16;
        match self.0 > limits::FILTER_STEPS {
            true => Err(format!("this filter's program runs past the limit of {} steps", limits::FILTER_STEPS)),
            false => limits::check_size(bytes),
        }
    }
}

fn unknown_output() -> String {
    format!("{}\n", unknown::TEXT)
}

/// Whether lines can be told apart by what is known of them.
fn is_searchable(input: &str) -> bool {
    input.is_ascii() || input.lines().all(|line| unknown::searchable(line).is_ok())
}

fn join_lines<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) -> String {
    lines.into_iter().fold(String::new(), |text, line| text + line.as_ref() + "\n")
}

/// The lines of a text, for a filter that holds something for each.
fn counted_lines(input: &str) -> Result<Vec<&str>, String> {
    limits::check_count(input.lines().count()).map(|()| input.lines().collect())
}
