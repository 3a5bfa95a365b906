//! How a solution gets its cases and gives its answers.
//!
//! A *program* reads one case from standard input. A *method* is called by its language's driver,
//! which takes three arguments:
//!
//! | Argument | Meaning |
//! |---|---|
//! | `CASES` | A file with a line of numbers for each case |
//! | `ANSWERS` | A file to append to: an empty line once the driver is ready, then `MICROSECONDS ANSWER` for each case, in CPU time |
//! | `show` or `hide` | Whether what the method prints is wanted. If not, printing should cost no time. |
//!
//! A driver that catches an error writes `stonehop error: MESSAGE` to standard error, and then the
//! user's line as `stonehop_solution.*:LINE`.

use std::time::Duration;

use crate::puzzle::{Input, joined};

/// The contents of `CASES`.
pub fn cases(inputs: &[Input]) -> String {
    inputs.iter().map(|input| joined(&input.numbers(), " ") + "\n").collect()
}

/// The time and the answer on a line of `ANSWERS` after the first.
pub fn answer(line: &str) -> (Duration, &str) {
    let (time, answer) = line.split_once(' ').unwrap_or(("", line));
    (Duration::from_micros(time.parse().unwrap_or(0)), answer.trim())
}
