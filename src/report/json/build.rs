//! Turns the worst run into the report's rows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use itertools::Itertools;

use super::finding::{AcceptedRow, RunFinding};
use super::reconstruction::{Basis, Provenance, ProvenanceRow};
use super::rollback::RollbackRow;
use super::run::{
    AssumptionRow, EvictionRow, Extras, ImpactRow, InputSummary, MoveRow, PendingRow, PlacementRow, PodRef, Report,
    RunSummary, StepRow, StepState, WorkloadRow, WrongPoolRow,
};
use super::{SCHEMA_VERSION, growth, journal, service, timeline};
use crate::analysis::{Analysis, NodeLanes, OwnerKind, Removal, WorkloadHistory};
use crate::finding::{Assumption, Severity};
use crate::journal::{RunRecord, StepNote, StepStatus};
use crate::model::{Cluster, EntryId, Id, Millis, Name, NodeId, PodId, WorkloadId};
use crate::rehearsal::Rehearser;
use crate::study::runs::{Runs, Sighting};
use crate::util::{Groups, Ordered, grouped};

/// What the rows of one run are built from.
struct Rows<'a> {
    rehearser: &'a Rehearser,
    record: &'a RunRecord,
    after: &'a Cluster,
    analysis: &'a Analysis,
    /// The gravest finding about each workload.
    severities: BTreeMap<WorkloadId, Severity>,
    /// By workload.
    names: Vec<OnceLock<Name>>,
    /// Only a reconstruction says how each row is known.
    provenance: Option<&'a Provenance<'a>>,
}

impl Report {
    pub fn new(runs: &Runs<'_>, extras: Extras) -> Self {
        let assumed = [runs.rehearser.assumptions(&runs.worst), runs.rehearser.options.assumptions.clone()].concat();
        Self::build(runs, extras, assumed, None)
    }

    pub(super) fn build(
        runs: &Runs<'_>,
        extras: Extras,
        assumed: Vec<Assumption>,
        provenance: Option<&Provenance<'_>>,
    ) -> Self {
        let rehearser = runs.rehearser;
        let record = &runs.worst.record;
        let analysis = &runs.worst.analysis;
        let severities = analysis.severities();
        let names = vec![OnceLock::new(); record.cluster.workloads().len()];
        let rows = Rows { rehearser, record, after: &record.cluster, analysis, severities, names, provenance };
        let worst_first = analysis.worst_first(record);
        // These come first, so that the rows can reuse the memory that they need on the way.
        let (timeline, (lanes, workloads)) = rayon::join(
            || timeline::of(rehearser, &runs.worst, &worst_first),
            || (NodeLanes::new(&rehearser.index.pools, record, rehearser.options.window), rows.workloads(&worst_first)),
        );
        let (evictions, (placements, impact)) =
            rayon::join(|| rows.evictions(), || (rows.placements(), rows.impact(&worst_first)));
        Self {
            schema_version: SCHEMA_VERSION,
            verdict: analysis.verdict(),
            reason: analysis.reason(),
            input: rows.input(),
            run: RunSummary {
                seed: runs.worst.seed,
                first_seed: rehearser.settings.seed,
                runs: runs.count,
                verdicts: runs.verdicts.clone(),
                plan_ended_at: record.plan_ended,
                window_seconds: rehearser.options.window,
                ended_at: record.ended,
                cut_short: record.cut_short,
                pods_rebooted: analysis.trace.rebooted.len(),
            },
            findings: rows.findings(&runs.findings, Basis::Inferred),
            accepted: runs.accepted.iter().filter_map(|seen| AcceptedRow::accepted(&seen.finding)).collect(),
            preexisting: rows.findings(&runs.preexisting, Basis::Simulated),
            steps: rows.steps(),
            not_run: super::not_run::rows(&record.journal),
            workloads,
            evictions,
            placements,
            pending: rows.pending(),
            wrong_pool: rows.wrong_pool(),
            moves: rows.moves(),
            impact,
            replacements: growth::replacements(runs),
            scale_ups: growth::scale_ups(runs),
            node_waits: growth::node_waits(runs),
            services: service::services(&runs.worst),
            stop_conditions: service::stop_conditions(runs),
            assumptions: AssumptionRow::all(assumed),
            timeline,
            lanes,
            rollback: RollbackRow::of(runs),
            suggestions: None,
            journal: extras.journal.then(|| journal::rows(&rehearser.cluster, record, provenance)),
            against: None,
            reconstruction: None,
        }
    }
}

