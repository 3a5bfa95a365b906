//! Finds the groups of numbers in a text, and passes over the prose between them.

use super::Text;
use super::cursor::Cursor;
use super::error::{InputError, Place};
use super::shape::{Label, Line, opens_list};
use super::token::{Bracket, Kind, Token};
use super::words::{Meaning, meaning};

/// Brackets nested deeper than this are no one's data.
const MAX_DEPTH: usize = 1000;

/// What comes next in the text.
pub enum Part {
    /// A bracketed list; its numbers follow.
    List,
    /// A line that may hold data. Call [`Layout::enter_line`] to read its numbers.
    Line(Line),
    /// `N = 4` or `M = 24` within prose; the number follows.
    Named,
    /// Any other word or sign.
    Prose,
    /// `...` outside any group.
    Ellipsis(Box<Place>),
    LineEnd,
    End,
}

/// The group of numbers being read.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    None,
    List(Bracket),
    Line,
    Named,
}

pub struct Entry {
    pub value: u64,
    /// What its label calls it.
    pub name: Option<Meaning>,
    pub place: Place,
}

pub struct Layout {
    pub cursor: Cursor,
    pub is_typed: bool,
    /// Where the latest list opened.
    pub opening: Place,
    group: Group,
    group_is_empty: bool,
    at_line_start: bool,
    in_comment: bool,
    after_range: bool,
    previous: Kind,
    depth: usize,
}

impl Layout {
    pub fn new(text: Text) -> Self {
        Self {
            cursor: Cursor::new(text.bytes),
            is_typed: text.is_typed,
            opening: Place::new(1, 1, &[], &[], 0),
            group: Group::None,
            group_is_empty: true,
            at_line_start: true,
            in_comment: false,
            after_range: false,
            previous: Kind::Newline,
            depth: 0,
        }
    }

    pub fn recover(&mut self) {
        self.cursor.drop_line();
        self.group = Group::None;
    }

    pub fn next_part(&mut self) -> Result<Part, InputError> {
        loop {
            if self.previous == Kind::Word && !self.at_line_start {
                self.cursor.peek()?;
                self.cursor.skip_plain_words();
            }
            let token = self.cursor.peek()?;
            if std::mem::take(&mut self.at_line_start) && !matches!(token.kind, Kind::Newline | Kind::End) {
                let mut line = Line::survey(self.cursor.rest_of_line());
                line.is_row |= self.cursor.follows_a_cell();
                return Ok(Part::Line(line));
            }
            let before = std::mem::replace(&mut self.previous, token.kind);
            let is_range =
                token.kind == Kind::Word && meaning(self.cursor.text(token)) == Some(Meaning::Range);
            let follows_range = std::mem::replace(&mut self.after_range, is_range);
            let part = match token.kind {
                Kind::End => return Ok(Part::End),
                Kind::Newline => {
                    (self.at_line_start, self.in_comment, self.depth) = (true, false, 0);
                    Some(Part::LineEnd)
                }
                Kind::Open(bracket) if self.open(token, bracket, before)? => {
                    let range = || self.opening.error("a range leaves numbers out", "write out every number");
                    return if follows_range { Err(range()) } else { Ok(Part::List) };
                }
                Kind::Open(_) => continue,
                Kind::Close(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    None
                }
                Kind::Comment => {
                    self.in_comment = true;
                    None
                }
                _ if self.in_comment => None,
                Kind::Word if self.sees_named_number() => {
                    (self.group, self.group_is_empty) = (Group::Named, true);
                    return Ok(Part::Named);
                }
                Kind::Ellipsis if before == Kind::Newline => {
                    Some(Part::Ellipsis(Box::new(self.cursor.place(token))))
                }
                // Such as the rule under the header of a Markdown table.
                Kind::Symbol | Kind::Colon => None,
                _ => Some(Part::Prose),
            };
            self.cursor.take(token);
            if let Some(part) = part {
                return Ok(part);
            }
        }
    }

    pub fn enter_line(&mut self) {
        (self.group, self.group_is_empty) = (Group::Line, true);
    }

    /// Passes over a [`Part::Named`] as prose.
    pub fn leave_group(&mut self) -> Result<(), InputError> {
        if std::mem::replace(&mut self.group, Group::None) == Group::Named {
            let name = self.cursor.peek()?;
            self.cursor.take(name);
        }
        Ok(())
    }

