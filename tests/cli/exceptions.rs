//! Accepted findings.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, repository};

const SIGNED: &str = "owner: platform, purpose: It is known., reviewBy: 2030-06-30";

/// The drain takes both workloads to zero for a while, and the agent does not tolerate the taint.
const CLUSTER: &str = "\
apiVersion: rehearse/v1
cluster:
  pools:
    - {name: old, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}
    - {name: new, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}
    - {name: gpu, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}, taints: 'gpu:NoSchedule'}
  workloads:
    - {name: web, namespace: shop, startOn: old}
    - {name: web-admin, namespace: shop, startOn: old}
    - {name: agent, namespace: ops, kind: DaemonSet}
plan: kubectl drain old-1 --ignore-daemonsets
";

fn file(list: &str, exceptions: &[&str]) -> String {
    let entries: String = exceptions.iter().map(|keys| format!("  - {{{keys}, {SIGNED}}}\n")).collect();
    format!("apiVersion: rehearse/v1\nkind: Exceptions\n{list}:\n{entries}")
}

fn with(exceptions: &str, command: &str, more: &[&str]) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("cluster.yaml", CLUSTER).write("accepted.yaml", exceptions);
    let today: &[&str] = if more.contains(&"--today") { &[] } else { &["--today", "2030-06-30"] };
    sandbox.rehearse(&[&[command, "cluster.yaml", "--exceptions", "accepted.yaml"], today, more].concat())
}

fn run(exceptions: &[&str], more: &[&str]) -> Value {
    with(&file("run", exceptions), "run", &[&["-o", "json"], more].concat()).json()
}

/// Each as `code subject`.
fn listed(rows: &Value) -> Vec<String> {
    let words = |row: &Value| ["code", "subject"].map(|key| row[key].as_str().unwrap()).join(" ");
    rows.as_array().unwrap().iter().map(words).collect()
}

const WEB: &str = "outage Deployment/shop/web";
const ADMIN: &str = "outage Deployment/shop/web-admin";
const UNUSED: &str = "exception-unused accepted.yaml:4";

