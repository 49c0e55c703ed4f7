//! The surface that a chart is drawn on, in pixels from its top left corner.

use hanoi_notation::printable;
use itertools::Itertools;
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use super::Figure;
use super::look::{GREY, Look};

/// Where a chart's content starts, below its heading.
pub(super) const TOP: i32 = 64;

/// The space between two charts in one picture.
const GAP: i32 = 24;

/// plotters makes text this much smaller than the size that it is given.
const FONT_SCALE: f64 = 1.24;

pub(super) type Point = (i32, i32);
pub(super) type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) width: i32,
    /// The height of the text.
    pub(super) font: i32,
}

impl Size {
    pub(super) const WIDE: Self = Self { width: 896, font: 15 };
    pub(super) const SLIDE: Self = Self { width: 680, font: 16 };
    pub(super) const NARROW: Self = Self { width: 358, font: 12 };
}

pub(super) struct Canvas<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    pub(super) size: Size,
    pub(super) height: i32,
}

/// `figures` side by side, each of that `size`. Their titles name the picture for a screen reader.
pub(super) fn svg(figures: &[&Figure], size: Size) -> String {
    let height = figures.iter().map(|figure| figure.height()).max().unwrap_or(0);
    let width = figures.iter().map(|_| size.width + GAP).sum::<i32>() - GAP;
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, (width.unsigned_abs(), height.unsigned_abs()));
    let whole = backend.into_drawing_area();
    for (place, figure) in (0..).zip(figures) {
        let area = whole.margin(0, 0, place * (size.width + GAP), 0);
        // Only a backend that writes to a file can fail.
        let _ = figure.draw(&Canvas { area, size, height });
    }
    drop(whole);
    let titles = figures.iter().map(|figure| &figure.title).join("; ");
    svg.replacen("<svg ", &format!("<svg role=\"img\" aria-label=\"{titles}\" "), 1)
}

impl Canvas<'_> {
    pub(super) fn heading(&self, title: &str, subtitle: &str) -> Drawn {
        let bold = font(self.size.font + 2).style(FontStyle::Bold).color(&GREY);
        self.area.draw(&Text::new(title, (0, 12), bold.pos(Pos::new(HPos::Left, VPos::Center))))?;
        self.text(subtitle, (0, 32), HPos::Left, GREY)
    }

    /// Text that is level with `point`, and has that point at its left, centre or right.
    pub(super) fn text(&self, text: &str, point: Point, side: HPos, colour: RGBColor) -> Drawn {
        let style = font(self.size.font).color(&colour).pos(Pos::new(side, VPos::Center));
        self.area.draw(&Text::new(text, point, style))
    }

    /// A generous guess, since the reader's browser chooses the font.
    pub(super) fn width_of(&self, text: &str) -> i32 {
        i32::try_from(text.width()).unwrap_or(0) * self.size.font * 3 / 5
    }

    /// The name of a row, made safe, and cut if it would take over two fifths of the width.
    pub(super) fn fitted(&self, name: &str) -> String {
        let mut fitted = String::new();
        for character in printable(name).chars() {
            if self.width_of(&fitted) > self.size.width * 2 / 5 {
                return fitted + "…";
            }
            fitted.push(character);
        }
        fitted
    }

    pub(super) fn grid_line(&self, from: Point, to: Point) -> Drawn {
        self.area.draw(&PathElement::new([from, to], GREY.mix(0.25)))
    }

    /// A thin line that ties a label to what it names.
    pub(super) fn leader(&self, from: Point, to: Point, colour: RGBColor) -> Drawn {
        self.area.draw(&PathElement::new([from, to], colour.mix(0.7)))
    }

    pub(super) fn line(&self, points: Vec<Point>, look: Look) -> Drawn {
        let pen = look.colour.mix(look.opacity).stroke_width(2);
        match look.dash {
            Some(dash) => self.area.draw(&DashedPathElement::new(points, dash, 4, pen)),
            None => self.area.draw(&PathElement::new(points, pen)),
        }
    }

    pub(super) fn mark(&self, (x, y): Point, look: Look) -> Drawn {
        let mut corners = look.mark.iter().map(|(right, down)| (x + right, y + down)).collect_vec();
        if look.is_hollow {
            corners.push(corners[0]);
            self.area.draw(&PathElement::new(corners, look.colour))
        } else {
            self.area.draw(&Polygon::new(corners, look.colour.mix(look.opacity)))
        }
    }

    pub(super) fn bar(&self, corners: [Point; 2], look: Look) -> Drawn {
        let opacity = if look.dash.is_some() { 0.45 } else { 1.0 };
        self.area.draw(&Rectangle::new(corners, look.colour.mix(opacity).filled()))
    }
}

fn font(height: i32) -> FontDesc<'static> {
    ("sans-serif", f64::from(height) * FONT_SCALE).into_font()
}
