//! A block of bare numbers, as judges write them, with its counts of cases and of stones.

use super::error::{Error, Problem};
use super::names::Name;
use super::numbers::{Entry, Found, Numbers, value};
use super::shape::Row;
use super::text::Span;
use crate::puzzle::{Input, Puzzle};

/// A river that the next line may add to.
struct Open {
    numbers: Numbers,
    is_column: bool,
    is_wrapped: bool,
}

#[derive(Default)]
pub struct Bare {
    /// A number alone on its line: a count, or N.
    lone: Option<Entry>,
    /// The count of cases.
    total: Option<Entry>,
    cases: u64,
    river: Option<Open>,
    /// The count that the first river fits. If the second has none, it was a count of rivers.
    first_count: Option<Entry>,
    /// The stones of a first river that does not fit its count, which must then be a count of rivers.
    misfit: Option<u64>,
    /// Whether the first row of slabs had one number, and whether it had an unknown label.
    layout: Option<(bool, bool)>,
    found: Vec<Found>,
}

impl Bare {
    /// Whether there has been more than a lone number, which may be any number on a page.
    pub fn has_begun(&self) -> bool {
        self.cases > 0 || self.river.is_some()
    }

    /// Whether a count, or an N, asks for further lines.
    pub fn wants_more(&self) -> bool {
        self.lone.is_some() && !self.is_full()
            || self.total.as_ref().is_some_and(|total| self.cases < total.value)
    }

    /// The cases so far, unless a count may yet show that they were misread.
    pub fn found(&mut self) -> Vec<Found> {
        if self.misfit.is_some() && self.cases == 1 { Vec::new() } else { std::mem::take(&mut self.found) }
    }

    pub fn take_row(&mut self, line: &Span, row: &Row, puzzle: Puzzle) -> Result<(), Error> {
        let first = Entry::new(line, row.first)?;
        let numbers = Numbers::new(puzzle, first.span.clone());
        match puzzle {
            Puzzle::Frog => self.take_stones(line, row, first, numbers),
            Puzzle::Slabs if row.second.is_some() => self.take_pair(line, row, numbers),
            Puzzle::Slabs => self.take_slab(row, first),
        }
    }

    /// Takes a whole case, and holds it to the counts.
    pub fn take_case(&mut self, found: Found) -> Result<(), Error> {
        self.end_river()?;
        self.count(found, false)
    }

    pub fn end(&mut self, puzzle: Puzzle) -> Result<(), Error> {
        self.end_river()?;
        match (self.lone.take(), self.total.take(), self.misfit) {
            (_, Some(count), Some(stones)) if self.cases == 1 => Err(stone_count(&count, stones)),
            (Some(count), ..) if puzzle == Puzzle::Frog => Err(stone_count(&count, 0)),
            (Some(from), ..) => Err(from.span.error(Problem::Missing('M'))),
            (_, Some(total), _) if total.value != self.cases => Err(case_count(&total, self.cases)),
            _ => Ok(()),
        }
    }

    fn take_slab(&mut self, row: &Row, slab: Entry) -> Result<(), Error> {
        if row.prefix.contains(char::is_numeric) {
            return Err(slab.span.error(Problem::Numbered));
        }
        // After whole pairs this may be an answer, or a row with an empty cell.
        if self.layout.is_some_and(|(is_single, _)| !is_single) {
            return Err(slab.span.error(Problem::Missing('M')));
        }
        match self.lone.take() {
            Some(from) => {
                self.layout = Some((true, false));
                self.take_case(from.trip_to(slab)?)
            }
            None => {
                self.lone = Some(slab);
                Ok(())
            }
        }
    }

