//! The planner's order, in place of a roll that overruns its window or sticks.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::rc::Rc;

use itertools::Itertools;

use super::remedy::{ChangeKind, Recipe, Remedy};
use super::runbook::{Change, FixWriter};
use super::trial::{Trial, is_alike};
use crate::analysis::Framing;
use crate::finding::{Code, Severity};
use crate::journal::{Connection, Event, RunRecord, Step, StepKind, StepNote, StepStatus};
use crate::model::{EntryId, Millis, NodeId};
use crate::plan::{DrainOptions, Plan, comment};
use crate::rehearsal::{Rehearser, RunError};
use crate::sim::{self, Settings, Until};
use crate::study::effort::Effort;
use crate::study::roll::Roll;
use crate::study::runs::explore;
use crate::util::text::{agree, at_most, count, few};

/// What the planner makes of a roll.
pub(super) enum Reordering<'a> {
    Found(Box<Trial<'a>>),
    /// Why no order will do.
    Hopeless(String),
}

/// `None` unless the plan is a roll, and its order may be at fault.
pub(super) fn reorder<'a>(
    writer: &FixWriter<'_>,
    original: &Trial<'a>,
    runs: NonZeroUsize,
    effort: &Effort,
) -> Result<Option<Reordering<'a>>, RunError> {
    let is_late = |code| matches!(code, Code::WindowOverrun | Code::DrainBlocked | Code::StepBlocked);
    let rehearser = original.runs.rehearser;
    if !original.findings().any(|finding| is_late(finding.code)) || effort.is_spent() {
        return Ok(None);
    }
    let Some(roll) = meant_roll(rehearser, writer.plan, runs) else { return Ok(None) };
    let planned = roll.plan(effort)?;
    let name = |node: &NodeId| rehearser.cluster.node(*node).name;
    if !planned.blockers.is_empty() {
        let blockers = few(planned.blockers.iter().map(|blocker| name(&blocker.node)));
        let it = agree(planned.blockers.len(), "it", "them");
        let why = format!("No order can drain {blockers}. `rehearse roll` says what holds {it}, and plans the rest.");
        return Ok(Some(Reordering::Hopeless(why)));
    }
    let batches = &planned.order.batches;
    let message = format!(
        "Take its {} in {}, each node out for {}. This is a new runbook: put your own commands for a node in its \
         `maintain()`.",
        count(roll.nodes.len(), "node"),
        if batches.len() == 1 { "1 batch".to_owned() } else { format!("{} batches", batches.len()) },
        roll.takes
    );
    let told = batches.iter().zip(1..).map(|(batch, number): (_, usize)| {
        (format!("Batch {number}"), format!("{}.", at_most(8, batch.iter().map(name))))
    });
    let told = [("The roll".to_owned(), message)].into_iter().chain(told);
    let changes = told.map(|(subject, message)| Change { kind: ChangeKind::Order, subject, message }).collect();

    let (mut plan, mut order) = (roll.runbook(batches).plan()?, planned.order.runs);
    if writer.connection != Connection::default() {
        let mut draft = plan.draft();
        let why = comment("Every command reaches the cluster as the first plan did.");
        draft.begin_with(&format!("{why}\nkubectl() {{ env {} \"$@\"; }}\n", writer.connection.script));
        plan = draft.finish()?.plan;
        order = explore(rehearser, &plan, Some(runs), &|| effort.ran())?;
    }
    let late = order.worst.record.plan_ended.zip(rehearser.options.window).filter(|(takes, window)| takes > window);
    let trial =
        Trial::new(Recipe::default().with([Remedy::Reorder]), (plan.rewritten(), changes, Vec::new()), Rc::new(order));
    Ok(Some(match late {
        Some((takes, window)) if !trial.improves_on(original) => Reordering::Hopeless(format!(
            "The quickest safe order found takes {takes}, and also misses the window of {window}. `rehearse roll` says \
             what would meet it."
        )),
        _ => Reordering::Found(Box::new(trial)),
    }))
}

