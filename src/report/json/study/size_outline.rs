//! A pool's size for a reader: the answer, what binds, and what was tried.

use itertools::Itertools;

use super::{
    Block, BriefFinding, LimitRow, Outline, Part, RemovalRow, ShapeRow, SizeReport, Study, Table, TrialRow, WorstRow,
    ZoneCounts, entry, graded, in_words, quantities,
};
use crate::finding::Verdict;
use crate::report::render::plot::picture::{Picture, palette};
use crate::report::render::plot::{Bar, bars};
use crate::study::size::MOST_ADDED;
use crate::util::text::{agree, count, few};

/// Of the trials, those nearest to the answer.
const TRIALS_SHOWN: usize = 12;

/// `3 nodes (1 in a, 2 in b)`.
fn nodes(by_zone: &ZoneCounts) -> String {
    let zones = by_zone.iter().filter(|(zone, _)| !zone.is_empty()).map(|(zone, nodes)| format!("{nodes} in {zone}"));
    match (count(by_zone.values().sum::<usize>(), "node"), zones.format(", ").to_string()) {
        (nodes, zones) if zones.is_empty() => nodes,
        (nodes, zones) if by_zone.len() == 1 => format!("{nodes} {}", zones.split_once(' ').unwrap_or_default().1),
        (nodes, zones) => format!("{nodes} ({zones})"),
    }
}

impl ShapeRow {
    fn binding(&self) -> String {
        few(self.limits.iter().map(|row| in_words(&row.limit)).unique())
    }

    fn nearest_trials(&self) -> impl Iterator<Item = &TrialRow> {
        let answer = self.add_nodes.or(self.for_the_rest.as_ref().map(|rest| rest.values().sum())).unwrap_or(0);
        let gap = |trial: &&TrialRow| (trial.add_nodes > 0, trial.add_nodes.abs_diff(answer), trial.pending);
        self.trials.iter().sorted_by_key(gap).take(TRIALS_SHOWN).sorted_by_key(|it| (it.add_nodes, !it.pending))
    }
}

impl TrialRow {
    fn result(&self) -> String {
        match (self.pending, &self.case) {
            (0, _) => "enough".to_owned(),
            (pods, None) => format!("{pods} Pending"),
            (pods, Some(case)) => format!("{pods} Pending, losing {case}"),
        }
    }
}

impl SizeReport {
    /// The removal, if the pool is large enough for that to be the question.
    fn shrinking(&self) -> Option<&RemovalRow> {
        self.removal.as_ref().filter(|removal| removal.worst.is_some() && self.own.add_nodes.unwrap_or(0) == 0)
    }

    fn worst(&self) -> Option<&WorstRow> {
        self.shrinking().map_or(&self.own.worst, |removal| &removal.worst).as_ref()
    }

    fn doubt(&self) -> Option<&BriefFinding> {
        self.worst()?.doubt.as_ref()
    }

    fn answer(&self) -> String {
        let (pool, own) = (&self.pool, &self.own);
        match (self.shrinking(), own.add_nodes) {
            (Some(removal), _) if removal.nodes.is_empty() => format!("No node of {pool} was found that can go."),
            (Some(removal), _) => format!("Of the {} in {pool}, {} can go.", self.nodes, nodes(&removal.by_zone)),
            (None, Some(0)) => format!("{pool} needs no more nodes."),
            (None, Some(_)) => format!("Grow {pool} by {}.", nodes(&own.by_zone)),
            (None, None) if own.limits.is_empty() => format!("Even {MOST_ADDED} more nodes in {pool} are not enough."),
            (None, None) => format!("No number of nodes in {pool} leaves nothing Pending."),
        }
    }

