//! Tests of the `rehearse` binary. They are modules of one test binary, which keeps link time down.

#![cfg(test)]

mod support;
