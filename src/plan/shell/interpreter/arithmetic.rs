//! `$((...))`: 64-bit integers that wrap, as in bash.

use super::state::{FIRST, Key};
use super::{Interpreter, Pausable};
use crate::plan::shell::syntax::{Word, name_length};
use crate::plan::{limits, unknown};

/// Each operator with how tightly it binds. One that starts another comes after it.
#[rustfmt::skip]
const BINARY: [(&str, u8); 19] = [
    ("||", 1), ("&&", 2), ("|", 3), ("^", 4), ("&", 5), ("==", 6), ("!=", 6), ("<<", 8), (">>", 8), ("<=", 7), (">=", 7),
    ("<", 7), (">", 7), ("+", 9), ("-", 9), ("**", 11), ("*", 10), ("/", 10), ("%", 10),
];

impl Interpreter {
    pub(super) fn number(&mut self, expression: &Word) -> Pausable<i64> {
        let text = self.text(expression)?;
        Ok(self.evaluate(&text)?)
    }

    pub(super) fn evaluate(&mut self, text: &str) -> Result<i64, String> {
        let unquoted = unknown::exact(text)?.replace('"', "");
        if unquoted.trim().is_empty() {
            return Ok(0);
        }
        let mut evaluator = Calculator { interpreter: self, rest: &unquoted, live: true, depth: 0 };
        let value = evaluator.sequence().and_then(|value| evaluator.end().map(|()| value));
        value.map_err(|cause| format!("cannot work out `{}`: {cause}", text.trim()))
    }
}

/// A place in an arithmetic expression, which is evaluated as it is read.
struct Calculator<'a> {
    interpreter: &'a mut Interpreter,
    rest: &'a str,
    /// False on the side of `&&`, `||` or `?:` that is only read past.
    live: bool,
    depth: usize,
}

/// The value of an expression, or why it has none.
type Number = Result<i64, String>;

