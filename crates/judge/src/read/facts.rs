//! What a text states about its puzzle: above the first move, or in a total below the last.

use std::ops::Range;
use std::sync::LazyLock;

use hanoi_core::Board;
use hanoi_notation::Position;
use regex::Regex;

use super::text::{Window, regex};
use super::token::Kind::{Disk, Disks, Foreign, Moves, Name, Number, Total, Whole};
use super::token::{Token, Tokens};
use super::vocabulary::{FEWEST, is_among};

const COUNTS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Words before a position that do not say which it is.
const POSITION: &str = "state position configuration is peg";

/// A longer line states nothing.
const LINE_BYTES: usize = 1 << 11;

/// Compiles a pattern for a line in lower case. `COUNT`, `DISKS` and `PEG` stand for their
/// spellings.
fn pattern(source: &str) -> Regex {
    let source = source.replace("COUNT", &format!("([0-9]+|{})", COUNTS.join("|")));
    let source = source.replace("PEG", "(?:the )?(?:peg |rod |tower |pole )?([a-z0-9]+)");
    regex(&source.replace("DISKS", "(?:disks|discs|rings)"))
}

/// `Number of disks: 4`, or `n = 4`. The first and last groups show that it is something else.
static STATED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?:(?:COUNT )?(?:DISKS|disk count|개수|枚数|の数)[ *"']*(?:[:=?]|is)|^ *n *=)[ *]*([0-9]+)((?: *\([a-z ]*\))?,? *[0-9])?"#,
    )
});
/// `for 4 disks`, but not `the top 2 disks`.
static MENTIONED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:^|[#(:,*]|for|with|has|have|are|hanoi|solve|solving|tower of) *COUNT DISKS|COUNT-dis[kc]|원판 *COUNT개",
    )
});
/// `Move 3 disks from A to C`, unless it is a numbered part of a plan.
static TASK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(^[ *#]*(?:[0-9]+[.)]|step|phase).*)?(?:mov|transferr?)(?:e|ing)? (?:all |the |whole )*(?:COUNT DISKS|DISKS|tower|stack) from PEG to PEG",
    )
});
static STACK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[[0-9, ]*\]"));

/// Something that the text says, and the line that says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stated<T> {
    pub(crate) value: T,
    pub(crate) line: u64,
}

/// How many disks, if it says, and the names of the source and the target.
type Task = (Option<u64>, [String; 2]);

#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The last number on a line of its own: the count of the moves, or an echo of the disks.
    pub(crate) lone_number: Option<u128>,
    pub(crate) start: Option<Stated<Board>>,
    pub(crate) goal: Option<Stated<Board>>,
    stated: Option<Stated<u64>>,
    mention: Option<Stated<u64>>,
    /// Prose that mentions several numbers of disks states none of them.
    mentions_differ: bool,
    /// The task with the most disks. The others are the steps of a recursion.
    task: Option<Stated<Task>>,
    /// Whether another task is as large, so that both are only phases.
    is_phase: bool,
}

impl Facts {
    /// Takes in the lines of `above`.
    pub(super) fn note(&mut self, above: Window<'_>) {
        let lines = (above.line..).zip(above.text.lines());
        for (line, text) in lines.filter(|(_, text)| text.len() <= LINE_BYTES) {
            self.lone_number = lone_number(text).map(|(number, _)| number).or(self.lone_number);
            self.note_position(&text.to_lowercase(), line);
            if text.contains(char::is_alphabetic) {
                self.note_disks(&text.to_lowercase(), line);
            }
        }
    }

    /// Looks `below` the first move for a task that shows the stated one to be only a phase.
    pub(super) fn note_phases(&mut self, below: &str) {
        if let Some(stated) = &self.task {
            let mut tasks = below.lines().filter_map(|line| task(&line.to_lowercase()));
            self.is_phase |= tasks.any(|task| task.0 == stated.value.0 && task.1 != stated.value.1);
        }
    }

    pub(crate) fn disks(&self) -> Option<Stated<u64>> {
        let task = self.task.as_ref().filter(|_| !self.is_phase);
        let by_task = task.and_then(|task| Some(Stated { value: task.value.0?, line: task.line }));
        let mention = self.mention.filter(|_| !self.mentions_differ);
        self.stated.or(mention.into_iter().chain(by_task).max_by_key(|disks| disks.value))
    }

