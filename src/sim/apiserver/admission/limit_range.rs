//! The checks of the LimitRanger plugin, on a pod that has its defaults.

use crate::journal::Breach;
use crate::model::{Bounds, LimitRange, Name, PodSpec, Requests};

/// The first resource in which the pod is outside the range.
pub(super) fn breach(range: &LimitRange, spec: &PodSpec) -> Option<(Name, Breach)> {
    for bounds in &range.bounds {
        let found = if bounds.of_whole_pod {
            outside(bounds, &spec.effective_requests().iter().collect(), &spec.effective_limits().iter().collect())
        } else {
            spec.containers.iter().find_map(|container| outside(bounds, &container.requests, &container.limits))
        };
        if found.is_some() {
            return found;
        }
    }
    range.default_limits.iter().find_map(|(resource, default)| {
        let mut capped = spec.containers.iter().filter(|container| container.limits.get(resource) == Some(default));
        capped.any(|it| it.requests.get(resource) > Some(default)).then_some((resource, Breach::DefaultLimit))
    })
}

fn outside(bounds: &Bounds, requests: &Requests, limits: &Requests) -> Option<(Name, Breach)> {
    let is_low = |&(name, min): &(Name, i64)| requests.get(name).is_none_or(|request| request < min);
    let is_high =
        |&(name, max): &(Name, i64)| limits.get(name).is_none_or(|limit| limit > max) || requests.get(name) > Some(max);
    let is_wide = |&(name, most): &(Name, i64)| match (requests.get(name), limits.get(name)) {
        (Some(request @ 1..), Some(limit @ 1..)) => i128::from(limit) * 1000 > i128::from(request) * i128::from(most),
        _ => true,
    };
    (bounds.min.iter().find(is_low).map(|(name, _)| (name, Breach::Min)))
        .or_else(|| bounds.max.iter().find(is_high).map(|(name, _)| (name, Breach::Max)))
        .or_else(|| bounds.max_ratio.iter().find(is_wide).map(|(name, _)| (name, Breach::Ratio)))
}
