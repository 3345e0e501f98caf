//! Carries out what a workload controller decided.

use std::sync::Arc;

use super::{Action, NewPod};
use crate::journal::Event;
use crate::model::{
    Claim, ControllerId, ControllerObject, ControllerRules, DeletionCause, Kind, Meta, Name, Node, NodeId,
    OwnerReference, Pod, PodState, Presence, Requirement, ShapeId, StatefulSetRules, keys, link,
};
use crate::sim::api::Delete;
use crate::sim::provisioning;
use crate::sim::world::{Cause, World};

/// The API server cuts a generated name's prefix to this length.
const LONGEST_PREFIX: usize = 58;

impl World {
    pub(in crate::sim) fn act(&mut self, id: ControllerId, action: Action, cause: Cause) {
        match action {
            Action::Create(new) => self.create_pod(id, new, cause),
            Action::Delete(pod) => {
                self.workloads.deleting = true;
                // A DaemonSet's controller races the taint controller, and the taint is why.
                let taint = self.taint_eviction.firing_for(pod);
                self.delete_pod(pod, Delete { taint, ..Delete::because(DeletionCause::Deleted) }, cause);
                self.workloads.deleting = false;
            }
            Action::Scale(set, replicas) => self.scale(set, replicas, cause),
            Action::CreateReplicaSet(replicas) => self.create_replica_set(id, replicas, cause),
            Action::Rescaled => {
                self.workloads.memory.sized_for.remove(&id);
                self.request_sync(id, cause);
            }
            Action::ResyncAt(_) => {}
        }
    }

    fn create_pod(&mut self, id: ControllerId, new: NewPod, cause: Cause) {
        let owner = self.cluster.controller(id).clone();
        if self.refuses_creation(id, cause) {
            return;
        }
        let mut pod = Pod {
            name: Name::default(),
            shape: owner.shape,
            workload: owner.workload,
            owner: Some(id),
            node: None,
            daemon_node: None,
            nominated: None,
            gone: false,
            state: PodState::default(),
        };
        let mut node = owner.object.template.node_name.map(|name| self.node_or_unlisted(name));
        match (new, owner.rules()) {
            (NewPod::Ordinal(ordinal), ControllerRules::StatefulSet(rules)) => {
                pod.name = format!("{}-{ordinal}", owner.object.meta.name).as_str().into();
                let held_back = !rules.on_delete && ordinal < rules.first_ordinal.saturating_add(rules.partition);
                let revision = owner.previous_shape.filter(|_| held_back).unwrap_or(owner.shape);
                pod.shape = self.shape_of_ordinal(revision, rules, pod.name, ordinal);
            }
            (NewPod::CopyOf(original), _) => {
                self.workloads.memory.to_restore.entry(id).or_default().retain(|pod| *pod != original);
                let original = self.cluster.pod(original);
                (pod.name, pod.shape, pod.state.mirror) = (original.name, original.shape, original.state.mirror);
                pod.daemon_node = original.daemon_node;
                node = original.node.filter(|_| *owner.rules() == ControllerRules::Kubelet);
            }
            _ => {
                let prefix: String = format!("{}-", owner.object.meta.name).chars().take(LONGEST_PREFIX).collect();
                pod.name = self.unused_name(&prefix);
                pod.daemon_node = if let NewPod::Daemon(node) = new { Some(node) } else { None };
            }
        }
        let pod = self.cluster.add_pod(pod);
        self.job_made_pod(id, pod);
        self.pod_created(pod, node, cause);
    }

    fn unused_name(&mut self, prefix: &str) -> Name {
        // Five characters repeat now and then in a large workload; the API server would draw again too.
        loop {
            let name = Name::from(format!("{prefix}{}", self.chance.name_suffix(5)).as_str());
            if self.workloads.memory.generated_names.insert(name) {
                return name;
            }
        }
    }

    pub(in crate::sim) fn node_or_unlisted(&mut self, name: Name) -> NodeId {
        let unlisted = Node { name, presence: Presence::Unlisted, down: true, ..Node::default() };
        self.cluster.node_named(name).unwrap_or_else(|| self.cluster.add_node(unlisted))
    }

    /// The Priority plugin refuses a pod whose class does not exist.
    fn refuses_creation(&mut self, controller: ControllerId, cause: Cause) -> bool {
        let spec = &self.cluster.shape(self.cluster.controller(controller).shape).spec;
        let listed = self.cluster.origin.collected.contains(&Kind::PriorityClass);
        let Some(missing_priority_class) = spec.priority_class.filter(|_| spec.priority.is_none() && listed) else {
            return false;
        };
        if self.workloads.memory.refused.insert(controller) {
            self.record(Event::CreationRefused { controller, missing_priority_class }, cause);
        }
        true
    }

    /// Adds the ordinal's labels and claims, and makes the claims that do not exist yet.
    pub(in crate::sim) fn shape_of_ordinal(
        &mut self,
        revision: ShapeId,
        rules: &StatefulSetRules,
        pod: Name,
        ordinal: i32,
    ) -> ShapeId {
        let (namespace, mut template) =
            (self.cluster.shape(revision).namespace, self.cluster.shape(revision).template());
        template.labels.set(*keys::STATEFUL_SET_POD_NAME, pod);
        template.labels.set(*keys::POD_INDEX, ordinal.to_string().as_str().into());
        for claim in &rules.claim_templates {
            let (name, storage) = (Name::from(format!("{}-{pod}", claim.name).as_str()), &self.cluster.storage);
            template.claims.push(name);
            let is_missing = storage.claim(namespace, name).is_none_or(|claim| claim.terminating);
            if is_missing && !storage.unlisted_claims.contains(&(namespace, name)) {
                let claim = Claim { namespace, name, request: claim.request.clone(), ..Claim::default() };
                provisioning::create_claim(&mut self.cluster, claim);
            }
        }
        self.cluster.intern_shape(namespace, &template)
    }

    fn create_replica_set(&mut self, id: ControllerId, replicas: i32, cause: Cause) {
        let deployment = self.cluster.controller(id).clone();
        let (parent, hash) = (&deployment.object, Name::from(self.chance.name_suffix(10).as_str()));
        let (mut template, mut selector) = (parent.template.clone(), parent.selector.clone());
        template.labels.set(*keys::POD_TEMPLATE_HASH, hash);
        selector.iter_mut().for_each(|selector| selector.require(Requirement::equals(*keys::POD_TEMPLATE_HASH, hash)));
        let meta = Meta {
            namespace: parent.meta.namespace,
            name: format!("{}-{hash}", parent.meta.name).as_str().into(),
            labels: template.labels.clone(),
            created: Some(self.now),
            controller: Some(OwnerReference { group: "apps".into(), kind: parent.kind, name: parent.meta.name }),
            ..Meta::default()
        };
        let (kind, rules) = ("ReplicaSet".into(), ControllerRules::ReplicaSet);
        let object =
            ControllerObject { kind, meta, replicas, selector, template, rules, source: None, ..(**parent).clone() };
        let set = link::add_controller(&mut self.cluster, Arc::new(object), Some(id), deployment.injected);
        let shape = self.cluster.controller(set).shape;
        self.cluster.controller_mut(set).never_ready = deployment.never_ready;
        let deployment = self.cluster.controller_mut(id);
        (deployment.current, deployment.shape) = (Some(set), shape);
        let cause = self.record(Event::ControllerCreated(set), cause);
        self.request_sync(set, cause);
        self.request_sync(id, cause);
    }
}
