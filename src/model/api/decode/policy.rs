//! The small kinds that steer pods: budgets, namespaces, services, priorities, limits, quotas and autoscalers.

use serde::Deserialize;

use super::metadata::{Metadata, Parts, Unused};
use super::pod_spec::never_preempts;
use super::quantity::amounts;
use super::scalar::{Count, Flag, Scalar, Text};
use super::selector::LabelSelector;
use super::wire::{Condition, List, Pairs, Section, Sections};
use super::{DecodeError, Decoded, Result, Source, parse};
use crate::model::values::keys;
use crate::model::{
    Budget, BudgetRule, IntOrPercent, LimitRange, Namespace, Object, PodAutoscaler, PriorityClass, Quota, QuotaLimit,
    Requests, Service,
};

/// A PodDisruptionBudget's `spec`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct BudgetSpec {
    selector: Section<LabelSelector>,
    min_available: Scalar<IntOrPercent>,
    max_unavailable: Scalar<IntOrPercent>,
    unhealthy_pod_eviction_policy: Text,
}

/// A PodDisruptionBudget's `status`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct BudgetStatus {
    expected_pods: Count,
    current_healthy: Count,
    conditions: Sections<Condition>,
}

impl BudgetSpec {
    fn rule(&self) -> Result<Option<BudgetRule>> {
        match (self.min_available.0, self.max_unavailable.0) {
            (Some(_), Some(_)) => {
                Err(DecodeError::new("minAvailable and maxUnavailable cannot both be set").at("spec"))
            }
            (Some(IntOrPercent::Percent(101..)), _) | (_, Some(IntOrPercent::Percent(101..))) => {
                Err(DecodeError::new("a budget must not be greater than 100%").at("spec"))
            }
            (least, most) => Ok(least.map(BudgetRule::MinAvailable).or(most.map(BudgetRule::MaxUnavailable))),
        }
    }
}

pub(super) fn budget(source: Source) -> Result<Decoded> {
    let parts: Parts<BudgetSpec, BudgetStatus> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let spec = parts.spec.required("spec")?;
    let status = parts.status.or_default();
    let rule = spec.rule()?;
    let selector = spec.selector.decode("spec.selector", LabelSelector::decode)?;
    let policies = ["IfHealthyBudget", "AlwaysAllow"];
    // `kubectl create --dry-run` prints a status of zeros, which reports nothing.
    let reported = status.expected_pods.get().filter(|expected| metadata.is_live() || *expected > 0);
    let budget = Budget {
        meta: metadata.meta()?,
        selector: selector.filter(|selector| !(selector.is_empty() && source.api_version == "policy/v1beta1")),
        rule,
        always_allow_unhealthy: spec
            .unhealthy_pod_eviction_policy
            .is_second("spec.unhealthyPodEvictionPolicy", policies)?,
        reported: reported.map(|expected| (expected, status.current_healthy.get().unwrap_or(0))),
        deleted: false,
        source: source.editable_json()?,
    };
    Ok(metadata.finish(Object::Budget(Box::new(budget)), status.conditions.latest()))
}

pub(super) fn namespace(source: Source) -> Result<Decoded> {
    let metadata = parse::<Parts<Unused>>(source.json)?.metadata.or_default();
    let name = metadata.name()?;
    let mut labels = metadata.labels.labels("metadata.labels")?;
    labels.set(*keys::NAMESPACE_NAME, name);
    Ok(metadata.finish(Object::Namespace(Namespace { name, labels }), None))
}

/// A Service's `spec`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ServiceSpec {
    selector: Pairs,
}

pub(super) fn service(source: Source) -> Result<Decoded> {
    let parts: Parts<ServiceSpec> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let selector = parts.spec.or_default().selector.labels("spec.selector")?;
    let service = Service { namespace: metadata.namespace()?, name: metadata.name()?, selector };
    Ok(metadata.finish(Object::Service(service), None))
}

/// A PriorityClass.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ApiPriorityClass {
    metadata: Section<Metadata>,
    value: Scalar<i32>,
    global_default: Flag,
    preemption_policy: Text,
}

