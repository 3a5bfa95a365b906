//! A table with a header.

use csv_core::ReadFieldResult;

use super::cases::{Cases, Standing};
use super::column::Column;
use super::error::{Error, Problem};
use super::lines::Lines;
use super::names::{Columns, Name};
use super::numbers::Entry;
use super::shape::{Shape, is_blank, is_fence};
use super::text::{Span, Text, offset};
use super::token::Tokens;
use crate::puzzle::Puzzle;

const DELIMITERS: [char; 6] = [',', ';', '\t', '|', '，', ' '];

pub struct Table {
    puzzle: Puzzle,
    delimiter: char,
    parser: Box<csv_core::Reader>,
    /// The cells of the header, up to its last name.
    width: usize,
    columns: Result<Columns, Span>,
    column: Column,
    has_rows: bool,
    follows_blank: bool,
}

impl Table {
    /// The table that this line may head, if it has the names of the puzzle.
    pub fn under(line: &Span, puzzle: Puzzle) -> Option<Self> {
        let header = line.as_str().trim_start_matches("# ");
        let has_a_name = |delimiter: &char| {
            header.contains(*delimiter)
                && header.split(*delimiter).any(|cell| Name::of(cell, puzzle) != Name::Unknown)
        };
        if !header.contains(char::is_alphabetic) || ['=', '{', '\n'].iter().any(|&c| header.contains(c)) {
            return None;
        }
        DELIMITERS.into_iter().filter(has_a_name).find_map(|delimiter| {
            let byte = u8::try_from(delimiter).unwrap_or(b',');
            let mut parser = Box::new(csv_core::ReaderBuilder::new().delimiter(byte).build());
            let names = split(&mut parser, delimiter, header)?;
            let columns = Columns::pick(&names, puzzle).transpose()?;
            // Spaces also separate the words of a title, such as `To start` or `Sample input`.
            let is_sure =
                matches!(columns, Ok(Columns::Slabs(from, to)) if from < to || names[to].len() == 1);
            let is_code = names.iter().any(|name| name.contains('(') != name.contains(')'));
            let width = names.iter().rposition(|name| !is_blank(name)).map_or(0, |last| last + 1);
            let (columns, column) = (columns.map_err(|index| line.of(names[index])), Column::default());
            let table = Self {
                puzzle,
                delimiter,
                parser,
                width,
                columns,
                column,
                has_rows: false,
                follows_blank: false,
            };
            (!is_code && (delimiter != ' ' || is_sure)).then_some(table)
        })
    }

    /// The first row must bear out the header. After that, only a fence or a heading ends the table.
    pub fn goes_on_with(&mut self, text: &Text) -> bool {
        let line = text.string.as_str();
        let (has_digit, is_delimited) = (line.contains(char::is_numeric), line.contains(self.delimiter));
        if is_blank(line) || self.delimiter != ' ' && is_delimited && (has_digit || self.has_rows) {
            return !is_fence(line);
        }
        if !self.has_rows {
            let is_as_wide = split(&mut self.parser, self.delimiter, line)
                .is_none_or(|row| row.len() == self.width || self.delimiter == '|' && is_delimited);
            return is_as_wide && (has_digit || self.delimiter != ' ');
        }
        let is_heading = matches!(Shape::of(line, self.puzzle), Shape::Heading(Name::Input | Name::Answer));
        !(is_heading || self.delimiter == '|' && self.follows_blank)
    }

    pub fn take(&mut self, mut text: Text, lines: &mut Lines, cases: &mut Cases) -> Result<(), Error> {
        self.follows_blank = is_blank(&text.string);
        if self.follows_blank {
            return Ok(());
        }
        self.has_rows = true;
        let mut is_in_quotes = split(&mut self.parser, self.delimiter, &text.string).is_none();
        while let (true, length) = (is_in_quotes, text.string.len())
            && lines.add_to(&mut text, false)?
        {
            is_in_quotes = text.string[length..].matches('"').count().is_multiple_of(2);
        }
        let row = Span::all(text);
        // A stray quote would swallow the rows up to the next one.
        let is_whole = |cell: &&str| {
            !cell.contains('\n')
                || cell.trim_end().ends_with('"') && cell.matches('"').count().is_multiple_of(2)
        };
        let cells =
            split(&mut self.parser, self.delimiter, row.as_str()).filter(|cells| cells.iter().all(is_whole));
        self.take_cells(&row, cells.ok_or_else(|| row.error(Problem::OpenQuote))?, cases)
    }

    fn take_cells(&mut self, row: &Span, mut cells: Vec<&str>, cases: &mut Cases) -> Result<(), Error> {
        let columns = self.columns.clone().map_err(|name| name.error(Problem::NamedTwice))?;
        if let Some(cell) = cells.iter().find(|cell| Name::of(cell, self.puzzle) == Name::Total) {
            return Err(row.of(cell).error(Problem::TotalRow));
        }
        while cells.len() > self.width && cells.pop_if(|cell| Tokens(cell).next().is_none()).is_some() {}
        match (columns, cells.len().checked_sub(self.width)) {
            (Columns::Slabs(from, to), Some(0)) => {
                let [from, to] = [from, to].map(|index| Entry::in_cell(&row.of(cells[index])));
                cases.offer(Standing::Marked, from?.trip_to(to?));
                Ok(())
            }
            // A list needs no quotes if it has brackets, or is in the last column.
            (Columns::Stones(index) | Columns::Input(index), Some(extra))
                if extra == 0 || index + 1 == self.width || cells[index].starts_with(['[', '(', '{']) =>
            {
                let (text, last) = (row.as_str(), cells[index + extra]);
                self.column
                    .take(&row.of(&text[offset(text, cells[index])..offset(text, last) + last.len()]), cases)
            }
            _ if cells.len() == 1 && row.tokens().next_item().is_none() => Ok(()),
            _ => Err(row.error(Problem::CellCount { header: self.width, row: cells.len() })),
        }
    }

    pub fn end(&mut self, cases: &mut Cases) -> Result<(), Error> {
        self.column.end(cases)
    }
}

/// The cells of a row, with their quotes. There are none if a quote is still open.
fn split<'a>(parser: &mut csv_core::Reader, delimiter: char, row: &'a str) -> Option<Vec<&'a str>> {
    // The parser knows only ASCII delimiters. The spaces keep every cell at its offset.
    let ascii =
        if delimiter == '，' { row.replace('，', ",  ") } else { row.trim_end_matches(' ').to_owned() }
            + "\n";
    let (bytes, mut cells, mut at) = (ascii.as_bytes(), Vec::new(), 0);
    parser.reset();
    loop {
        at += bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
        let start = at;
        let is_last = loop {
            let (result, taken, _) = parser.read_field(&bytes[at..], &mut [0; 64]);
            at += taken;
            match result {
                ReadFieldResult::Field { record_end } => break record_end,
                ReadFieldResult::OutputFull if at < bytes.len() => {}
                _ => return None,
            }
        };
        cells.push(&row[start..at - 1]);
        if is_last {
            return Some(cells);
        }
    }
}
