//! A column of a table, or a key of JSON, whose cells each hold a whole case or one stone of a river.

use super::cases::{Cases, Standing};
use super::error::{Error, Problem};
use super::numbers::Numbers;
use super::text::Span;
use super::token::Kind;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct Column(Option<Numbers>);

impl Column {
    pub fn take(&mut self, cell: &Span, cases: &mut Cases) -> Result<(), Error> {
        let (mut tokens, mut numbers) = (cell.tokens(), Numbers::new(cases.puzzle, cell.clone()));
        let first = tokens.peek().ok_or_else(|| cell.error(Problem::EmptyCell))?;
        match (cases.puzzle, tokens.take(2).nth(1).map(|second| second.kind)) {
            (Puzzle::Frog, None) => {
                if first.kind == Kind::Number(Ok(0)) {
                    self.end(cases)?;
                }
                return self.0.get_or_insert(numbers).add(cell, [first]);
            }
            (Puzzle::Frog, Some(Kind::Colon)) if first.kind == Kind::Word => drop(tokens.nth(1)),
            _ => {}
        }
        let (open, close) = (tokens.peek(), tokens.last());
        let is_list = matches!(
            open.zip(close).map(|(open, close)| (open.kind, close.kind)),
            Some((Kind::Open(left), Kind::Close(right))) if left == right
        );
        let skipped = usize::from(is_list);
        numbers.add(cell, tokens.items().skip(skipped).take(tokens.items().count() - 2 * skipped))?;
        if self.0.as_ref().is_some_and(|river| river.values.len() > 1) {
            return Err(cell.error(Problem::OddLine));
        }
        self.end(cases)?;
        cases.offer(Standing::Marked, numbers.finish());
        Ok(())
    }

    pub fn end(&mut self, cases: &mut Cases) -> Result<(), Error> {
        if let Some(river) = self.0.take() {
            cases.offer(Standing::Marked, Ok(river.finish()?));
        }
        Ok(())
    }
}
