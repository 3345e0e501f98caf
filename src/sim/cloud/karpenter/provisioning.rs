//! Launches nodes for the pods that find none, and sees each new node in.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::packing::{NodeRequest, Packing};
use super::{Duty, Karpenter};
use crate::journal::{Event, ScaleUp};
use crate::model::new_node::NodeTemplate;
use crate::model::{Kind, Millis, Name, Node, NodeClaim, NodePool, Object, PodId, WorkloadId};
use crate::sim::DEFAULT_STARTUP;
use crate::sim::apiserver::{Change, Client};
use crate::sim::cloud::Launch;
use crate::sim::cloud::estimate::zones_down;
use crate::sim::engine::{Cause, Context};

/// A batch ends when no pod has joined it for the first of these, or after the second.
const BATCH_IDLE: Millis = Millis::seconds(1);
const BATCH_LONGEST: Millis = Millis::seconds(10);
/// A pod that has landed on none of this many nodes that were launched for it is taken to fit on none.
const MOST_LAUNCHES_FOR_A_POD: usize = 3;

/// A node that has been launched, and is not initialised yet.
#[derive(Clone)]
pub(super) struct Coming {
    pub launch: Launch,
    /// Without the startup taints.
    pub template: Arc<NodeTemplate>,
    pub zone: Option<Name>,
    spec: Arc<NodePool>,
    boots_at: Millis,
    initialised_at: Millis,
    /// The disruption that it is for.
    work: Option<usize>,
    cause: Cause,
}

impl Coming {
    /// Its zone has gone down, or it has been deleted.
    pub fn is_lost(&self, cx: &Context) -> bool {
        match cx.pools.node_of(self.launch) {
            Some(node) => !cx.cluster.node(node).is_present(),
            None => cx.now > self.boots_at || self.zone.is_some_and(|zone| zones_down(&cx.cluster).contains(&zone)),
        }
    }

    pub fn lift_startup_taints(&self, node: &mut Node) {
        let template = &self.spec.template;
        node.taints.retain(|taint| !template.startup_taints.contains(taint) || template.taints.contains(taint));
    }
}

impl Karpenter {
    pub(super) fn observe_demand(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        let has_pools = !self.pools.is_empty() || !cx.cluster.policies.node_pools.is_empty();
        let matters = match change {
            _ if !has_pools || !cx.settings.karpenter_adds_nodes => false,
            Change::PodUnschedulable(pod) => {
                self.unschedulable.entry(pod).or_insert((cause, None, 0));
                true
            }
            _ if self.unschedulable.is_empty() && self.leaving.is_empty() => false,
            Change::CapacityLost | Change::StoredObjectUpdated => true,
            _ => self.own_pods.as_ref().is_some_and(|own| own.is_affected_by(&cx.cluster, change)),
        };
        if matters {
            self.join_batch(cx);
        }
    }

    pub(super) fn join_batch(&mut self, cx: &mut Context) {
        self.batch = Some((self.batch.map_or(cx.now, |(first, _)| first), cx.now));
        self.request(cx, Duty::Provision, cx.now + BATCH_IDLE);
    }

