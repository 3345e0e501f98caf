//! `rehearse reconstruct` on evidence with holes in it: none reads as safe, and none is filled with a false claim.

use serde_json::{Value, json};

use crate::reconstruct::{DRAIN, GPU, entries, from_log, lines, outcome, rows, truth};
use crate::support::{Sandbox, case};

fn is_in_doubt(report: &Value, gap: &str) -> bool {
    let finding = format!("\"inconclusive\" \"{gap}\"");
    report["verdict"] == "inconclusive" && rows(report, "findings", &["severity", "subject"]).contains(&finding)
}

fn removes_a_pod(entry: &Value) -> bool {
    let object = &entry["objectRef"];
    object["resource"] == "pods" && (entry["verb"] == "delete" || object["subresource"] == "eviction")
}

#[test]
fn a_log_that_lacks_its_beginning_or_its_end_is_not_safe() {
    for (name, keeps_head) in
        [("statefulset-order", true), ("jobs-disrupted", true), ("eviction-loop", false), ("node-deleted", false)]
    {
        let all = entries(name);
        let part = if keeps_head { &all[..2] } else { &all[all.len() * 2 / 3..] };
        let report = from_log(&Sandbox::new(), name, &lines(part.to_vec()), &[]);
        assert!(is_in_doubt(&report, "unsettled end"), "{name}: {}", report["findings"]);
    }
    for name in [DRAIN, "daemonset-preempts"] {
        let whole = from_log(&Sandbox::new(), name, &lines(entries(name)), &[]);
        assert!(!rows(&whole, "findings", &["code"]).contains(&json!("evidence-gap").to_string()), "{name}");
    }
}

#[test]
fn entries_that_are_damaged_unanswered_or_absent_are_not_safe() {
    let all = entries(DRAIN);
    let cut = |entry: &Value| if removes_a_pod(entry) { "{\"kind\":\"Ev\n".to_owned() } else { format!("{entry}\n") };
    let with = |field: &str, value: &str| {
        lines(all.iter().cloned().map(|mut entry| {
            entry[field] = json!(value);
            entry
        }))
    };
    for (log, gap) in [
        (all.iter().map(cut).collect(), "damaged lines"),
        (with("stage", "RequestReceived"), "unanswered requests"),
        (with("verb", "get"), "control plane"),
    ] {
        assert!(is_in_doubt(&from_log(&Sandbox::new(), DRAIN, &log, &[]), gap), "{gap}");
    }
}

#[test]
fn a_blocked_drain_that_events_cannot_show_is_not_safe() {
    let [before, events, after] =
        ["cluster.yaml", "events.json.gz", "after.json.gz"].map(|file| case("drain-unhealthy-pods", file));
    let ran =
        Sandbox::new().rehearse(&["reconstruct", "-f", &before, "--events", &events, "--after", &after, "-o", "json"]);
    assert!(is_in_doubt(&ran.json(), "audit log"));
}

