//! Finds the ends of JSON values by their quotes and brackets alone, whatever the layout.

use super::window::Window;
use super::{Emit, SplitItem};
use crate::snapshot::decode::raw_document::{Role, Syntax};
use crate::snapshot::{Result, limits};
use crate::util::bits;

const TRUNCATED: &str = "not valid JSON: the text ends in the middle of a list: it is truncated";

/// The offset at which a scan of a document stops, and why.
enum ScanStop {
    /// Just past the document.
    End(usize),
    /// Just past the bracket that opens its items.
    Items(usize),
}

pub(super) fn document(window: &mut Window, lists: &[&str], emit: Emit) -> Result<()> {
    let is_array = window.bytes().starts_with(b"[");
    let stop = if is_array { Some(ScanStop::Items(1)) } else { window.find(|bytes| scan(bytes, 0, lists))? };
    let raw = if let Some(ScanStop::Items(open)) = stop {
        let head = window.take_head(open);
        items(window, emit)?;
        let stop = window.find(|bytes| scan(bytes, if is_array { 1 } else { 2 }, &[]))?;
        window.take_rest(Syntax::Json, head, length(window, stop))
    } else {
        window.take_document(Syntax::Json, Role::Document, length(window, stop))
    };
    emit(SplitItem::Document(raw))
}

/// A document that never ends takes all that is left, and the parser says what is wrong with it.
fn length(window: &Window, stop: Option<ScanStop>) -> usize {
    match stop {
        Some(ScanStop::End(end) | ScanStop::Items(end)) => end,
        None => window.bytes().len(),
    }
}

/// Cuts out items for as long as they are objects.
fn items(window: &mut Window, emit: Emit) -> Result<()> {
    let mut scratch = Vec::new();
    while next_byte(window)? == b'{' {
        let end = window.find(object_end)?.unwrap_or(window.bytes().len());
        let copy = |text: &[u8]| unindented(text, &mut scratch).to_vec();
        emit(SplitItem::Document(window.take_as(Syntax::Json, Role::Item, end, copy)))?;
        match next_byte(window)? {
            b',' => window.skip(1),
            b']' => break,
            _ => return Err(window.error("not valid JSON: expected `,` or `]` after an item")),
        }
    }
    Ok(())
}

fn next_byte(window: &mut Window) -> Result<u8> {
    let next = window.find(|bytes| bytes.iter().copied().enumerate().find(|(_, byte)| !byte.is_ascii_whitespace()))?;
    let (at, byte) = next.ok_or_else(|| window.error(TRUNCATED))?;
    window.skip(at);
    Ok(byte)
}

