//! Karpenter: it launches nodes for pods, replaces nodes that have drifted, and drains those that are deleted.
//!
//! It neither consolidates nodes nor lets them expire.

mod disruption;
mod drift;
mod offers;
mod packing;
mod prospect;
mod provisioning;
mod termination;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::own_pods::OwnPods;
use crate::journal::{Disruption, Interval, Obstacle, Replacement, ScaleUp, StepNote, StuckPod, Trigger};
use crate::model::{Cluster, Effect, Id, Millis, Name, NodeId, NodePool, PodId, StepId, Taint, WorkloadId};
use crate::plan::PoolReplacement;
use crate::sim::RunError;
use crate::sim::apiserver::{Change, Client};
use crate::sim::engine::{Cause, Component, Context, Ticket, Wake};
use offers::Pool;
pub(crate) use prospect::KarpenterProspect;
use provisioning::Coming;
use termination::Leaving;

/// How often it looks for nodes to disrupt.
const POLLING_PERIOD: Millis = Millis::seconds(10);
/// How soon it tries again on a node that it drains.
const RETRY: Millis = Millis::seconds(1);
/// A wait for a schedule or for `do-not-disrupt` is followed this far. It spans any weekly schedule.
const LONGEST_WAIT: Millis = Millis::minutes(8 * 24 * 60);

fn disrupted() -> Taint {
    Taint::without_value("karpenter.sh/disrupted".into(), Effect::NoSchedule)
}

/// One of the things that Karpenter does, each on a timer of its own.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) enum Duty {
    Provision,
    Initialise,
    Disrupt,
    Terminate,
}

/// The work behind one [`Disruption`] of the journal, at the same index.
#[derive(Clone)]
struct Work {
    cause: Cause,
    directive: Option<Arc<PoolReplacement>>,
    /// The drifted nodes that are untouched so far, in their order, each with what last stood in its way.
    waiting: Vec<(NodeId, Option<Obstacle>)>,
}

/// The component that stands for Karpenter's controllers. It does nothing in a cluster that has no use for it.
#[derive(Clone, Default)]
pub(in crate::sim) struct Karpenter {
    /// Found when it first has something to do.
    own_pods: Option<OwnPods>,
    /// What each pool can launch, for the NodePool as it last was.
    pools: BTreeMap<Name, Arc<Pool>>,
    /// The NodePools that the snapshot lacks, as they are known or taken to have been.
    recalled: BTreeMap<Name, Arc<NodePool>>,
    /// For each node that it has launched, its NodePool at that moment.
    launched_by: BTreeMap<NodeId, Arc<NodePool>>,
    /// The `terminationGracePeriod` of each node that has been asked about.
    grace_periods: BTreeMap<NodeId, Option<Millis>>,
    coming: Vec<Coming>,
    /// Pods that found no node, each with why it is there, its last answer and how many nodes it has had launched.
    unschedulable: BTreeMap<PodId, (Cause, Option<ScaleUp>, usize)>,
    /// When the first and the last pod of the next batch found no node.
    batch: Option<(Millis, Millis)>,
    work: Vec<Work>,
    leaving: BTreeMap<NodeId, Leaving>,
    timers: [Option<Ticket>; 4],
}

impl Component for Karpenter {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        if !self.is_on(cx) {
            return;
        }
        self.observe_demand(cx, change, cause);
        // Nothing that stands in its way can go while the cluster stands still.
        if !matches!(change, Change::PodUnschedulable(_)) {
            self.look_again(cx);
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, _cause: Cause) -> Result<(), RunError> {
        let Wake::Karpenter(duty) = wake else { return Ok(()) };
        self.timers[duty as usize] = None;
        self.drop_abandoned(client.cx);
        self.refresh_pools(client.cx);
        let down = self.down(client.cx);
        match duty {
            Duty::Provision => self.provision(client, down),
            Duty::Initialise => self.initialise(client),
            Duty::Disrupt if down.is_none() => self.disrupt(client),
            Duty::Terminate if down.is_none() => self.terminate(client),
            Duty::Disrupt | Duty::Terminate => {}
        }
        self.close_finished(client.cx);
        Ok(())
    }
}

impl Karpenter {
    pub(super) fn is_on(&self, cx: &Context) -> bool {
        !self.work.is_empty() || !cx.cluster.policies.node_pools.is_empty()
    }

    /// A duty has one timer, which is the earliest that was asked for.
    fn request(&mut self, cx: &mut Context, duty: Duty, due: Millis) {
        let timer = &mut self.timers[duty as usize];
        if timer.is_none_or(|set| due < set.due)
            && let Some(later) = timer.replace(cx.wake_at(due, Wake::Karpenter(duty), None))
        {
            cx.timers.cancel(later);
        }
    }

    fn look_again(&mut self, cx: &mut Context) {
        let soon = cx.now + Millis(1);
        if self.work.iter().any(|work| !work.waiting.is_empty()) {
            self.request(cx, Duty::Disrupt, soon.next_tick(Millis::ZERO, POLLING_PERIOD));
        }
        if !self.leaving.is_empty() {
            self.request(cx, Duty::Terminate, soon.next_tick(Millis::ZERO, RETRY));
        }
    }

    /// The workload that runs Karpenter, if it has no pod that does.
    fn down(&mut self, cx: &Context) -> Option<WorkloadId> {
        self.own_pods.get_or_insert_with(|| OwnPods::of(&cx.snapshot, "karpenter")).down(&cx.cluster)
    }

