//! The picture of the ring on which `binary` finds its pegs.

use std::f64::consts::TAU;

use hanoi_strategies::{Peg, Strategy};

use crate::svg::{BLUE, GREY, ORANGE, PAPER, Point, Svg};
use crate::{letter, route, solution};

/// Each disk's first move, as a trip round the ring. An odd tower has A, B and C at places 0 to 2.
pub(crate) fn trips(disks: u8) -> Svg {
    let mut svg = Svg::new(280 * usize::from(disks), 340);
    let moves = solution(disks, Strategy::default());
    for (x, step) in (140..).step_by(280).zip((0..disks).map(|zeros| 1_u8 << zeros)) {
        let made = moves[usize::from(step) - 1];
        let end = 2 * step;
        assert_eq!(made.target().index(), usize::from(end % 3), "the trip ends on the move's peg");
        svg.text((x, 22), format!("step {step}: disk {}, {}", made.disk(), route(made)));
        svg.text((x, 42), format!("from {step} − {step} = 0 to {step} + {step} = {end}"));

        // A lap is 36 ticks, so the places are 12 apart.
        // The trip widens as it goes, so that its laps stay apart.
        let ring = |tick| polar((x, 195), 40.0, tick);
        let trip = |tick| polar((x, 195), 74.0 + f64::from(tick) / 1.6, tick);
        svg.line(&(0..=36).map(ring).collect::<Vec<_>>(), GREY, 2);
        svg.line(&(0..=12 * end).map(trip).collect::<Vec<_>>(), ORANGE, 4);
        for (place, peg) in (0..3).zip(Peg::all()) {
            svg.label(ring(12 * place), (40, 22), BLUE, format!("{place}: {}", letter(peg)));
        }
        for place in 0..=end {
            let fill = if place == 0 || place == end { ORANGE } else { PAPER };
            svg.label(trip(12 * place), (18, 18), fill, place);
        }
    }
    svg
}

/// The point that lies `tick` 36ths of a turn clockwise from the top of a circle.
#[expect(clippy::cast_possible_truncation, reason = "a picture is a few hundred pixels wide")]
fn polar((x, y): Point, radius: f64, tick: u8) -> Point {
    let (sin, cos) = (f64::from(tick) * TAU / 36.0).sin_cos();
    let shift = |from: usize, by: f64| from.saturating_add_signed(by.round() as isize);
    (shift(x, radius * sin), shift(y, -radius * cos))
}
