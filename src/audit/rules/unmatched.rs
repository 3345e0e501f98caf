//! Taints and tolerations that have no counterpart.

use super::{Needs, Rule, Scope};
use crate::analysis::near_miss::NearMiss;
use crate::audit::defaults::is_for_chosen_taint;
use crate::audit::scope::AuditedWorkload;
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::{Toleration, tolerated};

pub(super) const TAINT: Rule =
    Rule { code: Code::TaintNotTolerated, needs: &[Needs::Nodes, Needs::Workloads], check: taints };

pub(super) const TOLERATION: Rule =
    Rule { code: Code::TolerationOfNoTaint, needs: &[Needs::Nodes, Needs::Workloads], check: tolerations };

fn taints(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.taints.iter().filter_map(|(taint, nodes)| {
        // An agent that runs everywhere does not make a node useful.
        let welcomes = |workload: &AuditedWorkload<'_>| {
            workload
                .spec()
                .tolerations
                .iter()
                .any(|it| it.tolerates(taint) && !(it.key.is_empty() && workload.is_daemon_set()))
        };
        let nodes = (!scope.workloads.iter().any(welcomes)).then(|| scope.node_names(nodes))?;
        let message =
            format!("It is on {nodes}, and no workload tolerates it, aside from agents that tolerate everything.");
        Some(Finding::new(Code::TaintNotTolerated, Severity::Note, Subject::Taint(*taint), message))
    });
    findings.collect()
}

fn tolerations(scope: &Scope<'_>) -> Vec<Finding> {
    let known = || scope.taints.keys().chain(scope.bootstrap.into_iter().flat_map(|pools| pools.values().flatten()));
    let is_idle = |it: &&Toleration| is_for_chosen_taint(it) && !known().any(|taint| it.tolerates(taint));
    let each = scope
        .workloads
        .iter()
        .flat_map(|workload| workload.tolerations.iter().filter(is_idle).map(move |it| (workload, it)));
    // A platform's add-ons come ready for taints that this cluster does not use. A slip in one still matters.
    let findings = each.map(|(workload, toleration)| (workload, idle(scope, workload, toleration)));
    findings
        .filter(|(workload, finding)| !workload.is_platform || finding.severity > Severity::Note)
        .map(|(_, finding)| finding)
        .collect()
}

fn idle(scope: &Scope<'_>, workload: &AuditedWorkload<'_>, toleration: &Toleration) -> Finding {
    let barring = scope.taints.iter().filter(|(taint, _)| !tolerated(&workload.spec().tolerations, taint));
    let near = barring.filter_map(|(taint, nodes)| Some((taint, nodes, NearMiss::of(toleration, taint)?)));
    let Some((taint, nodes, missed)) = near.min_by_key(|(_, _, missed)| missed.fields.len()) else {
        return Finding::new(
            Code::TolerationOfNoTaint,
            Severity::Note,
            workload.subject(),
            format!("No node has a taint that `{toleration}` matches."),
        );
    };
    let severity = if scope.selected(workload, nodes).next().is_some() { Severity::Risky } else { Severity::Note };

    Finding::new(
        Code::TolerationOfNoTaint,
        severity,
        workload.subject(),
        format!("`{toleration}` matches no taint, and just misses {taint}: {missed}."),
    )
}
