//! `set` and `shopt`.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::state::{Arguments, ShellOptions};

/// Options that change nothing in a rehearsal.
#[rustfmt::skip]
const WITHOUT_EFFECT: [&str; 28] = [
    "x", "xtrace", "v", "verbose", "m", "monitor", "b", "notify", "h", "hashall", "H", "histexpand", "history", "T",
    "functrace", "P", "physical", "B", "braceexpand", "C", "noclobber", "posix", "vi", "emacs", "ignoreeof", "l", "i",
    "",
];

impl ShellOptions {
    pub fn switch(&mut self, name: &str) -> Option<&mut bool> {
        Some(match name {
            "e" | "errexit" => &mut self.errexit,
            "u" | "nounset" => &mut self.nounset,
            "E" | "errtrace" => &mut self.errtrace,
            "f" | "noglob" => &mut self.noglob,
            "a" | "allexport" => &mut self.allexport,
            "pipefail" => &mut self.pipefail,
            "nullglob" => &mut self.nullglob,
            "inherit_errexit" => &mut self.inherit_errexit,
            "nocasematch" => &mut self.nocasematch,
            "expand_aliases" => &mut self.expand_aliases,
            "lastpipe" => &mut self.lastpipe,
            _ => return None,
        })
    }

    /// `$-`.
    pub fn letters(mut self) -> String {
        ["a", "e", "f", "u", "E"].into_iter().filter(|it| self.switch(it).is_some_and(|is_on| *is_on)).collect()
    }

    pub fn set(&mut self, name: &str, is_on: bool) -> Done {
        match self.switch(name) {
            Some(switch) => *switch = is_on,
            None if WITHOUT_EFFECT.contains(&name) => {}
            None => return Err(format!("the shell option `{name}` is not understood")),
        }
        Ok(())
    }
}

pub(super) fn set(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    if let Some(arguments) = set_options(&mut interpreter.shell.options, builtin.arguments)? {
        interpreter.shell.arguments = Arguments::new(arguments, &interpreter.needs);
    }
    Ok(())
}

/// Returns the new arguments, if any are given.
pub(super) fn set_options<'a>(options: &mut ShellOptions, words: &'a [String]) -> Result<Option<&'a [String]>, String> {
    let mut rest = words.iter();
    while let Some(word) = rest.as_slice().first() {
        let Some(letters) = word.strip_prefix(['-', '+']) else { return Ok(Some(rest.as_slice())) };
        rest.next();
        if letters == "-" {
            return Ok(Some(rest.as_slice()));
        }
        for letter in letters.chars() {
            let name = if letter == 'o' { rest.next().cloned().unwrap_or_default() } else { letter.to_string() };
            options.set(&name, word.starts_with('-'))?;
        }
    }
    Ok(None)
}

/// An option that the interpreter does not have concerns the terminal or file patterns, or is always on.
pub(super) fn shopt(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (flags, names): (Vec<_>, Vec<_>) = builtin.arguments.iter().partition(|word| word.starts_with('-'));
    let has = |letter: char| flags.iter().any(|flag| flag.contains(letter));
    for name in names {
        match interpreter.shell.options.switch(name) {
            Some(switch) if has('s') || has('u') => *switch = has('s'),
            None if has('s') || has('u') => {}
            switch => {
                let is_on = switch.is_some_and(|is_on| *is_on);
                interpreter.status |= i32::from(!is_on);
                if has('p') {
                    let flag = if is_on { 's' } else { 'u' };
                    interpreter.write(1, &format!("shopt -{flag} {name}\n"))?;
                }
            }
        }
    }
    Ok(())
}
