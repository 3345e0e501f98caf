use super::*;

fn deployment(pod_spec: Value) -> Value {
    json!({"kind": "Deployment", "metadata": {"name": "web", "uid": "1"}, "spec": {"template": {"spec": pod_spec}}})
}

fn strategic(held: Value, change: Value) -> Result<Value, String> {
    let mut object = deployment(held);
    apply(&mut object, &Patch::Strategic(json!({"spec": {"template": {"spec": change}}})))?;
    Ok(object["spec"]["template"]["spec"].take())
}

#[test]
fn a_strategic_patch_merges_keyed_lists_and_replaces_the_others() {
    let containers = json!({"containers": [{"name": "a", "image": "1"}, {"name": "b", "image": "1"}]});
    let cases = [
        (
            json!({"tolerations": [{"key": "old"}]}),
            json!({"tolerations": [{"key": "new"}]}),
            json!({"tolerations": [{"key": "new"}]}),
        ),
        (
            containers.clone(),
            json!({"containers": [{"name": "b", "image": "2"}]}),
            json!({"containers": [{"name": "a", "image": "1"}, {"name": "b", "image": "2"}]}),
        ),
        (
            containers.clone(),
            json!({"containers": [{"name": "c"}, {"name": "a", "$patch": "delete"}]}),
            json!({"containers": [{"name": "c"}, {"name": "b", "image": "1"}]}),
        ),
        (
            containers,
            json!({"containers": [{"$patch": "replace"}, {"name": "c"}]}),
            json!({"containers": [{"name": "c"}]}),
        ),
        (
            json!({"nodeSelector": {"a": "1", "b": "2"}}),
            json!({"nodeSelector": {"a": null, "c": ""}}),
            json!({"nodeSelector": {"b": "2", "c": ""}}),
        ),
        (
            json!({"nodeSelector": {"a": "1"}}),
            json!({"nodeSelector": {"$patch": "replace", "c": "3"}}),
            json!({"nodeSelector": {"c": "3"}}),
        ),
        (json!({"x": {"a": 1, "b": 2}}), json!({"x": {"$retainKeys": ["b"]}}), json!({"x": {"b": 2}})),
    ];
    for (held, change, merged) in cases {
        assert_eq!(strategic(held, change), Ok(merged));
    }
}

#[test]
fn a_refused_patch_changes_nothing() {
    let operations = json!([{"op": "add", "path": "/x", "value": 1}, {"op": "remove", "path": "/spec/absent"}]);
    let nameless = json!({"spec": {"template": {"spec": {"containers": [{"image": "nameless"}]}}}});
    let patches = [
        (Patch::Json(operations), "failed at path '/spec/absent'"),
        (Patch::Strategic(nameless), "an entry of containers lacks its merge key `name`"),
        (Patch::Merge(json!({"metadata": {"name": "other"}})), "metadata.name may not be changed"),
    ];
    for (patch, cause) in patches {
        let mut object = deployment(json!({}));
        let error = apply(&mut object, &patch).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(object, deployment(json!({})));
    }
}

#[test]
fn applying_an_unchanged_manifest_keeps_the_template_that_the_server_stored() {
    let written = json!({"hostNetwork": false, "containers": [
        {"name": "a", "args": [], "env": [{"name": "E", "value": ""}], "resources": {"requests": {"cpu": 0.5, "memory": "1024Mi"}}},
    ]});
    let stored = deployment(json!({"dnsPolicy": "ClusterFirst", "containers": [
        {"name": "a", "env": [{"name": "E"}], "resources": {"requests": {"cpu": "500m", "memory": "1Gi"}}},
    ]}));
    let mut live = stored.clone();
    for _ in 0..2 {
        apply_manifest(&mut live, &deployment(written.clone()));
        assert_eq!(live["spec"], stored["spec"]);
    }
}

#[test]
fn apply_removes_what_was_applied_before_and_keeps_what_others_set() {
    let mut live = deployment(json!({"priorityClassName": "patched-in"}));
    apply_manifest(
        &mut live,
        &deployment(json!({"tolerations": [{"key": "a"}], "volumes": [{"name": "x"}, {"name": "y"}]})),
    );
    apply_manifest(&mut live, &deployment(json!({"volumes": [{"name": "y"}]})));
    assert_eq!(
        live["spec"]["template"]["spec"],
        json!({"priorityClassName": "patched-in", "volumes": [{"name": "y"}]})
    );
}
