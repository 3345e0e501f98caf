//! What every command owes its caller: exit statuses, clean streams, and files that are whole.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{Sandbox, case, repository};

fn scenario(name: &str) -> String {
    repository(&format!("scenarios/{name}.yaml"))
}

#[test]
fn fail_on_turns_each_verdict_into_its_exit_status() {
    let (sandbox, cluster) = (Sandbox::new(), case("gpu-pool-noexecute", "cluster.yaml"));
    for (command, verdict, statuses) in [
        ("kubectl label nodes gpu-1 a=b", "safe", [0, 0, 0]),
        ("kubectl taint nodes -l pool=gpu dedicated=gpu:NoSchedule", "risky", [0, 0, 1]),
        ("kubectl taint nodes -l pool=gup dedicated=gpu:NoExecute", "inconclusive", [0, 3, 3]),
        ("kubectl taint nodes -l pool=gpu dedicated=gpu:NoExecute", "unsafe", [0, 1, 1]),
    ] {
        for (gate, status) in ["", "--fail-on=unsafe ", "--fail-on=risky "].into_iter().zip(statuses) {
            let rest = format!("-o json {gate}-- {command}");
            let arguments: Vec<_> = ["run", "-f", &cluster].into_iter().chain(rest.split(' ')).collect();
            let ran = sandbox.rehearse(&arguments).exits(status);
            assert!(ran.stdout.contains(&format!("\"verdict\": \"{verdict}\"")), "{command}");
        }
    }
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let (sandbox, scenario) = (Sandbox::new(), scenario("node-loss"));
    sandbox.write("empty.yaml", "apiVersion: rehearse/v1\n");
    for (arguments, cause) in [
        (&["run"][..], "SCENARIO"),
        (&["run", "empty.yaml"], "has no cluster"),
        (&["run", "-f", "absent.json"], "absent.json: no such file"),
        (&["run", "-f", "-", "--plan", "-"], "named twice"),
        (&["run", &scenario, "--plan", "a.sh", "--", "kubectl", "cordon", "a"], "cannot be used with"),
        (&["run", &scenario, "--runs", "0"], "not a number from 1"),
        (&["run", &scenario, "--until", "later"], "`plan-end` or `settled`"),
        (&["run", &scenario, "--set", "node-eviction-rat=1"], "did you mean `node-eviction-rate`?"),
        (&["run", &scenario, "--plot", "a.jpg"], "must end in .svg or .png"),
        (&["run", &scenario, "--plot", "nowhere/a.svg"], "its folder does not exist"),
        (&["example", "node-los"], "node-loss"),
    ] {
        sandbox.rehearse(arguments).is_refused(&[cause]);
    }
}

#[test]
fn a_plot_is_svg_or_png_by_its_name_and_the_same_each_time() {
    let (sandbox, scenario) = (Sandbox::new(), scenario("gpu-pool-reservation"));
    for name in ["a.svg", "b.svg", "c.PNG"] {
        sandbox.rehearse(&["run", &scenario, "--plot", name]).exits(0);
    }
    assert_eq!(sandbox.read("a.svg"), sandbox.read("b.svg"));
    for text in ["UNSAFE", "feature-store", "4 before, 0 at worst, 2 after", "dedicated=gpu:NoExecute"] {
        assert!(sandbox.read("a.svg").contains(text), "{text}");
    }
    assert!(std::fs::read(sandbox.path("c.PNG")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(sandbox.root().read_dir().unwrap().count(), 3);
}

#[test]
fn an_output_never_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("plan.svg", "sleep 1\n");
    let arguments = ["run", &scenario("node-loss"), "--plan", "plan.svg", "--plot", "./plan.svg"];
    sandbox.rehearse(&arguments).is_refused(&["it is one of the inputs"]);
    assert_eq!(sandbox.read("plan.svg"), "sleep 1\n");
}

#[test]
fn a_closed_pipe_is_no_error_and_leaves_the_gate_standing() {
    let scenario = scenario("node-loss");
    for (arguments, status) in [
        (&["schema"][..], 0),
        (&["completions", "zsh"], 0),
        (&["--help"], 0),
        (&["run", &scenario, "-o", "json"], 0),
        (&["run", &scenario, "--fail-on", "unsafe"], 1),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_rehearse"));
        let output = command.args(arguments).stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
        assert!(!String::from_utf8_lossy(&output.stderr).contains("pipe"), "{arguments:?}");
    }
}

#[cfg(unix)]
#[test]
fn under_the_name_of_a_kubectl_plugin_it_calls_itself_that() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_rehearse"), sandbox.path("kubectl-rehearse")).unwrap();
    let output = Command::new(sandbox.path("kubectl-rehearse")).args(["run", "--help"]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Usage: kubectl rehearse run"));
}

#[test]
fn the_report_has_the_fields_that_its_schema_requires() {
    let sandbox = Sandbox::new();
    let schemas = sandbox.rehearse(&["schema"]).json();
    assert_eq!(schemas["scenario"], sandbox.rehearse(&["schema", "scenario"]).json());
    assert_eq!(schemas["scenario"]["required"], json!(["apiVersion"]));
    let report = sandbox.rehearse(&["run", &scenario("node-loss"), "-o", "json"]).json();
    let mut required: Vec<_> =
        schemas["report"]["required"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    required.sort_unstable();
    assert_eq!(report.as_object().unwrap().keys().collect::<Vec<_>>(), required);
}

#[test]
fn completions_know_the_flags_and_the_examples() {
    for shell in ["bash", "zsh"] {
        let script = Sandbox::new().rehearse(&["completions", shell]).exits(0).stdout;
        assert!(script.contains("--pod-startup") && script.contains("gpu-pool-reservation"), "{shell}");
    }
}
