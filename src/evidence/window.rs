//! Where a reconstruction's clock starts.

use std::sync::Arc;

use crate::model::{Cluster, Millis};

/// The Unix time of the cluster's instant 0.
pub(super) fn origin(cluster: &Cluster) -> Millis {
    cluster.origin.taken_at.unwrap_or_default()
}

/// The same state, with instant 0 at another Unix time.
pub(super) fn restarted_at(mut cluster: Cluster, start: Millis) -> Cluster {
    let lapse = cluster.origin.taken_at.map_or(Millis::ZERO, |taken| start - taken);
    Arc::make_mut(&mut cluster.origin).taken_at = Some(start);
    if lapse == Millis::ZERO {
        return cluster;
    }
    let shift = |at: &mut Millis| *at = *at - lapse;
    for id in cluster.pods().ids() {
        cluster.update_pod(id, |pod| {
            let state = &mut pod.state;
            [&mut state.ready_since, &mut state.scheduled, &mut state.started].into_iter().flatten().for_each(shift);
            state.deletion.iter_mut().map(|it| &mut it.requested).chain([&mut state.created]).for_each(shift);
        });
    }
    for id in cluster.nodes().ids() {
        cluster.update_node(id, |node| {
            let details = Arc::make_mut(&mut node.details);
            details.taints_added.iter_mut().map(|(_, at)| at).chain(&mut details.ready_since).for_each(shift);
        });
    }
    for id in cluster.controllers().ids() {
        Arc::make_mut(&mut cluster.controller_mut(id).object).meta.created.iter_mut().for_each(shift);
    }
    cluster
}
