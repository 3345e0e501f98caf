//! What became of a pod and why, in a sentence or two.

use itertools::Itertools;

use super::events::deleted_by;
use super::story::Story;
use super::{Fate, TaintMatch};
use crate::analysis::OwnerKind;
use crate::journal::{Event, Step, StepKind, StepNote, StepStatus, Stuck};
use crate::model::{DeletionCause, Effect, EntryId, Millis, Name, Taint};

const NOTABLE_DELAY: Millis = Millis(5_000);

impl Story<'_> {
    pub fn summary(&self, taints: &[(Taint, TaintMatch)]) -> String {
        let node = self.node_name();
        let parts = match (self.fate(), self.left, self.bound) {
            (Fate::Evicted | Fate::Withdrawn, Some(left), _) => self.departure(left, taints),
            (Fate::Failed, Some(left), _) => vec![format!("The kubelet of {node} refused it {}.", self.when(left))],
            (Fate::Pending, ..) => vec![self.waiting()],
            (Fate::Ended, ..) => vec!["It had finished, or was terminating, before the plan began.".to_owned()],
            (Fate::Stranded, ..) => {
                let opening = format!("It is still bound to {node}, which is down, so it serves nothing.");
                [vec![opening], self.reasons_to_stay(taints)].concat()
            }
            (_, _, Some(bound)) => [vec![self.arrival(bound)], self.reasons_to_stay(taints)].concat(),
            _ => {
                let untouched = self.on_its_node().next().is_none();
                let opening = format!("It stays on {node}{}.", if untouched { ", which nothing changed" } else { "" });
                [vec![opening], self.reasons_to_stay(taints)].concat()
            }
        };
        parts.join(" ")
    }

    fn node_name(&self) -> Name {
        self.pod.node.map(|node| self.run.node_name(node)).unwrap_or_default()
    }

    /// `at 30s (line 2)`.
    fn when(&self, entry: EntryId) -> String {
        let line = self.run.step_behind(entry).map(|step| format!(" (line {})", step.origin.line()));
        format!("at {}{}", self.run.journal[entry].at, line.unwrap_or_default())
    }

    fn waiting(&self) -> String {
        match self.own(|event| matches!(event, Event::PodUnschedulable(_))).next() {
            _ if self.run.before.pods().get(self.id).is_some() => {
                "It was Pending before the plan began, and still has no node.".to_owned()
            }
            Some(failed) => format!("It found no node {}, and stays Pending.", self.when(failed)),
            None => "The run ended before the scheduler came to it.".to_owned(),
        }
    }

    fn arrival(&self, bound: EntryId) -> String {
        let at = |entry: EntryId| self.run.journal[entry].at;
        let failed = self.own(|event| matches!(event, Event::PodUnschedulable(_))).next();
        let waited = failed.map(|failed| format!(" after {} with no node", at(bound) - at(failed))).unwrap_or_default();
        let ready = match self.own(|event| matches!(event, Event::PodReady(_))).next() {
            Some(ready) => format!("was Ready at {}", at(ready)),
            None => "was not Ready by the end".to_owned(),
        };
        format!("It was placed on {} {}{waited}, and {ready}.", self.node_name(), self.when(bound))
    }

    fn departure(&self, left: EntryId, taints: &[(Taint, TaintMatch)]) -> Vec<String> {
        let entry = &self.run.journal[left];
        let Event::PodDeleting { cause, taint, node, .. } = entry.event else { return Vec::new() };
        let place = node.map_or_else(|| "while it had no node".to_owned(), |_| format!("on {}", self.node_name()));
        let mut parts = vec![format!("It was {} {place} {}.", deleted_by(cause, taint), self.when(left))];
        let evicting = taints.iter().find(|(held, _)| Some(*held) == taint).map(|(_, found)| found);
        parts.extend(evicting.map(|it| it.message.clone()));
        let timer = self.own(|event| matches!(event, Event::TimerStarted { .. })).next_back();
        let ran_out = timer.filter(|_| cause == DeletionCause::Taint && evicting.is_none_or(|it| it.tolerated));
        parts.extend(ran_out.map(|timer| format!("The timer started {}.", self.when(timer))));
        let tainted = entry.cause.map(|cause| &self.run.journal[cause]);
        let tainted =
            tainted.filter(|it| cause == DeletionCause::Taint && matches!(it.event, Event::NodeChanged { .. }));
        let delay = tainted.map(|it| entry.at - it.at).filter(|delay| *delay >= NOTABLE_DELAY);
        parts.extend(delay.map(|delay| format!("The controller's API rate limit put that off by {delay}.")));
        if taint.is_none() && matches!(cause, DeletionCause::Deleted | DeletionCause::Preemption) {
            let why = entry.cause.map(|cause| self.run.sentence(cause, self.id));
            parts.extend(why.map(|why| format!("The cause: {why}.")));
        }
        if self.pod.is_terminating() && node.is_some_and(|node| !self.run.after.node(node).is_alive()) {
            parts.push("It stays Terminating, as no kubelet is there to confirm that it stopped.".to_owned());
        }
        if self.pod.owner.is_none() {
            parts.push("It has no controller to replace it.".to_owned());
        }
        parts
    }

    fn reasons_to_stay(&self, taints: &[(Taint, TaintMatch)]) -> Vec<String> {
        let mut parts = self.drains().filter_map(|drain| self.left_by_drain(drain)).dedup().collect_vec();
        let evicting = taints.iter().filter(|(taint, _)| taint.effect == Effect::NoExecute);
        parts.extend(evicting.map(|(taint, found)| format!("{taint}: {}", found.message)));
        let timer =
            self.own(|event| matches!(event, Event::TimerStarted { .. } | Event::TimerCancelled(_))).next_back();
        parts.extend(timer.map(|timer| match self.run.journal[timer].event {
            Event::TimerStarted { deadline, .. } if self.run.record.cut_short => {
                format!("Its timer started {} and is due at {deadline}; the run ended first.", self.when(timer))
            }
            Event::TimerStarted { deadline, .. } => {
                format!("Its timer started {} and evicts it at {deadline}, as the loop goes on.", self.when(timer))
            }
            _ => format!("Its timer was cancelled {}.", self.when(timer)),
        }));
        if parts.is_empty() && self.fate() == Fate::Stayed && self.on_its_node().next().is_some() {
            parts.push(
                "Only a NoExecute taint or a drain removes a running pod: not NoSchedule, a cordon or a label.".into(),
            );
        }
        parts
    }

    /// The drains that cordoned its node, or that name it. One that is skipped drains nothing, and is none of them.
    fn drains(&self) -> impl Iterator<Item = &Step> {
        let run = self.run;
        let node = self.node_name();
        let cordoning = self.on_its_node().filter_map(|entry| run.step_behind(entry)).collect_vec();
        let since = self.bound.map(|bound| run.journal[bound].at);
        let steps = if self
            .pod
            .node
            .is_some_and(|it| run.history.about_node(it).is_empty() && !run.after.node(it).unschedulable)
        {
            &[]
        } else {
            run.journal.steps.as_slice()
        };
        steps.iter().filter(move |step| {
            step.kind == StepKind::Drain
                && Some(step.started) >= since
                && (step.operands.nodes.contains(&node) || cordoning.iter().any(|other| std::ptr::eq(*other, *step)))
        })
    }

    fn left_by_drain(&self, drain: &Step) -> Option<String> {
        let stuck = drain.notes.iter().find_map(|note| match note {
            StepNote::DrainStuck { pods, .. } => pods.iter().find(|stuck| stuck.pod == self.id),
            _ => None,
        });
        let why = match (stuck.map(|stuck| &stuck.why), OwnerKind::of(self.run.after, self.pod.workload)) {
            (Some(Stuck::Budget { budget, status, .. }), _) => format!(
                "cannot evict it: {} has {} healthy and needs {}",
                self.run.budget_name(*budget),
                status.current_healthy,
                status.desired_healthy
            ),
            (Some(Stuck::SeveralBudgets(budgets)), _) => {
                format!(
                    "cannot evict it: {} select it",
                    budgets.iter().map(|it| self.run.budget_name(*it)).join(" and ")
                )
            }
            (Some(Stuck::DoNotDisrupt), _) => "does not evict a pod that has karpenter.sh/do-not-disrupt".to_owned(),
            (Some(Stuck::Terminating), _) => return None,
            (None, OwnerKind::DaemonSet) => "never evicts a DaemonSet's pod".to_owned(),
            (None, OwnerKind::Kubelet) => "never evicts a static pod".to_owned(),
            (None, _) if drain.status == StepStatus::Ok => "passed it over".to_owned(),
            (None, _) => match drain.errors.first() {
                Some(error) => {
                    format!("stopped before it came to this pod: {}", error.to_string().trim_end_matches('.'))
                }
                None => "did not come to this pod".to_owned(),
            },
        };
        Some(format!("The drain of line {} {why}.", drain.origin.line()))
    }
}
