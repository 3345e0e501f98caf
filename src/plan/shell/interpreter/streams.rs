//! Descriptors, pipes and files. What a script writes stays in memory, where it can read it back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;

use super::frame::Frame;
use super::{Interpreter, Pausable};
use crate::plan::error::SKIP_ADVICE;
use crate::plan::shell::syntax::{Form, Node, Redirect, Redirection, Word};
use crate::plan::{limits, unknown};
use crate::util::Ordered;

/// What `pwd` gives for the plan's own folder, wherever that is.
pub(super) const PLAN_FOLDER: &str = "/(plan)";

/// A script's open descriptors, and the files that it has written or removed.
#[derive(Clone, Debug, Default)]
pub(super) struct Streams {
    open: BTreeMap<u32, Stream>,
    /// Each with how much of it has been read.
    inputs: Vec<(Arc<str>, usize)>,
    captures: Vec<String>,
    written: BTreeMap<String, Arc<String>>,
    folders: BTreeSet<String>,
    /// What lies at or below these on the disk is hidden.
    removed: BTreeSet<String>,
}

/// The path, and each folder above it.
fn with_parents(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| path.rsplit_once('/').map(|(parent, _)| parent))
}

/// What a descriptor is open on.
#[derive(Clone, Debug)]
pub(super) enum Stream {
    Terminal,
    Input(usize),
    Capture(usize),
    File(String),
}

/// The open descriptors, saved so that a redirection can be undone.
#[derive(Clone, Debug)]
pub(super) struct Descriptors {
    open: BTreeMap<u32, Stream>,
    inputs: usize,
}

/// A redirection with its word expanded.
enum Opening {
    Text(String),
    Write(String, bool),
    Duplicate(u32),
    Discard,
}

impl Streams {
    pub fn descriptors(&self) -> Descriptors {
        Descriptors { open: self.open.clone(), inputs: self.inputs.len() }
    }

    pub fn restore(&mut self, descriptors: Descriptors) {
        self.open = descriptors.open;
        self.inputs.truncate(descriptors.inputs);
    }

    pub fn connect(&mut self, descriptor: u32, stream: Stream) {
        self.open.insert(descriptor, stream);
    }

    fn stream(&self, descriptor: u32) -> Stream {
        self.open.get(&descriptor).cloned().unwrap_or(Stream::Terminal)
    }

    pub fn keeps_output(&self) -> bool {
        matches!(self.stream(1), Stream::Capture(_) | Stream::File(_))
    }

    pub fn has_made(&self, path: &str) -> bool {
        self.written.contains_key(path) || self.folders.contains(path)
    }

    pub fn remove(&mut self, path: String) {
        let is_kept = |held: &String| with_parents(held).all(|it| it != path);
        self.written.retain(|held, _| is_kept(held));
        self.folders.retain(is_kept);
        self.removed.insert(path);
    }

    fn hides(&self, path: &str) -> bool {
        with_parents(path).any(|it| self.removed.contains(it))
    }

    pub fn input(&mut self, text: String) -> Stream {
        self.inputs.push((text.into(), 0));
        Stream::Input(self.inputs.len() - 1)
    }

    pub fn begin_capture(&mut self) -> Stream {
        self.captures.push(String::new());
        Stream::Capture(self.captures.len() - 1)
    }

    pub fn end_capture(&mut self) -> String {
        self.captures.pop().unwrap_or_default()
    }

    /// How far the open inputs have been read, which tells a loop over lines from one that spins.
    pub fn progress(&self) -> usize {
        self.inputs.iter().map(|(_, read)| read).sum()
    }

    /// Up to and with the next `delimiter`, or all that is left.
    pub fn read(&mut self, descriptor: u32, delimiter: Option<char>) -> Result<String, String> {
        let input = if let Stream::Input(at) = self.stream(descriptor) { self.inputs.get_mut(at) } else { None };
        let (text, read) = input.ok_or_else(|| format!("this waits for the operator to type; {SKIP_ADVICE}"))?;
        let rest = &text[*read..];
        let taken = delimiter.and_then(|delimiter| rest.split_inclusive(delimiter).next()).unwrap_or(rest);
        *read += taken.len();
        Ok(taken.to_owned())
    }

    /// A file for `<(...)`.
    pub fn temporary_file(&mut self, number: usize, text: String) -> String {
        let path = format!("/dev/fd/{}", 63 + number);
        self.written.insert(path.clone(), text.into());
        path
    }
}

impl Interpreter {
    pub(super) fn write(&mut self, descriptor: u32, text: &str) -> Result<(), String> {
        self.write_to(self.streams.stream(descriptor), text)
    }

    pub(super) fn write_to(&mut self, stream: Stream, text: &str) -> Result<(), String> {
        self.spend_bytes(text.len())?;
        let buffer = match stream {
            Stream::Capture(at) => self.streams.captures.get_mut(at),
            Stream::File(path) => self.streams.written.get_mut(&path).map(Arc::make_mut),
            Stream::Terminal | Stream::Input(_) => None,
        };
        buffer.map_or(Ok(()), |buffer| {
            buffer.push_str(text);
            limits::check_size(buffer.len())
        })
    }

