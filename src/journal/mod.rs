//! What happened, as timed entries that hold ids and point at their cause. It knows neither its writer nor any wording.

mod disruption;
mod eviction_loop;
mod growth;
mod history;
mod index;
mod interval;
mod manifest;
mod not_run;
mod operator;
mod origin;
mod passed;
mod pod_failure;
mod record;
mod refusal;
mod restore;
mod step;
mod step_error;

use std::ops::Index;

pub(crate) use disruption::{Disruption, Obstacle, Trigger};
pub(crate) use eviction_loop::{EvictionLoop, EvictionLoops, Lap, LapTiming, Laps};
pub(crate) use growth::{Loss, Replacement, ScaleUp, Turn};
pub(crate) use history::{Cursor, History, NodeState, Phase, PodState};
pub(crate) use interval::Interval;
pub(crate) use manifest::{Doubt, Fate};
pub(crate) use not_run::{NotRun, TakenAs};
pub(crate) use operator::{OperatorAct, OperatorDoubt, Reaction};
pub(crate) use origin::{Assumed, Connection, Location, Origin, Purpose};
pub(crate) use passed::Passed;
pub(crate) use pod_failure::PodFailure;
pub(crate) use record::{Omission, RunRecord, Unrehearsed};
pub(crate) use refusal::{AdmissionRefusal, Breach, SilentWebhook};
pub(crate) use restore::{NodeChange, Restoration, RestoreFrom};
pub(crate) use step::{Operands, Step, StepKind, StepNote, StepStatus, Stuck, StuckPod};
pub(crate) use step_error::{DrainRefusal, EvictionFailure, StepError};

use crate::model::{
    BudgetId, BudgetStatus, ControllerId, DeletionCause, EntryId, Id, Labels, Millis, Name, Node, NodeId, NodePlugin,
    PodId, Readiness, Service, ShapeId, StepId, Taint, WorkloadId,
};

/// Everything that happened in a run, in order. Ids refer to the cluster as it was at the end, which still holds the
/// pods and nodes that came and went.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    entries: Vec<Entry>,
    indexes: index::Indexes,
    /// Indexed by [`StepId`].
    pub steps: Vec<Step>,
    /// The commands other than kubectl that the plan reached, in order.
    pub not_run: Vec<NotRun>,
    /// How many steps had begun when the plan last asked for nothing but Jobs, or pods that are meant to end.
    pub last_look_at_jobs: Option<usize>,
    /// The entries that change a pod's labels, in order, each with the pod's shape until then.
    pub relabellings: Vec<(EntryId, PodId, ShapeId)>,
    /// What Karpenter was set to remove, in order.
    pub disruptions: Vec<Disruption>,
    pub rollback: Option<Rollback>,
    /// How the plan's last step reached the cluster.
    pub connection: Connection,
    pub assumed: Vec<Assumed>,
}

/// The moment at which the user gave the plan up, and the runbook that restored the nodes.
#[derive(Clone, Debug)]
pub(crate) struct Rollback {
    pub at: Millis,
    /// The command that was running.
    pub interrupted: Option<String>,
    pub runbook: String,
}

/// One event, with its time and its cause.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub at: Millis,
    pub event: Event,
    /// The entry that led to this one. A chain that the plan caused ends in [`Event::StepStarted`].
    pub cause: Option<EntryId>,
}

/// Something that happens to a step, a node, a pod, a budget or a controller.
///
/// A run can have millions, so whatever would make one longer than three words is boxed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    StepStarted(StepId),

    NodeAdded(NodeId, Box<NodeView>),
    NodeChanged {
        node: NodeId,
        before: Box<NodeView>,
        after: Box<NodeView>,
    },
    /// The machine stopped, with its containers. The API notices later.
    NodeDown(NodeId),
    /// The machine was cut off, and its containers run on. The API notices later.
    NodePartitioned(NodeId),
    /// A machine that had stopped or was cut off reports again.
    NodeUp(NodeId),
    NodeDeleted(NodeId),
    /// The autoscaler asked for a node. Its `NodeAdded` has this entry as its cause.
    NodeRequested {
        pool: Name,
        zone: Option<Name>,
    },

    PodCreated(PodId),
    /// The pod's first attempt found no node. Later failures are not recorded.
    PodUnschedulable(PodId),
    /// The autoscaler's answer to a pod that found no node, whenever it differs from the last.
    ScaleUpAnswered {
        pod: PodId,
        answer: Box<ScaleUp>,
    },
    PodNominated(PodId, NodeId),
    PodBound(PodId, NodeId),
    /// It is bound, but its disk is still attached to another node.
    PodAwaitsVolume {
        pod: PodId,
        claim: Name,
        attached_to: NodeId,
        hold: DiskHold,
    },
    /// It is bound, but its node lacks a plugin that it needs, which this DaemonSet should run.
    PodAwaitsPlugin {
        pod: PodId,
        plugin: NodePlugin,
        daemon_set: Option<WorkloadId>,
    },
    /// Its containers have stopped, and it stays Terminating, as its node lacks the driver that would unmount a volume.
    PodAwaitsUnmount {
        pod: PodId,
        driver: Name,
        daemon_set: Option<WorkloadId>,
    },
    /// It was admitted without a mutating webhook of this configuration.
    WebhookSkipped {
        pod: PodId,
        configuration: Name,
        /// The plan deleted or narrowed it. Otherwise it fails open and had no pod to answer.
        is_withdrawn: bool,
    },
    PodReady(PodId),
    /// An active pod stopped being Ready. A Ready pod that is deleted or finishes has no such entry.
    PodUnready(PodId),
    /// Its containers died with their machine, which is back and starts them again.
    PodRestarted(PodId),
    /// Its labels or tolerations were edited.
    PodEdited(PodId),
    /// A controller let go of it or adopted it. Until now it counted under `from`.
    PodChangedHands {
        pod: PodId,
        from: WorkloadId,
    },
    /// The deletion of an active pod began. `node` is `None` if it was never bound.
    PodDeleting {
        pod: PodId,
        node: Option<NodeId>,
        cause: DeletionCause,
        taint: Option<Box<Taint>>,
    },
    /// An active pod failed without being deleted.
    PodFinished(PodId, PodFailure),
    PodGone(PodId),

    TimerStarted {
        pod: PodId,
        taint: Box<Taint>,
        deadline: Millis,
    },
    TimerCancelled(PodId),
    /// The first time in a step that the Eviction API refused this pod.
    EvictionRefused {
        pod: PodId,
        budget: BudgetId,
    },
    BudgetChanged(BudgetId, BudgetStatus),
    BudgetEdited(BudgetId),
    /// A Service was created, or has another selector or other ports.
    ServiceEdited(Box<Service>),
    ServiceDeleted {
        namespace: Name,
        name: Name,
    },
    /// An operator reacts, as its profile has it. Its writes to budgets have no other entry.
    OperatorActed(Box<OperatorAct>),

    ControllerCreated(ControllerId),
    Scaled {
        controller: ControllerId,
        from: i32,
        to: i32,
    },
    TemplateChanged(ControllerId),
    /// An edit that leaves the template alone.
    ControllerEdited(ControllerId),
    ControllerDeleted(ControllerId),
    /// Admission refuses the controller's new pods. Its retries are not recorded.
    CreationRefused {
        controller: ControllerId,
        refusal: Box<AdmissionRefusal>,
    },
    /// A controller that was refused has had its pods admitted, or wants no more.
    CreationResumed(ControllerId),
    JobFailed(ControllerId),
    ControllerManagerRestarted,
}

