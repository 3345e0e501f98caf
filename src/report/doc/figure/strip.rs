//! A time axis, and labelled strips of staircases that share it.

use itertools::Itertools;

use super::picture::{Align, Colour, Font, Picture, Point, Shape, Stroke, palette};
use crate::model::{Millis, formatted};

pub(crate) const MARGIN: i32 = 20;
pub(crate) const HEADING: Font = Font { size: 17, bold: true, colour: palette::INK };
pub(crate) const LABEL: Font = Font { size: 16, bold: false, colour: palette::INK };
pub(crate) const SMALL: Font = Font { size: 14, bold: false, colour: palette::MUTED };

/// Where the strips begin. Labels and the scale are to the left.
const LEFT: i32 = 330;
const SCALE_WIDTH: i32 = 58;
/// The room before 0 and after the end, which shows the state that the run began and ended in.
const LEAD: i32 = 44;
const STRIP_HEIGHT: i32 = 48;
const STRIP_GAP: i32 = 16;

/// A value at each of some moments. Each holds until the next.
pub(crate) type Series = Vec<(Millis, f64)>;

/// Where each moment of a run lies across a picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeAxis {
    pub left: i32,
    pub right: i32,
    seconds: f64,
    /// The Unix time of 0, to label the axis by the clock.
    utc_start: Option<Millis>,
}

impl TimeAxis {
    pub fn new(picture: &Picture, end: Millis) -> Self {
        Self { left: LEFT, right: picture.width - MARGIN, seconds: end.as_seconds().max(1.0), utc_start: None }
    }

    pub fn starting_at(self, utc_start: Option<Millis>) -> Self {
        Self { utc_start, ..self }
    }

    pub fn x(self, at: Millis) -> i32 {
        let span = f64::from(self.right - self.left - 2 * LEAD);
        self.left + LEAD + ((at.as_seconds() / self.seconds).clamp(0.0, 1.0) * span).round() as i32
    }

    pub fn draw(self, picture: &mut Picture) {
        if let Some(start) = self.utc_start {
            return self.draw_as(picture, &formatted(start, "UTC, from %Y-%m-%d"));
        }
        picture.text("before", (self.left + LEAD - 14, picture.height + 15), Align::Right, SMALL);
        self.draw_as(picture, "Time since the plan began");
    }

    pub fn draw_as(self, picture: &mut Picture, name: &str) {
        let top = picture.band(28);
        let rule = Stroke::solid(palette::MUTED, 1);
        picture.add(Shape::Line(vec![(self.left, top), (self.right, top)], rule));
        picture.text(name, (MARGIN, top + 15), Align::Left, SMALL);
        for at in self.ticks() {
            let x = self.x(at);
            picture.add(Shape::Line(vec![(x, top), (x, top + 5)], rule));
            let label = self.utc_start.map_or_else(|| at.to_string(), |start| formatted(start + at, "%H:%M:%S"));
            picture.text(&label, (x, top + 15), Align::Centre, SMALL);
        }
    }

    pub fn ticks(self) -> impl Iterator<Item = Millis> {
        let most = if self.utc_start.is_some() { 6.0 } else { 8.0 };
        let within_an_hour = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].into_iter();
        let hours = (0..15).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power) * 3600));
        let step = within_an_hour.chain(hours).find(|step| self.seconds / *step as f64 <= most).unwrap_or(i64::MAX);
        (0..=(self.seconds / step as f64) as i64).map(move |count| Millis::seconds(step).times(count))
    }
}

/// How a series is drawn, and how a legend shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub name: &'static str,
    pub fill: Option<Colour>,
    pub line: Option<Stroke>,
}

/// A heading on the left, and a legend above the strips.
pub(crate) fn heading(picture: &mut Picture, axis: TimeAxis, title: &str, legend: &[Mark]) {
    let y = picture.band(32) + 14;
    picture.text(&HEADING.fit(title, axis.left - 2 * MARGIN), (MARGIN, y), Align::Left, HEADING);
    let mut x = axis.left;
    for mark in legend {
        if let Some(fill) = mark.fill {
            picture.add(Shape::Rectangle((x, y - 5), (x + 22, y + 6), fill));
        }
        if let Some(line) = mark.line {
            let y = if mark.fill.is_some() { y - 5 } else { y };
            picture.add(Shape::Line(vec![(x, y), (x + 22, y)], line));
        }
        picture.text(mark.name, (x + 28, y), Align::Left, SMALL);
        x += 28 + SMALL.width(mark.name) + 20;
    }
}

