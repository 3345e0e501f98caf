//! Admission webhook configurations.

use serde::Deserialize;

use super::metadata::{Metadata, Reference};
use super::scalar::Text;
use super::selector::LabelSelector;
use super::wire::{List, Section, Sections};
use super::{Decoded, Result, Source, parse};
use crate::model::{Object, Webhook, WebhookConfiguration};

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
    rules: Sections<Rule>,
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

pub(super) fn configuration(source: Source) -> Result<Decoded> {
    let stated: Configuration = parse(source.json)?;
    let metadata = stated.metadata.or_default();
    let closed_by_default = !source.api_version.ends_with("/v1beta1");
    let webhooks = stated.webhooks.decode("webhooks", |webhook| webhook.decode(closed_by_default))?;
    let configuration = WebhookConfiguration { kind: source.kind, name: metadata.name()?, webhooks };
    Ok(metadata.finish(Object::Webhooks(configuration), None))
}

impl ApiWebhook {
    fn decode(self, closed_by_default: bool) -> Result<Webhook> {
        let covers = |resources: &[&str]| self.rules.iter().any(|rule| rule.covers_creating(resources));
        let fails_closed = self.failure_policy.one_of("failurePolicy", &[("Fail", true), ("Ignore", false)])?;
        Ok(Webhook {
            name: self.name.or_default(),
            service: self.client_config.or_default().service.namespace_and_name(),
            fails_closed: fails_closed.unwrap_or(closed_by_default),
            // The API server lets the subresource `*` match the resource itself too.
            on_pod_create: covers(&["pods", "*", "pods/*", "*/*"]),
            on_eviction: covers(&["pods/eviction", "*/eviction", "pods/*", "*/*"]),
            namespace_selector: self
                .namespace_selector
                .decode("namespaceSelector", LabelSelector::decode)?
                .unwrap_or_default(),
            object_selector: self.object_selector.decode("objectSelector", LabelSelector::decode)?.unwrap_or_default(),
        })
    }
}

impl Rule {
    fn covers_creating(&self, resources: &[&str]) -> bool {
        self.operations.has_any(&["CREATE", "*"])
            && self.api_groups.has_any(&["", "*"])
            && self.resources.has_any(resources)
            && self.scope.as_str() != "Cluster"
    }
}
