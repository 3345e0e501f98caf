//! Each command, when it ran and how it ended.

use itertools::Itertools;
use maud::html;

use super::track::{AFTER, Track};
use crate::report::doc::prose::{span, step_status, took};
use crate::report::json::{Report, StepState};
use crate::report::render::html::Column::{Drawn, Number, Text};
use crate::report::render::html::{Section, prose, table};
use crate::util::sanitize::one_line;

/// A longer table is folded.
const IN_VIEW: usize = 30;
const ERRORS_SHOWN: usize = 3;

pub(super) fn section(report: &Report, track: &Track) -> Option<Section> {
    report.steps.first()?;
    let reordered = report.steps.len() > IN_VIEW && report.steps.iter().any(|step| step.status != StepState::Ok);
    let steps = report.steps.iter().sorted_by_key(|step| reordered && step.status == StepState::Ok).collect_vec();
    let ruler = track.ruler(2);
    let columns = [Number("Line"), Text("Command"), Text("Status"), Number("At"), Number("Took"), Drawn(&ruler)];
    let body = table(&columns, &steps, |step| {
        let (status, is_grave) = step_status(report, step);
        let extent = track.extent(step.started_at, step.finished_at.unwrap_or(AFTER));
        html! { tr {
            td.n { (step.line) }
            td {
                code { (one_line(&step.command, 600)) }
                @for error in step.errors.iter().take(ERRORS_SHOWN) { br; small { (prose(error)) } }
                @if step.errors.len() > ERRORS_SHOWN { br; small { "and " (step.errors.len() - ERRORS_SHOWN) " more" } }
            }
            td.whole { @if is_grave { span.badge.unsafe { (status) } } @else { (status) } }
            td.n { (span(step.started_at)) }
            td.n { (took(step)) }
            td.drawn { div.track { i class=(if is_grave { "leaving" } else { "ready" }) style=(extent) {} } }
        } }
    });
    let hint = if reordered { "Those that went wrong come first, and then the rest in order." } else { "In order." };
    Some(Section::new("steps", "Steps", hint, body))
}
