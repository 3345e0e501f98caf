//! Small pieces that pages share.

use maud::{Markup, Render, html};

use crate::finding::{Severity, Verdict};
use crate::util::sanitize::one_line;

/// No message or name is longer, unless the input is out of the ordinary.
const LONGEST: usize = 2000;

/// A verdict or a severity. It renders as a badge whose word and shape say it, and not its colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Safe,
    Note,
    Risky,
    Inconclusive,
    Unsafe,
}

impl Grade {
    /// Also the class that gives an element its colour.
    pub fn word(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Note => "note",
            Self::Risky => "risky",
            Self::Inconclusive => "inconclusive",
            Self::Unsafe => "unsafe",
        }
    }
}

impl From<Verdict> for Grade {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Safe => Self::Safe,
            Verdict::Risky => Self::Risky,
            Verdict::Inconclusive => Self::Inconclusive,
            Verdict::Unsafe => Self::Unsafe,
        }
    }
}

impl From<Severity> for Grade {
    fn from(severity: Severity) -> Self {
        if severity == Severity::Note { Self::Note } else { Verdict::of([severity]).into() }
    }
}

impl Render for Grade {
    fn render(&self) -> Markup {
        html! { span class={ "badge " (self.word()) } { (self.word()) } }
    }
}

/// The answer, at the top of a page.
pub(crate) fn banner(grade: impl Into<Grade>, headline: &str, detail: &str) -> Markup {
    let grade = grade.into();
    html! {
        div class={ "banner " (grade.word()) } {
            (grade)
            div { p.headline { (prose(headline)) } p { (prose(detail)) } }
        }
    }
}

/// `Kind/namespace/name` or `namespace/name`, with the last part standing out. It is copied and filtered whole.
pub(crate) fn name(full: &str) -> Markup {
    let full = one_line(full, LONGEST);
    let (path, last) = full.split_at(full.rfind('/').map_or(0, |at| at + 1));
    html! { span.name { @if !path.is_empty() { (path) wbr; } b { (last) } } }
}

/// A message, with what it has between backquotes set as code.
pub(crate) fn prose(text: &str) -> Markup {
    let text = one_line(text, LONGEST);
    if !text.matches('`').count().is_multiple_of(2) {
        return html! { (text) };
    }
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 0 { (part) } @else { code { (part) } }
        }
    }
}

/// Sentences that each have a label.
pub(crate) fn labelled<'a>(lines: impl IntoIterator<Item = (&'a str, &'a str)>) -> Markup {
    html! { dl.labelled { @for (label, line) in lines { dt { (label) } dd { (prose(line)) } } } }
}
