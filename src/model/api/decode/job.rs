//! What only a Job has.

use serde::Deserialize;

use super::scalar::{Count, Flag, Scalar, Text};
use super::wire::{Condition, List, Section, Sections};
use super::{DecodeError, Result, Source, parse};
use crate::model::{FailureAction, FailureMatch, FailureRule, JobOutcome, JobRules, JobStatus};

/// The parts of a Job that other controllers lack.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Job {
    spec: Section<Spec>,
    status: Section<Status>,
}

/// A Job's `spec`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    parallelism: Count,
    completions: Count,
    backoff_limit: Count,
    backoff_limit_per_index: Count,
    pod_failure_policy: Section<FailurePolicy>,
    pod_replacement_policy: Text,
    suspend: Flag,
    active_deadline_seconds: Scalar<i64>,
}

/// A Job's `podFailurePolicy`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FailurePolicy {
    rules: Sections<Rule>,
}

/// A rule of a `podFailurePolicy`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Rule {
    action: Text,
    on_exit_codes: Section<ExitCodes>,
    on_pod_conditions: Sections<Condition>,
}

/// A rule's `onExitCodes`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ExitCodes {
    operator: Text,
    values: List<Scalar<i32>>,
}

/// A Job's `status`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    succeeded: Count,
    failed: Count,
    conditions: Sections<Condition>,
}

const ACTIONS: [(&str, FailureAction); 4] = [
    ("Ignore", FailureAction::Ignore),
    ("Count", FailureAction::Count),
    ("FailJob", FailureAction::FailJob),
    ("FailIndex", FailureAction::FailIndex),
];

pub(super) fn rules(source: Source) -> Result<JobRules> {
    let parts: Job = parse(source.json)?;
    let spec = parts.spec.or_default();
    let per_index = spec.backoff_limit_per_index.get();
    let policies = [("TerminatingOrFailed", false), ("Failed", true)];
    let only_failed = spec.pod_replacement_policy.one_of("spec.podReplacementPolicy", &policies)?;
    Ok(JobRules {
        completions: spec.completions.get().or(spec.parallelism.0.is_none().then_some(1)),
        backoff_limit: spec.backoff_limit.get().unwrap_or(if per_index.is_some() { i32::MAX } else { 6 }),
        backoff_limit_per_index: per_index,
        replaces_only_failed: only_failed.unwrap_or(spec.pod_failure_policy.0.is_some()),
        failure_policy: spec
            .pod_failure_policy
            .or_default()
            .rules
            .decode("spec.podFailurePolicy.rules", Rule::decode)?,
        suspended: spec.suspend.or_default(),
        has_deadline: spec.active_deadline_seconds.0.is_some(),
        status: parts.status.or_default().decode(),
    })
}

impl Rule {
    fn decode(self) -> Result<FailureRule> {
        let action = self.action.one_of("action", &ACTIONS)?.ok_or_else(|| DecodeError::missing("action"))?;
        let is_disruption = |pattern: &Condition| {
            pattern.r#type.as_str() == "DisruptionTarget"
                && (pattern.status.0.is_none() || pattern.holds() == Some(true))
        };
        let on = match self.on_exit_codes.0 {
            Some(exit) => FailureMatch::ExitCodes {
                negated: exit.operator.is_second("onExitCodes.operator", ["In", "NotIn"])?,
                codes: exit.values.0.iter().filter_map(|code| code.0).collect(),
            },
            None if self.on_pod_conditions.iter().any(is_disruption) => FailureMatch::DisruptionTarget,
            None => FailureMatch::OtherConditions,
        };
        Ok(FailureRule { action, on })
    }
}

impl Status {
    /// The interim conditions count too: once one is set, the Job makes no more pods.
    fn decode(self) -> JobStatus {
        let outcomes = [
            ("Failed", JobOutcome::Failed),
            ("Complete", JobOutcome::Complete),
            ("FailureTarget", JobOutcome::Failed),
            ("SuccessCriteriaMet", JobOutcome::Complete),
        ];
        JobStatus {
            succeeded: self.succeeded.get().unwrap_or(0),
            failed: self.failed.get().unwrap_or(0),
            outcome: outcomes.into_iter().find_map(|(name, outcome)| self.conditions.holding(name).map(|_| outcome)),
        }
    }
}
