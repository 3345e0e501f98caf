//! The simulation's own mechanisms, on small clusters.

mod forks;
mod jobs;
mod parking;

use super::{Settings, Simulation, Simulator};
use crate::analysis::tests::fixture::{Fixture, parsed};
use crate::plan::{Program, Stages};

fn simulator(fixture: &Fixture) -> (Simulator, Settings) {
    let rehearser = fixture.rehearser();
    (Simulator::new(&rehearser.cluster), rehearser.settings)
}

/// A simulation in which these stages run in turn, and the scripts of each stage at once.
fn started(fixture: &Fixture, stages: &[&[&str]]) -> Simulation {
    let (simulator, settings) = simulator(fixture);
    let mut simulation = simulator.start(&settings).unwrap();
    let programs =
        |scripts: &&[&str]| -> Vec<Box<dyn Program>> { scripts.iter().map(|it| parsed(it).start()).collect() };
    simulation.submit(Box::new(Stages::new(stages.iter().map(programs).collect())));
    simulation
}
