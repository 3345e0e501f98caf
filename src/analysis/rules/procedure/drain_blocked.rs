//! `drain-blocked`: a drain cannot finish, with the chain that holds it: budget, Pending pod, missing room.

use itertools::Itertools;

use crate::analysis::measure::pending::NoFit;
use crate::analysis::rules::harm::starting::{KEEP_DRIVER, unmount_wait};
use crate::analysis::{BudgetOwner, LOOSEN_THE_BUDGET, RuleContext, custom_owner, has_scale, on_live_node};
use crate::finding::{Cause, Code, Figure, Finding, Severity, Subject};
use crate::journal::{Event, History, Reaction, ScaleUp, Step, StepKind, StepNote, StepStatus, Stuck, StuckPod};
use crate::model::operators::{BudgetFate, Hold};
use crate::model::{BudgetId, BudgetStatus, Name, NodeId, PodId};
use crate::scheduler::diagnose;
use crate::util::text::{agree, few};

const CHAINS_TOLD: usize = 3;
const HANGS: &str = "never returns";
const GIVE_A_NODE: &str =
    "Give the replacements a node before the drain: add one that they may use, or uncordon one first.";

/// What holds some of a drain's pods.
struct Chain {
    sentence: String,
    next_step: String,
    causes: Vec<Cause>,
}

impl Chain {
    fn new(cause: Cause, sentence: String, next_step: &str) -> Self {
        Self { sentence, next_step: next_step.to_owned(), causes: vec![cause] }
    }
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    // A drain that `--until` interrupted may only be waiting its turn.
    let over =
        context.journal.steps.iter().filter(|step| !(step.status == StepStatus::Blocked && context.record.cut_short));
    let stuck = over.flat_map(|step| step.notes.iter().map(move |note| (step, note)));
    let findings = stuck.filter_map(|(step, note)| match note {
        StepNote::DrainStuck { node, pods } => {
            retried(context, step, *node, pods).or_else(|| Some(finding(context, step, *node, pods)))
        }
        _ => None,
    });
    findings.collect()
}

/// A record shows only that the drain has not finished yet: it may have had a timeout, or been given room later.
pub(crate) fn of_evidence(mut finding: Finding) -> Finding {
    if let Some(ending) = finding.detail.causes.iter_mut().find(|cause| **cause == Cause::Permanent) {
        *ending = Cause::Ongoing;
        finding.message = finding.message.replacen(HANGS, "has not finished when the evidence ends", 1);
    }
    finding
}

/// A refusal that leaves the move to an operator is meant to be tried again, so a script that does so is right.
fn retried(context: &RuleContext<'_>, step: &Step, node: NodeId, pods: &[StuckPod]) -> Option<Finding> {
    let Stuck::Operator { webhook, .. } = &pods.first()?.why else { return None };
    let is_moved = |it: &StuckPod| {
        matches!(it.why, Stuck::Operator { status, .. } if status != 429) && context.after.pod(it.pod).gone
    };
    let ends_it = |later: &Step| {
        later.kind == StepKind::Drain
            && later.status == StepStatus::Ok
            && later.started > step.started
            && later.operands.nodes == step.operands.nodes
    };
    let message = format!(
        "The webhook {webhook} refuses the drain ({}) at first. The plan tries again, and succeeds once the operator has \
         moved the pods.",
        Subject::step(step)
    );
    let subject = Subject::Node(context.after.node(node).name);
    (step.handled && pods.iter().all(is_moved) && context.journal.steps.iter().any(ends_it)).then(|| {
        Finding::new(Code::OperatorPods, Severity::Note, subject, message)
            .advise("Keep the retry loop, as the drain needs it.")
            .because(&[Cause::Admission(*webhook)])
    })
}

