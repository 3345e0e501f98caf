//! What is malformed or not understood is an error that names its line and its cause.

use super::*;

fn assert_names(error: Option<PlanError>, script: &str, line: usize, cause: &str) {
    let error = error.unwrap_or_else(|| panic!("no error for {script}"));
    assert!(error.location.line == line && error.message.contains(cause), "{script}\n{error}");
}

#[test]
fn a_faulty_command_is_an_error_only_when_it_is_reached() {
    let cases = [
        ("kubctl cordon a", "did you mean `kubectl`"),
        ("kubectl drian a", "did you mean `drain`"),
        ("timeout soon kubectl drain a", "`timeout` takes"),
        ("timeout 5 kubectl drian a", "did you mean `drain`"),
        ("kubectl set resources deploy/a --limits=cpu=lots", "not a quantity"),
        ("kubectl drain $n --ignore-daemonset", "did you mean `--ignore-daemonsets`"),
        ("kubectl drain $n --timeout=60", "with a unit"),
        ("kubectl drain $n --timeout=9999999999h", "limit of 292 years"),
        ("sleep 999999999d", "limit of 292 years"),
        ("sleep 99999999999999999999", "limit of 292 years"),
        ("kubectl taint nodes $n k=$n:NoExecut", "did you mean NoExecute"),
        ("kubectl taint nodes a k=v", "invalid taint spec"),
        ("kubectl label nodes a 'k=a b'", "not a valid value"),
        ("kubectl get pods -l 'a in b'", "invalid selector"),
        ("kubectl scale deploymnet a --replicas=1", "did you mean `deployment`"),
        ("kubectl patch deploy a -p '{\"spec\":'", "the patch cannot be read"),
        ("kubectl patch deploy a -p '{spec: {}}'", "the patch cannot be read"),
        ("kubectl patch deploy a -p '{“spec”: {}}'", "curly quotes"),
        ("echo a | awk '{ getline < $1 }'", "awk program is not understood"),
        ("echo a | jq '.a |'", "syntax is not understood"),
        ("kubectl cordon $NODE", "needs a value for `$NODE`"),
        ("sleep 1m30s", "`sleep` takes"),
        ("[ -n a]", "closing `]`"),
        ("kubectl drain <node-name>", "placeholder"),
    ];
    for (faulty, cause) in cases {
        let run = |test: &str| calls_of(&parse(&format!("n=a\nif {test}; then\n{faulty}\nfi\n")).unwrap());
        assert_names(run("true").err(), faulty, 3, cause);
        assert!(run("false").is_ok(), "{faulty}");
    }
}

#[test]
fn bad_syntax_is_found_before_the_plan_runs_even_in_a_branch_not_taken() {
    let cases = [
        ("# rehearse: takes 4m\n# ssh a reboot\nkubectl drain a", "not directly above"),
        ("# rehearse: skip\n\nssh a reboot", "not directly above"),
        ("# rehearse: node-dwon a", "did you mean `node-down`"),
        ("# rehearse node-down a", "looks like a directive"),
        ("# rehearse: node-down", "names or `-l SELECTOR`"),
        ("# rehearse: takes soon", "not a duration"),
        ("# rehearse: skip", "needs a command below"),
        ("kubectl drain a –force", "typographic dash"),
        ("kubectl get nodes -l “a=b\"", "curly quote"),
        ("kubectl\u{a0}drain a", "no-break space"),
        ("kubectl drain a \\ ", "a space follows"),
        ("echo 'open", "never closed"),
        ("cat <<EOF", "no closing `EOF`"),
        ("done", "expected `fi`"),
    ];
    for (faulty, cause) in cases {
        let script = format!("n=a\nif false; then true\n{faulty}\nfi\n");
        assert_names(parse(&script).err(), faulty, 3, cause);
    }
}

