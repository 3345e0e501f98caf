//! Controllers made up from their pods, where the snapshot lacks the object or it is a custom resource.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::model::api::injected::is_controllers_label;
use crate::model::values::keys;
use crate::model::{
    ClaimRequest, ClaimTemplate, Cluster, ControllerObject, ControllerRules, DaemonSetRules, DeploymentRules,
    JobOutcome, JobRules, JobStatus, Labels, Meta, Millis, Name, NodeTerm, OwnerReference, PodObject, Requirement,
    Selector, SelectorOperator, StatefulSetRules, Template, first_untolerated,
};

/// The prefix of a claim that a StatefulSet made for this pod.
fn claim_template_name(claim: Name, pod: &PodObject) -> Option<Name> {
    claim.strip_suffix(pod.name.as_str())?.strip_suffix('-').map(Name::from)
}

/// The pod's template, less the labels and claims that are its alone.
pub(super) fn without_identity(pod: &PodObject) -> Template {
    let mut template = Template::clone(&pod.template);
    let shared = |key: Name| key == *keys::CONTROLLER_REVISION_HASH || !is_controllers_label(key);
    template.labels = template.labels.iter().filter(|(key, _)| shared(*key)).collect();
    template.claims.retain(|claim| claim_template_name(*claim, pod).is_none());
    template
}

fn without_hash(template: &Template) -> Template {
    let mut template = template.clone();
    template.labels.remove(*keys::POD_TEMPLATE_HASH);
    template
}

/// Greater for the ReplicaSet that its Deployment rolled to later.
pub(super) fn recency(set: &ControllerObject) -> (Option<u64>, Option<Millis>) {
    (set.revision.and_then(|revision| revision.parse().ok()), set.meta.created)
}

/// `None` only without pods.
pub(super) fn from_pods(cluster: &Cluster, pods: &[&PodObject]) -> Option<ControllerObject> {
    let is_active = |pod: &PodObject| pod.state.deletion.is_none() && !pod.state.is_finished();
    let newest = pods.iter().max_by_key(|pod| (is_active(pod), pod.state.created))?;
    let reference = newest.controller?;
    let template = without_identity(newest);
    let on_all = |&(key, value): &(Name, Name)| pods.iter().all(|pod| pod.template.labels.get(key) == Some(value));
    let common: Labels = template.labels.iter().filter(|(key, _)| !is_controllers_label(*key)).filter(on_all).collect();
    let created = pods.iter().map(|pod| super::state_of(cluster, pod).created).min();
    let mut object = ControllerObject {
        kind: reference.kind,
        meta: Meta { namespace: newest.namespace, name: reference.name, created, ..Meta::default() },
        replicas: pods.iter().filter(|pod| is_active(pod)).count() as i32,
        selector: Some(Selector::from_labels(&common)),
        template,
        min_ready: Millis::ZERO,
        rules: ControllerRules::Operator,
        revision: None,
        reported_pods: None,
        failure: None,
        source: None,
    };
    object.rules = match (reference.group.as_str(), reference.kind.as_str()) {
        ("apps" | "extensions", "ReplicaSet") | ("", "ReplicationController") => {
            object.meta.controller = implied_deployment(reference.name, &object.template.labels);
            ControllerRules::ReplicaSet
        }
        ("apps", "StatefulSet") => stateful_set(cluster, &mut object, pods, newest),
        ("apps" | "extensions", "DaemonSet") => daemon_set(cluster, &mut object, pods),
        ("batch", "Job") => {
            let status =
                JobStatus { outcome: (object.replicas == 0).then_some(JobOutcome::Complete), ..JobStatus::default() };
            ControllerRules::Job(JobRules { status, ..JobRules::default() })
        }
        ("", "Node") => ControllerRules::Kubelet,
        _ => ControllerRules::Operator,
    };
    Some(object)
}

