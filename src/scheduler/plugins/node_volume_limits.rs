//! NodeVolumeLimits: how many volumes each CSI driver can attach to a node.

use itertools::Itertools;

use crate::model::{Claim, Cluster, Name, PodId, Shape};
use crate::scheduler::Rejection;
use crate::scheduler::overlay::NodeWithOverlay;

/// A volume that counts against a node's attach limit. A claim is shared by the pods that name it; an ephemeral one
/// belongs to its pod alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Attachment {
    Shared(Name, Name),
    Ephemeral(Option<PodId>, Name),
}

/// Each with its driver.
fn attachments<'a>(
    cluster: &'a Cluster,
    shape: &'a Shape,
    pod: Option<PodId>,
) -> impl Iterator<Item = (Name, Attachment)> + 'a {
    let storage = &cluster.storage;
    let shared = shape.claims.iter().filter_map(|name| {
        Some((storage.driver_of(storage.claim(shape.namespace, *name)?)?, Attachment::Shared(shape.namespace, *name)))
    });
    shared.chain(shape.spec.ephemeral_claims.iter().filter_map(move |template| {
        let claim = Claim { request: template.request.clone(), ..Claim::default() };
        Some((storage.driver_of(&claim)?, Attachment::Ephemeral(pod, template.name)))
    }))
}

pub fn filter(cluster: &Cluster, shape: &Shape, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
    for driver in attachments(cluster, shape, None).map(|(driver, _)| driver).unique() {
        let Some(limit) = cluster.storage.attach_limit(room.node().name, driver) else { continue };
        let of_driver = |(held, _): &(Name, Attachment)| *held == driver;
        let attached = room.pods().flat_map(|pod| attachments(cluster, cluster.shape_of(pod), Some(pod)));
        let attached: Vec<_> = attached.filter(of_driver).unique().collect();
        let new =
            attachments(cluster, shape, None).filter(of_driver).unique().filter(|it| !attached.contains(it)).count();
        if new > 0 && (attached.len() + new) as i64 > limit {
            return Err(Rejection::AttachLimit);
        }
    }
    Ok(())
}
