//! Brace expansion: `node-{1..3}` and `{a,b}`.

use super::{Part, Word};
use crate::plan::limits;

/// `spent` counts the pieces made for the whole plan, so that many small expansions are bounded too.
pub(super) fn expand(word: Word, spent: &mut usize) -> Result<Vec<Word>, String> {
    if !word.0.iter().any(|part| matches!(part, Part::Bare(text) if text.contains('{'))) {
        return Ok(vec![word]);
    }
    let mut waiting = vec![pieces(word)];
    let mut words = Vec::new();
    while let Some(pieces) = waiting.pop() {
        let mut opens = (0..pieces.len()).filter(|at| sign(&pieces[*at]) == Some("{")).take(limits::NESTING);
        let Some((open, close)) = opens.find_map(|open| Some((open, open + group_end(&pieces[open..])?))) else {
            words.push(Word(pieces));
            continue;
        };
        for choice in choices(&pieces[open + 1..close])?.into_iter().rev() {
            waiting.push([&pieces[..open], &choice, &pieces[close + 1..]].concat());
            *spent += pieces.len();
            limits::check_count(*spent)?;
        }
    }
    Ok(words)
}

/// The word's parts, with each bare brace and comma on its own.
fn pieces(word: Word) -> Vec<Part> {
    let mut pieces = Vec::new();
    for part in word.0 {
        let Part::Bare(text) = &part else {
            pieces.push(part);
            continue;
        };
        for chunk in text.split_inclusive(['{', ',', '}']) {
            let (before, sign) = chunk.split_at(chunk.trim_end_matches(['{', ',', '}']).len());
            pieces.extend([before, sign].into_iter().filter(|it| !it.is_empty()).map(|it| Part::Bare(it.to_owned())));
        }
    }
    pieces
}

fn sign(piece: &Part) -> Option<&str> {
    if let Part::Bare(text) = piece { Some(text) } else { None }
}

/// Where the group that starts here closes, if it holds a list or a range.
fn group_end(pieces: &[Part]) -> Option<usize> {
    let mut depth = 0;
    let mut has_comma = false;
    let close = pieces.iter().position(|piece| {
        depth += i32::from(sign(piece) == Some("{")) - i32::from(sign(piece) == Some("}"));
        has_comma |= depth == 1 && sign(piece) == Some(",");
        depth == 0
    })?;
    (has_comma || close == 2 && sign(&pieces[1]).and_then(Range::parse).is_some()).then_some(close)
}

fn choices(inside: &[Part]) -> Result<Vec<Vec<Part>>, String> {
    if let [only] = inside
        && let Some(range) = sign(only).and_then(Range::parse)
    {
        return Ok(range.texts()?.into_iter().map(|text| vec![Part::Bare(text)]).collect());
    }
    let mut depth = 0;
    let listed = inside.split(|piece| {
        depth += i32::from(sign(piece) == Some("{")) - i32::from(sign(piece) == Some("}"));
        depth == 0 && sign(piece) == Some(",")
    });
    Ok(listed.map(<[Part]>::to_vec).collect())
}

/// A sequence in braces, such as `{01..10..2}`.
struct Range {
    from: i64,
    to: i64,
    step: i64,
    /// The width to pad numbers to. `None` for letters.
    width: Option<usize>,
}

impl Range {
    fn parse(text: &str) -> Option<Self> {
        let (from, rest) = text.split_once("..")?;
        let (to, step) = rest.split_once("..").unwrap_or((rest, "1"));
        let number = |text: &str| text.parse::<i32>().ok().map(i64::from).filter(|_| text.len() < 20);
        let step = number(step)?.abs().max(1);
        if let ([from], [to]) = (from.as_bytes(), to.as_bytes())
            && from.is_ascii_alphabetic()
            && to.is_ascii_alphabetic()
        {
            return Some(Self { from: i64::from(*from), to: i64::from(*to), step, width: None });
        }
        let padded = [from, to].iter().any(|end| end.len() > 1 && end.starts_with('0'));
        let width = Some(if padded { from.len().max(to.len()) } else { 0 });
        Some(Self { from: number(from)?, to: number(to)?, step, width })
    }

    fn texts(&self) -> Result<Vec<String>, String> {
        let steps = (self.to - self.from).abs() / self.step;
        limits::check_count(steps as usize)?;
        let values = (0..=steps).map(|count| self.from + count * self.step * (self.to - self.from).signum());
        let text = |value: i64| match self.width {
            Some(width) => format!("{value:0width$}"),
            None => char::from(value as u8).to_string(),
        };
        Ok(values.map(text).collect())
    }
}
