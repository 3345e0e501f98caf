//! A cluster as ids and integers. It knows nothing of files or of how time passes.

mod api;
#[cfg(test)]
pub(crate) mod churn;
mod cluster;
mod identity;
pub(crate) mod link;
pub(crate) mod new_node;
mod objects;
pub(crate) mod operators;
mod plugins;
mod values;

pub(crate) use api::injected::is_controllers_label;
pub(crate) use api::originals::{Keeper, Keeping, OriginalKey, Originals, OriginalsReader};
pub(crate) use api::{admission, applied, decode, encode};
pub(crate) use cluster::node_index::{Domains, ImageSpread};
pub(crate) use cluster::selector_index::SelectorIndex;
pub(crate) use cluster::shape::Shape;
pub(crate) use cluster::summary::{Allocation, Gauge, Member, NodeInfo};
pub(crate) use cluster::table::{
    BudgetId, ControllerId, EntryId, Id, NodeId, PodId, ShapeId, StepId, Table, WorkloadId,
};
pub(crate) use cluster::terms::{Leaning, StatedTerm};
pub(crate) use cluster::{Cluster, Policies, SnapshotMeta};
pub(crate) use identity::Identity;
pub(crate) use objects::budget::{Budget, BudgetRule, BudgetStatus};
pub(crate) use objects::controller::{
    Controller, ControllerObject, ControllerRules, DaemonSetRules, DeploymentRules, FailureAction, FailureMatch,
    FailureRule, IntOrPercent, JobOutcome, JobRules, JobStatus, Meta, OwnerReference, RollingUpdate, StatefulSetRules,
    Template, Workload, WorkloadName,
};
pub(crate) use objects::custom::{CustomObject, CustomResources, Listing};
pub(crate) use objects::inert::{has_inert_kinds, moves_no_pod};
pub(crate) use objects::labels::{Labels, Requirement, Selector, SelectorOperator};
pub(crate) use objects::node::{Node, NodeDetails, NodeLoad, Presence, Pressure, Readiness, zone_of};
pub(crate) use objects::node_pool::{
    NodeBudget, NodeClaim, NodeClaimTemplate, NodePool, annotation_digest, protection,
};
pub(crate) use objects::object::{
    Coverage, KINDS, Kind, Namespace, Object, ObjectKey, PodAutoscaler, PodObject, PriorityClass, Snapshot,
};
pub(crate) use objects::other_kinds::{OtherKind, names_kind};
pub(crate) use objects::pod::{Deletion, DeletionCause, Phase, Pod, PodName, PodState};
pub(crate) use objects::pod_security::{SecurityLevel, Violation, Violations};
pub(crate) use objects::pod_spec::{
    ClaimTemplate, Container, ContainerRole, HostPort, InlineDisk, NodeRules, NodeTerm, PodAffinity, PodSpec, PodTerm,
    RestartPolicy, SpreadConstraint, Weighted,
};
pub(crate) use objects::quota::{Bounds, Counted, LimitRange, Measure, ObjectLimit, Quota, QuotaLimit};
pub(crate) use objects::replica_failure::{FailureCause, ReplicaFailure};
pub(crate) use objects::resources::{Requests, Resources, format_quantity, rough_quantity};
pub(crate) use objects::service::Service;
pub(crate) use objects::staging::{Stage, Staging, StagingGap};
pub(crate) use objects::storage::{AccessModes, Claim, ClaimRequest, CsiNode, Storage, StorageClass, Volume};
pub(crate) use objects::taint::{
    Effect, Stay, Taint, Toleration, TolerationOperator, first_untolerated, stay, tolerated,
};
pub(crate) use objects::taint_origin::TaintOrigin;
pub(crate) use objects::webhook::{Call, Operation, Webhook, WebhookConfiguration};
pub(crate) use plugins::{Installation, NodePlugin, NodePlugins};
pub(crate) use values::duration::{DurationError, LONGEST_DURATION, parse_duration};
pub(crate) use values::pool_label::{PoolLabel, ROLE_PREFIX};
pub(crate) use values::sleep::time_asleep;
pub(crate) use values::time::{Millis, formatted, utc};
pub(crate) use values::version::Version;
pub(crate) use values::workload_pattern::{WorkloadPattern, glob};
pub(crate) use values::{keys, syntax};

/// An interned string: copied and compared as a pointer, ordered as text.
pub(crate) type Name = ustr::Ustr;
