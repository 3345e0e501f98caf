//! One whole run: place a scenario's pods, run the no-change baseline, run the plan, analyse.

use crate::analysis::Options;
use crate::model::Cluster;
use crate::sim::Settings;

/// Becomes a re-export of the engine's error.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct RunError(String);

/// A cluster with all that does not depend on the plan worked out, ready for any number of plans on any thread.
pub(crate) struct Stage {
    pub cluster: Cluster,
    pub settings: Settings,
    pub options: Options,
}

impl Stage {
    pub fn new(cluster: Cluster, settings: Settings, options: Options) -> Result<Self, RunError> {
        Ok(Self { cluster, settings, options })
    }
}
