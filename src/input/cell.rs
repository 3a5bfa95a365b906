//! The cells of a table, and the values of a JSON document.

use super::error::{Error, Problem};
use super::number::Flaw;
use super::numbers::{Entry, Found, Numbers, not_a_number};
use super::text::Span;
use super::token::Kind;
use crate::puzzle::Puzzle;

/// The one number in a cell.
pub fn number(cell: &Span) -> Result<Entry, Error> {
    let mut tokens = cell.tokens();
    match (tokens.next(), tokens.next()) {
        (None, _) => Err(cell.error(Problem::EmptyCell)),
        (Some(token), None) => Entry::new(cell, token),
        _ => Err(cell.trimmed().error(Problem::Number(Flaw::Garbled))),
    }
}

/// A column whose cells each hold a whole case, or one stone of a river.
pub struct Column {
    puzzle: Puzzle,
    river: Option<Numbers>,
}

impl Column {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, river: None }
    }

    pub fn take(&mut self, cell: &Span, found: &mut Vec<Found>) -> Result<(), Error> {
        let mut tokens = cell.tokens();
        let first = tokens.next().ok_or_else(|| cell.error(Problem::EmptyCell))?;
        if self.puzzle == Puzzle::Frog && tokens.peek().is_none() {
            if first.kind == Kind::Number(Ok(0)) {
                self.end(found)?;
            }
            return self
                .river
                .get_or_insert_with(|| Numbers::new(self.puzzle, cell.clone()))
                .push(cell, first);
        }
        let case = self.whole_case(cell)?;
        if self.river.as_ref().is_some_and(|river| river.values.len() > 1) {
            return Err(cell.error(Problem::OddLine));
        }
        self.end(found)?;
        found.push(case);
        Ok(())
    }

    pub fn end(&mut self, found: &mut Vec<Found>) -> Result<(), Error> {
        found.extend(self.river.take().map(Numbers::finish).transpose()?);
        Ok(())
    }

    /// Numbers, in one pair of brackets or in none.
    fn whole_case(&self, cell: &Span) -> Result<Found, Error> {
        let (mut tokens, mut numbers) = (cell.tokens(), Numbers::new(self.puzzle, cell.clone()));
        if self.puzzle == Puzzle::Frog && tokens.take(2).map(|token| token.kind).eq([Kind::Word, Kind::Colon])
        {
            tokens.nth(1);
        }
        let mut open = tokens.peek().filter(|token| matches!(token.kind, Kind::Open(_)));
        if open.is_some() {
            tokens.next();
        }
        while let Some(token) = tokens.next_item() {
            match (open.map(|open| open.kind), token.kind) {
                (Some(Kind::Open(left)), Kind::Close(right)) if left == right => {
                    open = None;
                    tokens.next_item().map_or(Ok(()), |extra| Err(not_a_number(cell, extra)))?;
                }
                _ => numbers.push(cell, token)?,
            }
        }
        open.map_or_else(|| numbers.finish(), |open| Err(cell.of(open.text).error(Problem::Unclosed)))
    }
}
