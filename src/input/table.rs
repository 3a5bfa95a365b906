//! A table with a header.

use std::ops::Range;

use csv_core::ReadFieldResult;

use super::cell::{self, Column};
use super::error::{Error, Problem};
use super::names::{Columns, Name};
use super::numbers::{Found, trip};
use super::text::Span;
use super::token::Kind;
use crate::puzzle::Puzzle;

const DELIMITERS: [char; 6] = [',', ';', '\t', '|', '，', ' '];

/// A longer line is not tried as a header, which spares the time to cut it into cells.
const LONGEST_HEADER: usize = 1 << 16;

pub struct Table {
    puzzle: Puzzle,
    delimiter: char,
    parser: Box<csv_core::Reader>,
    /// The cells of the header, up to its last name.
    width: usize,
    columns: Result<Columns, Span>,
    column: Column,
    /// The lines so far of a row that has a line end inside quotes.
    unfinished: Option<Span>,
}

impl Table {
    /// The table that this line heads, if it has the names of the puzzle.
    pub fn under(line: &Span, puzzle: Puzzle) -> Option<Self> {
        let text = line.as_str();
        let header = line.of(text.strip_prefix("# ").unwrap_or(text));
        let has_a_name = |delimiter: &char| {
            text.contains(*delimiter)
                && header.as_str().split(*delimiter).any(|cell| Name::of(cell, puzzle).is_some())
        };
        if text.len() > LONGEST_HEADER || text.contains(['=', '{']) {
            return None;
        }
        DELIMITERS
            .into_iter()
            .filter(has_a_name)
            .find_map(|delimiter| Self::split_at(delimiter, &header, puzzle))
    }

    fn split_at(delimiter: char, header: &Span, puzzle: Puzzle) -> Option<Self> {
        let byte = u8::try_from(delimiter).unwrap_or(b',');
        let mut parser = Box::new(csv_core::ReaderBuilder::new().delimiter(byte).build());
        let cells = split(&mut parser, delimiter, header.as_str())?;
        let names: Vec<&str> = cells.into_iter().map(|cell| &header.as_str()[cell]).collect();
        let columns = Columns::pick(&names, puzzle).transpose()?;
        // Spaces also separate the words of a title, such as `To start` or `Sample input`.
        let is_sure =
            |columns| matches!(columns, Columns::Slabs(from, to) if from < to || names[to].len() == 1);
        let is_code = names.iter().any(|name| name.contains('(') != name.contains(')'));
        (!is_code && (delimiter != ' ' || columns.is_ok_and(is_sure))).then(|| Self {
            puzzle,
            delimiter,
            parser,
            width: names.iter().rposition(|name| !name.trim().is_empty()).map_or(0, |last| last + 1),
            columns: columns.map_err(|index| header.of(names[index])),
            column: Column::new(puzzle),
            unfinished: None,
        })
    }

    /// Whether the line after the header bears out that it is one.
    pub fn starts_with(&mut self, line: &Span) -> bool {
        let text = line.as_str();
        let has_digit = text.contains(char::is_numeric);
        let is_as_wide = split(&mut self.parser, self.delimiter, text).map(|cells| cells.len() == self.width);
        match self.delimiter {
            ' ' => has_digit && is_as_wide == Some(true),
            delimiter => is_as_wide != Some(false) || has_digit && text.contains(delimiter),
        }
    }

    pub fn is_in_quotes(&self) -> bool {
        self.unfinished.is_some()
    }

    pub fn is_delimited(&self, line: &Span) -> bool {
        self.delimiter != ' ' && line.as_str().contains(self.delimiter)
    }

    pub fn is_markdown(&self) -> bool {
        self.delimiter == '|'
    }

    pub fn take(&mut self, line: Span, found: &mut Vec<Found>) -> Result<(), Error> {
        let may_end = self.unfinished.is_none() || line.as_str().matches('"').count() % 2 == 1;
        let row = Span::join(self.unfinished.take(), line);
        let Some(cells) = may_end.then(|| split(&mut self.parser, self.delimiter, row.as_str())).flatten()
        else {
            self.unfinished = Some(row);
            return Ok(());
        };
        let mut cells: Vec<&str> = cells.into_iter().map(|cell| &row.as_str()[cell]).collect();
        let columns = self.columns.clone().map_err(|name| name.error(Problem::NamedTwice))?;
        // A stray quote would swallow the rows up to the next one.
        if let Some(cell) =
            cells.iter().find(|cell| cell.contains('\n') && cell.matches('"').count() % 2 == 1)
        {
            return Err(row.of(cell).error(Problem::OpenQuote));
        }
        if let Some(cell) = cells.iter().find(|cell| Name::of(cell, self.puzzle) == Some(Name::Total)) {
            return Err(row.of(cell).error(Problem::TotalRow));
        }
        while cells.len() > self.width
            && cells.last().is_some_and(|cell| row.of(cell).tokens().next().is_none())
        {
            cells.pop();
        }
        let is_comment = row.tokens().next().is_some_and(|token| token.kind == Kind::Comment);
        match (columns, cells.len().checked_sub(self.width)) {
            (Columns::Slabs(from, to), Some(0)) => {
                found.push(trip(&cell::number(&row.of(cells[from]))?, &cell::number(&row.of(cells[to]))?)?);
                Ok(())
            }
            // A list needs no quotes if it has brackets, or is in the last column.
            (Columns::Stones(index) | Columns::Input(index), Some(extra))
                if extra == 0 || index + 1 == self.width || cells[index].starts_with(['[', '(', '{']) =>
            {
                let range = row.offset_of(cells[index])..row.of(cells[index + extra]).range.end;
                self.column.take(&Span { range, ..row.clone() }, found)
            }
            _ if is_comment => Ok(()),
            _ => Err(row.error(Problem::CellCount { header: self.width, row: cells.len() })),
        }
    }

    pub fn end(&mut self, found: &mut Vec<Found>) -> Result<(), Error> {
        self.unfinished
            .take()
            .map_or_else(|| self.column.end(found), |row| Err(row.error(Problem::OpenQuote)))
    }
}

/// Where the cells of a row are, with their quotes. There are none if a quote is still open.
fn split(parser: &mut csv_core::Reader, delimiter: char, row: &str) -> Option<Vec<Range<usize>>> {
    // The parser knows only ASCII delimiters. The spaces keep every cell at its offset.
    let bytes =
        if delimiter == '，' { row.replace('，', ",  ") } else { row.trim_end_matches(' ').to_owned() }
            + "\n";
    let (bytes, mut cells, mut at) = (bytes.as_bytes(), Vec::new(), 0);
    parser.reset();
    loop {
        at += bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
        let start = at;
        let is_last = loop {
            let (result, taken, _) = parser.read_field(&bytes[at..], &mut [0; 256]);
            at += taken;
            match result {
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::OutputFull if at < bytes.len() => {}
                _ => return None,
            }
        };
        cells.push(start..at - 1);
        if is_last {
            return Some(cells);
        }
    }
}
