//! Finds the files behind a path: in folders, under gzip or xz, and in archives, which are read in place.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use lzma_rust2::XzReader;

use super::text::{self, ByteStream};
use super::triage::{FileName, is_data_extension};
use crate::snapshot::{InputError, Result, limits};

/// How much of a file decides what it is.
pub(super) const HEAD_BYTES: usize = 64 << 10;
const TAR_BLOCK: usize = 512;
const GZIP: &[u8] = b"\x1f\x8b";
const XZ: &[u8] = b"\xfd7zXZ\0";
const ZIP: &[u8] = b"PK\x03\x04";

/// One file, as text.
pub(crate) struct SourceFile<'a> {
    pub origin: &'a str,
    /// The user named this very file, as against a folder or an archive that holds it.
    pub named: bool,
    /// Its beginning, which `text` gives too.
    pub head: &'a str,
    pub text: ByteStream<'a>,
}

/// A callback that is given each file.
type VisitFile<'a> = &'a mut dyn FnMut(SourceFile<'_>) -> Result<()>;

/// A walk through files, folders and archives, which holds all their bytes to one limit.
pub(crate) struct Walk<'a> {
    /// Hears of the bytes that are read from disk or a pipe.
    on_read: &'a dyn Fn(u64),
    read: Cell<u64>,
    expanded: Cell<u64>,
    limit: u64,
}

/// Where a stream of bytes lies: its name, and how many layers of archives are around it.
#[derive(Clone, Copy)]
struct FilePlace<'a> {
    origin: &'a str,
    named: bool,
    depth: usize,
}

impl FilePlace<'_> {
    fn fault(self) -> impl Fn(io::Error) -> InputError {
        move |error| InputError::io(self.origin, &error)
    }

    /// A log that was compressed while it grew often breaks off, which is no fault of its bundle. It counts as empty,
    /// and so does a damaged file of a kind that the model does not hold.
    fn peek(self, reader: ByteStream<'_>, count: usize) -> Result<(Vec<u8>, ByteStream<'_>)> {
        let name = FileName::of(self.origin);
        let is_compressed = self.origin.ends_with(".gz") || self.origin.ends_with(".xz");
        let is_unused = !self.named && is_compressed && (name.is_prose || (name.is_data && name.is_of_other_kind()));
        match text::peek(reader, count) {
            Err(error) if is_unused && error.kind() != io::ErrorKind::FileTooLarge => {
                Ok((Vec::new(), Box::new(io::empty())))
            }
            peeked => peeked.map_err(self.fault()),
        }
    }
}

impl<'w> Walk<'w> {
    pub fn new(on_read: &'w dyn Fn(u64), limit: u64) -> Self {
        Self { on_read, read: Cell::new(0), expanded: Cell::new(0), limit }
    }

    /// Visits each file in the order of their names.
    pub fn path(&self, path: &Path, visit: VisitFile) -> Result<()> {
        if text::is_stdin(path) {
            let place = FilePlace { origin: &text::origin_of(path), named: true, depth: 0 };
            self.stream(place, self.counting_read(io::stdin().lock()), visit)
        } else if path.is_dir() {
            self.folder(path, &mut BTreeSet::new(), visit)
        } else {
            self.file(path, true, visit)
        }
    }

    fn folder(&self, path: &Path, seen: &mut BTreeSet<PathBuf>, visit: VisitFile) -> Result<()> {
        let fault = |error| InputError::io(&text::origin_of(path), &error);
        // Links can form a loop.
        if !seen.insert(fs::canonicalize(path).map_err(fault)?) {
            return Ok(());
        }
        let entries = fs::read_dir(path).map_err(fault)?.map(|entry| Ok(entry?.path()));
        for child in entries.collect::<io::Result<BTreeSet<_>>>().map_err(fault)? {
            let is_data = child.extension().is_some_and(is_data_extension);
            if child.is_dir() && !child.ends_with(".git") {
                self.folder(&child, seen, visit)?;
            } else if child.is_file() || (is_data && !child.exists()) {
                self.file(&child, false, visit)?;
            }
        }
        Ok(())
    }

    fn file(&self, path: &Path, named: bool, visit: VisitFile) -> Result<()> {
        let place = FilePlace { origin: &text::origin_of(path), named, depth: 0 };
        let mut file = File::open(path).map_err(place.fault())?;
        if path.is_file() {
            let magic = text::first_bytes(&mut file, ZIP.len()).map_err(place.fault())?;
            file.rewind().map_err(place.fault())?;
            if magic == ZIP {
                return self.zip(place, &mut file, visit);
            }
        }
        self.stream(place, self.counting_read(file), visit)
    }

