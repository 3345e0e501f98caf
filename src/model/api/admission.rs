//! What happens to a template on its way to becoming a pod.

use std::sync::Arc;

use crate::model::values::keys;
use crate::model::{
    ControllerObject, ControllerRules, Effect, Labels, Name, PodSpec, Policies, Requirement, Selector,
    SelectorOperator, Template, Toleration,
};

pub(crate) use super::injected::Injected;

const DEFAULT_TOLERATION_SECONDS: i64 = 300;

/// A new pod of this controller, as the API server would store it.
pub(crate) fn admit_for(policies: &Policies, owner: &ControllerObject, injected: &Injected) -> Template {
    admit(policies, owner.meta.namespace, &as_submitted(owner), injected)
}

/// The template with what its controller adds.
pub(in crate::model) fn as_submitted(owner: &ControllerObject) -> Template {
    let mut template = Template { node_name: None, ..owner.template.clone() };
    if let Some(revision) = owner.revision.filter(|_| owner.rules.has_revisions()) {
        template.labels.set(*keys::CONTROLLER_REVISION_HASH, revision);
    }
    if matches!(owner.rules, ControllerRules::DaemonSet(_)) {
        add_daemon_tolerations(Arc::make_mut(&mut template.spec));
    }
    template
}

pub(crate) fn admit(policies: &Policies, namespace: Name, template: &Template, injected: &Injected) -> Template {
    let mut template = template.clone();
    let spec = Arc::make_mut(&mut template.spec);
    add_default_resources(policies, namespace, spec);
    resolve_priority(policies, spec);
    injected.apply(&mut template.labels, spec);
    // The built-in plugins run again after a webhook has changed the pod.
    add_default_resources(policies, namespace, spec);
    add_default_tolerations(spec);
    merge_label_keys(spec, &template.labels);
    template
}

fn add_default_resources(policies: &Policies, namespace: Name, spec: &mut PodSpec) {
    for range in policies.limit_ranges.iter().filter(|range| range.namespace == namespace) {
        for container in &mut spec.containers {
            container.requests = range.default_requests.iter().chain(container.requests.iter()).collect();
            container.limits = range.default_limits.iter().chain(container.limits.iter()).collect();
        }
    }
}

/// A new pod of this controller, for a LimitRange to judge. Where the template leaves a request to a default, today's
/// default counts, since what the running pods were given may be that of an earlier LimitRange.
pub(crate) fn as_limit_ranges_see(policies: &Policies, owner: &ControllerObject, injected: &Injected) -> Arc<PodSpec> {
    let plain = admit_for(policies, owner, &Injected::default()).spec;
    if *injected == Injected::default() {
        return plain;
    }
    let mut spec = admit_for(policies, owner, injected).spec;
    for container in &mut Arc::make_mut(&mut spec).containers {
        let mut declared = owner.template.spec.containers.iter().zip(&plain.containers);
        let Some((stated, defaulted)) = declared.find(|(it, _)| it.name == container.name) else { continue };
        for (resource, amount) in defaulted.requests.iter() {
            let given = container.requests.get(resource).unwrap_or(amount);
            if stated.requests.get(resource).is_none() {
                container.requests.set(resource, amount);
            } else if given > amount && container.limits.get(resource).is_some_and(|limit| limit < given) {
                // Whatever raised the request raised the limit too.
                container.limits.set(resource, given);
            }
        }
    }
    spec
}

/// The value of a class that the snapshot holds, or of one of the two that every cluster has.
pub(crate) fn priority_of_class(policies: &Policies, class: Name) -> Option<i32> {
    policies.priority_classes.get(&class).map(|class| class.value).or(match class.as_str() {
        "system-cluster-critical" => Some(2_000_000_000),
        "system-node-critical" => Some(2_000_001_000),
        _ => None,
    })
}

/// An unknown class leaves the priority unset.
fn resolve_priority(policies: &Policies, spec: &mut PodSpec) {
    let default =
        policies.priority_classes.values().filter(|class| class.global_default).min_by_key(|class| class.value);
    spec.priority_class = spec.priority_class.or(default.map(|class| class.name));
    let class = spec.priority_class.and_then(|name| policies.priority_classes.get(&name));
    spec.never_preempts |= class.is_some_and(|class| class.never_preempts);
    spec.priority = spec.priority.or(spec.priority_class.map_or(Some(0), |name| priority_of_class(policies, name)));
}

pub(in crate::model) fn default_tolerations() -> [Toleration; 2] {
    let seconds = Some(DEFAULT_TOLERATION_SECONDS);
    [*keys::NOT_READY, *keys::UNREACHABLE]
        .map(|key| Toleration { seconds, ..Toleration::exists(key, Effect::NoExecute) })
}

/// The plugin looks at key and effect only, so a toleration that can never match still suppresses a default.
fn add_default_tolerations(spec: &mut PodSpec) {
    for default in default_tolerations() {
        let suppresses = |held: &Toleration| {
            (held.key == default.key || held.key.is_empty()) && held.effect.is_none_or(|it| it == Effect::NoExecute)
        };
        if !spec.tolerations.iter().any(suppresses) {
            spec.tolerations.push(default);
        }
    }
}

fn add_daemon_tolerations(spec: &mut PodSpec) {
    let no_execute = [*keys::NOT_READY, *keys::UNREACHABLE].map(|key| Toleration::exists(key, Effect::NoExecute));
    let no_schedule = [*keys::DISK_PRESSURE, *keys::MEMORY_PRESSURE, *keys::PID_PRESSURE, *keys::UNSCHEDULABLE];
    let no_schedule = no_schedule.into_iter().chain(spec.host_network.then_some(*keys::NETWORK_UNAVAILABLE));
    for added in no_execute.into_iter().chain(no_schedule.map(|key| Toleration::exists(key, Effect::NoSchedule))) {
        let mut alike = spec.tolerations.iter_mut().filter(|held| held.same_but_for_seconds(&added)).peekable();
        if alike.peek().is_some() {
            alike.for_each(|held| *held = added);
        } else {
            spec.tolerations.push(added);
        }
    }
}

/// Writes the pod's own values of `matchLabelKeys` and `mismatchLabelKeys` into its selectors.
pub(in crate::model) fn merge_label_keys(spec: &mut PodSpec, labels: &Labels) {
    let merge = |selector: &mut Option<Selector>, keys: &[Name], operator| {
        for (key, value) in keys.iter().filter_map(|key| Some((*key, labels.get(*key)?))) {
            selector
                .iter_mut()
                .for_each(|selector| selector.require(Requirement { key, operator, values: vec![value] }));
        }
    };
    for constraint in &mut spec.spread {
        merge(&mut constraint.selector, &constraint.match_label_keys, SelectorOperator::In);
    }
    for affinity in [&mut spec.affinity, &mut spec.anti_affinity] {
        for term in affinity.required.iter_mut().chain(affinity.preferred.iter_mut().map(|it| &mut it.term)) {
            merge(&mut term.selector, &term.match_label_keys, SelectorOperator::In);
            merge(&mut term.selector, &term.mismatch_label_keys, SelectorOperator::NotIn);
        }
    }
}
