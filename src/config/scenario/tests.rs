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
    let (at, other) = (random.random_range(0..pieces.len()), random.random_range(0..pieces.len()));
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
