//! A small cluster, written in a line or two, with its pods where the test puts them.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::analysis::Options;
use crate::model::{Kind, Millis, Snapshot, Version, decode, link::link};
use crate::plan::{Files, Plan};
use crate::rehearsal::Rehearser;
use crate::report::{Extras, Report, RunFinding};
use crate::sim::{Settings, Until};
use crate::study::runs::explore;

pub(crate) const EVICT_A: &str = "kubectl taint nodes a out:NoExecute";
pub(crate) const DRAIN_A: &str = "kubectl drain a --ignore-daemonsets";

#[derive(Clone)]
pub(crate) struct Fixture {
    pub objects: Vec<Value>,
    pub snapshot: Snapshot,
    pub settings: Settings,
    pub options: Options,
    pub runs: usize,
}

#[derive(Debug)]
struct NoFiles;

impl Files for NoFiles {
    fn text(&self, path: &str) -> Result<String, String> {
        Err(format!("no file {path}"))
    }

    fn folder(&self, _: &str) -> Option<Vec<String>> {
        None
    }

    fn documents(&self, text: &str, origin: &str) -> Result<Vec<Value>, String> {
        crate::snapshot::read_documents(text, origin).map_err(|error| error.to_string())
    }
}

/// With no text there is no plan, as an empty runbook is inconclusive.
pub(crate) fn parsed(plan: &str) -> Plan {
    if plan.is_empty() { Plan::default() } else { Plan::parse(plan, "plan", Arc::new(NoFiles)).unwrap() }
}

pub(crate) fn merged(mut value: Value, patch: &Value) -> Value {
    json_patch::merge(&mut value, patch);
    value
}

pub(crate) fn cpu(cores: u32) -> Value {
    json!({"containers": [{"name": "main", "image": "app:1", "resources": {"requests": {"cpu": cores}}}]})
}

pub(crate) fn taint(key: &str, effect: &str) -> Value {
    json!({"spec": {"taints": [{"key": key, "effect": effect}]}})
}

pub(crate) fn node(name: &str, pool: &str) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"name": name, "labels": {"pool": pool, "kubernetes.io/hostname": name}},
        "status": {"allocatable": {"cpu": 4, "memory": "16Gi", "pods": 110}},
    })
}

/// A line of a plan that applies this object.
pub(crate) fn apply(object: &Value) -> String {
    format!("kubectl apply -f - <<'EOF'\n{object}\nEOF\n")
}

fn owned_by(kind: &str, name: &str) -> Value {
    let version = match kind {
        "Job" => "batch/v1",
        "Node" => "v1",
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => "apps/v1",
        _ => "example.com/v1",
    };
    json!([{"apiVersion": version, "kind": kind, "name": name, "controller": true}])
}

/// Nodes of four CPUs in the pool `general`. Pods start in 10 s.
pub(crate) fn nodes(names: &[&str]) -> Fixture {
    let settings = Settings { pod_startup: Some(Millis::seconds(10)), ..Settings::for_version(Version::DEFAULT) };
    let objects = names.iter().map(|name| node(name, "general")).collect();
    Fixture { objects, snapshot: Snapshot::default(), settings, options: Options::default(), runs: 1 }
}

impl Fixture {
    pub fn node(self, name: &str, pool: &str, patch: Value) -> Self {
        self.object(merged(node(name, pool), &patch))
    }

    pub fn object(mut self, object: Value) -> Self {
        self.objects.push(object);
        self
    }

