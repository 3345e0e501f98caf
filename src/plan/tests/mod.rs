//! Plans run against a small cluster that never changes.

mod cluster;
mod errors;
mod kubectl;
mod mutation;
mod print;
mod program;
mod queries;
mod shell;

use std::sync::Arc;

use serde_json::Value;

use super::*;
use crate::model::Millis;
use crate::snapshot::read_documents;

#[derive(Debug)]
struct FakeFiles;

const FILES: [(&str, &str); 5] = [
    ("nodes.txt", "a-1\na-2\n"),
    ("patch.yaml", "spec:\n  replicas: 4\n"),
    ("deploy/b.yaml", "apiVersion: v1\nkind: Pod\nmetadata: {name: b}\n"),
    ("deploy/a.json", r#"{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "namespace": "shop"}}"#),
    ("deploy/notes.md", "# Notes"),
];

impl Files for FakeFiles {
    fn text(&self, path: &str) -> Result<String, String> {
        FILES
            .iter()
            .find(|(name, _)| *name == path)
            .map(|(_, text)| (*text).to_owned())
            .ok_or(format!("{path}: no such file"))
    }

    fn folder(&self, path: &str) -> Option<Vec<String>> {
        (path == "deploy")
            .then(|| FILES.iter().filter_map(|(name, _)| name.strip_prefix("deploy/")).map(str::to_owned).collect())
    }

    fn documents(&self, text: &str, origin: &str) -> Result<Vec<Value>, String> {
        read_documents(text, origin).map_err(|error| error.to_string())
    }
}

fn parse(script: &str) -> Result<Plan, PlanError> {
    Plan::parse(script, "plan.sh", Arc::new(FakeFiles))
}

/// A command fails if it names something `absent`.
fn answer(call: &Call, now: Millis) -> Reply {
    let succeeded = !call.text.contains("absent") && !matches!(call.request, Request::Refused(_));
    let reply = Reply { succeeded, now, ..Reply::default() };
    match &call.request {
        Request::Get(target) => Reply { objects: Some(Arc::new(cluster::find(target))), ..reply },
        Request::GetOther(_) => Reply { printed: vec![Printed::Unknown], ..reply },
        Request::Sleep(time) | Request::Skipped(time) => Reply { now: now + *time, ..reply },
        _ => reply,
    }
}

impl Objects for Vec<Value> {
    fn count(&self) -> usize {
        self.len()
    }

    fn read(&self, _: Detail) -> Box<dyn Iterator<Item = Value> + '_> {
        Box::new(self.iter().cloned())
    }

    fn unix_time(&self) -> Option<Millis> {
        None
    }
}

fn calls_of(plan: &Plan) -> Result<Vec<Call>, PlanError> {
    let mut program = plan.start();
    let mut reply = Reply::default();
    let mut calls = Vec::new();
    while let Yield::Call(call) = program.resume(JobId::MAIN, reply.clone())? {
        let request = format!("{:?}", call.request);
        for mark in [unknown::TEXT, unknown::WORD, unknown::DATE] {
            assert!(!request.contains(&mark.escape_debug().to_string()), "an unknown value reaches {request}");
        }
        reply = answer(&call, reply.now);
        calls.push(*call);
    }
    Ok(calls)
}

fn calls(script: &str) -> Vec<Call> {
    parse(script).and_then(|plan| calls_of(&plan)).unwrap_or_else(|error| panic!("{script}\n{error}"))
}

/// The text of each call that is a step.
fn steps(script: &str) -> Vec<String> {
    calls(script)
        .into_iter()
        .filter(|call| !call.continues && !matches!(call.request, Request::Get(_) | Request::GetOther(_)))
        .map(|call| call.text)
        .collect()
}

/// What the script prints, carried out in an annotation.
fn output(script: &str) -> String {
    let wrapped = format!("kubectl annotate node a \"output=$(\n{script}\n)\"");
    match calls(&wrapped).pop().unwrap().request {
        Request::Metadata { changes, .. } => changes[0].1.unwrap().to_string(),
        other => panic!("{script} ends in {other:?}"),
    }
}
