//! Which label names a node's pool.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::model::{Cluster, Labels, Name, NodeId};

/// The first that a node has names its pool: one cluster often mixes node groups with Karpenter's nodes.
static USUAL_KEYS: LazyLock<[Name; 13]> = LazyLock::new(|| {
    [
        "eks.amazonaws.com/nodegroup",
        "alpha.eksctl.io/nodegroup-name",
        "cloud.google.com/gke-nodepool",
        "kubernetes.azure.com/agentpool",
        "agentpool",
        "karpenter.sh/nodepool",
        "karpenter.sh/provisioner-name",
        "kops.k8s.io/instancegroup",
        "doks.digitalocean.com/node-pool",
        "pool",
        "nodepool",
        "node-pool",
        "kubernetes.io/role",
    ]
    .map(Name::from)
});

pub(crate) const ROLE_PREFIX: &str = "node-role.kubernetes.io/";

/// The node label that names a pool, if the user gave one. With none, the providers' keys are tried, and then the
/// node's roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PoolLabel(pub Option<Name>);

impl PoolLabel {
    pub fn keys(&self) -> &[Name] {
        if self.0.is_some() { self.0.as_slice() } else { USUAL_KEYS.as_slice() }
    }

    /// The pool of a node with these labels.
    pub fn pool_of(self, labels: &Labels) -> Option<Name> {
        let named = self.keys().iter().find_map(|key| labels.get(*key).filter(|value| !value.is_empty()));
        named.or_else(|| self.0.is_none().then(|| roles(labels)).flatten())
    }

    /// Each pool's nodes, by name.
    pub fn pools(self, cluster: &Cluster) -> BTreeMap<Name, Vec<NodeId>> {
        let mut pools = BTreeMap::<Name, Vec<NodeId>>::new();
        for (id, node) in cluster.present_nodes() {
            self.pool_of(&node.labels).into_iter().for_each(|pool| pools.entry(pool).or_default().push(id));
        }
        pools
    }
}

fn roles(labels: &Labels) -> Option<Name> {
    let roles = || labels.iter().filter_map(|(key, _)| key.as_str().strip_prefix(ROLE_PREFIX));
    let renamed = roles().any(|role| role == "control-plane");
    let joined = roles().filter(|role| !(renamed && *role == "master")).join(",");
    (!joined.is_empty()).then(|| Name::from(joined.as_str()))
}
