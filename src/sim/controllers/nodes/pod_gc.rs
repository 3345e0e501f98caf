//! The pod garbage collector, which removes pods that no kubelet will.

use std::collections::BTreeSet;

use crate::model::{DeletionCause, Millis, Node, NodeId, PodId, Presence, Readiness};
use crate::sim::apiserver::{Change, Client, Delete};
use crate::sim::engine::{Cause, Component, Context, TokenBucket, Wake};
use crate::sim::{RunError, Settings};

const PERIOD: Millis = Millis::seconds(20);
/// A snapshot does not show where in its period the collector is.
const FIRST_PASS: Millis = Millis::seconds(15);
/// How long a node has to stay missing.
const QUARANTINE: Millis = Millis::seconds(40);

/// The component that removes the pods of deleted and out-of-service nodes.
#[derive(Clone)]
pub(in crate::sim) struct PodGc {
    /// The nodes that a coming pass will look at.
    due: BTreeSet<NodeId>,
    limiter: TokenBucket,
}

fn is_out_of_service(node: &Node) -> bool {
    node.ready != Readiness::True && node.is_out_of_service()
}

impl Component for PodGc {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        match change {
            Change::NodeUpdated { node, .. } => self.see_node(cx, node, cause),
            Change::PodUpdated { pod, request: None, .. } => self.see_pod(cx, pod, cause),
            // Its own deletions would ask for another pass over a node that this one is emptying.
            Change::PodDeleting { pod, request } if request.why != DeletionCause::PodGc => self.see_pod(cx, pod, cause),
            _ => {}
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        match wake {
            Wake::GcPass(node) => self.pass(client.cx, node, cause),
            Wake::Collect(pod) => {
                let request = Delete { grace: Some(Millis::ZERO), ..Delete::because(DeletionCause::PodGc) };
                client.api(self).delete_pod(pod, request, cause);
            }
            _ => {}
        }
        Ok(())
    }
}

impl PodGc {
    pub fn new(settings: &Settings) -> Self {
        Self { due: BTreeSet::new(), limiter: TokenBucket::new(settings.control_plane.controller_manager_api) }
    }

    fn see_pod(&mut self, cx: &mut Context, id: PodId, cause: Cause) {
        let pod = cx.cluster.pod(id);
        if let Some(node) = pod.holds_room_on().filter(|_| pod.is_terminating()) {
            self.see_node(cx, node, cause);
        }
    }

    pub fn see_node(&mut self, cx: &mut Context, id: NodeId, cause: Cause) {
        let node = cx.cluster.node(id);
        let deleted = node.presence == Presence::Deleted;
        if (deleted || is_out_of_service(node)) && self.due.insert(id) {
            let pass = cx.now.next_tick(FIRST_PASS, PERIOD);
            cx.wake_at(if deleted { pass + QUARANTINE } else { pass }, Wake::GcPass(id), cause);
        }
    }

    fn pass(&mut self, cx: &mut Context, id: NodeId, cause: Cause) {
        self.due.remove(&id);
        let node = cx.cluster.node(id);
        let load = cx.cluster.load(id);
        let is_garbage = |pod: &PodId| {
            node.presence == Presence::Deleted || (is_out_of_service(node) && cx.cluster.pod(*pod).is_terminating())
        };
        let garbage: Vec<PodId> = load.pods.iter().chain(&load.finished).copied().filter(is_garbage).collect();
        for pod in garbage {
            // A status patch, then the delete.
            self.limiter.reserve(cx.now);
            let due = self.limiter.reserve(cx.now) + cx.rngs.latency();
            cx.wake_at(due, Wake::Collect(pod), cause);
        }
    }
}
