//! VolumeBinding: a bound volume's node affinity, and claims that wait for their first consumer.

use std::borrow::Cow;

use crate::model::{Claim, Cluster, Kind, Name, Node, NodeTerm, Shape, Storage, Volume};
use crate::scheduler::{Refusal, Rejection};
use crate::util::Order;

/// How one waiting claim is settled.
#[derive(Debug)]
pub(crate) struct Binding {
    pub claim: Claim,
    /// `None` to provision a volume.
    pub volume: Option<Name>,
    /// The claim is the pod's own, and `claim.name` lacks the pod's name as its prefix.
    pub ephemeral: bool,
}

/// The pod's claims, looked up once. What the snapshot does not hold constrains nothing.
#[derive(Default)]
pub struct PodVolumes<'a> {
    pub refusal: Option<Refusal>,
    pub claims: Vec<&'a Claim>,
    pub bound: Vec<&'a Volume>,
    /// Smallest first. An owned claim is an ephemeral one.
    waiting: Vec<Cow<'a, Claim>>,
}

fn admits(terms: &[NodeTerm], node: &Node) -> bool {
    // A volume's terms see labels only.
    terms.iter().any(|term| !term.labels.is_empty() && term.labels.iter().all(|it| it.matches(&node.labels)))
}

fn reaches(volume: &Volume, node: &Node) -> bool {
    volume.node_affinity.as_ref().is_none_or(|terms| admits(terms, node))
}

/// The smallest volume that would satisfy the claim and passes `usable`. One reserved for the claim comes first.
pub(crate) fn free_volume_for<'a>(
    storage: &'a Storage,
    claim: &Claim,
    usable: impl Fn(&Volume) -> bool,
) -> Option<&'a Volume> {
    let request = &claim.request;
    let own = Some((claim.namespace, claim.name));
    let class = request.class.or(storage.class_of(claim).map(|class| class.name)).unwrap_or_default();
    if let Some(reserved) = storage.volumes.values().find(|volume| volume.claim == own) {
        return Some(reserved).filter(|volume| usable(volume));
    }
    let suitable = storage.volumes.values().filter(|volume| {
        volume.claim.is_none()
            && volume.class == class
            && volume.bytes >= request.bytes
            && volume.block == request.block
            && volume.modes.include(request.modes)
            && request.selector.as_ref().is_none_or(|selector| selector.matches(&volume.labels))
    });
    suitable.filter(|volume| usable(volume)).min_by_key(|volume| volume.bytes)
}

impl<'a> PodVolumes<'a> {
    pub fn new(cluster: &'a Cluster, shape: &Shape) -> Self {
        let storage = &cluster.storage;
        let namespace = shape.namespace;
        let waits = |claim: &Claim| storage.class_of(claim).is_some_and(|class| class.waits_for_first_consumer);
        let mut volumes = Self::default();
        let mut refusals = Vec::new();
        for &name in &shape.claims {
            let Some(claim) = storage.claim(namespace, name) else {
                let listed_all = cluster.origin.collected.contains(&Kind::PersistentVolumeClaim);
                let missing = listed_all && !storage.unlisted_claims.contains(&(namespace, name));
                refusals.extend(missing.then_some(Refusal::ClaimNotFound(name)));
                continue;
            };
            volumes.claims.push(claim);
            match claim {
                Claim { terminating: true, .. } => refusals.push(Refusal::ClaimBeingDeleted(name)),
                Claim { bound: true, .. } => volumes.bound.extend(storage.volume_of(claim)),
                Claim { volume: None, .. } if waits(claim) => volumes.waiting.push(Cow::Borrowed(claim)),
                _ => refusals.push(Refusal::UnboundImmediateClaim),
            }
        }
        let ephemeral = shape.spec.ephemeral_claims.iter();
        let ephemeral =
            ephemeral.map(|it| Claim { namespace, name: it.name, request: it.request.clone(), ..Claim::default() });
        volumes.waiting.extend(ephemeral.filter(waits).map(Cow::Owned));
        volumes.waiting.order_by_key(|claim| claim.request.bytes);
        volumes.refusal = refusals.into_iter().min_by_key(|refusal| *refusal == Refusal::UnboundImmediateClaim);
        volumes
    }

    pub fn is_empty(&self) -> bool {
        self.claims.is_empty() && self.waiting.is_empty()
    }

    pub fn filter(&self, cluster: &Cluster, node: &Node) -> Result<(), Rejection> {
        let affinity = !self.bound.iter().all(|volume| reaches(volume, node));
        let none_to_bind = self.bindings(cluster, node).is_none();
        if affinity || none_to_bind { Err(Rejection::VolumeBinding { affinity, none_to_bind }) } else { Ok(()) }
    }

    /// `None` if some waiting claim can get no volume on this node.
    pub fn bindings(&self, cluster: &Cluster, node: &Node) -> Option<Vec<Binding>> {
        let mut bindings: Vec<Binding> = Vec::new();
        for claim in &self.waiting {
            let untaken = |volume: &Volume| bindings.iter().all(|binding| binding.volume != Some(volume.name));
            let volume = match claim.selected_node {
                Some(selected) if selected != node.name => return None,
                Some(_) => None,
                None => free_volume_for(&cluster.storage, claim, |volume| reaches(volume, node) && untaken(volume)),
            };
            let class = cluster.storage.class_of(claim)?;
            let allowed = class.allowed_topologies.is_empty() || admits(&class.allowed_topologies, node);
            if volume.is_none() && !(class.provisioner.is_some() && allowed) {
                return None;
            }
            let ephemeral = matches!(claim, Cow::Owned(_));
            bindings.push(Binding { claim: Claim::clone(claim), volume: volume.map(|volume| volume.name), ephemeral });
        }
        Some(bindings)
    }
}
