//! ResourceQuotas and LimitRanges: what a namespace's pods may use together, and each by itself.

use std::sync::Arc;

use crate::model::values::keys;
use crate::model::{Cluster, KINDS, Kind, Name, Pod, Requests, Requirement, Shape};

/// A ResourceQuota.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quota {
    pub namespace: Name,
    pub name: Name,
    /// The entries of `hard` that bear on pods.
    pub limits: Vec<QuotaLimit>,
    /// Those that bear on other objects.
    pub object_limits: Vec<ObjectLimit>,
    /// `scopes` and `scopeSelector`, each with the scope's name as its key. It counts the pods that are in all.
    pub scopes: Vec<Requirement>,
    /// Compact JSON of the parts that a user can change, for `patch` and `get`.
    pub source: Arc<str>,
}

/// One limit of a ResourceQuota. CPU is in millicores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct QuotaLimit {
    /// Its key in `hard`.
    pub name: Name,
    pub measure: Measure,
    pub hard: i64,
    /// `status.used` as read.
    pub used: i64,
    /// How much of that the snapshot's pods do not account for. It is taken to stay in use.
    pub unseen: i64,
}

/// A limit of a ResourceQuota on objects other than pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ObjectLimit {
    /// Its key in `hard`.
    pub name: Name,
    pub counted: Counted,
    pub hard: i64,
    /// `status.used` as read.
    pub used: i64,
}

/// What an [`ObjectLimit`] adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Objects(Kind),
    /// Those of one StorageClass, or all. With `bytes`, the storage that they request.
    Claims {
        class: Option<Name>,
        bytes: bool,
    },
}

impl Counted {
    /// From a key of `hard`. `None` for pods, and for what the model does not hold.
    pub fn parse(key: &str) -> Option<Self> {
        let (class, key) = match key.split_once(".storageclass.storage.k8s.io/") {
            Some((class, key)) => (Some(Name::from(class)), key),
            None => (None, key),
        };
        let resource = key.strip_prefix("count/").unwrap_or(key);
        if ["persistentvolumeclaims", "requests.storage"].contains(&resource) {
            return Some(Self::Claims { class, bytes: resource == "requests.storage" });
        }
        let (plural, group) = resource.split_once('.').unwrap_or((resource, ""));
        let names = KINDS
            .iter()
            .find(|it| it.plural == plural && it.api_version.split_once('/').map_or("", |(group, _)| group) == group)?;
        (names.namespaced && names.kind != Kind::Pod).then_some(Self::Objects(names.kind))
    }
}

/// What a limit of a quota adds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Pods,
    /// Pods that have finished too.
    PodObjects,
    Requests(Name),
    Limits(Name),
}

impl Measure {
    /// From a key of `hard`. `None` for one that no pod is charged to.
    pub fn parse(key: &str) -> Option<Self> {
        let is_basic = |resource: &str| matches!(resource, "cpu" | "memory" | "ephemeral-storage");
        let is_standard = |resource: &str| is_basic(resource) || resource.starts_with("hugepages-");
        match (key, key.split_once('.')) {
            ("pods", _) => Some(Self::Pods),
            ("count/pods", _) => Some(Self::PodObjects),
            (_, Some(("requests", resource))) if resource != "storage" => Some(Self::Requests(resource.into())),
            (_, Some(("limits", resource))) if is_basic(resource) => Some(Self::Limits(resource.into())),
            _ => is_standard(key).then(|| Self::Requests(key.into())),
        }
    }

    pub fn resource(self) -> Option<Name> {
        if let Self::Requests(resource) | Self::Limits(resource) = self { Some(resource) } else { None }
    }

    /// What one pod of this shape is charged.
    pub fn of(self, shape: &Shape) -> i64 {
        match self {
            Self::Pods | Self::PodObjects => 1,
            Self::Requests(resource) => shape.requests.get(resource),
            Self::Limits(resource) => shape.spec.effective_limits().get(resource),
        }
    }

    /// A container that does not state the CPU or memory that this measures, as it must.
    pub fn unstated_by(self, shape: &Shape) -> Option<Name> {
        let spec = &shape.spec;
        let resource = self.resource().filter(|it| [*keys::CPU, *keys::MEMORY].contains(it))?;
        let mut containers = spec.containers.iter().filter(|_| spec.pod_level_requests.is_empty());
        let silent = containers.find(|container| match self {
            Self::Limits(_) => container.limits.get(resource).is_none(),
            _ => container.requests.get(resource).is_none(),
        });
        silent.map(|container| container.name)
    }

    /// Whether the pod is charged, so long as its grace period has not run out.
    pub fn counts(self, pod: &Pod) -> bool {
        !pod.gone && (self == Self::PodObjects || !pod.is_finished())
    }
}

impl Quota {
    pub fn covers(&self, shape: &Shape) -> bool {
        let spec = &shape.spec;
        let is_best_effort = || {
            let all = [spec.effective_requests(), spec.effective_limits()];
            all.iter().all(|amounts| amounts.cpu == 0 && amounts.memory == 0)
        };
        let is_in = |scope: &Requirement| match scope.key.as_str() {
            "Terminating" => spec.has_deadline,
            "NotTerminating" => !spec.has_deadline,
            "BestEffort" => is_best_effort(),
            "NotBestEffort" => !is_best_effort(),
            "PriorityClass" => scope.accepts(spec.priority_class),
            "CrossNamespacePodAffinity" => {
                spec.pod_terms().any(|term| term.namespace_selector.is_some() || !term.namespaces.is_empty())
            }
            _ => false,
        };
        shape.namespace == self.namespace && self.scopes.iter().all(is_in)
    }
}

impl Cluster {
    /// What the quota's pods add up to, of those that `counts` accepts. `None` counts all without a look at any.
    pub fn quota_usage(&self, quota: &Quota, measure: Measure, counts: Option<&dyn Fn(&Pod) -> bool>) -> i64 {
        let mut total = 0_i64;
        for &id in self.shapes_in(quota.namespace) {
            let members = self.members(id);
            if !members.is_empty() && quota.covers(self.shape(id)) {
                let pods = match counts {
                    Some(counts) => members.iter().filter(|member| counts(self.pod(member.pod))).count(),
                    None => members.len(),
                };
                total = total.saturating_add(measure.of(self.shape(id)).saturating_mul(pods as i64));
            }
        }
        total
    }
}

/// A LimitRange, as far as it bears on pods.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LimitRange {
    pub namespace: Name,
    pub name: Name,
    /// For containers: `defaultRequest`, else `default`, else `max`, else `min`.
    pub default_requests: Requests,
    /// For containers: `default`, else `max`.
    pub default_limits: Requests,
    pub bounds: Vec<Bounds>,
}

/// What an entry of a LimitRange allows a container, or a whole pod.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub of_whole_pod: bool,
    pub min: Requests,
    pub max: Requests,
    /// `maxLimitRequestRatio`, in thousandths.
    pub max_ratio: Requests,
}
