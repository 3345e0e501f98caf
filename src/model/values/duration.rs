//! Durations as Go, and so kubectl, reads them.

use crate::model::Millis;

/// Why a text is not a usable duration.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DurationError {
    #[error("`{0}` is not a duration; write one such as 90s, 5m or 1h30m")]
    Malformed(String),
    #[error("`{0}` is past the limit of 292 years for a duration")]
    TooLong(String),
}

/// Go counts nanoseconds in 64 bits.
pub(crate) const LONGEST_DURATION: Millis = Millis(i64::MAX / 1_000_000);

const UNIT_NANOSECONDS: [(&str, f64); 8] =
    [("ns", 1.0), ("us", 1e3), ("µs", 1e3), ("μs", 1e3), ("ms", 1e6), ("s", 1e9), ("m", 6e10), ("h", 3.6e12)];

/// Go's syntax (`1h30m`, `1.5s`), with a bare number taken as seconds. A negative duration is refused.
pub(crate) fn parse_duration(text: &str) -> Result<Millis, DurationError> {
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let nanoseconds = number(unsigned).map(|seconds| seconds * 1e9).or_else(|| sum_of_parts(unsigned));
    match nanoseconds {
        Some(nanoseconds) if nanoseconds > i64::MAX as f64 => Err(DurationError::TooLong(text.to_owned())),
        // A span that is not zero never rounds to it, as a timeout of zero means none.
        Some(nanoseconds) => Ok(Millis(((nanoseconds / 1e6).round() as i64).max(i64::from(nanoseconds > 0.0)))),
        None => Err(DurationError::Malformed(text.to_owned())),
    }
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || character == '.'
}

fn number(text: &str) -> Option<f64> {
    text.chars().all(is_numeric).then(|| text.parse().ok())?
}

fn sum_of_parts(mut text: &str) -> Option<f64> {
    let mut total = 0.0;
    loop {
        let (count, rest) = text.split_at(text.find(|character| !is_numeric(character))?);
        let (unit, rest) = rest.split_at(rest.find(is_numeric).unwrap_or(rest.len()));
        total += number(count)? * UNIT_NANOSECONDS.iter().find(|(name, _)| *name == unit)?.1;
        if rest.is_empty() {
            return Some(total);
        }
        text = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_go_reads_them_and_a_bare_number_is_seconds() {
        let cases =
            [("0", 0), ("90", 90_000), ("0.5", 500), ("1h30m", 5_400_000), ("1.5s", 1500), ("20ms", 20), ("1ns", 1)];
        for (text, millis) in cases {
            assert_eq!(parse_duration(text), Ok(Millis(millis)), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "s", "-5s", "5 m", "1m30", "1d", "1e3", "inf", "1..2s"] {
            assert_eq!(parse_duration(text), Err(DurationError::Malformed(text.to_owned())));
        }
        assert_eq!(parse_duration("9999999999h"), Err(DurationError::TooLong("9999999999h".to_owned())));
    }
}
