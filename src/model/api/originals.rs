//! The input's objects as they were written, for what `kubectl get` shows beyond the model.
//!
//! They are held deflated, in small blocks, and only if the plan may ask for them. A Secret's values are never held.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::sync::{Mutex, PoisonError};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::Deserialize;
use serde_json::Value;

use super::decode::ObjectType;
use crate::model::{Name, OtherKind};

/// Large enough for like objects to compress together, and small enough to inflate for one of them.
const BLOCK_BYTES: usize = 96 << 10;

/// Which of the input's objects are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keeping {
    /// But the CSIDrivers.
    #[default]
    Nothing,
    /// All but the two kinds that make up most of a large input.
    AllButPodsAndEvents,
    All,
}

/// An object's kind (`Pod`, or `Volume.longhorn.io` for a custom resource), namespace and name.
pub(crate) type OriginalKey = (Name, Name, Name);

/// Where an object's text starts and ends in its block.
type Span = (u32, u32);

/// The objects that were kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Originals {
    blocks: Vec<Box<[u8]>>,
    /// Each copy of each object, with its block.
    places: BTreeSet<(OriginalKey, u32, Span)>,
    types: BTreeMap<Name, ObjectType>,
    /// The cluster is written down in a scenario, so it has only what is written.
    pub is_whole_cluster: bool,
}

/// The text of some objects, before it is deflated.
#[derive(Default)]
struct Block {
    text: Vec<u8>,
    objects: Vec<(OriginalKey, ObjectType, Span)>,
}

/// Gathers originals from any number of threads.
#[derive(Default)]
pub(crate) struct Keeper {
    keeping: Keeping,
    open: Mutex<Block>,
    kept: Mutex<Originals>,
}

/// An object, as far as it is named.
#[derive(Deserialize)]
struct Named {
    metadata: Identity,
}

/// The `metadata` of a [`Named`].
#[derive(Deserialize)]
struct Identity {
    name: Name,
    namespace: Option<Name>,
}

fn group_of(object_type: &ObjectType) -> &'static str {
    object_type.api_version.as_str().split_once('/').map_or("", |(group, _)| group)
}

fn key_of(object_type: ObjectType, json: &str) -> Option<OriginalKey> {
    let Identity { name, namespace } = serde_json::from_str::<Named>(json).ok()?.metadata;
    let modelled = object_type.modelled().ok()?.map(|kind| kind.names().namespaced);
    let built_in = modelled.or_else(|| Some(OtherKind::of(&object_type.kind, group_of(&object_type))?.namespaced));
    let namespace = namespace.filter(|namespace| !namespace.is_empty());
    Some(match built_in {
        Some(true) => (object_type.kind, namespace.unwrap_or_else(|| "default".into()), name),
        Some(false) => (object_type.kind, Name::default(), name),
        None => (object_type.to_string().as_str().into(), namespace.unwrap_or_default(), name),
    })
}

/// Each value becomes null. An annotation can hold a copy of them.
fn without_secrets(json: &str) -> String {
    let mut secret: Value = serde_json::from_str(json).unwrap_or_default();
    for path in ["/data", "/stringData", "/metadata/annotations"] {
        let values = secret.pointer_mut(path).and_then(Value::as_object_mut);
        values.into_iter().flatten().for_each(|(_, value)| *value = Value::Null);
    }
    secret.to_string()
}

impl Block {
    fn add(&mut self, key: OriginalKey, object_type: ObjectType, json: &str) {
        let start = self.text.len() as u32;
        if key.0 == "Secret" {
            self.text.extend(without_secrets(json).bytes());
        } else {
            self.text.extend_from_slice(json.as_bytes());
        }
        self.objects.push((key, object_type, (start, self.text.len() as u32)));
    }

    fn deflated(&self) -> Box<[u8]> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&self.text).and_then(|()| encoder.finish()).unwrap_or_default().into()
    }
}

impl Keeper {
    pub fn new(keeping: Keeping) -> Self {
        Self { keeping, ..Self::default() }
    }

    pub fn offer(&self, object_type: ObjectType, json: &str) {
        let is_wanted = match self.keeping {
            // There are few of them, and the model takes a field from each.
            Keeping::Nothing => object_type.kind == "CSIDriver",
            Keeping::AllButPodsAndEvents => object_type.kind != "Pod" && object_type.kind != "Event",
            Keeping::All => true,
        };
        let Some(key) = is_wanted.then(|| key_of(object_type, json)).flatten() else { return };
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        open.add(key, object_type, json);
        if open.text.len() >= BLOCK_BYTES {
            let full = std::mem::take(&mut *open);
            drop(open);
            self.store(&full);
        }
    }

