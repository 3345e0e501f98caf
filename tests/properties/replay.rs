//! Replays a report's journal over the first state, and stops at the first broken invariant.

use std::collections::BTreeMap;

use crate::cluster::{Cluster, Kind, Pod, RESOURCES, Taint};
use crate::filters::{Filter, feasible_nodes, rejection};
use crate::plan::{Scale, Step};
use crate::product::{Event, Report, Row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Broken {
    Overcommitted,
    Rejected(Filter),
    BudgetOverspent,
    PendingButFits,
    OutlivedTaint,
    /// The journal contradicts itself or the rest of the report.
    Inconsistent,
}

/// What is broken, and where.
pub type Violation = (Broken, String);

/// How often each situation was checked, to show that the invariants were put to the test.
pub type Tally = BTreeMap<&'static str, usize>;

pub const BINDINGS: &str = "bindings";
pub const TIGHT_EVICTIONS: &str = "evictions that used up a budget";
pub const PREEMPTIONS: &str = "preemptions";
pub const TAINT_EVICTIONS: &str = "taint evictions";
pub const PENDING: &str = "pods left Pending";

struct Replay {
    cluster: Cluster,
    tally: Tally,
    placed: Vec<String>,
    evicted: Vec<String>,
}

pub fn check(first: &Cluster, plan: &[Step], report: &Report) -> Result<Tally, Violation> {
    let mut replay = Replay { cluster: first.clone(), tally: Tally::new(), placed: Vec::new(), evicted: Vec::new() };
    let mut scales = scales(plan, report).peekable();
    for entry in &report.journal {
        while let Some((_, scale)) = scales.next_if(|(at, _)| *at < entry.at) {
            replay.cluster.workloads[scale.workload].replicas = scale.replicas;
        }
        replay
            .apply(&entry.event)
            .map_err(|(broken, detail)| (broken, format!("at {} s, {:?}: {detail}", entry.at, entry.event)))?;
    }
    replay.check_lists(report)?;
    // A loop is cut short at some point of its cycle, so there is no final state to judge.
    if !report.findings.iter().any(|finding| finding.code == "eviction-loop") {
        replay.check_pending()?;
        replay.check_no_execute()?;
    }
    Ok(replay.tally)
}

fn scales<'a>(plan: &'a [Step], report: &'a Report) -> impl Iterator<Item = (f64, Scale)> + 'a {
    let ran = report.steps.iter().filter(|step| step.command.starts_with("kubectl"));
    ran.zip(plan).filter_map(|(ran, step)| Some((ran.started_at, step.scale?)))
}

fn inconsistent(detail: &str) -> Violation {
    (Broken::Inconsistent, detail.into())
}

impl Replay {
    fn apply(&mut self, event: &Event) -> Result<(), Violation> {
        match event {
            Event::PodCreated { pod, workload } => self.create(pod, workload)?,
            Event::PodBound { pod, node } => self.bind(pod, node)?,
            Event::PodReady { pod } => self.pod(pod)?.ready = true,
            Event::PodUnready { pod } => self.pod(pod)?.ready = false,
            Event::PodDeleting { pod, cause } => self.delete(pod, cause)?,
            Event::PodFinished { pod } | Event::PodGone { pod } => {
                self.cluster.pods.remove(pod);
            }
            Event::NodeChanged { node, taints, labels, unschedulable } => {
                let node = self.cluster.nodes.get_mut(node);
                let node = node.ok_or_else(|| inconsistent("no such node"))?;
                node.taints = taints.iter().map(|taint| Taint::parse(taint)).collect();
                node.labels.clone_from(labels);
                node.unschedulable = *unschedulable;
            }
            Event::Other => {}
        }
        Ok(())
    }

    fn count(&mut self, situation: &'static str) {
        *self.tally.entry(situation).or_default() += 1;
    }

    fn pod(&mut self, name: &str) -> Result<&mut Pod, Violation> {
        self.cluster.pods.get_mut(name).ok_or_else(|| inconsistent("no such pod"))
    }

    fn create(&mut self, name: &str, workload: &str) -> Result<(), Violation> {
        let workload = self.cluster.workloads.iter().position(|it| it.id() == workload);
        let workload = workload.ok_or_else(|| inconsistent("no such workload"))?;
        let pod = Pod { workload, node: None, ready: false, terminating: false };
        match self.cluster.pods.insert(name.into(), pod) {
            Some(_) => Err(inconsistent("the name is in use")),
            None => Ok(()),
        }
    }

    fn bind(&mut self, name: &str, node: &str) -> Result<(), Violation> {
        let pod = self.pod(name)?.clone();
        if pod.node.is_some() || pod.terminating {
            return Err(inconsistent("the pod is not waiting for a node"));
        }
        let node = self.cluster.nodes.get(node).ok_or_else(|| inconsistent("no such node"))?.clone();
        let rejected = rejection(&self.cluster, &self.cluster.workloads[pod.workload], &node);
        self.pod(name)?.node = Some(node.name.clone());
        self.placed.push(name.into());
        self.count(BINDINGS);
        for (index, (resource, unit)) in RESOURCES.iter().enumerate() {
            let (used, room) = (self.cluster.requested(&node, index), node.allocatable[index]);
            if used > room {
                let detail = format!("{used}{unit} of {room}{unit} {resource}");
                return Err((Broken::Overcommitted, detail));
            }
        }
        rejected.map_or(Ok(()), |filter| Err((Broken::Rejected(filter), "does not fit".into())))
    }

    fn delete(&mut self, name: &str, cause: &str) -> Result<(), Violation> {
        let before = self.pod(name)?.clone();
        self.pod(name)?.terminating = true;
        if before.terminating || before.node.is_none() {
            return Ok(());
        }
        self.evicted.push(name.into());
        match cause {
            // A pod that has not started yet is evicted whatever its budget says.
            "eviction" if before.ready => self.check_budget(before.workload)?,
            "preemption" => self.count(PREEMPTIONS),
            "taint" => self.count(TAINT_EVICTIONS),
            _ => {}
        }
        Ok(())
    }

    fn check_budget(&mut self, index: usize) -> Result<(), Violation> {
        let workload = &self.cluster.workloads[index];
        let Some(budget) = workload.budget else {
            return Ok(());
        };
        let (left, desired) = (self.cluster.healthy(index), budget.desired_healthy(workload.replicas));
        if left < desired {
            let detail = format!("{left} healthy pods are left, and the budget wants {desired}");
            return Err((Broken::BudgetOverspent, detail));
        }
        if left == desired {
            self.count(TIGHT_EVICTIONS);
        }
        Ok(())
    }

    fn unbound(&self) -> impl Iterator<Item = (&String, &Pod)> {
        self.cluster.pods.iter().filter(|(_, pod)| pod.node.is_none() && !pod.terminating)
    }

    /// Without this, a journal that left things out would pass every other check.
    fn check_lists(&self, report: &Report) -> Result<(), Violation> {
        let unbound = self.unbound().map(|(name, _)| name.clone()).collect();
        let lists: [(&str, &[Row], Vec<String>); 3] = [
            ("placements", &report.placements, self.placed.clone()),
            ("evictions", &report.evictions, self.evicted.clone()),
            ("pending", &report.pending, unbound),
        ];
        for (field, rows, mut replayed) in lists {
            let mut listed: Vec<_> = rows.iter().map(|row| row.pod.clone()).collect();
            listed.sort();
            replayed.sort();
            if listed != replayed {
                let detail = format!("{field} has {listed:?}, and the journal {replayed:?}");
                return Err(inconsistent(&detail));
            }
        }
        Ok(())
    }

    fn check_pending(&mut self) -> Result<(), Violation> {
        self.tally.insert(PENDING, self.unbound().count());
        for (name, pod) in self.unbound() {
            let workload = &self.cluster.workloads[pod.workload];
            let mut nodes = feasible_nodes(&self.cluster, workload);
            if workload.kind == Kind::DaemonSet {
                // The journal does not name a daemon pod's node. It is one of those that lack one.
                nodes.retain(|node| {
                    let mut bound = self.cluster.bound();
                    !bound.any(|(it, _, host)| it.workload == pod.workload && host.name == *node)
                });
            }
            if !nodes.is_empty() {
                return Err((Broken::PendingButFits, format!("{name} fits on {nodes:?}")));
            }
        }
        Ok(())
    }

    fn check_no_execute(&self) -> Result<(), Violation> {
        for (pod, workload, node) in self.cluster.bound() {
            if !pod.terminating && !workload.tolerates_all(node, &["NoExecute"]) {
                let detail = format!("{} still has a pod on {}", workload.id(), node.name);
                return Err((Broken::OutlivedTaint, detail));
            }
        }
        Ok(())
    }
}
