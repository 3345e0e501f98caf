//! Adds replicas to a workload until one finds no node.

use crate::model::{
    Cluster, ControllerRules, Name, NodeId, NodePlugins, Pod, PodId, PodState, ShapeId, Stay, WorkloadId, stay,
};
use crate::scheduler::{Attempt, Diagnosis, Reason, ScoreCache};
use crate::sim::Settings;
use crate::sim::apiserver::volumes;
use crate::sim::engine::Rngs;

/// How many more replicas of a workload fit, and where.
pub(crate) struct Filled {
    /// Where each extra replica went.
    pub nodes: Vec<NodeId>,
    /// Why the next has no node. `None` if the count was stopped before that.
    pub next: Option<Diagnosis>,
}

/// They are like `shape`, are placed as the scheduler would place them, and preempt nobody. `goes_on` is told how
/// many have been added.
pub(crate) fn fill(
    cluster: &Cluster,
    workload: WorkloadId,
    shape: ShapeId,
    settings: &Settings,
    goes_on: &dyn Fn(usize) -> bool,
) -> Filled {
    let closed = no_lasting_room(cluster, workload, shape);
    let mut rngs = Rngs::new(settings.seed, cluster);
    let mut cluster = cluster.clone();
    let mut nodes = Vec::new();
    let (mut next_start, mut scores) = (0, ScoreCache::default());
    for (id, _) in &closed {
        cluster.update_node(*id, |node| node.pod_slots = 0);
    }
    while goes_on(nodes.len()) {
        let pod = add_replica(&mut cluster, workload, shape, nodes.len());
        let attempt = Attempt::for_pod(&cluster, pod);
        let search = attempt.search(&settings.scheduler, next_start);
        next_start = search.next_start;
        let Some(node) = attempt.best(&settings.scheduler, &search.feasible, &mut scores, |tied| rngs.tie(tied)) else {
            return Filled { nodes, next: Some(diagnose(&attempt, &closed)) };
        };
        let bindings = attempt.volume_bindings(node);
        volumes::bind_waiting_claims(&mut cluster, pod, node, bindings);
        cluster.update_pod(pod, |pod| pod.node = Some(node));
        nodes.push(node);
    }
    Filled { nodes, next: None }
}

/// The nodes that the scheduler may well choose, though they are dead, cannot start the pod or will evict it, each with why.
fn no_lasting_room(cluster: &Cluster, workload: WorkloadId, shape: ShapeId) -> Vec<(NodeId, Reason)> {
    let tolerations = &cluster.shape(shape).spec.tolerations;
    let plugins = NodePlugins::of(cluster);
    let all = plugins.installations().iter();
    let needed: Vec<_> = all.filter(|it| it.is_needed_for(cluster, workload, cluster.shape(shape))).collect();
    let runs = |pod: PodId| cluster.pod(pod).is_active() && !cluster.pod(pod).state.crash_looping;
    let closed = cluster.present_nodes().filter_map(|(id, node)| match stay(&node.taints, tolerations) {
        _ if !node.is_alive() => Some((id, Reason::Unschedulable)),
        Stay::Limited(_, taint) => Some((id, Reason::Taint(Some(taint)))),
        _ => needed
            .iter()
            .find(|it| it.is_missing_from(cluster, id, &runs))
            .map(|it| (id, Reason::MissingPlugin(it.plugin))),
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

fn add_replica(cluster: &mut Cluster, workload: WorkloadId, mut shape: ShapeId, earlier: usize) -> PodId {
    let top = cluster.top_controller(workload).cloned();
    let held = cluster.workload(workload);
    let owner = top.as_ref().and_then(|top| top.current).or(held.controllers.first().copied());
    let mut number = earlier as i32;
    let rules = top.as_ref().and_then(|top| match top.rules() {
        ControllerRules::StatefulSet(rules) => Some((top.replicas, rules)),
        _ => None,
    });
    if let Some((replicas, rules)) = rules {
        number = number.saturating_add(replicas).saturating_add(rules.first_ordinal);
    }
    let name = Name::from(&format!("{}-{number}", held.name.name));
    if let Some((_, rules)) = rules {
        shape = volumes::claim_for_ordinal(cluster, shape, rules, name, number);
    }
    let state = PodState::default();
    cluster.add_pod(Pod {
        name,
        shape,
        workload,
        owner,
        node: None,
        daemon_node: None,
        nominated: None,
        gone: false,
        state,
    })
}
