//! From bytes to lines.
//!
//! A river of ten million stones takes as much memory as text as it does as numbers. So its stones are
//! parsed here, as they arrive, and the readers above see a line with its middle cut out.

use std::io::{self, ErrorKind, Read};

use super::MAX_BYTES;
use super::error::{Error, Problem};
use super::run::{self, Gaps};
use super::text::{LineStart, Run, Span, Text};
use crate::puzzle::Puzzle;

/// Bytes read at a time: enough to make system calls rare, few enough to stay in the cache.
const BUFFER: usize = 128 << 10;

/// A line up to this long is not searched for runs of stones, which would cost more than it saves.
const SHORT_LINE: usize = 128;

/// The stones of a run that stay in the text. They show the other readers what kind of line it is.
const SHOWN: usize = 4;

/// A river that may go on in the next line.
pub struct OpenRiver<'a> {
    pub stones: &'a mut Vec<u64>,
    /// The fast path stops at this many stones.
    pub most: usize,
    pub gaps: Gaps,
}

pub struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The buffer holds no line end from here on.
    last_line: usize,
    bytes_read: usize,
    is_finished: bool,
    follows_return: bool,
    line: u64,
    has_rivers: bool,
    /// The length of the last run, as a guess at the next.
    usual_length: usize,
    pub reserve: fn(&mut Vec<u64>),
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + Send + 'a>, puzzle: Puzzle) -> Self {
        Self {
            source,
            buffer: vec![0; BUFFER],
            start: 0,
            end: 0,
            last_line: 0,
            bytes_read: 0,
            is_finished: false,
            follows_return: false,
            line: 1,
            has_rivers: puzzle == Puzzle::Frog,
            usual_length: 0,
            reserve: |_| {},
        }
    }

    pub fn has_whole_line(&self) -> bool {
        self.start < self.last_line
    }

    pub fn is_drained(&self) -> bool {
        self.unread().trim_ascii_start().is_empty()
    }

    /// Whether more has been read than any page would put before its first case.
    pub fn is_far_in(&self) -> bool {
        self.bytes_read > 2 * BUFFER
    }

    /// The next line, less the stones at its start that plainly belong to `river`.
    pub fn next(&mut self, river: Option<OpenRiver>) -> Result<Option<Span>, Error> {
        if self.follows_return && self.unread().is_empty() && self.refill()? {
            self.skip_feed();
        }
        self.follows_return = false;
        let (mut lines, mut skipped, mut is_mid_line) = (0, 0, false);
        if let Some(river) = river {
            self.take_stones(river, |bytes| {
                lines += memchr::memchr_iter(b'\n', bytes).count() as u64;
                let tail = memchr::memrchr(b'\n', bytes).map_or(bytes, |at| &bytes[at + 1..]);
                if tail.len() < bytes.len() {
                    (skipped, is_mid_line) = (0, false);
                }
                skipped += tail.len();
                is_mid_line |= tail.iter().any(u8::is_ascii_digit);
            })?;
        }
        let first = LineStart { offset: 0, line: self.line + lines, skipped };
        self.line = first.line + 1;
        let mut text =
            Text { string: String::new(), first, others: Vec::new(), runs: Vec::new(), is_mid_line };
        let end = self.take_line(&mut text)?;
        if end == Some(0) {
            text.string.push('\0');
            let line = Span::all(text);
            return Err(line.of(&line.as_str()[line.range.end - 1..]).error(Problem::Nul));
        }
        Ok((end.is_some() || !text.string.is_empty()).then(|| Span::all(text)))
    }

    /// Fills `text`, and returns the byte that ends it.
    fn take_line(&mut self, text: &mut Text) -> Result<Option<u8>, Error> {
        let mut bytes = Vec::new();
        let end = loop {
            if self.unread().is_empty() && !self.refill()? {
                break None;
            }
            let near = &self.unread()[..self.unread().len().min(SHORT_LINE)];
            if let Some(length) = memchr::memchr3(b'\n', b'\r', 0, near) {
                let end = near[length];
                bytes.extend_from_slice(&near[..length]);
                self.start += length + 1;
                if end == b'\r' {
                    self.follows_return = self.unread().is_empty();
                    self.skip_feed();
                }
                break Some(end);
            }
            let zero = memchr::memchr(b'0', near).filter(|_| self.has_rivers);
            let length = zero.unwrap_or(near.len());
            bytes.extend_from_slice(&near[..length]);
            self.start += length;
            if zero.is_some() {
                self.take_zero(&mut bytes, text)?;
            }
        };
        push_lossy(&mut text.string, bytes);
        Ok(end)
    }

    /// Takes the digit 0 that comes next, and the run of stones that it may start.
    fn take_zero(&mut self, bytes: &mut Vec<u8>, text: &mut Text) -> Result<(), Error> {
        let (mut stones, gaps) = (Vec::new(), Gaps::WithinLine);
        if !bytes.last().is_some_and(u8::is_ascii_alphanumeric) {
            let start = OpenRiver { stones: &mut stones, most: SHOWN, gaps };
            self.take_stones(start, |shown| bytes.extend_from_slice(shown))?;
        }
        if stones.is_empty() {
            bytes.push(b'0');
            self.start += 1;
        } else if stones.len() == SHOWN {
            stones.reserve(self.usual_length);
            let mut width = 0;
            self.take_stones(OpenRiver { stones: &mut stones, most: usize::MAX, gaps }, |cut| {
                width += cut.len()
            })?;
            self.usual_length = stones.len().min(4096);
            push_lossy(&mut text.string, std::mem::take(bytes));
            text.runs.push(Run { offset: text.string.len(), width, shown: SHOWN, stones: stones.into() });
        }
        Ok(())
    }

    /// The fast path. It leaves the last number of a run to the lexer, and shows `seen` what it took.
    fn take_stones(&mut self, river: OpenRiver, mut seen: impl FnMut(&[u8])) -> Result<(), Error> {
        loop {
            (self.reserve)(river.stones);
            let (length, wants_more) = run::take(self.unread(), river.stones, river.most, river.gaps);
            seen(&self.unread()[..length]);
            self.start += length;
            if !wants_more || !self.refill()? {
                return Ok(());
            }
        }
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    fn skip_feed(&mut self) {
        self.start += usize::from(self.unread().starts_with(b"\n"));
    }

    /// Waits for more bytes, and says whether any came.
    fn refill(&mut self) -> Result<bool, Error> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end, self.last_line) = (0, self.end - self.start, 0);
        while !self.is_finished {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_finished = true,
                Ok(count) => {
                    (self.end, self.bytes_read) = (self.end + count, self.bytes_read + count);
                    self.last_line = memchr::memrchr2(b'\n', b'\r', self.unread()).map_or(0, |at| at + 1);
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::FileTooLarge => return Err(Error::TooLong),
                Err(error) => return Err(Error::Unreadable(error)),
            }
        }
        Ok(false)
    }
}

fn push_lossy(string: &mut String, bytes: Vec<u8>) {
    match String::from_utf8(bytes) {
        Ok(valid) if string.is_empty() => *string = valid,
        Ok(valid) => string.push_str(&valid),
        Err(invalid) => string.push_str(&String::from_utf8_lossy(invalid.as_bytes())),
    }
}

/// Fails on the first byte past the limit.
pub fn limited(bytes: impl Read) -> impl Read {
    struct Limited<R>(io::Take<R>);

    impl<R: Read> Read for Limited<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.0.read(buffer)?;
            if self.0.limit() == 0 { Err(ErrorKind::FileTooLarge.into()) } else { Ok(count) }
        }
    }

    Limited(bytes.take(MAX_BYTES + 1))
}
