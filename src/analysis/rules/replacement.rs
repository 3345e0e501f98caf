//! What replacing a pool costs: `window-overrun`, `forced-out`, `hand-set-lost` and `moved-repeatedly`.

use itertools::Itertools;

use crate::analysis::replacement::{losses, repeat_moves};
use crate::analysis::{Case, OwnerKind};
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Loss, Replacement, Step};
use crate::model::{Millis, StepId};
use crate::util::grouped;
use crate::util::text::{agree, at_most, count};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let took = case.outcome.plan_ended;
    let mut findings =
        overrun(case, "plan".to_owned(), Millis::ZERO, took, case.options.window).into_iter().collect_vec();
    for (id, step, replacement) in case.journal.replacements() {
        let subject = format!("Pool/{}", replacement.pool);
        findings.extend(overrun(case, subject.clone(), step.started, step.finished, replacement.window));
        findings.extend(hand_set_lost(case, subject, replacement));
        findings.extend(forced_out(case, step, replacement));
        findings.extend(moved_repeatedly(case, id, replacement));
    }
    findings
}

/// What never ends has a finding of its own.
fn overrun(
    case: &Case<'_>,
    subject: String,
    from: Millis,
    to: Option<Millis>,
    window: Option<Millis>,
) -> Option<Finding> {
    let (window, ran) = (window?, to.or(case.outcome.cut_short.then_some(case.outcome.ended))? - from);
    window_overrun(subject, ran, to.is_some(), window)
}

pub(crate) fn window_overrun(subject: String, ran: Millis, has_ended: bool, window: Millis) -> Option<Finding> {
    let at_least = if has_ended { "" } else { "at least " };
    let message = format!("It takes {at_least}{ran}, which is {} past the window of {window}.", ran - window);
    let next_step = "Take more nodes at a time, loosen the budgets that pace the drains, or ask for a longer window.";
    (ran > window).then(|| Finding::new((Code::WindowOverrun, Severity::Unsafe), subject, message, next_step))
}

fn hand_set_lost(case: &Case<'_>, subject: String, replacement: &Replacement) -> Option<Finding> {
    let lost = losses(replacement).into_iter().map(|(loss, nodes)| {
        let kind = if matches!(loss, Loss::Taint(_)) { "taint" } else { "label" };
        format!("{kind} {loss} ({})", case.node_names(nodes))
    });
    let lost = at_most(6, lost);
    let message = format!("New nodes lack what old ones had: {lost}.");
    let next_step = "Put what must stay into the pool's own configuration, and say so with --label and --taint.";
    (!lost.is_empty()).then(|| Finding::new((Code::HandSetLost, Severity::Note), subject, message, next_step))
}

fn forced_out(case: &Case<'_>, step: &Step, replacement: &Replacement) -> Vec<Finding> {
    let forced = replacement.turns.iter().flat_map(|turn| turn.forced.iter().map(|pod| (*pod, turn.node)));
    let by_workload = grouped(forced.map(|(pod, node)| (case.after.pod(pod).workload, (pod, node))));
    // A daemon goes with its node whatever happens.
    let movable = by_workload.into_iter().filter(|(workload, _)| !OwnerKind::of(case.after, *workload).is_per_node());
    let findings = movable.map(|(workload, forced)| {
        let (pods, nodes): (Vec<_>, Vec<_>) = forced.into_iter().unzip();
        let message = format!(
            "The drain of {} runs out of time (line {}), so {} deletes {} without asking.",
            case.node_names(nodes),
            step.line,
            replacement.like,
            case.pod_names(&pods),
        );
        let next_step = "Let the pods be evicted in time: mend their budget, or give their replacements room.";
        case.about(workload, (Code::ForcedOut, Severity::Risky), message, next_step)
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
        let next_step = "If restarts are dear, replace the pool blue-green: each pod then moves once.";
        case.about(workload, (Code::MovedRepeatedly, Severity::Note), message, next_step)
    });
    findings.collect()
}
