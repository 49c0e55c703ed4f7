//! Charts as SVG, for the HTML report and the docs. They have no background, and use only middle
//! tones, so that they read on a light page and on a dark one.

use hanoi_notation::printable;
use hanoi_strategies::Strategy;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::comparison::PLAIN_SUFFIX;
use crate::{Report, Timing};

const WIDTH: u32 = 760;
const GREY: RGBColor = RGBColor(122, 130, 140);
const COLOURS: [RGBColor; 6] = [
    RGBColor(219, 88, 66),
    RGBColor(184, 134, 11),
    RGBColor(46, 134, 222),
    RGBColor(163, 98, 214),
    RGBColor(32, 156, 102),
    RGBColor(214, 84, 150),
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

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
        match self {
            Self::TotalTime => {
                let basis = if last.is_window() { ", projected" } else { "" };
                let title = format!("time for the whole tower (logarithmic{basis})");
                let moves = |report: &Report| report.tower.move_count() as f64;
                svg(420, |area| lines(area, reports, &title, moves))
            }
            Self::TimeAMove => {
                svg(420, |area| lines(area, reports, "time a move (logarithmic)", |_| 1.0))
            }
            Self::Bars => {
                let times = last.timings().iter().map(|each| (each.name(), each.ns_per_move()));
                let rows = times.map(|(name, time)| (name.to_owned(), time, style(name))).collect();
                bars(rows, last.tower.disks())
            }
        }
    }
}

fn svg(height: u32, draw: impl FnOnce(&Area<'_>) -> Drawn) -> String {
    let mut svg = String::new();
    // Only a backend with a file can fail.
    let _ = draw(&SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area());
    svg
}

/// A strategy's own colour, paler for its plain form. Baselines are grey.
pub(crate) fn style(name: &str) -> RGBAColor {
    let tuned = name.trim_end_matches(PLAIN_SUFFIX);
    let place = Strategy::all().take_while(|strategy| strategy.name() != tuned).count();
    let colour = if is_baseline(name) { GREY } else { COLOURS[place % COLOURS.len()] };
    colour.mix(if tuned == name { 1.0 } else { 0.5 })
}

fn is_baseline(name: &str) -> bool {
    matches!(name, "textbook" | "memory")
}

/// A line for each contender: its time a move, multiplied by `moves`.
fn lines(area: &Area<'_>, reports: &[Report], title: &str, moves: fn(&Report) -> f64) -> Drawn {
    let size = |report: &Report| i32::from(report.tower.disks());
    let points = |name: &str| -> Vec<(i32, f64)> {
        let point = |report: &Report| {
            let timing = report.timings().iter().find(|timing| timing.name() == name)?;
            Some((size(report), timing.ns_per_move() * moves(report)))
        };
        reports.iter().filter_map(point).collect()
    };
    let names = reports[0].timings().iter().map(Timing::name);
    let times = bounds(names.clone().flat_map(points).map(|(_, time)| time));
    let sizes = size(&reports[0])..size(&reports[reports.len() - 1]);
    let mut chart = ChartBuilder::on(area)
        .margin(12)
        .margin_right(130)
        .x_label_area_size(48)
        .y_label_area_size(100)
        .build_cartesian_2d(sizes, times.log_scale())?;
    chart
        .configure_mesh()
        .x_desc("disks")
        .y_desc(title)
        .y_label_formatter(&|&ns| duration(ns))
        .label_style(text(&GREY))
        .axis_style(GREY)
        .bold_line_style(GREY.mix(0.25))
        .light_line_style(TRANSPARENT)
        .draw()?;

    let mut ends = Vec::new();
    for name in names {
        let (points, pen) = (points(name), style(name).stroke_width(2));
        ends.extend(points.last().map(|end| (chart.backend_coord(end), name)));
        if is_baseline(name) {
            chart.draw_series(DashedLineSeries::new(points, 6, 4, pen))?;
        } else {
            chart.draw_series(LineSeries::new(points, pen.filled()).point_size(2))?;
        }
    }
    // Names go beside the ends of their lines, from the top down, and never overlap.
    ends.sort_by_key(|&((_, y), _)| y);
    let mut lowest = i32::MIN;
    for ((x, y), name) in ends {
        lowest = y.max(lowest.saturating_add(16));
        let RGBAColor(red, green, blue, _) = style(name);
        label(area, name, (x + 10, lowest), RGBColor(red, green, blue))?;
    }
    Ok(())
}

/// A bar for each of `rows`: a name, a time a move on a tower of `disks`, and a colour.
pub(crate) fn bars(rows: Vec<(String, f64, RGBAColor)>, disks: u8) -> String {
    let count = u16::try_from(rows.len()).unwrap_or(u16::MAX);
    svg(72 + 26 * u32::from(count), |area| {
        let times = bounds(rows.iter().map(|&(_, time, _)| time));
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .margin_left(170)
            .margin_right(70)
            .x_label_area_size(48)
            .build_cartesian_2d(
                (times.start / 2.0..times.end).log_scale(),
                f64::from(count)..0.0,
            )?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .x_desc(format!("time a move at {disks} disks (logarithmic; shorter is faster)"))
            .x_label_formatter(&|&ns| duration(ns))
            .label_style(text(&GREY))
            .axis_style(GREY)
            .bold_line_style(GREY.mix(0.25))
            .light_line_style(TRANSPARENT)
            .draw()?;
        for (top, (name, time, colour)) in (0..count).map(f64::from).zip(rows) {
            let corners = [(times.start / 2.0, top + 0.15), (time, top + 0.85)];
            chart.draw_series([Rectangle::new(corners, colour.filled())])?;
            let (x, y) = chart.backend_coord(&(time, top + 0.5));
            label(area, &name, (12, y), GREY)?;
            label(area, &duration(time), (x + 8, y), GREY)?;
        }
        Ok(())
    })
}

fn text(colour: &RGBColor) -> TextStyle<'_> {
    ("sans-serif", 18).into_font().color(colour)
}

/// Text that starts at `point`, level with it.
fn label(area: &Area<'_>, words: &str, point: (i32, i32), colour: RGBColor) -> Drawn {
    let style = text(&colour).pos(Pos::new(HPos::Left, VPos::Center));
    area.draw(&Text::new(printable(words), point, style))
}

/// A range that holds all of `times`, with a little room.
fn bounds(times: impl Iterator<Item = f64>) -> std::ops::Range<f64> {
    times.fold(f64::MAX..0.0, |range, time| range.start.min(time / 1.5)..range.end.max(time * 1.5))
}

/// A time to two significant digits, in a unit that suits it.
fn duration(ns: f64) -> String {
    let rounded: f64 = format!("{ns:.1e}").parse().unwrap_or(ns);
    match [(1e9, "s"), (1e6, "ms"), (1e3, "µs")].into_iter().find(|&(size, _)| rounded >= size) {
        _ if rounded >= 1e15 => format!("{:.0e} s", rounded / 1e9),
        Some((size, unit)) => format!("{} {unit}", rounded / size),
        None => format!("{rounded} ns"),
    }
}
