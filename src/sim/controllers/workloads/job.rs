//! The Job controller. How long a Job's work takes is unknown, so its pods run until something removes them.

use std::collections::{BTreeMap, BTreeSet};

use super::job_indexes::Indexes;
use super::{Action, NewPod, active_pods};
use crate::journal::{Event, PodFailure};
use crate::model::{
    Cluster, ControllerId, ControllerRules, FailureAction, FailureMatch, JobOutcome, JobRules, JobStatus, Millis, Pod,
    PodId, RestartPolicy, Version,
};
use crate::sim::apiserver::ApiServer;
use crate::sim::engine::{Cause, Context};
use crate::util::Order;

const FIRST_BACK_OFF: Millis = Millis::seconds(10);
const LONGEST_BACK_OFF: Millis = Millis::minutes(10);
/// The exit codes of a container that SIGTERM ended, and of one that was killed after its grace period.
const TERMINATED: i32 = 143;
const KILLED: i32 = 137;
/// What containerd reports for a container that died with its machine.
const LOST: i32 = 255;

/// What the Job controller remembers of this run.
#[derive(Clone, Default)]
pub(super) struct Jobs {
    failures: BTreeMap<ControllerId, Failures>,
    /// Pods that their own Job deleted, which are no failures.
    dismissed: BTreeSet<PodId>,
}

/// One Job's failures in this run, ignored ones included.
#[derive(Clone, Default)]
struct Failures {
    count: u32,
    latest: Millis,
    /// Under `backoffLimitPerIndex`, indexes that are given up while the others run on.
    lost_indexes: i32,
    indexes: Indexes,
}

pub(super) fn back_off(failures: u32) -> Millis {
    FIRST_BACK_OFF.times(1 << failures.saturating_sub(1).min(16)).min(LONGEST_BACK_OFF)
}

impl Failures {
    fn backs_off_until(&self, rules: &JobRules) -> Option<Millis> {
        (self.count > 0 && rules.backoff_limit_per_index.is_none()).then(|| self.latest + back_off(self.count))
    }
}

pub(super) fn reconcile(
    cluster: &Cluster,
    jobs: &Jobs,
    id: ControllerId,
    rules: &JobRules,
    now: Millis,
) -> Vec<Action> {
    let job = cluster.controller(id);
    let failures = jobs.failures.get(&id).cloned().unwrap_or_default();
    let mut active: Vec<PodId> = active_pods(cluster, id).collect();
    let wanted = match rules.completions {
        _ if rules.suspended || (job.job.outcome.is_some() && failures.lost_indexes == 0) => 0,
        Some(completions) => job.replicas.min(completions.saturating_sub(job.job.succeeded) - failures.lost_indexes),
        None if job.job.succeeded > 0 => active.len() as i32,
        None => job.replicas,
    };
    let wanted = usize::try_from(wanted).unwrap_or(0);
    if active.len() > wanted {
        active.order_by_key(|pod| std::cmp::Reverse((cluster.pod(*pod).node.is_some(), cluster.pod(*pod).is_ready())));
        return active.into_iter().skip(wanted).map(Action::Delete).collect();
    }
    let unfinished = || cluster.pods_owned_by(id).filter(|pod| !cluster.pod(*pod).is_finished()).count();
    let missing = wanted.saturating_sub(if rules.replaces_only_failed { unfinished() } else { active.len() });
    if let Some(resume) = failures.backs_off_until(rules).filter(|resume| missing > 0 && now < *resume) {
        return vec![Action::ResyncAt(resume)];
    }
    let held: Vec<Millis> = failures.indexes.retry_times().map(|(due, _)| due).filter(|due| now < *due).collect();
    let mut actions = vec![Action::Create(NewPod::Replica); missing.saturating_sub(held.len())];
    actions.extend(held.into_iter().min().filter(|_| missing > 0).map(Action::ResyncAt));
    actions
}

fn action_for(rules: &JobRules, disrupted: bool, exit_code: Option<i32>) -> FailureAction {
    let matches = |on: &FailureMatch| match on {
        FailureMatch::DisruptionTarget => disrupted,
        FailureMatch::OtherConditions => false,
        FailureMatch::ExitCodes { negated, codes } => exit_code.is_some_and(|code| codes.contains(&code) != *negated),
    };
    rules.failure_policy.iter().find(|rule| matches(&rule.on)).map_or(FailureAction::Count, |rule| rule.action)
}

