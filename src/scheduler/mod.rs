//! kube-scheduler's default profile, as pure functions of a cluster and a pod.

mod attempt;
mod bulk_filter;
mod diagnosis;
mod overlay;
mod plugins;
mod preemption;
mod profile;
#[cfg(test)]
mod recorded_scores;
mod rejection;
mod score_cache;
mod search;
#[cfg(test)]
mod shortcut_tests;

pub(crate) use attempt::Attempt;
pub(crate) use diagnosis::{Diagnosis, diagnose};
pub(crate) use plugins::volume_binding::{Binding, free_volume_for};
pub(crate) use preemption::Preemption;
pub(crate) use profile::{Profile, ScorePlugin, ScoringStrategy};
pub(crate) use rejection::{Obstacles, Reason, Refusal, Rejection, Shortage};
pub(crate) use score_cache::ScoreCache;
