//! Each affected workload's Ready pods against its budget's floor, and whom to tell.

use maud::{Markup, html};

use super::Links;
use super::track::{Track, legend};
use crate::finding::Severity;
use crate::report::doc::prose::findings::short;
use crate::report::doc::prose::{at_zero, worst_first};
use crate::report::json::{ReadyPoint, Report, WorkloadSeries};
use crate::report::render::html::Column::{Drawn, Number, Text};
use crate::report::render::html::{Grade, Section, name, table};

const WORKLOADS_NAMED: usize = 6;

fn grade(severity: Option<Severity>) -> Markup {
    html! { @if let Some(severity) = severity.filter(|it| *it > Severity::Note) { (Grade::from(severity)) } }
}

pub(super) fn section(report: &Report, track: &Track, links: &Links) -> Option<Section> {
    let rows: Vec<_> = worst_first(report).into_iter().zip(&report.timeline.workloads).collect();
    rows.first()?;
    let ruler = track.ruler(2);
    let figures = ["Before", "Worst", "After", "Wanted", "PDB floor", "At zero"].map(Number);
    let columns = [&[Text("Workload"), Text("Severity"), Drawn(&ruler)], &figures[..]].concat();
    let table = table(&columns, &rows, |(row, series)| {
        let is_under_floor = series.floor.is_some_and(|floor| row.min_serving < floor.min(row.ready_before));
        html! { tr.middle {
            td { (links.subject(&row.workload)) }
            td { (grade(row.severity)) }
            td.drawn { (stairs(track, series)) }
            td.n { (row.ready_before) }
            td.n {
                @if is_under_floor { b.alarm title="Under the floor" { "▼ " (row.min_serving) } }
                @else { (row.min_serving) }
            }
            td.n { (row.ready_after) }
            td.n { (row.wanted_after) }
            td.n { @if let Some(floor) = series.floor { (floor) } @else { "-" } }
            td.n { (at_zero(row)) }
        } }
    });
    let hint =
        "Ready pods of each affected workload, the worst hit first. A pod on a dead node counts as missing at once.";
    let marks = [("serving", "Ready"), ("missing", "wanted, but missing"), ("floor", "PDB floor (▼: under it)")];
    Some(Section::new("workloads", "Workloads", hint, html! { (legend(&marks)) div data-fold="10" { (table) } }))
}

fn stairs(track: &Track, series: &WorkloadSeries) -> Markup {
    let of = |value: fn(&ReadyPoint) -> u32| series.points.iter().map(|it| (it.at, f64::from(value(it)))).collect();
    let mut layers = vec![("missing", of(|it| it.wanted)), ("serving", of(|it| it.serving))];
    layers.extend(series.floor.map(|floor| ("floor", vec![(0.0, f64::from(floor))])));
    let top = layers.iter().flat_map(|(_, points)| points).map(|(_, value)| *value).fold(0.0, f64::max);
    track.stairs(top, &layers, "Ready pods over time")
}

pub(super) fn owners(report: &Report, links: &Links) -> Option<Section> {
    report.impact.first()?;
    let owner = report.input.owner_label.as_deref().unwrap_or("Namespace");
    let columns = [Text(owner), Text("Severity"), Number("Evicted"), Number("Pending"), Text("Workloads")];
    let body = table(&columns, &report.impact, |row| {
        html! { tr {
            td { (name(&row.owner)) }
            td { (grade(row.severity)) }
            td.n { (row.evicted) }
            td.n { (row.pending) }
            td {
                @for (index, workload) in row.workloads.iter().take(WORKLOADS_NAMED).enumerate() {
                    @if index > 0 { ", " }
                    (links.subject_as(workload, &name(short(workload))))
                }
                @if row.workloads.len() > WORKLOADS_NAMED { " and " (row.workloads.len() - WORKLOADS_NAMED) " more" }
            }
        } }
    });
    Some(Section::new("owners", "Whom to tell", "The impact on each owner, the worst hit first.", body))
}
