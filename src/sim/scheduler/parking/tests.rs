//! The wake-up filter, against trying every parked pod again after each change.

use std::sync::Arc;

use super::super::queue::SchedulingQueue;
use super::{FUTILE_WORK, GroupKey, Parking, Queued, Turn};
use crate::model::churn::for_many_states;
use crate::model::{Cluster, NodeId, PodId, Presence, keys};
use crate::scheduler::{Attempt, Profile};
use crate::sim::Settings;
use crate::sim::engine::Context;

fn context(cluster: &Cluster) -> Context {
    Context::new(Arc::new(cluster.clone()), &Settings::for_version(cluster.version()))
}

/// The pods that fit nowhere, parked as in a cluster too large for futile attempts.
fn park_all(cluster: &Cluster) -> (Parking, Vec<PodId>) {
    let (mut parking, mut parked) = (Parking { pods: FUTILE_WORK + 1, ..Parking::default() }, Vec::new());
    let (cx, mut queue) = (context(cluster), SchedulingQueue::default());
    for pod in cluster.unscheduled_pods() {
        let search = Attempt::for_pod(cluster, pod).search(&Profile::default(), 0);
        if search.feasible.is_empty() {
            parking.park(
                &cx,
                queue.admit(pod, None),
                search.obstacles,
                !Attempt::for_pod(cluster, pod).keeps_nomination(),
            );
            parked.push(pod);
        }
    }
    (parking, parked)
}

#[test]
fn every_pod_that_a_change_makes_room_for_is_woken_or_left_to_the_sweep() {
    let (mut helped, mut spared, mut herded, mut preempting) = (0, 0, 0, 0);
    for_many_states(|cluster| {
        let (parking, parked) = park_all(cluster);
        let mut check = |after: &Cluster, see: &dyn Fn(&mut Parking, &mut Context) -> Vec<Queued>| {
            let mut parking = parking.clone();
            let mut cx = context(after);
            let mut woken = see(&mut parking, &mut cx);
            while let Some(turn) = parking.next_in_herd(&mut cx, None) {
                herded += 1;
                woken.extend(if let Turn::Hopeful(queued) = turn { Some(queued) } else { None });
            }
            for pod in parked.iter().copied().filter(|pod| after.pod(*pod).is_unscheduled()) {
                let is_swept = parking.groups.get(&GroupKey::of(after.pod(pod))).is_some_and(|it| it.sweep.is_some());
                let is_retried = is_swept || woken.iter().any(|queued| queued.pod == pod);
                let fits = Attempt::for_pod(after, pod).first_fit().is_some();
                assert!(is_retried || !fits, "{pod:?} fits now, and sleeps on");
                let preempts_on = |cluster: &Cluster| Attempt::for_pod(cluster, pod).preempt(0).map(|it| it.node);
                let has_shrunk = |node: NodeId| after.load(node).pods.len() < cluster.load(node).pods.len();
                if preempts_on(after).is_some_and(has_shrunk) && preempts_on(cluster).is_none() {
                    assert!(is_retried, "{pod:?} can preempt where a pod has left, and sleeps on");
                    preempting += 1;
                }
                helped += usize::from(fits);
                spared += usize::from(!is_retried);
            }
        };
        for pod in cluster.pods().ids() {
            let mut after = cluster.clone();
            let old = after.update_pod(pod, |pod| pod.gone = true);
            check(&after, &|parking, cx| parking.see_pod(cx, pod, &old, None));
        }
        for (pod, node) in cluster.unscheduled_pods().zip(cluster.nodes().ids()) {
            let mut after = cluster.clone();
            let old = after.update_pod(pod, |pod| pod.node = Some(node));
            check(&after, &|parking, cx| parking.see_pod(cx, pod, &old, None));
        }
        for (change, id) in (0..4).flat_map(|change| cluster.nodes().ids().take(4).map(move |id| (change, id))) {
            let mut after = cluster.clone();
            let old = after.update_node(id, |node| match change {
                0 => (node.taints, node.unschedulable) = (Vec::new(), false),
                1 => node.labels.set(*keys::ZONE, "a".into()),
                2 => node.presence = Presence::Present,
                _ => node.presence = Presence::Deleted,
            });
            check(&after, &|parking, cx| parking.see_node(cx, &SchedulingQueue::default(), id, &old, None));
        }
    });
    assert!(helped > 200 && spared > 200 && herded > 20, "{helped} helped, {spared} spared, {herded} herded");
    assert!(preempting > 0);
}