    fn circumstances(&self) -> String {
        let (own, mut said) = (&self.own, Vec::from_iter(self.doubt().map(BriefFinding::caveat)));
        match (self.shrinking(), own.add_nodes, &own.for_the_rest) {
            (Some(removal), ..) if removal.minimal => {
                said.push("Each node that stays was seen to be needed.".to_owned())
            }
            (Some(removal), ..) => {
                said.push(format!("More might go: the search ended after {} had to stay.", removal.kept.len()))
            }
            (None, Some(0), _) | (None, None, None) => {}
            (None, Some(_), _) => {
                let claim = match own.minimal {
                    true => "The number is minimal: one node fewer was seen to fail, in whichever zones.",
                    false => {
                        "The number is enough. No one of them can be left out, but another split over zones might take fewer."
                    }
                };
                said.push(format!("{claim} The limit is {}.", own.binding()));
            }
            (None, None, Some(rest)) if rest.is_empty() => said.push("The other workloads need no more.".to_owned()),
            (None, None, Some(rest)) => said.push(format!("For the other workloads, add {}.", nodes(rest))),
        }
        // The rest is what no number of nodes helps.
        let more = if self.shrinking().is_some() && own.add_nodes.is_none() { " more" } else { "" };
        if let Some(worst) = self.worst() {
            let cases = self.lose.as_ref().map(|lose| format!(" in {} of {lose}", count(worst.cases, "case")));
            let (cases, seeds) = (cases.unwrap_or_default(), count(self.input.runs, "seed"));
            said.push(format!(
                "Nothing{more} is then left Pending{cases}, over {seeds}; the worst run is {}.",
                worst.verdict
            ));
        }
        if self.removal.is_some() && self.shrinking().is_none() {
            said.push("No node can go, since pods are Pending with all of them in place.".to_owned());
        }
        if own.set_aside > 0 {
            let (pods, is) = (count(own.set_aside, "pod"), agree(own.set_aside, "is", "are"));
            said.push(format!("Set aside: {pods} that {is} Pending already, and that no new node would take."));
        }
        said.extend(
            self.cheapest
                .iter()
                .filter(|_| !self.other_shapes.is_empty())
                .map(|it| format!("The cheapest shape is {it}.")),
        );
        said.join(" ")
    }

    fn shapes(&self) -> impl Iterator<Item = &ShapeRow> {
        [&self.own].into_iter().chain(&self.other_shapes)
    }

    fn limits(&self) -> Option<Part<'_>> {
        let row = |it: &LimitRow| {
            vec![
                entry(&it.workload),
                entry(it.pods),
                entry(in_words(&it.limit)),
                entry(it.case.as_deref().unwrap_or("")),
            ]
        };
        let headings = ["workload", "Pending", "stopped by", if self.lose.is_some() { "losing" } else { "" }];
        let table = Table::new("frll", headings, self.own.limits.iter().map(row));
        match self.own.add_nodes {
            Some(_) => Part::table("limits", "What binds", "with one node fewer", table),
            None => Part::table(
                "limits",
                "Beyond help",
                "not even an empty new node, as the change leaves it, would take these",
                table,
            ),
        }
    }

    fn new_nodes(&self) -> Option<Part<'_>> {
        let own = &self.own;
        let (whole, taken) = (quantities(&own.allocatable), quantities(&own.daemon_set_overhead));
        let taken =
            if taken.is_empty() { "No DaemonSet runs on it.".to_owned() } else { format!("DaemonSets take {taken}.") };
        let mut blocks = vec![Block::Prose(format!("A new node of {} has {whole}. {taken}", self.pool))];
        let figure = |figure: Option<f64>| figure.map_or_else(|| entry("-"), entry);
        let row = |it: &ShapeRow| {
            let add = if it.add_nodes.is_some() { nodes(&it.by_zone) } else { "no number helps".to_owned() };
            vec![entry(&it.shape), entry(add), figure(it.price), figure(it.cost), entry(it.binding())]
        };
        if !self.other_shapes.is_empty() || own.price.is_some() {
            let headings = ["shape", "add", "price", "cost", "limit"];
            blocks.push(Block::Table(Table::new("llrrf", headings, self.shapes().map(row))));
        }
        (own.add_nodes != Some(0)).then(|| Part::new("shapes", "New nodes", "", blocks))
    }

    fn trials(&self) -> Option<Part<'_>> {
        let verdict = |trial: &TrialRow| if trial.pending == 0 { Verdict::Safe } else { Verdict::Unsafe };
        let rows =
            self.own.nearest_trials().map(|it| vec![entry(nodes(&it.by_zone)), graded(verdict(it), it.result())]);
        let rows = rows.filter(|_| self.own.add_nodes.is_some_and(|nodes| nodes > 0));
        let table = Table::new("lf", ["added", "result"], rows);
        (!table.rows.is_empty()).then(|| Part::new("trials", "Tried", "", vec![Block::Sketch(table)]))
    }

    fn removal_parts(&self) -> [Option<Part<'_>>; 2] {
        let Some(removal) = self.shrinking() else { return [None, None] };
        let kept = Table::new(
            "lf",
            ["node", "without it"],
            removal.kept.iter().map(|it| vec![entry(&it.node), entry(&it.reason)]),
        );
        let runbook = Part::new("removal", "To remove them", "before the plan", vec![Block::Runbook(&removal.plan)]);
        [(!removal.nodes.is_empty()).then_some(runbook), Part::table("kept", "Nodes that stay", "", kept)]
    }

    fn remaining(&self) -> Option<Part<'_>> {
        let worst = self.worst().filter(|worst| !worst.findings.is_empty())?;
        let case = worst.case.as_ref().map(|case| format!("losing {case}")).unwrap_or_default();
        Some(Part::new("remaining", "What is still wrong", &case, vec![Block::Findings(&worst.findings)]))
    }
}

