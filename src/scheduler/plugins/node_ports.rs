//! NodePorts.

use crate::model::{Cluster, Shape};
use crate::scheduler::Rejection;
use crate::scheduler::overlay::NodeWithOverlay;

pub fn filter(cluster: &Cluster, shape: &Shape, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
    let taken = shape.host_ports.iter().any(|wanted| {
        room.pods().flat_map(|pod| &cluster.shape_of(pod).host_ports).any(|used| used.conflicts_with(wanted))
    });
    if taken { Err(Rejection::Ports) } else { Ok(()) }
}
