//! The page in headless Chromium. `tests/browser/lint` installs what drives it.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::hostile::{HOSTILE, hostile_run};
use crate::support::{Ran, Sandbox, repository};

fn visit(sandbox: &Sandbox, filter: &str) -> Value {
    let mut node = Command::new("node");
    Ran::of(node.arg(repository("tests/browser/visit.js")).arg(sandbox.path("page.html")).arg(filter)).json()
}

fn review() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.rehearse(&["run", &repository("scenarios/gpu-pool-reservation.yaml"), "--html", "page.html"]).exits(0);
    sandbox
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn a_filter_and_a_link_lead_to_an_explanation_with_no_error_and_no_request() {
    let seen = visit(&review(), "EXPORTER gpu-1");
    assert_eq!((&seen["errors"], &seen["requests"]), (&json!([]), &json!([])));
    assert_eq!((&seen["unfiltered"], seen["filtered"].as_array().unwrap().len()), (&json!(6), 1));
    let story = seen["story"].as_str().unwrap();
    assert!(story.contains("node-exporter") && story.contains("gpu-1 gets the taint dedicated=gpu"), "{story}");
    assert!(seen["light"] != seen["dark"] && seen["printed"] == seen["light"]);
    assert_eq!(seen["overflow"], 0, "a narrow screen scrolls sideways");
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn hostile_names_are_text_to_a_browser() {
    let sandbox = Sandbox::new();
    hostile_run(&sandbox, &["--html", "page.html"]);
    let seen = visit(&sandbox, "<injected>");
    assert_eq!((&seen["errors"], &seen["requests"]), (&json!([]), &json!([])));
    assert!(!seen["elements"].as_array().unwrap().contains(&json!("injected")));
    assert!(seen["text"].as_str().unwrap().contains(HOSTILE.split('\u{1b}').next().unwrap()));
}

#[test]
#[ignore = "needs Node.js and Chromium"]
fn an_error_and_a_request_would_be_noticed() {
    let sandbox = review();
    let page = sandbox.read("page.html").replace("Content-Security-Policy", "none");
    sandbox.write("page.html", page.replace("<footer>", "<img src=missing.png><script>absent()</script><footer>"));
    let seen = visit(&sandbox, "gpu-1");
    assert!(seen["errors"].to_string().contains("absent") && seen["requests"].to_string().contains("missing.png"));
}
