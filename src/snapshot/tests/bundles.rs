use super::*;
use crate::model::decode::timestamp;
use crate::model::{Kind, Version};

fn with(mut value: Value, change: Value) -> Value {
    json_patch::merge(&mut value, &change);
    value
}

fn beside_a_cluster(name: &str, content: &str) -> Result<LoadedSnapshot, String> {
    read_folder(&[("cluster.json", as_json(&list(&cluster())).as_str()), (name, content)])
}

#[test]
fn files_that_hold_no_objects_are_counted_and_passed_over() {
    let many_lines = "I0105 10:00:00.000000 1 main.go:1] up\n".repeat(3000) + "panic: a: b\n";
    for (name, content) in [
        ("README.md", "# Use\n\n```\napiVersion: v1\nkind: Pod\n```\nThen: do: this"),
        ("pods/web/current.log", "{\"kind\":\"Pod\",\"apiVersion\":\"v1\",\"msg\":\"synced\"}\n{\"cut"),
        ("stderr", many_lines.as_str()),
        ("audit/audit.json", "{\"kind\":\"Event\",\"apiVersion\":\"audit.k8s.io/v1\"}\n{\"cut"),
        ("Chart.yaml", "apiVersion: v2\nname: shop\n"),
        ("analysis.json", "[{\"name\": \"disk\", \"severity\": \"warn\"}]"),
        ("._cluster.json", "\0\u{5}\u{16}\u{7}"),
        ("notes.txt", ""),
        ("pods/._shop.json", "\0\u{5}\u{16}\u{7}"),
        ("nodes.txt", "NAME   STATUS\na      Ready\n"),
        ("ceph/nodes.json", "{\"osd\": 3}"),
        ("services.txt", "sshd.service running"),
        ("deploy.sh", "kubectl apply -f - <<EOF\napiVersion: v1\nkind: Pod\nEOF\n"),
        ("image-pull-secrets-errors.json", "[\"forbidden\"]"),
    ] {
        let loaded = beside_a_cluster(name, content).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!((loaded.inventory.files_read.len(), loaded.inventory.passed_over.len()), (1, 1), "{name}");
        assert_eq!(loaded.snapshot.known_gaps, [""; 0], "{name}");
    }
}

