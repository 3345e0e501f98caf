use std::sync::Arc;

use super::*;
use crate::model::{ContainerRole, Deletion, DeletionCause, Phase, PodObject, PodSpec};

fn pod_with(body: Value) -> Value {
    let mut whole = manifest("v1", "Pod", json!({"spec": {"containers": [{"name": "main", "image": "web"}]}}));
    json_patch::merge(&mut whole, &body);
    whole
}

fn as_pod(object: Object) -> PodObject {
    let Object::Pod(pod) = object else { panic!("not a pod") };
    *pod
}

fn spec(spec: Value) -> Arc<PodSpec> {
    as_pod(decoded(&pod_with(json!({"spec": spec})))).template.spec.clone()
}

#[test]
fn a_bare_manifest_gets_the_api_defaults_and_nothing_of_admission() {
    let pod = as_pod(decoded(&pod_with(json!({}))));
    assert_eq!((pod.namespace.as_str(), pod.admitted, pod.state.phase), ("default", false, Phase::Pending));
    let containers = pod.template.spec.containers.clone();
    assert_eq!(containers[0].image, "web:latest");
    assert_eq!(
        *pod.template.spec,
        PodSpec { containers, violations: crate::model::Violations::OMISSIONS, ..PodSpec::default() }
    );
}

#[test]
fn an_image_gets_a_tag_only_where_it_has_none() {
    for (image, read) in [("host:5000/a", "host:5000/a:latest"), ("a:1", "a:1"), ("x/a@sha256:00", "x/a@sha256:00")] {
        assert_eq!(spec(json!({"containers": [{"image": image}]})).containers[0].image, read);
    }
}

#[test]
fn a_limit_stands_in_for_a_missing_request_but_not_for_a_stated_zero() {
    let resources = json!({"limits": {"cpu": 2, "memory": "1Gi", "nvidia.com/gpu": 1}, "requests": {"memory": "0"}});
    let requests = spec(json!({"containers": [{"resources": resources}]})).effective_requests();
    assert_eq!((requests.cpu, requests.memory, requests.get("nvidia.com/gpu".into())), (2000, 0, 1));
}

#[test]
fn pod_level_limits_default_requests_from_the_containers_first() {
    let spec = spec(json!({
        "containers": [{"resources": {"requests": {"cpu": 0.25}}}],
        "resources": {"limits": {"cpu": "4", "memory": "1Ki"}},
        "overhead": {"cpu": "10m"},
    }));
    assert_eq!(spec.pod_level_requests.iter().map(|(_, amount)| amount).collect::<Vec<_>>(), [250, 1024]);
    assert_eq!(spec.effective_requests().cpu, 260);
}

#[test]
fn init_containers_come_first_and_a_restarting_one_is_a_sidecar() {
    let spec = spec(json!({"initContainers": [{"restartPolicy": "Always"}, {"name": "setup"}]}));
    let roles: Vec<_> = spec.containers.iter().map(|container| container.role).collect();
    assert_eq!(roles, [ContainerRole::Sidecar, ContainerRole::Init, ContainerRole::App]);
}

#[test]
fn the_host_network_makes_every_container_port_a_host_port() {
    let containers =
        json!([{"ports": [{"containerPort": "80"}, {"containerPort": 53, "hostPort": 53, "hostIP": "0.0.0.0"}]}]);
    for (host_network, ports) in [("yes", vec![80, 53]), ("no", vec![53])] {
        let spec = spec(json!({"hostNetwork": host_network, "containers": containers}));
        assert_eq!(spec.host_ports().map(|port| port.port).collect::<Vec<_>>(), ports);
        assert!(spec.host_ports().all(|port| port.ip.is_none() && port.protocol == "TCP"));
    }
}

#[test]
fn null_is_the_same_as_absent() {
    let mut whole = pod_with(json!({}));
    for key in ["tolerations", "affinity", "nodeSelector", "volumes", "priority", "hostNetwork", "nodeName"] {
        whole["spec"][key] = Value::Null;
    }
    whole["status"] = Value::Null;
    whole["metadata"]["creationTimestamp"] = Value::Null;
    assert_eq!(decoded(&whole), decoded(&pod_with(json!({}))));
}

