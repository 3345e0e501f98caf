//! Holds each plugin's scores against those that the real scheduler logged.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::{Attempt, Profile};
use crate::model::{Cluster, NodeId, Pod, PodId, PodState, link};
use crate::snapshot::read_snapshot;

/// Scores by node, then by plugin. A plugin that skipped the pod is absent.
type Table = BTreeMap<String, BTreeMap<String, i64>>;

/// The scores that the real scheduler logged for one pod.
#[derive(Deserialize)]
struct Decision {
    pod: String,
    scores: Table,
}

fn create_pod(cluster: &mut Cluster, recorded_name: &str) -> PodId {
    let (set, _) = recorded_name.split_once('/').unwrap().1.rsplit_once('-').unwrap();
    let (id, set) = cluster.controllers().iter().find(|(_, it)| it.object.meta.name == set).unwrap();
    cluster.add_pod(Pod {
        name: recorded_name.into(),
        shape: set.shape,
        workload: set.workload,
        owner: Some(id),
        node: None,
        daemon_node: None,
        nominated: None,
        gone: false,
        state: PodState::default(),
    })
}

fn score_table(cluster: &Cluster, pod: PodId) -> Table {
    let attempt = Attempt::for_pod(cluster, pod);
    let profile = Profile::default();
    let feasible = attempt.search(&profile, 0).feasible;
    let by_plugin = attempt.scores(&profile, &feasible).by_plugin;
    let row = |(index, node): (usize, &NodeId)| {
        let scores = by_plugin.iter().map(|(plugin, scores)| (plugin.name(), scores[index]));
        (cluster.node(*node).name.to_string(), scores.collect())
    };
    feasible.iter().enumerate().map(row).collect()
}

/// A score of 0 and a skipped plugin come to the same.
fn without_zeros(mut table: Table) -> Table {
    table.values_mut().for_each(|scores| scores.retain(|_, score| *score != 0));
    table
}

#[test]
fn every_plugin_gives_every_feasible_node_the_score_that_the_real_scheduler_gave() {
    for case in ["scoring-01", "scoring-02", "scoring-03", "scoring-04"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/conformance/cases").join(case);
        let mut cluster = link::link(read_snapshot(&[folder.join("cluster.json.gz")]).unwrap().snapshot);
        let scores = flate2::read::GzDecoder::new(File::open(folder.join("scores.json.gz")).unwrap());
        let mut decisions: Vec<Decision> = serde_json::from_reader(scores).unwrap();
        assert!(decisions.len() >= 10, "{case} holds too few decisions to prove anything");
        let observed: Value = serde_json::from_slice(&fs::read(folder.join("observed.json")).unwrap()).unwrap();
        for placement in observed["runs"][0]["placements"].as_array().unwrap() {
            let name = placement["pod"].as_str().unwrap();
            let pod = create_pod(&mut cluster, name);
            for decision in decisions.extract_if(.., |decision| decision.pod == name) {
                assert_eq!(without_zeros(score_table(&cluster, pod)), without_zeros(decision.scores), "{case}: {name}");
            }
            let node = cluster.node_named(placement["node"].as_str().unwrap().into());
            cluster.update_pod(pod, |pod| pod.node = node);
        }
        assert_eq!(decisions.len(), 0, "{case} has decisions that were not compared");
    }
}
