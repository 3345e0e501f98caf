//! `no-match`: a selector, a name in the scenario or the pool label matches nothing, so what was meant was not rehearsed.

use super::steps::subject;
use crate::analysis::{Case, Intent};
use crate::finding::{Code, Finding, Severity};
use crate::journal::{StepNote, StepStatus, Untried};
use crate::model::{Name, WorkloadName, WorkloadPattern};
use crate::util::text::at_most;

const KIND: (Code, Severity) = (Code::NoMatch, Severity::Inconclusive);
const CHECK_LABELS: &str =
    "Check the selector against `kubectl get nodes --show-labels`, and that this is the right cluster.";

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let no_node = |selector: &str| match selector {
        "" => "It asks for all nodes, and there is none.".to_owned(),
        _ => format!("The selector `{selector}` matches no node."),
    };
    let queries = case.outcome.empty_node_queries.iter();
    let mut findings: Vec<_> = queries
        .map(|(line, selector)| Finding::new(KIND, format!("line {line}"), no_node(selector), CHECK_LABELS))
        .collect();
    for step in &case.journal.steps {
        findings.extend(step.notes.iter().filter_map(|note| match note {
            StepNote::MatchedNoNode(selector) => {
                Some(Finding::new(KIND, subject(step), no_node(selector), CHECK_LABELS))
            }
            StepNote::NoNodeHas(what) => {
                let message = format!("No node has {what}.");
                Some(Finding::new((Code::NoMatch, Severity::Note), subject(step), message, "Check its spelling."))
            }
            StepNote::MatchedNothing(selector) => Some(Finding::new(
                (Code::NoMatch, Severity::Note),
                subject(step),
                format!("It selects `{selector}`, which matches nothing."),
                "Check the selector and the namespace.",
            )),
            _ => None,
        }));
    }
    if findings.iter().all(|finding| finding.severity == Severity::Note) {
        findings.extend(case.outcome.untried.iter().filter_map(|untried| unreached(case, *untried)));
    }
    if let Some(label) = case.facts.pools.label.0.filter(|_| case.facts.pools.by_name.is_empty()) {
        let message = format!("No node has the label {label}, so no placement can be judged by its pool.");
        findings.push(Finding::new(KIND, "pool label".to_owned(), message, "Name a label that the nodes have."));
    }
    findings.extend(case.options.intents.iter().flat_map(|intent| idle_intent(case, intent)));
    let services = case.options.services.iter().flat_map(|it| it.workloads.iter().chain(&it.depends_on));
    findings.extend(services.filter_map(|pattern| unmatched(case, ("A", "service"), pattern)));
    let watched = case.options.stop_conditions.iter().flat_map(|it| &it.workloads);
    findings.extend(watched.filter_map(|pattern| unmatched(case, ("A", "stop condition"), pattern)));
    findings
}

fn unreached(case: &Case<'_>, untried: Untried) -> Option<Finding> {
    let mut failed = case.journal.steps.iter().filter(|step| step.status == StepStatus::Failed);
    let (line, message, next_step) = match (untried, failed.clone().next()) {
        (Untried::EmptyLoop(line), _) => (
            line,
            "The list of nodes for this loop comes out empty, so its changes were not rehearsed.".to_owned(),
            "Run the query that makes the list by hand, and check that this is the right cluster.",
        ),
        // That failure is a finding already.
        _ if failed.any(|step| !step.handled) => return None,
        (Untried::Every(_), Some(step)) => (
            step.line,
            format!(
                "None of the plan's changes is carried out. `{}` fails: {}.",
                step.command,
                at_most(2, &step.errors)
            ),
            "Mend the command, and check that this is the right cluster.",
        ),
        (Untried::Every(line), None) => (
            line,
            "None of the plan's changes is carried out: the script never reaches this one, or any other.".to_owned(),
            "Check the queries and tests that lead to it. Give the script's arguments with `set -- ARGUMENT...`.",
        ),
    };
    Some(Finding::new(KIND, format!("line {line}"), message, next_step))
}

fn idle_intent(case: &Case<'_>, intent: &Intent) -> Vec<Finding> {
    let (patterns, pools) = match intent {
        Intent::RunsOn { workloads, pools } | Intent::Avoids { workloads, pools } => {
            (std::slice::from_ref(workloads), &pools[..])
        }
        Intent::Reserved { pool, workloads } => (&workloads[..], std::slice::from_ref(pool)),
    };
    let known = &case.facts.pools;
    let exists = |pool: &Name| {
        known.by_name.contains_key(pool)
            || case.trace.nodes.iter().any(|it| known.of(&case.after.node(*it).labels) == Some(*pool))
    };
    let unknown_pools = pools.iter().filter(|pool| !exists(pool)).map(|pool| {
        let message = format!("An intent names pool {pool}, but the pools are: {}.", at_most(8, known.by_name.keys()));
        Finding::new(KIND, format!("Pool/{pool}"), message, "Correct the intent, or name the pool label.")
    });
    let unknown_workloads = patterns.iter().filter_map(|pattern| unmatched(case, ("An", "intent"), pattern));
    unknown_pools.chain(unknown_workloads).collect()
}

fn unmatched(case: &Case<'_>, (article, source): (&str, &str), pattern: &WorkloadPattern) -> Option<Finding> {
    let names = || case.after.workloads().iter().map(|(_, workload)| workload.name);
    if names().any(|name| pattern.matches(name)) {
        return None;
    }
    let given = pattern.0.rsplit('/').next().unwrap_or_default();
    let likeness = |name: &WorkloadName| strsim::jaro_winkler(given, &name.name);
    let nearest = names().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|name| likeness(name) > 0.8);
    let hint = nearest.map(|name| format!(" The nearest is {name}.")).unwrap_or_default();
    let message = format!("{article} {source} names `{pattern}`, which matches no workload.{hint}");
    Some(Finding::new(KIND, format!("{source} {pattern}"), message, &format!("Correct the {source}.")))
}
