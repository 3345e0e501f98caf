//! The document of `rehearse explain`. Of the pods that fare alike, one is told in full.

use std::collections::BTreeMap;
use std::io::{self, Write};

use itertools::Itertools;

use super::findings;
use super::model::{Block, Cell, Column, Document, Fact, Grade, Group, Labels, Medium, More, Section, Span, Table};
use crate::explain::{Fate, Link, NodeScore, PodExplanation, RefusalRow, TaintMatch};
use crate::report::json::explanation::Explanation;
use crate::report::json::finding::RunFinding;
use crate::report::{Reportable, write_json};
use crate::util::sanitize::shortened;
use crate::util::text::{at_most, count};
use crate::util::{Ordered, grouped};

const STORIES_SHOWN: usize = 6;
const REFUSALS_SHOWN: usize = 12;
const SCORES_SHOWN: usize = 6;
const LINKS_SHOWN: usize = 30;
/// A command can name hundreds of nodes.
const LONGEST_LINK: usize = 170;
const ALL_OF_THEM: &str = " (--all lists them)";

impl Reportable for Explanation {
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        write_json(self, out)
    }

    fn document(&self, medium: Medium) -> Document<'_> {
        let mut sections = Vec::from_iter(found(self));
        sections.extend(findings::accepted(&self.accepted));
        if self.pods.is_empty() {
            let title = Span::plain("It has no pod at any time in this run.");
            sections.push(Section { title, ..Section::new("", "") });
        }
        let alike = alike(self, medium.shows_all() || self.is_of_a_pod);
        let (shown, rest) = medium.split(&alike, STORIES_SHOWN);
        sections.extend(shown.iter().map(|it| story(it, medium)));
        let untold = rest.iter().map(|it| it.others.len() + 1).sum();
        Document {
            title: "Explanation",
            answer: Span::strong(&self.subject),
            circumstances: circumstances(self),
            sections,
            footnote: More::new(untold, " (--all tells of every pod)").sentence(),
            ..Document::default()
        }
    }
}

/// A pod whose story is told, and the pods that fare much the same.
struct Alike<'a> {
    pod: &'a PodExplanation,
    /// Why the pool that they land on is wrong, if it is.
    wrong_pool: Option<&'a str>,
    others: Vec<&'a str>,
}

fn alike(explanation: &Explanation, each_apart: bool) -> Vec<Alike<'_>> {
    let wrong: BTreeMap<_, _> =
        explanation.wrong_pool.iter().map(|row| ((&row.pod, &row.node), &*row.reason)).collect();
    let mut groups: Vec<Alike<'_>> = Vec::new();
    let mut places = BTreeMap::new();
    for pod in &explanation.pods {
        let wrong_pool = pod.node.as_ref().and_then(|node| wrong.get(&(&pod.pod, node))).copied();
        let place = *places.entry((outline(pod), wrong_pool)).or_insert(groups.len());
        match groups.get_mut(place).filter(|_| !each_apart) {
            Some(group) => group.others.push(&pod.pod),
            None => groups.push(Alike { pod, wrong_pool, others: Vec::new() }),
        }
    }
    groups
}

/// A pod's story, less its node and its figures. The pool that it lands on is part of that.
fn outline(pod: &PodExplanation) -> (Fate, Option<&String>, String) {
    let told = [&pod.summary].into_iter().chain(pod.refusals.iter().map(|row| &row.message)).join(" ");
    let unplaced = pod.node.as_ref().map_or_else(|| told.clone(), |node| told.replace(node, ""));
    let words = unplaced.split(' ').filter(|word| !word.starts_with(|first: char| first.is_ascii_digit()));
    (pod.outcome, pod.pool.as_ref().filter(|_| pod.outcome == Fate::Placed), words.collect())
}

