//! Nodes that join a cluster outside a run.

use crate::model::{Cluster, ControllerId, NodeId, Pod, PodState};
use crate::scheduler::Attempt;
use crate::sim::controllers::daemon_set;

/// A new node's daemons take their room before any other pod. One that does not fit is left Pending.
pub(crate) fn place_daemons(cluster: &mut Cluster, daemon_sets: &[ControllerId], node: NodeId) {
    for &owner in daemon_sets {
        let set = cluster.controller(owner);
        if set.deleted || !daemon_set::fit(cluster.shape(set.shape), cluster.node(node)).creates {
            continue;
        }
        let pod = cluster.add_pod(Pod {
            name: format!("{}-{}", set.object.meta.name, cluster.node(node).name).as_str().into(),
            shape: set.shape,
            workload: set.workload,
            owner: Some(owner),
            node: None,
            daemon_node: Some(node),
            nominated: None,
            gone: false,
            state: PodState::default(),
        });
        if Attempt::for_pod(cluster, pod).check(node).is_ok() {
            cluster.update_pod(pod, |pod| pod.node = Some(node));
        }
    }
}
