//! Names that link to their explanation, where the page holds one.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use crate::explain::PodExplanation;
use crate::model::{Id, PodId, WorkloadId};
use crate::report::render::html::name;

/// Anchors are numbers, so no name ever reaches a URL.
pub(super) fn pod_anchor(pod: PodId) -> String {
    format!("pod-{}", pod.index())
}

pub(super) fn workload_anchor(workload: WorkloadId) -> String {
    format!("workload-{}", workload.index())
}

#[derive(Default)]
pub(super) struct Links {
    workloads: BTreeMap<String, WorkloadId>,
    /// By name and node. A StatefulSet can use both again.
    pods: BTreeMap<(String, Option<String>), BTreeSet<PodId>>,
}

impl Links {
    pub fn add(&mut self, workload: &str, id: WorkloadId, pods: &[(PodId, PodExplanation)]) {
        self.workloads.insert(workload.to_owned(), id);
        for (id, pod) in pods {
            self.pods.entry((pod.pod.clone(), pod.node.clone())).or_default().insert(*id);
        }
    }

    /// A workload, or any other subject of a finding.
    pub fn subject(&self, subject: &str) -> Markup {
        self.subject_as(subject, &name(subject))
    }

    pub fn subject_as(&self, subject: &str, shown: &Markup) -> Markup {
        link(self.workloads.get(subject).copied().map(workload_anchor), shown)
    }

    /// The pods of this name on this node whose stories are told, the oldest first.
    pub fn told(&self, pod: &str, node: Option<&str>) -> impl DoubleEndedIterator<Item = PodId> + use<'_> {
        self.pods.get(&(pod.to_owned(), node.map(str::to_owned))).into_iter().flatten().copied()
    }

    /// To the pod's own story, or else to those of its workload.
    pub fn pod(&self, told: Option<PodId>, pod: &str, workload: &str) -> Markup {
        told.map_or_else(|| self.subject_as(workload, &name(pod)), |id| link(Some(pod_anchor(id)), &name(pod)))
    }
}

fn link(anchor: Option<String>, shown: &Markup) -> Markup {
    html! { @if let Some(anchor) = anchor { a href={ "#" (anchor) } { (shown) } } @else { (shown) } }
}
