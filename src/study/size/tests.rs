//! The search's shortcuts, each against a whole rehearsal of every case under every seed.

use std::time::Instant;

use super::stage::Stage;
use super::*;
use crate::analysis::tests::fixture::parsed;
use crate::config::{Config, resolve};
use crate::model::Millis;
use crate::plan::Plan;
use crate::study::seeds;

const RUNS: NonZeroUsize = NonZeroUsize::MIN.saturating_add(3);
const DRAIN: &str = "kubectl drain -l pool=old --ignore-daemonsets";
const TAINT: &str = "kubectl taint nodes -l pool=old out:NoExecute";

/// Sizes that pack differently from seed to seed.
const MIXED: &str = "{name: s, replicas: 9, requests: {cpu: 700m}, startOn: old}, \
    {name: m, replicas: 5, requests: {cpu: 1500m}, startOn: old}, {name: l, replicas: 3, requests: {cpu: 2600m}, startOn: old}";
const GUARDED: &str = "{name: web, replicas: 8, requests: {cpu: 2}, pdb: {maxUnavailable: 1}, startOn: old}";
const SPREAD: &str = "{name: agent, kind: DaemonSet, requests: {cpu: 500m}}, \
    {name: web, replicas: 6, requests: {cpu: 2}, spread: zone, startOn: old}";
const HOPELESS: &str =
    "{name: huge, requests: {cpu: 9}, startOn: old}, {name: web, replicas: 4, requests: {cpu: 3}, startOn: old}";

fn rehearser(workloads: &str) -> Rehearser {
    let scenario = format!(
        "apiVersion: rehearse/v1
cluster:
  pools:
    - {{name: main, nodes: 2, zones: [a, b], allocatable: {{cpu: 4, memory: 8Gi}}}}
    - {{name: old, nodes: 2, zones: [a, b], allocatable: {{cpu: 40, memory: 80Gi}}}}
  workloads: [{workloads}]"
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.yaml");
    std::fs::write(&path, scenario).unwrap();
    resolve(Some(&path), Config::default(), &|_| {}).unwrap().rehearser().unwrap()
}

fn sweep(plan: &str) -> Sweep {
    Sweep { plan: parsed(plan), losses: None, vary: Vec::new() }
}

fn sizing<'a>(rehearser: &'a Rehearser, sweep: &'a Sweep, effort: &'a Effort) -> Sizing<'a> {
    Sizing { rehearser, sweep, pool: "main".into(), zones: &[], runs: RUNS, effort }
}

fn split(a: usize, b: usize) -> ByZone {
    [(Some("a".into()), a), (Some("b".into()), b)].into_iter().filter(|(_, nodes)| *nodes > 0).collect()
}

fn grown(sizing: &Sizing<'_>, by_zone: &ByZone) -> Cluster {
    with_nodes(&sizing.rehearser.cluster, &sizing.template(&NodeShape::default()).unwrap(), by_zone).0
}

fn leaves_nothing_pending(rehearser: &Rehearser, plan: &Plan) -> bool {
    seeds(rehearser, RUNS).all(|seed| rehearser.rehearse(plan, seed).unwrap().analysis.pending.is_empty())
}

fn is_enough(sizing: &Sizing<'_>, by_zone: &ByZone) -> bool {
    let rehearser = stage::rehearser_of(sizing.rehearser, grown(sizing, by_zone)).unwrap();
    let cases = sizing.sweep.cases(&rehearser).unwrap();
    cases.iter().all(|case| leaves_nothing_pending(&rehearser, &sizing.sweep.plan_of(case)))
}

#[test]
fn the_engine_alone_leaves_the_pods_pending_that_a_rehearsal_does() {
    let effort = Effort::unlimited();
    let mut pending = 0;
    for (workloads, plan) in [MIXED, GUARDED, SPREAD, HOPELESS].into_iter().cartesian_product([DRAIN, TAINT]) {
        let (rehearser, sweep) = (rehearser(workloads), sweep(plan));
        let sizing = sizing(&rehearser, &sweep, &effort);
        let case = sweep.cases(&rehearser).unwrap().remove(0);
        for (nodes, seed) in (0..4).cartesian_product(0..2) {
            let [bare, whole] = [false, true].map(|is_analysed| {
                let stage =
                    Stage::new(&rehearser, Some(grown(&sizing, &split(nodes, nodes / 2))), is_analysed).unwrap();
                stage.run(&sweep, &case, seed).unwrap().pending()
            });
            assert_eq!(bare, whole, "{workloads}: {plan}");
            pending += bare.len();
        }
    }
    assert!(pending > 0);
}

