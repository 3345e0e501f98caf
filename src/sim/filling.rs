//! Adds replicas to a workload until one finds no node.

use super::world::World;
use super::{Settings, provisioning};
use crate::model::{Cluster, ControllerRules, Name, NodeId, Pod, PodId, PodState, ShapeId, Stay, WorkloadId, stay};
use crate::scheduler::{Attempt, Diagnosis, Reason};

pub(crate) struct Filled {
    /// Where each extra replica went.
    pub nodes: Vec<NodeId>,
    /// Why the next has no node. `None` if `most` fitted.
    pub next: Option<Diagnosis>,
}

/// They are like `shape`, are placed as the scheduler would place them, and preempt nobody.
pub(crate) fn fill(
    cluster: &Cluster,
    workload: WorkloadId,
    shape: ShapeId,
    settings: &Settings,
    most: usize,
) -> Filled {
    let (mut world, mut nodes) = (World::new(cluster.clone(), settings, Vec::new()), Vec::new());
    let closed = no_lasting_room(cluster, shape);
    for (id, _) in &closed {
        world.cluster.update_node(*id, |node| node.pod_slots = 0);
    }
    while nodes.len() < most {
        let pod = world.extra_replica(workload, shape, nodes.len());
        let (attempt, profile) = (Attempt::for_pod(&world.cluster, pod), &settings.scheduler);
        let search = attempt.search(profile, world.queue.next_start);
        world.queue.next_start = search.next_start;
        let best = attempt.best(profile, &search.feasible);
        let Some(&node) = best.get(world.chance.tie(best.len())) else {
            return Filled { nodes, next: Some(diagnose(&attempt, &closed)) };
        };
        let (bindings, name) = (attempt.volume_bindings(node), world.cluster.pod(pod).name);
        provisioning::settle(&mut world.cluster, name, cluster.node(node), bindings);
        world.cluster.update_pod(pod, |pod| pod.node = Some(node));
        nodes.push(node);
    }
    Filled { nodes, next: None }
}

/// The nodes that the scheduler may well choose, though they are dead or will evict the pod, each with why.
fn no_lasting_room(cluster: &Cluster, shape: ShapeId) -> Vec<(NodeId, Reason)> {
    let tolerations = &cluster.shape(shape).spec.tolerations;
    let closed = cluster.present_nodes().filter_map(|(id, node)| match stay(&node.taints, tolerations) {
        _ if !node.is_alive() => Some((id, Reason::Unschedulable)),
        Stay::Limited(_, taint) => Some((id, Reason::Taint(Some(taint)))),
        _ => None,
    });
    closed.collect()
}

/// A closed node that is refused for want of pod slots gets its true reason.
fn diagnose(attempt: &Attempt<'_>, closed: &[(NodeId, Reason)]) -> Diagnosis {
    let mut diagnosis = attempt.diagnose();
    for &(node, why) in closed {
        let given: Vec<Reason> = attempt.check(node).err().into_iter().flat_map(|it| attempt.reasons(it)).collect();
        if given.contains(&Reason::TooManyPods) {
            for reason in given {
                diagnosis.reasons.entry(reason).and_modify(|nodes| *nodes = nodes.saturating_sub(1));
            }
            *diagnosis.reasons.entry(why).or_default() += 1;
        }
    }
    diagnosis.reasons.retain(|_, nodes| *nodes > 0);
    diagnosis
}

impl World {
    fn extra_replica(&mut self, workload: WorkloadId, mut shape: ShapeId, earlier: usize) -> PodId {
        let (held, top) = (self.cluster.workload(workload), self.cluster.top_controller(workload).cloned());
        let owner = top.as_ref().and_then(|top| top.current).or(held.controllers.first().copied());
        let (stem, mut number) = (held.name.name, earlier as i32);
        let rules = top.as_ref().and_then(|top| match top.rules() {
            ControllerRules::StatefulSet(rules) => Some((top.replicas, rules)),
            _ => None,
        });
        if let Some((replicas, rules)) = rules {
            number = number.saturating_add(replicas).saturating_add(rules.first_ordinal);
        }
        let name = Name::from(&format!("{stem}-{number}"));
        if let Some((_, rules)) = rules {
            shape = self.shape_of_ordinal(shape, rules, name, number);
        }
        let (node, daemon_node, nominated, state) = (None, None, None, PodState::default());
        self.cluster.add_pod(Pod { name, shape, workload, owner, node, daemon_node, nominated, gone: false, state })
    }
}
