//! The lines above bare numbers. They are passed over, unless they may be more than titles.

use super::error::{Error, Problem};
use super::names::Name;
use super::number::is_digits;
use super::numbers::Found;
use super::shape::{Row, pattern};
use super::text::Span;
use super::token::Kind;
use crate::puzzle::{Input, Puzzle};

/// The titles that are remembered, and the length in bytes of the longest. More would slow each row.
const MOST: usize = 16;
const LONGEST: usize = 200;

#[derive(Default)]
pub struct Titles {
    lines: Vec<Span>,
    /// How many of the last lines stand directly over the next row.
    fresh: usize,
    /// A title that may name the columns in words that the reader does not know.
    header: Option<Span>,
    /// Whether it names one slab, so that not even the order of the numbers can help.
    is_half_known: bool,
}

impl Titles {
    pub fn add(&mut self, line: &Span) {
        if line.range.len() <= LONGEST {
            if self.lines.len() == MOST {
                self.lines.remove(0);
            }
            self.lines.push(line.clone());
            self.fresh = (self.fresh + 1).min(self.lines.len());
        }
    }

    pub fn has_any(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn pass_heading(&mut self) {
        (self.fresh, self.header) = (0, None);
    }

    /// Whether the line is an earlier title with another number, as `Example 2` is after `Example 1`.
    pub fn repeats(&self, line: &Span) -> bool {
        let has_word = line.range.len() <= LONGEST && line.tokens().any(|token| token.kind == Kind::Word);
        has_word && self.lines.iter().any(|title| pattern(title.as_str()) == pattern(line.as_str()))
    }

    /// Refuses a title that looks like the row under it, and notes one that looks like its header.
    pub fn check_row(&mut self, line: &Span, row: &Row, puzzle: Puzzle) -> Result<(), Error> {
        let fresh = &self.lines[self.lines.len() - std::mem::take(&mut self.fresh)..];
        let delimiter = row.gap().and_then(|gap| gap.chars().find(|c| ",;\t，".contains(*c)));
        if let Some(title) = fresh.iter().find(|title| is_damaged_row(title, row, delimiter, puzzle)) {
            return Err(title.error(Problem::OddLine));
        }
        let last = fresh.last().filter(|title| !title.tokens().any(|token| token.is_number()));
        if puzzle == Puzzle::Slabs && row.prefix.ends_with('=') && !row.label.marks_a_case() {
            (self.header, self.is_half_known) = (Some(line.of(row.prefix)), false);
        } else if let Some(title) = last.filter(|_| puzzle == Puzzle::Slabs && !row.label.marks_a_case()) {
            let words = title.tokens().filter(|token| token.kind == Kind::Word);
            let names: Vec<_> = words.map(|word| Name::of(word.text, puzzle)).collect();
            let slabs: Vec<Name> = names
                .iter()
                .flatten()
                .copied()
                .filter(|name| matches!(name, Name::From | Name::To))
                .collect();
            let has_cells = delimiter
                .is_some_and(|delimiter| title.as_str().trim_end_matches(delimiter).contains(delimiter));
            let is_terse = title.as_str().trim().len() <= 3;
            if slabs != [Name::From, Name::To]
                && (has_cells || is_terse || names.len() == 2 || !slabs.is_empty())
            {
                self.header = Some(title.clone());
                self.is_half_known = !slabs.is_empty() && names.len() <= 2;
            }
        }
        Ok(())
    }

    /// Under unknown names the first column is N, once a row with N < M bears that out.
    pub fn check_order(&mut self, found: &Found) -> Result<(), Error> {
        let (Some(header), Input::Trip(trip)) = (&self.header, &found.input) else { return Ok(()) };
        if self.is_half_known || trip.from() > trip.to() {
            return Err(header.error(Problem::TwoReadings(trip.from(), trip.to())));
        }
        self.header.take_if(|_| trip.from() < trip.to());
        Ok(())
    }
}

fn is_damaged_row(title: &Span, row: &Row, delimiter: Option<char>, puzzle: Puzzle) -> bool {
    let text = title.as_str().trim();
    if !text.contains(char::is_numeric)
        || title.tokens().next().is_some_and(|token| token.kind == Kind::Comment)
    {
        return false;
    }
    let has_same_label = row.prefix.ends_with([':', '=']) && pattern(text).starts_with(&pattern(row.prefix));
    has_same_label
        || match delimiter {
            Some(delimiter) if puzzle == Puzzle::Slabs || row.has_worded_prefix() => {
                let spaced =
                    row.gap().filter(|gap| gap.ends_with(' ')).map_or(delimiter.to_string(), String::from);
                text.split(&spaced).any(|cell| is_digits(cell.trim_matches('"')))
            }
            _ => {
                puzzle == Puzzle::Slabs
                    && text.split_whitespace().rev().take(2).filter(|word| is_digits(word)).count() == 2
            }
        }
}
