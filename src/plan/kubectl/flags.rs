//! Flags, read as kubectl's flag library reads them.

use std::ops::{Deref, DerefMut};

use super::verbs::Verb;
use super::{Problem, VerbResult};
use crate::model::{DurationError, Millis, Selector, parse_duration, syntax};
use crate::plan::error::suggestion;
use crate::plan::{DryRun, unknown};

/// A flag of kubectl's: its long name, its letter or `' '`, and what it takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flag(pub &'static str, pub char, pub Takes);

/// The sort of value that a flag takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takes {
    /// Nothing, or `=true` or `=false`.
    Switch,
    /// A value only after `=`.
    Optional,
    Text,
    Number,
    Duration,
    Selector,
}

pub(super) const fn switch(name: &'static str) -> Flag {
    Flag(name, ' ', Takes::Switch)
}

pub(super) const fn text(name: &'static str) -> Flag {
    Flag(name, ' ', Takes::Text)
}

pub(super) const fn number(name: &'static str) -> Flag {
    Flag(name, ' ', Takes::Number)
}

#[rustfmt::skip]
pub(super) const GLOBAL: &[Flag] = &[
    Flag("namespace", 'n', Takes::Text), Flag("server", 's', Takes::Text), Flag("v", 'v', Takes::Number),
    text("as"), text("as-group"), text("as-uid"), text("cache-dir"), text("certificate-authority"),
    text("client-certificate"), text("client-key"), text("cluster"), text("context"), text("kubeconfig"),
    text("kuberc"), text("log-flush-frequency"), text("loglevel"), text("password"), text("profile"),
    text("profile-output"), text("request-timeout"), text("tls-server-name"), text("token"), text("user"),
    text("username"), text("vmodule"), switch("disable-compression"), switch("insecure-skip-tls-verify"),
    switch("match-server-version"), switch("warnings-as-errors"),
];

/// What is read of the flags of a command that takes any.
const READ_ANYWAY: &[Flag] = &[Flag("output", 'o', Takes::Text), Flag("selector", 'l', Takes::Text)];

/// The flags that say which cluster is meant, and who asks. A token or a password is not to be copied.
#[rustfmt::skip]
pub(super) const CONNECTION: &[&str] = &[
    "kubeconfig", "cluster", "server", "tls-server-name", "certificate-authority", "client-certificate", "client-key",
    "user", "as", "as-group", "as-uid",
];

/// A command's words after its verb, sorted into flags and the rest.
#[derive(Debug, Default)]
pub(super) struct Arguments {
    pub positional: Vec<String>,
    flags: Vec<(&'static str, String)>,
}

impl Arguments {
    /// With no `known` flags, as for a command that only prints, any is accepted.
    pub fn parse(words: &[&str], verb: &str, known: Option<&[&[Flag]]>) -> VerbResult<Self> {
        let all = || known.unwrap_or(&[READ_ANYWAY]).iter().copied().flatten().chain(GLOBAL);
        let mut parsed = Self::default();
        let mut words = words.iter().copied();
        while let Some(word) = words.next() {
            if word == "--" {
                parsed.positional.extend(words.by_ref().map(str::to_owned));
            } else if let Some(long) = word.strip_prefix("--") {
                let (name, value) = long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
                match all().find(|flag| flag.0 == name.replace('_', "-")) {
                    Some(flag) => parsed.add(*flag, value, &mut words)?,
                    None if known.is_none() => {}
                    None => return Err(unknown_flag(&format!("--{name}"), verb, all())),
                }
            } else if let Some(mut letters) = word.strip_prefix('-').filter(|letters| !letters.is_empty()) {
                while let Some(letter) = letters.chars().next() {
                    letters = &letters[letter.len_utf8()..];
                    let Some(flag) = all().find(|flag| flag.1 == letter && letter != ' ') else {
                        if known.is_none() {
                            break;
                        }
                        return Err(unknown_flag(word, verb, all()));
                    };
                    let has_value = letters.starts_with('=') || flag.2 != Takes::Switch && !letters.is_empty();
                    let value = has_value.then(|| std::mem::take(&mut letters));
                    parsed.add(*flag, value.map(|value| value.strip_prefix('=').unwrap_or(value)), &mut words)?;
                }
            } else {
                parsed.positional.push(word.to_owned());
            }
        }
        Ok(parsed)
    }

