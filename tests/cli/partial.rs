//! Each sign that a snapshot is partial, beside the nearest snapshot that is whole.

use serde_json::{Value, json};

use crate::support::Sandbox;

const UID: &str = "89c5a851-acca-46e7-bbb9-e81693fbad40";

/// The objects of a live cluster.
#[derive(Clone)]
pub struct Dump(Vec<Value>);

impl Dump {
    /// Two nodes, a ReplicaSet of two pods in each of `kube-system` and `shop`, and one budget.
    pub fn whole() -> Self {
        let status = json!({"allocatable": {"cpu": "4", "pods": "110"}, "images": [{"names": ["kube-proxy:v1"]}]});
        let node = json!({"metadata": {"labels": {"pool": "p"}}, "status": status});
        let budget = json!({"spec": {"maxUnavailable": 1, "selector": {"matchLabels": {"app": "dns"}}}});
        let nodes = Self(Vec::new()).with("Node", "a", node.clone()).with("Node", "b", node);
        nodes.workload("kube-system", "dns").workload("shop", "web").with(
            "PodDisruptionBudget",
            "kube-system/dns",
            budget,
        )
    }

    /// What the documented `kubectl get` adds on any cluster.
    fn broad(self) -> Self {
        let mut dump = self.with("Service", "default/kubernetes", json!({})).with("CSINode", "a", json!({"spec": {}}));
        for namespace in ["default", "kube-system", "shop"] {
            dump = dump.with("Namespace", namespace, json!({}));
        }
        let class = json!({"value": 2_000_000_000});
        dump.with("PriorityClass", "system-node-critical", class.clone()).with(
            "PriorityClass",
            "system-cluster-critical",
            class,
        )
    }

    fn workload(self, namespace: &str, name: &str) -> Self {
        let labels = json!({"app": name});
        let spec = json!({"containers": [{"name": "main", "resources": {"requests": {"cpu": "100m"}}}]});
        let template = json!({"metadata": {"labels": labels}, "spec": spec});
        let set = json!({"spec": {"replicas": 2, "selector": {"matchLabels": labels}, "template": template}, "status": {"replicas": 2}});
        let mut dump = self.with("ReplicaSet", &format!("{namespace}/{name}"), set);
        for node in ["a", "b"] {
            let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": name, "controller": true});
            let status = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
            let mut pod =
                json!({"metadata": {"labels": labels, "ownerReferences": [owner]}, "spec": spec, "status": status});
            pod["spec"]["nodeName"] = node.into();
            dump = dump.with("Pod", &format!("{namespace}/{name}-{node}"), pod);
        }
        dump
    }

    pub fn with(mut self, kind: &str, path: &str, mut object: Value) -> Self {
        let (namespace, name) = path.split_once('/').unwrap_or(("", path));
        json_patch::merge(
            &mut object,
            &json!({"kind": kind, "metadata": {"namespace": namespace, "name": name, "uid": UID}}),
        );
        self.0.push(object);
        self
    }

    /// With a patch to the ReplicaSet of `shop`.
    pub fn with_set(mut self, patch: Value) -> Self {
        let is_web = |object: &&mut Value| object["kind"] == "ReplicaSet" && object["metadata"]["name"] == "web";
        self.0.iter_mut().filter(is_web).for_each(|set| json_patch::merge(set, &patch));
        self
    }

    pub fn with_pods(mut self, patch: Value) -> Self {
        let is_web = |object: &&mut Value| object["kind"] == "Pod" && object["metadata"]["namespace"] == "shop";
        self.0.iter_mut().filter(is_web).for_each(|pod| json_patch::merge(pod, &patch));
        self
    }

    /// Without a kind, or the content of a namespace.
    fn without(mut self, what: &str) -> Self {
        self.0.retain(|object| object["kind"] != what && object["metadata"]["namespace"] != what);
        self
    }

    pub fn list(&self, metadata: Value) -> Value {
        json!({"apiVersion": "v1", "kind": "List", "items": self.0, "metadata": metadata})
    }

    fn folder(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("dump/cluster.json", self.list(json!({})).to_string());
        sandbox
    }
}

fn ask(sandbox: &Sandbox, command: &str) -> Value {
    let (name, rest) = command.split_once(' ').unwrap_or((command, ""));
    let arguments: Vec<_> = [name, "-f", "dump", "-o", "json"].into_iter().chain(rest.split_whitespace()).collect();
    let ran = sandbox.rehearse(&arguments);
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{command}: {ran:?}"))
}

