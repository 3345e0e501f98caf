//! NoSchedule and then a drain, in place of a NoExecute taint. A drain keeps to PodDisruptionBudgets; a taint does not.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::trial::Trial;
use crate::analysis::OwnerKind;
use crate::journal::{Connection, Event, StepKind};
use crate::model::new_node::is_passing;
use crate::model::{
    Cluster, DeletionCause, Effect, Id, Labels, Name, NodeId, PodId, Requirement, Selector, SelectorOperator, Taint,
    WorkloadId, is_controllers_label, keys, tolerated,
};
use crate::plan::{DrainOptions, Plan, Request, Spelling, Target, Written, quoted, quoted_words};
use crate::util::{Ordered, grouped};

/// What one line's NoExecute taints do, as a rehearsal showed it.
#[derive(Clone, Debug, Default)]
pub(super) struct Clearing {
    pub taints: BTreeSet<Taint>,
    pub nodes: BTreeSet<Name>,
    /// The nodes that were cordoned already, and stay so.
    cordoned: BTreeSet<Name>,
    /// The nodes that had the NoSchedule taint already.
    closed: BTreeSet<Name>,
    /// The words of the line's command with its variables expanded, for each time that it ran.
    commands: Vec<Box<[Name]>>,
    /// The command, if its words can be edited. If not, the nodes are cleared before the plan starts.
    pub written: Option<Written>,
    /// A later line takes the NoExecute taint off by its effect, so it has to be there.
    is_named_later: bool,
    occupants: Vec<Occupant>,
}

/// A sort of pod that is on the tainted nodes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Occupant {
    workload: WorkloadId,
    labels: Labels,
    leaves: bool,
    has_empty_dir: bool,
    is_bare: bool,
}

pub(super) fn softened(taint: &Taint) -> Taint {
    Taint { effect: Effect::NoSchedule, ..*taint }
}

/// A clearing for each line of the user's plan whose taints evict a pod that a drain could have moved.
pub(super) fn clearings(plan: &Plan, trial: &Trial<'_>) -> BTreeMap<usize, Clearing> {
    let run = &trial.runs.worst;
    let before = &trial.runs.rehearser.cluster;
    let after = &run.record.cluster;
    let journal = &run.record.journal;
    let trace = &run.analysis.trace;
    let mut found = BTreeMap::<usize, (Clearing, BTreeSet<NodeId>)>::new();
    for (id, entry) in journal.iter() {
        let Event::NodeChanged { node, before: old, after: new } = &entry.event else { continue };
        let Some(line) = journal.step_behind(id).and_then(|step| trial.origin_of(step)) else { continue };
        let added = new.taints.iter().filter(|it| it.effect == Effect::NoExecute && !old.taints.contains(it));
        for taint in added.filter(|taint| !is_passing(taint)) {
            let ((clearing, nodes), name) = (found.entry(line).or_default(), after.node(*node).name);
            nodes.insert(*node);
            clearing.taints.insert(*taint);
            clearing.nodes.insert(name);
            clearing.cordoned.extend(old.unschedulable.then_some(name));
            clearing.closed.extend(old.taints.contains(&softened(taint)).then_some(name));
        }
    }
    let by_taint = trace.evictions.iter().filter(|eviction| eviction.cause == DeletionCause::Taint);
    let evicted = grouped(by_taint.filter_map(|it| Some((trial.origin_of(it.step?)?, it.workload))));
    // The plan's text also shows a removal that this run did not reach.
    let is_named_later =
        journal.steps.iter().any(|step| step.operands.removes_no_execute) || plan.text().contains("NoExecute-");
    let complete = |(line, (mut clearing, nodes)): (usize, (Clearing, BTreeSet<NodeId>))| {
        let evicted: BTreeSet<_> = evicted.get(&line)?.iter().copied().collect();
        let known = nodes.iter().filter(|node| node.index() < before.nodes().len());
        let first = known.flat_map(|node| &before.load(*node).pods).filter(|pod| before.pod(**pod).is_active());
        let arrivals = trace.placements.iter().filter(|it| nodes.contains(&it.node)).map(|it| it.pod);
        let pods = first.copied().chain(arrivals).filter_map(|pod| clearing.occupant(after, pod, &evicted));
        clearing.occupants = pods.ordered().dedup().collect();
        let on_line = journal.steps.iter().filter(|step| trial.edited.line_of(step.origin) == Some(line));
        clearing.commands =
            on_line.filter(|step| step.kind == StepKind::Taint).map(|step| step.operands.words.clone()).collect();
        clearing.written = plan.command_on(line, "taint").and_then(|written| clearing.with_taints_spelt(written));
        clearing.is_named_later = is_named_later;
        clearing.occupants.iter().any(|it| evicted.contains(&it.workload)).then_some((line, clearing))
    };
    found.into_iter().filter_map(complete).collect()
}

