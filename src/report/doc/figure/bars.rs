//! Labelled bars under an answer, for the studies that come down to a few numbers.

use super::picture::{Align, Colour, Picture, Shape};
use super::strip::{HEADING, LABEL, MARGIN, footnote};

const WIDTH: i32 = 1100;
const LEFT: i32 = 400;
/// The longest bar leaves room for its note.
const LONGEST: i32 = 400;
const MOST_BARS: usize = 24;

/// One bar, with a label before it and a note after it.
pub(crate) struct Bar {
    pub label: String,
    pub value: f64,
    pub note: String,
    pub colour: Colour,
}

impl Bar {
    /// A bar whose note is its count.
    pub fn counted(label: &str, count: usize, colour: Colour) -> Self {
        Self { label: label.to_owned(), value: count as f64, note: count.to_string(), colour }
    }
}

/// Each group has a heading, and a scale of its own.
pub(crate) fn bars(answer: &str, groups: &[(String, Vec<Bar>)]) -> Picture {
    let mut picture = Picture::new(WIDTH);
    let y = picture.band(48) + 26;
    picture.text(&HEADING.fit(answer, WIDTH - 2 * MARGIN), (MARGIN, y), Align::Left, HEADING);
    for (title, bars) in groups.iter().filter(|(_, bars)| !bars.is_empty()) {
        picture.band(10);
        footnote(&mut picture, title);
        let top = bars.iter().fold(f64::MIN_POSITIVE, |top, bar| top.max(bar.value));
        for bar in bars.iter().take(MOST_BARS) {
            let y = picture.band(26) + 10;
            let end = LEFT + ((bar.value / top * f64::from(LONGEST)) as i32).max(3);
            picture.text(&LABEL.fit(&bar.label, LEFT - MARGIN - 12), (MARGIN, y), Align::Left, LABEL);
            picture.add(Shape::Rectangle((LEFT, y - 9), (end, y + 9), bar.colour));
            picture.text(&LABEL.fit(&bar.note, WIDTH - MARGIN - end - 8), (end + 8, y), Align::Left, LABEL);
        }
        if bars.len() > MOST_BARS {
            footnote(&mut picture, &format!("and {} more", bars.len() - MOST_BARS));
        }
    }
    picture.band(14);
    picture
}
