//! `kubectl taint` and `cordon`, and the directives about nodes.

use itertools::Itertools;

use super::CommandState;
use super::command::Command;
use crate::journal::{StepError, StepNote};
use crate::model::{Effect, Kind, Millis, Name, Node, NodeId, Taint};
use crate::plan::{PressureKind, Target};
use crate::sim::apiserver::ApiServer;
use crate::sim::cloud::reboot_node;
use crate::sim::engine::Cause;

/// The added taints first, then the old ones that survive.
fn retainted(
    node: &Node,
    add: &[Taint],
    remove: &[(Name, Option<Effect>)],
    overwrite: bool,
) -> Result<Vec<Taint>, String> {
    let replaced = |held: &&Taint| add.iter().any(|added| added.same_identity(held));
    if !overwrite && node.taints.iter().any(|held| replaced(&held)) {
        let keys = node.taints.iter().filter(replaced).map(|taint| taint.key).join(",");
        return Err(format!(
            "node {} already has {keys} taint(s) with same effect(s) and --overwrite is false",
            node.name
        ));
    }
    let mut taints: Vec<Taint> = add.iter().chain(node.taints.iter().filter(|held| !replaced(held))).copied().collect();
    for &(key, effect) in remove {
        let before = taints.len();
        taints.retain(|taint| taint.key != key || effect.is_some_and(|effect| effect != taint.effect));
        if taints.len() == before {
            return Err(format!(
                "taint \"{key}{}\" not found",
                effect.map(|effect| format!(":{effect}")).unwrap_or_default()
            ));
        }
    }
    Ok(taints)
}

fn is_as_wanted(node: &Node, add: &[Taint], remove: &[(Name, Option<Effect>)]) -> bool {
    let is_removed =
        |held: &Taint| remove.iter().any(|(key, effect)| held.key == *key && effect.is_none_or(|it| it == held.effect));
    add.iter().all(|taint| node.taints.contains(taint)) && !node.taints.iter().any(is_removed)
}

impl Command<'_, '_> {
    pub fn taint(&mut self, nodes: &Target, add: &[Taint], remove: &[(Name, Option<Effect>)], overwrite: bool) {
        for id in self.resolve_nodes(nodes) {
            match retainted(self.api.cx.cluster.node(id), add, remove, overwrite) {
                Ok(taints) => drop(self.api.update_node(id, self.cause(), |node| node.taints = taints)),
                Err(message) if is_as_wanted(self.api.cx.cluster.node(id), add, remove) => self.fail_as_done(message),
                Err(message) => self.fail(message),
            }
        }
    }

    pub fn cordon(&mut self, nodes: &Target, unschedulable: bool) -> Vec<NodeId> {
        let nodes = self.resolve_nodes(nodes);
        // kubectl finds all of its nodes before it changes any.
        if !self.progress.errors.is_empty() {
            return Vec::new();
        }
        for id in &nodes {
            self.api.update_node(*id, self.cause(), |node| node.unschedulable = unschedulable);
        }
        nodes
    }

    pub fn for_each_node(&mut self, nodes: &Target, act: &dyn Fn(&mut ApiServer<'_>, NodeId, Cause)) {
        for id in self.resolve_nodes(nodes) {
            act(self.api, id, self.progress.cause);
        }
    }

    pub fn reboot(&mut self, nodes: &Target, takes: Millis, waits: bool) -> CommandState {
        let nodes = self.resolve_nodes(nodes);
        for id in &nodes {
            reboot_node(self.api, *id, takes, self.progress.cause);
        }
        if waits && !nodes.is_empty() { CommandState::ReturnAfter(takes) } else { CommandState::Return }
    }

    pub fn add_nodes(&mut self, pool: Name, by_zone: &[(Option<Name>, usize)], boot_time: Millis) -> CommandState {
        let template = match self.api.cx.pools.template(&self.api.cx.cluster, pool) {
            Ok(template) => template,
            Err(message) => return CommandState::Refuse(message),
        };
        let mut in_turn = template.zones().collect_vec().into_iter().cycle();
        let cx = &mut *self.api.cx;
        for zone in by_zone.iter().flat_map(|(zone, count)| std::iter::repeat_n(*zone, *count)) {
            cx.pools.launch(
                &mut cx.timers,
                &template,
                zone.or_else(|| in_turn.next()),
                cx.now + boot_time,
                self.progress.cause,
            );
        }
        self.progress.notes.push(StepNote::NodesAdded(template));
        CommandState::ReturnAfter(boot_time)
    }

    pub fn set_pressure(&mut self, nodes: &Target, kind: PressureKind, on: bool) {
        self.for_each_node(nodes, &|api, id, cause| {
            api.update_node(id, cause, |node| match kind {
                PressureKind::Memory => node.pressure.memory = on,
                PressureKind::Disk => node.pressure.disk = on,
                PressureKind::Pid => node.pressure.pid = on,
            });
        });
    }

    pub fn evict(&mut self, pods: &[(Name, Name)]) {
        for &(namespace, name) in pods {
            let Some(pod) = self.api.cx.cluster.pod_named(namespace, name) else {
                self.progress.errors.push(StepError::NotFound(Kind::Pod, name));
                continue;
            };
            if let Err(denial) = self.api.evict(pod, None, self.cause()) {
                self.fail(format!("{namespace}/{name}: {}", denial.reason()));
            }
        }
    }
}
