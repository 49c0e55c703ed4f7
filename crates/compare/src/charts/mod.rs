//! Charts as SVG: which ones a page has, and what each of them shows.

mod canvas;
mod lines;
mod look;
mod rows;
mod scale;

use itertools::Itertools;

use crate::changes::{Change, Changes};
use crate::evidence::{Ranking, Verdict};
use crate::names::{is_baseline, is_plain};
use crate::{Report, Timing, words};
use canvas::{Canvas, Drawn, Size};
use lines::Line;
use look::Look;
use rows::{Bar, Span};
use scale::Axis;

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
    /// The chart of `sweep`, as an `<svg>` element. It is empty text if there are no reports.
    pub fn draw(self, sweep: &[Report]) -> String {
        let Some(last) = sweep.last() else { return String::new() };
        let figure = match self {
            Self::TotalTime => total_time(sweep),
            Self::TimeAMove => time_a_move(sweep),
            Self::Bars => bars(last),
        };
        side_by_side(&[figure])
    }
}

/// A chart that can be drawn at any width. Its title is never the user's text.
pub(crate) struct Figure {
    title: String,
    subtitle: &'static str,
    pub(crate) caption: String,
    axis: Axis,
    content: Content,
}

enum Content {
    Lines(Vec<Line>),
    Bars(Vec<Bar>),
    Spans(Vec<Span>),
}

impl Figure {
    pub(crate) fn wide(&self) -> String {
        canvas::svg(&[self], Size::WIDE)
    }

    pub(crate) fn narrow(&self) -> String {
        canvas::svg(&[self], Size::NARROW)
    }

    fn height(&self) -> i32 {
        match &self.content {
            Content::Lines(lines) => lines::height(lines),
            Content::Bars(bars) => rows::height(bars.len()),
            Content::Spans(spans) => rows::height(spans.len()),
        }
    }

    fn draw(&self, canvas: &Canvas<'_>) -> Drawn {
        canvas.heading(&self.title, self.subtitle)?;
        match &self.content {
            Content::Lines(lines) => lines::draw(canvas, &self.axis, lines),
            Content::Bars(bars) => rows::draw_bars(canvas, &self.axis, bars),
            Content::Spans(spans) => rows::draw_spans(canvas, &self.axis, spans),
        }
    }
}

/// One picture of all `figures`, for a slide.
pub(crate) fn side_by_side(figures: &[Figure]) -> String {
    canvas::svg(&figures.iter().collect_vec(), Size::SLIDE)
}

/// The charts of `sweep`, which must not be empty.
pub(crate) fn of_sweep(sweep: &[Report]) -> Vec<Figure> {
    match sweep {
        [report] => vec![bars(report)],
        _ => vec![time_a_move(sweep), total_time(sweep)],
    }
}

fn bars(report: &Report) -> Figure {
    let fastest = Ranking::of(report).fastest().filter(|_| report.solvers().count() > 1);
    let names = report.solvers_then_baselines().map(Timing::name).collect_vec();
    let bars = report.solvers_then_baselines().map(|timing| {
        let note = match fastest {
            Some(fastest) if fastest == timing => ", fastest",
            _ => "",
        };
        Bar {
            name: timing.name.clone(),
            look: Look::of(&timing.name, &names),
            value: timing.ns_per_move,
            label: format!("{} ns{note}", words::short(timing.ns_per_move)),
        }
    });
    Figure {
        title: format!("Time for one move, {}", words::disks(&[report.disks])),
        subtitle: "logarithmic; shorter is faster",
        caption: "Strong colours are solvers as they ship, and pale ones plain forms. Grey bars \
                  are baselines, which only give the scale."
            .into(),
        axis: Axis::of_times(report.timings.iter().map(Timing::ns_per_move)),
        content: Content::Bars(bars.collect()),
    }
}

fn time_a_move(sweep: &[Report]) -> Figure {
    let mut caption = "Where a line is level, each disk doubles the whole time. Solid lines with \
                       filled marks are solvers as they ship, and grey dashes are baselines."
        .to_owned();
    let mut timings = sweep.iter().flat_map(|report| &report.timings);
    if timings.any(|timing| is_plain(&timing.name)) {
        caption += " Coloured dashes with hollow marks are plain forms.";
    }
    times_by_size("Time for one move", caption, sweep, |_| 1.0)
}

