//! Every check on every listed strategy, under names such as `binary::tuned::every_move_is_legal`.

mod agreement;
mod costs;
mod lemmas;
mod mistakes;
mod watched;
mod windows;
mod wrong_solvers;

use hanoi_strategies::{Solver, Strategy};

/// The strategy as it ships: what the list gives the command and the benchmarks.
fn tuned(name: &str) -> Strategy {
    name.parse().unwrap()
}

fn plain(name: &str) -> &'static dyn Solver {
    tuned(name).plain().unwrap()
}

/// A test's name must be known when it is compiled, so the strategies are named once more here.
macro_rules! suites {
    ($($strategy:ident: $($form:ident),+;)+) => {
        $(mod $strategy {
            $(hanoi_conformance::suite!($form, crate::$form(stringify!($strategy)));)+
        })+

        const SUITES: &[(&str, &str)] = &[$($((stringify!($strategy), stringify!($form))),+),+];
    };
}

suites! {
    recursive: plain, tuned;
    iterative: plain, tuned;
    binary: plain, tuned;
    parallel: plain, tuned;
    memo: plain, tuned;
}

#[test]
fn every_listed_strategy_has_a_suite() {
    for strategy in Strategy::all() {
        for form in strategy.plain().map(|_| "plain").into_iter().chain(["tuned"]) {
            let has_suite = SUITES.contains(&(strategy.name(), form));
            assert!(has_suite, "add `{strategy}: {form};` to `suites!` in {}", file!());
        }
    }
}
