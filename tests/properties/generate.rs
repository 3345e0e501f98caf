//! Random clusters in which, left alone, nothing would move.

use crate::cluster::{
    AntiAffinity, Budget, Cluster, HOST, Kind, Labels, Node, Pod, Spread, Taint, Toleration, Workload, ZONE,
};
use crate::dice::Dice;
use crate::filters::feasible_nodes;

pub const POOLS: [&str; 3] = ["general", "batch", "gpu"];
pub const ZONES: [&str; 3] = ["zone-a", "zone-b", "zone-c"];
pub const TAINT_KEYS: [&str; 2] = ["dedicated", "maintenance"];
pub const TAINT_VALUES: [&str; 2] = ["red", "blue"];
pub const PRIORITIES: [usize; 3] = [0, 100, 1000];
pub const REVISION: &str = "5d8f7c9b6";

pub fn settled_cluster(dice: &mut Dice) -> Cluster {
    let mut cluster = Cluster::default();
    let standing = dice.rarely(2, &["dedicated=red:NoSchedule", "dedicated=red:PreferNoSchedule"]);
    for index in 0..dice.roll(3..=9) {
        let node = node(dice, index, standing);
        cluster.nodes.insert(node.name.clone(), node);
    }
    // DaemonSets go first, so that every node has room for them.
    let daemon_sets = dice.roll(0..=2);
    let count = daemon_sets + dice.roll(3..=10);
    for index in 0..count {
        let workload = if index < daemon_sets { daemon_set(dice, index) } else { replicated(dice, index, count) };
        cluster.workloads.push(workload);
        place(dice, &mut cluster, index);
    }
    for index in daemon_sets..count {
        add_hopeless_pod(dice, &mut cluster, index);
        cluster.workloads[index].budget = budget(dice, cluster.workloads[index].replicas);
    }
    cluster
}

fn node(dice: &mut Dice, index: usize, gpu_taint: Option<&str>) -> Node {
    let name = format!("node-{index}");
    let pool = dice.pick(&["general", "general", "batch", "gpu"]);
    let mut labels = Labels::from([(HOST.into(), name.clone()), ("pool".into(), pool.into())]);
    if !dice.one_in(12) {
        labels.insert(ZONE.into(), dice.pick(&ZONES).into());
    }
    if dice.one_in(2) {
        labels.insert("disk".into(), "ssd".into());
    }
    let unschedulable = dice.one_in(12);
    let standing = gpu_taint.filter(|_| pool == "gpu").map(Taint::parse);
    Node {
        name,
        labels,
        taints: standing.into_iter().chain(unschedulable.then(Taint::cordon)).collect(),
        unschedulable,
        allocatable: [
            dice.pick(&[2000, 4000, 8000]),
            dice.pick(&[4096, 8192]),
            if pool == "gpu" { dice.roll(1..=4) } else { 0 },
            dice.pick(&[5, 8, 110, 110]),
        ],
    }
}

/// Each name is used in two namespaces, so that a selector that leaks across them is noticed.
fn common(dice: &mut Dice, index: usize) -> Workload {
    let selectors = [("pool", "general"), ("pool", "batch"), ("disk", "ssd"), (ZONE, "zone-a")];
    Workload {
        namespace: ["shop", "data"][index % 2],
        name: format!("app-{}", index / 2),
        priority: dice.rarely(2, &PRIORITIES).unwrap_or(0),
        grace_seconds: dice.pick(&[1, 3, 10, 30]),
        selector: dice.rarely(4, &selectors),
        tolerations: (0..dice.roll(0..=2)).map(|_| toleration(dice)).collect(),
        ..Workload::default()
    }
}

fn daemon_set(dice: &mut Dice, index: usize) -> Workload {
    Workload {
        kind: Kind::DaemonSet,
        requests: [dice.pick(&[50, 300]), 128, 0, 1],
        host_port: dice.rarely(3, &[[9100, 9101][index]]),
        ..common(dice, index)
    }
}

