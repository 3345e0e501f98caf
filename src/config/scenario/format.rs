//! The scenario file, key by key. Users keep these files, so a key is never renamed or given another meaning.

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::either::{OneOrMany, TextOr};
use super::expect::Expectations;
use super::service::{ServiceForm, StopForm};
use super::values::*;

/// A cluster, a change to it, and what is expected of that change.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(title = "Scenario")]
pub(crate) struct Document {
    #[serde(rename = "apiVersion")]
    _api_version: ApiVersion,
    #[serde(rename = "kind")]
    _kind: Option<DocumentKind>,
    /// What it shows, in a line.
    pub description: Option<String>,
    #[serde(default)]
    pub cluster: ClusterForm,
    /// The change, as a runbook: kubectl commands, sleeps and `# rehearse:` directives.
    pub plan: Option<String>,
    /// A file with the runbook, in place of `plan`.
    pub plan_file: Option<PathBuf>,
    #[serde(default)]
    pub timing: Timing,
    /// The first run's seed.
    pub seed: Option<Seed>,
    /// How many seeds to try.
    pub runs: Option<RunCount>,
    #[serde(default)]
    pub control_plane: ControlPlaneForm,
    /// Off unless given.
    pub autoscaler: Option<AutoscalerForm>,
    /// Where pods are meant to run.
    #[serde(default)]
    pub intents: Vec<IntentForm>,
    /// A file of accepted findings, as `--exceptions` takes it.
    pub exceptions_file: Option<PathBuf>,
    /// What workloads need in order to serve.
    #[serde(default)]
    pub services: OneOrMany<ServiceForm>,
    /// When the operator would halt.
    #[serde(default)]
    pub stop_when: OneOrMany<StopForm>,
    #[serde(default)]
    pub expect: Expectations,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub(crate) enum ApiVersion {
    #[default]
    #[serde(rename = "rehearse/v1")]
    V1,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
enum DocumentKind {
    Scenario,
}

/// The cluster is all of these together.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ClusterForm {
    /// Snapshots or manifests, as `-f` takes them, relative to the scenario.
    pub files: OneOrMany<PathBuf>,
    pub pools: Vec<Pool>,
    pub workloads: Vec<Workload>,
    /// API objects, for whatever the short forms cannot say.
    pub manifests: Vec<Map<String, Value>>,
    /// The node label that names a pool. The nodes of `pools` get it, or else the label `pool`.
    pub pool_label: Option<LabelKey>,
    /// The label to group the impact by, in place of the namespace.
    pub owner_label: Option<LabelKey>,
}

pub(crate) type LabelMap = BTreeMap<LabelKey, LabelValue>;

/// Nodes that are alike, named NAME-1, NAME-2 and so on.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Pool {
    pub name: ObjectName,
    /// In all. They are dealt to the zones in turn.
    pub nodes: Whole,
    #[serde(default)]
    pub zones: OneOrMany<LabelValue>,
    /// Of each node. It must give `cpu` and `memory`; `pods` is 110 unless given.
    pub allocatable: BTreeMap<LabelKey, Scalar>,
    #[serde(default)]
    pub labels: LabelMap,
    #[serde(default)]
    pub taints: OneOrMany<TaintText>,
}

