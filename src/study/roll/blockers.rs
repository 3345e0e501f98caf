//! The nodes that no order can drain, and one node at a time for the rest.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rayon::prelude::*;

use super::judge::beginnings;
use super::probe::{Outcome, outcomes, probe};
use super::remedy::Remedy;
use super::{Candidate, Roll};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::journal::{DrainRefusal, Step, StepError};
use crate::model::{Cluster, NodeId, WorkloadId};
use crate::rehearsal::RunError;
use crate::study::breaks_off;
use crate::study::effort::Effort;
use crate::util::text::{agree, few};
use crate::util::{Ordered, grouped};

/// How often one node at a time is rehearsed again, without the nodes that stopped it.
const MOST_ROUNDS: usize = 6;
/// How many of the nodes that fail in the probe are also rehearsed alone, as an earlier drain may be to blame.
const MOST_CONFIRMED: usize = 24;

/// A node at which a roll stops, even if it is the only one.
#[derive(Clone, Debug)]
pub(crate) struct Blocker {
    pub node: NodeId,
    pub message: String,
    pub next_step: String,
    /// The workloads whose pods hold it.
    pub workloads: BTreeSet<WorkloadId>,
    pub remedy: Option<Remedy>,
}

/// One node at a time, without the blockers.
pub(super) struct Cleared<'a> {
    pub serial: Candidate<'a>,
    /// How many of its nodes can be drained only before the others.
    pub first: usize,
    pub blockers: Vec<Blocker>,
}

impl Blocker {
    /// In the words of the finding that tells its cause.
    fn told_by(node: NodeId, finding: &Finding, mut workloads: BTreeSet<WorkloadId>) -> Self {
        let message = match (finding.workload(), finding.message.split_once(". ")) {
            (Some(_), _) => format!("{} does not recover once the node is back. {}", finding.subject, finding.message),
            // It opens with the line and the time at which the drain gives up, in a plan that the reader never sees.
            (None, Some((_, cause))) if finding.code == Code::DrainBlocked => cause.to_owned(),
            _ => finding.message.clone(),
        };
        workloads.extend(finding.workload());
        Self { node, message, next_step: finding.next_step.clone(), workloads, remedy: None }
    }
}

