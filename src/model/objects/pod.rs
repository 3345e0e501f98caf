//! Pods. What pods have in common lives in their shape.

use std::fmt;

use crate::model::{ControllerId, Millis, Name, NodeId, ShapeId, WorkloadId};

/// A pod's namespace and name. It owns no text, as a report can list hundreds of thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PodName {
    pub namespace: Name,
    pub name: Name,
}

impl fmt::Display for PodName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}

/// A pod in a cluster. Its labels and spec are in its shape.
#[derive(Clone, Debug)]
pub(crate) struct Pod {
    pub name: Name,
    pub shape: ShapeId,
    pub workload: WorkloadId,
    pub owner: Option<ControllerId>,
    pub node: Option<NodeId>,
    /// The one node that a DaemonSet made this pod for.
    pub daemon_node: Option<NodeId>,
    pub nominated: Option<NodeId>,
    /// The object no longer exists. Its row stays, so that the journal can name it.
    pub gone: bool,
    pub state: PodState,
}

/// What a pod's metadata and status say of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PodState {
    /// Empty for a manifest.
    pub uid: Name,
    pub phase: Phase,
    /// When it last turned Ready; `None` while it is not Ready.
    pub ready_since: Option<Millis>,
    pub created: Millis,
    /// When it was bound.
    pub scheduled: Option<Millis>,
    /// `status.startTime`.
    pub started: Option<Millis>,
    pub deletion: Option<Deletion>,
    /// The highest restart count among its containers.
    pub restarts: u32,
    /// A container waits in CrashLoopBackOff, ImagePullBackOff or the like.
    pub crash_looping: bool,
    pub deletion_cost: i32,
    /// The mirror of a static pod.
    pub mirror: bool,
    /// It has an owner that is not its controller: bare to `kubectl drain`, though its operator may recreate it.
    pub has_other_owner: bool,
    /// Other than those that the control plane removes itself.
    pub has_finalizers: bool,
    /// `metadata.generation` is above 1: its spec was edited after admission.
    pub edited: bool,
    /// The reason of its `DisruptionTarget` condition.
    pub disruption: Option<DeletionCause>,
}

/// A pod's `status.phase`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    #[default]
    Pending,
    Unknown,
    Running,
    Succeeded,
    Failed,
}

/// A graceful deletion that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deletion {
    /// `deletionTimestamp` less the grace period.
    pub requested: Millis,
    pub grace: Millis,
}

impl Deletion {
    /// The API's `deletionTimestamp`.
    pub fn deadline(self) -> Millis {
        self.requested + self.grace
    }
}

/// The reason that a pod is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum DeletionCause {
    Taint,
    /// The Eviction API.
    Eviction,
    Preemption,
    PodGc,
    /// A plain DELETE, by a user or the pod's own controller.
    Deleted,
}

impl DeletionCause {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Taint => "taint",
            Self::Eviction => "eviction",
            Self::Preemption => "preemption",
            Self::PodGc => "pod-gc",
            Self::Deleted => "deleted",
        }
    }
}

impl PodState {
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Succeeded | Phase::Failed)
    }
}

impl Pod {
    pub fn is_finished(&self) -> bool {
        self.state.is_finished()
    }

    pub fn is_terminating(&self) -> bool {
        !self.gone && self.state.deletion.is_some()
    }

    /// It exists, and is neither terminating nor finished.
    pub fn is_active(&self) -> bool {
        !self.gone && self.state.deletion.is_none() && !self.is_finished()
    }

    pub fn is_ready(&self) -> bool {
        self.is_active() && self.state.ready_since.is_some()
    }

    /// Ready for at least `min_ready`. A plan starts some time after its snapshot, so a pod Ready in that counts.
    pub fn is_available(&self, min_ready: Millis, now: Millis) -> bool {
        self.is_active()
            && self.state.ready_since.is_some_and(|since| since <= Millis::ZERO || since + min_ready <= now)
    }

    /// A kubelet has started its containers, whether or not it is Ready yet.
    pub fn has_started(&self) -> bool {
        self.state.phase != Phase::Pending || (self.state.started.is_some() && !self.state.crash_looping)
    }

    /// Active, and waiting for a node.
    pub fn is_unscheduled(&self) -> bool {
        self.is_active() && self.node.is_none()
    }

    /// The node on which it holds room, as a terminating pod still does.
    pub fn holds_room_on(&self) -> Option<NodeId> {
        self.node.filter(|_| !self.gone && !self.is_finished())
    }
}
