//! The checker's own picture of a cluster. It shares no code with the product.

use std::collections::BTreeMap;

pub const HOST: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const CORDON: &str = "node.kubernetes.io/unschedulable";

/// Each resource's name, and the unit in which it is counted here.
pub const RESOURCES: [(&str, &str); 4] = [("cpu", "m"), ("memory", "Mi"), ("example.com/gpu", ""), ("pods", "")];

/// An amount of each of `RESOURCES`.
pub type Amounts = [usize; RESOURCES.len()];
pub type Labels = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Cluster {
    pub nodes: BTreeMap<String, Node>,
    pub workloads: Vec<Workload>,
    /// The pods, by `namespace/name`. A finished pod is not here, as it holds nothing.
    pub pods: BTreeMap<String, Pod>,
}

#[derive(Clone, Default)]
pub struct Node {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub unschedulable: bool,
    pub allocatable: Amounts,
}

#[derive(Clone)]
pub struct Taint {
    pub key: String,
    pub value: String,
    pub effect: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Deployment,
    StatefulSet,
    DaemonSet,
}

/// A controller and its template. Its pods are labelled `app=NAME`.
#[derive(Clone, Default)]
pub struct Workload {
    pub kind: Kind,
    pub namespace: &'static str,
    pub name: String,
    pub replicas: usize,
    pub parallel: bool,
    pub budget: Option<Budget>,
    pub requests: Amounts,
    pub priority: usize,
    pub grace_seconds: usize,
    pub selector: Option<(&'static str, &'static str)>,
    pub tolerations: Vec<Toleration>,
    pub host_port: Option<u16>,
    pub spread: Option<Spread>,
    pub anti_affinity: Option<AntiAffinity>,
}

/// A field that is `None` matches anything.
#[derive(Clone, Default)]
pub struct Toleration {
    pub key: Option<&'static str>,
    pub value: Option<&'static str>,
    pub effect: Option<&'static str>,
    pub seconds: Option<usize>,
}

#[derive(Clone)]
pub struct Spread {
    pub topology: &'static str,
    pub max_skew: usize,
    pub honors_taints: bool,
}

#[derive(Clone)]
pub struct AntiAffinity {
    pub topology: &'static str,
    pub app: String,
}

#[derive(Clone, Copy)]
pub enum Budget {
    MinAvailable(usize),
    MinAvailablePercent(usize),
    MaxUnavailable(usize),
    MaxUnavailablePercent(usize),
}

#[derive(Clone)]
pub struct Pod {
    /// An index into `Cluster::workloads`.
    pub workload: usize,
    pub node: Option<String>,
    pub ready: bool,
    pub terminating: bool,
}

impl Cluster {
    /// Each bound pod, terminating or not, with its workload and node.
    pub fn bound(&self) -> impl Iterator<Item = (&Pod, &Workload, &Node)> {
        self.pods.values().filter_map(|pod| {
            let node = &self.nodes[pod.node.as_ref()?];
            Some((pod, &self.workloads[pod.workload], node))
        })
    }

    pub fn requested(&self, node: &Node, resource: usize) -> usize {
        let here = self.bound().filter(|(_, _, host)| host.name == node.name);
        here.map(|(_, workload, _)| workload.requests[resource]).sum()
    }

    pub fn healthy(&self, workload: usize) -> usize {
        let pods = self.pods.values().filter(|pod| pod.workload == workload);
        pods.filter(|pod| pod.ready && !pod.terminating).count()
    }
}

impl Taint {
    /// From `key=value:Effect` or `key:Effect`.
    pub fn parse(text: &str) -> Self {
        let (pair, effect) = text.split_once(':').expect("a taint has an effect");
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        Self { key: key.into(), value: value.into(), effect: effect.into() }
    }

    pub fn cordon() -> Self {
        Self::parse(&format!("{CORDON}:NoSchedule"))
    }
}

impl Workload {
    /// The workload's name in a report.
    pub fn id(&self) -> String {
        format!("{:?}/{}/{}", self.kind, self.namespace, self.name)
    }

    pub fn is(&self, namespace: &str, app: &str) -> bool {
        self.namespace == namespace && self.name == app
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        let matches = |wanted: Option<&str>, actual: &str| wanted.is_none_or(|it| it == actual);
        let daemon_on_cordon = self.kind == Kind::DaemonSet && taint.key == CORDON;
        daemon_on_cordon
            || self.tolerations.iter().any(|toleration| {
                matches(toleration.key, &taint.key)
                    && matches(toleration.value, &taint.value)
                    && matches(toleration.effect, &taint.effect)
            })
    }

    pub fn tolerates_all(&self, node: &Node, effects: &[&str]) -> bool {
        let mut taints = node.taints.iter().filter(|taint| effects.contains(&&*taint.effect));
        taints.all(|taint| self.tolerates(taint))
    }

    pub fn selects(&self, node: &Node) -> bool {
        self.selector.is_none_or(|(key, value)| node.labels.get(key).is_some_and(|it| it == value))
    }
}

impl Budget {
    pub fn desired_healthy(self, replicas: usize) -> usize {
        let share = |percent: usize| (replicas * percent).div_ceil(100);
        match self {
            Self::MinAvailable(pods) => pods,
            Self::MinAvailablePercent(percent) => share(percent),
            Self::MaxUnavailable(pods) => replicas.saturating_sub(pods),
            Self::MaxUnavailablePercent(percent) => replicas - share(percent),
        }
    }
}
