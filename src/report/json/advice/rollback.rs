//! A rollback: its rows, its sentences, and the runbook that is written to a file.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Guide, capped};
use crate::analysis::rollback::{Aftermath, Displacement, Remark, Return, beyond_restoring};
use crate::journal::{RestoreFrom, RunRecord, StepStatus};
use crate::model::{Cluster, ControllerRules, Millis, NodeId, WorkloadId};
use crate::plan::{Request, Spelling, Target, comment, restoring_runbook};
use crate::report::doc::prose::{Digest, span};
use crate::study::runs::Runs;
use crate::util::grouped;
use crate::util::text::{agree, at_most, count, few};

/// What came of giving the plan up and restoring the nodes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RollbackRow {
    pub at: f64,
    /// The command that was running then.
    pub interrupted: Option<String>,
    /// What was run to restore the nodes. Empty if they were as they had been.
    pub runbook: String,
    pub returns: Vec<ReturnRow>,
    pub stays: Vec<StayRow>,
    pub lost: Vec<RemarkRow>,
    pub not_undone: Vec<RemarkRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReturnRow {
    pub workload: String,
    /// When it again has as many pods serving as at first. Null if it was not short after the rollback began.
    pub back_at: Option<f64>,
    /// Pods whose eviction timer is cancelled.
    pub spared: usize,
}

/// Pods that moved, and stay where they are until they are replaced.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StayRow {
    pub workload: String,
    /// A node for each pod.
    pub from: Vec<String>,
    pub to: Vec<String>,
    /// What has the scheduler place them again. Null if no rollout would.
    pub command: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RemarkRow {
    pub subject: String,
    pub message: String,
}

fn restart(outcome: &RunRecord, workload: WorkloadId) -> Option<String> {
    let top = outcome.cluster.top_controller(workload)?;
    let rolls = match top.rules() {
        ControllerRules::Deployment(rules) => !rules.paused,
        ControllerRules::StatefulSet(rules) => !rules.on_delete || top.stand_in,
        _ => false,
    };
    let request = Request::RolloutRestart(Target::workload(outcome.cluster.workload(workload).name)?);
    rolls.then(|| request.command(Spelling::KindSlashName).script(&outcome.journal.connection))
}

impl RollbackRow {
    pub fn of(runs: &Runs<'_>) -> Option<Self> {
        let (outcome, analysis) = (&runs.worst.outcome, &runs.worst.analysis);
        let (rollback, after) = (outcome.journal.rollback.as_ref()?, &outcome.cluster);
        let aftermath = Aftermath { before: &runs.rehearser.cluster, outcome, analysis, at: rollback.at };
        let name = |workload| after.workload(workload).name.to_string();
        let nodes = |ids: Vec<NodeId>| ids.into_iter().map(|id| after.node(id).name.to_string()).collect();
        let remarks = |all: Vec<Remark>| all.into_iter().map(|(subject, message)| RemarkRow { subject, message });
        let returned = |Return { workload, back_at, spared }| ReturnRow {
            workload: name(workload),
            back_at: back_at.map(Millis::as_seconds),
            spared,
        };
        let stayed = |Displacement { workload, from, to }| StayRow {
            workload: name(workload),
            from: nodes(from),
            to: nodes(to),
            command: restart(outcome, workload),
        };
        Some(Self {
            at: rollback.at.as_seconds(),
            interrupted: rollback.interrupted.clone(),
            runbook: rollback.runbook.clone(),
            returns: aftermath.returns().into_iter().map(returned).collect(),
            stays: aftermath.displacements().into_iter().map(stayed).collect(),
            lost: remarks(aftermath.losses()).collect(),
            not_undone: remarks(aftermath.leftovers()).collect(),
        })
    }

