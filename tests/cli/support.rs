//! Runs the binary in a folder of its own, and reads what it said.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A path within the repository.
pub fn repository(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A file of a recorded conformance case.
pub fn case(name: &str, file: &str) -> String {
    repository(&format!("tests/conformance/cases/{name}/{file}"))
}

/// An empty working folder, removed when dropped.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Copies the files of one of the repository's folders into the folder `to`.
    pub fn copy(&self, from: &str, to: &str) -> &Self {
        for entry in std::fs::read_dir(repository(from)).unwrap() {
            let entry = entry.unwrap();
            self.write(&format!("{to}/{}", entry.file_name().display()), std::fs::read(entry.path()).unwrap());
        }
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The binary, with a kubeconfig inside the sandbox so that no test can reach a cluster by accident.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rehearse"));
        command.args(arguments).current_dir(self.root()).env("KUBECONFIG", self.path("kubeconfig"));
        command
    }

    pub fn rehearse(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments))
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        self.has_status(status);
        self
    }

    #[track_caller]
    fn has_status(&self, status: i32) {
        assert_eq!(self.status, Some(status), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
    }

    /// Standard output of a run that ended with status 0.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.exits(0).stdout).unwrap()
    }

    /// Bad input: status 2, no report, and a message with each of these in it.
    #[track_caller]
    pub fn is_refused(&self, fragments: &[&str]) {
        self.has_status(2);
        assert_eq!(self.stdout, "");
        for fragment in fragments {
            assert!(self.stderr.contains(fragment), "no `{fragment}` in: {}", self.stderr);
        }
    }
}
