//! The lexer.

use super::number::{self, Flaw};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A number, or something that tries to be one.
    Number(Result<u64, Flaw>),
    Word,
    /// `,` or `;`.
    Comma,
    /// `:` or `=`, which ends a label.
    Colon,
    Arrow,
    Comparison,
    /// `#` or `//`.
    Comment,
    /// A bracket, with the ASCII form of the one that opens it.
    Open(char),
    Close(char),
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// How many real words it is. A mistyped number such as `x` or `l0` is none.
    pub fn words(self) -> usize {
        if self.kind != Kind::Word || self.text.contains(|c: char| c.is_ascii_digit()) {
            return usize::from(self.kind == Kind::Word && self.text.starts_with(char::is_numeric));
        }
        match self.text.chars().take(3).count() {
            1 => 0,
            3 if self.text.starts_with(is_ideograph) => 2,
            _ => 1,
        }
    }

    pub fn flaw(self) -> Flaw {
        match self.kind {
            Kind::Number(Err(flaw)) => flaw,
            _ if self.text.starts_with(['…', '⋯']) || self.text.starts_with("..") => Flaw::Ellipsis,
            _ => Flaw::Garbled,
        }
    }
}

/// The tokens of a text. Spaces, quotes and markup only separate them.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.at;
            let first = self.next_char()?;
            if let Some(kind) = self.kind(first, start) {
                return Some(Token { kind, text: &self.text[start..self.at] });
            }
        }
    }
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    /// The text after the last token.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    /// The next token other than a comma.
    pub fn next_item(&mut self) -> Option<Token<'a>> {
        self.find(|token| token.kind != Kind::Comma)
    }

    /// The tokens up to a comment, without commas.
    pub fn items(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::from_fn(move || self.next_item().filter(|token| token.kind != Kind::Comment)).fuse()
    }

    /// Takes the rest of the token that starts with `first`. A separator has no kind.
    fn kind(&mut self, first: char, start: usize) -> Option<Kind> {
        Some(match first {
            ' ' => return None,
            ',' | ';' => Kind::Comma,
            '0'..='9' => self.number(start),
            '-' | '+' | '.' if self.sees(is_digit) => self.number(start),
            '"' if self.attempt(Self::grouped_cell) => Kind::Number(Err(Flaw::Grouped)),
            // 【输入】 is a heading in bold.
            '[' if self.sees(is_ideograph) => return None,
            ']' if self.text[..start].ends_with(is_ideograph) => return None,
            '(' | '[' | '{' => Kind::Open(first),
            ')' => Kind::Close('('),
            ']' => Kind::Close('['),
            '}' => Kind::Close('{'),
            '.' if self.eat_all(|c| c == '.') > 0 => Kind::Symbol,
            '#' if self.sees(is_digit) => self.word(start),
            '#' if self.spreadsheet_error() => Kind::Number(Err(Flaw::Garbled)),
            '#' => Kind::Comment,
            '/' if self.eat_str("/") => Kind::Comment,
            '<' if self.attempt(Self::tag) => {
                let name = self.text[start..self.at]
                    .split(|c: char| !c.is_alphanumeric())
                    .find(|name| !name.is_empty());
                return (!name.is_some_and(|name| HTML_TAGS.split(' ').any(|tag| tag == name)))
                    .then_some(Kind::Symbol);
            }
            '&' if ["lt;", "gt;", "le;", "ge;"].iter().any(|name| self.eat_str(name)) => Kind::Comparison,
            '&' if self.attempt(Self::entity) => return None,
            '-' | '=' if self.eat_str(">") => Kind::Arrow,
            '→' => Kind::Arrow,
            '=' | '!' if self.eat_str("=") => Kind::Comparison,
            '<' | '>' | '≤' | '≥' | '⩽' | '⩾' | '≠' => {
                self.eat_str("=");
                Kind::Comparison
            }
            ':' if self.eat_str(":") => Kind::Symbol,
            ':' | '=' => {
                self.eat_str("=");
                Kind::Colon
            }
            '*' if self.eat_str("*") => return None,
            '\\' => {
                self.attempt(|escape| escape.eat(|c| "nrt".contains(c)) && !escape.sees(char::is_alphabetic));
                return None;
            }
            '.' | '"' | '\'' | '`' | '|' | '$' | '\u{1A}' => return None,
            c if c.is_whitespace() || is_invisible(c) => return None,
            c if is_ideograph(c) => {
                self.eat_all(is_ideograph);
                Kind::Word
            }
            c if c.is_numeric() => self.number(start),
            c if is_letter_or_digit(c) && c != '_' => self.word(start),
            _ => Kind::Symbol,
        })
    }

    /// A name, with any subscripts: `stones.length`, `k-1`, `dp[i][0]`, `int[]`.
    fn word(&mut self, start: usize) -> Kind {
        self.at += self.rest().bytes().take_while(u8::is_ascii_alphabetic).count();
        while self.eat(is_letter_or_digit)
            || self.attempt(|word| word.eat(|c| "-.'".contains(c)) && word.eat(is_letter_or_digit))
            || self.attempt(Self::subscript)
        {}
        let word = &self.text[start..self.at];
        // NumPy prints 3 as `np.int64(3)`.
        if word.starts_with("np.") && word.ends_with(is_digit) && self.eat_str("(") {
            let digits = self.at;
            self.eat(|c| c == '-' || is_digit(c));
            let value = self.number(digits);
            return if self.eat_str(")") { value } else { Kind::Number(Err(Flaw::Garbled)) };
        }
        let is_placeholder = PLACEHOLDERS.iter().any(|known| word.eq_ignore_ascii_case(known))
            || word.eq_ignore_ascii_case("n") && (self.eat_str("/a") || self.eat_str("/A"));
        if is_placeholder { Kind::Number(Err(Flaw::Placeholder)) } else { Kind::Word }
    }

    fn subscript(&mut self) -> bool {
        self.eat_str("\\");
        self.eat_str("[") && {
            self.eat_all(|c| is_letter_or_digit(c) || "+-\\".contains(c));
            self.eat_str("]")
        }
    }

    /// Takes all that clings to the digits, so that `2*3` or `10万` cannot pass for other numbers.
    fn number(&mut self, start: usize) -> Kind {
        self.at += self.rest().bytes().take_while(u8::is_ascii_digit).count();
        let plain = &self.text[start..self.at];
        if matches!(self.rest().as_bytes(), [] | [b' ' | b',' | b']', ..])
            && let [b'1'..=b'9', ..] | [b'0'] = plain.as_bytes()
        {
            return Kind::Number(plain.parse().map_err(|_| Flaw::TooLarge));
        }
        let joins = |c| ".'^*+-/:~".contains(c) || is_invisible(c);
        while self.eat(|c| is_letter_or_digit(c) || "%百千万亿".contains(c))
            || self.attempt(|rest| (rest.eat_str("**") || rest.eat(joins)) && rest.eat(is_digit))
            || self.attempt(|rest| rest.eat(is_thin_space) && rest.eat_all(is_digit) == 3)
            || self.eat_str("<sup>")
        {}
        let as_ascii = |c| if is_thin_space(c) { ' ' } else { fold(c).to_ascii_lowercase() };
        let text: String =
            self.text[start..self.at].chars().take(number::MAX_CHARACTERS).map(as_ascii).collect();
        if number::is_date(&text) { Kind::Word } else { Kind::Number(number::value(&text)) }
    }

    /// The rest of `"1,234"`: one number in a quoted cell, or two?
    fn grouped_cell(&mut self) -> bool {
        let group = |rest: &mut Self| rest.eat_str(",") && rest.eat_all(is_digit) == 3;
        if self.sees(|c| c == '0') || !(1..=3).contains(&self.eat_all(is_digit)) || !self.attempt(group) {
            return false;
        }
        while self.attempt(group) {}
        self.eat_str("\"")
    }

    /// The rest of `####`, `#N/A` or `#REF!`. Markdown's `#### Heading` is a comment.
    fn spreadsheet_error(&mut self) -> bool {
        if self.eat_all(|c| c == '#') > 0 {
            let rest = self.rest();
            return !rest.starts_with(' ') || !rest.contains(char::is_alphabetic);
        }
        self.eat_str("N/A")
            || self.attempt(|rest| {
                rest.eat_all(|c| c.is_ascii_uppercase() || "/0".contains(c)) >= 3
                    && rest.eat(|c| "!?".contains(c))
            })
    }

    fn tag(&mut self) -> bool {
        self.eat(|c| c.is_ascii_alphabetic() || c == '/') && {
            self.eat_all(|c| !"<>[\n".contains(c));
            self.eat_str(">")
        }
    }

    fn entity(&mut self) -> bool {
        self.eat_str("#");
        self.eat_all(|c| c.is_ascii_alphanumeric()) > 1 && self.eat_str(";")
    }

    fn next_char(&mut self) -> Option<char> {
        let c = self.rest().chars().next()?;
        self.at += c.len_utf8();
        Some(fold(c))
    }

    /// Keeps what `read` takes if it returns true.
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut trial = *self;
        let matched = read(&mut trial);
        if matched {
            *self = trial;
        }
        matched
    }

    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.attempt(|rest| rest.next_char().is_some_and(wanted))
    }

    fn eat_str(&mut self, text: &str) -> bool {
        self.attempt(|rest| text.chars().all(|c| rest.next_char() == Some(c)))
    }

    /// Returns how many characters it took.
    fn eat_all(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.eat(&wanted) {
            count += 1;
        }
        count
    }

    fn sees(mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.eat(wanted)
    }
}