pub(super) fn priority_class(source: Source) -> Result<Decoded> {
    let stated: ApiPriorityClass = parse(source.json)?;
    let metadata = stated.metadata.or_default();
    let class = PriorityClass {
        name: metadata.name()?,
        value: stated.value.or_default(),
        global_default: stated.global_default.or_default(),
        never_preempts: never_preempts(stated.preemption_policy)?,
    };
    Ok(metadata.finish(Object::PriorityClass(class), None))
}

/// A LimitRange's `spec`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LimitRangeSpec {
    limits: Sections<Limit>,
}

/// An entry of a LimitRange's `limits`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Limit {
    r#type: Text,
    default_request: Pairs,
    default: Pairs,
    max: Pairs,
    min: Pairs,
}

impl Limit {
    fn default_requests(self) -> Result<Vec<Requests>> {
        if self.r#type.as_str() != "Container" {
            return Ok(Vec::new());
        }
        let weakest_first =
            [(self.min, "min"), (self.max, "max"), (self.default, "default"), (self.default_request, "defaultRequest")];
        weakest_first.iter().map(|(pairs, field)| amounts(pairs, field)).collect()
    }
}

pub(super) fn limit_range(source: Source) -> Result<Decoded> {
    let parts: Parts<LimitRangeSpec> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let layers = parts.spec.or_default().limits.decode("spec.limits", Limit::default_requests)?;
    let default_requests = layers.iter().flatten().flat_map(Requests::iter).collect();
    let range = LimitRange { namespace: metadata.namespace()?, name: metadata.name()?, default_requests };
    Ok(metadata.finish(Object::LimitRange(range), None))
}

/// A ResourceQuota's `spec`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct QuotaSpec {
    hard: Pairs,
    scopes: List<Text>,
    scope_selector: Section<Unused>,
}

/// A ResourceQuota's `status`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct QuotaStatus {
    used: Pairs,
}

fn bears_on_pods(resource: &str) -> bool {
    matches!(resource, "pods" | "count/pods" | "cpu" | "memory" | "ephemeral-storage")
        || (resource != "requests.storage"
            && ["requests.", "limits.", "hugepages-"].iter().any(|prefix| resource.starts_with(prefix)))
}

pub(super) fn quota(source: Source) -> Result<Decoded> {
    let parts: Parts<QuotaSpec, QuotaStatus> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let spec = parts.spec.or_default();
    let on_pods = |mut pairs: Pairs, field| {
        pairs.0.retain(|(name, _)| bears_on_pods(name));
        amounts(&pairs, field)
    };
    let hard = on_pods(spec.hard, "spec.hard")?;
    let used = on_pods(parts.status.or_default().used, "status.used")?;
    let quota = Quota {
        namespace: metadata.namespace()?,
        name: metadata.name()?,
        limits: hard.iter().map(|(name, hard)| QuotaLimit { name, hard, used: used.get(name).unwrap_or(0) }).collect(),
        scoped: !spec.scopes.0.is_empty() || spec.scope_selector.0.is_some(),
    };
    Ok(metadata.finish(Object::Quota(quota), None))
}

/// A HorizontalPodAutoscaler's `spec`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AutoscalerSpec {
    scale_target_ref: Section<Target>,
    min_replicas: Count,
    max_replicas: Count,
}

/// A HorizontalPodAutoscaler's `scaleTargetRef`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Target {
    kind: Text,
    name: Text,
}

pub(super) fn autoscaler(source: Source) -> Result<Decoded> {
    let parts: Parts<AutoscalerSpec> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let spec = parts.spec.or_default();
    let target = spec.scale_target_ref.or_default();
    let autoscaler = PodAutoscaler {
        namespace: metadata.namespace()?,
        name: metadata.name()?,
        target_kind: target.kind.required("spec.scaleTargetRef.kind")?,
        target_name: target.name.required("spec.scaleTargetRef.name")?,
        min_replicas: spec.min_replicas.get().unwrap_or(1),
        max_replicas: spec.max_replicas.get().ok_or_else(|| DecodeError::missing("spec.maxReplicas"))?,
    };
    Ok(metadata.finish(Object::Autoscaler(autoscaler), None))
}
