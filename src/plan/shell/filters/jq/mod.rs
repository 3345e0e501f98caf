//! `jq`: paths, `select` and the common functions.

mod functions;
mod program;

use std::cell::Cell;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::Value;

use super::{Filter, Halt, Parsed};
use crate::plan::error::SKIP_ADVICE;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{jsonpath, limits, unknown};
use functions::{compare, is_true, known};
use program::Expression;

pub(super) fn jq(words: &[String]) -> Parsed {
    let mut words = words.to_vec();
    let mut variables = BTreeMap::new();
    while let Some(at) = words.iter().position(|word| word == "--arg") {
        let [_, name, value, ..] = &words[at..] else { return Err("`jq --arg` needs a name and a value".to_owned()) };
        variables.insert(name.clone(), Value::from(value.as_str()));
        words.drain(at..at + 3);
    }
    let options = GetoptArguments::parse(
        "jq",
        &words,
        "rceM",
        &[("raw-output", 'r'), ("compact-output", 'c'), ("exit-status", 'e')],
    )?;
    let (text, files) = options.operands.split_first().map_or((".", &[][..]), |(text, files)| (text, files));
    let program = program::parse(text)
        .map_err(|rest| format!("this jq program is not understood at `{rest}`; use -o jsonpath, or {SKIP_ADVICE}"))?;
    let raw = options.has('r');
    let compact = options.has('c');
    let tests = options.has('e');
    let machine = Machine { variables, steps: Cell::new(0) };
    Filter::halting(files, tests, move |input| {
        let mut results = Vec::new();
        let complete = serde_json::Deserializer::from_str(input).into_iter::<Value>().try_for_each(|document| {
            machine.run(&program, &document.map_err(|_| Stop::Failed)?, &mut |value| {
                let text = if raw && value.is_string() {
                    jsonpath::text(value)
                } else if compact {
                    value.to_string()
                } else {
                    format!("{value:#}")
                };
                results.push((text + "\n", !tests || is_true(value)?));
                Ok(limits::check_count(results.len())?)
            })
        });
        let status = match complete {
            Err(Stop::Halt(halt)) => return Err(halt),
            Err(Stop::Failed) => 5,
            Ok(()) => results.last().map_or(if tests { 4 } else { 0 }, |(_, holds)| i32::from(!holds)),
        };
        Ok((results.into_iter().map(|(text, _)| text).collect(), status))
    })
}

/// Why a jq expression gives no more values.
enum Stop {
    /// jq itself would fail, as on iterating over null.
    Failed,
    Halt(Halt),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Halt(message.into())
    }
}

/// The result of evaluating a jq expression.
type Flow<T = ()> = Result<T, Stop>;

/// The state of one run of jq.
struct Machine {
    variables: BTreeMap<String, Value>,
    steps: Cell<usize>,
}

impl Machine {
    fn all(&self, expression: &Expression, input: &Value) -> Flow<Vec<Value>> {
        let mut values = Vec::new();
        self.run(expression, input, &mut |value| {
            values.push(value.clone());
            Ok(limits::check_count(values.len())?)
        })?;
        Ok(values)
    }

    /// Hands each result to `emit`, so that objects are not copied on their way through.
    fn run(&self, expression: &Expression, input: &Value, emit: &mut dyn FnMut(&Value) -> Flow) -> Flow {
        if self.steps.replace(self.steps.get() + 1) > limits::FILTER_STEPS {
            return Err(format!("this jq program runs past the limit of {} steps", limits::FILTER_STEPS).into());
        }
        match expression {
            Expression::Input => emit(input),
            Expression::Literal(value) => emit(value),
            Expression::Variable(name) => emit(self.variables.get(name).ok_or(format!("jq's `${name}` has no --arg"))?),
            Expression::Text(parts) => {
                let choices: Vec<_> = parts.iter().map(|part| self.all(part, input)).try_collect()?;
                let mut texts = choices
                    .iter()
                    .multi_cartesian_product()
                    .map(|parts| parts.into_iter().map(jsonpath::text).join(""));
                texts.try_for_each(|text| {
                    limits::check_size(text.len()).map_err(Stop::from).and_then(|()| emit(&text.into()))
                })
            }
            Expression::Index(of, index) => {
                self.run(index, input, &mut |index| self.run(of, input, &mut |of| emit(functions::index(of, index)?)))
            }
            Expression::Each(of) => {
                self.run(of, input, &mut |of| functions::entries(of)?.into_iter().try_for_each(&mut *emit))
            }
            Expression::Try(inner) => match self.all(inner, input) {
                Err(Stop::Failed) => Ok(()),
                values => values?.iter().try_for_each(emit),
            },
            Expression::Collect(inner) => emit(&self.all(inner, input)?.into()),
            Expression::Binary(left, sign, right) => self.binary(left, sign, right, input, emit),
            Expression::Call("empty") => Ok(()),
            Expression::Call(name) => emit(&functions::call(name, input)?),
            Expression::CallWith("select", test) => {
                self.run(test, input, &mut |it| if is_true(it)? { emit(input) } else { Ok(()) })
            }
            Expression::CallWith(name @ ("map" | "any" | "all"), each) => {
                let mapped: Vec<_> =
                    functions::entries(input)?.into_iter().map(|it| self.all(each, it)).flatten_ok().try_collect()?;
                emit(&if *name == "map" { mapped.into() } else { functions::call(name, &mapped.into())? })
            }
            Expression::CallWith(name, argument) => {
                self.run(argument, input, &mut |argument| emit(&functions::call_with(name, input, argument)?))
            }
        }
    }

    fn binary(
        &self,
        left: &Expression,
        sign: &str,
        right: &Expression,
        input: &Value,
        emit: &mut dyn FnMut(&Value) -> Flow,
    ) -> Flow {
        match sign {
            "|" => self.run(left, input, &mut |value| self.run(right, value, emit)),
            "," => self.run(left, input, emit).and_then(|()| self.run(right, input, emit)),
            "//" => {
                let mut values = match self.all(left, input) {
                    Err(Stop::Failed) => Vec::new(),
                    values => values?,
                };
                values.retain(|value| !value.is_null() && *value != false);
                if values.is_empty() { self.run(right, input, emit) } else { values.iter().try_for_each(emit) }
            }
            "and" | "or" => self.run(left, input, &mut |left| match is_true(left)? {
                decided if decided == (sign == "or") => emit(&decided.into()),
                _ => self.run(right, input, &mut |right| emit(&is_true(right)?.into())),
            }),
            "+" | "-" => self.run(right, input, &mut |right| {
                self.run(left, input, &mut |left| emit(&functions::sum(left, sign, right)?))
            }),
            _ => self.run(right, input, &mut |right| {
                self.run(left, input, &mut |left| {
                    emit(&super::satisfies(compare(known(left)?, known(right)?), sign).into())
                })
            }),
        }
    }
}

fn is_unknown(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.contains(unknown::is_mark))
}