/// A Deployment or a Rollout names each ReplicaSet after itself and the hash that it labels the pods with.
fn implied_deployment(set: Name, labels: &Labels) -> Option<OwnerReference> {
    let marks = [(*keys::POD_TEMPLATE_HASH, "apps", "Deployment"), (*keys::ROLLOUT_HASH, "argoproj.io", "Rollout")];
    marks.into_iter().find_map(|(key, group, kind)| {
        let name = set.strip_suffix(labels.get(key)?.as_str())?.strip_suffix('-')?;
        Some(OwnerReference { group: group.into(), kind: kind.into(), name: name.into() })
    })
}

fn stateful_set(
    cluster: &Cluster,
    object: &mut ControllerObject,
    pods: &[&PodObject],
    newest: &PodObject,
) -> ControllerRules {
    let ordinals = || pods.iter().filter_map(|pod| object.ordinal_of(pod.name));
    let (Some(first_ordinal), Some(last)) = (ordinals().min(), ordinals().max()) else {
        return ControllerRules::Operator;
    };
    if i64::from(last) - i64::from(first_ordinal) >= 2 * pods.len() as i64 {
        // Too sparse to be a range with a few pods missing.
        return ControllerRules::Operator;
    }
    object.replicas = last - first_ordinal + 1;
    let claim_templates = newest.template.claims.iter().filter_map(|claim| {
        let request =
            cluster.storage.claim(newest.namespace, *claim).map_or_else(ClaimRequest::default, |it| it.request.clone());
        Some(ClaimTemplate { name: claim_template_name(*claim, newest)?, request })
    });
    let claim_templates = claim_templates.collect();
    ControllerRules::StatefulSet(StatefulSetRules {
        first_ordinal,
        claim_templates,
        on_delete: true,
        ..Default::default()
    })
}

/// Its pods have lost the template's node affinity, so a node that could have one and has none is taken as excluded.
fn daemon_set(cluster: &Cluster, object: &mut ControllerObject, pods: &[&PodObject]) -> ControllerRules {
    let covered: BTreeSet<Name> = pods.iter().filter_map(|pod| pod.node.or(pod.daemon_node)).collect();
    let spec = Arc::make_mut(&mut object.template.spec);
    let open = cluster
        .present_nodes()
        .map(|(_, node)| node)
        .filter(|node| spec.node_rules.matches(node) && first_untolerated(&node.taints, &spec.tolerations).is_none());
    let values: Vec<Name> = open.map(|node| node.name).filter(|name| !covered.contains(name)).collect();
    if !values.is_empty() {
        let excluded = Requirement { key: "metadata.name".into(), operator: SelectorOperator::NotIn, values };
        let terms = spec.node_rules.terms.get_or_insert_with(|| vec![NodeTerm::default()]);
        terms.iter_mut().for_each(|term| term.names.push(excluded.clone()));
    }
    ControllerRules::DaemonSet(DaemonSetRules { rolling: None })
}

pub(super) fn newest(sets: &[Arc<ControllerObject>]) -> Option<&Arc<ControllerObject>> {
    sets.iter().max_by_key(|set| (set.replicas > 0, recency(set)))
}

pub(super) fn deployment(name: Name, newest: &ControllerObject, sets: &[Arc<ControllerObject>]) -> ControllerObject {
    let mut selector = newest.selector.clone();
    selector.iter_mut().for_each(|selector| selector.0.retain(|required| required.key != *keys::POD_TEMPLATE_HASH));
    // Where it was heading is unknown, so a rollout under way is left as it stands.
    let paused = sets.iter().filter(|set| set.replicas > 0).count() > 1;
    ControllerObject {
        kind: "Deployment".into(),
        meta: Meta { namespace: newest.meta.namespace, name, ..Meta::default() },
        replicas: sets.iter().fold(0, |sum, set| set.replicas.saturating_add(sum)),
        selector,
        template: without_hash(&newest.template),
        min_ready: newest.min_ready,
        rules: ControllerRules::Deployment(DeploymentRules { paused, ..DeploymentRules::default() }),
        revision: None,
        reported_pods: None,
        failure: None,
        source: None,
    }
}
