//! What the API server tells its watchers.

use super::Delete;
use crate::model::{BudgetId, ControllerId, Node, NodeId, Pod, PodId};

/// A change that has just been made. The cluster already shows it.
#[derive(Clone, Copy)]
pub(in crate::sim) enum Change<'a> {
    /// The pod is new, and not yet bound even if it names its node.
    PodCreated {
        pod: PodId,
        needs_scheduling: bool,
    },
    /// A new pod that names its node has been bound to it.
    PodAssigned(PodId),
    /// `request` is the deletion that made the change, if one did.
    PodUpdated {
        pod: PodId,
        old: &'a Pod,
        request: Option<Delete>,
    },
    /// The pod's deletion has begun, or its grace period has been shortened.
    PodDeleting {
        pod: PodId,
        request: Delete,
    },
    /// The pod has shut down, and a webhook keeps its object from being removed.
    RemovalRefused(PodId),
    /// The user has changed the pod's labels or tolerations.
    PodEdited(PodId),
    /// The operator of a pod that has gone or failed wants it made again.
    PodWanted(PodId),
    /// The scheduler has found no node for the pod. Whatever acts on it must be in `cloud::watches_pending_pods`.
    PodUnschedulable(PodId),
    /// The pod has come to its node, and has passed the checks that the scheduler and the kubelet share.
    PodAdmitted(PodId),

    /// A new node's `old` is one that is absent.
    NodeUpdated {
        node: NodeId,
        old: &'a Node,
    },
    /// The node's kubelet reports, for the first time or after a silence. `old` is the node until then.
    KubeletStarted {
        node: NodeId,
        old: &'a Node,
    },
    /// A kubelet that has started can put its mirror pods back.
    StaticPodsStarted,
    /// A node has been deleted, or one that was booting will never come.
    CapacityLost,

    ControllerCreated(ControllerId),
    /// The controller's spec, or what it owns, has changed.
    ControllerUpdated(ControllerId),
    Scaled(ControllerId),
    /// The Deployment's ReplicaSets are sized for `replicas`, which is not what it asks for from here on.
    DeploymentResized {
        deployment: ControllerId,
        replicas: i32,
    },

    BudgetUpdated(BudgetId),
    /// A volume, claim, class, namespace or other object that has no id has been written or deleted.
    StoredObjectUpdated,
}
