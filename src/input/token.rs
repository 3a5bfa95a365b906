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
    /// From `#` or `//` to the end of the line.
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
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// How many real words it is. A mistyped number such as `x` or `l0` is none.
    pub fn words(&self) -> usize {
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).take(3).count();
        match self.text.chars().next().filter(|_| self.kind == Kind::Word) {
            Some(first) if is_ideograph(first) => letters.div_ceil(2),
            // One that starts with a digit is a date.
            Some(first) => {
                usize::from(letters > 1 || first.is_numeric() || first == char::REPLACEMENT_CHARACTER)
            }
            None => 0,
        }
    }
}

/// The tokens of a text. Spaces, quotes and markup only separate them.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn peek(mut self) -> Option<Token<'a>> {
        self.next()
    }

    /// The next token other than a comma or a comment.
    pub fn next_item(&mut self) -> Option<Token<'a>> {
        self.find(|token| !matches!(token.kind, Kind::Comma | Kind::Comment))
    }

    pub fn items(mut self) -> impl Iterator<Item = Token<'a>> + Clone {
        std::iter::from_fn(move || self.next_item())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while !self.0.is_empty() {
            let (kind, length) = match self.0.as_bytes() {
                [b' ', ..] => (None, 1),
                [b',', ..] => (Some(Kind::Comma), 1),
                _ => plain_number(self.0).unwrap_or_else(|| lex(self.0)),
            };
            let text;
            (text, self.0) = self.0.split_at(length);
            if let Some(kind) = kind {
                return Some(Token { kind, text });
            }
        }
        None
    }
}

/// The kind and the length of the token that `text` starts with. A separator has no kind.
fn lex(text: &str) -> (Option<Kind>, usize) {
    let mut chars = text.chars();
    let first = chars.next().unwrap_or_default();
    let (one, second) = (first.len_utf8(), chars.next().unwrap_or_default());
    let two = one + second.len_utf8();
    let (kind, length) = match (fold(first), fold(second)) {
        ('0'..='9', _) | ('-' | '+' | '.', '0'..='9') => number(text),
        (',' | ';', _) => (Kind::Comma, one),
        ('"', '1'..='9') if let Some(length) = grouped_cell(text) => {
            (Kind::Number(Err(Flaw::Grouped)), length)
        }
        // 【输入】 is a heading in bold.
        ('[', next) if is_ideograph(next) => return (None, one),
        (bracket @ ('(' | '[' | '{'), _) => (Kind::Open(bracket), one),
        (')', _) => (Kind::Close('('), one),
        (']', _) => (Kind::Close('['), one),
        ('}', _) => (Kind::Close('{'), one),
        ('.', '.') => (Kind::Symbol, length(text, |c| c == '.')),
        ('#', '0'..='9') => (Kind::Word, one + length(&text[one..], |c| c.is_ascii_digit())),
        ('#', _) if let Some(length) = cell_error(text) => (Kind::Number(Err(Flaw::Garbled)), length),
        ('#', _) | ('/', '/') => (Kind::Comment, text.find('\n').unwrap_or(text.len())),
        (':', '/' | ':') => (Kind::Symbol, two),
        ('<' | '&', 'a'..='z' | 'A'..='Z' | '/' | '#') if let Some(markup) = markup(text) => return markup,
        ('-' | '=', '>') => (Kind::Arrow, two),
        ('→', _) => (Kind::Arrow, one),
        ('=' | '!' | '<' | '>', '=') => (Kind::Comparison, two),
        ('<' | '>' | '≤' | '≥' | '⩽' | '⩾' | '≠', _) => (Kind::Comparison, one),
        (':', '=') => (Kind::Colon, two),
        (':' | '=', _) => (Kind::Colon, one),
        ('*', '*') => return (None, two),
        ('\\', 'n' | 'r' | 't') if !chars.next().is_some_and(char::is_alphabetic) => return (None, two),
        ('.' | '"' | '\'' | '`' | '|' | '$' | '\\' | '\u{1A}', _) => return (None, one),
        (c, _) if c.is_whitespace() || is_invisible(c) => return (None, one),
        (c, _) if is_ideograph(c) => {
            let length = length(text, is_ideograph);
            (Kind::Word, length + if text[length..].starts_with('】') { '】'.len_utf8() } else { 0 })
        }
        (c, _) if is_letter(c) => word(text),
        _ => (Kind::Symbol, one),
    };
    (Some(kind), length)
}

/// The bytes at the start of `text` whose folded characters are `wanted`.
fn length(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    text.find(|c| !wanted(fold(c))).unwrap_or(text.len())
}

/// The commonest token, which needs none of the rules below.
fn plain_number(text: &str) -> Option<(Option<Kind>, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let ends_there = matches!(text.as_bytes()[digits..], [] | [b' ' | b',' | b']' | b'}', ..]);
    (ends_there && (digits == 1 || digits > 1 && !text.starts_with('0')))
        .then(|| (Some(Kind::Number(text[..digits].parse().map_err(|_| Flaw::TooLarge))), digits))
}

