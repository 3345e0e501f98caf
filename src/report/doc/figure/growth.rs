//! Nodes coming and going on the timeline's axis, and a replacement's duration over all runs.

use itertools::Itertools;

use super::picture::{Align, Colour, Font, Picture, Shape, Stroke, palette};
use super::strip::{MARGIN, Mark, SMALL, TimeAxis, footnote, heading};
use crate::model::Millis;
use crate::report::doc::review::growth::duration;
use crate::report::json::growth::{ReplacementRow, TurnRow};
use crate::report::json::run::Report;
use crate::util::Order;

const MOST_REPLACEMENTS: usize = 3;
const LABELLED_ROW: i32 = 16;
/// More rows than fit in this height with their names share it without them.
const MOST_HEIGHT: i32 = 256;
const BIN_WIDTH: i32 = 8;
const HISTOGRAM_HEIGHT: i32 = 48;

pub(super) const fn filled(name: &'static str, colour: Colour) -> Mark {
    Mark { name, fill: Some(colour), line: None }
}

const DRAINING: Mark = filled("draining", palette::BLUE);
const EMPTY: Mark = filled("soak or reboot", palette::PALE_BLUE);
const FORCED: Mark = filled("pods forced out", palette::PALE_ORANGE);
const STUCK: Mark = filled("stuck", palette::VERMILION);
const BOOTING: Mark = filled("booting", palette::GREEN);
const IN_TIME: Mark = filled("runs", palette::BLUE);
const LATE: Mark = filled("runs past the window", palette::VERMILION);
const WINDOW: Stroke = Stroke { colour: palette::INK, width: 1, dashes: Some((6, 4)) };

/// A name, and stretches from one moment to another or to the end.
pub(super) type Row = (String, Vec<(Mark, Millis, Option<Millis>)>);

pub(super) fn nodes(picture: &mut Picture, axis: TimeAxis, report: &Report) {
    for replacement in report.replacements.iter().take(MOST_REPLACEMENTS) {
        let rows = replacement.turns.iter().map(turn).collect_vec();
        bars(picture, axis, &format!("Turns in {}", replacement.pool), &rows);
    }
    if report.replacements.len() > MOST_REPLACEMENTS {
        footnote(picture, &format!("and {} more replacements", report.replacements.len() - MOST_REPLACEMENTS));
    }
    let added = report.scale_ups.iter().map(|row| {
        (row.node.clone().unwrap_or_else(|| row.pool.clone()), vec![(BOOTING, row.requested_at, row.ready_at)])
    });
    bars(picture, axis, "Added by the autoscaler", &added.collect_vec());
}

fn turn(turn: &TurnRow) -> Row {
    let (drain, remark) = match turn {
        TurnRow { stuck: true, .. } => (STUCK, " (stuck)"),
        TurnRow { pods_forced_out: 1.., .. } => (FORCED, " (forced)"),
        TurnRow { spare: true, .. } => (DRAINING, " (spare)"),
        _ => (DRAINING, ""),
    };
    let empty = turn.drained_at.filter(|at| turn.ended_at != Some(*at)).map(|at| (EMPTY, at, turn.ended_at));
    let stretches = empty.into_iter().chain([(drain, turn.started_at, turn.drained_at.or(turn.ended_at))]);
    (format!("{}{remark}", turn.node), stretches.collect())
}