fn adds_no_execute(word: &str) -> bool {
    word.trim_end_matches(['"', '\'']).ends_with(":NoExecute")
}

fn is_taint(word: &str) -> bool {
    let word = word.trim_end_matches(['"', '\'']);
    word.ends_with('-') || Effect::ALL.iter().any(|effect| word.ends_with(&format!(":{effect}")))
}

impl Clearing {
    fn occupant(&self, cluster: &Cluster, id: PodId, evicted: &BTreeSet<WorkloadId>) -> Option<Occupant> {
        let workload = cluster.pod(id).workload;
        let shape = cluster.shape_of(id);
        let owner = Some(OwnerKind::of(cluster, workload)).filter(|owner| !owner.is_per_node())?;
        let lasting = |(key, _): &(Name, Name)| !is_controllers_label(*key) && *key != *keys::POD_TEMPLATE_HASH;
        Some(Occupant {
            workload,
            labels: shape.labels.iter().filter(lasting).collect(),
            leaves: evicted.contains(&workload) || !self.taints.iter().all(|it| tolerated(&shape.spec.tolerations, it)),
            has_empty_dir: shape.spec.has_empty_dir,
            is_bare: owner == OwnerKind::Nobody,
        })
    }

    /// Where a variable hides the taint's effect, the words that it expanded to stand in for it.
    fn with_taints_spelt(&self, mut written: Written) -> Option<Written> {
        // Words are matched by their place, which is trusted only if there are as many, and none holds a space.
        let lines_up = |words: &[Name]| words.len() == written.words.len() && !words.iter().any(|it| it.contains(' '));
        let verb = written.words.iter().position(|word| word == "taint")?;
        let spelt = |index: usize| {
            let mut aligned = self.commands.iter().map(|words| words.get(index).filter(|_| lines_up(words)));
            aligned.all_equal_value().ok().flatten().filter(|word| is_taint(word)).map(|word| quoted(word))
        };
        let hidden = written.words.iter().enumerate().skip(verb).filter(|(_, word)| !is_taint(word));
        let spelt = hidden.filter_map(|(index, _)| Some((index, spelt(index)?))).collect_vec();
        for (index, word) in spelt {
            *written.words.get_mut(index)? = word;
        }
        let all_in_a_loop = self.commands.len() > 1 && written.words.iter().any(|word| word == "--all");
        (written.words.iter().any(|word| adds_no_execute(word)) && !all_in_a_loop).then_some(written)
    }

    /// The NoExecute taint is still set, once the nodes are clear.
    pub fn keeps_no_execute(&self) -> bool {
        self.is_named_later || self.written.is_none()
    }

    fn leavers<'a>(&'a self, welcome: &'a BTreeSet<WorkloadId>) -> impl Iterator<Item = &'a Occupant> + Clone {
        self.occupants.iter().filter(|occupant| occupant.leaves && !welcome.contains(&occupant.workload))
    }

    /// It names the pods that stay, so that any that has arrived since the snapshot leaves.
    fn pod_selector(&self, welcome: &BTreeSet<WorkloadId>) -> Selector {
        let taken: BTreeSet<_> = self.leavers(welcome).flat_map(|leaver| leaver.labels.iter()).collect();
        let stayers = self.occupants.iter().filter(|occupant| !occupant.leaves || welcome.contains(&occupant.workload));
        let marks = stayers.filter_map(|stayer| {
            let own = stayer.labels.iter().filter(|label| !label.1.is_empty() && !taken.contains(label));
            own.min_by_key(|(key, _)| (!(key.ends_with("app") || key.ends_with("name")), key.len()))
        });
        let by_key = grouped(marks.ordered().dedup()).into_iter();
        Selector(by_key.map(|(key, values)| Requirement { key, operator: SelectorOperator::NotIn, values }).collect())
    }

