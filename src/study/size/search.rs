//! Finds the fewest nodes: add what the Pending pods ask for until there are plenty, and then take away what can go.
//!
//! One failed run rules a candidate out, so the search goes by the few cases and seeds that have failed before, and
//! only its result is put through them all. If that fails, there is one more such witness, and it goes on from there.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use itertools::Itertools;

use super::evaluator::{Evaluator, Failed, Scope, Worst};
use super::landing::Lenders;
use super::stage::{Stage, needs_analysis};
use super::{Addition, ByZone, Candidate, Growth, Shortfall, Sizing, total, with_nodes};
use crate::model::new_node::NodeTemplate;
use crate::model::{Name, PodId};
use crate::scheduler::{Attempt, Rejection};
use crate::study::StudyError;
use crate::study::limit::Limit;
use crate::study::sweep::{Lose, SweepCase};
use crate::util::Ordered;
use crate::util::text::count;

pub(crate) const MOST_ADDED: usize = 10_000;
/// With fewer new nodes than this in a zone, a plan may have hit them all by chance.
const CONVINCING: usize = 8;
/// With more ways than this to spread one node fewer, they are not all tried.
const MOST_SPREADS: usize = 45;
/// A rough count may be one part in so many too high.
const ROUGH_PARTS: usize = 16;
/// After so many cases that no number helps, there is no point in sizing for the rest.
const MOST_HOPELESS_CASES: usize = 8;

/// From so many nodes on, a bisection ends within a fiftieth, and a zone whose new nodes are full is not pared. Seeds
/// differ by nearly as much as that would gain, and each further run is slow.
const LARGE_COUNT: usize = 500;

/// A zone's name, or `None` in a pool whose nodes have none.
type Zone = Option<Name>;

/// What is known of a candidate.
#[derive(Clone)]
enum Sufficiency {
    Short(Rc<Failed>),
    /// It passed the first so many witnesses.
    Plausible(usize),
    /// It passed every case and seed.
    Enough,
}

/// Where the fewest nodes that pass must lie.
#[derive(Clone, Copy)]
struct Bounds {
    /// One fewer was seen to fail, unless it is 0.
    least: usize,
    enough: usize,
    /// `enough` was estimated, and can be lowered by little or nothing.
    is_close: bool,
}

impl Bounds {
    /// How many counts may stay untried above this many nodes.
    fn slack(self, nodes: usize) -> usize {
        if self.is_close || nodes < LARGE_COUNT { 0 } else { nodes / 50 }
    }
}

/// The result of adding nodes until they are enough.
enum Plenty {
    Found(Vec<Zone>, Bounds),
    Hopeless(Vec<Shortfall>),
    TooMany,
}

/// The state of the search for the fewest new nodes.
#[derive(Clone)]
pub(super) struct SizeSearch<'a> {
    sizing: &'a Sizing<'a>,
    template: &'a NodeTemplate,
    /// In the order in which they get nodes.
    zones: Vec<Zone>,
    evaluator: Evaluator<'a>,
    /// The answer's runs are to be analysed.
    is_judged: bool,
    /// A sample of the nodes as they are, which more nodes must not make easier.
    sampled: Vec<SweepCase>,
    convincing: usize,
    tried: BTreeMap<ByZone, Sufficiency>,
    /// What is known so far. Its addition is what there would be to show if the time ran out.
    growth: Growth,
}

fn dealt(zones: &[Zone], nodes: usize) -> ByZone {
    zones.iter().cycle().take(nodes).copied().counts().into_iter().collect()
}

fn with_count(by_zone: &ByZone, zone: Zone, nodes: usize) -> ByZone {
    let mut changed = by_zone.clone();
    changed.insert(zone, nodes);
    changed.retain(|_, nodes| *nodes > 0);
    changed
}

