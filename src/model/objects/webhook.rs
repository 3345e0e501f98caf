//! Admission webhooks: which requests each sees, and whether anything is there to answer it.

use std::sync::Arc;

use crate::model::{Cluster, Kind, Labels, Millis, Name, Selector, Service, Shape};

/// A MutatingWebhookConfiguration or a ValidatingWebhookConfiguration.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WebhookConfiguration {
    pub kind: Kind,
    pub name: Name,
    pub webhooks: Vec<Webhook>,
    /// Compact JSON of the parts that a user can change, for `patch` and `get`.
    pub source: Arc<str>,
}

/// An admission webhook: who serves it, and which requests it sees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Webhook {
    pub name: Name,
    /// The namespace and name of the Service behind it. `None` for a URL.
    pub service: Option<(Name, Name)>,
    /// `failurePolicy: Fail`.
    pub fails_closed: bool,
    pub timeout: Millis,
    /// Those that its rules cover.
    pub operations: Vec<Operation>,
    pub namespace_selector: Selector,
    pub object_selector: Selector,
    /// It has `matchConditions`, which are not evaluated.
    pub has_conditions: bool,
}

/// A request that a maintenance leads to, and that a webhook can cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    CreatePod,
    Evict,
    DeletePod,
    Bind,
    UpdateNode,
}

/// What comes of a call to a webhook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    /// Or the input does not show who serves it.
    Answered,
    /// Its only Ready pods are on dead nodes.
    TimesOut,
    NoEndpoint,
}

impl Webhook {
    /// Whether its rules and selectors take in this request about a pod.
    pub fn selects(&self, cluster: &Cluster, operation: Operation, shape: &Shape) -> bool {
        let none = Labels::default();
        // An Eviction or a Binding is an object of its own, without the pod's labels.
        let labels = if matches!(operation, Operation::Evict | Operation::Bind) { &none } else { &shape.labels };
        self.operations.contains(&operation)
            && self.object_selector.matches(labels)
            && self.namespace_selector.matches(cluster.namespace_labels(shape.namespace).unwrap_or(&none))
    }

    pub fn call(&self, cluster: &Cluster) -> Call {
        let Some((namespace, name)) = self.service else { return Call::Answered };
        let Some(service) = cluster.service(namespace, name) else {
            // Every cluster has this one, so with it the input has them all.
            let lists_services = cluster.service("default".into(), "kubernetes".into()).is_some();
            return if lists_services { Call::NoEndpoint } else { Call::Answered };
        };
        if service.selector.is_empty() {
            return Call::Answered;
        }
        let mut call = Call::NoEndpoint;
        let selector = Selector::from_labels(&service.selector);
        for member in cluster.members_matching(namespace, &selector).filter(|member| member.is_ready) {
            if member.holds_room_on.is_none_or(|node| cluster.node(node).is_alive()) {
                return Call::Answered;
            }
            call = Call::TimesOut;
        }
        call
    }
}

impl Cluster {
    pub fn service(&self, namespace: Name, name: Name) -> Option<&Service> {
        self.policies.services.get(&namespace)?.iter().find(|service| service.name == name)
    }

    pub fn webhooks(&self) -> impl Iterator<Item = (&WebhookConfiguration, &Webhook)> {
        self.policies.webhooks.iter().flat_map(|all| all.webhooks.iter().map(move |webhook| (all, webhook)))
    }
}
