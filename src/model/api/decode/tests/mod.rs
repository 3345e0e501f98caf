//! Defaults, tolerated spellings and refusals, kind by kind.

mod controllers;
mod others;
mod pods;

use serde_json::{Value, json};

use super::*;

fn manifest(api_version: &str, kind: &str, body: Value) -> Value {
    let mut whole = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "it"}});
    json_patch::merge(&mut whole, &body);
    whole
}

fn decoded(value: &Value) -> Object {
    object(value).unwrap().unwrap()
}

fn in_full(value: &Value, sharing: &Sharing) -> Decoded {
    let json = value.to_string();
    from_json(&json, Header::read(&json).unwrap().object_type().unwrap(), sharing).unwrap().unwrap()
}

fn refusal(value: &Value) -> String {
    object(value).unwrap_err().to_string()
}

fn at(time: &str) -> Millis {
    timestamp(&format!("2026-01-05T{time}Z")).unwrap()
}

#[test]
fn a_kind_counts_only_in_its_own_group() {
    let foreign = [("serving.knative.dev/v1", "Service"), ("apps.kruise.io/v1beta1", "StatefulSet"), ("v1", "Secret")];
    for (api_version, kind) in foreign {
        assert_eq!(object(&manifest(api_version, kind, json!({"spec": 7}))), Ok(None), "{kind}");
    }
}

#[test]
fn a_built_in_kind_that_is_misspelt_or_misplaced_is_not_passed_over() {
    for (api_version, kind, message) in [
        ("apps/v1", "deployment", "deployment it: kind: unknown kind: did you mean Deployment?"),
        ("apps/v1", "Deployement", "Deployement it: kind: unknown kind: did you mean Deployment?"),
        ("v1", "Deployment", "Deployment it: apiVersion: \"v1\" has no such kind: it is in apps/v1"),
    ] {
        assert_eq!(refusal(&manifest(api_version, kind, json!({}))), message);
    }
}

#[test]
fn a_time_may_be_written_as_yaml_libraries_write_it() {
    for text in ["2026-01-05 10:00:00+00:00", "2026-01-05 10:00:00", "2026-01-05T15:30:00.000+05:30"] {
        assert_eq!(timestamp(text), Some(Millis(1_767_607_200_000)), "{text}");
    }
}
