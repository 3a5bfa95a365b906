//! Tests a solution: cases, shrinking, and the cause of a failure.

mod solution;

pub use solution::{Attempt, Batch, Crash, CrashKind, Outcome, Shape, Solution, Until};
