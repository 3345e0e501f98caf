//! Services and stop conditions in sentences, for every format that people read.

use itertools::Itertools;

use super::{ServiceRow, StopConditionRow};
use crate::report::doc::prose::{Digest, span};
use crate::report::json::Report;
use crate::util::text::{at_most, count, few};

const SERVICES_TOLD: usize = 8;

fn without_kind(workload: &str) -> &str {
    workload.split_once('/').map_or(workload, |(_, name)| name)
}

impl Report {
    pub fn service_digests(&self) -> Vec<Digest> {
        [self.halts_digest(), self.services_digest()].into_iter().filter(|it| !it.lines.is_empty()).collect()
    }

    fn services_digest(&self) -> Digest {
        let (hit, unharmed): (Vec<_>, Vec<_>) = self.services.iter().partition(|row| row.is_hit());
        let mut lines = hit.iter().take(SERVICES_TOLD).map(|row| row.line()).collect_vec();
        let names = |rows: &[&ServiceRow]| at_most(6, rows.iter().map(|row| without_kind(&row.workload)));
        let rest = [("also hit", names(hit.get(SERVICES_TOLD..).unwrap_or_default())), ("not hit", names(&unharmed))];
        lines.extend(rest.into_iter().filter(|(_, names)| !names.is_empty()));
        Digest { title: format!("Services: {} of {} hit", hit.len(), self.services.len()), lines }
    }

    fn halts_digest(&self) -> Digest {
        let time = |row: &&StopConditionRow| (row.met_at.is_none(), row.met_at.map(span));
        let in_order = self.stop_conditions.iter().sorted_by_key(time).collect_vec();
        let title = match in_order.first().and_then(|row| Some((span(row.met_at?), row.step))) {
            Some((at, Some(_))) => format!("The operator would halt at {at}"),
            _ => "Stop conditions".to_owned(),
        };
        Digest { title, lines: in_order.into_iter().map(|row| self.halt_line(row)).collect() }
    }

    fn halt_line(&self, row: &StopConditionRow) -> (&'static str, String) {
        let (condition, runs) = (&row.condition, self.run.runs);
        let chance =
            if row.runs < runs { format!(" (in {} of {})", row.runs, count(runs, "run")) } else { String::new() };
        let turn = row.node.as_ref().map(|node| format!(", on {node}")).unwrap_or_default();
        match (row.met_at.map(span), row.step.and_then(|step| self.steps.get(step))) {
            (Some(at), Some(step)) => {
                ("met", format!("{condition}: at {at}, during line {}{turn}{chance}.", step.line))
            }
            (Some(at), None) => ("met", format!("{condition}: at {at}, after the plan has ended{chance}.")),
            (None, _) if row.runs > 0 => ("met", format!("{condition}: not in the run shown{chance}.")),
            (None, _) => ("not met", format!("{condition}.")),
        }
    }
}

impl ServiceRow {
    fn line(&self) -> (&'static str, String) {
        let own = format!("{} serving at worst, under its floor of {}", self.fewest_serving(), self.floor);
        let needs = format!("needs {}", few(self.hit_by.iter().map(|workload| without_kind(workload))));
        let causes = [(own, self.below_floor.is_empty()), (needs, self.hit_by.is_empty())];
        let why = causes.into_iter().filter(|(_, absent)| !absent).map(|(cause, _)| cause).join("; ");
        let (name, down, limit) = (without_kind(&self.workload), span(self.seconds_down), span(self.tolerable_seconds));
        let label = if self.is_past_limit() { "too long" } else { "tolerable" };
        match self.ends_down {
            true => ("ends down", format!("{name}: {why}.")),
            false => (label, format!("{name} is down for {down} (limit {limit}): {why}.")),
        }
    }
}
