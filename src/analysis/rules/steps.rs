//! What the plan's own steps come to: `step-failed`, `step-blocked`, `slow-shutdown` and `not-modelled`.

use crate::analysis::Case;
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Step, StepError, StepNote, StepStatus};
use crate::model::Kind;
use crate::util::text::at_most;

/// Changing one of these moves no pod. Any other kind may be something that an operator acts on.
const INERT_KINDS: [&str; 21] = [
    "configmap",
    "cm",
    "secret",
    "event",
    "ev",
    "lease",
    "serviceaccount",
    "sa",
    "role",
    "rolebinding",
    "clusterrole",
    "clusterrolebinding",
    "ingress",
    "ing",
    "networkpolicy",
    "networkpolicie",
    "netpol",
    "endpoint",
    "endpointslice",
    "servicemonitor",
    "prometheusrule",
];

/// A loop gives one line many steps.
pub(super) fn subject(step: &Step) -> String {
    format!("line {}", step.line)
}

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let steps = case.journal.steps.iter();
    steps
        .flat_map(|step| step.notes.iter().filter_map(|note| remark(case, step, note)).chain(ending(case, step)))
        .collect()
}

fn ending(case: &Case<'_>, step: &Step) -> Option<Finding> {
    if step.notes.iter().any(|note| matches!(note, StepNote::DrainStuck { .. } | StepNote::MatchedNoNode(_))) {
        return None;
    }
    let command = &step.command;
    let (code, message, next_step) = match step.status {
        StepStatus::Failed if !step.handled => {
            let errors = at_most(2, &step.errors);
            let message = format!(
                "`{command}` fails{}{}.",
                if errors.is_empty() { "" } else { ": " },
                errors.trim_end_matches('.')
            );
            (
                Code::StepFailed,
                message,
                "Mend the command or what it waits for. If the failure is expected, add `|| true`.",
            )
        }
        StepStatus::Blocked if !case.outcome.cut_short => (
            Code::StepBlocked,
            format!("`{command}` waits from {} for something that never happens.", step.started),
            "Mend what it waits for, and give it a --timeout.",
        ),
        _ => return None,
    };
    // The node may well be there, among those that the snapshot is known to lack.
    let lacks_node = |error: &StepError| matches!(error, StepError::NotFound(Kind::Node, _));
    let is_for_want_of_input =
        case.facts.gaps.iter().any(|gap| gap.subject == "nodes") && step.errors.iter().any(lacks_node);
    let severity = if is_for_want_of_input { Severity::Inconclusive } else { Severity::Unsafe };
    Some(Finding::new((code, severity), subject(step), message, next_step))
}

fn is_inert(kind: &str) -> bool {
    let kind = kind.split(['.', '/']).next().unwrap_or_default().to_lowercase();
    [Some(kind.as_str()), kind.strip_suffix('s'), kind.strip_suffix("es")]
        .iter()
        .flatten()
        .any(|it| INERT_KINDS.contains(it))
}

fn remark(case: &Case<'_>, step: &Step, note: &StepNote) -> Option<Finding> {
    let (kind, message, next_step) = match note {
        StepNote::GraceExceedsTimeout { pods, timeout } => (
            (Code::SlowShutdown, Severity::Note),
            format!("It gives up after {timeout} if the whole grace period is used by {}.", case.pod_names(pods)),
            "Raise --timeout, or see the worst case with --pod-shutdown grace.",
        ),
        StepNote::NotModelled(kind) => (
            (Code::NotModelled, if is_inert(kind) { Severity::Note } else { Severity::Inconclusive }),
            format!(
                "`{}` touches {kind}, which is not modelled, and is taken to have no effect on pods.",
                step.command
            ),
            "Write out what it does to nodes and pods, or put `# rehearse: skip` above it if it does nothing to them.",
        ),
        StepNote::NotRehearsed(why) => (
            (Code::NotModelled, Severity::Inconclusive),
            format!("`{}` was not rehearsed: {}.", step.command, why.trim_end_matches('.')),
            "Write out what it does to nodes and pods in commands that can be.",
        ),
        StepNote::ChangeSkipped(command) => (
            (Code::NotModelled, Severity::Note),
            format!("`{command}` changes the cluster, and a directive skips it."),
            "Remove the directive to rehearse it.",
        ),
        StepNote::InnerChangeSkipped(line) => (
            (Code::NotModelled, Severity::Inconclusive),
            format!("The directive for `{}` also skips line {line}, which changes the cluster.", step.command),
            "Move the directive to the very commands that it is meant for.",
        ),
        _ => return None,
    };
    Some(Finding::new(kind, subject(step), message, next_step))
}
