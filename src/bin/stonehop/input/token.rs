//! The lexer: one token from the front of some bytes.

use super::number::{self, Flaw};
use super::words::is_placeholder;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(u64),
    /// Starts like a number, but is no position or slab.
    Flawed(Flaw),
    Word,
    /// Spaces, commas, quotes and markup.
    Separator,
    /// `:` or `=`, which ends a label.
    Colon,
    /// A comparison or an arrow, which marks a sentence.
    Relation,
    Ellipsis,
    /// `#` or `//`.
    Comment,
    Open(Bracket),
    Close(Bracket),
    Symbol,
    Nul,
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// In bytes.
    pub len: usize,
}

impl Kind {
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number(_) | Self::Flawed(_))
    }
}

impl Token {
    #[inline]
    pub fn at(bytes: &[u8]) -> Self {
        let (kind, len) = match bytes {
            [] => (Kind::End, 0),
            [b' ' | b',', ..] => {
                (Kind::Separator, 1 + bytes[1..].iter().take_while(|&&byte| byte == b' ').count())
            }
            [b'\n', ..] => (Kind::Newline, 1),
            [b'\r', b'\n', ..] => (Kind::Newline, 2),
            _ => {
                let mut scan = Scan { bytes, len: 0 };
                (scan.token(), scan.len)
            }
        };
        Self { kind, len }
    }
}

/// The tokens of one line with their bytes, separators left out.
#[derive(Clone)]
pub struct Tokens<'a>(&'a [u8]);

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The bytes after the token returned last.
    pub fn rest(&self) -> &'a [u8] {
        self.0
    }

    pub fn next_kind(&self) -> Option<Kind> {
        self.clone().next().map(|(kind, _)| kind)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Kind, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Token { kind, len } = Token::at(self.0);
            if matches!(kind, Kind::Newline | Kind::End) {
                return None;
            }
            let text = self.0.split_off(..len)?;
            if kind != Kind::Separator {
                return Some((kind, text));
            }
        }
    }
}

/// Full-width forms and other look-alikes, as ASCII. Unicode's compatibility folding would not do:
/// it turns `10⁵` into `105`.
pub fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '−' | '–' => '-',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' | '。' => ',',
        '“' | '”' | '‘' | '’' | '「' | '」' | '«' | '»' => '"',
        _ => c,
    }
}

/// Chinese and Japanese put no space between a word and a number.
pub fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}')
}

/// Bytes that are not UTF-8 count as letters: they are most often a label in a legacy encoding.
fn is_letter_or_digit(c: char) -> bool {
    (c.is_alphanumeric() && !is_ideograph(c)) || c == '_' || c == char::REPLACEMENT_CHARACTER
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}')
}

/// Folded characters from the front of some bytes.
#[derive(Clone, Copy)]
struct Scan<'a> {
    bytes: &'a [u8],
    len: usize,
}