impl Rows<'_> {
    fn basis(&self, entry: EntryId) -> Option<ProvenanceRow> {
        self.provenance?.of_entry(entry)
    }

    fn findings(&self, all: &[Sighting], basis: Basis) -> Vec<RunFinding> {
        all.iter().map(|seen| RunFinding::seen(seen, self.provenance.map(|_| ProvenanceRow::derived(basis)))).collect()
    }

    fn steps(&self) -> Vec<StepRow> {
        let rows = self.record.journal.steps.iter().enumerate().map(|(index, step)| StepRow {
            kind: step.kind,
            origin: step.origin,
            command: step.command.clone(),
            line: step.origin.line(),
            file: step.origin.followed_file().map(|file| file.to_string()),
            source: step
                .notes
                .iter()
                .find_map(|note| match note {
                    StepNote::WrittenAs(command) => Some(command.clone()),
                    _ => None,
                })
                .or_else(|| step.operands.task.map(|task| task.to_string())),
            started_at: step.started,
            finished_at: step.finished,
            status: match step.status {
                StepStatus::Ok => StepState::Ok,
                StepStatus::Failed => StepState::Failed,
                StepStatus::Blocked => StepState::Blocked,
            },
            handled: step.handled,
            errors: step.errors.iter().map(ToString::to_string).collect(),
            basis: self.provenance.and_then(|it| it.of_step(Id::new(index))),
        });
        rows.collect()
    }

    fn workload(&self, workload: WorkloadId) -> String {
        self.after.workload(workload).name.to_string()
    }

    /// A workload's name, shared among the rows of a list that can run to hundreds of thousands.
    fn interned(&self, workload: WorkloadId) -> Name {
        *self.names[workload.index()].get_or_init(|| self.workload(workload).as_str().into())
    }

    fn node(&self, node: NodeId) -> String {
        self.after.node(node).name.to_string()
    }

    fn input(&self) -> InputSummary {
        let cluster = &self.rehearser.cluster;
        let labels = &self.rehearser.index.pools.labels_used;
        InputSummary {
            nodes: cluster.origin.nodes_read,
            pods: cluster.input_pods(),
            version: cluster.version().to_string(),
            pool_label: (!labels.is_empty()).then(|| labels.join(",")),
            owner_label: self.rehearser.options.owner_label.map(|label| label.to_string()),
            identity: Default::default(),
        }
    }

    fn workloads(&self, worst_first: &[WorkloadId]) -> Vec<WorkloadRow> {
        let ranks: BTreeMap<WorkloadId, usize> = worst_first.iter().copied().zip(0..).collect();
        // An orphan that was adopted again leaves a name behind under which nothing ever counted.
        let has_counted = |id| {
            self.rehearser.cluster.workloads().get(id).is_some() || self.analysis.trace.workloads.contains_key(&id)
        };
        let listed = self.after.workloads().iter().filter(|(id, it)| !it.controllers.is_empty() || has_counted(*id));
        let by_name = listed.ordered_by_key(|(_, workload)| workload.name);
        let rows = by_name.map(|(id, workload)| {
            let first = self.rehearser.index.replicas(id);
            let history = self.analysis.trace.workloads.get(&id);
            let last = history.map_or(first, |history| history.last);
            let active = self.after.pods_of(id).iter().map(|pod| self.after.pod(*pod)).filter(|pod| pod.is_active());
            WorkloadRow {
                id,
                rank: ranks.get(&id).copied(),
                is_node_bound: history.is_some() && OwnerKind::of(self.after, id).is_node_bound(),
                workload: workload.name,
                affected: self.analysis.affected.contains(&id),
                severity: self.severities.get(&id).copied(),
                ready_before: first.ready,
                min_ready: history.map_or(first.ready, |history| history.min_ready),
                min_serving: history.map_or(first.serving, |history| history.min_serving),
                ready_after: last.ready,
                wanted_before: first.wanted,
                wanted_after: last.wanted,
                seconds_at_zero: history.map_or(Millis::ZERO, |history| history.time_at_zero(self.record.ended)),
                ends_at_zero: history.is_some_and(WorkloadHistory::ends_at_zero),
                nodes: active.filter_map(|pod| Some(self.node(pod.node?))).sorted_unstable().collect(),
                basis: self.provenance.map(|it| it.of_workload(id)),
            }
        });
        rows.collect()
    }

    fn evictions(&self) -> Vec<EvictionRow> {
        let rows = self.analysis.trace.evictions.iter().map(|eviction| EvictionRow {
            ids: PodRef { pod: eviction.pod, workload: eviction.workload },
            pod: self.after.namespaced_name(eviction.pod),
            workload: self.interned(eviction.workload),
            node: self.after.node(eviction.node).name,
            at: eviction.at,
            cause: eviction.cause,
            taint: eviction.taint.map(|taint| taint.to_string().as_str().into()),
            removal: eviction.removal(self.after),
            step: eviction.step,
            line: eviction.step.and_then(|step| Some(self.record.journal.steps.get(step.index())?.origin.line())),
            file: eviction.step.and_then(|step| self.record.journal.steps.get(step.index())?.origin.followed_file()),
            preexisting: eviction.preexisting,
            basis: self.basis(eviction.entry).map(Box::new),
        });
        rows.collect()
    }

    fn placements(&self) -> Vec<PlacementRow> {
        let rows = self.analysis.trace.placements.iter().map(|placement| PlacementRow {
            ids: PodRef { pod: placement.pod, workload: placement.workload },
            pod: self.after.namespaced_name(placement.pod),
            workload: self.interned(placement.workload),
            node: self.after.node(placement.node).name,
            pool: self.rehearser.index.pools.of(placement.node_view(&self.rehearser.cluster, self.record).0),
            at: placement.at,
            preexisting: placement.preexisting,
            basis: self.basis(placement.entry).map(Box::new),
        });
        rows.collect()
    }

    fn pending(&self) -> Vec<PendingRow> {
        let diagnoses = &self.analysis.diagnoses;
        diagnoses.prepare(self.after, &self.analysis.pending.iter().map(|it| it.pod).collect_vec());
        let rows = self.analysis.pending.iter().map(|pending| {
            let no_fit = diagnoses.of(self.after, pending.pod);
            PendingRow {
                ids: PodRef { pod: pending.pod, workload: self.after.pod(pending.pod).workload },
                pod: self.after.namespaced_name(pending.pod),
                workload: self.workload(self.after.pod(pending.pod).workload),
                message: no_fit.map(|it| it.message.clone()).unwrap_or_default(),
                headline: no_fit.map(|it| it.headline.clone()).unwrap_or_default(),
                preexisting: pending.preexisting,
                basis: self.provenance.map(|it| it.of_pending(pending.pod)),
            }
        });
        rows.ordered_by_cached_key(|row| (row.workload.clone(), row.pod.to_string())).collect()
    }

    fn wrong_pool(&self) -> Vec<WrongPoolRow> {
        let rows = self.analysis.landings.wrong.iter().map(|wrong| WrongPoolRow {
            ids: PodRef { pod: wrong.placement.pod, workload: wrong.placement.workload },
            pod: self.after.namespaced_name(wrong.placement.pod),
            workload: self.workload(wrong.placement.workload),
            node: self.node(wrong.placement.node),
            pool: wrong.pool.unwrap_or_default().to_string(),
            kind: wrong.kind,
            reason: wrong.reason.clone(),
            preexisting: wrong.preexisting,
            basis: self.basis(wrong.placement.entry),
        });
        rows.collect()
    }

    fn moves(&self) -> Vec<MoveRow> {
        let rows = self.analysis.landings.moves.iter().filter(|it| !it.placement.preexisting).map(|moved| MoveRow {
            id: moved.placement.pod,
            pod: self.after.pod_name(moved.placement.pod),
            workload: self.workload(moved.placement.workload),
            node: self.node(moved.placement.node),
            from: moved.from.iter().map(ToString::to_string).collect(),
            to: moved.to.to_string(),
            basis: self.basis(moved.placement.entry),
        });
        rows.collect()
    }

    fn owner(&self, workload: WorkloadId) -> String {
        let touched = self.analysis.trace.workloads.get(&workload).and_then(|history| history.pods.first());
        owner_of(self.after, self.rehearser.options.owner_label, workload, touched.copied())
    }

    fn impact(&self, worst_first: &[WorkloadId]) -> Vec<ImpactRow> {
        let evictions = self.analysis.trace.evictions.iter().filter(|eviction| !eviction.preexisting);
        let routine = evictions.clone().filter(|it| it.removal(self.after) != Removal::Evicted);
        let routine = grouped(routine.map(|eviction| (eviction.workload, ())));
        let evicted = grouped(evictions.map(|eviction| (eviction.workload, ())));
        let pending = self.analysis.pending.iter().filter(|pending| !pending.preexisting);
        let pending = grouped(pending.map(|pending| (self.after.pod(pending.pod).workload, ())));
        let by_owner = grouped(worst_first.iter().map(|workload| (self.owner(*workload), *workload)));
        let rows = by_owner.into_iter().map(|(owner, workloads)| {
            let total = |pods: &Groups<_, ()>| workloads.iter().filter_map(|it| pods.get(it)).map(Vec::len).sum();
            ImpactRow {
                owner,
                severity: workloads.iter().filter_map(|workload| self.severities.get(workload)).copied().max(),
                evicted: total(&evicted),
                routine: total(&routine),
                pending: total(&pending),
                workloads: workloads.iter().map(|workload| self.after.workload(*workload).name).collect(),
            }
        });
        rows.ordered_by_key(|row| Reverse((row.severity, row.pending, row.evicted - row.routine))).collect()
    }
}

/// The label may be on the controller, on its pods or on their namespace. `pod` is one that it has or had.
pub(super) fn owner_of(cluster: &Cluster, label: Option<Name>, workload: WorkloadId, pod: Option<PodId>) -> String {
    let namespace = cluster.workload(workload).name.namespace;
    let Some(key) = label else { return namespace.to_string() };
    let object = cluster.top_controller(workload).map(|top| &top.object);
    let pod = pod.or(cluster.pods_of(workload).first().copied()).map(|pod| &cluster.shape_of(pod).labels);
    let places = [object.map(|it| &it.meta.labels), pod, cluster.namespace_labels(namespace)];
    let owner = places.into_iter().flatten().find_map(|labels| labels.get(key));
    owner.map_or_else(|| format!("namespace {namespace}"), |owner| owner.to_string())
}
