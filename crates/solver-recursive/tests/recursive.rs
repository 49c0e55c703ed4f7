//! The conformance suite, on this crate's two forms.

use hanoi_solver_recursive::{Plain, Recursive};

hanoi_conformance::suite!(plain, Plain);
hanoi_conformance::suite!(tuned, Recursive);