    fn take_pair(&mut self, line: &Span, row: &Row, mut numbers: Numbers) -> Result<(), Error> {
        numbers.add(line, row.tokens.items())?;
        if row.label == Name::ToThenFrom {
            numbers.values.reverse();
        }
        // Beside plain pairs, `Total: 14 51` or `Date: 12 31` is something else.
        let is_labelled = row.label == Name::Unknown && row.prefix.contains(char::is_alphabetic);
        if *self.layout.get_or_insert((false, is_labelled)) != (false, is_labelled) {
            return Err(line.error(Problem::OddLine));
        }
        self.take_case(numbers.finish()?)
    }

    fn take_stones(
        &mut self,
        line: &Span,
        row: &Row,
        first: Entry,
        mut numbers: Numbers,
    ) -> Result<(), Error> {
        let (is_single, is_full) = (row.second.is_none(), self.is_full());
        match &mut self.river {
            Some(river) if first.value != 0 && !is_full => {
                row.second.map(|second| value(line, second)).filter(|_| river.is_column).transpose()?;
                // Under a count of rivers alone, nothing would show where a river ends.
                let may_wrap = self.total.is_none() || self.lone.is_some();
                if !may_wrap || !(if river.is_column { is_single } else { row.prefix.is_empty() }) {
                    return Err(line.error(Problem::OddLine));
                }
                river.is_wrapped = true;
                return river.numbers.add(line, row.tokens.items());
            }
            // The last line of this river may have been the count of the next.
            Some(river) if first.value == 0 && is_full && river.is_wrapped => {
                return Err(first.span.error(Problem::NoCount));
            }
            _ => self.end_river()?,
        }
        if first.value != 0 && is_single && (self.lone.is_none() || self.cases == 0 && self.total.is_none()) {
            if let Some(total) = self.lone.replace(first) {
                self.total = Some(total);
            }
            return Ok(());
        }
        numbers.add(line, row.tokens.items())?;
        self.river = Some(Open { numbers, is_column: is_single, is_wrapped: false });
        if self.is_full() && !is_single { self.end_river() } else { Ok(()) }
    }

    fn is_full(&self) -> bool {
        let both = self.river.as_ref().zip(self.lone.as_ref());
        both.is_some_and(|(river, count)| river.numbers.values.len() as u64 >= count.value)
    }

    fn end_river(&mut self) -> Result<(), Error> {
        let Some(river) = self.river.take() else { return Ok(()) };
        self.count(river.numbers.finish()?, river.is_wrapped)
    }

    fn count(&mut self, found: Found, is_wrapped: bool) -> Result<(), Error> {
        let stones =
            if let Input::River(river) = &found.input { Some(river.stones().len() as u64) } else { None };
        let may_be_total = self.cases == 0 && self.total.is_none() && !is_wrapped;
        match (self.lone.take(), stones, self.total.as_ref().zip(self.misfit)) {
            (Some(_), _, Some((count, stones))) => return Err(stone_count(count, stones)),
            (Some(count), Some(stones), _) if count.value == stones => {
                self.first_count.get_or_insert(count);
            }
            (Some(count), _, _) if may_be_total => {
                (self.misfit, self.total) = (stones.filter(|_| count.value > 1), Some(count));
            }
            (Some(count), Some(stones), _) => return Err(stone_count(&count, stones)),
            (Some(from), None, _) => return Err(from.span.error(Problem::Missing('M'))),
            (None, ..) if self.first_count.is_none() => {}
            (None, ..) if self.cases == 1 && self.total.is_none() && !is_wrapped => {
                self.total = self.first_count.take()
            }
            (None, ..) => return Err(found.start.error(Problem::NoCount)),
        }
        self.cases += 1;
        if let Some(total) = self.total.as_ref().filter(|total| self.cases > total.value) {
            return Err(case_count(total, self.cases));
        }
        self.found.push(found);
        Ok(())
    }
}

fn stone_count(count: &Entry, given: u64) -> Error {
    count.span.error(Problem::StoneCount { announced: count.value, given })
}

fn case_count(count: &Entry, given: u64) -> Error {
    count.span.error(Problem::CaseCount { announced: count.value, given })
}
