//! `getopts` and `getopt`, with which a script reads its own options.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::needs::Need;
use crate::plan::shell::text::options::GetoptArguments;

pub(super) fn getopts(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let [letters, name, given @ ..] = builtin.arguments else {
        return Err("`getopts` needs the options' letters and a variable's name".to_owned());
    };
    interpreter.trace("#");
    let shell = &mut interpreter.shell;
    let words = if given.is_empty() { shell.arguments.texts() } else { given.to_vec() };
    let mut index = shell.get("OPTIND").and_then(|it| it.parse().ok()).unwrap_or(1_usize).max(1);
    let offset = if shell.option_place.0 == index { shell.option_place.1.max(1) } else { 1 };
    let word = words.get(index - 1).map_or("", String::as_str);
    let mut rest = word.get(offset..).filter(|_| word.starts_with('-') && word != "--").unwrap_or_default().chars();
    shell.unset("OPTARG");
    let Some(letter) = rest.next() else {
        shell.set("OPTIND", (index + usize::from(word == "--")).to_string());
        shell.set(name, "?".to_owned());
        shell.option_place = (0, 0);
        interpreter.status = 1;
        return Ok(());
    };
    let is_silent = letters.starts_with(':');
    let takes_value = letter != ':' && letters.contains(&format!("{letter}:"));
    let rest = rest.as_str();
    let stays = !takes_value && !rest.is_empty();
    index += usize::from(!stays);
    let (found, value) = match words.get(index - 1) {
        _ if letter == ':' || !letters.contains(letter) => ('?', is_silent.then(|| letter.to_string())),
        _ if !takes_value => (letter, None),
        _ if !rest.is_empty() => (letter, Some(rest.to_owned())),
        Some(next) => {
            index += 1;
            (letter, Some(next.clone()))
        }
        None if is_silent => (':', Some(letter.to_string())),
        None => ('?', None),
    };
    shell.option_place = (index, if stays { word.len() - rest.len() } else { 0 });
    shell.set("OPTIND", index.to_string());
    shell.set(name, found.to_string());
    value.into_iter().for_each(|value| shell.set("OPTARG", value));
    Ok(())
}

/// The one of util-linux, which prints the options in order for `eval set --`.
pub(super) fn getopt(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let long = [("options", 'o'), ("longoptions", 'l'), ("long", 'l'), ("name", 'n'), ("test", 'T'), ("quiet", 'q')];
    let own = GetoptArguments::parse("getopt", builtin.arguments, "+aquTo:l:n:s:", &long)?;
    if own.has('T') {
        interpreter.status = 4;
        return Ok(());
    }
    let mut words = own.operands.iter().map(String::as_str);
    let letters = own.value('o').or_else(|| words.next()).unwrap_or_default();
    let names: Vec<_> = own.values('l').flat_map(|list| list.split([',', ' ', '\n'])).collect();
    let is_quoted = own.has('o') && !own.has('u');
    let shown = |word: &str| if is_quoted { format!(" '{}'", word.replace('\'', r"'\''")) } else { format!(" {word}") };
    let mut options = String::new();
    let mut operands = String::new();
    while let Some(word) = words.next().filter(|word| *word != "--") {
        // Each option with the colons of its declaration, and the value that is attached to it.
        let mut found = Vec::new();
        if let Some(long) = word.strip_prefix("--") {
            let (name, attached) = long.split_once('=').unwrap_or((long, ""));
            let colons = names.iter().find(|it| it.trim_end_matches(':') == name).map(|it| it.len() - name.len());
            found.push((format!("--{name}"), colons, attached));
        } else if let Some(cluster) = word.strip_prefix('-').filter(|cluster| !cluster.is_empty()) {
            for (at, letter) in cluster.char_indices() {
                let colons = letters.split_once(letter).map(|(_, it)| it.len() - it.trim_start_matches(':').len());
                found.push((format!("-{letter}"), colons, &cluster[at + letter.len_utf8()..]));
                if colons > Some(0) {
                    break;
                }
            }
        } else {
            operands += &shown(word);
        }
        for (option, colons, attached) in found {
            let value = match colons {
                Some(0) => Some(String::new()),
                Some(1) if attached.is_empty() => words.next().map(shown),
                _ => colons.map(|_| shown(attached)),
            };
            match value {
                Some(value) => options += &format!(" {option}{value}"),
                None => interpreter.status = 1,
            }
        }
    }
    operands.extend(words.map(shown));
    interpreter.needs.insert(Need::Arguments);
    interpreter.write(1, &format!("{options} --{operands}\n"))
}
