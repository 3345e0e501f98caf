//! What replacing a pool costs: `window-overrun`, `forced-out`, `hand-set-lost` and `moved-repeatedly`.

use crate::analysis::replacement::{losses, repeat_moves};
use crate::analysis::{Case, OwnerKind};
use crate::finding::{Cause, Code, Figure, Finding, Severity, Subject};
use crate::journal::{Interval, Loss, Replacement, Step};
use crate::model::{Millis, StepId};
use crate::util::grouped;
use crate::util::text::{agree, at_most, count};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let mut findings =
        Vec::from_iter(judge_window(case, Subject::Plan, Millis::ZERO, case.outcome.plan_ended, case.options.window));
    for (id, step, replacement) in case.journal.replacements() {
        let subject = Subject::Pool(replacement.pool);
        findings.extend(judge_window(case, subject.clone(), step.started, step.finished, replacement.window));
        findings.extend(hand_set_lost(case, subject, replacement));
        findings.extend(forced_out(case, step, replacement));
        findings.extend(moved_repeatedly(case, id, replacement));
    }
    findings
}

/// What never ends has a finding of its own.
fn judge_window(
    case: &Case<'_>,
    subject: Subject,
    from: Millis,
    to: Option<Millis>,
    window: Option<Millis>,
) -> Option<Finding> {
    let window = window.filter(|_| to.is_some() || case.outcome.cut_short)?;
    overrun(case, subject, Interval { from, to, entry: None }, window)
}

pub(in crate::analysis) fn overrun(
    case: &Case<'_>,
    subject: Subject,
    timed: Interval,
    window: Millis,
) -> Option<Finding> {
    let ran = timed.length(case.outcome.ended);
    let (ending, at_least) = if timed.to.is_some() { (Cause::PastLimit, "") } else { (Cause::Ongoing, "at least ") };
    let message = format!("It takes {at_least}{ran}, which is {} past the window of {window}.", ran - window);
    let finding = Finding::new(Code::WindowOverrun, Severity::Unsafe, subject, message);
    (ran > window).then(|| finding.because(&[ending]).with(&[Figure::Lasts(ran), Figure::Limit(window)]))
}

fn hand_set_lost(case: &Case<'_>, subject: Subject, replacement: &Replacement) -> Option<Finding> {
    let lost = losses(replacement).into_iter().map(|(loss, nodes)| {
        let kind = if matches!(loss, Loss::Taint(_)) { "taint" } else { "label" };
        format!("{kind} {loss} ({})", case.node_names(&nodes))
    });
    let lost = at_most(6, lost);
    let message = format!("New nodes lack what old ones had: {lost}.");
    (!lost.is_empty()).then(|| Finding::new(Code::HandSetLost, Severity::Note, subject, message))
}

fn forced_out(case: &Case<'_>, step: &Step, replacement: &Replacement) -> Vec<Finding> {
    let forced = replacement.turns.iter().flat_map(|turn| turn.forced.iter().map(|pod| (*pod, turn.node)));
    let by_workload = grouped(forced.map(|(pod, node)| (case.after.pod(pod).workload, (pod, node))));
    // A daemon goes with its node whatever happens.
    let movable = by_workload.into_iter().filter(|(workload, _)| !OwnerKind::of(case.after, *workload).is_per_node());
    let findings = movable.map(|(workload, forced)| {
        let (pods, nodes): (Vec<_>, Vec<_>) = forced.into_iter().unzip();
        let message = format!(
            "The drain of {} runs out of time ({}), so {} deletes {} without asking.",
            case.node_names(&nodes),
            Subject::step(step),
            replacement.like,
            case.pod_names(&pods),
        );
        case.about(workload, Code::ForcedOut, Severity::Risky, message)
            .because(&case.node_causes(&nodes, Cause::OnNode))
            .with(&[Figure::Pods(pods.len())])
    });
    findings.collect()
}

fn moved_repeatedly(case: &Case<'_>, step: StepId, replacement: &Replacement) -> Vec<Finding> {
    let findings = repeat_moves(case.after, case.trace, step).into_iter().map(|(workload, repeat)| {
        let message = format!(
            "{} {} on a node of {} whose turn is still to come, and {} up to {} times.",
            count(repeat.pods, "pod"),
            agree(repeat.pods, "lands", "land"),
            replacement.pool,
            agree(repeat.pods, "moves", "move"),
            repeat.most_moves,
        );
        case.about(workload, Code::MovedRepeatedly, Severity::Note, message)
            .because(&[Cause::OnPool(Some(replacement.pool))])
            .with(&[Figure::Pods(repeat.pods)])
    });
    findings.collect()
}