#[test]
fn nothing_is_decided_by_what_cannot_be_known() {
    let cases = [
        ("kubectl cordon $1", "script's arguments"),
        ("for n in \"$@\"; do kubectl cordon $n; done", "ends here"),
        ("main() { kubectl cordon $1; }; main \"$@\"", "script's arguments"),
        ("echo ${NODE:-}; kubectl cordon ${NODE:?}", "`$NODE` has no value"),
        ("kubectl apply -f missing.yaml", "no such file"),
        ("kubectl cordon $USER", "does not have"),
        ("set -e; kubectl describe pod a | grep -q Taints", "what a command prints"),
        ("for n in $(kubectl top nodes | awk '{print $1}'); do echo; done", "what a command prints"),
        ("kubectl get po -A -o yaml | kubectl apply -f -", "not modelled"),
        ("[ -z \"$(kubectl get no a-1 -o jsonpath={.spec.providerID})\" ]", "not modelled"),
        ("kubectl cordon $(kubectl get no --no-headers | awk '$4 ~ /d/ {print $1}')", "this depends on"),
        (
            "kubectl cordon $(kubectl get no -o json | jq -r '.items[] | select(.spec.podCIDR) | .metadata.name')",
            "this depends on",
        ),
        ("rm patch.yaml; kubectl patch deploy a --patch-file patch.yaml", "has removed"),
        ("kubectl get po -A -o json | kubectl apply -f -", "not modelled"),
        ("for n in $(kubectl get no --sort-by=.spec.podCIDR -o name); do :; done", "not modelled"),
        ("[ $(date +%H) -lt 6 ]", "the date"),
        ("kubectl --context a cordon a; kubectl --context b cordon a", "only one cluster"),
    ];
    for (script, cause) in cases {
        assert_names(calls_of(&parse(script).unwrap()).err(), script, 1, cause);
    }
    let script = "# rehearse: skip\nn=$(curl example.test)\nkubectl cordon $n";
    assert_names(calls_of(&parse(script).unwrap()).err(), script, 3, "skipped");
}

#[test]
fn loops_recursion_nesting_and_growth_end_at_a_named_limit() {
    let cases = [
        "while true; do sleep 1; done".to_owned(),
        "f() { f; }; f".to_owned(),
        "x=a; while :; do x=$x$x; done".to_owned(),
        "echo {1..999999999}".to_owned(),
        "echo {1..999}{1..999}{1..999}".to_owned(),
        "seq 2000000000".to_owned(),
        format!("echo {}", "\"$(echo ".repeat(5000)),
        "if { ".repeat(5000),
        format!("echo $(({}1{}))", "(".repeat(5000), ")".repeat(5000)),
        format!("[[ {} a ]]", "! ( ".repeat(5000)),
    ];
    for script in cases {
        assert_names(
            parse(&script).and_then(|plan| calls_of(&plan)).err(),
            &script[..14.min(script.len())],
            1,
            "limit",
        );
    }
    for program in [format!("awk '{}'", "(".repeat(5000)), format!("jq '{}'", "[".repeat(5000))] {
        assert_names(calls_of(&parse(&program).unwrap()).err(), &program[..5], 1, "not understood");
    }
}

#[test]
fn an_error_shows_the_file_the_line_and_its_text() {
    let shown = calls_of(&parse("sleep 1\n  kubectl cordon a --forse\n").unwrap()).unwrap_err().to_string();
    assert_eq!(shown, "plan.sh:2: `kubectl cordon` has no flag `--forse`\n  line 2 | kubectl cordon a --forse");
}

#[test]
fn a_pasted_character_that_breaks_a_later_line_is_named_where_it_is() {
    for (head, cause) in [("for\u{a0}n in a; do", "no-break space"), ("\u{1b}[32mfor n in a; do", "colour code")] {
        let script = format!("sleep 1\n{head}\n  sleep 1\ndone");
        assert_names(parse(&script).err(), &script, 2, cause);
    }
}
