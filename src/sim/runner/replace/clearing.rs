//! Empties one node for a roller, with one drain for each tier of its pods.

use std::collections::BTreeMap;

use crate::journal::{StepNote, Stuck, StuckPod};
use crate::model::{Cluster, Effect, Millis, NodeId, PodId, Taint, tolerated};
use crate::plan::DrainOptions;
use crate::sim::apiserver::ApiServer;
use crate::sim::engine::{Cause, Context, EventQueue};
use crate::sim::runner::Task;
use crate::sim::runner::command::Progress;
use crate::sim::runner::drain::Drain;
use crate::sim::runner::drain_filters::pods_to_evict;

/// The priority of the class `system-cluster-critical`, the lower of the two for critical pods.
const CRITICAL_PRIORITY: i32 = 2_000_000_000;
/// Karpenter stops waiting for a pod that is this far past its grace period.
const STUCK_TERMINATING: Millis = Millis::minutes(1);

pub(super) fn disrupted() -> Taint {
    Taint::without_value("karpenter.sh/disrupted".into(), Effect::NoSchedule)
}

/// The emptying of one node.
#[derive(Clone)]
pub(super) struct Clearing {
    node: NodeId,
    options: DrainOptions,
    /// The pods whose tier has not begun, by whether they are critical and whether they are daemons.
    tiers: BTreeMap<(bool, bool), Vec<PodId>>,
    honours_do_not_disrupt: bool,
    /// Pods that no retry will move. They hold the node until something else removes them.
    held: Vec<StuckPod>,
    drain: Option<Drain>,
    tasks: EventQueue<Task>,
    progress: Progress,
}

fn remains(cluster: &Cluster, pod: PodId) -> bool {
    cluster.pod(pod).holds_room_on().is_some()
}

impl Clearing {
    fn new(node: NodeId, options: DrainOptions, tiers: BTreeMap<(bool, bool), Vec<PodId>>, cause: Cause) -> Self {
        let progress = Progress { cause, ..Progress::default() };
        Self {
            node,
            options,
            tiers,
            honours_do_not_disrupt: false,
            held: Vec::new(),
            drain: None,
            tasks: EventQueue::default(),
            progress,
        }
    }

    /// No roller stops for a bare pod or for emptyDir data.
    pub fn like_kubectl(cx: &Context, node: NodeId, cause: Cause) -> Self {
        let options =
            DrainOptions { force: true, ignore_daemon_sets: true, delete_empty_dir_data: true, ..Default::default() };
        let pods = pods_to_evict(&cx.cluster, node, &options, cx.now).unwrap_or_default();
        Self::new(node, options, [(Default::default(), pods)].into(), cause)
    }

    /// Ordinary pods, ordinary daemons, critical pods, critical daemons.
    pub fn like_karpenter(cluster: &Cluster, node: NodeId, cause: Cause) -> Self {
        let mut tiers = BTreeMap::<_, Vec<PodId>>::new();
        for &id in &cluster.load(node).pods {
            let pod = cluster.pod(id);
            let shape = cluster.shape_of(id);
            if !pod.state.mirror && (shape.do_not_disrupt || !tolerated(&shape.spec.tolerations, &disrupted())) {
                let is_daemon = pod.owner.is_some_and(|owner| cluster.controller(owner).is_daemon_set());
                tiers.entry((shape.priority >= CRITICAL_PRIORITY, is_daemon)).or_default().push(id);
            }
        }
        let options = DrainOptions { skip_wait_for_delete: Some(STUCK_TERMINATING), ..Default::default() };
        Self { honours_do_not_disrupt: true, ..Self::new(node, options, tiers, cause) }
    }

    /// Deletes the pods, and waits no longer than their grace periods.
    pub fn by_force(node: NodeId, pods: Vec<PodId>, cause: Cause) -> Self {
        let options =
            DrainOptions { disable_eviction: true, skip_wait_for_delete: Some(Millis(1)), ..Default::default() };
        Self::new(node, options, [(Default::default(), pods)].into(), cause)
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.tasks.next_due()
    }

    pub fn has_evicted(&self) -> bool {
        self.progress.has_evicted
    }

    /// Whether a change in the cluster could move it on.
    pub fn is_waiting(&self) -> bool {
        self.drain.as_ref().is_none_or(Drain::is_asleep)
    }

    pub fn resume(&mut self, cx: &Context) {
        match &mut self.drain {
            Some(drain) => drain.resume(cx.now, &mut self.tasks),
            None if self.held.iter().any(|held| !remains(&cx.cluster, held.pod)) => {
                self.tasks.add(cx.now, Task::Look);
            }
            None => {}
        }
    }

    /// Does what is due, and returns whether the node is empty.
    pub fn step(&mut self, api: &mut ApiServer<'_>) -> bool {
        let is_due = self.tasks.next_due().is_some_and(|due| due <= api.cx.now);
        let mut task = if is_due { self.tasks.pop() } else { None }.unwrap_or(Task::Look);
        loop {
            if let Some(drain) = &mut self.drain {
                if !drain.step(task, api, &mut self.progress, &mut self.tasks) {
                    return false;
                }
                self.drain = None;
                self.keep_notes();
            }
            self.held.retain(|held| remains(&api.cx.cluster, held.pod));
            if !self.held.is_empty() {
                return false;
            }
            let Some((_, pods)) = self.tiers.pop_first() else { return true };
            self.begin(pods, &api.cx.cluster);
            task = Task::Look;
        }
    }

    fn begin(&mut self, pods: Vec<PodId>, cluster: &Cluster) {
        let is_protected = |pod: &PodId| {
            self.honours_do_not_disrupt && cluster.shape_of(*pod).do_not_disrupt && cluster.pod(*pod).is_active()
        };
        let (protected, free): (Vec<_>, _) =
            pods.into_iter().filter(|pod| !cluster.pod(*pod).gone).partition(is_protected);
        self.held.extend(protected.into_iter().map(|pod| StuckPod { pod, why: Stuck::DoNotDisrupt }));
        self.drain = Some(Drain::of_pods(self.node, free, self.options.clone()));
    }

    fn keep_notes(&mut self) {
        for note in self.progress.notes.drain(..) {
            if let StepNote::DrainStuck { pods, .. } = note {
                self.held.extend(pods);
            }
        }
    }

    /// The pods that it has yet to see off.
    pub fn outstanding(&self, cluster: &Cluster) -> Vec<PodId> {
        let begun = self.drain.iter().flat_map(Drain::open_pods).chain(self.held.iter().map(|held| held.pod));
        begun.chain(self.tiers.values().flatten().copied()).filter(|pod| remains(cluster, *pod)).collect()
    }

    /// What stands in its way, if anything does.
    pub fn give_up(mut self, cx: &Context) -> Option<StepNote> {
        if let Some(drain) = &mut self.drain {
            drain.note_stuck_pods(cx, &mut self.progress);
        }
        self.keep_notes();
        self.held.retain(|held| remains(&cx.cluster, held.pod));
        (!self.held.is_empty()).then_some(StepNote::DrainStuck { node: self.node, pods: self.held })
    }
}
