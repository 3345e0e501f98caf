//! One attempt to place one pod: the work per pod is done once, and then nodes are filtered.

use smallvec::SmallVec;

use super::bulk_filter::BulkFilter;
use super::overlay::NodeWithOverlay;
use super::plugins::inter_pod_affinity::AffinityFilter;
use super::plugins::node_affinity::NodeAffinityFilter;
use super::plugins::pod_topology_spread::SpreadFilter;
use super::plugins::volume_binding::{Binding, PodVolumes};
use super::plugins::{
    node_ports, node_resources, node_volume_limits, taint_toleration, volume_restrictions, volume_zone,
};
use super::{Reason, Refusal, Rejection};
use crate::model::{Cluster, ControllerId, NodeId, PodId, Shape, ShapeId, SpreadConstraint, Version, keys};

/// One attempt to place one pod, with what the filters work out once for all nodes.
pub(crate) struct Attempt<'a> {
    pub(super) cluster: &'a Cluster,
    pub(super) shape: &'a Shape,
    pub(super) pod: Option<PodId>,
    /// Its selector is what default spreading spreads by.
    pub(super) owner: Option<ControllerId>,
    pub(super) node_affinity: NodeAffinityFilter,
    refusal: Option<Refusal>,
    volumes: PodVolumes<'a>,
    pub(super) spread: SpreadFilter<'a>,
    pub(super) affinity: AffinityFilter<'a>,
}

impl<'a> Attempt<'a> {
    /// For a pod that holds no room in `cluster`.
    pub fn for_pod(cluster: &'a Cluster, id: PodId) -> Self {
        let pod = cluster.pod(id);
        Self { pod: Some(id), owner: pod.owner, ..Self::new(cluster, pod.shape, pod.daemon_node) }
    }

    /// For one more pod of this shape.
    pub fn for_shape(cluster: &'a Cluster, shape: ShapeId) -> Self {
        Self::new(cluster, shape, None)
    }

    fn new(cluster: &'a Cluster, shape: ShapeId, daemon_node: Option<NodeId>) -> Self {
        let shape = cluster.shape(shape);
        let node_affinity = NodeAffinityFilter::new(cluster, &shape.spec.node_rules, daemon_node);
        let volumes = PodVolumes::new(cluster, shape);
        let gated = shape.spec.has_scheduling_gates.then_some(Refusal::Gated);
        Self {
            cluster,
            shape,
            pod: None,
            owner: None,
            refusal: gated.or(node_affinity.refusal).or(volumes.refusal),
            spread: SpreadFilter::new(cluster, shape, &node_affinity),
            affinity: AffinityFilter::new(cluster, shape),
            node_affinity,
            volumes,
        }
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    /// The nodes worth filtering, in kube-scheduler's order. Some may be absent.
    pub fn candidates(&self) -> &[NodeId] {
        self.node_affinity.named.as_deref().unwrap_or_else(|| self.cluster.search_order())
    }

    pub fn check(&self, node: NodeId) -> Result<(), Rejection> {
        if !self.cluster.node(node).is_present() {
            return Err(Rejection::Absent);
        }
        if let Some(refusal) = self.refusal {
            return Err(Rejection::Refused(refusal));
        }
        // In the default profile's order, since only the first failure is reported.
        self.node_affinity.filter_named(node)?;
        taint_toleration::filter(self.shape, self.cluster.node(node))?;
        self.node_affinity.filter(node)?;
        self.check_room(NodeWithOverlay::new(self.cluster, node))
    }

    pub fn is_for(&self, pod: PodId) -> bool {
        self.pod == Some(pod)
    }

    /// The spread constraint that the pod would break here, the count that the node's domain would have, and the least.
    pub fn excess_skew(&self, node: NodeId) -> Option<(&SpreadConstraint, i64, i64)> {
        self.spread.excess(&NodeWithOverlay::new(self.cluster, node)).ok().flatten()
    }

    pub fn first_fit(&self) -> Option<NodeId> {
        self.first_fit_among(|_| true)
    }

    pub fn first_fit_among(&self, is_eligible: impl Fn(NodeId) -> bool) -> Option<NodeId> {
        BulkFilter::new(self).scan([self.candidates(), &[]], 1, is_eligible).0.pop()
    }

    /// Whether these bound pods of its shape, if all were removed, could go back to their nodes in some order. It says
    /// so only where that follows from each fitting beside all the others: for one spread constraint at most, since
    /// the domain with the fewest can then always take its next pod.
    pub fn takes_back(&self, mut pods: impl Iterator<Item = (PodId, NodeId)>) -> bool {
        let fits_again = |(pod, node): (PodId, NodeId)| {
            self.cluster.load(node).nominated.is_empty()
                && self.node_affinity.admits(node)
                && self.filter_by_barrier(node).is_ok()
                && self.filter(&NodeWithOverlay { removed: &[pod], ..NodeWithOverlay::new(self.cluster, node) }).is_ok()
        };
        let is_simple = self.spread.is_simple() && !self.affinity.wants_company() && !self.has_volumes();
        self.refusal.is_none() && is_simple && pods.all(fits_again)
    }

    /// The unbound claims that binding to this node would settle.
    pub fn volume_bindings(&self, node: NodeId) -> Vec<Binding> {
        self.volumes.bindings(self.cluster, self.cluster.node(node)).unwrap_or_default()
    }

    /// The pods for which the node holds room against this one: those nominated with its priority or a higher one.
    pub(super) fn nominees(&self, node: NodeId) -> impl Iterator<Item = PodId> + '_ {
        let nominated = self.cluster.load(node).nominated.iter().copied();
        nominated.filter(|pod| Some(*pod) != self.pod && self.cluster.shape_of(*pod).priority >= self.shape.priority)
    }

