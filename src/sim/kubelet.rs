//! The kubelets: they admit, start and stop pods, for as long as their machines live.

use super::world::{Cause, Wake, World};
use super::{DEFAULT_STARTUP, Shutdown};
use crate::journal::Event;
use crate::model::{Cluster, Millis, NodeId, Phase, PodId, Readiness, Stay, stay};

/// From the last container's exit to the removal of the object. It is why a drain's poll just misses a deletion.
const CLEAN_UP: Millis = Millis(50);

/// The kubelet's own checks, which only a pod that bypassed the scheduler can fail. The pod is already charged.
fn is_admissible(cluster: &Cluster, id: PodId, node: NodeId) -> bool {
    let (shape, load, node) = (cluster.shape_of(id), cluster.load(node), cluster.node(node));
    let others = || load.pods.iter().filter(|other| **other != id).map(|other| cluster.shape_of(*other));
    let offered = |name| Some(node.allocatable.get(name)).filter(|all| *all > 0);
    load.pods.len() as i64 <= node.pod_slots
        && shape.requests.iter().all(|(name, _)| offered(name).is_none_or(|all| load.requested.get(name) <= all))
        && shape.spec.node_rules.matches(node)
        && !others()
            .flat_map(|other| &other.host_ports)
            .any(|used| shape.host_ports.iter().any(|it| it.conflicts_with(used)))
        && !matches!(stay(&node.taints, &shape.spec.tolerations), Stay::Untolerated(_))
}

impl World {
    fn live_node_of(&self, pod: PodId) -> Option<NodeId> {
        self.cluster.pod(pod).holds_room_on().filter(|node| self.cluster.node(*node).is_alive())
    }

    pub fn admit_pod(&mut self, id: PodId, cause: Cause) {
        let Some(node) = self.live_node_of(id).filter(|_| self.cluster.pod(id).is_active()) else { return };
        let mirror = self.cluster.pod(id).state.mirror;
        if mirror {
            // The static pod behind it never stopped.
            self.pod_started(id, cause);
        } else if !self.cluster.node(node).is_present() || is_admissible(&self.cluster, id, node) {
            self.run_pod(id, cause);
        } else if !self.holds_refusal(id, node, cause) {
            self.update_pod(id, Some(Event::PodFinished(id)), cause, |pod| pod.state.phase = Phase::Failed);
        }
    }

    /// For a pod that has just come to its node.
    pub fn run_pod(&mut self, id: PodId, cause: Cause) {
        self.evaluate_new_arrival(id, cause);
        self.start_pod(id, cause);
    }

    pub fn start_pod(&mut self, id: PodId, cause: Cause) {
        if self.live_node_of(id).is_some() && self.attach_volumes(id, cause) {
            let now = self.now;
            self.cluster.update_pod(id, |pod| pod.state.started = pod.state.started.or(Some(now)));
            let due = now + self.startup_time(id);
            self.wake_at(due, Wake::PodStarted(id), cause);
        }
    }

    pub fn startup_time(&mut self, id: PodId) -> Millis {
        let workload = self.cluster.workload(self.cluster.pod(id).workload);
        let own = self.settings.workload_startups.iter().rfind(|(pattern, _)| pattern.matches(workload.name));
        own.map(|(_, takes)| *takes).or(self.settings.pod_startup).unwrap_or_else(|| {
            self.chance
                .startup(workload.observed_startup.unwrap_or(DEFAULT_STARTUP), self.settings.startup_jitter_percent)
        })
    }

    pub fn pod_started(&mut self, id: PodId, cause: Cause) {
        let pod = self.cluster.pod(id);
        let Some(node) = self.live_node_of(id).filter(|_| pod.is_active() && !pod.is_ready()) else { return };
        let fails = match pod.owner {
            Some(owner) => self.cluster.controller(owner).never_ready,
            None => self.cluster.workload(pod.workload).never_ready,
        };
        let ready_since = (!fails && self.cluster.node(node).ready == Readiness::True).then_some(self.now);
        self.update_pod(id, ready_since.map(|_| Event::PodReady(id)), cause, |pod| {
            (pod.state.phase, pod.state.ready_since) = (Phase::Running, ready_since);
        });
    }

    pub fn stop_pod(&mut self, id: PodId, since: Millis, cause: Cause) {
        let Some(deletion) = self.cluster.pod(id).state.deletion.filter(|_| self.live_node_of(id).is_some()) else {
            return;
        };
        let takes = match self.settings.pod_shutdown {
            Shutdown::After(takes) => takes.min(deletion.grace),
            Shutdown::WholeGrace => deletion.grace,
        };
        self.wake_at(since + takes + CLEAN_UP, Wake::PodStopped(id), cause);
    }

    pub fn pod_stopped(&mut self, id: PodId, cause: Cause) {
        if self.live_node_of(id).is_none() {
            return;
        }
        match self.job_keeps_finalizer_until(id) {
            Some(released) => {
                self.update_pod(id, None, cause, |pod| pod.state.phase = Phase::Failed);
                self.wake_at(released, Wake::Collect(id), cause);
            }
            None => self.remove_pod(id, cause),
        }
    }

    pub fn node_down(&mut self, id: NodeId, cause: Cause) {
        if !self.cluster.node(id).down {
            let cause = self.record(Event::NodeDown(id), cause);
            self.update_node(id, cause, |node| node.down = true);
        }
    }

    pub fn node_up(&mut self, id: NodeId, cause: Cause) {
        let node = self.cluster.node(id);
        if node.down || node.ready != Readiness::True {
            let cause = self.record(Event::NodeUp(id), cause);
            self.update_node(id, cause, |node| (node.down, node.ready) = (false, Readiness::True));
            self.restart_pods_on(id, cause);
        }
    }

    /// A kubelet that comes up finds the pods that are bound to its node.
    pub fn restart_pods_on(&mut self, node: NodeId, cause: Cause) {
        for id in self.cluster.load(node).pods.clone() {
            let pod = self.cluster.pod(id);
            if pod.is_terminating() {
                self.stop_pod(id, self.now, cause);
            } else if !pod.is_ready() && !pod.state.crash_looping {
                self.start_pod(id, cause);
            }
        }
        self.restore_mirror_pods(cause);
    }
}