    /// The next number of the group that was entered last.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, InputError> {
        let (mut name, mut starts_line) = (None, self.group_is_empty);
        loop {
            if self.group == Group::None {
                return Ok(None);
            }
            let token = self.cursor.peek()?;
            let is_plain_number = matches!(token.kind, Kind::Number(_)) && !self.group_is_empty;
            if !matches!(self.group, Group::List(_))
                && !is_plain_number
                && let Some(label) = Label::at(self.cursor.rest_of_line(), starts_line)
            {
                if label.introduces_no_input() && !self.group_is_empty {
                    self.group = Group::None;
                    continue;
                }
                (name, starts_line) = (label.meaning.or(name), false);
                for _ in 0..label.tokens {
                    let token = self.cursor.peek()?;
                    self.cursor.take(token);
                }
                continue;
            }
            if let Kind::Number(value) = token.kind {
                let place = self.cursor.place(token);
                self.cursor.take(token);
                self.group_is_empty = false;
                if self.group == Group::Named {
                    self.group = Group::None;
                }
                return Ok(Some(Entry { value, name, place }));
            }
            self.pass(token)?;
        }
    }

    /// Deals with a token in a group that is neither a number nor a label.
    fn pass(&mut self, token: Token) -> Result<(), InputError> {
        match (self.group, token.kind) {
            (Group::List(open), Kind::Close(close)) if open == close => {
                (self.group, self.previous) = (Group::None, token.kind);
            }
            (Group::List(_), Kind::Newline) => {}
            (Group::List(_), Kind::Comment) => return self.cursor.skip_line(),
            (Group::List(_), Kind::End | Kind::Open(_) | Kind::Close(_)) => {
                let help = "end the list with the matching bracket";
                return Err(self.opening.error("this bracket is not closed", help));
            }
            (Group::Line, Kind::Newline | Kind::End | Kind::Comment) => {
                self.group = Group::None;
                return Ok(());
            }
            // One record of several on a line, as in `{"a": 4, "b": 24}, {"a": 9, "b": 15}`.
            (Group::Line, Kind::Close(Bracket::Curly)) => {
                (self.group, self.at_line_start) = (Group::None, true)
            }
            (Group::Line, Kind::Open(_) | Kind::Close(_) | Kind::Colon) => {}
            (Group::Line, Kind::Word) if self.group_is_empty => {}
            (_, kind) => {
                let (problem, help) = match kind {
                    Kind::Flawed(flaw) => flaw.describe(),
                    Kind::Ellipsis => ("leaves numbers out", "write out every number"),
                    _ => ("is not a number", "remove it, or put # before a remark"),
                };
                let place = self.cursor.place(token);
                return Err(place.error(format!("`{}` {problem}", place.token()), help));
            }
        }
        self.cursor.take(token);
        Ok(())
    }

    /// Takes an opening bracket, and enters it if it opens a list.
    fn open(&mut self, token: Token, bracket: Bracket, before: Kind) -> Result<bool, InputError> {
        self.opening = self.cursor.place(token);
        self.cursor.take(token);
        let mut starts_line = false;
        loop {
            let token = self.cursor.peek()?;
            match token.kind {
                Kind::Newline => self.cursor.take(token),
                Kind::Comment => self.cursor.skip_line()?,
                _ => break,
            }
            (starts_line, self.in_comment) = (true, false);
        }
        if opens_list(bracket, before, self.cursor.rest_of_line()) {
            (self.group, self.group_is_empty) = (Group::List(bracket), true);
            return Ok(true);
        }
        (self.at_line_start, self.depth) = (starts_line, self.depth + 1);
        if self.depth > MAX_DEPTH {
            let problem = format!("brackets are nested past the limit of {MAX_DEPTH}");
            return Err(self.opening.error(problem, "a list needs one pair, as in [0,1,3]"));
        }
        Ok(false)
    }

    fn sees_named_number(&self) -> bool {
        let mut tokens = self.cursor.rest_of_line();
        let word = tokens.next();
        matches!(tokens.next(), Some((Kind::Colon, _)))
            && tokens.next_kind().is_some_and(|kind| kind.is_numeric() || matches!(kind, Kind::Open(_)))
            && word.and_then(|(_, word)| meaning(word)).is_some_and(Meaning::names_a_slab)
    }
}
