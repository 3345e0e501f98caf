//! What became of a pod and why, in a sentence or two.

use itertools::Itertools;

use super::events::deleted_by;
use super::outline::Gist;
use super::story::Story;
use super::{Fate, TaintMatch};
use crate::analysis::OwnerKind;
use crate::journal::{Event, Step, StepKind, StepNote, StepStatus, Stuck};
use crate::model::{DeletionCause, Effect, EntryId, Millis, Name};

const NOTABLE_DELAY: Millis = Millis(5_000);

/// One sentence of a summary: what it says, and its words.
pub(super) type Sentence = (Gist, String);

/// `line 2`, unless the plan is one that the reader has not seen.
fn line_of(step: &Step) -> Option<String> {
    step.origin.written_line().map(|_| step.origin.to_string())
}

impl Story<'_> {
    pub fn summary(&self, taints: &[TaintMatch]) -> Vec<Sentence> {
        let node = self.node_name();
        let opening = match (self.fate(), self.left, self.bound) {
            (Fate::Evicted | Fate::Withdrawn, Some(left), _) => return self.departure(left, taints),
            (Fate::Failed, Some(left), _) => {
                let how = self.run.sentence(left, self.id);
                return vec![(Gist::Fate, format!("It failed {}, when {how}.", self.when(left)))];
            }
            (Fate::Pending, ..) => return vec![self.waiting()],
            (Fate::Ended, ..) => {
                return vec![(Gist::Fate, "It had finished, or was terminating, before the change.".to_owned())];
            }
            (Fate::Stranded, ..) => {
                (Gist::Fate, format!("It is still bound to {node}, which is down, so it is not running."))
            }
            (_, _, Some(bound)) => self.arrival(bound),
            _ if self.on_its_node().next().is_none() => {
                (Gist::NodeUntouched, format!("It stays on {node}, which nothing changed."))
            }
            _ => (Gist::Fate, format!("It stays on {node}.")),
        };
        let mut parts = self.reasons_to_stay(taints);
        parts.splice(0..0, [opening].into_iter().chain(self.hindrances()));
        parts
    }

    /// A webhook that it missed, and the last thing that it waited for on its node.
    fn hindrances(&self) -> Vec<Sentence> {
        let skipped = self.own(|event| matches!(event, Event::WebhookSkipped { .. }));
        let waits = self.own(|event| matches!(event, Event::PodAwaitsVolume { .. } | Event::PodAwaitsPlugin { .. }));
        let tell = |entry: EntryId| {
            let event = &self.run.journal[entry].event;
            let words = format!("At {}, {}.", self.run.journal[entry].at, self.run.sentence(entry, self.id));
            (Gist::Cause(std::mem::discriminant(event), None), words)
        };
        skipped.chain(waits.last()).map(tell).collect()
    }

    fn node_name(&self) -> Name {
        self.pod.node.map(|node| self.run.node_name(node)).unwrap_or_default()
    }

    /// `at 30s (line 2)`.
    fn when(&self, entry: EntryId) -> String {
        let line = self.run.step_behind(entry).and_then(line_of).map(|line| format!(" ({line})"));
        format!("at {}{}", self.run.journal[entry].at, line.unwrap_or_default())
    }

    fn waiting(&self) -> Sentence {
        match self.own(|event| matches!(event, Event::PodUnschedulable(_))).next() {
            _ if self.run.before.pods().get(self.id).is_some() => {
                (Gist::PendingBefore, "It was Pending before the change, and still has no node.".to_owned())
            }
            Some(failed) => (Gist::Fate, format!("It found no node {}, and stays Pending.", self.when(failed))),
            None => (Gist::NeverTried, "The run ended before the scheduler tried to place it.".to_owned()),
        }
    }

    fn arrival(&self, bound: EntryId) -> Sentence {
        let at = |entry: EntryId| self.run.journal[entry].at;
        let failed = self.own(|event| matches!(event, Event::PodUnschedulable(_))).next();
        let waited = failed.map(|failed| format!(" after {} with no node", at(bound) - at(failed))).unwrap_or_default();
        let ready = self.own(|event| matches!(event, Event::PodReady(_))).next();
        let gist = Gist::Placed { waited: failed.is_some(), became_ready: ready.is_some() };
        let ready = match ready {
            Some(ready) => format!("was Ready at {}", at(ready)),
            None => "was not Ready by the end".to_owned(),
        };
        (gist, format!("It was placed on {} {}{waited}, and {ready}.", self.node_name(), self.when(bound)))
    }

    fn departure(&self, left: EntryId, taints: &[TaintMatch]) -> Vec<Sentence> {
        let entry = &self.run.journal[left];
        let Event::PodDeleting { cause, ref taint, node, .. } = entry.event else { return Vec::new() };
        let taint = taint.as_deref().copied();
        let place = node.map_or_else(|| "while it had no node".to_owned(), |_| format!("on {}", self.node_name()));
        let gist = Gist::Removed { cause, taint, by_the_plan: self.run.step_behind(left).is_some() };
        let mut parts = vec![(gist, format!("It was {} {place} {}.", deleted_by(cause, taint), self.when(left)))];
        let evicting = taints.iter().find(|it| Some(it.taint) == taint);
        parts.extend(evicting.map(|it| (Gist::Toleration(it.taint, it.toleration), it.message.clone())));
        let timer = self.own(|event| matches!(event, Event::TimerStarted { .. })).next_back();
        let ran_out = timer.filter(|_| cause == DeletionCause::Taint && evicting.is_none_or(|it| it.tolerated));
        parts.extend(ran_out.map(|timer| (Gist::TimerStarted, format!("The timer started {}.", self.when(timer)))));
        let tainted = entry.cause.map(|cause| &self.run.journal[cause]);
        let tainted =
            tainted.filter(|it| cause == DeletionCause::Taint && matches!(it.event, Event::NodeChanged { .. }));
        let delay = tainted.map(|it| entry.at - it.at).filter(|delay| *delay >= NOTABLE_DELAY);
        parts.extend(
            delay.map(|delay| (Gist::RateLimited, format!("The controller's API rate limit delayed that by {delay}."))),
        );
        if taint.is_none() && matches!(cause, DeletionCause::Deleted | DeletionCause::Preemption) {
            parts.extend(entry.cause.map(|cause| self.cause(cause)));
        }
        if self.pod.is_terminating() && node.is_some_and(|node| !self.run.after.node(node).is_alive()) {
            parts.push((
                Gist::StaysTerminating,
                "It stays Terminating, because its node's kubelet is down and cannot confirm that it stopped."
                    .to_owned(),
            ));
        }
        if self.pod.owner.is_none() {
            parts.push((Gist::NoController, "It has no controller to replace it.".to_owned()));
        }
        parts
    }

    fn cause(&self, entry: EntryId) -> Sentence {
        let event = &self.run.journal[entry].event;
        let recurs = matches!(
            event,
            Event::Scaled { .. }
                | Event::NodeChanged { .. }
                | Event::NodeDown(_)
                | Event::NodePartitioned(_)
                | Event::NodeUp(_)
                | Event::NodeDeleted(_)
        );
        let gist = Gist::Cause(std::mem::discriminant(event), (!recurs).then_some(entry));
        (gist, format!("The cause: {}.", self.run.sentence(entry, self.id)))
    }

    fn reasons_to_stay(&self, taints: &[TaintMatch]) -> Vec<Sentence> {
        let mut parts = self.drains().filter_map(|drain| self.left_by_drain(drain)).dedup().collect_vec();
        for it in taints.iter().filter(|it| it.taint.effect == Effect::NoExecute) {
            parts.push((Gist::Toleration(it.taint, it.toleration), format!("{}: {}", it.taint, it.message)));
        }
        let timer =
            self.own(|event| matches!(event, Event::TimerStarted { .. } | Event::TimerCancelled(_))).next_back();
        parts.extend(timer.map(|timer| match self.run.journal[timer].event {
            Event::TimerStarted { deadline, .. } if self.run.record.cut_short => (
                Gist::TimerStarted,
                format!("Its timer started {} and is due at {deadline}; the run ended first.", self.when(timer)),
            ),
            Event::TimerStarted { deadline, .. } => (
                Gist::TimerStarted,
                format!(
                    "Its timer started {} and evicts it at {deadline}, and then the cycle repeats.",
                    self.when(timer)
                ),
            ),
            _ => (Gist::TimerCancelled, format!("Its timer was cancelled {}.", self.when(timer))),
        }));
        if parts.is_empty() && self.fate() == Fate::Stayed && self.on_its_node().next().is_some() {
            let why = "Only a NoExecute taint or a drain removes a running pod: not NoSchedule, a cordon or a label.";
            parts.push((Gist::NothingEvicts, why.to_owned()));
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

    fn left_by_drain(&self, drain: &Step) -> Option<Sentence> {
        let stuck = drain.notes.iter().find_map(|note| match note {
            StepNote::DrainStuck { pods, .. } => pods.iter().find(|stuck| stuck.pod == self.id),
            _ => None,
        });
        let (gist, why) = match (stuck.map(|stuck| &stuck.why), OwnerKind::of(self.run.after, self.pod.workload)) {
            (Some(Stuck::Budget { budget, status, .. }), _) => {
                let name = self.run.budget_name(*budget);
                let has = status.current_healthy;
                let needs = status.desired_healthy;
                (
                    Gist::HeldByBudgets(vec![*budget]),
                    format!("cannot evict it: {name} has {has} healthy and needs {needs}"),
                )
            }
            (Some(Stuck::SeveralBudgets(budgets)), _) => {
                let names = budgets.iter().map(|it| self.run.budget_name(*it)).join(" and ");
                (Gist::HeldByBudgets(budgets.clone()), format!("cannot evict it: {names} select it"))
            }
            (Some(Stuck::Webhook(webhook)), _) => (Gist::DrainStopped, format!("cannot evict it: {webhook}")),
            (Some(Stuck::Operator { webhook, status }), _) => {
                (Gist::DrainStopped, format!("cannot evict it: the webhook {webhook} refuses with status {status}"))
            }
            (Some(Stuck::DoNotDisrupt), _) => {
                (Gist::DoNotDisrupt, "does not evict a pod that has karpenter.sh/do-not-disrupt".to_owned())
            }
            (Some(Stuck::Terminating), _) => return None,
            (None, OwnerKind::DaemonSet) => (Gist::NeverDrained, "never evicts a DaemonSet's pod".to_owned()),
            (None, OwnerKind::Kubelet) => (Gist::NeverDrained, "never evicts a static pod".to_owned()),
            (None, _) if drain.status == StepStatus::Ok => (Gist::PassedOver, "skipped it".to_owned()),
            (None, _) => match drain.errors.first().map(ToString::to_string) {
                Some(error) => {
                    (Gist::DrainStopped, format!("stopped before it reached this pod: {}", error.trim_end_matches('.')))
                }
                None => (Gist::DrainNeverCame, "never reached this pod".to_owned()),
            },
        };
        Some((
            gist,
            format!("The drain{} {why}.", line_of(drain).map(|line| format!(" of {line}")).unwrap_or_default()),
        ))
    }
}
