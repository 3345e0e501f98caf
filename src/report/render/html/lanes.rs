//! The swimlanes: a lane for each node, and in it a bar for each pod that anything happened to.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::{Links, name};
use super::node::{Condition, describe};
use super::table::{MOST_BYTES, bounded};
use super::track::{AFTER, BEFORE, Track, legend};
use crate::journal::{History, NodeState, Phase, Timeline};
use crate::model::{Millis, NodeId, PodId};
use crate::report::doc::model::{Link, Span};
use crate::report::doc::review::Scene;
use crate::util::sanitize::one_line;
use crate::util::text::count;
use crate::util::{Ordered, grouped};

/// They are shared among the lanes, though each may show a few.
const PODS_SHOWN: usize = 150;
const FEWEST_PODS_SHOWN: usize = 8;
/// This bounds a lane's size, however often a plan changes one node.
const STRETCHES_SHOWN: usize = 60;
/// This is in percent of the track.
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

/// A value, and from when to when it holds.
type Stretch<T> = (Millis, Millis, T);

/// Each value holds until the next. The first has held since before the run.
fn stretches<T>(changes: Timeline<T>) -> Vec<Stretch<T>> {
    let ends = changes.iter().skip(1).map(|(at, _)| at.unwrap_or(BEFORE)).chain([AFTER]).collect_vec();
    changes.into_iter().zip(ends).map(|((from, value), to)| (from.unwrap_or(BEFORE), to, value)).collect()
}

/// What every lane is drawn from.
struct Lanes<'a> {
    scene: &'a Scene<'a>,
    history: History<'a>,
    track: Track,
    links: &'a Links,
    most_pods: usize,
}

pub(super) fn render(scene: &Scene<'_>, links: &Links) -> Option<Markup> {
    let after = &scene.record.cluster;
    let history = History::new(scene.before, &scene.record.journal);
    let changed = history.pods().filter(|pod| has_a_bar(history, *pod));
    let with_pods = grouped(changed.map(|pod| (after.pod(pod).node, pod)));
    let without = history.nodes().map(Some).filter(|node| with_pods.get(node).is_none());
    let mut by_node: Vec<_> = without.map(|node| (node, Vec::new())).collect();
    by_node.extend(with_pods);
    // Pods with no node lead, then nodes that end dead, then the rest in the order in which they lose pods.
    let rank = |(node, pods): &(Option<NodeId>, Vec<PodId>)| {
        let first_loss = pods.iter().filter_map(|pod| history.evicted_at(*pod)).map(|at| at.0 / 1000).min();
        let end = node.and_then(|node| history.node_states(node).pop());
        let dies = end.is_some_and(|(_, end)| end.down && end.view.is_some());
        let name = node.map(|node| after.node(node).name);
        (node.is_some(), !dies, first_loss.is_none(), first_loss, pods.is_empty(), name)
    };
    let rows = by_node.into_iter().ordered_by_cached_key(rank).collect_vec();
    let most_pods = PODS_SHOWN.checked_div(rows.len())?.max(FEWEST_PODS_SHOWN);
    let lanes = Lanes { scene, history, track: Track::new(scene.record.ended), links, most_pods };
    let ruler = html! { th.drawn scope="col" { div.bar { span {} (lanes.track.ruler(1)) } } };
    let table = bounded(MOST_BYTES, Some(4), &ruler, rows.len(), &|index| lanes.row(rows[index].0, &rows[index].1));
    Some(html! { (legend(&MARKS)) div.lanes { (table) } })
}

/// Whether anything happened to the pod that a lane shows.
fn has_a_bar(history: History<'_>, pod: PodId) -> bool {
    history.pod_phases(pod).len() > 1 || history.pod_deadlines(pod).len() > 1 || history.refused_at(pod).is_some()
}