#[test]
fn the_search_by_witnesses_finds_what_trying_every_split_does() {
    let effort = Effort::unlimited();
    let zones = vec![("ZONE".to_owned(), vec!["a".to_owned(), "b".to_owned()])];
    let each_zone = format!("kubectl cordon -l topology.kubernetes.io/zone=$ZONE\n{TAINT}");
    let sweeps = [sweep(DRAIN), sweep(TAINT), Sweep { vary: zones, ..sweep(&each_zone) }];
    for (workloads, sweep) in [MIXED, GUARDED].into_iter().cartesian_product(&sweeps) {
        let rehearser = rehearser(workloads);
        let sizing = sizing(&rehearser, sweep, &effort);
        let found = sizing.answer(&SizeQuestion::default()).unwrap().growth.addition.unwrap();
        let nodes = total(&found.by_zone);
        assert!(found.minimal && is_enough(&sizing, &found.by_zone), "{workloads}");
        assert!((0..nodes).all(|a| !is_enough(&sizing, &split(a, nodes - 1 - a))), "{workloads}");
        assert_eq!(sizing.grow(&NodeShape::default(), true).unwrap().addition.unwrap().by_zone, found.by_zone);
    }
}

#[test]
fn a_pod_that_needs_an_empty_node_is_sized_for_though_requests_do_not_tell_it() {
    let rehearser = rehearser(
        "{name: a, replicas: 60, requests: {cpu: 100m}, startOn: old-1}, {name: whole, requests: {cpu: 4}, startOn: old-2}",
    );
    let (sweep, effort) =
        (sweep("kubectl cordon old-2\nkubectl drain old-1\nkubectl drain old-2"), Effort::unlimited());
    let sizing = sizing(&rehearser, &sweep, &effort);
    let growth = sizing.answer(&SizeQuestion::default()).unwrap().growth;
    let found = growth.addition.unwrap().by_zone;
    assert!(total(&found) > 32 && is_enough(&sizing, &found), "{found:?}");
    assert!(growth.trials.iter().any(|trial| total(&trial.by_zone) == total(&found) - 1));
    assert!(growth.trials.iter().all(|trial| trial.pending == 0 || !is_enough(&sizing, &trial.by_zone)));
}

#[test]
fn a_large_answer_leaves_out_the_zone_that_its_pods_cannot_use() {
    let rehearser =
        rehearser("{name: web, requests: {cpu: 3}, nodeSelector: {topology.kubernetes.io/zone: a}, startOn: old-1}");
    let sweep = sweep(&format!("{TAINT}\nkubectl scale deployment/web --replicas=261"));
    let effort = Effort::unlimited();
    let sizing = Sizing { runs: NonZeroUsize::MIN, ..sizing(&rehearser, &sweep, &effort) };
    assert_eq!(sizing.grow(&NodeShape::default(), true).unwrap().addition.unwrap().by_zone, split(260, 0));
}

#[test]
fn a_search_cut_short_at_any_run_claims_only_what_holds() {
    let (rehearser, sweep) = (rehearser(MIXED), sweep(TAINT));
    let mut seen = std::collections::BTreeSet::new();
    for runs in 0.. {
        let effort = Effort::for_runs(runs);
        let sizing = sizing(&rehearser, &sweep, &effort);
        let growth = sizing.answer(&SizeQuestion::default()).unwrap().growth;
        assert_eq!(growth.cut_short, effort.cut_at().is_some());
        assert!(growth.hopeless.is_empty());
        if let Some(addition) = &growth.addition {
            assert!(is_enough(&sizing, &addition.by_zone) && addition.minimal != growth.cut_short);
        }
        seen.insert((growth.cut_short, growth.addition.is_some()));
        if !growth.cut_short {
            break;
        }
    }
    assert_eq!(Vec::from_iter(seen), [(false, true), (true, false), (true, true)]);
}

#[test]
fn a_removal_cut_short_at_any_run_holds_only_nodes_that_can_go() {
    let (rehearser, sweep) = (rehearser(GUARDED), sweep(""));
    let mut going = Vec::new();
    for runs in 0.. {
        let effort = Effort::for_runs(runs);
        let sizing = Sizing { pool: "old".into(), ..sizing(&rehearser, &sweep, &effort) };
        let removal = sizing.shrink(Lenders::none()).unwrap();
        assert!(leaves_nothing_pending(&rehearser, &sizing.after_removing(&removal.nodes).plan));
        going.push(removal.nodes.len());
        if !removal.cut_short {
            break;
        }
    }
    assert_eq!(going.into_iter().dedup().collect_vec(), [0, 1]);
}

#[test]
fn a_limit_that_is_not_reached_changes_nothing() {
    let (rehearser, sweep) = (rehearser(MIXED), sweep(TAINT));
    let [free, limited] = [None, Some(Millis::MAX)].map(|limit| {
        let effort = Effort::new(Instant::now(), limit, Box::new(()));
        let growth = sizing(&rehearser, &sweep, &effort).answer(&SizeQuestion::default()).unwrap().growth;
        format!("{:?}", growth.trials)
    });
    assert_eq!(free, limited);
}
