//! The cluster with every component that acts on it, and the loop's single step.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::agenda::{Agenda, Ticket};
use super::attachments::Attachments;
use super::autoscaler::Scans;
use super::chance::Chance;
use super::controllers::node_lifecycle::{NodeLifecycle, Zone};
use super::controllers::pod_gc::PodGc;
use super::controllers::taint_eviction::TaintEviction;
use super::controllers::{Action, Workloads};
use super::loops::Loops;
use super::parking::GroupKey;
use super::pools::{Launch, Pools};
use super::scheduling_queue::SchedulingQueue;
use super::{MAX_EVENTS, MAX_PODS, RunError, Settings};
use crate::journal::{Event, Journal};
use crate::model::{BudgetId, BudgetStatus, Cluster, ControllerId, ControllerObject, EntryId, Millis, NodeId, PodId};

/// The journal entry that led to something; `None` for what was already under way in the snapshot.
pub(super) type Cause = Option<EntryId>;

#[derive(Clone, Debug)]
pub(super) enum Wake {
    Schedule,
    RetryParked(GroupKey),
    AdmitPod(PodId),
    AttachVolumes(PodId),
    PodStarted(PodId),
    PodStopped(PodId),
    TaintTimer(PodId),
    /// The taint-eviction controller's next request for a pod whose timer has fired.
    TaintRequest {
        pod: PodId,
        left: u8,
    },
    Resync(ControllerId),
    Sync(ControllerId),
    Act(ControllerId, Action),
    SyncDone(ControllerId),
    ConditionTaints(NodeId),
    HealthPass,
    TaintUnhealthyNode(Zone),
    GcPass(NodeId),
    Collect(PodId),
    NodeBooted(Launch),
    /// The autoscaler's.
    Scan,
}

#[derive(Clone)]
pub(super) struct World {
    pub cluster: Cluster,
    pub journal: Journal,
    pub settings: Settings,
    pub now: Millis,
    pub agenda: Agenda<(Wake, Cause)>,
    pub chance: Chance,

    pub queue: SchedulingQueue,
    pub workloads: Workloads,
    pub taint_eviction: TaintEviction,
    pub lifecycle: NodeLifecycle,
    pub pod_gc: PodGc,
    pub attachments: Attachments,
    pub loops: Loops,
    pub pools: Pools,
    pub scans: Scans,

    /// Each controller as it was before the plan last changed its template, for `rollout undo`.
    pub earlier_templates: BTreeMap<ControllerId, Arc<ControllerObject>>,

    /// Budgets whose pods changed during this step.
    pub stale_budgets: BTreeMap<BudgetId, Cause>,
    recorded_budgets: BTreeMap<BudgetId, BudgetStatus>,
    pub events: u64,
}

impl World {
    pub fn new(cluster: Cluster, settings: &Settings, daemon_sets: Vec<ControllerId>) -> Self {
        let control_plane = &settings.control_plane;
        Self {
            journal: Journal::default(),
            now: Millis::ZERO,
            agenda: Agenda::default(),
            chance: Chance::new(settings.seed, cluster.pods().len() as u64),
            queue: SchedulingQueue::new(control_plane.scheduler_api),
            workloads: Workloads::new(control_plane.controller_manager_api, daemon_sets),
            taint_eviction: TaintEviction::new(control_plane.controller_manager_api),
            lifecycle: NodeLifecycle::default(),
            pod_gc: PodGc::new(control_plane.controller_manager_api),
            attachments: Attachments::default(),
            loops: Loops::default(),
            pools: Pools::default(),
            scans: Scans::default(),
            earlier_templates: BTreeMap::new(),
            stale_budgets: BTreeMap::new(),
            recorded_budgets: BTreeMap::new(),
            events: 0,
            settings: settings.clone(),
            cluster,
        }
    }

    pub fn advance_to(&mut self, due: Millis) -> Result<(), RunError> {
        self.now = due;
        self.events += 1;
        if self.events > MAX_EVENTS {
            return Err(RunError::TooManyEvents(due));
        }
        if self.cluster.pods().len() > MAX_PODS { Err(RunError::TooManyPods(due)) } else { Ok(()) }
    }

    pub fn step(&mut self) -> Result<(), RunError> {
        let Some((wake, cause)) = self.agenda.pop() else { return Ok(()) };
        match wake {
            Wake::Schedule => self.schedule_next(),
            Wake::RetryParked(group) => self.retry_long_parked(group, cause),
            Wake::AdmitPod(pod) => self.admit_pod(pod, cause),
            Wake::AttachVolumes(pod) => self.retry_attach(pod, cause),
            Wake::PodStarted(pod) => self.pod_started(pod, cause),
            Wake::PodStopped(pod) => self.pod_stopped(pod, cause),
            Wake::TaintTimer(pod) => self.taint_timer_fired(pod, cause),
            Wake::TaintRequest { pod, left } => self.send_taint_request(pod, left, cause),
            Wake::Resync(controller) => self.request_sync(controller, cause),
            Wake::Sync(controller) => self.sync(controller)?,
            Wake::Act(controller, action) => self.act(controller, action, cause),
            Wake::SyncDone(controller) => self.finish_sync(controller),
            Wake::ConditionTaints(node) => self.reconcile_condition_taints(node, cause),
            Wake::HealthPass => self.health_pass(cause),
            Wake::TaintUnhealthyNode(zone) => self.taint_next_unhealthy_node(zone),
            Wake::GcPass(node) => self.gc_pass(node, cause),
            Wake::Collect(pod) => self.collect(pod, cause),
            Wake::NodeBooted(launch) => self.node_booted(launch, cause),
            Wake::Scan => self.scan(cause),
        }
        Ok(())
    }

    /// Never earlier than now.
    pub fn wake_at(&mut self, due: Millis, wake: Wake, cause: Cause) -> Ticket {
        self.agenda.add(due.max(self.now), (wake, cause))
    }

    /// After one round trip to the API server.
    pub fn wake_soon(&mut self, wake: Wake, cause: Cause) -> Ticket {
        let due = self.now + self.chance.latency();
        self.wake_at(due, wake, cause)
    }

    pub fn record(&mut self, event: Event, cause: Cause) -> Cause {
        Some(self.journal.record(self.now, event, cause))
    }

    /// The disruption controller.
    pub fn record_budget_changes(&mut self) {
        while let Some((budget, cause)) = self.stale_budgets.pop_first() {
            let status = self.cluster.budget_status(budget);
            if !self.cluster.budgets()[budget].deleted && self.recorded_budgets.insert(budget, status) != Some(status) {
                self.record(Event::BudgetChanged(budget, status), cause);
            }
        }
    }
}
