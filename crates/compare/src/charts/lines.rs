//! Charts with a line for each contender, against the number of disks.

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Point, TOP};
use super::look::Look;
use super::scale::{Axis, between};

/// The room below the plot, for the numbers of disks.
const BOTTOM: i32 = 48;

/// How far a label stands from the end of its line, with a leader between them.
const LEADER: i32 = 30;

/// The least room between two numbers of disks.
const NUMBER_GAP: i32 = 14;

pub(crate) struct Line {
    /// A line without one is only background.
    pub(crate) label: Option<String>,
    pub(crate) look: Look,
    /// Each is a number of disks and a value. They rise in size, and there is at least one.
    pub(crate) points: Vec<(u8, f64)>,
    pub(crate) marks: Marks,
}

/// Which points of a line get its mark.
pub(crate) enum Marks {
    /// As many as there is room for. They only tell the line from the others.
    Evenly,
    /// Those at these sizes. A mark then says something of its point.
    At(Vec<u8>),
}

impl Line {
    /// The line of the row called `name`, in a chart of `all` these rows.
    pub(crate) fn of_row(name: &str, all: &[&str], points: Vec<(u8, f64)>) -> Self {
        Self {
            label: Some(name.into()),
            look: Look::of_line(name, all),
            points,
            marks: Marks::Evenly,
        }
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = f64> {
        self.points.iter().map(|&(_, value)| value)
    }
}

/// More lines need more room to be told apart.
pub(super) fn height(lines: &[Line]) -> i32 {
    let labelled = lines.iter().filter(|line| line.label.is_some()).count();
    (220 + 34 * i32::from(u8::try_from(labelled).unwrap_or(u8::MAX))).max(420)
}

/// Draws `lines` above the level `bottom`. Of two that meet, the earlier lies on top.
pub(super) fn draw(canvas: &mut Canvas, bottom: i32, axis: &Axis, lines: &[Line]) {
    let plot = Plot::new(canvas, bottom, axis, lines);
    plot.draw_grid(canvas);
    let mut labels = Vec::new();
    for line in lines.iter().rev() {
        let points = line.points.iter().map(|&point| plot.point(point)).collect_vec();
        canvas.line(&points, line.look);
        let marked = match &line.marks {
            Marks::Evenly => line.points.iter().rev().step_by(plot.size_step).collect_vec(),
            Marks::At(sizes) => {
                line.points.iter().filter(|(disks, _)| sizes.contains(disks)).collect()
            }
        };
        for &point in marked {
            canvas.mark(plot.point(point), line.look);
        }
        if let Some(name) = &line.label {
            labels.push(Label { name, line, end: points[points.len() - 1] });
        }
    }
    // A line that is left out of the larger sizes has its label where it ends.
    labels.sort_by_key(|label| label.end);
    for column in labels.chunk_by(|label, next| label.end.0 == next.end.0) {
        plot.draw_labels(canvas, column);
    }
}

struct Label<'a> {
    name: &'a str,
    line: &'a Line,
    /// The last point of its line.
    end: Point,
}

/// Where the lines go on a canvas.
struct Plot<'a> {
    axis: &'a Axis,
    fewest_disks: u8,
    most_disks: u8,
    /// Every so many sizes get a number on the axis, and a mark on each line.
    size_step: usize,
    left: i32,
    right: i32,
    bottom: i32,
}

impl<'a> Plot<'a> {
    fn new(canvas: &Canvas, bottom: i32, axis: &'a Axis, lines: &[Line]) -> Self {
        let size = canvas.size;
        let sizes = lines.iter().flat_map(|line| &line.points).map(|&(disks, _)| disks);
        let (fewest_disks, most_disks) = sizes.minmax().into_option().unwrap_or_default();

        // A very long label of the axis may reach into the plot, rather than squeeze it.
        let tick_widths = axis.ticks.iter().map(|tick| size.width_of(&tick.label));
        let left = tick_widths.max().unwrap_or(0).min(size.width / 4) + 10;
        let labels = lines.iter().filter_map(|line| line.label.as_ref());
        let label_widths = labels.map(|label| size.width_of(&size.fitted(label)) + LEADER);
        let right = size.width - label_widths.max().unwrap_or(LEADER);

        let spacing = size.width_of(&most_disks.to_string()) + NUMBER_GAP;
        let room = usize::try_from((right - left) / spacing).unwrap_or(1).max(1);
        let size_step = usize::from(most_disks - fewest_disks).div_ceil(room).max(1);
        Self { axis, fewest_disks, most_disks, size_step, left, right, bottom: bottom - BOTTOM }
    }

    fn point(&self, (disks, value): (u8, f64)) -> Point {
        (self.x(disks), self.y(value))
    }

    fn x(&self, disks: u8) -> i32 {
        let span = (self.most_disks - self.fewest_disks).max(1);
        between(self.left, self.right, f64::from(disks - self.fewest_disks) / f64::from(span))
    }

    fn y(&self, value: f64) -> i32 {
        self.axis.pixel(value, self.bottom, TOP)
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        for tick in &self.axis.ticks {
            let y = self.y(tick.value);
            canvas.grid_line((0, y), (self.right, y));
            canvas.text(&tick.label, (0, y - 8), Anchor::Start);
        }
        for disks in (self.fewest_disks..=self.most_disks).rev().step_by(self.size_step) {
            let x = self.x(disks);
            canvas.grid_line((x, TOP), (x, self.bottom));
            canvas.text(&disks.to_string(), (x, self.bottom + 14), Anchor::Middle);
        }
        canvas.text("disks", (self.left.midpoint(self.right), self.bottom + 34), Anchor::Middle);
    }

    /// Draws `labels`, which are in order from the top, apart from each other and tied to their lines.
    fn draw_labels(&self, canvas: &mut Canvas, labels: &[Label<'_>]) {
        let wanted = labels.iter().map(|label| label.end.1).collect_vec();
        let levels = spread_out(&wanted, canvas.size.font + 4, self.bottom);
        for (label, y) in labels.iter().zip(levels) {
            let (end_x, end_y) = label.end;
            let look = label.line.look;
            canvas.leader((end_x + 6, end_y), (end_x + LEADER - 14, y), look);
            if matches!(label.line.marks, Marks::Evenly) {
                canvas.mark((end_x + LEADER - 9, y), look);
            }
            canvas.name(label.name, (end_x + LEADER, y), look);
        }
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
