//! An explanation for a terminal. Of the pods that fare alike, one is told in full.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::page::{Cell, Ink, Page, plain};
use super::{digests, header, more, span};
use crate::explain::{Fate, Link, NodeScore, PodExplanation, RefusalRow, TaintMatch};
use crate::finding::Severity;
use crate::report::TextStyle;
use crate::report::json::{Explanation, accepted};
use crate::util::grouped;
use crate::util::sanitize::shortened;
use crate::util::text::{at_most, count};

const STORIES_SHOWN: usize = 6;
const REFUSALS_SHOWN: usize = 12;
const SCORES_SHOWN: usize = 6;
const LINKS_SHOWN: usize = 30;
/// A command can name hundreds of nodes.
const LONGEST_LINK: usize = 170;

pub(in crate::report) fn render(explanation: &Explanation, style: TextStyle) -> String {
    let mut page = Page::new(style);
    headline(&mut page, explanation);
    let in_full = page.shows_all() || explanation.subject.starts_with("Pod/");
    let wrong: BTreeMap<_, _> = explanation.wrong_pool.iter().map(|row| ((&row.pod, &row.node), row)).collect();
    let wrong_pool = |pod: &PodExplanation| Some(wrong.get(&(&pod.pod, pod.node.as_ref()?))?.reason.clone());
    let pods = explanation.pods.iter().enumerate();
    let alike = grouped(pods.map(|(at, pod)| ((in_full.then_some(at), gist(pod), wrong_pool(pod)), (at, pod))));
    let alike = alike.into_values().sorted_by_key(|group| group.first().map(|(at, _)| *at)).collect_vec();
    let (shown, rest) = page.split(&alike, STORIES_SHOWN);
    for ((_, first), others) in shown.iter().filter_map(|group| group.split_first()) {
        story(&mut page, first, wrong_pool(first));
        if !others.is_empty() {
            let names = at_most(4, others.iter().map(|(_, pod)| &pod.pod));
            page.hanging(&[(Ink::Bold, "  Much the same: ".to_owned())], (Ink::Plain, &names));
        }
    }
    if !rest.is_empty() {
        page.end_line();
        more(&mut page, 0, rest.iter().map(Vec::len).sum(), " (--all tells of every pod)");
    }
    page.finish()
}

/// Its story, less its node and its figures. The pool that it lands on is part of that.
fn gist(pod: &PodExplanation) -> (Fate, Option<&String>, String) {
    let told = [&pod.summary].into_iter().chain(pod.refusals.iter().map(|row| &row.message)).join(" ");
    let unplaced = pod.node.as_ref().map_or_else(|| told.clone(), |node| told.replace(node, ""));
    let words = unplaced.split(' ').filter(|word| !word.starts_with(|first: char| first.is_ascii_digit()));
    (pod.outcome, pod.pool.as_ref().filter(|_| pod.outcome == Fate::Placed), words.collect())
}

fn headline(page: &mut Page, explanation: &Explanation) {
    let Explanation { subject, run, verdict, .. } = explanation;
    page.paragraph(0, Ink::Bold, subject);
    if let Some(row) = &explanation.workload {
        let whose = if row.workload == *subject { "Ready pods".to_owned() } else { format!("Of {}", row.workload) };
        let (before, worst, after) = (row.ready_before, row.min_serving, row.ready_after);
        let counts = format!("{before} before, {worst} at worst, {after} of {} at the end", row.wanted_after);
        page.paragraph(0, Ink::Plain, &format!("{whose}: {counts}."));
    }
    let which = if run.runs == 1 { "One run".to_owned() } else { format!("The worst of {} runs", run.runs) };
    let which = match &explanation.reconstructed_from {
        Some(start) => format!("Reconstructed from {start}"),
        None => format!("{which}, with --seed {}", run.seed),
    };
    page.paragraph(0, Ink::Faint, &format!("{which}. Its verdict is {verdict}."));
    let caused = explanation.findings.iter().map(|row| (row.severity, row.severity.to_string(), row));
    let earlier = explanation.preexisting.iter().map(|row| (Severity::Note, "already".to_owned(), row));
    let findings = caused.chain(earlier).map(|(grade, word, row)| (grade, format!("  {word}: {}  ", row.code), row));
    let findings = findings.collect_vec();
    if let Some(widest) = findings.iter().map(|(_, lead, _)| lead.len()).max() {
        page.end_line();
        for (grade, lead, row) in findings {
            let elsewhere = if row.seed == run.seed { String::new() } else { format!(" (With --seed {}.)", row.seed) };
            let lead = (Ink::Grade(grade), format!("{lead:<widest$}"));
            page.hanging(&[lead], (Ink::Plain, &format!("{}{elsewhere}", row.message)));
        }
    }
    digests(page, accepted::digest(&explanation.accepted).into_iter().collect());
    if explanation.pods.is_empty() {
        page.heading(Ink::Plain, "It has no pod at any time in this run.", "");
    }
}

