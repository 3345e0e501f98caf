//! The lines that a fix puts before the plan: nodes, patches, replicas and budgets.

use itertools::Itertools;
use serde_json::{Value, json};

use super::patch::TemplatePatch;
use super::placing::pool_label;
use super::remedy::ChangeKind;
use super::runbook::Change;
use crate::model::{BudgetId, Controller, ControllerRules, Name, Readiness, WorkloadId};
use crate::plan::{comment, quoted};
use crate::rehearsal::Rehearser;
use crate::study::size::{ByZone, total};
use crate::util::text::{at_most, count, few};

pub(super) struct Preparation<'a> {
    pub rehearser: &'a Rehearser,
    pub kubectl: &'a str,
    pub lines: Vec<String>,
    pub changes: Vec<Change>,
}

/// A new template replaces its pods, and `rollout status` can wait for that.
fn rolls(controller: &Controller) -> bool {
    match controller.rules() {
        ControllerRules::Deployment(rules) => !rules.paused,
        ControllerRules::StatefulSet(rules) => !rules.on_delete,
        ControllerRules::DaemonSet(rules) => rules.rolling.is_some(),
        _ => false,
    }
}

impl Preparation<'_> {
    /// In the runbook too, as that is read without the report.
    fn tell(&mut self, kind: ChangeKind, subject: impl ToString, message: impl ToString) {
        let (subject, message) = (subject.to_string(), message.to_string());
        self.lines.push(comment(&format!("{subject}: {message}")));
        self.changes.push(Change { kind, subject, message });
    }

    /// The plan must not start unless this has worked.
    fn require(&mut self, namespace: Name, words: &str) {
        self.lines.push(format!("{} -n {} {words} || exit 1", self.kubectl, quoted(&namespace)));
    }

    /// Runs a verb on a workload, and waits for the rollout if it has one.
    fn roll_out(&mut self, workload: WorkloadId, verb: &str, arguments: &str) {
        let (cluster, name) = (&self.rehearser.cluster, self.rehearser.cluster.workload(workload).name);
        let object = quoted(&format!("{}/{}", name.kind.to_lowercase(), name.name));
        self.require(name.namespace, &format!("{verb} {object} {arguments}"));
        if cluster.top_controller(workload).is_some_and(rolls) {
            self.require(name.namespace, &format!("rollout status {object}"));
        }
    }

    /// To a shell the directive is a comment, so a loop holds the plan back until the nodes are there.
    pub fn add_nodes(&mut self, pool: Name, by_zone: &ByZone) {
        let (cluster, label) = (&self.rehearser.cluster, pool_label(self.rehearser, pool));
        let zones = by_zone.iter().filter_map(|(zone, nodes)| Some(format!("{nodes} in {}", (*zone)?)));
        let zones = match by_zone.keys().exactly_one() {
            Ok(only) => only.map(|zone| format!(" in {zone}")).unwrap_or_default(),
            Err(_) => format!(" ({})", at_most(usize::MAX, zones)),
        };
        let nodes = count(total(by_zone), "node");
        let (kind, subject) = (ChangeKind::Nodes, format!("Pool/{pool}"));
        self.changes.push(Change { kind, subject, message: format!("Add {nodes}{zones}.") });

        let batch = |(zone, nodes): (&Option<Name>, &usize)| {
            zone.map_or(nodes.to_string(), |it| quoted(&format!("{it}={nodes}")))
        };
        let selected = cluster
            .present_nodes()
            .filter(|(_, it)| label.is_none_or(|(key, value)| it.labels.get(key) == Some(value)));
        let ready = selected.filter(|(_, node)| node.ready == Readiness::True).count() + total(by_zone);
        let selector =
            label.map(|(key, value)| format!(" -l {}", quoted(&format!("{key}={value}")))).unwrap_or_default();
        let counted = format!("{} get nodes{selector} --no-headers | grep -cw Ready", self.kubectl);
        self.lines.extend([
            comment(&format!(
                "At your provider, add {nodes}{zones} to pool {pool}. The loop waits until that is done."
            )),
            comment(&format!("rehearse: add-nodes {} {}", quoted(&pool), by_zone.iter().map(batch).join(" "))),
            format!("until [ \"$({counted})\" -ge {ready} ]; do sleep 10; done"),
        ]);
    }

    pub fn patch(&mut self, workload: WorkloadId, patch: &TemplatePatch) {
        let cluster = &self.rehearser.cluster;
        let Some(top) = cluster.top_controller(workload) else { return };
        let operations = quoted(&patch.operations(&top.object.template.spec));
        let effect = if rolls(top) { "This starts a rollout." } else { "Only its next pods get it." };
        let name = cluster.workload(workload).name;
        if !patch.taints.is_empty() {
            self.tell(ChangeKind::Toleration, name, format!("Tolerate {}. {effect}", few(&patch.taints)));
        }
        if let Some((key, value)) = patch.label {
            self.tell(ChangeKind::Selector, name, format!("Select nodes with {key}={value}. {effect}"));
        }
        if patch.honors_taints {
            let message = format!("Spread only over the nodes that it can use (nodeTaintsPolicy: Honor). {effect}");
            self.tell(ChangeKind::Spread, name, message);
        }
        self.roll_out(workload, "patch", &format!("--type json -p {operations}"));
    }

    pub fn scale(&mut self, workload: WorkloadId, replicas: i32) {
        let name = self.rehearser.cluster.workload(workload).name;
        self.tell(ChangeKind::Replica, name, format!("Scale to {replicas} replicas, so that one can be spared."));
        self.roll_out(workload, "scale", &format!("--replicas={replicas}"));
    }

    pub fn add_budget(&mut self, workload: WorkloadId) {
        let cluster = &self.rehearser.cluster;
        let name = cluster.workload(workload).name;
        let Some(selector) = cluster.top_controller(workload).and_then(|top| top.object.selector.as_ref()) else {
            return;
        };
        let (budget, selector) = (quoted(&name.name), quoted(&selector.to_string()));
        self.tell(ChangeKind::Budget, name, "Add a PodDisruptionBudget, so that a drain takes one pod at a time.");
        self.require(name.namespace, &format!("create pdb {budget} --selector {selector} --max-unavailable 1"));
    }

    /// With no new spec, it is deleted.
    pub fn edit_budget(&mut self, budget: BudgetId, spec: Option<Value>, message: &str) {
        let meta = &self.rehearser.cluster.budgets()[budget].meta;
        let object = quoted(&format!("pdb/{}", meta.name));
        let patch =
            spec.map(|spec| format!("patch {object} --type merge -p {}", quoted(&json!({"spec": spec}).to_string())));
        self.tell(ChangeKind::Budget, format!("PodDisruptionBudget/{}/{}", meta.namespace, meta.name), message);
        self.require(meta.namespace, &patch.unwrap_or_else(|| format!("delete {object}")));
    }
}
