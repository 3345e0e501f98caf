//! What `-f` reads, as seen from the command line.

use crate::support::{Ran, Sandbox, case};

#[test]
fn a_gzipped_snapshot_on_standard_input_gives_the_files_report() {
    let (sandbox, file) = (Sandbox::new(), case("mixed-01", "cluster.json.gz"));
    let from_file = sandbox.rehearse(&["run", "-f", &file, "-o", "json"]).json();
    let piped = Ran::of(sandbox.command(&["run", "-f", "-", "-o", "json"]).pipe_stdin(&file).unwrap()).json();
    assert!(from_file["input"]["pods"].as_u64().unwrap() > 0);
    assert_eq!((&piped["input"], &piped["workloads"]), (&from_file["input"], &from_file["workloads"]));
}

#[test]
fn half_a_snapshot_gets_no_verdict() {
    let whole = std::fs::read_to_string(case("gpu-pool-noexecute", "cluster.yaml")).unwrap();
    let last_item = whole.rfind("\n- apiVersion").unwrap();
    let sandbox = Sandbox::new();
    sandbox
        .write("cut.yaml", &whole[..=last_item])
        .rehearse(&["run", "-f", "cut.yaml"])
        .is_refused(&["cut.yaml:", "truncated"]);
}

#[test]
fn one_page_of_a_list_is_never_safe() {
    let whole = std::fs::read_to_string(case("gpu-pool-noexecute", "cluster.yaml")).unwrap();
    let sandbox = Sandbox::new();
    let verdict = |text: &str| {
        let arguments = ["run", "-f", "page.yaml", "-o", "json", "--", "kubectl", "label", "nodes", "--all", "a=b"];
        sandbox.write("page.yaml", text).rehearse(&arguments).json()["verdict"].clone()
    };
    assert_eq!(verdict(&whole), "safe");
    assert_eq!(verdict(&whole.replace("\nmetadata:\n", "\nmetadata:\n  continue: abc\n")), "inconclusive");
}
