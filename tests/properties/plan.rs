//! Random runbooks.

use crate::cluster::{Cluster, Kind, ZONE};
use crate::dice::Dice;
use crate::generate::{POOLS, TAINT_KEYS, TAINT_VALUES, ZONES};

pub struct Step {
    pub command: String,
    /// What the command scales. Budgets depend on it, and the checker takes it from the plan and not from the product.
    pub scale: Option<Scale>,
    pub then_sleep: usize,
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub workload: usize,
    pub replicas: usize,
}

pub fn random_plan(dice: &mut Dice, cluster: &Cluster) -> Vec<Step> {
    (0..dice.roll(2..=8))
        .map(|_| if dice.one_in(5) { scale(dice, cluster) } else { node_step(dice, cluster) })
        .collect()
}

pub fn script(plan: &[Step]) -> String {
    let lines = plan.iter().map(|step| match step.then_sleep {
        0 => format!("{}\n", step.command),
        seconds => format!("{}\nsleep {seconds}\n", step.command),
    });
    lines.collect()
}

fn scale(dice: &mut Dice, cluster: &Cluster) -> Step {
    let scalable: Vec<usize> =
        (0..cluster.workloads.len()).filter(|index| cluster.workloads[*index].kind != Kind::DaemonSet).collect();
    let scale = Scale { workload: dice.pick(&scalable), replicas: dice.roll(0..=10) };
    let workload = &cluster.workloads[scale.workload];
    let target = format!("{:?}/{}", workload.kind, workload.name).to_lowercase();
    Step {
        command: format!("kubectl -n {} scale {target} --replicas={}", workload.namespace, scale.replicas),
        scale: Some(scale),
        // Never 0, so that times alone say whether an eviction came before or after.
        then_sleep: dice.pick(&[1, 5, 40]),
    }
}

fn node_step(dice: &mut Dice, cluster: &Cluster) -> Step {
    let nodes = match dice.rarely(4, &POOLS) {
        Some(pool) => format!("-l pool={pool}"),
        None => dice.pick(&Vec::from_iter(cluster.nodes.keys())).clone(),
    };
    let arguments = match dice.roll(0..=11) {
        0..=2 => format!("taint nodes {nodes} {} --overwrite", taint(dice)),
        3 => format!("taint nodes --all {}-", dice.pick(&TAINT_KEYS)),
        4 => format!("cordon {nodes}"),
        5..=8 => {
            let timeout = dice.pick(&["0", "20s", "90s", "90s"]);
            format!("drain {nodes} --ignore-daemonsets --timeout={timeout}")
        }
        9 => format!("uncordon {}", dice.pick(&[&nodes, "-l pool"])),
        _ => format!("label nodes {nodes} {} --overwrite", label(dice)),
    };
    Step { command: format!("kubectl {arguments}"), scale: None, then_sleep: dice.pick(&[0, 0, 1, 4, 15, 60]) }
}

fn taint(dice: &mut Dice) -> String {
    let key = dice.pick(&TAINT_KEYS);
    let effect = dice.pick(&["NoExecute", "NoExecute", "NoSchedule", "PreferNoSchedule"]);
    if dice.one_in(4) { format!("{key}:{effect}") } else { format!("{key}={}:{effect}", dice.pick(&TAINT_VALUES)) }
}

fn label(dice: &mut Dice) -> String {
    match dice.roll(0..=3) {
        0 => format!("pool={}", dice.pick(&POOLS)),
        1 => format!("{ZONE}={}", dice.pick(&ZONES)),
        2 => "disk=ssd".into(),
        _ => "disk-".into(),
    }
}
