//! Why a plan cannot be rehearsed.

use std::fmt;

use super::unknown;
use crate::journal::Location;
use crate::model::Name;
use crate::util::suggest::suggest;

/// A line that is malformed or not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlanError {
    pub location: Location,
    /// That line of the plan.
    pub text: String,
    /// The cause, and how to put it right.
    pub message: String,
    /// Further lines: the flags that the plan needs, and its other faults.
    pub notes: Vec<String>,
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { file, line } = self.location;
        write!(f, "{file}:{line}: {}", printable(&self.message))?;
        if !self.text.is_empty() {
            write!(f, "\n  line {line} | {}", printable(&self.text))?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{}", printable(&unknown::shown(note))))
    }
}

impl PlanError {
    /// As the notes of another error.
    pub(super) fn lines(self) -> Vec<String> {
        self.to_string().lines().map(str::to_owned).collect()
    }
}

impl std::error::Error for PlanError {}

/// Cut to a length that can be read, with nothing that a terminal would act on.
fn printable(text: &str) -> String {
    const MOST_CHARACTERS: usize = 600;
    let shown = text.chars().take(MOST_CHARACTERS).map(|each| if each.is_control() { ' ' } else { each });
    shown.chain(text.chars().nth(MOST_CHARACTERS).map(|_| '…')).collect()
}

/// A [`PlanError`] before the plan's name and text are added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    pub fn located(self, file: Name, plan: &str) -> PlanError {
        let text = plan.lines().nth(self.line.saturating_sub(1)).unwrap_or_default().trim().to_owned();
        let location = Location { file, line: self.line };
        PlanError { location, text, message: unknown::shown(&self.message), notes: Vec::new() }
    }
}

/// The usual way out of a line that cannot be interpreted. A change that such a line holds stays in the verdict.
pub(super) const SKIP_ADVICE: &str =
    "put `# rehearse: skip` or `# rehearse: takes 4m` on the line above, if the command changes nothing in the cluster";

/// `; did you mean ...?` if a candidate is close enough to be what was meant, else nothing.
pub(super) fn suggestion<'a>(written: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let written: String = written.chars().take(64).collect::<String>().to_lowercase();
    let nearest = suggest(&written, candidates, (written.len() / 3).clamp(1, 3));
    nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default()
}
