//! The input shows a sign of being partial. Manifests that state no node or no pod only skip rules.

use super::{Rule, Scope};
use crate::analysis::partial;
use crate::finding::{Code, Finding};

pub(super) const RULE: Rule = Rule { code: Code::PartialInput, needs: &[], check };

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let mut signs = partial::signs(scope.cluster);
    signs.retain(|sign| !sign.is_of_manifests);
    partial::findings(&signs, |_| Code::PartialInput)
}
