//! Bare numbers, as judges write them, with their counts of cases and of stones.

use super::error::{Error, Problem};
use super::lines::OpenRiver;
use super::names::Label;
use super::numbers::{Entry, Found, Numbers, not_a_number, trip};
use super::run::Gaps;
use super::shape::{Row, pattern};
use super::text::Span;
use super::token::Kind;
use crate::puzzle::{Input, Puzzle};

/// A shorter river gains nothing from the fast path.
pub const LONG_RIVER: usize = 16;

/// A river that the next line may add to.
struct Open {
    numbers: Numbers,
    prefix: String,
    is_column: bool,
    is_wrapped: bool,
}

/// A block of rows.
pub struct Bare {
    puzzle: Puzzle,
    /// A number alone on its line: a count of stones or of cases, or N.
    lone: Option<Entry>,
    /// The count of cases.
    total: Option<Entry>,
    cases: u64,
    river: Option<Open>,
    /// The count before the first river, and whether it may be a count of rivers after all.
    first_count: Option<(Entry, bool)>,
    /// A first river that does not fit its count. It waits for more rivers, which that may count.
    misfit: Option<Found>,
    /// Whether the first pair of slabs on one line had a label or a name.
    is_named: Option<bool>,
    pub found: Vec<Found>,
}

impl Bare {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            lone: None,
            total: None,
            cases: 0,
            river: None,
            first_count: None,
            misfit: None,
            is_named: None,
            found: Vec::new(),
        }
    }

    /// Whether there has been more than a lone number, which may be any number on a page.
    pub fn has_begun(&self) -> bool {
        self.cases > 0 || self.river.is_some()
    }

    pub fn has_count(&self) -> bool {
        self.lone.is_some() || self.total.is_some() || self.first_count.is_some()
    }

    /// Whether a count, or an N, asks for further lines.
    pub fn wants_more(&self) -> bool {
        self.lone.is_some() && !self.is_full()
            || self.total.as_ref().is_some_and(|total| self.cases < total.value)
    }

    fn is_full(&self) -> bool {
        let both = self.river.as_ref().zip(self.lone.as_ref());
        both.is_some_and(|(river, count)| river.numbers.values.len() as u64 >= count.value)
    }

    pub fn open_river(&mut self) -> Option<OpenRiver<'_>> {
        let count =
            self.lone.as_ref().map_or(usize::MAX, |count| usize::try_from(count.value).unwrap_or(usize::MAX));
        let river = self.river.as_mut().filter(|river| river.is_wrapped)?;
        let gaps = if river.is_column { Gaps::OneToALine } else { Gaps::AcrossLines };
        let stones = &mut river.numbers.values;
        (LONG_RIVER..count).contains(&stones.len()).then_some(OpenRiver { stones, most: count - 1, gaps })
    }

    /// Whether a labelled number is one more of a column such as `stone 1: 0`, `stone 2: 1`.
    pub fn continues_column(&self, row: &Row) -> bool {
        self.river.as_ref().is_some_and(|river| river.is_column && river.prefix == pattern(row.prefix))
    }

    pub fn take_row(&mut self, line: &Span, row: &Row) -> Result<(), Error> {
        match self.puzzle {
            Puzzle::Frog => self.take_stones(line, row),
            Puzzle::Slabs => self.take_slabs(line, row),
        }
    }

    /// Takes a case that was written as a list, so that the counts hold for it too.
    pub fn take_list(&mut self, found: Found) -> Result<(), Error> {
        self.end_river()?;
        if self.puzzle == Puzzle::Frog {
            self.start_river(&found.start)?;
            return self.count_stones(found, false);
        }
        self.start_pair()?;
        self.add(found)
    }

    pub fn end(&mut self) -> Result<(), Error> {
        self.end_river()?;
        self.reject_misfit()?;
        match (self.lone.take(), self.total.take()) {
            (Some(count), _) if self.puzzle == Puzzle::Frog => Err(stone_count(&count, 0)),
            (Some(from), _) => Err(from.span.error(Problem::Missing('M'))),
            (_, Some(total)) if total.value != self.cases => Err(case_count(&total, self.cases)),
            _ => Ok(()),
        }
    }

    fn add(&mut self, found: Found) -> Result<(), Error> {
        self.cases += 1;
        if let Some(total) = self.total.as_ref().filter(|total| self.cases > total.value) {
            return Err(case_count(total, self.cases));
        }
        self.found.push(found);
        Ok(())
    }

    fn take_slabs(&mut self, line: &Span, row: &Row) -> Result<(), Error> {
        if row.is_single() {
            let entry = Entry::new(line, row.first)?;
            if row.prefix.starts_with(char::is_numeric) {
                return Err(entry.span.error(Problem::Numbered));
            }
            // After full rows, `6,` has an empty cell.
            if self.is_named.is_some() && (self.total.is_some() || line.as_str().contains([',', ';', '\t'])) {
                return Err(entry.span.error(Problem::Missing('M')));
            }
            let Some(from) = self.lone.take() else {
                self.lone = Some(entry);
                return Ok(());
            };
            return self.add(trip(&from, &entry)?);
        }
        let mut numbers = Numbers::new(self.puzzle, line.of(row.first.text));
        row.tokens().try_for_each(|token| numbers.push(line, token))?;
        if row.label == Label::SwappedCase {
            numbers.values.reverse();
        }
        self.start_pair()?;
        // Beside plain pairs, `Total: 14 51` or `Date: 12 31` is something else.
        if *self.is_named.get_or_insert(row.has_worded_prefix()) != row.has_worded_prefix()
            && row.label == Label::Unknown
        {
            return Err(line.error(Problem::OddLine));
        }
        self.add(numbers.finish()?)
    }

    fn start_pair(&mut self) -> Result<(), Error> {
        match self.lone.take() {
            Some(count) if self.cases == 0 => self.total = Some(count),
            Some(from) => return Err(from.span.error(Problem::Missing('M'))),
            None => {}
        }
        Ok(())
    }

    fn take_stones(&mut self, line: &Span, row: &Row) -> Result<(), Error> {
        let first = Entry::new(line, row.first)?;
        let is_one_line_each = self.total.is_some() && self.lone.is_none();
        let goes_on = line.text.is_mid_line
            || first.value != 0 && !self.is_full() && (row.prefix.is_empty() || self.continues_column(row));
        if let Some(river) = self.river.as_mut().filter(|_| goes_on) {
            if is_one_line_each || river.is_column && !row.is_single() {
                return Err(line.error(Problem::OddLine));
            }
            river.is_wrapped = true;
            return row.tokens().try_for_each(|token| river.numbers.push(line, token));
        }
        // The last line of such a river may have been the count of this one.
        if first.value == 0 && self.is_full() && self.river.as_ref().is_some_and(|river| river.is_wrapped) {
            return Err(first.span.error(Problem::NoCount));
        }
        // Neither a 0 nor a count: perhaps a slip in the river so far, which then gets no answer.
        if let Some(second) = row
            .second
            .filter(|token| first.value != 0 && !matches!(token.kind, Kind::Number(_) | Kind::Arrow))
        {
            return Err(not_a_number(line, second));
        }
        self.end_river()?;
        if first.value != 0
            && row.is_single()
            && (self.lone.is_none() || self.cases == 0 && self.total.is_none())
        {
            self.reject_misfit()?;
            if let Some(total) = self.lone.replace(first) {
                self.total = Some(total);
            }
            return Ok(());
        }
        self.start_river(&first.span)?;
        let mut numbers = Numbers::new(self.puzzle, first.span);
        row.tokens().try_for_each(|token| numbers.push(line, token))?;
        self.river = Some(Open {
            numbers,
            prefix: pattern(row.prefix),
            is_column: row.is_single(),
            is_wrapped: false,
        });
        if self.is_full() && !row.is_single() { self.end_river() } else { Ok(()) }
    }

    /// Either all rivers have a count, or the one count is that of the rivers.
    fn start_river(&mut self, start: &Span) -> Result<(), Error> {
        if self.lone.is_some() {
            return Ok(());
        }
        match self.first_count.take() {
            Some((count, true)) if self.cases == 1 => self.total = Some(count),
            Some(_) => return Err(start.error(Problem::NoCount)),
            None => {}
        }
        self.found.extend(self.misfit.take());
        Ok(())
    }

    fn end_river(&mut self) -> Result<(), Error> {
        let Some(river) = self.river.take() else { return Ok(()) };
        self.count_stones(river.numbers.finish()?, river.is_wrapped)
    }

    fn count_stones(&mut self, found: Found, is_wrapped: bool) -> Result<(), Error> {
        let Some(count) = self.lone.take() else { return self.add(found) };
        let may_count_rivers = self.cases == 0 && self.total.is_none() && !is_wrapped;
        if stones(&found) == count.value || may_count_rivers && count.value == 1 {
            self.first_count.get_or_insert((count, may_count_rivers));
            self.add(found)
        } else if may_count_rivers {
            (self.first_count, self.misfit, self.cases) = (Some((count, true)), Some(found), 1);
            Ok(())
        } else {
            Err(stone_count(&count, stones(&found)))
        }
    }

    fn reject_misfit(&self) -> Result<(), Error> {
        let misfit = self.misfit.as_ref().zip(self.first_count.as_ref());
        misfit.map_or(Ok(()), |(river, (count, _))| Err(stone_count(count, stones(river))))
    }
}

fn stones(found: &Found) -> u64 {
    match &found.input {
        Input::River(river) => river.stones().len() as u64,
        Input::Trip(_) => 0,
    }
}

fn stone_count(count: &Entry, given: u64) -> Error {
    count.span.error(Problem::StoneCount { announced: count.value, given })
}

fn case_count(count: &Entry, given: u64) -> Error {
    count.span.error(Problem::CaseCount { announced: count.value, given })
}