impl<'a> SizeSearch<'a> {
    /// Completes `growth`. With `lenders`, the answer's runs are analysed.
    pub fn run(
        sizing: &'a Sizing<'a>,
        template: &'a NodeTemplate,
        zones: Vec<Zone>,
        mut growth: Growth,
        lenders: Option<&'a Lenders>,
        pares: bool,
    ) -> Result<Growth, StudyError> {
        let Sizing { rehearser, sweep, .. } = *sizing;
        let mut evaluator = Evaluator::new(sizing, lenders.unwrap_or(Lenders::none()));
        // With no change, the pods that are Pending now are the whole question.
        if !sweep.plan.is_empty() || sweep.losses.is_some() {
            evaluator.set_aside(template)?;
        }
        growth.set_aside = evaluator.excused.values().sum();
        let (sampled, convincing) = match sweep.losses.as_ref().map(|losses| losses.lose) {
            Some(Lose::AnyNodes(lost)) => (sweep.cases(rehearser)?, CONVINCING.max(lost.get() + 1)),
            _ => (Vec::new(), CONVINCING),
        };
        let (is_judged, tried) = (lenders.is_some(), BTreeMap::new());
        let mut search = Self { sizing, template, zones, evaluator, is_judged, sampled, convincing, tried, growth };
        match search.search(pares) {
            Err(StudyError::OutOfTime) => search.growth.cut_short = true,
            addition => search.growth.addition = addition?,
        }
        Ok(Growth { trials: search.trials(), ..search.growth })
    }

    /// `Err` has the run that fails.
    fn evaluate(&mut self, by_zone: &ByZone, scope: Scope) -> Result<Result<Option<Worst>, Rc<Failed>>, StudyError> {
        self.sizing.go_on()?;
        let Sizing { rehearser, sweep, .. } = *self.sizing;
        let is_final = matches!(scope, Scope::Rest);
        let is_shown = is_final && self.is_judged && self.growth.hopeless.is_empty();
        let grown = (!by_zone.is_empty()).then(|| with_nodes(&rehearser.cluster, self.template, by_zone).0);
        // What can be lost is found by a rehearsal.
        let stage = Stage::new(rehearser, grown, is_shown || sweep.losses.is_some() || needs_analysis(rehearser))?;
        let cases = self.sampled.iter().cloned().chain(sweep.cases(stage.rehearser())?);
        let result = self.evaluator.evaluate(&stage, sweep, &cases.unique_by(SweepCase::name).collect_vec(), scope)?;
        let result = result.map_err(Rc::<Failed>::from);
        let sufficiency = match &result {
            Err(failed) => Sufficiency::Short(failed.clone()),
            Ok(_) if is_final => Sufficiency::Enough,
            Ok(_) => Sufficiency::Plausible(self.evaluator.witnesses.len()),
        };
        self.tried.insert(by_zone.clone(), sufficiency);
        Ok(result.map(|passed| passed.worst))
    }

    /// The witness that it fails, if any.
    fn failure(&mut self, by_zone: &ByZone) -> Result<Option<Rc<Failed>>, StudyError> {
        let known = match self.tried.get(by_zone) {
            Some(Sufficiency::Short(failed)) => return Ok(Some(failed.clone())),
            Some(Sufficiency::Plausible(known)) if *known < self.evaluator.witnesses.len() => *known,
            Some(_) => return Ok(None),
            None => 0,
        };
        Ok(self.evaluate(by_zone, Scope::Witnesses(known))?.err())
    }

    /// Requests tell how many nodes to add for as long as each step halves the pods that are Pending. But a blocked drain
    /// shows only its first pod, and small pods spread over the empty nodes that a large one needs. From then on the
    /// steps grow, up to doubling the nodes.
    fn plenty(&mut self, zones: &[Zone], mut nodes: usize) -> Result<Plenty, StudyError> {
        let convincing = self.convincing * zones.len();
        let (mut least, mut step, mut pending, mut is_close) = (0, 0_usize, usize::MAX, true);
        while let Some(failed) = self.failure(&dealt(zones, nodes))? {
            let asked = self.growth.nodes_asked_for(&failed).max(1);
            is_close &= failed.stranded.len() <= pending / 2;
            step = if is_close { asked } else { asked.max(nodes.min(step * 4)) };
            match (nodes > 0).then(|| self.sizing.beyond_help(&failed)).flatten() {
                Some(why) if nodes >= convincing => return Ok(Plenty::Hopeless(why)),
                _ if nodes >= MOST_ADDED => return Ok(Plenty::TooMany),
                Some(_) => step = convincing - nodes,
                None => {}
            }
            (least, nodes, pending) = (nodes + 1, MOST_ADDED.min(nodes + step), failed.stranded.len());
        }
        Ok(Plenty::Found(zones.to_vec(), Bounds { least, enough: nodes, is_close }))
    }