/// A controller with one container. Its pods have the label `app=NAME`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Workload {
    pub name: ObjectName,
    /// `default` unless given.
    pub namespace: Option<ObjectName>,
    #[serde(default)]
    pub kind: WorkloadKind,
    /// 1 unless given. A Job's parallelism. Not for a DaemonSet or a Pod.
    pub replicas: Option<Whole>,
    /// Of each pod.
    #[serde(default)]
    pub requests: BTreeMap<LabelKey, Scalar>,
    /// For the controller and its pods.
    #[serde(default)]
    pub labels: LabelMap,
    #[serde(default)]
    pub node_selector: LabelMap,
    /// Preferred node affinity, at weight 100, for nodes with all these labels.
    #[serde(default)]
    pub prefer_nodes: LabelMap,
    /// Each is `key=value:Effect`, or `key:Effect` for any value, or a toleration as the API has it.
    #[serde(default)]
    pub tolerations: OneOrMany<TextOr<TolerationForm>>,
    /// Topology spread constraints. Each is `zone`, `node` or a node label, or has more to say.
    #[serde(default)]
    pub spread: OneOrMany<TextOr<Spread>>,
    /// Required anti-affinity between its own pods: `node`, `zone` or a node label.
    pub one_per: Option<LabelKey>,
    #[serde(default)]
    pub host_ports: OneOrMany<Whole>,
    /// Its pods keep data in an emptyDir volume.
    #[serde(default)]
    pub empty_dir: Switch,
    pub priority_class_name: Option<ObjectName>,
    pub termination_grace_period_seconds: Option<Whole>,
    /// A PodDisruptionBudget of the same name for its pods.
    pub pdb: Option<BudgetForm>,
    /// The pools or nodes that its pods run on to begin with. It does not bind their replacements.
    #[serde(default)]
    pub start_on: OneOrMany<LabelValue>,
}

impl Workload {
    pub fn pod_count(&self) -> u32 {
        self.replicas.map_or(1, |count| count.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum WorkloadKind {
    #[default]
    Deployment,
    StatefulSet,
    DaemonSet,
    Job,
    /// One pod with no owner.
    Pod,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct TolerationForm {
    pub key: Option<LabelKey>,
    pub operator: Option<TolerationOperator>,
    pub value: Option<LabelValue>,
    pub effect: Option<EffectText>,
    pub toleration_seconds: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub(crate) enum TolerationOperator {
    Equal,
    Exists,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Spread {
    /// `zone`, `node` or a node label.
    pub over: LabelKey,
    /// 1 unless given.
    pub max_skew: Option<Whole>,
    #[serde(default)]
    pub when_unsatisfiable: WhenUnsatisfiable,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
pub(crate) enum WhenUnsatisfiable {
    #[default]
    DoNotSchedule,
    ScheduleAnyway,
}

/// One of the two, as a number or a percentage.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct BudgetForm {
    pub min_available: Option<Share>,
    pub max_unavailable: Option<Share>,
}

/// As the flags of the same names.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Timing {
    pub pod_startup: Option<Span>,
    pub pod_shutdown: Option<ShutdownText>,
    pub until: Option<UntilText>,
    pub max_outage: Option<Span>,
    pub window: Option<Span>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct AutoscalerForm {
    /// The pools that it may grow, by name.
    pub pools: BTreeMap<String, RangeForm>,
    /// From asking for a node to its being Ready. 3m unless given.
    pub boot_time: Option<Span>,
}

/// Nodes, over all the pool's zones.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RangeForm {
    /// 0 unless given.
    pub min: Option<Whole>,
    pub max: Whole,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ControlPlaneForm {
    /// The Kubernetes version whose rules apply, in place of the snapshot's.
    pub version: Option<VersionText>,
    /// By the names that `--set` takes.
    pub settings: BTreeMap<String, Scalar>,
    /// A KubeSchedulerConfiguration, or the file that holds one.
    pub scheduler: Option<TextOr<Map<String, Value>>>,
}

/// Either `workloads` with `runOn` or `avoid`, or `pool` with `reservedFor`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct IntentForm {
    /// Each is `name`, `namespace/name` or `Kind/namespace/name`, where `*` stands for any text.
    pub workloads: Option<OneOrMany<String>>,
    /// They run on these pools and no other.
    pub run_on: Option<OneOrMany<LabelValue>>,
    /// They never run on these pools.
    pub avoid: Option<OneOrMany<LabelValue>>,
    pub pool: Option<LabelValue>,
    /// No other workloads run on the pool, DaemonSets aside.
    pub reserved_for: Option<OneOrMany<String>>,
}
