//! Which parts of a scheduler's configuration are honoured.

use serde_json::json;

use super::*;

fn with_profile(profile: Value) -> Result<SchedulerConfig, String> {
    SchedulerConfig::decode(&json!({ "kind": KIND, "leaderElection": {}, "profiles": [profile] }))
}

fn with_strategy(strategy: Value) -> Result<SchedulerConfig, String> {
    with_profile(json!({ "pluginConfig": [{ "name": "NodeResourcesFit", "args": { "scoringStrategy": strategy } }] }))
}

#[test]
fn a_scoring_strategy_and_its_resources_are_honoured() {
    let config =
        with_strategy(json!({ "type": "MostAllocated", "resources": [{ "name": "cpu", "weight": 3 }] })).unwrap();
    assert_eq!(config.profile.strategy, ScoringStrategy::MostAllocated);
    assert_eq!(config.profile.resources, [("cpu".into(), 3)]);
    assert!(config.ignored.is_empty() && config.decisive.is_empty());
}

#[test]
fn score_overrides_multi_point_and_enabling_follows_disabling() {
    let weight = |name, weight| json!({ "name": name, "weight": weight });
    let plugins = json!({
        "score": { "enabled": [weight("NodeAffinity", 7), { "name": "ImageLocality" }], "disabled": [{ "name": "*" }] },
        "multiPoint": { "enabled": [weight("NodeAffinity", 4), weight("TaintToleration", 9)] },
    });
    assert_eq!(with_profile(json!({ "plugins": plugins })).unwrap().profile.weights, [0, 7, 0, 0, 0, 0, 1]);
}

#[test]
fn what_is_not_honoured_is_told_apart_by_whether_it_can_leave_a_pod_pending() {
    let config = with_profile(json!({
        "plugins": {
            "filter": { "enabled": [{ "name": "Coscheduling" }] },
            "score": { "enabled": [{ "name": "Trimaran" }] },
        },
        "pluginConfig": [{ "name": "NodeAffinity", "args": { "addedAffinity": { REQUIRED: {} } } }],
    }));
    let config = config.unwrap();
    assert_eq!(config.ignored, ["profiles[0].plugins.score.enabled[0] (Trimaran)"]);
    assert_eq!(
        config.decisive,
        ["NodeAffinity's addedAffinity", "profiles[0].plugins.filter.enabled[0] (Coscheduling)"]
    );
}

#[test]
fn another_schedulers_profile_changes_nothing() {
    let config = with_profile(json!({ "schedulerName": "batch", "percentageOfNodesToScore": 5 })).unwrap();
    assert_eq!((config.profile, config.ignored), (Profile::default(), vec!["the profile batch".to_owned()]));
}

#[test]
fn a_bad_strategy_is_refused_with_its_field() {
    let falling = json!({ "shape": [{ "utilization": 50, "score": 1 }, { "utilization": 50, "score": 2 }] });
    for (strategy, complaint) in [
        (json!({ "type": "MostAlocated" }), "scoringStrategy.type: unknown strategy `MostAlocated`; did you mean"),
        (json!({ "type": "RequestedToCapacityRatio", "requestedToCapacityRatio": falling }), "shape: expected points"),
        (json!({ "type": "MostAllocated", "resources": [{ "name": "cpu", "weight": -1 }] }), "resources[0].weight"),
    ] {
        let error = with_strategy(strategy).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}
