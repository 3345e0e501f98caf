//! A [`Picture`] within a page, in the page's colours.

use maud::{Markup, PreEscaped, html};

use crate::report::doc::figure::picture::{Colour, Picture, palette};
use crate::report::render::plot;

/// The variable of `style.css` that takes the place of each colour, so that a chart follows the page into the dark.
const THEMED: [(Colour, &str); 10] = [
    (palette::INK, "ink"),
    (palette::MUTED, "muted"),
    (palette::RULE, "rule"),
    (palette::PANEL, "panel"),
    (palette::PAPER, "paper"),
    (palette::BLUE, "blue"),
    (palette::PALE_BLUE, "pale-blue"),
    (palette::VERMILION, "red"),
    (palette::PALE_ORANGE, "pale-orange"),
    (palette::GREEN, "green"),
];

/// `description` is for whoever cannot see it.
pub(super) fn chart(picture: &Picture, description: &str) -> Markup {
    match plot::svg(picture) {
        // plotters escapes the text within.
        Ok(svg) => html! { figure.chart role="img" aria-label=(description) { (PreEscaped(svg)) } },
        Err(error) => html! { p.hint { "This chart could not be drawn: " (error) } },
    }
}

pub(super) fn theme() -> String {
    let rules = THEMED.iter().flat_map(|(colour, variable)| {
        let hex = format!("#{:02X}{:02X}{:02X}", colour.0, colour.1, colour.2);
        ["fill", "stroke"].map(|paint| format!(".chart [{paint}='{hex}'] {{ {paint}: var(--{variable}); }}\n"))
    });
    rules.collect()
}