fn circumstances(explanation: &Explanation) -> Vec<Span> {
    let Explanation { run, verdict, .. } = explanation;
    let mut lines = Vec::new();
    if let Some(row) = &explanation.workload {
        let is_subject = row.workload.to_string() == explanation.subject;
        let whose = if is_subject { "Ready pods".to_owned() } else { format!("Of {}", row.workload) };
        lines.push(Span::plain(format!(
            "{whose}: {} before, {} at worst, {} of {} at the end.",
            row.ready_before, row.min_serving, row.ready_after, row.wanted_after
        )));
    }
    let which = match (&explanation.reconstructed_from, run.runs) {
        (Some(start), _) => format!("Reconstructed from {start}"),
        (None, 1) => format!("One run, with --seed {}", run.seed),
        (None, runs) => format!("The worst of {runs} runs, with --seed {}", run.seed),
    };
    lines.push(Span::faint(format!("{which}. Its verdict is {verdict}.")));
    lines
}

fn found<'a>(explanation: &Explanation) -> Option<Section<'a>> {
    let fact = |grade: Grade, word: &str, row: &RunFinding| {
        let seed = row.extra.seed;
        let elsewhere = if seed == explanation.run.seed { String::new() } else { format!(" (With --seed {seed}.)") };
        Fact::new(Span::graded(grade, format!("{word}: {}", row.code)), format!("{}{elsewhere}", row.message))
    };
    let caused = explanation.findings.iter().map(|row| fact(row.severity.into(), &row.severity.to_string(), row));
    let facts = caused.chain(explanation.preexisting.iter().map(|row| fact(Grade::Note, "already", row))).collect_vec();
    (!facts.is_empty()).then(|| Section::new("", "").facts(Labels::Fitted, facts))
}

fn group<'a>(title: Span, blocks: Vec<Block<'a>>) -> Block<'a> {
    Block::Groups(vec![Group { title, blocks }])
}

fn story<'a>(alike: &Alike<'_>, medium: Medium) -> Section<'a> {
    let pod = alike.pod;
    let grade = match pod.outcome {
        Fate::Pending | Fate::Failed | Fate::Stranded => Grade::Unsafe,
        Fate::Evicted => Grade::Risky,
        Fate::Withdrawn | Fate::Placed | Fate::Stayed | Fate::Ended => Grade::Safe,
    };
    let replaced = match &pod.replaced_by {
        Some(next) if *next == pod.pod => " Its replacement has the same name.".to_owned(),
        Some(next) => format!(" Its replacement is {next}."),
        None => String::new(),
    };
    let remark = |label, text: &str| Block::Facts(Labels::RUN_IN, vec![Fact::new(label, text)]);
    let mut blocks = vec![Block::Paragraph(Span::plain(format!("{}{replaced}", pod.summary)))];
    blocks.extend(alike.wrong_pool.map(|reason| remark(Span::graded(Grade::Risky, "Wrong pool:"), reason)));
    blocks.push(chain(&pod.chain, medium));
    // That a running pod does not tolerate its node's cordon or condition is no news.
    let is_news = |row: &&TaintMatch| row.tolerated || !row.taint.starts_with("node.kubernetes.io/");
    let untold = pod.taints.iter().filter(is_news).filter(|row| !pod.summary.contains(&row.message));
    let untold =
        untold.map(|row| Block::Paragraph(Span::plain(format!("{}: {}", row.taint, row.message)))).collect_vec();
    if !untold.is_empty() {
        blocks.push(group(Span::strong("Its node's taints"), untold));
    }
    let when = if pod.outcome == Fate::Pending { "What refuses it at the end" } else { "What refused it at first" };
    blocks.extend(refusals(when, &pod.refusals, medium));
    if let Some(choice) = &pod.placement {
        let mut why = vec![Block::Paragraph(Span::plain(&choice.message))];
        why.extend(scores(&choice.scores, medium));
        blocks.push(group(Span::strong("Why this node"), why));
        blocks.extend(refusals("What refused it elsewhere", &choice.refusals, medium));
    }
    if !alike.others.is_empty() {
        blocks.push(remark(Span::strong("Much the same:"), &at_most(4, &alike.others)));
    }
    let title = Span::graded(grade, format!("{}:", pod.outcome));
    Section { title, blocks, ..Section::new("", "").subtitle(&pod.pod) }
}

