//! How grave a finding is, and the verdict that findings add up to.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What the findings add up to, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Verdict {
    Safe,
    Risky,
    Inconclusive,
    Unsafe,
}

/// The verdict that a finding leads to. A note leaves the verdict alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Severity {
    Note,
    Risky,
    Inconclusive,
    Unsafe,
}

impl Verdict {
    pub fn of(severities: impl IntoIterator<Item = Severity>) -> Self {
        match severities.into_iter().max() {
            None | Some(Severity::Note) => Self::Safe,
            Some(Severity::Risky) => Self::Risky,
            Some(Severity::Inconclusive) => Self::Inconclusive,
            Some(Severity::Unsafe) => Self::Unsafe,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Safe => "safe",
            Self::Risky => "risky",
            Self::Inconclusive => "inconclusive",
            Self::Unsafe => "unsafe",
        })
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Note => f.pad("note"),
            graver => Verdict::of([*graver]).fmt(f),
        }
    }
}
