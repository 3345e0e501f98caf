//! One pod's explanation.

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::{name, pod_anchor, prose};
use crate::explain::{Fate, Link, NodeScore, PodExplanation, RefusalRow};
use crate::model::PodId;
use crate::util::text::count;

const LINKS_SHOWN: usize = 24;
const REFUSALS_SHOWN: usize = 8;
const SCORES_SHOWN: usize = 5;

pub(super) fn of(id: PodId, pod: &PodExplanation, open: bool) -> Markup {
    let untold = pod.taints.iter().filter(|row| !pod.summary.contains(&row.message)).collect_vec();
    html! { details.story id=(pod_anchor(id)) open[open] {
        summary { small.tag { (pod.outcome) } " " (name(&pod.pod)) }
        p { (prose(&pod.summary)) @if let Some(next) = &pod.replaced_by { " Its replacement is " (prose(next)) "." } }
        (chain(&pod.chain))
        @if !untold.is_empty() {
            h4 { "Its node's taints" }
            @for row in untold { p { (prose(&format!("`{}`: {}", row.taint, row.message))) } }
        }
        @let when = if pod.outcome == Fate::Pending { "What refuses it at the end" } else { "What refused it at first" };
        (refusals(when, &pod.refusals))
        @if let Some(choice) = &pod.placement {
            h4 { "Why this node" }
            p { (prose(&choice.message)) }
            @for node in choice.scores.iter().take(SCORES_SHOWN) { (score(node, &choice.scores)) }
            (refusals("What refused it elsewhere", &choice.refusals))
        }
    } }
}

/// A long chain loses its middle, since its ends are the plan's line and the outcome.
fn chain(links: &[Link]) -> Markup {
    let cut = LINKS_SHOWN / 2..links.len().saturating_sub(LINKS_SHOWN / 2);
    html! { dl.chain { @for (index, link) in links.iter().enumerate() {
        @if index == cut.start && !cut.is_empty() { dt { "…" } dd.faint { (count(cut.len(), "more event")) } }
        @if !cut.contains(&index) {
            @if link.causes_left_out > 0 { dt { "…" } dd.faint { (count(link.causes_left_out, "more cause")) } }
            dt { (link.at) }
            dd {
                @let earlier = index.checked_sub(1).and_then(|earlier| links.get(earlier)?.line);
                @if let Some(line) = link.line.filter(|line| earlier != Some(*line)) {
                    small.tag { "line " (line) } " "
                }
                (prose(&link.message))
            }
        }
    } } }
}

fn refusals(title: &str, rows: &[RefusalRow]) -> Markup {
    html! { @if !rows.is_empty() {
        h4 { (title) }
        dl.labelled.wide { @for row in rows.iter().take(REFUSALS_SHOWN) {
            @let nodes = match &row.nearest_node {
                Some(node) if row.nodes == 1 => node.clone(),
                Some(node) => format!("{} nodes, the nearest being {node}", row.nodes),
                None => count(row.nodes, "node"),
            };
            dt { (prose(&[&row.pool, &row.zone].into_iter().flatten().join(" in "))) }
            dd { (prose(&row.message)) " " small { "(" (prose(&nodes)) ")" } }
        } }
        @if rows.len() > REFUSALS_SHOWN { p.faint { "And " (rows.len() - REFUSALS_SHOWN) " more." } }
    } }
}

/// Only the plugins that tell the nodes apart.
fn score(node: &NodeScore, all: &[NodeScore]) -> Markup {
    let telling = node.plugins.iter().filter(|(plugin, _)| !all.iter().map(|it| it.plugins.get(*plugin)).all_equal());
    let telling = telling.map(|(plugin, score)| format!("{plugin} {score}")).join(", ");
    html! { p { (name(&node.node)) " " (node.total) " " small { (telling) } } }
}
