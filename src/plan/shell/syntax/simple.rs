//! Simple commands: assignments, words and redirections.

use std::sync::Arc;

use super::cursor::{HereDocument, Parsed, Parser, Start};
use super::{
    Assigned, Assignment, Declaration, Form, Node, Operation, Redirect, Redirection, StaticUse, Word, is_name,
    name_length, placeholder,
};
use crate::plan::shell::check;

/// Stands for the descriptor of `{name}>file` until the command runs.
const CHOSEN_DESCRIPTOR: u32 = 10;
const DECLARERS: [&str; 5] = ["local", "declare", "typeset", "export", "readonly"];

impl Parser<'_> {
    pub fn simple(&mut self) -> Parsed<Node> {
        let start = self.start();
        let mut assignments = Vec::new();
        let mut words = Vec::new();
        let mut redirects = Vec::new();
        let mut declaration = None;
        loop {
            if self.redirect(&mut redirects)? {
                continue;
            }
            if !self.at_word() {
                break;
            } else if words.is_empty() && DECLARERS.contains(&self.peek_word()) {
                declaration = Some(self.declaration()?);
            } else if words.is_empty() && self.at_assignment() {
                assignments.push(self.assignment()?);
            } else {
                words.extend(self.braced_word()?);
            }
        }
        // `$(< file)` is short for `$(cat file)`.
        if words.is_empty()
            && assignments.is_empty()
            && matches!(&redirects[..], [Redirect { to: Redirection::Read(_), .. }])
        {
            words.push(Word::quoted("cat"));
        }
        let form = match declaration {
            Some(declaration) => Form::Declare(declaration),
            None if words.is_empty() && assignments.is_empty() && redirects.is_empty() => {
                return self.fail(format!("expected a command, found {}", self.found()));
            }
            None if words.is_empty() => Form::Assign(assignments),
            None => {
                self.note_command(start, &words);
                Form::Simple(assignments, words)
            }
        };
        let command = self.node(start, form);
        Ok(if redirects.is_empty() { command } else { self.node(start, Form::Redirected(command, redirects)) })
    }

    fn note_command(&mut self, start: Start, words: &[Word]) {
        let literals: Vec<String> = words.iter().map(|word| word.outline("$")).collect();
        let names: Vec<&str> = match &literals.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["read", rest @ ..] => rest.iter().copied().chain(["REPLY"]).collect(),
            ["mapfile" | "readarray", rest @ ..] => rest.iter().copied().chain(["MAPFILE"]).collect(),
            ["getopts", _, name, ..] => vec![name, "OPTARG", "OPTIND"],
            ["unset", rest @ ..] => rest.to_vec(),
            ["let", rest @ ..] => rest.iter().map(|expression| &expression[..name_length(expression)]).collect(),
            ["printf", "-v", name, ..] => vec![name],
            [name, ..] if name.chars().all(|it| it.is_ascii_graphic()) && !reads_closely(&literals) => {
                // A curly quote does no harm in a message, or in a command that is not run.
                let pasted = self.uses.within(start.uses..self.start().uses);
                pasted
                    .filter(|usage| matches!(usage, StaticUse::Pasted(_)))
                    .for_each(|usage| *usage = StaticUse::Excused);
                Vec::new()
            }
            _ => Vec::new(),
        };
        for name in names.into_iter().filter(|name| is_name(name)) {
            self.note(StaticUse::Assigns(name.to_owned()));
        }
        self.uses.add(start.line, StaticUse::Runs(words.to_vec()));
    }

    fn declaration(&mut self) -> Parsed<Declaration> {
        let keyword = self.take(self.peek_word().len());
        let mut options = String::from(match keyword {
            "export" => "x",
            "readonly" => "r",
            _ => "",
        });
        let mut assignments = Vec::new();
        let mut words = Vec::new();
        let mut local = !matches!(keyword, "export" | "readonly");
        while self.at_word() && !self.at_redirect() {
            let word = self.peek_word();
            if self.at_assignment() {
                assignments.push(self.assignment()?);
            } else if is_name(word) {
                let name = self.take(word.len()).to_owned();
                if local && !options.contains(['p', 'f', 'F']) {
                    self.note(StaticUse::Assigns(name.clone()));
                }
                let value = Assigned::Nothing;
                assignments.push(Assignment { name, index: None, append: false, value, reads_itself: false });
            } else if word.starts_with(['-', '+']) {
                self.take(word.len());
                options.push_str(word.strip_prefix('-').unwrap_or_default());
                local &= !word.contains('g');
            } else {
                words.push(self.word()?);
            }
        }
        if keyword == "export" && options.contains('n') {
            options = "X".to_owned();
        }
        Ok(Declaration { local, options, assignments, words })
    }

    fn at_redirect(&self) -> bool {
        let after_number = self.rest().trim_start_matches(|character: char| character.is_ascii_digit());
        after_number.starts_with(['<', '>']) && placeholder::at(after_number).is_none()
    }

    fn at_assignment(&self) -> bool {
        let (name, rest) = self.rest().split_at(name_length(self.rest()));
        let rest = if rest.starts_with('[') { self.after_subscript(name.len()) } else { rest };
        !name.is_empty() && (rest.starts_with('=') || rest.starts_with("+="))
    }

    /// What follows the `[...]` that starts `offset` bytes ahead.
    fn after_subscript(&self, offset: usize) -> &str {
        let line = &self.rest_of_line()[offset..];
        let mut depth = 0_isize;
        let end = line.find(|character| {
            depth += isize::from(character == '[') - isize::from(character == ']');
            depth == 0 && character == ']'
        });
        end.map_or("", |end| &line[end + 1..])
    }

    fn assignment(&mut self) -> Parsed<Assignment> {
        let name = self.take(name_length(self.rest())).to_owned();
        let index = self.eat("[").then(|| self.subscript()).transpose()?;
        let append = self.eat("+");
        self.eat("=");
        let first_fact = self.start().uses;
        let ahead = self.rest();
        let value = if self.eat("(") { Assigned::Array(self.array()?) } else { Assigned::Scalar(self.word()?) };
        let written = ahead.get(..ahead.len().saturating_sub(self.rest().len())).unwrap_or_default();
        let mut sums = written.split("$((").skip(1).filter_map(|sum| sum.split("))").next());
        let reads_itself =
            sums.any(|sum| sum.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name))
                || self.uses.noted.iter().skip(first_fact).any(
                    |(_, usage)| matches!(usage, StaticUse::Reads(read) | StaticUse::Guards(read) if *read == name),
                );
        // `export NODE="$NODE"` passes on what the user has set.
        let passes_on = matches!(&value, Assigned::Scalar(word)
            if word.lone_parameter().is_some_and(|it| it.name == name && matches!(it.operation, Operation::Value)));
        if !passes_on {
            self.note(StaticUse::Assigns(name.clone()));
        }
        if !passes_on && !append && index.is_none() {
            self.note(StaticUse::Settable(name.clone()));
        }
        Ok(Assignment { name, index, append, value, reads_itself })
    }

    fn array(&mut self) -> Parsed<Vec<(Option<Word>, Word)>> {
        let line = self.line;
        let mut entries = Vec::new();
        loop {
            self.skip_gap()?;
            if !self.at_word() {
                return self.expect(")", "(", line).map(|()| entries);
            }
            if self.peek() == Some('[') && self.after_subscript(0).starts_with('=') {
                self.eat("[");
                let key = self.subscript()?;
                self.eat("=");
                entries.push((Some(key), self.word()?));
            } else {
                entries.extend(self.braced_word()?.into_iter().map(|word| (None, word)));
            }
        }
    }

    /// Reads a redirection if one is next.
    pub fn redirect(&mut self, redirects: &mut Vec<Redirect>) -> Parsed<bool> {
        self.skip_blanks();
        // `exec {lock}>file` has the shell choose a descriptor.
        let chosen = self.rest().strip_prefix('{').map(|rest| rest.split_at(name_length(rest)));
        let chosen = chosen.and_then(|(name, rest)| Some((name, rest.strip_prefix('}')?)));
        let after_number = match chosen {
            Some((_, rest)) => rest,
            None => self.rest().trim_start_matches(|character: char| character.is_ascii_digit()),
        };
        if placeholder::at(after_number).is_some() {
            return Ok(false);
        }
        let operators = ["<<<", "<<-", "<<", "<&", "<>", "<(", "<", ">>", ">&", ">|", ">(", ">", "&>>", "&>"];
        let found = operators.into_iter().find(|operator| after_number.starts_with(operator));
        let Some(operator) = found.filter(|operator| !operator.ends_with('(')) else { return Ok(false) };
        let number = self.take(self.rest().len() - after_number.len());
        let descriptor = number.parse().unwrap_or(u32::from(!operator.starts_with('<')));
        let descriptor = chosen.map_or(descriptor, |(name, _)| {
            self.note(StaticUse::Assigns(name.to_owned()));
            CHOSEN_DESCRIPTOR
        });
        self.eat(operator);
        self.skip_blanks();
        let start = self.start();
        let word = self.required_word(&format!("`{operator}`"))?;
        let literal = word.literal().unwrap_or_default();
        let to = match (operator, literal.parse()) {
            ("<<<", _) => Redirection::HereString(word),
            ("<<" | "<<-", _) => self.await_document(self.since(start), operator == "<<-"),
            ("<&" | ">&", Ok(other)) => Redirection::Duplicate(other),
            ("<&" | ">&", _) if literal == "-" => Redirection::Close,
            ("<&" | ">&", _) if word.lone_parameter().is_some() => Redirection::DuplicateNamed(word),
            ("<>", _) => Redirection::Write { path: word, append: true },
            ("<" | "<&", _) => Redirection::Read(word),
            _ => Redirection::Write { path: word, append: operator.ends_with(">>") },
        };
        let errors_too = operator.contains('&') && matches!(to, Redirection::Write { .. });
        redirects.push(Redirect { descriptor, variable: chosen.map(|(name, _)| name.to_owned()), to });
        redirects.extend(errors_too.then_some(Redirect::ERRORS_TOO));
        Ok(true)
    }

    fn await_document(&mut self, written: &str, strips_tabs: bool) -> Redirection {
        let delimiter = written.replace(['\'', '"', '\\'], "");
        let body = Arc::default();
        self.awaited.push(HereDocument {
            expands: delimiter == written,
            delimiter,
            strips_tabs,
            body: Arc::clone(&body),
        });
        self.uses.substitutions += 1;
        Redirection::HereDocument(body)
    }
}

/// Whether a rehearsal goes by the very characters of the command.
fn reads_closely(words: &[String]) -> bool {
    let name = words.first().map_or("", String::as_str);
    !matches!(name, "echo" | "printf") && (name.contains('$') || words.iter().any(|word| check::is_known(word)))
}