    fn store(&self, block: &Block) {
        let deflated = block.deflated();
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).store(block, deflated);
    }

    pub fn finish(&self) -> Originals {
        let last = std::mem::take(&mut *self.open.lock().unwrap_or_else(PoisonError::into_inner));
        if !last.objects.is_empty() {
            self.store(&last);
        }
        std::mem::take(&mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Originals {
    fn store(&mut self, block: &Block, deflated: Box<[u8]>) {
        for (key, object_type, span) in &block.objects {
            self.places.insert((*key, self.blocks.len() as u32, *span));
            let held = self.types.entry(key.0).or_insert(*object_type);
            held.api_version = held.api_version.max(object_type.api_version);
        }
        self.blocks.push(deflated);
    }

    /// Keeps a manifest that a scenario holds.
    pub fn add(&mut self, manifest: &Value) {
        let text = |field: &str| Name::from(manifest[field].as_str().unwrap_or_default());
        let object_type = ObjectType { api_version: text("apiVersion"), kind: text("kind") };
        let json = manifest.to_string();
        if let Some(key) = key_of(object_type, &json) {
            let mut block = Block::default();
            block.add(key, object_type, &json);
            self.store(&block, block.deflated());
        }
    }

    /// The kind that a resource type names, such as `cm` or `volumes.longhorn.io`, if it is built in or was kept.
    pub fn kind_named(&self, written: &str) -> Option<Name> {
        let is_named = |held: &ObjectType| crate::model::names_kind(written, &held.kind, group_of(held));
        let custom = || self.types.iter().find(|(_, held)| is_named(held)).map(|(kind, _)| *kind);
        OtherKind::named(written).map(|known| Name::from(known.name)).or_else(custom)
    }

    /// In the API's order.
    pub fn keys(&self, kind: Name) -> Vec<OriginalKey> {
        let from = self.places.range(((kind, Name::default(), Name::default()), 0, (0, 0))..);
        let mut keys: Vec<_> = from.map(|(key, ..)| *key).take_while(|key| key.0 == kind).collect();
        keys.dedup();
        keys
    }

    /// Each CSIDriver's `attachRequired`.
    pub fn attach_required(&self) -> BTreeMap<Name, bool> {
        let mut reader = self.reader();
        let keys = self.keys("CSIDriver".into()).into_iter();
        keys.filter_map(|key| Some((key.2, reader.read(key)?["spec"]["attachRequired"] != false))).collect()
    }

    pub fn reader(&self) -> OriginalsReader<'_> {
        OriginalsReader { originals: self, block: None, text: Vec::new() }
    }
}

/// Reads originals, and holds on to the last block for the objects that lie next to each other.
pub(crate) struct OriginalsReader<'a> {
    originals: &'a Originals,
    block: Option<u32>,
    text: Vec<u8>,
}

impl OriginalsReader<'_> {
    /// The newest copy, with its type, and as kubectl prints it: without `managedFields`.
    pub fn read(&mut self, key: OriginalKey) -> Option<Value> {
        let mut object = self.read_whole(key)?;
        object.get_mut("metadata")?.as_object_mut()?.remove("managedFields");
        Some(object)
    }

    pub fn read_whole(&mut self, key: OriginalKey) -> Option<Value> {
        let originals = self.originals;
        let places = originals.places.range((key, 0, (0, 0))..).take_while(|(held, ..)| *held == key);
        let copies = places.filter_map(|(_, block, span)| self.parse(*block, *span));
        let mut object = copies.max_by(|left, right| age(left).cmp(&age(right)))?;
        let object_type = originals.types.get(&key.0)?;
        let metadata = object.get_mut("metadata")?.as_object_mut()?;
        if !key.1.is_empty() {
            metadata.insert("namespace".into(), key.1.as_str().into());
        }
        let fields = object.as_object_mut()?;
        fields.entry("kind").or_insert_with(|| object_type.kind.as_str().into());
        if !object_type.api_version.is_empty() {
            fields.entry("apiVersion").or_insert_with(|| object_type.api_version.as_str().into());
        }
        Some(object)
    }

    fn parse(&mut self, block: u32, (start, end): Span) -> Option<Value> {
        if self.block.replace(block) != Some(block) {
            self.text.clear();
            DeflateDecoder::new(&**self.originals.blocks.get(block as usize)?).read_to_end(&mut self.text).ok()?;
        }
        serde_json::from_slice(self.text.get(start as usize..end as usize)?).ok()
    }
}

/// The text settles a tie, so that the order of the input does not.
fn age(copy: &Value) -> (Option<&str>, Option<u64>, String) {
    let text = |field: &str| copy["metadata"][field].as_str();
    (text("creationTimestamp"), text("resourceVersion").and_then(|version| version.parse().ok()), copy.to_string())
}
