//! A picture as SVG or PNG, which plotters paints.

use std::io;

use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::{
    BitMapBackend, Color, DrawingArea, DrawingAreaErrorKind, DrawingBackend, IntoDrawingArea, PathElement, Polygon,
    Rectangle, SVGBackend,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::report::doc::figure::picture::{Align, Picture, Point, Shape, palette};

/// A PNG has this many pixels to each of the picture's, to stay sharp on a dense screen.
const PNG_SCALE: i32 = 2;

/// An `<svg>` element that can stand alone or within a page.
pub(crate) fn svg(picture: &Picture) -> io::Result<String> {
    let mut svg = String::new();
    paint(picture, &SVGBackend::with_string(&mut svg, size(picture, 1)).into_drawing_area(), 1)?;
    Ok(svg)
}

pub(crate) fn png(picture: &Picture) -> io::Result<Vec<u8>> {
    let (width, height) = size(picture, PNG_SCALE);
    let mut pixels = vec![0; width as usize * height as usize * 3];
    paint(picture, &BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area(), PNG_SCALE)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

fn size(picture: &Picture, scale: i32) -> (u32, u32) {
    ((picture.width * scale).unsigned_abs(), (picture.height * scale).unsigned_abs())
}

fn paint<B: DrawingBackend>(picture: &Picture, area: &DrawingArea<B, Shift>, scale: i32) -> io::Result<()> {
    area.fill(&palette::PAPER)
        .and_then(|()| picture.shapes.iter().try_for_each(|shape| draw(shape, area, scale)))
        .and_then(|()| area.present())
        .map_err(|error| io::Error::other(error.to_string()))
}

fn draw<B: DrawingBackend>(
    shape: &Shape,
    area: &DrawingArea<B, Shift>,
    scale: i32,
) -> Result<(), DrawingAreaErrorKind<B::ErrorType>> {
    let at = |(x, y): &Point| (x * scale, y * scale);
    let path = |points: &[Point]| points.iter().map(at).collect::<Vec<_>>();
    match shape {
        Shape::Rectangle(from, to, colour) => area.draw(&Rectangle::new([at(from), at(to)], colour.filled())),
        Shape::Area(points, colour) => area.draw(&Polygon::new(path(points), colour.filled())),
        Shape::Line(points, stroke) => {
            let style = stroke.colour.stroke_width((stroke.width * scale).unsigned_abs());
            match stroke.dashes {
                None => area.draw(&PathElement::new(path(points), style)),
                Some((dash, gap)) => area.draw(&DashedPathElement::new(path(points), dash * scale, gap * scale, style)),
            }
        }
        Shape::Text(text, point, align, font) => {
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
