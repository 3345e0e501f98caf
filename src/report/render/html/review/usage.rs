//! What pods request of each pool and zone: before, at the peak and after.

use itertools::Itertools;
use maud::{Markup, html};

use super::Scene;
use crate::analysis::usage::{self, Usage};
use crate::model::{Labels, Millis, Name, zone_of};
use crate::report::render::html::Column::{Number, Text};
use crate::report::render::html::{Section, name, table};

/// A pool and a zone. `None` stands for all, and the empty name for nodes that have none.
type Place = (Option<Name>, Option<Name>);

pub(super) fn section(scene: &Scene<'_>) -> Option<Section> {
    let by = |by_pool: bool, by_zone: bool| {
        usage::grouped_by(scene.before, scene.outcome, |labels: &Labels| -> Place {
            let (pool, zone) = (scene.pools.of(labels).unwrap_or_default(), zone_of(labels).unwrap_or_default());
            (by_pool.then_some(pool), by_zone.then_some(zone))
        })
    };
    let mut places = by(true, true);
    let (pools, zones) = (places.keys().counts_by(|(pool, _)| *pool), places.keys().counts_by(|(_, zone)| *zone));
    // A total of one row would only repeat it.
    places.extend(by(true, false).into_iter().filter(|((pool, _), _)| pools.get(pool) > Some(&1)));
    places.extend(by(false, true).into_iter().filter(|((_, zone), _)| zones.get(zone) > Some(&1)));
    let rows = places.into_iter().sorted_by_key(|((pool, _), _)| pool.is_none()).collect_vec();
    rows.first()?;
    let columns = [Text("Pool"), Text("Zone"), Number("Live nodes"), Number("Pods"), Text("CPU"), Text("Memory")];
    let body = table(&columns, &rows, |((pool, zone), series)| {
        html! { tr {
            td { (part(*pool, "pool")) }
            td { (part(*zone, "zone")) }
            td.n { (shift(ends(series, |it| it.nodes), "")) }
            td.n { (shift(ends(series, |it| it.pods), "")) }
            td { (meter(series, |it| percent(it.cpu, it.allocatable_cpu))) }
            td { (meter(series, |it| percent(it.memory, it.allocatable_memory))) }
        } }
    });
    let hint = "What pods request of the live nodes, before → after. The bar is the end, and the tick the start.";
    Some(Section::new("usage", "Pools and zones", hint, body))
}

fn part(value: Option<Name>, noun: &str) -> Markup {
    html! { @match value {
        None => { span.faint { "all " (noun) "s" } }
        Some(value) if value.is_empty() => { span.faint { "no " (noun) } }
        Some(value) => { (name(&value)) }
    } }
}

/// To the nearest.
pub(super) fn percent(used: i128, all: i128) -> i128 {
    (used * 100 + all / 2).checked_div(all).unwrap_or(0)
}

fn ends(series: &[(Millis, Usage)], value: fn(&Usage) -> i128) -> [i128; 2] {
    [series.first(), series.last()].map(|point| point.map_or(0, |(_, usage)| value(usage)))
}

fn shift([before, after]: [i128; 2], unit: &str) -> Markup {
    html! { (before) (unit) @if before != after { " → " b { (after) (unit) } } }
}

fn meter(series: &[(Millis, Usage)], value: fn(&Usage) -> i128) -> Markup {
    let [before, after] = ends(series, value);
    let peak = series.iter().map(|(_, usage)| value(usage)).max().filter(|peak| *peak > before.max(after));
    html! {
        i.meter style={ "--was:" (before.min(100)) "%;--full:" (after.min(100)) "%" } {}
        (shift([before, after], "%"))
        @if let Some(peak) = peak { small { ", peak " (peak) "%" } }
    }
}
