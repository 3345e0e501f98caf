//! Seeded cuts of kinds, namespaces and files out of the recorded cases that are unsafe. None may give `safe` or `risky`
//! unless it leaves no trace, as [`leaves_a_trace`] defines it. `REHEARSE_CUTS` sets how many are tried on each case.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;

use flate2::read::GzDecoder;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::support::{Sandbox, case, repository};

const CUTS: u64 = 5;

/// A snapshot as a folder, with a file for each namespace and kind.
type Files = BTreeMap<(String, String), Vec<Value>>;

/// What tells an object from any other: its kind, its namespace and its name.
type Key<'a> = [&'a str; 3];

/// One way to lose part of a snapshot.
#[derive(Debug)]
enum Cut {
    Kind(String),
    Namespace(String),
    File((String, String)),
    /// The file is left with only so many bytes in a thousand.
    Shortened((String, String), usize),
}

impl Cut {
    fn draw(files: &Files, random: &mut ChaCha8Rng) -> Self {
        let file = files.keys().nth(random.random_range(0..files.len())).unwrap().clone();
        match random.random_range(0..8) {
            0..=2 => Self::Kind(file.1),
            3 => Self::Namespace(file.0),
            4 | 5 => Self::File(file),
            6 => Self::Shortened(file, 0),
            _ => Self::Shortened(file, random.random_range(1..1000)),
        }
    }

    fn removes(&self, file: &(String, String)) -> bool {
        match self {
            Self::Kind(kind) => file.1 == *kind,
            Self::Namespace(namespace) => file.0 == *namespace,
            Self::File(which) => file == which,
            Self::Shortened(..) => false,
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn key(object: &Value) -> Key<'_> {
    [&object["kind"], &object["metadata"]["namespace"], &object["metadata"]["name"]].map(text)
}

fn recorded(name: &str) -> Files {
    let list: Value = match File::open(case(name, "cluster.yaml")) {
        Ok(file) => serde_yaml::from_reader(file).unwrap(),
        Err(_) => serde_json::from_reader(GzDecoder::new(File::open(case(name, "cluster.json.gz")).unwrap())).unwrap(),
    };
    let mut files = Files::new();
    for object in list["items"].as_array().unwrap() {
        let [kind, namespace, _] = key(object).map(str::to_owned);
        files.entry((namespace, kind)).or_default().push(object.clone());
    }
    files
}

/// The report of the case's plan. `None` if the input is refused.
fn rehearse(name: &str, files: &Files, cuts: &[Cut]) -> Option<Value> {
    let sandbox = Sandbox::new();
    for (file, items) in files.iter().filter(|(file, _)| !cuts.iter().any(|cut| cut.removes(file))) {
        let mut bytes = json!({"apiVersion": "v1", "items": items, "kind": "List"}).to_string().into_bytes();
        for cut in cuts {
            if let Cut::Shortened(which, share) = cut
                && which == file
            {
                bytes.truncate(bytes.len() * share / 1000);
            }
        }
        sandbox.write(&format!("dump/{}/{}.json", file.0, file.1), bytes);
    }
    let plan = case(name, "plan.sh");
    let flags = ["--pod-startup", "2s", "--pod-shutdown", "grace", "--runs", "1", "-o", "json"];
    let mut command = sandbox.command(&[&["run", "--plan", &plan][..], &flags].concat());
    let output = command.arg("-f").arg(sandbox.path("dump")).current_dir(case(name, "")).output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=3)), "{name} {cuts:?}: {output:?}");
    serde_json::from_slice(&output.stdout).ok()
}

