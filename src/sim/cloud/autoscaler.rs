//! A node autoscaler, after cluster-autoscaler. It only ever adds nodes.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::estimate::{Estimate, Group, zones_down};
use super::exemplars::{Cache, PoolView, is_exemplary};
use super::own_pods::OwnPods;
use crate::journal::{Event, ScaleUp};
use crate::model::{Millis, Node, NodeId, PodId, Readiness};
use crate::sim::apiserver::{Change, Client};
use crate::sim::engine::{Cause, Component, Context, Wake};
use crate::sim::scheduler::Scheduler;
use crate::sim::{PoolRange, RunError, Settings};

const SCAN_PERIOD: Millis = Millis::seconds(10);
/// A pod of lower priority is expendable, and gets no node.
const LOWEST_PRIORITY_SERVED: i32 = -10;
/// It leaves alone a cluster or a pool in which more nodes than this are unready, if they are also more than the share.
const UNREADY_ALLOWED: usize = 3;
const UNREADY_PERCENT_ALLOWED: usize = 45;

/// The component that asks the cloud for nodes when pods find none.
#[derive(Clone, Default)]
pub(in crate::sim) struct Autoscaler {
    /// The pools that it may grow. With none, it is off.
    ranges: Vec<PoolRange>,
    boot_time: Millis,
    /// It gives up on each node before that has booted.
    boots_too_slowly: bool,
    enforces_minimum: bool,
    own_pods: OwnPods,
    /// Those of its own pods that served at the last change to any.
    serving: Vec<PodId>,
    cache: Cache,
    /// It stands in for Karpenter on that one's pools, where the input lacks their NodePools.
    karpenters_pods: OwnPods,
    scan_due: bool,
    /// Pods that found no node, each with why it is there and with the last answer that it had.
    unschedulable: BTreeMap<PodId, (Cause, Option<ScaleUp>)>,
}

fn are_too_unready(nodes: &mut dyn Iterator<Item = &Node>) -> bool {
    let count =
        |(all, unready): (usize, usize), node: &Node| (all + 1, unready + usize::from(node.ready != Readiness::True));
    let (all, unready) = nodes.fold((0, 0), count);
    unready > UNREADY_ALLOWED && unready * 100 > all * UNREADY_PERCENT_ALLOWED
}

impl Component for Autoscaler {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        if !self.is_on() {
            return;
        }
        if self.own_pods.is_affected_by(&cx.cluster, change) {
            self.see_own_pods(cx, cause);
        }
        if self.karpenters_pods.is_affected_by(&cx.cluster, change) {
            self.look_again(cx, cause);
        }
        match change {
            Change::NodeUpdated { node, old } => self.see_node(cx, node, old, cause),
            Change::PodUnschedulable(pod) => {
                self.unschedulable.entry(pod).or_insert((cause, None));
                self.request_scan(cx, cause);
            }
            Change::CapacityLost => self.request_scan(cx, cause),
            _ => {}
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        if let Wake::Scan = wake {
            let pods = self.pods_in_need(client);
            self.scan(client.cx, pods, cause);
        }
        Ok(())
    }
}

impl Autoscaler {
    pub(super) fn is_on(&self) -> bool {
        !self.ranges.is_empty()
    }

    pub fn new(settings: &Settings) -> Self {
        let Some(given) = &settings.autoscaler else { return Self::default() };
        Self {
            ranges: given.pools.clone(),
            boot_time: given.boot_time,
            boots_too_slowly: given.boot_time > given.max_provision_time,
            enforces_minimum: given.enforces_minimum,
            ..Self::default()
        }
    }

    /// Fails if one of its pools does not exist.
    pub fn start(&mut self, cx: &mut Context) -> Result<(), RunError> {
        self.ranges.retain(|range| !cx.cluster.policies.node_pools.contains_key(&range.pool));
        if self.ranges.is_empty() {
            return Ok(());
        }
        for range in &mut self.ranges {
            let template = cx.pools.template(&cx.cluster, range.pool).map_err(RunError::Autoscaler)?;
            range.group_per_zone |= template.has_group_per_zone() || template.is_karpenters();
        }
        self.own_pods = OwnPods::of(&cx.cluster, "cluster-autoscaler");
        self.karpenters_pods = OwnPods::of(&cx.cluster, "karpenter");
        self.serving = self.own_pods.serving(&cx.cluster).collect();
        if self.enforces_minimum && self.groups(cx).iter().any(Group::is_below_minimum) {
            self.request_scan(cx, None);
        }
        Ok(())
    }

    /// A snapshot does not show which of several replicas leads, so the loss of any is taken as a restart.
    fn see_own_pods(&mut self, cx: &mut Context, cause: Cause) {
        let serving: Vec<_> = self.own_pods.serving(&cx.cluster).collect();
        if serving != self.serving {
            if self.serving.is_empty() || self.serving.iter().any(|pod| !serving.contains(pod)) {
                self.cache.restart();
            }
            self.serving = serving;
            self.look_again(cx, cause);
        }
    }

    fn see_node(&mut self, cx: &mut Context, id: NodeId, old: &Node, cause: Cause) {
        let new = cx.cluster.node(id);
        if is_exemplary(old)
            && !is_exemplary(new)
            && let Some(pool) = cx.settings.pool_label.pool_of(&old.labels)
        {
            self.cache.remember(pool, old);
        }
        let is_the_same = is_exemplary(old) == is_exemplary(new)
            && (old.ready, &old.taints, &old.labels) == (new.ready, &new.taints, &new.labels);
        if !is_the_same {
            self.look_again(cx, cause);
        }
    }

