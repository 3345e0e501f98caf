//! A drawing as a list of shapes in pixels, which plotters turns into SVG or PNG.

use std::io;
use std::sync::LazyLock;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub(crate) type Point = (i32, i32);
pub(crate) type Colour = RGBColor;

/// From the Okabe-Ito palette, which holds up under each kind of colour blindness. No meaning rests on colour alone.
pub(crate) mod palette {
    use super::{Colour, RGBColor};

    pub const INK: Colour = RGBColor(0x1f, 0x24, 0x2b);
    pub const MUTED: Colour = RGBColor(0x5c, 0x64, 0x6e);
    pub const RULE: Colour = RGBColor(0xc8, 0xcd, 0xd3);
    pub const PANEL: Colour = RGBColor(0xf4, 0xf5, 0xf7);
    pub const PAPER: Colour = RGBColor(0xff, 0xff, 0xff);
    pub const BLUE: Colour = RGBColor(0x00, 0x72, 0xb2);
    pub const PALE_BLUE: Colour = RGBColor(0xcc, 0xe3, 0xf0);
    pub const VERMILION: Colour = RGBColor(0xd5, 0x5e, 0x00);
    pub const PALE_ORANGE: Colour = RGBColor(0xf5, 0xbf, 0x8a);
    pub const GREEN: Colour = RGBColor(0x00, 0x7d, 0x5b);
}

/// The first is embedded, for measuring and for PNG. An SVG's viewer falls back on the others, which are no wider.
const FAMILY: &str = "DejaVu Sans, Verdana, Arial, sans-serif";
/// A PNG has this many pixels to each of the picture's, to stay sharp on a dense screen.
const PNG_SCALE: i32 = 2;

static FONTS_LOADED: LazyLock<bool> = LazyLock::new(|| {
    [(FontStyle::Normal, dejavu::sans::regular()), (FontStyle::Bold, dejavu::sans::bold())]
        .into_iter()
        .all(|(style, bytes)| plotters::style::register_font(FAMILY, style, bytes).is_ok())
});

#[derive(Clone, Copy, Debug)]
pub(crate) struct Font {
    pub size: i32,
    pub bold: bool,
    pub colour: Colour,
}

impl Font {
    pub fn width(self, text: &str) -> i32 {
        let measured = self.scaled(1).box_size(text).ok().and_then(|(width, _)| i32::try_from(width).ok());
        // The embedded font has no East Asian glyphs, and a viewer's are a full em wide.
        let wide = text.chars().filter(|each| *each >= '\u{2e80}').take(1000).count() as i32;
        measured.unwrap_or(0) + wide * self.size / 2
    }

    /// The text on one line and no wider than `width`. What goes is the middle, as names differ at either end.
    pub fn fit(self, text: &str, width: i32) -> String {
        let characters: Vec<char> = text.chars().map(printable).collect();
        let keeping = |count: usize| -> String {
            if count >= characters.len() {
                return characters.iter().collect();
            }
            let (head, tail) = (&characters[..count - count / 2], &characters[characters.len() - count / 2..]);
            head.iter().chain(&['…']).chain(tail).collect()
        };
        // Asked first, as an ellipsis can be wider than the letter that it replaces.
        let whole = keeping(characters.len());
        if self.width(&whole) <= width {
            return whole;
        }
        let counts: Vec<usize> = (1..=characters.len().min(width.unsigned_abs() as usize)).collect();
        keeping(counts.partition_point(|count| self.width(&keeping(*count)) <= width))
    }

    fn scaled(self, scale: i32) -> FontDesc<'static> {
        LazyLock::force(&FONTS_LOADED);
        let style = if self.bold { FontStyle::Bold } else { FontStyle::Normal };
        FontDesc::new(FontFamily::Name(FAMILY), f64::from(self.size * scale), style)
    }
}

/// XML has no way to write most control characters, and direction marks would reorder the text around them.
fn printable(character: char) -> char {
    match character {
        '\n' | '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        control if control.is_control() => '\u{fffd}',
        other => other,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: i32,
    /// The length of a dash and of a gap.
    pub dashes: Option<(i32, i32)>,
}

impl Stroke {
    pub const fn solid(colour: Colour, width: i32) -> Self {
        Self { colour, width, dashes: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Rectangle(Point, Point, Colour),
    Area(Vec<Point>, Colour),
    Line(Vec<Point>, Stroke),
    /// The point is level with the middle of the text.
    Text(String, Point, Align, Font),
}

/// Later shapes cover earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub width: i32,
    pub height: i32,
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn new(width: i32) -> Self {
        Self { width, height: 0, shapes: Vec::new() }
    }

    /// Lengthens the picture by a band of this height, and returns the band's top.
    pub fn band(&mut self, height: i32) -> i32 {
        self.height += height;
        self.height - height
    }

    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub fn text(&mut self, text: &str, at: Point, align: Align, font: Font) {
        self.add(Shape::Text(text.chars().map(printable).collect(), at, align, font));
    }

    /// An `<svg>` element that can stand alone or within a page.
    pub fn to_svg(&self) -> io::Result<String> {
        let mut svg = String::new();
        self.paint(&SVGBackend::with_string(&mut svg, self.size(1)).into_drawing_area(), 1)?;
        Ok(svg)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let (width, height) = self.size(PNG_SCALE);
        let mut pixels = vec![0; width as usize * height as usize * 3];
        self.paint(&BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area(), PNG_SCALE)?;
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        writer.finish()?;
        Ok(file)
    }

    fn size(&self, scale: i32) -> (u32, u32) {
        ((self.width * scale).unsigned_abs(), (self.height * scale).unsigned_abs())
    }

    fn paint<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>, scale: i32) -> io::Result<()> {
        area.fill(&palette::PAPER)
            .and_then(|()| self.shapes.iter().try_for_each(|shape| shape.paint(area, scale)))
            .and_then(|()| area.present())
            .map_err(|error| io::Error::other(error.to_string()))
    }
}

impl Shape {
    fn paint<B: DrawingBackend>(
        &self,
        area: &DrawingArea<B, Shift>,
        scale: i32,
    ) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
        let at = |(x, y): &Point| (x * scale, y * scale);
        let path = |points: &[Point]| points.iter().map(at).collect::<Vec<_>>();
        match self {
            Self::Rectangle(from, to, colour) => area.draw(&Rectangle::new([at(from), at(to)], colour.filled())),
            Self::Area(points, colour) => area.draw(&Polygon::new(path(points), colour.filled())),
            Self::Line(points, stroke) => {
                let style = stroke.colour.stroke_width((stroke.width * scale).unsigned_abs());
                match stroke.dashes {
                    None => area.draw(&PathElement::new(path(points), style)),
                    Some((dash, gap)) => {
                        area.draw(&DashedPathElement::new(path(points), dash * scale, gap * scale, style))
                    }
                }
            }
            Self::Text(text, point, align, font) => {
                let horizontal = match align {
                    Align::Left => HPos::Left,
                    Align::Centre => HPos::Center,
                    Align::Right => HPos::Right,
                };
                let style = font.scaled(scale).color(&font.colour).pos(Pos::new(horizontal, VPos::Center));
                area.draw_text(text, &style, at(point))
            }
        }
    }
}
