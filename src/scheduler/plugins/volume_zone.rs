//! VolumeZone: the zone and region labels of older volumes.

use super::volume_binding::PodVolumes;
use crate::model::{Node, keys};
use crate::scheduler::Rejection;

pub fn filter(volumes: &PodVolumes<'_>, node: &Node) -> Result<(), Rejection> {
    let zone = *keys::ZONE;
    let region = *keys::REGION;
    // Each key, with the node's label that stands in for it.
    let keys = [(zone, zone), (region, region), (*keys::BETA_ZONE, zone), (*keys::BETA_REGION, region)];
    let reachable = volumes.bound.iter().all(|volume| {
        keys.iter().all(|&(key, fallback)| {
            let held = || node.labels.get(key).or(node.labels.get(fallback));
            let includes_node =
                |values: &str| held().is_some_and(|held| values.split("__").any(|it| it.trim() == held.as_str()));
            volume.labels.get(key).is_none_or(|values| includes_node(&values))
        })
    });
    if reachable || keys.iter().all(|(key, _)| !node.labels.has(*key)) { Ok(()) } else { Err(Rejection::VolumeZone) }
}
