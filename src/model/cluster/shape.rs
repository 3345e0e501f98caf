//! Shapes: what pods that schedule alike have in common, with the indexes that find them by selector.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::selector_index::LabelKey;
use super::table::TermId;
use crate::model::{HostPort, Labels, Millis, Name, PodSpec, Resources, Selector, SelectorOperator, ShapeId, Template};

/// What pods that schedule alike have in common, with the sums that the scheduler reads.
#[derive(Debug)]
pub(crate) struct Shape {
    pub namespace: Name,
    pub labels: Labels,
    pub spec: Arc<PodSpec>,
    pub claims: Vec<Name>,
    pub requests: Resources,
    /// CPU and memory as LeastAllocated counts them.
    pub scoring_cpu: i64,
    pub scoring_memory: i64,
    pub host_ports: Vec<HostPort>,
    pub priority: i32,
    pub do_not_disrupt: Option<Millis>,
    pub(super) terms: Vec<TermId>,
}

impl Shape {
    fn new(namespace: Name, template: &Template, terms: Vec<TermId>) -> Self {
        let scoring = template.spec.scoring_requests();
        Self {
            namespace,
            labels: template.labels.clone(),
            spec: template.spec.clone(),
            claims: template.claims.clone(),
            requests: template.spec.effective_requests(),
            scoring_cpu: scoring.cpu,
            scoring_memory: scoring.memory,
            host_ports: template.spec.host_ports().copied().collect(),
            priority: template.spec.priority.unwrap_or(0),
            do_not_disrupt: template.do_not_disrupt,
            terms,
        }
    }

    pub fn template(&self) -> Template {
        Template {
            labels: self.labels.clone(),
            spec: self.spec.clone(),
            claims: self.claims.clone(),
            node_name: None,
            do_not_disrupt: self.do_not_disrupt,
        }
    }
}

/// Shapes, filed by template, namespace, label and claim.
#[derive(Clone, Debug, Default)]
pub(in crate::model) struct ShapeIndex {
    by_template: FxHashMap<Name, FxHashMap<Template, ShapeId>>,
    by_namespace: FxHashMap<Name, Vec<ShapeId>>,
    by_label: FxHashMap<LabelKey, Vec<ShapeId>>,
    by_claim: FxHashMap<(Name, Name), Vec<ShapeId>>,
    lowest_priority: Option<i32>,
}

impl ShapeIndex {
    pub fn find(&self, namespace: Name, template: &Template) -> Option<ShapeId> {
        self.by_template.get(&namespace)?.get(template).copied()
    }

    pub fn add(&mut self, id: ShapeId, namespace: Name, template: &Template, terms: Vec<TermId>) -> Shape {
        let shape = Shape::new(namespace, template, terms);
        self.by_template.entry(namespace).or_default().insert(template.clone(), id);
        self.by_namespace.entry(namespace).or_default().push(id);
        for (key, value) in shape.labels.iter() {
            self.by_label.entry(LabelKey::new(namespace, key, value)).or_default().push(id);
        }
        for claim in &shape.claims {
            self.by_claim.entry((namespace, *claim)).or_default().push(id);
        }
        self.lowest_priority = Some(self.lowest_priority.unwrap_or(i32::MAX).min(shape.priority));
        shape
    }

    pub fn in_namespace(&self, namespace: Name) -> &[ShapeId] {
        self.by_namespace.get(&namespace).map_or(&[], Vec::as_slice)
    }

    /// The shortest list that holds every shape that the selector matches.
    pub fn candidates(&self, namespace: Name, selector: &Selector) -> &[ShapeId] {
        let equalities = selector.0.iter().filter_map(|required| match (required.operator, &required.values[..]) {
            (SelectorOperator::In, [value]) => Some(self.by_label.get(&LabelKey::new(namespace, required.key, *value))),
            _ => None,
        });
        let lists = equalities.map(|shapes| shapes.map_or(&[][..], Vec::as_slice));
        lists.min_by_key(|shapes| shapes.len()).unwrap_or_else(|| self.in_namespace(namespace))
    }

    pub fn using_claim(&self, namespace: Name, claim: Name) -> &[ShapeId] {
        self.by_claim.get(&(namespace, claim)).map_or(&[], Vec::as_slice)
    }

    pub fn lowest_priority(&self) -> i32 {
        self.lowest_priority.unwrap_or(0)
    }
}
