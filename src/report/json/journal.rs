//! The journal with names in place of ids.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::reconstruction::{Provenance, ProvenanceRow};
use crate::journal::{AdmissionRefusal, Cursor, Event, History, NodeView, RunRecord};
use crate::model::{BudgetId, Cluster, ControllerId, Id, Millis, NodeId, PodId, Readiness};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JournalRow {
    /// When it happened.
    pub at: Millis,
    /// What happened.
    #[serde(flatten)]
    pub event: JournalEvent,
    /// The index of the row that led to this one.
    pub caused_by: Option<usize>,
    /// How it is known. Only in a reconstruction.
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

/// The pod that an event is about.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct PodFields {
    /// The pod, as `namespace/name`.
    pub pod: String,
    /// Its workload, as `Kind/namespace/name`.
    pub workload: String,
    /// The node that it is bound to at that moment.
    pub node: Option<String>,
}

/// A node as the event leaves it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct NodeFields {
    /// The node's name.
    pub node: String,
    /// Its taints, as `key=value:Effect`.
    pub taints: Vec<String>,
    /// Its labels.
    pub labels: BTreeMap<String, String>,
    /// Whether it is cordoned.
    pub unschedulable: bool,
    /// Whether its Ready condition is True.
    pub ready: bool,
}

/// The controller that an event is about.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct ControllerFields {
    /// The controller, as `Kind/namespace/name`.
    pub controller: String,
    /// Its workload, as `Kind/namespace/name`.
    pub workload: String,
}

