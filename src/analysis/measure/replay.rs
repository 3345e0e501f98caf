//! Reads a journal once, from the first state on, into a trace.

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::state::replicas::wanted_by;
use crate::analysis::{Baseline, Eviction, OwnerKind, Placement, SnapshotIndex, Trace, WorkloadHistory};
use crate::journal::{Cursor, Entry, Event, History, Journal, PodFailure, PodState, RunRecord};
use crate::model::{
    Cluster, ControllerId, ControllerRules, DeletionCause, Effect, EntryId, Id, NodeId, PodId, Taint, WorkloadId,
};

/// One pass over a journal, which counts each change to a pod or a node towards the workloads that it touches.
struct Replay<'a> {
    before: &'a Cluster,
    after: &'a Cluster,
    journal: &'a Journal,
    index: &'a SnapshotIndex,
    baseline: &'a Baseline,
    trace: Trace,
    now: Cursor<'a>,
    /// For each pod, whether its workload's history lists it.
    is_listed: FixedBitSet,
    arrivals: FxHashMap<NodeId, Vec<PodId>>,
    /// The nodes that a DaemonSet reached only during the run.
    newly_reached: FxHashSet<(WorkloadId, NodeId)>,
    /// For each pod that has yet to change hands, its owners until then: the present one last.
    owners_to_come: FxHashMap<PodId, Vec<WorkloadId>>,
    round_trips: FxHashSet<EntryId>,
    /// The workloads that the entry in hand has touched.
    touched: Vec<WorkloadId>,
}

pub(crate) fn replay(before: &Cluster, record: &RunRecord, index: &SnapshotIndex, baseline: &Baseline) -> Trace {
    let mut replay = Replay {
        before,
        after: &record.cluster,
        journal: &record.journal,
        index,
        baseline,
        trace: Trace::default(),
        now: History::new(before, &record.journal).cursor(),
        is_listed: FixedBitSet::with_capacity(record.cluster.pods().len()),
        arrivals: FxHashMap::default(),
        newly_reached: FxHashSet::default(),
        owners_to_come: FxHashMap::default(),
        round_trips: round_trips(record),
        touched: Vec::new(),
    };
    // Room that is never written costs no memory, but a list that grows leaves its earlier copies behind.
    let most_pods = record.cluster.pods().len().min(record.journal.len());
    replay.trace.evictions.reserve(most_pods);
    replay.trace.placements.reserve(most_pods);
    replay.trace.readiness.reserve(most_pods * 2);
    for (id, entry) in record.journal.iter().rev() {
        if let Event::PodChangedHands { pod, from } = entry.event
            && !replay.round_trips.contains(&id)
        {
            replay.owners_to_come.entry(pod).or_default().push(from);
        }
    }
    record.journal.iter().for_each(|(id, entry)| replay.read(id, entry));
    replay.excuse_suspended_jobs();
    let mut trace = { replay }.trace;
    trace.service_gaps = super::endpoints::gaps(before, record, &index.services, &trace);
    trace
}

/// The entries by which a pod was orphaned and then adopted under the same name. It never left its workload.
fn round_trips(RunRecord { journal, cluster, .. }: &RunRecord) -> FxHashSet<EntryId> {
    let (mut orphaned, mut entries) = (FxHashMap::<PodId, (EntryId, WorkloadId)>::default(), FxHashSet::default());
    for (id, entry) in journal.iter() {
        let Event::PodChangedHands { pod, from } = entry.event else { continue };
        match (entry.cause.map(|cause| &journal[cause].event), orphaned.remove(&pod)) {
            (Some(Event::ControllerDeleted(_)), _) => drop(orphaned.insert(pod, (id, from))),
            (Some(Event::ControllerCreated(new)), Some((left, old))) if cluster.controller(*new).workload == old => {
                entries.extend([left, id]);
            }
            _ => {}
        }
    }
    entries
}

/// The pod is not in the first state, so its id must not be looked up there.
pub(crate) fn is_new(before: &Cluster, pod: PodId) -> bool {
    pod.index() >= before.pods().len()
}

/// A DaemonSet races the taint controller to remove its pod. If it wins, the entry itself names no taint.
pub(crate) fn taint_behind(journal: &Journal, entry: EntryId) -> Option<Taint> {
    let Event::NodeChanged { before, after, .. } = &journal[journal[entry].cause?].event else { return None };
    after.taints.iter().copied().find(|taint| taint.effect == Effect::NoExecute && !before.taints.contains(taint))
}

