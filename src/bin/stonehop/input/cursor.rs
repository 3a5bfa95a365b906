//! A window that slides over the text, and knows its line and column.

use std::io::{ErrorKind, Read};

use super::error::{CONTEXT, InputError, Place};
use super::run::Run;
use super::token::{Kind, Token, Tokens};

/// How much of a line is in view when it is judged. It also bounds the length of a token.
const LOOKAHEAD: usize = 4096;

/// Bytes read at a time: enough to make system calls rare, few enough to stay in the cache.
const WINDOW: usize = 128 << 10;

pub struct Cursor {
    source: Box<dyn Read + Send>,
    window: Vec<u8>,
    position: usize,
    filled: usize,
    /// Before this position, the window holds the rest of the line or `LOOKAHEAD` bytes of it.
    in_view: usize,
    line: u64,
    /// Characters before the cursor on its line.
    column: u64,
}

impl Cursor {
    pub fn new(source: Box<dyn Read + Send>) -> Self {
        Self { source, window: vec![0; WINDOW], position: 0, filled: 0, in_view: 0, line: 1, column: 0 }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Passes over separators, and returns the next token without taking it.
    pub fn peek(&mut self) -> Result<Token, InputError> {
        loop {
            while self.position >= self.in_view {
                self.refill()?;
            }
            let token = Token::at(self.ahead());
            match token.kind {
                Kind::Separator => self.take(token),
                Kind::Nul => {
                    let help = "save the input as UTF-8, or as UTF-16 with a byte-order mark";
                    return Err(self.place(token).error("a NUL byte: this is not plain text", help));
                }
                _ => return Ok(token),
            }
        }
    }

    /// Moves past the token that `peek` returned.
    pub fn take(&mut self, token: Token) {
        if token.kind == Kind::Newline {
            (self.line, self.column) = (self.line + 1, 0);
        } else {
            let characters = self.text(token).iter().filter(|&&byte| byte & 0xC0 != 0x80);
            self.column += characters.count() as u64;
        }
        self.position += token.len;
    }

    /// Takes the rest of the line, but not its end.
    pub fn skip_line(&mut self) -> Result<(), InputError> {
        loop {
            let token = self.peek()?;
            if matches!(token.kind, Kind::Newline | Kind::End) {
                return Ok(());
            }
            self.take(token);
        }
    }

    /// In prose: takes a long stretch of plain letters and spaces at once, but for its last words,
    /// which may label what comes next.
    pub fn skip_plain_words(&mut self) {
        let plain =
            self.ahead().iter().take_while(|&&byte| byte.is_ascii_alphabetic() || byte == b' ').count();
        let skipped = plain.saturating_sub(CONTEXT);
        (self.position, self.column) = (self.position + skipped, self.column + skipped as u64);
    }

    /// Drops whatever has arrived of the current line.
    pub fn drop_line(&mut self) {
        let rest = &self.window[self.position..self.filled];
        self.position += rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
    }

    /// The bytes of the token that `peek` returned.
    pub fn text(&self, token: Token) -> &[u8] {
        &self.window[self.position..][..token.len]
    }

    /// The tokens from the one that `peek` returned to the end of its line.
    pub fn rest_of_line(&self) -> Tokens<'_> {
        Tokens::new(self.ahead())
    }

    /// The place of the token that `peek` returned.
    pub fn place(&self, token: Token) -> Place {
        let before = &self.window[self.position.saturating_sub(CONTEXT)..self.position];
        Place::new(self.line, self.column + 1, before, self.ahead(), token.len)
    }

    /// Whether the token that `peek` returned comes straight after a comma, semicolon or tab.
    pub fn follows_a_cell(&self) -> bool {
        matches!(self.window[..self.position], [.., b',' | b';' | b'\t'] | [.., b',' | b';' | b'\t', b'"'])
    }

    /// Whether no digit is left in the window.
    pub fn is_drained(&self) -> bool {
        !self.window[self.position..self.filled].iter().any(|&byte| byte.is_ascii_digit() || byte > 127)
    }

    /// Straight after a stone: takes the evenly written, ascending stones that follow it, up to
    /// `most` in all.
    pub fn take_run(&mut self, stones: &mut Vec<u64>, most: usize) {
        let run = Run::read(&self.window[self.position..self.filled], stones, most);
        self.position += run.bytes;
        self.line += run.lines;
        self.column = run.last_line_bytes + if run.lines == 0 { self.column } else { 0 };
    }

    fn ahead(&self) -> &[u8] {
        &self.window[self.position..self.filled.min(self.position + LOOKAHEAD)]
    }

    fn refill(&mut self) -> Result<(), InputError> {
        let spent = self.position.saturating_sub(CONTEXT);
        self.window.copy_within(spent..self.filled, 0);
        (self.position, self.filled) = (self.position - spent, self.filled - spent);
        self.in_view = 0;
        match self.source.read(&mut self.window[self.filled..]) {
            Ok(0) => self.in_view = usize::MAX,
            Ok(count) => {
                self.filled += count;
                let tail = self.filled.saturating_sub(LOOKAHEAD);
                let newline = self.window[tail..self.filled].iter().rposition(|&byte| byte == b'\n');
                self.in_view = tail + newline.map_or(0, |index| index + 1);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.downcast().unwrap_or_else(InputError::Unreadable)),
        }
        Ok(())
    }
}
