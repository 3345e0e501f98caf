//! `awk`: its command line, its rules and its statements.

mod expressions;
mod functions;
mod program;
mod scanner;
mod value;

use std::collections::BTreeMap;
use std::str::Lines;

use itertools::Itertools;
use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::{Filter, Halt, Parsed, Ran, Steps, Surroundings, read_each};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::{escapes, natural, pattern};
use crate::plan::{limits, unknown};
use crate::util::Order;
use crate::util::sanitize::one_line;
use program::{Destination, Program, Statement, When};
use value::Value;

/// Statements, expressions and calls inside one another.
const DEPTH: usize = 160;

pub(super) fn awk(words: &[String]) -> Parsed {
    let long = [("field-separator", 'F'), ("assign", 'v'), ("file", 'f')];
    let mut options = GetoptArguments::parse("awk", words, "+F:v:f:", &long)?;
    let written = match options.has('f') {
        true => String::new(),
        false if options.operands.is_empty() => return Err("`awk` needs a program".to_owned()),
        false => options.operands.remove(0),
    };
    if !written.contains(unknown::is_mark) {
        parse(&written)?;
    }
    Filter::open(written.contains("exit") || options.has('f'), move |around| {
        let text = options.value('f').map_or_else(|| Ok(written.clone()), |path| around.read(path))?;
        let program = parse(&text)?;
        match run(&program, &text, &options, around) {
            // Which commands it would have run is not known, and one of them may be a change.
            Err(Halt::Unknown) if program.runs_commands => Err(unknown::refusal(unknown::TEXT).into()),
            ran => ran,
        }
    })
}

fn run(program: &Program, text: &str, options: &GetoptArguments, around: &mut dyn Surroundings) -> Ran {
    if text.contains(unknown::is_mark) {
        return Err(Halt::Unknown);
    }
    let is_setting = |word: &&String| word.contains('=') && !word.starts_with(['/', '.']);
    let files: Vec<_> = options.operands.iter().filter(|word| !is_setting(word)).cloned().collect();
    let reads = text.contains("getline") || program.rules.iter().any(|(when, _)| !matches!(when, When::Begin));
    let texts = if reads { read_each(around, &files)? } else { Vec::new() };
    let mut machine = Machine::new(program, &files, &texts);
    let defaults = [("FS", options.value('F').unwrap_or(" ")), ("OFS", " "), ("ORS", "\n"), ("SUBSEP", "\x1c")];
    let given = options.values('v').chain(options.operands.iter().filter(is_setting).map(String::as_str));
    for (name, value) in defaults.into_iter().chain(given.filter_map(|pair| pair.split_once('='))) {
        machine.variables.insert(name.to_owned(), Value::Input(escapes::interpret(value)));
    }
    machine.arrays.insert("ENVIRON".to_owned(), environment(text, around)?);
    machine.run(around)
}

fn parse(text: &str) -> Result<Program, String> {
    program::parse(text).map_err(|rest| format!("this awk program is not understood at `{}`", one_line(&rest, 40)))
}

