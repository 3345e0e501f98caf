//! The part of a stream that has been read and not yet used.

use std::io::Read;
use std::sync::Arc;

use crate::snapshot::decode::raw_document::{Cut, RawDocument, Role, Syntax};
use crate::snapshot::files::text;
use crate::snapshot::{InputError, Result, error, limits};

/// Small enough to stay in cache between the read, the scan and the copy.
const BLOCK_BYTES: usize = 256 << 10;

/// The bytes of a stream that have been read and not yet cut out.
pub(super) struct Window<'a> {
    origin: Arc<str>,
    reader: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    ended: bool,
    /// The line of the file at `start`.
    line: usize,
    /// The bytes before `start`.
    pub used: u64,
}

/// The beginning of a document, held back while its items go ahead.
pub(super) struct DocumentHead {
    text: Vec<u8>,
    first_line: usize,
    last_line: usize,
}

fn line_breaks(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

impl<'a> Window<'a> {
    pub fn new(origin: Arc<str>, reader: &'a mut dyn Read) -> Self {
        Self { origin, reader, buffer: Vec::new(), start: 0, ended: false, line: 1, used: 0 }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub fn error(&self, message: &str) -> InputError {
        InputError::new(&*self.origin, message).at_line(self.line)
    }

    /// Reads more, and says whether there was any. The window doubles, so that scanning it afresh stays linear.
    fn extend(&mut self) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.buffer.drain(..std::mem::take(&mut self.start));
        let Some(room) = limits::DOCUMENT_BYTES.checked_sub(self.buffer.len()) else {
            return Err(self.error(&error::too_long()));
        };
        let wanted = self.buffer.len().max(BLOCK_BYTES).min(room + 1);
        let read = self.reader.take(wanted as u64).read_to_end(&mut self.buffer);
        let count = read.map_err(|error| InputError::io(&self.origin, &error))?;
        self.ended = count < wanted;
        Ok(count > 0)
    }

    /// Reads until `search` finds something. `None` if the stream ends first.
    pub fn find<T>(&mut self, search: impl Fn(&[u8]) -> Option<T>) -> Result<Option<T>> {
        loop {
            let found = search(self.bytes());
            if found.is_some() || !self.extend()? {
                return Ok(found);
            }
        }
    }

    /// Reads until the window holds this many bytes, or the stream ends.
    pub fn ensure(&mut self, count: usize) -> Result<()> {
        self.find(|bytes| (bytes.len() >= count).then_some(())).map(drop)
    }

    /// Just past the end of the line that begins at `from`. At the end of the stream it is `from`.
    pub fn line_end(&mut self, from: usize) -> Result<usize> {
        let end = self.find(|bytes| memchr::memchr(b'\n', &bytes[from..]))?;
        Ok(end.map_or(self.bytes().len(), |end| from + end + 1))
    }

    pub fn skip(&mut self, count: usize) {
        self.advance(count, line_breaks(&self.bytes()[..count]));
    }

    fn advance(&mut self, count: usize, lines: usize) {
        self.line += lines;
        self.start += count;
        self.used += count as u64;
    }

    fn take(&mut self, count: usize) -> Vec<u8> {
        let taken = self.bytes()[..count].to_vec();
        self.skip(count);
        taken
    }

    pub fn take_line(&mut self) -> Result<Vec<u8>> {
        self.line_end(0).map(|end| self.take(end))
    }

    pub fn take_head(&mut self, count: usize) -> DocumentHead {
        DocumentHead { first_line: self.line, text: self.take(count), last_line: self.line }
    }

    pub fn take_document(&mut self, syntax: Syntax, role: Role, count: usize) -> RawDocument {
        self.take_as(syntax, role, count, <[u8]>::to_vec)
    }

    /// `copy` keeps every line break.
    pub fn take_as(
        &mut self,
        syntax: Syntax,
        role: Role,
        count: usize,
        copy: impl FnOnce(&[u8]) -> Vec<u8>,
    ) -> RawDocument {
        let (origin, line, bytes) = (self.origin.clone(), self.line, copy(&self.bytes()[..count]));
        self.advance(count, line_breaks(&bytes));
        RawDocument { origin, syntax, role, line, cut: Cut::default(), text: text::into_string(bytes) }
    }

    /// Joins a document's head to what follows its items.
    pub fn take_rest(&mut self, syntax: Syntax, head: DocumentHead, count: usize) -> RawDocument {
        let mut raw = self.take_document(syntax, Role::Document, count);
        raw.cut = Cut { line: head.last_line - head.first_line + 1, lines_removed: raw.line - head.last_line };
        raw.line = head.first_line;
        raw.text.insert_str(0, &text::into_string(head.text));
        raw
    }
}
