//! Lists in brackets and named slabs, wherever they stand in prose or code.

use super::cases::{Outcome, Standing};
use super::error::{Error, Problem};
use super::names::{Name, Phrase, simplified};
use super::numbers::{Entry, Numbers};
use super::text::{Span, offset};
use super::token::{Kind, Token, Tokens};
use crate::puzzle::Puzzle;

/// How the names of functions end that make a list of their arguments, beside R's `c`.
const LIST_MAKERS: [&str; 3] = ["list", "array", "of"];

/// What the lines so far have left open, and what they hold.
#[derive(Default)]
pub struct Lists {
    /// Brackets around lists, the outermost of them, and its standing.
    depth: usize,
    outermost: Option<(Standing, Span)>,
    /// A named slab that waits for the other.
    half: Option<(Name, Entry)>,
    /// The word `return`, which shows that the text holds a program.
    pub code: Option<Span>,
    pub found: Vec<(Standing, Outcome)>,
}

/// How far a line has been read.
struct Cursor<'a> {
    line: &'a Span,
    puzzle: Puzzle,
    tokens: Tokens<'a>,
    previous: Option<Token<'a>>,
    phrase: Phrase,
    label: Name,
    /// Whether a list or a comma has come since the label.
    is_label_spent: bool,
    unmarked: Standing,
}

impl Lists {
    pub fn has_half(&self) -> bool {
        self.half.is_some()
    }

    /// Reads a line, under the label that the lines above have given it.
    pub fn take(&mut self, line: &Span, puzzle: Puzzle, label: Name, standing: Standing) {
        let unmarked =
            self.outermost.as_ref().filter(|_| standing == Standing::Alone).map_or(standing, |outer| outer.0);
        let (tokens, phrase) = (line.tokens(), Phrase::default());
        let mut at =
            Cursor { line, puzzle, tokens, previous: None, phrase, label, is_label_spent: false, unmarked };
        let is_terse = puzzle == Puzzle::Slabs && tokens.items().all(is_about_slabs);
        let mut name_of_last_number = Name::Unknown;
        while let Some(token) = at.tokens.next() {
            match (token.kind, at.previous.map(|previous| previous.kind), at.phrase.last[1]) {
                (Kind::Word, previous, _) => {
                    if token.text == "return" && !matches!(previous, Some(Kind::Word | Kind::Comma)) {
                        self.code = Some(line.of(token.text)).filter(|_| standing > Standing::Aside);
                    }
                    at.spend_label();
                    at.phrase.add(token.text, puzzle);
                }
                (Kind::Colon, ..) => {
                    at.label = std::mem::take(&mut at.phrase).label(at.label);
                    (at.is_label_spent, at.unmarked) = (false, at.unmarked.min(Standing::InProse));
                }

                (Kind::Comma, previous, _) => at.pass_comma(previous),
                (Kind::Number(_), Some(Kind::Colon), _) if at.label.is_slab() => {
                    self.take_slab(at.label, &mut at, token)
                }
                (Kind::Number(_), _, name) if name.is_slab() && is_terse => {
                    self.take_slab(name, &mut at, token)
                }
                (Kind::Number(_), _, Name::To) if name_of_last_number == Name::From => {
                    let doubt = line.of(token.text).error(Problem::Unlabelled(puzzle));
                    self.found.push((at.standing().min(Standing::InProse), Err(doubt)));
                }
                (Kind::Number(_), _, name) => {
                    (name_of_last_number, at.phrase.last) = (name, Default::default())
                }
                (Kind::Open(bracket), ..) => self.open(&mut at, token, bracket),
                (Kind::Close(_), previous, _) => {
                    // In prose, `)` may end a remark from an earlier line.
                    if self.depth == 0 && (token.text != ")" || at.phrase.words < 2) {
                        self.found.push((at.standing(), Err(line.of(token.text).error(Problem::Unopened))));
                    }
                    self.depth = self.depth.saturating_sub(1);
                    self.outermost.take_if(|_| self.depth == 0);
                    if !matches!(previous, Some(Kind::Open(_))) {
                        at.pass_comma(previous);
                    }
                }
                _ => {}
            }
            at.previous = Some(token);
        }
    }

