//! From text to puzzles. `docs/input.md` states the rules.
//!
//! ```text
//!   bytes ─ lines ─┬─ json ──────────────────────┐
//!                  └─ plain ─┬─ table ───────────┤
//!                            ├─ bare (numbers) ──┼─ cases
//!                            └─ lists (brackets) ┘
//! ```
//!
//! Each reader takes one line at a time, so a case is ready as soon as its last line has arrived.

mod bare;
mod cases;
mod cell;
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
mod titles;
mod token;

use std::io::Read;

use cases::Cases;
pub use error::{Error, Problem};
use json::Json;
use lines::Lines;
pub use number::Flaw;
use plain::Plain;
pub use text::Place;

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
    Reader::new(puzzle, text.as_bytes()).collect()
}

/// The cases in a stream of text, up to the first error.
pub struct Reader<'a> {
    lines: Lines<'a>,
    json: Json,
    plain: Plain,
    cases: Cases,
    puzzle: Puzzle,
    is_typed: bool,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads a file or a pipe: UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(puzzle: Puzzle, bytes: impl Read + Send + 'a) -> Self {
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Self::start(puzzle, Box::new(decoder.build(lines::limited(bytes))), false)
    }

    /// Reads a terminal: a case ends with its line where it can, and reading goes on after a slip.
    pub fn typed(puzzle: Puzzle, bytes: impl Read + Send + 'a) -> Self {
        Self::start(puzzle, Box::new(lines::limited(bytes)), true)
    }

    fn start(puzzle: Puzzle, source: Box<dyn Read + Send + 'a>, is_typed: bool) -> Self {
        Self {
            lines: Lines::new(source, puzzle),
            json: Json::new(puzzle),
            plain: Plain::new(puzzle, is_typed),
            cases: Cases::new(is_typed),
            puzzle,
            is_typed,
            has_ended: false,
        }
    }

    /// Lets `reserve` find memory for a long river, each time before more stones are added to it.
    pub fn reserving_with(mut self, reserve: fn(&mut Vec<u64>)) -> Self {
        self.lines.reserve = reserve;
        self
    }

    /// Whether the next item can be had without waiting for more input.
    pub fn is_ready(&mut self) -> bool {
        while !self.cases.is_ready() && !self.has_ended {
            let is_in_river = self.json.open_river().is_some() || self.plain.open_river().is_some();
            if is_in_river || !self.lines.has_whole_line() {
                return false;
            }
            self.step();
        }
        true
    }

    /// Whether all the input that has arrived has been given out as cases.
    pub fn is_drained(&self) -> bool {
        !self.cases.is_ready() && self.lines.is_drained()
    }

    fn step(&mut self) {
        let open = self.json.open_river().or_else(|| self.plain.open_river());
        match self.lines.next(open) {
            Ok(Some(line)) => {
                let may_be_json = self.plain.is_between_texts();
                if let Some(text) = self.json.take(line, may_be_json, &mut self.cases) {
                    self.plain.take(text, &mut self.cases);
                }
                if self.is_typed {
                    self.json.end_value(&mut self.cases);
                } else if self.lines.is_drained() || self.lines.is_far_in() {
                    self.cases.pause();
                }
            }
            Ok(None) => {
                if let Some(text) = self.json.end(&mut self.cases) {
                    self.plain.take(text, &mut self.cases);
                }
                self.plain.end(&mut self.cases);
                self.cases.end(self.puzzle);
                self.has_ended = true;
            }
            Err(error) => {
                self.has_ended = error.place().is_none();
                self.cases.fail(error);
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.cases.is_ready() && !self.has_ended {
            self.step();
        }
        let item = self.cases.pop()?;
        if item.is_err() {
            (self.json, self.plain) = (Json::new(self.puzzle), Plain::new(self.puzzle, self.is_typed));
            if !self.is_typed {
                (self.cases, self.has_ended) = (Cases::new(false), true);
            }
        }
        Some(item.map(|found| Case { input: found.input, line: found.start.line() }))
    }
}