/// A harmless plan on the folder `dump` has one finding, with this subject and these words. With no subject it is safe.
#[track_caller]
pub fn check(sandbox: &Sandbox, subject: &str, words: &str) {
    let report = ask(sandbox, "run --runs 1 -- kubectl label node a rack=7");
    let findings = report["findings"].as_array().unwrap();
    let subjects: Vec<_> = findings.iter().map(|finding| finding["subject"].as_str().unwrap()).collect();
    assert_eq!(subjects.join(", "), subject, "{findings:#?}");
    assert_eq!(report["verdict"], if subject.is_empty() { "safe" } else { "inconclusive" });
    assert!(findings.iter().all(|finding| finding["message"].as_str().unwrap().contains(words)), "{findings:#?}");
}

#[track_caller]
fn is_whole(dump: Dump) {
    check(&dump.folder(), "", "");
}

#[track_caller]
fn lacks(dump: Dump, subject: &str, words: &str) {
    check(&dump.folder(), subject, words);
}

#[test]
fn a_dump_of_some_namespaces() {
    is_whole(Dump::whole());
    lacks(Dump::whole().without("shop"), "other pods", "only in kube-system");
    lacks(Dump::whole().broad().without("kube-system"), "other pods", "hold the images of kube-system");
    lacks(Dump::whole().without("shop").workload("openshift-dns", "dns"), "other pods", "must-gather");
    lacks(Dump::whole().with("Namespace", "data", json!({})), "other pods", "namespace data, and nothing in it");
    // A new cluster, and one with an empty namespace.
    is_whole(Dump::whole().broad().without("shop"));
    let unused =
        Dump::whole().broad().with("Namespace", "data", json!({})).with("Namespace", "kube-node-lease", json!({}));
    is_whole(unused.clone());
    // With -A it would have the Service `kubernetes`.
    lacks(unused.without("default").with("Service", "shop/web", json!({})), "other pods", "namespace data");
}

#[test]
fn a_must_gather_is_known_by_its_layout_whatever_it_gathered() {
    let sandbox = Sandbox::new();
    sandbox.write("dump/cluster-scoped-resources/all.json", Dump::whole().list(json!({})).to_string());
    check(&sandbox, "other pods", "is a must-gather");
}

#[test]
fn budgets_that_may_not_have_been_listed() {
    let none = Dump::whole().without("PodDisruptionBudget");
    lacks(none.clone(), "PodDisruptionBudgets", "without PodDisruptionBudgets");
    for kind in ["Namespace", "PriorityClass", "Service", "CSINode"] {
        lacks(none.clone().broad().without(kind), "PodDisruptionBudgets", "");
    }
    is_whole(none.clone().broad());
    let raw = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudgetList", "items": []});
    check(none.folder().write("dump/raw.json", raw.to_string()), "", "");
}

#[test]
fn what_an_object_proves_to_exist() {
    lacks(Dump::whole().without("ReplicaSet"), "controllers", "ReplicaSet/shop/web");
    lacks(Dump::whole().with("CSINode", "c", json!({"spec": {}})), "nodes", "1 node that the input lacks: c");
    let volumes = json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]);
    let mounts = Dump::whole().with_pods(json!({"spec": {"volumes": volumes}}));
    lacks(mounts.clone(), "storage", "shop/data");
    let claim = json!({"spec": {"volumeName": "pv", "accessModes": ["ReadWriteMany"]}, "status": {"phase": "Bound"}});
    let claimed = mounts.with("PersistentVolumeClaim", "shop/data", claim);
    lacks(claimed.clone(), "storage", "1 volume that the input lacks: pv");
    let spec = json!({"accessModes": ["ReadWriteMany"], "claimRef": {"namespace": "shop", "name": "data"}});
    let volume = |phase: &str| json!({"spec": spec, "status": {"phase": phase}});
    is_whole(claimed.with("PersistentVolume", "pv", volume("Bound")));
    lacks(Dump::whole().with("PersistentVolume", "pv", volume("Bound")), "storage", "shop/data");
    is_whole(Dump::whole().with("PersistentVolume", "pv", volume("Released")));
}

#[test]
fn a_kind_that_pods_rely_on() {
    let ranked = Dump::whole().with_pods(json!({"spec": {"priorityClassName": "high", "priority": 9}}));
    lacks(ranked.clone(), "other kinds", "no PriorityClass");
    is_whole(ranked.with("PriorityClass", "high", json!({"value": 9})));
}

#[test]
fn a_page_of_a_list() {
    let page = |metadata: Value| {
        let sandbox = Sandbox::new();
        sandbox.write("dump/page.json", Dump::whole().list(metadata).to_string());
        sandbox
    };
    check(&page(json!({"continue": "abc"})), "snapshot", "continue token");
    check(&page(json!({"continue": "null", "remainingItemCount": 3})), "snapshot", "remainingItemCount");
    check(&page(json!({"continue": "null", "remainingItemCount": 0})), "", "");
}

