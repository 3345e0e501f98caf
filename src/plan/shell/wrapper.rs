//! `sudo` and `timeout`, which run the command that follows them.

use super::interpreter::sleep_time;
use super::syntax::is_name;
use super::text::options::GetoptArguments;
use crate::model::Millis;
use crate::plan::unknown;

/// A command with its `sudo` and `timeout` taken off.
pub(super) struct Wrapped {
    pub command: Vec<String>,
    /// How long it may take. An error if that is not a time, or is not known yet.
    pub limit: Result<Option<Millis>, String>,
}

/// Takes off every wrapper in front of a command. `None` if it has none.
pub(super) fn unwrapped(words: &[String]) -> Result<Option<Wrapped>, String> {
    const MOST_WRAPPERS: usize = 4;
    let mut wrapped = Wrapped { command: Vec::new(), limit: Ok(None) };
    for depth in 0..=MOST_WRAPPERS {
        let (name, arguments) = match if depth == 0 { words } else { &wrapped.command }.split_first() {
            Some((name, arguments)) if matches!(name.as_str(), "sudo" | "timeout") => (name, arguments),
            None if depth > 0 => return Err("`sudo` and `timeout` need a command after them".to_owned()),
            _ => return Ok((depth > 0).then_some(wrapped)),
        };
        if name == "sudo" {
            let operands =
                GetoptArguments::parse(name, arguments, "+EHnu:", &[("preserve-env", 'E'), ("user", 'u')])?.operands;
            let is_setting = |word: &String| word.split_once('=').is_some_and(|(name, _)| is_name(name));
            wrapped.command = operands.into_iter().skip_while(is_setting).collect();
        } else {
            let long = [("foreground", 'f'), ("kill-after", 'k'), ("signal", 's'), ("verbose", 'v')];
            let mut operands = GetoptArguments::parse(name, arguments, "+fk:s:v", &long)?.operands.into_iter();
            let time = operands.next().unwrap_or_default();
            let limit = unknown::exact(&time).and_then(|_| {
                let limit = sleep_time(std::slice::from_ref(&time));
                limit.map_err(|_| format!("`timeout` takes a number with s, m, h or d, not `{time}`"))
            });
            let shorter = |outer: Option<Millis>, own: Millis| {
                outer.into_iter().chain(Some(own).filter(|it| *it > Millis::ZERO)).min()
            };
            wrapped.limit = wrapped.limit.and_then(|outer| Ok(shorter(outer, limit?)));
            wrapped.command = operands.collect();
        }
    }
    Err(format!("at most {MOST_WRAPPERS} of `sudo` and `timeout` are understood before a command"))
}
