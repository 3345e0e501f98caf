//! Which pod, node or controller a fact is about, and stand-ins for those that no source shows.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Replay;
use crate::evidence::fact::PodRef;
use crate::journal::Event;
use crate::model::{
    Cluster, ControllerId, ControllerObject, ControllerRules, JobRules, Meta, Millis, Name, Node, NodeId,
    OwnerReference, Pod, PodId, Presence, Template, WorkloadName, link,
};

/// A snapshot gives a pod's creation to the second, and an event comes a moment after it.
pub(super) const SAME_MOMENT: Millis = Millis::seconds(2);
const POD_OWNERS: [&str; 5] = ["ReplicaSet", "StatefulSet", "DaemonSet", "Job", "ReplicationController"];

/// A cluster's pods and controllers, by the names and UIDs that logs know them by.
#[derive(Default)]
pub(in crate::evidence) struct ObjectIndex {
    /// The last pod of each namespace and name.
    pub pods: FxHashMap<(Name, Name), PodId>,
    pub uids: FxHashMap<Name, PodId>,
    pub controllers: FxHashMap<WorkloadName, ControllerId>,
}

impl ObjectIndex {
    pub fn of(cluster: &Cluster) -> Self {
        let mut index = Self::default();
        cluster.pods().iter().filter(|(_, pod)| !pod.gone).for_each(|(id, _)| index.add_pod(cluster, id));
        cluster.controllers().ids().for_each(|id| index.add_controller(cluster, id));
        index
    }

    pub(super) fn add_pod(&mut self, cluster: &Cluster, id: PodId) {
        let pod = cluster.pod(id);
        self.pods.insert((cluster.shape_of(id).namespace, pod.name), id);
        self.uids.extend((!pod.state.uid.is_empty()).then_some((pod.state.uid, id)));
    }

    pub(super) fn add_controller(&mut self, cluster: &Cluster, id: ControllerId) {
        let ControllerObject { kind, meta, .. } = &*cluster.controller(id).object;
        self.controllers.insert(WorkloadName { kind: *kind, namespace: meta.namespace, name: meta.name }, id);
    }

    pub fn controller(&self, kind: &str, namespace: Name, name: &str) -> Option<ControllerId> {
        self.controllers.get(&WorkloadName { kind: kind.into(), namespace, name: name.into() }).copied()
    }
}

/// Whether two pods of one name, each in its own cluster, are the same object.
pub(in crate::evidence) fn is_same_pod((one, first): (&Cluster, &Pod), (other, second): (&Cluster, &Pod)) -> bool {
    if !first.state.uid.is_empty() && !second.state.uid.is_empty() {
        return first.state.uid == second.state.uid;
    }
    let created = |cluster: &Cluster, pod: &Pod| cluster.origin.taken_at.unwrap_or_default() + pod.state.created;
    let reuses_names = first.name.rsplit('-').next().is_some_and(|suffix| suffix.parse::<u32>().is_ok());
    !reuses_names || (created(one, first) - created(other, second)).0.abs() <= SAME_MOMENT.0
}

fn stem(name: &str) -> Option<&str> {
    Some(name.rsplit_once('-')?.0)
}

/// The Deployment behind a ReplicaSet's name, which ends in a hash from an alphabet without vowels.
fn deployment_in(set: &str) -> Option<&str> {
    let (deployment, hash) = set.rsplit_once('-')?;
    ((6..=10).contains(&hash.len()) && hash.chars().all(|it| "bcdfghjklmnpqrstvwxz2456789".contains(it)))
        .then_some(deployment)
}

