//! Judges the pool that each new pod lands on.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::analysis::{Intent, OwnerKind, Placement, RuleContext, can_reserve};
use crate::finding::Code;
use crate::journal::Event;
use crate::model::{
    Effect, EntryId, Labels, Name, NodeId, NodeTerm, Requirement, SelectorOperator, Shape, ShapeId, Taint, Toleration,
    WorkloadId, keys, tolerated,
};
use crate::util::text::few;
use crate::util::{Groups, grouped};

/// The placements of a run that are on a wrong pool, and those that only change pools.
#[derive(Clone, Debug, Default)]
pub(crate) struct Landings {
    pub wrong: Vec<WrongPool>,
    pub moves: Vec<Move>,
}

/// The way in which a placement is on a wrong pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WrongPoolKind {
    Declared,
    Strayed,
    Intruded,
}

impl WrongPoolKind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Declared => "declared",
            Self::Strayed => "strayed",
            Self::Intruded => "intruded",
        }
    }
}

/// A placement on a pool where the pod does not belong.
#[derive(Clone, Debug)]
pub(crate) struct WrongPool {
    pub placement: Placement,
    pub pool: Option<Name>,
    pub kind: WrongPoolKind,
    pub reason: String,
    /// Its workload would have landed on a wrong pool with no change.
    pub preexisting: bool,
}

/// A placement on another pool than its workload ran on, with nothing wrong in that.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub placement: Placement,
    pub from: Vec<Name>,
    pub to: Name,
}

/// Where a workload's pods ran in the first state.
#[derive(Default)]
struct Home {
    nodes: Vec<NodeId>,
    pools: BTreeSet<Option<Name>>,
}

/// One placement, with its node as it was then.
struct Landing<'a> {
    placement: &'a Placement,
    shape: &'a Shape,
    labels: &'a Labels,
    taints: &'a [Taint],
    pool: Option<Name>,
}

/// The judge of whether placements are on a wrong pool. It remembers which shapes select which pools.
struct Judge<'a> {
    context: &'a RuleContext<'a>,
    /// Taints that the plan put on a whole pool and left there, each with the entry that completed it.
    reservations: Groups<Name, (Taint, EntryId)>,
    selections: FxHashMap<(ShapeId, Name), bool>,
}

impl Landings {
    pub fn new(context: &RuleContext<'_>) -> Self {
        let mut landings = Self::default();
        if context.trace.placements.is_empty() {
            return landings;
        }
        let mut judge = Judge { context, reservations: reservations(context), selections: FxHashMap::default() };
        let mut homes = FxHashMap::default();
        for placement in &context.trace.placements {
            let (workload, (labels, taints)) = (placement.workload, context.node_at(placement));
            let pool = context.index.pools.of(labels);
            let landing = Landing { placement, shape: context.after.shape_of(placement.pod), labels, taints, pool };
            let per_node = OwnerKind::of(context.after, workload).is_per_node();
            let home = homes
                .entry(workload)
                .or_insert_with(|| if per_node { Home::default() } else { home(context, workload) });
            if let Some((kind, reason)) = judge.wrong(&landing, home, per_node) {
                let mut anyway = context.baseline.findings.iter().filter(|found| found.code == Code::WrongPool);
                let preexisting = placement.preexisting && anyway.any(|found| found.workload() == Some(workload));
                landings.wrong.push(WrongPool { placement: *placement, pool, kind, reason, preexisting });
            } else if let Some(to) = pool.filter(|_| !home.pools.is_empty() && !home.pools.contains(&pool)) {
                let from = home.pools.iter().flatten().copied().collect();
                landings.moves.push(Move { placement: *placement, from, to });
            }
        }
        landings
    }
}

fn home(context: &RuleContext<'_>, workload: WorkloadId) -> Home {
    let pods = context.before.workloads().get(workload).map_or(&[][..], |_| context.before.pods_of(workload));
    let active = pods.iter().map(|pod| context.before.pod(*pod)).filter(|pod| pod.is_active());
    let nodes: Vec<_> = active.filter_map(|pod| pod.node).collect();
    Home { pools: nodes.iter().map(|node| context.index.pools.of(&context.before.node(*node).labels)).collect(), nodes }
}