#[expect(clippy::cast_precision_loss, reason = "a chart shows two digits")]
fn total_time(sweep: &[Report]) -> Figure {
    let mut title = "Time for the whole tower";
    let mut caption =
        "Each disk doubles the moves, so a faster strategy only lowers its line. A steeper \
         line is of a method whose moves cost more as the tower grows."
            .to_owned();
    if sweep.iter().any(Report::is_window) {
        title = "Time for the whole tower, projected";
        caption += " The tallest towers' times are projected from their first moves.";
    }
    times_by_size(title, caption, sweep, |disks| (u128::MAX >> (128 - disks)) as f64)
}

/// A line for each contender: the time that it takes for so many `moves` at each size.
fn times_by_size(title: &str, caption: String, sweep: &[Report], moves: fn(u8) -> f64) -> Figure {
    let timings = sweep.iter().flat_map(|report| &report.timings);
    let names = timings.map(Timing::name).unique().sorted_by_key(|name| is_baseline(name));
    let names = names.collect_vec();
    let line = |name: &str| {
        let points = sweep.iter().filter_map(|report| {
            Some((report.disks, report.timing(name)?.ns_per_move * moves(report.disks)))
        });
        Line { label: Some(name.into()), look: Look::of(name, &names), points: points.collect() }
    };
    let lines = names.iter().map(|name| line(name)).collect_vec();
    let times = lines.iter().flat_map(|line| &line.points).map(|&(_, time)| time);
    Figure {
        title: title.into(),
        subtitle: "logarithmic; lower is faster",
        caption,
        axis: Axis::of_times(times),
        content: Content::Lines(lines),
    }
}

pub(crate) fn of_changes(changes: &Changes) -> Figure {
    let rows = changes.rows.iter().sorted_by_key(|change| is_baseline(&change.name)).collect_vec();
    let names = rows.iter().map(|change| change.name.as_str()).unique().collect_vec();
    if changes.is_sweep() {
        changes_by_size(&rows, &names)
    } else {
        changes_at_one_size(&rows, &names)
    }
}

fn changes_at_one_size(rows: &[&Change], names: &[&str]) -> Figure {
    let spans = rows.iter().map(|change| Span {
        name: change.name.clone(),
        look: match change.verdict() {
            Verdict::Same => Look::FAINT,
            _ => Look::of(&change.name, names),
        },
        estimate: change.speed_up,
    });
    let ends = rows.iter().flat_map(|change| [change.speed_up.low, change.speed_up.high]);
    Figure {
        title: format!("Change in speed, {}", words::disks(&[rows[0].disks])),
        subtitle: "logarithmic; left is slower, right is faster",
        caption: "A mark is the change, and its line the brackets in the table. It is pale where \
                  no change is shown."
            .into(),
        axis: Axis::of_speed_ups(ends, ["×", "×"]),
        content: Content::Spans(spans.collect()),
    }
}

fn changes_by_size(rows: &[&Change], names: &[&str]) -> Figure {
    let lines = names.iter().map(|&name| {
        let own = rows.iter().filter(|change| change.name == name);
        let has_changed = own.clone().any(|change| change.verdict() != Verdict::Same);
        Line {
            label: has_changed.then(|| name.to_owned()),
            look: if has_changed { Look::of(name, names) } else { Look::FAINT },
            points: own.map(|change| (change.disks, change.speed_up.value)).collect(),
        }
    });
    let speed_ups = rows.iter().map(|change| change.speed_up.value);
    Figure {
        title: "Change in speed".into(),
        subtitle: "logarithmic; higher is faster",
        caption: "The pale lines without a name are those that show no change at any size.".into(),
        axis: Axis::of_speed_ups(speed_ups, ["× slower", "× faster"]),
        // The named lines are drawn last, so that they lie on top.
        content: Content::Lines(lines.sorted_by_key(|line| line.label.is_some()).collect()),
    }
}
