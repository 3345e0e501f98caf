//! `not-modelled`, for a command that is not kubectl and whose effect on the cluster is not known.

use itertools::Itertools;

use crate::analysis::RuleContext;
use crate::finding::{Code, Finding, Severity, Subject};
use crate::journal::{NotRun, TakenAs};

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let open = context.journal.not_run.iter().filter_map(|command| Some((command, advice(command.taken_as)?)));
    // A loop says the same of each node.
    let mut seen = Vec::new();
    let firsts = open.filter(|(command, _)| {
        let key = (command.origin, command.taken_as);
        let is_new = !seen.contains(&key);
        seen.extend(is_new.then_some(key));
        is_new
    });
    let finding = |(NotRun { command, origin, detail, .. }, advice): (&NotRun, &str)| {
        let message = format!("`{command}` was not rehearsed: {}.", detail.trim_end_matches('.'));
        Finding::new(Code::NotModelled, Severity::Inconclusive, Subject::Line(*origin), message).advise(advice)
    };
    firsts.map(finding).collect_vec()
}

/// `None` for a command that is accounted for.
fn advice(taken_as: TakenAs) -> Option<&'static str> {
    Some(match taken_as {
        TakenAs::Harmless | TakenAs::OnDrainedNode | TakenAs::Vouched | TakenAs::Simulated => return None,
        TakenAs::Unknown => {
            "If it stops a node or moves pods, write that out as kubectl commands or directives. Only if it does \
             neither, vouch for it with `# rehearse: skip` or `# rehearse: takes D` above it."
        }
        TakenAs::Unclear => {
            "Give what is missing with --var or --reply, or write what it does in its place, as kubectl commands or \
             directives such as `# rehearse: reboot NODE`."
        }
        TakenAs::ChangesCluster => {
            "Write what it does to nodes and pods in its place, as kubectl commands or directives. If it does nothing \
             to them, accept this finding with an exception."
        }
    })
}
