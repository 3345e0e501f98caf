//! A journal's entry as a sentence.

use itertools::Itertools;

use super::Explainer;
use crate::analysis::describe_failure;
use crate::journal::{DiskHold, Event, NodeView, ScaleUp, Step};
use crate::model::{BudgetId, ControllerId, DeletionCause, EntryId, Id, Labels, PodId, Readiness, Taint};

pub(super) fn deleted_by(cause: DeletionCause, taint: Option<Taint>) -> String {
    match (cause, taint) {
        (DeletionCause::Taint, Some(taint)) => format!("evicted by the taint {taint}"),
        (DeletionCause::Taint, None) => "evicted by a NoExecute taint".to_owned(),
        (DeletionCause::Eviction, _) => "evicted through the Eviction API".to_owned(),
        (DeletionCause::Preemption, _) => "preempted by a pod of higher priority".to_owned(),
        (DeletionCause::PodGc, _) => "removed by pod garbage collection".to_owned(),
        (DeletionCause::Deleted, Some(taint)) => format!("deleted by its DaemonSet because of the taint {taint}"),
        (DeletionCause::Deleted, None) => "deleted".to_owned(),
    }
}

fn node_change(before: &NodeView, after: &NodeView) -> String {
    let mut parts = Vec::new();
    if before.ready != after.ready {
        parts.push(if after.ready == Readiness::True { "is Ready again" } else { "is marked NotReady" }.to_owned());
    }
    if before.unschedulable != after.unschedulable {
        parts.push(if after.unschedulable { "is cordoned" } else { "is uncordoned" }.to_owned());
    }
    for (verb, has, lacks) in [("gets", after, before), ("loses", before, after)] {
        let taints = has.taints.iter().filter(|taint| !lacks.taints.contains(taint));
        parts.extend(taints.map(|taint| format!("{verb} the taint {taint}")));
        let labels: Labels = has.labels.iter().filter(|(key, value)| lacks.labels.get(*key) != Some(*value)).collect();
        parts.extend((!labels.is_empty()).then(|| format!("{verb} the label {labels}")));
    }
    if parts.is_empty() { "is changed".to_owned() } else { parts.iter().join(" and ") }
}