    fn stream(&self, place: FilePlace, raw: ByteStream, visit: VisitFile) -> Result<()> {
        if place.depth > limits::ARCHIVE_DEPTH {
            let message = format!("past the limit on nested archives ({} layers)", limits::ARCHIVE_DEPTH);
            return Err(InputError::new(place.origin, message));
        }
        let (magic, mut raw) = place.peek(raw, TAR_BLOCK)?;
        if magic.starts_with(GZIP) {
            let inner = FilePlace { depth: place.depth + 1, ..place };
            self.stream(inner, self.counting_expanded(MultiGzDecoder::new(raw)), visit)
        } else if magic.starts_with(XZ) {
            let inner = FilePlace { depth: place.depth + 1, ..place };
            let reader = XzReader::new_mem_limit(BufReader::new(raw), true, limits::XZ_MEMORY_KIB);
            self.stream(inner, self.counting_expanded(reader), visit)
        } else if magic.starts_with(ZIP) {
            // A zip's index is at its end, so one that cannot be sought in is held in memory.
            let bytes = text::first_bytes(&mut raw, limits::DOCUMENT_BYTES + 1).map_err(place.fault())?;
            if bytes.len() > limits::DOCUMENT_BYTES {
                let message =
                    format!("{}: give a zip of this size by its own path", crate::snapshot::error::too_long());
                return Err(InputError::new(place.origin, message));
            }
            self.zip(place, &mut Cursor::new(bytes), visit)
        } else if matches!(magic.get(257..263), Some(b"ustar\0" | b"ustar ")) && magic.contains(&0) {
            self.tar(place, raw, visit)
        } else {
            let (head, text) = place.peek(text::decoded(raw).map_err(place.fault())?, HEAD_BYTES)?;
            visit(SourceFile { origin: place.origin, named: place.named, head: &text::into_string(head), text })
        }
    }

    fn member(&self, archive: FilePlace, name: &str, raw: ByteStream, visit: VisitFile) -> Result<()> {
        let origin = format!("{}/{}", archive.origin, name.trim_start_matches("./"));
        self.stream(FilePlace { origin: &origin, named: false, depth: archive.depth + 1 }, raw, visit)
    }

    fn tar(&self, place: FilePlace, raw: ByteStream, visit: VisitFile) -> Result<()> {
        let mut archive = tar::Archive::new(raw);
        let damaged = |error: io::Error| match error.kind() {
            io::ErrorKind::Other => InputError::new(place.origin, "the archive is truncated or damaged"),
            _ => place.fault()(error),
        };
        for entry in archive.entries().map_err(damaged)? {
            let entry = entry.map_err(damaged)?;
            if entry.header().entry_type().is_file() {
                let name = text::into_string(entry.path_bytes().into_owned());
                self.member(place, &name, Box::new(entry), visit)?;
            }
        }
        // A whole archive ends with two empty blocks, of which one is read by now. This also checks gzip's checksum.
        match io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(place.fault())? {
            0 => Err(InputError::new(place.origin, "the archive is truncated")),
            _ => Ok(()),
        }
    }

    fn zip(&self, place: FilePlace, raw: &mut dyn Seekable, visit: VisitFile) -> Result<()> {
        let fault = |error| InputError::new(place.origin, format!("cannot be read as a zip archive: {error}"));
        let mut archive = zip::ZipArchive::new(raw).map_err(fault)?;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(fault)?;
            if entry.is_file() {
                let name = text::into_string(entry.name_raw().to_vec());
                let size = entry.compressed_size();
                self.member(place, &name, self.counting_expanded(entry), visit)?;
                (self.on_read)(size);
            }
        }
        Ok(())
    }

    fn counting_read<'a>(&'a self, inner: impl Read + 'a) -> ByteStream<'a> {
        Box::new(Counting { inner, total: &self.read, limit: self.limit, on_read: self.on_read })
    }

    fn counting_expanded<'a>(&'a self, inner: impl Read + 'a) -> ByteStream<'a> {
        Box::new(Counting { inner, total: &self.expanded, limit: self.limit, on_read: &|_| () })
    }
}

/// Bytes that can be read in any order, as those of a zip archive must be.
trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// A reader that adds its bytes to a total, and fails once that is past the limit.
struct Counting<'a, R> {
    inner: R,
    total: &'a Cell<u64>,
    limit: u64,
    on_read: &'a dyn Fn(u64),
}

impl<R: Read> Read for Counting<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.total.set(self.total.get() + count as u64);
        (self.on_read)(count as u64);
        if self.total.get() > self.limit {
            let message = format!("past the limit on bytes after decompression ({} GiB)", self.limit >> 30);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(count)
    }
}
