//! What type an object is: from its `kind`, or where the API server left that out, from what it holds.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::scalar::Text;
use super::wire::Section;
use super::{DecodeError, Result, timestamp};
use crate::model::{KINDS, Kind, Millis, Name};
use crate::util::suggest::slips;

/// An object's `apiVersion` and `kind`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ObjectType {
    /// Empty if the input does not say.
    pub api_version: Name,
    pub kind: Name,
}

pub(super) fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

impl ObjectType {
    fn of(kind: &str) -> Self {
        Self { api_version: Name::default(), kind: kind.into() }
    }

    /// The model's kind, if it has one. A built-in kind that is misspelt or in the wrong group is an error, as
    /// passing it over would lose the object.
    pub fn modelled(self) -> Result<Option<Kind>> {
        let group = group_of(&self.api_version);
        let in_group = |kind: Kind| {
            let was_an_extension = matches!(kind, Kind::Deployment | Kind::ReplicaSet | Kind::DaemonSet | Kind::Job);
            group == group_of(kind.names().api_version) || (group == "extensions" && was_an_extension)
        };
        match Kind::parse(&self.kind) {
            Some(kind) if self.api_version.is_empty() || in_group(kind) => Ok(Some(kind)),
            // A custom resource's group always has a dot.
            Some(_) if group.contains('.') => Ok(None),
            Some(kind) => {
                let stated = self.api_version.as_str();
                let usual = kind.names().api_version;
                Err(DecodeError::new(format!("{stated:?} has no such kind: it is in {usual}")).at("apiVersion"))
            }
            None if self.api_version.is_empty() => Ok(None),
            None if !self.kind.is_ascii() => Err(DecodeError::new("has characters outside ASCII").at("kind")),
            None => {
                let is_near = |name: &str| slips(name, self.kind.trim()) <= 1;
                match KINDS.iter().find(|names| in_group(names.kind) && is_near(names.name)) {
                    Some(near) => {
                        Err(DecodeError::new(format!("unknown kind: did you mean {}?", near.name)).at("kind"))
                    }
                    None => Ok(None),
                }
            }
        }
    }

    /// For a typed list, the type of its items.
    pub fn item_type(self) -> Option<Self> {
        let kind = self.kind.strip_suffix("List").filter(|kind| !kind.is_empty())?;
        Some(Self { kind: kind.into(), ..self })
    }
}

/// `Event`, or `Service.serving.knative.dev` outside the core group.
impl fmt::Display for ObjectType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match group_of(&self.api_version) {
            "" => write!(f, "{}", self.kind),
            group => write!(f, "{}.{group}", self.kind),
        }
    }
}

/// The top-level keys that say what a mapping is.
#[derive(Debug, Default)]
pub(crate) struct Header {
    pub api_version: Option<Name>,
    pub kind: Option<Name>,
    /// `items` is a list, or null.
    pub has_items: bool,
    /// The rest of the text was not looked at.
    stopped_early: bool,
}

/// A top-level key, as far as a [`Header`] tells them apart.
#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "camelCase")]
enum HeaderKey {
    ApiVersion,
    Kind,
    Items,
    #[serde(other)]
    Other,
}

impl Header {
    /// Reads no further than it must, which is two lines of what kubectl prints.
    pub fn read(json: &str) -> Result<Self> {
        let mut header = Self::default();
        match serde_json::Deserializer::from_str(json).deserialize_map(&mut header) {
            Err(error) if !header.stopped_early => Err(error.into()),
            _ => Ok(header),
        }
    }

    pub fn object_type(&self) -> Option<ObjectType> {
        Some(ObjectType { api_version: self.api_version.unwrap_or_default(), kind: self.kind? })
    }
}

impl<'de> Visitor<'de> for &mut Header {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Kubernetes object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key()? {
            match key {
                HeaderKey::ApiVersion => self.api_version = map.next_value::<Text>()?.stated(),
                HeaderKey::Kind => self.kind = map.next_value::<Text>()?.stated(),
                HeaderKey::Items => self.has_items = map.next_value::<&RawValue>()?.get().starts_with(['[', 'n']),
                HeaderKey::Other => drop(map.next_value::<IgnoredAny>()?),
            }
            if self.api_version.is_some() && self.kind.is_some_and(|kind| !kind.ends_with("List")) {
                self.stopped_early = true;
                break;
            }
        }
        Ok(())
    }
}

/// A look at an object that states no kind, or one that the model does not hold.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Outline {
    metadata: Section<OutlineMetadata>,
    spec: Section<OutlineKeys>,
    status: Section<OutlineKeys>,
    involved_object: Option<IgnoredAny>,
    last_timestamp: Value,
}

/// The `metadata` of an [`Outline`].
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OutlineMetadata {
    name: Option<IgnoredAny>,
    self_link: Value,
    creation_timestamp: Value,
}