    /// For a change that could alter an answer that it has given.
    fn look_again(&mut self, cx: &mut Context, cause: Cause) {
        let mut answers = self.unschedulable.values().filter_map(|(_, answer)| answer.as_ref());
        if self.enforces_minimum || answers.any(ScaleUp::is_hindrance) {
            self.request_scan(cx, cause);
        }
    }

    fn request_scan(&mut self, cx: &mut Context, cause: Cause) {
        if !std::mem::replace(&mut self.scan_due, true) {
            cx.wake_at((cx.now + Millis(1)).next_tick(Millis::ZERO, SCAN_PERIOD), Wake::Scan, cause);
        }
    }

    fn groups(&self, cx: &mut Context) -> Vec<Group> {
        let down = zones_down(&cx.cluster);
        let is_unhealthy = are_too_unready(&mut cx.cluster.present_nodes().map(|(_, node)| node));
        let is_down = self.own_pods.down(&cx.cluster).map(ScaleUp::ScalerDown);
        let halt = is_down.or(is_unhealthy.then_some(ScaleUp::Unhealthy(None)));
        let mut groups = Vec::new();
        let standing = self.ranges.iter().filter(|range| !cx.pools.ranges.contains_key(&range.pool));
        let ranges: Vec<PoolRange> = standing.chain(cx.pools.ranges.values().flatten()).copied().collect();
        for range in ranges {
            let Ok(template) = cx.pools.template(&cx.cluster, range.pool) else { continue };
            let members = cx.pools.nodes_in(&cx.cluster, range.pool);
            let is_described = cx.settings.pool_templates.iter().any(|it| it.pool == range.pool)
                || cx.pools.ranges.contains_key(&range.pool);
            let pool =
                PoolView { template: &template, members: &members, group_per_zone: range.group_per_zone, is_described };
            let is_karpenters = template.is_karpenters();
            let exemplars = match is_karpenters {
                true => Cache::default().exemplars(&cx.cluster, &PoolView { members: &[], ..pool }),
                false => self.cache.exemplars(&cx.cluster, &pool),
            };
            let nodes = || members.iter().map(|node| cx.cluster.node(*node));
            let booting = cx.pools.booting().filter(|(like, _)| like.pool == range.pool).map(|(_, zone)| *zone);
            let mut group = Group::new(range, template, exemplars, nodes().map(Node::zone).chain(booting), &down);
            let is_unhealthy = !range.group_per_zone && are_too_unready(&mut nodes());
            let slow = self.boots_too_slowly.then_some(ScaleUp::BootsTooSlowly);
            let halt = match is_karpenters {
                true => self.karpenters_pods.down(&cx.cluster).map(ScaleUp::ScalerDown),
                false => halt.clone().or(is_unhealthy.then_some(ScaleUp::Unhealthy(Some(range.pool)))),
            };
            group.bar = halt.or(slow);
            groups.push(group);
        }
        groups
    }

    /// The pods that the scheduler has given up on for the moment.
    fn pods_in_need(&mut self, client: &Client<'_>) -> Vec<PodId> {
        let cluster = &*client.cx.cluster;
        self.unschedulable.retain(|pod, _| cluster.pod(*pod).is_unscheduled());
        let queued: FxHashSet<PodId> = client.peer().into_iter().flat_map(Scheduler::queued_pods).collect();
        let pods = self.unschedulable.keys().copied().filter(|id| {
            let pod = cluster.pod(*id);
            let waits_for_other_things = pod.nominated.is_some() || cluster.shape(pod.shape).spec.has_scheduling_gates;
            pod.daemon_node.is_none() && !waits_for_other_things && !queued.contains(id)
        });
        pods.collect()
    }

    fn scan(&mut self, cx: &mut Context, pods: Vec<PodId>, cause: Cause) {
        self.scan_due = false;
        if pods.is_empty() && !self.enforces_minimum {
            return;
        }
        let groups = self.groups(cx);
        if pods.is_empty() && !groups.iter().any(Group::is_below_minimum) {
            return;
        }
        let (expendable, pods): (Vec<_>, _) =
            pods.into_iter().partition(|pod| cx.cluster.shape_of(*pod).priority < LOWEST_PRIORITY_SERVED);
        let mut estimate = Estimate::new(&cx.cluster, groups, cx.pools.booting());
        let answers = estimate.serve(pods);
        if self.enforces_minimum {
            estimate.fill_to_minimums();
        }
        for (pod, answer) in answers.into_iter().chain(expendable.into_iter().map(|pod| (pod, ScaleUp::Expendable))) {
            let Some((cause, last)) = self.unschedulable.get_mut(&pod) else { continue };
            if last.replace(answer.clone()).as_ref() != Some(&answer) {
                cx.record(Event::ScaleUpAnswered { pod, answer: Box::new(answer) }, *cause);
            }
        }
        for order in estimate.orders {
            let cause = order.pod.and_then(|pod| self.unschedulable.get(&pod)).map_or(cause, |(cause, _)| *cause);
            let cause = cx.record(Event::NodeRequested { pool: order.template.pool, zone: order.zone }, cause);
            cx.pools.launch(&mut cx.timers, &order.template, order.zone, cx.now + self.boot_time, cause);
        }
    }
}
