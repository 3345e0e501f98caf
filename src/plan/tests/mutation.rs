//! Damaged scripts give calls or an error with a line: never a panic, and never a run without end.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const SPLINTERS: [&str; 30] = [
    "'",
    "\"",
    "`",
    "\\",
    "$",
    "${",
    "$(",
    "$((",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "<<",
    "<",
    ">",
    "|",
    "&",
    ";",
    "\n",
    " ",
    "#",
    "-",
    "=",
    ",",
    "é",
    "“",
    "-9223372036854775808",
    "\n# rehearse: skip\n",
];

fn damage(script: &str, random: &mut ChaCha8Rng) -> String {
    let mut characters: Vec<char> = script.chars().collect();
    for _ in 0..random.random_range(1..4) {
        let from = random.random_range(0..=characters.len());
        let to = (from + random.random_range(0..3)).min(characters.len());
        let splinter = SPLINTERS.get(random.random_range(0..SPLINTERS.len() + 10)).unwrap_or(&"");
        characters.splice(from..to, splinter.chars());
    }
    characters.into_iter().collect()
}

#[test]
fn damaged_scripts_end_in_calls_or_a_located_error() {
    let scripts: Vec<_> = shell::recorded_cases().chain(queries::QUERIES).map(|(script, _)| script).collect();
    let mut ran = 0;
    let mut refused = 0;
    for seed in 0..3000 {
        let script = damage(scripts[seed % scripts.len()], &mut ChaCha8Rng::seed_from_u64(seed as u64));
        match std::panic::catch_unwind(|| parse(&script).and_then(|plan| calls_of(&plan))) {
            Ok(Ok(_)) => ran += 1,
            Ok(Err(error)) => {
                assert!((1..=script.lines().count() + 1).contains(&error.location.line), "seed {seed}: {error}");
                refused += 1;
            }
            Err(_) => panic!("seed {seed}:\n{script}"),
        }
    }
    assert!(ran > 300 && refused > 300, "{ran} ran and {refused} were refused");
}
