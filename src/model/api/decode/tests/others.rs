use super::*;
use crate::model::{BudgetRule, IntOrPercent, Readiness, Version};

macro_rules! decoded_as {
    ($variant:ident, $api_version:expr, $kind:expr, $body:expr) => {{
        let Object::$variant(it) = decoded(&manifest($api_version, $kind, $body)) else { panic!("another kind") };
        it
    }};
}

#[test]
fn a_node_gives_its_room_taints_and_conditions() {
    let body = json!({
        "spec": {"taints": [{"key": "gpu", "value": true, "effect": "NoExecute", "timeAdded": "2026-01-05T10:00:00Z"}]},
        "status": {
            "capacity": {"cpu": "8"},
            "allocatable": {"cpu": "7910m", "pods": "58", "attachable-volumes-aws-ebs": "25"},
            "conditions": [{"type": "Ready", "status": "Unknown"}, {"type": "DiskPressure", "status": "True"}],
            "nodeInfo": {"kubeletVersion": "v1.30.2-eks-1"},
        },
    });
    let node = decoded_as!(Node, "v1", "Node", body);
    assert_eq!((node.allocatable.cpu, node.allocatable.extended(), node.pod_slots), (7910, &[][..], 58));
    assert_eq!((node.ready, node.pressure.disk, node.pressure.memory), (Readiness::Unknown, true, false));
    assert_eq!(node.taints[0].to_string(), "gpu=true:NoExecute");
    assert_eq!(node.details.taints_added, [(node.taints[0], at("10:00:00"))]);
    assert_eq!(node.details.kubelet_version, Some(Version::v1(30, 2)));
}

#[test]
fn a_nodes_manifest_is_ready_and_may_state_only_its_capacity() {
    let node = decoded_as!(Node, "v1", "Node", json!({"status": {"capacity": {"cpu": 4}}}));
    assert_eq!((node.ready, node.allocatable.cpu, node.pod_slots), (Readiness::True, 4000, 110));
}

#[test]
fn invalid_taints_are_refused() {
    let taint = json!({"key": "a", "effect": "NoSchedule"});
    for (taints, start) in [
        (json!([{"key": "a"}]), "[0].effect: is missing"),
        (json!([{"effect": "NoSchedule"}]), "[0].key: is missing"),
        (json!([{"key": "a=b", "effect": "NoSchedule"}]), "[0].key: "),
        (json!([taint, taint]), ": taints must be unique"),
    ] {
        let message = refusal(&manifest("v1", "Node", json!({"spec": {"taints": taints}})));
        assert!(message.starts_with(&format!("Node it: spec.taints{start}")), "{message}");
    }
}

#[test]
fn an_empty_budget_selector_matched_nothing_before_v1() {
    for (api_version, selects) in [("policy/v1", true), ("policy/v1beta1", false)] {
        let body = json!({"spec": {"selector": {}, "maxUnavailable": "25%"}, "status": {"expectedPods": 0}});
        let budget = decoded_as!(Budget, api_version, "PodDisruptionBudget", body);
        assert_eq!((budget.selector.is_some(), budget.reported), (selects, None));
        assert_eq!(budget.rule, Some(BudgetRule::MaxUnavailable(IntOrPercent::Percent(25))));
    }
    for spec in [json!({"minAvailable": 1, "maxUnavailable": 1}), json!({"minAvailable": "101%"})] {
        assert!(object(&manifest("policy/v1", "PodDisruptionBudget", json!({"spec": spec}))).is_err());
    }
}

#[test]
fn a_claim_tells_no_class_from_the_default_class() {
    let beta = json!({"annotations": {"volume.beta.kubernetes.io/storage-class": "old"}});
    for (body, class) in [
        (json!({"spec": {}}), None),
        (json!({"spec": {"storageClassName": ""}}), Some("")),
        (json!({"metadata": beta, "spec": {}}), Some("old")),
    ] {
        assert_eq!(decoded_as!(Claim, "v1", "PersistentVolumeClaim", body).request.class, class.map(Into::into));
    }
}

#[test]
fn in_tree_disks_are_given_as_their_csi_drivers() {
    let body = json!({"spec": {"gcePersistentDisk": {}, "claimRef": {"namespace": "shop", "name": "data"}}});
    let volume = decoded_as!(Volume, "v1", "PersistentVolume", body);
    assert_eq!(volume.driver.unwrap(), "pd.csi.storage.gke.io");
    assert_eq!(volume.claim, Some(("shop".into(), "data".into())));
    for (stated, driver) in [("kubernetes.io/aws-ebs", Some("ebs.csi.aws.com")), ("kubernetes.io/no-provisioner", None)]
    {
        let class = decoded_as!(StorageClass, "storage.k8s.io/v1", "StorageClass", json!({"provisioner": stated}));
        assert_eq!(class.provisioner, driver.map(Into::into));
    }
}

#[test]
fn a_csi_node_limits_only_the_drivers_that_state_a_count() {
    let body = json!({"spec": {"drivers": [{"name": "nfs"}, {"name": "ebs", "allocatable": {"count": 25}}]}});
    assert_eq!(decoded_as!(CsiNode, "storage.k8s.io/v1", "CSINode", body).limits, [("ebs".into(), 25)]);
}

#[test]
fn a_limit_range_falls_back_resource_by_resource() {
    let limits = json!([
        {"type": "Container", "defaultRequest": {"cpu": "100m"}, "max": {"cpu": 2, "memory": "1Ki"}, "min": {"memory": 1}},
        {"type": "Pod", "max": {"cpu": 9}},
    ]);
    let range = decoded_as!(LimitRange, "v1", "LimitRange", json!({"spec": {"limits": limits}}));
    assert_eq!(range.default_requests.iter().collect::<Vec<_>>(), [("cpu".into(), 100), ("memory".into(), 1024)]);
}

#[test]
fn a_quota_keeps_only_what_bears_on_pods() {
    let hard = json!({"requests.cpu": "2", "pods": 9, "secrets": 3, "requests.storage": "1Gi"});
    let body = json!({"spec": {"hard": hard}, "status": {"used": {"requests.cpu": "500m"}}});
    let quota = decoded_as!(Quota, "v1", "ResourceQuota", body);
    let limits: Vec<_> = quota.limits.iter().map(|limit| (limit.name.as_str(), limit.hard, limit.used)).collect();
    assert_eq!(limits, [("pods", 9, 0), ("requests.cpu", 2000, 500)]);
}

#[test]
fn a_webhooks_wildcard_covers_evictions_only_with_a_subresource() {
    for (resource, covers) in [("*", (true, false)), ("*/*", (true, true)), ("pods/eviction", (false, true))] {
        let rule = json!({"operations": ["CREATE"], "apiGroups": [""], "resources": [resource]});
        let body = json!({"webhooks": [{"rules": [rule]}]});
        let read = decoded_as!(Webhooks, "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", body);
        let webhook = &read.webhooks[0];
        let has = |operation| webhook.operations.contains(&operation);
        let covered = (has(crate::model::Operation::CreatePod), has(crate::model::Operation::Evict));
        assert_eq!((covered, webhook.fails_closed), (covers, true), "{resource}");
    }
}

#[test]
fn a_namespace_is_labelled_with_its_name() {
    assert_eq!(
        decoded_as!(Namespace, "v1", "Namespace", json!({})).labels.to_string(),
        "kubernetes.io/metadata.name=it"
    );
}
