//! Writes a cluster as the API objects that `kubectl get -o json` would list.

use serde_json::{Map, Value, json};

use crate::cluster::{Amounts, Budget, CORDON, Cluster, Kind, Node, Pod, RESOURCES, Toleration, Workload};
use crate::generate::{PRIORITIES, REVISION};

const CREATED: &str = "2026-01-05T10:00:00Z";
const READY: &str = "2026-01-05T10:00:02Z";

pub fn objects(cluster: &Cluster) -> Vec<Value> {
    let mut objects: Vec<Value> = cluster.nodes.values().map(node).collect();
    objects.extend(["shop", "data"].map(|name| object("v1", "Namespace", None, name)));
    objects.extend(PRIORITIES.map(priority_class));
    for (index, workload) in cluster.workloads.iter().enumerate() {
        let ready = cluster.healthy(index);
        objects.push(controller(workload, ready));
        if workload.kind == Kind::Deployment {
            objects.push(replica_set(workload, ready));
        }
        objects.extend(workload.budget.map(|it| budget(workload, it, ready)));
    }
    let pods = cluster.pods.iter();
    objects.extend(pods.map(|(id, it)| pod(id, it, &cluster.workloads[it.workload])));
    objects
}

fn object(api_version: &str, kind: &str, namespace: Option<&str>, name: &str) -> Value {
    let uid = format!("{kind}-{}-{name}", namespace.unwrap_or("cluster"));
    let mut metadata = json!({"name": name, "uid": uid, "creationTimestamp": CREATED});
    if let Some(namespace) = namespace {
        metadata["namespace"] = json!(namespace);
        metadata["generation"] = json!(1);
    }
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata})
}

fn owned_by(owner: &Value) -> Value {
    let Value::Object(metadata) = &owner["metadata"] else { unreachable!("objects have metadata") };
    json!([{"apiVersion": "apps/v1", "kind": owner["kind"], "controller": true,
            "name": metadata["name"], "uid": metadata["uid"]}])
}

/// The API leaves out a field that is not set.
fn without_nulls(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn quantities(amounts: &[usize]) -> Map<String, Value> {
    let present = RESOURCES.iter().zip(amounts).filter(|(_, amount)| **amount > 0);
    present.map(|((name, unit), amount)| ((*name).into(), json!(format!("{amount}{unit}")))).collect()
}

fn node(node: &Node) -> Value {
    let taints = node.taints.iter().map(|taint| {
        let value = Some(&taint.value).filter(|value| !value.is_empty());
        without_nulls(json!({"key": taint.key, "value": value, "effect": taint.effect}))
    });
    let room = quantities(&node.allocatable);
    let mut object = object("v1", "Node", None, &node.name);
    object["metadata"]["labels"] = json!(node.labels);
    object["spec"] = json!({"taints": Value::from_iter(taints), "unschedulable": node.unschedulable});
    object["status"] = json!({"allocatable": room, "capacity": room,
        "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": CREATED}]});
    object
}

fn priority_class(value: usize) -> Value {
    let mut class = object("scheduling.k8s.io/v1", "PriorityClass", None, &format!("rank-{value}"));
    class["value"] = json!(value);
    class
}

fn app_selector(app: &str) -> Value {
    json!({"matchLabels": {"app": app}})
}

fn controller(workload: &Workload, ready: usize) -> Value {
    let Workload { kind, namespace, name, replicas, .. } = workload;
    let mut object = object("apps/v1", &format!("{kind:?}"), Some(namespace), name);
    object["spec"] = json!({"selector": app_selector(name),
        "template": {"metadata": {"labels": {"app": name}}, "spec": pod_spec(workload)}});
    if *kind == Kind::DaemonSet {
        object["status"] = json!({"observedGeneration": 1, "desiredNumberScheduled": replicas,
            "currentNumberScheduled": replicas, "updatedNumberScheduled": replicas,
            "numberMisscheduled": 0, "numberReady": ready, "numberAvailable": ready});
        return object;
    }
    object["spec"]["replicas"] = json!(replicas);
    object["status"] = json!({"observedGeneration": 1, "replicas": replicas,
        "updatedReplicas": replicas, "readyReplicas": ready, "availableReplicas": ready});
    if *kind == Kind::StatefulSet {
        let policy = if workload.parallel { "Parallel" } else { "OrderedReady" };
        object["spec"]["podManagementPolicy"] = json!(policy);
        object["status"]["currentRevision"] = json!(revision_name(workload));
        object["status"]["updateRevision"] = json!(revision_name(workload));
    }
    object
}

fn revision_name(workload: &Workload) -> String {
    format!("{}-{REVISION}", workload.name)
}

fn replica_set(workload: &Workload, ready: usize) -> Value {
    let deployment = controller(workload, ready);
    let labels = json!({"app": workload.name, "pod-template-hash": REVISION});
    let mut set = object("apps/v1", "ReplicaSet", Some(workload.namespace), &revision_name(workload));
    set["metadata"]["ownerReferences"] = owned_by(&deployment);
    set["metadata"]["labels"] = labels.clone();
    set["spec"] = json!({"replicas": workload.replicas, "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": pod_spec(workload)}});
    set["status"] = json!({"observedGeneration": 1, "replicas": workload.replicas,
        "readyReplicas": ready, "availableReplicas": ready});
    set
}

