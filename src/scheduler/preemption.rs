//! Choosing the node and the victims when no node fits.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bulk_filter::BulkFilter;
use super::overlay::NodeWithOverlay;
use super::{Attempt, Rejection};
use crate::model::{BudgetId, DeletionCause, Millis, NodeId, PodId};
use crate::util::Order;

const MIN_CANDIDATES: usize = 100;

/// A node that would take a pod, and the pods that must leave it first.
#[derive(Debug)]
pub(crate) struct Preemption {
    pub node: NodeId,
    pub victims: Vec<PodId>,
    budget_violations: usize,
}

/// Why preemption is not tried at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ineligible {
    PolicyNever,
    VictimsStillTerminating,
}

/// Why emptying one node would not do.
pub(super) enum NoCandidate {
    NoVictims,
    StillRejected(Rejection),
}

/// Each budget's `disruptionsAllowed`, worked out once.
pub(super) type Allowances = BTreeMap<BudgetId, i32>;

impl Attempt<'_> {
    pub(super) fn ineligible_to_preempt(&self) -> Option<Ineligible> {
        if self.shape.spec.never_preempts {
            return Some(Ineligible::PolicyNever);
        }
        let nominated = self.cluster.pod(self.pod?).nominated?;
        let still_hopeful = self.check(nominated).err().is_none_or(Rejection::yields_to_preemption);
        let waiting = self
            .lower_priority_pods(nominated)
            .map(|pod| self.cluster.pod(pod))
            .any(|pod| pod.is_terminating() && pod.state.disruption == Some(DeletionCause::Preemption));
        (still_hopeful && waiting).then_some(Ineligible::VictimsStillTerminating)
    }

    /// Whether a failed attempt leaves the pod's nomination standing.
    pub fn keeps_nomination(&self) -> bool {
        self.ineligible_to_preempt().is_some()
    }

    /// Whether the cluster has any pod that this one could push out.
    pub fn outranks_some_pod(&self) -> bool {
        !self.shape.spec.never_preempts && self.shape.priority > self.cluster.lowest_priority()
    }

    /// `offset` is where the scan of the nodes starts, and so also decides between equal nodes.
    pub fn preempt(&self, offset: usize) -> Option<Preemption> {
        if !self.outranks_some_pod() || self.ineligible_to_preempt().is_some() {
            return None;
        }
        let bulk_filter = BulkFilter::new(self);
        let yields = |node: &NodeId| {
            bulk_filter.admits(*node) && bulk_filter.check(*node).is_err_and(Rejection::yields_to_preemption)
        };
        let mut nodes: Vec<NodeId> = self.candidates().iter().copied().filter(yields).collect();
        let enough = (nodes.len() / 10).max(MIN_CANDIDATES);
        let start = offset % nodes.len().max(1);
        nodes.rotate_left(start);
        let mut found = Vec::new();
        let mut allowances = Allowances::new();
        let mut any_clean = false;
        for candidate in nodes.into_iter().filter_map(|node| self.victims_on(node, &mut allowances).ok()) {
            any_clean |= candidate.budget_violations == 0;
            found.push(candidate);
            if any_clean && found.len() >= enough {
                break;
            }
        }
        found.into_iter().filter(|found| !found.victims.is_empty()).min_by_key(|found| self.harm(found))
    }

    fn harm(&self, found: &Preemption) -> impl Ord + use<> {
        let priorities = || found.victims.iter().map(|pod| self.cluster.shape_of(*pod).priority);
        let most_important = found.victims.iter().map(|pod| self.importance(*pod)).min();
        (
            found.budget_violations,
            priorities().max(),
            priorities().map(|priority| i64::from(priority) + (1 << 31)).sum::<i64>(),
            found.victims.len(),
            Reverse(most_important.map(|(_, started)| started)),
        )
    }

    /// Smaller is more important.
    fn importance(&self, pod: PodId) -> (Reverse<i32>, Millis) {
        // `startTime` holds whole seconds.
        let started =
            self.cluster.pod(pod).state.started.map_or(Millis::MAX, |at| Millis::seconds(at.0.div_euclid(1000)));
        (Reverse(self.cluster.shape_of(pod).priority), started)
    }

    fn lower_priority_pods(&self, node: NodeId) -> impl Iterator<Item = PodId> + '_ {
        let pods = self.cluster.load(node).pods.iter().copied();
        pods.filter(|pod| self.cluster.shape_of(*pod).priority < self.shape.priority)
    }

    /// Removes every pod of lower priority, then puts back as many as still leave room.
    pub(super) fn victims_on(&self, node: NodeId, allowances: &mut Allowances) -> Result<Preemption, NoCandidate> {
        let mut removed: Vec<PodId> = self.lower_priority_pods(node).collect();
        if removed.is_empty() {
            return Err(NoCandidate::NoVictims);
        }
        let check = |removed: &[PodId]| {
            self.check_room(NodeWithOverlay { removed, ..NodeWithOverlay::new(self.cluster, node) })
        };
        check(&removed).map_err(NoCandidate::StillRejected)?;
        removed.order_by_key(|pod| self.importance(*pod));
        let mut spent = Allowances::new();
        let mut order: Vec<_> =
            removed.iter().map(|pod| (*pod, self.overspends(*pod, allowances, &mut spent))).collect();
        order.order_by_key(|(_, violating)| !violating);
        let mut budget_violations = 0;
        for (pod, violating) in order {
            removed.retain(|other| *other != pod);
            if check(&removed).is_err() {
                removed.push(pod);
                budget_violations += usize::from(violating);
            }
        }
        Ok(Preemption { node, victims: removed, budget_violations })
    }

    fn overspends(&self, pod: PodId, allowances: &mut Allowances, spent: &mut Allowances) -> bool {
        let cluster = self.cluster;
        if cluster.shape_of(pod).labels.is_empty() {
            return false;
        }
        let mut overspent = false;
        for budget in cluster.budgets_of(cluster.pod(pod).shape) {
            if cluster.budgets()[budget].selector.as_ref().is_some_and(|selector| !selector.is_empty()) {
                let allowed =
                    *allowances.entry(budget).or_insert_with(|| cluster.budget_status(budget).disruptions_allowed());
                let spent = spent.entry(budget).or_default();
                *spent += 1;
                overspent |= *spent > allowed;
            }
        }
        overspent
    }
}
