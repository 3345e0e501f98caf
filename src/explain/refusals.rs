//! What refuses a pod on each pool and zone.

use std::collections::BTreeMap;

use super::RefusalRow;
use super::misfit::Misfit;
use crate::analysis::Pools;
use crate::model::{Cluster, PodId, format_quantity};
use crate::scheduler::{Attempt, Rejection};
use crate::util::grouped;

fn plugin(rejection: Rejection) -> &'static str {
    match rejection {
        Rejection::Refused(_) | Rejection::Absent => "PreFilter",
        Rejection::Unschedulable => "NodeUnschedulable",
        Rejection::Taint(_) => "TaintToleration",
        Rejection::NotNamed | Rejection::NodeAffinity => "NodeAffinity",
        Rejection::Ports => "NodePorts",
        Rejection::Resources(_) => "NodeResourcesFit",
        Rejection::DiskConflict | Rejection::ReadWriteOncePod => "VolumeRestrictions",
        Rejection::AttachLimit => "NodeVolumeLimits",
        Rejection::VolumeBinding { .. } => "VolumeBinding",
        Rejection::VolumeZone => "VolumeZone",
        Rejection::SpreadMissingLabel | Rejection::Spread => "PodTopologySpread",
        Rejection::PodAffinity | Rejection::PodAntiAffinity | Rejection::ExistingAntiAffinity => "InterPodAffinity",
    }
}

/// The nodes that refuse a pod, by pool, zone and reason. The pod must hold no room in `cluster`.
pub(super) fn of(cluster: &Cluster, pools: &Pools, pod: PodId) -> Vec<RefusalRow> {
    let attempt = Attempt::for_pod(cluster, pod);
    if let Some(refusal) = attempt.refusal() {
        return vec![RefusalRow {
            pool: None,
            zone: None,
            nodes: cluster.present_node_count(),
            plugin: plugin(Rejection::Refused(refusal)),
            rejection: Rejection::Refused(refusal),
            nearest_node: None,
            short_by: BTreeMap::new(),
            message: format!("No node is tried: {refusal}."),
        }];
    }
    let misfits = attempt.candidates().iter().filter_map(|&id| {
        let rejection = attempt.check(id).err().filter(|rejection| *rejection != Rejection::Absent)?;
        let node = cluster.node(id);
        let taint = if let Rejection::Taint(taint) = rejection { Some(taint) } else { None };
        let group = (pools.of(&node.labels), node.zone(), plugin(rejection), taint);
        Some((group, Misfit { cluster, attempt: &attempt, shape: cluster.shape_of(pod), id, node, rejection }))
    });
    let rows = grouped(misfits).into_iter().filter_map(|((pool, zone, plugin, _), misfits)| {
        let nearest = misfits.iter().min_by_key(|misfit| (misfit.distance(), misfit.node.name))?;
        let short =
            nearest.shortfalls().map(|it| (it.resource.to_string(), format_quantity(it.resource, it.lacking())));
        Some(RefusalRow {
            pool: pool.map(|pool| pool.to_string()),
            zone: zone.map(|zone| zone.to_string()),
            nodes: misfits.len(),
            plugin,
            rejection: nearest.rejection,
            nearest_node: Some(nearest.node.name.to_string()),
            short_by: short.collect(),
            message: nearest.message(),
        })
    });
    rows.collect()
}
