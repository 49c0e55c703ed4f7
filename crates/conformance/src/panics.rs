//! Catching the panics that the suite expects, and will report in its own words.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    /// Where this thread last panicked. Only the hook is told that.
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// A panic that has been caught.
pub(crate) struct Panic {
    pub(crate) payload: Box<dyn Any + Send>,
    /// The file, line and column, unless it was passed on from another thread.
    pub(crate) place: Option<String>,
}

impl Panic {
    pub(crate) fn message(&self) -> &str {
        let owned = self.payload.downcast_ref::<String>().map(String::as_str);
        owned.or(self.payload.downcast_ref::<&str>().copied()).unwrap_or("It gave no message.")
    }
}

/// Does `work`, and catches its panic, which is printed as usual.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    // All threads share one hook, so it is installed once, and asks which thread has panicked.
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PLACE.set(info.location().map(ToString::to_string));
            if !IS_QUIET.get() {
                usual_hook(info);
            }
        }));
    });

    PLACE.set(None);
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|payload| Panic { payload, place: PLACE.take() })
}

/// As [`catch`], but no panic on this thread meanwhile prints anything.
pub(crate) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    let was_quiet = IS_QUIET.replace(true);
    let result = catch(work);
    IS_QUIET.set(was_quiet);
    result
}
