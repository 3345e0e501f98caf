//! One thread reads and cuts the input while others decode it and one collects the objects, with little text in memory at any time.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, channel, sync_channel};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};
use rustc_hash::FxHashMap;

use super::decode::bundle;
use super::decode::collect::Collector;
use super::decode::item::{DecodedItem, EnclosingList, decode_document};
use super::decode::raw_document::{RawDocument, Role};
use super::files::source::{SourceFile, Walk};
use super::files::triage::{FileName, Triage, triage};
use super::files::{text, unread};
use super::split::{SplitItem, split};
use super::{InputError, LoadedSnapshot, Result, limits};
use crate::model::Keeping;
use crate::model::decode::Sharing;

const BATCH_BYTES: usize = 256 << 10;
const BATCHES_AHEAD: usize = 16;
/// A load that is over sooner shows no bar.
const BYTES_BEFORE_PROGRESS: u64 = 32 << 20;

/// Reads files, folders, archives and `-` into one snapshot. A long load shows a progress bar on a terminal.
pub(crate) fn read_snapshot(paths: &[PathBuf]) -> Result<LoadedSnapshot> {
    read_snapshot_keeping(paths, Keeping::Nothing, Vec::new())
}

/// The same, with the originals of the objects that a plan may ask for, and with all objects of these custom kinds.
pub(crate) fn read_snapshot_keeping(
    paths: &[PathBuf],
    keeping: Keeping,
    custom_kinds: Vec<String>,
) -> Result<LoadedSnapshot> {
    let size = |path: &PathBuf| path.metadata().ok().filter(std::fs::Metadata::is_file).map(|file| file.len());
    let total: Option<u64> = paths.iter().map(size).sum();
    let template =
        if total.is_some() { "reading {wide_bar} {bytes} of {total_bytes}" } else { "reading {spinner} {bytes}" };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
    let loaded = load(paths, Sharing::keeping(keeping, custom_kinds), &|bytes| {
        if (bar.position()..bar.position() + bytes).contains(&BYTES_BEFORE_PROGRESS) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(bytes);
    });
    bar.finish_and_clear();
    loaded
}

fn load(paths: &[PathBuf], sharing: Sharing, on_read: &(dyn Fn(u64) + Sync)) -> Result<LoadedSnapshot> {
    let failed = &AtomicBool::new(false);
    let (sender, receiver) = sync_channel(BATCHES_AHEAD);
    let mut collector = Collector::new(&sharing);
    std::thread::scope(|scope| {
        let (sharing, (finished, decoded)) = (&sharing, channel());
        scope.spawn(move || Feeder { sender, failed, batch: Vec::new(), bytes: 0, documents: 0 }.feed(paths, on_read));
        scope.spawn(move || {
            let batches = receiver.into_iter().enumerate().par_bridge();
            batches.try_for_each(|(position, batch)| finished.send((position, decode_batch(batch, sharing))).ok())
        });
        // In the order of the input, so that the error reported is the first whatever the threads did.
        let (mut early, mut next) = (FxHashMap::default(), 0);
        let collected = decoded.into_iter().try_for_each(|(position, items)| {
            early.insert(position, items);
            while let Some(items) = early.remove(&next) {
                items?.into_iter().try_for_each(|item| collector.add(item))?;
                next += 1;
            }
            Ok(())
        });
        collected.inspect_err(|_: &InputError| failed.store(true, Ordering::Relaxed))
    })?;
    let mut loaded = collector.finish()?;
    loaded.snapshot.originals = sharing.keeper.finish();
    Ok(loaded)
}

/// What the reading thread hands to the decoding threads, in the order of the input.
enum Work {
    Decode(RawDocument),
    /// A document of a file that is named after a kind that the model does not hold.
    Try(RawDocument),
    Done(DecodedItem),
    Failed(InputError),
}

