//! The cloud's side of a pool: what its new nodes look like, and those that are booting.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::autoscaler::zones_down;
use super::world::{Cause, Wake, World};
use crate::model::new_node::NodeTemplate;
use crate::model::{Cluster, Millis, Name, NodeId};

/// Nodes are numbered in the order of their launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Launch(usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Pools {
    /// What a node is born with is inferred from the snapshot, so that the plan's own edits never count.
    pub snapshot: Option<Arc<Cluster>>,
    templates: BTreeMap<Name, Arc<NodeTemplate>>,
    /// Each with its zone.
    pub booting: BTreeMap<Launch, (Arc<NodeTemplate>, Option<Name>)>,
    booted: BTreeMap<Launch, NodeId>,
    launched: usize,
}

impl Pools {
    pub fn node_of(&self, launch: Launch) -> Option<NodeId> {
        self.booted.get(&launch).copied()
    }

    pub fn set_template(&mut self, template: Arc<NodeTemplate>) {
        self.templates.insert(template.pool, template);
    }
}

impl World {
    pub fn nodes_of_pool(&self, pool: Name) -> Vec<NodeId> {
        self.settings.pool_label.pools(&self.cluster).remove(&pool).unwrap_or_default()
    }

    /// The error lists the pools that there are.
    pub fn template_of_pool(&mut self, pool: Name) -> Result<Arc<NodeTemplate>, String> {
        if let Some(known) = self.pools.templates.get(&pool) {
            return Ok(known.clone());
        }
        let label = self.settings.pool_label;
        // Only a pool that the plan itself made is missing from the snapshot.
        let states = || self.pools.snapshot.as_deref().into_iter().chain([&self.cluster]);
        let inferred = states().find_map(|state| NodeTemplate::of_pool(state, pool, label.pools(state).get(&pool)?));
        let template = Arc::new(inferred.ok_or_else(|| {
            match states().flat_map(|state| label.pools(state).into_keys()).sorted().dedup().join(", ").as_str() {
                "" => {
                    format!("there is no pool `{pool}`, as no label names the nodes' pools; set one with --pool-label")
                }
                known => format!("there is no pool `{pool}`; the pools are {known}"),
            }
        })?);
        self.pools.set_template(template.clone());
        Ok(template)
    }

    pub fn launch_node(&mut self, like: &Arc<NodeTemplate>, zone: Option<Name>, takes: Millis, cause: Cause) -> Launch {
        let launch = Launch(self.pools.launched);
        self.pools.launched += 1;
        self.pools.booting.insert(launch, (like.clone(), zone));
        self.wake_at(self.now + takes, Wake::NodeBooted(launch), cause);
        launch
    }

    /// A zone that loses its last live node loses those that are booting there too.
    pub fn fail_node(&mut self, id: NodeId, cause: Cause) {
        self.node_down(id, cause);
        let (zone, booting) = (self.cluster.node(id).zone(), self.pools.booting.len());
        if booting > 0 && zone.is_some_and(|zone| zones_down(&self.cluster).contains(&zone)) {
            self.pools.booting.retain(|_, (_, boots_in)| *boots_in != zone);
            self.request_scan(cause);
        }
    }

    pub fn node_booted(&mut self, launch: Launch, cause: Cause) {
        let Some((template, zone)) = self.pools.booting.remove(&launch) else { return };
        let new = template.new_node(&self.cluster, zone);
        self.cluster.set_attach_limits(&new);
        let id = self.add_node(new.node, cause);
        self.pools.booted.insert(launch, id);
    }
}
