//! The file of accepted findings. Users keep it, so a key is never renamed or given another meaning.

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Deserialize;

use super::form::either::OneOrMany;
use super::form::own_file::{ApiVersion, OwnFile};
use super::form::problem::Problem;
use super::form::values::{AuditCodeText, CodeText, DateText, Words};
use crate::finding::{Code, Exception, Exceptions, Severity};
use crate::snapshot::InputError;

/// Findings that are known and accepted. Each command has its own list, since a standing fault is not a change's.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(title = "Exceptions")]
pub(crate) struct ExceptionsDocument {
    /// Always `rehearse/v1`.
    #[serde(rename = "apiVersion")]
    _api_version: ApiVersion,
    /// Always `Exceptions`.
    #[serde(rename = "kind")]
    _kind: ExceptionsKind,
    /// The findings that are accepted in `run`, and in every other command that rehearses a change.
    #[serde(default)]
    run: Vec<ExceptionForm<CodeText>>,
    /// The findings that are accepted in `audit`.
    #[serde(default)]
    audit: Vec<ExceptionForm<AuditCodeText>>,
}

/// The kind of an exceptions file.
#[derive(Deserialize, JsonSchema)]
enum ExceptionsKind {
    Exceptions,
}

/// One accepted finding, with who accepts it and until when.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schemars(inline)]
struct ExceptionForm<C> {
    /// The finding's code.
    code: C,
    /// The finding's subject as the report has it, where `*` stands for any text.
    subject: OneOrMany<Words>,
    /// Only a finding whose message has this text.
    message_contains: Option<Words>,
    /// Only a finding that is no graver than this.
    up_to: Option<Severity>,
    /// Who answers for it.
    owner: Words,
    /// Why it is acceptable.
    purpose: Words,
    /// The last day on which it applies.
    review_by: DateText,
}

/// The accepted findings of a file, for each command.
#[derive(Default)]
pub(crate) struct ExceptionsFile {
    pub run: Exceptions,
    pub audit: Exceptions,
}

impl ExceptionsFile {
    pub fn read(path: &Path, today: Date) -> Result<Self, InputError> {
        let (file, ExceptionsDocument { run, audit, .. }) = OwnFile::read(path, "Exceptions")?;
        let is_upkeep = |code| matches!(code, Code::ExceptionOverdue | Code::ExceptionUnused);
        if let Some(index) = run.iter().position(|form| is_upkeep(form.code.0)) {
            return Err(
                file.error(Problem::at("code", "a note about this file cannot be accepted").within("run", index))
            );
        }
        Ok(Self {
            run: list(&file, ("run", run), |code| code.0, today)?,
            audit: list(&file, ("audit", audit), |code| code.0, today)?,
        })
    }
}

fn list<C>(
    file: &OwnFile,
    (key, forms): (&str, Vec<ExceptionForm<C>>),
    code: fn(C) -> Code,
    today: Date,
) -> Result<Exceptions, InputError> {
    let each = |(index, form): (usize, ExceptionForm<C>)| {
        if form.subject.0.is_empty() {
            return Err(file.error(Problem::at("subject", "name one, or write \"*\" for all").within(key, index)));
        }
        Ok(Arc::new(Exception {
            place: file.place(key, index),
            code: code(form.code),
            subjects: form.subject.0.into_iter().map(|subject| subject.0).collect(),
            message_contains: form.message_contains.map(|text| text.0).unwrap_or_default(),
            up_to: form.up_to.unwrap_or(Severity::Unsafe),
            owner: form.owner.0,
            purpose: form.purpose.0,
            review_by: form.review_by.0,
            is_overdue: form.review_by.0 < today,
        }))
    };
    forms.into_iter().enumerate().map(each).collect::<Result<_, _>>().map(Exceptions)
}