fn budget(workload: &Workload, budget: Budget, ready: usize) -> Value {
    let Workload { namespace, name, replicas, .. } = workload;
    let mut object = object("policy/v1", "PodDisruptionBudget", Some(namespace), name);
    object["spec"] = match budget {
        Budget::MinAvailable(pods) => json!({"minAvailable": pods}),
        Budget::MinAvailablePercent(share) => json!({"minAvailable": format!("{share}%")}),
        Budget::MaxUnavailable(pods) => json!({"maxUnavailable": pods}),
        Budget::MaxUnavailablePercent(share) => json!({"maxUnavailable": format!("{share}%")}),
    };
    object["spec"]["selector"] = app_selector(name);
    let desired = budget.desired_healthy(*replicas);
    object["status"] = json!({"observedGeneration": 1, "expectedPods": replicas,
        "currentHealthy": ready, "desiredHealthy": desired,
        "disruptionsAllowed": ready.saturating_sub(desired)});
    object
}

fn container(workload: &Workload) -> Value {
    let [cpu, memory, gpus, _pod_slot]: Amounts = workload.requests;
    let ports = workload.host_port.map(|port| json!([{"containerPort": port, "hostPort": port}]));
    without_nulls(json!({"name": "main", "image": "registry.example/app:1", "ports": ports,
        "resources": {"requests": quantities(&[cpu, memory, gpus]),
                      "limits": quantities(&[0, 0, gpus])}}))
}

fn pod_spec(workload: &Workload) -> Value {
    let spread = workload.spread.as_ref().map(|spread| {
        json!([{"topologyKey": spread.topology, "maxSkew": spread.max_skew,
            "whenUnsatisfiable": "DoNotSchedule", "labelSelector": app_selector(&workload.name),
            "nodeTaintsPolicy": if spread.honors_taints { "Honor" } else { "Ignore" }}])
    });
    let affinity = workload.anti_affinity.as_ref().map(|term| {
        json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
            {"topologyKey": term.topology, "labelSelector": app_selector(&term.app)}]}})
    });
    without_nulls(json!({
        "containers": [container(workload)],
        "priorityClassName": format!("rank-{}", workload.priority),
        "terminationGracePeriodSeconds": workload.grace_seconds,
        "nodeSelector": workload.selector.map(|(key, value)| json!({key: value})),
        "tolerations": Value::from_iter(workload.tolerations.iter().map(toleration)),
        "topologySpreadConstraints": spread,
        "affinity": affinity,
    }))
}

fn toleration(toleration: &Toleration) -> Value {
    let Toleration { key, value, effect, seconds } = toleration;
    let operator = if value.is_some() { "Equal" } else { "Exists" };
    without_nulls(json!({"key": key, "operator": operator, "value": value, "effect": effect,
        "tolerationSeconds": seconds}))
}

/// The template's tolerations, then those that the DaemonSet controller or admission adds.
fn admitted_tolerations(workload: &Workload) -> Value {
    let exists = |key, effect, seconds| Toleration { key: Some(key), value: None, effect: Some(effect), seconds };
    let mut all = workload.tolerations.clone();
    let covered = all.iter().any(|it| it.key.is_none() && it.effect != Some("NoSchedule"));
    let conditions = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];
    if workload.kind == Kind::DaemonSet {
        all.extend(conditions.map(|key| exists(key, "NoExecute", None)));
        let repelling = [
            "node.kubernetes.io/disk-pressure",
            "node.kubernetes.io/memory-pressure",
            "node.kubernetes.io/pid-pressure",
            CORDON,
        ];
        all.extend(repelling.map(|key| exists(key, "NoSchedule", None)));
    } else if !covered {
        all.extend(conditions.map(|key| exists(key, "NoExecute", Some(300))));
    }
    all.iter().map(toleration).collect()
}

fn pod(id: &str, pod: &Pod, workload: &Workload) -> Value {
    let (namespace, name) = id.split_once('/').expect("a pod's id has a namespace");
    let (owner, revision_label, revision) = match workload.kind {
        Kind::Deployment => (replica_set(workload, 0), "pod-template-hash", REVISION.into()),
        Kind::DaemonSet => (controller(workload, 0), "controller-revision-hash", REVISION.into()),
        Kind::StatefulSet => (controller(workload, 0), "controller-revision-hash", revision_name(workload)),
    };
    let mut object = object("v1", "Pod", Some(namespace), name);
    object["metadata"]["ownerReferences"] = owned_by(&owner);
    object["metadata"]["labels"] = json!({"app": workload.name, revision_label: revision});
    object["spec"] = pod_spec(workload);
    object["spec"]["priority"] = json!(workload.priority);
    object["spec"]["tolerations"] = admitted_tolerations(workload);
    object["status"] = pod_status(pod);
    if let Some(node) = &pod.node {
        object["spec"]["nodeName"] = json!(node);
        if workload.kind == Kind::DaemonSet {
            let pin = json!({"key": "metadata.name", "operator": "In", "values": [node]});
            object["spec"]["affinity"] = json!({"nodeAffinity": {
                "requiredDuringSchedulingIgnoredDuringExecution":
                    {"nodeSelectorTerms": [{"matchFields": [pin]}]}}});
        }
    }
    object
}

fn pod_status(pod: &Pod) -> Value {
    if pod.node.is_none() {
        return json!({"phase": "Pending", "conditions": [{"type": "PodScheduled",
            "status": "False", "reason": "Unschedulable", "lastTransitionTime": CREATED}]});
    }
    json!({"phase": "Running", "startTime": CREATED, "conditions": [
        {"type": "PodScheduled", "status": "True", "lastTransitionTime": CREATED},
        {"type": "Ready", "status": "True", "lastTransitionTime": READY}]})
}
