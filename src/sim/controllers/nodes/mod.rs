//! The controllers that act on the state of nodes.

mod lifecycle;
mod pod_gc;
mod taint_eviction;
mod zones;

pub(in crate::sim) use lifecycle::{NodeLifecycle, condition_taints_due};
pub(in crate::sim) use pod_gc::PodGc;
pub(in crate::sim) use taint_eviction::TaintEviction;
pub(in crate::sim) use zones::Zone;
