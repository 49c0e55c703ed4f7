//! Lines and bars as SVG, for the HTML report and the docs. They have no background, and use only
//! middle tones, so that they read on a light page and on a dark one.

use std::ops::Range;

use hanoi_notation::printable;
use hanoi_strategies::Strategy;
use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::figures::Figures;
use crate::names::{self, PLAIN_SUFFIX, is_baseline};

/// Narrow enough that the text can still be read when a phone shrinks it.
const WIDTH: u32 = 440;
const GREY: RGBColor = RGBColor(122, 130, 140);
const COLOURS: [RGBColor; 6] = [
    RGBColor(219, 88, 66),
    RGBColor(176, 126, 8),
    RGBColor(46, 134, 222),
    RGBColor(163, 98, 214),
    RGBColor(32, 156, 102),
    RGBColor(214, 84, 150),
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// A picture under its title, which is also its name for a screen reader.
fn svg(title: &str, height: u32, draw: impl FnOnce(&Area<'_>) -> Drawn) -> String {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    // Only a backend with a file can fail.
    let _ = label(&area, title, (0, 12), GREY).and_then(|()| draw(&area));
    drop(area);
    svg.replacen("<svg ", &format!("<svg role=\"img\" aria-label=\"{title}\" "), 1)
}

/// A strategy's own colour, in either form. Baselines are grey.
fn colour(name: &str) -> RGBColor {
    let tuned = name.trim_end_matches(PLAIN_SUFFIX);
    let place = Strategy::all().take_while(|strategy| strategy.name() != tuned).count();
    if is_baseline(name) { GREY } else { COLOURS[place % COLOURS.len()] }
}

/// A line for each name among `points`, which are a name, a number of disks and a value.
pub(crate) fn lines(title: &str, points: &[(&str, u8, f64)], unit: fn(f64) -> String) -> String {
    let sizes = points.iter().map(|point| i32::from(point.1));
    let (least, most) = sizes.minmax().into_option().unwrap_or_default();
    svg(title, 400, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin_top(32)
            .margin_right(if points.iter().any(|point| point.0.len() > 10) { 120 } else { 80 })
            .x_label_area_size(48)
            .y_label_area_size(66)
            .build_cartesian_2d(
                least..most,
                bounds(points.iter().map(|point| point.2)).log_scale(),
            )?;
        chart
            .configure_mesh()
            .x_desc("disks")
            .x_labels(8)
            .y_labels(8)
            .y_label_formatter(&|&value| unit(value))
            .label_style(text(&GREY))
            .axis_style(GREY)
            .bold_line_style(GREY.mix(0.25))
            .light_line_style(TRANSPARENT)
            .draw()?;

        let mut ends = Vec::new();
        for name in points.iter().map(|point| point.0).unique() {
            let line = points.iter().filter(|point| point.0 == name);
            let line = line.map(|&(_, disks, value)| (i32::from(disks), value)).collect_vec();
            ends.extend(line.last().map(|end| (chart.backend_coord(end), name)));
            let pen = colour(name).stroke_width(2);
            if is_baseline(name) || name.ends_with(PLAIN_SUFFIX) {
                let dash = if is_baseline(name) { 7 } else { 3 };
                chart.draw_series(DashedLineSeries::new(line, dash, 3, pen))?;
            } else {
                chart.draw_series(LineSeries::new(line, pen.filled()).point_size(2))?;
            }
        }
        // Names go beside the ends of their lines, from the top down, and never overlap.
        ends.sort_by_key(|&((_, y), _)| y);
        let mut lowest = i32::MIN;
        for ((x, y), name) in ends {
            lowest = y.max(lowest.saturating_add(15));
            label(area, name, (x + 8, lowest), colour(name))?;
        }
        Ok(())
    })
}

/// A bar for each of `rows`: a name, what to add to it, and its time on a tower of `disks`.
pub(crate) fn bars(rows: &[(&str, &str, Figures)], disks: u8) -> String {
    let count = u16::try_from(rows.len()).unwrap_or(u16::MAX);
    let title = format!("Time a move, {} (logarithmic; shorter is faster)", names::disks(disks));
    svg(&title, 32 + 26 * u32::from(count), |area| {
        let times = bounds(rows.iter().map(|row| row.2.time));
        let start = times.start / 2.0;
        let mut chart = ChartBuilder::on(area)
            .margin_top(32)
            .margin_left(150)
            .margin_right(56)
            .build_cartesian_2d((start..times.end).log_scale(), f64::from(count)..0.0)?;
        for (top, &(name, suffix, Figures { time, .. })) in (0..count).map(f64::from).zip(rows) {
            // A baseline does not compete, so its bar is hollow.
            let pen = if is_baseline(name) { GREY.stroke_width(1) } else { colour(name).filled() };
            chart.draw_series([Rectangle::new([(start, top + 0.15), (time, top + 0.85)], pen)])?;
            let (x, y) = chart.backend_coord(&(time, top + 0.5));
            let suffix =
                if suffix.is_empty() && is_baseline(name) { " (baseline)" } else { suffix };
            label(area, &format!("{name}{suffix}"), (0, y), GREY)?;
            label(area, &duration(time), (x + 6, y), GREY)?;
        }
        Ok(())
    })
}

fn text(colour: &RGBColor) -> TextStyle<'_> {
    ("sans-serif", 19).into_font().color(colour)
}

/// Text that starts at `point`, level with it.
fn label(area: &Area<'_>, words: &str, point: (i32, i32), colour: RGBColor) -> Drawn {
    let style = text(&colour).pos(Pos::new(HPos::Left, VPos::Center));
    area.draw(&Text::new(printable(words), point, style))
}

/// A range that holds all of `values`, with a little room.
fn bounds(values: impl Iterator<Item = f64>) -> Range<f64> {
    values.fold(f64::MAX..0.0, |range, each| range.start.min(each / 1.5)..range.end.max(each * 1.5))
}

/// A time to two significant digits, in a unit that suits it.
pub(crate) fn duration(ns: f64) -> String {
    let rounded: f64 = format!("{ns:.1e}").parse().unwrap_or(ns);
    match [(1e9, "s"), (1e6, "ms"), (1e3, "µs")].into_iter().find(|&(size, _)| rounded >= size) {
        _ if rounded >= 1e13 => format!("{:.0e} s", rounded / 1e9),
        Some((size, unit)) => format!("{} {unit}", rounded / size),
        None => format!("{rounded} ns"),
    }
}
