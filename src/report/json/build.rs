//! Turns the worst run into the report's rows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::advice::RollbackRow;
use super::run::{
    AssumptionRow, EvictionRow, FindingRow, ImpactRow, InputSummary, MoveRow, PendingRow, PlacementRow, Report,
    RunSummary, SCHEMA_VERSION, StepRow, StepState, WorkloadRow, WrongPoolRow,
};
use super::{AcceptedRow, Extras, growth, journal, service, timeline};
use crate::analysis::{Analysis, WorkloadHistory, assumptions};
use crate::finding::{Finding, Severity};
use crate::journal::{RunRecord, Step, StepStatus};
use crate::model::{Cluster, Id, Millis, Name, NodeId, WorkloadId};
use crate::rehearsal::Rehearser;
use crate::study::runs::{Runs, Sighting};
use crate::util::grouped;

struct Rows<'a> {
    rehearser: &'a Rehearser,
    outcome: &'a RunRecord,
    after: &'a Cluster,
    analysis: &'a Analysis,
    /// The gravest finding about each workload.
    severities: BTreeMap<WorkloadId, Severity>,
}

impl Report {
    pub fn new(runs: &Runs<'_>, extras: Extras) -> Self {
        let (rehearser, outcome, analysis) = (runs.rehearser, &runs.worst.outcome, &runs.worst.analysis);
        let severities = analysis.severities();
        let rows = Rows { rehearser, outcome, after: &outcome.cluster, analysis, severities };
        let (worst_first, seed) = (analysis.worst_first(outcome), runs.worst.seed);
        // First, so that the rows can reuse the memory that it needs on the way.
        let timeline = timeline::of(rehearser, &runs.worst, &worst_first);
        let assumed = assumptions(&rehearser.cluster, outcome, analysis, &rehearser.facts, &rehearser.settings);
        Self {
            schema_version: SCHEMA_VERSION,
            verdict: analysis.verdict(),
            input: rows.input(),
            run: RunSummary {
                seed,
                first_seed: rehearser.settings.seed,
                runs: runs.count,
                verdicts: runs.verdicts.clone(),
                plan_ended_at: outcome.plan_ended.map(Millis::as_seconds),
                ended_at: outcome.ended.as_seconds(),
                cut_short: outcome.cut_short,
            },
            findings: runs.findings.iter().map(FindingRow::of).collect(),
            accepted: runs.accepted.iter().filter_map(|seen| AcceptedRow::of(&seen.finding)).collect(),
            preexisting: runs.preexisting.iter().map(FindingRow::of).collect(),
            steps: outcome.journal.steps.iter().map(step).collect(),
            workloads: rows.workloads(),
            evictions: rows.evictions(),
            placements: rows.placements(),
            pending: rows.pending(),
            wrong_pool: rows.wrong_pool(),
            moves: rows.moves(),
            impact: rows.impact(&worst_first),
            replacements: growth::replacements(runs),
            scale_ups: growth::scale_ups(runs),
            node_waits: growth::node_waits(runs),
            services: service::services(&runs.worst),
            stop_conditions: service::stop_conditions(runs),
            assumptions: assumed
                .into_iter()
                .chain(rehearser.options.assumptions.clone())
                .map(|it| AssumptionRow { topic: it.topic.to_string(), message: it.message })
                .collect(),
            timeline,
            rollback: RollbackRow::of(runs),
            suggestions: None,
            journal: extras.journal.then(|| journal::rows(&rehearser.cluster, rows.after, &outcome.journal)),
            reconstruction: None,
        }
    }
}

impl FindingRow {
    pub(super) fn of(seen: &Sighting) -> Self {
        let Finding { code, severity, subject, message, next_step, .. } = seen.finding.clone();
        Self {
            code: code.to_string(),
            severity,
            subject: subject.to_string(),
            message,
            next_step,
            runs: seen.runs,
            seed: seen.seed,
            basis: None,
        }
    }
}

