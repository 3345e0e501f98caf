//! Pods.

use serde::Deserialize;

use super::error::At;
use super::metadata::{Metadata, Parts};
use super::pod_spec::{ApiPodSpec, ApiResources};
use super::quantity::amounts;
use super::scalar::{Count, Text, Time};
use super::wire::{Condition, Pairs, Section, Sections};
use super::{Decoded, Result, Sharing, Source, parse};
use crate::model::{
    ContainerRole, Deletion, DeletionCause, Millis, Name, NodeRules, Object, OwnerReference, Phase, PodObject, PodSpec,
    PodState, Requests, SelectorOperator, Template,
};

/// A Pod's `status`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    phase: Text,
    conditions: Sections<Condition>,
    start_time: Time,
    nominated_node_name: Text,
    container_statuses: Sections<ContainerStatus>,
    init_container_statuses: Sections<ContainerStatus>,
    /// Before 1.33, in place of the `PodResizePending` condition.
    resize: Text,
}

/// An entry of `containerStatuses`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ContainerStatus {
    name: Text,
    restart_count: Count,
    state: Section<ContainerState>,
    resources: Section<ApiResources>,
    allocated_resources: Pairs,
}

/// A container's `state`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ContainerState {
    waiting: Section<Waiting>,
}

/// The state of a container that has not started.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Waiting {
    reason: Text,
}

const PHASES: [(&str, Phase); 5] = [
    ("Running", Phase::Running),
    ("Pending", Phase::Pending),
    ("Succeeded", Phase::Succeeded),
    ("Failed", Phase::Failed),
    ("Unknown", Phase::Unknown),
];

pub(super) fn pod(source: Source, sharing: &Sharing) -> Result<Decoded> {
    let parts: Parts<ApiPodSpec, Status> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let status = parts.status.or_default();
    let name = metadata.name()?;
    let stated = parts.spec.required("spec")?;
    let node = stated.node_name.identifier("spec.nodeName")?;
    let (mut spec, claims) = stated.decode().at("spec")?;
    spec.gang = spec.gang.or(metadata.notes().gang());
    metadata.expect_status(status.phase.stated().is_some(), "status.phase")?;
    if node.is_some() {
        status.count_allocations(&mut spec)?;
    }
    let controller = metadata.controller();
    let daemon_node = controller.filter(is_daemon_set).and_then(|_| take_daemon_node(&mut spec.node_rules));
    let state = state(&metadata, &status, spec.grace)?;
    // Only with its own grace period does a deadline say when the deletion was asked for.
    let deleted = state.deletion.filter(|_| metadata.deletion_grace_period_seconds.0.is_some());
    let latest = status.conditions.latest().max(state.started).max(deleted.map(|deletion| deletion.requested));
    let template = Template {
        labels: metadata.labels.labels("metadata.labels")?,
        spec: spec.into(),
        claims,
        node_name: None,
        do_not_disrupt: metadata.notes().forbid_disruption(),
    };
    let pod = PodObject {
        namespace: metadata.namespace()?,
        name,
        template: sharing.share(template),
        controller,
        node,
        daemon_node,
        nominated: status.nominated_node_name.stated(),
        admitted: metadata.is_live() || status.phase.stated().is_some(),
        state,
    };
    Ok(metadata.finish(Object::Pod(Box::new(pod)), latest))
}

/// The control plane removes these itself.
const OWN_FINALIZERS: [&str; 3] = ["batch.kubernetes.io/job-tracking", "foregroundDeletion", "orphan"];

fn is_daemon_set(owner: &OwnerReference) -> bool {
    owner.kind == "DaemonSet" && !owner.group.contains('.')
}

/// Removes the term by which a DaemonSet pins its pod, and gives the node.
fn take_daemon_node(rules: &mut NodeRules) -> Option<Name> {
    let terms = rules.terms.as_mut()?;
    let [pin] = &terms.first()?.names[..] else { return None };
    let (SelectorOperator::In, &[node]) = (pin.operator, &pin.values[..]) else { return None };
    if terms.iter().any(|term| term.names != std::slice::from_ref(pin)) {
        return None;
    }
    terms.iter_mut().for_each(|term| term.names.clear());
    if terms.iter().any(|term| term.labels.is_empty()) {
        rules.terms = None;
    }
    Some(node)
}

