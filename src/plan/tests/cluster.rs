//! The cluster that the tests' plans see, and what `model::encode` makes of it.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::model::link::link;
use crate::model::{Cluster, Labels, Name, Node, Object, Snapshot, decode, encode};
use crate::plan::Target;
use crate::snapshot::read_documents;

const OBJECTS: &str = r"
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: a-1, labels: {pool: a, topology.kubernetes.io/zone: z1, node-role.kubernetes.io/worker: ''}}
  status: {allocatable: {cpu: 3500m, memory: 8Gi, pods: '110'}, nodeInfo: {kubeletVersion: v1.33.2}}
- apiVersion: v1
  kind: Node
  metadata: {name: a-2, labels: {pool: a}, annotations: {owner: platform}}
  spec: {unschedulable: true, taints: [{key: old, effect: NoSchedule}, {key: k, value: v, effect: NoExecute}]}
  status:
    allocatable: {cpu: '4', nvidia.com/gpu: '2', pods: '20'}
    nodeInfo: {kubeletVersion: v1.33.2}
    images: [{names: ['web:1', 'web:stable'], sizeBytes: 1000}]
- apiVersion: v1
  kind: Node
  metadata: {name: b-1, labels: {pool: b}}
  status:
    conditions: [{type: Ready, status: Unknown}, {type: DiskPressure, status: 'True'}]
    nodeInfo: {kubeletVersion: v1.32.0}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop, uid: '1'}
  spec:
    replicas: 2
    selector: {matchLabels: {app: db}}
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: 'db:1'}]}}
- apiVersion: v1
  kind: Pod
  metadata:
    {name: db-0, namespace: shop, labels: {app: db}, ownerReferences: &db [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: '1', controller: true}]}
  spec: {nodeName: a-1, containers: [{name: db, image: 'db:1'}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: db-1, namespace: shop, labels: {app: db}, ownerReferences: *db}
  spec: {containers: [{name: db, image: 'db:1'}]}
  status: {phase: Pending}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db, namespace: shop}
  spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}
";

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let documents = read_documents(OBJECTS, "cluster").unwrap();
    let objects = documents.iter().map(|document| decode::object(document).unwrap().unwrap()).collect();
    link(Snapshot { objects, ..Snapshot::default() })
});

static ENCODED: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let cluster = &*CLUSTER;
    (cluster.nodes().ids().map(|id| encode::node(cluster, id)))
        .chain(cluster.pods().ids().map(|id| encode::pod(cluster, id)))
        .chain(cluster.controllers().ids().map(|id| encode::controller(cluster, id)))
        .chain(cluster.budgets().ids().map(|id| encode::budget(cluster, id)))
        .collect()
});

pub(super) fn find(target: &Target) -> Vec<Value> {
    let is_wanted = |object: &&Value| {
        let metadata = &object["metadata"];
        let labels = metadata["labels"].as_object().into_iter().flatten();
        let labels: Labels = labels.map(|(key, value)| (Name::from(key), value.as_str().unwrap().into())).collect();
        object["kind"] == target.kind.names().name
            && target.namespace.is_none_or(|namespace| metadata["namespace"] == namespace.as_str())
            && (target.names.is_empty() || target.names.iter().any(|name| metadata["name"] == name.as_str()))
            && target.selector.matches(&labels)
    };
    ENCODED.iter().filter(is_wanted).cloned().collect()
}

#[test]
fn an_encoded_node_decodes_to_the_same_node() {
    assert_eq!(CLUSTER.nodes().len(), 3);
    for (id, node) in CLUSTER.nodes().iter() {
        // The API does not say whether a machine is off.
        let expected = Object::Node(Box::new(Node { down: false, ..node.clone() }));
        assert_eq!(decode::object(&encode::node(&CLUSTER, id)).unwrap(), Some(expected));
    }
}

#[test]
fn a_controller_and_a_budget_are_encoded_with_the_status_of_their_pods() {
    let status = |kind: &str| &ENCODED.iter().find(|object| object["kind"] == kind).unwrap()["status"];
    assert_eq!([&status("StatefulSet")["replicas"], &status("StatefulSet")["readyReplicas"]], [2, 1]);
    let budget = json!({
        "conditions": [{"type": "DisruptionAllowed", "status": "False"}],
        "currentHealthy": 1, "desiredHealthy": 1, "disruptionsAllowed": 0, "expectedPods": 2,
    });
    assert_eq!(status("PodDisruptionBudget"), &budget);
}