/// What happened, and to what.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub(crate) enum JournalEvent {
    /// A step starts. `step` is an index into `steps`.
    StepStarted { step: usize },
    /// A node joins the cluster.
    NodeAdded(NodeFields),
    /// A node's taints, labels, cordon or readiness change.
    NodeChanged(NodeFields),
    /// A node stops, whether or not the API server knows yet.
    NodeDown { node: String },
    /// A node loses the control plane, and its containers run on.
    NodePartitioned { node: String },
    /// A node runs again.
    NodeUp { node: String },
    /// A node is deleted.
    NodeDeleted { node: String },
    /// The node autoscaler asks for a node in `pool` and `zone`.
    NodeRequested { pool: String, zone: Option<String> },
    /// The node autoscaler considers a pod. `answer` is `node-coming`, `at-maximum`, `zone-down`, `no-pool-fits`, `expendable`,
    /// `autoscaler-down`, `unhealthy`, `judged-by-live-node`, `no-node-to-judge-by`, `zone-not-steered` or `boots-too-slowly`.
    ScaleUpAnswered { #[serde(flatten)] pod: PodFields, answer: &'static str },
    /// A pod is created.
    PodCreated(PodFields),
    /// The scheduler finds no node for a pod.
    PodUnschedulable(PodFields),
    /// A pod preempts others on `nominatedNode`.
    PodNominated { #[serde(flatten)] pod: PodFields, nominated_node: String },
    /// A pod is bound to a node.
    PodBound(PodFields),
    /// A pod waits for the volume of `claim`, which is still attached to the node `attachedTo`.
    PodAwaitsVolume { #[serde(flatten)] pod: PodFields, claim: String, attached_to: String },
    /// A pod waits for a plugin on its node: the CSI driver `driver`, or with none the network plugin. `daemonSet` should run it.
    PodAwaitsPlugin { #[serde(flatten)] pod: PodFields, driver: Option<String>, daemon_set: Option<String> },
    /// A deleted pod stays Terminating, as its node lacks the CSI driver `driver` to unmount a volume.
    PodAwaitsUnmount { #[serde(flatten)] pod: PodFields, driver: String },
    /// A pod is admitted without a mutating webhook of `configuration`, which fails open and has no pod to answer, or
    /// which the plan has deleted or narrowed.
    WebhookSkipped { #[serde(flatten)] pod: PodFields, configuration: String },
    /// The Service `service` is created, or its `selector` or its ports change.
    ServiceEdited { service: String, selector: String },
    /// The Service `service` is deleted.
    ServiceDeleted { service: String },
    /// A pod becomes Ready.
    PodReady(PodFields),
    /// A pod stops being Ready.
    PodUnready(PodFields),
    /// A pod's containers start again, after they died with their machine.
    PodRestarted(PodFields),
    /// A pod is edited.
    PodEdited(PodFields),
    /// A controller lets go of a pod or adopts it. `from` is the workload that it belonged to.
    PodChangedHands { #[serde(flatten)] pod: PodFields, from: String },
    /// A pod's deletion begins. `cause` and `taint` are as in `evictions`.
    PodDeleting { #[serde(flatten)] pod: PodFields, cause: String, taint: Option<String> },
    /// A pod fails. If its kubelet refuses it, `reason` is the one in its status, such as `NodeAffinity`.
    PodFinished { #[serde(flatten)] pod: PodFields, reason: Option<String> },
    /// A pod is removed from the API server.
    PodGone(PodFields),
    /// `taint` will evict a pod at `deadline`.
    TimerStarted { #[serde(flatten)] pod: PodFields, taint: String, deadline: Millis },
    /// A pod's eviction by a taint is called off.
    TimerCancelled(PodFields),
    /// The PodDisruptionBudget `budget` refuses a pod's eviction.
    EvictionRefused { #[serde(flatten)] pod: PodFields, budget: String },
    /// The status of the PodDisruptionBudget `budget` changes to these counts.
    BudgetChanged { budget: String, expected_pods: i32, desired_healthy: i32, current_healthy: i32 },
    /// The PodDisruptionBudget `budget` is created, edited or deleted.
    BudgetEdited { budget: String },
    /// The operator of the profile `profile` reacts for a pod. `what` says how, in a sentence.
    OperatorActed { #[serde(flatten)] pod: PodFields, profile: String, what: String },
    /// A controller is created.
    ControllerCreated(ControllerFields),
    /// A controller's replicas go from `from` to `to`.
    Scaled { #[serde(flatten)] controller: ControllerFields, from: i32, to: i32 },
    /// A controller's pod template changes.
    TemplateChanged(ControllerFields),
    /// A controller is edited in another way.
    ControllerEdited(ControllerFields),
    /// A controller is deleted.
    ControllerDeleted(ControllerFields),
    /// A controller cannot create a pod. `reason` says why, and `missingPriorityClass` is there if that is the cause.
    CreationRefused { #[serde(flatten)] controller: ControllerFields, reason: String, #[serde(skip_serializing_if = "Option::is_none")] missing_priority_class: Option<String> },
    /// A controller that was refused creates its pods, or wants no more.
    CreationResumed(ControllerFields),
    /// A Job fails.
    JobFailed(ControllerFields),
    /// kube-controller-manager restarts.
    ControllerManagerRestarted,
}

/// Puts names in place of the ids of a journal's entries.
struct Namer<'a> {
    cluster: &'a Cluster,
    /// The state as of the entry that is being named.
    now: Cursor<'a>,
}

pub(super) fn rows(before: &Cluster, record: &RunRecord, provenance: Option<&Provenance<'_>>) -> Vec<JournalRow> {
    let mut namer = Namer { cluster: &record.cluster, now: History::new(before, &record.journal).cursor() };
    let rows = record.journal.iter().map(|(id, entry)| {
        namer.now.advance(id);
        JournalRow {
            at: entry.at,
            event: namer.event(&entry.event),
            caused_by: entry.cause.map(Id::index),
            basis: provenance.and_then(|it| it.of_entry(id)),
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
            node: self.now.pod(pod).node.map(|node| self.node(node)),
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
            Event::NodePartitioned(node) => Row::NodePartitioned { node: self.node(node) },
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
            Event::PodAwaitsVolume { pod, claim, attached_to, .. } => Row::PodAwaitsVolume {
                pod: self.pod(pod),
                claim: claim.to_string(),
                attached_to: self.node(attached_to),
            },
            Event::PodAwaitsPlugin { pod, plugin, daemon_set } => Row::PodAwaitsPlugin {
                pod: self.pod(pod),
                driver: if let crate::model::NodePlugin::Driver(name) = plugin { Some(name.to_string()) } else { None },
                daemon_set: daemon_set.map(|set| self.cluster.workload(set).name.to_string()),
            },
            Event::PodAwaitsUnmount { pod, driver, .. } => {
                Row::PodAwaitsUnmount { pod: self.pod(pod), driver: driver.to_string() }
            }
            Event::WebhookSkipped { pod, configuration, .. } => {
                Row::WebhookSkipped { pod: self.pod(pod), configuration: configuration.to_string() }
            }
            Event::ServiceEdited(ref it) => Row::ServiceEdited {
                service: format!("{}/{}", it.namespace, it.name),
                selector: it.selector.to_string(),
            },
            Event::ServiceDeleted { namespace, name } => Row::ServiceDeleted { service: format!("{namespace}/{name}") },
            Event::PodReady(pod) => Row::PodReady(self.pod(pod)),
            Event::PodUnready(pod) => Row::PodUnready(self.pod(pod)),
            Event::PodRestarted(pod) => Row::PodRestarted(self.pod(pod)),
            Event::PodEdited(pod) => Row::PodEdited(self.pod(pod)),
            Event::PodDeleting { pod, cause, ref taint, .. } => Row::PodDeleting {
                pod: self.pod(pod),
                cause: cause.as_str().to_owned(),
                taint: taint.as_ref().map(ToString::to_string),
            },
            Event::PodChangedHands { pod, from } => {
                Row::PodChangedHands { pod: self.pod(pod), from: self.cluster.workload(from).name.to_string() }
            }
            Event::PodFinished(pod, why) => Row::PodFinished { pod: self.pod(pod), reason: why.reason() },
            Event::PodGone(pod) => Row::PodGone(self.pod(pod)),
            Event::TimerStarted { pod, ref taint, deadline } => {
                Row::TimerStarted { pod: self.pod(pod), taint: taint.to_string(), deadline }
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
            Event::OperatorActed(ref act) => Row::OperatorActed {
                pod: self.pod(act.pod),
                profile: act.profile.to_string(),
                what: act.describe(&|pod| self.cluster.pod_name(pod), &|budget| self.budget(budget)),
            },
            Event::ControllerCreated(id) => Row::ControllerCreated(self.controller(id)),
            Event::Scaled { controller, from, to } => Row::Scaled { controller: self.controller(controller), from, to },
            Event::TemplateChanged(id) => Row::TemplateChanged(self.controller(id)),
            Event::ControllerEdited(id) => Row::ControllerEdited(self.controller(id)),
            Event::ControllerDeleted(id) => Row::ControllerDeleted(self.controller(id)),
            Event::CreationRefused { controller, ref refusal } => Row::CreationRefused {
                controller: self.controller(controller),
                reason: refusal.to_string(),
                missing_priority_class: match **refusal {
                    AdmissionRefusal::MissingPriorityClass(class) => Some(class.to_string()),
                    _ => None,
                },
            },
            Event::CreationResumed(id) => Row::CreationResumed(self.controller(id)),
            Event::JobFailed(id) => Row::JobFailed(self.controller(id)),
            Event::ControllerManagerRestarted => Row::ControllerManagerRestarted,
        }
    }
}
