//! Plays facts onto a cluster, and writes the journal that the simulator would have written.

mod controllers;
mod fill;
mod identity;
mod nodes;
mod pods;
mod removal;
mod status;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::fact::{Fact, PodRef, Provenance, What};
use super::runbook::{RecoveredCommand, RecoveredSteps};
use crate::journal::{Event, Journal};
use crate::model::{
    BudgetId, BudgetStatus, Cluster, ControllerId, EntryId, Id, Kind, Millis, Name, NodeId, PodId, ShapeId, StepId,
    Taint, WorkloadId,
};
use crate::sim::Settings;
use fill::Due;
pub(super) use fill::LogCoverage;
pub(super) use identity::{ObjectIndex, is_same_pod};

/// The entry that another is put down to, if any.
type Cause = Option<EntryId>;

/// What every pass over the facts has to go by.
pub(super) struct Context<'a> {
    pub settings: &'a Settings,
    pub coverage: &'a LogCoverage,
    pub later: Option<(&'a Cluster, &'a ObjectIndex)>,
}

/// The cluster and the journal that a pass over the facts ends with.
pub(super) struct Replayed {
    pub cluster: Cluster,
    pub journal: Journal,
    /// How each entry of the journal is known.
    pub known: Vec<Provenance>,
    pub steps: RecoveredSteps,
    pub loose_ends: LooseEnds,
}

/// The facts that did not fit the cluster.
#[derive(Default)]
pub(super) struct LooseEnds {
    /// Deletions of pods that the cluster does not hold.
    pub strangers: BTreeSet<(Name, Name)>,
    /// Pods that went, by a path that nothing shows.
    pub vanished: Vec<PodId>,
    /// Changes whose content is unknown, in words.
    pub unseen: Vec<String>,
    /// The first observed binding that the model's filters refuse, with their reasons.
    pub misfit: Option<(EntryId, String)>,
}

/// One pass over the facts, with the cluster and the journal so far.
pub(super) struct Replay<'a> {
    context: &'a Context<'a>,
    cluster: Cluster,
    journal: Journal,
    known: Vec<Provenance>,
    steps: RecoveredSteps,
    loose_ends: LooseEnds,
    index: ObjectIndex,
    now: Millis,
    /// How the fact that is being applied is known.
    source: Provenance,
    due: BTreeSet<(Millis, PodId, Due)>,
    timers: BTreeSet<PodId>,
    /// Pods whose node the model chose.
    guessed: BTreeSet<PodId>,
    budgets: BTreeMap<BudgetId, BudgetStatus>,
    /// Controllers that no source shows, with whose pods their replicas must keep up.
    made_up: BTreeSet<ControllerId>,
    /// Sets whose template changed, with the revision of their old pods.
    revising: BTreeMap<ControllerId, Option<Name>>,
    causes: Causes,
}

/// The last entries that could lead to others. The evidence names no causes, so each entry is put down to one of these.
#[derive(Default)]
struct Causes {
    pods: FxHashMap<PodId, EntryId>,
    nodes: FxHashMap<NodeId, EntryId>,
    taints: FxHashMap<(NodeId, Taint), EntryId>,
    /// The last change to what a workload wants.
    edits: FxHashMap<WorkloadId, EntryId>,
    losses: FxHashMap<WorkloadId, EntryId>,
}

/// `facts` are in the order of time. `until` is in the cluster's time; later facts are left out.
pub(super) fn replay(cluster: &Cluster, facts: &[Fact], until: Millis, context: &Context<'_>) -> Replayed {
    let origin = cluster.origin.taken_at.unwrap_or_default();
    let mut replay = Replay::new(cluster, context);
    cluster.pods().ids().for_each(|pod| replay.expect_next_of(pod));
    for fact in facts.iter().take_while(|fact| fact.at - origin <= until) {
        replay.fill_until(fact.at - origin);
        (replay.now, replay.source) = (fact.at - origin, fact.known.clone());
        replay.apply(fact);
    }
    replay.fill_until(until);
    let Replay { cluster, journal, known, steps, loose_ends, .. } = replay;
    Replayed { cluster, journal, known, steps, loose_ends }
}

/// The cluster with these pods running in it too, as they must have been for the record to remove them.
pub(super) fn with_pods(cluster: &Cluster, pods: &[PodRef], context: &Context<'_>) -> Cluster {
    let mut replay = Replay::new(cluster, context);
    pods.iter().for_each(|pod| replay.restore_pod(pod));
    replay.cluster
}

impl<'a> Replay<'a> {
    fn new(cluster: &Cluster, context: &'a Context<'a>) -> Self {
        Self {
            context,
            cluster: cluster.clone(),
            journal: Journal::default(),
            known: Vec::new(),
            steps: RecoveredSteps::default(),
            loose_ends: LooseEnds::default(),
            index: ObjectIndex::of(cluster),
            now: Millis::ZERO,
            source: Provenance::simulated(""),
            due: BTreeSet::new(),
            timers: BTreeSet::new(),
            guessed: BTreeSet::new(),
            budgets: BTreeMap::new(),
            made_up: BTreeSet::new(),
            revising: BTreeMap::new(),
            causes: Causes::default(),
        }
    }

    fn apply(&mut self, fact: &Fact) {
        match &fact.what {
            What::Pod(pod, what) => self.pod_fact(fact, pod, what),
            What::NodeReady(node, ready) => self.set_readiness(*node, *ready),
            What::NodeDown(node) => self.node_down(*node),
            What::NodeEdited(node, edit) => self.edit_node(fact.role, *node, edit),
            What::Written(key, write) if key.kind == Kind::Node => self.write_node(fact.role, *key, write),
            What::Written(key, write) => self.write(fact.role, *key, write),
            What::JobEnded(key, outcome) => self.end_job(*key, *outcome),
        }
    }

    fn record(&mut self, event: Event, cause: Cause) -> EntryId {
        self.record_as(self.source.clone(), event, cause)
    }

    /// For what follows from the fact in hand without being stated by it.
    fn infer(&mut self, note: &'static str, event: Event, cause: Cause) -> EntryId {
        self.record_as(Provenance { actor: None, ..self.source.implies(note) }, event, cause)
    }

    fn record_as(&mut self, known: Provenance, event: Event, cause: Cause) -> EntryId {
        self.known.push(known);
        self.journal.record(self.now, event, cause)
    }

    /// Runs `work` with the fact in hand known in another way.
    fn knowing<T>(&mut self, known: Provenance, work: impl FnOnce(&mut Self) -> T) -> T {
        let stated = std::mem::replace(&mut self.source, known);
        let result = work(self);
        self.source = stated;
        result
    }

    /// The start of the step that this is, or is one more request of.
    fn step(&mut self, command: RecoveredCommand) -> Cause {
        let now = self.now;
        let actor = self.source.actor;
        self.steps.join(now, actor, &command).or_else(|| {
            let entry = self.record(Event::StepStarted(StepId::new(self.steps.len())), None);
            self.steps.begin(now, actor, entry, command);
            Some(entry)
        })
    }

    fn update_budgets(&mut self, shape: ShapeId, cause: Cause) {
        for budget in self.cluster.budgets_of(shape).collect::<Vec<_>>() {
            self.update_budget(budget, cause);
        }
    }

    fn update_budget(&mut self, budget: BudgetId, cause: Cause) {
        let status = self.cluster.budget_status(budget);
        if self.budgets.insert(budget, status) != Some(status) {
            self.infer("counted from the budget's pods", Event::BudgetChanged(budget, status), cause);
        }
    }
}
