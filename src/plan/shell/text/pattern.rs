//! Shell patterns and POSIX regular expressions, both run by one engine in linear time.

use regex_lite::{Regex, RegexBuilder};

use crate::plan::limits;
use crate::plan::shell::syntax::Place;

/// So that a shell pattern matches this text and nothing else.
pub(in crate::plan) fn escape(text: &str) -> String {
    text.chars().flat_map(|it| "*?[\\(|)".contains(it).then_some('\\').into_iter().chain([it])).collect()
}

fn literal(character: char) -> String {
    regex_lite::escape(&character.to_string())
}

/// The set that follows a `[`, in the engine's notation, and what follows the set.
fn bracket<'a>(text: &'a str, negations: &[char]) -> Option<(String, &'a str)> {
    let (mut set, mut rest) =
        text.strip_prefix(negations).map_or(("[".to_owned(), text), |rest| ("[^".to_owned(), rest));
    let empty = set.len();
    loop {
        let next = rest.chars().next()?;
        let class = rest.strip_prefix("[:").and_then(|after| after.find(":]")).map(|end| &rest[..end + 4]);
        rest = &rest[class.map_or(next.len_utf8(), str::len)..];
        match (class, next) {
            (Some(class), _) => set += class,
            (_, ']') if set.len() > empty => return Some((set + "]", rest)),
            (_, '-') => set.push('-'),
            _ => set += &literal(next),
        }
    }
}

fn from_glob(glob: &str, star: &str) -> String {
    let mut expression = String::new();
    let mut rest = glob.chars();
    // The sign before each open group, as in `+(a|b)`.
    let mut groups = Vec::new();
    while let Some(character) = rest.next() {
        match (character, (character == '[').then(|| bracket(rest.as_str(), &['!', '^'])).flatten()) {
            ('@' | '?' | '*' | '+', _) if rest.as_str().starts_with('(') && rest.as_str().contains(')') => {
                rest.next();
                groups.push(character);
                expression += "(?:";
            }
            ('|', _) if !groups.is_empty() => expression.push('|'),
            (')', _) if !groups.is_empty() => {
                expression.push(')');
                expression.extend(groups.pop().filter(|sign| *sign != '@'));
            }
            (_, Some((set, after))) => (expression, rest) = (expression + &set, after.chars()),
            ('*', _) => expression += star,
            ('?', _) => expression.push('.'),
            ('\\', _) => expression += &literal(rest.next().unwrap_or('\\')),
            _ => expression += &literal(character),
        }
    }
    expression
}

fn compile(expression: &str, written: &str, ignore_case: bool) -> Result<Regex, String> {
    const MOST_BYTES: usize = 1 << 20;
    let mut builder = RegexBuilder::new(expression);
    let built = builder.dot_matches_new_line(true).case_insensitive(ignore_case).size_limit(MOST_BYTES).build();
    built.map_err(|error| format!("the pattern `{written}` is not understood: {error}"))
}

pub(in crate::plan) fn matches(glob: &str, text: &str) -> Result<bool, String> {
    if let Some(inside) = glob.strip_prefix("!(").filter(|inside| inside.ends_with(')')) {
        return matches(&format!("@({inside}"), text).map(|is_match| !is_match);
    }
    if !glob.contains(['*', '?', '[', '\\', '(']) {
        return Ok(glob == text);
    }
    Ok(compile(&format!("^{}$", from_glob(glob, ".*")), glob, false)?.is_match(text))
}

/// `${V#p}`, `${V##p}`, `${V%p}` and `${V%%p}`.
pub(in crate::plan) fn trim(text: &str, glob: &str, suffix: bool, longest: bool) -> Result<String, String> {
    let body = from_glob(glob, if longest { ".*" } else { ".*?" });
    let expression = match (suffix, longest) {
        (false, _) => format!("^{body}(.*)$"),
        (true, true) => format!("^(.*?){body}$"),
        (true, false) => format!("^(.*){body}$"),
    };
    let kept = compile(&expression, glob, false)?.captures(text).and_then(|found| found.get(1));
    Ok(kept.map_or(text, |kept| kept.as_str()).to_owned())
}

/// `${V/p/r}` and its kin.
pub(in crate::plan) fn replace(text: &str, glob: &str, with: &str, place: Place) -> Result<String, String> {
    let body = from_glob(glob, ".*");
    let expression = match place {
        Place::Start => format!("^{body}"),
        Place::End => format!("{body}$"),
        Place::First | Place::All if glob.is_empty() => return Ok(text.to_owned()),
        Place::First | Place::All => body,
    };
    substitute(&compile(&expression, glob, false)?, text, place == Place::All, |_| with.to_owned())
}

pub(in crate::plan) fn substitute(
    regex: &Regex,
    text: &str,
    all: bool,
    with: impl Fn(&regex_lite::Captures) -> String,
) -> Result<String, String> {
    let mut output = String::new();
    let mut copied = 0;
    for groups in regex.captures_iter(text).take(if all { usize::MAX } else { 1 }) {
        let whole = groups.get(0).map_or(copied..copied, |whole| whole.range());
        output.extend([&text[copied..whole.start], &with(&groups)]);
        copied = whole.end;
        limits::check_size(output.len())?;
    }
    Ok(output + &text[copied..])
}

/// A POSIX expression, basic or `extended`, in the engine's notation.
pub(in crate::plan) fn from_posix(written: &str, extended: bool) -> String {
    let is_swapped = |character: char| !extended && "(){}|+?".contains(character);
    let mut expression = String::new();
    let mut rest = written.chars();
    while let Some(character) = rest.next() {
        match (character, (character == '[').then(|| bracket(rest.as_str(), &['^'])).flatten()) {
            (_, Some((set, after))) => (expression, rest) = (expression + &set, after.chars()),
            ('\\', _) => match rest.next().unwrap_or('\\') {
                escaped if is_swapped(escaped) => expression.push(escaped),
                escaped if escaped.is_alphanumeric() || "<>".contains(escaped) => expression.extend(['\\', escaped]),
                escaped => expression += &literal(escaped),
            },
            _ if is_swapped(character) || character == '*' && expression.is_empty() => {
                expression += &literal(character)
            }
            _ => expression.push(character),
        }
    }
    expression
}

pub(in crate::plan) fn regex(written: &str, extended: bool, ignore_case: bool) -> Result<Regex, String> {
    compile(&from_posix(written, extended), written, ignore_case)
}

/// An expression that is in the engine's notation already.
pub(in crate::plan) fn native(expression: &str, ignore_case: bool) -> Result<Regex, String> {
    compile(expression, expression, ignore_case)
}
