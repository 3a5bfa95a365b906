//! The numbers of one case, checked as they come.

use super::error::{Error, Problem};
use super::text::Span;
use super::token::{Kind, Token};
use crate::frog::{River, RiverError};
use crate::puzzle::{Input, Puzzle};
use crate::slabs::Trip;

/// A case, and where it starts.
pub struct Found {
    pub input: Input,
    pub start: Span,
}

/// One number, and where it stands.
#[derive(Clone)]
pub struct Entry {
    pub value: u64,
    pub span: Span,
}

impl Entry {
    pub fn new(line: &Span, token: Token) -> Result<Self, Error> {
        Ok(Self { value: value(line, token)?, span: line.of(token.text) })
    }
}

fn value(line: &Span, token: Token) -> Result<u64, Error> {
    match token.kind {
        Kind::Number(Ok(value)) => Ok(value),
        _ => Err(not_a_number(line, token)),
    }
}

pub fn not_a_number(line: &Span, token: Token) -> Error {
    line.of(token.text).error(Problem::Number(token.flaw()))
}

pub fn trip(from: &Entry, to: &Entry) -> Result<Found, Error> {
    let zero = if from.value == 0 { from } else { to };
    let trip = Trip::new(from.value, to.value).map_err(|_| zero.span.error(Problem::SlabZero))?;
    let first = if to.span.line() < from.span.line() { to } else { from };
    Ok(Found { input: Input::Trip(trip), start: first.span.clone() })
}

pub struct Numbers {
    puzzle: Puzzle,
    pub values: Vec<u64>,
    pub start: Span,
}

impl Numbers {
    pub fn new(puzzle: Puzzle, start: Span) -> Self {
        Self { puzzle, values: Vec::new(), start }
    }

    pub fn push(&mut self, line: &Span, token: Token) -> Result<(), Error> {
        if self.puzzle == Puzzle::Frog && token.kind == Kind::Arrow {
            return Ok(());
        }
        line.text.restore_run(line.offset_of(token.text), &mut self.values);
        let value = value(line, token)?;
        let problem = match self.puzzle {
            Puzzle::Frog => RiverError::check_next(&self.values, value).err().map(Problem::River),
            Puzzle::Slabs if self.values.len() == 2 => Some(Problem::ThirdNumber),
            Puzzle::Slabs => (value == 0).then_some(Problem::SlabZero),
        };
        self.values.push(value);
        problem.map_or(Ok(()), |problem| Err(line.of(token.text).error(problem)))
    }

    pub fn finish(self) -> Result<Found, Error> {
        let Self { puzzle, mut values, start } = self;
        let input = match (puzzle, &values[..]) {
            (Puzzle::Frog, _) => {
                // A long river may have been given far more room than it needed.
                values.shrink_to(2 * values.len() + 4096);
                River::new(values).map(Input::River).map_err(Problem::River)
            }
            (Puzzle::Slabs, &[from, to]) => {
                Trip::new(from, to).map(Input::Trip).map_err(|_| Problem::SlabZero)
            }
            (Puzzle::Slabs, []) => Err(Problem::Missing('N')),
            (Puzzle::Slabs, _) => Err(Problem::Missing('M')),
        };
        Ok(Found { input: input.map_err(|problem| start.error(problem))?, start })
    }
}
