//! The swimlanes: a lane for each node, and in it a bar for each pod that anything happened to.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::spells::{Condition, History, NodeState, Phase, PodSpells, Spells};
use super::track::{AFTER, Track, legend};
use super::{Links, Scene};
use crate::model::{Millis, NodeId, PodId};
use crate::report::doc::prose::span;
use crate::report::render::html::Column::Drawn;
use crate::report::render::html::{Section, name, table};
use crate::util::grouped;
use crate::util::sanitize::one_line;
use crate::util::text::count;

/// In all, shared among the lanes, though each may show a few.
const PODS_SHOWN: usize = 150;
const FEWEST_PODS_SHOWN: usize = 8;
/// Bounds a lane's size, however often a plan changes one node.
const SPELLS_SHOWN: usize = 60;
/// In percent of the track.
const ROOM_FOR_A_LABEL: f64 = 14.0;

const MARKS: [(&str, &str); 8] = [
    ("ready", "Ready"),
    ("starting", "not Ready"),
    ("waiting", "Pending"),
    ("timer", "taint timer"),
    ("refused", "held by a PDB"),
    ("evicted", "evicted"),
    ("leaving", "terminating"),
    ("dead", "on a dead node"),
];

struct Lanes<'a> {
    scene: &'a Scene<'a>,
    track: &'a Track,
    links: &'a Links,
    spells: &'a Spells,
    most_pods: usize,
}

pub(super) fn section(scene: &Scene<'_>, track: &Track, links: &Links) -> Option<Section> {
    let (after, mut spells) = (&scene.outcome.cluster, Spells::new(scene));
    let mut by_node = grouped(spells.pods.keys().map(|pod| (after.pod(*pod).node, *pod)));
    for node in by_node.keys().flatten() {
        spells.node(scene, *node);
    }
    for node in spells.nodes.keys() {
        by_node.entry(Some(*node)).or_default();
    }
    // Pods with no node lead, then nodes that end dead, then the rest in the order in which they lose pods.
    let rank = |(node, pods): &(Option<NodeId>, Vec<PodId>)| {
        let first_loss = pods.iter().filter_map(|pod| spells.pods.get(pod)?.evicted_at).map(|at| at as i64).min();
        let history = node.and_then(|node| spells.nodes.get(&node));
        let dies = history.is_some_and(|it| it.spells().last().is_some_and(|(.., end)| end.down && end.view.is_some()));
        (
            node.is_some(),
            !dies,
            first_loss.is_none(),
            first_loss,
            pods.is_empty(),
            node.map(|node| after.node(node).name),
        )
    };
    let rows = by_node.into_iter().sorted_by_cached_key(rank).collect_vec();
    let most_pods = PODS_SHOWN.checked_div(rows.len())?.max(FEWEST_PODS_SHOWN);
    let (lanes, ruler) =
        (Lanes { scene, track, links, spells: &spells, most_pods }, html! { div.bar { span {} (track.ruler(1)) } });
    let body = html! {
        (legend(&MARKS))
        div.lanes data-fold="4" { (table(&[Drawn(&ruler)], &rows, |(node, pods)| lanes.row(*node, pods))) }
    };
    let hint =
        "Nodes that end dead, and then the rest in the order in which they lose pods. A timer narrows to its deadline.";
    Some(Section::new("lanes", "Pods by node", hint, body))
}

