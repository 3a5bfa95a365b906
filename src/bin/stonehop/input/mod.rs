//! Text to validated puzzles. `docs/input.md` states the grammar.
//!
//! ```text
//!   bytes ─ cursor ─ token ─ layout (lists, lines of numbers, prose) ─┬─ rivers
//!                                                                     └─ trips
//! ```
//!
//! Everything streams, so memory follows the largest case. Nothing here knows of the rest of the
//! command, which lets the fuzz target include it.

mod cursor;
mod error;
mod layout;
mod number;
mod rivers;
mod room;
mod run;
mod shape;
#[cfg(test)]
mod tests;
mod token;
mod trips;
mod words;

use std::io::Read;

pub use error::{InputError, printable};
pub use rivers::Rivers;
pub use trips::Trips;

/// The most input that one run takes, in bytes.
pub const MAX_BYTES: u64 = 256 << 20;

/// A stream of text.
pub struct Text {
    bytes: Box<dyn Read + Send>,
    is_typed: bool,
}

impl Text {
    /// A file or a pipe: UTF-8, or UTF-16 with a byte-order mark.
    pub fn saved(bytes: impl Read + Send + 'static) -> Self {
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Self { bytes: Box::new(decoder.build(Limited(bytes.take(MAX_BYTES + 1)))), is_typed: false }
    }

    /// A terminal, where each line is answered without waiting for the next.
    pub fn typed(bytes: impl Read + Send + 'static) -> Self {
        Self { bytes: Box::new(Limited(bytes.take(MAX_BYTES + 1))), is_typed: true }
    }
}

/// Fails on the first byte past the limit.
struct Limited<R>(std::io::Take<R>);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.0.read(buffer)?;
        if self.0.limit() == 0 { Err(std::io::Error::other(InputError::TooLong)) } else { Ok(count) }
    }
}

/// A puzzle, and the line that it starts on.
#[derive(Debug, PartialEq)]
pub struct Case<T> {
    pub puzzle: T,
    pub line: u64,
}

/// A reader of one kind of puzzle.
pub trait Cases {
    type Puzzle;

    /// The next case. An input without any is an error.
    fn next_case(&mut self) -> Result<Option<Case<Self::Puzzle>>, InputError>;

    /// Whether the next case needs input that has not arrived yet.
    fn is_waiting(&self) -> bool;

    /// Forgets the rest of the line and any half-read case, so that typing can go on after an error.
    fn recover(&mut self);
}
