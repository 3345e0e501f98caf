//! Captures a live cluster. It only ever lists, and only the kinds that the model reads.

mod connect;
mod list;
mod plugin;
mod proxy;
mod prune;
mod session;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use jiff::Timestamp;
use serde_json::json;

use crate::model::{KINDS, Kind, Millis};
use crate::util::Order;
use list::{Api, Listing};

/// Few enough that an API server's fair queuing does not push back.
const CONCURRENT_LISTS: usize = 4;
/// A cluster goes on changing. In this order no status counts a pod that is too new to be listed, and no pod is on a
/// node that is: either would make the snapshot look partial.
const LISTED_LAST: [Kind; 2] = [Kind::Pod, Kind::Node];

/// Which cluster to capture, and how patiently.
#[derive(Clone, Debug)]
pub(crate) struct CaptureOptions {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    /// Objects a page; 0 asks for each list whole.
    pub chunk_size: u32,
    pub request_timeout: Millis,
    /// For the whole capture.
    pub timeout: Millis,
}

impl CaptureOptions {
    /// Every file that is or could be a kubeconfig of the user's.
    pub fn kubeconfig_files(&self) -> Vec<PathBuf> {
        let listed = std::env::var_os("KUBECONFIG").unwrap_or_default();
        let default = std::env::home_dir().map(|home| home.join(".kube/config"));
        std::env::split_paths(&listed).chain(self.kubeconfig.clone()).chain(default).collect()
    }
}

/// A step forward in a capture.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CaptureProgress {
    /// The objects of this kind that have been read so far.
    Page(Kind, usize),
    KindDone,
}

/// Why a capture failed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LiveError {
    #[error("cannot use the kubeconfig: {0}")]
    Kubeconfig(String),
    #[error("cannot {action} at {server}: {cause}")]
    Request { action: String, server: String, cause: String },
    #[error("these credentials may not list {0} across the cluster, and no rehearsal can do without them")]
    Essential(&'static str),
    #[error("the capture did not finish within {0}; --timeout allows longer")]
    TimedOut(Millis),
    #[error("cannot start the capture: {0}")]
    Runtime(#[from] io::Error),
}

/// The pruned objects of a live cluster, by kind.
#[derive(Debug)]
pub(crate) struct Capture {
    taken_at: Timestamp,
    pub server: String,
    server_version: Option<String>,
    listings: Vec<(Kind, Listing)>,
}

pub(crate) fn capture(options: &CaptureOptions, progress: &dyn Fn(CaptureProgress)) -> Result<Capture, LiveError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result =
        runtime.block_on(async { tokio::time::timeout(duration(options.timeout), list_all(options, progress)).await });
    // A credential plugin that hangs must not hold up the exit.
    runtime.shutdown_background();
    result.map_err(|_| LiveError::TimedOut(options.timeout))?
}

async fn list_all(options: &CaptureOptions, progress: &dyn Fn(CaptureProgress)) -> Result<Capture, LiveError> {
    let api = &connect::connect(options).await?;
    let server_version = api.server_version().await?;
    let others = KINDS.iter().map(|names| names.kind).filter(|kind| !LISTED_LAST.contains(kind));
    let lists = stream::iter(others).map(|kind| list_one(api, kind, progress));
    let mut listings: Vec<_> = lists.buffer_unordered(CONCURRENT_LISTS).try_collect().await?;
    for kind in LISTED_LAST {
        listings.push(list_one(api, kind, progress).await?);
    }
    listings.order_by_key(|(kind, _)| *kind);
    Ok(Capture { taken_at: api.now(), server: api.server.clone(), server_version, listings })
}

async fn list_one(api: &Api, kind: Kind, progress: &dyn Fn(CaptureProgress)) -> Result<(Kind, Listing), LiveError> {
    let listing = api.list(kind, &|count| progress(CaptureProgress::Page(kind, count))).await?;
    progress(CaptureProgress::KindDone);
    match (kind, &listing) {
        (Kind::Node | Kind::Pod, Listing::Forbidden) => Err(LiveError::Essential(kind.names().plural)),
        (Kind::Node | Kind::Pod, Listing::NotServed) => {
            Err(api.failure(&format!("list {}", kind.names().plural), "404 Not Found; is this an API server?"))
        }
        _ => Ok((kind, listing)),
    }
}

impl Capture {
    pub fn count(&self, kind: Kind) -> usize {
        self.listings.iter().filter(|(held, _)| *held == kind).map(|(_, listing)| listing.items().len()).sum()
    }

    pub fn forbidden(&self) -> Vec<&'static str> {
        self.kinds_where(|listing| matches!(listing, Listing::Forbidden))
    }

    fn kinds_where(&self, holds: impl Fn(&Listing) -> bool) -> Vec<&'static str> {
        self.listings.iter().filter(|(_, listing)| holds(listing)).map(|(kind, _)| kind.names().name).collect()
    }

    /// A `List` in JSON, an object a line.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let held = self.listings.iter().filter(|(_, listing)| !listing.items().is_empty());
        let mut counts = held.map(|(kind, listing)| format!("{}={}", kind.names().name, listing.items().len()));
        let mut annotations = json!({
            "rehearse/captured-at": self.taken_at.strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
            "rehearse/collected": self.kinds_where(|listing| matches!(listing, Listing::Items(_))).join(","),
            "rehearse/counts": counts.join(","),
            "rehearse/fields": "2",
            "rehearse/forbidden": self.forbidden().join(","),
        });
        if let Some(version) = &self.server_version {
            annotations["rehearse/server-version"] = json!(version);
        }
        writeln!(out, r#"{{"apiVersion":"v1","kind":"List","metadata":{{"annotations":{annotations}}},"items":["#)?;
        let items = self.listings.iter().flat_map(|(_, listing)| listing.items());
        writeln!(out, "{}\n]}}", items.format(",\n"))
    }
}

/// Zero means no limit, as it does to kubectl.
fn duration(limit: Millis) -> Duration {
    u64::try_from(limit.0).ok().filter(|millis| *millis > 0).map_or(Duration::MAX, Duration::from_millis)
}

/// An error and its sources, less those that an outer message already repeats.
fn causes(error: &dyn Error) -> String {
    std::iter::successors(error.source(), |cause| (*cause).source()).fold(error.to_string(), |text, cause| {
        if text.contains(&cause.to_string()) { text } else { format!("{text}: {cause}") }
    })
}
