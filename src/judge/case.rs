//! A case, its answer, and what a solution made of it.

use std::fmt;

use super::solution::{Attempt, Outcome};
use crate::puzzle::{Input, Puzzle};
use crate::slabs;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Crosses(bool),
    /// The fewest jumps, or -1.
    Jumps(i64),
}

impl Answer {
    pub const NO_ROUTE: Self = Self::Jumps(-1);

    /// The answer that `text` spells. Languages spell truth differently, and each spelling counts.
    pub fn read(puzzle: Puzzle, text: &str) -> Option<Self> {
        match puzzle {
            Puzzle::Frog if text == "1" || text.eq_ignore_ascii_case("true") => Some(Self::Crosses(true)),
            Puzzle::Frog if text == "0" || text.eq_ignore_ascii_case("false") => Some(Self::Crosses(false)),
            Puzzle::Frog => None,
            Puzzle::Slabs => {
                text.parse().ok().filter(|jumps: &i64| jumps.to_string() == text).map(Self::Jumps)
            }
        }
    }

    /// Every answer that stands in `text`, between whatever else it holds.
    pub fn all_in(puzzle: Puzzle, text: &str) -> Vec<Self> {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
        words.filter_map(|word| Self::read(puzzle, word.trim_end_matches('.'))).collect()
    }
}

/// As the judge prints it.
impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crosses(crosses) => crosses.fmt(out),
            Self::Jumps(jumps) => jumps.fmt(out),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub input: Input,
    pub expected: Answer,
}

impl Case {
    /// # Errors
    ///
    /// If the trip is too far for the solver.
    pub fn new(input: Input) -> Result<Self, slabs::Error> {
        let expected = match &input {
            Input::River(river) => Answer::Crosses(river.crosses()),
            Input::Trip(trip) => trip.fewest_jumps()?.map_or(Answer::NO_ROUTE, |n| Answer::Jumps(n as i64)),
        };
        Ok(Self { input, expected })
    }

    /// The case of an input that the judge has made itself.
    pub(super) fn of(input: Input) -> Self {
        Self::new(input).expect("the judge's own trips are within the solver's reach")
    }

    pub fn accepts(&self, attempt: &Attempt) -> bool {
        attempt.outcome == Outcome::Answer
            && Answer::read(self.input.puzzle(), &attempt.output) == Some(self.expected)
    }

    /// The number of stones, or `M`.
    pub fn size(&self) -> u64 {
        rank(&self.input)[0]
    }

    pub(super) fn scale(&self) -> Scale {
        match &self.input {
            Input::River(river) => match river.stones().len() {
                0..=16 if river.last() <= 200 => Scale::Tiny,
                0..=36 => Scale::Small,
                37..=600 => Scale::Medium,
                _ => Scale::Large,
            },
            Input::Trip(trip) => match trip.to() {
                0..=30 => Scale::Tiny,
                31..=300 => Scale::Small,
                301..=12_000 => Scale::Medium,
                _ => Scale::Large,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scale {
    /// Even a search without a memo answers at once.
    Tiny,
    /// Any method of polynomial time answers at once.
    Small,
    Medium,
    Large,
}

/// Orders inputs from the simplest: by stones and then by length, or by `M` and then by `N`.
pub(super) fn rank(input: &Input) -> [u64; 3] {
    match input {
        Input::River(river) => [river.stones().len() as u64, river.last(), river.stones().iter().sum()],
        Input::Trip(trip) => [trip.to(), trip.from(), 0],
    }
}

/// A case that has been run.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub case: Case,
    pub attempt: Attempt,
}

impl Trial {
    pub fn passes(&self) -> bool {
        self.case.accepts(&self.attempt)
    }

    /// The solution's answer, right or wrong, if it gave one.
    pub fn answer(&self) -> Option<Answer> {
        let has_ended = self.attempt.outcome == Outcome::Answer;
        Answer::read(self.case.input.puzzle(), &self.attempt.output).filter(|_| has_ended)
    }

    /// Whether it was stopped at a limit.
    pub fn is_stopped(&self) -> bool {
        self.attempt.is_stopped()
    }
}

impl Attempt {
    pub(super) fn is_stopped(&self) -> bool {
        !matches!(self.outcome, Outcome::Answer | Outcome::Crash(_))
    }
}