fn chain<'a>(links: &[Link], medium: Medium) -> Block<'a> {
    let at = |link: &Link| link.at.to_string();
    let line = |link: &Link| link.line.map(|line| format!("line {line}")).unwrap_or_default();
    let [times, lines] = [at, line].map(|text| links.iter().map(|link| text(link).len()).max().unwrap_or(0));
    let (shown, rest) = medium.split(links, LINKS_SHOWN);
    let mut facts = Vec::new();
    let mut last_line = None;
    for link in shown {
        if link.causes_left_out > 0 {
            let gap = format!("... {}{ALL_OF_THEM}", count(link.causes_left_out, "more cause"));
            facts.push(Fact { label: Span::default(), text: Span::faint(gap), detail: None });
        }
        // A line of the plan is named where the story turns to it.
        let turn = if last_line.replace(link.line) == Some(link.line) { String::new() } else { line(link) };
        let label = Span::faint(format!("{:>times$}  {turn:<lines$}", at(link)));
        facts.push(Fact::new(label, shortened(&link.message, medium.limit(LONGEST_LINK))));
    }
    group(Span::default(), vec![Block::Facts(Labels::Fitted, facts), Block::More(More::new(rest.len(), ALL_OF_THEM))])
}

fn refusals<'a>(title: &str, rows: &[RefusalRow], medium: Medium) -> Option<Block<'a>> {
    rows.first()?;
    // Pools and zones often give the same answer.
    let mut alike = grouped(rows.iter().map(|row| (&row.message, row)));
    let by_answer = rows.iter().filter_map(|row| Some((&row.message, std::mem::take(alike.get_mut(&&row.message)?))));
    let by_answer = by_answer.filter(|(_, rows)| !rows.is_empty()).collect_vec();
    let (shown, rest) = medium.split(&by_answer, REFUSALS_SHOWN);
    let answers = shown.iter().map(|(message, rows)| Group {
        title: Span::faint(refusers(rows)),
        blocks: vec![Block::Paragraph(Span::plain(message))],
    });
    let blocks = vec![Block::Groups(answers.collect()), Block::More(More::new(rest.len(), ALL_OF_THEM))];
    Some(group(Span::strong(title), blocks))
}

/// Such as `gpu in zone-a: 3 nodes, the nearest being gpu-1`.
fn refusers(rows: &[&RefusalRow]) -> String {
    let nodes = rows.iter().map(|row| row.nodes).sum::<usize>();
    let pools = at_most(4, rows.iter().filter_map(|row| row.pool.as_ref()).unique());
    let zones = at_most(4, rows.iter().filter_map(|row| row.zone.as_ref()).ordered().dedup());
    let place = [pools, zones].into_iter().filter(|part| !part.is_empty()).join(" in ");
    let nodes = match rows.iter().find_map(|row| row.nearest_node.as_ref()) {
        Some(node) if nodes == 1 => node.clone(),
        Some(node) if rows.iter().all(|row| row.short_by.is_empty()) => format!("{nodes} nodes, such as {node}"),
        Some(node) => format!("{nodes} nodes, the nearest being {node}"),
        None => count(nodes, "node"),
    };
    if place.is_empty() { nodes } else { format!("{place}: {nodes}") }
}

/// Only the plugins that tell these nodes apart have a column.
fn scores<'a>(scores: &[NodeScore], medium: Medium) -> Vec<Block<'a>> {
    let (shown, rest) = medium.split(scores, SCORES_SHOWN);
    let Some(winner) = shown.first() else { return Vec::new() };
    let differs = |plugin: &&String| !shown.iter().map(|node| node.plugins.get(*plugin)).all_equal();
    let plugins = winner.plugins.keys().filter(differs).collect_vec();
    let mut columns = vec![Column::flexible("node"), Column::text("pool"), Column::number("total")];
    columns.extend(plugins.iter().map(|plugin| Column::number(plugin)));
    let rows = shown.iter().map(|node| {
        let pool = Cell::plain(node.pool.as_deref().unwrap_or(""));
        let mut cells = vec![Span::name(&node.node).into(), pool, Cell::plain(node.total)];
        cells.extend(plugins.iter().map(|plugin| Cell::plain(node.plugins.get(*plugin).unwrap_or(&0))));
        cells
    });
    vec![Block::Table(Table::of(columns, rows.collect())), Block::More(More::new(rest.len(), ""))]
}