#[test]
fn a_file_that_holds_objects_and_does_not_parse_fails_its_folder() {
    for (name, content, start) in [
        ("pods.json", "{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n", "pods.json:3: not valid JSON"),
        ("nodes.txt", "{\n  \"kind\"=>\"NodeList\",\n  \"apiVersion\"=>\"v1\"}", "nodes.txt: is a Ruby hash"),
        ("web.yaml", "{{- if .Values.web }}\napiVersion: apps/v1\n", "web.yaml:1: not valid YAML"),
        ("pods.json.zst", "(\u{b5}/\0", "pods.json.zst: is compressed"),
    ] {
        let message = beside_a_cluster(name, content).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn what_a_dump_says_it_lacks_is_a_known_gap() {
    let page = as_json(&with(list(&[pod("web-2")]), json!({"metadata": {"continue": "abc"}})));
    let status = json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "message": "nodes is forbidden"});
    let titled =
        format!("Pods of prod\n{}", as_yaml(&with(pod("web-2"), json!({"metadata": {"resourceVersion": "7"}}))));
    let mixed = as_yaml(&list(&[])) + "Error from server (Forbidden): jobs.batch is forbidden\n";
    for (name, content, gap) in [
        ("page.json", page.as_str(), "continue token"),
        ("pod-disruption-budgets-errors.json", "{\"shop\": \"denied\"}", "failed to collect poddisruptionbudgets"),
        ("pdbs.yaml", "", "is empty"),
        ("billing.yaml", "", "is empty"),
        ("pods/billing.json", "", "is empty"),
        ("pods.yaml", "\0\0\0\0\0\0", "is empty"),
        ("storage-errors.json", "[\"denied\"]", "failed to collect storageclasses"),
        ("jobs.json", "<html>502 Bad Gateway</html>", "jobs.json: holds no Kubernetes objects"),
        ("jobs.json", "{\n  \"api", "jobs.json: holds no Kubernetes objects"),
        ("jobs.txt", "NAME   COMPLETIONS\na      0/1\n", "prints for people"),
        ("jobs.txt", "Error from server (Forbidden): jobs.batch is forbidden\n", "jobs.txt"),
        ("more.txt", &titled, "was not read, but holds objects"),
        ("utf-32.yaml", &titled.chars().map(|letter| format!("{letter}\0\0\0")).join(""), "holds objects"),
        ("watch.json", &json!({"type": "ADDED", "object": pod("web-2")}).to_string(), "under the key \"object\""),
        ("all.json", &json!({"resources": [pod("web-2")]}).to_string(), "under the key \"resources\""),
        ("all.yaml", &(as_yaml(&list(&[])) + "error: unexpected EOF\n"), "unexpected EOF"),
        ("reply.json", &status.to_string(), "nodes is forbidden"),
        ("jobs.yaml", &mixed, "jobs.batch is forbidden"),
        ("odd.json", r#"{"metadata": {"name": "a"}, "spec": {"x": 1}}"#, "state no kind"),
        ("web.json", &with(pod("web-0"), json!({"spec": {"nodeName": "b"}})).to_string(), "Pod shop/web-0 is defined"),
    ] {
        let gaps = beside_a_cluster(name, content).unwrap().snapshot.known_gaps;
        assert!(matches!(&gaps[..], [only] if only.contains(gap)), "{name}: {gaps:?}");
    }
}

#[test]
fn a_capture_records_its_time_version_and_kinds() {
    let annotations = json!({
        "rehearse/captured-at": "2026-01-05T10:00:00Z",
        "rehearse/server-version": "v1.31.4-gke.1",
        "rehearse/collected": "Node,CSINode",
        "rehearse/forbidden": "Job",
    });
    let later = with(node("a"), json!({"metadata": {"creationTimestamp": "2026-01-05T10:00:09Z"}}));
    let snapshot =
        read(as_json(&with(list(&[later]), json!({"metadata": {"annotations": annotations}})))).unwrap().snapshot;
    assert_eq!(
        (snapshot.taken_at, snapshot.server_version),
        (timestamp("2026-01-05T10:00:00Z"), Some(Version::v1(31, 4)))
    );
    assert_eq!(snapshot.collected, [Kind::Node, Kind::CsiNode].into());
    assert!(matches!(&snapshot.known_gaps[..], [gap] if gap.ends_with("forbidden to list the kind Job")));
}

#[test]
fn a_bundle_gives_its_version_and_time() {
    let operator = json!({
        "apiVersion": "config.openshift.io/v1",
        "kind": "ClusterOperator",
        "status": {"versions": [{"name": "operator", "version": "4.8.2"}, {"name": "kube-apiserver", "version": "1.23.5"}]},
    });
    let kubectl = json!({"clientVersion": {"gitVersion": "v1.30.0"}, "serverVersion": {"gitVersion": "v1.23.5"}});
    for record in [json!({"info": {"gitVersion": "v1.23.5"}}), kubectl, operator] {
        let snapshot = beside_a_cluster("version.json", &as_json(&record)).unwrap().snapshot;
        assert_eq!(snapshot.server_version, Some(Version::v1(23, 5)), "{record}");
    }
    let times = "2021-08-03 10:12:00.01 +0000 UTC m=+0.3\n2021-08-03 12:13:47 +0200 CEST m=+9\n";
    assert_eq!(beside_a_cluster("timestamp", times).unwrap().snapshot.taken_at, timestamp("2021-08-03T10:13:47Z"));
}

#[test]
fn the_newest_copy_of_an_object_is_kept_in_any_order() {
    let copy = |node: &str, uid: &str, created: &str, version: &str| {
        let metadata = json!({"uid": uid, "creationTimestamp": created, "resourceVersion": version});
        with(pod("web-0"), json!({"metadata": metadata, "spec": {"nodeName": node}, "status": {"phase": "Running"}}))
    };
    let copies = [
        pod("web-0"),
        with(pod("web-0"), json!({"spec": {"nodeName": "another-manifest"}})),
        copy("predecessor", "old", "2026-01-05T09:00:00Z", "500"),
        copy("stale", "new", "2026-01-05T10:00:00Z", "99"),
        copy("current", "new", "2026-01-05T10:00:00Z", "100"),
    ];
    for order in copies.iter().permutations(copies.len()) {
        let LoadedSnapshot { snapshot, inventory } = read(order.iter().join("\n")).unwrap();
        assert!(matches!(&snapshot.objects[..], [Object::Pod(pod)] if pod.node.unwrap() == "current"));
        assert_eq!((inventory.duplicates, snapshot.known_gaps.len()), (4, 0));
    }
}

#[test]
fn unknown_kinds_and_fields_are_counted() {
    let knative =
        json!({"apiVersion": "serving.knative.dev/v1", "kind": "Service", "metadata": {"name": "a"}, "spec": 1});
    let misspelt = with(pod("web-0"), json!({"spec": {"nodeselector": {}}}));
    let inventory = read(as_yaml(&list(&[knative.clone(), knative, misspelt]))).unwrap().inventory;
    assert_eq!(inventory.unknown_kinds, [("Service.serving.knative.dev".into(), 2)].into());
    assert_eq!(inventory.unknown_fields, [("PodSpec.nodeselector".into(), 1)].into());
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_to_itself_is_read_once() {
    let folder = folder(&[("cluster.json", as_json(&list(&cluster())))]);
    std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
    assert_eq!(read_in(&folder, &[""]).unwrap().inventory.files_read.len(), 1);
}

#[test]
fn a_bundles_empty_array_says_that_its_kind_was_looked_for() {
    for name in ["jobs.json", "jobs/shop.json"] {
        let snapshot = beside_a_cluster(name, "[]\n").unwrap().snapshot;
        assert!(snapshot.collected.contains(&Kind::Job) && snapshot.known_gaps.is_empty(), "{name}");
    }
}

#[test]
fn a_compressed_log_that_breaks_off_does_not_fail_its_bundle() {
    let whole = gzip((0..2000).join("\n").as_bytes());
    for length in [20, whole.len() - 20] {
        let beside = |name| read_folder(&[("a.json", as_json(&node("a")).as_bytes()), (name, &whole[..length])]);
        assert_eq!(beside("audit.log.gz").unwrap().inventory.passed_over.len(), 1);
        assert!(beside("pods.json.gz").unwrap_err().contains("truncated"));
    }
}

#[test]
fn a_redaction_that_yaml_takes_for_an_alias_does_not_fail_its_bundle() {
    let volume = "apiVersion: example.com/v1\nkind: Volume\nspec:\n  address: ***HIDDEN***:9500\n";
    assert_eq!(beside_a_cluster("volumes.yaml", volume).unwrap().inventory.unknown_kinds.len(), 1);
}

#[test]
fn what_a_terminal_shows_around_a_dump_is_dropped() {
    let whole = list(&cluster());
    for (before, after) in [
        ("$ kubectl get all -A -o yaml\n", ""),
        ("[me@bastion ~]$ oc get all -A -o yaml\n", ""),
        ("root@host:~# kubectl get all\n", "root@host:~# kubectl get pdb\nNo resources found\n"),
        ("PS C:\\Users\\me> kubectl get all -A -o json\n", "\u{1a}"),
        ("install.go:214: [debug] Original chart version: \"\"\n", ""),
    ] {
        for text in [as_json(&whole), as_yaml(&whole)] {
            let loaded = read_folder(&[("session.txt", format!("{before}{text}{after}"))]);
            assert_eq!(loaded.map(objects), Ok(expected()), "{before}");
        }
    }
}

#[test]
fn a_bare_array_of_objects_with_neither_kind_nor_spec_is_read() {
    let classes = json!([{"description": "first", "metadata": {"name": "high", "resourceVersion": "7"}, "value": 9}]);
    let snapshot = beside_a_cluster("classes.json", &as_json(&classes)).unwrap().snapshot;
    assert!(snapshot.collected.contains(&Kind::PriorityClass));
}
