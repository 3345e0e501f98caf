//! ResourceQuotas and LimitRanges.

use serde::Deserialize;

use super::error::At;
use super::metadata::Parts;
use super::quantity::{amounts, quantity};
use super::scalar::Text;
use super::wire::{List, Pairs, Section, Sections};
use super::{Decoded, Result, Source, parse};
use crate::model::values::keys;
use crate::model::{
    Bounds, Counted, LimitRange, Measure, Object, ObjectLimit, Quota, QuotaLimit, Requests, Requirement,
    SelectorOperator,
};

/// A LimitRange's `spec`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LimitRangeSpec {
    limits: Sections<Limit>,
}

/// An entry of a LimitRange's `limits`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Limit {
    r#type: Text,
    default_request: Pairs,
    default: Pairs,
    max: Pairs,
    min: Pairs,
    max_limit_request_ratio: Pairs,
}

fn overlay(base: &mut Requests, layers: &[&Requests]) {
    layers.iter().flat_map(|layer| layer.iter()).for_each(|(name, amount)| base.set(name, amount));
}

impl Limit {
    fn decode_into(self, range: &mut LimitRange) -> Result<()> {
        let of_whole_pod = match self.r#type.as_str() {
            "Container" => false,
            "Pod" => true,
            _ => return Ok(()),
        };
        let min = amounts(&self.min, "min")?;
        let max = amounts(&self.max, "max")?;
        let mut max_ratio = Requests::default();
        for (name, ratio) in &self.max_limit_request_ratio.0 {
            // CPU is what is read in thousandths.
            max_ratio.set(*name, quantity(*keys::CPU, ratio.as_str()).at("maxLimitRequestRatio")?);
        }
        if !of_whole_pod {
            let default = amounts(&self.default, "default")?;
            let default_request = amounts(&self.default_request, "defaultRequest")?;
            overlay(&mut range.default_limits, &[&max, &default]);
            overlay(&mut range.default_requests, &[&min, &max, &default, &default_request]);
        }
        range.bounds.push(Bounds { of_whole_pod, min, max, max_ratio });
        Ok(())
    }
}

pub(super) fn limit_range(source: Source) -> Result<Decoded> {
    let parts: Parts<LimitRangeSpec> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let mut range = LimitRange {
        namespace: metadata.namespace()?,
        name: metadata.name()?,
        default_requests: Requests::default(),
        default_limits: Requests::default(),
        bounds: Vec::new(),
    };
    parts.spec.or_default().limits.decode("spec.limits", |limit| limit.decode_into(&mut range))?;
    Ok(metadata.finish(Object::LimitRange(Box::new(range)), None))
}

/// A ResourceQuota's `spec`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct QuotaSpec {
    hard: Pairs,
    scopes: List<Text>,
    scope_selector: Section<ScopeSelector>,
}

/// A ResourceQuota's `scopeSelector`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ScopeSelector {
    match_expressions: Sections<Scope>,
}

/// An entry of a `scopeSelector`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Scope {
    scope_name: Text,
    operator: Text,
    values: List<Text>,
}

impl Scope {
    fn decode(self) -> Result<Requirement> {
        use SelectorOperator::{DoesNotExist, Exists, In, NotIn};
        let operators = [("In", In), ("NotIn", NotIn), ("Exists", Exists), ("DoesNotExist", DoesNotExist)];
        Ok(Requirement {
            key: self.scope_name.required("scopeName")?,
            operator: self.operator.one_of("operator", &operators)?.unwrap_or(Exists),
            values: self.values.names(),
        })
    }
}

/// A ResourceQuota's `status`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct QuotaStatus {
    used: Pairs,
}

pub(super) fn quota(source: Source) -> Result<Decoded> {
    let parts: Parts<QuotaSpec, QuotaStatus> = parse(source.json)?;
    let metadata = parts.metadata.or_default();
    let spec = parts.spec.or_default();
    let known = |mut pairs: Pairs, field| {
        pairs.0.retain(|(name, _)| Measure::parse(name).is_some() || Counted::parse(name).is_some());
        amounts(&pairs, field)
    };
    let used = known(parts.status.or_default().used, "status.used")?;
    let (mut limits, mut object_limits) = (Vec::new(), Vec::new());
    for (name, hard) in known(spec.hard, "spec.hard")?.iter() {
        let used = used.get(name).unwrap_or(0);
        limits.extend(Measure::parse(&name).map(|measure| QuotaLimit { name, measure, hard, used, unseen: 0 }));
        object_limits.extend(Counted::parse(&name).map(|counted| ObjectLimit { name, counted, hard, used }));
    }
    let selected = spec.scope_selector.or_default().match_expressions;
    let mut scopes = selected.decode("spec.scopeSelector.matchExpressions", Scope::decode)?;
    let named = |key| Requirement { key, operator: SelectorOperator::Exists, values: Vec::new() };
    scopes.extend(spec.scopes.names().into_iter().map(named));
    let quota = Quota {
        namespace: metadata.namespace()?,
        name: metadata.name()?,
        limits,
        object_limits,
        scopes,
        source: source.editable_json()?,
    };
    Ok(metadata.finish(Object::Quota(Box::new(quota)), None))
}