fn step(step: &Step) -> StepRow {
    StepRow {
        command: step.command.clone(),
        line: step.origin.line(),
        started_at: step.started.as_seconds(),
        finished_at: step.finished.map(Millis::as_seconds),
        status: match step.status {
            StepStatus::Ok => StepState::Ok,
            StepStatus::Failed => StepState::Failed,
            StepStatus::Blocked => StepState::Blocked,
        },
        handled: step.handled,
        errors: step.errors.iter().map(ToString::to_string).collect(),
        basis: None,
    }
}

impl Rows<'_> {
    fn workload(&self, workload: WorkloadId) -> String {
        self.after.workload(workload).name.to_string()
    }

    /// For the lists that can run to hundreds of thousands of rows.
    fn interned(&self, workload: WorkloadId) -> Name {
        self.workload(workload).as_str().into()
    }

    fn node(&self, node: NodeId) -> String {
        self.after.node(node).name.to_string()
    }

    fn input(&self) -> InputSummary {
        let (cluster, labels) = (&self.rehearser.cluster, &self.rehearser.facts.pools.labels_used);
        InputSummary {
            nodes: cluster.origin.nodes_read,
            pods: cluster.input_pods(),
            version: cluster.version().to_string(),
            pool_label: (!labels.is_empty()).then(|| labels.join(",")),
            owner_label: self.rehearser.options.owner_label.map(|label| label.to_string()),
        }
    }

    fn workloads(&self) -> Vec<WorkloadRow> {
        // An orphan that was adopted again leaves a name behind under which nothing ever counted.
        let has_counted =
            |id| self.rehearser.cluster.workloads().get(id).is_some() || self.analysis.trace.courses.contains_key(&id);
        let listed = self.after.workloads().iter().filter(|(id, it)| !it.controllers.is_empty() || has_counted(*id));
        let by_name = listed.sorted_by_key(|(_, workload)| workload.name);
        let rows = by_name.map(|(id, workload)| {
            let (first, course) = (self.rehearser.facts.tally(id), self.analysis.trace.courses.get(&id));
            let last = course.map_or(first, |course| course.last);
            let active = self.after.pods_of(id).iter().map(|pod| self.after.pod(*pod)).filter(|pod| pod.is_active());
            WorkloadRow {
                workload: workload.name.to_string(),
                affected: self.analysis.affected.contains(&id),
                severity: self.severities.get(&id).copied(),
                ready_before: first.ready,
                min_ready: course.map_or(first.ready, |course| course.min_ready),
                min_serving: course.map_or(first.serving, |course| course.min_serving),
                ready_after: last.ready,
                wanted_before: first.wanted,
                wanted_after: last.wanted,
                seconds_at_zero: course.map_or(0.0, |course| course.time_at_zero(self.outcome.ended).as_seconds()),
                ends_at_zero: course.is_some_and(WorkloadHistory::ends_at_zero),
                nodes: active.filter_map(|pod| Some(self.node(pod.node?))).sorted_unstable().collect(),
                basis: None,
            }
        });
        rows.collect()
    }

    fn evictions(&self) -> Vec<EvictionRow> {
        let rows = self.analysis.trace.evictions.iter().map(|eviction| EvictionRow {
            pod: self.after.pod_name(eviction.pod),
            workload: self.interned(eviction.workload),
            node: self.after.node(eviction.node).name,
            at: eviction.at.as_seconds(),
            cause: eviction.cause.as_str(),
            taint: eviction.taint.map(|taint| taint.to_string().as_str().into()),
            line: eviction.step.and_then(|step| Some(self.outcome.journal.steps.get(step.index())?.origin.line())),
            preexisting: eviction.preexisting,
            basis: None,
        });
        rows.collect()
    }

    fn placements(&self) -> Vec<PlacementRow> {
        let rows = self.analysis.trace.placements.iter().map(|placement| PlacementRow {
            pod: self.after.pod_name(placement.pod),
            workload: self.interned(placement.workload),
            node: self.after.node(placement.node).name,
            pool: self.rehearser.facts.pools.of(placement.node_view(&self.rehearser.cluster, self.outcome).0),
            at: placement.at.as_seconds(),
            preexisting: placement.preexisting,
            basis: None,
        });
        rows.collect()
    }

    fn pending(&self) -> Vec<PendingRow> {
        let diagnoses = &self.analysis.diagnoses;
        diagnoses.prepare(self.after, &self.analysis.pending.iter().map(|it| it.pod).collect_vec());
        let rows = self.analysis.pending.iter().map(|pending| PendingRow {
            pod: self.after.pod_name(pending.pod),
            workload: self.workload(self.after.pod(pending.pod).workload),
            message: diagnoses.of(self.after, pending.pod).map(|it| it.message.clone()).unwrap_or_default(),
            preexisting: pending.preexisting,
            basis: None,
        });
        rows.sorted_by(|a, b| (&a.workload, &a.pod).cmp(&(&b.workload, &b.pod))).collect()
    }

    fn wrong_pool(&self) -> Vec<WrongPoolRow> {
        let rows = self.analysis.landings.wrong.iter().map(|wrong| WrongPoolRow {
            pod: self.after.pod_name(wrong.placement.pod),
            workload: self.workload(wrong.placement.workload),
            node: self.node(wrong.placement.node),
            pool: wrong.pool.unwrap_or_default().to_string(),
            kind: wrong.kind.as_str().to_owned(),
            reason: wrong.reason.clone(),
            preexisting: wrong.preexisting,
            basis: None,
        });
        rows.collect()
    }

    fn moves(&self) -> Vec<MoveRow> {
        let rows = self.analysis.landings.moves.iter().filter(|it| !it.placement.preexisting).map(|moved| MoveRow {
            pod: self.after.pod_name(moved.placement.pod),
            workload: self.workload(moved.placement.workload),
            node: self.node(moved.placement.node),
            from: moved.from.iter().map(ToString::to_string).collect(),
            to: moved.to.to_string(),
            basis: None,
        });
        rows.collect()
    }

    /// The label may be on the controller, on its pods or on their namespace.
    fn owner(&self, workload: WorkloadId) -> String {
        let namespace = self.after.workload(workload).name.namespace;
        let Some(key) = self.rehearser.options.owner_label else { return namespace.to_string() };
        let object = self.after.top_controller(workload).map(|top| &top.object);
        let touched = self.analysis.trace.courses.get(&workload).and_then(|course| course.pods.first());
        let pod = touched.or(self.after.pods_of(workload).first()).map(|pod| &self.after.shape_of(*pod).labels);
        let places = [object.map(|it| &it.meta.labels), pod, self.after.namespace_labels(namespace)];
        let owner = places.into_iter().flatten().find_map(|labels| labels.get(key));
        owner.map_or_else(|| format!("namespace {namespace}"), |owner| owner.to_string())
    }

    fn impact(&self, worst_first: &[WorkloadId]) -> Vec<ImpactRow> {
        let evictions = self.analysis.trace.evictions.iter().filter(|eviction| !eviction.preexisting);
        let evicted = grouped(evictions.map(|eviction| (eviction.workload, ())));
        let pending = self.analysis.pending.iter().filter(|pending| !pending.preexisting);
        let pending = grouped(pending.map(|pending| (self.after.pod(pending.pod).workload, ())));
        let by_owner = grouped(worst_first.iter().map(|workload| (self.owner(*workload), *workload)));
        let rows = by_owner.into_iter().map(|(owner, workloads)| {
            let total =
                |pods: &BTreeMap<_, Vec<()>>| workloads.iter().filter_map(|it| pods.get(it)).map(Vec::len).sum();
            ImpactRow {
                owner,
                severity: workloads.iter().filter_map(|workload| self.severities.get(workload)).copied().max(),
                evicted: total(&evicted),
                pending: total(&pending),
                workloads: workloads.iter().map(|workload| self.workload(*workload)).collect(),
            }
        });
        rows.sorted_by_key(|row| Reverse((row.severity, row.pending, row.evicted))).collect()
    }
}