#[test]
fn an_exception_accepts_what_it_names_and_nothing_else() {
    for (keys, open, accepted) in [
        ("code: outage, subject: Deployment/shop/web", &[ADMIN][..], &[WEB][..]),
        ("code: outage, subject: Deployment/shop/*", &[], &[WEB, ADMIN]),
        ("code: outage, subject: [Deployment/shop/web, Deployment/shop/gone]", &[ADMIN, UNUSED], &[WEB]),
        ("code: outage, subject: web", &[WEB, ADMIN, UNUSED], &[]),
        ("code: pending, subject: '*'", &[WEB, ADMIN, UNUSED], &[]),
        ("code: outage, subject: '*', messageContains: Eviction API", &[], &[WEB, ADMIN]),
        ("code: outage, subject: '*', messageContains: goes down", &[WEB, ADMIN, UNUSED], &[]),
    ] {
        let report = run(&[keys], &[]);
        assert_eq!([listed(&report["findings"]), listed(&report["accepted"])], [open, accepted], "{keys}");
        let verdict = if open.contains(&ADMIN) { "risky" } else { "safe" };
        assert_eq!((&report["verdict"], &report["run"]["verdicts"]), (&json!(verdict), &json!({verdict: 20})));
        assert_eq!(report["evictions"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn up_to_keeps_a_finding_that_has_grown_graver() {
    let short_only = ["code: outage, subject: '*', upTo: risky"];
    assert_eq!(run(&short_only, &[])["verdict"], "safe");
    assert_eq!(run(&short_only, &["--pod-startup", "10m"])["verdict"], "unsafe");
}

#[test]
fn an_overdue_exception_is_reported_and_accepts_nothing() {
    let all = file("run", &["code: outage, subject: '*'"]);
    with(&all, "run", &["--fail-on", "risky"]).exits(0);
    with(&all, "run", &["--fail-on", "risky", "--today", "2030-07-01"]).exits(1);
    let report = with(&all, "run", &["-o", "json", "--today", "2030-07-01"]).json();
    assert_eq!(listed(&report["findings"]), [WEB, ADMIN, "exception-overdue accepted.yaml:4"]);
}

#[test]
fn the_clock_decides_unless_a_date_is_given_and_a_scenario_can_name_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write("in/cluster.yaml", format!("{CLUSTER}exceptionsFile: accepted.yaml\n"));
    for (year, verdict) in [("2020", "risky"), ("9020", "safe")] {
        sandbox.write("in/accepted.yaml", file("run", &["code: outage, subject: '*'"]).replace("2030", year));
        assert_eq!(sandbox.rehearse(&["run", "in/cluster.yaml", "-o", "json"]).json()["verdict"], verdict);
    }
}

#[test]
fn one_cause_of_inconclusive_is_accepted_and_another_still_counts() {
    let sandbox = Sandbox::new();
    sandbox.write("cluster.yaml", CLUSTER).write("accepted.yaml", file("run", &["code: no-match, subject: line 1"]));
    for (plan, status) in
        [("kubectl cordon -l pool=spot", 0), ("kubectl cordon -l pool=spot\nkubectl cordon -l pool=odl", 3)]
    {
        let flags =
            ["--plan", "plan.sh", "--exceptions", "accepted.yaml", "--today", "2030-01-01", "--fail-on", "risky"];
        sandbox.write("plan.sh", plan).rehearse(&[&["run", "cluster.yaml"], &flags[..]].concat()).exits(status);
    }
}

#[test]
fn the_worst_run_is_chosen_by_what_is_not_accepted() {
    let at_zero = |report: &Value, name: &str| {
        let mut rows = report["workloads"].as_array().unwrap().iter();
        rows.find(|row| row["workload"] == format!("Deployment/shop/{name}")).unwrap()["secondsAtZero"]
            .as_f64()
            .unwrap()
    };
    let singles: Vec<_> = (0..8).map(|seed| run(&[], &["--runs", "1", "--seed", &seed.to_string()])).collect();
    let shown = [("web", "web-admin"), ("web-admin", "web")].map(|(accepted, open)| {
        let report = run(&[&format!("code: outage, subject: Deployment/shop/{accepted}")], &["--runs", "8"]);
        assert_eq!(at_zero(&report, open), singles.iter().map(|it| at_zero(it, open)).fold(0.0, f64::max));
        report["run"]["seed"].clone()
    });
    assert_ne!(shown[0], shown[1]);
}

#[test]
fn an_accepted_finding_stays_in_view_in_every_format() {
    let exceptions = [("run", "code: outage, subject: '*'"), ("audit", "code: daemonset-gap, subject: '*'")];
    for ((command, keys), subject) in exceptions.into_iter().zip(["Deployment/shop/web", "DaemonSet/ops/agent"]) {
        for format in ["text", "json", "markdown", "junit"] {
            let output = with(&file(command, &[keys]), command, &["-o", format, "--fail-on", "risky"]).exits(0).stdout;
            let output = output.split_whitespace().collect::<Vec<_>>().join(" ");
            for part in [subject, "platform", "It is known.", "2030-06-30"] {
                assert!(output.contains(part), "no {part} in {output}");
            }
        }
    }
}

#[test]
fn the_page_shows_what_was_accepted_and_cannot_replace_the_file() {
    let (sandbox, exceptions) = (Sandbox::new(), file("run", &["code: outage, subject: '*'"]));
    sandbox.write("cluster.yaml", CLUSTER).write("accepted.yaml", exceptions.replace("It is known.", "<b>known</b>"));
    let run = ["run", "cluster.yaml", "--exceptions", "accepted.yaml", "--today", "2030-01-01", "--html"];
    sandbox.rehearse(&[&run[..], &["page.html"]].concat()).exits(0);
    let page = sandbox.read("page.html");
    assert!(page.contains("2 findings accepted") && page.contains("&lt;b&gt;known"));
    sandbox.rehearse(&[&run[..], &["accepted.yaml"]].concat()).is_refused(&["one of the inputs"]);
}

#[test]
fn a_sweep_and_an_explanation_go_by_the_exceptions_and_say_so() {
    let sandbox = Sandbox::new();
    let pinned = CLUSTER.replace("name: web,", "name: web, nodeSelector: {pool: old},");
    let exceptions = ["outage", "pending"].map(|code| format!("code: {code}, subject: '*'"));
    sandbox
        .write("cluster.yaml", pinned)
        .write("accepted.yaml", file("run", &exceptions.each_ref().map(String::as_str)));
    sandbox.write("plan.sh", "sleep 1");
    let flags = ["cluster.yaml", "--exceptions", "accepted.yaml", "--today", "2030-01-01", "-o", "json"];
    let sweep = sandbox.rehearse(&[&["sweep", "--lose", "each-node", "--plan", "plan.sh"], &flags[..]].concat()).json();
    let worst = ["name", "verdict", "pending", "newlyPending"].map(|key| &sweep["cases"][0][key]);
    assert_eq!(json!(worst), json!(["old-1", "safe", 1, 1]), "{}", sweep["cases"][0]);
    assert_eq!(sweep["assumptions"].as_array().unwrap().iter().filter(|row| row["topic"] == "exception").count(), 2);
    let explanation = sandbox.rehearse(&[&["explain", "web"], &flags[..]].concat()).json();
    assert_eq!(listed(&explanation["accepted"]), [WEB, "pending Deployment/shop/web"]);
}

#[test]
fn each_command_goes_by_its_own_list() {
    let gap = ["code: daemonset-gap, subject: DaemonSet/ops/agent"];
    let taint = ["--fail-on", "risky", "--", "kubectl", "taint", "node", "new-1", "x:NoExecute"];
    for (list, audit, run) in [("audit", 0, 1), ("run", 1, 0)] {
        with(&file(list, &gap), "audit", &["--fail-on", "risky"]).exits(audit);
        let exceptions = file(list, &gap)
            + &format!(
                "{}  - {{code: latent-unschedulable, subject: '*', {SIGNED}}}\n",
                if list == "run" { "" } else { "run:\n" }
            );
        with(&exceptions, "run", &taint).exits(run);
    }
}

#[test]
fn an_audit_reports_upkeep_but_not_for_a_rule_that_it_could_not_apply() {
    let exceptions = file("audit", &["code: blanket-toleration, subject: '*'", "code: pdb-overlap, subject: '*'"]);
    let upkeep = |more: &[&str]| {
        let findings = listed(&with(&exceptions, "audit", &[&["-o", "json"], more].concat()).json()["findings"]);
        findings.into_iter().filter(|it| it.starts_with("exception-")).collect::<Vec<_>>()
    };
    assert_eq!(upkeep(&[]), [UNUSED]);
    assert_eq!(
        upkeep(&["--today", "2031-01-01"]),
        ["exception-overdue accepted.yaml:4", "exception-overdue accepted.yaml:5"]
    );
}

#[test]
fn a_faulty_file_is_refused_with_its_line() {
    let good = file("run", &["code: outage, subject: a"]);
    for (from, to, fragments) in [
        ("outage", "outtage", &["accepted.yaml:4", "did you mean `outage`"][..]),
        ("outage", "pdb-overlap", &["accepted.yaml:4", "a finding of `audit`"]),
        ("outage", "exception-overdue", &["cannot be accepted"]),
        ("run:", "audit:", &["a finding of `run`"]),
        ("owner: platform, ", "", &["accepted.yaml:4", "missing key `owner`"]),
        ("It is known.", "' '", &["purpose", "empty"]),
        ("2030-06-30", "2030-06-31", &["reviewBy", "YYYY-MM-DD"]),
        ("subject: a", "subject: []", &["subject", "name one"]),
        ("subject: a", "subject: a, upto: risky", &["did you mean `upTo`"]),
        ("rehearse/v1", "rehearse/v2", &["accepted.yaml:1", "rehearse/v1"]),
        ("kind: Exceptions", "", &["kind: Exceptions"]),
    ] {
        with(&good.replace(from, to), "run", &[]).is_refused(fragments);
    }
}

#[test]
fn the_manuals_example_is_read_however_it_was_saved() {
    let manual = std::fs::read_to_string(repository("docs/guides/accept-findings.md")).unwrap();
    let example = manual.split("```yaml file=accepted.yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let saved = format!("\u{feff}{}", example.replace('\n', "\r\n"));
    let [plain, other] =
        [example, &saved].map(|text| with(text, "run", &["-o", "json", "--today", "2020-01-01"]).json());
    assert_eq!(listed(&plain["accepted"]), [ADMIN]);
    assert_eq!(plain, other);
}
