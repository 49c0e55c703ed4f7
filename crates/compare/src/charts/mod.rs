//! Charts as SVG. This module knows how to draw one, and the module of each job what it shows.

mod canvas;
mod key;
mod lines;
mod look;
mod rows;
mod scale;

use itertools::Itertools;
use svg::Document;
use svg::node::element::Rectangle;

use canvas::{Canvas, Size};
pub(crate) use key::Key;
pub(crate) use lines::{Line, Marks};
pub(crate) use look::Look;
pub(crate) use rows::Row;
pub(crate) use scale::Axis;

/// The room around each chart of a slide.
const MARGIN: i32 = 16;

/// A slide brings its own paper and ink, so that it can be read on any background.
const PAPER: &str = "#ffffff";
const INK: &str = "#1b1f24";

/// A chart in a page takes the colour of the page's text, which may be light or dark.
const PAGE_INK: &str = "currentColor";

/// A chart that can be drawn at any width. With its key it stands alone, and the caption only adds
/// to it in a page.
pub(crate) struct Figure {
    pub(crate) title: String,
    pub(crate) subtitle: &'static str,
    pub(crate) caption: String,
    pub(crate) key: Key,
    pub(crate) axis: Axis,
    pub(crate) content: Content,
}

pub(crate) enum Content {
    /// A line for each contender, against the number of disks.
    Lines(Vec<Line>),
    /// A mark for each contender, in a row of its own.
    Rows(Vec<Row>),
}

impl Figure {
    pub(crate) fn wide(&self) -> String {
        self.in_page(Size::WIDE)
    }

    pub(crate) fn narrow(&self) -> String {
        self.in_page(Size::NARROW)
    }

    fn in_page(&self, size: Size) -> String {
        let chart = self.draw(Canvas::new(size, PAGE_INK)).into_group();
        document(size.width, self.height(size), &self.title).add(chart).to_string() + "\n"
    }

    fn height(&self, size: Size) -> i32 {
        self.height_above_key() + self.key.height(size)
    }

    fn height_above_key(&self) -> i32 {
        match &self.content {
            Content::Lines(lines) => lines::height(lines),
            Content::Rows(rows) => rows::height(rows),
        }
    }

    fn draw(&self, mut canvas: Canvas) -> Canvas {
        let bottom = self.height_above_key();
        canvas.heading(&self.title, self.subtitle);
        match &self.content {
            Content::Lines(lines) => lines::draw(&mut canvas, bottom, &self.axis, lines),
            Content::Rows(rows) => rows::draw(&mut canvas, bottom, &self.axis, rows),
        }
        self.key.draw(&mut canvas, bottom);
        canvas
    }
}

/// One picture of all `figures`, side by side.
pub(crate) fn slide(figures: &[Figure]) -> String {
    let size = Size::SLIDE;
    let step = size.width + 2 * MARGIN;
    let width = figures.iter().map(|_| step).sum();
    let height = figures.iter().map(|figure| figure.height(size)).max().unwrap_or(0) + 2 * MARGIN;
    let titles = figures.iter().map(|figure| &figure.title).join("; ");

    let paper = Rectangle::new().set("width", width).set("height", height).set("fill", PAPER);
    let mut slide = document(width, height, &titles).add(paper);
    for (place, figure) in (0..).zip(figures) {
        let chart = figure.draw(Canvas::new(size, INK)).into_group();
        let left = MARGIN + place * step;
        slide = slide.add(chart.set("transform", format!("translate({left} {MARGIN})")));
    }
    slide.to_string() + "\n"
}

/// An empty picture, which a screen reader calls by `title`.
fn document(width: i32, height: i32, title: &str) -> Document {
    Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "sans-serif")
        .set("role", "img")
        .set("aria-label", title)
}
