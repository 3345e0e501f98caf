//! Arguments, variables, placeholders, answers and replies.

use super::*;

#[test]
fn given_values_reach_the_commands() {
    let cases: [(&str, &[&str], &str); 13] = [
        ("main() { for n; do kubectl cordon $n; done; }; main \"$@\"", &["--arg", "b-1", "--arg", "b-2"], "b-1 b-2"),
        ("while getopts n: o; do n=$OPTARG; done; kubectl cordon $n", &["--arg", "-n", "--arg", "b-2"], "b-2"),
        ("set -u; sh -c 'kubectl cordon $NODE'", &["--var", "NODE=b-1"], "b-1"),
        ("kubectl cordon $(hostname -s)", &["--var", "HOSTNAME=b-1.example"], "b-1"),
        ("kubectl cordon <pool>-1 \"<pool>-2\"", &["--var", "pool=b"], "b-1 b-2"),
        ("kubectl cordon <node name>", &["--var", "node name=b-1"], "b-1"),
        ("kubectl cordon {{ n }}; xargs kubectl cordon <<'EOF'\n{{n}}\nEOF", &["--var", "n=b-1"], "b-1 b-1"),
        ("read -p 'Node? ' a; read b; kubectl cordon $a $b", &["--answer", "b-2", "--answer", "b-1"], "b-2 b-1"),
        ("select n in b-1 b-2; do kubectl cordon $n; break; done", &["--answer", "2"], "b-2"),
        ("while read n; do kubectl cordon $n; done", &["--answer", "b-1", "--answer", "b-2"], "b-1 b-2"),
        ("kubectl cordon b-1 $MORE $EXTRA_ARGS", &["--var", "MORE="], "b-1"),
        ("kubectl cordon $(aws ssm get-parameter --name=n)", &["--reply", "aws * --name=n=b-2"], "b-2"),
        (
            "for i in 1 2 3; do kubectl cordon $(curl -s example.test); done",
            &["--reply", "curl *=b-1", "--reply", "curl *=b-2"],
            "b-1 b-2 b-2",
        ),
    ];
    for (plan, flags, nodes) in cases {
        assert_eq!(cordoned(ran(plan, flags)), nodes, "{plan}");
    }
}

#[test]
fn a_scenario_gives_the_same_values_and_flags_replace_them() {
    let keys = "args: [a-2]\nvars: {N: a-3}\nanswers: [b-1]\nreplies: [{command: 'curl *', prints: b-2}]\n\
                plan: read n; kubectl cordon $1 $N $n $(curl -s example.test)";
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", format!("{SCENARIO}{keys}"));
    let run = |flags: &[&str]| cordoned(sandbox.rehearse(&[&["run", "s.yaml", "-o", "json"], flags].concat()));
    assert_eq!(run(&[]), "a-2 a-3 b-1 b-2");
    assert_eq!(run(&["--arg", "b-2", "--reply", "curl *=a-2"]), "b-2 a-3 b-1 a-2");
}

#[test]
fn an_unset_variable_is_empty_where_that_is_harmless() {
    let plan = "[ -n \"$DEBUG\" ] && set -x; f() { echo \"$2\"; kubectl cordon $1 ${MORE:-}; }; f b-1 \"$NOTE\"";
    assert_eq!(ran(plan, &[]).json()["verdict"], "safe");
}

#[test]
fn an_unset_value_that_names_what_is_changed_is_asked_for() {
    for plan in [
        "kubectl cordon b-1 $POOL",
        "s=\"pool=$POOL\"; kubectl cordon -l \"$s\"",
        "f() { local p=$1; kubectl cordon b-1 $p; }; f $POOL",
        "n=$(echo \"b-1$POOL\" | tr A-Z a-z); kubectl cordon $n",
        "kubectl get nodes -o name | grep \"$POOL\" | xargs kubectl cordon",
        "kubectl cordon b-1; for n in $POOL; do kubectl drain $n; done",
        "echo b-1 $POOL > list; while read n; do kubectl cordon $n; done < list",
        "eval \"kubectl cordon b-1 $POOL\"",
        "kubectl apply -f - <<EOF\n{apiVersion: v1, kind: Namespace, metadata: {name: x$POOL}}\nEOF",
        "kubectl cordon b-1; sleep 1$POOL",
        "kubectl cordon '<POOL>'",
        ": \"${POOL:?}\"; kubectl cordon b-1",
        "kubectl cordon b-1; [ -n \"$POOL\" ] || exit 1",
    ] {
        ran(plan, &[]).is_refused(&["--var POOL=VALUE"]);
    }
    ran("n=(a-1 b-1); kubectl cordon ${n[RANDOM % 2]}", &[]).is_refused(&["--var RANDOM="]);
}

#[test]
fn one_error_lists_all_that_a_script_needs() {
    let plan = "kubectl cordon $1\nkubectl drain $NODE <flag>\nx=$(aws eks list-nodegroups --cluster-name c)";
    let flags = ["--arg VALUE", "--var NODE=VALUE", "--var flag=VALUE", "--reply 'aws eks list-nodegroups *=TEXT'"];
    ran(plan, &[]).is_refused(&flags);
}

