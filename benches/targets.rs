//! Prints the table of docs/performance.md: whole processes on 5,000 nodes, against the project's targets.

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use support::{
    DRAIN_EVERY_NODE, TAINT_A_POOL, TAINT_A_ZONE, bare_pass, cluster, in_project, inspect, plan, run, sweep,
};
use wait4::Wait4;

const REPEATS: usize = 5;
const MOST_MEGABYTES: f64 = 500.0;

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    cpu_seconds: f64,
    megabytes: f64,
}

fn median<T: Copy>(mut measure: impl FnMut() -> T, seconds: impl Fn(&T) -> f64) -> T {
    let mut all: Vec<T> = (0..REPEATS).map(|_| measure()).collect();
    all.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    all[REPEATS / 2]
}

fn cost(mut command: Command) -> Cost {
    let once = || {
        let started = Instant::now();
        let ended = command.spawn().and_then(|mut child| child.wait4()).expect("the binary runs");
        assert!(ended.status.success(), "{command:?} failed");
        Cost {
            seconds: started.elapsed().as_secs_f64(),
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            megabytes: ended.rusage.maxrss as f64 / 1e6,
        }
    };
    median(once, |cost| cost.seconds)
}

fn row(work: &str, cost: Cost, figure: &str, target: &str, holds: bool) {
    let Cost { seconds, cpu_seconds, megabytes } = cost;
    let met = if holds && megabytes < MOST_MEGABYTES { "yes" } else { "**no**" };
    let cores = cpu_seconds / seconds;
    println!("| {work} | {seconds:.3} | {cores:.1} | {megabytes:.0} | {figure} | {target} | {met} |");
}

fn growth(work: &str, small: Cost, large: Cost) {
    let (time, memory) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
    let (work, figure) = (
        format!("{work} on 500 nodes"),
        format!("5,000 take {time:.1} times the time and {memory:.1} times the memory"),
    );
    row(&work, small, &figure, "15 and 12 times", time <= 15.0 && memory <= 12.0);
}

fn placements(report: &Value) -> &[Value] {
    report["placements"].as_array().expect("a list of placements")
}

/// The real control plane's time runs to its last binding, in the fastest of its recorded runs.
fn mass_eviction() {
    let case = in_project("tests/conformance/cases/mass-eviction");
    let observed = std::fs::read(case.join("observed.json")).expect("the recording");
    let observed: Value = serde_json::from_slice(&observed).expect("valid JSON");
    let runs = observed["runs"].as_array().into_iter().flatten();
    let real = runs.filter_map(|run| placements(run).last()?["at"].as_f64()).fold(f64::INFINITY, f64::min);
    let ours = cost(run(&case.join("cluster.json.gz"), &case.join("plan.sh")));
    let figure = format!("{:.0} times faster than the real {real:.0} s", real / ours.seconds);
    row("The case mass-eviction", ours, &figure, "1,000 times", real / ours.seconds >= 1000.0);
}

/// The load and the report count against it too, so this understates the scheduler.
fn throughput(small: &Path, taint: &Path, ours: Cost) {
    let report = run(small, taint).stdout(Stdio::piped()).output().expect("the binary runs").stdout;
    let pods = placements(&serde_json::from_slice(&report).expect("a report")).len();
    println!("\nOn 500 nodes, {pods} pods are bound at {:.0} a second, the load included.", pods as f64 / ours.seconds);
}

fn main() {
    // `cargo test --all-targets` runs this file too, unoptimised.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let (large, yaml, small) = (cluster(5000, "json"), cluster(5000, "yaml"), cluster(500, "json"));
    let pass = || {
        let started = Instant::now();
        bare_pass(&large);
        started.elapsed().as_secs_f64()
    };
    let p = median(pass, |seconds| *seconds);
    println!(
        "P = {p:.2} s\n\n| Work | Seconds | Cores | Peak MB | Figure | Target | Met |\n|---|--:|--:|--:|---|---|---|"
    );

    let load = cost(inspect(&large));
    row("Load the JSON", load, &format!("{:.2} P", load.seconds / p), "1 P", load.seconds <= p);
    let beyond_load = |work: &str, command: Command, most: f64| {
        let cost = cost(command);
        let more = (cost.seconds - load.seconds) / p;
        row(work, cost, &format!("load + {more:.2} P"), &format!("load + {most} P"), more <= most);
        cost
    };
    let taint = plan("taint-a-pool", TAINT_A_POOL);
    let tainted = beyond_load("NoExecute on a pool", run(&large, &taint), 0.5);
    beyond_load("NoExecute on a zone", run(&large, &plan("taint-a-zone", TAINT_A_ZONE)), 0.5);
    beyond_load("Drain and uncordon each node", run(&large, &plan("drain", DRAIN_EVERY_NODE)), 3.0);
    beyond_load("`sweep --lose each-node`", sweep(&large), 5.0);
    let as_yaml = cost(inspect(&yaml));
    let is_parallel = as_yaml.cpu_seconds > 1.5 * as_yaml.seconds;
    row("Load the YAML", as_yaml, &format!("{:.2} P", as_yaml.seconds / p), "both cores", is_parallel);

    let tainted_small = cost(run(&small, &taint));
    growth("Load", cost(inspect(&small)), load);
    growth("NoExecute on a pool", tainted_small, tainted);
    mass_eviction();
    throughput(&small, &taint, tainted_small);
}
