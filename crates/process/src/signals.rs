//! Ctrl-C and Ctrl-Z. A program has a process group of its own, so the terminal sends them only to
//! this process, which must pass them on.

use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
use crate::{group::Group, system};

/// The flags that the signal handlers set.
#[derive(Debug, Default)]
pub(crate) struct Signals {
    /// While this is set, a signal has its usual effect at once. Otherwise it is only noted.
    act_at_once: Arc<AtomicBool>,
    /// The signal that has asked this process to end, or 0.
    interrupt: Arc<AtomicUsize>,
    /// Ctrl-Z has asked this process to pause.
    #[cfg(unix)]
    should_pause: Arc<AtomicBool>,
    /// This process was paused, and has been resumed.
    was_resumed: Arc<AtomicBool>,
    /// How often that flag has been found set.
    resumptions: Mutex<usize>,
}

impl Signals {
    pub(crate) fn install() -> io::Result<Self> {
        let signals = Self::default();
        signals.act_at_once.store(true, SeqCst);
        for &signal in consts::TERM_SIGNALS {
            signals.note_as_interrupt(signal)?;
        }
        #[cfg(unix)]
        signals.install_for_unix()?;
        Ok(signals)
    }

    #[cfg(unix)]
    fn install_for_unix(&self) -> io::Result<()> {
        if !system::ignores(consts::SIGHUP) {
            self.note_as_interrupt(consts::SIGHUP)?;
        }
        flag::register(consts::SIGTSTP, self.should_pause.clone())?;
        flag::register_conditional_default(consts::SIGTSTP, self.act_at_once.clone())?;
        flag::register(consts::SIGCONT, self.was_resumed.clone())?;
        // If the caller has left this signal ignored, the system discards every exit status.
        flag::register(consts::SIGCHLD, Arc::default())?;
        Ok(())
    }

    fn note_as_interrupt(&self, signal: i32) -> io::Result<()> {
        flag::register_conditional_default(signal, self.act_at_once.clone())?;
        flag::register_usize(signal, self.interrupt.clone(), signal.unsigned_abs() as usize)?;
        Ok(())
    }

    pub(crate) fn hold(&self) -> HeldInterrupts<'_> {
        // A Ctrl-Z that came while nothing was held has had its effect.
        #[cfg(unix)]
        if self.act_at_once.load(SeqCst) {
            self.should_pause.store(false, SeqCst);
        }
        HeldInterrupts { signals: self, is_outermost: self.act_at_once.swap(false, SeqCst) }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.load(SeqCst) != 0
    }

    pub(crate) fn is_interrupted_by_ctrl_c(&self) -> bool {
        self.interrupt.load(SeqCst).try_into() == Ok(consts::SIGINT)
    }

    /// After a Ctrl-Z, pauses `group` together with this process, and returns once both run again.
    #[cfg(unix)]
    pub(crate) fn pause_if_asked(&self, group: &Group) -> io::Result<()> {
        if self.should_pause.swap(false, SeqCst) {
            group.pause();
            low_level::emulate_default_handler(consts::SIGTSTP)?;
            group.resume();
        }
        Ok(())
    }

    /// A count that rises whenever this process has been paused and resumed.
    pub(crate) fn resumptions(&self) -> usize {
        let mut resumptions = self.resumptions.lock().unwrap_or_else(PoisonError::into_inner);
        *resumptions += usize::from(self.was_resumed.swap(false, SeqCst));
        *resumptions
    }
}

/// While this lives, Ctrl-C does not end the process. It does so when this is dropped.
#[derive(Debug)]
#[must_use = "interrupts are held only until this is dropped"]
pub struct HeldInterrupts<'a> {
    signals: &'a Signals,
    is_outermost: bool,
}

impl Drop for HeldInterrupts<'_> {
    fn drop(&mut self) {
        if self.is_outermost {
            self.signals.act_at_once.store(true, SeqCst);
            if let Ok(signal @ 1..) = self.signals.interrupt.load(SeqCst).try_into() {
                let _ = low_level::emulate_default_handler(signal);
            }
        }
    }
}
