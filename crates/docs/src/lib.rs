//! Runs the Rust examples in the Markdown pages as doc tests.
//!
//! They are here because this package may use every crate and is never packaged, so it may include
//! files from outside its folder.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/architecture.md")]
#[doc = include_str!("../../../docs/benchmarks.md")]
#[doc = include_str!("../../../docs/library.md")]
#[doc = include_str!("../../../docs/testing.md")]
mod pages {}
