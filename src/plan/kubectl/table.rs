//! The tables that `kubectl get` prints by default.

use itertools::Itertools;
use serde_json::Value;

use crate::plan::{jsonpath, unknown};
use crate::util::Ordered;

/// The choice of columns for the default output of `kubectl get`.
#[derive(Clone, Debug)]
pub(super) struct ListingTable {
    pub wide: bool,
    pub namespaces: bool,
    /// Names are printed as `kind/name`.
    pub kinds: bool,
    pub labels: Vec<String>,
    pub all_labels: bool,
}

/// One row of a table, as each header with its cell.
type Cells = Vec<(&'static str, String)>;

impl ListingTable {
    pub fn render(&self, objects: &[Value], headers: bool) -> String {
        let mut tables = objects.chunk_by(|left, right| left["kind"] == right["kind"]).map(|objects| {
            let mut rows = Vec::new();
            for object in objects {
                let (titles, cells): (Vec<_>, Vec<_>) = self.row(object).into_iter().unzip();
                rows.extend((headers && rows.is_empty()).then_some(titles).into_iter().chain([cells]));
            }
            aligned(&rows)
        });
        tables.join(if headers { "\n" } else { "" })
    }

    fn row(&self, object: &Value) -> Vec<(String, String)> {
        let metadata = &object["metadata"];
        let namespace = metadata["namespace"].as_str().filter(|_| self.namespaces);
        let mut cells = Cells::from_iter(namespace.map(|namespace| ("NAMESPACE", namespace.to_owned())));
        cells.push(("NAME", if self.kinds { qualified_name(object) } else { text(&metadata["name"], "") }));
        let (usual, wide) = columns(object);
        cells.extend(usual.into_iter().chain(wide.into_iter().filter(|_| self.wide)));
        let mut row = cells.into_iter().map(|(title, cell)| (title.to_owned(), cell)).collect_vec();
        for key in &self.labels {
            row.push((key.rsplit('/').next().unwrap_or(key).to_uppercase(), text(&metadata["labels"][key], "")));
        }
        row.extend(self.all_labels.then(|| ("LABELS".to_owned(), pairs(&metadata["labels"]))));
        row
    }
}

/// An object's name as `-o name` prints it: `node/a`, `deployment.apps/b`.
pub(super) fn qualified_name(object: &Value) -> String {
    let group = object["apiVersion"].as_str().and_then(|version| version.split_once('/'));
    let group = group.map(|(group, _)| format!(".{group}")).unwrap_or_default();
    format!("{}{group}/{}", text(&object["kind"], "").to_lowercase(), text(&object["metadata"]["name"], ""))
}

pub(super) fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths = (0..).map_while(width).map(|widest| (widest + 3).max(6)).collect_vec();
    let mut output = String::new();
    for row in rows {
        for (at, (cell, width)) in row.iter().zip(&widths).enumerate() {
            output += cell;
            if at + 1 < row.len() {
                output += &" ".repeat(width - cell.chars().count());
            }
        }
        output.push('\n');
    }
    output
}

fn text(value: &Value, absent: &str) -> String {
    if value.is_null() { absent.to_owned() } else { jsonpath::text(value) }
}

fn or_none(text: String) -> String {
    if text.is_empty() { "<none>".to_owned() } else { text }
}

