//! What a run of jq has spent, and why it must stop.
//!
//! jaq's values have no place for a context, and some of their operations cannot fail. So each run has a thread of its
//! own, and its values report to that thread's meter.

use std::cell::Cell;

use crate::plan::limits;

/// The thread's stack, of which only what is used takes memory.
const STACK_BYTES: usize = 96 << 20;

/// Why a run gives no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// It would decide by a value that is not known.
    Unknown,
    Steps,
    Memory,
    Depth,
}

thread_local! {
    static STOP: Cell<Option<Stop>> = const { Cell::new(None) };
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
    static STACK_START: Cell<usize> = const { Cell::new(0) };
}

fn stack_place() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&local)).addr()
}

/// Runs the work with a fresh meter.
pub(super) fn metered<T: Send>(work: impl FnOnce() -> T + Send) -> Result<(T, Option<Stop>), String> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            STACK_START.set(stack_place());
            (work(), stopped())
        });
        let thread = thread.map_err(|error| format!("jq cannot be started: {error}"))?;
        thread.join().map_err(|_| "this jq program cannot be run".to_owned())
    })
}

/// The first reason stands.
pub(super) fn stop(reason: Stop) {
    STOP.set(STOP.get().or(Some(reason)));
}

pub(super) fn stopped() -> Option<Stop> {
    STOP.get()
}

/// Returns whether the run may go on.
pub(super) fn spend(steps: usize) -> bool {
    STEPS.set(STEPS.get().saturating_add(steps));
    if STEPS.get() > limits::FILTER_STEPS {
        stop(Stop::Steps);
    }
    if STACK_START.get().abs_diff(stack_place()) > STACK_BYTES / 4 {
        stop(Stop::Depth);
    }
    stopped().is_none()
}

pub(super) fn hold(bytes: usize) {
    BYTES.set(BYTES.get() + bytes);
    if BYTES.get() > limits::FILTER_BYTES {
        stop(Stop::Memory);
    }
}

pub(super) fn release(bytes: usize) {
    BYTES.set(BYTES.get().saturating_sub(bytes));
}