fn replicated(dice: &mut Dice, index: usize, count: usize) -> Workload {
    let common = common(dice, index);
    let spread = dice.rarely(3, &[ZONE, ZONE, HOST]).map(|topology| Spread {
        topology,
        max_skew: dice.roll(1..=2),
        honors_taints: dice.one_in(2),
    });
    let anti_affinity = dice.rarely(4, &[HOST, HOST, ZONE]).map(|topology| {
        let other = dice.roll(0..=count - 1);
        AntiAffinity { topology, app: format!("app-{}", dice.pick(&[index, other]) / 2) }
    });
    Workload {
        kind: dice.pick(&[Kind::Deployment, Kind::Deployment, Kind::StatefulSet]),
        parallel: dice.one_in(2),
        requests: [
            dice.pick(&[0, 100, 250, 500, 1000, 1500]),
            dice.pick(&[0, 256, 512, 1024, 2048]),
            usize::from(dice.one_in(8)),
            1,
        ],
        host_port: dice.rarely(6, &[8080, 9100]),
        spread,
        anti_affinity,
        ..common
    }
}

fn toleration(dice: &mut Dice) -> Toleration {
    let key = (!dice.one_in(8)).then(|| dice.pick(&TAINT_KEYS));
    let effect = dice.pick(&[None, Some("NoSchedule"), Some("NoExecute"), Some("NoExecute")]);
    Toleration {
        key,
        value: key.and(dice.rarely(2, &TAINT_VALUES)),
        effect,
        seconds: dice.rarely(2, &[0, 5, 20, 90]).filter(|_| effect == Some("NoExecute")),
    }
}

fn budget(dice: &mut Dice, replicas: usize) -> Option<Budget> {
    let choices = [
        Budget::MinAvailable(replicas.saturating_sub(dice.roll(0..=2))),
        Budget::MinAvailablePercent(dice.pick(&[34, 50, 75])),
        Budget::MaxUnavailable(dice.roll(1..=2)),
        Budget::MaxUnavailablePercent(dice.pick(&[10, 25, 50])),
    ];
    (!dice.one_in(3)).then(|| dice.pick(&choices))
}

fn place(dice: &mut Dice, cluster: &mut Cluster, index: usize) {
    if cluster.workloads[index].kind == Kind::DaemonSet {
        for node in feasible_nodes(cluster, &cluster.workloads[index]) {
            add_pod(cluster, index, Some(node));
        }
        return;
    }
    for _ in 0..dice.roll(1..=7) {
        let nodes = feasible_nodes(cluster, &cluster.workloads[index]);
        if !nodes.is_empty() {
            add_pod(cluster, index, Some(dice.pick(&nodes)));
        }
    }
}

/// A pod that fits nowhere and outranks nobody is Pending in a settled cluster.
fn add_hopeless_pod(dice: &mut Dice, cluster: &mut Cluster, index: usize) {
    let workload = &cluster.workloads[index];
    if workload.priority == 0 && feasible_nodes(cluster, workload).is_empty() && dice.one_in(3) {
        add_pod(cluster, index, None);
    }
}

fn add_pod(cluster: &mut Cluster, index: usize, node: Option<String>) {
    let workload = &mut cluster.workloads[index];
    let (namespace, name, ordinal) = (workload.namespace, &workload.name, workload.replicas);
    let id = match workload.kind {
        Kind::Deployment => format!("{namespace}/{name}-{REVISION}-p{ordinal:04}"),
        Kind::StatefulSet => format!("{namespace}/{name}-{ordinal}"),
        Kind::DaemonSet => format!("{namespace}/{name}-p{ordinal:04}"),
    };
    workload.replicas += 1;
    let pod = Pod { workload: index, ready: node.is_some(), node, terminating: false };
    cluster.pods.insert(id, pod);
}
