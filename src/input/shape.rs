//! What kind of line this is, judged from its first few tokens.

use super::names::{Label, Phrase};
use super::text::Span;
use super::token::{Kind, Token, Tokens, fold};
use crate::puzzle::Puzzle;

/// The tokens that are looked at. A label or a heading has no more.
const LOOKAHEAD: usize = 16;

/// The most words in a heading such as `Sample Input`, or in the name of a row.
const FEW_WORDS: usize = 3;

pub enum Shape<'a> {
    /// Nothing, or a rule or a code fence.
    Blank,
    /// A label for the lines below.
    Heading(Label),
    Row(Row<'a>),
    /// It starts with a bracket.
    Brackets,
    Comment,
    /// Anything else, and the label that it starts with.
    Prose(Label),
}

/// A line that is meant as bare numbers, whether or not it is right.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The bullet, label or name before the numbers.
    pub prefix: &'a str,
    pub label: Label,
    pub first: Token<'a>,
    pub second: Option<Token<'a>>,
    /// The tokens after the first.
    rest: Tokens<'a>,
}

impl<'a> Row<'a> {
    fn new(line: &'a Span, label: Label, mut tokens: Tokens<'a>) -> Option<Self> {
        let first = tokens.next_item()?;
        let prefix = line.as_str()[..line.offset_of(first.text)].trim_matches(|c: char| !is_part_of_label(c));
        let mut row = Self { prefix, label, first, second: None, rest: tokens };
        row.second = row.tokens().nth(1);
        Some(row)
    }

    /// The tokens that should be numbers. An `Output: 5` may follow them.
    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let mut rest = self.rest;
        let others = std::iter::from_fn(move || {
            let token = rest.next_item().filter(|token| token.kind != Kind::Comment)?;
            (token.kind != Kind::Word || !is_last_answer(token, rest)).then_some(token)
        });
        std::iter::once(self.first).chain(others)
    }

    pub fn is_single(&self) -> bool {
        self.second.is_none()
    }

    pub fn has_arrow(&self) -> bool {
        self.second.is_some_and(|token| token.kind == Kind::Arrow)
    }

    pub fn has_worded_prefix(&self) -> bool {
        self.prefix.contains(char::is_alphabetic)
    }

    /// What stands between the first two numbers.
    pub fn gap(&self) -> Option<&'a str> {
        self.second.map(|second| gap(self.rest, second))
    }
}

fn is_part_of_label(c: char) -> bool {
    c.is_alphanumeric() || ":=-*+•>".contains(fold(c))
}

fn is_last_answer(word: Token, rest: Tokens) -> bool {
    let mut phrase = Phrase::default();
    phrase.add(word.text, Puzzle::Frog);
    let kinds: Vec<Kind> = rest.items().take(3).map(|token| token.kind).collect();
    phrase.label(Label::Unknown).is_answer() && matches!(kinds[..], [Kind::Colon, _])
}

/// The text between where `tokens` stands and a later token.
fn gap<'a>(tokens: Tokens<'a>, next: Token) -> &'a str {
    &tokens.rest()[..next.text.as_ptr().addr() - tokens.rest().as_ptr().addr()]
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or_else(|| line.trim().strip_prefix("~~~"));
    language.is_some_and(|language| !language.contains([' ', '[', '`']))
}

/// A text without its numbers: `Case 1:` and `Case 2:` have the same.
pub fn pattern(text: &str) -> String {
    text.chars().filter(|&c| is_part_of_label(c) && !c.is_numeric()).collect()
}

impl<'a> Shape<'a> {
    pub fn of(line: &'a Span, puzzle: Puzzle) -> Self {
        let text = line.as_str().trim();
        let is_rule =
            text.chars().all(|c| "-=*|: ".contains(c)) && text.matches(['-', '=', '*']).count() >= 3;
        let mut tokens = line.tokens();
        let Some(first) = tokens.next_item().filter(|_| !is_rule && !is_fence(text)) else {
            return Self::Blank;
        };
        if line.text.is_mid_line {
            return Row::new(line, Label::Unknown, line.tokens()).map_or(Self::Blank, Self::Row);
        }
        if first.kind == Kind::Comment {
            return match Self::after_bullet(line, tokens, puzzle) {
                Self::Row(row) if row.label.marks_a_case() => Self::Row(row),
                Self::Heading(label) if label != Label::Unknown => Self::Heading(label),
                _ => Self::Comment,
            };
        }
        let mut marks = tokens.rest().chars().map(fold);
        let is_ordinal = first.is_number() && matches!(marks.next(), Some('.' | ')' | ':'));
        if is_ordinal && marks.next().is_none_or(char::is_whitespace) {
            let mark = tokens.rest().chars().next().map_or(0, char::len_utf8);
            let rest = Tokens::new(line.as_str(), line.offset_of(tokens.rest()) + mark);
            match (rest.peek(), tokens.peek().map(|token| token.kind)) {
                (Some(_), _) => return Self::after_bullet(line, rest, puzzle),
                // TopCoder heads its examples with `0)`.
                (None, Some(Kind::Close(_))) => return Self::Heading(Label::Case),
                (None, _) => {}
            }
        }
        let is_bullet = matches!(first.text, "-" | "*" | "+" | "•" | ">") && tokens.rest().starts_with(' ');
        let has_more = is_bullet && tokens.peek().is_some();
        Self::after_bullet(line, if has_more { tokens } else { line.tokens() }, puzzle)
    }

