//! Rehearse Kubernetes node maintenance on a snapshot before you run it.

mod analysis;
mod audit;
mod cli;
mod evidence;
mod explain;
mod input;
mod journal;
mod model;
mod plan;
mod rehearsal;
mod report;
mod scheduler;
mod sim;
mod study;

pub use cli::main;
