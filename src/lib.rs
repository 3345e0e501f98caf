//! Rehearse Kubernetes node maintenance on a snapshot before you run it.

mod analysis;
mod audit;
mod cli;
mod config;
mod evidence;
mod explain;
mod finding;
mod journal;
mod model;
mod plan;
mod rehearsal;
mod report;
mod scheduler;
mod sim;
mod snapshot;
mod study;
mod util;

pub use cli::main;
