//! A node autoscaler, after cluster-autoscaler. It only ever adds nodes.

mod estimate;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::RunError;
use super::world::{Cause, Wake, World};
use crate::journal::{Event, ScaleUp};
use crate::model::{Millis, PodId};
pub(super) use estimate::zones_down;
use estimate::{Estimate, Group};

const SCAN_PERIOD: Millis = Millis::seconds(10);
/// A pod of lower priority is expendable, and gets no node.
const LOWEST_PRIORITY_SERVED: i32 = -10;

#[derive(Clone, Debug, Default)]
pub(super) struct Scans {
    on: bool,
    due: bool,
    /// Pods that found no node, each with why it is there and with the last answer that it had.
    unschedulable: BTreeMap<PodId, (Cause, Option<ScaleUp>)>,
}

impl World {
    pub fn start_autoscaler(&mut self) -> Result<(), RunError> {
        for range in self.settings.autoscaler.clone().iter().flat_map(|autoscaler| &autoscaler.pools) {
            self.template_of_pool(range.pool).map_err(RunError::Autoscaler)?;
            self.scans.on = true;
        }
        if self.scans.on && self.groups().iter().any(Group::is_below_minimum) {
            self.request_scan(None);
        }
        Ok(())
    }

    pub fn autoscaler_sees_failure(&mut self, pod: PodId, cause: Cause) {
        if self.scans.on {
            self.scans.unschedulable.entry(pod).or_insert((cause, None));
            self.request_scan(cause);
        }
    }

    pub fn request_scan(&mut self, cause: Cause) {
        if self.scans.on && !std::mem::replace(&mut self.scans.due, true) {
            self.wake_at((self.now + Millis(1)).next_tick(Millis::ZERO, SCAN_PERIOD), Wake::Scan, cause);
        }
    }

    fn groups(&mut self) -> Vec<Group> {
        let ranges = self.settings.autoscaler.iter().flat_map(|autoscaler| autoscaler.pools.clone());
        let (ranges, down): (Vec<_>, _) = (ranges.collect(), zones_down(&self.cluster));
        let groups = ranges.into_iter().filter_map(|range| {
            let template = self.template_of_pool(range.pool).ok()?;
            let present = self.nodes_of_pool(range.pool).into_iter().map(|node| self.cluster.node(node).zone());
            let booting = self.pools.booting.values().filter(|(like, _)| like.pool == range.pool);
            Some(Group::new(range, template, present.chain(booting.map(|(_, zone)| *zone)), &down))
        });
        groups.collect()
    }

    /// The pods that the scheduler has given up on for now.
    fn pods_in_need(&mut self) -> Vec<PodId> {
        let cluster = &self.cluster;
        self.scans.unschedulable.retain(|pod, _| cluster.pod(*pod).is_unscheduled());
        let queued: FxHashSet<PodId> = self.queue.active_pods().collect();
        let pods = self.scans.unschedulable.keys().copied().filter(|id| {
            let (pod, shape) = (cluster.pod(*id), cluster.shape_of(*id));
            let waits_for_other_things = pod.nominated.is_some() || shape.spec.has_scheduling_gates;
            pod.daemon_node.is_none() && !waits_for_other_things && !queued.contains(id)
        });
        pods.collect()
    }

    pub fn scan(&mut self, cause: Cause) {
        self.scans.due = false;
        let (pods, groups) = (self.pods_in_need(), self.groups());
        if pods.is_empty() && !groups.iter().any(Group::is_below_minimum) {
            return;
        }
        let (expendable, pods): (Vec<_>, _) =
            pods.into_iter().partition(|pod| self.cluster.shape_of(*pod).priority < LOWEST_PRIORITY_SERVED);
        let mut estimate = Estimate::new(&self.cluster, groups, self.pools.booting.values());
        let answers = estimate.serve(pods);
        estimate.fill_to_minimums();
        for (pod, answer) in answers.into_iter().chain(expendable.into_iter().map(|pod| (pod, ScaleUp::Expendable))) {
            let Some((cause, last)) = self.scans.unschedulable.get_mut(&pod) else { continue };
            if last.replace(answer.clone()).as_ref() != Some(&answer) {
                self.journal.record(self.now, Event::ScaleUpAnswered { pod, answer }, *cause);
            }
        }
        let takes = self.settings.autoscaler.as_ref().map_or(Millis::ZERO, |autoscaler| autoscaler.boot_time);
        for order in estimate.orders {
            let cause = order.pod.and_then(|pod| self.scans.unschedulable.get(&pod)).map_or(cause, |(cause, _)| *cause);
            let cause = self.record(Event::NodeRequested { pool: order.template.pool, zone: order.zone }, cause);
            self.launch_node(&order.template, order.zone, takes, cause);
        }
    }
}