    /// A new node that the plan makes useless still counts for topology spread, so its zone may be better left out.
    fn plenty_in_some_zones(&mut self, start: usize) -> Result<Plenty, StudyError> {
        let zones = self.zones.clone();
        let everywhere = self.plenty(&zones, start)?;
        if matches!(&everywhere, Plenty::Hopeless(why) if why.iter().any(|it| it.limit == Limit::Spread)) {
            let sizes = [zones.len().saturating_sub(1), 1].into_iter().filter(|size| (1..zones.len()).contains(size));
            for some in sizes.dedup().flat_map(|size| zones.iter().copied().combinations(size)) {
                if let found @ Plenty::Found(..) = self.plenty(&some, self.convincing * some.len())? {
                    return Ok(found);
                }
            }
        }
        Ok(everywhere)
    }

    /// Unless it `pares`, it spreads the nodes evenly and takes a number that is near the fewest.
    fn search(&mut self, pares: bool) -> Result<Option<Addition>, StudyError> {
        let (mut hopeless_cases, mut start) = (0, 0);
        while hopeless_cases < MOST_HOPELESS_CASES {
            let (by_zone, minimal) = match self.plenty_in_some_zones(start)? {
                Plenty::TooMany => break,
                Plenty::Hopeless(why) => {
                    self.give_up(why);
                    (hopeless_cases, start) = (hopeless_cases + 1, 0);
                    continue;
                }
                // This one is only to have an answer in hand.
                Plenty::Found(zones, bounds) if !pares && self.is_judged => (dealt(&zones, bounds.enough), false),
                Plenty::Found(zones, bounds) if !pares => {
                    let slack = bounds.enough / ROUGH_PARTS;
                    (self.lowered_within(slack, bounds, |nodes| dealt(&zones, nodes))?, false)
                }
                Plenty::Found(zones, bounds) => {
                    if bounds.enough > 0 {
                        self.provide_for_a_stop()?;
                    }
                    self.pared(&zones, bounds)?
                }
            };
            if let Ok(worst) = self.evaluate(&by_zone, Scope::Rest)? {
                let nearest = self.nearest_failure(total(&by_zone)).filter(|_| pares && self.is_judged);
                let limits = nearest.map(|failed| self.sizing.limits(failed)).unwrap_or_default();
                return Ok(Some(Addition { by_zone, minimal, limits, worst }));
            }
            start = total(&by_zone);
        }
        Ok(None)
    }

    /// Under a time limit, some number is proven before a better one is looked for. A copy does that, so that a search
    /// that ends in time is the same as with no limit.
    fn provide_for_a_stop(&mut self) -> Result<(), StudyError> {
        if self.is_judged && self.sizing.effort.is_limited() && self.growth.addition.is_none() {
            let mut copy = self.clone();
            self.growth.addition =
                copy.search(false)?.filter(|_| copy.growth.hopeless.len() == self.growth.hopeless.len());
            if let Some(addition) = &self.growth.addition {
                self.sizing.effort.best(&count(total(&addition.by_zone), "node"));
            }
        }
        Ok(())
    }

    /// Sizes for the other workloads from now on. What a trial showed of those still holds.
    fn give_up(&mut self, why: Vec<Shortfall>) {
        let lost: BTreeSet<_> = why.iter().map(|it| it.workload).collect();
        self.evaluator.excused.extend(lost.iter().map(|workload| (*workload, usize::MAX)));
        self.growth.hopeless.extend(why);
        self.tried.retain(|_, sufficiency| {
            let Sufficiency::Short(failed) = sufficiency else { return true };
            let Failed { cluster, stranded, .. } = Rc::make_mut(failed);
            stranded.retain(|pod| !lost.contains(&cluster.workload(cluster.pod(*pod).workload).name));
            !stranded.is_empty()
        });
    }

