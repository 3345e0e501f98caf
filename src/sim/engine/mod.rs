//! What every component of a run is built on: virtual time, chance, and the contract of a component.

mod component;
mod context;
mod event_queue;
mod loop_brake;
mod rate_limit;
mod rngs;
mod wake;

pub(super) use component::{Component, find_component};
pub(super) use context::{Cause, Context, Timers};
pub(super) use event_queue::{EventQueue, Ticket};
pub(super) use rate_limit::TokenBucket;
pub(super) use rngs::Rngs;
pub(super) use wake::Wake;
