//! From text to puzzles. `docs/input.md` states the rules.
//!
//! ```text
//!   bytes ─ lines ─┬─ json ──────────────────────┐
//!                  ├─ table ─────────────────────┤
//!                  └─ plain ─┬─ bare (numbers) ──┼─ cases
//!                            └─ lists (brackets) ┘
//! ```
//!
//! Each reader takes one line or record at a time, so a case is ready once its last line has arrived.

mod bare;
mod cases;
mod column;
mod error;
mod json;
mod lines;
mod lists;
mod names;
mod number;
mod numbers;
mod plain;
mod run;
mod shape;
mod table;
mod text;
mod token;

use std::io::Read;

use cases::Cases;
pub use error::{Error, Problem};
use json::Json;
use lines::Lines;
pub use number::Flaw;
use plain::Plain;
use table::Table;
pub use text::Place;
use text::{Span, Text};

use crate::puzzle::{Input, Puzzle};

/// The most input that one run takes, in bytes.
pub const MAX_BYTES: u64 = 256 << 20;

/// A case, and the line that it starts on.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub input: Input,
    pub line: u64,
}

/// All the cases in a text. There is at least one.
pub fn read(puzzle: Puzzle, text: &str) -> Result<Vec<Case>, Error> {
    // Without the decoder, whose tables would make up much of a build for the browser.
    let bytes = lines::limited(text.trim_start_matches('\u{FEFF}').as_bytes());
    Reader::start(Box::new(bytes), Cases::new(puzzle, false)).collect()
}

/// The cases in a stream of text, up to the first error.
pub struct Reader<'a> {
    lines: Lines<'a>,
    json: Option<Json>,
    table: Option<Table>,
    plain: Plain,
    cases: Cases,
}

impl<'a> Reader<'a> {
    /// Reads a file or a pipe: UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(puzzle: Puzzle, bytes: impl Read + Send + 'a) -> Self {
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Self::start(Box::new(decoder.build(lines::limited(bytes))), Cases::new(puzzle, false))
    }

    /// Reads a terminal: a case ends with its line where it can, and reading goes on after a slip.
    pub fn typed(puzzle: Puzzle, bytes: impl Read + Send + 'a) -> Self {
        Self::start(Box::new(lines::limited(bytes)), Cases::new(puzzle, true))
    }

    fn start(source: Box<dyn Read + Send + 'a>, cases: Cases) -> Self {
        let lines = Lines::new(source, cases.puzzle == Puzzle::Frog && !cases.is_typed);
        Self { lines, json: None, table: None, plain: Plain::default(), cases }
    }

    /// Lets `reserve` find memory for a long river, each time before more stones are added to it.
    pub fn reserving_with(mut self, reserve: fn(&mut Vec<u64>)) -> Self {
        self.lines.reserve = reserve;
        self
    }

    /// Reads on through the lines that have arrived, and says whether they complete the next item.
    pub fn is_ready(&mut self) -> bool {
        while !self.cases.is_ready() && self.lines.has_whole_line() {
            self.step();
        }
        self.cases.is_ready()
    }

    /// Whether all the input that has arrived has been given out as cases.
    pub fn is_drained(&self) -> bool {
        self.cases.is_empty() && self.lines.is_drained()
    }

    fn step(&mut self) {
        if let Err(error) = self.take_line() {
            self.cases.fail(error);
        }
        if self.lines.is_drained() || self.lines.is_far_in() {
            self.cases.pause();
        }
    }

    fn take_line(&mut self) -> Result<(), Error> {
        let Self { lines, json, table, plain, cases } = self;
        let mut text = Text::default();
        if !lines.add_to(&mut text, table.is_none())? {
            json.iter_mut().try_for_each(|json| json.end(cases))?;
            table.iter_mut().try_for_each(|table| table.end(cases))?;
            plain.end(cases);
            cases.end();
            return Ok(());
        }
        if cases.is_typed || json.is_none() && !plain.has_begun {
            *json = Json::opened_by(&text);
        }
        if let Some(json) = json {
            return json.take(text, lines, cases);
        }
        if let Some(rows) = table.as_mut() {
            if rows.goes_on_with(&text) {
                return rows.take(text, lines, cases);
            }
            rows.end(cases)?;
        }
        let line = Span::all(text);
        *table = Table::under(&line, cases.puzzle).filter(|_| !plain.is_strict || cases.is_page());
        plain.take(&line, cases);
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.cases.is_ready() {
            self.step();
        }
        let item = self.cases.pop()?;
        if item.is_err() {
            (self.table, self.plain) = (None, Plain::default());
        }
        Some(item.map(|found| Case { input: found.input, line: found.start.line() }))
    }
}
