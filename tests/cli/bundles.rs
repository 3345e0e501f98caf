//! What real support bundles and must-gathers do to their objects.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use crate::partial::{Dump, check};
use crate::support::Sandbox;

/// `nodes.yaml` with one Node, through `tar` and `xz -9`.
const TAR_XZ: &str = "/Td6WFoAAATm1rRGAgAhARwAAAAQz1jM4Cf/AIZdADcbyLBXhI3qR43dMNv1cy05B382Az7mdXEauU45DozGo5qISg4GnbZG\
    sx0K/jAson+oyVRVpoe6k5LKW5mWa0JU4T6lzSVHmz2GtWTull7E3sE2ZZKnin1kyHXVu0j1lut6iKrnd09qnqpdslEZoDk0\
    HiDokLBMexJMX9rfJcKrUVdPCtzAAAAAlazv6DM5Xo4AAaIBgFAAAAPVBCuxxGf7AgAAAAAEWVo=";
/// Its beginning, with a header that asks for a dictionary of 1 GiB.
const GREEDY_XZ: &str = "/Td6WFoAAATm1rRGAgAhASQAAABeH8f54Cf/AIZdADcbyLBXhI3qR43dMNv1cy05";
const REPEATED_KEY: &str = "apiVersion: example.com/v1\nkind: Widget\nspec:\n  ***HIDDEN***: 1\n  ***HIDDEN***: 2\n";
const NOT_YAML: &str = "apiVersion: v1\nkind: ConfigMap\ndata:\n  key: \"open\n";
const CLASS: &str = "apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: high}\nvalue: 1\n";

fn beside_a_cluster(name: &str, content: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("dump/cluster.json", Dump::whole().list(json!({})).to_string())
        .write(&format!("dump/{name}"), content);
    sandbox
}

fn as_item(document: &str) -> String {
    format!("- {}\n", document.trim_end().replace('\n', "\n  "))
}

#[test]
fn a_whole_number_may_have_an_exponent() {
    let with_replicas = |number: &str| {
        let set = format!(
            "{{kind: ReplicaSet, metadata: {{name: a}}, status: {{replicas: {number}}}, spec: {{replicas: 0, template: {{spec: {{containers: [{{name: c}}]}}}}}}}}"
        );
        beside_a_cluster("set.yaml", &set)
    };
    check(&with_replicas("1.000001e+09"), "pods", "(0 of 1000001000)");
    for number in ["1.5e+00", "1e+10", "1e+999"] {
        with_replicas(number).rehearse(&["inspect", "-f", "dump"]).is_refused(&["status.replicas", "whole number"]);
    }
}

#[test]
fn a_tar_xz_is_read_whole_or_not_at_all() {
    let whole = STANDARD.decode(TAR_XZ).unwrap();
    let inspect = |bytes: &[u8]| {
        Sandbox::new().write("dump/all.tar.xz", bytes).rehearse(&["inspect", "-f", "dump", "-o", "json"])
    };
    assert_eq!(inspect(&whole).json()["filesRead"], json!(["dump/all.tar.xz/nodes.yaml"]));
    for length in (8..whole.len()).step_by(23) {
        inspect(&whole[..length]).is_refused(&["all.tar.xz"]);
    }
    inspect(&STANDARD.decode(GREEDY_XZ).unwrap()).is_refused(&["limit on the memory to decompress xz"]);
}

#[test]
fn damage_in_a_kind_that_is_not_used_refuses_nothing() {
    let list = |items: [&str; 2]| format!("apiVersion: v1\nitems:\n{}kind: List\n", items.map(as_item).concat());
    for (name, content) in [
        ("widgets.yaml", as_item(REPEATED_KEY)),
        ("all.yaml", format!("{NOT_YAML}---\n{CLASS}---\n{REPEATED_KEY}")),
        ("all.yaml", list([NOT_YAML, CLASS])),
        ("all.yaml", list([CLASS, NOT_YAML])),
        ("all.json", r#"{"apiVersion": "v1", "kind": "Secret", "data": ***HIDDEN***}"#.to_owned()),
        ("events/shop.json", r#"{"apiVersion": "v1", "kind": "EventList", "items": [{"metadata": {"na"#.to_owned()),
        ("custom-resources/widgets.example.com/shop.json", r#"[{"metadata": {"name": "w"}, "spec": {}}]"#.to_owned()),
    ] {
        let sandbox = beside_a_cluster(name, &content);
        check(&sandbox, "", "");
        let seen = sandbox.rehearse(&["inspect", "-f", "dump", "-o", "json"]).json();
        assert_eq!(seen["objects"]["PriorityClass"] == 1, content.contains("PriorityClass"), "{content}");
    }
}

#[test]
fn damage_that_may_have_cost_objects_is_not_passed_over() {
    check(&beside_a_cluster("all.yaml", &format!("{CLASS}---\n{NOT_YAML}")), "snapshot", "may be truncated");
    let class = r#"{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "high"}}"#;
    for (name, content) in [
        ("all.yaml", format!("{CLASS}value: 2\n")),
        ("all.yaml", format!("apiVersion: v1\nitems:\n{}{}", as_item(CLASS), as_item(NOT_YAML))),
        ("all.json", format!("{{\"apiVersion\": \"v1\", \"kind\": \"Secret\", \"data\": {{\n{class}\n")),
        ("events.json", format!("{{\"kind\": \"List\", \"items\": [{class}, {{\"ki")),
    ] {
        beside_a_cluster(name, &content).rehearse(&["inspect", "-f", "dump"]).is_refused(&[name]);
    }
}
