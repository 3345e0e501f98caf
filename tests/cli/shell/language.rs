//! The tables of small scripts, held against real bash. Only the project's own snippets are ever run.

use assert_cmd::Command;

use super::*;

/// Each case is a script, a line `---`, and what it prints. A line `===` parts the cases.
fn cases(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let cases = table.split("===\n").map(|case| case.split_once("\n---\n").unwrap());
    cases.map(|(script, printed)| (script, printed.trim_end_matches('\n')))
}

/// Those that need a clock or jobs, and so the whole engine.
const WITH_ENGINE: &str = include_str!("cases.txt");

fn bash(script: &str) -> Option<String> {
    let sandbox = Sandbox::new();
    sandbox.write("nodes.txt", "a-1\na-2\n");
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).current_dir(sandbox.root()).env_clear();
    bash.env("PATH", "/usr/bin:/bin").env("LC_ALL", "C").env("TMPDIR", sandbox.root());
    Some(String::from_utf8(bash.output().ok()?.stdout).unwrap().trim_end_matches('\n').to_owned())
}

#[test]
fn the_tables_say_what_bash_prints() {
    if bash("[[ $OSTYPE == linux* ]] && ((BASH_VERSINFO >= 5)) && echo fit").as_deref() != Some("fit") {
        return eprintln!("skipped: this needs bash 5 on Linux");
    }
    for (script, printed) in cases(WITH_ENGINE).chain(cases(include_str!("../../../src/plan/tests/shell.txt"))) {
        assert_eq!(bash(script).unwrap(), printed, "{script}");
    }
}

fn output(script: &str) -> String {
    let report = ran(&format!("kubectl annotate node a-1 \"output=$(\n{script}\n) \""), &[]).json();
    let (_, quoted) = commands(&report).pop().unwrap().split_once("output=").unwrap();
    quoted.strip_suffix(" '").unwrap().replace(r"'\''", "'")
}

#[test]
fn scripts_print_what_the_table_says() {
    for (script, printed) in cases(WITH_ENGINE) {
        assert_eq!(output(script), printed, "{script}");
    }
}

#[test]
fn bc_cuts_off_at_its_scale() {
    assert_eq!(output("echo 'scale=2; 10 / 3; 1.5 * 1.5; 1 / 4; 2 - 2.5; 0.5 > 0.25' | bc"), "3.33\n2.25\n.25\n-.5\n1");
}

#[test]
fn a_line_is_judged_only_when_it_is_reached_and_then_with_all_the_others() {
    let plan = "kubectl cordon b-1\nif [ \"$1\" = all ]; then\nkubectl get nodes --forse\nsleep soon\nfi";
    assert_eq!(cordoned(ran(plan, &["--arg", "one"])), "b-1");
    ran(plan, &["--arg", "all"]).is_refused(&["plan.sh:3: ", "--forse", "plan.sh:4: `sleep` takes"]);
    ran("# rehearse: node-dwon a-1\n# rehearse: evict x", &[]).is_refused(&["plan.sh:1: ", "plan.sh:2: "]);
}