fn finding(context: &RuleContext<'_>, step: &Step, node: NodeId, pods: &[StuckPod]) -> Finding {
    let mut groups: Vec<(&Stuck, Vec<PodId>)> = Vec::new();
    for stuck in pods {
        match groups.iter_mut().find(|(why, _)| **why == stuck.why) {
            Some((_, pods)) => pods.push(stuck.pod),
            None => groups.push((&stuck.why, vec![stuck.pod])),
        }
    }
    let mut chains = groups.iter().take(CHAINS_TOLD).map(|(why, pods)| chain(context, step, why, pods)).collect_vec();
    if pods.is_empty() && context.after.node(node).forbids_disruption() {
        let why = "Karpenter leaves the node alone, for its annotation karpenter.sh/do-not-disrupt.";
        chains.push(Chain::new(Cause::DoNotDisrupt, why.to_owned(), "Remove the annotation from the node."));
    }
    let ending = match step.finished {
        // Karpenter's drain goes on after the step that led to it.
        Some(_) if step.status == StepStatus::Ok => "never ends".to_owned(),
        Some(at) => format!("gives up at {at}"),
        None => HANGS.to_owned(),
    };
    let told = chains.iter().map(|it| &it.sentence).join(" ");
    let mut message = format!("The drain ({}) {ending}. {told}", Subject::step(step));
    let untold = groups.iter().skip(CHAINS_TOLD).flat_map(|(_, pods)| pods.iter().copied()).collect_vec();
    if !untold.is_empty() {
        message += &format!(" It waits on another {} too.", context.pod_names(&untold));
    }
    let next_step = chains.iter().map(|it| &it.next_step).unique().join(" ");
    let severity = if step.handled && step.status == StepStatus::Failed { Severity::Risky } else { Severity::Unsafe };
    let causes = chains.into_iter().flat_map(|it| it.causes).collect_vec();
    Finding::new(Code::DrainBlocked, severity, Subject::Node(context.after.node(node).name), message)
        .advise(&next_step)
        .because(&[if step.status == StepStatus::Failed { Cause::PastLimit } else { Cause::Permanent }])
        .because(&causes)
        .with(&[Figure::Pods(pods.len()), Figure::At(step.started)])
}

fn budget_name(context: &RuleContext<'_>, budget: BudgetId) -> String {
    let meta = &context.after.budgets()[budget].meta;
    format!("{}/{}", meta.namespace, meta.name)
}

fn chain(context: &RuleContext<'_>, step: &Step, why: &Stuck, pods: &[PodId]) -> Chain {
    let held = context.pod_names(pods);
    match why {
        Stuck::Budget { budget, status, waiting } => {
            let why = guarded(context, step, *budget, pods, waiting)
                .unwrap_or_else(|| starved(context, step, *budget, *status, pods, waiting));
            let meta = &context.after.budgets()[*budget].meta;
            Chain {
                sentence: format!(
                    "PodDisruptionBudget {} holds {held}: {}",
                    budget_name(context, *budget),
                    why.sentence
                ),
                next_step: why.next_step,
                causes: [vec![Cause::Budget(meta.namespace, meta.name)], why.causes].concat(),
            }
        }
        Stuck::SeveralBudgets(budgets) => Chain::new(
            Cause::SeveralBudgets,
            format!(
                "The Eviction API refuses {held}, as more than one PodDisruptionBudget applies: {}.",
                few(budgets.iter().map(|budget| budget_name(context, *budget)))
            ),
            BudgetOwner::step_for_overlap(context.after, budgets)
                .as_deref()
                .unwrap_or("Narrow the budgets' selectors, so that each pod has only one."),
        ),
        Stuck::Webhook(webhook) => Chain::new(
            Cause::Admission(webhook.name),
            format!("The API server refuses to remove {held}: {webhook}."),
            "Keep a replica of the webhook serving throughout the drain.",
        ),
        Stuck::Operator { webhook, status: 429 } => {
            let them = agree(pods.len(), "it", "them");
            let refusal = format!("The webhook {webhook} refuses to evict {held} until its operator has moved {them}");
            let (sentence, next_step) = match operator_hold(context, step, pods) {
                Some((title, hold)) => (format!("{refusal}, and {title} {hold}."), hold.next_step()),
                None => (format!("{refusal}."), "Raise --timeout, or see what keeps the operator from moving them."),
            };
            Chain::new(Cause::Admission(*webhook), sentence, next_step)
        }
        Stuck::Operator { webhook, status } => Chain::new(
            Cause::Admission(*webhook),
            format!(
                "The webhook {webhook} refuses to evict {held} with status {status}, and leaves the move to its operator. \
                 A drain tries again only after status 429."
            ),
            "Run the drain again until it succeeds, in a loop with a pause.",
        ),
        Stuck::DoNotDisrupt => Chain::new(
            Cause::DoNotDisrupt,
            format!("Karpenter does not evict {held}, for the annotation karpenter.sh/do-not-disrupt."),
            "Let those pods finish or remove the annotation, or give the NodePool a terminationGracePeriod (--timeout).",
        ),
        Stuck::Terminating if pods.iter().all(|pod| on_live_node(context.after, context.after.pod(*pod))) => {
            match pods.iter().find_map(|pod| unmount_wait(context, *pod)) {
                Some((cause, why)) => Chain::new(cause, format!("It waits for {held} to go, and {why}."), KEEP_DRIVER),
                None => Chain::new(
                    Cause::Passing,
                    format!("It waits for {held} to shut down."),
                    "Raise --timeout, or shorten the wait with --grace-period.",
                ),
            }
        }
        Stuck::Terminating => Chain::new(
            Cause::Terminating,
            format!("It waits for {held} to go, which no kubelet confirms on a dead node."),
            "Pass --skip-wait-for-delete-timeout, or taint the node out-of-service.",
        ),
    }
}

