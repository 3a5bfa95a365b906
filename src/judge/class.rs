//! The grades of many solutions, and the mistakes that they share.

use super::case::rank;
use super::{Cause, Grade, Verdict};
use crate::puzzle::Input;

/// One file of a class.
pub struct Row {
    /// Its path. It may hold any character.
    pub file: String,
    /// Its grade, or the reason why it was skipped, in words.
    pub grade: Result<Grade, String>,
}

/// Failures with the same cause, or else with no known cause and the same verdict.
pub struct Mistake<'a> {
    pub cause: Option<Cause>,
    pub verdict: Verdict,
    pub count: usize,
    /// The smallest of their failing inputs.
    pub example: Option<&'a Input>,
}

/// The class's mistakes, the most common first.
pub fn mistakes(rows: &[Row]) -> Vec<Mistake<'_>> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for report in rows.iter().flat_map(|row| &row.grade).map(|grade| &grade.report) {
        let (cause, verdict, input) = (report.cause(), report.verdict(), report.input());
        let is_same = |other: &&mut Mistake| {
            other.cause == cause
                && (cause.is_some() || other.verdict == verdict)
                && other.example.map(Input::puzzle) == input.map(Input::puzzle)
        };
        if let Some(mistake) = mistakes.iter_mut().find(is_same) {
            mistake.count += 1;
            mistake.example = mistake.example.into_iter().chain(input).min_by_key(|input| rank(input));
        } else if verdict != Verdict::Accepted {
            mistakes.push(Mistake { cause, verdict, count: 1, example: input });
        }
    }
    mistakes
        .sort_by_key(|mistake| (std::cmp::Reverse(mistake.count), mistake.cause.is_none(), mistake.cause));
    mistakes
}