pub(super) fn bars(picture: &mut Picture, axis: TimeAxis, title: &str, rows: &[Row]) {
    let Ok(count @ 1..) = i32::try_from(rows.len()) else { return };
    let marks = rows.iter().flat_map(|(_, stretches)| stretches.iter().rev().map(|(mark, ..)| *mark));
    heading(picture, axis, title, &marks.unique_by(|mark| mark.name).collect_vec());
    let height = (count * LABELLED_ROW).min(MOST_HEIGHT);
    let top = picture.band(height + 14);
    let labelled = count * LABELLED_ROW <= MOST_HEIGHT;
    picture.add(Shape::Rectangle((axis.left, top), (axis.right, top + height), palette::PANEL));
    if !labelled {
        picture.text(&format!("{count} nodes, in order"), (MARGIN, top + 8), Align::Left, SMALL);
    }
    let mut boxes = Vec::new();
    for (index, (name, stretches)) in (0..).zip(rows) {
        let y = top + index * height / count;
        let gap = if labelled { 2 } else { 0 };
        if labelled {
            picture.text(&SMALL.fit(name, axis.left - MARGIN - 8), (MARGIN, y + 8), Align::Left, SMALL);
        }
        for (mark, from, to) in stretches {
            let left = axis.x(*from);
            let right = to.map_or(axis.right, |at| axis.x(at));
            let corners = ((left, y + gap), (right.max(left + 2), y + (height / count).max(2) - gap));
            boxes.extend(mark.fill.map(|fill| (mark.name == STUCK.name, corners, fill)));
        }
    }
    boxes.order_by_key(|(on_top, ..)| *on_top);
    boxes.into_iter().dedup().for_each(|(_, (from, to), fill)| picture.add(Shape::Rectangle(from, to, fill)));
}

pub(super) fn durations(picture: &mut Picture, report: &Report) {
    let shown = report.replacements.iter().take(MOST_REPLACEMENTS);
    shown.filter(|it| it.spread.seconds.len() > 1).for_each(|replacement| histogram(picture, replacement));
}

fn histogram(picture: &mut Picture, replacement: &ReplacementRow) {
    let times = &replacement.spread.seconds;
    let window = replacement.window_seconds;
    let axis = TimeAxis::new(picture, times.iter().copied().chain(window).fold(Millis::ZERO, Millis::max));
    let legend = [IN_TIME].into_iter().chain((replacement.spread.over_window > 0).then_some(LATE));
    picture.band(8);
    heading(picture, axis, &format!("Duration for {}", replacement.pool), &legend.collect_vec());
    let bottom = picture.band(HISTOGRAM_HEIGHT + 4) + HISTOGRAM_HEIGHT;
    picture.add(Shape::Rectangle((axis.left, bottom - HISTOGRAM_HEIGHT), (axis.right, bottom), palette::PANEL));
    // Bins are counted from the window's edge, so that none lies across it.
    let edge = axis.x(window.unwrap_or_default());
    let bin = |took: &Millis| match window.is_some_and(|window| *took > window) {
        true => (true, edge + (axis.x(*took) - edge) / BIN_WIDTH * BIN_WIDTH),
        false => (false, edge + (axis.x(*took) - edge - 1).div_euclid(BIN_WIDTH) * BIN_WIDTH),
    };
    let bins = times.iter().map(bin).dedup_with_count().collect_vec();
    let most = bins.iter().map(|(runs, _)| *runs).max().unwrap_or(1);
    for (runs, (late, left)) in bins {
        let height = (runs * HISTOGRAM_HEIGHT as usize / most).max(2) as i32;
        let colour = if late { palette::VERMILION } else { palette::BLUE };
        picture.add(Shape::Rectangle((left + 1, bottom - height), (left + BIN_WIDTH - 1, bottom), colour));
    }
    picture.text(&most.to_string(), (axis.left - 6, bottom - HISTOGRAM_HEIGHT + 3), Align::Right, SMALL);
    if let Some(window) = window {
        picture.add(Shape::Line(vec![(edge, bottom - HISTOGRAM_HEIGHT), (edge, bottom)], WINDOW));
        let text = format!("window of {window} (dashed)");
        picture.text(
            &text,
            (MARGIN, bottom - HISTOGRAM_HEIGHT + 8),
            Align::Left,
            Font { colour: palette::INK, ..SMALL },
        );
    }
    axis.draw_as(picture, "Time that the replacement takes");
    footnote(picture, &duration(replacement));
}
