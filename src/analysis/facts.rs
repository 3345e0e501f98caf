//! What is true of the first state whatever the plan, worked out once.

use super::rules::narrow::Narrowness;
use super::scale_up::AutoscalerSign;
use super::{Pools, ReplicaCounts, is_control_plane, rules};
use crate::finding::Finding;
use crate::model::{Cluster, Id, NodeId, WorkloadId};
use crate::sim::Settings;

#[derive(Debug)]
pub(crate) struct SnapshotIndex {
    pub pools: Pools,
    tallies: Vec<ReplicaCounts>,
    pub(super) control_plane: Vec<NodeId>,
    /// The signs that the snapshot is partial.
    pub(super) gaps: Vec<Finding>,
    /// It holds no PodDisruptionBudget, and may well have been taken without them.
    pub(super) budgets_unknown: bool,
    pub(super) narrowness: Option<Narrowness>,
    pub(super) node_autoscaler: Option<AutoscalerSign>,
    /// The rehearsal runs one.
    pub autoscaler_is_on: bool,
    pub(super) descheduler: Option<WorkloadId>,
}

impl SnapshotIndex {
    /// Whatever the plan does, no count of spare room holds if pods seem to be missing.
    pub fn missing_pods(&self) -> Option<crate::finding::Finding> {
        self.narrowness.as_ref().map(|narrowness| narrowness.finding(crate::finding::Severity::Inconclusive))
    }

    pub fn new(cluster: &Cluster, settings: &Settings) -> Self {
        let control_plane = cluster.present_nodes().filter(|(_, node)| is_control_plane(&node.labels));
        Self {
            pools: Pools::new(cluster, settings.pool_label),
            tallies: cluster.workloads().ids().map(|workload| ReplicaCounts::of(cluster, workload)).collect(),
            control_plane: control_plane.map(|(id, _)| id).collect(),
            gaps: rules::partial::gaps(cluster),
            budgets_unknown: rules::not_collected::budgets_unknown(cluster),
            narrowness: Narrowness::of(cluster),
            node_autoscaler: running(cluster, &["cluster-autoscaler", "karpenter"])
                .map(AutoscalerSign::Workload)
                .or_else(|| AutoscalerSign::on_nodes(cluster)),
            autoscaler_is_on: settings.autoscaler.is_some(),
            descheduler: running(cluster, &["descheduler"]),
        }
    }

    /// All zero for a workload that the plan makes.
    pub fn tally(&self, workload: WorkloadId) -> ReplicaCounts {
        self.tallies.get(workload.index()).copied().unwrap_or_default()
    }
}

/// A workload whose name or image shows that it runs one of these programs. A finished pod counts: a descheduler is
/// often a CronJob.
fn running(cluster: &Cluster, programs: &[&str]) -> Option<WorkloadId> {
    // OpenShift always runs a cluster-autoscaler-operator, with or without an autoscaler.
    let names = |text: &str| programs.iter().any(|program| text.contains(program)) && !text.contains("operator");
    cluster.workloads().ids().find(|id| {
        cluster.pods_of(*id).first().is_some_and(|pod| {
            let containers = &cluster.shape_of(*pod).spec.containers;
            names(&cluster.workload(*id).name.name) || containers.iter().any(|container| names(&container.image))
        })
    })
}