fn decode_batch(batch: Vec<Work>, sharing: &Sharing) -> Result<Vec<DecodedItem>> {
    let mut items = Vec::with_capacity(batch.len());
    let decode = |raw: &RawDocument, items: &mut Vec<DecodedItem>| {
        let within = if raw.role == Role::Item { EnclosingList::ListToCome } else { EnclosingList::Nothing };
        decode_document(raw, within, sharing, items)
    };
    for work in batch {
        match work {
            Work::Decode(raw) => decode(&raw, &mut items)?,
            Work::Try(raw) => {
                let fault = set_aside(decode(&raw, &mut items))?;
                items.extend(fault);
            }
            Work::Done(done) => items.push(done),
            Work::Failed(error) => return Err(error),
        }
    }
    Ok(items)
}

/// Leaves it to the end of the file whether an error counts. A limit holds for every file.
fn set_aside(outcome: Result<()>) -> Result<Option<DecodedItem>> {
    match outcome {
        Err(error) if !error.is_past_a_limit() => Ok(Some(DecodedItem::Fault(Box::new(error)))),
        outcome => outcome.map(|()| None),
    }
}

/// The reading thread, which cuts files into raw documents and sends them on in batches.
struct Feeder<'a> {
    sender: SyncSender<Vec<Work>>,
    /// A batch has failed, so there is no use in reading on.
    failed: &'a AtomicBool,
    batch: Vec<Work>,
    bytes: usize,
    documents: usize,
}

impl Feeder<'_> {
    fn feed(mut self, paths: &[PathBuf], on_read: &dyn Fn(u64)) {
        let walk = Walk::new(on_read, limits::TOTAL_BYTES);
        let fed = paths.iter().try_for_each(|path| {
            self.note(DecodedItem::Root(text::origin_of(path)));
            walk.path(path, &mut |source| self.file(source))
        });
        self.batch.extend(fed.err().map(Work::Failed));
        self.send();
    }

    fn file(&mut self, source: SourceFile) -> Result<()> {
        let origin = source.origin;
        self.note(DecodedItem::File(origin.into()));
        if let Some(record) = bundle::file_record(&source).filter(|_| !source.named) {
            self.note(record);
            return Ok(());
        }
        if source.named || !FileName::of(origin).is_of_other_kind() {
            return self.read(source, Work::Decode);
        }
        self.note(DecodedItem::OfOtherKind);
        let fault = set_aside(self.read(source, Work::Try))?;
        self.batch.extend(fault.map(Work::Done));
        Ok(())
    }

    fn read(&mut self, mut source: SourceFile, work: fn(RawDocument) -> Work) -> Result<()> {
        let origin = source.origin;
        match triage(&source) {
            Triage::Unreadable(cause) => return Err(InputError::new(origin, cause)),
            Triage::Unusable(cause) => {
                self.note(DecodedItem::Unusable(cause));
                self.batch.extend(unread::record(&source, cause).map(Work::Done));
            }
            Triage::Read => split(origin, &mut source.text, &mut |part| match part {
                SplitItem::Document(raw) => self.document(raw, work),
                SplitItem::Complaint(line) => {
                    self.note(DecodedItem::gap(origin, format!("holds an error from kubectl: {line}")));
                    Ok(())
                }
            })?,
        }
        Ok(())
    }

    fn note(&mut self, item: DecodedItem) {
        self.batch.push(Work::Done(item));
    }

    fn document(&mut self, raw: RawDocument, work: fn(RawDocument) -> Work) -> Result<()> {
        self.documents += 1;
        if self.documents > limits::OBJECTS {
            let message = format!("past the limit on the number of objects ({})", limits::OBJECTS);
            return Err(InputError::new(&*raw.origin, message).at_line(raw.line));
        }
        if self.failed.load(Ordering::Relaxed) {
            return Err(InputError::new(&*raw.origin, "was not read to its end, after an earlier error"));
        }
        self.bytes += raw.text.len() + size_of::<Work>();
        self.batch.push(work(raw));
        if self.bytes >= BATCH_BYTES {
            self.send();
        }
        Ok(())
    }

    fn send(&mut self) {
        self.bytes = 0;
        let sent = self.sender.send(std::mem::take(&mut self.batch));
        self.failed.fetch_or(sent.is_err(), Ordering::Relaxed);
    }
}
