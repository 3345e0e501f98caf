//! The state before the record began, rebuilt from the later snapshot, if there is one, by undoing what is known.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::ROUNDING;
use crate::evidence::fact::{Fact, NodeEdit, PodFact, PodRef, Removal, What, Write, is_condition_taint};
use crate::evidence::replay::{Context, ObjectIndex, with_pods};
use crate::evidence::window::restarted_at;
use crate::model::{Cluster, DeletionCause, Effect, Millis, Name, Node, NodeId, Readiness, keys};

pub(in crate::evidence) fn rewind(facts: &[Fact], start: Millis, context: &Context<'_>) -> Cluster {
    let mut cluster = restarted_at(context.later.map(|(later, _)| later.clone()).unwrap_or_default(), start);
    for id in cluster.pods().ids() {
        cluster.update_pod(id, |pod| {
            let state = &mut pod.state;
            if state.created >= Millis::ZERO {
                (pod.gone, state.created) = (true, Millis::MAX);
            } else if state.scheduled.is_some_and(|at| at >= Millis::ZERO) {
                (pod.node, state.scheduled, state.ready_since) = (None, None, None);
            }
            state.ready_since = state.ready_since.filter(|at| *at < Millis::ZERO);
            if state.deletion.is_some_and(|it| it.requested + ROUNDING > Millis::ZERO) {
                (state.deletion, state.disruption, state.ready_since) = (None, None, state.scheduled);
            }
        });
    }
    let mut cluster = with_pods(&cluster, &departed(&cluster, facts), context);
    undo_scaling(&mut cluster, facts);
    undo_node_changes(&mut cluster, facts);
    cluster
}

/// The pods that the record removes without having introduced them, each with the node that any entry gives it.
fn departed(cluster: &Cluster, facts: &[Fact]) -> Vec<PodRef> {
    let mut introduced: BTreeSet<_> = ObjectIndex::of(cluster).pods.into_keys().collect();
    let mut departed = BTreeMap::<(Name, Name), PodRef>::new();
    for (pod, what) in facts.iter().filter_map(Fact::pod) {
        match what {
            PodFact::Created | PodFact::Bound => drop(introduced.insert(pod.key())),
            PodFact::Status(status) if status.unschedulable => drop(introduced.insert(pod.key())),
            PodFact::Deleting(_) | PodFact::Refused if !introduced.contains(&pod.key()) => {
                let held = departed.entry(pod.key()).or_insert_with(|| pod.clone());
                held.node = held.node.or(pod.node);
            }
            // An eviction does not name the node, but the kubelet's last request does.
            PodFact::Gone if !introduced.contains(&pod.key()) => {
                let exists = |node: &Name| cluster.present_node_count() == 0 || cluster.node_named(*node).is_some();
                departed.entry(pod.key()).and_modify(|held| held.node = held.node.or(pod.node.filter(exists)));
            }
            _ => {}
        }
    }
    departed.into_values().collect()
}

/// A controller that was made or scaled since wanted as many pods as it then had.
fn undo_scaling(cluster: &mut Cluster, facts: &[Fact]) {
    let index = ObjectIndex::of(cluster);
    let scaled = facts.iter().filter_map(|fact| match &fact.what {
        What::Written(key, Write::Scale { .. }) => index.controller(key.kind.names().name, key.namespace, &key.name),
        _ => None,
    });
    let scaled: BTreeSet<_> = scaled.map(|id| cluster.controller(id).workload).collect();
    for id in cluster.controllers().ids() {
        let controller = cluster.controller(id);
        let is_new = controller.object.meta.created.is_some_and(|at| at >= Millis::ZERO);
        let pods = cluster.pods_of(controller.workload).iter().map(|pod| cluster.pod(*pod));
        let had = pods.filter(|pod| pod.is_active() && (controller.parent.is_none() || pod.owner == Some(id))).count();
        let undo = is_new || scaled.contains(&controller.workload);
        let controller = cluster.controller_mut(id);
        // Its status counts the pods of a later time.
        Arc::make_mut(&mut controller.object).reported_pods = Some(0);
        if undo {
            controller.replicas = i32::try_from(had).unwrap_or(i32::MAX);
        }
    }
    cluster.budgets().ids().for_each(|id| cluster.budget_mut(id).reported = None);
}

fn undo_node_changes(cluster: &mut Cluster, facts: &[Fact]) {
    let index = ObjectIndex::of(cluster);
    let mut evicting = BTreeSet::<Name>::new();
    let mut edits = BTreeMap::<Name, Vec<&NodeEdit>>::new();
    let mut placed = BTreeMap::new();
    for fact in facts {
        match &fact.what {
            What::NodeEdited(node, edit) => edits.entry(*node).or_default().push(edit),
            What::Pod(pod, PodFact::Bound) => placed.extend(pod.node.map(|node| (pod.key(), node))),
            What::Pod(pod, PodFact::Deleting(Removal { cause: Some(DeletionCause::Taint), .. })) => {
                let first_on = || Some(cluster.node(cluster.pod(*index.pods.get(&pod.key())?).node?).name);
                evicting.extend(pod.node.or(placed.get(&pod.key()).copied()).or_else(first_on));
            }
            _ => {}
        }
    }
    let nodes: Vec<NodeId> = cluster.present_nodes().map(|(id, _)| id).collect();
    for id in nodes {
        let name = cluster.node(id).name;
        let edits = edits.get(&name).map_or(&[][..], Vec::as_slice);
        cluster.update_node(id, |node| undo(node, edits, evicting.contains(&name)));
    }
}

fn undo(node: &mut Node, edits: &[&NodeEdit], evicts: bool) {
    let dates = node.details.taints_added.clone();
    let is_recent = |key: Name| dates.iter().any(|(taint, at)| taint.key == key && *at >= Millis::ZERO);
    // A patch holds the whole list, so the first is nearer to the start than the snapshot is.
    if let Some(first) = edits.iter().find_map(|edit| edit.taints.clone()) {
        node.taints = first;
    }
    let first_cordon = edits.iter().find_map(|edit| edit.unschedulable.filter(|_| edit.labels.is_none()));
    node.unschedulable = first_cordon.map_or(node.unschedulable && !is_recent(*keys::UNSCHEDULABLE), |on| !on);
    if node.details.ready_since.is_some_and(|at| at >= Millis::ZERO) {
        (node.ready, node.down) = (Readiness::True, false);
    }
    let is_well = node.ready == Readiness::True && !node.unschedulable;
    node.taints.retain(|taint| {
        !(is_recent(taint.key)
            || (evicts && taint.effect == Effect::NoExecute)
            || (is_well && is_condition_taint(taint)))
    });
}