#[test]
fn a_capture_is_trusted_until_objects_are_taken_out_of_it() {
    let captured = |dump: Dump, counts: &str| {
        let notes = json!({"rehearse/collected": "Node,Pod,PodDisruptionBudget", "rehearse/counts": counts});
        let sandbox = Sandbox::new();
        sandbox.write("dump/capture.json", dump.list(json!({"annotations": notes})).to_string());
        sandbox
    };
    check(&captured(Dump::whole().without("shop"), "Node=2,Pod=2"), "", "");
    check(&captured(Dump::whole().without("shop"), "Node=2,Pod=4"), "snapshot", "only 2 of the capture's 4 pods");
}

#[test]
fn a_file_that_should_have_held_objects() {
    for (name, content, words) in [
        ("data.yaml", "", "is empty"),
        ("data.json", " \n", "is empty"),
        ("data.json", "{\n  \"apiVer", "holds no Kubernetes objects"),
        ("data.yaml", "NAME   READY\ndb-0   1/1\n", "prints for people"),
        ("more.tar.zst", "(\u{b5}/\0", "archive that was not read"),
        ("data.yaml", "---\n# shop\n", "holds no Kubernetes objects"),
        ("data.yaml", "apiVersion: v1\n", "holds no Kubernetes objects"),
        ("data.json", "null", "holds no Kubernetes objects"),
        ("data.json", "{}", "holds no Kubernetes objects"),
        ("data.txt", "Error from server (Forbidden): pods is forbidden\n", "error from kubectl"),
        ("data", "Warning: old\nUnable to connect to the server: EOF\n", "error from kubectl"),
        ("logs/api.txt", "error: no route\n", ""),
        ("data.yaml", "No resources found\n", ""),
        ("more.tgz", "", "archive that was not read"),
        ("data.json.gpg", "\0\u{1}", "not read"),
        ("pods/default.json", r#"{"apiVersion":"v1","kind":"PodList","items":[]}"#, ""),
        ("events.json", "", ""),
        ("stderr.txt", "", ""),
        ("pods-errors.json", "", ""),
        (".gitkeep", "", ""),
        ("api.log.zst", "(\u{b5}/\0", ""),
    ] {
        let subject = if words.is_empty() { "" } else { "snapshot" };
        check(Dump::whole().folder().write(&format!("dump/{name}"), content), subject, words);
    }
    let as_text = Sandbox::new();
    as_text.write("dump/shop.txt", Dump::whole().list(json!({})).to_string()).write("dump/data.txt", "");
    check(&as_text, "snapshot", "data.txt: is empty");
}

#[test]
fn a_bundle_has_a_file_for_each_namespace() {
    let empty = |kind: &str| json!({"kind": kind, "items": []}).to_string();
    let bundle = Dump::whole().with("Namespace", "data", json!({})).folder();
    bundle.write("dump/pods/data.json", empty("PodList"));
    bundle.write("dump/pod-disruption-budgets/data.json", empty("PodDisruptionBudgetList"));
    check(&bundle, "snapshot", "poddisruptionbudgets for each namespace but shop");
    check(bundle.write("dump/pod-disruption-budgets/shop.json", empty("PodDisruptionBudgetList")), "", "");
}

#[test]
fn every_command_says_so_until_an_exception_accepts_it() {
    let sandbox = Dump::whole().without("shop").folder();
    sandbox.write("one.sh", "kubectl drain a\n").write("other.sh", "kubectl drain b\n");
    let entry =
        |code| format!("[{{code: {code}, subject: other pods, owner: me, purpose: It is new., reviewBy: 2099-01-01}}]");
    let (run, audit) = (entry("not-collected"), entry("partial-snapshot"));
    sandbox
        .write("accepted.yaml", format!("{{apiVersion: rehearse/v1, kind: Exceptions, run: {run}, audit: {audit}}}"));
    for (command, pointer) in [
        ("run --plan one.sh", "/verdict"),
        ("sweep --lose each-node", "/verdict"),
        ("compare --plan one.sh --plan other.sh", "/plans/0/verdict"),
        ("audit", "/verdict"),
        ("headroom dns", "/doubt/severity"),
        ("size --pool p --remove", "/removal/worst/doubt/severity"),
    ] {
        let says_so = |flags: &str| {
            let report = ask(&sandbox, &format!("{command} {flags}"));
            report.pointer(pointer).is_some_and(|verdict| verdict == "inconclusive")
        };
        assert_eq!([says_so(""), says_so("--exceptions accepted.yaml")], [true, false], "{command}");
    }
    assert!(ask(&sandbox, "inspect")["gaps"][0].as_str().unwrap().contains("only in kube-system"));
    let advice = ask(&sandbox, "run --plan one.sh")["findings"][0].to_string();
    assert!(advice.contains("rehearse snapshot") && advice.contains("--exceptions"), "{advice}");
}

#[test]
fn a_harm_that_is_certain_is_unsafe_all_the_same() {
    let sandbox = Dump::whole().without("shop").folder();
    assert_eq!(ask(&sandbox, "run -- kubectl taint nodes --all out:NoExecute")["verdict"], "unsafe");
}
