//! Whether a snapshot came from a live cluster, and how widely it seems to have been asked for.

use crate::model::{Cluster, Id, Kind, Name, Pod, PodId};

/// Only a node that really runs pods holds one of these.
const SYSTEM_IMAGES: [&str; 8] =
    ["kube-proxy", "kube-apiserver", "coredns", "pause", "cilium", "calico", "amazon-k8s-cni", "openshift"];
/// A kubelet lists only its largest images, so on a busy node those may not show.
const IMAGE_NAMES_OF_A_BUSY_NODE: usize = 40;
/// An API server makes these itself.
pub(super) const SYSTEM_PRIORITY_CLASSES: [&str; 2] = ["system-cluster-critical", "system-node-critical"];

/// A snapshot of a live cluster. What a person wrote is all that there is to it, and is no dump.
pub(super) struct Dump<'a> {
    pub cluster: &'a Cluster,
    /// The nodes hold the images of system pods, as simulated ones do not.
    pub has_real_nodes: bool,
    /// It says of itself that it has every kind in every namespace, as a capture does.
    pub is_cluster_wide: bool,
    /// It has the kinds that every cluster has and few ask for, so a kind that it lacks is taken to have no objects.
    pub is_broad: bool,
}

impl<'a> Dump<'a> {
    pub fn of(cluster: &'a Cluster) -> Option<Self> {
        let has_real_nodes = cluster.present_nodes().map(|(_, node)| &node.details.images).any(|images| {
            images.len() >= IMAGE_NAMES_OF_A_BUSY_NODE
                || images.iter().any(|(name, _)| SYSTEM_IMAGES.iter().any(|system| name.contains(system)))
        });
        let is_uuid = |uid: Name| uid.len() == 36 && uid.matches('-').count() == 4;
        let has_uuids = match cluster.origin.pods_read {
            0 => cluster.controllers().iter().any(|(_, controller)| is_uuid(controller.object.meta.uid)),
            read => cluster.pods().iter().take(read).any(|(_, pod)| is_uuid(pod.state.uid)),
        };
        let has = |kind| cluster.origin.collected.contains(&kind);
        let has_class = |name: &&str| cluster.policies.priority_classes.contains_key(&Name::from(name));
        // Every kubelet makes a CSINode, and every API server the Service `kubernetes`.
        let has_real_server = cluster.policies.namespaces.contains_key(&Name::from("kube-node-lease"));
        let is_broad = has(Kind::Namespace)
            && (!has_real_server || cluster.policies.services.contains_key(&Name::from("default")))
            && SYSTEM_PRIORITY_CLASSES.iter().all(has_class)
            && (!has_real_nodes || (has(Kind::CsiNode) && has(Kind::Service)));
        let is_cluster_wide = cluster.origin.coverage.is_cluster_wide;
        (has_real_nodes || has_uuids).then_some(Self {
            cluster,
            has_real_nodes,
            is_cluster_wide,
            is_broad: is_broad || is_cluster_wide,
        })
    }

    /// It has an object of this kind or an empty list of it, or a capture's word for it.
    pub fn has(&self, kind: Kind) -> bool {
        self.cluster.origin.collected.contains(&kind)
    }

    pub fn seems_asked_for(&self, kind: Kind) -> bool {
        self.is_broad || self.has(kind)
    }

    /// The pods that were read, as against those made since for a manifest or from a log.
    pub fn pods(&self) -> impl Iterator<Item = (PodId, &'a Pod)> + use<'a> {
        let read = self.cluster.origin.pods_read;
        self.cluster.pods().iter().take_while(move |(id, _)| id.index() < read)
    }
}