/// Walks the top level of a document, starting `depth` brackets inside it.
fn scan(bytes: &[u8], mut depth: usize, lists: &[&str]) -> Option<ScanStop> {
    let mut at = 0;
    let mut after_items_key = false;
    loop {
        match *bytes.get(at)? {
            b'"' => {
                let end = string_end(bytes, at)?;
                after_items_key = depth == 1 && lists.iter().any(|key| key.as_bytes() == &bytes[at + 1..end - 1]);
                at = end;
                continue;
            }
            b'{' if depth > 0 => at += object_end(&bytes[at..])? - 1,
            b'[' if after_items_key => return Some(ScanStop::Items(at + 1)),
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => return Some(ScanStop::End(at + 1)),
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// The parser counts no levels in a field that it passes over. The wide margin spares ordinary objects this pass.
pub(in crate::snapshot) fn is_far_too_deep(text: &str) -> bool {
    const DEEPEST: usize = limits::NESTING_DEPTH * 8;
    let bytes = text.as_bytes();
    // The two brackets differ in one bit, and sums that fit in a byte are made many at a time.
    let opened = |part: &[u8]| part.iter().fold(0_u8, |sum, byte| sum + u8::from(byte | 0x20 == b'{'));
    let (blocks, rest) = bytes.as_chunks::<128>();
    if blocks.iter().fold(usize::from(opened(rest)), |sum, block| sum + usize::from(opened(block))) <= DEEPEST {
        return false;
    }
    let mut at = 0;
    let mut depth = 0_usize;
    while let Some(byte) = bytes.get(at).filter(|_| depth <= DEEPEST) {
        match byte {
            b'"' => at = string_end(bytes, at).unwrap_or(bytes.len()) - 1,
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    depth > DEEPEST
}

/// Whether the text is an object whose braces pair up.
pub(in crate::snapshot) fn is_closed(text: &str) -> bool {
    text.starts_with('{') && object_end(text.as_bytes()).is_some()
}

/// Just past the object with which `bytes` begins. Strings far outnumber braces, so they are found a block at a time.
fn object_end(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    let mut depth = 1_usize;
    let mut in_string = false;
    let mut last = [b' '; 64];
    'blocks: while at < bytes.len() {
        let rest = &bytes[at..];
        let block = match rest.first_chunk() {
            Some(block) => block,
            None => {
                last.fill(b' ');
                last[..rest.len()].copy_from_slice(rest);
                &last
            }
        };
        // A bit for each byte that is in a string, which is to say after an odd number of quotes.
        let odd = [1, 2, 4, 8, 16, 32].into_iter().fold(bits::among(block, b"\""), |odd, shift| odd ^ (odd << shift));
        let quoted = odd ^ u64::from(in_string).wrapping_neg();
        let mut marks = bits::among(block, b"{}\\");
        while marks != 0 {
            let offset = marks.trailing_zeros() as usize;
            marks &= marks - 1;
            match (block[offset], (quoted >> offset) & 1 == 1) {
                (b'\\', true) => {
                    (at, in_string) = (at + offset + 2, true);
                    continue 'blocks;
                }
                (b'{', false) => depth += 1,
                (b'}', false) if depth == 1 => return Some(at + offset + 1),
                (b'}', false) => depth -= 1,
                _ => {}
            }
        }
        (at, in_string) = (at + block.len(), quoted >> 63 == 1);
    }
    None
}

/// The same lines, with few of the spaces that begin them. Those are over half of what kubectl prints, and the parser
/// would take them one at a time. No string holds a line break.
fn unindented<'a>(mut rest: &[u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    // These writes overlap, which is quick only in memory that is in cache.
    scratch.resize(scratch.len().max(rest.len()), 0);
    let (text, mut length) = (scratch.as_mut_slice(), 0);
    let mut is_in_margin = false;
    while let Some((block, ahead)) = rest.first_chunk::<64>().zip(rest.first_chunk::<128>()) {
        let (spaces, breaks) = (bits::among(block, b" "), bits::among(block, b"\n"));
        // Adding a bit at the start of a run of bits clears that run.
        let (inner, runs_on) = spaces.overflowing_add((breaks << 1 | u64::from(is_in_margin)) & spaces);
        is_in_margin = runs_on || breaks >> 63 == 1;
        let mut kept = !spaces | inner;
        while kept != 0 {
            let start = kept.trailing_zeros() as usize;
            // A copy of a fixed length is the quickest.
            text[length..length + 64].copy_from_slice(&ahead[start..start + 64]);
            length += (kept >> start).trailing_ones() as usize;
            kept &= kept.wrapping_add(kept & kept.wrapping_neg());
        }
        rest = &rest[64..];
    }
    text[length..length + rest.len()].copy_from_slice(rest);
    &text[..length + rest.len()]
}

/// Just past the string that opens at `open`.
fn string_end(bytes: &[u8], open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)?;
        if bytes[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_indentation_is_taken_out_wherever_the_blocks_fall() {
        let mut scratch = Vec::new();
        for (padding, indent) in (0..70).flat_map(|padding| [0, 1, 63, 64, 130].map(|indent| (padding, indent))) {
            let lines = ["a".repeat(padding), "\"b  c \": 1  2 ".to_owned(), String::new(), "d ".repeat(70)];
            let indented = lines.join(&format!("\n{}", " ".repeat(indent)));
            assert_eq!(str::from_utf8(unindented(indented.as_bytes(), &mut scratch)), Ok(&*lines.join("\n")));
        }
    }

    #[test]
    fn an_object_ends_at_its_last_brace_wherever_the_blocks_fall() {
        for text in ["", "}", "{", "\"", "\\", "\\\"}", "\\\\", "\"}\"{"] {
            for padding in 0..140 {
                let object = serde_json::json!({"a".repeat(padding): {text: [text, {}]}, "z": text}).to_string();
                assert_eq!(object_end(format!("{object}, {object}").as_bytes()), Some(object.len()), "{object}");
                assert!((1..object.len()).all(|cut| object_end(&object.as_bytes()[..cut]).is_none()), "{object}");
            }
        }
    }
}
