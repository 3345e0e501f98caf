//! A sweep as a grid with a tile for each case.

use super::picture::{Align, Colour, Font, Picture, Point, Shape, palette};
use super::strip::{LABEL, MARGIN, footnote};
use crate::finding::Verdict;
use crate::report::doc::study::heat::{GRAVEST_FIRST, Heat, glyph};
use crate::report::json::study::CaseRow;

const WIDTH: i32 = 1100;
const GAP: i32 = 12;
/// A tile with a name and a line of figures; one with a glyph; and two with colour alone.
const TILES: [(i32, i32); 4] = [(140, 44), (22, 22), (10, 10), (5, 5)];
/// Tiles shrink until the grid is no taller than this.
const GRID_HEIGHT: i32 = 900;
/// Only the worst of a fuller cell are drawn.
const MOST_TILES: usize = 5000;
const TITLE: Font = Font { size: 14, bold: true, colour: palette::INK };

/// A fill, darker as the verdict is worse, and the ink that reads on it.
fn shade(verdict: Verdict) -> (Colour, Colour) {
    match verdict {
        Verdict::Unsafe => (palette::VERMILION, palette::PAPER),
        Verdict::Inconclusive => (palette::MUTED, palette::PAPER),
        Verdict::Risky => (palette::PALE_ORANGE, palette::INK),
        Verdict::Safe => (palette::PALE_BLUE, palette::INK),
    }
}

/// The band at the top of a study's picture.
fn banner(picture: &mut Picture, word: &str, colour: Colour, outcome: &str) {
    let font = Font { size: 26, bold: true, colour };
    let y = picture.band(56) + 28;
    picture.text(word, (MARGIN, y), Align::Left, font);
    let left = MARGIN + font.width(word) + 18;
    picture.text(&LABEL.fit(outcome, picture.width - MARGIN - left), (left, y + 2), Align::Left, LABEL);
}

/// The size of a tile, and how many fit side by side in a cell.
#[derive(Clone, Copy)]
struct Tiling {
    size: (i32, i32),
    across: i32,
}

impl Tiling {
    fn new((width, height): (i32, i32), cell_width: i32, fullest: usize) -> Self {
        let across = (cell_width / width).max(1);
        if (width, height) != TILES[0] {
            return Self { size: (width, height), across };
        }
        let across = across.min(fullest.clamp(1, MOST_TILES) as i32);
        Self { size: ((cell_width / across).min(320), height), across }
    }

    fn height(self, cells: &[Vec<&CaseRow>]) -> i32 {
        let fullest = cells.iter().map(Vec::len).max().unwrap_or(0).min(MOST_TILES) as i32;
        ((fullest + self.across - 1) / self.across * self.size.1).max(22) + GAP
    }

    fn draw(self, picture: &mut Picture, (left, top): Point, cases: &[&CaseRow]) {
        let (width, height) = self.size;
        for (place, case) in (0..).zip(cases.iter().take(MOST_TILES)) {
            let x = left + place % self.across * width;
            let y = top + place / self.across * height;
            let ((fill, colour), gap) = (shade(case.verdict), if height > 10 { 2 } else { 1 });
            picture.add(Shape::Rectangle((x, y), (x + width - gap, y + height - gap), fill));
            let name = Font { colour, ..TITLE };
            let detail = Font { size: 13, bold: false, colour };
            if height == TILES[0].1 {
                picture.text(&name.fit(&case.name, width - 14), (x + 6, y + 13), Align::Left, name);
                let pending =
                    if case.newly_pending > 0 { format!(", {} Pending", case.newly_pending) } else { String::new() };
                let figures = detail.fit(&format!("{}{pending}", case.verdict), width - 14);
                picture.text(&figures, (x + 6, y + 30), Align::Left, detail);
            } else if height == TILES[1].1 && case.verdict != Verdict::Safe {
                picture.text(&glyph(case.verdict).to_string(), (x + 10, y + 11), Align::Centre, name);
            }
        }
    }
}

pub(crate) fn heat_map(heat: &Heat<'_>, verdict: Option<Verdict>, answer: &str) -> Picture {
    let mut picture = Picture::new(WIDTH);
    let colour = if verdict == Some(Verdict::Unsafe) { palette::VERMILION } else { palette::INK };
    let word = verdict.map_or_else(|| "EMPTY".to_owned(), |verdict| verdict.to_string().to_uppercase());
    banner(&mut picture, &word, colour, answer);
    let titles = heat.rows.iter().map(|(title, _)| TITLE.width(title)).max().unwrap_or(0).min(240);
    let left = MARGIN + titles + if titles > 0 { GAP } else { 0 };
    let pitch = (WIDTH - MARGIN - left) / heat.columns.len().max(1) as i32;
    let fullest = heat.rows.iter().flat_map(|(_, cells)| cells).map(Vec::len).max().unwrap_or(0);
    let tilings = TILES.map(|size| Tiling::new(size, pitch - GAP, fullest));
    let height = |tiling: &Tiling| heat.rows.iter().map(|(_, cells)| tiling.height(cells)).sum::<i32>();
    let tiling = tilings.into_iter().find(|tiling| height(tiling) <= GRID_HEIGHT).unwrap_or(tilings[3]);
    let y = picture.band(26) + 11;
    for (column, title) in (0..).zip(&heat.columns) {
        picture.text(&TITLE.fit(title, pitch - GAP), (left + column * pitch, y), Align::Left, TITLE);
    }
    for (title, cells) in &heat.rows {
        let top = picture.band(tiling.height(cells));
        picture.text(&TITLE.fit(title, titles), (MARGIN, top + 12), Align::Left, TITLE);
        (0..).zip(cells).for_each(|(column, cases)| tiling.draw(&mut picture, (left + column * pitch, top), cases));
    }
    key(&mut picture, left);
    if heat.left_out > 0 || fullest > MOST_TILES {
        footnote(&mut picture, "Only the worst cases are drawn.");
    }
    picture
}

fn key(picture: &mut Picture, mut x: i32) {
    let y = picture.band(40) + 14;
    for verdict in GRAVEST_FIRST {
        picture.add(Shape::Rectangle((x, y - 7), (x + 14, y + 7), shade(verdict).0));
        picture.text(&verdict.to_string(), (x + 20, y), Align::Left, LABEL);
        x += LABEL.width(&verdict.to_string()) + 44;
    }
}
