//! Commands that wait on a watch: `kubectl wait`, `rollout status`, and `delete` for what does not go at once.

use std::collections::VecDeque;

use super::command::{Command, Progress};
use super::targets::{Handle, find, keys_named, select};
use super::transcript::qualified;
use super::volume_attachments::VolumeAttachment;
use super::{CommandState, Task, delete, get};
use crate::journal::{StepError, StepNote};
use crate::model::{Cluster, ControllerId, ControllerRules, Kind, Millis};
use crate::plan::{OtherTarget, Printed, Target, WaitFor, jsonpath};
use crate::sim::controllers::rollout_progress::{self, RolloutProgress};
use crate::sim::engine::{Context, EventQueue, Ticket};
use crate::sim::kubelet::nodes_with_left_disks;

/// How long a change takes to reach kubectl.
const WATCH_DELAY: Millis = Millis(50);

/// One thing that a command waits for.
#[derive(Clone)]
enum Goal {
    Gone(Handle),
    /// It has been deleted, and nothing holds it any longer.
    Released(Handle),
    Detached(VolumeAttachment),
    Exists(Target),
    Holds(Handle, WaitFor),
    RolledOut(ControllerId),
}

/// Whether a goal is reached.
enum State {
    Met,
    Unmet,
    Hopeless(String),
}

/// A command that waits for its goals one after another, as kubectl does.
#[derive(Clone)]
pub(super) struct Watch {
    goals: VecDeque<Goal>,
    timeout: Option<Millis>,
    deadline: Option<Millis>,
    look_due: bool,
    /// A Deployment's best progress so far, and the moment at which it will count as stalled.
    progress: Option<(RolloutProgress, Ticket)>,
}

impl Command<'_, '_> {
    pub fn rollout_status(
        &mut self,
        target: &Target,
        watch: bool,
        timeout: Option<Millis>,
        revision: Option<i32>,
    ) -> CommandState {
        if self.refuses_custom(target) {
            return CommandState::Return;
        }
        let mut goals = VecDeque::new();
        for id in self.resolve_controllers(target) {
            match revision.zip(self.api.cx.cluster.controller(id).object.revision_number()) {
                Some((wanted, running)) if wanted != running => {
                    self.fail(format!("desired revision ({wanted}) is different from the running revision ({running})"))
                }
                _ => goals.push_back(Goal::RolledOut(id)),
            }
        }
        let cx = &*self.api.cx;
        for goal in &goals {
            match goal.state(cx) {
                State::Met if watch => {}
                State::Met => self.progress.printed.extend(goal.line(&cx.cluster)),
                _ => self.progress.printed.push(Printed::Line(format!(
                    "Waiting for {} rollout to finish...",
                    goal.describe(&cx.cluster).replacen("s \"", " \"", 1)
                ))),
            }
        }
        if watch { CommandState::Watch(Watch::new(goals, timeout)) } else { CommandState::Return }
    }

    /// Of the kinds that the model does not hold, only VolumeAttachments can be followed.
    pub fn wait_other(&mut self, target: &OtherTarget, timeout: Millis) -> CommandState {
        let is_plain = target.selector.is_empty() && target.fields.is_empty();
        let Some(mut all) = VolumeAttachment::all(self.api.cx, target).filter(|_| is_plain) else {
            self.progress.notes.push(StepNote::NotModelled(target.resource.clone()));
            // Which attachment is meant is not known, so it may be any that a healthy node is letting go of.
            let cx = &*self.api.cx;
            let leaving = nodes_with_left_disks(cx).into_iter().filter(|(node, _)| cx.cluster.node(*node).is_alive());
            let last = leaving.filter_map(|(_, until)| until).max().filter(|_| VolumeAttachment::is_kind_of(target));
            return last.map_or(CommandState::Return, |at| CommandState::ReturnAfter((at - cx.now).min(timeout)));
        };
        all.retain(|it| target.names.is_empty() || target.names.contains(&it.name));
        CommandState::Watch(Watch::new(all.into_iter().map(Goal::Detached).collect(), Some(timeout)))
    }

