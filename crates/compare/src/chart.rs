//! The charts of a report, or of a sweep over sizes.

use itertools::Itertools;

use crate::{Report, plot};

/// A picture of a sweep over sizes. Every time axis is logarithmic, and says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Chart {
    /// The time of the whole tower against the number of disks, a line for each contender.
    TotalTime,
    /// The time of one move against the number of disks, a line for each contender.
    TimeAMove,
    /// The time of one move in the last report, a bar for each contender.
    Bars,
}

impl Chart {
    /// The chart of `reports`, as an `<svg>` element. It is empty text if there are none.
    #[expect(clippy::cast_precision_loss, reason = "a chart shows three digits at most")]
    pub fn draw(self, reports: &[Report]) -> String {
        let Some(last) = reports.last() else { return String::new() };
        let lines = |title: &str, moves: fn(&Report) -> f64| -> String {
            let points = reports.iter().flat_map(|report| {
                let (disks, moves) = (report.tower.disks(), moves(report));
                report.for_people().map(move |each| (each.name, disks, each.ns_per_move() * moves))
            });
            plot::lines(title, &points.collect_vec(), plot::duration)
        };
        match self {
            Self::TotalTime => {
                let basis = if last.is_window() { ", projected" } else { "" };
                let title = format!("Time for the whole tower (logarithmic{basis})");
                lines(&title, |report| report.tower.move_count() as f64)
            }
            Self::TimeAMove => lines("Time a move (logarithmic; lower is faster)", |_| 1.0),
            Self::Bars => {
                let bars = last.for_people().map(|each| (each.name, "", each.figures));
                plot::bars(&bars.collect_vec(), last.tower.disks())
            }
        }
    }
}
