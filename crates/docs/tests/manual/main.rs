//! What the manual says of the code is true of it.

mod copies;
mod exercises;
mod testing;
#[expect(dead_code, reason = "the exercises need only a part of what it records")]
#[path = "../../../strategies/tests/suite/watched.rs"]
mod watched;