impl Scan<'_> {
    /// The next character, or a line end after the last.
    #[inline]
    fn next(&mut self) -> char {
        let (c, len) = match &self.bytes[self.len..] {
            [] => ('\n', 0),
            [byte @ 0..128, ..] => (char::from(*byte), 1),
            rest => {
                let valid = rest[..rest.len().min(4)].utf8_chunks().next().map_or("", |chunk| chunk.valid());
                valid.chars().next().map_or((char::REPLACEMENT_CHARACTER, 1), |c| (fold(c), c.len_utf8()))
            }
        };
        self.len += len;
        c
    }

    /// Keeps what `read` consumes if it returns true.
    #[inline]
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut trial = *self;
        let matched = read(&mut trial);
        if matched {
            *self = trial;
        }
        matched
    }

    #[inline]
    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.attempt(|scan| wanted(scan.next()))
    }

    fn eat_str(&mut self, text: &str) -> bool {
        self.attempt(|scan| text.chars().all(|c| scan.next() == c))
    }

    /// Consumes up to `most` characters, and returns how many.
    #[inline]
    fn eat_many(&mut self, most: usize, wanted: impl Fn(char) -> bool) -> usize {
        (0..most).take_while(|_| self.eat(&wanted)).count()
    }

    fn eat_digits(&mut self, most: usize) -> usize {
        self.eat_many(most, |c| c.is_ascii_digit())
    }

    fn sees(mut self, wanted: impl Fn(char) -> bool) -> bool {
        wanted(self.next())
    }

    fn token(&mut self) -> Kind {
        let first = self.next();
        let digit_follows = self.sees(|c| c.is_ascii_digit());
        match first {
            '0'..='9' => self.number(),
            '-' | '+' | '.' if digit_follows => self.number(),
            '"' if digit_follows && self.attempt(Self::grouped_cell) => Kind::Flawed(Flaw::Grouped),
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Kind::Newline,
            '\0' => Kind::Nul,
            '(' => Kind::Open(Bracket::Round),
            '[' => Kind::Open(Bracket::Square),
            '{' => Kind::Open(Bracket::Curly),
            ')' => Kind::Close(Bracket::Round),
            ']' => Kind::Close(Bracket::Square),
            '}' => Kind::Close(Bracket::Curly),
            '…' | '⋯' => Kind::Ellipsis,
            '.' if self.eat_many(usize::MAX, |c| c == '.') > 0 => Kind::Ellipsis,
            '#' if digit_follows => self.word(),
            // A spreadsheet's error value, such as #N/A or #REF!, stands where a number should.
            '#' if self.attempt(Self::cell_error) => Kind::Flawed(Flaw::Garbled),
            '#' => Kind::Comment,
            '/' if self.eat_str("/") => Kind::Comment,
            '<' if self.attempt(Self::tag) => Kind::Separator,
            '&' if ["lt;", "gt;", "le;", "ge;"].iter().any(|name| self.eat_str(name)) => Kind::Relation,
            '&' if self.attempt(Self::entity) => Kind::Separator,
            '-' if self.eat_str(">") => Kind::Relation,
            '=' | '!' if self.eat(|c| "=>".contains(c)) => Kind::Relation,
            '<' | '>' | '≤' | '≥' | '⩽' | '⩾' | '≠' | '→' => {
                self.eat_str("=");
                Kind::Relation
            }
            ':' | '=' => {
                self.eat_str("=");
                Kind::Colon
            }
            '*' if self.eat_str("*") => Kind::Separator,
            '\\' => {
                self.attempt(|scan| scan.eat(|c| "nrt".contains(c)) && !scan.sees(char::is_alphabetic));
                Kind::Separator
            }
            ',' | ';' | '.' | '"' | '\'' | '`' | '|' | '$' | '\u{1A}' => Kind::Separator,
            c if c.is_whitespace() || is_invisible(c) => Kind::Separator,
            c if is_ideograph(c) => {
                self.eat_many(usize::MAX, is_ideograph);
                Kind::Word
            }
            c if c.is_numeric() => self.number(),
            c if is_letter_or_digit(c) && c != '_' => self.word(),
            _ => Kind::Symbol,
        }
    }

    /// A name, with any subscripts: `stones.length`, `k-1`, `dp[i][0]`, `int[]`.
    fn word(&mut self) -> Kind {
        while self.eat(is_letter_or_digit)
            || self.attempt(|scan| scan.eat(|c| "-.'".contains(c)) && scan.eat(is_letter_or_digit))
            || self.attempt(Self::subscript)
        {}
        self.attempt(|scan| {
            scan.eat_str("/") && scan.eat(|c| "aA".contains(c)) && is_placeholder(&scan.bytes[..scan.len])
        });
        if is_placeholder(&self.bytes[..self.len]) { Flaw::Placeholder.into() } else { Kind::Word }
    }

    fn subscript(&mut self) -> bool {
        self.eat_str("[") && {
            self.eat_many(20, |c| is_letter_or_digit(c) || "+-".contains(c));
            self.eat_str("]")
        }
    }

    /// Takes all that clings to the digits, so that `2*3` or `1.5k` cannot pass for other numbers.
    fn number(&mut self) -> Kind {
        self.eat_digits(usize::MAX);
        let joins = |c| ".'^*+-/:~".contains(c) || is_invisible(c);
        while self.eat(|c| is_letter_or_digit(c) || c == '%')
            || self.attempt(|scan| (scan.eat_str("**") || scan.eat(joins)) && scan.eat_digits(1) == 1)
            || self.eat_str("<sup>")
        {}
        number::parse(&self.bytes[..self.len])
    }

    /// The rest of `"1,234"`: one number in a quoted cell, or two?
    fn grouped_cell(&mut self) -> bool {
        self.eat_digits(3);
        let groups = (0..).take_while(|_| self.attempt(|scan| scan.eat_str(",") && scan.eat_digits(3) == 3));
        groups.count() > 0 && self.eat_str("\"")
    }

    fn cell_error(&mut self) -> bool {
        self.eat_str("N/A")
            || self.eat_many(6, |c| c.is_ascii_uppercase() || "/0".contains(c)) >= 3
                && self.eat(|c| "!?".contains(c))
    }

    fn tag(&mut self) -> bool {
        self.eat(|c| c.is_ascii_alphabetic() || c == '/') && {
            self.eat_many(300, |c| !"<>[\r\n".contains(c));
            self.eat_str(">")
        }
    }

    fn entity(&mut self) -> bool {
        self.eat_many(8, |c| c.is_ascii_alphanumeric() || c == '#') > 1 && self.eat_str(";")
    }
}
