//! A toleration that seems meant for a taint, and does not match it.

use std::fmt;

use itertools::Itertools;

use crate::model::{Effect, Name, Taint, Toleration, TolerationOperator};
use crate::util::suggest::slips;

/// A field in which a toleration can miss a taint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Key,
    Value,
    Effect,
}

impl Field {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Value => "value",
            Self::Effect => "effect",
        }
    }
}

/// The fields in which a toleration misses a taint. It displays as `its value is "a" and the taint's is "b"`.
pub(crate) struct NearMiss {
    toleration: Toleration,
    taint: Taint,
    pub fields: Vec<Field>,
}

impl NearMiss {
    /// `None` if the toleration is about something else.
    pub fn of(toleration: &Toleration, taint: &Taint) -> Option<Self> {
        let key = !toleration.key.is_empty() && toleration.key != taint.key;
        if key && !is_slip(&toleration.key, &taint.key) {
            return None;
        }
        let value = !Toleration { key: taint.key, effect: None, ..*toleration }.tolerates(taint);
        let effect = toleration.effect.is_some_and(|effect| effect != taint.effect);
        let each = [(key, Field::Key), (value, Field::Value), (effect, Field::Effect)];
        let fields = each.into_iter().filter(|(missed, _)| *missed).map(|(_, field)| field).collect();
        Some(Self { toleration: *toleration, taint: *taint, fields })
    }
}

/// A typing slip, or the same name with its prefix left out.
fn is_slip(one: &str, other: &str) -> bool {
    let is_prefixed = |long: &str, short: &str| long.rsplit_once('/').is_some_and(|(_, name)| slips(name, short) == 0);
    let most = if one.len().min(other.len()) < 5 { 0 } else { 2 };
    slips(one, other) <= most || is_prefixed(one, other) || is_prefixed(other, one)
}

impl fmt::Display for NearMiss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { toleration, taint, fields } = self;
        let shown = |value: Name| if value.is_empty() { "empty".to_owned() } else { format!("\"{value}\"") };
        let each = |field: &Field| match (field, toleration.operator) {
            (Field::Key, _) => format!("its key is {} and the taint's is {}", shown(toleration.key), shown(taint.key)),
            (Field::Value, TolerationOperator::Gt | TolerationOperator::Lt) => {
                format!(
                    "the taint's value, {}, is not {:?} {}",
                    shown(taint.value),
                    toleration.operator,
                    toleration.value
                )
            }
            (Field::Value, _) => {
                format!("its value is {} and the taint's is {}", shown(toleration.value), shown(taint.value))
            }
            (Field::Effect, _) => format!(
                "its effect is {} and the taint's is {}",
                toleration.effect.map_or("", Effect::as_str),
                taint.effect
            ),
        };
        f.write_str(&fields.iter().map(each).join("; "))
    }
}
