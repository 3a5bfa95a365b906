//! Tests a solution: cases, shrinking, and the cause of a failure.
//!
//! ```text
//!   check      runs `cases` until one fails
//!   diagnose   shrinks that one, and explains it by `symptoms`, `growth` or `models`
//!   session    asks the `Solution`, and remembers its answers
//! ```

mod case;
mod cases;
mod cause;
mod check;
pub mod class;
mod diagnose;
mod growth;
mod models;
mod report;
mod session;
mod shrink;
mod solution;
mod states;
mod symptoms;
#[cfg(test)]
mod tests;

pub use case::{Answer, Case, Trial};
pub use cases::keys::{Blend, Key};
pub use cases::{CaseGroup, Group, MAX_POSITION, default_max, export, max_range};
pub use cause::{Cause, Diagnosis, Pattern, Tally};
pub use check::{Grade, Options, check, check_one, grade, infer_puzzle};
pub use growth::{Growth, Timing};
pub use models::{FrogSlip, SlabsSlip, Slip};
pub use report::{Cost, Failure, Finding, Report, Verdict};
pub use solution::{Attempt, Batch, Crash, CrashKind, Outcome, Shape, Solution, Until};
