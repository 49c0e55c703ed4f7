//! The conformance suite, on this crate's two forms.

use hanoi_solver_parallel::{Parallel, Plain};

hanoi_conformance::suite!(plain, Plain);
hanoi_conformance::suite!(tuned, Parallel::new(Plain));
