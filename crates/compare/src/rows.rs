//! The rows that can be timed, and the choice among them that the flags make.

use std::sync::LazyLock;

use hanoi_baselines::Scan;
use hanoi_core::Solver;
use hanoi_strategies::Strategy;
use hanoi_terminal::threads;
use itertools::Itertools;

use crate::Error;
use crate::names::{MEMORY, PLAIN_SUFFIX, SCAN, TEXTBOOK};

/// The strategies, kept where a row can borrow them.
static STRATEGIES: LazyLock<Vec<Strategy>> = LazyLock::new(|| Strategy::all().collect());

/// Somebody's own solver, and the name of its row.
pub(crate) type Added<'a> = (&'a str, &'a dyn Solver);

/// What a row runs.
#[derive(Clone, Copy)]
pub(crate) enum Contender<'a> {
    Textbook,
    Solver(&'a dyn Solver),
    Memory,
}

/// Why a row exists, which decides when it is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `textbook` or `memory`.
    Baseline,
    Scan,
    Plain(Strategy),
    Tuned(Strategy),
    Added,
}

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub(crate) name: String,
    pub(crate) contender: Contender<'a>,
    pub(crate) kind: Kind,
    /// The size of a thread pool of its own, in a row such as `parallel@2`.
    pub(crate) threads: Option<usize>,
}

impl<'a> Row<'a> {
    fn new(name: &str, contender: Contender<'a>, kind: Kind) -> Self {
        Self { name: name.to_owned(), contender, kind, threads: None }
    }

    fn on_threads(&self, threads: usize) -> Self {
        Self { name: format!("{}@{threads}", self.name), threads: Some(threads), ..self.clone() }
    }

    pub(crate) fn uses_threads(&self) -> bool {
        matches!(self.kind, Kind::Plain(strategy) | Kind::Tuned(strategy) if strategy.uses_threads())
    }

    /// Whether it might be wrong or very slow. The strategies have passed the conformance suite.
    pub(crate) fn needs_trial(&self) -> bool {
        matches!(self.kind, Kind::Scan | Kind::Added)
    }
}

/// Every row, in the order of a report.
fn all<'a>(added: &[Added<'a>]) -> Vec<Row<'a>> {
    let mut rows = vec![Row::new(TEXTBOOK, Contender::Textbook, Kind::Baseline)];
    for strategy in STRATEGIES.iter() {
        if let Some(plain) = strategy.plain() {
            let name = format!("{strategy}{PLAIN_SUFFIX}");
            rows.push(Row::new(&name, Contender::Solver(plain), Kind::Plain(*strategy)));
        }
        rows.push(Row::new(strategy.name(), Contender::Solver(strategy), Kind::Tuned(*strategy)));
    }
    for &(name, solver) in added {
        rows.push(Row::new(name, Contender::Solver(solver), Kind::Added));
    }
    rows.push(Row::new(SCAN, Contender::Solver(&Scan), Kind::Scan));
    rows.push(Row::new(MEMORY, Contender::Memory, Kind::Baseline));
    rows
}

/// The row called `name`.
pub(crate) fn named<'a>(name: &str, added: &[Added<'a>]) -> Result<Row<'a>, Error> {
    let row = all(added).into_iter().find(|row| row.name == name);
    row.ok_or_else(|| Error::UnknownRow { name: name.to_owned(), known: known_names(added) })
}

/// Which rows are wanted. The default is each tuned strategy, each added solver and two baselines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// If there are any, only these rows and the two baselines.
    pub(crate) names: Vec<String>,
    /// Whether each chosen strategy brings its plain form.
    pub(crate) plain: bool,
    /// If there are several numbers, a solver that uses threads gets a row for each.
    pub(crate) threads: Vec<usize>,
}

impl Choice {
    /// The chosen rows, in the order of a report.
    pub(crate) fn rows<'a>(&self, added: &[Added<'a>]) -> Result<Vec<Row<'a>>, Error> {
        let all = all(added);
        if let Some(name) = all.iter().map(|row| &row.name).duplicates().next() {
            return Err(Error::RepeatedName(name.clone()));
        }
        let mut chosen = Vec::new();
        for row in &all {
            let mut thread_counts = self.named_thread_counts(row);
            if self.includes(row) {
                if row.uses_threads() && self.threads.len() > 1 {
                    thread_counts.extend(&self.threads);
                } else {
                    chosen.push(row.clone());
                }
            }
            let thread_counts = thread_counts.into_iter().sorted().dedup();
            chosen.extend(thread_counts.map(|threads| row.on_threads(threads)));
        }
        let exists = |name: &String| all.iter().chain(&chosen).any(|row| row.name == *name);
        if let Some(name) = self.names.iter().find(|name| !exists(name)) {
            return Err(Error::UnknownRow { name: name.clone(), known: known_names(added) });
        }
        Ok(chosen)
    }

    fn includes(&self, row: &Row<'_>) -> bool {
        let is_named = |name: &str| self.names.iter().any(|named| named == name);
        let is_chosen = |name: &str| self.names.is_empty() || is_named(name);
        match row.kind {
            Kind::Baseline => true,
            Kind::Scan => is_named(&row.name),
            Kind::Plain(tuned) => is_named(&row.name) || (self.plain && is_chosen(tuned.name())),
            Kind::Tuned(_) | Kind::Added => is_chosen(&row.name),
        }
    }

    /// The numbers of threads that names such as `parallel@2` ask of `row`.
    fn named_thread_counts(&self, row: &Row<'_>) -> Vec<usize> {
        if !row.uses_threads() {
            return Vec::new();
        }
        let prefix = format!("{}@", row.name);
        let counts = self.names.iter().filter_map(|name| name.strip_prefix(&prefix));
        counts.filter_map(|count| threads::parse(count).ok()).collect()
    }
}

/// The names that `--strategy` takes, with the likeliest first.
pub(crate) fn known_names(added: &[Added<'_>]) -> Vec<String> {
    let rows = all(added).into_iter().sorted_by_key(|row| match row.kind {
        Kind::Added => 0,
        Kind::Tuned(_) => 1,
        Kind::Plain(_) => 2,
        Kind::Scan | Kind::Baseline => 3,
    });
    rows.map(|row| row.name).collect()
}
