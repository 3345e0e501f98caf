//! The state of a cluster at one moment, and the questions that can be asked of it.

mod change;
mod lookup;
pub(super) mod node_index;
mod programs;
pub(super) mod selector_index;
pub(super) mod shape;
mod spare;
mod stored;
mod summaries;
pub(super) mod summary;
pub(super) mod table;
mod tally;
pub(super) mod terms;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::{
    Budget, BudgetId, Controller, ControllerId, Coverage, Kind, Labels, LimitRange, Member, Millis, Name, Node,
    NodeClaim, NodeId, NodeInfo, NodeLoad, NodePool, Pod, PodAutoscaler, PodId, PodName, PriorityClass, Quota,
    Selector, Service, Shape, ShapeId, Storage, Table, Version, WebhookConfiguration, Workload, WorkloadId,
    WorkloadName,
};
use node_index::NodeIndex;
use selector_index::SelectorIndex;
use shape::ShapeIndex;

/// The state of a cluster at one moment. A clone is a fork: it shares whatever it does not change, and ids mean the
/// same in both.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cluster {
    nodes: Table<NodeId, Node>,
    pods: Table<PodId, Pod>,
    shapes: Table<ShapeId, Arc<Shape>>,
    controllers: Table<ControllerId, Controller>,
    workloads: Table<WorkloadId, Workload>,
    budgets: Table<BudgetId, Budget>,
    pub storage: Arc<Storage>,
    pub policies: Arc<Policies>,
    pub origin: Arc<SnapshotMeta>,
    pub operators: Arc<super::operators::Operators>,

    loads: Table<NodeId, NodeLoad>,
    node_infos: triomphe::Arc<Vec<NodeInfo>>,
    gauges: triomphe::Arc<Vec<super::Gauge>>,
    load_revisions: triomphe::Arc<Vec<u32>>,
    barriers: Arc<BTreeMap<summaries::Barrier, FixedBitSet>>,
    /// What neither its pods nor its nominees take of each node.
    spare: triomphe::Arc<spare::SpareRoom>,
    /// By their priority and their node.
    nominees: tally::Tally<(i32, NodeId)>,
    members: Table<ShapeId, Vec<Member>>,
    /// The pods of each shape, by their owner and whether they are Ready.
    census: Table<ShapeId, tally::Tally<(Option<ControllerId>, bool)>>,
    /// The active pods of each workload, by their owner.
    active: Table<WorkloadId, tally::Tally<ControllerId>>,
    pods_by_workload: Table<WorkloadId, Vec<PodId>>,
    unscheduled: BTreeSet<PodId>,
    unbound_daemons: BTreeSet<PodId>,
    present_nodes: usize,
    node_index: Arc<NodeIndex>,
    shape_index: Arc<ShapeIndex>,
    terms: Arc<terms::TermIndex>,
    term_hosts: Table<table::TermId, Arc<terms::TermHosts>>,
    node_names: Arc<BTreeMap<Name, NodeId>>,
    /// The same, for finding one. To order two names is to compare their text.
    node_ids: Arc<FxHashMap<Name, NodeId>>,
    workload_names: Arc<FxHashMap<WorkloadName, WorkloadId>>,
    /// The controllers that are Rollouts.
    rollouts: Arc<Vec<ControllerId>>,
    budgets_by_namespace: Arc<FxHashMap<Name, Vec<BudgetId>>>,
    budgets_by_selector: Arc<SelectorIndex<BudgetId>>,
    revision: u64,
}

/// The objects that no controller in the model changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Policies {
    /// Every namespace that any object is in, with its labels.
    pub namespaces: BTreeMap<Name, Labels>,
    /// By namespace.
    pub services: BTreeMap<Name, Vec<Service>>,
    pub priority_classes: BTreeMap<Name, PriorityClass>,
    pub limit_ranges: Vec<LimitRange>,
    pub quotas: Vec<Quota>,
    pub pod_autoscalers: Vec<PodAutoscaler>,
    pub node_pools: BTreeMap<Name, Arc<NodePool>>,
    pub node_claims: BTreeMap<Name, Arc<NodeClaim>>,
    pub webhooks: Vec<WebhookConfiguration>,
    /// The kinds of custom resource that are taken to serve `scale`.
    pub scalable_kinds: BTreeSet<Name>,
}

/// Where the cluster came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct SnapshotMeta {
    /// The API server's if the input records it, else the newest kubelet's.
    pub version: Option<Version>,
    /// The Unix time that instant 0 stands for.
    pub taken_at: Option<Millis>,
    pub originals: Arc<super::Originals>,
    pub custom: super::CustomResources,
    /// Distinct objects read, finished pods included.
    pub nodes_read: usize,
    pub pods_read: usize,
    pub collected: BTreeSet<Kind>,
    pub known_gaps: Vec<String>,
    pub coverage: Coverage,
    /// Some of the workloads come from a scenario's short forms.
    pub has_short_forms: bool,
}

impl Cluster {
    /// How many pods the input states, of a first state. A short form states its pods as much as a snapshot does,
    /// whether or not it says where they start.
    pub fn input_pods(&self) -> usize {
        if self.origin.has_short_forms { self.pods().len() } else { self.origin.pods_read }
    }

    pub fn version(&self) -> Version {
        self.origin.version.unwrap_or(Version::DEFAULT)
    }

    /// Grows with every change to a node or a bound pod, so an answer about scheduling holds while it stands still.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Deleted and unlisted nodes too.
    pub fn nodes(&self) -> &Table<NodeId, Node> {
        &self.nodes
    }

    /// Pods that are gone too.
    pub fn pods(&self) -> &Table<PodId, Pod> {
        &self.pods
    }

    pub fn controllers(&self) -> &Table<ControllerId, Controller> {
        &self.controllers
    }

    pub fn workloads(&self) -> &Table<WorkloadId, Workload> {
        &self.workloads
    }

    pub fn budgets(&self) -> &Table<BudgetId, Budget> {
        &self.budgets
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    pub fn load(&self, id: NodeId) -> &NodeLoad {
        &self.loads[id]
    }

    pub fn pod(&self, id: PodId) -> &Pod {
        &self.pods[id]
    }

    pub fn shape(&self, id: ShapeId) -> &Shape {
        &self.shapes[id]
    }

    pub fn any_shape_matches(&self, selector: &Selector) -> bool {
        self.any_shape(&|shape| selector.matches(&shape.labels))
    }

    pub fn any_shape(&self, test: &dyn Fn(&Shape) -> bool) -> bool {
        self.shapes.iter().any(|(_, shape)| test(shape))
    }

    pub fn shape_of(&self, pod: PodId) -> &Shape {
        &self.shapes[self.pods[pod].shape]
    }

    pub fn controller(&self, id: ControllerId) -> &Controller {
        &self.controllers[id]
    }

    pub fn workload(&self, id: WorkloadId) -> &Workload {
        &self.workloads[id]
    }

    /// `namespace/name`.
    pub fn pod_name(&self, id: PodId) -> String {
        self.namespaced_name(id).to_string()
    }

    pub fn namespaced_name(&self, id: PodId) -> PodName {
        PodName { namespace: self.shape_of(id).namespace, name: self.pods[id].name }
    }
}
