//! Prints the table of docs/internals/performance.md: whole processes on 5,000 nodes, against the project's targets.

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use support::{
    DRAIN_EVERY_NODE, TAINT_A_POOL, TAINT_A_ZONE, bare_pass, cluster, in_project, inspect, plan, run, sweep,
};
use wait4::Wait4;

const ROUNDS: usize = 5;
const MOST_MEGABYTES: f64 = 500.0;
const MASS_EVICTION: &str = "tests/conformance/cases/mass-eviction";

#[derive(Clone, Copy, Default)]
struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
}

fn cost(command: &mut Command) -> Cost {
    let started = Instant::now();
    let ended = command.spawn().and_then(Wait4::wait4).expect("the binary runs");
    assert!(ended.status.success(), "{command:?} failed");
    Cost {
        seconds: started.elapsed().as_secs_f64(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
    }
}

/// The fastest run, since a busy host only ever adds time, with the highest peak of memory of any.
fn best(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Cost { megabytes: costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max), ..costs[0] }
}

/// P and each command. Every round runs them all, so that a machine whose speed drifts favours none.
fn measure<const N: usize>(json: &Path, mut commands: [Command; N]) -> (f64, [Cost; N]) {
    let (mut passes, mut costs) = (Vec::new(), [(); N].map(|()| Vec::new()));
    for round in 1..=ROUNDS {
        eprintln!("round {round} of {ROUNDS}");
        let started = Instant::now();
        bare_pass(json);
        passes.push(Cost { seconds: started.elapsed().as_secs_f64(), ..Cost::default() });
        commands.iter_mut().zip(&mut costs).for_each(|(command, costs)| costs.push(cost(command)));
    }
    (best(passes).seconds, costs.map(best))
}

fn row(work: &str, cost: Cost, figure: &str, target: &str, holds: bool) {
    let Cost { seconds, cpu_seconds, megabytes } = cost;
    let met = if holds && megabytes < MOST_MEGABYTES { "yes" } else { "**no**" };
    let cores = cpu_seconds / seconds;
    println!("| {work} | {seconds:.2} | {cores:.1} | {megabytes:.0} | {figure} | {target} | {met} |");
}

fn growth(work: &str, small: Cost, large: Cost) {
    let (time, memory) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
    let figure = format!("5,000 take {time:.1} times the time and {memory:.1} times the memory");
    row(&format!("{work}, 500 nodes"), small, &figure, "15 and 12 times", time <= 15.0 && memory <= 12.0);
}

fn placements(report: &Value) -> &[Value] {
    report["placements"].as_array().expect("a list of placements")
}

/// To the last binding, in the fastest of the recorded runs.
fn real_mass_eviction_seconds() -> f64 {
    let observed = std::fs::read(in_project(MASS_EVICTION).join("observed.json")).expect("the recording");
    let observed: Value = serde_json::from_slice(&observed).expect("valid JSON");
    let runs = observed["runs"].as_array().into_iter().flatten();
    runs.filter_map(|run| placements(run).last()?["at"].as_f64()).fold(f64::INFINITY, f64::min)
}

fn pods_placed(mut command: Command) -> usize {
    let report = command.stdout(Stdio::piped()).output().expect("the binary runs").stdout;
    placements(&serde_json::from_slice(&report).expect("a report")).len()
}

fn main() {
    // `cargo test --all-targets` runs this file too, unoptimised.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let (large, small, case) = (cluster(5000, "json"), cluster(500, "json"), in_project(MASS_EVICTION));
    let taint = plan("taint-a-pool", TAINT_A_POOL);
    let commands = [
        inspect(&large),
        inspect(&small),
        run(&large, &taint),
        run(&small, &taint),
        run(&large, &plan("taint-a-zone", TAINT_A_ZONE)),
        run(&large, &plan("drain", DRAIN_EVERY_NODE)),
        sweep(&large),
        inspect(&cluster(5000, "yaml")),
        run(&case.join("cluster.json.gz"), &case.join("plan.sh")),
    ];
    let (p, [load, small_load, pool, small_pool, zone, drain, swept, yaml, mass]) = measure(&large, commands);

    println!("P = {p:.2} s\n");
    println!("| Work | Seconds | Cores | Peak MB | Figure | Target | Met |\n|---|--:|--:|--:|---|---|---|");
    row("Load the JSON", load, &format!("{:.2} P", load.seconds / p), "1 P", load.seconds <= p);
    for (work, cost, most) in [
        ("NoExecute on a pool", pool, 0.5),
        ("NoExecute on a zone", zone, 0.5),
        ("Drain and uncordon each node", drain, 3.0),
        ("`sweep --lose each-node`", swept, 5.0),
    ] {
        let more = (cost.seconds - load.seconds) / p;
        row(work, cost, &format!("load + {more:.2} P"), &format!("load + {most} P"), more <= most);
    }
    let is_parallel = yaml.cpu_seconds > 1.5 * yaml.seconds;
    row("Load the YAML", yaml, &format!("{:.2} P", yaml.seconds / p), "both cores", is_parallel);
    growth("Load the JSON", small_load, load);
    growth("NoExecute on a pool", small_pool, pool);
    let real = real_mass_eviction_seconds();
    let figure = format!("{:.0} times faster than the real {real:.0} s", real / mass.seconds);
    row("The case mass-eviction", mass, &figure, "1,000 times", real / mass.seconds >= 1000.0);

    println!();
    for (nodes, cluster, seconds) in
        [(500, &small, small_pool.seconds - small_load.seconds), (5000, &large, pool.seconds - load.seconds)]
    {
        let pods = pods_placed(run(cluster, &taint));
        println!("Beyond the load, {pods} pods are placed on {nodes} nodes at {:.0} a second.", pods as f64 / seconds);
    }
}
