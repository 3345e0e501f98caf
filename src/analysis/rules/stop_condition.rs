//! `stop-condition`: the operator would have halted.

use crate::analysis::Case;
use crate::analysis::service::{Halt, StopCondition};
use crate::finding::{Code, Finding, Severity};
use crate::model::Id;
use crate::util::text::count;

pub(super) fn check(case: &Case<'_>, halts: &[Option<Halt>]) -> Vec<Finding> {
    let conditions = case.options.stop_conditions.iter().zip(halts);
    conditions.filter_map(|(condition, halt)| Some(finding(case, condition, halt.as_ref()?))).collect()
}

fn finding(case: &Case<'_>, condition: &StopCondition, halt: &Halt) -> Finding {
    let steps = &case.journal.steps;
    let mut message = match halt.step.and_then(|id| steps.get(id.index()..)?.split_first()) {
        Some((step, rest)) => {
            let turn = halt.node.map(|node| format!(", on {}", case.after.node(node).name)).unwrap_or_default();
            let left =
                if rest.is_empty() { String::new() } else { format!(", with {} to go", count(rest.len(), "step")) };
            format!("The operator halts at {}, during `{}` (line {}){turn}{left}.", halt.at, step.command, step.line)
        }
        None => format!("It is met at {}, after the plan has ended, so there is nothing left to halt.", halt.at),
    };
    let behind = halt.spell.entry.and_then(|entry| steps.get(case.trace.step_behind(entry)?.index()));
    let cause = behind.map(|step| format!(", set off by line {}", step.line)).unwrap_or_default();
    let until = halt.spell.to.map(|to| format!(" to {to}")).unwrap_or_default();
    message += &format!(" It holds from {}{until}{cause}. The report follows the whole plan.", halt.spell.from);
    let next_step = "Mend what sets it off, or have the way back ready for that moment.";
    Finding::new((Code::StopCondition, Severity::Unsafe), condition.to_string(), message, next_step)
}
