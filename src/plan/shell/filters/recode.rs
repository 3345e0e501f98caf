//! `base64` and `envsubst`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use itertools::Itertools;

use super::{Filter, Parsed, join_lines, read_joined};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::unknown;

pub(super) fn base64(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("base64", words, "dDw:", &[("decode", 'd'), ("wrap", 'w')])?;
    let width = options.number::<usize>('w')?.unwrap_or(76);
    Filter::open(false, move |around| {
        let input = read_joined(around, &options.operands)?;
        if input.contains(unknown::is_mark) {
            return Ok((unknown::WORD.to_owned(), 0));
        }
        if options.has('d') || options.has('D') {
            let bytes = STANDARD.decode(input.replace(['\n', '\r'], ""));
            return Ok(bytes.map_or((String::new(), 1), |bytes| (String::from_utf8_lossy(&bytes).into_owned(), 0)));
        }
        let text = STANDARD.encode(input);
        Ok((if width == 0 { text } else { join_lines(text.as_bytes().chunks(width).map(String::from_utf8_lossy)) }, 0))
    })
}

/// A variable that the script has not set would come from the environment, and is not known.
pub(super) fn envsubst(words: &[String]) -> Parsed {
    let references = pattern::native(r"\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})", false)?;
    let name = |found: &regex_lite::Captures| found[0].trim_matches(['$', '{', '}']).to_owned();
    let listed = GetoptArguments::parse("envsubst", words, "", &[])?.operands.pop();
    let listed = listed.map(|list| references.captures_iter(&list).map(|found| name(&found)).collect_vec());
    Filter::open(false, move |around| {
        let input = read_joined(around, &[])?;
        let around = &*around;
        let value =
            |found: &regex_lite::Captures| match listed.as_ref().is_none_or(|names| names.contains(&name(found))) {
                true => around.variable(&name(found)).unwrap_or_else(|| unknown::WORD.to_owned()),
                false => found[0].to_owned(),
            };
        Ok((pattern::substitute(&references, &input, true, value)?, 0))
    })
}