    pub(super) fn open_for_writing(&mut self, path: &str, append: bool) -> Stream {
        match path {
            "/dev/null" | "/dev/tty" => Stream::Terminal,
            "/dev/stdout" => self.streams.stream(1),
            "/dev/stderr" => self.streams.stream(2),
            _ => {
                let resolved = self.resolve(path);
                if !append || !self.streams.written.contains_key(&resolved) {
                    let kept = if append { self.read_all(path).unwrap_or_default() } else { String::new() };
                    self.streams.written.insert(resolved.clone(), kept.into());
                }
                Stream::File(resolved)
            }
        }
    }

    /// The path from the plan's folder, unless it is absolute.
    pub(super) fn resolve(&self, path: &str) -> String {
        let (base, path) = match path.strip_prefix(PLAN_FOLDER) {
            Some(within) => ("", within),
            None if path.starts_with('/') => ("/", path),
            None => (self.shell.folder.as_str(), path),
        };
        let parts = base.split('/').chain(path.split('/')).filter(|part| !matches!(*part, "" | ".")).join("/");
        match (base.starts_with('/'), parts.is_empty()) {
            (true, _) => format!("/{parts}"),
            (false, true) => ".".to_owned(),
            (false, false) => parts,
        }
    }

    /// The path `-` is standard input.
    pub(super) fn read_all(&mut self, path: &str) -> Result<String, String> {
        let resolved = self.resolve(path);
        let text = match (path, self.streams.written.get(&resolved)) {
            ("-" | "/dev/stdin", _) => self.streams.read(0, None)?,
            ("/dev/null", _) => String::new(),
            ("/dev/tty", _) => return Err(format!("this waits for the operator to type; {SKIP_ADVICE}")),
            (_, Some(text)) => text.to_string(),
            _ if self.streams.hides(&resolved) => return Err(format!("the script has removed {path}")),
            (_, None) => self.script.files.text(unknown::exact(&resolved)?)?,
        };
        self.spend_bytes(text.len()).map(|()| text)
    }

    /// Sorted, with the files that the script has written there.
    pub(super) fn list_folder(&self, path: &str) -> Option<Vec<String>> {
        let resolved = self.resolve(path);
        let prefix = if resolved == "." { String::new() } else { format!("{resolved}/") };
        let streams = &self.streams;
        let made = streams.written.keys().chain(&streams.folders).filter_map(|path| path.strip_prefix(&prefix));
        let made = made.filter(|name| !name.contains('/')).map(str::to_owned);
        let on_disk = self.script.files.folder(&resolved).filter(|_| !streams.hides(&resolved));
        let names = on_disk.or_else(|| streams.folders.contains(&resolved).then(Vec::new))?.into_iter();
        Some(names.filter(|name| !streams.hides(&format!("{prefix}{name}"))).chain(made).ordered().dedup().collect())
    }

    pub(super) fn make_folder(&mut self, path: &str) {
        // The nearest parents only, so that a path's cost does not grow with the square of its length.
        let resolved = self.resolve(path);
        let folders = with_parents(&resolved).take(8).filter(|folder| !matches!(*folder, "" | "."));
        self.streams.folders.extend(folders.map(str::to_owned));
    }

    pub(super) fn redirect(&mut self, redirects: &[Redirect], command: &Node) -> Pausable {
        let openings: Vec<_> = redirects.iter().map(|redirect| self.opening(&redirect.to)).try_collect()?;
        let is_exec = matches!(&command.form, Form::Simple(_, words) if words.first().and_then(Word::literal).as_deref() == Some("exec"));
        if !is_exec {
            self.stack.push(Frame::Redirected(self.streams.descriptors()));
        }
        for (redirect, opening) in redirects.iter().zip(openings) {
            let stream = match opening {
                Opening::Text(text) => self.streams.input(text),
                Opening::Write(path, append) => self.open_for_writing(&path, append),
                Opening::Duplicate(other) => self.streams.stream(other),
                Opening::Discard => Stream::Terminal,
            };
            self.streams.connect(redirect.descriptor, stream);
        }
        Ok(())
    }

    fn opening(&mut self, redirection: &Redirection) -> Pausable<Opening> {
        Ok(match redirection {
            Redirection::Read(path) => match self.text(path)?.as_str() {
                "/dev/stdin" => Opening::Duplicate(0),
                path => Opening::Text(self.read_all(path)?),
            },
            Redirection::Write { path, append } => Opening::Write(self.text(path)?, *append),
            Redirection::Duplicate(other) => Opening::Duplicate(*other),
            Redirection::Close => Opening::Discard,
            Redirection::HereString(word) => Opening::Text(self.text(word)? + "\n"),
            Redirection::HereDocument(body) => {
                Opening::Text(body.get().map_or(Ok(String::new()), |body| self.text(body))?)
            }
        })
    }
}
