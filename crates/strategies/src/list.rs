//! The one list. The command, the benchmarks and the tests across strategies all loop over it.

use std::fmt;
use std::str::FromStr;

use hanoi_core::explain::Explainer;
use hanoi_core::{Solver, Window};

use crate::{Binary, Iterative, Memo, Parallel, Recursive};

const LIST: &[Strategy] = &[
    Strategy {
        name: "recursive",
        description: "moves a smaller tower, the largest disk, and the smaller tower again",
        solver: &Recursive,
        plain: Some(&hanoi_solver_recursive::Plain),
        explainer: Some(&Recursive),
        uses_threads: false,
    },
    Strategy {
        name: "iterative",
        description: "the recursion's walk, with a stack of its own in place of calls",
        solver: &Iterative,
        plain: Some(&hanoi_solver_iterative::Plain),
        explainer: Some(&Iterative),
        uses_threads: false,
    },
    Strategy {
        name: "binary",
        description: "works out each move from the bits of its step number",
        solver: &Binary,
        plain: Some(&hanoi_solver_binary::Plain),
        explainer: Some(&Binary),
        uses_threads: false,
    },
    Strategy {
        name: "parallel",
        description: "solves the two halves on different threads, if the tower is large",
        solver: &Parallel::new(Binary),
        plain: Some(&hanoi_solver_parallel::Plain),
        explainer: Some(&Parallel::new(Binary)),
        uses_threads: true,
    },
    DEFAULT,
];

const DEFAULT: Strategy = Strategy {
    name: "memo",
    description: "solves each smaller tower once, and then copies its moves",
    solver: &Memo,
    plain: Some(&hanoi_solver_memo::Plain),
    explainer: Some(&Memo),
    uses_threads: false,
};

/// A named [`Solver`]. Get one from [`Strategy::all`], by parsing its name, or by default.
#[derive(Clone, Copy)]
pub struct Strategy {
    name: &'static str,
    description: &'static str,
    solver: &'static dyn Solver,
    plain: Option<&'static dyn Solver>,
    explainer: Option<&'static dyn Explainer>,
    uses_threads: bool,
}

impl Strategy {
    /// Every strategy.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        LIST.iter().copied()
    }

    /// The name that `hanoi --strategy` takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its method in a few words, for a reader of a report who has never seen the project.
    pub fn description(self) -> &'static str {
        self.description
    }

    /// The strategy's algorithm without its tuning, where the two differ.
    pub fn plain(self) -> Option<&'static dyn Solver> {
        self.plain
    }

    /// The strategy's account of its own work, if it gives one.
    pub fn explainer(self) -> Option<&'static dyn Explainer> {
        self.explainer
    }

    /// Whether the strategy works on the threads of the current rayon pool.
    pub fn uses_threads(self) -> bool {
        self.uses_threads
    }
}

impl Solver for Strategy {
    fn fill(&self, window: Window<'_>) {
        self.solver.fill(window);
    }
}

impl Default for Strategy {
    /// `memo`, which needs neither threads nor vector lanes to be fast.
    fn default() -> Self {
        DEFAULT
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|strategy| strategy.name == name);
        found.ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Strategy").field(&self.name).finish()
    }
}

impl PartialEq for Strategy {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Strategy {}

/// A name that is not in the list of strategies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy {0:?}: use one of {names}", names = names())]
pub struct UnknownStrategy(String);

fn names() -> String {
    Strategy::all().map(Strategy::name).collect::<Vec<_>>().join(", ")
}
