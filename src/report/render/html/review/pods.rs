//! Every pod that is Pending, misplaced, evicted or placed, each with a link to its story.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::Links;
use crate::report::doc::prose::pods::{by_cause, evicted_by};
use crate::report::doc::prose::span;
use crate::report::json::{ProvenanceRow, Report};
use crate::report::render::html::Column::{self, Number, Text};
use crate::report::render::html::{Section, name, prose, table};

/// A longer table may lose its tail.
const ALWAYS_WHOLE: usize = 300;
const READABLE: usize = 50;
const CAUSES_SHOWN: usize = 6;

struct Tables<'a> {
    report: &'a Report,
    links: &'a Links,
    /// Of each affected workload, from the worst hit.
    ranks: BTreeMap<&'a str, usize>,
}

pub(super) fn section(report: &Report, links: &Links) -> Option<Section> {
    let ranks = report.timeline.workloads.iter().map(|series| series.workload.as_str()).zip(0..).collect();
    let tables = Tables { report, links, ranks };
    let body = html! { (causes(report)) (tables.pending()) (tables.misplaced()) (tables.evicted()) (tables.placed()) };
    let hint = "In order of time. A table of hundreds starts with the workloads that are worst hit.";
    (!body.0.is_empty()).then(|| Section::new("pods", "Pods", hint, html! { div data-fold="8" { (body) } }))
}

/// What tables too long to read add up to.
fn causes(report: &Report) -> Markup {
    html! { @for causes in by_cause(report).filter(|causes| causes.pods() > READABLE) {
        h3 { (causes.title) ", by cause" }
        dl.chain {
            @for (cause, pods) in causes.groups.iter().take(CAUSES_SHOWN) { dt { (pods.len()) } dd { (prose(cause)) } }
            @let rest: usize = causes.groups.iter().skip(CAUSES_SHOWN).map(|(_, pods)| pods.len()).sum();
            @if rest > 0 { dt { (rest) } dd.faint { "in smaller groups" } }
        }
    } }
}

fn remarks(preexisting: bool, grounds: Option<&ProvenanceRow>) -> Markup {
    html! {
        @if preexisting { " " small.tag { "also with no change" } }
        @if let Some(grounds) = grounds { " " small.tag { (grounds.basis.as_str()) } }
        @if let Some(source) = grounds.and_then(|it| it.source.as_deref()) { " " small { (name(source)) } }
    }
}

impl Tables<'_> {
    fn titled<T>(
        &self,
        title: &str,
        columns: &[Column<'_>],
        (rows, workload): (&[T], fn(&T) -> &str),
        cells: impl Fn(&T) -> Markup,
    ) -> Markup {
        let rank = |row: &&T| self.ranks.get(workload(row)).copied().unwrap_or(usize::MAX);
        let ranked = rows.iter().sorted_by_cached_key(|row| (rows.len() > ALWAYS_WHOLE).then(|| rank(row)));
        html! { @if !rows.is_empty() {
            h3 { (title) " " span.faint { (rows.len()) } }
            (table(columns, &ranked.collect_vec(), |row| html! { tr { (cells(row)) } }))
        } }
    }

    fn pending(&self) -> Markup {
        let columns = [Text("Pod"), Text("The scheduler's message")];
        self.titled("Pending at the end", &columns, (&self.report.pending, |row| &row.workload), |row| {
            html! {
                td.subject { (self.links.pod(self.links.told(&row.pod, None).next_back(), &row.pod, &row.workload)) }
                td { (prose(&row.message)) (remarks(row.preexisting, row.basis.as_ref())) }
            }
        })
    }

    /// Of two pods with one name and node, the later is the one that arrived.
    fn arrival(&self, pod: &str, node: &str, workload: &str) -> Markup {
        html! {
            td { (self.links.pod(self.links.told(pod, Some(node)).next_back(), pod, workload)) }
            td { (name(node)) }
        }
    }

    fn misplaced(&self) -> Markup {
        let columns = [Text("Pod"), Text("Node"), Text("Pool"), Text("Why it is wrong")];
        self.titled("On a wrong pool", &columns, (&self.report.wrong_pool, |row| &row.workload), |row| {
            html! {
                (self.arrival(&row.pod, &row.node, &row.workload))
                td { (prose(&row.pool)) }
                td { b { (row.kind) } ": " (prose(&row.reason)) (remarks(row.preexisting, row.basis.as_ref())) }
            }
        })
    }

    fn evicted(&self) -> Markup {
        let columns = [Number("At"), Text("Pod"), Text("Node"), Text("Cause"), Number("Line")];
        self.titled("Evicted", &columns, (&self.report.evictions, |row| &row.workload), |row| {
            html! {
                td.n { (span(row.at)) }
                td { (self.links.pod(self.links.told(&row.pod, Some(&row.node)).next(), &row.pod, &row.workload)) }
                td { (name(&row.node)) }
                td { (prose(&evicted_by(row.cause, row.taint.as_deref()))) (remarks(row.preexisting, row.basis.as_deref())) }
                td.n { @if let Some(line) = row.line { (line) } }
            }
        })
    }

    fn placed(&self) -> Markup {
        let moved: BTreeMap<_, _> =
            self.report.moves.iter().map(|row| ((&row.pod, row.node.as_str()), &row.from)).collect();
        let columns = [Number("At"), Text("Pod"), Text("Node"), Text("Pool")];
        self.titled("Placed", &columns, (&self.report.placements, |row| &row.workload), |row| {
            let from = moved.get(&(&row.pod, row.node.as_str())).filter(|from| !from.is_empty());
            html! {
                td.n { (span(row.at)) }
                (self.arrival(&row.pod, &row.node, &row.workload))
                td {
                    (prose(row.pool.as_deref().unwrap_or_default()))
                    @if let Some(from) = from { small { ", moved from " (prose(&from.join(", "))) } }
                    (remarks(row.preexisting, row.basis.as_deref()))
                }
            }
        })
    }
}
