//! Commands that wait on a watch: `kubectl wait`, `rollout status`, and `delete` for what does not go at once.

use std::collections::VecDeque;

use super::step::{Command, Progress};
use super::targets::{Handle, find, keys_named, select};
use super::{Task, Then, delete};
use crate::journal::StepError;
use crate::model::{Cluster, ControllerId, ControllerRules, Millis};
use crate::plan::{Target, WaitFor, jsonpath};
use crate::sim::agenda::{Agenda, Ticket};
use crate::sim::controllers::rollout_progress::{self, RolloutProgress};
use crate::sim::world::World;

/// How long a change takes to reach kubectl.
const WATCH_DELAY: Millis = Millis(50);

enum Goal {
    Gone(Handle),
    /// It has been deleted, and nothing holds it any longer.
    Released(Handle),
    Exists(Target),
    Holds(Handle, WaitFor),
    RolledOut(ControllerId),
}

enum State {
    Met,
    Unmet,
    Hopeless(String),
}

/// Goals are awaited one after another, as kubectl does.
pub(super) struct Watch {
    goals: VecDeque<Goal>,
    timeout: Option<Millis>,
    deadline: Option<Millis>,
    look_due: bool,
    /// A Deployment's best progress so far, and the moment at which it will count as stalled.
    progress: Option<(RolloutProgress, Ticket)>,
}

impl Command<'_> {
    pub fn rollout_status(&mut self, target: &Target, watch: bool, timeout: Option<Millis>) -> Then {
        let goals = self.resolve_controllers(target).into_iter().map(Goal::RolledOut).collect();
        if watch { Then::Watch(Watch::new(goals, timeout)) } else { Then::Return }
    }

    pub fn wait(&mut self, target: &Target, until: &WaitFor, timeout: Millis) -> Then {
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
        let is_job = |goal: &Goal| matches!(goal, Goal::Holds(Handle::Controller(id), _) if self.world.cluster.controller(*id).is_job());
        let unmet = |goal: &Goal| matches!(goal.state(&self.world.cluster, self.world.now), State::Unmet);
        if goals.iter().any(|goal| (is_job(goal) || matches!(goal, Goal::Holds(Handle::Other(_), _))) && unmet(goal)) {
            self.cannot_rehearse("how long this wait takes is not modelled, so it is taken to end at once".to_owned());
            return Then::Return;
        }
        Then::Watch(Watch::new(goals, Some(timeout)))
    }
}

fn holds(cluster: &Cluster, handle: Handle, until: &WaitFor) -> Result<bool, String> {
    let object = handle.encode(cluster);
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
    fn state(&self, cluster: &Cluster, now: Millis) -> State {
        let outcome = match self {
            Self::Gone(handle) => Ok(!handle.exists(cluster)),
            Self::Released(handle) => Ok(!delete::lingers(cluster, *handle)),
            Self::Exists(target) if target.names.is_empty() => Ok(!select(cluster, target).is_empty()),
            Self::Exists(target) => Ok(keys_named(target).all(|key| find(cluster, key).is_some())),
            Self::Holds(handle, until) => {
                find(cluster, handle.key(cluster)).map_or(Ok(false), |now| holds(cluster, now, until))
            }
            Self::RolledOut(id) => rollout_progress::of(cluster, *id, now).map(|progress| progress.complete),
        };
        match outcome {
            Ok(true) => State::Met,
            Ok(false) => State::Unmet,
            Err(message) => State::Hopeless(message),
        }
    }

    fn describe(&self, cluster: &Cluster) -> String {
        match self {
            Self::Gone(handle) | Self::Released(handle) | Self::Holds(handle, _) => handle.describe(cluster),
            Self::RolledOut(id) => Handle::Controller(*id).describe(cluster),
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

    pub fn resume(&mut self, now: Millis, agenda: &mut Agenda<Task>) {
        if !std::mem::replace(&mut self.look_due, true) {
            agenda.add(now + WATCH_DELAY, Task::Look);
        }
    }

    /// Returns whether the command has ended.
    pub fn step(&mut self, task: Task, world: &World, progress: &mut Progress, agenda: &mut Agenda<Task>) -> bool {
        let (cluster, now) = (&world.cluster, world.now);
        self.look_due = false;
        if let (Task::Perform, Some(timeout)) = (task, self.timeout) {
            self.deadline = Some(agenda.add(now + timeout, Task::Deadline).due);
        }
        while let Some(goal) = self.goals.front() {
            let name = goal.describe(cluster);
            match goal.state(cluster, now) {
                State::Met => {}
                State::Hopeless(message) => progress.errors.push(StepError::Refused(format!("{name}: {message}"))),
                State::Unmet if self.deadline.is_some_and(|deadline| now >= deadline) => {
                    progress.errors.push(StepError::Refused(format!("timed out waiting for the condition on {name}")));
                }
                State::Unmet if self.has_stalled(world, agenda) => {
                    progress.errors.push(StepError::Refused(format!("{name} exceeded its progress deadline")))
                }
                State::Unmet => return false,
            }
            self.goals.pop_front();
            self.progress = None;
        }
        true
    }

    /// Whether the Deployment in hand has gone `progressDeadlineSeconds` without progress.
    fn has_stalled(&mut self, world: &World, agenda: &mut Agenda<Task>) -> bool {
        let Some(&Goal::RolledOut(id)) = self.goals.front() else { return false };
        let ControllerRules::Deployment(rules) = world.cluster.controller(id).rules() else { return false };
        let Some(current) = rollout_progress::of(&world.cluster, id, world.now).ok().filter(|_| !rules.paused) else {
            return false;
        };
        let ticket = match self.progress {
            Some((earlier, ticket)) if !current.is_ahead_of(&earlier) => ticket,
            earlier => {
                earlier.into_iter().for_each(|(_, ticket)| agenda.cancel(ticket));
                agenda.add(world.now + rules.progress_deadline, Task::Deadline)
            }
        };
        self.progress = Some((current, ticket));
        world.now >= ticket.due
    }
}
