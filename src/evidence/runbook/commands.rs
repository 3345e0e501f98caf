//! The kubectl command for a change, with every word safe for the shell.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Act, CORDON, TAINT};
use crate::evidence::fact::{Write, is_condition_taint};
use crate::journal::StepKind;
use crate::model::{Cluster, Name, Node, NodeId, ObjectKey, PodId, Taint, encode};

const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";
const SERVER_FIELDS: [&str; 5] = ["uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"];

/// No quoting keeps a line break inside a comment, so control characters never reach the script.
pub(super) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub(super) fn quoted(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|it| it.is_ascii_alphanumeric() || "-_./:=@,".contains(it));
    if is_plain { word.to_owned() } else { format!("'{}'", printable(word).replace('\'', r"'\''")) }
}

/// Compact JSON is one line, so nothing in it can end the here-document.
fn apply(mut object: Value) -> Act {
    let metadata = &object["metadata"];
    let names = [&object["kind"], &metadata["namespace"], &metadata["name"]];
    let shown = format!("kubectl apply -f - ({})", names.iter().filter_map(|it| it.as_str()).join("/"));
    if let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.retain(|field, _| !SERVER_FIELDS.contains(&field.as_str()));
    }
    if object["kind"] != "Node" {
        object.as_object_mut().and_then(|fields| fields.remove("status"));
    }
    Act::Command { kind: StepKind::Kubectl, shown, script: format!("kubectl apply -f - <<'EOF'\n{object}\nEOF") }
}

fn taint_arguments(old: &Node, new: &Node) -> String {
    let changed =
        |from: &Node, to: &Node| to.taints.iter().filter(|it| !from.taints.contains(it)).copied().collect_vec();
    let (mut added, mut removed) = (changed(old, new), changed(new, old));
    // A patch holds the whole list, and so the control plane's own taints too, whose changes the log may lack.
    if old.unschedulable != new.unschedulable || !added.iter().chain(&removed).all(is_condition_taint) {
        added.retain(|taint| !is_condition_taint(taint));
        removed.retain(|taint| !is_condition_taint(taint));
    }
    let replaced = |taint: &Taint| added.iter().any(|it| it.same_identity(taint));
    let overwrite = removed.iter().any(replaced).then(|| "--overwrite".to_owned());
    let removals = removed.iter().filter(|it| !replaced(it)).map(|it| quoted(&format!("{}:{}-", it.key, it.effect)));
    added.iter().map(|taint| quoted(&taint.to_string())).chain(removals).chain(overwrite).join(" ")
}

fn label_arguments(old: &Node, new: &Node) -> String {
    let set = new.labels.iter().filter(|(key, value)| old.labels.get(*key) != Some(*value)).collect_vec();
    let overwrite = set.iter().any(|(key, _)| old.labels.has(*key)).then(|| "--overwrite".to_owned());
    let removals =
        old.labels.iter().filter(|(key, _)| !new.labels.has(*key)).map(|(key, _)| quoted(&format!("{key}-")));
    set.iter().map(|(key, value)| quoted(&format!("{key}={value}"))).chain(removals).chain(overwrite).join(" ")
}

impl Act {
    pub fn on_node(verb: &'static str, node: Name, arguments: String) -> Self {
        Self::OnNodes { verb, nodes: vec![node], arguments }
    }

    pub fn node_commands(old: &Node, new: &Node) -> Vec<Self> {
        let edits = [("kubectl label nodes", label_arguments(old, new)), (TAINT, taint_arguments(old, new))];
        let cordon = (old.unschedulable != new.unschedulable).then_some(if new.unschedulable {
            CORDON
        } else {
            "kubectl uncordon"
        });
        let edits = edits.into_iter().filter(|(_, arguments)| !arguments.is_empty());
        let all = cordon.map(|verb| (verb, String::new())).into_iter().chain(edits);
        all.map(|(verb, arguments)| Self::on_node(verb, old.name, arguments)).collect()
    }

    /// As it is once its kubelet has reported in.
    pub fn add_node(cluster: &Cluster, id: NodeId) -> Self {
        let (mut cluster, name) = (cluster.clone(), cluster.node(id).name);
        cluster.update_node(id, |node| {
            node.taints
                .retain(|it| !is_condition_taint(it) && !it.key.starts_with("node.cloudprovider.kubernetes.io/"));
        });
        let node = encode::node(&cluster, id);
        apply(json!({
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": name, "labels": node["metadata"]["labels"]},
            "spec": node["spec"],
            "status": {"allocatable": node["status"]["allocatable"]},
        }))
    }

    pub fn create_pod(cluster: &Cluster, id: PodId) -> Self {
        apply(encode::pod(cluster, id))
    }

    pub fn write(key: ObjectKey, write: &Write) -> Option<Self> {
        let (kind, name) = (key.kind.names().name.to_lowercase(), quoted(&key.name));
        let command =
            |verb: &str, rest: &str| format!("kubectl -n {} {verb} {kind} {name}{rest}", quoted(&key.namespace));
        let whole = |kind, script: String| Self::Command { kind, shown: script.clone(), script };
        Some(match write {
            Write::Put(json) => apply(json.parse().ok()?),
            Write::Scale { to } => whole(StepKind::Kubectl, command("scale", &format!(" --replicas={to}"))),
            Write::Delete { orphan } => {
                whole(StepKind::Kubectl, command("delete", if *orphan { " --cascade=orphan" } else { "" }))
            }
            Write::Patch { patch, .. } if is_restart(patch) => {
                whole(StepKind::RolloutRestart, command("rollout restart", ""))
            }
            Write::Patch { patch, .. } => {
                let sort = if patch.starts_with('[') { " --type=json" } else { "" };
                let script = command("patch", &format!("{sort} -p {}", quoted(patch)));
                Self::Command { kind: StepKind::Kubectl, shown: command("patch", &format!("{sort} -p ...")), script }
            }
            Write::Unseen { .. } => return None,
        })
    }
}

fn is_restart(patch: &str) -> bool {
    patch.parse::<Value>().is_ok_and(|patch| {
        let time = &patch["spec"]["template"]["metadata"]["annotations"][RESTARTED_AT];
        time.is_string() && patch == json!({"spec": {"template": {"metadata": {"annotations": {RESTARTED_AT: time}}}}})
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_unless_the_shell_would_leave_it_alone() {
        for (word, expected) in [
            ("gpu-1.example", "gpu-1.example"),
            ("a/b=c:NoExecute", "a/b=c:NoExecute"),
            ("", "''"),
            ("$(reboot)", "'$(reboot)'"),
            ("it's *", r"'it'\''s *'"),
            ("a\nreboot", "'a\u{fffd}reboot'"),
        ] {
            assert_eq!(quoted(word), expected);
        }
    }
}