impl Jobs {
    pub fn see_pod(
        &mut self,
        cx: &mut Context,
        id: ControllerId,
        pod: PodId,
        old: &Pod,
        deleted_by_job: bool,
        cause: Cause,
    ) {
        let job = cx.cluster.controller(id);
        let ControllerRules::Job(rules) = job.rules() else { return };
        let new = cx.cluster.pod(pod);
        if new.state.restarts > old.state.restarts {
            if job.job.outcome.is_none() && !job.deleted && has_restarted_too_often(cx, id, rules) {
                let status = JobStatus { outcome: Some(JobOutcome::Failed), ..job.job };
                cx.record(Event::JobFailed(id), cause);
                ApiServer::set_job_status(cx, id, status);
            }
            return;
        }
        if deleted_by_job {
            self.dismissed.insert(pod);
        }
        if let Some(failures) = self.failures.get_mut(&id).filter(|_| new.holds_room_on().is_none()) {
            failures.indexes.see_end(pod, cx.now);
        }
        let counts =
            |pod: &Pod| if rules.replaces_only_failed { !pod.gone && !pod.is_finished() } else { pod.is_active() };
        if !counts(old) || counts(new) || job.deleted || self.dismissed.contains(&pod) {
            return;
        }
        let action = action_for(rules, new.state.disruption.is_some(), exit_code(cx, new, cause));
        let mut status = job.job;
        status.failed = status.failed.saturating_add(i32::from(action != FailureAction::Ignore));
        let gives_up = action == FailureAction::FailJob || status.failed > rules.backoff_limit;
        let failures = self.failures.entry(id).or_default();
        let is_spent = |limit: i32| i64::from(failures.indexes.failures_of(pod)) > i64::from(limit);
        let loses_index = action == FailureAction::FailIndex
            || (action == FailureAction::Count && rules.backoff_limit_per_index.is_some_and(is_spent));
        if rules.backoff_limit_per_index.is_some() && !loses_index {
            failures.indexes.retry(pod, cx.now);
        }
        failures.count += 1;
        failures.latest = cx.now;
        failures.lost_indexes = if gives_up { 0 } else { failures.lost_indexes + i32::from(loses_index) };
        if (gives_up || loses_index) && status.outcome.is_none() {
            status.outcome = Some(JobOutcome::Failed);
            cx.record(Event::JobFailed(id), cause);
        }
        ApiServer::set_job_status(cx, id, status);
    }

    pub fn see_new_pod(&mut self, cx: &Context, pod: PodId) {
        if let Some(failures) = cx.cluster.pod(pod).owner.and_then(|owner| self.failures.get_mut(&owner)) {
            failures.indexes.assign(pod, cx.now);
        }
    }

    /// While a Job backs off it reports no active pod, which the API server refuses if others are Ready. So the
    /// failure is not recorded, and the pod keeps its finalizer, until the back-off ends.
    pub fn keep_finalizer_until(&self, cx: &Context, pod: PodId) -> Option<Millis> {
        let cluster = &*cx.cluster;
        let id = cluster.pod(pod).owner?;
        let ControllerRules::Job(rules) = cluster.controller(id).rules() else { return None };
        let refused = cluster.version() >= Version::v1(32, 0)
            && cluster.pods_owned_by(id).any(|other| cluster.pod(other).is_ready());
        self.failures.get(&id)?.backs_off_until(rules).filter(|until| refused && *until > cx.now)
    }
}

/// Under `OnFailure` the restarts of all its pods' containers count against the limit. A reboot restarts each container.
fn has_restarted_too_often(cx: &Context, id: ControllerId, rules: &JobRules) -> bool {
    let mut restarts = 0_i64;
    for pod in active_pods(&cx.cluster, id) {
        let spec = &cx.cluster.shape_of(pod).spec;
        if spec.restart_policy == RestartPolicy::OnFailure {
            let earlier = cx.snapshot.pods().get(pod).map_or(0, |pod| pod.state.restarts);
            let reboots = cx.cluster.pod(pod).state.restarts.saturating_sub(earlier);
            restarts += i64::from(earlier) + i64::from(reboots) * spec.containers.len() as i64;
        }
    }
    restarts >= i64::from(rules.backoff_limit.max(1))
}

/// `None` where no kubelet saw the containers end.
fn exit_code(cx: &Context, pod: &Pod, ending: Cause) -> Option<i32> {
    if matches!(ending.map(|entry| &cx.journal[entry].event), Some(Event::PodFinished(_, PodFailure::MachineStopped))) {
        return Some(LOST);
    }
    let grace = pod.state.deletion?.grace;
    let ends_in_time = cx.settings.pod_shutdown.of(cx.cluster.shape(pod.shape), grace) < grace;
    cx.cluster.node(pod.node?).is_alive().then_some(if ends_in_time { TERMINATED } else { KILLED })
}
