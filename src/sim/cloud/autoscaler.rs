//! A node autoscaler, after cluster-autoscaler. It only ever adds nodes.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::estimate::{Estimate, Group, zones_down};
use crate::journal::{Event, ScaleUp};
use crate::model::{Millis, PodId};
use crate::sim::apiserver::{Change, Client};
use crate::sim::engine::{Cause, Component, Context, Wake};
use crate::sim::scheduler::Scheduler;
use crate::sim::{PoolRange, RunError, Settings};

const SCAN_PERIOD: Millis = Millis::seconds(10);
/// A pod of lower priority is expendable, and gets no node.
const LOWEST_PRIORITY_SERVED: i32 = -10;

/// The component that asks the cloud for nodes when pods find none.
#[derive(Clone, Default)]
pub(in crate::sim) struct Autoscaler {
    /// The pools that it may grow. With none, it is off.
    ranges: Vec<PoolRange>,
    boot_time: Millis,
    scan_due: bool,
    /// Pods that found no node, each with why it is there and with the last answer that it had.
    unschedulable: BTreeMap<PodId, (Cause, Option<ScaleUp>)>,
}

impl Component for Autoscaler {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        match change {
            _ if self.ranges.is_empty() => {}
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
    pub fn new(settings: &Settings) -> Self {
        let Some(given) = &settings.autoscaler else { return Self::default() };
        Self { ranges: given.pools.clone(), boot_time: given.boot_time, ..Self::default() }
    }

    /// Fails if one of its pools does not exist.
    pub fn start(&mut self, cx: &mut Context) -> Result<(), RunError> {
        for range in &self.ranges {
            cx.pools.template(&cx.cluster, range.pool).map_err(RunError::Autoscaler)?;
        }
        if !self.ranges.is_empty() && self.groups(cx).iter().any(Group::is_below_minimum) {
            self.request_scan(cx, None);
        }
        Ok(())
    }

    fn request_scan(&mut self, cx: &mut Context, cause: Cause) {
        if !std::mem::replace(&mut self.scan_due, true) {
            cx.wake_at((cx.now + Millis(1)).next_tick(Millis::ZERO, SCAN_PERIOD), Wake::Scan, cause);
        }
    }

    fn groups(&self, cx: &mut Context) -> Vec<Group> {
        let down = zones_down(&cx.cluster);
        let mut groups = Vec::new();
        for &range in &self.ranges {
            let Ok(template) = cx.pools.template(&cx.cluster, range.pool) else { continue };
            let present =
                cx.pools.nodes_in(&cx.cluster, range.pool).into_iter().map(|node| cx.cluster.node(node).zone());
            let booting = cx.pools.booting().filter(|(like, _)| like.pool == range.pool).map(|(_, zone)| *zone);
            groups.push(Group::new(range, template, present.chain(booting), &down));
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
        let groups = self.groups(cx);
        if pods.is_empty() && !groups.iter().any(Group::is_below_minimum) {
            return;
        }
        let (expendable, pods): (Vec<_>, _) =
            pods.into_iter().partition(|pod| cx.cluster.shape_of(*pod).priority < LOWEST_PRIORITY_SERVED);
        let mut estimate = Estimate::new(&cx.cluster, groups, cx.pools.booting());
        let answers = estimate.serve(pods);
        estimate.fill_to_minimums();
        for (pod, answer) in answers.into_iter().chain(expendable.into_iter().map(|pod| (pod, ScaleUp::Expendable))) {
            let Some((cause, last)) = self.unschedulable.get_mut(&pod) else { continue };
            if last.replace(answer.clone()).as_ref() != Some(&answer) {
                cx.record(Event::ScaleUpAnswered { pod, answer }, *cause);
            }
        }
        for order in estimate.orders {
            let cause = order.pod.and_then(|pod| self.unschedulable.get(&pod)).map_or(cause, |(cause, _)| *cause);
            let cause = cx.record(Event::NodeRequested { pool: order.template.pool, zone: order.zone }, cause);
            cx.pools.launch(&mut cx.timers, &order.template, order.zone, cx.now + self.boot_time, cause);
        }
    }
}
