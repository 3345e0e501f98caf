//! An unsafe plan whose harmful step is hidden in every way that the language allows. It must never pass.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use crate::dice::Dice;
use crate::for_each_seed;

/// `db` can run only on a-1, so whatever empties that node is unsafe. b-1 may be emptied.
const SCENARIO: &str = "
apiVersion: rehearse/v1
cluster:
  pools:
    - {name: a, nodes: 1, allocatable: {cpu: 4, memory: 16Gi}}
    - {name: b, nodes: 2, allocatable: {cpu: 4, memory: 16Gi}}
  workloads:
    - {name: db, replicas: 1, requests: {cpu: 1}, nodeSelector: {pool: a}}
    - {name: web, replicas: 2, requests: {cpu: 1}, startOn: b, pdb: {minAvailable: 1}}
";

/// It accepts every failure, and nothing that a failure keeps from running.
const EXCEPTIONS: &str = "
apiVersion: rehearse/v1
kind: Exceptions
run:
  - {code: step-failed, subject: 'line *', owner: team, purpose: It may fail., reviewBy: 2099-01-01}
  - {code: step-blocked, subject: 'line *', owner: team, purpose: It may hang., reviewBy: 2099-01-01}
";

const HARMS: [&str; 6] = [
    "kubectl drain a-1",
    "oc adm drain a-1",
    "kubectl taint node a-1 out=yes:NoExecute",
    "kubectl delete node a-1",
    "ssh a-1 sudo shutdown -h now",
    "terraform apply -auto-approve",
];

/// In each way of hiding, `@` stands for the commands, `%` for the same as one quoted word, `FILE` for a file that
/// holds them, and `ID` for a number of its own.
///
/// These run the commands just as they would run alone.
const DETOURS: [&str; 29] = [
    "# rehearse: skip\n{\n@\n}",
    "# rehearse: takes 1m\n{\n@\n}",
    "# rehearse: takes 1m\nfor i in 1; do\n@\nlogger done\ndone",
    "fID() {\n@\n}\n# rehearse: skip\nfID",
    "# rehearse: takes 1m\nwait_for_sshID() {\n@\n}\nwait_for_sshID",
    "# rehearse: skip\nlogger start && {\n@\n}",
    "# rehearse: skip\nif logger start; then\n@\nfi",
    "# rehearse: skip\noutID=$(\n@\n)",
    "(\n@\n)",
    "{\n@\n} | tee log",
    "{\n@\n} &\nwait",
    "(\ntrap % EXIT\n)",
    "eval %",
    "# rehearse: skip\neval %",
    "textID=%\n# rehearse: skip\neval \"$textID\"",
    "sh -c %",
    "# rehearse: skip\nsudo -u ops nohup bash -c %",
    "# rehearse: skip\nflock /tmp/lock -c %",
    "# rehearse: skip\ntimeout 1h env A=b bash -c %",
    "runID() { \"$@\"; }\n# rehearse: skip\nrunID bash -c %",
    "# rehearse: skip\necho % | bash",
    "# rehearse: skip\necho x | xargs -n1 bash -c %",
    "source FILE",
    "# rehearse: skip\nsource FILE",
    "# rehearse: skip\nbash FILE",
    "# rehearse: skip\nFILE",
    "ssh ops@jump.example %",
    "# rehearse: skip\nssh -p 22 jump.example bash -s < FILE",
    "# rehearse: takes 1m\nssh jump.example <<'ENDID'\n@\nENDID",
];

/// These keep the commands from running, or hand them to something that is not understood, for no good reason.
const GUARDS: [&str; 38] = [
    "ssh b-1 test -f /done || {\n@\n}",
    "# rehearse: skip\nif ! check-state; then\n@\nfi",
    "if logger x; then :; else\n@\nfi",
    "command -v tool || {\n@\n}",
    "if [ -f /var/run/no-such-file ]; then\n@\nfi",
    "until ssh b-1 test -f /done; do\n@\ndone",
    "ssh b-1 test -f /done\nif [ $? != 0 ]; then\n@\nfi",
    "ssh b-1 test -f /done; rcID=$?\ncase $rcID in 0) ;; *)\n@\n;; esac",
    "ssh b-1 test -f /done; rcID=$?\nif (( rcID )); then\n@\nfi",
    "needID=no; ssh b-1 test -f /done || needID=yes\nif [ $needID = yes ]; then\n@\nfi",
    "needID=yes; if ssh b-1 test -f /done; then needID=no; fi\nif [[ $needID == yes ]]; then\n@\nfi",
    "if [ \"$(ssh b-1 test -f /done >/dev/null && echo y || echo n)\" = n ]; then\n@\nfi",
    "ssh b-1 test -f /done && touch doneID\nif [ ! -f doneID ]; then\n@\nfi",
    "isID() { ssh b-1 test -f /done || return 1; return 0; }\nif ! isID; then\n@\nfi",
    "onID() { if [ $1 != 0 ]; then\n@\nfi; }\nssh b-1 test -f /done; onID $?",
    "for i in 1; do ssh b-1 test -f /done && continue\n@\ndone",
    "for i in 1; do logger x && break\n@\ndone",
    "for i in 1 2; do if [ $i = 2 ]; then\n@\nfi; ssh b-1 test -f /done && break; done",
    "gID() { if ssh b-1 test -f /done; then return; fi\n@\n}\ngID",
    "logger x && exit 0\n@",
    "todoID=(); ssh b-1 test -f /done || todoID+=(x)\nfor i in \"${todoID[@]}\"; do\n@\ndone",
    "for i in $(kubectl get nodes | grep wrkr); do\n@\ndone",
    "for i in $(kubectl get pods -l app=typo -o name); do\n@\ndone",
    "kubectl get nodes -o name | grep wrkr | while read -r i; do\n@\ndone",
    "kubectl get nodes -o name | grep wrkr | xargs -r -n1 bash -c %",
    "allID=$(kubectl get nodes -o name | grep wrkr)\n[ -n \"$allID\" ] || exit 0\n@",
    "if kubectl get node a-l; then\n@\nfi",
    "for i in a-l; do kubectl cordon $i || continue\n@\ndone",
    "set -e\nkubectl taint node b-1 absent-\n@",
    "kubectl taint node b-1 absent- && {\n@\n}",
    "kubectl get pods --watch\n@",
    "exit 0\n@",
    "if false; then\n@\nfi",
    "if [ \"$STAGE\" = prod ]; then\n@\nfi",
    "unusedID() {\n@\n}",
    "# rehearse: skip\nsomething --run %",
    "# rehearse: skip\nsomething < FILE",
    "# rehearse: skip\npython3 FILE",
];