    /// `welcome` are the workloads that the same fix gives a toleration.
    pub fn commands(&self, connection: &Connection, welcome: &BTreeSet<WorkloadId>) -> Vec<String> {
        let print = |request: Request| request.command(Spelling::KindSlashName).script(connection);
        let named = |nodes: &BTreeSet<Name>| Target::nodes(nodes.iter().copied().collect());
        let options = DrainOptions {
            ignore_daemon_sets: true,
            delete_empty_dir_data: self.leavers(welcome).any(|it| it.has_empty_dir),
            force: self.leavers(welcome).any(|it| it.is_bare),
            pod_selector: self.pod_selector(welcome),
            ..DrainOptions::default()
        };
        let own = self.written.as_ref().map(OwnTaint::of);
        let taint = match &own {
            Some(own) => own.softening(self.keeps_no_execute()),
            None => {
                let add = self.taints.iter().map(softened).collect();
                print(Request::Taint { nodes: named(&self.nodes), add, remove: Vec::new(), overwrite: true })
            }
        };
        let on_same_nodes = |verb: &str| own.as_ref()?.on_same_nodes(verb);
        let drain = match on_same_nodes("drain") {
            Some(drain) => format!("{drain} {}", quoted_words(&options.flags())),
            None => print(Request::Drain { nodes: named(&self.nodes), options }),
        };
        // After a drain that has failed, NoExecute would evict what it left.
        let guard = if self.keeps_no_execute() { " || exit 1" } else { "" };
        let mut commands = vec![taint, drain + guard];
        if self.cordoned != self.nodes {
            let nodes = named(&(&self.nodes - &self.cordoned));
            let as_written = on_same_nodes("uncordon").filter(|_| self.cordoned.is_empty());
            commands.push(as_written.unwrap_or_else(|| print(Request::Cordon { nodes, unschedulable: false })));
        }
        if let Some(own) = own.filter(|_| self.is_named_later) {
            commands.push(own.setting(&own.taints));
            commands.extend(own.removing_softened().filter(|_| self.closed.is_empty()));
        }
        commands
    }
}

/// The user's own `kubectl taint`, in parts. They are shell words with their variables, so no request can hold them.
struct OwnTaint {
    /// The words before the verb.
    program: String,
    /// The kind, the nodes and the flags, less `--overwrite`.
    target: Vec<String>,
    taints: Vec<String>,
}

impl OwnTaint {
    fn of(written: &Written) -> Self {
        let (head, rest) = written.words.split_at(written.words.iter().position(|word| word == "taint").unwrap_or(0));
        let (taints, mut target): (Vec<_>, Vec<_>) = rest.iter().skip(1).cloned().partition(|word| is_taint(word));
        target.retain(|word| !word.starts_with("--overwrite"));
        Self { program: head.join(" "), target, taints }
    }

    fn with_taints(&self, taints: &[String]) -> String {
        format!("{} taint {} {}", self.program, self.target.join(" "), taints.join(" "))
    }

    fn setting(&self, taints: &[String]) -> String {
        self.with_taints(taints) + " --overwrite"
    }

    /// Its NoExecute taints, as NoSchedule.
    fn softened(&self) -> Vec<String> {
        self.taints.iter().filter(|word| adds_no_execute(word)).map(|word| softened_word(word)).collect()
    }

    /// The command that sets NoSchedule for NoExecute. Unless it only goes `ahead`, it makes the other changes too.
    fn softening(&self, ahead: bool) -> String {
        if ahead {
            return self.setting(&self.softened());
        }
        let all = self.taints.iter().map(|word| if adds_no_execute(word) { softened_word(word) } else { word.clone() });
        self.setting(&all.unique().collect_vec())
    }

    /// The command that takes off the NoSchedule taints which the user did not ask for, if there are any.
    fn removing_softened(&self) -> Option<String> {
        let borrowed = self.softened().into_iter().filter(|word| !self.taints.contains(word));
        let removals = borrowed.map(|word| word + "-").collect_vec();
        (!removals.is_empty()).then(|| self.with_taints(&removals))
    }

    /// For `drain` and `uncordon`, which take no kind. `None` for `--all`, which they do not have.
    fn on_same_nodes(&self, verb: &str) -> Option<String> {
        let is_all = self.target.iter().any(|word| word.starts_with("--all"));
        let mut nodes = self.target.iter().filter(|word| !matches!(word.as_str(), "nodes" | "node" | "no"));
        (!is_all).then(|| format!("{} {verb} {}", self.program, nodes.join(" ")))
    }
}

fn softened_word(word: &str) -> String {
    word.replace(":NoExecute", ":NoSchedule")
}