fn reservations(context: &RuleContext<'_>) -> Groups<Name, (Taint, EntryId)> {
    let mut added = BTreeMap::<(Name, Taint), EntryId>::new();
    let mut joined = Vec::new();
    for (id, entry) in context.journal.iter() {
        let (had, view) = match &entry.event {
            Event::NodeChanged { before, after, .. } => (&before.taints[..], after),
            Event::NodeAdded(_, view) => (&[][..], view),
            _ => continue,
        };
        let Some(pool) = context.index.pools.of(&view.labels) else { continue };
        if let Event::NodeAdded(node, _) = entry.event {
            joined.push((pool, node));
        }
        for taint in view.taints.iter().filter(|taint| can_reserve(taint) && !had.contains(taint)) {
            let since = added.entry((pool, *taint)).or_insert(id);
            // A node that joins with the taint does not put off the moment from which the pool was reserved.
            *since = if matches!(entry.event, Event::NodeAdded(..)) { *since } else { id };
        }
    }
    let joined = grouped(joined);
    let whole = added.into_iter().filter(|((pool, taint), _)| {
        let members = context.index.pools.by_name.get(pool).map(|pool| &pool.nodes).or_else(|| joined.get(pool));
        let mut left =
            members.into_iter().flatten().map(|id| context.after.node(*id)).filter(|it| it.is_present()).peekable();
        left.peek().is_some() && left.all(|node| node.taints.contains(taint))
    });
    grouped(whole.map(|((pool, taint), since)| (pool, (taint, since))))
}

fn tolerates_by_key(shape: &Shape, taint: &Taint) -> bool {
    let named = shape.spec.tolerations.iter().filter(|toleration| toleration.key == taint.key);
    named.map(|toleration| Toleration { effect: None, ..*toleration }).any(|toleration| toleration.tolerates(taint))
}

/// Where a node is and what it runs on say nothing of its pool.
fn could_name_pool(key: Name) -> bool {
    let placed = [*keys::HOSTNAME, *keys::ZONE, *keys::REGION, *keys::BETA_ZONE, *keys::BETA_REGION].contains(&key);
    !placed && !key.ends_with("kubernetes.io/os")
}

fn pool_text(pool: Option<Name>) -> String {
    pool.map_or_else(|| "a node in no pool".to_owned(), |pool| format!("pool {pool}"))
}

