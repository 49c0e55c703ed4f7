//! Where, when and by which build a report was made.

use std::env::consts::{ARCH, OS};
use std::time::SystemTime;
use std::{fmt, thread};

use itertools::Itertools;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// Any part may be unknown, since early reports did not give them all.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Origin {
    pub(crate) cpu: Option<String>,
    pub(crate) cores: Option<usize>,
    pub(crate) os: Option<String>,
    pub(crate) arch: Option<String>,
    /// The size of the thread pool.
    pub(crate) threads: Option<usize>,
    /// Whether other work kept one of those threads from its core. `None` if nobody looked.
    pub(crate) core_was_taken: Option<bool>,
    pub(crate) debug_build: Option<bool>,
    pub(crate) rustc: Option<String>,
    pub(crate) version: Option<String>,
    /// In UTC, as in RFC 3339.
    pub(crate) date: Option<String>,
}

impl Origin {
    /// This machine, this build and the current rayon pool.
    pub(crate) fn here_and_now() -> Self {
        let only_cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
        let system = System::new_with_specifics(only_cpus);
        let cpu = system.cpus().first().map(|cpu| cpu.brand().trim().to_owned());
        Self {
            cpu: cpu.filter(|name| !name.is_empty()),
            cores: thread::available_parallelism().ok().map(usize::from),
            os: Some(OS.into()),
            arch: Some(ARCH.into()),
            threads: Some(rayon::current_num_threads()),
            core_was_taken: None,
            debug_build: Some(cfg!(debug_assertions)),
            rustc: Some(env!("RUSTC_VERSION").into()),
            version: Some(env!("CARGO_PKG_VERSION").into()),
            date: Some(humantime::format_rfc3339_seconds(SystemTime::now()).to_string()),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Measured")?;
        if let Some(date) = &self.date {
            write!(f, " at {date}")?;
        }
        write!(f, " on {}", self.cpu.as_deref().unwrap_or("an unnamed processor"))?;
        let details = [
            self.cores.map(|cores| format!("cores: {cores}")),
            self.threads.map(|threads| format!("threads: {threads}")),
            self.arch.clone(),
            self.os.clone(),
        ];
        let details = details.into_iter().flatten().join(", ");
        if !details.is_empty() {
            write!(f, " ({details})")?;
        }
        if let (Some(version), Some(rustc)) = (&self.version, &self.rustc) {
            write!(f, ", by hanoi {version} built with {rustc}")?;
        }
        write!(f, ".")
    }
}
