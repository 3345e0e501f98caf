//! Quantities such as `250m`, `1.5Gi` and `12e6`, read exactly.

use smallvec::SmallVec;

use super::wire::Pairs;
use super::{DecodeError, Result, Step};
use crate::model::{Name, Requests};

/// An amount of a resource: CPU in millicores, the rest in whole units, rounded up as the scheduler does.
pub(crate) fn quantity(resource: Name, text: &str) -> Result<i64> {
    let refuse = |why| DecodeError::new(format!("{text:?} {why}"));
    let mut amount = Decimal::parse(text.trim()).ok_or_else(|| refuse("is not a quantity such as 250m, 2 or 512Mi"))?;
    if amount.negative && amount.digits.iter().any(|digit| *digit != 0) {
        return Err(refuse("is negative"));
    }
    if matches!(resource.as_str(), "cpu" | "requests.cpu" | "limits.cpu") {
        amount.exponent += 3;
    }
    amount.rounded_up().ok_or_else(|| refuse("is too large"))
}

/// A mapping from resources to quantities.
pub(super) fn amounts(pairs: &Pairs, field: &str) -> Result<Requests> {
    let amount = |resource: Name, text| {
        quantity(resource, text).map_err(|mut error| {
            error.field.0.push(Step::Key(resource.to_string()));
            error.at(field)
        })
    };
    pairs.0.iter().map(|(name, text)| Ok((*name, text.0.map_or(Ok(0), |text| amount(*name, text.as_str()))?))).collect()
}

/// An exact number: `digits` times ten to the `exponent`.
struct Decimal {
    negative: bool,
    /// The least significant first.
    digits: SmallVec<[u8; 32]>,
    exponent: i64,
}

impl Decimal {
    fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let number = unsigned.strip_suffix(suffix)?;
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if fraction.contains('.') || whole.len() + fraction.len() == 0 {
            return None;
        }
        let (tens, kibis) = scale(suffix)?;
        let mut decimal = Self {
            negative: text.starts_with('-'),
            digits: whole.bytes().chain(fraction.bytes()).rev().map(|digit| digit - b'0').collect(),
            exponent: i64::from(tens) - i64::try_from(fraction.len()).ok()?,
        };
        decimal.multiply(1 << (10 * kibis));
        Some(decimal)
    }

    /// Ten times the largest factor, an exbibyte, fits in 64 bits.
    fn multiply(&mut self, factor: u64) {
        let mut carry = 0;
        for digit in &mut self.digits {
            carry += u64::from(*digit) * factor;
            (*digit, carry) = ((carry % 10) as u8, carry / 10);
        }
        while carry > 0 {
            self.digits.push((carry % 10) as u8);
            carry /= 10;
        }
    }

    fn rounded_up(&self) -> Option<i64> {
        let fractional = usize::try_from(-self.exponent).unwrap_or(0).min(self.digits.len());
        let (fraction, whole) = self.digits.split_at(fractional);
        let mut value =
            whole.iter().rev().try_fold(0_i64, |sum, digit| sum.checked_mul(10)?.checked_add((*digit).into()))?;
        if value != 0 && self.exponent > 0 {
            value = value.checked_mul(10_i64.checked_pow(self.exponent.try_into().ok()?)?)?;
        }
        value.checked_add(fraction.iter().any(|digit| *digit != 0).into())
    }
}

/// The powers of 10 and of 1024 that a suffix stands for.
fn scale(suffix: &str) -> Option<(i32, usize)> {
    let decimal = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].into_iter().zip((-9..).step_by(3));
    let binary = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].into_iter().zip(1..);
    let mut named = decimal.map(|(name, tens)| (name, (tens, 0))).chain(binary.map(|(name, kibis)| (name, (0, kibis))));
    match named.find(|(name, _)| *name == suffix) {
        Some((_, powers)) => Some(powers),
        None => Some((suffix.strip_prefix(['e', 'E'])?.parse().ok()?, 0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suffix_is_exact_and_fractions_round_up() {
        #[rustfmt::skip]
        let cases = [
            ("cpu", "250m", 250), ("cpu", "0.1", 100), ("cpu", ".5", 500), ("cpu", "2.", 2000), ("cpu", "+1", 1000),
            ("cpu", "1n", 1), ("cpu", "1001u", 2), ("cpu", "1e-3", 1), ("cpu", "-0", 0), ("limits.cpu", "4", 4000),
            ("memory", "1.5Gi", 1_610_612_736), ("memory", "0.1Ki", 103), ("memory", "129e6", 129_000_000),
            ("memory", "1E", 1_000_000_000_000_000_000), ("memory", "1E3", 1000), ("memory", "7Ei", 7 << 60),
            ("memory", "1288490188800m", 1_288_490_189), ("memory", "9223372036854775807", i64::MAX),
            ("memory", "1.0000000000000000000000000000000000000000001", 2), ("memory", "0e999999999", 0),
            ("memory", "1e-999999999", 1), ("pods", "1k", 1000),
        ];
        for (resource, text, amount) in cases {
            assert_eq!(quantity(resource.into(), text), Ok(amount), "{text}");
        }
    }

    #[test]
    fn malformed_negative_and_overflowing_quantities_are_refused() {
        let malformed = ["", "Mi", "1K", "1mi", "1 Gi", "1GB", "1.2.3", "1e", "1,5", "--1", "１"];
        let cases = malformed.map(|text| (text, "is not a quantity"));
        let others = [("-1m", "negative"), ("8Ei", "too large"), ("1e19", "too large"), ("1e2000000000", "too large")];
        for (text, cause) in cases.into_iter().chain(others) {
            assert!(quantity("memory".into(), text).unwrap_err().cause.contains(cause), "{text}");
        }
    }
}
