//! What the snapshot shows of how each workload's pods start.

use crate::model::{Cluster, Millis, Phase, Pod, PodId, Readiness};

/// A pod that turned Ready later than this after its binding did so after a flap, not at its start.
const LONGEST_STARTUP: Millis = Millis::minutes(10);

fn startup_of(pod: &Pod) -> Option<Millis> {
    let took = pod.state.ready_since? - pod.state.scheduled?;
    (pod.state.restarts == 0 && (Millis::ZERO..=LONGEST_STARTUP).contains(&took)).then_some(took)
}

/// Whether a bound pod that is not Ready in the snapshot is merely on its way there.
pub(crate) fn is_starting(cluster: &Cluster, pod: &Pod) -> bool {
    let age = pod.state.scheduled.map_or(Millis::ZERO, |at| Millis::ZERO - at);
    let usual = cluster.workload(pod.workload).observed_startup;
    !pod.state.crash_looping
        && pod.state.restarts == 0
        && match pod.state.phase {
            Phase::Pending => age <= LONGEST_STARTUP,
            Phase::Running => usual.is_some_and(|usual| age < usual),
            _ => false,
        }
}

/// Whether some of these pods had their chance to turn Ready, and none took it.
fn all_fail(cluster: &Cluster, pods: impl Iterator<Item = PodId>) -> bool {
    let on_ready_node = |pod: &&Pod| pod.node.is_some_and(|node| cluster.node(node).ready == Readiness::True);
    let mut tried = pods.map(|pod| cluster.pod(pod)).filter(|pod| pod.is_active()).filter(on_ready_node).peekable();
    tried.peek().is_some() && tried.all(|pod| !pod.is_ready() && !is_starting(cluster, pod))
}

pub(super) fn observe(cluster: &mut Cluster) {
    for id in cluster.workloads().ids() {
        let mut times: Vec<Millis> =
            cluster.pods_of(id).iter().filter_map(|pod| startup_of(cluster.pod(*pod))).collect();
        times.sort_unstable();
        let middle = times.get(times.len().saturating_sub(1) / 2).zip(times.get(times.len() / 2));
        cluster.workload_mut(id).observed_startup = middle.map(|(low, high)| Millis(low.0.midpoint(high.0)));
        cluster.workload_mut(id).never_ready = all_fail(cluster, cluster.pods_of(id).iter().copied());
    }
    for id in cluster.controllers().ids() {
        cluster.controller_mut(id).never_ready = all_fail(cluster, cluster.pods_owned_by(id));
    }
}
