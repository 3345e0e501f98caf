//! Criterion benchmarks of the binary on 500 nodes and 15,000 pods. Each time includes the load.

mod support;

use std::process::Command;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use support::{DRAIN_EVERY_NODE, TAINT_A_POOL, TAINT_A_ZONE, bare_pass, cluster, inspect, plan, run, sweep};

const NODES: usize = 500;
const NEW_PODS: u64 = 5000;

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10).warm_up_time(Duration::from_millis(500));
    group
}

fn time(group: &mut BenchmarkGroup<'_, WallTime>, name: &str, mut command: Command) {
    group.bench_function(name, |bencher| bencher.iter(|| assert!(command.status().is_ok_and(|it| it.success()))));
}

fn loading(criterion: &mut Criterion) {
    let (mut group, json) = (group(criterion, "loading"), cluster(NODES, "json"));
    group.bench_function("bare serde_json pass", |bencher| bencher.iter(|| bare_pass(&json)));
    time(&mut group, "JSON", inspect(&json));
    time(&mut group, "YAML", inspect(&cluster(NODES, "yaml")));
}

/// A scale-up evicts nothing, so nearly all of its work is the scheduler's.
fn scheduling(criterion: &mut Criterion) {
    let (mut group, json) = (group(criterion, "scheduling"), cluster(NODES, "json"));
    group.throughput(Throughput::Elements(NEW_PODS));
    // The generator gives every third Deployment a spread constraint, and every fifth anti-affinity.
    for (name, serial) in [("default spreading", 1), ("spread over zones", 3), ("anti-affinity, mostly Pending", 5)] {
        let scale = format!("kubectl -n team-{serial} scale deployment/service-{serial} --replicas={NEW_PODS}");
        time(&mut group, name, run(&json, &plan("scale-up", &scale)));
    }
}

fn rehearsals(criterion: &mut Criterion) {
    let (mut group, json) = (group(criterion, "rehearsals"), cluster(NODES, "json"));
    for (name, text) in [("taint-a-pool", TAINT_A_POOL), ("taint-a-zone", TAINT_A_ZONE), ("drain", DRAIN_EVERY_NODE)] {
        time(&mut group, name, run(&json, &plan(name, text)));
    }
    time(&mut group, "sweep", sweep(&json));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    loading(&mut criterion);
    scheduling(&mut criterion);
    rehearsals(&mut criterion);
    criterion.final_summary();
}