impl Lanes<'_> {
    fn row(&self, node: Option<NodeId>, pods: &[PodId]) -> Markup {
        let history = self.history;
        let states = node.map(|node| stretches(history.node_states(node))).unwrap_or_default();
        let ranked = pods.iter().ordered_by_cached_key(|pod| {
            let evicted_at = history.evicted_at(**pod);
            let holds_up_a_drain = history.refused_at(**pod).is_some() && evicted_at.is_none();
            (Reverse((holds_up_a_drain, evicted_at.is_some())), evicted_at)
        });
        let left_out = pods.len().saturating_sub(self.most_pods);
        let held = node.filter(|node| self.scene.before.nodes().get(*node).is_some());
        let held = held.iter().flat_map(|node| &self.scene.before.load(*node).pods);
        let untouched = held.filter(|pod| !has_a_bar(history, **pod)).count();
        html! { tr { td {
            div.bar.node {
                @if let Some(node) = node.map(|node| self.scene.record.cluster.node(node)) {
                    span {
                        (name(&node.name)) " "
                        @let mut place = self.scene.pools.of(&node.labels).into_iter().chain(node.zone());
                        small { (one_line(&place.join(", "), 130)) }
                    }
                } @else { b { "No node" } }
                div.track { (self.node(&states)) }
            }
            @for pod in ranked.take(self.most_pods) {
                div.bar { (self.label(*pod)) div.track { (self.pod(*pod, &states)) } }
            }
            small {
                @if left_out > 0 { "And " (count(left_out, "more pod")) ". " }
                @if untouched > 0 { (count(untouched, "other pod")) " untouched." }
            }
        } } }
    }

    fn label(&self, id: PodId) -> Markup {
        let after = &self.scene.record.cluster;
        let pod = after.pod(id);
        let name = Span::name(pod.name).linked(Some(Link::Pod(id, pod.workload)));
        html! { span { (self.links.span(&name)) " " small { (one_line(&after.shape_of(id).namespace, 63)) } } }
    }

    fn node(&self, states: &[Stretch<NodeState>]) -> Markup {
        let lasting = states.iter().filter(|(from, to, _)| from < to).take(STRETCHES_SHOWN);
        html! { @for (index, (from, to, state)) in lasting.enumerate() {
            @let label = match Condition::of(state) {
                Condition::Absent if index > 0 => "deleted".to_owned(),
                _ => one_line(&describe(state), 200),
            };
            @if !label.is_empty() {
                i class={ "state " (Condition::of(state).word()) } style=(self.track.extent(*from, *to))
                    title=(label) { (label) }
            }
        } }
    }

    fn pod(&self, pod: PodId, node: &[Stretch<NodeState>]) -> Markup {
        let dead = node.iter().filter(|(.., state)| state.down || state.view.is_none());
        let dead = dead.take(STRETCHES_SHOWN).collect_vec();
        let phases = stretches(self.history.pod_phases(pod)).into_iter().filter(|(from, to, _)| from < to);
        let evicted_at = self.history.evicted_at(pod);
        html! {
            @for (from, to, phase) in phases.take(STRETCHES_SHOWN) {
                @match phase {
                    Phase::Absent => {}
                    Phase::Pending => { (self.bar("waiting", from, to)) }
                    Phase::Terminating => { (self.bar("leaving", from, to)) }
                    Phase::Ready | Phase::NotReady => {
                        (self.bar(if phase == Phase::Ready { "ready" } else { "starting" }, from, to))
                        @for (down, up, _) in dead.iter().filter(|(down, up, _)| *down < to && from < *up) {
                            (self.bar("dead", from.max(*down), to.min(*up)))
                        }
                    }
                }
            }
            @for (from, to, deadline) in stretches(self.history.pod_deadlines(pod)).into_iter().take(STRETCHES_SHOWN) {
                @if let Some(deadline) = deadline.filter(|deadline| from < *deadline) {
                    (self.timer(from, to, deadline))
                }
            }
            @if let Some(at) = self.history.refused_at(pod) {
                (self.bar("refused", at, evicted_at.unwrap_or_else(|| self.given_up(at))))
            }
            @if let Some(at) = evicted_at {
                i.evicted style={ "left:" (format!("{:.1}", self.track.percent(at))) "%" }
                    title={ "evicted at " (at) } {}
            }
        }
    }

    /// When the steps that were running at this moment have all ended.
    fn given_up(&self, at: Millis) -> Millis {
        let started = self.scene.record.journal.steps.iter().filter(|step| step.started <= at);
        started.map(|step| step.finished.unwrap_or(AFTER)).fold(at, Millis::max)
    }

    fn bar(&self, class: &str, from: Millis, to: Millis) -> Markup {
        html! { i class=(class) style=(self.track.extent(from, to)) {} }
    }

    /// A wedge that narrows to nothing at the deadline. One that is cancelled or outlasts the run ends blunt.
    fn timer(&self, from: Millis, to: Millis, deadline: Millis) -> Markup {
        let stopped = if to == AFTER { self.scene.record.ended } else { to };
        let length = deadline - from;
        let spent = ((stopped - from).as_seconds() / length.as_seconds() * 100.0).clamp(0.0, 100.0);
        html! {
            i.timer style={ (self.track.extent(from, to)) ";--spent:" (format!("{spent:.0}")) "%" }
                title={ (length) " timer, due at " (deadline) } {
                @if self.track.percent(to) - self.track.percent(from) >= ROOM_FOR_A_LABEL { span { (length) " left" } }
            }
        }
    }
}
