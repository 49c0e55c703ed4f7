//! The few shapes that the pictures are made of.

use std::fmt::Display;

pub(crate) const PAPER: &str = "#ffffff";
pub(crate) const GREY: &str = "#8c959f";
pub(crate) const BLUE: &str = "#b6dcfe";
pub(crate) const SILVER: &str = "#e1e4e8";
/// In every picture, this marks a move being made, and nothing else.
pub(crate) const ORANGE: &str = "#ffab4d";

/// Pixels from the left, and from the top.
pub(crate) type Point = (usize, usize);

/// The elements of a picture, from back to front.
pub(crate) struct Svg(Vec<String>);

impl Svg {
    /// A picture has its own white background, since it cannot know the colour of the page behind it.
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let size = format!(r#"width="{width}" height="{height}""#);
        let text = r#"font-family="sans-serif" font-size="14" text-anchor="middle""#;
        let view = format!(r#"viewBox="0 0 {width} {height}""#);
        Self(vec![
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {view} {text}>"#),
            format!(r#"<rect {size} rx="8" fill="{PAPER}"/>"#),
        ])
    }

    /// A box, placed by its centre.
    pub(crate) fn block(&mut self, (x, y): Point, width: usize, height: usize, fill: &str) {
        let corner = format!(r#"x="{}" y="{}""#, x - width / 2, y - height / 2);
        let size = format!(r#"width="{width}" height="{height}""#);
        self.0.push(format!(r#"<rect {corner} {size} rx="3" fill="{fill}" stroke="{GREY}"/>"#));
    }

    /// A line of text, placed by its centre. It must hold no markup.
    pub(crate) fn text(&mut self, (x, y): Point, text: impl Display) {
        self.0.push(format!(r#"<text x="{x}" y="{}">{text}</text>"#, y + 5));
    }

    /// A box with a line of text in it.
    pub(crate) fn label(
        &mut self,
        centre: Point,
        (width, height): (usize, usize),
        fill: &str,
        text: impl Display,
    ) {
        self.block(centre, width, height, fill);
        self.text(centre, text);
    }

    pub(crate) fn line(&mut self, points: &[Point], colour: &str, width: usize) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
        let stroke = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
        self.0.push(format!(r#"<polyline points="{}" {stroke}/>"#, points.join(" ")));
    }

    pub(crate) fn finish(self) -> String {
        self.0.join("\n") + "\n</svg>\n"
    }
}