    fn refresh_pools(&mut self, cx: &Context) {
        let held = &cx.cluster.policies.node_pools;
        self.pools.retain(|name, pool| held.get(name).map_or(pool.is_stand_in, |spec| Arc::ptr_eq(spec, &pool.spec)));
        let new: Vec<_> = held.values().filter(|spec| !self.pools.contains_key(&spec.name)).collect();
        for spec in new {
            let pool = Pool::of(&cx.snapshot, &cx.settings, spec, self.first_spec(cx, spec.name).as_deref());
            self.pools.insert(spec.name, Arc::new(pool));
        }
    }

    /// The NodePool as it was before the plan.
    fn first_spec(&self, cx: &Context, pool: Name) -> Option<Arc<NodePool>> {
        cx.snapshot.policies.node_pools.get(&pool).or_else(|| self.recalled.get(&pool)).cloned()
    }

    /// The NodePool as it was when the node was launched.
    fn spec_behind(&self, cx: &Context, node: NodeId) -> Option<Arc<NodePool>> {
        self.launched_by.get(&node).cloned().or_else(|| self.first_spec(cx, cx.cluster.node(node).node_pool()?))
    }

    /// Begins the record of a disruption, and returns its index.
    fn open(&mut self, cx: &mut Context, step: StepId, cause: Cause, trigger: Trigger, pool: Name) -> usize {
        let own_span = (trigger != Trigger::Directive).then_some(Interval { from: cx.now, to: None, entry: cause });
        let replacement = Replacement { pool, like: "karpenter".to_owned(), own_span, ..Replacement::default() };
        cx.journal.disruptions.push(Disruption { step, trigger, replacement, is_over: false, passed_over: Vec::new() });
        self.work.push(Work { cause, directive: None, waiting: Vec::new() });
        self.work.len() - 1
    }

    /// A directive that is over has failed, or was interrupted, if it still has nodes.
    fn drop_abandoned(&mut self, cx: &Context) {
        let disruptions = &cx.journal.disruptions;
        self.leaving.retain(|_, leaving| !disruptions[leaving.work].is_over);
        for (work, _) in self.work.iter_mut().zip(disruptions).filter(|(_, it)| it.is_over) {
            work.waiting.clear();
        }
    }

    fn close_finished(&mut self, cx: &mut Context) {
        for (index, (work, disruption)) in self.work.iter_mut().zip(&mut cx.journal.disruptions).enumerate() {
            if disruption.is_over {
                continue;
            }
            work.waiting.retain(|(node, _)| cx.cluster.node(*node).is_present());
            if work.waiting.is_empty() && self.leaving.values().all(|leaving| leaving.work != index) {
                disruption.is_over = true;
                if let Some(span) = &mut disruption.replacement.own_span {
                    span.to = Some(cx.now);
                }
            }
        }
    }

    /// The run ends: writes down what stands in the way of each node that is left.
    pub fn leave(&mut self, cx: &mut Context, cut_short: bool) {
        self.drop_abandoned(cx);
        if cut_short || cx.journal.disruptions.iter().all(|it| it.is_over) {
            return;
        }
        let down = self.down(cx).map(Obstacle::KarpenterDown);
        for (index, work) in std::mem::take(&mut self.work).into_iter().enumerate() {
            for (node, obstacle) in work.waiting {
                let obstacle = down.clone().or(obstacle).unwrap_or(Obstacle::Nominated);
                // The directive's step is held as a drain's is.
                match &obstacle {
                    Obstacle::Annotated if work.directive.is_some() => note_stuck(cx, index, node, Vec::new()),
                    Obstacle::Pods(pods) if work.directive.is_some() => note_stuck(cx, index, node, pods.clone()),
                    _ => {}
                }
                cx.journal.disruptions[index].passed_over.push((node, obstacle));
            }
        }
        for (node, leaving) in std::mem::take(&mut self.leaving) {
            match &down {
                Some(down) => cx.journal.disruptions[leaving.work].passed_over.push((node, down.clone())),
                None => leaving.give_up(cx, node),
            }
        }
    }
}

fn note_stuck(cx: &mut Context, work: usize, node: NodeId, pods: Vec<StuckPod>) {
    let step = cx.journal.disruptions[work].step;
    cx.journal.steps[step.index()].notes.push(StepNote::DrainStuck { node, pods });
}

/// Whether the pod would need room elsewhere if its node went. A StatefulSet replaces a pod only once it is gone.
fn is_reschedulable(cluster: &Cluster, id: PodId) -> bool {
    let pod = cluster.pod(id);
    let is_stateful = || cluster.workload(pod.workload).name.kind == "StatefulSet";
    (pod.is_active() || (pod.is_terminating() && is_stateful())) && !pod.state.mirror && !is_daemon(cluster, id)
}

fn is_daemon(cluster: &Cluster, pod: PodId) -> bool {
    cluster.pod(pod).owner.is_some_and(|owner| cluster.controller(owner).is_daemon_set())
}

/// When the pod's `do-not-disrupt` runs out, if it holds at this moment.
fn protected_until(cx: &Context, id: PodId) -> Option<Millis> {
    let pod = cx.cluster.pod(id);
    let lasts = cx.cluster.shape_of(id).do_not_disrupt.filter(|_| pod.is_active())?;
    // A pod that is only described, or has no start time, may have just started.
    let started = match id.index() < cx.cluster.origin.pods_read {
        true => pod.state.started.unwrap_or_default(),
        false => pod.state.started.unwrap_or(pod.state.created).max(Millis::ZERO),
    };
    Some(if lasts == Millis::MAX { lasts } else { started + lasts }).filter(|until| *until > cx.now)
}
