//! Silence for the panics that the suite expects, and will report in another way.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// Does `work`. Any panic on this thread meanwhile unwinds as usual, but prints nothing.
pub(crate) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    // All threads share one hook, so it is installed once, and asks which thread has panicked.
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_QUIET.get() {
                usual_hook(info);
            }
        }));
    });

    IS_QUIET.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(false);
    result.unwrap_or_else(|payload| panic::resume_unwind(payload))
}