    pub fn wait(&mut self, target: &Target, until: &WaitFor, timeout: Millis) -> CommandState {
        let goals: VecDeque<Goal> = match until {
            WaitFor::Create => [Goal::Exists(target.clone())].into(),
            WaitFor::Delete => {
                self.resolve(&Target { ignore_not_found: true, ..target.clone() }).into_iter().map(Goal::Gone).collect()
            }
            _ => self.resolve(target).into_iter().map(|handle| Goal::Holds(handle, until.clone())).collect(),
        };
        if goals.is_empty() && *until != WaitFor::Delete && self.progress.errors.is_empty() {
            self.fail("no matching resources found".to_owned());
        }
        let awaits_end = |goal: &Goal| match goal {
            Goal::Holds(Handle::Pod(_), WaitFor::JsonPath { value, .. }) if value.as_deref() != Some("Succeeded") => {
                false
            }
            Goal::Holds(Handle::Pod(_), WaitFor::Condition { .. }) => false,
            Goal::Holds(handle, _) => handle.runs_to_an_end(&self.api.cx.cluster),
            _ => false,
        };
        let unmet = |goal: &Goal| matches!(goal.state(self.api.cx), State::Unmet);
        if goals
            .iter()
            .any(|goal| (awaits_end(goal) || matches!(goal, Goal::Holds(Handle::Other(_), _))) && unmet(goal))
        {
            self.cannot_rehearse("how long this wait takes is not modelled, so it is taken to end at once".to_owned());
            return CommandState::Return;
        }
        CommandState::Watch(Watch::new(goals, Some(timeout)))
    }
}

fn holds(cx: &Context, handle: Handle, until: &WaitFor) -> Result<bool, String> {
    let object = if matches!(handle, Handle::Other(_)) { get::in_full(cx, handle) } else { handle.encode(&cx.cluster) };
    Ok(match until {
        WaitFor::Condition { kind, status } => {
            let same = |held: &serde_json::Value, wanted: &str| {
                held.as_str().is_some_and(|held| held.eq_ignore_ascii_case(wanted))
            };
            let mut conditions = object["status"]["conditions"].as_array().into_iter().flatten();
            conditions.any(|condition| same(&condition["type"], kind) && same(&condition["status"], status))
        }
        WaitFor::JsonPath { path, value } => {
            let found = jsonpath::evaluate(path, &object)?;
            found.first().is_some_and(|found| value.as_ref().is_none_or(|wanted| jsonpath::text(found) == *wanted))
        }
        WaitFor::Create | WaitFor::Delete => true,
    })
}

impl Goal {
    fn state(&self, cx: &Context) -> State {
        let cluster: &Cluster = &cx.cluster;
        let outcome = match self {
            Self::Gone(handle) => Ok(!handle.exists(cluster)),
            Self::Released(handle) => Ok(!delete::lingers(cluster, *handle)),
            Self::Detached(attachment) => Ok(attachment.remains(cx).is_none()),
            Self::Exists(target) if target.names.is_empty() => Ok(!select(cluster, target).is_empty()),
            Self::Exists(target) => Ok(keys_named(target).all(|key| find(cluster, key).is_some())),
            Self::Holds(handle, until) => {
                find(cluster, handle.key(cluster)).map_or(Ok(false), |now| holds(cx, now, until))
            }
            Self::RolledOut(id) => rollout_progress::of(cluster, *id, cx.now).map(|progress| progress.complete),
        };
        match outcome {
            Ok(true) => State::Met,
            Ok(false) => State::Unmet,
            Err(message) => State::Hopeless(message),
        }
    }

    /// What kubectl prints when it is met.
    fn line(&self, cluster: &Cluster) -> Option<Printed> {
        Some(Printed::Line(match self {
            Self::Released(_) => return None,
            Self::Detached(it) => format!("volumeattachment.storage.k8s.io/{} condition met", it.name),
            Self::Gone(handle) | Self::Holds(handle, _) => format!("{} condition met", qualified(handle.key(cluster))),
            Self::Exists(target) => format!("{} condition met", qualified(keys_named(target).next()?)),
            Self::RolledOut(id) => {
                let key = Handle::Controller(*id).key(cluster);
                let replicas = cluster.controller(*id).replicas;
                match key.kind {
                    Kind::StatefulSet => {
                        format!("partitioned roll out complete: {replicas} new pods have been updated...")
                    }
                    Kind::DaemonSet => format!("daemon set \"{}\" successfully rolled out", key.name),
                    _ => format!("deployment \"{}\" successfully rolled out", key.name),
                }
            }
        }))
    }

