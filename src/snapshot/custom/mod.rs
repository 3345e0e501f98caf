//! The custom kinds that are read, and what is kept of their objects. `kinds.yaml` is the table.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::read_documents;
use crate::model::CustomObject;
use crate::model::decode::ObjectType;

pub(crate) static CUSTOM_KINDS: LazyLock<Vec<CustomKind>> = LazyLock::new(|| {
    let rows = read_documents(include_str!("kinds.yaml"), "kinds.yaml").expect("the table is YAML");
    rows.into_iter().map(|row| serde_json::from_value(row).expect("the table has only known keys")).collect()
});

/// A kind of custom resource that a cluster may have.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "live"), expect(dead_code, reason = "only a capture asks by version and plural"))]
pub(crate) struct CustomKind {
    pub kind: String,
    pub group: String,
    pub versions: Vec<String>,
    pub plural: String,
    #[serde(default)]
    keep: Vec<String>,
    #[serde(default)]
    only: Vec<String>,
}

impl CustomKind {
    pub fn of(object_type: ObjectType) -> Option<&'static Self> {
        let (group, _) = object_type.api_version.split_once('/')?;
        CUSTOM_KINDS.iter().find(|row| row.kind == *object_type.kind && row.group == group)
    }

    /// `Replica.longhorn.io`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.kind, self.group)
    }

    /// The model's own kind, if it decodes this one.
    #[cfg(feature = "live")]
    pub fn modelled(&self) -> Option<crate::model::Kind> {
        crate::model::Kind::parse(&self.kind).filter(|kind| kind.names().api_version.starts_with(&self.group))
    }

    /// The object's type, its `metadata` and the fields in `keep`. `None` if it is not one of those wanted.
    pub fn pruned(&self, api_version: &str, mut object: Value) -> Option<Value> {
        let mut metadata = object.get_mut("metadata")?.take();
        let name = metadata["name"].as_str()?;
        if !self.only.is_empty() && !self.only.iter().any(|wanted| wanted == name) {
            return None;
        }
        metadata.as_object_mut()?.remove("managedFields");
        if let Some(annotations) = metadata.get_mut("annotations").and_then(Value::as_object_mut) {
            annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
        }
        let mut kept = along(object, &self.keep.iter().map(String::as_str).collect::<Vec<_>>());
        kept["apiVersion"] = api_version.into();
        kept["kind"] = self.kind.as_str().into();
        kept["metadata"] = metadata;
        Some(kept)
    }
}

/// What is held of an object: all of it if it `is_wanted_whole`, or else what the table keeps of its kind.
pub(crate) fn custom_object(object_type: ObjectType, json: &str, is_wanted_whole: bool) -> Option<CustomObject> {
    let parsed = || serde_json::from_str::<Value>(json).ok();
    let kept = if is_wanted_whole {
        parsed()?
    } else {
        CustomKind::of(object_type)?.pruned(&object_type.api_version, parsed()?)?
    };
    let text = |field: &str| kept["metadata"][field].as_str().unwrap_or_default();
    Some(CustomObject {
        key: (object_type.to_string().as_str().into(), text("namespace").into(), text("name").into()),
        revision: text("resourceVersion").parse().unwrap_or_default(),
        json: kept.to_string().into(),
    })
}

/// The parts of a value that lie on any of the paths.
fn along(value: Value, paths: &[&str]) -> Value {
    match value {
        Value::Array(elements) => elements.into_iter().map(|element| along(element, paths)).collect(),
        Value::Object(fields) => {
            let mut kept = Map::new();
            for (name, value) in fields {
                let below = paths.iter().filter_map(|path| path.strip_prefix(name.as_str())?.strip_prefix('.'));
                let below: Vec<&str> = below.collect();
                if paths.contains(&name.as_str()) {
                    kept.insert(name, value);
                } else if !below.is_empty() {
                    kept.insert(name, along(value, &below));
                }
            }
            kept.into()
        }
        _ => Value::Null,
    }
}
