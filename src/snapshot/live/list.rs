//! Paged list calls, with retries.

use std::cell::Cell;
use std::time::Duration;

use http::{HeaderMap, Request, StatusCode, header};
use jiff::Timestamp;
use kube::Client;
use kube::client::Body;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::connect::describe;
use super::session::Session;
use super::{CaptureOptions, LiveError, duration, prune};
use crate::model::{Kind, Millis};

/// Tells the API server's audit log and its fair queuing who is asking.
const USER_AGENT: &str = concat!("rehearse/", env!("CARGO_PKG_VERSION"));
const ATTEMPTS: u32 = 7;
const FIRST_BACKOFF: Duration = Duration::from_millis(100);
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(30);
/// How often a list may begin, as each expired continue token sends it back to the start.
const STARTS: u32 = 4;

/// The outcome of listing one kind.
#[derive(Debug)]
pub(super) enum Listing {
    /// Pruned, as compact JSON.
    Items(Vec<String>),
    Forbidden,
    NotServed,
}

impl Listing {
    pub fn items(&self) -> &[String] {
        match self {
            Self::Items(items) => items,
            Self::Forbidden | Self::NotServed => &[],
        }
    }
}

/// A client of one API server that can only list.
pub(super) struct Api {
    session: Session,
    pub server: String,
    chunk_size: u32,
    request_timeout: Millis,
    server_clock: Cell<Option<Timestamp>>,
}

/// An HTTP response, read whole.
struct Response {
    status: StatusCode,
    headers: HeaderMap,
    body: Vec<u8>,
}

/// One page of a list, as the server sends it.
#[derive(Deserialize)]
struct ListPage {
    #[serde(default)]
    metadata: PageMetadata,
    /// It may be null, but an answer without it is no list.
    #[serde(deserialize_with = "Option::deserialize")]
    items: Option<Vec<Map<String, Value>>>,
}

/// The part of a page's metadata that leads to the next page.
#[derive(Default, Deserialize)]
struct PageMetadata {
    #[serde(rename = "continue")]
    next: Option<String>,
}

impl Api {
    pub fn new(session: Session, server: String, options: &CaptureOptions) -> Self {
        let CaptureOptions { chunk_size, request_timeout, .. } = *options;
        Self { session, server, chunk_size, request_timeout, server_clock: Cell::new(None) }
    }

    /// By the server's clock if it gave it, since the objects' own times are on that clock.
    pub fn now(&self) -> Timestamp {
        self.server_clock.get().unwrap_or_else(Timestamp::now)
    }

    pub fn failure(&self, action: &str, cause: impl Into<String>) -> LiveError {
        LiveError::Request { action: action.to_owned(), server: self.server.clone(), cause: cause.into() }
    }

    /// `None` if the server keeps it to itself.
    pub async fn server_version(&self) -> Result<Option<String>, LiveError> {
        let answer = self.get("/version").await.map_err(|cause| self.failure("reach the cluster", cause))?;
        let info = serde_json::from_slice::<Value>(&answer.body).unwrap_or_default();
        Ok(info["gitVersion"].as_str().map(str::to_owned))
    }

    pub async fn list(&self, kind: Kind, progress: &dyn Fn(usize)) -> Result<Listing, LiveError> {
        let action = format!("list {}", kind.names().plural);
        for api_version in std::iter::once(kind.names().api_version).chain(older_version(kind)) {
            match self.pages(kind, api_version, progress).await.map_err(|cause| self.failure(&action, cause))? {
                Listing::NotServed => {}
                listing => return Ok(listing),
            }
        }
        Ok(Listing::NotServed)
    }