    pub fn end(&mut self) {
        if let Some((name, slab)) = self.half.take() {
            self.found.push((Standing::Marked, Err(missing_partner(name, &slab))));
        }
        if let Some((standing, bracket)) =
            self.outermost.take().filter(|(_, bracket)| bracket.as_str() == "[")
        {
            self.found.push((standing, Err(bracket.error(Problem::Unclosed))));
        }
    }

    /// Reads the list that a bracket opens, if it opens one.
    fn open(&mut self, at: &mut Cursor, token: Token, bracket: char) {
        let word = at.previous.filter(|word| word.kind == Kind::Word).map_or("", |word| word.text);
        let is_attached = !word.is_empty() && offset(word, token.text) == word.len();
        let function = (bracket == '(' && is_attached && word.is_ascii()).then(|| simplified(word));
        let is_solution = function
            .as_ref()
            .is_some_and(|name| name.ends_with("cancross") || name.ends_with("countoperations"));
        // `stones{0, 1}` needs no `=`, but the stones in a sentence do.
        let is_stones =
            at.phrase.last[1] == Name::Stones && !word.is_empty() && (is_attached || at.phrase.words == 1);
        if (is_solution || is_stones && bracket != '(') && at.label != Name::Explanation {
            at.label = Name::Stones;
        }
        let is_list_of = function
            .as_ref()
            .is_some_and(|name| name == "c" || LIST_MAKERS.iter().any(|end| name.ends_with(end)));
        if is_list_of && at.unmarked == Standing::InProse && at.line.as_str().starts_with(word) {
            at.unmarked = Standing::Alone;
        }
        at.is_label_spent = false;
        let (start, standing) = (at.line.of(token.text), at.standing());
        if function.as_deref() == Some("range") {
            self.found.push((standing, Err(at.line.of(word).error(Problem::Computed))));
        }
        let is_call = function.is_some() && !is_list_of && !(is_solution && at.puzzle == Puzzle::Slabs);
        let previous = at.previous.map(|previous| previous.kind);
        let is_expected = standing > Standing::InProse
            || matches!(previous, Some(Kind::Colon | Kind::Comma | Kind::Open(_)));
        let inside = Inside::of(at.tokens, at.puzzle);
        if !inside.is_list(bracket, is_expected && !is_call) {
            self.depth += 1;
            self.outermost.get_or_insert((standing, start));
            return;
        }
        let (mut numbers, next) = (Numbers::new(at.puzzle, start.clone()), inside.after.peek());
        let read =
            numbers.add(at.line, at.tokens.items().take(inside.numbers + inside.others + inside.arrows));
        if at.label == Name::ToThenFrom {
            numbers.values.reverse();
        }
        let is_operand =
            next.is_some_and(|next| matches!(next.text, "+" | "*")) && inside.after.take(2).count() == 2;
        let is_setting =
            numbers.values == [0] && previous == Some(Kind::Colon) && standing == Standing::InProse;
        let outcome = match read {
            _ if inside.close != Some(Kind::Close(bracket)) => Err(start.error(Problem::Unclosed)),
            _ if is_operand => Err(start.error(Problem::Computed)),
            _ if at.label.is_slab() => Err(start.error(Problem::NameOfSeveral)),
            _ if is_call || is_setting => Err(start.error(Problem::Unlabelled(at.puzzle))),
            read => read.and_then(|()| numbers.finish()),
        };
        // `stones = [0] * n` in a solution is no reason to refuse the page around it.
        self.found.push((
            if is_operand && inside.numbers == 1 { standing.min(Standing::InProse) } else { standing },
            outcome,
        ));
        if matches!(inside.close, Some(Kind::Close(_))) {
            (at.tokens, at.phrase, at.is_label_spent) = (inside.after, Phrase::default(), true);
        }
    }

