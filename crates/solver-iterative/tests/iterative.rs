//! The conformance suite, on this crate's two forms.

use hanoi_solver_iterative::{Iterative, Plain};

hanoi_conformance::suite!(plain, Plain);
hanoi_conformance::suite!(tuned, Iterative);