impl Replay<'_> {
    fn read(&mut self, id: EntryId, entry: &Entry) {
        let was_alive = entry.event.node().is_some_and(|node| self.now.is_alive(node));
        match (self.now.advance(id).zip(entry.event.pod()), entry.event.node()) {
            (Some((was, pod)), _) => self.read_pod(id, entry, pod, was),
            (_, Some(node)) => self.read_node(id, node, was_alive),
            _ => self.read_controller(id, entry),
        }
        for workload in self.touched.drain(..) {
            if let Some(history) = self.trace.workloads.get_mut(&workload) {
                history.by_plan = history.by_plan || self.journal.step_behind(id).is_some();
                history.sample(entry.at, id);
            }
        }
    }

    fn read_pod(&mut self, id: EntryId, entry: &Entry, pod: PodId, was: PodState) {
        if matches!(entry.event, Event::PodRestarted(_) | Event::PodFinished(_, PodFailure::MachineStopped))
            && !OwnerKind::of(self.after, self.workload_of(pod)).is_per_node()
        {
            self.trace.rebooted.insert(pod);
        }
        match entry.event {
            Event::PodCreated(_) => self.create(id, pod, was),
            Event::PodBound(_, node) => self.bind(id, pod, node, was),
            Event::PodDeleting { .. } => {
                self.evict(id, entry, was);
                self.change(id, pod, was, self.now.pod(pod));
            }
            Event::PodChangedHands { .. } if !self.round_trips.contains(&id) => self.hand_over(id, pod, was),
            // One that had left already changes no count, and its going is no reason to call its workload affected.
            Event::PodGone(_) if was.has_left() => {}
            Event::PodReady(_)
            | Event::PodUnready(_)
            | Event::PodRestarted(_)
            | Event::PodFinished(..)
            | Event::PodGone(_) => {
                self.change(id, pod, was, self.now.pod(pod));
            }
            _ => {}
        }
    }

    fn read_controller(&mut self, id: EntryId, entry: &Entry) {
        match entry.event {
            Event::ControllerCreated(controller) => self.scale(controller, self.replicas_at_creation(id, controller)),
            Event::Scaled { controller, to, .. } => self.scale(controller, to),
            Event::ControllerDeleted(controller) => self.delete(controller),
            // A Rollout that was in mid-update wants its own count again.
            Event::TemplateChanged(controller) if self.after.controller(controller).object.staging().is_some() => {
                self.scale(controller, self.replicas_at_creation(id, controller))
            }
            Event::TemplateChanged(controller)
            | Event::ControllerEdited(controller)
            | Event::JobFailed(controller)
            | Event::CreationRefused { controller, .. } => {
                self.history(self.after.controller(controller).workload);
            }
            _ => {}
        }
    }

    fn history(&mut self, workload: WorkloadId) -> &mut WorkloadHistory {
        self.touched.push(workload);
        self.trace.workloads.entry(workload).or_insert_with(|| {
            let mut history = WorkloadHistory::new(self.index.replicas(workload));
            history.is_per_node = OwnerKind::of(self.after, workload).is_per_node();
            history
        })
    }

    fn workload_of(&self, pod: PodId) -> WorkloadId {
        self.owners_to_come
            .get(&pod)
            .and_then(|owners_to_come| owners_to_come.last().copied())
            .unwrap_or(self.after.pod(pod).workload)
    }

    /// Whether the pod has yet to be listed, which it then counts as.
    fn is_unlisted(&mut self, pod: PodId) -> bool {
        !self.is_listed.put(pod.index())
    }

    fn change(&mut self, entry: EntryId, pod: PodId, old: PodState, new: PodState) {
        let [served, serves] = [old, new].map(|it| it.ready && it.node.is_some_and(|node| self.now.is_alive(node)));
        if old.ready != new.ready {
            self.trace.readiness.push((entry, pod, new.ready));
        }
        let first_seen = self.is_unlisted(pod);
        let at = self.journal[entry].at;
        let history = self.history(self.workload_of(pod));
        history.pods.extend(first_seen.then_some(pod));
        history.pod_changes.extend((served != serves).then_some((entry, at, pod, serves)));
        history.last.ready = (history.last.ready + u32::from(new.ready)).saturating_sub(u32::from(old.ready));
        history.last.serving = (history.last.serving + u32::from(serves)).saturating_sub(u32::from(served));
    }

    /// The pod goes on as it was, and counts under another workload.
    fn hand_over(&mut self, entry: EntryId, pod: PodId, state: PodState) {
        let changes = self.trace.readiness.len();
        let absent = PodState::default();
        self.change(entry, pod, state, absent);
        let from = self.workload_of(pod);
        if OwnerKind::of(self.after, from) == OwnerKind::Nobody {
            self.history(from).last.wanted = 0;
        }
        self.owners_to_come.get_mut(&pod).and_then(Vec::pop);
        self.create(entry, pod, absent);
        self.change(entry, pod, absent, state);
        self.history(self.workload_of(pod)).pods.push(pod);
        self.trace.readiness.truncate(changes);
    }

    fn create(&mut self, entry: EntryId, pod: PodId, state: PodState) {
        self.change(entry, pod, state, state);
        let workload = self.workload_of(pod);
        if OwnerKind::of(self.after, workload) == OwnerKind::Nobody {
            self.history(workload).last.wanted = 1;
        }
    }

    fn bind(&mut self, id: EntryId, pod: PodId, node: NodeId, was: PodState) {
        self.change(id, pod, was, self.now.pod(pod));
        self.arrivals.entry(node).or_default().push(pod);
        let workload = self.workload_of(pod);
        let is_newly_reached = OwnerKind::of(self.after, workload).is_per_node()
            && !self.first_pods(node).any(|held| self.before.pod(held).workload == workload)
            && self.newly_reached.insert((workload, node));
        if is_newly_reached && self.now.is_alive(node) {
            self.history(workload).last.wanted += 1;
        }
        let preexisting = self.journal.step_behind(id).is_none() && self.baseline.places(workload);
        let node_entry = self.now.last_view(node);
        let at = self.journal[id].at;
        self.trace.placements.push(Placement { entry: id, at, pod, workload, node, node_entry, preexisting });
    }

    fn evict(&mut self, id: EntryId, entry: &Entry, was: PodState) {
        let Event::PodDeleting { pod, node: Some(node), cause, ref taint } = entry.event else { return };
        let taint = taint.as_deref().copied();
        let workload = self.workload_of(pod);
        let step = self.journal.step_behind(id);
        // A missing cause alone never excuses an eviction: the run with no change must show it too.
        let anyway =
            if is_new(self.before, pod) { self.baseline.evicts_from(workload) } else { self.baseline.evicts(pod) };
        self.trace.evictions.push(Eviction {
            entry: id,
            at: entry.at,
            pod,
            workload,
            node,
            cause,
            taint: taint.or_else(|| taint_behind(self.journal, id).filter(|_| cause == DeletionCause::Deleted)),
            step,
            was_ready: was.ready,
            node_was_alive: self.now.is_alive(node),
            retired: cause == DeletionCause::Deleted && self.by_own_controller(entry, workload),
            preexisting: step.is_none() && anyway,
        });
    }

    /// A user's deletion follows straight from a step, and a DaemonSet's retreat straight from a change to the node.
    fn by_own_controller(&self, entry: &Entry, workload: WorkloadId) -> bool {
        let cause = entry.cause.map(|cause| &self.journal[cause].event);
        self.after.top_controller(workload).is_some_and(|top| {
            let gone =
                top.deleted && self.trace.workloads.get(&workload).is_some_and(|history| history.last.wanted == 0);
            gone || !matches!(cause, Some(Event::StepStarted(_) | Event::NodeChanged { .. }))
        })
    }

    fn first_pods(&self, node: NodeId) -> impl Iterator<Item = PodId> + '_ {
        let held = self.before.nodes().get(node).into_iter().flat_map(move |_| &self.before.load(node).pods);
        held.copied().filter(|pod| self.before.pod(*pod).is_active())
    }

    fn read_node(&mut self, entry: EntryId, node: NodeId, was_alive: bool) {
        self.trace.nodes.insert(node);
        let alive = self.now.is_alive(node);
        if alive == was_alive {
            return;
        }
        let shift = |count: u32| if alive { count + 1 } else { count.saturating_sub(1) };
        let pods: Vec<_> =
            self.first_pods(node).chain(self.arrivals.get(&node).into_iter().flatten().copied()).collect();
        let at = self.journal[entry].at;
        let mut counted = Vec::new();
        for pod in pods {
            let now = self.now.pod(pod);
            let workload = self.workload_of(pod);
            let changes_wanted = OwnerKind::of(self.after, workload).is_per_node() && !counted.contains(&workload);
            if now.has_left() && !changes_wanted {
                continue;
            }
            let first_seen = self.is_unlisted(pod);
            let history = self.history(workload);
            history.pods.extend(first_seen.then_some(pod));
            if now.ready {
                history.last.serving = shift(history.last.serving);
                history.pod_changes.push((entry, at, pod, alive));
            }
            if changes_wanted {
                history.last.wanted = shift(history.last.wanted);
                counted.push(workload);
            }
        }
    }

    fn replicas_at_creation(&self, created: EntryId, id: ControllerId) -> i32 {
        let controller = self.after.controller(id);
        let later = self.journal.iter().skip(created.index()).take_while(|_| controller.parent.is_none());
        let mut scalings = later.filter_map(|(_, entry)| match entry.event {
            Event::Scaled { controller, from, .. } if controller == id => Some(from),
            _ => None,
        });
        scalings.next().unwrap_or(controller.replicas)
    }

    /// Its orphans go on serving, but the API counts no Ready pod for a workload that is not there.
    fn delete(&mut self, id: ControllerId) {
        self.scale(id, 0);
        let controller = self.after.controller(id);
        if controller.object.kind == self.after.workload(controller.workload).name.kind {
            self.history(controller.workload).min_ready = 0;
        }
    }

    fn scale(&mut self, id: ControllerId, replicas: i32) {
        let controller = self.after.controller(id);
        if controller.parent.is_none() && !OwnerKind::of(self.after, controller.workload).is_per_node() {
            self.history(controller.workload).last.wanted = wanted_by(controller, replicas);
        }
    }

    /// Suspension has no entry of its own, and a suspended Job wants no pod.
    fn excuse_suspended_jobs(&mut self) {
        for (workload, history) in &mut self.trace.workloads {
            let rules = self.after.top_controller(*workload).map(|top| top.rules());
            if matches!(rules, Some(ControllerRules::Job(job)) if job.suspended) {
                history.last.wanted = 0;
                history.outages.retain(|outage| outage.to.is_some());
            }
        }
    }
}