impl Study for SizeReport {
    fn outline(&self) -> Outline<'_> {
        let parts = [self.limits(), self.new_nodes(), self.trials()].into_iter().chain(self.removal_parts());
        Outline {
            title: "Pool size",
            verdict: self.doubt().map(|_| Verdict::Inconclusive),
            answer: self.answer(),
            circumstances: self.circumstances(),
            plot: "Trials",
            parts: parts.chain([self.remaining()]).flatten().collect(),
            assumptions: &self.assumptions,
        }
    }

    fn plot(&self) -> Picture {
        let trial = |it: &TrialRow| {
            let colour = if it.pending == 0 { palette::GREEN } else { palette::VERMILION };
            Bar { label: nodes(&it.by_zone), value: it.pending as f64, note: it.result(), colour }
        };
        let counted = |label: &str, value: usize, colour| Bar {
            label: label.to_owned(),
            value: value as f64,
            note: value.to_string(),
            colour,
        };
        let cost = |it: &ShapeRow| {
            let (value, colour) =
                (it.cost?, if self.cheapest.as_ref() == Some(&it.shape) { palette::GREEN } else { palette::BLUE });
            Some(Bar {
                label: it.shape.clone(),
                value,
                note: format!("{value} for {}", count(it.add_nodes?, "node")),
                colour,
            })
        };
        let own = &self.own;
        let hopeless = own.limits.iter().filter(|_| own.add_nodes.is_none());
        let hopeless = hopeless.map(|it| Bar {
            note: format!("{}: {}", it.pods, in_words(&it.limit)),
            ..counted(&it.workload, it.pods, palette::VERMILION)
        });
        let others = if own.add_nodes.is_none() { " of the other workloads" } else { "" };
        let groups = match self.shrinking().map(|removal| removal.nodes.len()) {
            Some(going) => {
                let bars =
                    vec![counted("can go", going, palette::GREEN), counted("stay", self.nodes - going, palette::BLUE)];
                vec![(format!("Nodes of {}", self.pool), bars)]
            }
            None => vec![
                ("Pods that stay Pending however many nodes are added".to_owned(), hopeless.collect()),
                (format!("Pending pods{others}, by the nodes added"), own.nearest_trials().map(trial).collect()),
                ("What the added nodes cost, by shape".to_owned(), self.shapes().filter_map(cost).collect()),
            ],
        };
        bars(&self.answer(), &groups)
    }
}