    async fn pages(&self, kind: Kind, api_version: &str, progress: &dyn Fn(usize)) -> Result<Listing, String> {
        let mut items = Vec::new();
        let mut token = String::new();
        let mut starts = 1;
        loop {
            let answer = self.get(&list_path(kind, api_version, self.chunk_size, &token)).await?;
            match answer.status {
                StatusCode::OK => {}
                StatusCode::FORBIDDEN => return Ok(Listing::Forbidden),
                StatusCode::NOT_FOUND if token.is_empty() => return Ok(Listing::NotServed),
                // Pages from two moments could miss a pod or hold it twice, so what was read is dropped.
                StatusCode::GONE if starts < STARTS => {
                    (items, token, starts) = (Vec::new(), String::new(), starts + 1);
                    continue;
                }
                _ => return Err(answer.complaint()),
            }
            let page: ListPage =
                serde_json::from_slice(&answer.body).map_err(|error| format!("the answer is not a list: {error}"))?;
            items.extend(page.items.into_iter().flatten().map(|item| prune::item(kind, api_version, item).to_string()));
            progress(items.len());
            match page.metadata.next.filter(|next| !next.is_empty()) {
                Some(next) if next == token => return Err("the server gave the same continue token twice".to_owned()),
                Some(next) => token = next,
                None => return Ok(Listing::Items(items)),
            }
        }
    }

    /// Tries again after a 429, a 5xx, a broken connection or a request that timed out, and after a 401 with
    /// new credentials.
    async fn get(&self, path: &str) -> Result<Response, String> {
        let mut cause = String::new();
        let mut pause = Duration::ZERO;
        for attempt in 0..ATTEMPTS {
            tokio::time::sleep(pause).await;
            pause = FIRST_BACKOFF * (1 << attempt);
            let request = Request::get(path).header(header::ACCEPT, "application/json");
            let request = request.header(header::USER_AGENT, USER_AGENT).body(Body::empty());
            let request = request.map_err(|error| error.to_string())?;
            let login = self.session.login();
            match tokio::time::timeout(duration(self.request_timeout), self.send(&login.client, request)).await {
                Ok(Ok(answer)) if answer.is_transient() => {
                    pause = answer.retry_after().unwrap_or(pause);
                    cause = answer.complaint();
                }
                Ok(Ok(answer)) if answer.status == StatusCode::UNAUTHORIZED => {
                    if !self.session.renew(&login).await? {
                        return Ok(answer);
                    }
                    cause = answer.complaint();
                }
                Ok(Ok(answer)) => {
                    self.session.note_accepted(&login);
                    return Ok(answer);
                }
                Ok(Err(error @ kube::Error::Auth(_))) => return Err(describe(&error)),
                Ok(Err(error)) => cause = describe(&error),
                Err(_) => cause = format!("no answer within {} (--request-timeout)", self.request_timeout),
            }
        }
        Err(format!("{cause} (tried {ATTEMPTS} times)"))
    }

    async fn send(&self, client: &Client, request: Request<Body>) -> Result<Response, kube::Error> {
        let (head, body) = client.send(request).await?.into_parts();
        let date = head.headers.get(header::DATE).and_then(|date| date.to_str().ok());
        let date = date.and_then(|date| jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(date).ok());
        self.server_clock.set(self.server_clock.get().max(date));
        Ok(Response { status: head.status, headers: head.headers, body: body.collect_bytes().await?.into() })
    }
}

impl Response {
    fn is_transient(&self) -> bool {
        self.status == StatusCode::TOO_MANY_REQUESTS || self.status.is_server_error()
    }

    fn retry_after(&self) -> Option<Duration> {
        let seconds = self.headers.get(header::RETRY_AFTER)?.to_str().ok()?.parse().ok()?;
        Some(Duration::from_secs(seconds).min(LONGEST_RETRY_AFTER))
    }

    fn complaint(&self) -> String {
        let status = serde_json::from_slice::<Value>(&self.body).unwrap_or_default();
        match (self.status, status["message"].as_str()) {
            (StatusCode::UNAUTHORIZED, _) => format!("{}: the server does not accept these credentials", self.status),
            (_, Some(message)) => format!("{}: {message}", self.status),
            (_, None) => self.status.to_string(),
        }
    }
}

/// What servers before 1.21 and 1.23 offer in place of the current version.
fn older_version(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::PodDisruptionBudget => Some("policy/v1beta1"),
        Kind::HorizontalPodAutoscaler => Some("autoscaling/v1"),
        _ => None,
    }
}

fn list_path(kind: Kind, api_version: &str, limit: u32, token: &str) -> String {
    let root = if api_version.contains('/') { "apis" } else { "api" };
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("limit", &limit.to_string());
    if !token.is_empty() {
        query.append_pair("continue", token);
    }
    format!("/{root}/{api_version}/{}?{}", kind.names().plural, query.finish())
}