#[test]
fn volumes_give_claims_disks_and_scratch_space() {
    let volumes = json!([
        {"name": "a", "persistentVolumeClaim": {"claimName": "data"}},
        {"name": "b", "gcePersistentDisk": {"pdName": "disk", "readOnly": true}},
        {"name": "c", "awsElasticBlockStore": {"volumeID": "vol-1", "readOnly": true}},
        {"name": "d", "ephemeral": {"volumeClaimTemplate": {"spec": {"resources": {"requests": {"storage": "1k"}}}}}},
        {"name": "e", "configMap": {"name": "settings"}},
    ]);
    let template = as_pod(decoded(&pod_with(json!({"spec": {"volumes": volumes}})))).template;
    let disks: Vec<_> = template.spec.inline_disks.iter().map(|disk| (disk.id.as_str(), disk.shareable)).collect();
    assert_eq!(template.claims, ["data"]);
    assert_eq!(disks, [("gce/disk", true), ("ebs/vol-1", false)]);
    assert_eq!((template.spec.ephemeral_claims[0].request.bytes, template.spec.has_empty_dir), (1000, false));
    for scratch in [json!({"name": "a", "emptyDir": {}}), json!({"name": "a"})] {
        assert!(spec(json!({"volumes": [scratch]})).has_empty_dir);
    }
}

