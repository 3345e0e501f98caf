//! Evicted, Pending and misplaced pods, grouped by cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::page::{Ink, Page};
use super::{more, span};
use crate::analysis::grouped;
use crate::analysis::wording::{at_most, count};
use crate::report::Report;

const CAUSES_SHOWN: usize = 6;
const PODS_NAMED: usize = 4;
const WORKLOADS_NAMED: usize = 5;

/// A pod and its workload.
type Member<'a> = (&'a str, &'a str);

fn members(page: &Page, pods: &[Member<'_>]) -> String {
    if page.shows_all() || pods.len() <= PODS_NAMED {
        return pods.iter().map(|(pod, _)| pod).join(", ");
    }
    let by_workload = grouped(pods.iter().map(|(pod, workload)| (*workload, pod)));
    let largest_first = by_workload.into_iter().sorted_by_key(|(_, pods)| Reverse(pods.len()));
    let named = largest_first.map(|(workload, pods)| {
        format!("{} ({})", workload.split_once('/').map_or(workload, |(_, name)| name), pods.len())
    });
    at_most(WORKLOADS_NAMED, named)
}

fn section(page: &mut Page, title: &str, mut causes: Vec<(String, Vec<Member<'_>>)>) {
    if causes.is_empty() {
        return;
    }
    page.heading(
        Ink::Bold,
        title,
        &format!("({})", count(causes.iter().map(|(_, pods)| pods.len()).sum::<usize>(), "pod")),
    );
    causes.sort_by_key(|(_, pods)| Reverse(pods.len()));
    let (shown, rest) = page.split(&causes, CAUSES_SHOWN);
    let digits = shown.first().map_or(1, |(_, pods)| pods.len().to_string().len());
    for (cause, pods) in shown {
        page.hanging(&[(Ink::Bold, format!("  {:>digits$}  ", pods.len()))], (Ink::Plain, cause));
        page.paragraph(digits + 4, Ink::Faint, &members(page, pods));
    }
    more(
        page,
        2,
        rest.iter().map(|(_, pods)| pods.len()).sum(),
        &format!(" in {}", count(rest.len(), "smaller group")),
    );
}

fn when(times: impl Iterator<Item = f64>) -> String {
    match times.map(span).minmax().into_option().map(|(first, last)| (first.to_string(), last.to_string())) {
        Some((first, last)) if first != last => format!("from {first} to {last}"),
        Some((only, _)) => format!("at {only}"),
        None => String::new(),
    }
}

pub(super) fn evicted(page: &mut Page, report: &Report) {
    let rows = report.evictions.iter().filter(|row| !row.preexisting);
    let causes = grouped(rows.map(|row| ((row.line, &row.cause, &row.taint), row))).into_iter();
    let causes = causes.map(|((line, cause, taint), rows)| {
        let by = match (cause.as_str(), taint) {
            ("taint", Some(taint)) => format!("by taint {taint}"),
            ("taint", None) => "by a taint".to_owned(),
            ("eviction", _) => "through the Eviction API".to_owned(),
            ("preemption", _) => "by preemption".to_owned(),
            ("pod-gc", _) => "by pod garbage collection".to_owned(),
            (_, Some(taint)) => format!("by their controller, for taint {taint}"),
            _ => "by deletion".to_owned(),
        };
        let line = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        let nodes = at_most(3, rows.iter().map(|row| &row.node).sorted_unstable().dedup());
        let cause = format!("{by}{line} {}, on {nodes}", when(rows.iter().map(|row| row.at)));
        (cause, rows.iter().map(|row| (row.pod.as_str(), row.workload.as_str())).collect())
    });
    section(page, "Evicted", causes.collect());
}

pub(super) fn pending(page: &mut Page, report: &Report) {
    let rows = report.pending.iter().filter(|row| !row.preexisting).map(|row| {
        let filters = row.message.split(". ").next().unwrap_or_default();
        (filters.to_owned(), (row.pod.as_str(), row.workload.as_str()))
    });
    section(page, "Pending at the end", grouped(rows).into_iter().collect());
}

fn pool(name: &str) -> String {
    if name.is_empty() { "nodes in no pool".to_owned() } else { format!("pool {name}") }
}

pub(super) fn landed(page: &mut Page, report: &Report) {
    let wrong = report.wrong_pool.iter().filter(|row| !row.preexisting);
    let wrong =
        wrong.map(|row| (format!("on {}: {}", pool(&row.pool), row.reason), (row.pod.as_str(), row.workload.as_str())));
    section(page, "On a wrong pool", grouped(wrong).into_iter().collect());

    let moved: BTreeMap<_, _> = report.moves.iter().map(|row| ((&row.pod, &row.node), &row.from)).collect();
    let placed = report.placements.iter().filter(|row| !row.preexisting);
    let places = grouped(placed.map(|row| ((&row.pool, moved.get(&(&row.pod, &row.node))), row))).into_iter();
    let places = places.map(|((to, from), rows)| {
        let from = from
            .filter(|from| !from.is_empty())
            .map(|from| format!(", moved from {}", at_most(3, *from)))
            .unwrap_or_default();
        let nodes = at_most(3, rows.iter().map(|row| &row.node).sorted_unstable().dedup());
        let (to, when) = (pool(to.as_deref().unwrap_or_default()), when(rows.iter().map(|row| row.at)));
        (
            format!("on {to} ({nodes}) {when}{from}"),
            rows.iter().map(|row| (row.pod.as_str(), row.workload.as_str())).collect(),
        )
    });
    section(page, "Placed", places.collect());
}
