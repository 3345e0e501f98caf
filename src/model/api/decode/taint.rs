//! Taints and tolerations, held to the API server's rules.

use serde::Deserialize;

use super::scalar::{Scalar, Text, Time};
use super::{DecodeError, Result};
use crate::model::values::syntax;
use crate::model::{Effect, Millis, Taint, Toleration, TolerationOperator, keys};

/// An entry of a Node's `taints`.
#[derive(Default, Deserialize)]
#[serde(default, rename = "Taint", rename_all = "camelCase")]
pub(super) struct ApiTaint {
    key: Text,
    value: Text,
    effect: Text,
    time_added: Time,
}

/// An entry of a pod's `tolerations`.
#[derive(Default, Deserialize)]
#[serde(default, rename = "Toleration", rename_all = "camelCase")]
pub(super) struct ApiToleration {
    key: Text,
    operator: Text,
    value: Text,
    effect: Text,
    toleration_seconds: Scalar<i64>,
}

const OPERATORS: [(&str, TolerationOperator); 4] = [
    ("Equal", TolerationOperator::Equal),
    ("Exists", TolerationOperator::Exists),
    ("Gt", TolerationOperator::Gt),
    ("Lt", TolerationOperator::Lt),
];

fn effect(text: Text) -> Result<Option<Effect>> {
    text.one_of("effect", &Effect::ALL.map(|effect| (effect.as_str(), effect)))
}

fn check_syntax(key: Text, value: Text) -> Result<()> {
    // Nearly every pod tolerates these two.
    let key = Scalar(key.0.filter(|key| ![*keys::NOT_READY, *keys::UNREACHABLE].contains(key)));
    let checks = [("key", key, syntax::label_key as fn(&str) -> _), ("value", value, syntax::label_value)];
    checks.into_iter().try_for_each(|(field, text, check)| match text.stated().map(|text| check(&text)) {
        Some(Err(error)) => Err(DecodeError::new(error.to_string()).at(field)),
        _ => Ok(()),
    })
}

impl ApiTaint {
    /// The taint and its `timeAdded`.
    pub fn decode(self) -> Result<(Taint, Option<Millis>)> {
        let effect = effect(self.effect)?.ok_or_else(|| DecodeError::missing("effect"))?;
        check_syntax(self.key, self.value)?;
        Ok((Taint { key: self.key.required("key")?, value: self.value.or_default(), effect }, self.time_added.0))
    }
}

impl ApiToleration {
    pub fn decode(self) -> Result<Toleration> {
        let is_number = matches!(self.operator.as_str(), "Gt" | "Lt");
        check_syntax(self.key, if is_number { Text::default() } else { self.value })?;
        let toleration = Toleration {
            key: self.key.or_default(),
            operator: self.operator.one_of("operator", &OPERATORS)?.unwrap_or(TolerationOperator::Equal),
            value: self.value.or_default(),
            effect: effect(self.effect)?,
            seconds: self.toleration_seconds.0,
        };
        let exists = toleration.operator == TolerationOperator::Exists;
        let (field, cause) = if toleration.key.is_empty() && !exists {
            ("operator", "must be Exists when the key is empty")
        } else if exists && !toleration.value.is_empty() {
            ("value", "must be empty when the operator is Exists")
        } else if toleration.seconds.is_some() && toleration.effect != Some(Effect::NoExecute) {
            ("effect", "must be NoExecute when tolerationSeconds is set")
        } else {
            return Ok(toleration);
        };
        Err(DecodeError::new(cause).at(field))
    }
}
