//! From bytes to lines.
//!
//! A river of ten million stones takes as much memory as text as it does as numbers. So a long run of
//! stones is parsed here, as it arrives, and the readers above see it with its middle cut out.

use std::io::{self, ErrorKind, Read};

use super::error::{Error, Problem};
use super::text::{Mark, Span, Text};
use super::token::{Kind, Tokens};
use super::{MAX_BYTES, run};

/// Bytes read at a time: enough to make system calls rare, few enough to stay in the cache.
const BUFFER: usize = 128 << 10;

/// A shorter run is left to the lexer, which is slower but holds each line to more rules.
const LONG_RUN: usize = 16;

/// The most room, in stones, that a run gets on the guess that it is as long as the one before.
const MOST_GUESSED: usize = 4096;

/// The bytes of a line that show whether it starts with a word.
const LINE_START: usize = 128;

/// The stones of a run that stay in the text. They show the readers what kind of line it is.
pub const SHOWN: usize = 3;

pub struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    bytes_read: usize,
    is_finished: bool,
    follows_return: bool,
    line: u64,
    column: usize,
    cuts_runs: bool,
    /// The first stones of what may be a run.
    trial: Vec<u64>,
    usual_length: usize,
    pub reserve: fn(&mut Vec<u64>),
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + Send + 'a>, cuts_runs: bool) -> Self {
        Self {
            source,
            buffer: vec![0; BUFFER],
            start: 0,
            end: 0,
            bytes_read: 0,
            is_finished: false,
            follows_return: false,
            line: 1,
            column: 0,
            cuts_runs,
            trial: Vec::new(),
            usual_length: 0,
            reserve: |_| {},
        }
    }

    pub fn has_whole_line(&self) -> bool {
        memchr::memrchr2(b'\n', b'\r', self.unread()).is_some()
    }

    pub fn is_drained(&self) -> bool {
        self.unread().trim_ascii_start().is_empty()
    }

    /// Whether more has been read than a page would put before its first case.
    pub fn is_far_in(&self) -> bool {
        self.bytes_read > 2 * BUFFER
    }

    /// Adds a line to `text`, and says whether there was one. With `joins_lists`, also adds the lines
    /// that a list or a run goes on over.
    pub fn add_to(&mut self, text: &mut Text, joins_lists: bool) -> Result<bool, Error> {
        let (mut has_line, mut is_in_list) = (false, false);
        while (!has_line || is_in_list) && self.has_more()? && !(is_in_list && self.sees_word()?) {
            if !text.marks.is_empty() {
                text.string.push('\n');
            }
            let start = text.string.len();
            self.add_line(text, joins_lists)?;
            (has_line, is_in_list) = (true, joins_lists && ends_in_list(&text.string[start..], is_in_list));
        }
        Ok(has_line)
    }

    fn has_more(&mut self) -> Result<bool, Error> {
        while !self.unread().is_empty() || self.refill()? {
            if !std::mem::take(&mut self.follows_return) || self.unread()[0] != b'\n' {
                return Ok(true);
            }
            self.start += 1;
        }
        Ok(false)
    }

    /// Whether the next line starts with a word, and so does not go on with a list.
    fn sees_word(&mut self) -> Result<bool, Error> {
        while !self.has_whole_line() && self.unread().len() < LINE_START && self.refill()? {}
        let start = String::from_utf8_lossy(&self.unread()[..self.unread().len().min(LINE_START)]);
        let line = start.split(['\r', '\n']).next().unwrap_or_default();
        Ok(Tokens(line).peek().is_some_and(|first| first.words() > 0) && !line.trim_start().starts_with('"'))
    }

    fn add_line(&mut self, text: &mut Text, joins_lists: bool) -> Result<(), Error> {
        self.mark(text);
        let mut bytes = Vec::with_capacity(LINE_START);
        while self.has_more()? {
            let (unread, zero) = (self.unread(), if self.cuts_runs { b'0' } else { b'\n' });
            let length = memchr::memchr3(b'\n', b'\r', zero, unread).unwrap_or(unread.len());
            let stop = unread.get(length).copied();
            bytes.extend_from_slice(&unread[..length]);
            self.start += length;
            match stop {
                Some(b'0')
                    if !bytes.last().is_some_and(u8::is_ascii_alphanumeric)
                        && self.sees_run(joins_lists)? =>
                {
                    self.push(text, &std::mem::take(&mut bytes))?;
                    self.cut_run(text, joins_lists)?;
                    if self.column == 0 {
                        return Ok(());
                    }
                    self.mark(text);
                }
                Some(b'0') => {
                    bytes.push(b'0');
                    self.start += 1;
                }
                Some(line_end) => {
                    let is_crlf = self.unread().starts_with(b"\r\n");
                    self.follows_return = line_end == b'\r' && !is_crlf;
                    self.start += 1 + usize::from(is_crlf);
                    break;
                }
                None => {}
            }
        }
        let pushed = self.push(text, &bytes);
        (self.line, self.column) = (self.line + 1, 0);
        pushed
    }

    fn mark(&self, text: &mut Text) {
        text.marks.push(Mark { offset: text.string.len(), line: self.line, column: self.column });
    }

    fn push(&mut self, text: &mut Text, bytes: &[u8]) -> Result<(), Error> {
        let part = String::from_utf8_lossy(bytes);
        text.string.push_str(&part);
        self.column += part.chars().count();
        let Some(at) = part.find('\0').map(|at| text.string.len() - part.len() + at) else { return Ok(()) };
        let line = Span::all(std::mem::take(text));
        Err(line.of(&line.as_str()[at..=at]).error(Problem::Nul))
    }

    /// Whether a long run starts here. It waits for no more than the end of the line to tell.
    fn sees_run(&mut self, over_lines: bool) -> Result<bool, Error> {
        loop {
            self.trial.clear();
            let (_, wants_more) =
                run::take(&self.buffer[self.start..self.end], &mut self.trial, LONG_RUN, over_lines);
            if !wants_more || self.unread().ends_with(b"\n") || !self.refill()? {
                return Ok(self.trial.len() == LONG_RUN);
            }
        }
    }

    fn cut_run(&mut self, text: &mut Text, over_lines: bool) -> Result<(), Error> {
        let (mut stones, first_line) = (Vec::with_capacity(self.usual_length), self.line);
        let (length, _) = run::take(self.unread(), &mut stones, SHOWN, over_lines);
        let shown = String::from_utf8_lossy(&self.unread()[..length]).replace(['\r', '\n'], " ");
        let last =
            shown.trim_end_matches(|c: char| !c.is_ascii_digit()).trim_end_matches(char::is_numeric).len();
        let offset = text.string.len() + last;
        text.string.push_str(&shown);
        self.pass(length);
        loop {
            (self.reserve)(&mut stones);
            let (length, wants_more) = run::take(self.unread(), &mut stones, usize::MAX, over_lines);
            self.pass(length);
            // Whoever writes a river on one line may be waiting for its answer.
            let is_whole_line = self.line == first_line && self.unread().ends_with(b"\n");
            if !wants_more || is_whole_line || !self.refill()? {
                self.usual_length = (stones.len() + LONG_RUN).min(MOST_GUESSED);
                text.runs.push((offset, stones.into()));
                return Ok(());
            }
        }
    }

    /// Moves past the bytes of a run.
    fn pass(&mut self, length: usize) {
        let bytes = &self.buffer[self.start..][..length];
        let lines = memchr::memchr_iter(b'\n', bytes).count();
        let last_end = if lines > 0 { memchr::memrchr(b'\n', bytes) } else { None };
        self.column = last_end.map_or(self.column + length, |at| length - at - 1);
        (self.line, self.start) = (self.line + lines as u64, self.start + length);
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Waits for more bytes, and says whether any came.
    fn refill(&mut self) -> Result<bool, Error> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while !self.is_finished {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_finished = true,
                Ok(count) => {
                    (self.end, self.bytes_read) = (self.end + count, self.bytes_read + count);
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

/// Whether a bracket is open at the end of the line, with no sentence or field after it.
fn ends_in_list(line: &str, was_in_list: bool) -> bool {
    let has_bracket = !line.is_ascii() || memchr::memchr3(b'[', b'(', b'{', line.as_bytes()).is_some();
    let is_closed = line.ends_with(']') && memchr::memchr2(b'#', b'/', line.as_bytes()).is_none();
    (was_in_list || has_bracket)
        && !is_closed
        && Tokens(line).fold(was_in_list, |is_in_list, token| match token.kind {
            Kind::Open(_) => true,
            Kind::Close(_) | Kind::Colon => false,
            _ => is_in_list && token.words() == 0,
        })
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
