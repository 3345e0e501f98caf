//! One case folder: its rules, its recorded runs, and the product's run on the same input.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::report::Report;
use crate::{CASES, Fallible};

/// Turns a run that never ends into a failure. It is not a limit on speed.
const HANG: Duration = Duration::from_secs(60);

pub struct Case {
    pub folder: PathBuf,
    pub plan: &'static str,
    pub rules: Rules,
    /// The version of the control plane that was recorded.
    version: String,
    pub runs: Vec<Report>,
    /// Each node that existed at the end of the first run, and its pool.
    pub pools: BTreeMap<String, Option<String>>,
    /// How long the first run took, in seconds.
    pub horizon: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rules {
    pub title: String,
    pub snapshot: String,
    pub mode: Mode,
    pub tolerance_seconds: f64,
    #[serde(default)]
    pub compare_placements: bool,
    #[serde(default)]
    pub racy: Vec<String>,
    pub wrong_pool: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Exact,
    Totals,
    Sampled,
}

#[derive(Deserialize)]
struct Observed {
    kubernetes: String,
    runs: Vec<ObservedRun>,
}

#[derive(Deserialize)]
struct ObservedRun {
    seconds: f64,
    pools: BTreeMap<String, Option<String>>,
    #[serde(flatten)]
    report: Report,
}

impl Case {
    pub fn load(name: &str) -> Fallible<Self> {
        let folder = Path::new(CASES).join(name);
        let Observed { kubernetes, runs } = read(&folder.join("observed.json"))?;
        let first = runs.first().ok_or("observed.json holds no run")?;
        Ok(Self {
            plan: "plan.sh",
            rules: read(&folder.join("case.json"))?,
            version: kubernetes,
            pools: first.pools.clone(),
            horizon: first.seconds,
            runs: runs.into_iter().map(|run| run.report).collect(),
            folder,
        })
    }

    pub fn arguments(&self, seed: u64) -> Vec<String> {
        let like_the_rig =
            format!("--kubernetes-version {} --pod-startup 2s --pod-shutdown grace --until plan-end", self.version);
        let (snapshot, plan) = (&self.rules.snapshot, self.plan);
        format!("run -f {snapshot} --plan {plan} {like_the_rig} --runs 1 --seed {seed} -o json")
            .split(' ')
            .map(str::to_owned)
            .collect()
    }

    pub fn rehearse(&self, seed: u64) -> Fallible<Report> {
        self.ask(&self.arguments(seed)).map_err(|error| format!("seed {seed}: {error}").into())
    }

    /// Runs the binary in the case's folder, and reads its JSON.
    pub fn ask<T: DeserializeOwned>(&self, arguments: &[impl AsRef<OsStr>]) -> Fallible<T> {
        let done = Command::new(env!("CARGO_BIN_EXE_rehearse"))
            .args(arguments)
            .current_dir(&self.folder)
            .timeout(HANG)
            .output()?;
        if !matches!(done.status.code(), Some(0 | 1 | 3)) {
            let complaint = String::from_utf8_lossy(&done.stderr);
            return Err(format!("{}: {}", done.status, complaint.trim()).into());
        }
        serde_json::from_slice(&done.stdout).map_err(|error| format!("no usable report: {error}").into())
    }
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Fallible<T> {
    let parse = || -> Fallible<T> { Ok(serde_json::from_slice(&std::fs::read(path)?)?) };
    parse().map_err(|error| format!("{}: {error}", path.display()).into())
}
