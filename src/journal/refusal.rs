//! Why admission refuses a new pod.

use std::fmt;

use crate::model::{Kind, Name, SecurityLevel, Violations, format_quantity};

/// The API server's reason not to create a pod. It displays as a clause that can follow a colon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdmissionRefusal {
    MissingPriorityClass(Name),
    LimitRange {
        range: Name,
        resource: Name,
        breach: Breach,
    },
    PodSecurity {
        namespace: Name,
        level: SecurityLevel,
        violations: Violations,
    },
    /// The quota measures a request or a limit that the container does not state.
    Unstated {
        quota: Name,
        limit: Name,
        container: Name,
    },
    /// `resource` is empty for a count of pods.
    Quota {
        quota: Name,
        limit: Name,
        resource: Name,
        wanted: i64,
        used: i64,
        hard: i64,
    },
    Webhook(SilentWebhook),
    /// The controller's `ReplicaFailure` condition says so, and nothing in the input says why.
    Reported,
}

/// The way in which a pod is outside a LimitRange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Min,
    Max,
    Ratio,
    DefaultLimit,
}

/// A webhook that fails closed, and that nothing answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SilentWebhook {
    pub kind: Kind,
    pub configuration: Name,
    pub name: Name,
    /// Its Service's namespace and name.
    pub service: (Name, Name),
}

impl fmt::Display for SilentWebhook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { configuration, name, service: (namespace, service), .. } = self;
        write!(
            f,
            "the webhook {name} of {configuration} fails closed, and no pod answers for its Service {namespace}/{service}"
        )
    }
}

impl fmt::Display for AdmissionRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MissingPriorityClass(class) => write!(f, "no PriorityClass is named {class}"),
            Self::LimitRange { range, resource, breach } => {
                let how = match breach {
                    Breach::Min => "is below the min",
                    Breach::Max => "is not within the max",
                    Breach::Ratio => "is not within the maxLimitRequestRatio",
                    Breach::DefaultLimit => "request is above the default limit",
                };
                write!(f, "the pod's {resource} {how} of LimitRange {range}")
            }
            Self::PodSecurity { namespace, level, violations } => {
                write!(f, "namespace {namespace} enforces the Pod Security level {level}, and the pod has {violations}")
            }
            Self::Unstated { quota, limit, container } => {
                write!(f, "ResourceQuota {quota} caps {limit}, which container {container} does not state")
            }
            Self::Quota { quota, limit, resource, wanted, used, hard } => {
                let [wanted, used, hard] = [wanted, used, hard].map(|amount| format_quantity(resource, amount));
                write!(
                    f,
                    "ResourceQuota {quota} caps {limit} at {hard}, with {used} in use and {wanted} more asked for"
                )
            }
            Self::Webhook(webhook) => write!(f, "{webhook}"),
            Self::Reported => f.write_str(
                "its ReplicaFailure condition says that they are already, for a reason that is taken to last",
            ),
        }
    }
}
