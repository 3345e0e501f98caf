//! Hands each request to the command that carries it out.

use super::Then;
use super::edit::Write;
use super::step::{self, Progress};
use super::watch::Watch;
use crate::journal::StepNote;
use crate::plan::{Call, DryRun, Request, SkippedChange};
use crate::sim::world::World;

pub(super) fn perform(world: &mut World, call: &Call, progress: &mut Progress) -> Then {
    if let Some(dry_run) = call.dry_run {
        // A dry run fails just as the real command would, so it is run on a copy that is thrown away.
        let mut copy = World::new(world.cluster.clone(), &world.settings, Vec::new());
        copy.earlier_templates = world.earlier_templates.clone();
        let mut trial = Progress { client_only: dry_run == DryRun::Client, ..Progress::default() };
        if let Then::Drain(drain) = perform(&mut copy, &Call { dry_run: None, ..call.clone() }, &mut trial) {
            drain.check_filters(&copy, &mut trial);
        }
        (progress.errors, progress.notes, progress.objects) = (trial.errors, trial.notes, trial.objects);
        return Then::Return;
    }
    let mut command = step::Command { world, progress };
    match &call.request {
        Request::Sleep(takes) => return Then::ReturnAfter(*takes),
        Request::StandIn(takes) => {
            let skipped = |SkippedChange { line, directly }| {
                if directly { StepNote::ChangeSkipped(call.text.clone()) } else { StepNote::InnerChangeSkipped(line) }
            };
            command.progress.notes.extend(call.skips.map(skipped));
            return Then::ReturnAfter(*takes);
        }
        Request::EndlessLoop => return Then::Hang,
        Request::Drain { nodes, options } => return command.drain(nodes, options),
        Request::AddNodes { pool, by_zone, boot_time } => return command.add_nodes(*pool, by_zone, *boot_time),
        Request::ReplacePool(replacement) => return command.replace_pool(replacement),
        Request::Delete { targets, grace, wait, timeout, cascade } => {
            let lingering = command.delete(targets, *grace, *cascade);
            if *wait && !lingering.is_empty() {
                return Then::Watch(Watch::until_gone(lingering, *timeout));
            }
        }
        Request::RolloutStatus { target, watch, timeout } => return command.rollout_status(target, *watch, *timeout),
        Request::Wait { target, until, timeout } => return command.wait(target, until, *timeout),
        Request::Refused(message) => command.fail(message.clone()),
        Request::NotModelled(kind) => command.progress.notes.push(StepNote::NotModelled(kind.clone())),
        Request::ReadOnly => {}
        Request::Get(target) => command.get(target),
        Request::Taint { nodes, add, remove, overwrite } => command.taint(nodes, add, remove, *overwrite),
        Request::Cordon { nodes, unschedulable } => drop(command.cordon(nodes, *unschedulable)),
        Request::Metadata { target, field, changes, overwrite } => {
            command.set_metadata(target, *field, changes, *overwrite)
        }
        Request::Scale { target, replicas, current_replicas } => command.scale(target, *replicas, *current_replicas),
        Request::Apply { manifests, create_only } => {
            command.write(manifests, if *create_only { Write::Create } else { Write::Apply })
        }
        Request::Replace(manifests) => command.write(manifests, Write::Replace),
        Request::Patch { target, patch } => command.patch(target, patch),
        Request::SetImage { target, images } => command.set_image(target, images),
        Request::RolloutRestart(target) => command.rollout_restart(target),
        Request::RolloutUndo { target, revision } => command.rollout_undo(target, *revision),
        Request::RolloutPause { target, paused } => command.rollout_pause(target, *paused),
        Request::NodeDown(nodes) => command.for_each_node(nodes, World::fail_node),
        Request::NodeUp(nodes) => command.for_each_node(nodes, World::node_up),
        Request::Pressure { nodes, kind, on } => command.set_pressure(nodes, *kind, *on),
        Request::RestartControllerManager => command.restart_controller_manager(),
        Request::Evict(pods) => command.evict(pods),
    }
    Then::Return
}
