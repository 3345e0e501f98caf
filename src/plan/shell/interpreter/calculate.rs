//! `expr` and `bc`, as far as scripts use them for a count or a share.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use crate::plan::shell::text::pattern;
use crate::plan::{limits, unknown};

pub(super) fn expr(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let words = builtin.arguments.iter().map(|word| unknown::exact(word)).collect::<Result<Vec<_>, _>>()?;
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    let value = match words[..] {
        ["length", text] => text.chars().count().to_string(),
        [text, ":", expression] | ["match", text, expression] => {
            let regex = pattern::regex(&format!("^{}", expression.trim_start_matches('^')), false, false)?;
            let found = regex.captures(text).and_then(|found| found.iter().take(2).last()?);
            let found = found.map_or("", |found| found.as_str());
            if regex.captures_len() > 1 { found.to_owned() } else { found.chars().count().to_string() }
        }
        [left, sign @ ("=" | "!="), right] if !is_number(left) || !is_number(right) => {
            i32::from((left == right) == (sign == "=")).to_string()
        }
        _ if words.iter().all(|word| is_number(word) || !word.is_empty() && "+-*/%()<=>=!=".contains(word)) => {
            let plain = |word: &&str| match word.parse::<i64>() {
                Ok(number) => number.to_string(),
                Err(_) => if *word == "=" { "==" } else { word }.to_owned(),
            };
            interpreter.evaluate(&words.iter().map(plain).collect::<Vec<_>>().join(" "))?.to_string()
        }
        _ => return interpreter.print_unknown(builtin),
    };
    interpreter.status = i32::from(value.is_empty() || value == "0");
    interpreter.write(1, &(value + "\n"))
}

pub(super) fn bc(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let input = interpreter.read_all("-")?;
    let mut scale = if builtin.arguments.iter().any(|word| word.contains('l')) { 20 } else { 0 };
    for statement in input.replace(' ', "").split([';', '\n']).filter(|it| !it.is_empty()) {
        if let Some(given) = statement.strip_prefix("scale=").and_then(|it| it.parse::<u8>().ok()) {
            scale = given;
            continue;
        }
        let mut sum = Sum { rest: statement, scale, depth: 0 };
        match sum.binary(0).filter(|_| sum.rest.is_empty()) {
            Some(number) => interpreter.write(1, &(number.text() + "\n"))?,
            None if statement.contains(unknown::is_mark) => interpreter.write(1, &format!("{}\n", unknown::WORD))?,
            None => return interpreter.print_unknown(builtin),
        }
    }
    Ok(())
}

/// A decimal number: `digits` with the point `scale` places from its right.
#[derive(Clone, Copy)]
struct Decimal {
    digits: i128,
    scale: u8,
}

impl Decimal {
    /// Cut off, and never rounded.
    fn at(self, scale: u8) -> Option<i128> {
        let factor = 10_i128.checked_pow(u32::from(scale.abs_diff(self.scale)))?;
        if scale >= self.scale { self.digits.checked_mul(factor) } else { Some(self.digits / factor) }
    }

    fn text(self) -> String {
        let width = usize::from(self.scale);
        let digits = format!("{:0width$}", self.digits.unsigned_abs());
        let (whole, fraction) = digits.split_at(digits.len() - width);
        match (self.digits, if self.digits < 0 { "-" } else { "" }) {
            (0, _) => "0".to_owned(),
            (_, sign) if width == 0 => format!("{sign}{whole}"),
            (_, sign) => format!("{sign}{whole}.{fraction}"),
        }
    }
}

/// A place in one of bc's expressions, which is evaluated as it is read.
struct Sum<'a> {
    rest: &'a str,
    scale: u8,
    depth: usize,
}

impl Sum<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn binary(&mut self, level: usize) -> Option<Decimal> {
        const LEVELS: [&[&str]; 3] = [&["<=", ">=", "==", "!=", "<", ">"], &["+", "-"], &["*", "/"]];
        let Some(signs) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(sign) = signs.iter().find(|sign| self.eat(sign)) {
            let right = self.binary(level + 1)?;
            left = self.combine(left, sign, right)?;
        }
        Some(left)
    }

    fn combine(&self, left: Decimal, sign: &str, right: Decimal) -> Option<Decimal> {
        let scale = left.scale.max(right.scale);
        let (one, other) = (left.at(scale)?, right.at(scale)?);
        let truth = |holds: bool| Decimal { digits: i128::from(holds), scale: 0 };
        Some(match sign {
            "+" => Decimal { digits: one.checked_add(other)?, scale },
            "-" => Decimal { digits: one.checked_sub(other)?, scale },
            "*" => {
                let digits = left.digits.checked_mul(right.digits)?;
                let whole = Decimal { digits, scale: left.scale.checked_add(right.scale)? };
                let scale = whole.scale.min(scale.max(self.scale));
                Decimal { digits: whole.at(scale)?, scale }
            }
            "/" => {
                let digits = left.at(self.scale.checked_add(right.scale)?)?.checked_div(right.digits)?;
                Decimal { digits, scale: self.scale }
            }
            "<" => truth(one < other),
            ">" => truth(one > other),
            "<=" => truth(one <= other),
            ">=" => truth(one >= other),
            _ => truth((one == other) == (sign == "==")),
        })
    }

    fn operand(&mut self) -> Option<Decimal> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let number = if self.depth < limits::NESTING && self.eat("(") {
            self.depth += 1;
            let inner = self.binary(0)?;
            self.depth -= 1;
            self.eat(")").then_some(inner)?
        } else {
            let end = self.rest.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(self.rest.len());
            let (text, rest) = self.rest.split_at(end);
            self.rest = rest;
            let scale = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
            Decimal { digits: text.replacen('.', "", 1).parse().ok()?, scale: u8::try_from(scale).ok()? }
        };
        Some(Decimal { digits: number.digits.checked_mul(sign)?, ..number })
    }
}
