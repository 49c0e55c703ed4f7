//! Charts with a line for each contender, against the number of disks.

use itertools::Itertools;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Drawn, Point, TOP};
use super::look::{GREY, Look};
use super::scale::{Axis, between};

/// The room below the plot, for the numbers of disks.
const BOTTOM: i32 = 48;

/// How far a label stands from the end of its line, with a leader between them.
const LEADER: i32 = 30;

/// The least room between two numbers of disks.
const NUMBER_GAP: i32 = 14;

pub(super) struct Line {
    /// A line without one is only background, and has no marks either.
    pub(super) label: Option<String>,
    pub(super) look: Look,
    /// Each is a number of disks and a value. They rise in size, and there is at least one.
    pub(super) points: Vec<(u8, f64)>,
}

/// More lines need more room to be told apart.
pub(super) fn height(lines: &[Line]) -> i32 {
    let labelled = lines.iter().filter(|line| line.label.is_some()).count();
    (220 + 34 * i32::from(u8::try_from(labelled).unwrap_or(u8::MAX))).max(420)
}

pub(super) fn draw(canvas: &Canvas<'_>, axis: &Axis, lines: &[Line]) -> Drawn {
    let plot = Plot::new(canvas, axis, lines);
    plot.draw_grid()?;
    let mut labels = Vec::new();
    for line in lines {
        let points = line.points.iter().map(|&(disks, value)| plot.point(disks, value));
        let points = points.collect_vec();
        canvas.line(points.clone(), line.look)?;
        let Some(label) = &line.label else { continue };
        for &point in points.iter().rev().step_by(plot.size_step()) {
            canvas.mark(point, line.look)?;
        }
        let end = points[points.len() - 1];
        labels.push(Label { text: canvas.fitted(label), look: line.look, end });
    }
    // A line that is left out of the larger sizes has its label where it ends.
    labels.sort_by_key(|label| label.end);
    for column in labels.chunk_by(|label, next| label.end.0 == next.end.0) {
        plot.draw_labels(column)?;
    }
    Ok(())
}

struct Label {
    text: String,
    look: Look,
    /// The last point of its line.
    end: Point,
}

/// Where the lines go on a canvas.
struct Plot<'a, 'svg> {
    canvas: &'a Canvas<'svg>,
    axis: &'a Axis,
    fewest_disks: u8,
    most_disks: u8,
    left: i32,
    right: i32,
    bottom: i32,
}

impl<'a, 'svg> Plot<'a, 'svg> {
    fn new(canvas: &'a Canvas<'svg>, axis: &'a Axis, lines: &[Line]) -> Self {
        let sizes = lines.iter().flat_map(|line| &line.points).map(|&(disks, _)| disks);
        let (fewest_disks, most_disks) = sizes.minmax().into_option().unwrap_or_default();
        let tick_widths = axis.ticks.iter().map(|tick| canvas.width_of(&tick.label));
        let labels = lines.iter().filter_map(|line| line.label.as_ref());
        let label_widths = labels.map(|label| canvas.width_of(&canvas.fitted(label)) + LEADER);
        Self {
            canvas,
            axis,
            fewest_disks,
            most_disks,
            // A very long label of the axis may reach into the plot, rather than squeeze it.
            left: tick_widths.max().unwrap_or(0).min(canvas.size.width / 4) + 10,
            right: canvas.size.width - label_widths.max().unwrap_or(LEADER),
            bottom: canvas.height - BOTTOM,
        }
    }

    fn point(&self, disks: u8, value: f64) -> Point {
        (self.x(disks), self.y(value))
    }

    fn x(&self, disks: u8) -> i32 {
        let share = f64::from(disks - self.fewest_disks) / f64::from(self.size_span());
        between(self.left, self.right, share)
    }

    fn y(&self, value: f64) -> i32 {
        self.axis.pixel(value, self.bottom, TOP)
    }

    fn size_span(&self) -> u8 {
        (self.most_disks - self.fewest_disks).max(1)
    }

    /// Every so many sizes get a number on the axis, and a mark on each line.
    fn size_step(&self) -> usize {
        let spacing = self.canvas.width_of(&self.most_disks.to_string()) + NUMBER_GAP;
        let room = ((self.right - self.left) / spacing).max(1);
        usize::from(self.size_span()).div_ceil(usize::try_from(room).unwrap_or(1))
    }

    fn draw_grid(&self) -> Drawn {
        let canvas = self.canvas;
        for tick in &self.axis.ticks {
            let y = self.y(tick.value);
            canvas.grid_line((0, y), (self.right, y))?;
            canvas.text(&tick.label, (0, y - 8), HPos::Left, GREY)?;
        }
        for disks in (self.fewest_disks..=self.most_disks).rev().step_by(self.size_step()) {
            let x = self.x(disks);
            canvas.grid_line((x, TOP), (x, self.bottom))?;
            canvas.text(&disks.to_string(), (x, self.bottom + 14), HPos::Center, GREY)?;
        }
        canvas.text("disks", (self.left.midpoint(self.right), self.bottom + 34), HPos::Center, GREY)
    }

    /// Draws `labels`, which are in order from the top, apart from each other and tied to their lines.
    fn draw_labels(&self, labels: &[Label]) -> Drawn {
        let wanted = labels.iter().map(|label| label.end.1).collect_vec();
        let levels = spread_out(&wanted, self.canvas.size.font + 4, self.bottom);
        for (label, y) in labels.iter().zip(levels) {
            let (end_x, end_y) = label.end;
            let colour = label.look.colour;
            self.canvas.leader((end_x + 6, end_y), (end_x + LEADER - 14, y), colour)?;
            self.canvas.mark((end_x + LEADER - 9, y), label.look)?;
            self.canvas.text(&label.text, (end_x + LEADER, y), HPos::Left, colour)?;
        }
        Ok(())
    }
}

/// Levels near those `wanted`, in the same order, at least `gap` apart, and not past `bottom`.
fn spread_out(wanted: &[i32], gap: i32, bottom: i32) -> Vec<i32> {
    let mut levels = wanted.to_vec();
    for place in 1..levels.len() {
        levels[place] = levels[place].max(levels[place - 1] + gap);
    }
    let mut lowest_free = bottom;
    for level in levels.iter_mut().rev() {
        *level = lowest_free.min(*level);
        lowest_free = *level - gap;
    }
    levels
}
