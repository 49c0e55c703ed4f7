//! Where and when a report is made.

use std::env::consts::{ARCH, OS};
use std::time::SystemTime;
use std::{fmt, thread};

use serde_json::{Value, json};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

const RUSTC: &str = env!("RUSTC_VERSION");
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug)]
pub(crate) struct Origin {
    cpu: Option<String>,
    cores: usize,
    /// In UTC, as in RFC 3339.
    date: String,
}

impl Origin {
    pub(crate) fn here_and_now() -> Self {
        let only_cpus = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing());
        let system = System::new_with_specifics(only_cpus);
        let cpu = system.cpus().first().map(|cpu| cpu.brand().trim().to_owned());
        Self {
            cpu: cpu.filter(|name| !name.is_empty()),
            cores: thread::available_parallelism().map_or(1, usize::from),
            date: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        }
    }

    /// Adds its keys to the object `report`.
    pub(crate) fn sign(&self, report: &mut Value) {
        report["machine"] = json!({"cpu": self.cpu, "cores": self.cores, "os": OS, "arch": ARCH});
        report["rustc"] = RUSTC.into();
        report["version"] = VERSION.into();
        report["date"] = self.date.as_str().into();
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cores, date) = (self.cores, &self.date);
        let cpu = self.cpu.as_deref().unwrap_or("an unnamed processor");
        write!(f, "Measured at {date} on {cpu} (cores: {cores}, {ARCH}, {OS}), ")?;
        write!(f, "by hanoi {VERSION} built with {RUSTC}.")
    }
}