/// The operator that had not let one of the pods go when the drain ended, and why.
fn operator_hold(context: &RuleContext<'_>, step: &Step, pods: &[PodId]) -> Option<(Name, Hold)> {
    let end = step.finished.unwrap_or(context.record.ended);
    // The operator may have let go just after the drain's last attempt.
    let moments = [end, end - crate::model::Millis::seconds(6)];
    moments.into_iter().find_map(|by| pods.iter().find_map(|pod| context.journal.operator_hold(*pod, by)))
}

/// Why an operator keeps its budget closed, where its profile tells.
fn guarded(
    context: &RuleContext<'_>,
    step: &Step,
    budget: BudgetId,
    pods: &[PodId],
    waiting: &[PodId],
) -> Option<Chain> {
    let title = context.after.profile_of_budget(budget)?.profile.title.0;
    let standing = || match context.before.budgets().get(budget).and_then(|_| context.before.budget_fate(budget))? {
        BudgetFate::Stays(hold) => Some(hold),
        BudgetFate::Ordinary | BudgetFate::Lifted => None,
    };
    // The operator may have opened it again between the last try and the timeout.
    let closed =
        || context.operator_acts().any(|(_, act)| act.reaction == Reaction::Closes(budget)).then_some(Hold::Recovering);
    let hold = operator_hold(context, step, pods).map(|(_, hold)| hold).or_else(standing).or_else(closed)?;
    let mut chain = Chain::new(
        Cause::Outsider(title),
        format!("its operator keeps it closed, as {title} {hold}."),
        hold.next_step(),
    );
    if let Some((homeless, no_fit)) = homeless(context, waiting) {
        chain.sentence += &format!(" It has {} Pending. {}", context.pod_names(&homeless), no_fit.first_sentence());
        chain.causes.extend(no_fit.causes);
        chain.next_step = no_fit.remedy.to_owned();
    } else if let Some(unplaced) = unplaced(context, step, waiting) {
        chain.sentence += &format!(" It has {unplaced}.");
        chain.causes.push(Cause::NoNode);
        chain.next_step = GIVE_A_NODE.to_owned();
    }
    Some(chain)
}

/// Those of the pods that end with no node, and why the first has none.
fn homeless(context: &RuleContext<'_>, pods: &[PodId]) -> Option<(Vec<PodId>, NoFit)> {
    let homeless = pods.iter().copied().filter(|pod| context.after.pod(*pod).is_unscheduled()).collect_vec();
    let no_fit = NoFit::new(&diagnose(context.after, *homeless.first()?));
    Some((homeless, no_fit))
}

/// In words, those of the pods that had no node, and none on its way, when the step gave up. What the plan does later,
/// such as an uncordon, may have given them one.
fn unplaced(context: &RuleContext<'_>, step: &Step, pods: &[PodId]) -> Option<String> {
    let end = step.finished?;
    let history = History::new(context.before, context.journal);
    let had_no_node = |pod: &PodId| {
        let entries = history.about_pod(*pod).iter().rev().map(|id| &context.journal[*id]);
        let mut answers = entries.filter(|entry| entry.at < end).filter_map(|entry| match &entry.event {
            Event::PodUnschedulable(_) => Some(true),
            Event::ScaleUpAnswered { answer, .. } => Some(**answer != ScaleUp::NodeComing),
            Event::PodBound(..) | Event::PodNominated(..) => Some(false),
            _ => None,
        });
        answers.next().unwrap_or(false)
    };
    let unplaced = pods.iter().copied().filter(had_no_node).collect_vec();
    (!unplaced.is_empty())
        .then(|| format!("{} Pending until after the drain has given up", context.pod_names(&unplaced)))
}

