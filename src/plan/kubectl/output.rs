//! What a kubectl command prints, once the cluster has answered its requests.

use std::sync::Arc;

use super::Listing;
use crate::plan::{Objects, Printed, Reply, unknown};

/// Where a command's output comes from.
#[derive(Clone, Debug, Default)]
pub(in crate::plan) enum Output {
    #[default]
    Unknown,
    /// Whether it would succeed is not known either.
    UnknownStatus,
    Text(String),
    /// The lines that come with the replies.
    Printed,
    Listing(Listing),
}

/// The replies to one command's requests.
#[derive(Clone, Debug, Default)]
pub(in crate::plan) struct Answers {
    found: Vec<Arc<dyn Objects>>,
    printed: Vec<Printed>,
    has_failed: bool,
}

/// How a command ends.
pub(in crate::plan) struct Outcome {
    /// In order, each text with its descriptor.
    pub printed: Vec<(u32, String)>,
    /// `None` if that is not known.
    pub succeeded: Option<bool>,
    /// If not, its standard output is missing from `printed`.
    pub is_known: bool,
    /// It is a listing that shows no object.
    pub found_nothing: bool,
}

impl Answers {
    pub fn add(&mut self, reply: Reply) {
        self.has_failed |= !reply.succeeded;
        self.found.extend(reply.objects);
        self.printed.extend(reply.printed);
    }
}

impl Output {
    pub fn outcome(self, answers: Answers) -> Result<Outcome, String> {
        let is_known = match self {
            Self::Unknown | Self::UnknownStatus => false,
            Self::Text(_) => true,
            Self::Printed | Self::Listing(_) => !answers.printed.contains(&Printed::Unknown),
        };
        let mut outcome =
            Outcome { printed: Vec::new(), succeeded: Some(!answers.has_failed), is_known, found_nothing: false };
        for line in answers.printed {
            match line {
                Printed::Line(line) if is_known && matches!(self, Self::Printed) => {
                    outcome.printed.push((1, line + "\n"))
                }
                Printed::Error(line) => outcome.printed.push((2, line + "\n")),
                Printed::Line(_) | Printed::Unknown => {}
            }
        }
        match self {
            Self::Text(text) => outcome.printed.push((1, text)),
            Self::Listing(listing) if is_known => {
                let is_empty = answers.found.iter().all(|objects| objects.count() == 0);
                if is_empty && !answers.has_failed {
                    outcome.printed.push((2, listing.notice.clone()));
                }
                let rendered = listing.render(&answers.found)?;
                outcome.is_known = rendered.as_deref().is_none_or(|text| text.trim() != unknown::TEXT);
                outcome.found_nothing = is_empty || rendered.as_ref().is_none_or(|text| text.trim().is_empty());
                outcome.succeeded = Some(!answers.has_failed && rendered.is_some());
                match rendered {
                    Some(text) if outcome.is_known => outcome.printed.push((1, text)),
                    Some(_) => {}
                    None => {
                        outcome.printed.push((2, "error: error executing jsonpath: array index out of bounds\n".into()))
                    }
                }
            }
            Self::Listing(_) | Self::UnknownStatus => outcome.succeeded = None,
            Self::Unknown | Self::Printed => {}
        }
        Ok(outcome)
    }
}