impl Explainer<'_> {
    pub(super) fn step_behind(&self, entry: EntryId) -> Option<&Step> {
        self.journal.steps.get(self.journal.step_behind(entry)?.index())
    }

    pub(super) fn budget_name(&self, budget: BudgetId) -> String {
        format!("PodDisruptionBudget {}", self.after.budgets()[budget].meta.name)
    }

    fn controller_name(&self, controller: ControllerId) -> String {
        let object = &self.after.controller(controller).object;
        format!("{} {}", object.kind, object.meta.name)
    }

    /// The story's own pod is `this pod`, so that the stories of pods that fare alike read alike.
    pub(super) fn sentence(&self, id: EntryId, target: PodId) -> String {
        let entry = &self.journal[id];
        let pod = |pod| if pod == target { "this pod".to_owned() } else { format!("pod {}", self.after.pod_name(pod)) };
        let node = |node| self.node_name(node);
        let controller = |controller| self.controller_name(controller);
        match entry.event {
            Event::StepStarted(step) => {
                self.journal.steps.get(step.index()).map(|step| step.command.clone()).unwrap_or_default()
            }
            Event::NodeAdded(id, _) => format!("node {} joins", node(id)),
            Event::NodeChanged { node: id, ref before, ref after } => {
                format!("node {} {}", node(id), node_change(before, after))
            }
            Event::NodeDown(id) => format!("node {} goes down", node(id)),
            Event::NodePartitioned(id) => format!("node {} is cut off", node(id)),
            Event::NodeUp(id) => format!("node {} comes back", node(id)),
            Event::NodeDeleted(id) => format!("node {} is deleted", node(id)),
            Event::NodeRequested { pool, .. } => format!("the autoscaler asks for a node of pool {pool}"),
            Event::ScaleUpAnswered { pod: id, ref answer } => match &**answer {
                ScaleUp::NodeComing => format!("a node is on its way for {}", pod(id)),
                ScaleUp::AtMaximum(_) => format!("every pool that would fit {} is at its maximum", pod(id)),
                ScaleUp::ZoneDown(zone) => format!("{} needs a node in {zone}, which is down", pod(id)),
                ScaleUp::NoPoolFits => format!("no pool's new node would fit {}", pod(id)),
                ScaleUp::AtLimit(pool) => format!("a node for {} would take NodePool {pool} past its limits", pod(id)),
                ScaleUp::NoSizeFits(pool) | ScaleUp::NoSeenSizeFits(pool) | ScaleUp::NoSizeKnown(pool) => {
                    format!("no known size of NodePool {pool} suits {}", pod(id))
                }
                ScaleUp::NoNodePoolFits => format!("no NodePool would launch a node for {}", pod(id)),
                ScaleUp::Expendable => format!("the priority of {} is too low for a new node", pod(id)),
                ScaleUp::ScalerDown(_) => format!("the autoscaler is down, so {} gets no new node", pod(id)),
                ScaleUp::Unhealthy(_) => format!("too many nodes are unready for {} to get a new one", pod(id)),
                ScaleUp::JudgedBy(_, like) => format!("the autoscaler judges by {like}, which rules out {}", pod(id)),
                ScaleUp::NoNodeToJudgeBy(pool) => format!("the autoscaler cannot tell that {pool} suits {}", pod(id)),
                ScaleUp::ZoneNotSteered(_) => format!("the autoscaler cannot ask for the zone that {} needs", pod(id)),
                ScaleUp::BootsTooSlowly => format!("the autoscaler gives up on a node for {}", pod(id)),
            },
            Event::PodCreated(id) => match self.after.pod(id).owner {
                Some(owner) => format!("{} creates {}", controller(owner), pod(id)),
                None => format!("{} is created", pod(id)),
            },
            Event::PodUnschedulable(id) => format!("the scheduler finds no node for {}", pod(id)),
            Event::PodNominated(id, to) => format!("{} preempts pods of lower priority on {}", pod(id), node(to)),
            Event::PodBound(id, to) => format!("{} is bound to {}", pod(id), node(to)),
            Event::PodAwaitsVolume { pod: id, claim, attached_to, hold } => {
                let why = match hold {
                    DiskHold::InUse | DiskHold::NodeLost => "",
                    DiskHold::Race => ", which went before it had released it",
                    DiskHold::NoDriver => ", which has no driver to unmount it",
                };
                format!("{} waits for the volume of {claim}, still attached to {}{why}", pod(id), node(attached_to))
            }
            Event::PodAwaitsPlugin { pod: id, plugin, daemon_set } => match daemon_set {
                Some(set) => format!(
                    "{} waits for {plugin}, which {} does not run on its node",
                    pod(id),
                    self.after.workload(set).name
                ),
                None => format!("{} waits for {plugin}, which its node lacks", pod(id)),
            },
            Event::PodAwaitsUnmount { pod: id, driver, .. } => {
                format!("{} stays Terminating, as its node lacks the CSI driver {driver} to unmount a volume", pod(id))
            }
            Event::WebhookSkipped { pod: id, configuration, is_withdrawn } => {
                let why = if is_withdrawn { "the plan has deleted or narrowed" } else { "has no pod to answer" };
                format!("{} is admitted without the webhook of {configuration}, which {why}", pod(id))
            }
            Event::ServiceEdited(ref it) => {
                format!("Service {}/{} is written, and selects {}", it.namespace, it.name, it.selector)
            }
            Event::ServiceDeleted { namespace, name } => format!("Service {namespace}/{name} is deleted"),
            Event::PodReady(id) => format!("{} is Ready", pod(id)),
            Event::PodUnready(id) => format!("{} is no longer Ready", pod(id)),
            Event::PodEdited(id) => format!("{} is edited", pod(id)),
            Event::PodChangedHands { pod: id, from } => {
                format!("{} no longer belongs to {}", pod(id), self.after.workload(from).name)
            }
            Event::PodDeleting { pod: id, cause, ref taint, .. } => {
                format!("{} is {}", pod(id), deleted_by(cause, taint.as_deref().copied()))
            }
            Event::PodFinished(id, why) => describe_failure(self.after, id, why, &pod(id)),
            Event::PodRestarted(id) => format!("the containers of {} start again", pod(id)),
            Event::PodGone(id) => format!("{} is gone", pod(id)),
            Event::TimerStarted { pod: id, ref taint, deadline } => {
                format!(
                    "a timer of {} starts for {}, due at {deadline}, because of {taint}",
                    deadline - entry.at,
                    pod(id)
                )
            }
            Event::TimerCancelled(id) => format!("the timer of {} is cancelled", pod(id)),
            Event::EvictionRefused { pod: id, budget } => {
                format!("{} refuses the eviction of {}", self.budget_name(budget), pod(id))
            }
            Event::BudgetChanged(budget, status) => {
                let has = status.current_healthy;
                let needs = status.desired_healthy;
                format!("{} has {has} healthy pods and needs {needs}", self.budget_name(budget))
            }
            Event::BudgetEdited(budget) => format!("{} is edited", self.budget_name(budget)),
            Event::OperatorActed(ref act) => act.describe(&pod, &|budget| self.budget_name(budget)),
            Event::ControllerCreated(id) => format!("{} is created", controller(id)),
            Event::Scaled { controller: id, from, to } => format!("{} is scaled from {from} to {to}", controller(id)),
            Event::TemplateChanged(id) => format!("{} gets a new pod template", controller(id)),
            Event::ControllerEdited(id) => format!("{} is edited", controller(id)),
            Event::ControllerDeleted(id) => format!("{} is deleted", controller(id)),
            Event::CreationRefused { controller: id, ref refusal } => {
                format!("admission refuses the pods of {}: {refusal}", controller(id))
            }
            Event::CreationResumed(id) => format!("admission lets the pods of {} in again", controller(id)),
            Event::JobFailed(id) => format!("{} fails", controller(id)),
            Event::ControllerManagerRestarted => "kube-controller-manager restarts".to_owned(),
        }
    }
}