/// Takes all that clings to the digits, so that `2*3` or `10万` cannot pass for other numbers.
fn number(text: &str) -> (Kind, usize) {
    let joins = |c| ".'^*+-/:~".contains(c) || is_invisible(c);
    let mut end = 0;
    loop {
        end += length(&text[end..], |c| is_letter(c) || joins(c) || "%百千万亿".contains(c));
        // Spreadsheets put a space that does not break between thousands.
        let group = text[end..].strip_prefix(['\u{A0}', '\u{2009}', '\u{202F}']);
        match group.filter(|group| length(group, |c| c.is_ascii_digit()) == 3) {
            Some(group) => end = text.len() - group.len(),
            None => break,
        }
    }
    let token = text[..end].trim_end_matches(|c| joins(fold(c)));
    let ascii: String = token.chars().take(number::LONGEST).map(|c| fold(c).to_ascii_lowercase()).collect();
    (if number::is_date(&ascii) { Kind::Word } else { Kind::Number(number::value(&ascii)) }, token.len())
}

/// A name, with any subscripts: `stones.length`, `k-1`, `dp[i][0]`, `int[]`.
fn word(text: &str) -> (Kind, usize) {
    let mut end = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    end += length(&text[end..], |c| is_letter(c) || "-.'/".contains(c));
    end = text[..end].trim_end_matches(|c| !is_letter(fold(c))).len();
    // NumPy prints 3 as `np.int64(3)`.
    if let Some(inside) = text[end..].strip_prefix('(').filter(|_| text.starts_with("np."))
        && let digits @ 1.. = length(inside, |c| c.is_ascii_digit() || ".-".contains(c))
        && inside[digits..].starts_with(')')
    {
        return (Kind::Number(number::value(&inside[..digits])), end + digits + 2);
    }
    while let Some(inside) = text[end..].strip_prefix('[').or_else(|| text[end..].strip_prefix("\\["))
        && let Some(after) =
            inside[length(inside, |c| is_letter(c) || "+-\\".contains(c))..].strip_prefix(']')
    {
        end = text.len() - after.len();
    }
    let placeholders = ["nan", "null", "none", "na", "n/a", "inf", "infinity", "undefined"];
    let is_placeholder = placeholders.iter().any(|known| text[..end].eq_ignore_ascii_case(known));
    (if is_placeholder { Kind::Number(Err(Flaw::Placeholder)) } else { Kind::Word }, end)
}

/// `"1,234"`: one number in a quoted cell, or two?
fn grouped_cell(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('"')?;
    let (cell, after) = inside.split_at(length(inside, |c| c.is_ascii_digit() || c == ','));
    let (head, groups) = cell.split_once(',')?;
    let is_grouped = head.len() <= 3 && groups.split(',').all(|group| group.len() == 3);
    (is_grouped && after.starts_with('"')).then_some(cell.len() + 2)
}

/// A spreadsheet's `####`, `#N/A` or `#REF!`, as against Markdown's `#### Heading`.
fn cell_error(text: &str) -> Option<usize> {
    let (cell, after) = text.split_at(length(text, |c| c.is_ascii_uppercase() || "#/0!?".contains(c)));
    let is_heading = after.starts_with(' ') && after.chars().take(16).any(char::is_alphabetic);
    (cell == "#N/A" || cell.ends_with(['!', '?']) || cell.ends_with("##") && !is_heading)
        .then_some(cell.len())
}

/// An HTML tag or entity. A tag that does not only format may name what it holds, as `<M>` does.
fn markup(text: &str) -> Option<(Option<Kind>, usize)> {
    const FORMATS: &str =
        "html body div p pre code span font b i u em strong br ul ol li table tr td th h2 h3 nbsp quot";
    let is_tag = text.starts_with('<');
    let inside = text.strip_prefix(['<', '&'])?;
    let end =
        length(inside, |c| if is_tag { !"<>[\n".contains(c) } else { c.is_ascii_alphanumeric() || c == '#' });
    let name = inside[..end].split([' ', '/']).find(|name| !name.is_empty())?;
    let kind = match name {
        "lt" | "gt" | "le" | "ge" => Some(Kind::Comparison),
        _ => (!FORMATS.split(' ').any(|known| known == name) && name != "#160").then_some(Kind::Symbol),
    };
    inside[end..].starts_with(if is_tag { '>' } else { ';' }).then_some((kind, end + 2))
}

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

/// Chinese and Japanese put no space between a word and a number.
fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}')
}

/// Digits count, and so do bytes that were not UTF-8: they are most often a label in an old encoding.
fn is_letter(c: char) -> bool {
    (c.is_alphanumeric() && !is_ideograph(c)) || c == '_' || c == char::REPLACEMENT_CHARACTER
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}')
}