/// What programs and spreadsheets put where a number is missing.
const PLACEHOLDERS: [&str; 7] = ["nan", "null", "none", "na", "inf", "infinity", "undefined"];

/// Tags that only format. Any other may name what it holds, as `<M>24</M>` does.
const HTML_TAGS: &str =
    "html body div p pre code span font b i u em strong br ul ol li table tr td th h1 h2 h3 h4";

/// Full-width forms and other look-alikes, as ASCII. Unicode's compatibility folding would not do:
/// it turns `10⁵` into `105`.
pub fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' => c,
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '−' | '–' => '-',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '、' | '。' => ',',
        '“' | '”' | '‘' | '’' | '「' | '」' | '«' | '»' => '"',
        _ => c,
    }
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Chinese and Japanese put no space between a word and a number.
fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}')
}

/// Bytes that were not UTF-8 count as letters: they are most often a label in a legacy encoding.
fn is_letter_or_digit(c: char) -> bool {
    (c.is_alphanumeric() && !is_ideograph(c)) || c == '_' || c == char::REPLACEMENT_CHARACTER
}

/// The spaces that spreadsheets put between thousands.
fn is_thin_space(c: char) -> bool {
    matches!(c, '\u{A0}' | '\u{2009}' | '\u{202F}')
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}')
}
