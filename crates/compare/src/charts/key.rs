//! The key under a chart: what each kind of mark or line means.

use itertools::Itertools;

use super::canvas::{Anchor, Canvas, Point, Size};
use super::look::Look;
use crate::names::{self, MEMORY, Role};

/// The room for a sample, before its meaning.
const SAMPLE_WIDTH: i32 = 40;
const GAP: i32 = 12;
const LINE_HEIGHT: i32 = 22;

#[derive(Default)]
pub(crate) struct Key {
    entries: Vec<Entry>,
}

struct Entry {
    sample: Sample,
    look: Look,
    meaning: &'static str,
}

#[derive(Clone, Copy)]
enum Sample {
    Mark,
    Line,
    LineWithMark,
    Interval,
}

impl Key {
    /// The mark of each role that one of these `rows` has.
    pub(crate) fn of_marks(rows: &[&str]) -> Self {
        Self::of_roles(rows, Sample::Mark)
    }

    /// The line of each role that one of these `rows` has.
    pub(crate) fn of_lines(rows: &[&str]) -> Self {
        Self::of_roles(rows, Sample::LineWithMark)
    }

    fn of_roles(rows: &[&str], sample: Sample) -> Self {
        let roles = rows.iter().map(|row| names::role(row)).sorted().dedup();
        roles.fold(Self::default(), |key, role| {
            let meaning = match role {
                Role::Own => "your own solver",
                Role::Tuned => "tuned, as it ships",
                Role::Plain => "plain, as it is taught",
                Role::Baseline if rows.contains(&MEMORY) => "only for scale; memory solves nothing",
                Role::Baseline => "only for scale",
            };
            key.with(sample, Look::of_role(role), meaning)
        })
    }

    pub(crate) fn with_mark(self, look: Look, meaning: &'static str) -> Self {
        self.with(Sample::Mark, look, meaning)
    }

    pub(crate) fn with_line(self, look: Look, meaning: &'static str) -> Self {
        self.with(Sample::Line, look, meaning)
    }

    pub(crate) fn with_interval(self, meaning: &'static str) -> Self {
        self.with(Sample::Interval, Look::NEUTRAL, meaning)
    }

    fn with(mut self, sample: Sample, look: Look, meaning: &'static str) -> Self {
        self.entries.push(Entry { sample, look, meaning });
        self
    }

    pub(super) fn height(&self, size: Size) -> i32 {
        self.places(size).last().map_or(0, |&(_, y)| y + LINE_HEIGHT / 2)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, top: i32) {
        for (entry, (left, down)) in self.entries.iter().zip(self.places(canvas.size)) {
            let y = top + down;
            let ends = [left + 2, left + SAMPLE_WIDTH - 8];
            let middle = (ends[0].midpoint(ends[1]), y);
            match entry.sample {
                Sample::Mark => canvas.mark(middle, entry.look),
                Sample::Line => canvas.line(&ends.map(|x| (x, y)), entry.look),
                Sample::LineWithMark => {
                    canvas.line(&ends.map(|x| (x, y)), entry.look);
                    canvas.mark(middle, entry.look);
                }
                Sample::Interval => canvas.interval(ends, y, entry.look),
            }
            canvas.text(entry.meaning, (left + SAMPLE_WIDTH, y), Anchor::Start);
        }
    }

    /// Where each entry starts, from the key's top left corner. They fill lines as words do.
    fn places(&self, size: Size) -> Vec<Point> {
        let mut places = Vec::new();
        let mut x = 0;
        let mut y = LINE_HEIGHT - 4;
        for entry in &self.entries {
            let width = SAMPLE_WIDTH + size.width_of(entry.meaning);
            if x > 0 && x + width > size.width {
                x = 0;
                y += LINE_HEIGHT;
            }
            places.push((x, y));
            x += width + GAP;
        }
        places
    }
}