fn pairs(map: &Value) -> String {
    or_none(map.as_object().into_iter().flatten().map(|(key, value)| format!("{key}={}", text(value, ""))).join(","))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn holds(object: &Value, condition: &str) -> bool {
    items(&object["status"]["conditions"]).any(|held| held["type"] == condition && held["status"] == "True")
}

fn unknowns(titles: &[&'static str]) -> Cells {
    titles.iter().map(|title| (*title, unknown::WORD.to_owned())).collect()
}

/// The usual columns, and those that `-o wide` adds.
fn columns(object: &Value) -> (Cells, Cells) {
    let spec = &object["spec"];
    let status = &object["status"];
    let count = |title, field: &str| (title, text(&status[field], "0"));
    let share = |field: &str, whole: &Value| format!("{}/{}", text(&status[field], "0"), text(whole, "1"));
    let mut usual = match object["kind"].as_str().unwrap_or_default() {
        "Node" => return node(object),
        "Pod" => return pod(object),
        "Deployment" => vec![
            ("READY", share("readyReplicas", &spec["replicas"])),
            count("UP-TO-DATE", "updatedReplicas"),
            count("AVAILABLE", "availableReplicas"),
        ],
        "StatefulSet" => vec![("READY", share("readyReplicas", &spec["replicas"]))],
        "DaemonSet" => vec![
            count("DESIRED", "desiredNumberScheduled"),
            count("CURRENT", "currentNumberScheduled"),
            count("READY", "numberReady"),
            count("UP-TO-DATE", "updatedNumberScheduled"),
            count("AVAILABLE", "numberAvailable"),
            ("NODE SELECTOR", pairs(&spec["template"]["spec"]["nodeSelector"])),
        ],
        "Job" => vec![
            ("STATUS", ["Complete", "Failed"].into_iter().find(|it| holds(object, it)).unwrap_or("Running").to_owned()),
            ("COMPLETIONS", share("succeeded", &spec["completions"])),
            ("DURATION", unknown::WORD.to_owned()),
        ],
        "PodDisruptionBudget" => vec![
            ("MIN AVAILABLE", text(&spec["minAvailable"], "N/A")),
            ("MAX UNAVAILABLE", text(&spec["maxUnavailable"], "N/A")),
            count("ALLOWED DISRUPTIONS", "disruptionsAllowed"),
        ],
        "Namespace" => vec![("STATUS", "Active".to_owned())],
        _ => vec![
            ("DESIRED", text(&spec["replicas"], "1")),
            count("CURRENT", "replicas"),
            count("READY", "readyReplicas"),
        ],
    };
    usual.extend(unknowns(&["AGE"]));
    let containers =
        |field: &str| items(&spec["template"]["spec"]["containers"]).map(|it| text(&it[field], "")).join(",");
    let mut wide = vec![("CONTAINERS", containers("name")), ("IMAGES", containers("image"))];
    wide.extend((object["kind"] != "StatefulSet").then(|| ("SELECTOR", pairs(&spec["selector"]["matchLabels"]))));
    (usual, if spec["template"].is_null() { Vec::new() } else { wide })
}

fn node(node: &Value) -> (Cells, Cells) {
    let readiness = if holds(node, "Ready") { "Ready" } else { "NotReady" };
    let cordon = if node["spec"]["unschedulable"] == true { ",SchedulingDisabled" } else { "" };
    let labels = node["metadata"]["labels"].as_object().into_iter().flatten();
    let roles = labels.filter_map(|(key, value)| match key.as_str() {
        "kubernetes.io/role" => value.as_str(),
        key => key.strip_prefix("node-role.kubernetes.io/"),
    });
    let usual = vec![
        ("STATUS", format!("{readiness}{cordon}")),
        ("ROLES", or_none(roles.ordered().dedup().join(","))),
        ("AGE", unknown::WORD.to_owned()),
        ("VERSION", text(&node["status"]["nodeInfo"]["kubeletVersion"], unknown::WORD)),
    ];
    (usual, unknowns(&["INTERNAL-IP", "EXTERNAL-IP", "OS-IMAGE", "KERNEL-VERSION", "CONTAINER-RUNTIME"]))
}

fn pod(pod: &Value) -> (Cells, Cells) {
    let spec = &pod["spec"];
    let status = &pod["status"];
    let sidecars = items(&spec["initContainers"]).filter(|container| container["restartPolicy"] == "Always");
    let containers = items(&spec["containers"]).chain(sidecars).count();
    let first = &status["containerStatuses"][0];
    let reasons = [&first["state"]["terminated"]["reason"], &first["state"]["waiting"]["reason"]];
    let state = match reasons {
        [Value::Null, _] if !pod["metadata"]["deletionTimestamp"].is_null() => "Terminating".to_owned(),
        [Value::String(reason), _] | [_, Value::String(reason)] => reason.clone(),
        _ => text(&status["phase"], ""),
    };
    let restarts = match first["restartCount"].as_u64() {
        None | Some(0) => "0".to_owned(),
        Some(count) => format!("{count} ({} ago)", unknown::WORD),
    };
    let usual = vec![
        ("READY", format!("{}/{containers}", if holds(pod, "Ready") { containers } else { 0 })),
        ("STATUS", state),
        ("RESTARTS", restarts),
        ("AGE", unknown::WORD.to_owned()),
    ];
    let wide = vec![
        ("IP", if status["phase"] == "Pending" { "<none>" } else { unknown::WORD }.to_owned()),
        ("NODE", text(&spec["nodeName"], "<none>")),
        ("NOMINATED NODE", text(&status["nominatedNodeName"], "<none>")),
        ("READINESS GATES", "<none>".to_owned()),
    ];
    (usual, wide)
}