#[test]
fn a_daemon_sets_pods_share_one_template_whatever_their_node_and_token() {
    let sharing = Sharing::default();
    let [first, second] = ["a", "b"].map(|node| {
        let term = json!({"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]});
        let body = json!({
            "metadata": {"ownerReferences": [{"apiVersion": "apps/v1", "kind": "DaemonSet", "name": "cni", "controller": true}]},
            "spec": {
                "nodeName": node,
                "volumes": [{"name": format!("kube-api-access-{node}"), "projected": {}}],
                "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}},
            },
        });
        as_pod(in_full(&pod_with(body), &sharing).object)
    });
    assert!(Arc::ptr_eq(&first.template, &second.template) && first.template.spec.node_rules.admit_every_node());
    assert_eq!([first.daemon_node.unwrap(), second.daemon_node.unwrap()], ["a", "b"]);
}

#[test]
fn a_resize_counts_the_larger_amount_unless_it_is_infeasible() {
    for (asked, reason, counted) in [("1", "Deferred", 2000), ("3", "Deferred", 3000), ("3", "Infeasible", 2000)] {
        let pod = as_pod(decoded(&pod_with(json!({
            "spec": {"nodeName": "a", "containers": [{"name": "main", "resources": {"requests": {"cpu": asked}}}]},
            "status": {
                "conditions": [{"type": "PodResizePending", "status": "True", "reason": reason}],
                "containerStatuses": [{"name": "main", "allocatedResources": {"cpu": "2"}}],
            },
        }))));
        assert_eq!(pod.template.spec.effective_requests().cpu, counted, "{asked} {reason}");
    }
}

#[test]
fn a_terminating_pod_is_dated_by_its_request_and_not_by_its_deadline() {
    let body = json!({
        "metadata": {"uid": "u", "deletionTimestamp": "2026-01-05T11:00:00Z", "deletionGracePeriodSeconds": 3000},
        "status": {
            "phase": "Running",
            "conditions": [
                {"type": "Ready", "status": true, "lastTransitionTime": "2026-01-05T10:00:00Z"},
                {"type": "DisruptionTarget", "status": "True", "reason": "DeletionByTaintManager"},
            ],
            "containerStatuses": [{"restartCount": 4, "state": {"waiting": {"reason": "CrashLoopBackOff"}}}],
        },
    });
    let full = in_full(&pod_with(body), &Sharing::default());
    let state = as_pod(full.object).state;
    assert_eq!(full.latest, Some(at("10:10:00")));
    assert_eq!(state.deletion, Some(Deletion { requested: at("10:10:00"), grace: Millis::minutes(50) }));
    assert_eq!((state.ready_since, state.disruption), (Some(at("10:00:00")), Some(DeletionCause::Taint)));
    assert_eq!((state.restarts, state.crash_looping), (4, true));
}

#[test]
fn fields_that_the_api_lacks_are_noted_and_its_own_are_not() {
    let body = json!({"spec": {"tolerashuns": [], "dnsPolicy": "None", "containers": [{"env": [], "resource": {}}]}});
    let noted = in_full(&pod_with(body), &Sharing::default()).unknown_fields;
    let mut noted: Vec<_> = noted.iter().map(|field| (field.part, field.key.as_str(), field.meant())).collect();
    noted.sort();
    assert_eq!(noted, [("Container", "resource", Some("resources")), ("PodSpec", "tolerashuns", None)]);
}

#[test]
fn what_the_api_server_would_refuse_is_an_error_that_names_the_field() {
    let spread = |selector| json!({"topologySpreadConstraints": [{"topologyKey": "z", "maxSkew": 1, "labelSelector": selector}]});
    let tolerating = |toleration| json!({"tolerations": [{"operator": "Exists"}, toleration]});
    let cases = [
        (tolerating(json!({"key": "a", "effect": "NoExec"})), "tolerations[1].effect: \"NoExec\" is not one of"),
        (tolerating(json!({"key": "a", "operator": "exists"})), "tolerations[1].operator: \"exists\" is not one of"),
        (tolerating(json!({"value": "a"})), "tolerations[1].operator: must be Exists"),
        (tolerating(json!({"key": "a b"})), "tolerations[1].key: "),
        (tolerating(json!({"key": "a", "operator": "Exists", "value": "b"})), "tolerations[1].value: must be empty"),
        (tolerating(json!({"key": "a", "tolerationSeconds": 5})), "tolerations[1].effect: must be NoExecute"),
        (tolerating(json!({"tolerationSeconds": 1e30})), "tolerations[1].tolerationSeconds: "),
        (json!({"tolerations": {"key": "a"}}), "tolerations: invalid type: map, expected a list"),
        (json!({"affinity": [{"nodeAffinity": {}}]}), "affinity: invalid type: sequence, expected a mapping"),
        (json!({"nodeSelector": {"pool": ["a"]}}), "nodeSelector.pool: expected a string, found a list"),
        (json!({"containers": []}), "containers: is missing"),
        (json!({"overhead": {"cpu": "-1"}}), "overhead.cpu: \"-1\" is negative"),
        (spread(json!({"app": "web"})), "topologySpreadConstraints[0].labelSelector: \"app\" is neither"),
        (
            spread(json!({"matchExpressions": [{"key": "a", "operator": "Gt", "values": ["1"]}]})),
            "topologySpreadConstraints[0].labelSelector.matchExpressions[0].operator: \"Gt\" is not one of",
        ),
    ];
    for (spec, start) in cases {
        let message = refusal(&pod_with(json!({"spec": spec})));
        assert!(message.starts_with(&format!("Pod it: spec.{start}")), "{message}");
    }
}

#[test]
fn a_name_that_could_match_nothing_is_refused() {
    for (body, field) in [
        (json!({"metadata": {"namespace": "Shop"}}), "metadata.namespace"),
        (json!({"metadata": {"name": "ｗeb"}}), "metadata.name"),
        (json!({"metadata": {"labels": {"app": "web\u{a0}"}}}), "metadata.labels"),
        (json!({"spec": {"nodeName": "gpu-1 "}}), "spec.nodeName"),
    ] {
        assert_eq!(object(&pod_with(body)).unwrap_err().field.to_string(), field);
    }
    assert!(object(&pod_with(json!({"spec": {"nodeName": "ip-***HIDDEN***.internal"}}))).is_ok());
}

#[test]
fn a_live_pod_that_has_lost_its_status_is_not_taken_for_pending() {
    let message = refusal(&pod_with(json!({"metadata": {"uid": "u", "resourceVersion": "5"}})));
    assert!(message.starts_with("Pod it: status.phase: is missing"), "{message}");
}
