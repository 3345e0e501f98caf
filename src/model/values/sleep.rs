//! How long a container's hook is sure to sleep, from its command.

use std::iter::Peekable;

use super::hook_words::{Token, tokens};
use crate::model::{LONGEST_DURATION, Millis, parse_duration};

const SHELLS: [&str; 6] = ["sh", "bash", "ash", "dash", "ksh", "zsh"];
/// How deep wrappers, shells and groups are followed.
const DEEPEST: usize = 16;

/// The sum of the sleeps that the command cannot avoid: `sleep 15`, or those at the top level of `sh -c`.
pub(crate) fn time_asleep(command: &[&str]) -> Millis {
    in_command(command, 0)
}

fn in_command(command: &[&str], depth: usize) -> Millis {
    let Some((program, arguments)) = command.split_first().filter(|_| depth < DEEPEST) else { return Millis::ZERO };
    let operands = &arguments[arguments.iter().take_while(|word| word.starts_with('-')).count()..];
    match program.rsplit('/').next().unwrap_or(program) {
        _ if program.contains('=') => in_command(arguments, depth + 1),
        "sleep" => operands.iter().fold(Millis::ZERO, |sum, word| plus(sum, duration(word))),
        "env" | "exec" | "busybox" | "command" | "nohup" | "time" | "!" => in_command(operands, depth + 1),
        "timeout" => match operands.split_first() {
            Some((most, command)) => duration(most).min(in_command(command, depth + 1)),
            None => Millis::ZERO,
        },
        shell if SHELLS.contains(&shell) => {
            let is_flag = |word: &&&str| word.starts_with('-') && !word.starts_with("--") && word.contains('c');
            let mut rest = arguments.iter().skip_while(|word| !is_flag(word));
            while let Some(word) = rest.next() {
                if !word.starts_with(['-', '+']) {
                    return Script(tokens(word, shell == "bash").into_iter().peekable()).list(depth + 1).sleeps;
                } else if word.ends_with('o') {
                    // The name of an option, as in `-o pipefail`.
                    rest.next();
                }
            }
            Millis::ZERO
        }
        _ => Millis::ZERO,
    }
}

fn plus(sum: Millis, span: Millis) -> Millis {
    (sum + span).min(LONGEST_DURATION)
}

fn duration(word: &str) -> Millis {
    if word == "infinity" { LONGEST_DURATION } else { parse_duration(word).unwrap_or_default() }
}

/// What a part of a script does.
#[derive(Default)]
struct Effect {
    sleeps: Millis,
    may_exit: bool,
    /// For the jobs in the background.
    waits: bool,
}

/// What is left to read of a script.
struct Script(Peekable<std::vec::IntoIter<Token>>);

impl Script {
    fn takes(&mut self, operator: &'static str) -> bool {
        self.0.next_if_eq(&Token::Operator(operator)).is_some()
    }

    fn word(&mut self) -> Option<String> {
        match self.0.next_if(|token| matches!(token, Token::Word(_)))? {
            Token::Word(word) => Some(word),
            Token::Operator(_) => None,
        }
    }

    /// Commands up to the end of their group. A sleep after an `exit` may not be reached.
    fn list(&mut self, depth: usize) -> Effect {
        let mut all = Effect::default();
        let mut jobs_end = Millis::ZERO;
        while self.0.peek().is_some() && !self.takes(")") && self.0.next_if_eq(&Token::Word("}".into())).is_none() {
            if self.takes(";") {
                continue;
            }
            let chain = self.chain(depth);
            let end = plus(all.sleeps, chain.sleeps);
            match (self.takes("&"), all.may_exit) {
                (_, true) => {}
                (true, _) => jobs_end = jobs_end.max(end),
                _ => (all.sleeps, all.may_exit) = (if chain.waits { end.max(jobs_end) } else { end }, chain.may_exit),
            }
        }
        all
    }

    /// Pipelines joined by `&&` and `||`. Each is taken to succeed.
    fn chain(&mut self, depth: usize) -> Effect {
        let mut all = Effect::default();
        let mut runs = true;
        loop {
            let mut pipeline = self.command(depth);
            while self.takes("|") {
                pipeline = Effect { sleeps: pipeline.sleeps.max(self.command(depth).sleeps), ..Effect::default() };
            }
            if runs && !all.may_exit {
                all.sleeps = plus(all.sleeps, pipeline.sleeps);
                all.waits |= pipeline.waits;
            }
            all.may_exit |= pipeline.may_exit;
            runs = self.takes("&&");
            if !runs && !self.takes("||") {
                return all;
            }
        }
    }

    fn command(&mut self, depth: usize) -> Effect {
        while self.takes(";") {}
        if depth >= DEEPEST {
            self.0.by_ref().for_each(drop);
        }
        if self.takes("(") {
            return Effect { sleeps: self.list(depth + 1).sleeps, ..Effect::default() };
        }
        let Some(first) = self.word() else { return Effect::default() };
        match first.as_str() {
            "{" => return self.list(depth + 1),
            keyword if opens_compound(keyword) => return self.compound(),
            _ => {}
        }
        let mut words = vec![first];
        if words[0] == "function" {
            words.extend(self.word());
        } else {
            words.extend(std::iter::from_fn(|| self.word()));
        }
        let has_parentheses = self.takes("(") && self.takes(")");
        if has_parentheses || words[0] == "function" {
            // A definition runs nothing.
            self.command(depth + 1);
            return Effect::default();
        }
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let may_exit = matches!(words[..], ["exit", ..] | ["exec", _, ..]);
        Effect { sleeps: in_command(&words, depth), may_exit, waits: words[0] == "wait" }
    }

    /// The rest of a loop or a branch, whose sleeps may not happen.
    fn compound(&mut self) -> Effect {
        let mut effect = Effect::default();
        let mut open = 1_usize;
        let mut begins_command = true;
        while open > 0 {
            let word = match self.0.next() {
                Some(Token::Word(word)) => word,
                Some(Token::Operator(_)) => {
                    begins_command = true;
                    continue;
                }
                None => break,
            };
            if begins_command {
                open += usize::from(opens_compound(&word));
                open -= usize::from(["fi", "done", "esac"].contains(&word.as_str()));
                effect.may_exit |= word == "exit";
                begins_command = ["do", "then", "else", "{"].contains(&word.as_str());
            }
        }
        effect
    }
}

fn opens_compound(word: &str) -> bool {
    ["if", "while", "until", "for", "case"].contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sleeps_that_are_sure_count() {
        assert_eq!(time_asleep(&["/bin/sleep", "1m", "5"]), Millis::seconds(65));
        assert_eq!(time_asleep(&["/usr/bin/env", "bash", "-ec", "sleep 7"]), Millis::seconds(7));
        assert_eq!(time_asleep(&["nginx", "-s", "quit"]), Millis::ZERO);
        for (script, seconds) in [
            ("sleep 5; nginx -s quit && sleep 10", 15),
            ("touch /tmp/stop\n/bin/sleep 30 # for the load balancer", 30),
            ("while pgrep nginx; do\n sleep 1\ndone; sleep 2", 2),
            ("if test -e /x; then sleep 9; fi", 0),
            ("sleep 60 &", 0),
            ("sleep $PAUSE", 0),
            ("drain || sleep 60", 0),
            ("sleep 3; test -e /x || exit 0; sleep 60", 3),
        ] {
            assert_eq!(time_asleep(&["sh", "-c", script]), Millis::seconds(seconds), "{script}");
        }
    }
}