    /// The line of a task that moves more than so many `disks`, as one of several phases.
    pub(crate) fn phase_of_more_than(&self, disks: u8) -> Option<u64> {
        let task = self.task.as_ref().filter(|task| task.value.0 > Some(disks.into()));
        task.filter(|_| self.is_phase).map(|task| task.line)
    }

    /// The names of the source and the target, if a task about all the disks gives them.
    pub(super) fn way(&self) -> Option<Stated<&[String; 2]>> {
        let Stated { value: (disks, names), line } = self.task.as_ref()?;
        let is_whole = disks.zip(self.disks()).is_none_or(|(task, all)| task == all.value);
        (is_whole && !self.is_phase).then_some(Stated { value: names, line: *line })
    }

    fn note_disks(&mut self, text: &str, line: u64) {
        let stated = STATED.captures(text).filter(|it| it.get(1).is_none() && it.get(3).is_none());
        if let Some(found) = stated {
            self.stated = Some(Stated { value: count(&found[2]), line });
        }
        for found in MENTIONED.captures_iter(text) {
            let value = found.iter().flatten().nth(1).map_or(0, |group| count(group.as_str()));
            self.mentions_differ |=
                self.mention.get_or_insert(Stated { value, line }).value != value;
        }
        match (task(text), &self.task) {
            (Some(task), Some(known)) if task.0 <= known.value.0 => {
                self.is_phase |= task.0 == known.value.0 && task.1 != known.value.1;
            }
            (Some(value), _) => (self.task, self.is_phase) = (Some(Stated { value, line }), false),
            (None, _) => {}
        }
    }

    /// Notes `[3, 2]/[]/[1]`, or any other row of stacks. The first is the start, unless it is the
    /// goal.
    fn note_position(&mut self, text: &str, line: u64) {
        let Some((lead, _)) = text.split_once('[') else { return };
        let stacks: Vec<&str> = STACK.find_iter(text).map(|stack| stack.as_str()).collect();
        let Ok(position) = stacks.join("/").parse::<Position>() else { return };
        let stated = Some(Stated { value: position.into(), line });
        let words = lead.split(|c: char| !c.is_alphabetic());
        let word = words.rev().find(|word| word.len() > 1 && !is_among(word, POSITION));
        if word.is_some_and(|word| is_among(word, "goal target")) {
            self.goal = stated;
        } else if word.is_none_or(|word| is_among(word, "start starting initial initially")) {
            self.start = self.start.take().or(stated);
        }
    }
}

fn task(text: &str) -> Option<Task> {
    let found = TASK.captures(text).filter(|found| found.get(1).is_none())?;
    Some((found.get(2).map(|group| count(group.as_str())), [3, 4].map(|at| found[at].to_owned())))
}

fn count(text: &str) -> u64 {
    let spelled = (2..).zip(COUNTS).find(|(_, word)| *word == text);
    spelled.map_or_else(|| text.parse().unwrap_or(u64::MAX), |(count, _)| count)
}

/// The value and the place of `7` or `1,023`, alone in `line` but for a spreadsheet's empty cells.
pub(super) fn lone_number(line: &str) -> Option<(u128, Range<usize>)> {
    let number = line.trim().trim_end_matches([',', ';']).trim_matches('"');
    let mut groups = number.split(',');
    let first = groups.next().filter(|first| !first.is_empty())?;
    let is_grouped = number == first || first.len() < 3 && groups.all(|group| group.len() == 3);
    if !is_grouped || !number.bytes().all(|byte| byte.is_ascii_digit() || byte == b',') {
        return None;
    }
    let start = line.find(number)?;
    Some((number.replace(',', "").parse().unwrap_or(u128::MAX), start..start + number.len()))
}

/// The number of moves that `line` states, as `Total moves: 1,024` and `Done in 7 moves` do.
pub(super) fn total(line: &[Token], text: &str) -> Option<u128> {
    let is_number = |token: &Token| token.kind == Number;
    let (first, last) = (line.iter().position(is_number)?, line.iter().rposition(is_number)?);
    let (total, _) = lone_number(&text[line[first..=last].span()].replace(['.', ' ', '\''], ","))?;
    let is_plain = line.has(&[Moves, Total]) && !line.has(&[Foreign, Name, Whole, Disks]);
    let ends =
        line[last + 1..].iter().filter(|it| !it.is_punctuation()).map(|it| it.kind).eq([Moves]);
    let is_other = line.iter().any(|it| it.kind == Disk || is_among(it.text(text), FEWEST));
    ((is_plain || ends) && !is_other).then_some(total)
}