fn state(metadata: &Metadata, status: &Status, grace: Millis) -> Result<PodState> {
    let notes = metadata.notes();
    let created = metadata.creation_timestamp.or_default();
    let since = |name| status.conditions.holding(name).map(|condition| condition.last_transition_time.0);
    let grace = metadata.deletion_grace_period_seconds.0.map_or(grace, |seconds| Millis::seconds(seconds.max(0)));
    Ok(PodState {
        uid: metadata.uid.or_default(),
        phase: status.phase.one_of("status.phase", &PHASES)?.unwrap_or_default(),
        ready_since: since("Ready").map(|time| time.unwrap_or(created)),
        created,
        scheduled: since("PodScheduled").flatten(),
        started: status.start_time.0,
        deletion: metadata.deletion_timestamp.0.map(|deadline| Deletion { requested: deadline - grace, grace }),
        restarts: status.containers().map(|container| container.restart_count.or_default()).max().unwrap_or(0),
        crash_looping: status.containers().any(ContainerStatus::is_failing),
        deletion_cost: notes.deletion_cost.as_str().parse().unwrap_or(0),
        mirror: notes.mirror.0.is_some(),
        has_other_owner: metadata.controller().is_none() && metadata.owner_references.iter().next().is_some(),
        has_finalizers: metadata.finalizers.0.iter().any(|name| !OWN_FINALIZERS.contains(&name.as_str())),
        edited: metadata.generation.or_default() > 1,
        disruption: status.conditions.holding("DisruptionTarget").map(|condition| cause(condition.reason.as_str())),
    })
}

fn cause(reason: &str) -> DeletionCause {
    match reason {
        "DeletionByTaintManager" => DeletionCause::Taint,
        "EvictionByEvictionAPI" => DeletionCause::Eviction,
        "PreemptionByScheduler" | "PreemptionByKubeScheduler" => DeletionCause::Preemption,
        "DeletionByPodGC" => DeletionCause::PodGc,
        _ => DeletionCause::Deleted,
    }
}

impl Status {
    fn containers(&self) -> impl Iterator<Item = &ContainerStatus> {
        self.container_statuses.iter().chain(self.init_container_statuses.iter())
    }

    /// During a resize in place the scheduler counts the larger of what is asked and what is held.
    fn count_allocations(&self, spec: &mut PodSpec) -> Result<()> {
        let pending = self.conditions.find("PodResizePending").map_or(self.resize, |condition| condition.reason);
        for container in spec.containers.iter_mut().filter(|container| container.role != ContainerRole::Init) {
            let Some(status) = self.containers().find(|status| status.name.0 == Some(container.name)) else { continue };
            let held = status.held().at("status.containerStatuses")?;
            if pending.as_str() == "Infeasible" && !held.is_empty() {
                container.requests = held;
            } else {
                raise(&mut container.requests, &held);
            }
        }
        Ok(())
    }
}

fn raise(requests: &mut Requests, floor: &Requests) {
    for (name, amount) in floor.iter() {
        requests.set(name, requests.get(name).unwrap_or(0).max(amount));
    }
}

impl ContainerStatus {
    fn held(&self) -> Result<Requests> {
        let mut held = amounts(&self.allocated_resources, "allocatedResources")?;
        if let Some(resources) = &self.resources.0 {
            raise(&mut held, &amounts(&resources.requests, "resources.requests")?);
        }
        Ok(held)
    }

    fn is_failing(&self) -> bool {
        let waiting = self.state.0.as_ref().and_then(|state| state.waiting.0.as_ref());
        let reason = waiting.map_or("", |waiting| waiting.reason.as_str());
        reason.ends_with("BackOff") || reason.contains("Err") || reason == "InvalidImageName"
    }
}
