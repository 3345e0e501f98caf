//! VolumeRestrictions: in-line disks and ReadWriteOncePod. The scheduler does not check ReadWriteOnce.

use super::visible_node;
use super::volume_binding::PodVolumes;
use crate::model::{Cluster, Member, Shape};
use crate::scheduler::Rejection;
use crate::scheduler::overlay::NodeWithOverlay;

pub fn filter(
    cluster: &Cluster,
    shape: &Shape,
    volumes: &PodVolumes<'_>,
    room: &NodeWithOverlay<'_>,
) -> Result<(), Rejection> {
    for wanted in &shape.spec.inline_disks {
        let mut used = room.pods().flat_map(|pod| &cluster.shape_of(pod).spec.inline_disks);
        if used.any(|used| used.id == wanted.id && !(used.shareable && wanted.shareable)) {
            return Err(Rejection::DiskConflict);
        }
    }
    for claim in volumes.claims.iter().filter(|claim| claim.request.modes.read_write_once_pod) {
        let mut users = cluster.pods_using_claim(claim.namespace, claim.name).filter(|pod| !room.removed.contains(pod));
        if users
            .any(|pod| visible_node(cluster, &Member::of(pod, cluster.pod(pod))).is_some() || room.added.contains(&pod))
        {
            return Err(Rejection::ReadWriteOncePod);
        }
    }
    Ok(())
}
