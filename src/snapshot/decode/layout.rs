//! What the names of a folder's files show, taken together, about what the folder covers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bundle::kind_named;
use crate::model::{Kind, Name, Snapshot};
use crate::snapshot::files::triage::FileName;
use crate::util::text::few;

/// The folder in which `oc adm must-gather` and `oc adm inspect` put nodes.
const MUST_GATHER: &str = "cluster-scoped-resources";

/// The files that held no object, and may still say something.
#[derive(Default)]
pub(super) struct Layout {
    pub empty_lists: Vec<Arc<str>>,
    /// Files that look like a failed export but are not named as data, each with the gap that it would be.
    pub suspects: Vec<(Arc<str>, String)>,
}

impl Layout {
    /// Notes in the snapshot what the files cover, and returns the gaps among them.
    pub fn finish(self, snapshot: &mut Snapshot, files_read: &[String]) -> Vec<String> {
        snapshot.coverage.is_must_gather = files_read.iter().any(|origin| origin.contains(MUST_GATHER));
        let mut listed = BTreeMap::<Kind, BTreeSet<Name>>::new();
        for name in self.empty_lists.iter().map(|origin| FileName::of(origin)) {
            // As in `pods/shop.json`, `shop/pods.json` and `shop/core/pods.yaml`.
            snapshot.coverage.with_empty_lists.extend([name.stem, name.folder, name.outer_folder].map(Name::from));
            if let Some(kind) = kind_named(name.folder).filter(|kind| kind.names().namespaced) {
                listed.entry(kind).or_default().insert(name.stem.into());
            }
        }
        let mut gaps = missing_files(snapshot, listed);
        if !self.suspects.is_empty() {
            let read: BTreeSet<_> = files_read.iter().map(|origin| sort_of(origin)).collect();
            let failed = self.suspects.iter().filter(|(origin, _)| read.contains(&sort_of(origin)));
            gaps.extend(failed.map(|(_, gap)| gap.clone()));
        }
        gaps
    }
}

/// Files with the same folder and extension were most likely written by one loop.
fn sort_of(origin: &str) -> (&str, &str) {
    let (folder, name) = origin.rsplit_once(['/', '\\']).unwrap_or(("", origin));
    (folder, name.rsplit_once('.').map_or("", |(_, extension)| extension))
}

/// A bundle that has an empty list of a kind for one namespace has a list for each.
fn missing_files(snapshot: &Snapshot, mut listed: BTreeMap<Kind, BTreeSet<Name>>) -> Vec<String> {
    if listed.is_empty() {
        return Vec::new();
    }
    let mut namespaces = BTreeSet::new();
    let mut held = BTreeSet::new();
    for key in snapshot.objects.iter().map(|object| object.key()) {
        namespaces.insert(if key.kind == Kind::Namespace { key.name } else { key.namespace });
        held.insert((key.kind, key.namespace));
    }
    listed.retain(|_, stems| !stems.is_disjoint(&namespaces));
    let gaps = listed.iter().filter_map(|(kind, stems)| {
        let with_pods = namespaces.iter().filter(|namespace| held.contains(&(Kind::Pod, **namespace)));
        let absent = few(with_pods.filter(|it| !stems.contains(*it) && !held.contains(&(*kind, **it))));
        let plural = kind.names().plural;
        (!absent.is_empty()).then(|| format!("there is a file of {plural} for each namespace but {absent}"))
    });
    gaps.collect()
}
