//! `no-match`: a selector, an intent or the pool label matches nothing, so what was meant was not rehearsed.

use super::steps::subject;
use crate::analysis::wording::at_most;
use crate::analysis::{Case, Code, Finding, Intent, Severity};
use crate::journal::StepNote;
use crate::model::Name;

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
            StepNote::MatchedNothing(selector) => Some(Finding::new(
                (Code::NoMatch, Severity::Note),
                subject(step),
                format!("It selects `{selector}`, which matches nothing."),
                "Check the selector and the namespace.",
            )),
            _ => None,
        }));
    }
    if let Some(label) = case.options.pool_label.filter(|_| case.facts.pools.by_name.is_empty()) {
        let message = format!("No node has the label {label}, so no placement can be judged by its pool.");
        findings.push(Finding::new(KIND, "pool label".to_owned(), message, "Name a label that the nodes have."));
    }
    findings.extend(case.options.intents.iter().flat_map(|intent| idle_intent(case, intent)));
    findings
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
    let unmatched =
        patterns.iter().filter(|it| !case.after.workloads().iter().any(|(_, workload)| it.matches(workload.name)));
    let unknown_workloads = unmatched.map(|pattern| {
        let message = format!("An intent names `{pattern}`, which matches no workload.");
        Finding::new(KIND, format!("intent {pattern}"), message, "Correct the intent.")
    });
    unknown_pools.chain(unknown_workloads).collect()
}
