//! A toleration lets a pod in. It does not send it there.

use itertools::Itertools;

use super::{Needs, Rule, Scope};
use crate::audit::defaults::is_for_chosen_taint;
use crate::audit::scope::{AuditedWorkload, quoted};
use crate::finding::{Code, Finding, Severity};
use crate::model::{NodeId, Taint, Toleration, first_untolerated};
use crate::util::text::few;
use crate::util::{Groups, grouped};

pub(super) const RULE: Rule = Rule { code: Code::TolerationWithoutSelector, needs: &[Needs::Workloads], check };

/// Nodes grouped by their own taints and their pool's, since a node that has lost its pool's taint is another rule's
/// matter.
type Kinds<'a> = Groups<(&'a [Taint], &'a [Taint]), NodeId>;

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let kinds = grouped(scope.cluster.present_nodes().map(|(id, node)| {
        let standing = scope.pools.of(&node.labels).map_or(&[][..], |pool| scope.pools.standing(pool));
        ((node.taints.as_slice(), standing), id)
    }));
    let unpinned = scope.ordinary().filter(|it| it.top.is_none_or(|top| top.object.template.node_name.is_none()));
    let findings = unpinned.filter_map(|workload| {
        // A time limit is a way to leave, not a wish to come.
        let keys =
            workload.tolerations.iter().filter(|it| is_for_chosen_taint(it) && it.seconds.is_none()).collect_vec();
        keys.first()?;
        if scope.has_nodes() { among_nodes(scope, &kinds, workload, &keys) } else { on_paper(workload, &keys) }
    });
    findings.collect()
}

fn on_paper(workload: &AuditedWorkload<'_>, keys: &[&Toleration]) -> Option<Finding> {
    let is_free = workload.spec().node_rules.admit_every_node() && workload.shape.requests.extended().is_empty();
    let severity = if workload.spec().preferred_nodes.is_empty() { Severity::Risky } else { Severity::Note };
    let message = format!("It tolerates {}, and requires no node label.", quoted(keys.iter().copied()));
    is_free.then(|| Finding::new(Code::TolerationWithoutSelector, severity, workload.subject(), message))
}

fn among_nodes(
    scope: &Scope<'_>,
    kinds: &Kinds<'_>,
    workload: &AuditedWorkload<'_>,
    keys: &[&Toleration],
) -> Option<Finding> {
    let is_wanted = |taint: &&Taint| keys.iter().any(|it| it.tolerates(taint));
    let has_devices = |node: &NodeId| {
        workload.shape.requests.extended().iter().all(|(name, _)| scope.cluster.node(*node).allocatable.get(*name) > 0)
    };
    let reached = scope
        .taints
        .iter()
        .filter(|(taint, nodes)| is_wanted(taint) && scope.selected(workload, nodes).next().is_some());
    let reached = reached.collect_vec();
    let (_, homes) = reached.first()?;
    let open = kinds.iter().filter(|((own, pools), _)| {
        !own.iter().chain(*pools).any(|taint| is_wanted(&taint))
            && first_untolerated(own, &workload.spec().tolerations).is_none()
    });
    let elsewhere = open.flat_map(|(_, nodes)| scope.selected(workload, nodes)).filter(has_devices).collect_vec();
    elsewhere.first()?;
    let preferred = &workload.spec().preferred_nodes;
    let prefers = preferred.iter().any(|it| homes.iter().any(|node| it.term.matches(scope.cluster.node(*node))));
    let (severity, how) = if prefers { (Severity::Note, "only prefers") } else { (Severity::Risky, "does not select") };
    let taints = few(reached.iter().map(|(taint, _)| taint));
    let elsewhere = scope.node_names(&elsewhere);
    Some(Finding::new(
        Code::TolerationWithoutSelector,
        severity,
        workload.subject(),
        format!("It tolerates {taints} and {how} those nodes, so it can also land on {elsewhere}."),
    ))
}
