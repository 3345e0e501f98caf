//! `awk`: fields, conditions, `print` and counters.

mod program;

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Filter, Halt, Parsed};
use crate::plan::error::SKIP_ADVICE;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::{escapes, format, pattern};
use crate::plan::{limits, unknown};
use program::{Expression, Rules, Statement, When};

pub(super) fn awk(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("awk", words, "+F:v:", &[])?;
    let (text, files) = options.operands.split_first().ok_or("`awk` needs a program")?;
    let program = program::parse(text)
        .map_err(|rest| format!("this awk program is not understood at `{rest}`; {SKIP_ADVICE}"))?;
    let settings = [("FS", options.value('F').unwrap_or(" ")), ("OFS", " "), ("ORS", "\n")];
    let settings = settings.into_iter().chain(options.values('v').filter_map(|pair| pair.split_once('=')));
    let variables: BTreeMap<_, _> =
        settings.map(|(name, value)| (name.to_owned(), Value::Input(escapes::interpret(value)))).collect();
    let tests = text.contains("exit");
    let run = move |input: &str| Machine { variables: variables.clone(), ..Machine::default() }.run(&program, input);
    Filter::halting(files, tests, run)
}

/// A value of awk's.
#[derive(Clone)]
enum Value {
    Number(f64),
    Text(String),
    /// A field or a `-v` value, which counts as a number if it looks like one.
    Input(String),
    Unset,
}

impl Value {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => ((number * 1e4).round() / 1e4 + 0.0).to_string(),
            Self::Text(text) | Self::Input(text) => text.clone(),
            Self::Unset => String::new(),
        }
    }

    fn known(self) -> Result<Self, Halt> {
        if self.text().contains(unknown::is_mark) { Err(Halt::Unknown) } else { Ok(self) }
    }

    fn as_numeric(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Input(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            Self::Text(_) => None,
            Self::Unset => Some(0.0),
        }
    }

    /// Text counts for the number with which it starts.
    fn number(&self) -> f64 {
        let leading =
            || self.text().trim().split(|it: char| !it.is_ascii_digit() && !"-.".contains(it)).next()?.parse().ok();
        self.as_numeric().or_else(leading).unwrap_or(0.0)
    }

    fn is_true(&self) -> bool {
        self.as_numeric().map_or_else(|| !self.text().is_empty(), |number| number != 0.0)
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::Number(holds.into())
    }
}

/// The state of one run of awk.
#[derive(Default)]
struct Machine {
    variables: BTreeMap<String, Value>,
    /// The line, then its fields.
    fields: Vec<String>,
    output: String,
    /// Set by `exit`.
    status: Option<i32>,
}

impl Machine {
    fn run(mut self, program: &Rules, input: &str) -> Result<(String, i32), Halt> {
        for (_, body) in program.iter().filter(|(when, _)| matches!(when, When::Begin)) {
            self.execute(body)?;
        }
        for (number, line) in (1..).zip(input.lines()) {
            if self.status.is_some() {
                break;
            }
            self.read(line, number)?;
            for (when, body) in program {
                let When::Line(test) = when else { continue };
                if test.as_ref().map_or(Ok(true), |test| self.holds(test))? && !self.execute(body)? {
                    break;
                }
            }
        }
        for (_, body) in program.iter().filter(|(when, _)| matches!(when, When::End)) {
            self.execute(body)?;
        }
        Ok((self.output, self.status.unwrap_or(0)))
    }

    fn variable(&self, name: &str) -> Value {
        self.variables.get(name).cloned().unwrap_or(Value::Unset)
    }

    fn read(&mut self, line: &str, number: u32) -> Result<(), Halt> {
        let fields = match self.variable("FS").text().as_str() {
            _ if line.is_empty() => Vec::new(),
            " " => line.split_whitespace().collect_vec(),
            one if one.chars().count() == 1 => line.split(one).collect(),
            several => pattern::regex(several, true, false)?.split(line).collect(),
        };
        let counts = [("NF", fields.len() as f64), ("NR", number.into()), ("FNR", number.into())];
        self.variables.extend(counts.map(|(name, count)| (name.to_owned(), Value::Number(count))));
        self.fields = [line].into_iter().chain(fields).map(str::to_owned).collect();
        Ok(())
    }

