//! Finds the fewest nodes: double them in every zone until there are plenty, and then take away what can go.
//!
//! Adding one at a time where the Pending pods fit would not do. A blocked drain shows only its first pod, and the plan
//! or the loss may take the new nodes too.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::evaluator::{Evaluator, Worst};
use super::{Addition, ByZone, Candidate, Shortfall, Sizing, total, with_nodes};
use crate::model::Name;
use crate::model::new_node::NodeTemplate;
use crate::rehearsal::Rehearser;
use crate::study::StudyError;
use crate::study::limit::Limit;
use crate::study::sweep::{Lose, SweepCase};
use crate::util::Ordered;

pub(crate) const MOST_ADDED: usize = 10_000;
/// With fewer new nodes than this in a zone, a plan may have hit them all by chance.
const CONVINCING: usize = 8;
/// With more ways than this to spread one node fewer, they are not all tried.
const MOST_SPREADS: usize = 45;
/// After so many cases that no number helps, there is no point in sizing for the rest.
const MOST_HOPELESS_CASES: usize = 8;

/// A zone's name, or `None` in a pool whose nodes have none.
type Zone = Option<Name>;

/// Whether a candidate's nodes are enough.
#[derive(Clone)]
enum Sufficiency {
    Enough(Box<Worst>),
    Short { case: String, limits: Vec<Shortfall>, beyond_help: Option<Vec<Shortfall>> },
}

/// The result of doubling the new nodes until they are enough.
enum Plenty {
    Found(ByZone),
    Hopeless(Vec<Shortfall>),
    TooMany,
}