const _: () = assert!(size_of::<Event>() <= 24);

impl Event {
    /// The pod that it happens to.
    pub fn pod(&self) -> Option<PodId> {
        match *self {
            Self::PodCreated(pod)
            | Self::PodUnschedulable(pod)
            | Self::ScaleUpAnswered { pod, .. }
            | Self::PodNominated(pod, _)
            | Self::PodBound(pod, _)
            | Self::PodAwaitsVolume { pod, .. }
            | Self::PodAwaitsPlugin { pod, .. }
            | Self::PodAwaitsUnmount { pod, .. }
            | Self::WebhookSkipped { pod, .. }
            | Self::PodReady(pod)
            | Self::PodUnready(pod)
            | Self::PodRestarted(pod)
            | Self::PodEdited(pod)
            | Self::PodChangedHands { pod, .. }
            | Self::PodDeleting { pod, .. }
            | Self::PodFinished(pod, _)
            | Self::PodGone(pod)
            | Self::TimerStarted { pod, .. }
            | Self::TimerCancelled(pod)
            | Self::EvictionRefused { pod, .. } => Some(pod),
            Self::OperatorActed(ref act) => Some(act.pod),
            _ => None,
        }
    }

    /// The node that it happens to.
    pub fn node(&self) -> Option<NodeId> {
        match *self {
            Self::NodeAdded(node, _)
            | Self::NodeChanged { node, .. }
            | Self::NodeDown(node)
            | Self::NodePartitioned(node)
            | Self::NodeUp(node)
            | Self::NodeDeleted(node) => Some(node),
            _ => None,
        }
    }
}

/// Why a node has not let go of a disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiskHold {
    /// Another pod has it there.
    InUse,
    /// The node was dead when the pod was removed.
    NodeLost,
    /// The machine went just after the pod, and before it had told of the unmount.
    Race,
    /// The node has lost the driver that would unmount it.
    NoDriver,
}

/// The part of a node that a user or a controller changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NodeView {
    pub taints: Vec<Taint>,
    pub labels: Labels,
    pub unschedulable: bool,
    pub ready: Readiness,
}

impl NodeView {
    pub fn of(node: &Node) -> Box<Self> {
        let Node { taints, labels, unschedulable, ready, .. } = node;
        Box::new(Self { taints: taints.clone(), labels: labels.clone(), unschedulable: *unschedulable, ready: *ready })
    }
}

impl Journal {
    pub fn record(&mut self, at: Millis, event: Event, cause: Option<EntryId>) -> EntryId {
        self.indexes = index::Indexes::default();
        self.entries.push(Entry { at, event, cause });
        EntryId::new(self.entries.len() - 1)
    }

    /// Takes note if the entry has changed the pod's labels. `old` is the pod's shape before it.
    pub fn note_labels(&mut self, entry: EntryId, cluster: &crate::model::Cluster, pod: PodId, old: ShapeId) {
        if cluster.pod(pod).shape != old && cluster.shape_of(pod).labels != cluster.shape(old).labels {
            self.relabellings.push((entry, pod, old));
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// In the order in which they happened.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (EntryId, &Entry)> {
        self.entries.iter().enumerate().map(|(index, entry)| (EntryId::new(index), entry))
    }

    pub fn replacements(&self) -> impl Iterator<Item = (StepId, &Step, &Replacement)> {
        let rolled = self.steps.iter().enumerate().filter_map(|(index, step)| match step.notes.last()? {
            StepNote::Replacement(replacement) => Some((StepId::new(index), step, &**replacement)),
            _ => None,
        });
        let drifted = self.disruptions.iter().filter(|it| it.trigger != Trigger::Deletion);
        rolled.chain(drifted.map(|it| (it.step, &self.steps[it.step.index()], &it.replacement)))
    }
}

impl Index<EntryId> for Journal {
    type Output = Entry;
    fn index(&self, id: EntryId) -> &Entry {
        &self.entries[id.index()]
    }
}