    /// The filters that depend on the node's pods and disks. The pod must fit both with and without the nominees.
    pub(super) fn check_room(&self, room: NodeWithOverlay<'_>) -> Result<(), Rejection> {
        if !room.load().nominated.is_empty() {
            let added: SmallVec<[PodId; 8]> = self.nominees(room.id).collect();
            self.filter(&NodeWithOverlay { added: &added, ..room })?;
        }
        self.filter(&room)
    }

    /// Any pod with the same spec would fare alike, whatever its labels and namespace.
    pub fn goes_by_spec_alone(&self) -> bool {
        let is_pinned = self.pod.is_some_and(|pod| self.cluster.pod(pod).daemon_node.is_some());
        self.minds_only_requests() && self.shape.claims.is_empty() && !is_pinned && !self.cluster.has_nominees()
    }

    /// No bound pod can stand in its way but by what it requests.
    pub(super) fn minds_only_requests(&self) -> bool {
        self.shape.host_ports.is_empty()
            && !self.has_volumes()
            && self.spread.constraint_count() == 0
            && self.affinity.is_indifferent()
    }

    fn filter(&self, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
        let cluster = self.cluster;
        let shape = self.shape;
        node_ports::filter(cluster, shape, room)?;
        node_resources::filter(cluster, shape, room)?;
        if self.has_volumes() {
            volume_restrictions::filter(cluster, shape, &self.volumes, room)?;
            node_volume_limits::filter(cluster, shape, room)?;
            self.volumes.filter(cluster, room.node())?;
            volume_zone::filter(&self.volumes, room.node())?;
        }
        self.filter_by_other_pods(room)
    }

    pub(super) fn has_volumes(&self) -> bool {
        !self.volumes.is_empty() || !self.shape.spec.inline_disks.is_empty()
    }

    pub(super) fn filter_by_barrier(&self, node: NodeId) -> Result<(), Rejection> {
        let node = self.cluster.node(node);
        if node.is_present() { taint_toleration::filter(self.shape, node) } else { Err(Rejection::Absent) }
    }

    #[inline(always)]
    pub(super) fn filter_by_other_pods(&self, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
        self.spread.filter(room)?;
        self.affinity.filter(room)
    }

    /// The entries that this rejection adds to a failure message.
    pub fn reasons(&self, rejection: Rejection) -> Vec<Reason> {
        let those =
            |all: &[(bool, Reason)]| all.iter().filter(|(holds, _)| *holds).map(|(_, it)| *it).collect::<Vec<_>>();
        vec![match rejection {
            Rejection::Absent | Rejection::Refused(_) => return Vec::new(),
            Rejection::Resources(short) => {
                let extended = self.shape.requests.extended().iter().take(64).enumerate();
                let extended =
                    extended.map(|(bit, (name, _))| (short.extended >> bit & 1 == 1, Reason::Insufficient(*name)));
                let basic = [
                    (short.pod_slots, Reason::TooManyPods),
                    (short.cpu, Reason::Insufficient(*keys::CPU)),
                    (short.memory, Reason::Insufficient(*keys::MEMORY)),
                    (short.ephemeral_storage, Reason::Insufficient(*keys::EPHEMERAL_STORAGE)),
                ];
                return those(&basic.into_iter().chain(extended).collect::<Vec<_>>());
            }
            Rejection::VolumeBinding { affinity, none_to_bind } => {
                return those(&[(affinity, Reason::VolumeAffinity), (none_to_bind, Reason::NoVolumeToBind)]);
            }
            Rejection::Taint(taint) => Reason::Taint((self.cluster.version() < Version::v1(34, 2)).then_some(taint)),
            Rejection::NotNamed => Reason::NotNamed,
            Rejection::Unschedulable => Reason::Unschedulable,
            Rejection::NodeAffinity => Reason::NodeAffinity,
            Rejection::Ports => Reason::Ports,
            Rejection::DiskConflict => Reason::DiskConflict,
            Rejection::ReadWriteOncePod => Reason::ReadWriteOncePod,
            Rejection::AttachLimit => Reason::AttachLimit,
            Rejection::VolumeZone => Reason::VolumeZone,
            Rejection::SpreadMissingLabel => Reason::SpreadMissingLabel,
            Rejection::Spread => Reason::Spread,
            Rejection::PodAffinity => Reason::PodAffinity,
            Rejection::PodAntiAffinity => Reason::PodAntiAffinity,
            Rejection::ExistingAntiAffinity => Reason::ExistingAntiAffinity,
        }]
    }
}
