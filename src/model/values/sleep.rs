//! How long a container's hook is sure to sleep, from its command.

use crate::model::{LONGEST_DURATION, Millis, parse_duration};

const SHELLS: [&str; 4] = ["sh", "bash", "ash", "dash"];

/// The sum of the sleeps that the command cannot avoid: `sleep 15`, or those at the top level of `sh -c`.
pub(crate) fn time_asleep(command: &[&str]) -> Millis {
    let Some((program, arguments)) = command.split_first() else { return Millis::ZERO };
    match program.rsplit('/').next().unwrap_or(program) {
        "sleep" => sum(arguments.iter().map(|word| operand(word))),
        "env" | "exec" | "busybox" => time_asleep(&arguments[..arguments.len().min(MOST_WORDS)]),
        shell if SHELLS.contains(&shell) => {
            let flag = arguments.iter().position(|word| word.starts_with('-') && word.contains('c'));
            flag.and_then(|at| arguments.get(at + 1)).map_or(Millis::ZERO, |script| in_script(script))
        }
        _ => Millis::ZERO,
    }
}

/// It bounds how deep wrappers can nest.
const MOST_WORDS: usize = 16;

fn sum(spans: impl Iterator<Item = Millis>) -> Millis {
    spans.fold(Millis::ZERO, |sum, span| (sum + span).min(LONGEST_DURATION))
}

fn operand(word: &str) -> Millis {
    match word.trim_matches(['"', '\'']) {
        "infinity" => LONGEST_DURATION,
        word => parse_duration(word).unwrap_or_default(),
    }
}

/// A sleep in a loop, a branch or the background may not hold the hook up, and nor may one after an `exit`.
fn in_script(script: &str) -> Millis {
    let mut depth = 0_usize;
    let mut sleeps = Vec::new();
    for command in script.split([';', '\n']).flat_map(|list| list.split("&&")) {
        let words: Vec<&str> = command.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        let keyword = words.iter().find(|word| !matches!(**word, "do" | "then" | "else")).copied();
        match keyword {
            _ if words.contains(&"exit") => break,
            Some("if" | "while" | "until" | "for" | "case") => depth += 1,
            Some("fi" | "done" | "esac") => depth = depth.saturating_sub(1),
            _ if words.last() == Some(&"{") => depth += 1,
            Some("}") => depth = depth.saturating_sub(1),
            _ if depth == 0 && words.last().is_some_and(|last| !last.ends_with('&')) => {
                let own = words.split(|word| matches!(*word, "||" | "|")).next().unwrap_or_default();
                sleeps.push(time_asleep(own));
            }
            _ => {}
        }
    }
    sum(sleeps.into_iter())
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
