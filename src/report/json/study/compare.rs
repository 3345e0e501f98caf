//! Plans side by side, on one cluster and the same seeds.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::Serialize;

use super::{Block, Entry, Outline, Part, Study, StudyInput, Table, assumed_by, configured, entry, graded};
use crate::finding::{Severity, Verdict};
use crate::model::Node;
use crate::rehearsal::Rehearser;
use crate::report::doc::prose::span;
use crate::report::json::{AssumptionRow, Extras, FindingRow, ImpactSummary, Report, SCHEMA_VERSION, WorkloadRow};
use crate::report::render::plot::picture::{Picture, palette};
use crate::report::render::plot::{Bar, bars};
use crate::study::runs::Runs;
use crate::util::text::{agree, count, few};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Comparison {
    pub schema_version: u32,
    pub input: StudyInput,
    /// The plans that do the least harm; several if they are level.
    pub best: Vec<String>,
    /// In the order given.
    pub plans: Vec<PlanRow>,
    /// The snapshot's nodes that do not end alike under every plan: in taints, labels, cordon or being there.
    pub nodes_differing: Vec<String>,
    pub assumptions: Vec<AssumptionRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlanRow {
    pub name: String,
    #[serde(flatten)]
    pub impact_summary: ImpactSummary,
    pub findings: Vec<FindingRow>,
    /// Those that it affects.
    pub workloads: Vec<WorkloadRow>,
}

impl Comparison {
    pub fn new(rehearser: &Rehearser, plans: &[(String, Runs<'_>)]) -> Self {
        let row = |(name, runs): &(String, Runs<'_>)| {
            let Report { findings, mut workloads, .. } = Report::new(runs, Extras::default());
            workloads.retain(|workload| workload.affected);
            PlanRow { name: name.clone(), impact_summary: ImpactSummary::of(runs), findings, workloads }
        };
        let least = plans.iter().min_set_by_key(|(_, runs)| runs.worst.harm().among_plans());
        let state = |node: &Node| {
            let taints: BTreeSet<_> = node.taints.iter().copied().collect();
            node.is_present().then(|| (taints, node.labels.clone(), node.unschedulable, node.down))
        };
        let ends = |id| plans.iter().map(move |(_, runs)| state(runs.worst.outcome.cluster.node(id)));
        let differing = rehearser.cluster.present_nodes().filter(|(id, _)| !ends(*id).all_equal());
        let assumed = plans.iter().flat_map(|(_, runs)| assumed_by(rehearser, &runs.worst));
        Self {
            schema_version: SCHEMA_VERSION,
            input: StudyInput::new(rehearser, plans.first().map_or(0, |(_, runs)| runs.count)),
            best: least.into_iter().map(|(name, _)| name.clone()).collect(),
            plans: plans.iter().map(row).collect(),
            nodes_differing: differing.map(|(_, node)| node.name.to_string()).collect(),
            assumptions: assumed.unique_by(|row| row.message.clone()).chain(configured(rehearser)).collect(),
        }
    }

    fn answer(&self) -> String {
        match self.best.len() {
            level if level == self.plans.len() => "The plans do the same harm.".to_owned(),
            level => format!("{} {} the least harm.", few(&self.best), agree(level, "does", "do")),
        }
    }

    fn overview(&self) -> Table {
        let rows = (1..).zip(&self.plans).map(|(number, PlanRow { name, impact_summary, .. })| {
            let runs = impact_summary.verdicts.get(&impact_summary.verdict).copied().unwrap_or(0);
            let chance =
                if runs < self.input.runs { format!(" in {runs} of {}", self.input.runs) } else { String::new() };
            let named = [
                entry(format!("#{number}")),
                entry(name),
                graded(impact_summary.verdict, format!("{}{chance}", impact_summary.verdict)),
            ];
            let takes = impact_summary.plan_ended_at.map_or("does not end".to_owned(), |at| span(at).to_string());
            let counts =
                [impact_summary.evicted, impact_summary.pending, impact_summary.wrong_pool, impact_summary.outages]
                    .map(entry);
            named.into_iter().chain(counts).chain([entry(takes)]).collect()
        });
        Table::new("lflrrrrr", ["", "plan", "verdict", "evicted", "Pending", "wrong pool", "outages", "takes"], rows)
    }

    /// A row for each key and a column for each plan, the gravest row first.
    fn matrix(&self, heading: &str, cells: impl Fn(&PlanRow) -> Vec<(String, Option<Severity>, String)>) -> Table {
        let mut rows = BTreeMap::<String, BTreeMap<usize, _>>::new();
        for (column, plan) in self.plans.iter().enumerate() {
            for (key, severity, text) in cells(plan) {
                rows.entry(key).or_default().insert(column, (severity, text));
            }
        }
        let cell = |held: Option<&(Option<Severity>, String)>| -> Entry {
            match held {
                Some((Some(severity), text)) if *severity > Severity::Note => graded(Verdict::of([*severity]), text),
                Some((_, text)) => entry(text),
                None => entry("-"),
            }
        };
        let gravest_first = rows.iter().sorted_by_key(|(_, row)| std::cmp::Reverse(row.values().map(|it| it.0).max()));
        let rows = gravest_first.map(|(key, row)| {
            [entry(key)].into_iter().chain((0..self.plans.len()).map(|column| cell(row.get(&column)))).collect()
        });
        let headings =
            [heading.to_owned()].into_iter().chain((1..=self.plans.len()).map(|number| format!("#{number}")));
        Table::new(&format!("f{}", "l".repeat(self.plans.len())), headings, rows)
    }

    fn ends(&self) -> Option<Part<'_>> {
        let (nodes, names) = (count(self.nodes_differing.len(), "node"), few(&self.nodes_differing));
        let caveat = format!(
            "The plans leave {nodes} in different states ({names}). A plan that does less also harms less, so check \
             that each does what you need."
        );
        (!self.nodes_differing.is_empty())
            .then(|| Part::new("ends", "Not the same change", "", vec![Block::Prose(caveat)]))
    }
}

impl Study for Comparison {
    fn outline(&self) -> Outline<'_> {
        let findings = self.matrix("finding", |plan| {
            let cell =
                |it: &FindingRow| (format!("{} {}", it.code, it.subject), Some(it.severity), it.severity.to_string());
            plan.findings.iter().map(cell).collect()
        });
        let ready = self.matrix("workload", |plan| {
            let course = |it: &WorkloadRow| format!("{} / {} / {}", it.ready_before, it.min_serving, it.ready_after);
            plan.workloads.iter().map(|it| (it.workload.clone(), it.severity, course(it))).collect()
        });
        let parts = [
            Part::table("plans", "Plans", "", self.overview()),
            self.ends(),
            Part::table("findings", "Findings", "", findings),
            Part::table("ready", "Ready pods", "before / at worst / after", ready),
        ];
        let (nodes, runs, seed) =
            (count(self.input.nodes, "node"), count(self.input.runs, "run"), self.input.first_seed);
        let best = self.plans.iter().find(|plan| self.best.contains(&plan.name));
        Outline {
            title: "Comparison",
            verdict: best.map(|plan| plan.impact_summary.verdict),
            answer: self.answer(),
            circumstances: format!("{nodes}. Each plan's worst of {runs} on the same seeds, from {seed}."),
            plot: "Side by side",
            parts: parts.into_iter().flatten().collect(),
            assumptions: &self.assumptions,
        }
    }

    fn plot(&self) -> Picture {
        let group = |title: &str, figure: fn(&ImpactSummary) -> usize| {
            let bar = |PlanRow { name, impact_summary, .. }: &PlanRow| Bar {
                label: format!("{name} ({})", impact_summary.verdict),
                value: figure(impact_summary) as f64,
                note: figure(impact_summary).to_string(),
                colour: if impact_summary.verdict == Verdict::Safe { palette::BLUE } else { palette::VERMILION },
            };
            (title.to_owned(), self.plans.iter().map(bar).collect())
        };
        let groups = [
            group("Pods evicted", |impact_summary| impact_summary.evicted),
            group("Pods left Pending", |impact_summary| impact_summary.pending),
            group("Workloads with an outage", |impact_summary| impact_summary.outages),
        ];
        bars(&self.answer(), &groups)
    }
}