    fn add<'a>(
        &mut self,
        flag: Flag,
        value: Option<&'a str>,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> VerbResult<()> {
        let Flag(name, _, takes) = flag;
        let value = match takes {
            Takes::Switch | Takes::Optional => value.unwrap_or("true"),
            _ => value.or_else(|| rest.next()).ok_or_else(|| Problem::Incomplete(format!("--{name} needs a value")))?,
        };
        let wanted = match takes {
            _ if value.contains(unknown::is_mark) => None,
            Takes::Switch => truth(value).is_none().then_some("true or false"),
            Takes::Number => value.parse::<i32>().is_err().then_some("a whole number that fits in 32 bits"),
            Takes::Duration if matches!(parse_duration(value), Err(DurationError::TooLong(_))) => {
                Some("a duration within the limit of 292 years")
            }
            Takes::Duration => signed_duration(value).is_none().then_some("a duration with a unit, such as 90s or 5m"),
            Takes::Selector => syntax::selector(value).map(|_| None)?,
            Takes::Optional | Takes::Text => None,
        };
        if let Some(wanted) = wanted {
            return Err(format!("--{name} takes {wanted}, not `{value}`").into());
        }
        self.flags.push((name, value.to_owned()));
        Ok(())
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.flags.iter().filter(move |(held, _)| *held == name).map(|(_, value)| value.as_str())
    }

    /// The last value given, unless it is empty.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.all(name).last().filter(|value| !value.is_empty())
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        truth(self.text(name)?)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.switch(name) == Some(true)
    }

    pub fn number(&self, name: &str) -> Option<i32> {
        self.text(name)?.parse().ok()
    }

    /// Whole seconds, where a negative number means unset.
    pub fn seconds(&self, name: &str) -> Option<Millis> {
        self.number(name).filter(|seconds| *seconds >= 0).map(|seconds| Millis::seconds(seconds.into()))
    }

    pub fn duration(&self, name: &str) -> Option<Millis> {
        signed_duration(self.text(name)?)
    }

    /// `--timeout`, where zero means none.
    pub fn timeout(&self) -> Option<Millis> {
        self.duration("timeout").filter(|timeout| *timeout > Millis::ZERO)
    }

    pub fn selector(&self, name: &str) -> VerbResult<Selector> {
        Ok(syntax::selector(self.text(name).unwrap_or_default())?)
    }

    pub fn dry_run(&self) -> VerbResult<Option<DryRun>> {
        match self.text("dry-run") {
            None | Some("none") => Ok(None),
            Some("client") => Ok(Some(DryRun::Client)),
            Some("server") => Ok(Some(DryRun::Server)),
            Some(other) => match truth(other) {
                Some(is_on) => Ok(is_on.then_some(DryRun::Client)),
                None => Err(format!("--dry-run takes client, server or none, not `{other}`").into()),
            },
        }
    }
}

/// A command's arguments, with no unknown value that could change what it does. A verb is given no others.
pub(super) struct KnownArguments(Arguments);

impl KnownArguments {
    pub fn new(arguments: Arguments, verb: &Verb) -> Result<Self, String> {
        if verb.only_prints() {
            return Ok(Self(arguments));
        }
        for word in &arguments.positional {
            let pair = word.split_once('=').filter(|_| verb.takes_unknown_values());
            unknown::exact(pair.map_or(word.as_str(), |(key, _)| key))?;
        }
        // A file's name is checked when it is read, and the other global flags reach no request.
        let is_free = |name: &str| {
            matches!(name, "filename" | "patch-file") || name != "namespace" && GLOBAL.iter().any(|flag| flag.0 == name)
        };
        for (_, value) in arguments.flags.iter().filter(|(name, _)| !is_free(name)) {
            unknown::exact(value)?;
        }
        Ok(Self(arguments))
    }
}

impl Deref for KnownArguments {
    type Target = Arguments;

    fn deref(&self) -> &Arguments {
        &self.0
    }
}

impl DerefMut for KnownArguments {
    fn deref_mut(&mut self) -> &mut Arguments {
        &mut self.0
    }
}

fn truth(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "True" | "TRUE" => Some(true),
        "0" | "f" | "F" | "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

fn signed_duration(text: &str) -> Option<Millis> {
    let (sign, unsigned) = text.strip_prefix('-').map_or((1, text), |unsigned| (-1, unsigned));
    let has_unit = unsigned == "0" || unsigned.ends_with(char::is_alphabetic);
    parse_duration(unsigned).ok().filter(|_| has_unit).map(|span| span.times(sign))
}

fn unknown_flag<'a>(written: &str, verb: &str, known: impl Iterator<Item = &'a Flag>) -> Problem {
    if written.contains(unknown::is_mark) {
        return Problem::Deferred;
    }
    let names: Vec<String> = known.map(|flag| format!("--{}", flag.0)).collect();
    let advice = suggestion(written, names.iter().map(String::as_str));
    Problem::Bad(format!("`kubectl {verb}` has no flag `{written}`{advice}"))
}