impl Judge<'_> {
    fn wrong(&mut self, landing: &Landing<'_>, home: &Home, per_node: bool) -> Option<(WrongPoolKind, String)> {
        let name = self.context.after.workload(landing.placement.workload).name;
        let on = |pools: &[Name]| landing.pool.is_some_and(|pool| pools.contains(&pool));
        let mut allowed = false;
        for intent in &self.context.options.intents {
            let broken = match intent {
                Intent::RunsOn { workloads, pools } if workloads.matches(name) => {
                    allowed = true;
                    (!on(pools)).then(|| format!("it is declared to run only on {}", few(pools)))
                }
                Intent::Avoids { workloads, pools } if workloads.matches(name) && on(pools) => {
                    Some(format!("it is declared never to run on {}", few(pools)))
                }
                Intent::Reserved { pool, workloads } if on(&[*pool]) && !per_node => {
                    allowed = true;
                    let listed = workloads.iter().any(|pattern| pattern.matches(name));
                    (!listed).then(|| format!("{pool} is declared to be reserved for other workloads"))
                }
                _ => None,
            };
            if let Some(reason) = broken {
                return Some((WrongPoolKind::Declared, reason));
            }
        }
        if allowed || per_node || home.pools.contains(&landing.pool) {
            return None;
        }
        let intruded = self.intruded(landing).map(|reason| (WrongPoolKind::Intruded, reason));
        intruded.or_else(|| self.strayed(landing, home).map(|reason| (WrongPoolKind::Strayed, reason)))
    }

    fn reserving(&self, pool: Name, at: EntryId) -> Vec<Taint> {
        let by_plan = self.reservations.get(&pool).into_iter().flatten().filter(|(_, since)| *since < at);
        self.context.index.pools.standing(pool).iter().copied().chain(by_plan.map(|(taint, _)| *taint)).collect()
    }

    fn intruded(&mut self, landing: &Landing<'_>) -> Option<String> {
        let pool = landing.pool?;
        let reserving = self.reserving(pool, landing.placement.entry);
        let taint = reserving.iter().min_by_key(|taint| taint.effect == Effect::PreferNoSchedule)?;
        if reserving.iter().any(|taint| tolerates_by_key(landing.shape, taint)) || self.selects(landing, pool) {
            return None;
        }
        let way_in = if !landing.taints.contains(taint) {
            "the node lacks that taint"
        } else if tolerated(&landing.shape.spec.tolerations, taint) {
            "a toleration with no key lets the pod in"
        } else {
            "that taint is only a preference"
        };
        Some(format!("{pool} is reserved by {taint}, but {way_in}"))
    }

    fn strayed(&mut self, landing: &Landing<'_>, home: &Home) -> Option<String> {
        let context = self.context;
        let shape = landing.shape;
        let homes: Vec<Name> = home.pools.iter().copied().collect::<Option<_>>()?;
        let terms = shape.spec.preferred_nodes.iter().map(|weighted| &weighted.term);
        let terms: Vec<_> = terms.filter(|term| term.labels.iter().any(|it| could_name_pool(it.key))).collect();
        let tolerated =
            |pool: &Name| context.index.pools.standing(*pool).iter().filter(|it| tolerates_by_key(shape, it));
        let prefers = |term: &NodeTerm| home.nodes.iter().all(|node| term.matches(context.before.node(*node)));
        let preferred = terms.iter().find(|term| prefers(term));
        let pointer = match (tolerated(homes.first()?).next(), preferred) {
            (Some(taint), _) if homes.iter().all(|pool| tolerated(pool).next().is_some()) => {
                format!("tolerates its taint {taint}, but nothing makes it select that pool")
            }
            (_, Some(term)) => format!("prefers {}, but does not require it", term.labels.iter().format(",")),
            _ => return None,
        };
        let at_home = homes
            .iter()
            .flat_map(tolerated)
            .any(|taint| landing.taints.iter().any(|held| held.key == taint.key && held.value == taint.value));
        let liked = terms.iter().any(|term| term.labels.iter().all(|it| it.matches(landing.labels)));
        let sent = landing.pool.is_some_and(|pool| self.is_sent(landing, home, pool));
        (!at_home && !liked && !sent).then(|| format!("it ran on {} and {pointer}", pool_text(homes.first().copied())))
    }

    /// Its node rules now rule out where it ran, so leaving was meant.
    fn is_sent(&mut self, landing: &Landing<'_>, home: &Home, pool: Name) -> bool {
        let rules = &landing.shape.spec.node_rules;
        !home.nodes.iter().any(|node| rules.matches(self.context.before.node(*node))) && self.selects(landing, pool)
    }

    /// It asks for the pool by name, or for a label or a device that no ordinary pool has.
    fn selects(&mut self, landing: &Landing<'_>, pool: Name) -> bool {
        let key = (self.context.after.pod(landing.placement.pod).shape, pool);
        if let Some(known) = self.selections.get(&key) {
            return *known;
        }
        let pools = &self.context.index.pools;
        let spec = &landing.shape.spec;
        let ordinary = || {
            self.context.after.present_nodes().map(|(_, node)| node).filter(|node| {
                pools.of(&node.labels).is_none_or(|other| other != pool && pools.standing(other).is_empty())
            })
        };
        let terms = spec.node_rules.terms.iter().flatten().chain(spec.preferred_nodes.iter().map(|it| &it.term));
        let stated = spec.node_rules.selector.iter().map(|(key, value)| Requirement::equals(key, value));
        let mut asked = stated.chain(terms.flat_map(|term| &term.labels).cloned()).filter(|it| {
            !matches!(it.operator, SelectorOperator::NotIn | SelectorOperator::DoesNotExist)
                && it.matches(landing.labels)
        });
        let selects = asked.any(|it| {
            let only_there = || !ordinary().any(|node| it.matches(&node.labels));
            pools.is_pool_label(it.key) || (it.key == *keys::HOSTNAME || could_name_pool(it.key)) && only_there()
        }) || landing
            .shape
            .requests
            .extended()
            .iter()
            .any(|(device, _)| ordinary().all(|it| it.allocatable.get(*device) == 0));
        self.selections.insert(key, selects);
        selects
    }
}

impl WrongPool {
    /// `pool gpu`.
    pub fn place(&self) -> String {
        pool_text(self.pool)
    }
}
