//! The time axis that steps, workloads and lanes share, drawn to whatever width a table's cell has.

use itertools::Itertools;
use maud::{Markup, html};

use crate::report::json::Report;
use crate::report::render::plot::picture::Picture;
use crate::report::render::plot::strip::{TimeAxis, staircase};

/// Since before the plan began, and until after the run ended.
pub(super) const BEFORE: f64 = f64::NEG_INFINITY;
pub(super) const AFTER: f64 = f64::INFINITY;

const HEIGHT: i32 = 40;

pub(super) struct Track(TimeAxis);

impl Track {
    pub fn new(report: &Report) -> Self {
        Self(TimeAxis::new(&Picture::new(1000), report.run.ended_at))
    }

    pub fn percent(&self, at: f64) -> f64 {
        let Self(axis) = self;
        match at {
            BEFORE => 0.0,
            AFTER => 100.0,
            _ => f64::from(axis.x(at) - axis.left) * 100.0 / f64::from(axis.right - axis.left),
        }
    }

    /// The style of an element that lasts from one moment to another.
    pub fn extent(&self, from: f64, to: f64) -> String {
        format!("left:{:.1}%;width:{:.1}%", self.percent(from), self.percent(to) - self.percent(from))
    }

    /// `every` thins the labels for a narrow column.
    pub fn ruler(&self, every: usize) -> Markup {
        html! { div.ruler { @for at in self.0.ticks().step_by(every) {
            span style={ "left:" (format!("{:.1}", self.percent(at.as_seconds()))) "%" } { (at) }
        } } }
    }

    /// Staircases from 0 to `top`, each with a class. Later ones cover earlier ones.
    pub fn stairs(&self, top: f64, layers: &[(&str, Vec<(f64, f64)>)], description: &str) -> Markup {
        let Self(axis) = *self;
        let y = |value: f64| HEIGHT - (value / top.max(1.0) * f64::from(HEIGHT)).round() as i32;
        // The sides and the base of each area lie out of view, so that only its top has a line.
        let (left, right, below) = (axis.left - 9, axis.right + 9, HEIGHT + 9);
        let path = |series: &[(f64, f64)]| {
            let corners = staircase(series, axis, y).into_iter().map(|(x, y)| format!("V{y}H{x}")).join("");
            format!("M{left} {below}{corners}H{right}V{below}")
        };
        html! {
            svg.stairs viewBox={ (axis.left) " -2 " (axis.right - axis.left) " " (HEIGHT + 4) }
                preserveAspectRatio="none" role="img" aria-label=(description) {
                @for (class, series) in layers { path class=(class) d=(path(series)) {} }
            }
        }
    }
}

/// Each class with what it means.
pub(super) fn legend(marks: &[(&str, &str)]) -> Markup {
    html! { ul.legend { @for (class, meaning) in marks { li { i class=(class) {} (meaning) } } } }
}
