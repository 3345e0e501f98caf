//! How many of a pool's nodes can be drained and deleted before the plan, with nothing Pending and no new harm.

use itertools::Itertools;

use super::evaluator::{Evaluator, Failed, Worst};
use super::{NodeShape, Sizing};
use crate::journal::Purpose;
use crate::model::{Millis, NodeId};
use crate::plan::Request;
use crate::study::StudyError;
use crate::study::sweep::{Sweep, by_name, drain};
use crate::util::text::count;
use crate::util::{Ordered, grouped};

/// After so many nodes that have to stay, the rest are taken to be needed too.
const MOST_REFUSALS: usize = 25;
/// For the pods that moved to be Ready again before the plan starts.
const SETTLE: Millis = Millis::minutes(15);

/// The nodes that a pool can do without.
#[derive(Default)]
pub(crate) struct Removal {
    pub nodes: Vec<NodeId>,
    /// What removes them.
    pub requests: Vec<Request>,
    /// The nodes that were seen to be needed, each with why.
    pub kept: Vec<(NodeId, String)>,
    /// `None` if pods are Pending with every node in place.
    pub worst: Option<Worst>,
}

impl Sizing<'_> {
    pub fn shrink(&self) -> Result<Removal, StudyError> {
        if self.rehearser.settings.autoscaler.is_some() {
            return Err("an autoscaler would replace the nodes that go; size the pool without it".to_owned().into());
        }
        let mut evaluator = Evaluator::new(self);
        let mut removal = Removal::default();
        evaluator.set_aside(&self.template(&NodeShape::default())?)?;
        let Ok(whole) = evaluator.evaluate(self.rehearser, self.sweep, &self.sweep.cases(self.rehearser)?)? else {
            return Ok(removal);
        };
        (evaluator.tolerated, removal.worst) = (Some(whole.harms), Some(whole.worst));

        // Ever more at once while they can go, and one at a time again after a refusal.
        let candidates = self.least_needed_first()?;
        let mut step = 1;
        let mut rest = candidates.as_slice();
        while let Some(next) = rest.first().filter(|_| removal.kept.len() < MOST_REFUSALS) {
            let (batch, after) = rest.split_at(step.min(rest.len()));
            let nodes = [&removal.nodes, batch].concat();
            match self.without(&mut evaluator, &nodes)? {
                Ok(worst) => (removal.nodes, removal.worst, rest, step) = (nodes, Some(worst), after, step * 2),
                Err(_) if batch.len() > 1 => step = 1,
                Err(why) => {
                    removal.kept.push((*next, why));
                    (rest, step) = (after, 1);
                }
            }
        }
        removal.requests = self.requests(&removal.nodes);
        Ok(removal)
    }

    /// From the largest zone each time, so that the zones stay level; and there, the emptiest.
    fn least_needed_first(&self) -> Result<Vec<NodeId>, String> {
        let cluster = &self.rehearser.cluster;
        let weight = |id: &NodeId| {
            let node = cluster.node(*id);
            let load = cluster.load(*id);
            (node.is_alive() && !node.unschedulable, load.requested.cpu, load.requested.memory)
        };
        let fullest_first = self.members()?.iter().copied().ordered_by_key(weight).rev();
        let zones = grouped(fullest_first.map(|node| (cluster.node(node).zone(), node)));
        let ranked = zones.into_values().flat_map(|nodes| nodes.into_iter().enumerate());
        Ok(ranked.ordered_by_key(|(rank, node)| (std::cmp::Reverse(*rank), weight(node))).map(|it| it.1).collect())
    }

    /// A dead node's pods never finish terminating, so it is only deleted.
    fn requests(&self, nodes: &[NodeId]) -> Vec<Request> {
        let cluster = &self.rehearser.cluster;
        let nodes = &nodes.iter().copied().ordered_by_key(|node| cluster.node(*node).name).collect_vec();
        let live = nodes.iter().copied().filter(|node| cluster.node(*node).is_alive()).collect_vec();
        let drain = (!live.is_empty()).then(|| drain(by_name(cluster, &live)));
        let delete = (!nodes.is_empty()).then(|| Request::delete(by_name(cluster, nodes)));
        drain.into_iter().chain(delete).collect()
    }

    fn without(&self, evaluator: &mut Evaluator<'_>, nodes: &[NodeId]) -> Result<Result<Worst, String>, StudyError> {
        let mut requests = self.requests(nodes);
        requests.push(Request::Sleep(SETTLE));
        let sweep = Sweep { plan: self.sweep.plan.preceded_by(Purpose::Removal, &requests), ..self.sweep.clone() };
        let cases = match sweep.cases(self.rehearser) {
            Err(StudyError::Question(why)) => return Ok(Err(why)),
            cases => cases?,
        };
        let result = evaluator.evaluate(self.rehearser, &sweep, &cases)?;
        Ok(result.map(|passed| passed.worst).map_err(|failed| self.why(evaluator, &failed)))
    }

    fn why(&self, evaluator: &Evaluator<'_>, failed: &Failed) -> String {
        let short = self.limits(failed).into_iter().next();
        let short = short.map(|it| {
            // The pool's own nodes say nothing of why, where none of them was a candidate.
            let limit = if it.limit.bars_node() { String::new() } else { format!(" ({})", it.limit) };
            format!("{} of {} Pending{limit}", count(it.pods, "pod"), it.workload)
        });
        let harm = || evaluator.new_harm(&failed.run).map(|it| format!("{}: {}", it.code, it.message));
        let case = if failed.case.is_empty() { String::new() } else { format!("losing {}: ", failed.case) };
        format!("{case}{}", short.or_else(harm).unwrap_or_default())
    }
}
