//! The nodes of each pool, before and after: cards for a small cluster, and a square each for a large one.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::name;
use super::node::{Condition, describe};
use super::table::{MOST_BYTES, bounded};
use super::track::legend;
use crate::journal::NodeState;
use crate::model::{Cluster, Name, NodeId};
use crate::report::doc::review::{Scene, percent};
use crate::util::sanitize::one_line;
use crate::util::text::count;
use crate::util::{Ordered, grouped};

const MOST_CARDS: usize = 16;
/// They are shared among the pools, though each gets a few.
const MOST_SQUARES: usize = 800;
const FEWEST_SQUARES: usize = 12;

const MARKS: [(&str, &str); 6] = [
    ("tile open", "open"),
    ("tile tainted", "tainted"),
    ("tile cordoned", "cordoned"),
    ("tile down", "down or NotReady"),
    ("tile absent", "not in the cluster"),
    ("serving", "share of its CPU requested"),
];

/// One node at one moment.
#[derive(PartialEq)]
struct Tile {
    name: Name,
    state: NodeState,
    pods: usize,
    cpu_percent: i128,
}

impl Tile {
    fn of(cluster: &Cluster, id: NodeId, name: Name) -> Self {
        let node = cluster.nodes().get(id).filter(|node| node.is_present());
        let (pods, cpu_percent) = node.map_or((0, 0), |node| {
            let load = cluster.load(id);
            (load.pods.len(), percent(load.requested.cpu.into(), node.allocatable.cpu.into()))
        });
        Self { name, state: NodeState::of(node), pods, cpu_percent }
    }

    fn load(&self) -> String {
        match Condition::of(&self.state) {
            Condition::Absent => "not in the cluster".to_owned(),
            _ => format!("{}, CPU {}%", count(self.pods, "pod"), self.cpu_percent),
        }
    }

    fn render(&self, as_card: bool) -> Markup {
        let class = Condition::of(&self.state).word();
        let full = format!("--full:{}%", self.cpu_percent.clamp(0, 100));
        html! {
            @if as_card {
                div class={ "card " (class) } style=(full) {
                    @let state = one_line(&describe(&self.state), 300);
                    b { (one_line(&self.name, 80)) }
                    span { (self.load()) }
                    small title=(state) { @if !state.is_empty() { i class={ "tile " (class) } {} (state) } }
                }
            } @else {
                i class={ "tile " (class) } style=(full) title={ (one_line(&self.name, 48)) ": " (self.load()) } {}
            }
        }
    }
}

/// One node, before and after.
type Pair = [Tile; 2];

/// 2 if the node itself changed, 1 if only its pods did.
fn change([before, after]: &Pair) -> u8 {
    if before.state == after.state { u8::from(before != after) } else { 2 }
}

pub(super) fn render(scene: &Scene<'_>) -> Option<Markup> {
    let after = &scene.record.cluster;
    let nodes = after.nodes().iter().ordered_by_key(|(_, node)| node.name).filter_map(|(id, node)| {
        let pair = [scene.before, after].map(|cluster| Tile::of(cluster, id, node.name));
        let labels = &pair.iter().find_map(|tile| tile.state.view.as_ref())?.labels;
        Some((scene.pools.of(labels), pair))
    });
    let pools = grouped(nodes).into_iter().ordered_by_key(|(_, pairs)| Reverse(pairs.iter().map(change).max()));
    let pools = pools.collect_vec();
    let total: usize = pools.iter().map(|(_, pairs)| pairs.len()).sum();
    let most = MOST_SQUARES.checked_div(pools.len())?.max(FEWEST_SQUARES);
    let headings = html! { @for title in ["Pool", "Before", "After"] { th scope="col" { (title) } } };
    let table = bounded(MOST_BYTES, Some(6), &headings, pools.len(), &|index| {
        let (pool, pairs) = &pools[index];
        let shown = sample(pairs, if total <= MOST_SQUARES { total } else { most });
        html! { tr {
            td {
                (name(pool.map_or("no pool", |pool| pool.as_str())))
                @if shown.len() < pairs.len() {
                    br; small { "A sample of " (shown.len()) " of " (pairs.len()) " nodes" }
                }
            }
            @for side in [0, 1] { td {
                div.tiles { @for pair in &shown { (pair[side].render(total <= MOST_CARDS)) } }
                @if total > MOST_CARDS { small { (census(pairs.iter().map(|pair| &pair[side]))) } }
            } }
        } }
    });
    let legend = legend(if total <= MOST_CARDS { &[("ready", "share of its CPU requested")] } else { &MARKS });
    Some(html! { (legend) div.map { (table) } })
}

/// Evenly spaced, so that the picture keeps the pool's proportions. It starts with a changed node, if any is.
fn sample(pairs: &[Pair], most: usize) -> Vec<&Pair> {
    let ranked = pairs.iter().ordered_by_key(|pair| (Reverse(change(pair)), Condition::of(&pair[1].state)));
    ranked.step_by(pairs.len().div_ceil(most.max(1)).max(1)).collect()
}

fn census<'a>(tiles: impl Iterator<Item = &'a Tile>) -> String {
    let conditions = tiles.map(|tile| Condition::of(&tile.state)).filter(|it| *it != Condition::Absent).ordered().rev();
    conditions.dedup_with_count().map(|(nodes, condition)| format!("{nodes} {}", condition.word())).join(", ")
}
