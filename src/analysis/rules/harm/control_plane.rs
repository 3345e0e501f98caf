//! `control-plane-majority`: half of the control-plane nodes or more are out at once.

use std::collections::BTreeSet;

use crate::analysis::{RuleContext, is_control_plane};
use crate::finding::{Code, Figure, Finding, Severity, Subject};
use crate::journal::Event;
use crate::model::{Effect, Millis, Node, NodeId, Readiness, Taint};
use crate::util::text::count;

/// The control-plane nodes as of one entry, with those that are out.
struct Quorum {
    members: BTreeSet<NodeId>,
    first_size: usize,
    dead: BTreeSet<NodeId>,
    /// Cordoned, or tainted with NoExecute.
    emptied: BTreeSet<NodeId>,
}

fn is_emptied(unschedulable: bool, taints: &[Taint]) -> bool {
    unschedulable || taints.iter().any(|taint| taint.effect == Effect::NoExecute)
}

impl Quorum {
    fn new(context: &RuleContext<'_>) -> Self {
        let members = &context.index.control_plane;
        let those =
            |test: fn(&Node) -> bool| members.iter().copied().filter(|id| test(context.before.node(*id))).collect();
        Self {
            members: those(|_| true),
            first_size: members.len(),
            dead: those(|node| !node.is_alive() || node.ready != Readiness::True),
            emptied: those(|node| is_emptied(node.unschedulable, &node.taints)),
        }
    }

    /// If the event takes one more member out, how grave it would be for that to be the majority.
    fn follow(&mut self, event: &Event) -> Option<Severity> {
        match event {
            Event::NodeAdded(node, view) if is_control_plane(&view.labels) => {
                self.members.insert(*node);
                self.dead.remove(node);
            }
            Event::NodeUp(node) => {
                self.dead.remove(node);
            }
            // One that was replaced before it is deleted has left the quorum, and does not count against it.
            Event::NodeDeleted(node) if self.members.len() > self.first_size => {
                for set in [&mut self.members, &mut self.dead, &mut self.emptied] {
                    set.remove(node);
                }
            }
            Event::NodeDown(node) | Event::NodePartitioned(node) | Event::NodeDeleted(node)
                if self.members.contains(node) =>
            {
                return self.dead.insert(*node).then_some(Severity::Unsafe);
            }
            Event::NodeChanged { node, after, .. } if self.members.contains(node) => {
                if is_emptied(after.unschedulable, &after.taints) {
                    return self.emptied.insert(*node).then_some(Severity::Note);
                }
                self.emptied.remove(node);
            }
            _ => {}
        }
        None
    }
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let mut quorum = Quorum::new(context);
    let mut gravest = None::<Finding>;
    for (id, entry) in context.journal.iter() {
        let Some(severity) = quorum.follow(&entry.event) else { continue };
        // The control plane itself taints a node that was dead already.
        let caused = severity == Severity::Unsafe || context.journal.step_behind(id).is_some();
        let out = if severity == Severity::Unsafe { &quorum.dead } else { &quorum.emptied };
        if caused
            && out.len() * 2 >= quorum.members.len()
            && gravest.as_ref().is_none_or(|told| told.severity < severity)
        {
            gravest = Some(finding(context, entry.at, out, quorum.members.len(), severity));
        }
    }
    gravest.into_iter().collect()
}

fn finding(context: &RuleContext<'_>, at: Millis, out: &BTreeSet<NodeId>, size: usize, severity: Severity) -> Finding {
    let nodes: Vec<_> = out.iter().copied().collect();
    let which = format!("{} of {} ({})", out.len(), count(size, "control-plane node"), context.node_names(&nodes));
    let message = match severity {
        Severity::Unsafe => format!(
            "At {at} the change has taken {which}. If etcd runs there it loses its quorum and the API stops, so what \
             the rehearsal shows after that would not happen."
        ),
        _ => format!(
            "At {at} the change has cordoned or emptied {which}. Static pods stay, but a reboot now would stop the API."
        ),
    };
    Finding::new(Code::ControlPlaneMajority, severity, Subject::ControlPlane, message)
        .with(&[Figure::At(at), Figure::Nodes(out.len())])
}
