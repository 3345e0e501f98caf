//! Pods that have shut down, and whose removal a webhook refuses. Their kubelets ask again.

use crate::model::{Millis, PodId};
use crate::sim::RunError;
use crate::sim::apiserver::{Change, Client};
use crate::sim::engine::{Cause, Component, Context, Wake};

/// How often a kubelet goes over the statuses that it has yet to report.
const STATUS_SYNC: Millis = Millis::seconds(10);

/// The component that repeats refused removals, whenever a webhook may have come back.
#[derive(Clone, Default)]
pub(in crate::sim) struct Removals {
    refused: Vec<(PodId, Cause)>,
}

impl Component for Removals {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        let may_help = match change {
            Change::RemovalRefused(pod) => return self.refused.push((pod, cause)),
            _ if self.refused.is_empty() => false,
            Change::PodUpdated { pod, old, .. } => cx.cluster.pod(pod).is_ready() && !old.is_ready(),
            Change::NodeUpdated { node, old } => cx.cluster.node(node).is_alive() && !old.is_alive(),
            Change::StoredObjectUpdated => true,
            _ => false,
        };
        if may_help {
            let due = cx.now.next_tick(Millis::ZERO, STATUS_SYNC);
            for (pod, cause) in self.refused.drain(..) {
                cx.wake_at(due, Wake::RetryRemoval(pod), cause);
            }
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        if let Wake::RetryRemoval(id) = wake
            && !client.cx.cluster.pod(id).gone
        {
            client.api(self).remove_pod(id, cause);
        }
        Ok(())
    }
}
