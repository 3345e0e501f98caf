//! Affinity and topology spread.

use serde::Deserialize;

use super::error::At;
use super::scalar::{Count, Text};
use super::selector::{LabelSelector, NodeSelector, NodeSelectorTerm};
use super::wire::{List, Section, Sections};
use super::{DecodeError, Result};
use crate::model::{PodAffinity, PodSpec, PodTerm, SpreadConstraint, Weighted};

const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const PREFERRED: &str = "preferredDuringSchedulingIgnoredDuringExecution";

/// A pod's `affinity`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Affinity {
    node_affinity: Section<Rules<Section<NodeSelector>>>,
    pod_affinity: Section<Rules<Sections<Term>>>,
    pod_anti_affinity: Section<Rules<Sections<Term>>>,
}

/// The required and preferred terms of one kind of affinity.
#[derive(Default, Deserialize)]
#[serde(default, rename = "AffinityRules")]
struct Rules<Required: Default> {
    #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
    required: Required,
    #[serde(rename = "preferredDuringSchedulingIgnoredDuringExecution")]
    preferred: Sections<Preference>,
}

/// A preferred term of node or pod affinity.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Preference {
    weight: Count,
    preference: Section<NodeSelectorTerm>,
    pod_affinity_term: Section<Term>,
}

/// A `podAffinityTerm`.
#[derive(Default, Deserialize)]
#[serde(default, rename = "PodAffinityTerm", rename_all = "camelCase")]
struct Term {
    label_selector: Section<LabelSelector>,
    namespaces: List<Text>,
    namespace_selector: Section<LabelSelector>,
    topology_key: Text,
    match_label_keys: List<Text>,
    mismatch_label_keys: List<Text>,
}

/// An entry of `topologySpreadConstraints`.
#[derive(Default, Deserialize)]
#[serde(default, rename = "TopologySpreadConstraint", rename_all = "camelCase")]
pub(super) struct Spread {
    topology_key: Text,
    max_skew: Count,
    when_unsatisfiable: Text,
    label_selector: Section<LabelSelector>,
    match_label_keys: List<Text>,
    min_domains: Count,
    node_affinity_policy: Text,
    node_taints_policy: Text,
}

impl Affinity {
    pub fn decode_into(self, spec: &mut PodSpec) -> Result<()> {
        let nodes = self.node_affinity.or_default();
        spec.node_rules.terms = nodes.required.decode(REQUIRED, NodeSelector::decode).at("nodeAffinity")?;
        let preferred = nodes.preferred.decode(PREFERRED, |each| {
            Ok(Weighted { weight: weight(each.weight)?, term: each.preference.or_default().decode().at("preference")? })
        });
        spec.preferred_nodes = preferred.at("nodeAffinity")?;
        spec.affinity = pod_affinity(self.pod_affinity.or_default()).at("podAffinity")?;
        spec.anti_affinity = pod_affinity(self.pod_anti_affinity.or_default()).at("podAntiAffinity")?;
        Ok(())
    }
}

fn pod_affinity(rules: Rules<Sections<Term>>) -> Result<PodAffinity> {
    let weighted = |each: Preference| {
        let term = each.pod_affinity_term.required("podAffinityTerm")?.decode().at("podAffinityTerm")?;
        Ok(Weighted { weight: weight(each.weight)?, term })
    };
    Ok(PodAffinity {
        required: rules.required.decode(REQUIRED, Term::decode)?,
        preferred: rules.preferred.decode(PREFERRED, weighted)?,
    })
}

fn weight(stated: Count) -> Result<i64> {
    let weight = stated.0.filter(|weight| (1..=100).contains(weight));
    weight.map(i64::from).ok_or_else(|| DecodeError::new("must be from 1 to 100").at("weight"))
}

impl Term {
    fn decode(self) -> Result<PodTerm> {
        Ok(PodTerm {
            selector: self.label_selector.decode("labelSelector", LabelSelector::decode)?,
            namespaces: self.namespaces.names(),
            namespace_selector: self.namespace_selector.decode("namespaceSelector", LabelSelector::decode)?,
            topology_key: self.topology_key.required("topologyKey")?,
            match_label_keys: self.match_label_keys.names(),
            mismatch_label_keys: self.mismatch_label_keys.names(),
        })
    }
}

impl Spread {
    pub fn decode(self) -> Result<SpreadConstraint> {
        let positive = |count: Option<u32>, field| {
            count
                .filter(|count| *count > 0)
                .map(i64::from)
                .ok_or_else(|| DecodeError::new("must be at least 1").at(field))
        };
        Ok(SpreadConstraint {
            topology_key: self.topology_key.required("topologyKey")?,
            max_skew: positive(self.max_skew.0, "maxSkew")?,
            hard: !self.when_unsatisfiable.is_second("whenUnsatisfiable", ["DoNotSchedule", "ScheduleAnyway"])?,
            selector: self.label_selector.decode("labelSelector", LabelSelector::decode)?,
            match_label_keys: self.match_label_keys.names(),
            min_domains: positive(self.min_domains.0.or(Some(1)), "minDomains")?,
            honors_node_affinity: !self.node_affinity_policy.is_second("nodeAffinityPolicy", ["Honor", "Ignore"])?,
            honors_taints: self.node_taints_policy.is_second("nodeTaintsPolicy", ["Ignore", "Honor"])?,
        })
    }
}
