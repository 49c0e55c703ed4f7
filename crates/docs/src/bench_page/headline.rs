//! The headline: the middle one of several reports, and their range.

use anyhow::Result;
use hanoi_compare::Report;
use hanoi_strategies::Strategy;

use crate::tables::{plain_and_tuned, time, times};

pub(crate) struct Headline {
    pub(crate) middle: Report,
    /// The [`best_speed`] of each report, from the lowest to the highest.
    speeds: Vec<f64>,
}

impl Headline {
    /// Of an odd number of `reports`.
    pub(crate) fn of(reports: Vec<Report>) -> Result<Self> {
        let mut ranked = Vec::new();
        for report in reports {
            ranked.push((best_speed(&report)?, report));
        }
        ranked.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let (speeds, mut reports): (Vec<f64>, Vec<Report>) = ranked.into_iter().unzip();
        Ok(Self { middle: reports.swap_remove(speeds.len() / 2), speeds })
    }

    pub(crate) fn text(&self) -> Result<String> {
        let count = self.speeds.len();
        Ok(format!(
            "**{}**\nThis is the middle one of {count} reports, which gave {} to {}.\n\n{}",
            self.middle.finding(),
            times(self.speeds[0]),
            times(self.speeds[count - 1]),
            plain_and_tuned(&self.middle)?
        ))
    }
}

/// The speed of the fastest strategy against `textbook`.
fn best_speed(report: &Report) -> Result<f64> {
    let mut least = f64::INFINITY;
    for strategy in Strategy::all() {
        least = least.min(time(report, strategy.name())?);
    }
    Ok(time(report, "textbook")? / least)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// A report in which every strategy takes 1 ns, and `textbook` this many.
    fn report(textbook: f64) -> Report {
        let others = Strategy::all().map(Strategy::name).chain(["memory"]).map(|name| (name, 1.0));
        let mut results = others.chain([("textbook", textbook)]).map(|(name, time)| {
            format!(r#"{{"name": "{name}", "ns_per_move": {time}, "spread_ns": 0}}"#)
        });
        let json = format!(r#"{{"disks": 9, "results": [{}]}}"#, results.join(","));
        Report::read_all(json.as_bytes()).unwrap().remove(0)
    }

    #[test]
    fn the_middle_report_is_published_with_the_range_of_all() {
        let reports = [151.0, 121.0, 140.0, 148.0, 130.0].map(report).to_vec();
        let text = Headline::of(reports).unwrap().text().unwrap();
        assert!(text.contains("140 times as fast") && text.contains("121× to 151×"), "{text}");
    }
}
