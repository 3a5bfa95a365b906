//! Lists in brackets and named slabs, wherever they stand in prose or code.

use super::bare::LONG_RIVER;
use super::cases::{Outcome, Standing};
use super::error::{Error, Problem};
use super::lines::OpenRiver;
use super::names::{Label, Name, Phrase, is_collection, is_solution};
use super::numbers::{Entry, Numbers, trip};
use super::run::Gaps;
use super::text::Span;
use super::token::{Kind, Token, Tokens};
use crate::puzzle::Puzzle;

/// Brackets that may be open at once. Prose that never closes its brackets needs some room.
const DEEPEST: usize = 1000;

/// An open bracket, and what has come since.
struct Group {
    bracket: char,
    label: Label,
    standing: Standing,
    /// Whether it stands where a list would, so that it is one however damaged.
    is_expected: bool,
    is_assigned: bool,
    /// Whether it holds the arguments of a function that the reader does not know.
    is_call: bool,
    numbers: Numbers,
    fault: Option<Error>,
    count: usize,
    words: usize,
    /// The tokens other than numbers, words among them.
    others: usize,
    holds_groups: bool,
    is_prose: bool,
}

impl Group {
    fn is_list(&self) -> bool {
        let is_mostly_numbers = self.count >= 2 && self.count > self.others;
        let may_be_empty = self.bracket != '(' && self.words == 0;
        let is_lone_zero = self.bracket == '[' && self.others == 0 && self.numbers.values == [0];
        let is_damaged = self.is_expected && (self.count > 0 && 2 * self.count > self.words || may_be_empty);
        !self.is_prose
            && (is_mostly_numbers || !self.holds_groups && !self.is_call && (is_damaged || is_lone_zero))
    }

    fn error(&self, problem: Problem) -> Outcome {
        Err(self.numbers.start.error(problem))
    }
}

/// How far a line has been read.
struct Cursor<'a> {
    line: &'a Span,
    tokens: Tokens<'a>,
    previous: Option<Token<'a>>,
    phrase: Phrase,
    label: Label,
    standing: Standing,
    /// Whether a list or a comma has come since the label, which then does not reach over a word.
    is_label_spent: bool,
    /// Whether the line has no words but the names of slabs, once that has been asked.
    is_terse: Option<bool>,
    /// The name before the last number, as `from` is in a sentence.
    name_of_number: Option<Name>,
}

pub struct Lists {
    puzzle: Puzzle,
    groups: Vec<Group>,
    /// A named slab that waits for the other.
    half: Option<(Name, Entry)>,
    /// The word `return`, which shows that the text holds a program.
    pub code: Option<Span>,
    pub found: Vec<(Standing, Outcome)>,
}