/// The script's variables that the program names. One that is not set would come from the user's environment.
fn environment(text: &str, around: &dyn Surroundings) -> Result<FxHashMap<String, Value>, String> {
    let named = pattern::native(r#"ENVIRON\["(\w+)"\]"#, false)?;
    let value = |name: &str| Value::Input(around.variable(name).unwrap_or_else(|| unknown::WORD.to_owned()));
    Ok(named.captures_iter(text).map(|found| (found[1].to_owned(), value(&found[1]))).collect())
}

/// Why a statement did not run to its end.
enum Jump {
    /// `next`, `break`, `continue`, `exit` or `return`, with the value that it was given.
    Leave(&'static str, Value),
    Halt(Halt),
}

impl From<Halt> for Jump {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<String> for Jump {
    fn from(message: String) -> Self {
        Self::Halt(message.into())
    }
}

/// The result of running a part of the program.
type Flow<T = ()> = Result<T, Jump>;

/// The state of one run of awk.
struct Machine<'a> {
    program: &'a Program,
    /// The files that are left, the last first, each with its name.
    inputs: Vec<(&'a str, Lines<'a>)>,
    variables: FxHashMap<String, Value>,
    arrays: FxHashMap<String, FxHashMap<String, Value>>,
    /// For each function being run: what each parameter's name stands for.
    scopes: Vec<BTreeMap<&'a str, String>>,
    /// The line, then its fields.
    fields: Vec<String>,
    /// The last pattern that was given as text.
    compiled: Option<(String, Regex)>,
    output: String,
    /// The commands of `system()`.
    commands: Vec<String>,
    /// What it has printed to a shell.
    piped: String,
    status: i32,
    steps: Steps,
    depth: usize,
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, files: &'a [String], texts: &'a [String]) -> Self {
        let named = texts.iter().enumerate().map(|(at, text)| (files.get(at).map_or("", String::as_str), text.lines()));
        Self {
            program,
            inputs: named.rev().collect(),
            variables: FxHashMap::default(),
            arrays: FxHashMap::default(),
            scopes: Vec::new(),
            fields: vec![String::new()],
            compiled: None,
            output: String::new(),
            commands: Vec::new(),
            piped: String::new(),
            status: 0,
            steps: Steps::default(),
            depth: 0,
        }
    }

    fn run(mut self, around: &mut dyn Surroundings) -> Ran {
        for name in ["NR", "FNR"] {
            self.variables.insert(name.to_owned(), 0_usize.into());
        }
        let main = self.run_rules(|when| matches!(when, When::Begin)).and_then(|()| self.run_lines());
        if let Err(Jump::Halt(halt)) = main {
            return Err(halt);
        }
        match self.run_rules(|when| matches!(when, When::End)) {
            Err(Jump::Halt(halt)) => Err(halt),
            _ => {
                let piped = Some(&self.piped).filter(|piped| !piped.is_empty());
                self.commands.iter().chain(piped).for_each(|command| around.hand_over(command));
                Ok((self.output, self.status))
            }
        }
    }

    fn run_rules(&mut self, is_due: fn(&When) -> bool) -> Flow {
        let program = self.program;
        program.rules.iter().filter(|(when, _)| is_due(when)).try_for_each(|(_, action)| self.execute(action))
    }

    fn run_lines(&mut self) -> Flow {
        if ["RS", "IGNORECASE"].iter().any(|name| !matches!(self.variable(name).text().as_str(), "" | "\n" | "0"))
            || self.variables.get("RS").is_some_and(|separator| separator.held().is_empty())
        {
            return Err("awk's RS and IGNORECASE are not understood".to_owned().into());
        }
        let mut within = vec![false; self.program.rules.len()];
        while let Some(line) = self.next_line() {
            self.set_line(line.to_owned())?;
            match self.run_line(&mut within) {
                Ok(()) | Err(Jump::Leave("next", _)) => {}
                ended => return ended,
            }
        }
        Ok(())
    }

    /// `within` says for each rule whether its range has begun.
    fn run_line(&mut self, within: &mut [bool]) -> Flow {
        let program = self.program;
        for ((when, action), within) in program.rules.iter().zip(within) {
            let applies = match when {
                When::Begin | When::End => false,
                When::Line(None) => true,
                When::Line(Some(test)) => self.holds(test)?,
                When::Between(first, last) => {
                    let applies = *within || self.holds(first)?;
                    *within = applies && !self.holds(last)?;
                    applies
                }
            };
            if applies {
                self.execute(action)?;
            }
        }
        Ok(())
    }

    fn next_line(&mut self) -> Option<&'a str> {
        let (name, line) = loop {
            let (name, lines) = self.inputs.last_mut()?;
            match lines.next() {
                Some(line) => break (*name, line),
                None if self.inputs.len() == 1 => return None,
                None => self.inputs.pop(),
            };
            self.variables.remove("FNR");
        };
        for counter in ["NR", "FNR"] {
            self.set_variable(counter, Value::Number(self.variable(counter).number() + 1.0));
        }
        self.set_variable("FILENAME", Value::Text(name.to_owned()));
        Some(line)
    }

    fn set_line(&mut self, line: String) -> Flow {
        self.steps.take(0)?;
        let separator = self.variable("FS").known()?.into_text();
        let regex = if separator.chars().count() > 1 { Some(self.compile(&separator)?) } else { None };
        self.fields = functions::split(&line, &separator, regex.as_ref())?;
        self.fields.insert(0, line);
        Ok(())
    }

    /// Does something that may lead to more of the same.
    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if self.depth == DEPTH {
            return Err(format!("this awk program nests past the limit of {DEPTH} levels").into());
        }
        self.steps.take(0)?;
        self.depth += 1;
        let done = work(self);
        self.depth -= 1;
        done
    }

    fn execute(&mut self, statement: &Statement) -> Flow {
        self.deeper(|machine| machine.carry_out(statement))
    }

    fn carry_out(&mut self, statement: &Statement) -> Flow {
        match statement {
            Statement::Print { is_formatted, values, to } => {
                let values = self.values(values)?;
                let text = if *is_formatted { functions::formatted(&values)? } else { self.printed(&values)? };
                self.steps.take(text.len())?;
                match to {
                    Destination::Output => self.output += &text,
                    Destination::Shell => self.piped += &text,
                    Destination::Nowhere => {}
                }
                limits::check_size(self.output.len() + self.piped.len())?;
            }
            Statement::Evaluate(expression) => drop(self.evaluate(expression)?),
            Statement::Block(statements) => statements.iter().try_for_each(|statement| self.execute(statement))?,
            Statement::If(test, then, otherwise) => match (self.holds(test)?, otherwise) {
                (true, _) => self.execute(then)?,
                (false, Some(otherwise)) => self.execute(otherwise)?,
                (false, None) => {}
            },
            Statement::Loop { test, step, body, tests_first } => {
                let mut skips_test = !tests_first;
                while (std::mem::take(&mut skips_test) || test.as_ref().map_or(Ok(true), |test| self.holds(test))?)
                    && self.round(body)?
                {
                    step.as_ref().map(|step| self.evaluate(step)).transpose()?;
                }
            }
            Statement::Each(key, array, body) => {
                let mut keys: Vec<_> = self.array(array).keys().cloned().sorted_unstable().collect();
                self.steps.take(keys.iter().map(|key| 16 + key.len()).sum())?;
                keys.order_by(|left, right| natural(left).cmp(&natural(right)));
                for each in keys {
                    self.variables.insert(self.scoped(key), Value::Text(each));
                    if !self.round(body)? {
                        break;
                    }
                }
            }
            Statement::Delete(array, keys) if keys.is_empty() => self.array(array).clear(),
            Statement::Delete(array, keys) => {
                let key = self.key(keys)?;
                self.array(array).remove(&key);
            }
            Statement::Leave(word, value) => {
                let value = value.as_ref().map(|value| self.evaluate(value)).transpose()?;
                if let Some(status) = value.clone().filter(|_| *word == "exit") {
                    self.status = status.known()?.number() as i32 & 255;
                }
                return Err(Jump::Leave(word, value.unwrap_or_default()));
            }
        }
        Ok(())
    }

    /// Returns whether the loop goes on.
    fn round(&mut self, body: &Statement) -> Flow<bool> {
        match self.execute(body) {
            Ok(()) | Err(Jump::Leave("continue", _)) => Ok(true),
            Err(Jump::Leave("break", _)) => Ok(false),
            Err(jump) => Err(jump),
        }
    }

    fn printed(&self, values: &[Value]) -> Result<String, String> {
        let texts: Vec<_> = values.iter().map(Value::text).collect();
        Ok(self.joined(if texts.is_empty() { &self.fields[..1] } else { &texts })? + &self.variable("ORS").text())
    }

    fn joined(&self, texts: &[String]) -> Result<String, String> {
        let separator = self.variable("OFS").text();
        limits::check_size(separator.len().saturating_mul(texts.len())).map(|()| texts.join(&separator))
    }
}
