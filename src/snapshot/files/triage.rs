//! Decides from its beginning whether a file is to be read as objects.
//!
//! A file that is read must parse. A bundle also holds logs, notes and binaries, and those are passed over unread.

use std::ffi::OsStr;

use super::source::{HEAD_BYTES, SourceFile};
use crate::snapshot::decode::bundle::kind_named;
use crate::snapshot::split;

/// What is to be done with a file, judging by its name and its beginning.
pub(crate) enum Triage {
    Read,
    /// It holds no objects, for this reason.
    Unusable(&'static str),
    /// It holds objects in a form that cannot be read, so passing it over would lose them.
    Unreadable(&'static str),
}

pub(crate) const NO_OBJECTS: &str = "holds no Kubernetes objects";
const AUDIT_ENTRY: &str = r#"{"kind":"Event","apiVersion":"audit.k8s.io/"#;
const RUBY_HASH: &str = "is a Ruby hash (it has => after its keys), not JSON: export it again with kubectl get -o json";
pub(crate) const FOR_PEOPLE: &str =
    "is what kubectl prints for people, not objects: use kubectl get -o yaml or -o json";
const COMPRESSED: &str = "is compressed with something other than gzip, xz or zip: decompress it first";

pub(crate) fn triage(source: &SourceFile) -> Triage {
    let name = FileName::of(source.origin);
    let start = split::first_document(source.head);
    let first_line = start.lines().next().unwrap_or_default();
    let key = first_key(start);
    let begins_as_object = ["apiVersion", "kind", "metadata", "items"].contains(&key)
        && (source.head.contains("apiVersion") || source.head.contains("metadata") || name.is_data);
    // A log or a README may well quote an object, but does not begin with a list of them.
    let only_quotes =
        name.is_prose && !source.named && !source.head.lines().take(8).any(|line| first_key(line) == "items");
    let is_wanted = source.named || (name.is_wrapped_data && !name.is_of_other_kind());
    if name.is_compressed && is_wanted && !begins_as_object {
        Triage::Unreadable(COMPRESSED)
    } else if source.head.trim().is_empty() && source.head.len() < 1024 {
        Triage::Unusable("is empty")
    } else if name.is_data && !source.named && is_hollow(source.head) {
        Triage::Unusable(NO_OBJECTS)
    } else if first_line.starts_with(AUDIT_ENTRY) {
        Triage::Unusable("is an audit log, not a cluster's objects")
    } else if only_quotes {
        Triage::Unusable(NO_OBJECTS)
    } else if begins_as_object && start.split_once(key).is_some_and(|(_, rest)| rest.starts_with("\"=>")) {
        Triage::Unreadable(RUBY_HASH)
    } else if begins_as_object {
        Triage::Read
    } else if source.head.contains('\0') {
        Triage::Unusable("is not text, nor a gzip, xz, tar or zip archive")
    } else if ["NAME  ", "NAMESPACE  ", "Name:  "].iter().any(|heading| first_line.starts_with(heading)) {
        Triage::Unusable(FOR_PEOPLE)
    } else if source.named || (name.is_data && (start.is_empty() || mentions_objects(source.head))) {
        Triage::Read
    } else {
        Triage::Unusable(NO_OBJECTS)
    }
}

/// It has no value, or an empty one, or breaks off in the first line of an object or a list.
pub(super) fn is_hollow(head: &str) -> bool {
    let is_blank = |line: &str| line.starts_with('#') || ["", "---", "..."].contains(&line);
    let mut lines = head.lines().map(str::trim).filter(|line| !is_blank(line));
    let is_stub = |line: &str| {
        ["null", "~", "{}", "\"\""].contains(&line)
            || line.strip_prefix("apiVersion:").is_some_and(|version| !version.contains(':'))
    };
    head.len() < HEAD_BYTES / 2 && lines.next().is_none_or(is_stub) && lines.all(|line| line == "null")
}

/// The first word, past any brackets, dash and quote.
fn first_key(text: &str) -> &str {
    let word = text.trim_start_matches(|c: char| c.is_whitespace() || "[{-\"'".contains(c));
    let rest = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    word.strip_suffix(rest).filter(|_| rest.trim_start_matches(['"', '\'', ' ']).starts_with([':', '='])).unwrap_or("")
}

fn mentions_objects(head: &str) -> bool {
    let has_key = |key: &str| head.contains(&format!("\"{key}\"")) || head.contains(&format!("{key}:"));
    has_key("apiVersion")
        || has_key("gitVersion")
        || (has_key("metadata") && (has_key("spec") || has_key("resourceVersion")))
}

pub(crate) fn is_data_extension(extension: &OsStr) -> bool {
    ["yaml", "yml", "json", "jsonl", "ndjson"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Kinds that dumps often hold and the model does not, as files and folders are named after them.
const OTHER_KINDS: [&str; 18] = [
    "clusterrolebindings",
    "clusterroles",
    "configmaps",
    "cronjobs",
    "customresourcedefinitions",
    "customresources",
    "endpoints",
    "endpointslices",
    "events",
    "imagepullsecrets",
    "ingresses",
    "leases",
    "networkpolicies",
    "rolebindings",
    "roles",
    "secrets",
    "serviceaccounts",
    "volumeattachments",
];

/// What a file's name says about its content.
pub(crate) struct FileName<'a> {
    /// Up to the first dot.
    pub stem: &'a str,
    /// The folder that holds it, and the one that holds that.
    pub folder: &'a str,
    pub outer_folder: &'a str,
    pub is_data: bool,
    /// A log or a page of notes.
    pub is_prose: bool,
    pub is_archive: bool,
    /// Data under a further extension, as in `pods.json.gpg`.
    pub is_wrapped_data: bool,
    /// In a way that is not read.
    is_compressed: bool,
}

impl<'a> FileName<'a> {
    pub fn of(origin: &'a str) -> Self {
        let mut path = origin.rsplit(['/', '\\']);
        let name = path.next().unwrap_or(origin);
        let mut extensions = name.trim_end_matches(".gz").trim_end_matches(".xz").rsplit('.');
        let last = extensions.next().unwrap_or("");
        let before = extensions.next().unwrap_or("");
        let is_compressed = ["zst", "zstd", "bz2", "lz4", "lzma", "7z", "rar", "tbz", "tbz2", "tzst"].contains(&last);
        Self {
            stem: name.split('.').next().unwrap_or(name),
            folder: path.next().unwrap_or(""),
            outer_folder: path.next().unwrap_or(""),
            is_data: is_data_extension(last.as_ref()),
            is_prose: name == "logs.txt"
                || ["log", "md"].contains(&last)
                || (before == "log" && !is_data_extension(last.as_ref())),
            is_archive: is_compressed || ["tar", "tgz", "txz", "zip"].contains(&last),
            is_wrapped_data: is_data_extension(before.as_ref()),
            is_compressed,
        }
    }

    /// It is named after a kind that the model does not hold, as `events.json` and `events/shop.json` are.
    pub fn is_of_other_kind(&self) -> bool {
        let is_other = |word: &str| OTHER_KINDS.contains(&word.replace(['-', '_'], "").to_lowercase().as_str());
        // A support bundle has a folder for each kind, and one for each custom resource.
        let is_in_bundle =
            self.outer_folder == "cluster-resources" && ["ingress", "network-policy"].contains(&self.folder);
        self.outer_folder == "custom-resources"
            || ((is_other(self.stem) || is_other(self.folder) || is_in_bundle)
                && kind_named(self.stem).or_else(|| kind_named(self.folder)).is_none())
    }
}
