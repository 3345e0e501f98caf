//! What lies behind the nodes: pools of machines, and the autoscaler that asks them for more.

mod autoscaler;
mod estimate;
mod exemplars;
mod karpenter;
mod losses;
mod own_pods;
mod pools;

pub(super) use autoscaler::Autoscaler;
pub(crate) use karpenter::KarpenterProspect;
pub(super) use karpenter::{Duty, Karpenter};
pub(super) use losses::losses;
pub(super) use pools::{Launch, Machines, Pools, fail_node, reboot_node};

/// Whether any component acts on a pod's failure to find a node.
pub(super) fn watches_pending_pods(client: &super::apiserver::Client<'_>) -> bool {
    client.peer().is_some_and(Autoscaler::is_on) || client.peer().is_some_and(|it: &Karpenter| it.is_on(client.cx))
}