/// A line of small print under some strips.
pub(crate) fn footnote(picture: &mut Picture, text: &str) {
    let y = picture.band(22) + 6;
    picture.text(&SMALL.fit(text, picture.width - 2 * MARGIN), (MARGIN, y), Align::Left, SMALL);
}

/// One row of a chart: a label, and series on a scale from 0 to `top`.
pub(crate) struct Strip {
    pub title: String,
    /// Up to two lines under the title.
    pub notes: Vec<String>,
    pub top: f64,
    pub unit: &'static str,
    pub layers: Vec<(Mark, Series)>,
}

impl Strip {
    /// `guides` are the x of lines to draw across it.
    pub fn draw(&self, picture: &mut Picture, axis: TimeAxis, guides: &[i32]) {
        let top = picture.band(STRIP_HEIGHT + STRIP_GAP);
        let bottom = top + STRIP_HEIGHT;
        self.label(picture, axis, top);
        picture.add(Shape::Rectangle((axis.left, top), (axis.right, bottom), palette::PANEL));
        let y = |value: f64| bottom - ((value / self.top.max(1.0)).min(1.0) * f64::from(STRIP_HEIGHT)).round() as i32;
        let stairs = self.layers.iter().map(|(mark, series)| (mark, staircase(series, axis, y))).collect_vec();
        for (fill, points) in stairs.iter().filter_map(|(mark, points)| Some((mark.fill?, points))) {
            let base = [(axis.right, bottom), (axis.left, bottom)];
            picture.add(Shape::Area(points.iter().copied().chain(base).collect(), fill));
        }
        for x in guides {
            picture.add(Shape::Line(vec![(*x, top), (*x, bottom)], Stroke::solid(palette::RULE, 1)));
        }
        for (line, points) in stairs.into_iter().filter_map(|(mark, points)| Some((mark.line?, points))) {
            picture.add(Shape::Line(points, line));
        }
    }

    fn label(&self, picture: &mut Picture, axis: TimeAxis, top: i32) {
        let room = axis.left - SCALE_WIDTH - MARGIN;
        picture.text(&LABEL.fit(&self.title, room), (MARGIN, top + 7), Align::Left, LABEL);
        for (note, y) in self.notes.iter().zip([top + 25, top + 41]) {
            picture.text(&SMALL.fit(note, room), (MARGIN, y), Align::Left, SMALL);
        }
        let most = format!("{:.0}{}", self.top.max(1.0), self.unit);
        picture.text(&SMALL.fit(&most, SCALE_WIDTH - 8), (axis.left - 6, top + 3), Align::Right, SMALL);
        picture.text("0", (axis.left - 6, top + STRIP_HEIGHT - 3), Align::Right, SMALL);
    }
}

/// The corners of a staircase across the axis. Changes within one pixel become their extremes, so no dip is lost.
pub(crate) fn staircase(series: &[(Millis, f64)], axis: TimeAxis, y: impl Fn(f64) -> i32) -> Vec<Point> {
    let mut level = y(series.first().map_or(0.0, |(_, value)| *value));
    let mut corners = vec![(axis.left, level)];
    for (x, changes) in &series.iter().chunk_by(|(at, _)| axis.x(*at)) {
        let levels = changes.map(|(_, value)| y(*value)).collect_vec();
        let (low, high) = levels.iter().fold((level, level), |(low, high), each| (low.min(*each), high.max(*each)));
        let next = levels.last().copied().unwrap_or(level);
        if low != high {
            let beyond = [low, high].into_iter().filter(|extreme| ![level, next].contains(extreme));
            corners.extend([level].into_iter().chain(beyond).chain([next]).dedup().map(|y| (x, y)));
        }
        level = next;
    }
    corners.push((axis.right, level));
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dip_shorter_than_a_pixel_still_shows() {
        let axis = TimeAxis::new(&Picture::new(1000), Millis::seconds(36_000));
        let corners =
            staircase(&[(Millis::ZERO, 5.0), (Millis(100_000), 0.0), (Millis(100_100), 5.0)], axis, |value| {
                value as i32
            });
        let x = axis.x(Millis(100_000));
        assert_eq!(corners, [(axis.left, 5), (x, 5), (x, 0), (x, 5), (axis.right, 5)]);
    }

    #[test]
    fn any_span_gets_a_few_round_ticks() {
        for seconds in [0, 7, 61, 359, 4000, 1_000_000, 9_000_000_000_000_000] {
            let count = TimeAxis::new(&Picture::new(1000), Millis::seconds(seconds)).ticks().count();
            assert!((2..=9).contains(&count), "{seconds} s has {count} ticks");
        }
    }
}
