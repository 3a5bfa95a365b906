//! From numbers to cases, with each number checked as it comes.

use super::error::{Error, Problem};
use super::lines::SHOWN;
use super::number::Flaw;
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
pub struct Entry {
    pub value: u64,
    pub span: Span,
}

impl Entry {
    pub fn new(line: &Span, token: Token) -> Result<Self, Error> {
        Ok(Self { value: value(line, token)?, span: line.of(token.text) })
    }

    /// The one number in a cell of a table, or in a value of JSON.
    pub fn in_cell(cell: &Span) -> Result<Self, Error> {
        let mut tokens = cell.tokens();
        match (tokens.next(), tokens.next()) {
            (None, _) => Err(cell.error(Problem::EmptyCell)),
            (Some(token), None) => Self::new(cell, token),
            _ => Err(cell.error(Problem::Number(Flaw::Garbled))),
        }
    }

    pub fn trip_to(self, to: Self) -> Result<Found, Error> {
        let zero = if self.value == 0 { &self } else { &to };
        let trip = Trip::new(self.value, to.value).map_err(|_| zero.span.error(Problem::SlabZero))?;
        let first = if to.span.line() < self.span.line() { to } else { self };
        Ok(Found { input: Input::Trip(trip), start: first.span })
    }
}

pub fn value(line: &Span, token: Token) -> Result<u64, Error> {
    let value = match token.kind {
        Kind::Number(value) => value,
        _ if token.text.starts_with(['…', '⋯']) || token.text.starts_with("..") => Err(Flaw::Ellipsis),
        _ => Err(Flaw::Garbled),
    };
    value.map_err(|flaw| line.of(token.text).error(Problem::Number(flaw)))
}

/// The numbers of one case.
pub struct Numbers {
    puzzle: Puzzle,
    pub values: Vec<u64>,
    start: Span,
}

impl Numbers {
    pub fn new(puzzle: Puzzle, start: Span) -> Self {
        Self { puzzle, values: Vec::new(), start }
    }

    pub fn add<'a>(&mut self, line: &Span, tokens: impl IntoIterator<Item = Token<'a>>) -> Result<(), Error> {
        let links: &[&str] = if self.puzzle == Puzzle::Slabs { &["to", "and", "到"] } else { &[] };
        for token in
            tokens.into_iter().filter(|token| token.kind != Kind::Arrow && !links.contains(&token.text))
        {
            let value = value(line, token)?;
            let problem = match self.puzzle {
                Puzzle::Frog => RiverError::check_next(&self.values, value).err().map(Problem::River),
                Puzzle::Slabs if self.values.len() == 2 => Some(Problem::ThirdNumber),
                Puzzle::Slabs => (value == 0).then_some(Problem::SlabZero),
            };
            problem.map_or(Ok(()), |problem| Err(line.of(token.text).error(problem)))?;
            self.values.push(value);
            if let Some(mut run) = line.take_run_after(token.text) {
                run.splice(..SHOWN, self.values.drain(..));
                self.values = run;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Found, Error> {
        let Self { puzzle, mut values, start } = self;
        // A long river may have been given far more room than it needed.
        values.shrink_to(2 * values.len() + 4096);
        let input = match (puzzle, &values[..]) {
            (Puzzle::Frog, _) => River::new(values).map(Input::River).map_err(Problem::River),
            (_, &[from, to]) => Trip::new(from, to).map(Input::Trip).map_err(|_| Problem::SlabZero),
            (_, slabs) => Err(Problem::Missing(if slabs.is_empty() { 'N' } else { 'M' })),
        };
        Ok(Found { input: input.map_err(|problem| start.error(problem))?, start })
    }
}
