//! Makes text from the input unable to steer whatever shows it.

/// Control characters, those that reorder or break a line, and those that XML cannot hold become visible escapes.
pub(crate) fn sanitize(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{061c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{fffe}'
            | '\u{ffff}' => shown.extend(character.escape_unicode()),
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// As [`sanitize`], for text that is meant to have several lines.
pub(crate) fn sanitize_lines(text: &str) -> String {
    text.split('\n').map(sanitize).collect::<Vec<_>>().join("\n")
}

/// As [`sanitize_lines`], for a script, whose tabs must stay tabs.
pub(crate) fn sanitize_script(text: &str) -> String {
    text.split('\t').map(sanitize_lines).collect::<Vec<_>>().join("\t")
}

/// Shortened and harmless. A page keeps its own line breaks, so those of a name must be escaped before it is set.
pub(crate) fn one_line(text: &str, room: usize) -> String {
    sanitize(&shortened(text, room))
}

/// At most `room` characters. It is cut in the middle, as names differ at both ends.
pub(crate) fn shortened(text: &str, room: usize) -> String {
    let width = text.chars().count();
    let Some(kept) = room.checked_sub(3).filter(|_| width > room) else { return text.to_owned() };
    let head: String = text.chars().take(kept / 2).collect();
    let tail: String = text.chars().skip(width - (kept - kept / 2)).collect();
    format!("{head}...{tail}")
}
