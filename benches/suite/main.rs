//! The benchmarks of the strategies. Each checks its result once before it is timed.

mod solvers;

use std::time::Duration;

use criterion::Criterion;
use rayon::ThreadPoolBuilder;

fn main() {
    // Like the `hanoi` command, start inside the pool, so that no fork pays for entering it.
    ThreadPoolBuilder::new().build().expect("threads can be started").install(|| {
        let mut criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_millis(1200))
            .sample_size(20)
            .nresamples(10_000)
            .configure_from_args();
        solvers::whole(&mut criterion);
        solvers::tuning(&mut criterion);
        solvers::seek(&mut criterion);
        solvers::iterator(&mut criterion);
        solvers::threads(&mut criterion);
        criterion.final_summary();
    });
}
