//! Progress on standard error. It shows only on a terminal, and is wiped when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::config::Setup;
use crate::rehearsal::{Rehearser, RunError};
use crate::study::runs::{self, Runs, seed_count};

/// Rehearses the setup's plan under each seed, with a bar.
pub(super) fn explore<'a>(rehearser: &'a Rehearser, setup: &Setup) -> Result<Runs<'a>, RunError> {
    let bar = bar("runs", seed_count(rehearser, setup.runs).get());
    runs::explore(rehearser, &setup.plan, setup.runs, &|| bar.inc(1))
}

pub(super) fn bar(counted: &'static str, length: usize) -> ProgressBar {
    styled(ProgressBar::new(length as u64), "{bar:30} {pos}/{len} {msg} ({elapsed})", counted)
}

/// A count with no bar, for a search, whose length is not known.
pub(super) fn counter(counted: &'static str) -> ProgressBar {
    styled(ProgressBar::no_length(), "{spinner} {pos} {msg} ({elapsed})", counted)
}

fn styled(bar: ProgressBar, template: &str, counted: &'static str) -> ProgressBar {
    let bar = bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
    let bar = bar.with_message(counted).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
