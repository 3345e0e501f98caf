//! How a scenario that is wrong is refused.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Whether the text gives a cluster and settings.
fn is_accepted(text: String) -> bool {
    Scenario::parse(text, Path::new("s.yaml"))
        .is_ok_and(|scenario| scenario.add_objects(&mut Snapshot::default()).is_ok() && scenario.config().is_ok())
}

fn mutated(text: &str, random: &mut ChaCha8Rng) -> String {
    const ODD: [&str; 14] =
        ["", "-1", "0", "1e999", "99999999999999999999", "~", "[]", "{}", "*a", "&a", "\t", "é", "\n", "'"];
    let mut pieces: Vec<&str> = text.split_inclusive([' ', '\n', ',', ':']).collect();
    let at = random.random_range(0..pieces.len());
    let other = random.random_range(0..pieces.len());
    match random.random_range(0..4) {
        0 => pieces.truncate(at),
        1 => pieces.swap(at, other),
        2 => pieces.insert(at, ODD[other % ODD.len()]),
        _ => drop(pieces.splice(at..=at, [ODD[other % ODD.len()], "\n"])),
    }
    pieces.concat()
}

#[test]
fn a_truncated_or_mutated_scenario_is_read_or_refused_and_never_panics() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for (name, text) in EXAMPLES {
        assert!(is_accepted((*text).to_owned()), "{name}");
        let accepted = (0..250).filter(|_| is_accepted(mutated(text, &mut random))).count();
        assert!((1..250).contains(&accepted), "{name}: {accepted}");
    }
}

#[test]
fn an_error_names_the_key_and_says_what_was_expected() {
    for (keys, expected) in [
        ("timming: {}", "timming: unknown key `timming`; did you mean `timing`?"),
        ("timing: soon", "timing: expected a map, but found string \"soon\""),
        ("planFile: [a]", "planFile: expected a path, but found list"),
        ("intents: {}", "intents: expected a list, but found map"),
        ("cluster: {pools: [{name: a}]}", "cluster.pools[0]: missing key `nodes`"),
        ("cluster: {pools: [[]]}", "cluster.pools[0]: missing key `name`"),
        ("cluster: {pools: [null]}", "cluster.pools[0]: expected a map, but found null"),
        ("cluster: {workloads: [{kind: 3}]}", "cluster.workloads[0].kind: expected a word, but found integer `3`"),
        ("expect: {verdict: save}", "expect.verdict: unknown value `save`; did you mean `safe`?"),
        ("expect: {verdict: [risky, save]}", "expect.verdict[1]: unknown value `save`; did you mean `safe`?"),
        ("services: {workloads: true}", "services.workloads: expected a list, but found boolean `true`"),
        ("controlPlane: {settings: {a.b: []}}", "controlPlane.settings.a.b: expected one value, not a list"),
    ] {
        let error = Scenario::parse(format!("apiVersion: rehearse/v1\n{keys}\n"), Path::new("s.yaml")).err().unwrap();
        assert_eq!((error.line, error.message.as_str()), (Some(2), expected));
    }
}

#[test]
fn every_key_of_every_format_is_described() {
    fn check(schema: &Value) {
        for (key, property) in schema["properties"].as_object().into_iter().flatten() {
            assert!(property["description"].is_string(), "{key}");
        }
        schema.as_object().into_iter().flat_map(|entries| entries.values()).for_each(check);
        schema.as_array().into_iter().flatten().for_each(check);
    }
    check(schemars::schema_for!(ScenarioDocument).as_value());
    check(schemars::schema_for!(crate::config::exceptions::ExceptionsDocument).as_value());
    check(schemars::schema_for!(crate::config::bootstrap::BootstrapDocument).as_value());
}