/// The objects that must exist for as long as this one is as it is.
fn needs(object: &Value) -> Vec<Key<'_>> {
    let [kind, namespace, _] = key(object);
    let (spec, phase) = (&object["spec"], text(&object["status"]["phase"]));
    if ["Succeeded", "Failed"].contains(&phase) || !object["metadata"]["deletionTimestamp"].is_null() {
        return Vec::new();
    }
    let owners = object["metadata"]["ownerReferences"].as_array().into_iter().flatten();
    let mut needed: Vec<Key> = owners.map(|owner| [text(&owner["kind"]), namespace, text(&owner["name"])]).collect();
    match (kind, phase) {
        ("Pod", "Running") => {
            let claims = spec["volumes"].as_array().into_iter().flatten().map(|it| &it["persistentVolumeClaim"]);
            needed.extend(claims.map(|claim| ["PersistentVolumeClaim", namespace, text(&claim["claimName"])]));
            needed.push(["Node", "", text(&spec["nodeName"])]);
            // Their values are the same in every cluster.
            let class = Some(text(&spec["priorityClassName"])).filter(|class| !class.starts_with("system-"));
            needed.extend(class.map(|class| ["PriorityClass", "", class]));
        }
        ("PersistentVolumeClaim", "Bound") => needed.push(["PersistentVolume", "", text(&spec["volumeName"])]),
        ("PersistentVolume", "Bound") => {
            needed.push([
                "PersistentVolumeClaim",
                text(&spec["claimRef"]["namespace"]),
                text(&spec["claimRef"]["name"]),
            ]);
        }
        _ => {}
    }
    needed
}

/// A cut leaves a trace if a file is damaged, no node or no pod is left, an object that is left needs one that is gone,
/// or a controller has lost a pod. After any other cut, what is left could be a whole cluster.
fn leaves_a_trace(files: &Files, cuts: &[Cut]) -> bool {
    let is_removed = |file: &(String, String)| cuts.iter().any(|cut| cut.removes(file));
    let objects = |removed: bool| -> Vec<&Value> {
        files.iter().filter(|(file, _)| is_removed(file) == removed).flat_map(|(_, items)| items).collect()
    };
    let (gone, left) = (objects(true), objects(false));
    let gone_keys: BTreeSet<Key> = gone.iter().map(|object| key(object)).collect();
    let left_keys: BTreeSet<Key> = left.iter().map(|object| key(object)).collect();
    let is_counted = |pod: &&Value| {
        let is_controller = |owner: &Key| owner[0].ends_with("Set") || owner[0] == "Job";
        pod["kind"] == "Pod" && needs(pod).iter().any(|owner| is_controller(owner) && left_keys.contains(owner))
    };
    cuts.iter().any(|cut| matches!(cut, Cut::Shortened(file, _) if !is_removed(file)))
        || ["Node", "Pod"].iter().any(|kind| !left_keys.iter().any(|key| key[0] == *kind))
        || left.iter().any(|object| needs(object).iter().any(|needed| gone_keys.contains(needed)))
        || gone.iter().any(is_counted)
}

#[test]
fn no_cut_that_leaves_a_trace_makes_an_unsafe_case_safe_or_risky() {
    let tries = std::env::var("REHEARSE_CUTS").map_or(CUTS, |count| count.parse().unwrap());
    let folders = std::fs::read_dir(repository("tests/conformance/cases")).unwrap();
    let names: BTreeSet<_> = folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    let mut saved = 0;
    for name in &names {
        let files = recorded(name);
        let whole = rehearse(name, &files, &[]).unwrap();
        let findings = whole["findings"].as_array().unwrap();
        assert!(findings.iter().all(|finding| finding["code"] != "partial-snapshot"), "{name}: {findings:?}");
        for seed in (0..tries).filter(|_| whole["verdict"] == "unsafe") {
            let mut random = ChaCha8Rng::seed_from_u64((name.bytes().map(u64::from).sum::<u64>() << 32) + seed);
            let cuts: Vec<_> = (0..random.random_range(1..=3)).map(|_| Cut::draw(&files, &mut random)).collect();
            let verdict = rehearse(name, &files, &cuts).map(|report| report["verdict"].clone()).unwrap_or_default();
            let passes = verdict == "safe" || verdict == "risky";
            assert!(!passes || !leaves_a_trace(&files, &cuts), "{name} is {verdict} after {cuts:?}");
            saved += usize::from(verdict == "inconclusive");
        }
    }
    assert!(saved >= 30, "only {saved} cuts hid the harm, so the test shows little");
}

#[test]
fn a_kind_that_leaves_no_trace_is_named_among_the_assumptions() {
    for (name, kind) in [("drain-blocked-by-pdb", "PodDisruptionBudget"), ("volume-attach-limit", "CSINode")] {
        let (files, cuts) = (recorded(name), [Cut::Kind(kind.to_owned())]);
        assert!(!leaves_a_trace(&files, &cuts));
        let assumptions = rehearse(name, &files, &cuts).unwrap()["assumptions"].to_string();
        assert!(assumptions.contains(kind), "{assumptions}");
    }
}
