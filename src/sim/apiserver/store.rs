//! The objects of a run, which all may read.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::admission::QuotaLedger;
use crate::model::{Cluster, ControllerId, ControllerObject, Name};

/// The cluster of a run. It derefs to [`Cluster`] for reading, and never for writing.
#[derive(Clone)]
pub(in crate::sim) struct Store {
    pub(super) objects: Cluster,
    pub(super) version: u64,
    pub(super) quotas: QuotaLedger,
    /// Its pods are made as if long ago, before any policy that would refuse them.
    pub predates_policies: bool,
    pub(super) generated_names: FxHashSet<Name>,
    pub(super) earlier_templates: BTreeMap<ControllerId, Arc<ControllerObject>>,
}

impl Deref for Store {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        &self.objects
    }
}

impl Store {
    pub fn new(objects: Cluster) -> Self {
        Self {
            objects,
            version: 0,
            quotas: QuotaLedger::default(),
            predates_policies: false,
            generated_names: FxHashSet::default(),
            earlier_templates: BTreeMap::new(),
        }
    }

    pub fn into_cluster(self) -> Cluster {
        self.objects
    }

    /// Grows with every change that the watchers are shown.
    pub fn resource_version(&self) -> u64 {
        self.version
    }

    /// The controller as it was before its template last changed in this run.
    pub fn earlier_template(&self, id: ControllerId) -> Option<&Arc<ControllerObject>> {
        self.earlier_templates.get(&id)
    }
}
