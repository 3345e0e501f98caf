//! The syntax tree.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::model::Millis;

/// A shared command of the tree.
pub(in crate::plan) type Node = Arc<Command>;

/// A shell command, simple or compound.
#[derive(Debug)]
pub(in crate::plan) struct Command {
    pub line: usize,
    /// The number of the text that it was parsed from, among those of a run.
    pub script: Option<usize>,
    pub form: Form,
    /// Expanding its words may have to run a `$(...)` first.
    pub substitutes: bool,
    /// It starts by looking at `$?`, so it handles a failure of the command before it.
    pub reads_status: bool,
    /// Its bytes in the text that was parsed.
    pub(super) source: Range<usize>,
    /// Its entries among the script's static uses.
    pub(super) uses: Range<usize>,
}

/// The sort of a command, with its parts.
#[derive(Debug)]
pub(in crate::plan) enum Form {
    /// The assignments last only for this command.
    Simple(Vec<Assignment>, Vec<Word>),
    Assign(Vec<Assignment>),
    /// `local`, `declare`, `export` and `readonly`.
    Declare(Declaration),
    Sequence(Vec<Node>),
    /// Commands joined by `&&` and `||`. The first one's link means nothing.
    Chain(Vec<(Link, Node)>),
    Not(Node),
    Pipeline(Vec<Node>),
    Subshell(Node),
    /// A command that ends in `&`.
    Background(Node),
    Redirected(Node, Vec<Redirect>),
    /// Each condition with its branch, and the `else`.
    If(Vec<(Node, Node)>, Option<Node>),
    For(String, Vec<Word>, Node),
    Select(String, Vec<Word>, Node),
    While(Loop),
    /// Each arm with its patterns, and then how each arm ends.
    Case(Word, Vec<(Vec<Word>, Node)>, Vec<ArmEnd>),
    Function(String, Node),
    Arithmetic(Word),
    Test(Condition),
    Directive(Vec<Word>),
    Skipped(SkippedCommand),
}

/// `&&` or `||`, between two commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::plan) enum Link {
    And,
    Or,
}

/// What follows an arm of a `case` that has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::plan) enum ArmEnd {
    /// `;;`
    Leave,
    /// `;&`
    RunNext,
    /// `;;&`
    TestNext,
}

/// A `while`, `until` or `for ((...))` loop.
#[derive(Debug)]
pub(in crate::plan) struct Loop {
    pub condition: Node,
    pub until: bool,
    pub body: Node,
    /// The third part of `for ((...))`.
    pub step: Option<Node>,
}

/// A command under `# rehearse: skip` or `# rehearse: takes D`.
#[derive(Debug)]
pub(in crate::plan) struct SkippedCommand {
    pub time: Millis,
    pub command: Node,
}

/// A `local`, `declare`, `export` or `readonly` command.
#[derive(Debug)]
pub(in crate::plan) struct Declaration {
    /// Within a function, the variables are its own.
    pub local: bool,
    /// The letters of its options, with `x` for `export`.
    pub options: String,
    pub assignments: Vec<Assignment>,
    /// Operands that are known only once they are expanded, as in `export $(cat .env)`.
    pub words: Vec<Word>,
}

/// One `NAME=value`.
#[derive(Debug)]
pub(in crate::plan) struct Assignment {
    pub name: String,
    pub index: Option<Word>,
    pub append: bool,
    pub value: Assigned,
    /// Its value is made from the variable's own, as in `N=$((N*2))`.
    pub reads_itself: bool,
}

/// The right-hand side of an assignment.
#[derive(Debug)]
pub(in crate::plan) enum Assigned {
    /// `local name`.
    Nothing,
    Scalar(Word),
    /// Each entry with its `[key]=`, if it has one.
    Array(Vec<(Option<Word>, Word)>),
}

/// One redirection, with the descriptor that it applies to.
#[derive(Debug)]
pub(in crate::plan) struct Redirect {
    pub descriptor: u32,
    /// The name in `{name}>file`, which is given a free descriptor.
    pub variable: Option<String>,
    pub to: Redirection,
}

impl Redirect {
    /// `2>&1`.
    pub(super) const ERRORS_TOO: Self = Self { descriptor: 2, variable: None, to: Redirection::Duplicate(1) };
}

