//! The volume controller and the provisioners, which are taken to succeed at once.

use crate::model::{
    Claim, Cluster, Kind, Name, Node, NodeId, NodeTerm, PodId, Requirement, ShapeId, StatefulSetRules, Volume, keys,
};
use crate::scheduler::{Binding, free_volume_for};

/// Adds a new claim, bound unless it waits for its first consumer or nothing can satisfy it.
pub(in crate::sim) fn create_claim(cluster: &mut Cluster, claim: Claim) {
    let storage = &cluster.storage;
    let class = storage.class_of(&claim);
    let waits = claim.volume.is_none() && class.is_some_and(|class| class.waits_for_first_consumer);
    let provisionable = match class {
        Some(class) => class.provisioner.is_some(),
        None => !cluster.origin.collected.contains(&Kind::StorageClass) && claim.request.class != Some(Name::default()),
    };
    let existing = claim.volume.or_else(|| free_volume_for(storage, &claim, |_| true).map(|volume| volume.name));
    if !waits && (existing.is_some() || provisionable) {
        bind_claim(cluster, claim, existing, None);
    } else {
        cluster.storage_mut().claims.insert((claim.namespace, claim.name), claim);
    }
}

/// Makes the claims that a StatefulSet's pod lacks. Returns `revision` with that pod's own labels and claims.
pub(in crate::sim) fn claim_for_ordinal(
    cluster: &mut Cluster,
    revision: ShapeId,
    rules: &StatefulSetRules,
    pod: Name,
    ordinal: i32,
) -> ShapeId {
    let namespace = cluster.shape(revision).namespace;
    let mut template = cluster.shape(revision).template();
    template.labels.set(*keys::STATEFUL_SET_POD_NAME, pod);
    template.labels.set(*keys::POD_INDEX, ordinal.to_string().as_str().into());
    for claim in &rules.claim_templates {
        let name = Name::from(format!("{}-{pod}", claim.name).as_str());
        template.claims.push(name);
        let is_missing = cluster.storage.claim(namespace, name).is_none_or(|claim| claim.terminating);
        if is_missing && !cluster.storage.unlisted_claims.contains(&(namespace, name)) {
            create_claim(cluster, Claim { namespace, name, request: claim.request.clone(), ..Claim::default() });
        }
    }
    cluster.intern_shape(namespace, &template)
}

/// A deleted claim goes with the last pod that uses it.
pub(super) fn release_claims(cluster: &mut Cluster, of_gone_pod: ShapeId) {
    let namespace = cluster.shape(of_gone_pod).namespace;
    let claims = cluster.shape(of_gone_pod).claims.clone();
    for name in claims {
        let is_deleted = cluster.storage.claim(namespace, name).is_some_and(|claim| claim.terminating);
        if is_deleted && !cluster.is_claim_in_use(namespace, name) {
            cluster.storage_mut().claims.remove(&(namespace, name));
        }
    }
}

/// Carries out what the scheduler chose for a pod's waiting claims.
pub(in crate::sim) fn bind_waiting_claims(cluster: &mut Cluster, pod: PodId, node: NodeId, bindings: Vec<Binding>) {
    for Binding { mut claim, volume, ephemeral } in bindings {
        if ephemeral {
            claim.name = format!("{}-{}", cluster.pod(pod).name, claim.name).as_str().into();
        }
        if !ephemeral || volume.is_some() {
            let consumer = cluster.node(node).clone();
            bind_claim(cluster, claim, volume, Some(&consumer));
        }
    }
}

fn bind_claim(cluster: &mut Cluster, claim: Claim, existing: Option<Name>, consumer: Option<&Node>) {
    let key = (claim.namespace, claim.name);
    let name = existing.unwrap_or_else(|| format!("pvc-{}-{}", claim.namespace, claim.name).as_str().into());
    let storage = cluster.storage_mut();
    if existing.is_none() {
        let class = storage.class_of(&claim);
        let request = &claim.request;
        // A new disk is taken to be zonal, which is the common and the less forgiving case.
        let zone =
            consumer.and_then(|node| node.labels.get(*keys::ZONE)).filter(|_| request.modes.one_node_at_a_time());
        let in_zone =
            zone.map(|zone| vec![NodeTerm { labels: vec![Requirement::equals(*keys::ZONE, zone)], names: vec![] }]);
        let allowed = class.map(|class| class.allowed_topologies.clone()).filter(|terms| !terms.is_empty());
        let volume = Volume {
            name,
            class: class.map(|class| class.name).unwrap_or_default(),
            modes: request.modes,
            bytes: request.bytes,
            block: request.block,
            node_affinity: in_zone.or(allowed),
            driver: class.and_then(|class| class.provisioner),
            ..Volume::default()
        };
        storage.volumes.insert(name, volume);
    }
    storage.volumes.get_mut(&name).into_iter().for_each(|volume| volume.claim = Some(key));
    storage.claims.insert(key, Claim { volume: Some(name), bound: true, ..claim });
}
