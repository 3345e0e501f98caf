//! The journal with names in place of ids.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::journal::{Event, Journal, NodeView};
use crate::model::{BudgetId, Cluster, ControllerId, Id, NodeId, PodId, Readiness};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JournalRow {
    pub at: f64,
    #[serde(flatten)]
    pub event: JournalEvent,
    /// The index of the row that led to this one.
    pub caused_by: Option<usize>,
    #[serde(flatten)]
    pub basis: Option<super::ProvenanceRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct PodFields {
    pub pod: String,
    pub workload: String,
    /// The node that it is bound to at that moment.
    pub node: Option<String>,
}

/// A node as the event leaves it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct NodeFields {
    pub node: String,
    pub taints: Vec<String>,
    pub labels: BTreeMap<String, String>,
    pub unschedulable: bool,
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct ControllerFields {
    /// `Kind/namespace/name`.
    pub controller: String,
    pub workload: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub(crate) enum JournalEvent {
    /// `step` is an index into `steps`.
    StepStarted { step: usize },
    NodeAdded(NodeFields),
    NodeChanged(NodeFields),
    NodeDown { node: String },
    NodeUp { node: String },
    NodeDeleted { node: String },
    NodeRequested { pool: String, zone: Option<String> },
    /// `answer` is `node-coming`, `at-maximum`, `zone-down`, `no-pool-fits` or `expendable`.
    ScaleUpAnswered { #[serde(flatten)] pod: PodFields, answer: &'static str },
    PodCreated(PodFields),
    PodUnschedulable(PodFields),
    PodNominated { #[serde(flatten)] pod: PodFields, nominated_node: String },
    PodBound(PodFields),
    PodAwaitsVolume { #[serde(flatten)] pod: PodFields, claim: String, attached_to: String },
    PodReady(PodFields),
    PodUnready(PodFields),
    PodEdited(PodFields),
    /// A controller let go of it or adopted it.
    PodChangedHands { #[serde(flatten)] pod: PodFields, from: String },
    PodDeleting { #[serde(flatten)] pod: PodFields, cause: String, taint: Option<String> },
    PodFinished(PodFields),
    PodGone(PodFields),
    TimerStarted { #[serde(flatten)] pod: PodFields, taint: String, deadline: f64 },
    TimerCancelled(PodFields),
    EvictionRefused { #[serde(flatten)] pod: PodFields, budget: String },
    BudgetChanged { budget: String, expected_pods: i32, desired_healthy: i32, current_healthy: i32 },
    BudgetEdited { budget: String },
    ControllerCreated(ControllerFields),
    Scaled { #[serde(flatten)] controller: ControllerFields, from: i32, to: i32 },
    TemplateChanged(ControllerFields),
    ControllerEdited(ControllerFields),
    ControllerDeleted(ControllerFields),
    CreationRefused { #[serde(flatten)] controller: ControllerFields, missing_priority_class: String },
    JobFailed(ControllerFields),
    ControllerManagerRestarted,
}

struct Namer<'a> {
    cluster: &'a Cluster,
    /// By pod, as of the entry in hand.
    nodes: Vec<Option<NodeId>>,
}

pub(super) fn rows(before: &Cluster, after: &Cluster, journal: &Journal) -> Vec<JournalRow> {
    let mut namer = Namer { cluster: after, nodes: after.pods().ids().map(|id| before.pods().get(id)?.node).collect() };
    let rows = journal.iter().map(|(_, entry)| {
        if let Event::PodBound(pod, node) = entry.event {
            namer.nodes[pod.index()] = Some(node);
        }
        JournalRow {
            at: entry.at.as_seconds(),
            event: namer.event(&entry.event),
            caused_by: entry.cause.map(Id::index),
            basis: None,
        }
    });
    rows.collect()
}

impl Namer<'_> {
    fn node(&self, node: NodeId) -> String {
        self.cluster.node(node).name.to_string()
    }

    fn view(&self, node: NodeId, view: &NodeView) -> NodeFields {
        NodeFields {
            node: self.node(node),
            taints: view.taints.iter().map(ToString::to_string).collect(),
            labels: view.labels.iter().map(|(key, value)| (key.to_string(), value.to_string())).collect(),
            unschedulable: view.unschedulable,
            ready: view.ready == Readiness::True,
        }
    }

    fn pod(&self, pod: PodId) -> PodFields {
        PodFields {
            pod: self.cluster.pod_name(pod),
            workload: self.cluster.workload(self.cluster.pod(pod).workload).name.to_string(),
            node: self.nodes[pod.index()].map(|node| self.node(node)),
        }
    }

    fn budget(&self, budget: BudgetId) -> String {
        let meta = &self.cluster.budgets()[budget].meta;
        format!("{}/{}", meta.namespace, meta.name)
    }

    fn controller(&self, id: ControllerId) -> ControllerFields {
        let controller = self.cluster.controller(id);
        let object = &controller.object;
        ControllerFields {
            controller: format!("{}/{}/{}", object.kind, object.meta.namespace, object.meta.name),
            workload: self.cluster.workload(controller.workload).name.to_string(),
        }
    }

    fn event(&self, event: &Event) -> JournalEvent {
        use JournalEvent as Row;
        match *event {
            Event::StepStarted(step) => Row::StepStarted { step: step.index() },
            Event::NodeAdded(node, ref view) => Row::NodeAdded(self.view(node, view)),
            Event::NodeChanged { node, ref after, .. } => Row::NodeChanged(self.view(node, after)),
            Event::NodeDown(node) => Row::NodeDown { node: self.node(node) },
            Event::NodeUp(node) => Row::NodeUp { node: self.node(node) },
            Event::NodeDeleted(node) => Row::NodeDeleted { node: self.node(node) },
            Event::NodeRequested { pool, zone } => {
                Row::NodeRequested { pool: pool.to_string(), zone: zone.map(|it| it.to_string()) }
            }
            Event::ScaleUpAnswered { pod, ref answer } => {
                Row::ScaleUpAnswered { pod: self.pod(pod), answer: answer.as_str() }
            }
            Event::PodCreated(pod) => Row::PodCreated(self.pod(pod)),
            Event::PodUnschedulable(pod) => Row::PodUnschedulable(self.pod(pod)),
            Event::PodNominated(pod, node) => Row::PodNominated { pod: self.pod(pod), nominated_node: self.node(node) },
            Event::PodBound(pod, _) => Row::PodBound(self.pod(pod)),
            Event::PodAwaitsVolume { pod, claim, attached_to } => Row::PodAwaitsVolume {
                pod: self.pod(pod),
                claim: claim.to_string(),
                attached_to: self.node(attached_to),
            },
            Event::PodReady(pod) => Row::PodReady(self.pod(pod)),
            Event::PodUnready(pod) => Row::PodUnready(self.pod(pod)),
            Event::PodEdited(pod) => Row::PodEdited(self.pod(pod)),
            Event::PodDeleting { pod, cause, taint, .. } => Row::PodDeleting {
                pod: self.pod(pod),
                cause: cause.as_str().to_owned(),
                taint: taint.map(|it| it.to_string()),
            },
            Event::PodChangedHands { pod, from } => {
                Row::PodChangedHands { pod: self.pod(pod), from: self.cluster.workload(from).name.to_string() }
            }
            Event::PodFinished(pod) => Row::PodFinished(self.pod(pod)),
            Event::PodGone(pod) => Row::PodGone(self.pod(pod)),
            Event::TimerStarted { pod, taint, deadline } => {
                Row::TimerStarted { pod: self.pod(pod), taint: taint.to_string(), deadline: deadline.as_seconds() }
            }
            Event::TimerCancelled(pod) => Row::TimerCancelled(self.pod(pod)),
            Event::EvictionRefused { pod, budget } => {
                Row::EvictionRefused { pod: self.pod(pod), budget: self.budget(budget) }
            }
            Event::BudgetChanged(budget, status) => Row::BudgetChanged {
                budget: self.budget(budget),
                expected_pods: status.expected,
                desired_healthy: status.desired_healthy,
                current_healthy: status.current_healthy,
            },
            Event::BudgetEdited(budget) => Row::BudgetEdited { budget: self.budget(budget) },
            Event::ControllerCreated(id) => Row::ControllerCreated(self.controller(id)),
            Event::Scaled { controller, from, to } => Row::Scaled { controller: self.controller(controller), from, to },
            Event::TemplateChanged(id) => Row::TemplateChanged(self.controller(id)),
            Event::ControllerEdited(id) => Row::ControllerEdited(self.controller(id)),
            Event::ControllerDeleted(id) => Row::ControllerDeleted(self.controller(id)),
            Event::CreationRefused { controller, missing_priority_class } => Row::CreationRefused {
                controller: self.controller(controller),
                missing_priority_class: missing_priority_class.to_string(),
            },
            Event::JobFailed(id) => Row::JobFailed(self.controller(id)),
            Event::ControllerManagerRestarted => Row::ControllerManagerRestarted,
        }
    }
}
