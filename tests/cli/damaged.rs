//! Seeded damage to a snapshot, a scenario and a runbook, through to the report: a verdict or a refusal, never a panic.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Ran, Sandbox, case, repository};

const SEEDS: u64 = 60;
/// Far above any run's time: it only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);
const EXTREMES: [&str; 7] = ["0", "1", "-1", "2147483647", "9223372036854775807", "9000000000000000", "1e999"];

/// A cut, a lost line, or an extreme in place of a number. Most of these still parse, and so reach the engine.
fn damaged(text: &str, random: &mut ChaCha8Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let at = random.random_range(0..lines.len());
    match random.random_range(0..6) {
        0 => return text.chars().take(random.random_range(0..text.len())).collect(),
        1 | 2 => drop(lines.remove(at)),
        _ => {
            let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit()) && word.len() < 8;
            let number_in = |line: &str| line.split([' ', '"', '=', ',', '}']).find(is_number).map(str::to_owned);
            let extreme = EXTREMES[random.random_range(0..EXTREMES.len())];
            lines[at..]
                .iter_mut()
                .find_map(|line| number_in(line).map(|number| *line = line.replace(&number, extreme)));
        }
    }
    lines.join("\n")
}

fn survives_damage(sample: &str, arguments: &[&str]) {
    let (sandbox, text) = (Sandbox::new(), std::fs::read_to_string(sample).unwrap());
    let mut judged = 0;
    for seed in 0..SEEDS {
        sandbox.write("damaged", damaged(&text, &mut ChaCha8Rng::seed_from_u64(seed)));
        let ran = Ran::of(sandbox.command(&[&["run", "--runs", "1"], arguments].concat()).timeout(PATIENCE));
        match ran.status {
            Some(0 | 1) if !ran.stdout.is_empty() => judged += 1,
            Some(2) if ran.stdout.is_empty() && ran.stderr.starts_with("error: ") => {}
            _ => panic!("seed {seed}: {ran:?}"),
        }
    }
    assert!((SEEDS / 6..SEEDS).contains(&judged), "{judged} of {SEEDS} got a verdict");
}

#[test]
fn a_snapshot() {
    let plan = case("runbook-loop", "plan.sh");
    survives_damage(&case("runbook-loop", "cluster.yaml"), &["-f", "damaged", "--plan", &plan]);
}

#[test]
fn a_scenario() {
    survives_damage(&repository("scenarios/gpu-pool-reservation.yaml"), &["damaged"]);
}

#[test]
fn a_runbook() {
    let cluster = case("runbook-loop", "cluster.yaml");
    survives_damage(&case("runbook-loop", "plan.sh"), &["-f", &cluster, "--plan", "damaged"]);
}
