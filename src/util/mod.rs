//! Small helpers that know nothing of Kubernetes.

mod group;
pub(crate) mod sanitize;
pub(crate) mod suggest;
pub(crate) mod text;

pub(crate) use group::grouped;
