//! The conformance suite, on this crate's two forms.

use hanoi_solver_memo::{Memo, Plain};

hanoi_conformance::suite!(plain, Plain);
hanoi_conformance::suite!(tuned, Memo);
