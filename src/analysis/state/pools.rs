//! Which pool a node is in, and which taints reserve a pool.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::model::{Cluster, Labels, Name, NodeId, PoolLabel, ROLE_PREFIX, Taint, TaintOrigin};
use crate::util::Ordered;

/// The nodes of one pool in the first state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pool {
    pub nodes: Vec<NodeId>,
    /// The taints that at least half of its nodes have, and that say whom it is for.
    pub standing: Vec<Taint>,
}

/// The pools of the first state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pools {
    pub label: PoolLabel,
    /// The user named no label, so a node that has none of the usual ones goes by its roles.
    pub detected: bool,
    /// The labels that named a pool, to print.
    pub labels_used: Vec<String>,
    pub by_name: BTreeMap<Name, Pool>,
}

impl Pools {
    pub fn new(cluster: &Cluster, label: PoolLabel) -> Self {
        let mut pools = Self { label, detected: label.0.is_none(), ..Self::default() };
        for (id, node) in cluster.present_nodes() {
            let Some(name) = pools.of(&node.labels) else { continue };
            pools.by_name.entry(name).or_default().nodes.push(id);
            let key = pools.label.keys().iter().find(|key| node.labels.has(**key));
            let key = key.map_or("node-role.kubernetes.io/*", |key| key.as_str());
            if !pools.labels_used.iter().any(|used| used == key) {
                pools.labels_used.push(key.to_owned());
            }
        }
        for pool in pools.by_name.values_mut() {
            let taints = pool.nodes.iter().flat_map(|node| &cluster.node(*node).taints).filter(|it| can_reserve(it));
            let common = taints.ordered().dedup_with_count().filter(|(nodes, _)| nodes * 2 >= pool.nodes.len());
            pool.standing = common.map(|(_, taint)| *taint).collect();
        }
        pools
    }

    /// The pool of a node with these labels.
    pub fn of(&self, labels: &Labels) -> Option<Name> {
        self.label.pool_of(labels)
    }

    pub fn is_pool_label(&self, key: Name) -> bool {
        self.label.keys().contains(&key) || (self.detected && key.starts_with(ROLE_PREFIX))
    }

    pub fn standing(&self, pool: Name) -> &[Taint] {
        self.by_name.get(&pool).map_or(&[], |pool| &pool.standing)
    }
}

/// Kubernetes' condition and role taints, and the autoscalers', say nothing of whom a pool is for.
pub(crate) fn can_reserve(taint: &Taint) -> bool {
    matches!(
        taint.origin(),
        TaintOrigin::RebootDaemon | TaintOrigin::StartingAgent | TaintOrigin::Provider | TaintOrigin::User
    )
}

pub(crate) fn is_control_plane(labels: &Labels) -> bool {
    labels.iter().any(|(key, value)| match key.strip_prefix(ROLE_PREFIX) {
        Some(role) => matches!(role, "control-plane" | "master" | "controlplane"),
        None => key == "kubernetes.io/role" && matches!(value.as_str(), "control-plane" | "master"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Effect, Node};

    fn labels(pairs: &[(&str, &str)]) -> Labels {
        pairs.iter().map(|&(key, value)| (Name::from(key), Name::from(value))).collect()
    }

    #[test]
    fn a_providers_label_comes_before_pool_and_roles_come_last() {
        let pools = Pools::new(&Cluster::default(), PoolLabel(None));
        let master = ("node-role.kubernetes.io/master", "");
        for (pairs, pool) in [
            (&[("pool", "b"), ("cloud.google.com/gke-nodepool", "a")][..], Some("a")),
            (&[("pool", "b"), master], Some("b")),
            (&[master], Some("master")),
            (&[master, ("node-role.kubernetes.io/control-plane", "")], Some("control-plane")),
            (&[("team", "a")], None),
        ] {
            assert_eq!(pools.of(&labels(pairs)), pool.map(Name::from), "{pairs:?}");
        }
    }

    #[test]
    fn a_label_that_the_user_names_is_the_only_one_used() {
        let pools = Pools::new(&Cluster::default(), PoolLabel(Some("team".into())));
        assert_eq!(pools.of(&labels(&[("pool", "b"), ("team", "a")])), Some("a".into()));
        assert_eq!(pools.of(&labels(&[("pool", "b"), ("node-role.kubernetes.io/master", "")])), None);
    }

    #[test]
    fn a_standing_taint_is_on_half_the_pool_and_is_not_one_that_kubernetes_manages() {
        let managed = ["node.kubernetes.io/unreachable", "ToBeDeletedByClusterAutoscaler", "karpenter.sh/disrupted"];
        let mut cluster = Cluster::default();
        for (name, own) in [("a", &["half", "rare"][..]), ("b", &["half"]), ("c", &[]), ("d", &[])] {
            let keys = own.iter().chain(&managed);
            let taints = keys.map(|&key| Taint::without_value(Name::from(key), Effect::NoSchedule)).collect();
            cluster.add_node(Node { name: name.into(), labels: labels(&[("pool", "p")]), taints, ..Node::default() });
        }
        let pools = Pools::new(&cluster, PoolLabel(None));
        assert_eq!(pools.standing("p".into()), [Taint::without_value("half".into(), Effect::NoSchedule)]);
    }
}
