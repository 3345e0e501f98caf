//! `control-plane-majority`: half of the control-plane nodes or more are out at once.

use std::collections::BTreeSet;

use crate::analysis::wording::count;
use crate::analysis::{Case, Code, Finding, Severity};
use crate::journal::Event;
use crate::model::{Effect, NodeId, Readiness, Taint};

fn is_emptied(unschedulable: bool, taints: &[Taint]) -> bool {
    unschedulable || taints.iter().any(|taint| taint.effect == Effect::NoExecute)
}

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let members = &case.facts.control_plane;
    let first = |test: fn(&crate::model::Node) -> bool| -> BTreeSet<NodeId> {
        members.iter().copied().filter(|id| test(case.before.node(*id))).collect()
    };
    let mut dead = first(|node| !node.is_alive() || node.ready != Readiness::True);
    let mut emptied = first(|node| is_emptied(node.unschedulable, &node.taints));
    let (mut size, mut findings) = (members.len(), Vec::new());
    let mut joined = BTreeSet::new();
    for (id, entry) in case.journal.iter() {
        let is_member = |node: &NodeId| members.contains(node) || joined.contains(node);
        let (out, severity) = match &entry.event {
            Event::NodeAdded(node, view) if crate::analysis::is_control_plane(&view.labels) => {
                size += usize::from(!dead.remove(node) && !is_member(node));
                joined.insert(*node);
                continue;
            }
            Event::NodeUp(node) => {
                dead.remove(node);
                continue;
            }
            // One that was replaced before it was deleted has left the quorum, and does not count against it.
            Event::NodeDeleted(node) if is_member(node) && size > members.len() => {
                size -= 1;
                dead.remove(node);
                emptied.remove(node);
                continue;
            }
            Event::NodeDown(node) | Event::NodeDeleted(node) if is_member(node) && dead.insert(*node) => {
                (&dead, Severity::Unsafe)
            }
            Event::NodeChanged { node, after, .. } if is_member(node) => {
                if !is_emptied(after.unschedulable, &after.taints) {
                    emptied.remove(node);
                    continue;
                }
                if !emptied.insert(*node) {
                    continue;
                }
                (&emptied, Severity::Note)
            }
            _ => continue,
        };
        let told = findings.iter().any(|it: &Finding| it.severity >= severity);
        if out.len() * 2 >= size && case.trace.step_behind(id).is_some() && !told {
            findings.push(finding(case, entry.at, out, size, severity));
        }
    }
    findings
}

fn finding(
    case: &Case<'_>,
    at: crate::model::Millis,
    out: &BTreeSet<NodeId>,
    size: usize,
    severity: Severity,
) -> Finding {
    let which =
        format!("{} of {} ({})", out.len(), count(size, "control-plane node"), case.node_names(out.iter().copied()));
    let message = match severity {
        Severity::Unsafe => format!(
            "At {at} the change has taken {which}. If etcd runs there it loses its quorum and the API stops, so what \
             the rehearsal shows after that would not happen."
        ),
        _ => format!(
            "At {at} the change has cordoned or emptied {which}. Static pods stay, but a reboot now would stop the API."
        ),
    };
    let next_step = "Take control-plane nodes one at a time, and wait for each to return.";
    Finding::new((Code::ControlPlaneMajority, severity), "control plane".to_owned(), message, next_step)
}