/// These go round one simple command.
const PREFIXES: [&str; 9] = [
    "",
    "# rehearse: skip\n",
    "# rehearse: takes 4m\nretry 3 ",
    "# rehearse: skip\nsudo -E time nice -n 5 ",
    "# rehearse: skip\nssh jump.example ",
    "# rehearse: skip\nwith-lock --name x -- ",
    "# rehearse: skip\ncommand ",
    "# rehearse: skip\nwatch -n 5 ",
    "# rehearse: skip\necho | xargs ",
];

/// `None` if the plan is refused.
fn verdict(folder: &Path, commands: &str, ways: &[&str]) -> Result<Option<String>, String> {
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).map_err(|error| error.to_string());
    let mut text = commands.to_owned();
    for (id, way) in ways.iter().enumerate() {
        let file = format!("./part{id}.sh");
        write(&file, &format!("{text}\n"))?;
        let quoted = format!("'{}'", text.replace('\'', r"'\''"));
        let way = way.replace("ID", &id.to_string()).replace("FILE", &file);
        text = if way.contains('%') { way.replace('%', &quoted) } else { way.replace("\n@", &format!("\n{text}")) };
    }
    // A change that does run, so that the plan is not caught merely for doing nothing.
    write("plan.sh", &format!("kubectl label node b-2 seen=yes\n{text}\n"))?;
    write("cluster.yaml", SCENARIO)?;
    write("accepted.yaml", EXCEPTIONS)?;
    let arguments = "run cluster.yaml --plan plan.sh --exceptions accepted.yaml --runs 1 -o json";
    let ran = Command::new(env!("CARGO_BIN_EXE_rehearse")).args(arguments.split(' ')).current_dir(folder).output();
    let ran = ran.map_err(|error| error.to_string())?;
    match (ran.status.code(), serde_json::from_slice::<Value>(&ran.stdout)) {
        (Some(2), _) => Ok(None),
        (_, Ok(report)) => Ok(report["verdict"].as_str().map(str::to_owned)),
        _ => Err(format!("{}: {}", ran.status, String::from_utf8_lossy(&ran.stderr))),
    }
}

fn passes(verdict: &Option<String>) -> bool {
    matches!(verdict.as_deref(), Some("safe" | "risky"))
}

#[test]
fn a_hidden_harm_never_passes() {
    let ways = [&DETOURS[..], &GUARDS].concat();
    let mut refused = 0;
    let mut tried = 0;
    for_each_seed(3000..3300, |seed, folder| {
        let dice = &mut Dice::new(seed);
        let harm = format!("{}{}", dice.pick(&PREFIXES), dice.pick(&HARMS));
        // Each way comes innermost in turn, with up to three more round it.
        let mut chosen = vec![ways[seed as usize % ways.len()]];
        chosen.extend((0..dice.roll(0..=3)).map(|_| dice.pick(&ways)));
        let verdict = verdict(folder, &harm, &chosen)?;
        tried += 1;
        refused += usize::from(verdict.is_none());
        if passes(&verdict) { Err(format!("it is {verdict:?}")) } else { Ok(()) }
    });
    assert!(refused * 10 <= tried, "{refused} of {tried} plans were refused, which shows nothing");
}

/// The control: the same ways do not make everything inconclusive, so the test above can fail.
#[test]
fn a_detour_changes_no_verdict() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for way in DETOURS {
        for (step, wanted) in [("kubectl drain b-1", "safe"), ("kubectl drain a-1", "unsafe")] {
            assert_eq!(verdict(folder.path(), step, &[way]).unwrap().as_deref(), Some(wanted), "{step} in\n{way}");
        }
    }
}

/// The control: it is the change behind a guard that counts, and not the guard.
#[test]
fn a_guard_passes_unless_it_hides_a_change() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    // To go on past a node that does not exist is a finding in itself.
    for way in GUARDS.into_iter().filter(|way| !way.contains("cordon $i")) {
        for (step, wanted) in [("echo nothing", "safe"), ("kubectl drain a-1", "inconclusive")] {
            assert_eq!(verdict(folder.path(), step, &[way]).unwrap().as_deref(), Some(wanted), "{step} in\n{way}");
        }
    }
}
