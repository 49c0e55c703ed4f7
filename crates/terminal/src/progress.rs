//! A progress bar on standard error, for runs that turn out to be long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run that ends sooner than this never shows a bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// Enough for the estimate of the time left to be smooth.
const TICKS: u32 = u32::MAX;

/// A progress bar. It clears itself when it is dropped, and is drawn only if standard error is a terminal.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    is_due: bool,
}

impl Progress {
    /// A bar that stays hidden for the first half second.
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {eta} left");
        let bar = ProgressBar::with_draw_target(Some(TICKS.into()), ProgressDrawTarget::hidden())
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, is_due: false }
    }

    /// Shows that this share of the run is done, from 0 to 1.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a share")]
    pub fn show(&mut self, share: f64) {
        if !self.is_due && self.bar.elapsed() > PATIENCE {
            self.is_due = true;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position((share * f64::from(TICKS)) as u64);
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::new()
    }
}
