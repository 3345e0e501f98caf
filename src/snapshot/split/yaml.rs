//! Finds the ends of YAML documents and of a list's items by their indentation.

use super::window::Window;
use super::{Emit, SplitItem, is_between_documents, starts_with};
use crate::snapshot::Result;
use crate::snapshot::decode::raw_document::{Role, Syntax};
use crate::snapshot::decode::yaml;

/// How far the scan of a document has got with its `items`.
#[derive(Clone, Copy)]
enum ListState {
    BeforeList,
    /// After `items:`, before its first dash.
    Opened,
    /// Among items whose dashes are at this column.
    Inside(usize),
    /// The rest is not cut.
    Whole,
}

/// An item is cut out when the next begins, so the last one stays with its document.
pub(super) fn document(window: &mut Window, emit: Emit) -> Result<()> {
    let mut at = window.line_end(0)?;
    let first = &window.bytes()[..at];
    // Output that was appended to a file with `>>` has no `---` before it.
    let opener = ["apiVersion:", "kind:"].into_iter().find(|key| starts_with(first, key));
    let mut state = dash_column(first).map_or_else(|| ListState::BeforeList.after(first), ListState::Inside);
    let mut head = None;
    loop {
        let end = window.line_end(at)?;
        let (before, line) = window.bytes()[..end].split_at(at);
        let is_unindented = !matches!(line, [b' ' | b'-', b' ', ..]);
        if line.is_empty()
            || (is_unindented && (is_between_documents(line) || opener.is_some_and(|key| starts_with(line, key))))
        {
            break;
        }
        let length = line.len();
        match (state, dash_column(line)) {
            (ListState::Opened, Some(column)) if has_anchor(before, column) => state = ListState::Whole,
            (ListState::Opened, Some(column)) => {
                head = Some(window.take_head(std::mem::take(&mut at)));
                state = ListState::Inside(column);
            }
            // A later item may refer to the anchor.
            (ListState::Inside(items), Some(column)) if column == items && has_anchor(before, column) => {
                state = ListState::Whole
            }
            (ListState::Inside(items), Some(column)) if column == items => {
                emit(SplitItem::Document(window.take_document(Syntax::Yaml, Role::Item, std::mem::take(&mut at))))?;
            }
            _ => state = state.after(line),
        }
        at += length;
    }
    emit(SplitItem::Document(match head {
        Some(head) => window.take_rest(Syntax::Yaml, head, at),
        None => window.take_document(Syntax::Yaml, Role::Document, at),
    }))
}

impl ListState {
    /// The state after a line that begins no item.
    fn after(self, line: &[u8]) -> Self {
        match self {
            Self::BeforeList if line.strip_prefix(b"items:").is_some_and(is_blank) => Self::Opened,
            Self::Opened if !is_blank(line) => Self::Whole,
            Self::Inside(_) if !line.starts_with(b" ") && !is_blank(line) => Self::Whole,
            _ => self,
        }
    }
}

fn is_blank(text: &[u8]) -> bool {
    matches!(text.trim_ascii_start(), [] | [b'#', ..])
}

fn dash_column(line: &[u8]) -> Option<usize> {
    let column = line.iter().position(|byte| *byte != b' ')?;
    matches!(line[column..], [b'-', b' ' | b'\n', ..]).then_some(column)
}

/// Whether an item after this text, with its dash at `column`, could refer to an anchor in it.
fn has_anchor(text: &[u8], column: usize) -> bool {
    const MOST_TRIED: usize = 16;
    // A script or an embedded file may only look like it has one, so the parser is asked.
    let is_defined = |name: &[u8]| {
        let probe = [text, " ".repeat(column).as_bytes(), b"- *", name].concat();
        yaml::parse(&String::from_utf8_lossy(&probe)).is_ok()
    };
    let names = memchr::memchr_iter(b'&', text).filter_map(|at| anchor_at(text, at));
    names.enumerate().any(|(tried, name)| tried == MOST_TRIED || is_defined(name))
}

fn anchor_at(text: &[u8], ampersand: usize) -> Option<&[u8]> {
    let before = &text[..ampersand];
    let after = &text[ampersand + 1..];
    let length = after.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
    let begins_value = before.last().is_none_or(|byte| byte.is_ascii_whitespace() || b"[{,".contains(byte));
    (begins_value && length > 0 && after.get(length)?.is_ascii_whitespace()).then(|| &after[..length])
}
