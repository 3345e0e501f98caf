//! The input shows that it lacks some of its own nodes or pods. Lacking all of them only skips rules.

use super::{Rule, Scope};
use crate::analysis::snapshot_gaps;
use crate::finding::{Code, Finding, InputPart, Subject};

pub(super) const RULE: Rule = Rule { code: Code::PartialInput, needs: &[], check };

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let gaps = snapshot_gaps(scope.cluster).into_iter().filter(|gap| match gap.subject {
        Subject::Input(InputPart::Nodes) => scope.has_nodes(),
        Subject::Input(InputPart::Pods) => scope.cluster.pods().len() > 0,
        _ => true,
    });
    gaps.map(|gap| Finding::new(Code::PartialInput, gap.severity, gap.subject, gap.message)).collect()
}
