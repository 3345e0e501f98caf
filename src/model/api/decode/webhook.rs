//! Admission webhook configurations.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::metadata::{Metadata, Reference};
use super::scalar::{Count, Text};
use super::selector::LabelSelector;
use super::wire::{List, Section, Sections};
use super::{Decoded, Result, Source, parse};
use crate::model::{Millis, Object, Operation, Webhook, WebhookConfiguration};

/// A webhook configuration of either kind.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Configuration {
    metadata: Section<Metadata>,
    webhooks: Sections<ApiWebhook>,
}

/// An entry of `webhooks`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ApiWebhook {
    name: Text,
    client_config: Section<ClientConfig>,
    failure_policy: Text,
    timeout_seconds: Count,
    rules: Sections<Rule>,
    match_conditions: List<IgnoredAny>,
    namespace_selector: Section<LabelSelector>,
    object_selector: Section<LabelSelector>,
}

/// A webhook's `clientConfig`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ClientConfig {
    service: Section<Reference>,
}

/// An entry of a webhook's `rules`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Rule {
    operations: List<Text>,
    api_groups: List<Text>,
    resources: List<Text>,
    scope: Text,
}

/// Each operation's verb, and the names of its resource. The subresource `*` matches the resource itself too.
const OPERATIONS: [(Operation, &str, [&str; 4]); 5] = [
    (Operation::CreatePod, "CREATE", ["pods", "*", "pods/*", "*/*"]),
    (Operation::Evict, "CREATE", ["pods/eviction", "*/eviction", "pods/*", "*/*"]),
    (Operation::DeletePod, "DELETE", ["pods", "*", "pods/*", "*/*"]),
    (Operation::Bind, "CREATE", ["pods/binding", "*/binding", "pods/*", "*/*"]),
    (Operation::UpdateNode, "UPDATE", ["nodes", "*", "nodes/*", "*/*"]),
];

pub(super) fn configuration(source: Source) -> Result<Decoded> {
    let stated: Configuration = parse(source.json)?;
    let metadata = stated.metadata.or_default();
    let closed_by_default = !source.api_version.ends_with("/v1beta1");
    let webhooks = stated.webhooks.decode("webhooks", |webhook| webhook.decode(closed_by_default))?;
    let configuration =
        WebhookConfiguration { kind: source.kind, name: metadata.name()?, webhooks, source: source.editable_json()? };
    Ok(metadata.finish(Object::Webhooks(Box::new(configuration)), None))
}

impl ApiWebhook {
    fn decode(self, closed_by_default: bool) -> Result<Webhook> {
        let covered = OPERATIONS.iter().filter(|(_, verb, names)| self.rules.iter().any(|it| it.covers(verb, names)));
        let operations = covered.map(|(operation, ..)| *operation).collect();
        let fails_closed = self.failure_policy.one_of("failurePolicy", &[("Fail", true), ("Ignore", false)])?;
        Ok(Webhook {
            name: self.name.or_default(),
            service: self.client_config.or_default().service.namespace_and_name(),
            fails_closed: fails_closed.unwrap_or(closed_by_default),
            timeout: Millis::seconds(self.timeout_seconds.get().unwrap_or(10).min(30).into()),
            operations,
            has_conditions: !self.match_conditions.0.is_empty(),
            namespace_selector: self
                .namespace_selector
                .decode("namespaceSelector", LabelSelector::decode)?
                .unwrap_or_default(),
            object_selector: self.object_selector.decode("objectSelector", LabelSelector::decode)?.unwrap_or_default(),
        })
    }
}

impl Rule {
    fn covers(&self, verb: &str, resources: &[&str; 4]) -> bool {
        let other_scope = if resources[0] == "nodes" { "Namespaced" } else { "Cluster" };
        self.operations.has_any(&[verb, "*"])
            && self.api_groups.has_any(&["", "*"])
            && self.resources.has_any(resources)
            && self.scope.as_str() != other_scope
    }
}
