//! Anyone's experiments land in `default`, so what it may tolerate is reserved for nobody.

use super::{Hit, Needs, Rule, Scope, hit};
use crate::audit::defaults::is_node_failure;
use crate::audit::scope::quoted;
use crate::finding::Severity;

pub(super) const RULE: Rule = Rule {
    code: "toleration-in-default-namespace",
    title: "A workload in the default namespace has tolerations",
    next_step: "Move it to a namespace with an owner, and let admission policy say which namespaces may tolerate what.",
    needs: &[Needs::Workloads],
    check,
};

fn check(scope: &Scope<'_>) -> Vec<Hit> {
    let hits = scope.own().filter(|tenant| tenant.name.namespace == "default").filter_map(|tenant| {
        let opening = quoted(tenant.tolerations.iter().filter(|it| !is_node_failure(it.key)));
        let message = format!("It tolerates {opening} from a namespace that nobody owns.");
        (!opening.is_empty()).then(|| hit(Severity::Note, tenant.name, message))
    });
    hits.collect()
}