#[test]
fn an_unknown_output_that_decides_is_asked_for_by_its_own_command() {
    let plan = "a=$(aws eks describe-cluster --name c); b=$(git log -1); [ \"$a\" = ok ] && kubectl cordon b-1";
    let needed = ran(plan, &[]).exits(2).stderr;
    assert!(needed.contains("needs:\n  --reply 'aws eks describe-cluster *=TEXT'"), "{needed}");
    assert_eq!(cordoned(ran(plan, &["--reply", "aws eks describe-cluster *=ok"])), "b-1");
}

#[test]
fn printing_its_usage_gets_no_verdict() {
    for check in [
        "[ $# -eq 1 ] || exit 2",
        "[ $# -eq 1 ] || exit 0",
        "kubectl drain \"$@\"",
        "n=${1:-}; kubectl drain \"$n\"",
        "n=; while getopts n: o; do n=$OPTARG; done; kubectl get nodes; [ -n \"$n\" ] || { echo 'Usage: x -n N'; exit; }",
        "case ${1:-} in go) ;; *) echo help; exit 1 ;; esac",
        "[ -z \"$1\" ] && { kubectl get nodes; exit 1; }",
    ] {
        ran(&format!("{check}\nkubectl cordon b-1"), &[]).is_refused(&["--arg"]);
    }
    let wrong = "case $1 in go) kubectl cordon b-1 ;; *) echo \"usage: $0 go\"; exit 1 ;; esac";
    ran(wrong, &["--arg", "og"]).is_refused(&["> usage: plan.sh go", "--arg"]);
}

#[test]
fn a_stop_that_the_cluster_causes_is_a_verdict_and_no_question() {
    let plan = "if [ -z \"$DRY\" ]; then kubectl cordon b-1; kubectl get node typo || exit 1; fi";
    assert_eq!(commands(&ran(plan, &[]).json()), ["kubectl cordon b-1", "exit 1"]);
}

#[test]
fn with_no_answer_left_the_user_agrees_and_the_report_says_so() {
    for prompt in [
        "read -n 1 -p 'Go? ' a; [[ $a =~ ^[Yy]$ ]] || exit",
        "read -p 'Go? ' a; [ \"$a\" = yes ] || exit",
        "read -p 'Go? '; case ${REPLY^^} in N*) exit ;; YES) ;; *) exit ;; esac",
        "w=DRAIN; echo \"Type $w to go on\"; read a < /dev/tty; [ \"$a\" != \"$w\" ] && exit",
        "read -p 'Press Enter'",
        "select a in No Yes; do [ $a = Yes ] && break; exit; done",
    ] {
        let report = ran(&format!("{prompt}\nkubectl cordon b-1"), &[]).json();
        assert_eq!(commands(&report), ["kubectl cordon b-1"], "{prompt}");
        assert!(report["assumptions"].to_string().contains("agree at each prompt: line 1"), "{prompt}");
    }
    for question in ["read -p 'Which node? ' n", "select n in a-1 b-1; do break; done"] {
        ran(&format!("{question}\nkubectl cordon $n"), &[]).is_refused(&["--answer"]);
    }
}

#[test]
fn a_file_of_the_users_machine_is_asked_for() {
    let plan = "if [ -f /etc/site/node ]; then kubectl cordon $(cat /etc/site/node); fi";
    ran(plan, &[]).is_refused(&["--reply 'test -f /etc/site/node=true'"]);
    ran(plan, &["--reply", "test -f *=true"]).is_refused(&["--reply 'cat /etc/site/node=TEXT'"]);
    assert_eq!(cordoned(ran(plan, &["--reply", "test -f *=true", "--reply", "cat *=b-1"])), "b-1");
    assert_eq!(cordoned(ran("kubectl cordon $(cat saved 2>/dev/null || echo b-2)", &[])), "b-2");
}

#[test]
fn unknown_output_that_decides_nothing_of_weight_needs_no_reply() {
    let head = "set -eo pipefail; v=$(git --version | grep -o '[0-9]')";
    let choice = "if [ \"$v\" -lt 2 ]; then n=b-1; else n=a-1; fi";
    for inert in [
        choice,
        "[[ $v == 1 ]] && echo old",
        "case $v in 1) echo a ;; esac",
        "git log | while read l; do echo $l; done",
    ] {
        let report = ran(&format!("{head}\n{inert}\nkubectl cordon b-1"), &[]).json();
        assert_eq!(report["verdict"], "safe", "{inert}");
        assert!(report["assumptions"].to_string().contains("holds no change: line 2"), "{inert}");
    }
    for weighty in [&format!("{choice}; kubectl drain $n"), "[ $v = 1 ] && exit", "[ $v = 1 ] || sleep 60"] {
        ran(&format!("{head}\n{weighty}\nkubectl cordon b-1"), &[]).is_refused(&["--reply 'git *=TEXT'"]);
    }
}
