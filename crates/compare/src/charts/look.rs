//! How each contender is drawn, so that no two look alike, even without colour.
//!
//! The colours are middle tones, so they read on light and on dark pages.

use hanoi_strategies::Strategy;
use itertools::Itertools;

use crate::names::{self, PLAIN_SUFFIX, Role};

/// The corners of a mark, in pixels from its centre.
type Shape = &'static [(i32, i32)];

pub(super) const GREY: &str = "#767e88";

/// The strategies take these in the order of their list, and the reader's own solvers the rest.
const COLOURS: [&str; 10] = [
    "#db5842", "#b07e08", "#2e86de", "#a362d6", "#209c66", "#e23ea0", "#009eb0", "#7c9400",
    "#a06854", "#6868f0",
];

const DOT: Shape = &[(-2, -5), (2, -5), (5, -2), (5, 2), (2, 5), (-2, 5), (-5, 2), (-5, -2)];

/// What tells the strategies' lines apart.
const SHAPES: [Shape; 7] = [
    DOT,
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -5), (5, 4), (-5, 4)],
    &[(0, 5), (5, -4), (-5, -4)],
    &[(0, -6), (6, 0), (0, 6), (-6, 0)],
    &[(5, 0), (-4, 5), (-4, -5)],
    &[(-5, 0), (4, 5), (4, -5)],
];

#[rustfmt::skip]
const STAR: Shape =
    &[(0, -8), (2, -3), (8, -3), (3, 1), (5, 7), (0, 4), (-5, 7), (-3, 1), (-8, -3), (-2, -3)];

#[rustfmt::skip]
const CROSS: Shape = &[
    (0, -2), (4, -6), (6, -4), (2, 0), (6, 4), (4, 6), (0, 2), (-4, 6), (-6, 4), (-2, 0), (-6, -4), (-4, -6),
];

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(super) colour: &'static str,
    /// That of its lines.
    pub(super) opacity: f64,
    pub(super) line_width: i32,
    /// The length of the line's dashes, or `None` if it is solid.
    pub(super) dash: Option<i32>,
    pub(super) mark: Shape,
    pub(super) is_hollow: bool,
}

impl Look {
    /// A grey line with filled dots.
    pub(crate) const NEUTRAL: Self =
        Self { colour: GREY, opacity: 1.0, line_width: 2, dash: None, mark: DOT, is_hollow: false };

    /// What all the rows with this `role` have in common.
    pub(super) fn of_role(role: Role) -> Self {
        match role {
            Role::Own => Self { line_width: 3, mark: STAR, ..Self::NEUTRAL },
            Role::Tuned => Self::NEUTRAL,
            Role::Plain => Self { dash: Some(4), is_hollow: true, ..Self::NEUTRAL },
            Role::Baseline => Self { dash: Some(9), mark: CROSS, ..Self::NEUTRAL },
        }
    }

    /// The look of a mark that stands beside its `name`, in a chart of `all` these rows.
    pub(crate) fn of_mark(name: &str, all: &[&str]) -> Self {
        Self::of_role(names::role(name)).in_colour_of(name, all)
    }

    /// The look of a line among others, where each strategy needs a shape of its own.
    pub(super) fn of_line(name: &str, all: &[&str]) -> Self {
        let look = Self::of_mark(name, all);
        if names::strategy(name).is_none() {
            return look;
        }
        let strategies = all.iter().copied().filter(|name| names::strategy(name).is_some());
        Self { mark: SHAPES[place_of(name, strategies) % SHAPES.len()], ..look }
    }

    /// A strategy has the same colour in every chart. Any other solver takes the next that is free.
    pub(crate) fn in_colour_of(self, name: &str, all: &[&str]) -> Self {
        if names::is_baseline(name) {
            return Self { colour: GREY, ..self };
        }
        let listed = Strategy::all().map(|strategy| -> &str { strategy.name() });
        let solvers = all.iter().copied().filter(|name| !names::is_baseline(name));
        Self { colour: COLOURS[place_of(name, listed.chain(solvers)) % COLOURS.len()], ..self }
    }

    /// The same with pale lines, for what no evidence backs.
    pub(crate) fn faint(self) -> Self {
        Self { opacity: 0.4, ..self }
    }

    pub(crate) fn hollow(self) -> Self {
        Self { is_hollow: true, ..self }
    }
}

/// The place of `name` among `all`, where a plain form shares the place of its tuned form.
fn place_of<'a>(name: &str, all: impl Iterator<Item = &'a str>) -> usize {
    let tuned = |name: &str| name.replace(PLAIN_SUFFIX, "");
    all.map(tuned).unique().position(|other| other == tuned(name)).unwrap_or(0)
}
