//! The runbook: shell and kubectl syntax in, typed requests out. It does not know who answers them.

mod request;

pub(crate) use request::*;