    fn after_bullet(line: &'a Span, mut tokens: Tokens<'a>, puzzle: Puzzle) -> Self {
        let (mut label, mut phrase, mut body) = (Label::Unknown, Phrase::default(), tokens);
        let (mut previous, mut has_colon) = (None, false);
        for _ in 0..LOOKAHEAD {
            let before = tokens;
            let Some(token) = tokens.next_item().filter(|token| token.kind != Kind::Comment) else {
                let heading = phrase.label(label);
                let is_short = !has_colon && phrase.words <= FEW_WORDS && phrase.is_heading();
                if is_short || previous == Some(Kind::Colon) && line.as_str().contains(char::is_alphabetic) {
                    return Self::Heading(heading);
                }
                break;
            };
            match (previous, token.kind) {
                (None, Kind::Open(_) | Kind::Close(_)) => return Self::Brackets,
                (_, Kind::Word) => phrase.add(token.text, puzzle),
                (Some(_), Kind::Colon) => {
                    (label, body, has_colon) = (std::mem::take(&mut phrase).label(label), tokens, true);
                }
                (Some(Kind::Word), Kind::Number(_)) if is_named_row(before, &phrase, puzzle) => {
                    let label = if phrase.words < FEW_WORDS { phrase.label(label) } else { label };
                    return Self::row(line, label, before);
                }
                (Some(Kind::Word), Kind::Number(_)) => {}
                _ => break,
            }
            previous = Some(token.kind);
        }
        let is_row = is_numbers(body, has_colon && !label.marks_a_case());
        if is_row { Self::row(line, label, body) } else { Self::Prose(label) }
    }

    fn row(line: &'a Span, label: Label, tokens: Tokens<'a>) -> Self {
        let is_case = label == Label::Unknown || label.marks_a_case();
        Row::new(line, label, tokens).filter(|_| is_case).map_or(Self::Prose(label), Self::Row)
    }
}

/// Whether the words before `tokens` name a row of numbers, as in `Ann,4,24` and not in `March 3, 2026`.
fn is_named_row(mut tokens: Tokens, name: &Phrase, puzzle: Puzzle) -> bool {
    let before = tokens;
    let Some(first) = tokens.next_item() else { return false };
    let is_zero = puzzle == Puzzle::Frog && first.kind == Kind::Number(Ok(0));
    let first_gap = gap(before, first).trim_matches('"');
    match tokens.items().next() {
        Some(second) if second.is_number() => {
            is_zero || name.words <= FEW_WORDS && first_gap == gap(tokens, second).trim_matches('"')
        }
        Some(_) => false,
        None => is_zero && first_gap.contains([',', ';', '\t']),
    }
}

/// Whether the tokens are meant as numbers: two of them lead, or too few words make a sentence.
fn is_numbers(tokens: Tokens, has_unknown_label: bool) -> bool {
    let mut items = tokens.items().take(LOOKAHEAD);
    let (Some(first), second) = (items.next(), items.next()) else { return false };
    let Some(second) = second else { return first.is_number() && first.text.contains(char::is_numeric) };
    if first.is_number() && (second.is_number() || second.kind == Kind::Arrow) {
        return true;
    }
    let all: Vec<Token> = [first, second].into_iter().chain(items).collect();
    let has = |kind: fn(Kind) -> bool| all.iter().any(|token| kind(token.kind));
    let is_formula = has(|kind| kind == Kind::Comparison) && has(|kind| kind == Kind::Word);
    let words: usize = all.iter().map(|token| token.words()).sum();
    !has_unknown_label
        && !is_formula
        && !has(|kind| matches!(kind, Kind::Open(_)))
        && all.iter().any(|token| token.is_number() || token.text.contains(char::is_numeric))
        && words <= usize::from(first.is_number())
}
