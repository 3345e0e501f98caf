//! Finds the pod or workload that a user names.

use itertools::Itertools;

use crate::model::{Cluster, KINDS, PodId, WorkloadId, WorkloadName};
use crate::util::text::at_most;
use crate::util::{Ordered, suggest};

const NAMES_OFFERED: usize = 5;

/// The pod or the workload that a user names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Target {
    Workload(WorkloadId),
    /// A name, and every pod that had it: a StatefulSet uses one again.
    Pod(WorkloadName, Vec<PodId>),
}

/// Whether `text` names it, as `name`, `namespace/name`, `kind/name` or `kind/namespace/name`.
fn is_named(candidate: WorkloadName, text: &str) -> bool {
    let is_kind = |word: &str| {
        let known = KINDS.iter().find(|names| candidate.kind == names.name);
        let spellings =
            known.into_iter().flat_map(|names| [names.plural, names.short]).chain([candidate.kind.as_str()]);
        spellings.into_iter().any(|spelling| !word.is_empty() && spelling.eq_ignore_ascii_case(word))
    };
    match text.strip_suffix(candidate.name.as_str()).map(|before| before.split('/').collect_vec()).as_deref() {
        Some([""]) => true,
        Some([first, ""]) => candidate.namespace == *first || is_kind(first),
        Some([kind, namespace, ""]) => is_kind(kind) && candidate.namespace == *namespace,
        _ => false,
    }
}

fn pod_name(cluster: &Cluster, pod: PodId) -> WorkloadName {
    WorkloadName { kind: "Pod".into(), namespace: cluster.shape_of(pod).namespace, name: cluster.pod(pod).name }
}

impl Target {
    /// Looks a name up in `cluster`. Pass the last state, which still holds the pods that came and went.
    pub fn find(cluster: &Cluster, text: &str) -> Result<Self, String> {
        let workloads = || cluster.workloads().iter().map(|(_, workload)| workload.name);
        let names = || workloads().chain(cluster.pods().ids().map(|pod| pod_name(cluster, pod)));
        match names().filter(|name| is_named(*name, text)).ordered().dedup().collect_vec()[..] {
            [] => Err(unknown(text, names())),
            [name] => Ok(match cluster.workload_named(name).filter(|_| name.kind != "Pod") {
                Some(workload) => Self::Workload(workload),
                None => Self::Pod(name, cluster.pods().ids().filter(|pod| pod_name(cluster, *pod) == name).collect()),
            }),
            ref several => Err(format!("`{text}` is ambiguous; name one of {}", at_most(10, several))),
        }
    }
}

/// A pod's generated name changes from one run to the next, so a workload whose name begins it is offered first.
fn unknown(text: &str, names: impl Iterator<Item = WorkloadName>) -> String {
    let given = text.rsplit('/').next().unwrap_or(text).to_lowercase();
    let scored = names.map(|it| {
        let is_its_workload = it.kind != "Pod" && given.starts_with(&format!("{}-", it.name));
        let holds_it = given.len() > 2 && it.name.contains(&given);
        let likeness = suggest::likeness(&given, &it.name).max(if holds_it { 0.85 } else { 0.0 });
        (likeness + f64::from(u8::from(is_its_workload)), it)
    });
    let near = scored
        .filter(|(likeness, _)| *likeness > suggest::ALIKE)
        .ordered_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    match near.map(|(_, name)| name).dedup().take(NAMES_OFFERED).join(", ") {
        near if near.is_empty() => {
            format!("no pod or workload is named `{text}`; `rehearse run -o json` lists them all")
        }
        near => format!("no pod or workload is named `{text}`; the nearest are {near}"),
    }
}
