//! What the evidence says, whatever its source: typed, dated and cited.

use std::fmt;
use std::sync::Arc;

use crate::model::{
    DeletionCause, JobOutcome, Kind, Labels, Millis, Name, ObjectKey, Phase, PodObject, Readiness, Taint, TaintOrigin,
};
use crate::util::Order;

/// How sure a fact is, from the surest to the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    Observed,
    Inferred,
    Simulated,
}

/// The line of a log that a fact comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Citation {
    pub file: Name,
    pub line: usize,
    pub audit_id: Option<Box<str>>,
}

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// How something is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Provenance {
    pub basis: Basis,
    pub source: Option<Arc<Citation>>,
    /// The user or the component that did it.
    pub actor: Option<Name>,
    /// The reasoning behind what was not observed.
    pub note: Option<&'static str>,
}

impl Provenance {
    pub fn observed(source: Citation, actor: Option<Name>) -> Self {
        Self { basis: Basis::Observed, source: Some(Arc::new(source)), actor, note: None }
    }

    pub fn simulated(note: &'static str) -> Self {
        Self { basis: Basis::Simulated, source: None, actor: None, note: Some(note) }
    }

    /// Something else that follows from the same source.
    pub fn implies(&self, note: &'static str) -> Self {
        Self { basis: self.basis.max(Basis::Inferred), note: Some(note), ..self.clone() }
    }
}

/// The kind of source that a fact comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Channel {
    Audit,
    Event,
    Snapshot,
}

/// The kind of actor behind a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A person, or any program that the model does not have: an autoscaler, a pipeline.
    User,
    Scheduler,
    Kubelet,
    /// Node lifecycle and taint eviction share one account.
    NodeController,
    PodGc,
    OtherController,
}

/// One dated and cited change, as the evidence has it.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    /// Unix time.
    pub at: Millis,
    /// Within that millisecond, where the source is so exact.
    pub nanos: i32,
    pub channel: Channel,
    pub role: Role,
    pub known: Provenance,
    pub what: What,
}

/// The change that a fact states.
#[derive(Clone, Debug)]
pub(super) enum What {
    Pod(PodRef, PodFact),
    NodeReady(Name, Readiness),
    NodeDown(Name),
    NodeEdited(Name, Box<NodeEdit>),
    Written(ObjectKey, Write),
    JobEnded(ObjectKey, JobOutcome),
}

/// A pod, with all that the source lets slip about it.
#[derive(Clone, Debug, Default)]
pub(super) struct PodRef {
    pub namespace: Name,
    pub name: Name,
    /// Empty if the source has none. A StatefulSet reuses names, so only this tells its pods apart for sure.
    pub uid: Name,
    pub node: Option<Name>,
    /// Its controller's kind and name.
    pub owner: Option<(Name, Name)>,
    pub object: Option<Arc<PodObject>>,
}

/// What happens to a pod.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum PodFact {
    Created,
    Bound,
    Status(PodStatus),
    Deleting(Removal),
    /// The Eviction API said no.
    Refused,
    Gone,
    TimerCancelled,
}

/// The parts of a pod's status that a source states.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct PodStatus {
    pub ready: Option<bool>,
    pub phase: Option<Phase>,
    pub disruption: Option<DeletionCause>,
    pub unschedulable: bool,
    pub nominated: Option<Name>,
}

/// How the deletion of a pod begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Removal {
    /// `None` where the source shows that the pod went, but not by which path.
    pub cause: Option<DeletionCause>,
    pub grace: Option<Millis>,
    /// It sets a propagation policy, which `kubectl delete` does and `kubectl drain --disable-eviction` does not.
    pub cascades: bool,
}

/// The changes to a node's taints, labels and cordon that a source states.
#[derive(Clone, Debug, Default)]
pub(super) struct NodeEdit {
    /// The whole new list, as a patch holds it.
    pub taints: Option<Vec<Taint>>,
    pub add_taints: Vec<Taint>,
    pub remove_taints: Vec<Taint>,
    pub unschedulable: Option<bool>,
    pub labels: Option<Labels>,
    /// A value of `None` removes the key.
    pub label_changes: Vec<(Name, Option<Name>)>,
}

/// A request that changes an object. Bodies are compact JSON.
#[derive(Clone, Debug)]
pub(super) enum Write {
    /// Creates the object, or replaces it.
    Put(Box<str>),
    Patch {
        patch: Box<str>,
        result: Option<Box<str>>,
    },
    Scale {
        to: i32,
    },
    Delete {
        orphan: bool,
    },
    /// The entry has no body. `tool` is its field manager, such as `kubectl-taint`.
    Unseen {
        verb: Name,
        tool: Option<Name>,
    },
}

impl PodRef {
    pub fn key(&self) -> (Name, Name) {
        (self.namespace, self.name)
    }

    pub fn of(object: PodObject) -> Self {
        Self {
            namespace: object.namespace,
            name: object.name,
            uid: object.state.uid,
            node: object.node,
            owner: object.controller.map(|owner| (owner.kind, owner.name)),
            object: Some(Arc::new(object)),
        }
    }
}

impl Fact {
    pub fn pod(&self) -> Option<(&PodRef, &PodFact)> {
        if let What::Pod(pod, fact) = &self.what { Some((pod, fact)) } else { None }
    }

    /// Another fact that follows from this one.
    pub fn implies(&self, at: Millis, note: &'static str, what: What) -> Self {
        Self { at, nanos: 0, channel: self.channel, role: self.role, known: self.known.implies(note), what }
    }
}

pub(super) fn node_key(name: Name) -> ObjectKey {
    ObjectKey { kind: Kind::Node, namespace: Name::default(), name }
}

/// Puts facts in order of time. Within one instant, which is a whole second for some sources, causes come before their
/// effects; the rest of the key only keeps the order of the input from showing.
pub(super) fn sort(facts: &mut [Fact]) {
    facts.order_by_key(|fact| {
        let (rank, name) = match &fact.what {
            What::NodeDown(node) | What::NodeReady(node, _) | What::NodeEdited(node, _) => (0, *node),
            What::Written(key, _) | What::JobEnded(key, _) => (1, key.name),
            What::Pod(pod, PodFact::TimerCancelled | PodFact::Refused) => (2, pod.name),
            What::Pod(pod, PodFact::Deleting(_)) => (3, pod.name),
            What::Pod(pod, PodFact::Gone) => (4, pod.name),
            What::Pod(pod, PodFact::Created) => (5, pod.name),
            What::Pod(pod, PodFact::Bound) => (6, pod.name),
            What::Pod(pod, PodFact::Status(_)) => (7, pod.name),
        };
        (fact.at, fact.nanos, rank, name)
    });
}

/// Kubernetes' own controllers keep these taints in step with a node's state. `out-of-service` is set by hand.
pub(super) fn is_condition_taint(taint: &Taint) -> bool {
    matches!(taint.origin(), TaintOrigin::NodeLifecycle | TaintOrigin::Kubernetes)
}