impl Lists {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, groups: Vec::new(), half: None, code: None, found: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.half.is_none() && self.groups.last().is_none_or(|group| group.is_prose)
    }

    pub fn open_river(&mut self) -> Option<OpenRiver<'_>> {
        let list = self
            .groups
            .last_mut()
            .filter(|list| list.others == 0 && list.fault.is_none() && !list.is_prose)?;
        let stones = &mut list.numbers.values;
        (stones.len() >= LONG_RIVER).then_some(OpenRiver {
            stones,
            most: usize::MAX,
            gaps: Gaps::AcrossLines,
        })
    }

    /// Whether the line goes on with a list that an earlier one left open.
    pub fn is_continued_by(&mut self, line: &Span) -> bool {
        let Some(group) = self.groups.last_mut().filter(|group| !group.is_prose) else { return false };
        let mut items = line.tokens().items();
        let (first, second) = (items.next(), items.next());
        let is_sentence = first.is_some_and(|word| word.kind == Kind::Word)
            && (second.is_some_and(|next| next.kind == Kind::Colon)
                || first.is_some_and(|word| word.words() > 0));
        if group.others == 0 && (!is_sentence || group.holds_groups) {
            return true;
        }
        if group.is_list() && group.count > 0 {
            let fault = group.fault.take().map_or_else(|| group.error(Problem::Unclosed), Err);
            self.found.push((group.standing, fault));
        }
        group.is_prose = true;
        false
    }

    /// Reads a line, under the label that the lines above have given it.
    pub fn take(&mut self, line: &Span, mut label: Label, mut standing: Standing) {
        if let Some(outer) = self.groups.last().filter(|group| !group.is_prose) {
            (label, standing) = (outer.label, outer.standing.min(Standing::Alone));
        }
        let (tokens, phrase) = (line.tokens(), Phrase::default());
        let mut at = Cursor {
            line,
            tokens,
            previous: None,
            phrase,
            label,
            standing,
            is_label_spent: false,
            is_terse: None,
            name_of_number: None,
        };
        while let Some(token) = at.tokens.next() {
            match token.kind {
                Kind::Comment if self.groups.last().is_some_and(|group| !group.is_prose) => return,
                Kind::Comment => (at.label, at.standing) = (Label::Unknown, Standing::Aside),
                Kind::Open(_) if self.groups.len() == DEEPEST => {
                    self.groups.clear();
                    return self
                        .found
                        .push((Standing::Marked, Err(line.of(token.text).error(Problem::TooDeep))));
                }
                Kind::Open(bracket) => self.open(&mut at, token, bracket),
                Kind::Close(bracket) => self.close(&mut at, token, bracket),
                Kind::Comma if token.text == ";" => {
                    (at.phrase, at.is_label_spent) = (Phrase::default(), true)
                }
                Kind::Comma if at.previous.is_some_and(|word| word.kind == Kind::Word) => at.forget_label(),
                Kind::Comma => at.is_label_spent = true,
                Kind::Number(_) if self.take_named(&mut at, token) => {}
                _ => self.take_item(&mut at, token),
            }
            at.previous = Some(token);
        }
    }

    pub fn end(&mut self) {
        if let Some((name, entry)) = self.half.take() {
            self.found.push((Standing::Marked, Err(missing_partner(name, &entry))));
        }
        let is_open_list =
            |group: &&Group| group.is_list() || group.is_expected && !group.is_prose && group.others == 0;
        self.found.extend(
            self.groups.iter().rfind(is_open_list).map(|list| (list.standing, list.error(Problem::Unclosed))),
        );
    }

    fn take_item(&mut self, at: &mut Cursor, token: Token) {
        match token.kind {
            Kind::Word => {
                if at.is_label_spent {
                    at.forget_label();
                }
                let starts_a_statement =
                    !at.previous.is_some_and(|last| matches!(last.kind, Kind::Word | Kind::Comma));
                if token.text == "return" && starts_a_statement && at.standing > Standing::Aside {
                    self.code = Some(at.line.of(token.text));
                }
                at.phrase.add(token.text, self.puzzle);
            }
            Kind::Colon => {
                let earlier = if at.is_label_spent && at.label != Label::Explanation {
                    Label::Unknown
                } else {
                    at.label
                };
                (at.label, at.is_label_spent) = (std::mem::take(&mut at.phrase).label(earlier), false);
                if at.standing == Standing::Alone {
                    at.standing = Standing::InProse;
                }
            }
            Kind::Number(_) => at.name_of_number = std::mem::take(&mut at.phrase.last)[1],
            _ => {}
        }
        let Some(group) = self.groups.last_mut().filter(|group| !group.is_prose) else { return };
        match token.kind {
            Kind::Number(_) => group.count += 1,
            Kind::Arrow if self.puzzle == Puzzle::Frog => {}
            _ => (group.others, group.words) = (group.others + 1, group.words + token.words()),
        }
        if group.fault.is_none() {
            group.fault = group.numbers.push(at.line, token).err();
        }
    }

    fn open(&mut self, at: &mut Cursor, token: Token, bracket: char) {
        let (start, previous) = (at.line.of(token.text), at.previous.map(|previous| previous.kind));
        let word = at.previous.filter(|word| word.kind == Kind::Word).map_or("", |word| word.text);
        let is_attached = !word.is_empty() && at.line.offset_of(word) + word.len() == start.range.start;
        let function = Some(word).filter(|_| bracket == '(' && is_attached && word.is_ascii());
        // `stones{0, 1}` needs no `=`, but the stones in a sentence do.
        let follows_stones = at.phrase.last[1] == Some(Name::Stones) && bracket != '(' && !word.is_empty();
        if function.is_some_and(is_solution) || follows_stones && (is_attached || at.phrase.words == 1) {
            at.label = if at.label == Label::Explanation { at.label } else { Label::Case };
        }
        let standing = match at.label {
            Label::Unknown => at.standing,
            Label::Answer | Label::Explanation => Standing::Aside,
            Label::Slab(_) => at.standing.min(Standing::InProse),
            Label::Case | Label::SwappedCase => Standing::Marked,
        };
        if function == Some("range") {
            self.found.push((standing, Err(at.line.of(word).error(Problem::Computed))));
        }
        let mut is_element = false;
        if let Some(outer) = self.groups.last_mut() {
            if outer.others == 0 && outer.is_list() && outer.count >= 2 {
                self.found.push((outer.standing, outer.error(Problem::Unclosed)));
                outer.is_prose = true;
            }
            is_element = !outer.is_prose && matches!(previous, None | Some(Kind::Open(_) | Kind::Comma));
            outer.holds_groups = true;
        }
        let is_assigned = previous == Some(Kind::Colon);
        let is_known = |name| is_collection(name) || self.puzzle == Puzzle::Slabs && is_solution(name);
        self.groups.push(Group {
            bracket,
            label: at.label,
            standing,
            is_expected: standing > Standing::InProse
                && (bracket != '(' || word.is_empty() || function.is_some())
                || is_assigned
                || is_element,
            is_assigned,
            is_call: function.is_some_and(|name| !is_known(name)),
            numbers: Numbers::new(self.puzzle, start),
            fault: None,
            count: 0,
            words: 0,
            others: 0,
            holds_groups: false,
            is_prose: false,
        });
        at.is_label_spent = false;
    }

    fn close(&mut self, at: &mut Cursor, token: Token, bracket: char) {
        let Some(mut group) = self.groups.pop() else {
            if bracket != '(' || at.previous.is_some_and(Token::is_number) && at.phrase.words < 2 {
                let standing = if at.label.marks_a_case() { Standing::Marked } else { at.standing };
                self.found.push((standing, Err(at.line.of(token.text).error(Problem::Unopened))));
            }
            return;
        };
        let mut ahead = at.tokens;
        let (next, second) = (ahead.next(), ahead.next());
        // `[]int{…}`, `[u64; 3] =` and `[403] Frog Jump` are types and tags, and `[1, 2](url)` is a link.
        let is_tag = match next.map(|next| next.kind) {
            Some(Kind::Colon | Kind::Open('{')) => group.count <= 1,
            Some(Kind::Word) => group.count <= 1 && group.numbers.values != [0],
            _ => bracket == '[' && at.tokens.rest().starts_with('('),
        };
        if !group.is_list() || is_tag {
            if group.others > 0 && !is_tag {
                at.forget_label();
            }
            return;
        }
        (at.phrase, at.is_label_spent) = (Phrase::default(), true);
        let is_operand = second.is_some() && next.is_some_and(|next| matches!(next.text, "+" | "*"));
        let is_lone_zero = group.count == 1 && group.is_assigned && group.standing == Standing::InProse;
        let outcome = if group.bracket != bracket || group.holds_groups {
            group.error(Problem::Unclosed)
        } else if is_operand {
            // A program that makes its own stones is no reason to refuse the page around it.
            group.standing =
                if group.count == 1 { group.standing.min(Standing::InProse) } else { group.standing };
            group.error(Problem::Computed)
        } else if matches!(group.label, Label::Slab(_)) {
            group.error(Problem::NameOfSeveral)
        } else if group.is_call || is_lone_zero && group.numbers.values == [0] {
            group.error(Problem::Unlabelled(self.puzzle))
        } else if let Some(fault) = group.fault {
            Err(fault)
        } else {
            if group.label == Label::SwappedCase {
                group.numbers.values.reverse();
            }
            group.numbers.finish()
        };
        self.found.push((group.standing, outcome));
    }

    /// Takes the number if it is a named slab, as in `N = 4` or `from 4`.
    fn take_named(&mut self, at: &mut Cursor, token: Token) -> bool {
        let follows_colon = at.previous.is_some_and(|previous| previous.kind == Kind::Colon);
        let name = match (at.label, at.phrase.last[1]) {
            (Label::Slab(name), _) if follows_colon => name,
            (Label::Explanation, _) => return false,
            (_, Some(name @ (Name::From | Name::To))) if at.is_terse(self.puzzle) => name,
            (_, Some(Name::To)) if at.name_of_number == Some(Name::From) => {
                let doubt = at.line.of(token.text).error(Problem::Unlabelled(self.puzzle));
                self.found.push((at.standing.min(Standing::InProse), Err(doubt)));
                return false;
            }
            _ => return false,
        };
        let mut ahead = at.tokens;
        let next = ahead.next_item();
        if next.is_some_and(|next| {
            matches!(next.text, "+" | "-" | "*" | "/" | "^" | "×" | "<") && ahead.peek().is_some()
        }) {
            return false;
        }
        (at.label, at.phrase) = (Label::Unknown, Phrase::default());
        if let Some(group) = self.groups.last_mut() {
            group.is_prose = true;
        }
        let outcome =
            match (next.filter(|next| next.is_number()), Entry::new(at.line, token), self.half.take()) {
                (_, Err(fault), _) => Err(fault),
                (Some(extra), ..) => Err(at.line.of(extra.text).error(Problem::NameOfSeveral)),
                (_, Ok(entry), None) => {
                    self.half = Some((name, entry));
                    return true;
                }
                (_, Ok(_), Some((other, half))) if other == name => Err(missing_partner(name, &half)),
                (_, Ok(to), Some((Name::From, from))) | (_, Ok(from), Some((_, to))) => trip(&from, &to),
            };
        self.found.push((Standing::Marked, outcome));
        true
    }
}

impl Cursor<'_> {
    fn forget_label(&mut self) {
        if self.label != Label::Explanation {
            self.label = Label::Unknown;
        }
    }

    fn is_terse(&mut self, puzzle: Puzzle) -> bool {
        let is_terse = |token: Token| match token.kind {
            Kind::Word => {
                matches!(token.text, "slab" | "and")
                    || matches!(Name::of(token.text, puzzle), Some(Name::From | Name::To | Name::Input))
            }
            kind => matches!(kind, Kind::Number(_) | Kind::Colon),
        };
        *self.is_terse.get_or_insert_with(|| self.line.tokens().items().all(is_terse))
    }
}

fn missing_partner(name: Name, half: &Entry) -> Error {
    half.span.error(Problem::Missing(if name == Name::From { 'M' } else { 'N' }))
}
