//! kube-scheduler's default profile, as pure functions of a cluster and a pod.

mod attempt;
mod diagnosis;
mod plugins;
mod preemption;
mod profile;
#[cfg(test)]
mod recorded_scores;
mod rejection;
mod overlay;
mod search;
#[cfg(test)]
mod shortcut_tests;
mod bulk_filter;

pub(crate) use attempt::Attempt;
pub(crate) use diagnosis::*;
pub(crate) use plugins::volume_binding::{Binding, free_volume_for};
pub(crate) use preemption::Preemption;
pub(crate) use profile::*;
pub(crate) use rejection::*;
