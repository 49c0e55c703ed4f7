//! Why a run failed.
//!
//! One output often fits several causes. A wrong base case and a number that is fixed in the code can
//! print the very same text, and so can a slip of parity and a tower that is meant for the middle
//! peg. A trial of another size tells them apart.

use hanoi_core::{MAX_PEGS, Violation};
use hanoi_judge::{Mistake, Options};
use hanoi_process::Capture;

use crate::run::{Outcome, Purpose, Run};
use crate::runner::Runner;

/// What explains a failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Undoing just this mistake makes the moves a solution.
    Mistake(Mistake),
    /// The program solves this one task, whatever size it is given.
    FixedSize(Task),
    /// The program solves each size, but with other pegs than were asked for.
    OtherPegs(Task),
    PrintsNothing,
}

/// The task that an output solves. A field is `None` where it is just what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub(crate) disks: u8,
    pub(crate) pegs: Option<usize>,
    pub(crate) source: Option<String>,
    pub(crate) target: Option<String>,
}

impl Task {
    pub(crate) fn has_other_pegs(&self) -> bool {
        self.pegs.is_some() || self.source.is_some() || self.target.is_some()
    }
}

#[derive(Debug, Default)]
pub(crate) struct Diagnosis {
    pub(crate) cause: Option<Cause>,
    /// The classic mistake that fits the failed output, even if it may not be the cause.
    pub(crate) fitting_mistake: Option<Mistake>,
    pub(crate) trial: Option<Run>,
}

impl Diagnosis {
    /// Its name in JSON.
    pub(crate) fn name(&self) -> Option<&'static str> {
        match self.cause.as_ref()? {
            Cause::Mistake(mistake) => Some(mistake.name()),
            Cause::FixedSize(task) if !task.has_other_pegs() => Some("ignores-disks"),
            Cause::FixedSize(_) | Cause::OtherPegs(_) => self.fitting_mistake.map(Mistake::name),
            Cause::PrintsNothing => Some("prints-nothing"),
        }
    }
}

/// Why the run `failed`, which printed `output`, after the runs that `passed`.
pub(crate) fn diagnose(
    runner: &Runner<'_>,
    passed: &[Run],
    failed: &Run,
    output: &Capture,
) -> Diagnosis {
    if !matches!(failed.outcome, Outcome::Judged(_) | Outcome::Unreadable(_)) {
        return Diagnosis::default();
    }
    if output.start().is_ok_and(|text| text.is_empty()) {
        return Diagnosis { cause: Some(Cause::PrintsNothing), ..Diagnosis::default() };
    }
    let mistake = mistake_in(runner, output, failed.disks);
    let is_wrong_height = matches!(mistake, Some(Mistake::TooTall | Mistake::TooShort));
    // Another task explains nothing if an earlier size has done the task that was asked for.
    let could_explain_failure = |task: &Task| {
        let mut with_moves = passed.iter().filter(|run| run.has_moves());
        let differs = task.disks != failed.disks || task.has_other_pegs();
        differs && with_moves.all(|run| run.disks == task.disks)
    };
    let task = task_solved_by(runner, output).filter(could_explain_failure);
    if task.is_none() && !is_wrong_height {
        return Diagnosis {
            cause: mistake.map(Cause::Mistake),
            fitting_mistake: mistake,
            trial: None,
        };
    }

    // The trial must differ both from the size that was asked for and from the one that was solved.
    let solved_the_next = task.as_ref().is_some_and(|task| task.disks == failed.disks + 1);
    let trial_disks = failed.disks + if solved_the_next { 2 } else { 1 };
    let Ok((trial, trial_output)) = runner.run(trial_disks, Purpose::Trial) else {
        // Without the trial, several causes still fit, so none is named.
        return Diagnosis::default();
    };
    let trial_task = task_solved_by(runner, &trial_output);
    let follows_the_size = |task: &Task| {
        task.disks == failed.disks
            && trial_task == Some(Task { disks: trial_disks, ..task.clone() })
    };
    let cause = match task {
        Some(task) if trial_task.as_ref() == Some(&task) => Some(Cause::FixedSize(task)),
        Some(task) if follows_the_size(&task) => Some(Cause::OtherPegs(task)),
        // A wrong base case is off by one at every size. A cap on the height is so at only one.
        _ if is_wrong_height && mistake_in(runner, &trial_output, trial_disks) != mistake => None,
        _ => mistake.map(Cause::Mistake),
    };
    // One disk too many or too few is only a coincidence if the program solves another task.
    let fitting_mistake = mistake.filter(|_| !is_wrong_height);
    Diagnosis { cause, fitting_mistake, trial: Some(trial) }
}

fn mistake_in(runner: &Runner<'_>, output: &Capture, disks: u8) -> Option<Mistake> {
    runner.judge(disks).ok()?.diagnose(|| output.open())
}

/// The task that `output` solves, if it moves a whole tower by the rules.
fn task_solved_by(runner: &Runner<'_>, output: &Capture) -> Option<Task> {
    let verify = |options: Options| options.judge().ok()?.verify(output.open().ok()?).ok();
    for pegs in runner.pegs..=MAX_PEGS {
        let asked = runner.options.clone().pegs(pegs);
        let report = verify(asked.clone().first_to_last(false).source(None).target(None))?;
        match report.fault().map(hanoi_judge::Fault::reason) {
            Some(Violation::NoSuchPeg) => continue,
            Some(_) => return None,
            None => {}
        }
        let source = report.source()?;
        let target = report.position().stacked_on().filter(|&peg| peg != source)?;
        let disks = report.position().disks();

        // Only a report can tell which pegs the flags mean, since that depends on the labels.
        let wanted = verify(asked.disks(disks))?;
        let name = |peg| report.labels().get(peg).map(ToString::to_string);
        return Some(Task {
            disks,
            pegs: (pegs != runner.pegs).then_some(pegs),
            source: name(source).filter(|_| wanted.source() != Some(source)),
            target: name(target).filter(|_| wanted.target() != Some(target)),
        });
    }
    None
}
