//! Rehearse Kubernetes node maintenance on a snapshot before you run it.

mod analysis;
mod input;
mod journal;
mod model;
mod plan;
mod rehearsal;
mod report;
mod scheduler;
mod sim;
mod study;