    /// An object in the namespace `default`.
    pub fn add(self, kind: &str, name: &str, fields: Value) -> Self {
        let version = Kind::parse(kind).unwrap().names().api_version;
        self.object(merged(
            json!({"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": "default"}}),
            &fields,
        ))
    }

    /// Patches each object of this kind whose name starts so.
    pub fn edit(mut self, kind: &str, name: &str, patch: Value) -> Self {
        let named = |it: &&mut Value| it["kind"] == kind && it["metadata"]["name"].as_str().unwrap().starts_with(name);
        assert!(self.objects.iter_mut().filter(named).map(|it| json_patch::merge(it, &patch)).count() > 0);
        self
    }

    pub fn without(mut self, kind: &str, name: &str) -> Self {
        self.objects.retain(|it| !(it["kind"] == kind && it["metadata"]["name"].as_str().unwrap().starts_with(name)));
        self
    }

    pub fn web(self, on: &[&str]) -> Self {
        self.workload("Deployment", "web", on, json!({}))
    }

    /// One Ready pod of one CPU on each of these nodes, or a Pending one for an empty name. `spec` patches theirs.
    pub fn workload(mut self, kind: &str, name: &str, on: &[&str], spec: Value) -> Self {
        let spec = merged(cpu(1), &spec);
        let mut labels = json!({"app": name});
        let controller = |labels: &Value| {
            let count = if kind == "Job" { "parallelism" } else { "replicas" };
            json!({
                "spec": {count: on.len(), "selector": {"matchLabels": labels},
                         "template": {"metadata": {"labels": labels}, "spec": spec}},
                "status": {"replicas": on.len(), "currentNumberScheduled": on.len(), "active": on.len()},
            })
        };
        let mut owners = if kind == "Pod" { Value::Null } else { owned_by(kind, name) };
        if !matches!(kind, "Pod" | "Node") && Kind::parse(kind).is_some() {
            self = self.add(kind, name, controller(&labels));
        }
        if kind == "Deployment" {
            labels["pod-template-hash"] = "h".into();
            let set = merged(controller(&labels), &json!({"metadata": {"ownerReferences": owners}}));
            self = self.add("ReplicaSet", &format!("{name}-h"), set);
            owners = owned_by("ReplicaSet", &format!("{name}-h"));
        }
        for (index, node) in on.iter().enumerate() {
            let running = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
            let mut pod = json!({
                "metadata": {"uid": format!("{name}-{index}"), "labels": labels, "ownerReferences": owners},
                "spec": spec,
                "status": if node.is_empty() { json!({"phase": "Pending"}) } else { running },
            });
            pod["spec"]["nodeName"] = Some(*node).filter(|node| !node.is_empty()).into();
            if spec["tolerations"].is_null() {
                let seconds = (kind != "DaemonSet").then_some(300);
                let tolerate = |key| json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": seconds});
                pod["spec"]["tolerations"] =
                    ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"].map(tolerate).into();
            }
            self = self.add("Pod", &format!("{name}-{index}"), pod);
        }
        self
    }

    pub fn budget(self, app: &str, min_available: u32) -> Self {
        let spec = json!({"selector": {"matchLabels": {"app": app}}, "minAvailable": min_available});
        self.add("PodDisruptionBudget", app, json!({"spec": spec}))
    }

    pub fn until(mut self, until: Until) -> Self {
        self.settings.until = until;
        self
    }

    pub fn rehearser(&self) -> Rehearser {
        let mut snapshot = self.snapshot.clone();
        snapshot.objects = self.objects.iter().map(|it| decode::object(it).unwrap().unwrap()).collect();
        snapshot.collected.extend(snapshot.objects.iter().map(|object| object.key().kind));
        Rehearser::new(link(snapshot), self.settings.clone(), self.options.clone()).unwrap()
    }

    pub fn run(&self, plan: &str) -> Report {
        let rehearser = self.rehearser();
        let plan = parsed(plan);
        Report::new(
            &explore(&rehearser, &plan, NonZeroUsize::new(self.runs), &|| {}).unwrap(),
            Extras { journal: true },
        )
    }

    /// Asserts all the findings, each as `severity code name`.
    #[track_caller]
    pub fn check(&self, plan: &str, expected: &[&str]) -> Report {
        let report = self.run(plan);
        assert_eq!(brief(&report.findings), expected, "{plan}\n{:#?}", report.findings);
        report
    }
}

pub(crate) fn brief(findings: &[RunFinding]) -> Vec<String> {
    findings
        .iter()
        .map(|it| format!("{} {} {}", it.severity, it.code, it.subject.to_string().rsplit('/').next().unwrap()))
        .collect()
}

#[track_caller]
pub(crate) fn assert_says(report: &Report, code: &str, phrases: &[&str]) {
    let message = &report.findings.iter().find(|finding| finding.code.as_str() == code).unwrap().message;
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
}
