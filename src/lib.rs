//! Rehearse Kubernetes node maintenance on a snapshot before you run it.

mod journal;
mod model;
mod plan;
mod scheduler;
mod sim;