/// A plan that sticks does not show the rest of its course, so that is read from a run whose drains evict nothing.
/// `None` if it does anything but drain nodes, work on them and put them back, as a new runbook would drop that.
fn meant_roll<'a>(rehearser: &'a Rehearser, plan: &Plan, runs: NonZeroUsize) -> Option<Roll<'a>> {
    let settings = Settings { drains_only_cordon: true, until: Until::Settled, ..rehearser.settings.clone() };
    let run = rehearser.judge(sim::run(&rehearser.cluster, plan, &settings).ok()?, Framing::default());
    let (record, journal) = (&run.record, &run.record.journal);
    let drains = journal.steps.iter().filter(|step| step.kind == StepKind::Drain).collect_vec();
    let out = times_out(record, &drains);

    let mut findings = run.analysis.open_and_accepted();
    let is_seen_whole = record.plan_ended.is_some()
        && journal.steps.iter().all(|step| step.status == StepStatus::Ok || step.handled)
        && !findings
            .any(|it| matches!(it.code, Code::NotRehearsed | Code::NotModelled) && it.severity > Severity::Note);
    let is_by_hand = |cause: EntryId| matches!(journal[cause].event, Event::StepStarted(_));
    let only_rolls =
        journal.iter().filter(|(_, entry)| entry.cause.is_some_and(is_by_hand)).all(|(_, entry)| match entry.event {
            Event::NodeChanged { node, .. } | Event::NodeDown(node) | Event::NodeUp(node) => {
                let before = rehearser.cluster.nodes().get(node);
                out.contains_key(&node) && before.is_some_and(|before| is_alike(before, record.cluster.node(node)))
            }
            Event::PodUnready(_) | Event::PodRestarted(_) | Event::BudgetChanged(..) | Event::OperatorActed(_) => true,
            _ => false,
        });
    let mut named = drains.iter().flat_map(|step| &step.operands.nodes).map(|name| record.cluster.node_named(*name));
    let drains_whole = named.all(|node| node.is_some_and(|node| out.contains_key(&node)))
        && !drains.iter().any(|step| step.operands.selects_pods);
    let drain = DrainOptions {
        ignore_daemon_sets: true,
        force: drains.iter().all(|step| step.operands.forces),
        delete_empty_dir_data: drains.iter().all(|step| step.notes.contains(&StepNote::EmptyDirAccepted)),
        ..DrainOptions::default()
    };
    // What is left of a second is kubectl's own.
    let takes = Millis::seconds(out.values().max()?.0 / 1000);
    let nodes = out.keys().copied().collect_vec();
    (is_seen_whole && only_rolls && drains_whole && nodes.len() > 1).then_some(Roll {
        rehearser,
        nodes,
        takes,
        max_parallel: None,
        drain,
        runs,
    })
}

/// For each node that is drained and uncordoned, the time between.
fn times_out(record: &RunRecord, drains: &[&Step]) -> BTreeMap<NodeId, Millis> {
    let (mut cordoned, mut out) = (BTreeMap::new(), BTreeMap::<NodeId, Millis>::new());
    for (_, entry) in record.journal.iter() {
        let Event::NodeChanged { node, before, after } = &entry.event else { continue };
        if after.unschedulable && !before.unschedulable {
            cordoned.insert(*node, entry.at);
        } else if let Some(since) = (!after.unschedulable).then(|| cordoned.remove(node)).flatten() {
            let name = record.cluster.node(*node).name;
            let own = drains.iter().filter(|it| it.operands.nodes.is_empty() || it.operands.nodes.contains(&name));
            let drained = own.filter_map(|step| step.finished).find(|at| (since..=entry.at).contains(at));
            if let Some(drained) = drained {
                let total = out.entry(*node).or_default();
                *total = *total + (entry.at - drained);
            }
        }
    }
    out
}
