//! What a solver is asked for, and what it should answer.

use std::fmt;

use hanoi_core::{Form, Move, Peg, RawMove, Solver, Tower, Window};

use crate::oracle;

/// The tallest tower that the suite asks for whole.
pub(crate) const TALLEST: u8 = 20;

/// The tallest tower that counts as small. It is also the tallest that `--moves` shows.
pub(crate) const SMALL: u8 = 10;

/// What a buffer holds before a solver fills it. It is never legal, so an unwritten slot shows.
pub(crate) const UNWRITTEN: Move = Move::new(u8::MAX, Peg::THIRD, Peg::THIRD);

/// A window without its slots: `len` moves of `tower`, from index `first` on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) tower: Tower,
    pub(crate) first: u128,
    pub(crate) len: usize,
}

impl Request {
    pub(crate) fn whole(tower: Tower) -> Self {
        let len = usize::try_from(oracle::count(tower.disks()));
        Self { tower, first: 0, len: len.expect("only small towers are solved whole") }
    }

    pub(crate) fn is_whole(self) -> bool {
        self.len as u128 == oracle::count(self.tower.disks())
    }

    /// Whether the author of a solver of this `form` sees the request as it is: a whole tower from
    /// disk 1, with no seeking, renumbering or renaming in between.
    pub(crate) fn is_puzzle_for(self, form: Form) -> bool {
        let is_renamed = form == Form::Pairs && !self.is_usual();
        self.is_whole() && self.tower.smallest() == 1 && !is_renamed
    }

    /// Whether this is a whole tower from disk 1, from the first peg to the third.
    pub(crate) fn is_usual(self) -> bool {
        self.is_whole() && Tower::new(self.tower.disks()) == Ok(self.tower)
    }

    /// The index after the last move.
    pub(crate) fn end(self) -> u128 {
        self.first + self.len as u128
    }

    /// The moves that `solver` writes.
    pub(crate) fn ask(self, solver: &dyn Solver) -> Vec<Move> {
        let mut moves = vec![UNWRITTEN; self.len];
        let window = Window::new(self.tower, self.first, &mut moves);
        solver.fill(window.expect("the suite's windows are valid"));
        moves
    }

    /// The moves that it should write.
    pub(crate) fn due(self) -> Vec<Move> {
        oracle::moves(self.tower, self.first..self.end())
    }

    /// Those moves, as a solver of this `form` would give them.
    pub(crate) fn raw_due(self, form: Form) -> Vec<RawMove> {
        self.due().into_iter().map(|due| form.raw(due)).collect()
    }
}

/// Such as "3 disks from peg 1 to peg 3, in a window of 2 after step 4".
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tower, first, len } = self;
        match (tower.disks(), tower.smallest()) {
            (1, 1) => write!(f, "1 disk")?,
            (1, disk) => write!(f, "Disk {disk} alone")?,
            (disks, 1) | (disks @ 0, _) => write!(f, "{disks} disks")?,
            (disks, smallest) => write!(f, "Disks {smallest} to {}", smallest + disks - 1)?,
        }
        write!(f, " from peg {} to peg {}", tower.source(), tower.target())?;
        // On the first three pegs, the spare goes without saying.
        if goes_beyond_the_third_peg(*tower) {
            write!(f, " by way of peg {}", tower.spare())?;
        }
        if !self.is_whole() {
            write!(f, ", in a window of {len} after step {first}")?;
        }
        Ok(())
    }
}

pub(crate) fn tower(disks: u8) -> Tower {
    Tower::new(disks).expect("the suite stays within 128 disks")
}

/// A tower whose source, spare and target have the three indices in `pegs`.
pub(crate) fn on_pegs(disks: u8, pegs: &[usize]) -> Tower {
    let peg = |role: usize| Peg::new(pegs[role]).expect("the suite stays within 16 pegs");
    tower(disks).with_pegs(peg(0), peg(1), peg(2)).expect("the suite's pegs differ")
}

/// The indices of the source, the spare and the target of `tower`.
pub(crate) fn peg_indices(tower: Tower) -> [usize; 3] {
    [tower.source(), tower.spare(), tower.target()].map(Peg::index)
}

pub(crate) fn goes_beyond_the_third_peg(tower: Tower) -> bool {
    tower.source().max(tower.spare()).max(tower.target()) > Peg::THIRD
}

/// Such as "1 disk" or "2 disks".
pub(crate) fn counted(count: impl Into<usize>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
