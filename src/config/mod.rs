//! What the user says beside the snapshot: scenarios, settings, exceptions and the scheduler's configuration.

pub(crate) mod bootstrap;
pub(crate) mod exceptions;
mod own_file;
pub(crate) mod plan_files;
pub(crate) mod scenario;
pub(crate) mod scheduler_config;
pub(crate) mod settings;
