//! What kind of line this is, judged from its first few tokens.

use super::names::{Name, Phrase};
use super::number;
use super::text::offset;
use super::token::{Kind, Token, Tokens, fold};
use crate::puzzle::Puzzle;

/// The tokens that are looked at. A label or a heading has no more.
const LOOKAHEAD: usize = 16;

/// The most words in a heading without a colon, such as `Sample Input`.
const FEW_WORDS: usize = 3;

pub enum Shape<'a> {
    Blank,
    /// A label for the lines below.
    Heading(Name),
    Row(Row<'a>),
    /// It starts with a bracket.
    Brackets,
    /// A comment, without its `#`.
    Comment(&'a str),
    /// Anything else, and the label that it starts with.
    Prose(Name),
}

/// A line that is meant as bare numbers, whether or not it is right.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The bullet, label or name before the numbers.
    pub prefix: &'a str,
    pub label: Name,
    pub first: Token<'a>,
    pub second: Option<Token<'a>>,
    pub tokens: Tokens<'a>,
}

pub fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or_else(|| line.trim().strip_prefix("~~~"));
    language.is_some_and(|language| !language.contains([' ', '[', '`']))
}

/// Whether the line has only separators, a rule or a code fence.
pub fn is_blank(line: &str) -> bool {
    let is_rule = line.chars().all(|c| "-=*|: ".contains(c)) && line.matches(['-', '=', '*']).count() >= 3;
    Tokens(line).all(|token| token.kind == Kind::Comma) || is_rule || is_fence(line)
}

impl<'a> Shape<'a> {
    pub fn of(line: &'a str, puzzle: Puzzle) -> Self {
        let mut tokens = Tokens(line);
        let Some(first) = tokens.next().filter(|_| !is_blank(line)) else { return Self::Blank };
        if first.kind == Kind::Comment {
            let remark = first.text.trim_start_matches(['#', '＃', '/']);
            return match Self::after_bullet(remark, Tokens(remark), puzzle) {
                Self::Row(row) if row.label.marks_a_case() => Self::Row(row),
                Self::Heading(label) if label != Name::Unknown => Self::Heading(label),
                _ => Self::Comment(remark),
            };
        }
        let after_mark = match first.text {
            "-" | "*" | "+" | "•" | ">" => Some(tokens.0),
            _ => tokens.0.strip_prefix(|c| ".):".contains(fold(c))).filter(|_| first.is_number()),
        };
        match after_mark {
            // TopCoder heads its examples with `0)`.
            Some(rest) if first.text.len() == 1 && tokens.0.starts_with(')') && is_blank(rest) => {
                Self::Heading(Name::Input)
            }
            Some(rest) if rest.starts_with(' ') && !is_blank(rest) => {
                Self::after_bullet(line, Tokens(rest), puzzle)
            }
            _ => Self::after_bullet(line, Tokens(line), puzzle),
        }
    }