    fn describe(&self, cluster: &Cluster) -> String {
        match self {
            Self::Gone(handle) | Self::Released(handle) | Self::Holds(handle, _) => handle.describe(cluster),
            Self::RolledOut(id) => Handle::Controller(*id).describe(cluster),
            Self::Detached(it) => format!("volumeattachments \"{}\"", it.name),
            Self::Exists(target) => target.kind.names().plural.to_owned(),
        }
    }
}

impl Watch {
    fn new(goals: VecDeque<Goal>, timeout: Option<Millis>) -> Self {
        Self { goals, timeout, deadline: None, look_due: false, progress: None }
    }

    pub fn until_gone(objects: Vec<Handle>, timeout: Option<Millis>) -> Self {
        Self::new(objects.into_iter().map(Goal::Released).collect(), timeout)
    }

    pub fn until_rolled_out(controllers: Vec<ControllerId>) -> Self {
        Self::new(controllers.into_iter().map(Goal::RolledOut).collect(), None)
    }

    pub fn is_asleep(&self) -> bool {
        !self.look_due
    }

    pub fn resume(&mut self, now: Millis, tasks: &mut EventQueue<Task>) {
        if !std::mem::replace(&mut self.look_due, true) {
            tasks.add(now + WATCH_DELAY, Task::Look);
        }
    }

    /// Returns whether the command has ended.
    pub fn step(&mut self, task: Task, cx: &Context, progress: &mut Progress, tasks: &mut EventQueue<Task>) -> bool {
        let cluster = &cx.cluster;
        let now = cx.now;
        self.look_due = false;
        if let (Task::Perform, Some(timeout)) = (task, self.timeout) {
            self.deadline = Some(tasks.add(now + timeout, Task::Deadline).due);
        }
        while let Some(goal) = self.goals.front() {
            let name = goal.describe(cluster);
            match goal.state(cx) {
                State::Met => progress.printed.extend(goal.line(cluster)),
                State::Hopeless(message) => progress.errors.push(StepError::Refused(format!("{name}: {message}"))),
                State::Unmet if self.deadline.is_some_and(|deadline| now >= deadline) => {
                    progress.errors.push(StepError::TimedOut(name));
                }
                State::Unmet if self.has_stalled(cx, tasks) => {
                    progress.errors.push(StepError::Refused(format!("{name} exceeded its progress deadline")))
                }
                State::Unmet => {
                    // No change to the cluster marks the moment at which a disk is detached.
                    if let Some(Goal::Detached(attachment)) = self.goals.front()
                        && let Some(due) = attachment.remains(cx).flatten()
                    {
                        tasks.add(due, Task::Look);
                    }
                    return false;
                }
            }
            self.goals.pop_front();
            self.progress = None;
        }
        true
    }

    /// Whether the Deployment in hand has gone `progressDeadlineSeconds` without progress.
    fn has_stalled(&mut self, cx: &Context, tasks: &mut EventQueue<Task>) -> bool {
        let Some(&Goal::RolledOut(id)) = self.goals.front() else { return false };
        let ControllerRules::Deployment(rules) = cx.cluster.controller(id).rules() else { return false };
        // A Rollout's pauses are no lack of progress.
        let may_stall = !rules.paused && rules.staging.is_none();
        let Some(current) = rollout_progress::of(&cx.cluster, id, cx.now).ok().filter(|_| may_stall) else {
            return false;
        };
        let ticket = match self.progress {
            Some((earlier, ticket)) if !current.is_ahead_of(&earlier) => ticket,
            earlier => {
                earlier.into_iter().for_each(|(_, ticket)| tasks.cancel(ticket));
                tasks.add(cx.now + rules.progress_deadline, Task::Deadline)
            }
        };
        self.progress = Some((current, ticket));
        cx.now >= ticket.due
    }
}
