//! One finding for each code and subject.

use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, sort};

/// What the gravest finding of a code and subject takes in from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merging {
    /// The messages and causes of those as grave, while its message is short and does not hold theirs already. A loop
    /// in a plan can give one line thousands.
    Brief,
    /// Each distinct message, however mild, and no cause.
    EveryMessage,
}

/// Under [`Merging::Brief`], a message that has grown this long takes in no more.
const LONGEST_BRIEF: usize = 400;

/// One finding for each code and subject, the gravest first.
pub(crate) fn merge(mut findings: Vec<Finding>, merging: Merging) -> Vec<Finding> {
    sort(&mut findings);
    let mut merged = Vec::<Finding>::new();
    let mut places = BTreeMap::new();
    let mut told = BTreeSet::new();
    for mut finding in findings {
        let place = *places.entry((finding.code, finding.subject.clone())).or_insert(merged.len());
        let adds = match merging {
            Merging::Brief => merged.get(place).is_some_and(|kept| {
                kept.severity == finding.severity
                    && kept.message.len() < LONGEST_BRIEF
                    && !kept.message.contains(&finding.message)
            }),
            Merging::EveryMessage => told.insert((place, finding.message.clone())),
        };
        match merged.get_mut(place) {
            None => merged.push(finding),
            Some(kept) if adds => {
                kept.message = format!("{} {}", kept.message, finding.message);
                if merging == Merging::Brief {
                    kept.detail.causes.append(&mut finding.detail.causes);
                }
            }
            Some(_) => {}
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finding::{Code, Severity, Subject};

    fn messages(found: &[(Severity, Subject, &str)], merging: Merging) -> Vec<String> {
        let findings = found
            .iter()
            .cloned()
            .map(|(severity, subject, message)| Finding::new(Code::NoMatch, severity, subject, message.to_owned()));
        merge(findings.collect(), merging).into_iter().map(|finding| finding.message).collect()
    }

    #[test]
    fn a_brief_merge_leaves_out_what_is_milder_or_said_already() {
        let grave = |message| (Severity::Inconclusive, Subject::Plan, message);
        let found = [
            (Severity::Note, Subject::Plan, "Mild."),
            (Severity::Inconclusive, Subject::Run, "Other."),
            grave("A. B."),
            grave("B."),
            grave("C."),
            grave("A. B."),
        ];
        assert_eq!(messages(&found, Merging::Brief), ["A. B. C.", "Other."]);
        assert_eq!(messages(&found, Merging::EveryMessage), ["A. B. B. C. Mild.", "Other."]);
    }

    #[test]
    fn only_a_brief_merge_stops_at_a_length() {
        let long = "x".repeat(LONGEST_BRIEF);
        let found = [long.as_str(), "More."].map(|message| (Severity::Note, Subject::Plan, message));
        assert_eq!(messages(&found, Merging::Brief), [long.as_str()]);
        assert_eq!(messages(&found, Merging::EveryMessage), [format!("{long} More.")]);
    }
}
