//! Holds `# rehearse: replace-pool` against a recording of the same steps written out with kubectl.

use crate::Fallible;
use crate::case::Case;
use crate::compare::{self, Outcome};
use crate::report::{Report, Step};

/// Beside a case's `plan.sh`, the directive that is meant to do the same.
pub const PLAN: &str = "replace-pool.sh";
const REMOVAL: &str = "kubectl delete node";

/// Of the recorded steps only the removals are compared, each with the end of a node's turn.
pub fn compare(case: &mut Case) -> Fallible<Outcome> {
    case.plan = PLAN;
    case.runs.iter_mut().for_each(|run| run.steps.retain(|step| step.command.starts_with(REMOVAL)));
    compare::over_seeds(case, |seed| in_the_recordings_terms(case.rehearse(seed)?, case))
}

/// The recording's new nodes are those that it ends with, and were added in the order of their names.
fn in_the_recordings_terms(mut report: Report, case: &Case) -> Fallible<Report> {
    let replacement = report.replacements.pop().ok_or("the report has no replacement")?;
    let placed = report.placements.iter_mut().map(|row| &mut row.node);
    for node in placed.chain(report.workloads.iter_mut().flat_map(|row| &mut row.nodes)) {
        if let Some((_, recorded)) = replacement.new_nodes.iter().zip(case.pools.keys()).find(|(new, _)| *new == node) {
            node.clone_from(recorded);
        }
    }
    let removal = |finished_at| Step { command: REMOVAL.into(), status: "ok".into(), finished_at };
    report.steps = replacement.turns.iter().map(|turn| removal(turn.ended_at)).collect();
    Ok(report)
}