/// The keys of a `spec` or a `status` that betray a Pod or a Node.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OutlineKeys {
    containers: Option<IgnoredAny>,
    node_info: Option<IgnoredAny>,
    allocatable: Option<IgnoredAny>,
}

/// Fields that mark a kind. The first that an object has decides.
const MARKS: [(&str, &[&str]); 21] = [
    ("CronJob", &["/spec/jobTemplate"]),
    ("StatefulSet", &["/spec/podManagementPolicy", "/spec/serviceName", "/spec/volumeClaimTemplates"]),
    ("DaemonSet", &["/status/desiredNumberScheduled", "/spec/updateStrategy"]),
    ("Deployment", &["/spec/strategy", "/spec/progressDeadlineSeconds"]),
    ("Job", &["/spec/backoffLimit", "/spec/parallelism", "/spec/completions"]),
    ("PodDisruptionBudget", &["/spec/minAvailable", "/spec/maxUnavailable", "/status/disruptionsAllowed"]),
    ("ReplicaSet", &["/spec/selector/matchLabels/pod-template-hash", "/status/fullyLabeledReplicas"]),
    ("Service", &["/spec/clusterIP", "/spec/ports", "/spec/externalName"]),
    ("PersistentVolume", &["/spec/persistentVolumeReclaimPolicy", "/spec/capacity"]),
    ("PersistentVolumeClaim", &["/spec/accessModes"]),
    ("StorageClass", &["/provisioner"]),
    ("CSINode", &["/spec/drivers"]),
    ("LimitRange", &["/spec/limits"]),
    ("ResourceQuota", &["/spec/hard"]),
    ("HorizontalPodAutoscaler", &["/spec/scaleTargetRef"]),
    ("PriorityClass", &["/value"]),
    ("Namespace", &["/spec/finalizers"]),
    ("Node", &["/status/capacity", "/spec/podCIDR", "/spec/providerID"]),
    ("CustomResourceDefinition", &["/spec/names"]),
    ("Ingress", &["/spec/rules", "/spec/defaultBackend"]),
    ("NetworkPolicy", &["/spec/podSelector"]),
];

impl Outline {
    /// Fails only on text that is not JSON: a custom resource may hold anything.
    pub fn read(json: &str) -> Result<Self> {
        match serde_json::from_str(json) {
            Err(error) if error.is_data() => Ok(serde_json::from_str(json).map(|_: IgnoredAny| Self::default())?),
            outline => Ok(outline?),
        }
    }

    pub fn is_named(&self) -> bool {
        self.metadata.0.as_ref().is_some_and(|metadata| metadata.name.is_some())
    }

    pub fn has_spec(&self) -> bool {
        self.spec.0.is_some()
    }

    pub fn latest(&self) -> Option<Millis> {
        let time = |value: &Value| timestamp(value.as_str()?);
        time(&self.last_timestamp).max(self.metadata.0.as_ref().and_then(|metadata| time(&metadata.creation_timestamp)))
    }

    /// The kinds that come in great numbers, and that no other built-in kind resembles.
    pub fn evident_type(&self) -> Option<ObjectType> {
        let is_pod = self.spec.0.as_ref().is_some_and(|spec| spec.containers.is_some());
        let is_node = self.status.0.as_ref().is_some_and(|status| status.node_info.or(status.allocatable).is_some());
        let kinds = [("Pod", is_pod), ("Node", is_node), ("Event", self.involved_object.is_some())];
        kinds
            .into_iter()
            .find(|(_, evident)| *evident && self.metadata.0.is_some())
            .map(|(kind, _)| ObjectType::of(kind))
    }

    /// The last resort, for an object that not even its list gives a kind.
    pub fn likely_type(&self, json: &str) -> Option<ObjectType> {
        let link = self.metadata.0.as_ref().filter(|_| self.is_named())?.self_link.as_str();
        link.and_then(type_in_link).or_else(|| {
            let whole: Value = serde_json::from_str(json).ok()?;
            let marked = MARKS.iter().find(|(_, marks)| marks.iter().any(|mark| whole.pointer(mark).is_some()));
            marked.map(|(kind, _)| ObjectType::of(kind))
        })
    }
}

/// From a `selfLink` such as `/apis/apps/v1/namespaces/shop/deployments/web`.
fn type_in_link(link: &str) -> Option<ObjectType> {
    let (api_version, plural) = match link.split('/').collect::<Vec<_>>()[..] {
        ["", "api", version, .., plural, _] => (version.to_owned(), plural),
        ["", "apis", group, version, .., plural, _] => (format!("{group}/{version}"), plural),
        _ => return None,
    };
    let kind = KINDS.iter().find(|names| names.plural == plural).map_or(plural, |names| names.name);
    Some(ObjectType { api_version: api_version.as_str().into(), kind: kind.into() })
}
