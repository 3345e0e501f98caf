//! The pod garbage collector, which removes pods that no kubelet will.

use std::collections::BTreeSet;

use crate::model::{DeletionCause, Millis, Node, NodeId, PodId, Presence, Readiness};
use crate::sim::RateLimit;
use crate::sim::api::Delete;
use crate::sim::rate_limit::TokenBucket;
use crate::sim::world::{Cause, Wake, World};

const PERIOD: Millis = Millis::seconds(20);
/// A snapshot does not show where in its period the collector is.
const FIRST_PASS: Millis = Millis::seconds(15);
/// How long a node has to stay missing.
const QUARANTINE: Millis = Millis::seconds(40);

#[derive(Clone, Debug)]
pub(in crate::sim) struct PodGc {
    due: BTreeSet<NodeId>,
    client: TokenBucket,
}

impl PodGc {
    pub fn new(limit: RateLimit) -> Self {
        Self { due: BTreeSet::new(), client: TokenBucket::new(limit) }
    }
}

fn is_out_of_service(node: &Node) -> bool {
    node.ready != Readiness::True && node.is_out_of_service()
}

impl World {
    pub(in crate::sim) fn pod_gc_sees_node(&mut self, id: NodeId, cause: Cause) {
        let node = self.cluster.node(id);
        let deleted = node.presence == Presence::Deleted;
        if (deleted || is_out_of_service(node)) && self.pod_gc.due.insert(id) {
            let pass = self.now.next_tick(FIRST_PASS, PERIOD);
            self.wake_at(if deleted { pass + QUARANTINE } else { pass }, Wake::GcPass(id), cause);
        }
    }

    pub(in crate::sim) fn gc_pass(&mut self, id: NodeId, cause: Cause) {
        self.pod_gc.due.remove(&id);
        let (node, load) = (self.cluster.node(id), self.cluster.load(id));
        let is_garbage = |pod: &PodId| {
            node.presence == Presence::Deleted || (is_out_of_service(node) && self.cluster.pod(*pod).is_terminating())
        };
        for pod in load.pods.iter().chain(&load.finished).copied().filter(is_garbage).collect::<Vec<_>>() {
            // A status patch, then the delete.
            self.pod_gc.client.reserve(self.now);
            let due = self.pod_gc.client.reserve(self.now) + self.chance.latency();
            self.wake_at(due, Wake::Collect(pod), cause);
        }
    }

    pub(in crate::sim) fn collect(&mut self, pod: PodId, cause: Cause) {
        // Its deletion would otherwise ask for another pass over a node that this one is emptying.
        let node = self.cluster.pod(pod).node.filter(|node| self.pod_gc.due.insert(*node));
        self.delete_pod(pod, Delete { grace: Some(Millis::ZERO), ..Delete::because(DeletionCause::PodGc) }, cause);
        if let Some(node) = node {
            self.pod_gc.due.remove(&node);
        }
    }
}
