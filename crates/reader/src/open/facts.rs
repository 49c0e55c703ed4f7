//! What a text states about its puzzle above the first move.

use std::sync::LazyLock;

use hanoi_core::{Board, Peg};
use regex::Regex;

use super::pegs::Pegs;
use crate::lex::lone_number;
use crate::lex::vocabulary::is_among;
use crate::listener::{Facts, Stated};
use crate::text::{Passage, regex};

const COUNTS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Words before a position that do not say which it is.
const POSITION: &str = "state position configuration is peg";

/// A longer line states nothing.
const LINE_BYTES: usize = 1 << 11;

/// A title is one of this many lines above the list, not counting blank ones.
const TITLE_LINES: usize = 5;

/// Compiles a pattern for a line in lower case. `COUNT`, `DISKS` and `PEG` stand for their
/// spellings.
fn pattern(source: &str) -> Regex {
    let source = source.replace("COUNT", &format!("([0-9]+|{})", COUNTS.join("|")));
    let source = source.replace("PEG", "(?:the )?(?:peg |rod |tower |pole )?([a-z0-9]+)");
    regex(&source.replace("DISKS", "(?:disks|discs|rings)"))
}

/// `Number of disks: 4`, or `n = 4`. The first and last groups show that it is something else.
static DECLARED: LazyLock<Regex> = LazyLock::new(|| {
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
/// `Move 3 disks from A to C`. The first group shows that it is a numbered part of a plan, and the
/// second that it leaves some disks behind.
static TASK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(^[ *#]*(?:[0-9]+[.)]|step|phase).*)?(?:mov|transferr?)(?:e|ing)? (?:all |the |whole )*(top )?(?:COUNT DISKS|DISKS|tower|stack) from PEG to PEG",
    )
});
/// `n = 4` or `n: 4` anywhere in a line. The second group shows that it starts a formula.
static VALUE_OF_N: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#"(?:^|[^a-z0-9_^])n[ *$"']*[=:][ *]*([0-9]+)( *[-+/^] *[0-9a-z]\b)?"#)
});
static STACK: LazyLock<Regex> = LazyLock::new(|| regex(r"\[[0-9, ]*\]"));

/// What the text `above` a list states. The text `below` its start may show a task to be a phase.
pub(super) fn facts(above: Passage<'_>, below: &str, pegs: &Pegs) -> Facts {
    let mut facts = Facts::default();
    let mut prose = Prose::default();
    let lines = (above.line..).zip(above.text.lines());
    let lines = lines.filter(|(_, text)| text.len() <= LINE_BYTES && !text.trim().is_empty());
    let first_title = lines.clone().count().saturating_sub(TITLE_LINES);
    for (index, (line, text)) in lines.enumerate() {
        let text = text.to_lowercase();
        if let Some(number) = lone_number(&text) {
            facts.lone_number = Some(number.value);
        }
        note_position(&mut facts, &text, line);
        if text.contains(char::is_alphabetic) {
            prose.note(&text, line);
        }
        if index >= first_title && text.contains('n') {
            facts.values_of_n.extend(values_of_n(&text).map(|value| Stated { value, line }));
        }
    }
    prose.note_phases(below);
    for position in [&mut facts.start, &mut facts.goal] {
        position.take_if(|position| position.value.pegs() != pegs.labels.pegs());
    }
    Facts { disks: prose.disks(), ends: prose.ends(pegs), ..facts }
}

/// Each `n` that `text` states, other than the 1 or 0 of a base case.
fn values_of_n(text: &str) -> impl Iterator<Item = u64> {
    VALUE_OF_N
        .captures_iter(text)
        .filter(|found| found.get(2).is_none())
        .map(|found| count(&found[1]))
        .filter(|&n| n > 1)
}

