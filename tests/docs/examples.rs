//! Runs a page's examples. docs/internals/testing.md says what each kind of code block means.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::page::Page;
use crate::support::{Ran, Sandbox, case, repository};

const BINARY: &str = env!("CARGO_BIN_EXE_rehearse");

/// trycmd runs the commands of `page.md` in the folder `page.in`.
const FOLDER: &str = "page.in";

pub fn has_any(page: &Page) -> bool {
    has_transcripts(page) || !commands_without_output(page).is_empty()
}

fn has_transcripts(page: &Page) -> bool {
    page.blocks.iter().any(|block| block.info == "console")
}

pub fn run(page: &Page) {
    let sandbox = workspace(page);
    if has_transcripts(page) {
        compare_transcripts(page, &sandbox);
    }
    for command in commands_without_output(page) {
        assert_is_accepted(&command, &sandbox);
    }
}

/// Every file that an example may take for granted, and those that the page itself shows.
fn workspace(page: &Page) -> Sandbox {
    let sandbox = Sandbox::new();
    let within = |name: &str| format!("{FOLDER}/{name}");
    let capture = fs::read(repository("tests/released/0.1.0/capture.json")).unwrap();
    let recorded = |file| fs::read(case("gpu-pool-noexecute", file)).unwrap();
    sandbox
        .copy("scenarios", &within("scenarios"))
        .copy("tests/conformance/cases/gpu-pool-noexecute", FOLDER)
        .copy("tests/docs/files", FOLDER)
        .write(&within("prod.json"), &capture)
        .write(&within("last-month.json"), &capture)
        .write(&within("audit.log"), recorded("audit.log.gz"))
        .write(&within("manifests/workloads.yaml"), recorded("workloads.yaml"))
        .write(".local/share/bash-completion/completions/rehearse", "");
    for block in &page.blocks {
        if let Some((_, name)) = block.info.split_once(" file=") {
            sandbox.write(&within(name), &block.code);
        }
    }
    sandbox
}

fn compare_transcripts(page: &Page, sandbox: &Sandbox) {
    // trycmd passes over a program that it does not know, and the example would go untested.
    let lines = page.blocks.iter().filter(|block| block.info == "console").flat_map(|block| block.code.lines());
    for command in lines.filter_map(|line| line.strip_prefix("$ ")) {
        assert!(command.starts_with("rehearse ") || command.starts_with("cat "), "`{command}` cannot be run");
        assert!(!command.starts_with("rehearse snapshot"), "no example may reach a cluster");
    }
    sandbox.write("page.md", &page.text);
    trycmd::TestCases::new()
        .register_bin("rehearse", Path::new(BINARY))
        .register_bin("cat", Path::new("/bin/cat"))
        .case(sandbox.path("page.md"))
        .run();
    let overwritten = sandbox.read("page.md");
    if overwritten != page.text {
        fs::write(repository(&page.path), overwritten).unwrap();
    }
}

/// The `rehearse` lines of `sh` blocks, and whole commands in the running text.
fn commands_without_output(page: &Page) -> Vec<String> {
    let scripts = page.blocks.iter().filter(|block| block.info == "sh").map(|block| block.code.replace("\\\n", ""));
    let script = scripts.collect::<String>();
    let inline = page.inline_code.iter().map(String::as_str).filter(|code| code.contains(" -f prod.json"));
    let commands = script.lines().chain(inline).filter(|line| line.starts_with("rehearse "));
    commands.map(|command| command.split(" # ").next().unwrap().to_owned()).collect()
}

fn assert_is_accepted(command: &str, sandbox: &Sandbox) {
    // With `--help` at the end, the flags before it are parsed and no cluster is asked.
    let ending = if command.starts_with("rehearse snapshot") { " --help" } else { "" };
    let ran = Ran::of(
        Command::new("sh")
            .args(["-c", &format!(r#"rehearse() {{ "$0" "$@"; }}; {command}{ending}"#), BINARY])
            .current_dir(sandbox.path(FOLDER))
            .env("HOME", sandbox.root()),
    );
    // A gate or an expectation may fail, since the files stand in for the reader's own.
    assert!(matches!(ran.status, Some(0 | 1 | 3)), "`{command}` is refused: {}", ran.stderr);
}