/// Where a redirection points a descriptor.
#[derive(Debug)]
pub(in crate::plan) enum Redirection {
    Read(Word),
    Write {
        path: Word,
        append: bool,
    },
    Duplicate(u32),
    /// `>&$descriptor`.
    DuplicateNamed(Word),
    Close,
    HereString(Word),
    /// Filled in when the parser reaches the end of the line.
    HereDocument(Arc<OnceLock<Word>>),
}

/// The test inside `[[ ... ]]`.
#[derive(Debug)]
pub(in crate::plan) enum Condition {
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Not(Box<Condition>),
    Unary(String, Word),
    Binary(Word, String, Word),
}

/// A shell word, before expansion.
#[derive(Clone, Debug, Default)]
pub(in crate::plan) struct Word(pub Vec<Part>);

/// A piece of a word.
#[derive(Clone, Debug)]
pub(in crate::plan) enum Part {
    Bare(String),
    Quoted(String),
    DoubleQuoted(Word),
    Parameter(Arc<Parameter>),
    /// `$(...)` or backticks.
    Substitution(Node),
    /// `<(...)`.
    Process(Node),
    Arithmetic(Word),
    /// `<NAME>` or `{{NAME}}`, for the user to fill in.
    Placeholder(String),
    /// Valid shell that cannot be interpreted, with the reason.
    Unsupported(String),
}

/// A parameter expansion, such as `$name` or `${name[1]:-x}`.
#[derive(Debug)]
pub(in crate::plan) struct Parameter {
    pub name: String,
    /// `${!name}`: the variable holds the name of the one that is meant.
    pub indirect: bool,
    pub subscript: Subscript,
    pub operation: Operation,
}

/// The entries of an array that an expansion takes.
#[derive(Debug)]
pub(in crate::plan) enum Subscript {
    None,
    /// `[@]`, and `$@`.
    Each,
    /// `[*]`, and `$*`.
    Joined,
    At(Word),
}

/// What a parameter expansion does with the value.
#[derive(Debug)]
pub(in crate::plan) enum Operation {
    Value,
    Length,
    Keys,
    /// `${!prefix@}`.
    Names,
    /// `${name@Q}`.
    Quote,
    /// `-`, `=`, `+` or `?`; with a colon before it, empty counts as unset.
    Default {
        sign: char,
        or_empty: bool,
        word: Word,
    },
    Trim {
        suffix: bool,
        longest: bool,
        pattern: Word,
    },
    Replace {
        place: Place,
        pattern: Word,
        with: Word,
    },
    Slice(Word, Option<Word>),
    Case {
        upper: bool,
        all: bool,
    },
}

/// The matches that `${name/pattern/with}` replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::plan) enum Place {
    First,
    All,
    Start,
    End,
}

impl Word {
    pub fn quoted(text: &str) -> Self {
        Self(vec![Part::Quoted(text.to_owned())])
    }

    /// Its text, with `hole` for each expansion.
    pub fn outline(&self, hole: &str) -> String {
        let parts = self.0.iter().map(|part| match part {
            Part::Bare(text) | Part::Quoted(text) => text.clone(),
            Part::DoubleQuoted(inner) => inner.outline(hole),
            _ => hole.to_owned(),
        });
        parts.collect()
    }

    /// Its text, if it has no expansion.
    pub fn literal(&self) -> Option<String> {
        Some(self.outline("\0")).filter(|text| !text.contains('\0'))
    }

    /// The parameter that is the whole word, quoted or not.
    pub fn lone_parameter(&self) -> Option<&Parameter> {
        match &self.0[..] {
            [Part::Parameter(parameter)] => Some(parameter),
            [Part::DoubleQuoted(inner)] => inner.lone_parameter(),
            _ => None,
        }
    }
}

impl Command {
    /// A command that was not parsed from text.
    pub fn made(line: usize, form: Form) -> Node {
        Arc::new(Self { line, script: None, form, substitutes: false, reads_status: false, source: 0..0, uses: 0..0 })
    }

    pub fn of_words(line: usize, words: &[String]) -> Node {
        Self::made(line, Form::Simple(Vec::new(), words.iter().map(|word| Word::quoted(word)).collect()))
    }
}
