//! What is wrong with the input, and where.

use std::io;

use super::number::Flaw;
use super::text::{Place, Span};
use crate::frog::RiverError;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub enum Error {
    At(Problem, Span),
    NoCase(Puzzle),
    /// There are more than `MAX_BYTES`.
    TooLong,
    Unreadable(io::Error),
}

impl Error {
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::At(_, span) => Some(span.place()),
            _ => None,
        }
    }
}

impl Span {
    pub fn error(&self, problem: Problem) -> Error {
        Error::At(problem, self.clone())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Number(Flaw),
    Nul,

    River(RiverError),
    SlabZero,
    ThirdNumber,
    /// The slab of this name is missing.
    Missing(char),
    /// `4. 24`: a case, or a numbered line?
    Numbered,
    /// `N = 4, 24`.
    NameOfSeveral,
    /// Unknown names stand over these two numbers.
    TwoReadings(u64, u64),

    StoneCount {
        announced: u64,
        given: u64,
    },
    CaseCount {
        announced: u64,
        given: u64,
    },
    NoCount,
    /// A line is not laid out as the lines around it are.
    OddLine,

    Unclosed,
    Unopened,
    TooDeep,
    /// Code that would have to be run, such as `range(9)`.
    Computed,
    /// Numbers that may or may not be meant as a case.
    Unlabelled(Puzzle),

    CellCount {
        header: usize,
        row: usize,
    },
    EmptyCell,
    OpenQuote,
    TotalRow,
    NamedTwice,

    /// With the parser's own description.
    Json(String),
    NoKeys(Puzzle),
}