impl Lanes<'_> {
    fn row(&self, node: Option<NodeId>, pods: &[PodId]) -> Markup {
        let (after, history) = (&self.scene.outcome.cluster, node.and_then(|node| self.spells.nodes.get(&node)));
        let pods = pods.iter().filter_map(|pod| Some((*pod, self.spells.pods.get(pod)?)));
        let pods = pods.sorted_by_key(|(_, it)| {
            let holds_up_a_drain = it.refused_at.is_some() && it.evicted_at.is_none();
            (Reverse((holds_up_a_drain, it.evicted_at.is_some())), it.evicted_at.map(span))
        });
        let left_out = pods.len().saturating_sub(self.most_pods);
        let held = node.filter(|node| self.scene.before.nodes().get(*node).is_some());
        let held = held.iter().flat_map(|node| &self.scene.before.load(*node).pods);
        let untouched = held.filter(|pod| !self.spells.pods.contains_key(pod)).count();
        html! { tr { td {
            div.bar.node {
                @if let Some(node) = node.map(|node| after.node(node)) {
                    span {
                        (name(&node.name)) " "
                        @let mut place = self.scene.pools.of(&node.labels).into_iter().chain(node.zone());
                        small { (one_line(&place.join(", "), 130)) }
                    }
                } @else { b { "No node" } }
                div.track { @if let Some(history) = history { (self.node(history)) } }
            }
            @for (pod, spells) in pods.take(self.most_pods) {
                div.bar { (self.label(pod)) div.track { (self.pod(spells, history)) } }
            }
            small {
                @if left_out > 0 { "And " (count(left_out, "more pod")) ". " }
                @if untouched > 0 { (count(untouched, "other pod")) " untouched." }
            }
        } } }
    }

    fn label(&self, id: PodId) -> Markup {
        let after = &self.scene.outcome.cluster;
        let (pod, full) = (after.pod(id), after.pod_name(id));
        let told = self.links.told(&full, pod.node.map(|node| after.node(node).name.as_str())).find(|it| *it == id);
        let workload = after.workload(pod.workload).name.to_string();
        let namespace = after.shape_of(id).namespace;
        html! { span { (self.links.pod(told, &pod.name, &workload)) " " small { (one_line(&namespace, 63)) } } }
    }

    fn node(&self, history: &History<NodeState>) -> Markup {
        let lasting = history.spells().filter(|(from, to, _)| from < to).take(SPELLS_SHOWN);
        html! { @for (index, (from, to, state)) in lasting.enumerate() {
            @let label = match state.condition() {
                Condition::Absent if index > 0 => "deleted".to_owned(),
                _ => one_line(&state.describe(), 200),
            };
            @if !label.is_empty() {
                i class={ "state " (state.condition().word()) } style=(self.track.extent(from, to))
                    title=(label) { (label) }
            }
        } }
    }

    fn pod(&self, pod: &PodSpells, node: Option<&History<NodeState>>) -> Markup {
        let dead = node.iter().flat_map(|it| it.spells()).filter(|(.., state)| state.down || state.view.is_none());
        let dead = dead.take(SPELLS_SHOWN).collect_vec();
        html! {
            @for (from, to, phase) in pod.phase.spells().filter(|(from, to, _)| from < to).take(SPELLS_SHOWN) {
                @match phase {
                    Phase::Absent => {}
                    Phase::Pending => { (self.bar("waiting", from, to)) }
                    Phase::Terminating => { (self.bar("leaving", from, to)) }
                    Phase::Ready | Phase::NotReady => {
                        (self.bar(if *phase == Phase::Ready { "ready" } else { "starting" }, from, to))
                        @for (down, up, _) in dead.iter().filter(|(down, up, _)| *down < to && from < *up) {
                            (self.bar("dead", from.max(*down), to.min(*up)))
                        }
                    }
                }
            }
            @for (from, to, deadline) in pod.deadline.spells().take(SPELLS_SHOWN) {
                @if let Some(deadline) = deadline.filter(|deadline| from < *deadline) {
                    (self.timer(from, to, deadline))
                }
            }
            @if let Some(at) = pod.refused_at {
                (self.bar("refused", at, pod.evicted_at.unwrap_or_else(|| self.given_up(at))))
            }
            @if let Some(at) = pod.evicted_at {
                i.evicted style={ "left:" (format!("{:.1}", self.track.percent(at))) "%" }
                    title={ "evicted at " (span(at)) } {}
            }
        }
    }

    /// When the steps that were running at this moment have all ended.
    fn given_up(&self, at: f64) -> f64 {
        let started = self.scene.outcome.journal.steps.iter().filter(|step| step.started.as_seconds() <= at);
        started.map(|step| step.finished.map_or(AFTER, Millis::as_seconds)).fold(at, f64::max)
    }

    fn bar(&self, class: &str, from: f64, to: f64) -> Markup {
        html! { i class=(class) style=(self.track.extent(from, to)) {} }
    }

    /// A wedge that narrows to nothing at the deadline. One that is cancelled or outlasts the run ends blunt.
    fn timer(&self, from: f64, to: f64, deadline: f64) -> Markup {
        let stopped = if to == AFTER { self.scene.outcome.ended.as_seconds() } else { to };
        let spent = ((stopped - from) / (deadline - from) * 100.0).clamp(0.0, 100.0);
        let label = format!("{} timer, due at {}", span(deadline - from), span(deadline));
        html! {
            i.timer style={ (self.track.extent(from, to)) ";--spent:" (format!("{spent:.0}")) "%" } title=(label) {
                @if self.track.percent(to) - self.track.percent(from) >= ROOM_FOR_A_LABEL {
                    span { (span(deadline - from)) " left" }
                }
            }
        }
    }
}