fn story(page: &mut Page, pod: &PodExplanation, wrong_pool: Option<String>) {
    let ink = match pod.outcome {
        Fate::Pending | Fate::Failed | Fate::Stranded => Ink::Grade(Severity::Unsafe),
        Fate::Evicted => Ink::Grade(Severity::Risky),
        Fate::Withdrawn | Fate::Placed | Fate::Stayed | Fate::Ended => Ink::Green,
    };
    page.heading(ink, &format!("{}:", pod.outcome), &pod.pod);
    let replaced = match &pod.replaced_by {
        Some(next) if *next == pod.pod => " Its replacement has the same name.".to_owned(),
        Some(next) => format!(" Its replacement is {next}."),
        None => String::new(),
    };
    page.paragraph(2, Ink::Plain, &format!("{}{replaced}", pod.summary));
    if let Some(reason) = wrong_pool {
        page.hanging(&[(Ink::Grade(Severity::Risky), "  Wrong pool: ".to_owned())], (Ink::Plain, &reason));
    }
    chain(page, &pod.chain);
    // That a running pod does not tolerate its node's cordon or condition is no news.
    let is_news = |row: &&TaintMatch| row.tolerated || !row.taint.starts_with("node.kubernetes.io/");
    let untold = pod.taints.iter().filter(is_news).filter(|row| !pod.summary.contains(&row.message)).collect_vec();
    if !untold.is_empty() {
        page.paragraph(2, Ink::Bold, "Its node's taints");
        untold.iter().for_each(|row| page.paragraph(4, Ink::Plain, &format!("{}: {}", row.taint, row.message)));
    }
    let when = if pod.outcome == Fate::Pending { "What refuses it at the end" } else { "What refused it at first" };
    refusals(page, when, &pod.refusals);
    if let Some(choice) = &pod.placement {
        page.paragraph(2, Ink::Bold, "Why this node");
        page.paragraph(4, Ink::Plain, &choice.message);
        scores(page, &choice.scores);
        refusals(page, "What refused it elsewhere", &choice.refusals);
    }
}

fn chain(page: &mut Page, links: &[Link]) {
    let at = |link: &Link| span(link.at).to_string();
    let line = |link: &Link| link.line.map(|line| format!("line {line}")).unwrap_or_default();
    let [times, lines] = [at, line].map(|text| links.iter().map(|link| text(link).len()).max().unwrap_or(0));
    let (shown, rest) = page.split(links, LINKS_SHOWN);
    let mut last_line = None;
    for link in shown {
        if link.causes_left_out > 0 {
            let gap = format!("... {} (--all lists them)", count(link.causes_left_out, "more cause"));
            page.paragraph(times + lines + 8, Ink::Faint, &gap);
        }
        let message = shortened(&link.message, if page.shows_all() { usize::MAX } else { LONGEST_LINK });
        // A line of the plan is named where the story turns to it.
        let turn = if last_line.replace(link.line) == Some(link.line) { String::new() } else { line(link) };
        page.hanging(&[(Ink::Faint, format!("    {:>times$}  {turn:<lines$}  ", at(link)))], (Ink::Plain, &message));
    }
    more(page, 4, rest.len(), " (--all lists them)");
}

fn refusals(page: &mut Page, title: &str, rows: &[RefusalRow]) {
    if rows.is_empty() {
        return;
    }
    page.paragraph(2, Ink::Bold, title);
    // Pools and zones often give the same answer.
    let by_answer = grouped(rows.iter().enumerate().map(|(at, row)| (&row.message, (at, row))));
    let by_answer = by_answer.into_iter().sorted_by_key(|(_, rows)| rows.first().map(|(at, _)| *at));
    let by_answer =
        by_answer.map(|(message, rows)| (message, rows.into_iter().map(|(_, row)| row).collect_vec())).collect_vec();
    let (shown, rest) = page.split(&by_answer, REFUSALS_SHOWN);
    for (message, rows) in shown {
        let nodes = rows.iter().map(|row| row.nodes).sum::<usize>();
        let pools = at_most(4, rows.iter().filter_map(|row| row.pool.as_ref()).unique());
        let zones = at_most(4, rows.iter().filter_map(|row| row.zone.as_ref()).sorted().dedup());
        let place = [pools, zones].into_iter().filter(|part| !part.is_empty()).join(" in ");
        let nearest = rows.iter().find_map(|row| row.nearest_node.as_ref());
        let nodes = match nearest {
            Some(node) if nodes == 1 => node.clone(),
            Some(node) if rows.iter().all(|row| row.short_by.is_empty()) => format!("{nodes} nodes, such as {node}"),
            Some(node) => format!("{nodes} nodes, the nearest being {node}"),
            None => count(nodes, "node"),
        };
        page.paragraph(4, Ink::Faint, &if place.is_empty() { nodes } else { format!("{place}: {nodes}") });
        page.paragraph(6, Ink::Plain, message);
    }
    more(page, 4, rest.len(), " (--all lists them)");
}

/// Only the plugins that tell these nodes apart.
fn scores(page: &mut Page, scores: &[NodeScore]) {
    let (shown, rest) = page.split(scores, SCORES_SHOWN);
    let Some(winner) = shown.first() else { return };
    let differs = |plugin: &&String| !shown.iter().map(|node| node.plugins.get(*plugin)).all_equal();
    let plugins = winner.plugins.keys().filter(differs).map(String::as_str).collect_vec();
    let row = |node: &NodeScore| -> Vec<Cell> {
        let each = plugins.iter().map(|plugin| plain(node.plugins.get(*plugin).unwrap_or(&0)));
        [plain(&node.node), plain(node.pool.as_deref().unwrap_or("")), plain(node.total)]
            .into_iter()
            .chain(each)
            .collect()
    };
    let titles = header(&[&["node", "pool", "total"], &plugins[..]].concat());
    let rows = [titles].into_iter().chain(shown.iter().map(row)).collect_vec();
    page.table(4, &format!("flr{}", "r".repeat(plugins.len())), &rows);
    more(page, 4, rest.len(), "");
}