/// Notes `[3, 2]/[]/[1]`, or any other row of stacks. The first is the start, unless it is the
/// goal.
fn note_position(facts: &mut Facts, text: &str, line: u64) {
    let Some((lead, _)) = text.split_once('[') else { return };
    let stacks: Vec<&str> = STACK.find_iter(text).map(|stack| stack.as_str()).collect();
    let Ok(value) = stacks.join("/").parse::<Board>() else { return };
    let mut words = lead.split(|c: char| !c.is_alphabetic()).rev();
    let word = words.find(|word| word.len() > 1 && !is_among(word, POSITION));
    if word.is_some_and(|word| is_among(word, "goal target")) {
        facts.goal = Some(Stated { value, line });
    } else if word.is_none_or(|word| is_among(word, "start starting initial initially")) {
        facts.start.get_or_insert(Stated { value, line });
    }
}

/// A sentence such as `Move 3 disks from A to C`.
#[derive(Debug)]
struct Task {
    disks: Option<u64>,
    /// The names of the source and the target.
    ends: [String; 2],
    /// Whether it moves `the top 2 disks`, and so is only a phase.
    is_part: bool,
}

impl Task {
    fn find(text: &str) -> Option<Self> {
        let found = TASK.captures(text).filter(|found| found.get(1).is_none())?;
        let disks = found.get(3).map(|group| count(group.as_str()));
        let ends = [found[4].to_owned(), found[5].to_owned()];
        Some(Self { disks, ends, is_part: found.get(2).is_some() })
    }

    /// Whether `other` moves as many disks another way, so that neither is the whole puzzle.
    fn is_phase_with(&self, other: &Self) -> bool {
        self.disks == other.disks && self.ends != other.ends
    }
}

/// What the sentences so far say about the tower.
#[derive(Debug, Default)]
struct Prose {
    declared: Option<Stated<u64>>,
    first_mention: Option<Stated<u64>>,
    /// Prose that mentions several numbers of disks states none of them.
    mentions_differ: bool,
    /// The task with the most disks. The others are the steps of a recursion.
    task: Option<Stated<Task>>,
    is_task_a_phase: bool,
}

impl Prose {
    fn note(&mut self, text: &str, line: u64) {
        if let Some(found) = DECLARED.captures(text)
            && found.get(1).is_none()
            && found.get(3).is_none()
        {
            self.declared = Some(Stated { value: count(&found[2]), line });
        }
        for found in MENTIONED.captures_iter(text) {
            let value = found.iter().flatten().nth(1).map_or(0, |group| count(group.as_str()));
            let first = self.first_mention.get_or_insert(Stated { value, line });
            self.mentions_differ |= first.value != value;
        }
        let Some(task) = Task::find(text) else { return };
        match &self.task {
            Some(known) if task.disks <= known.value.disks => {
                self.is_task_a_phase |= task.is_phase_with(&known.value);
            }
            _ => {
                self.is_task_a_phase = task.is_part;
                self.task = Some(Stated { value: task, line });
            }
        }
    }

    fn note_phases(&mut self, below: &str) {
        if let Some(known) = &self.task {
            let mut tasks = below.lines().filter_map(|line| Task::find(&line.to_lowercase()));
            self.is_task_a_phase |= tasks.any(|task| task.is_phase_with(&known.value));
        }
    }

    fn disks(&self) -> Option<Stated<u64>> {
        let task = self.task.as_ref().filter(|_| !self.is_task_a_phase);
        let by_task =
            task.and_then(|task| Some(Stated { value: task.value.disks?, line: task.line }));
        let by_mention = self.first_mention.filter(|_| !self.mentions_differ);
        self.declared.or(by_mention.into_iter().chain(by_task).max_by_key(|disks| disks.value))
    }

    /// The source and the target, if a task about all the disks gives them.
    fn ends(&self, pegs: &Pegs) -> Option<Stated<(Peg, Peg)>> {
        let Stated { value: task, line } = self.task.as_ref().filter(|_| !self.is_task_a_phase)?;
        let is_whole = task.disks.zip(self.disks()).is_none_or(|(own, all)| own == all.value);
        let source = pegs.named(&task.ends[0])?;
        let target = pegs.named(&task.ends[1])?;
        (is_whole && source != target).then_some(Stated { value: (source, target), line: *line })
    }
}

/// The value of digits, or of a word such as `four`.
fn count(text: &str) -> u64 {
    match (2..).zip(COUNTS).find(|(_, word)| *word == text) {
        Some((count, _)) => count,
        None => text.parse().unwrap_or(u64::MAX),
    }
}