/// Why a budget allows nothing, by its own numbers.
fn starved(
    context: &RuleContext<'_>,
    step: &Step,
    budget: BudgetId,
    status: BudgetStatus,
    held: &[PodId],
    waiting: &[PodId],
) -> Chain {
    let owner = BudgetOwner::of(context.after, budget);
    let remark = owner.remark();
    let unless_operators = |cause: Cause, because: String, own_step: &str| {
        Chain::new(cause, because + &remark, owner.next_step().unwrap_or(own_step))
    };
    if status.sync_failed || status.expected <= 0 {
        let because = "it needs a replica count that the pods' owner is not known to have, so it allows no eviction.";
        return unless_operators(
            Cause::Unexplained,
            because.to_owned(),
            "Give the budget a whole number as minAvailable.",
        );
    }
    let needs = format!("it needs {} healthy and has {}", status.desired_healthy, status.current_healthy);
    let is_unready = |pod: &PodId| context.after.pod(*pod).is_active() && !context.after.pod(*pod).is_ready();
    let unready = waiting.iter().copied().filter(is_unready).collect_vec();
    if let Some((homeless, no_fit)) = homeless(context, waiting) {
        let mut sentence =
            format!("{needs}, with {} Pending. {}", context.pod_names(&homeless), no_fit.first_sentence());
        let mut next_step = no_fit.remedy.to_owned();
        // Such an operator may swap its budget for another once a member is down.
        if let (BudgetOwner::Unknown(_), Some(describe)) = (&owner, owner.next_step()) {
            sentence += &remark;
            next_step += &format!(" {describe}");
        }
        Chain { sentence, next_step, causes: no_fit.causes }
    } else if status.desired_healthy >= status.expected {
        let ending = if owner == BudgetOwner::User { "can never allow an eviction" } else { "allows no eviction" };
        unless_operators(Cause::Permanent, format!("{needs}, so it {ending}."), &making_room(context, budget, held))
    } else if let Some(unplaced) = unplaced(context, step, waiting) {
        Chain::new(Cause::NoNode, format!("{needs}, with {unplaced}."), GIVE_A_NODE)
    } else if !unready.is_empty() && !context.record.cut_short {
        let because = format!("{needs}, with {} never Ready.", context.pod_names(&unready));
        match owner {
            BudgetOwner::User => Chain::new(
                Cause::NotReady,
                because,
                "Fix the pods that are not Ready, or set unhealthyPodEvictionPolicy: AlwaysAllow.",
            ),
            _ => Chain::new(Cause::NotReady, because + &remark, "Fix the pods that are not Ready."),
        }
    } else {
        Chain::new(
            Cause::Passing,
            format!("{needs}, as replacements are not Ready yet."),
            "Raise --timeout, so that replacements have time to start.",
        )
    }
}

/// How a budget of the user's could spare a pod. An autoscaler or an operator would undo a replica added by hand.
fn making_room(context: &RuleContext<'_>, budget: BudgetId, held: &[PodId]) -> String {
    let after = context.after;
    let workloads = || held.iter().map(|pod| after.pod(*pod).workload);
    let mut autoscalers = after.policies.pod_autoscalers.iter();
    if !has_scale(after, budget) || workloads().any(|workload| custom_owner(after, workload).is_some()) {
        "Give the budget a whole number as minAvailable, below the number of its pods, before the drain.".to_owned()
    } else if after.budgets()[budget].allows_nothing().is_some() {
        LOOSEN_THE_BUDGET.to_owned()
    } else if let Some(it) = autoscalers.find(|it| workloads().any(|id| after.workload(id).name == it.target())) {
        format!("Raise {}, or let the budget spare one pod, before the drain.", it.minimum_setting())
    } else {
        "Add a replica, or let the budget spare one pod, before the drain.".to_owned()
    }
}
