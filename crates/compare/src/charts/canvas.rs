//! The surface that a chart is drawn on, in pixels from its top left corner.

use hanoi_notation::printable;
use itertools::Itertools;
use svg::Node;
use svg::node::element::{Group, Polygon, Polyline, Rectangle, Text};
use unicode_width::UnicodeWidthStr;

use super::look::{GREY, Look};

/// Where a chart's content starts, below its heading.
pub(super) const TOP: i32 = 64;

pub(super) type Point = (i32, i32);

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

    /// A generous guess, since the reader's browser chooses the font.
    pub(super) fn width_of(self, text: &str) -> i32 {
        i32::try_from(text.width()).unwrap_or(0) * self.font * 3 / 5
    }

    /// The name of a row, made safe, and cut if it would take over a third of the width.
    pub(super) fn fitted(self, name: &str) -> String {
        let mut fitted = String::new();
        for character in printable(name).chars() {
            if self.width_of(&fitted) > self.width / 3 {
                return fitted + "…";
            }
            fitted.push(character);
        }
        fitted
    }
}

/// Which part of a text is at its point.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
}

pub(super) struct Canvas {
    group: Group,
    pub(super) size: Size,
    /// The colour of ordinary text.
    ink: &'static str,
}

impl Canvas {
    pub(super) fn new(size: Size, ink: &'static str) -> Self {
        Self { group: Group::new(), size, ink }
    }

    pub(super) fn into_group(self) -> Group {
        self.group
    }

    pub(super) fn heading(&mut self, title: &str, subtitle: &str) {
        let title = self.level_text(title, (0, 12)).set("font-size", self.size.font + 2);
        self.group.append(title.set("font-weight", "bold"));
        self.text(subtitle, (0, 32), Anchor::Start);
    }

    pub(super) fn text(&mut self, text: &str, point: Point, anchor: Anchor) {
        let text = self.level_text(text, point);
        self.group.append(match anchor {
            Anchor::Start => text,
            Anchor::Middle => text.set("text-anchor", "middle"),
        });
    }

    /// The name of a line, in its colour. Grey would be hard to read.
    pub(super) fn name(&mut self, name: &str, point: Point, look: Look) {
        let colour = if look.colour == GREY { self.ink } else { look.colour };
        self.group.append(self.level_text(&self.size.fitted(name), point).set("fill", colour));
    }

    /// Text whose middle is level with `point`. Office programs ignore `dy` and `dominant-baseline`,
    /// so the baseline is worked out here.
    fn level_text(&self, text: &str, (x, y): Point) -> Text {
        let baseline = y + self.size.font / 3;
        let text = Text::new(text).set("x", x).set("y", baseline);
        text.set("font-size", self.size.font).set("fill", self.ink)
    }

    pub(super) fn grid_line(&mut self, from: Point, to: Point) {
        self.group.append(polyline(&[from, to], GREY, 0.25));
    }

    /// A thin line that ties a label to what it names.
    pub(super) fn leader(&mut self, from: Point, to: Point, look: Look) {
        self.group.append(polyline(&[from, to], look.colour, 0.7));
    }

    pub(super) fn line(&mut self, points: &[Point], look: Look) {
        let line = polyline(points, look.colour, look.opacity).set("stroke-width", look.line_width);
        self.group.append(match look.dash {
            Some(dash) => line.set("stroke-dasharray", (dash, 4)),
            None => line,
        });
    }

    /// A level line with a bar at each end, which shows even where a mark hides the line.
    pub(super) fn interval(&mut self, [left, right]: [i32; 2], y: i32, look: Look) {
        let bar = |x: i32| [(x, y - 9), (x, y + 9)];
        for points in [bar(left), [(left, y), (right, y)], bar(right)] {
            self.group.append(polyline(&points, look.colour, look.opacity));
        }
    }

    pub(super) fn mark(&mut self, (x, y): Point, look: Look) {
        let corners = look.mark.iter().map(|(right, down)| (x + right, y + down)).collect_vec();
        let mark = Polygon::new().set("points", point_list(&corners));
        self.group.append(if look.is_hollow {
            mark.set("fill", "none").set("stroke", look.colour).set("stroke-width", 2)
        } else {
            mark.set("fill", look.colour)
        });
    }

    /// A pale stripe across the whole width.
    pub(super) fn stripe(&mut self, top: i32, height: i32, look: Look) {
        let stripe =
            Rectangle::new().set("y", top).set("height", height).set("width", self.size.width);
        self.group.append(stripe.set("fill", look.colour).set("fill-opacity", 0.12));
    }
}

fn polyline(points: &[Point], colour: &str, opacity: f64) -> Polyline {
    let line = Polyline::new().set("points", point_list(points)).set("fill", "none");
    line.set("stroke", colour).set("stroke-opacity", opacity)
}

fn point_list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).join(" ")
}