impl Calculator<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(format!("a `{token}` is missing")) }
    }

    fn end(&self) -> Result<(), String> {
        if self.rest.trim().is_empty() { Ok(()) } else { Err(format!("`{}` is not understood", self.rest.trim())) }
    }

    fn nested(&mut self, live: bool, read: impl FnOnce(&mut Self) -> Number) -> Number {
        if self.depth >= limits::NESTING {
            return Err(format!("it nests deeper than the limit of {} levels", limits::NESTING));
        }
        let outer = (self.live, self.depth);
        (self.live, self.depth) = (self.live && live, self.depth + 1);
        let value = read(self);
        (self.live, self.depth) = outer;
        value
    }

    fn sequence(&mut self) -> Number {
        let mut value = self.choice()?;
        while self.eat(",") {
            value = self.choice()?;
        }
        Ok(value)
    }

    fn choice(&mut self) -> Number {
        let test = self.binary(1)?;
        if !self.eat("?") {
            return Ok(test);
        }
        let first = self.nested(test != 0, Self::sequence)?;
        self.expect(":")?;
        let second = self.nested(test == 0, Self::choice)?;
        Ok(if test != 0 { first } else { second })
    }

    fn binary(&mut self, weakest: u8) -> Number {
        let mut left = self.nested(true, Self::unary)?;
        loop {
            let next = BINARY.into_iter().find(|(sign, _)| self.rest.trim_start().starts_with(sign));
            let Some((sign, strength)) = next.filter(|(_, strength)| *strength >= weakest) else { return Ok(left) };
            self.eat(sign);
            let is_decided = sign == "&&" && left == 0 || sign == "||" && left != 0;
            let right = self.nested(!is_decided, |it| it.binary(strength + u8::from(sign != "**")))?;
            left = self.combine(left, sign, right)?;
        }
    }

    fn combine(&self, left: i64, sign: &str, right: i64) -> Number {
        Ok(match sign {
            "/" | "%" if right == 0 && self.live => return Err("it divides by zero".to_owned()),
            "/" => left.checked_div(right).unwrap_or(left),
            "%" => left.checked_rem(right).unwrap_or(0),
            "+" => left.wrapping_add(right),
            "-" => left.wrapping_sub(right),
            "*" => left.wrapping_mul(right),
            "**" => left.wrapping_pow(u32::try_from(right).map_err(|_| "the exponent is out of range")?),
            "<<" => left.wrapping_shl(right as u32),
            ">>" => left.wrapping_shr(right as u32),
            "&" => left & right,
            "|" => left | right,
            "^" => left ^ right,
            "&&" => i64::from(left != 0 && right != 0),
            "||" => i64::from(left != 0 || right != 0),
            "==" => i64::from(left == right),
            "!=" => i64::from(left != right),
            "<" => i64::from(left < right),
            ">" => i64::from(left > right),
            "<=" => i64::from(left <= right),
            _ => i64::from(left >= right),
        })
    }

    fn step(&mut self) -> Option<i64> {
        [("++", 1), ("--", -1)].into_iter().find(|(sign, _)| self.eat(sign)).map(|(_, step)| step)
    }

    fn unary(&mut self) -> Number {
        let before = self.rest;
        let step = self.step();
        self.rest = self.rest.trim_start();
        if name_length(self.rest) > 0 {
            return self.variable(step);
        }
        self.rest = before;
        match ["-", "+", "!", "~", "("].into_iter().find(|sign| self.eat(sign)) {
            Some("(") => self.sequence().and_then(|value| self.expect(")").map(|()| value)),
            Some("-") => self.nested(true, Self::unary).map(i64::wrapping_neg),
            Some("!") => self.nested(true, Self::unary).map(|value| i64::from(value == 0)),
            Some("~") => self.nested(true, Self::unary).map(|value| !value),
            Some(_) => self.nested(true, Self::unary),
            None => {
                let rest = self.rest.trim_start();
                let (digits, rest) =
                    rest.split_at(rest.find(|it: char| !it.is_ascii_alphanumeric() && it != '#').unwrap_or(rest.len()));
                self.rest = rest;
                literal(digits)
            }
        }
    }

    fn variable(&mut self, step_before: Option<i64>) -> Number {
        let (name, rest) = self.rest.split_at(name_length(self.rest));
        self.rest = rest;
        let key = self.key(name)?;
        if let Some((step, is_before)) = step_before.map(|step| (step, true)).or_else(|| Some((self.step()?, false))) {
            let held = self.read(name, &key)?;
            let stepped = self.write(name, key, held.wrapping_add(step))?;
            return Ok(if is_before { stepped } else { held });
        }
        let is_comparison = self.rest.trim_start().starts_with("==");
        let Some(sign) = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="]
            .into_iter()
            .find(|sign| !is_comparison && self.eat(sign))
        else {
            return self.read(name, &key);
        };
        let mut value = self.choice()?;
        if sign != "=" {
            let held = self.read(name, &key)?;
            value = self.combine(held, sign.trim_end_matches('='), value)?;
        }
        self.write(name, key, value)
    }

    fn key(&mut self, name: &str) -> Result<Key, String> {
        if !self.eat("[") {
            return Ok(FIRST);
        }
        if self.interpreter.shell.variable(name).is_some_and(|variable| variable.associative) {
            let (key, rest) = self.rest.split_once(']').ok_or("a `]` is missing")?;
            self.rest = rest;
            return Ok(Key::Name(key.to_owned()));
        }
        let index = self.sequence()?;
        self.expect("]").map(|()| Key::Index(index))
    }

    /// A variable's value is an expression in its turn.
    fn read(&mut self, name: &str, key: &Key) -> Number {
        if !self.live {
            return Ok(0);
        }
        self.interpreter.trace(name);
        let Some(text) = self.interpreter.lookup(name, key) else {
            if self.interpreter.shell.variable(name).is_none() {
                self.interpreter.note_unset(name, false);
            }
            return Ok(0);
        };
        let rest = unknown::exact(text.trim())?;
        if rest.is_empty() {
            return Ok(0);
        }
        let needs = self.interpreter.needs.clone();
        let mut inner = Calculator { interpreter: self.interpreter, rest, live: true, depth: self.depth + 1 };
        // The value may be a secret, so no error quotes it, or asks for the names in it.
        let value = inner.sequence().and_then(|value| inner.end().map(|()| value));
        self.interpreter.needs = needs;
        value.map_err(|_| format!("the value of `{name}` is not a whole number"))
    }

    fn write(&mut self, name: &str, key: Key, value: i64) -> Number {
        if self.live { self.interpreter.store(name, key, value.to_string()).map(|()| value) } else { Ok(value) }
    }
}

fn literal(text: &str) -> Number {
    let (radix, digits) = match (text.split_once('#'), text.strip_prefix("0x")) {
        (Some((radix, digits)), _) => (radix.parse().unwrap_or(10).clamp(2, 36), digits),
        (_, Some(digits)) => (16, digits),
        _ => (if text.starts_with('0') { 8 } else { 10 }, text),
    };
    i64::from_str_radix(digits, radix).map_err(|_| match text {
        "" => "a number is missing".to_owned(),
        _ => format!("`{text}` is not a whole number"),
    })
}