    pub(super) fn provision(&mut self, client: &mut Client<'_>, down: Option<WorkloadId>) {
        let cx = &mut *client.cx;
        let Some((first, last)) = self.batch else { return };
        let batch_ends = (last + BATCH_IDLE).min(first + BATCH_LONGEST);
        if cx.now < batch_ends {
            return self.request(cx, Duty::Provision, batch_ends);
        }
        self.batch = None;
        self.unschedulable.retain(|pod, _| cx.cluster.pod(*pod).is_unscheduled());
        let in_need = self.unschedulable.iter().filter(|(id, (_, _, launches))| {
            let pod = cx.cluster.pod(**id);
            let waits_for_other_things = pod.nominated.is_some() || cx.cluster.shape_of(**id).spec.has_scheduling_gates;
            pod.daemon_node.is_none() && !waits_for_other_things && *launches < MOST_LAUNCHES_FOR_A_POD
        });
        let pods: Vec<PodId> = in_need.map(|(pod, _)| *pod).collect();
        if !cx.settings.karpenter_adds_nodes || (pods.is_empty() && self.leaving.is_empty()) {
            return;
        }
        let mut packing = Packing::new(self, cx);
        // The pods of a node that is leaving get their room before they are evicted.
        let all = [pods.as_slice(), packing.displaced.as_slice()].concat();
        let refused: BTreeMap<_, _> = packing.place_or_request(all).into_iter().collect();
        for pod in pods {
            let served = down.map_or(ScaleUp::NodeComing, ScaleUp::ScalerDown);
            let answer = refused.get(&pod).cloned().unwrap_or(served);
            let Some((cause, last, _)) = self.unschedulable.get_mut(&pod) else { continue };
            if last.replace(answer.clone()).as_ref() != Some(&answer) {
                cx.record(Event::ScaleUpAnswered { pod, answer: Box::new(answer) }, *cause);
            }
        }
        for request in packing.requests.iter().filter(|_| down.is_none()) {
            let work = cx.cluster.pod(request.pod).node.and_then(|node| self.leaving.get(&node)).map(|it| it.work);
            let cause = match self.unschedulable.get_mut(&request.pod) {
                Some((cause, _, launches)) => {
                    *launches += 1;
                    *cause
                }
                None => work.and_then(|work| self.work[work].cause),
            };
            self.launch(cx, request, work, cause);
        }
    }

    pub(super) fn launch(
        &mut self,
        cx: &mut Context,
        request: &NodeRequest,
        work: Option<usize>,
        cause: Cause,
    ) -> Launch {
        let spec = request.pool.spec.clone();
        let zone = request.zone;
        let mut booting = request.template.clone();
        let startup_taints = &spec.template.startup_taints;
        let own = &request.template.node.taints;
        booting.node.taints.extend(startup_taints.iter().filter(|it| own.iter().all(|own| !own.same_identity(it))));
        let cause = cx.record(Event::NodeRequested { pool: spec.name, zone }, cause);
        let boots_at = cx.now + request.pool.boot_time;
        let launch = cx.pools.launch(&mut cx.timers, &Arc::new(booting), zone, boots_at, cause);
        // Each is lifted by an agent, once that has started on the node.
        let agents =
            if startup_taints.is_empty() { Millis::ZERO } else { cx.settings.pod_startup.unwrap_or(DEFAULT_STARTUP) };
        // The machine's own timer must come first.
        let initialised_at = boots_at + agents + Millis(1);
        let template = Arc::new(request.template.clone());
        self.coming.push(Coming { launch, template, zone, spec, boots_at, initialised_at, work, cause });
        self.request(cx, Duty::Initialise, initialised_at);
        launch
    }

    pub(super) fn initialise(&mut self, client: &mut Client<'_>) {
        let now = client.cx.now;
        let (due, later): (Vec<_>, Vec<_>) = self.coming.drain(..).partition(|it| it.initialised_at <= now);
        self.coming = later;
        for coming in due {
            let Some(id) = client.cx.pools.node_of(coming.launch).filter(|_| !coming.is_lost(client.cx)) else {
                self.join_batch(client.cx);
                continue;
            };
            self.launched_by.insert(id, coming.spec.clone());
            if let Some(work) = coming.work {
                client.cx.journal.disruptions[work].replacement.new_nodes.push(id);
            }
            if !coming.spec.template.startup_taints.is_empty() {
                client.api(self).update_node(id, coming.cause, |node| coming.lift_startup_taints(node));
            }
            let node = client.cx.cluster.node(id);
            if node.node_pool().is_some() && !client.cx.snapshot.may_lack_karpenters(Kind::NodeClaim) {
                let claim = NodeClaim {
                    name: node.name,
                    labels: node.labels.clone(),
                    node: Some(node.name),
                    termination_grace_period: coming.spec.template.termination_grace_period,
                    is_drifted: false,
                };
                client.api(self).store(Object::NodeClaim(Arc::new(claim)), coming.cause);
            }
            self.see_late_node(client.cx, id);
        }
        if let Some(next) = self.coming.iter().map(|it| it.initialised_at).min() {
            self.request(client.cx, Duty::Initialise, next);
        }
        if !self.leaving.is_empty() {
            self.request(client.cx, Duty::Terminate, now);
        }
        self.look_again(client.cx);
    }
}