/// The state of the search for the fewest new nodes.
pub(super) struct SizeSearch<'a> {
    sizing: &'a Sizing<'a>,
    template: &'a NodeTemplate,
    /// In the order in which they get nodes.
    zones: Vec<Zone>,
    evaluator: Evaluator<'a>,
    /// A sample of the nodes as they are, which more nodes must not make easier.
    sampled: Vec<SweepCase>,
    convincing: usize,
    tried: BTreeMap<ByZone, Sufficiency>,
    hopeless: Vec<Shortfall>,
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
    pub fn new(sizing: &'a Sizing<'a>, template: &'a NodeTemplate, zones: Vec<Zone>) -> Result<Self, StudyError> {
        let rehearser = sizing.rehearser;
        let sweep = sizing.sweep;
        let mut evaluator = Evaluator::new(sizing);
        // With no change, the pods that are Pending now are the whole question.
        if !sweep.plan.is_empty() || sweep.losses.is_some() {
            evaluator.set_aside(template)?;
        }
        let (sampled, convincing) = match sweep.losses.as_ref().map(|losses| losses.lose) {
            Some(Lose::AnyNodes(lost)) => (sweep.cases(rehearser)?, CONVINCING.max(lost.get() + 1)),
            _ => (Vec::new(), CONVINCING),
        };
        Ok(Self {
            sizing,
            template,
            zones,
            evaluator,
            sampled,
            convincing,
            tried: BTreeMap::new(),
            hopeless: Vec::new(),
        })
    }

    pub fn set_aside(&self) -> usize {
        self.evaluator.excused.values().sum()
    }

    fn sufficiency(&mut self, by_zone: &ByZone) -> Result<Sufficiency, StudyError> {
        if let Some(known) = self.tried.get(by_zone) {
            return Ok(known.clone());
        }
        let Sizing { rehearser, sweep, .. } = *self.sizing;
        let grow = || {
            let (cluster, _) = with_nodes(&rehearser.cluster, self.template, by_zone);
            Rehearser::new(cluster, rehearser.settings.clone(), rehearser.options.clone())
        };
        let grown = (!by_zone.is_empty()).then(grow).transpose()?;
        let rehearser = grown.as_ref().unwrap_or(rehearser);
        let cases =
            self.sampled.iter().cloned().chain(sweep.cases(rehearser)?).unique_by(SweepCase::name).collect_vec();
        let sufficiency = match self.evaluator.evaluate(rehearser, sweep, &cases)? {
            Ok(passed) => Sufficiency::Enough(Box::new(passed.worst)),
            Err(failed) => {
                let limits = self.sizing.limits(&failed);
                let beyond_help = self.sizing.beyond_help(&failed);
                Sufficiency::Short { case: failed.case, limits, beyond_help }
            }
        };
        self.tried.insert(by_zone.clone(), sufficiency.clone());
        Ok(sufficiency)
    }

    fn suffices(&mut self, by_zone: &ByZone) -> Result<bool, StudyError> {
        Ok(matches!(self.sufficiency(by_zone)?, Sufficiency::Enough(_)))
    }

    fn plenty(&mut self, zones: &[Zone], mut each: usize) -> Result<Plenty, StudyError> {
        while each * zones.len() <= MOST_ADDED {
            let by_zone = dealt(zones, each * zones.len());
            match self.sufficiency(&by_zone)? {
                Sufficiency::Enough(_) => return Ok(Plenty::Found(by_zone)),
                Sufficiency::Short { beyond_help: Some(why), .. } if each >= self.convincing => {
                    return Ok(Plenty::Hopeless(why));
                }
                Sufficiency::Short { .. } => each = (each * 2).max(1),
            }
        }
        Ok(Plenty::TooMany)
    }

    /// A new node that the plan makes useless still counts for topology spread, so its zone may be better left out.
    fn plenty_in_some_zones(&mut self) -> Result<Plenty, StudyError> {
        let zones = self.zones.clone();
        let everywhere = self.plenty(&zones, 0)?;
        if matches!(&everywhere, Plenty::Hopeless(why) if why.iter().any(|it| it.limit == Limit::Spread)) {
            let sizes = [zones.len().saturating_sub(1), 1].into_iter().filter(|size| (1..zones.len()).contains(size));
            for some in sizes.dedup().flat_map(|size| zones.iter().copied().combinations(size)) {
                if let found @ Plenty::Found(_) = self.plenty(&some, self.convincing)? {
                    return Ok(found);
                }
            }
        }
        Ok(everywhere)
    }

    pub fn fewest(&mut self) -> Result<Option<Addition>, StudyError> {
        for _ in 0..MOST_HOPELESS_CASES {
            match self.plenty_in_some_zones()? {
                Plenty::Found(plenty) => return self.pared(&plenty),
                Plenty::TooMany => break,
                Plenty::Hopeless(why) => {
                    self.evaluator.excused.extend(why.iter().map(|it| (it.workload, usize::MAX)));
                    self.hopeless.extend(why);
                    self.tried.clear();
                }
            }
        }
        Ok(None)
    }

    /// The least count that suffices, given that `enough` does.
    fn bisect(&mut self, mut enough: usize, candidate: impl Fn(usize) -> ByZone) -> Result<ByZone, StudyError> {
        // Most counts cannot be lowered at all, and a trial that fails is the cheap kind.
        let mut least = 0;
        let mut next = enough.saturating_sub(1);
        while least < enough {
            if self.suffices(&candidate(next))? {
                enough = next
            } else {
                least = next + 1
            }
            next = least.midpoint(enough);
        }
        Ok(candidate(enough))
    }

    fn pared(&mut self, plenty: &ByZone) -> Result<Option<Addition>, StudyError> {
        let zones = self.zones.iter().copied().filter(|zone| plenty.contains_key(zone)).collect_vec();
        let mut best = self.bisect(total(plenty), |nodes| dealt(&zones, nodes))?;
        let minimal = loop {
            for &zone in zones.iter().rev() {
                best = self.bisect(best.get(&zone).copied().unwrap_or(0), |nodes| with_count(&best, zone, nodes))?;
            }
            let Some(fewer) = total(&best).checked_sub(1) else { break true };
            let spreads = self.zones.iter().copied().combinations_with_replacement(fewer).take(MOST_SPREADS + 1);
            let spreads = spreads.map(|spread| dealt(&spread, fewer)).collect_vec();
            if spreads.len() > MOST_SPREADS {
                break false;
            }
            match self.first_that_suffices(spreads)? {
                Some(better) => best = better,
                None => break true,
            }
        };
        let Sufficiency::Enough(worst) = self.sufficiency(&best)? else { return Ok(None) };
        Ok(Some(Addition { limits: self.nearest_limits(total(&best)), by_zone: best, minimal, worst: *worst }))
    }

    fn first_that_suffices(&mut self, candidates: Vec<ByZone>) -> Result<Option<ByZone>, StudyError> {
        for candidate in candidates {
            if self.suffices(&candidate)? {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }

    /// The shortfalls of the trial that came closest with fewer nodes than this.
    fn nearest_limits(&self, nodes: usize) -> Vec<Shortfall> {
        let short = self.tried.iter().filter_map(|(by_zone, sufficiency)| match sufficiency {
            Sufficiency::Short { limits, .. } => Some((nodes.checked_sub(total(by_zone) + 1)?, limits)),
            Sufficiency::Enough(_) => None,
        });
        let nearest = short.min_by_key(|(gap, limits)| (*gap, pods(limits)));
        nearest.map(|(_, limits)| limits.clone()).unwrap_or_default()
    }

    /// The workloads that no number helps, and the trials that were made for the rest, smallest first.
    pub fn finish(self) -> (Vec<Shortfall>, Vec<Candidate>) {
        let trials = self.tried.into_iter().map(|(by_zone, sufficiency)| match sufficiency {
            Sufficiency::Enough(_) => Candidate { by_zone, pending: 0, case: String::new() },
            Sufficiency::Short { case, limits, .. } => Candidate { by_zone, pending: pods(&limits), case },
        });
        (self.hopeless, trials.ordered_by_key(|trial| total(&trial.by_zone)).collect())
    }
}

fn pods(limits: &[Shortfall]) -> usize {
    limits.iter().map(|it| it.pods).sum()
}
