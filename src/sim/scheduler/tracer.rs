//! A look over the scheduler's shoulder, which cannot change the run.

use std::fmt;
use std::sync::Arc;

use crate::model::{Cluster, PodId};

/// What a [`Tracer`] calls.
type Observe = dyn Fn(&Cluster, PodId, usize) + Send + Sync;

/// A hook that is called before each attempt to place a pod, with the position at which the search for nodes will start.
#[derive(Clone)]
pub(crate) struct Tracer(pub Arc<Observe>);

impl fmt::Debug for Tracer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tracer")
    }
}

impl PartialEq for Tracer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