impl<'a> Roll<'a> {
    pub(super) fn clear(&self, effort: &Effort) -> Result<Cleared<'a>, RunError> {
        let (mut nodes, mut first, mut blockers) = (self.nodes.clone(), Vec::new(), BTreeMap::new());
        // A node that is down may never come back, so no drain is to count on its room.
        nodes.sort_by_key(|node| !self.rehearser.cluster.node(*node).is_alive());
        let mut round = 0;
        loop {
            let serial = self.try_out(first.iter().chain(&nodes).map(|node| vec![*node]).collect(), effort)?;
            let stop = self.stop_of(&serial)?.filter(|(node, _)| round < MOST_ROUNDS && !first.contains(node));
            let Some((stopped, seed)) = stop else {
                return Ok(Cleared { serial, first: first.len(), blockers: blockers.into_values().collect() });
            };
            drop(serial);
            if round == 0 {
                blockers.extend(self.probed(&nodes, seed, effort)?.into_iter().map(|it| (it.node, it)));
            }
            let has_no_blocker = blockers.is_empty();
            if let Entry::Vacant(unexplained) = blockers.entry(stopped) {
                match self.alone(stopped, seed)? {
                    Some(blocker) => _ = unexplained.insert(blocker),
                    None if round > 0 || has_no_blocker => first.push(stopped),
                    // A pod from a blocker may have held it.
                    None => {}
                }
            }
            nodes.retain(|node| !first.contains(node) && !blockers.contains_key(node));
            round += 1;
        }
    }

    /// The blockers that one probe of all the nodes shows.
    fn probed(&self, nodes: &[NodeId], seed: u64, effort: &Effort) -> Result<Vec<Blocker>, RunError> {
        let cluster = &self.rehearser.cluster;
        let run = probe(self.rehearser, &nodes.iter().map(|node| (*node, self.drain.clone())).collect_vec())?;
        let (mut blockers, mut suspects) = (Vec::new(), Vec::new());
        for outcome in outcomes(&run).into_iter().filter(Outcome::fails) {
            let is_own = |blocker: &Blocker| !blocker.workloads.is_empty();
            match refused(cluster, outcome.node, outcome.step).filter(is_own) {
                Some(blocker) => blockers.push(blocker),
                None => suspects.push(outcome),
            }
        }
        let (sample, rest) = suspects.split_at(suspects.len().min(MOST_CONFIRMED));
        let mut is_trusted = true;
        let sample = sample.iter().map(|outcome| outcome.node).collect_vec();
        for blocker in sample.par_iter().map(|node| self.alone(*node, seed)).collect::<Vec<_>>() {
            effort.ran();
            let blocker = blocker?;
            is_trusted &= blocker.is_some();
            blockers.extend(blocker);
        }
        let findings = run.analysis.open_and_accepted();
        let findings = grouped(findings.filter(|it| it.severity == Severity::Unsafe).map(|it| (&it.subject, it)));
        for Outcome { node, step, is_drained, unrecovered } in rest {
            let held = step.stuck_pods().map(|stuck| run.record.cluster.pod(stuck.pod).workload);
            let (subject, workloads) = match unrecovered.first().filter(|_| *is_drained) {
                Some(id) => (Subject::of_workload(&run.record.cluster, *id), unrecovered.clone()),
                None => (Subject::Node(cluster.node(*node).name), held.collect()),
            };
            match findings.get(&&subject).and_then(|all| all.first()).filter(|_| is_trusted) {
                Some(finding) => blockers.push(Blocker::told_by(*node, finding, workloads)),
                None if effort.is_spent() => {}
                None => blockers.extend(self.alone(*node, seed)?),
            }
        }
        Ok(blockers)
    }

    /// The node at which some run stops, and that run's seed.
    fn stop_of(&self, serial: &Candidate<'_>) -> Result<Option<(NodeId, u64)>, RunError> {
        let mut sightings = serial.runs.findings.iter().chain(&serial.runs.accepted);
        let Some(seed) = sightings.find(|seen| breaks_off(&seen.finding)).map(|seen| seen.seed) else {
            return Ok(None);
        };
        let begun = if seed == serial.runs.worst.seed {
            beginnings(&serial.batches, &serial.runs.worst.record)
        } else {
            beginnings(
                &serial.batches,
                &self.rehearser.rehearse_once(&self.runbook(&serial.batches).plan()?, seed)?.record,
            )
        };
        Ok(serial.batches[..begun.len()].last().map(|batch| (batch[0], seed)))
    }

    /// Rehearses the runbook of this node alone. `None` if it gets to its end.
    fn alone(&self, node: NodeId, seed: u64) -> Result<Option<Blocker>, RunError> {
        let run = self.rehearser.rehearse_once(&self.runbook(&[vec![node]]).plan()?, seed)?;
        let findings = || run.analysis.open_and_accepted();
        let Some(stop) = findings().find(|finding| breaks_off(finding)) else { return Ok(None) };
        let steps = &run.record.journal.steps;
        if let Some(blocker) = steps.iter().find_map(|step| refused(&self.rehearser.cluster, node, step)) {
            return Ok(Some(blocker));
        }
        // A wait that fails says less than the finding about what it waited for.
        let is_cause = |it: &&Finding| it.severity == Severity::Unsafe && it.workload().is_some();
        let told = findings().find(|it| it.code == Code::DrainBlocked).or_else(|| findings().find(is_cause));
        let held = steps.iter().flat_map(Step::stuck_pods).map(|stuck| run.record.cluster.pod(stuck.pod).workload);
        Ok(Some(Blocker::told_by(node, told.unwrap_or(stop), held.collect())))
    }
}

/// For a node with pods that kubectl will not touch without a flag.
fn refused(cluster: &Cluster, node: NodeId, step: &Step) -> Option<Blocker> {
    let (mut clauses, mut next_steps, mut workloads) = (Vec::new(), Vec::new(), BTreeSet::new());
    for error in &step.errors {
        let StepError::DrainRefused { reason, pods, .. } = error else { continue };
        let has = agree(pods.len(), "has", "have");
        let (lacks, next_step) = match reason {
            DrainRefusal::LocalStorage => ("an emptyDir", "If that is only scratch data, pass --delete-emptydir-data."),
            _ => ("no controller", "Put such a pod under a controller, or save it and pass --force."),
        };
        clauses.push(format!("{} {has} {lacks}", few(pods)));
        next_steps.push(next_step);
        let named = cluster.load(node).pods.iter().filter(|pod| pods.contains(&cluster.pod_name(**pod)));
        workloads.extend(named.map(|pod| cluster.pod(*pod).workload));
    }
    clauses.first()?;
    let next_step = next_steps.into_iter().ordered().dedup().join(" ");
    Some(Blocker {
        node,
        message: format!("kubectl refuses to drain it: {}.", clauses.join("; ")),
        next_step,
        workloads,
        remedy: None,
    })
}