impl Replay<'_> {
    /// It may be gone. `None` for a pod that has not been met, though an earlier one may have had its name.
    pub(super) fn find_pod(&mut self, named: &PodRef) -> Option<PodId> {
        if let Some(id) = self.index.uids.get(&named.uid) {
            return Some(*id);
        }
        let id = *self.index.pods.get(&named.key())?;
        let pod = self.cluster.pod(id);
        if named.uid.is_empty() {
            return Some(id);
        }
        let is_nameless = pod.state.uid.is_empty() && !pod.gone;
        is_nameless.then(|| {
            self.cluster.update_pod(id, |pod| pod.state.uid = named.uid);
            self.index.uids.insert(named.uid, id);
            id
        })
    }

    /// The pod as the later snapshot has it.
    pub(super) fn in_later(&self, id: PodId) -> Option<(&Cluster, &Pod)> {
        let ((later, index), pod) = (self.context.later?, self.cluster.pod(id));
        let there = later.pod(*index.pods.get(&(self.cluster.shape_of(id).namespace, pod.name))?);
        is_same_pod((&self.cluster, pod), (later, there)).then_some((later, there))
    }

    pub(super) fn node_or_unlisted(&mut self, name: Name) -> NodeId {
        let unlisted = Node { name, presence: Presence::Unlisted, ..Node::default() };
        self.cluster.node_named(name).unwrap_or_else(|| self.cluster.add_node(unlisted))
    }

    /// The pod's controller, going by what any source says of the pod, or else by its name.
    pub(super) fn owner_of(&mut self, pod: &PodRef, template: Option<&Template>) -> Option<ControllerId> {
        if pod.object.is_some() && pod.owner.is_none() {
            return None;
        }
        let stated = pod.owner.or_else(|| self.context.coverage.owners.get(&pod.key()).copied());
        let (kind, name) = stated.or_else(|| {
            let prefix = stem(&pod.name)?;
            let known =
                POD_OWNERS.into_iter().find(|kind| self.index.controller(kind, pod.namespace, prefix).is_some());
            Some((known.or(deployment_in(prefix).map(|_| "ReplicaSet"))?.into(), prefix.into()))
        })?;
        Some(self.controller_or_stand_in(WorkloadName { kind, namespace: pod.namespace, name }, template))
    }

    pub(super) fn controller_or_stand_in(&mut self, key: WorkloadName, template: Option<&Template>) -> ControllerId {
        if let Some(id) = self.index.controllers.get(&key) {
            return *id;
        }
        let WorkloadName { kind, namespace, name } = key;
        let parent_name = stem(&name).filter(|_| kind == "ReplicaSet");
        let parent = parent_name.and_then(|parent| self.index.controller("Deployment", namespace, parent));
        let deployment = parent_name.filter(|_| parent.is_some() || deployment_in(&name).is_some());
        let controller = deployment.map(|name| OwnerReference {
            group: "apps".into(),
            kind: "Deployment".into(),
            name: name.into(),
        });
        let inherited = parent.map(|parent| self.cluster.shape(self.cluster.controller(parent).shape).template());
        let object = ControllerObject {
            kind,
            meta: Meta { namespace, name, created: Some(self.now), controller, ..Meta::default() },
            replicas: 0,
            selector: None,
            template: template.cloned().or(inherited).unwrap_or_default(),
            min_ready: Millis::ZERO,
            rules: match kind.as_str() {
                "ReplicaSet" | "ReplicationController" => ControllerRules::ReplicaSet,
                "Job" => ControllerRules::Job(JobRules::default()),
                "Node" => ControllerRules::Kubelet,
                _ => ControllerRules::Operator,
            },
            revision: None,
            reported_pods: None,
            failure: None,
            source: None,
        };
        let id = self.install(object);
        self.cluster.controller_mut(id).inferred = true;
        self.made_up.extend(parent.is_none().then_some(id));
        let cause = self.causes.edits.get(&self.cluster.controller(id).workload).copied();
        self.infer("its pods name it", Event::ControllerCreated(id), cause);
        id
    }

    pub(super) fn install(&mut self, object: ControllerObject) -> ControllerId {
        let owner = object.meta.controller.filter(|owner| owner.kind == "Deployment");
        let parent = owner.and_then(|owner| self.index.controller("Deployment", object.meta.namespace, &owner.name));
        let injected = parent.map(|parent| self.cluster.controller(parent).injected.clone()).unwrap_or_default();
        // With a count of pods it is a live object, and no manifest that is yet to be given some.
        let object = Arc::new(ControllerObject { reported_pods: Some(0), ..object });
        let id = link::add_controller(&mut self.cluster, object, parent, injected);
        self.index.add_controller(&self.cluster, id);
        if let Some(parent) = parent {
            let shape = self.cluster.controller(id).shape;
            let deployment = self.cluster.controller_mut(parent);
            (deployment.current, deployment.shape) = (Some(id), shape);
        }
        id
    }
}
