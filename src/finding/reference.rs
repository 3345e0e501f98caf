//! Generates `docs/reference/findings.md` from the registry, and holds the page to it.

use std::fmt::Write;
use std::path::Path;

use itertools::Itertools;

use super::Code;
use super::code::Family;

const INTRODUCTION: &str = "\
<!-- Generated from src/finding/code.rs. To update it: INSTA_UPDATE=always cargo test --lib finding::reference -->

# Findings

A code and a subject identify a finding. The subject is a workload (`Deployment/shop/web`), another object
(`Node/gpu-1`, `Pool/gpu`, `Taint/dedicated=gpu:NoSchedule`), a line of the plan (`line 3`), or a word for the part of
the input that is meant.

The [verdict](../concepts.md#verdicts) is the severity of the gravest finding: `unsafe`, then `inconclusive`, then
`risky`. A `note` never changes it. The next step given here is the usual one, and a report gives a closer one where it
can.
";

const REHEARSING: &str = "`run`, `reconstruct` and every other command that rehearses a change";

/// Each family with its heading, the commands that raise it, and what holds for all of its codes.
const SECTIONS: [(Family, &str, &str, &str); 7] = [
    (
        Family::Harm,
        "What the change does",
        REHEARSING,
        "\nA pod on a dead or deleted node stops serving at once, whatever the API says. There, a DaemonSet's pod or a \
         static pod\ncounts against nothing. A workload that is scaled to zero wants no pod, so it has no outage until it \
         is scaled up again.\n",
    ),
    (Family::Procedure, "The procedure", REHEARSING, ""),
    (Family::InputGap, "What the input cannot tell", REHEARSING, ""),
    (Family::Unmodelled, "What the model cannot tell", REHEARSING, ""),
    (Family::Evidence, "What the evidence cannot tell", "`reconstruct`", ""),
    (Family::Audit, "The audit's rules", "`audit`", ""),
    (Family::Exceptions, "Accepted findings", "every command that is given a file of exceptions", ""),
];

fn page() -> String {
    let mut page = INTRODUCTION.to_owned();
    for (family, heading, commands, remarks) in SECTIONS {
        write!(page, "\n## {heading}\n\nRaised by {commands}.\n{remarks}").unwrap();
        for code in Code::of_rehearsals().chain(Code::of_audits()).filter(|code| code.definition().family == family) {
            let severities = code.definition().severities.iter().map(|severity| format!("`{severity}`")).join(" or ");
            let meaning = code.meaning().iter().map(|line| line.trim()).join("\n");
            write!(page, "\n### `{code}`\n\n**{}.** Severity: {severities}.\n\n{meaning}\n", code.title()).unwrap();
            write!(page, "\nNext step: {}\n", code.definition().next_step).unwrap();
        }
    }
    page
}

#[test]
fn the_reference_page_is_up_to_date() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference/findings.md");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(&path, page()).unwrap();
    }
    let written = std::fs::read_to_string(&path).unwrap_or_default();
    assert!(written == page(), "{} is stale: run this test with INSTA_UPDATE=always", path.display());
}

#[test]
fn no_command_has_two_codes_of_one_name() {
    assert!(Code::of_rehearsals().map(Code::as_str).all_unique());
    assert!(Code::of_audits().map(Code::as_str).all_unique());
}
