//! Virtual time.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Add, Sub};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A span, or an instant, in milliseconds.
///
/// In a decoded object an instant counts from the Unix epoch. In a cluster or a journal it counts from the start of
/// the plan, so the past is negative. Arithmetic saturates, as input can hold any `tolerationSeconds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Millis(pub i64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const MAX: Self = Self(i64::MAX);

    pub const fn seconds(seconds: i64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub const fn minutes(minutes: i64) -> Self {
        Self(minutes.saturating_mul(60_000))
    }

    pub const fn times(self, factor: i64) -> Self {
        Self(self.0.saturating_mul(factor))
    }

    pub fn as_seconds(self) -> f64 {
        self.0 as f64 / 1000.0
    }

    /// The first tick at or after this instant, of a clock that ticks at `origin` and every `period` from it.
    pub fn next_tick(self, origin: Self, period: Self) -> Self {
        self + Self((origin - self).0.rem_euclid(period.0.max(1)))
    }
}

impl Add for Millis {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Reports have times in seconds.
impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.as_seconds())
    }
}

impl<'de> Deserialize<'de> for Millis {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|seconds| Self((seconds * 1000.0).round() as i64))
    }
}

impl JsonSchema for Millis {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        f64::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        f64::json_schema(generator)
    }
}

/// As kubectl writes a duration: `0.2s`, `45s`, `5m30s`, `2h5m`. Tenths of a second show below ten seconds.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let tenths = (self.0.unsigned_abs() + 50) / 100;
        if tenths < 100 && !tenths.is_multiple_of(10) {
            return f.pad(&format!("{sign}{}.{}s", tenths / 10, tenths % 10));
        }
        let seconds = (self.0.unsigned_abs() + 500) / 1000;
        let parts = [(seconds / 3600, 'h'), (seconds / 60 % 60, 'm'), (seconds % 60, 's')];
        let text: String = parts.iter().filter(|(count, _)| *count > 0).map(|(n, unit)| format!("{n}{unit}")).collect();
        if text.is_empty() { f.pad("0s") } else { f.pad(&format!("{sign}{text}")) }
    }
}

/// Unix time in RFC 3339, to the second.
pub(crate) fn utc(at: Millis) -> String {
    formatted(at, "%Y-%m-%dT%H:%M:%SZ")
}

pub(crate) fn formatted(at: Millis, format: &str) -> String {
    jiff::Timestamp::from_millisecond(at.0).map_or_else(|_| "?".to_owned(), |time| time.strftime(format).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_print_as_kubectl_writes_them() {
        for (millis, text) in [(0, "0s"), (150, "0.2s"), (45_400, "45s"), (330_000, "5m30s"), (7_500_000, "2h5m")] {
            assert_eq!(Millis(millis).to_string(), text);
        }
    }

    #[test]
    fn the_next_tick_is_never_in_the_past() {
        for (now, tick) in [(0, 100), (100, 100), (101, 5100), (-7000, -4900)] {
            assert_eq!(Millis(now).next_tick(Millis(100), Millis(5000)), Millis(tick));
        }
    }
}
