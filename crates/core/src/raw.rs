//! Moves just as a solver gives them, for the reports that help its author.

use std::fmt;

use crate::{Move, Peg};

/// What the author of a solver wrote. A report speaks in the terms of that form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A [`fill`](crate::Solver::fill) of their own.
    Fill,
    /// A function in a [`Whole`](crate::Whole).
    Whole,
    /// A function in a [`Pairs`](crate::Pairs). It names no disks, and is given no pegs.
    Pairs,
}

impl Form {
    /// `made`, as a solver of this form would give it.
    pub fn raw(self, made: Move) -> RawMove {
        let raw = RawMove::new(made.disk().into(), made.source(), made.target());
        if self == Self::Pairs { RawMove { disk: None, ..raw } } else { raw }
    }
}

/// A move that nothing has checked. Unlike a [`Move`], it can hold any number that a function gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawMove {
    /// The disk, if the solver names one.
    pub disk: Option<u32>,
    /// The number of the peg that the disk leaves. The leftmost peg is 1.
    pub from: i128,
    /// The number of the peg that the disk lands on.
    pub to: i128,
}

impl RawMove {
    pub(crate) fn new(disk: u32, source: Peg, target: Peg) -> Self {
        let number = |peg: Peg| i128::from(peg.0) + 1;
        Self { disk: Some(disk), from: number(source), to: number(target) }
    }
}

/// `Move disk 1 from peg 1 to peg 3`, or `Move from peg 1 to peg 3`.
impl fmt::Display for RawMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { disk, from, to } = self;
        match disk {
            Some(disk) => write!(f, "Move disk {disk} from peg {from} to peg {to}"),
            None => write!(f, "Move from peg {from} to peg {to}"),
        }
    }
}

/// What is called with each [`RawMove`], as soon as it is made.
pub type Listener<'a> = &'a (dyn Fn(RawMove) + Sync);
