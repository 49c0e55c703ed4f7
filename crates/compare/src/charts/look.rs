//! How each contender is drawn, so that no two look alike, even without colour.
//!
//! Charts have no background, and use only middle tones, so they read on light and on dark pages.

use hanoi_strategies::Strategy;
use itertools::Itertools;
use plotters::style::RGBColor;

use crate::names::{self, PLAIN_SUFFIX};

/// The style sheet turns text of this colour into the page's own.
pub(super) const GREY: RGBColor = RGBColor(118, 126, 136);

/// The strategies take these in the order of their list, and other rows take the rest.
const COLOURS: [RGBColor; 10] = [
    RGBColor(219, 88, 66),
    RGBColor(176, 126, 8),
    RGBColor(46, 134, 222),
    RGBColor(163, 98, 214),
    RGBColor(32, 156, 102),
    RGBColor(226, 62, 160),
    RGBColor(0, 158, 176),
    RGBColor(124, 148, 0),
    RGBColor(160, 104, 84),
    RGBColor(104, 104, 240),
];

/// The corners of each mark, in pixels from its centre.
const MARKS: [&[(i32, i32)]; 7] = [
    &[(-2, -4), (2, -4), (4, -2), (4, 2), (2, 4), (-2, 4), (-4, 2), (-4, -2)],
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, 5), (5, -4), (-5, -4)],
    &[(0, -5), (5, 0), (0, 5), (-5, 0)],
    &[(5, 0), (-4, 5), (-4, -5)],
    &[(-5, 0), (4, 5), (4, -5)],
];

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub(super) colour: RGBColor,
    pub(super) opacity: f64,
    /// The length of the line's dashes, or `None` if it is solid.
    pub(super) dash: Option<i32>,
    pub(super) mark: &'static [(i32, i32)],
    pub(super) is_hollow: bool,
}

impl Look {
    /// For what is only there as a background.
    pub(super) const FAINT: Self =
        Self { colour: GREY, opacity: 0.4, dash: None, mark: MARKS[0], is_hollow: false };

    /// The look of the row called `name`, in a chart of `all` these rows.
    pub(super) fn of(name: &str, all: &[&str]) -> Self {
        let mark = MARKS[place_of(name, all.iter().copied()) % MARKS.len()];
        if names::is_baseline(name) {
            return Self { colour: GREY, opacity: 1.0, dash: Some(9), mark, is_hollow: false };
        }
        let is_plain = names::is_plain(name);
        let dash = is_plain.then_some(4);
        Self { colour: colour(name, all), opacity: 1.0, dash, mark, is_hollow: is_plain }
    }
}

/// A strategy has the same colour in every chart. Any other solver takes the next that is free.
fn colour(name: &str, all: &[&str]) -> RGBColor {
    let listed = Strategy::all().map(|strategy| -> &str { strategy.name() });
    let solvers = all.iter().copied().filter(|name| !names::is_baseline(name));
    COLOURS[place_of(name, listed.chain(solvers)) % COLOURS.len()]
}

/// The place of `name` among `all`, where a plain form shares the place of its tuned form.
fn place_of<'a>(name: &str, all: impl Iterator<Item = &'a str>) -> usize {
    let tuned = |name: &str| name.replace(PLAIN_SUFFIX, "");
    all.map(tuned).unique().position(|other| other == tuned(name)).unwrap_or(0)
}
