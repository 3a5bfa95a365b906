//! What is wrong with the input, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::MAX_BYTES;

/// Bytes of the line that an excerpt shows on either side of the cursor.
pub const CONTEXT: usize = 36;

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{0}")]
    At(Box<Fault>),
    #[error("no river in the input\n  help: give stones as `[0,1,3]` or `0 1 3`, or name a file with --file")]
    NoRiver,
    #[error("no case in the input\n  help: give two slabs, as in `4 24`, or name a file with --file")]
    NoTrip,
    #[error("the input is past the limit of {} MiB\n  help: split it over several runs", MAX_BYTES >> 20)]
    TooLong,
    #[error("cannot read the input: {0}")]
    Unreadable(std::io::Error),
}

/// A token's position, with enough of its line to show it after the window has moved on.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    column: u64,
    /// The token starts in the middle. Line ends pad both sides.
    excerpt: [u8; 2 * CONTEXT],
    token_len: usize,
}

impl Place {
    pub fn new(line: u64, column: u64, before: &[u8], after: &[u8], token_len: usize) -> Self {
        let mut excerpt = [b'\n'; 2 * CONTEXT];
        let after = &after[..after.len().min(CONTEXT)];
        excerpt[CONTEXT - before.len()..CONTEXT].copy_from_slice(before);
        excerpt[CONTEXT..][..after.len()].copy_from_slice(after);
        Self { line, column, excerpt, token_len }
    }

    /// The token, or the start of a long one, fit to print.
    pub fn token(&self) -> String {
        let shown = printable(&self.excerpt[CONTEXT..][..self.token_len.min(CONTEXT)]);
        if self.token_len > CONTEXT { shown + "…" } else { shown }
    }

    pub fn error(&self, problem: impl Into<String>, help: &'static str) -> InputError {
        InputError::At(Box::new(Fault { place: self.clone(), problem: problem.into(), help }))
    }
}

#[derive(Debug)]
pub struct Fault {
    place: Place,
    problem: String,
    help: &'static str,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { place, problem, help } = self;
        let is_line_end = |byte: &u8| b"\r\n".contains(byte);
        let (before, after) = place.excerpt.split_at(CONTEXT);
        // A cut may fall inside a character.
        let before = match before.iter().rposition(is_line_end) {
            Some(end) => printable(&before[end + 1..]),
            None => format!("…{}", printable(before).trim_start_matches(char::REPLACEMENT_CHARACTER)),
        };
        let after = match after.iter().position(is_line_end) {
            Some(end) => printable(&after[..end]),
            None => format!("{}…", printable(after).trim_end_matches(char::REPLACEMENT_CHARACTER)),
        };
        let (indent, caret) = (" ".repeat(before.width()), "^".repeat(place.token().width().max(1)));
        writeln!(f, "line {}, column {}: {problem}", place.line, place.column)?;
        write!(f, "  | {before}{after}\n  | {indent}{caret}\n  help: {help}")
    }
}

/// Text with every character escaped that a terminal would obey or hide.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for c in String::from_utf8_lossy(bytes).chars() {
        match c {
            '\t' => text.push(' '),
            '"' | '\'' | '\\' | '\u{A0}' | '\u{3000}' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text
}