    pub(super) fn guides(&self) -> Vec<Guide> {
        let stop = self.interrupted.as_ref().map(|command| format!("It interrupts `{command}`. ")).unwrap_or_default();
        let work = if self.runbook.is_empty() {
            "No taint, label or cordon is left to restore."
        } else {
            "The verdict is that of the plan so far and then the commands below."
        };
        let mut lines = vec![("rollback", format!("{stop}{work}"))];
        let remarks = |rows: &[RemarkRow]| rows.iter().map(|it| (it.message.clone(), it.subject.clone())).collect();
        let sections: [(_, Vec<_>); 4] = [
            ("returns", self.returns.iter().map(|it| (it.sentence(), it.workload.clone())).collect()),
            ("stays", self.stays.iter().map(|it| (it.sentence(), it.workload.clone())).collect()),
            ("lost", remarks(&self.lost)),
            ("not undone", remarks(&self.not_undone)),
        ];
        for (label, sentences) in sections {
            let groups = grouped(sentences).into_iter().sorted_by(|a, b| a.1.cmp(&b.1));
            lines.extend(capped(
                label,
                groups.map(|(sentence, subjects)| format!("{}: {sentence}", few(subjects))).collect(),
            ));
        }
        let title = format!("Rolled back at {}", span(self.at));
        let undone = Guide { id: "rollback", digest: Digest { title, lines }, runbook: self.runbook.clone() };
        [undone].into_iter().chain(self.restarts()).collect()
    }

    fn restarts(&self) -> Option<Guide> {
        let runbook: String =
            self.stays.iter().filter_map(|row| Some(format!("{}\n", row.command.as_ref()?))).collect();
        let caveat = "The scheduler chooses afresh, and need not choose the old nodes. These are not rehearsed.";
        let digest =
            Digest { title: "To move the pods that stay".to_owned(), lines: vec![("rollout", caveat.to_owned())] };
        (!runbook.is_empty()).then_some(Guide { id: "restarts", digest, runbook })
    }
}

impl ReturnRow {
    fn sentence(&self) -> String {
        let back = self.back_at.map(|at| format!("As many pods serve as before, from {}.", span(at)));
        let timers = (self.spared > 0).then(|| format!("The eviction of {} is called off.", count(self.spared, "pod")));
        back.into_iter().chain(timers).join(" ")
    }
}

impl StayRow {
    fn sentence(&self) -> String {
        let (pods, stay) = (count(self.to.len(), "pod"), agree(self.to.len(), "stays", "stay"));
        let until = if self.command.is_some() { "until a rollout" } else { "until deleted" };
        format!("{pods} {stay} on {}, and not {}, {until}.", few(self.to.iter().dedup()), few(self.from.iter().dedup()))
    }
}

/// `outcome` is that of the whole plan.
pub(crate) fn rollback_script(before: &Cluster, outcome: &RunRecord) -> String {
    let restoration = outcome.journal.restoration(before, &outcome.cluster, RestoreFrom::AnyPoint);
    let commands = restoring_runbook(&restoration, &outcome.journal.connection);
    let mut notes = vec![
        "Restores the taints, labels and cordons that the nodes had in the snapshot. It moves no pod back.".to_owned(),
        "It can be run from any point of the plan: a taint or node that is not there is an error that does no harm."
            .to_owned(),
    ];
    if outcome.plan_ended.is_none() {
        notes.push("The plan did not reach its end in the rehearsal, so its later lines are not covered.".to_owned());
    } else if outcome.journal.steps.iter().any(|step| step.status == StepStatus::Failed) {
        notes.push(
            "A command failed in the rehearsal, so it and any line that it held back are not covered.".to_owned(),
        );
    }
    let left = grouped(beyond_restoring(before, outcome).into_iter().map(|(subject, message)| (message, subject)));
    notes.extend(left.iter().map(|(message, subjects)| format!("Not undone: {}. {message}", at_most(10, subjects))));
    if commands.is_empty() {
        notes.push("The plan leaves nothing of the kind to restore.".to_owned());
    }
    format!("#!/bin/sh\n{}\n{commands}", notes.iter().map(|note| comment(note)).join("\n"))
}