    /// Takes a named slab, as in `N = 4` or `from 4`.
    fn take_slab(&mut self, name: Name, at: &mut Cursor, token: Token) {
        (at.label, at.phrase) = (Name::Unknown, Phrase::default());
        let mut ahead = at.tokens.items();
        let (next, second) = (ahead.next(), ahead.next());
        // `N = 1e5 + 10` is code.
        let is_operator = |next: Token| matches!(next.kind, Kind::Symbol | Kind::Comparison);
        if next.is_some_and(is_operator) && second.is_some_and(|second| second.is_number()) {
            return;
        }
        let outcome = match (next.filter(Token::is_number), Entry::new(at.line, token), self.half.take()) {
            (_, Err(fault), _) => Err(fault),
            (Some(extra), ..) => Err(at.line.of(extra.text).error(Problem::NameOfSeveral)),
            (_, Ok(slab), None) => return self.half = Some((name, slab)),
            (_, Ok(_), Some((other, half))) if other == name => Err(missing_partner(name, &half)),
            (_, Ok(to), Some((Name::From, from))) | (_, Ok(from), Some((_, to))) => from.trip_to(to),
        };
        self.found.push((Standing::Marked, outcome));
    }
}

impl Cursor<'_> {
    fn standing(&self) -> Standing {
        match self.label {
            label if label.marks_a_case() => Standing::Marked,
            label if label.is_answer() => Standing::Aside,
            _ => self.unmarked,
        }
    }

    /// `Input:` waits for its list, but `stones` may be a parameter, as in `f(stones: List, k = [0])`.
    fn pass_comma(&mut self, previous: Option<Kind>) {
        self.is_label_spent |= self.label != Name::Input;
        if previous == Some(Kind::Word) {
            self.spend_label();
        }
    }

    /// A label does not reach over a word that follows a list or a comma.
    fn spend_label(&mut self) {
        if self.is_label_spent && self.label != Name::Explanation {
            self.label = Name::Unknown;
        }
    }
}

/// What stands between a bracket and the next one.
struct Inside<'a> {
    numbers: usize,
    arrows: usize,
    others: usize,
    words: usize,
    is_zero: bool,
    has_slab_name: bool,
    close: Option<Kind>,
    after: Tokens<'a>,
}

impl<'a> Inside<'a> {
    fn of(mut after: Tokens<'a>, puzzle: Puzzle) -> Self {
        let is_zero =
            puzzle == Puzzle::Frog && after.peek().is_some_and(|first| first.kind == Kind::Number(Ok(0)));
        let (mut numbers, mut arrows, mut others, mut words, mut has_slab_name) = (0, 0, 0, 0, false);
        let close = loop {
            let Some(token) = after.next_item() else { break None };
            match token.kind {
                Kind::Open(_) | Kind::Close(_) => break Some(token.kind),
                Kind::Number(_) => numbers += 1,
                Kind::Arrow => arrows += 1,
                _ => (others, words) = (others + 1, words + token.words()),
            }
            has_slab_name |= token.kind == Kind::Word && Name::of(token.text, puzzle).is_slab();
        };
        Self { numbers, arrows, others, words, is_zero, has_slab_name, close, after }
    }

    /// A list is mostly numbers. Where one `is_expected`, it is a list however damaged.
    fn is_list(&self, bracket: char, is_expected: bool) -> bool {
        let is_mostly_numbers = self.numbers >= 2 && self.numbers > self.others;
        // `[]int{…}`, `[u64; 3] =` and `[403] Frog Jump` are types and tags, and `[Part 1](url)` is a link.
        let is_tag = match self.after.peek().map(|next| next.kind) {
            _ if !matches!(self.close, Some(Kind::Close(_))) => self.close.is_some() && !is_mostly_numbers,
            Some(Kind::Colon | Kind::Comparison | Kind::Open('{')) => self.numbers <= 1,
            Some(Kind::Word) => self.numbers <= 1 && !self.is_zero,
            _ => self.after.0.starts_with('(') && self.words > 0,
        };
        let is_damaged =
            2 * self.numbers > self.words || bracket != '(' && self.words == 0 && self.close.is_some();
        let is_one_stone = bracket == '[' && self.is_zero && self.others == 0;
        !is_tag && !self.has_slab_name && (is_mostly_numbers || is_one_stone || is_expected && is_damaged)
    }
}

/// In a line of nothing else, a name needs no `=`: `from 4 to 24`.
fn is_about_slabs(token: Token) -> bool {
    let is_name = || matches!(Name::of(token.text, Puzzle::Slabs), Name::From | Name::To | Name::Input);
    token.is_number() || token.kind == Kind::Colon || matches!(token.text, "slab" | "and") || is_name()
}

fn missing_partner(name: Name, slab: &Entry) -> Error {
    slab.span.error(Problem::Missing(if name == Name::From { 'M' } else { 'N' }))
}
