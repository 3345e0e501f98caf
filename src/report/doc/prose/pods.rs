//! Evicted, Pending and misplaced pods, grouped by cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::span;
use crate::report::json::Report;
use crate::util::grouped;
use crate::util::text::at_most;

const PODS_NAMED: usize = 4;
const WORKLOADS_NAMED: usize = 5;

pub(crate) struct Causes<'a> {
    pub title: &'static str,
    /// Each cause with its pods, the largest group first.
    pub groups: Vec<(String, Vec<Member<'a>>)>,
}

impl<'a> Causes<'a> {
    fn new(title: &'static str, mut groups: Vec<(String, Vec<Member<'a>>)>) -> Self {
        groups.sort_by_key(|(_, pods)| Reverse(pods.len()));
        Self { title, groups }
    }

    pub fn pods(&self) -> usize {
        self.groups.iter().map(|(_, pods)| pods.len()).sum()
    }
}

/// Each thing that the change did to any pod.
pub(crate) fn by_cause(report: &Report) -> impl Iterator<Item = Causes<'_>> {
    [evicted(report), pending(report), misplaced(report), placed(report)].into_iter().filter(|it| it.pods() > 0)
}

/// A pod and its workload.
type Member<'a> = (&'a str, &'a str);

pub(crate) fn members(pods: &[Member<'_>], all: bool) -> String {
    if all || pods.len() <= PODS_NAMED {
        return pods.iter().map(|(pod, _)| pod).join(", ");
    }
    let by_workload = grouped(pods.iter().map(|(pod, workload)| (*workload, pod)));
    let largest_first = by_workload.into_iter().sorted_by_key(|(_, pods)| Reverse(pods.len()));
    let named = largest_first.map(|(workload, pods)| {
        format!("{} ({})", workload.split_once('/').map_or(workload, |(_, name)| name), pods.len())
    });
    at_most(WORKLOADS_NAMED, named)
}

pub(crate) fn evicted_by(cause: &str, taint: Option<&str>) -> String {
    match (cause, taint) {
        ("taint", Some(taint)) => format!("by taint {taint}"),
        ("taint", None) => "by a taint".to_owned(),
        ("eviction", _) => "through the Eviction API".to_owned(),
        ("preemption", _) => "by preemption".to_owned(),
        ("pod-gc", _) => "by pod garbage collection".to_owned(),
        (_, Some(taint)) => format!("by the controller, for taint {taint}"),
        _ => "by deletion".to_owned(),
    }
}

fn when(times: impl Iterator<Item = f64>) -> String {
    match times.map(span).minmax().into_option().map(|(first, last)| (first.to_string(), last.to_string())) {
        Some((first, last)) if first != last => format!("from {first} to {last}"),
        Some((only, _)) => format!("at {only}"),
        None => String::new(),
    }
}

fn evicted(report: &Report) -> Causes<'_> {
    let rows = report.evictions.iter().filter(|row| !row.preexisting);
    let causes = grouped(rows.map(|row| ((row.line, row.cause, &row.taint), row))).into_iter();
    let causes = causes.map(|((line, cause, taint), rows)| {
        let by = evicted_by(cause, taint.as_deref());
        let line = line.map(|line| format!(" (line {line})")).unwrap_or_default();
        let nodes = at_most(3, rows.iter().map(|row| &row.node).sorted_unstable().dedup());
        let cause = format!("{by}{line} {}, on {nodes}", when(rows.iter().map(|row| row.at)));
        (cause, rows.iter().map(|row| (row.pod.as_str(), row.workload.as_str())).collect())
    });
    Causes::new("Evicted", causes.collect())
}

fn pending(report: &Report) -> Causes<'_> {
    let rows = report.pending.iter().filter(|row| !row.preexisting).map(|row| {
        let filters = row.message.split(". ").next().unwrap_or_default();
        (filters.to_owned(), (row.pod.as_str(), row.workload.as_str()))
    });
    Causes::new("Pending at the end", grouped(rows).into_iter().collect())
}

fn pool(name: &str) -> String {
    if name.is_empty() { "nodes in no pool".to_owned() } else { format!("pool {name}") }
}

fn misplaced(report: &Report) -> Causes<'_> {
    let wrong = report.wrong_pool.iter().filter(|row| !row.preexisting);
    let wrong =
        wrong.map(|row| (format!("on {}: {}", pool(&row.pool), row.reason), (row.pod.as_str(), row.workload.as_str())));
    Causes::new("On a wrong pool", grouped(wrong).into_iter().collect())
}

fn placed(report: &Report) -> Causes<'_> {
    let moved: BTreeMap<_, _> = report.moves.iter().map(|row| ((&row.pod, row.node.as_str()), &row.from)).collect();
    let placed = report.placements.iter().filter(|row| !row.preexisting);
    let places = grouped(placed.map(|row| ((&row.pool, moved.get(&(&row.pod, row.node.as_str()))), row))).into_iter();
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
    Causes::new("Placed", places.collect())
}