    fn after_bullet(line: &'a str, mut tokens: Tokens<'a>, puzzle: Puzzle) -> Self {
        let (mut label, mut phrase, mut body, mut previous) =
            (Name::Unknown, Phrase::default(), tokens, None);
        let mut has_label = false;
        for _ in 0..LOOKAHEAD {
            let before = tokens;
            match (previous, tokens.next_item().map(|token| (token.kind, token.text))) {
                (None, Some((Kind::Open(_) | Kind::Close(_), _))) => return Self::Brackets,
                (Some(Kind::Colon), None) if has_label => return Self::Heading(label),
                (_, None) if !has_label && phrase.words <= FEW_WORDS && phrase.heading != Name::Unknown => {
                    return Self::Heading(phrase.heading);
                }
                (_, Some((Kind::Word, word))) => {
                    phrase.add(word, puzzle);
                    previous = Some(Kind::Word);
                }
                (Some(Kind::Word | Kind::Number(_)), Some((Kind::Colon, _))) => {
                    (label, phrase, body) = (phrase.label(label), Phrase::default(), tokens);
                    (previous, has_label) = (Some(Kind::Colon), true);
                }
                (Some(Kind::Word), Some((Kind::Number(_), _)))
                    if phrase.words == 1 && phrase.last[1].is_slab() =>
                {
                    return Self::Prose(label);
                }
                (Some(Kind::Word), Some((number @ Kind::Number(_), _))) => {
                    // After any words, a 0 and another number start a river.
                    let is_river = puzzle == Puzzle::Frog && number == Kind::Number(Ok(0));
                    let is_input = phrase.words == 1 && phrase.label(label).marks_a_case();
                    if (is_river || is_input) && tokens.items().next().is_some_and(|next| next.is_number()) {
                        return Self::row(line, if is_input { Name::Input } else { label }, before);
                    }
                    previous = Some(number);
                }
                _ => break,
            }
        }
        // A label with one number, such as `Time: 1`, is a remark. `Case 1:` only numbers its line.
        let is_numbered = line[..offset(line, body.0)].contains(char::is_numeric);
        let is_known = !has_label || label.marks_a_case();
        let is_row = starts_with_two_numbers(body)
            || (is_known || is_numbered) && is_numbers(body, usize::from(is_known));
        if is_row { Self::row(line, label, body) } else { Self::Prose(label) }
    }

    fn row(line: &'a str, label: Name, mut tokens: Tokens<'a>) -> Self {
        // The answer may follow, as in `Input: 4 24 Output: 5`.
        if let Some((numbers, answer)) = tokens.0.rsplit_once([':', '：'])
            && let Some(name) =
                Tokens(numbers).last().filter(|name| Name::of(name.text, Puzzle::Frog).is_answer())
            && Tokens(answer).count() == 1
        {
            tokens.0 = &numbers[..offset(numbers, name.text)];
        }
        let mut items = tokens.items();
        match items.next().filter(|_| label == Name::Unknown || label.marks_a_case()) {
            Some(first) => {
                let prefix = &line[..offset(line, tokens.0)];
                Self::Row(Row { prefix, label, first, second: items.next(), tokens })
            }
            None => Self::Prose(label),
        }
    }
}

/// Whether the tokens are meant as numbers: two lead or end them, or too few words make a sentence.
fn is_numbers(tokens: Tokens, most_words: usize) -> bool {
    let all: Vec<Token> = tokens.items().take(LOOKAHEAD).collect();
    let first = match all[..] {
        [] => return false,
        // Alone, `####` may be a rule.
        [only] => return only.is_number() && !only.text.starts_with("##"),
        [first, ..] => first,
    };
    let has = |kind: Kind| all.iter().any(|token| token.kind == kind);
    let has_label = !first.is_number() && has(Kind::Word) && has(Kind::Colon);
    let has_list = all.iter().any(|token| matches!(token.kind, Kind::Open(_)))
        && (!first.is_number() || { tokens }.any(|token| matches!(token.kind, Kind::Close(_))));
    // `Ann,4,24` and `about 4 24` may be cases, but `March 3, 2026` is a title.
    let is_digits = |cell: &str| number::is_digits(cell.trim_matches('"'));
    let is_cells = tokens.0.split([',', ';', '\t']).any(is_digits) && all.len() < LOOKAHEAD
        || tokens.0.split_whitespace().rev().take(2).filter(|word| is_digits(word)).count() == 2;
    let is_terse = all.iter().any(|token| token.is_number() || token.text.contains(char::is_numeric))
        && all.iter().map(Token::words).sum::<usize>() <= if first.is_number() { most_words } else { 0 }
        && !(has(Kind::Comparison) && has(Kind::Word));
    !has_label && !has_list && (is_cells || is_terse)
}

fn starts_with_two_numbers(tokens: Tokens) -> bool {
    let mut items = tokens.items();
    items.next().is_some_and(|first| first.is_number())
        && items.next().is_some_and(|second| second.is_number() || second.kind == Kind::Arrow)
}