#[test]
fn a_window_that_closes_before_the_log_begins_is_refused() {
    let (snapshot, log) = (case(DRAIN, "cluster.yaml"), case(DRAIN, "audit.log.gz"));
    let first = entries(DRAIN)[0]["requestReceivedTimestamp"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap();
    let to = (first - jiff::SignedDuration::from_secs(5)).to_string();
    Sandbox::new()
        .rehearse(&["reconstruct", "-f", &snapshot, "--audit-log", &log, "--to", &to])
        .is_refused(&["leave nothing"]);
}

#[test]
fn an_entry_that_follows_a_cut_one_on_its_line_is_used() {
    let joined = |entry: &Value| {
        let rest = entry.to_string();
        format!(r#"{{"kind":"Event","auditID":"cu{{"kind":"Event","apiVersion":"audit.k8s.io/v1",{}"#, &rest[1..])
            + "\n"
    };
    let log: String =
        entries(GPU).iter().map(|it| if removes_a_pod(it) { joined(it) } else { format!("{it}\n") }).collect();
    assert_eq!(outcome(&from_log(&Sandbox::new(), GPU, &log, &[])), truth(GPU));
}

#[test]
fn a_marked_pod_whose_deletion_is_not_logged_went_by_the_path_that_marked_it() {
    let name = "preemption-cascade";
    let by_scheduler = |entry: &Value| entry["user"]["username"] == "system:kube-scheduler";
    let log = lines(entries(name).into_iter().filter(|entry| !(removes_a_pod(entry) && by_scheduler(entry))));
    assert_eq!(outcome(&from_log(&Sandbox::new(), name, &log, &[]))[0], truth(name)[0]);
}

#[test]
fn a_log_alone_gives_each_eviction_its_node_and_claims_no_outage() {
    let report =
        Sandbox::new().rehearse(&["reconstruct", "--audit-log", &case(DRAIN, "audit.log.gz"), "-o", "json"]).json();
    assert_eq!(outcome(&report), truth(DRAIN));
    assert!(is_in_doubt(&report, "earlier state"));
}

#[test]
fn an_eviction_from_a_guessed_node_is_not_called_observed() {
    let name = "mixed-03";
    let bare = lines(entries(name).into_iter().map(|mut entry| {
        entry.as_object_mut().unwrap().retain(|key, _| !key.ends_with("Object"));
        entry
    }));
    let (report, [real, ..]) = (from_log(&Sandbox::new(), name, &bare, &[]), truth(name));
    let evictions = rows(&report, "evictions", &["pod", "node", "cause", "basis"]);
    let observed: Vec<_> = evictions.iter().filter_map(|row| row.strip_suffix(" \"observed\"")).collect();
    assert!(!observed.is_empty() && observed.iter().all(|row| real.iter().any(|it| it == row)), "{observed:?}");
}

#[test]
fn a_refused_drain_ends_where_its_user_turns_to_the_budget() {
    let (sandbox, name) = (Sandbox::new(), "budget-edited-in-plan");
    let report = from_log(&sandbox, name, &lines(entries(name)), &["--emit-plan", "plan.sh"]);
    assert_eq!((sandbox.read("plan.sh").matches("kubectl drain").count(), &report["disagreement"]), (3, &Value::Null));
}

#[test]
fn the_likeliest_reason_for_a_disagreement_is_the_one_that_the_record_shows() {
    for (name, reason) in [("job-back-off", "whose name is new"), ("drain-dead-node", "may have died")] {
        let report = from_log(&Sandbox::new(), name, &lines(entries(name)), &[]);
        assert!(
            report["disagreement"]["likelyReasons"][0].as_str().unwrap().contains(reason),
            "{}",
            report["disagreement"]
        );
    }
}

#[test]
fn an_export_that_is_cut_off_is_used_up_to_there() {
    let events: Value = entries(GPU).iter().map(|entry| json!({"message": entry.to_string()})).collect();
    for key in ["events", "logEvents", "records", "entries"] {
        let export = format!("{:#}", json!({key: events}));
        let report = from_log(&Sandbox::new(), GPU, &export[..export.len() - 100], &[]);
        assert_eq!((outcome(&report), &report["evidence"]["damagedLines"]), (truth(GPU), &json!(1)), "{key}");
    }
}

#[test]
fn a_snapshot_that_only_lost_its_newest_pods_is_not_taken_for_the_older_one() {
    let compare = |name, [before, after]: [&str; 2]| {
        Sandbox::new().rehearse(&[
            "reconstruct",
            "-f",
            &case(name, before),
            "--after",
            &case(name, after),
            "--runs",
            "1",
        ])
    };
    compare("statefulset-pacing", ["cluster.yaml", "after.json.gz"]).exits(0);
    compare(GPU, ["after.json.gz", "cluster.yaml"]).is_refused(&["is older than"]);
}
