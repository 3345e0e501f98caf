//! Sourced files and second scripts.

use super::*;

#[test]
fn a_step_in_another_file_has_that_files_name_and_line() {
    let sandbox = Sandbox::new();
    sandbox.write("lib/a.sh", ". \"$(dirname \"${BASH_SOURCE[0]}\")/b.sh\"\nf() {\n  kubectl drain $1\n}");
    sandbox.write("lib/b.sh", "N=a-1\n[[ $BASH_SOURCE == \"$0\" ]] && exit 1\ntrue");
    sandbox.write("two", "#!/bin/sh\nkubectl cordon ${N:-b-1} $1");
    let plan = "here=$(cd \"$(dirname \"$0\")\" && pwd)\nsource $here/lib/a.sh\nf $N\n./two b-2\n\
                bash <<EOF\ntrue\nkubectl cordon a-2\nEOF\neval 'kubectl cordon a-3'";
    let report = ran_in(&sandbox, plan, &[]).json();
    let place = |step: &Value| format!("{}:{} {}", step["file"].as_str().unwrap_or(""), step["line"], step["command"]);
    let expected = [
        r#"lib/a.sh:3 "kubectl drain a-1""#,
        r#"two:2 "kubectl cordon b-1 b-2""#,
        r#":7 "kubectl cordon a-2""#,
        r#":9 "kubectl cordon a-3""#,
    ];
    assert_eq!(steps(&report).iter().map(place).collect::<Vec<_>>(), expected);
    assert_eq!(report["verdict"], "risky");
}

#[test]
fn no_error_or_report_quotes_a_followed_file() {
    for library in [
        "TOKEN=hunter2",
        "TOKEN=hunter2; kubectl cordon $MISSING",
        "if hunter2 ) then",
        "echo 'usage: hunter2'; exit 1",
        "false && x=$(vault read hunter2); kubectl cordon $MISSING",
        "TOKEN=hunter2/x; echo $((TOKEN + 1))",
    ] {
        let sandbox = Sandbox::new();
        let ran = ran_in(sandbox.write("env", library), ". ./env\nkubectl cordon b-1", &[]);
        assert!(!(ran.stdout + &ran.stderr).contains("hunter2"), "{library}: {}", ran.stderr);
    }
}

#[test]
fn text_that_cannot_be_read_is_never_safe() {
    for line in ["source ./missing.sh", "bash missing.sh", "curl -s example.test | sh", "eval \"$(curl example.test)\""]
    {
        assert_eq!(ran(&format!("kubectl cordon b-1\n{line}"), &[]).json()["verdict"], "inconclusive", "{line}");
    }
}

#[test]
fn scripts_that_run_each_other_for_ever_end_at_a_limit() {
    for plan in [". ./plan.sh", "bash plan.sh", "x='eval $x'; eval $x", "f() { f & f; }; f"] {
        ran(plan, &[]).is_refused(&["limit"]);
    }
}