    /// The fewest within the bounds that pass: by bisection, or in growing steps from the top if that is close.
    fn lowered(&mut self, bounds: Bounds, candidate: impl Fn(usize) -> ByZone) -> Result<ByZone, StudyError> {
        self.lowered_within(0, bounds, candidate)
    }

    /// The same, but for at most `slack` nodes too many.
    fn lowered_within(
        &mut self,
        slack: usize,
        bounds: Bounds,
        candidate: impl Fn(usize) -> ByZone,
    ) -> Result<ByZone, StudyError> {
        let Bounds { mut least, mut enough, is_close } = bounds;
        let mut step = if is_close { slack + 1 } else { usize::MAX };
        while least + slack.max(bounds.slack(least)) < enough {
            let next = enough.saturating_sub(step).max(least.midpoint(enough));
            match self.failure(&candidate(next))? {
                None => (enough, step) = (next, step.saturating_mul(4)),
                Some(_) => least = next + 1,
            }
        }
        Ok(candidate(enough))
    }

    /// It also tells whether every split of one node fewer was seen to fail.
    fn pared(&mut self, zones: &[Zone], bounds: Bounds) -> Result<(ByZone, bool), StudyError> {
        let mut best = self.lowered(bounds, |nodes| dealt(zones, nodes))?;
        'paring: loop {
            for &zone in zones.iter().rev() {
                if total(&best) < LARGE_COUNT || !self.is_used_up(zone, total(&best)) {
                    let bounds = Bounds { least: 0, enough: best.get(&zone).copied().unwrap_or(0), is_close: true };
                    best = self.lowered(bounds, |nodes| with_count(&best, zone, nodes))?;
                }
            }
            if bounds.slack(total(&best)) > 0 {
                return Ok((best, false));
            }
            let Some(fewer) = total(&best).checked_sub(1) else { return Ok((best, true)) };
            let spreads = self.zones.iter().copied().combinations_with_replacement(fewer).take(MOST_SPREADS + 1);
            let spreads = spreads.map(|spread| dealt(&spread, fewer)).collect_vec();
            if spreads.len() > MOST_SPREADS {
                return Ok((best, false));
            }
            for spread in spreads {
                if self.failure(&spread)?.is_none() {
                    best = spread;
                    continue 'paring;
                }
            }
            return Ok((best, true));
        }
    }

    /// Whether the nearest failure left a pod that lacked only room on the zone's newest node.
    fn is_used_up(&self, zone: Zone, nodes: usize) -> bool {
        self.nearest_failure(nodes).is_some_and(|Failed { cluster, stranded, .. }| {
            let added = cluster.nodes().iter().skip(self.sizing.rehearser.cluster.nodes().len());
            added.filter(|(_, node)| node.zone() == zone).last().is_some_and(|(node, _)| {
                let lacks_room =
                    |pod: &PodId| matches!(Attempt::for_pod(cluster, *pod).check(node), Err(Rejection::Resources(_)));
                stranded.iter().any(lacks_room)
            })
        })
    }

    /// The trial that came closest with fewer nodes than this.
    fn nearest_failure(&self, nodes: usize) -> Option<&Failed> {
        let short = self.tried.iter().filter_map(|(by_zone, sufficiency)| match sufficiency {
            Sufficiency::Short(failed) => Some((nodes.checked_sub(total(by_zone) + 1)?, failed)),
            _ => None,
        });
        short.min_by_key(|(gap, failed)| (*gap, failed.stranded.len())).map(|(_, failed)| &**failed)
    }

    /// The candidates that were seen to fail, and the one that was proven, smallest first.
    fn trials(&self) -> Vec<Candidate> {
        let short = self.tried.iter().filter_map(|(by_zone, sufficiency)| {
            let Sufficiency::Short(failed) = sufficiency else { return None };
            Some(Candidate { by_zone: by_zone.clone(), pending: failed.stranded.len(), case: failed.case.clone() })
        });
        let enough = self.growth.addition.iter();
        let enough = enough.map(|it| Candidate { by_zone: it.by_zone.clone(), pending: 0, case: String::new() });
        short.chain(enough).ordered_by_key(|trial| total(&trial.by_zone)).collect()
    }
}