    /// Returns whether to go on with this line.
    fn execute(&mut self, statements: &[Statement]) -> Result<bool, Halt> {
        for statement in statements {
            match statement {
                Statement::Print(values) => {
                    let texts = if values.is_empty() { vec![self.field(0)] } else { self.texts(values)? };
                    self.output += &(texts.join(&self.variable("OFS").text()) + &self.variable("ORS").text());
                }
                Statement::Printf(values) => {
                    if let [template, values @ ..] = &self.texts(values)?[..] {
                        self.output += &format::printf(template, values)?;
                    }
                }
                Statement::Assign(name, value) => drop(self.variables.insert(name.clone(), self.evaluate(value)?)),
                Statement::If(test, then, otherwise) => {
                    if !self.execute(if self.holds(test)? { then } else { otherwise })? {
                        return Ok(false);
                    }
                }
                Statement::Next => return Ok(false),
                Statement::Exit(status) => {
                    let given = status.as_ref().map(|status| self.evaluate(status)?.known()).transpose()?;
                    self.status = given.map(|it| it.number() as i32 & 255).or(self.status).or(Some(0));
                    return Ok(false);
                }
            }
            limits::check_size(self.output.len())?;
        }
        Ok(true)
    }

    fn field(&self, index: usize) -> String {
        self.fields.get(index).cloned().unwrap_or_default()
    }

    fn texts(&self, values: &[Expression]) -> Result<Vec<String>, Halt> {
        values.iter().map(|value| Ok(self.evaluate(value)?.text())).collect()
    }

    fn holds(&self, test: &Expression) -> Result<bool, Halt> {
        Ok(self.evaluate(test)?.known()?.is_true())
    }

    fn is_match(&self, text: &str, expression: &Expression) -> Result<bool, Halt> {
        let text = unknown::searchable(text).map_err(|_| Halt::Unknown)?;
        Ok(match expression {
            Expression::Regex(regex) => regex.is_match(text),
            other => pattern::regex(&self.evaluate(other)?.known()?.text(), true, false)?.is_match(text),
        })
    }

    fn evaluate(&self, expression: &Expression) -> Result<Value, Halt> {
        Ok(match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Text(text) => Value::Text(text.clone()),
            Expression::Regex(_) => self.is_match(&self.field(0), expression)?.into(),
            Expression::Variable(name) => self.variable(name),
            Expression::Field(index) => Value::Input(self.field(self.evaluate(index)?.known()?.number() as usize)),
            Expression::Not(inner) => (!self.holds(inner)?).into(),
            Expression::Binary(left, "&&", right) => (self.holds(left)? && self.holds(right)?).into(),
            Expression::Binary(left, "||", right) => (self.holds(left)? || self.holds(right)?).into(),
            Expression::Binary(left, sign @ ("~" | "!~"), right) => {
                (self.is_match(&self.evaluate(left)?.text(), right)? == (*sign == "~")).into()
            }
            Expression::Binary(left, "", right) => {
                let joined = self.evaluate(left)?.text() + &self.evaluate(right)?.text();
                limits::check_size(joined.len()).map(|()| Value::Text(joined))?
            }
            Expression::Binary(left, sign, right) => {
                combine(&self.evaluate(left)?.known()?, sign, &self.evaluate(right)?.known()?)
            }
        })
    }
}

fn combine(left: &Value, sign: &str, right: &Value) -> Value {
    let order = match left.as_numeric().zip(right.as_numeric()) {
        Some((left, right)) => (left + 0.0).total_cmp(&(right + 0.0)),
        None => left.text().cmp(&right.text()),
    };
    match sign {
        "+" => Value::Number(left.number() + right.number()),
        "-" => Value::Number(left.number() - right.number()),
        "*" => Value::Number(left.number() * right.number()),
        "/" => Value::Number(left.number() / right.number()),
        "%" => Value::Number(left.number() % right.number()),
        _ => super::satisfies(order, sign).into(),
    }
}
