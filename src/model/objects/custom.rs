//! The custom resources that the input holds, and what became of asking for each kind.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::model::{Name, OriginalKey};

/// What became of asking for a kind. Of two inputs, the one that comes first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Listing {
    Listed,
    /// The cluster has no such kind.
    NotServed,
    Forbidden,
    Failed,
    NotAsked,
}

/// How a capture writes each.
const WORDS: [(Listing, &str); 4] = [
    (Listing::Listed, "listed"),
    (Listing::NotServed, "absent"),
    (Listing::Forbidden, "forbidden"),
    (Listing::Failed, "failed"),
];

impl Listing {
    #[cfg(feature = "live")]
    pub fn word(self) -> &'static str {
        WORDS.iter().find(|(listing, _)| *listing == self).map_or("", |(_, word)| word)
    }

    pub fn parse(text: &str) -> Option<Self> {
        WORDS.iter().find(|(_, word)| *word == text).map(|(listing, _)| *listing)
    }

    /// A clause that says why the cluster may have objects of the kind that the input lacks.
    pub fn why_unseen(self) -> Option<&'static str> {
        match self {
            Self::Listed | Self::NotServed => None,
            Self::Forbidden => Some("the capture was forbidden to list them"),
            Self::Failed => Some("the capture failed to list them"),
            Self::NotAsked => Some("the snapshot was taken without them"),
        }
    }
}

/// A custom resource, cut down to the fields that are read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CustomObject {
    pub key: OriginalKey,
    /// Its `resourceVersion`.
    pub revision: u64,
    pub json: Arc<str>,
}

/// The custom resources of an input. A kind is named with its group: `Replica.longhorn.io`.
#[derive(Clone, Debug, Default)]
pub(crate) struct CustomResources {
    objects: BTreeMap<OriginalKey, CustomObject>,
    listings: BTreeMap<Name, Listing>,
}

impl CustomResources {
    /// Of two copies the newer is kept. The text settles a tie, so that the order of the input does not.
    pub fn add(&mut self, object: CustomObject) {
        self.note(object.key.0, Listing::Listed);
        if self.objects.get(&object.key).is_none_or(|held| *held < object) {
            self.objects.insert(object.key, object);
        }
    }

    pub fn note(&mut self, kind: Name, listing: Listing) {
        let held = self.listings.entry(kind).or_insert(listing);
        *held = listing.min(*held);
    }

    pub fn listing(&self, kind: &str) -> Listing {
        self.listings.get(&Name::from(kind)).copied().unwrap_or(Listing::NotAsked)
    }

    /// By namespace and name. Each is parsed anew.
    pub fn objects(&self, kind: &str) -> impl Iterator<Item = Value> + use<'_> {
        let kind = Name::from(kind);
        let from = self.objects.range((kind, Name::default(), Name::default())..);
        from.take_while(move |(key, _)| key.0 == kind).filter_map(|(_, held)| serde_json::from_str(&held.json).ok())
    }

    pub fn get(&self, kind: &str, namespace: Name, name: Name) -> Option<Value> {
        serde_json::from_str(&self.objects.get(&(Name::from(kind), namespace, name))?.json).ok()
    }
}
