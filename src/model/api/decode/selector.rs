//! Label selectors and node selector terms.

use serde::Deserialize;

use super::scalar::Text;
use super::wire::{List, Pairs, Sections};
use super::{DecodeError, Result};
use crate::model::{NodeTerm, Requirement, Selector, SelectorOperator};

/// A label selector.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LabelSelector {
    match_labels: Pairs,
    match_expressions: Sections<Expression>,
    /// Labels put straight under the selector: right for a ReplicationController, and a mistake anywhere else.
    #[serde(flatten)]
    bare: serde_json::Map<String, serde_json::Value>,
}

/// An entry of `matchExpressions` or `matchFields`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Expression {
    key: Text,
    operator: Text,
    values: List<Text>,
}

/// A node selector, of which one term must hold.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct NodeSelector {
    node_selector_terms: Sections<NodeSelectorTerm>,
}

/// An entry of `nodeSelectorTerms`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct NodeSelectorTerm {
    match_expressions: Sections<Expression>,
    match_fields: Sections<Expression>,
}

const NODE_OPERATORS: [(&str, SelectorOperator); 6] = [
    ("In", SelectorOperator::In),
    ("NotIn", SelectorOperator::NotIn),
    ("Exists", SelectorOperator::Exists),
    ("DoesNotExist", SelectorOperator::DoesNotExist),
    ("Gt", SelectorOperator::Gt),
    ("Lt", SelectorOperator::Lt),
];
const LABEL_OPERATORS: &[(&str, SelectorOperator)] = NODE_OPERATORS.split_at(4).0;
const FIELD_OPERATORS: &[(&str, SelectorOperator)] = NODE_OPERATORS.split_at(2).0;

impl LabelSelector {
    pub fn decode(self) -> Result<Selector> {
        let mut selector = Selector::from_labels(&self.match_labels.labels("matchLabels")?);
        selector.0.extend(self.match_expressions.decode("matchExpressions", |each| each.decode(LABEL_OPERATORS))?);
        match self.bare.keys().next() {
            // Passing such a key over would leave the empty selector, which matches every pod.
            Some(key) if selector.is_empty() => {
                Err(DecodeError::new(format!("{key:?} is neither matchLabels nor matchExpressions")))
            }
            _ => Ok(selector),
        }
    }

    /// As a ReplicationController's plain mapping.
    pub fn decode_bare(self) -> Result<Selector> {
        let pairs: Pairs = serde_json::from_str(&serde_json::Value::Object(self.bare).to_string())?;
        Ok(Selector::from_labels(&pairs.labels("")?))
    }
}

impl Expression {
    fn decode(self, operators: &[(&str, SelectorOperator)]) -> Result<Requirement> {
        let operator = self.operator.one_of("operator", operators)?.ok_or_else(|| DecodeError::missing("operator"))?;
        let values = self.values.names();
        let wanted = match operator {
            SelectorOperator::In | SelectorOperator::NotIn if values.is_empty() => "at least one value",
            SelectorOperator::Exists | SelectorOperator::DoesNotExist if !values.is_empty() => "no values",
            SelectorOperator::Gt | SelectorOperator::Lt if values.len() != 1 => "exactly one value",
            _ => return Ok(Requirement { key: self.key.required("key")?, operator, values }),
        };
        Err(DecodeError::new(format!("the operator {operator:?} takes {wanted}")).at("values"))
    }

    /// An entry of a StorageClass's `matchLabelExpressions`, which has no operator.
    pub fn decode_topology(self) -> Result<Requirement> {
        Ok(Requirement { key: self.key.required("key")?, operator: SelectorOperator::In, values: self.values.names() })
    }

    fn decode_field(self) -> Result<Requirement> {
        self.key.one_of("key", &[("metadata.name", ())])?;
        self.decode(FIELD_OPERATORS)
    }
}

impl NodeSelector {
    pub fn decode(self) -> Result<Vec<NodeTerm>> {
        self.node_selector_terms.decode("nodeSelectorTerms", NodeSelectorTerm::decode)
    }
}

impl NodeSelectorTerm {
    pub fn decode(self) -> Result<NodeTerm> {
        Ok(NodeTerm {
            labels: self.match_expressions.decode("matchExpressions", |each| each.decode(&NODE_OPERATORS))?,
            names: self.match_fields.decode("matchFields", Expression::decode_field)?,
        })
    }
}
