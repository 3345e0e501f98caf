//! Tests of the `rehearse` binary. They are modules of one test binary, which keeps link time down.

#![cfg(test)]

mod audit;
mod browser;
mod commands;
mod damaged;
mod engine;
mod exceptions;
mod explain;
mod false_safe;
mod headroom;
mod hostile;
mod input;
mod inspect;
#[cfg(feature = "live")]
mod live;
#[cfg(feature = "live")]
mod mock_api;
mod review;
mod scenarios;
mod size;
#[cfg(feature = "live")]
mod snapshot;
mod support;
mod sweep;
