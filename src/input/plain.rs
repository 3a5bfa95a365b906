//! Any text but JSON and tables: bare numbers, lists, and the titles and prose around them.

use std::collections::HashSet;

use super::bare::Bare;
use super::cases::{Cases, Standing, unlabelled};
use super::error::{Error, Problem};
use super::lists::Lists;
use super::names::Name;
use super::numbers::value;
use super::shape::{Row, Shape};
use super::text::Span;
use super::token::Kind;
use crate::puzzle::{Input, Puzzle};

/// What the lines above say of the next one.
#[derive(Clone, Copy, Default, PartialEq)]
enum Under {
    #[default]
    Nothing,
    /// A heading such as `Input`.
    Input,
    /// A marked case, which more may follow.
    Case,
    /// A heading such as `Output`, with this many answers to come.
    Answers(usize),
}

#[derive(Default)]
pub struct Plain {
    lists: Lists,
    bare: Bare,
    /// That of the block which `bare` is reading.
    standing: Standing,
    under: Under,
    /// The letters of each title, and whether it had a number: `Example 2` may follow `Example 1`.
    titles: HashSet<(String, bool)>,
    /// A title that may name the slabs in unknown words, and whether even their order cannot help.
    header: Option<(Span, bool)>,
    /// Whether there has been more than comments.
    pub has_begun: bool,
    /// Whether the text has unmarked bare numbers, so that prose in it is an error.
    pub is_strict: bool,
    follows_row: bool,
}

impl Plain {
    pub fn take(&mut self, line: &Span, cases: &mut Cases) {
        let shape = Shape::of(line.as_str(), cases.puzzle);
        self.has_begun |= !matches!(shape, Shape::Blank | Shape::Comment(_));
        cases.has_title |= matches!(shape, Shape::Comment(_) | Shape::Heading(_) | Shape::Prose(_));
        let follows_row = std::mem::take(&mut self.follows_row);
        match shape {
            Shape::Blank => {}
            Shape::Comment(_) if self.is_strict => {}
            Shape::Comment(remark) => {
                self.lists.take(&line.of(remark), cases.puzzle, Name::Unknown, Standing::Aside);
                self.note_header(&line.of(remark), cases.puzzle);
            }
            Shape::Heading(label) => {
                self.leave_block(cases);
                self.note_header(line, cases.puzzle);
                self.under = match label {
                    Name::Explanation if cases.is_page() => Under::Answers(usize::MAX),
                    Name::Answer => Under::Answers(std::mem::take(&mut cases.unanswered)),
                    Name::Explanation => Under::Answers(0),
                    Name::Input | Name::Stones => Under::Input,
                    _ => Under::Nothing,
                };
                self.header.take_if(|_| self.under == Under::Input);
            }
            Shape::Brackets => {
                let label = match (self.pass_answer(), self.under) {
                    (true, _) => Name::Answer,
                    (_, Under::Input | Under::Case) => Name::Input,
                    _ => Name::Unknown,
                };
                self.lists.take(line, cases.puzzle, label, Standing::Alone);
            }
            Shape::Row(row) => self.take_row(line, &row, cases),
            Shape::Prose(label) => self.take_prose(line, label, follows_row, cases),
        }
        self.offer_lists(cases);
        if cases.is_typed && !self.bare.wants_more() {
            self.end_block(cases);
        }
    }

    pub fn end(&mut self, cases: &mut Cases) {
        self.end_block(cases);
        self.lists.end();
        self.offer_lists(cases);
    }

    fn take_row(&mut self, line: &Span, row: &Row, cases: &mut Cases) {
        let is_single = row.second.is_none();
        // A page may draw a route, or the table of a method.
        let is_drawn =
            row.second.is_some_and(|next| next.kind == Kind::Arrow) || line.as_str().starts_with('|');
        let is_plain = row.prefix.is_empty() && !is_drawn;
        if row.label.marks_a_case() {
            self.leave_block(cases);
            (self.under, self.header) = (Under::Input, None);
        } else if (is_single || cases.is_page()) && self.pass_answer() {
            return;
        } else if cases.is_page() && self.under != Under::Input {
            if is_plain && (cases.is_typed || self.under == Under::Case && !is_single) {
                self.under = Under::Input;
            } else {
                if !is_drawn && !is_single {
                    refuse_unmarked(line, row, cases);
                }
                return;
            }
        } else if row.prefix.trim_end().ends_with('=') {
            self.note_header(&line.of(row.prefix), cases.puzzle);
        }
        if self.under != Under::Input {
            self.under = Under::Nothing;
        }
        self.standing = match self.under {
            Under::Input => Standing::Marked,
            _ if is_drawn => Standing::Alone,
            _ => Standing::Bare,
        };
        let read = self.bare.take_row(line, row, cases.puzzle);
        self.follows_row = is_single || !row.label.marks_a_case();
        if self.standing != Standing::Marked && self.bare.has_begun() && !cases.is_typed {
            self.is_strict = true;
            if !cases.has_title && !is_single {
                cases.settle();
            }
        }
        self.offer_block(read, cases);
        // The order that this label gives may not hold for the next line.
        if row.label == Name::ToThenFrom {
            self.under = Under::Nothing;
        }
    }

    fn take_prose(&mut self, line: &Span, label: Name, follows_row: bool, cases: &mut Cases) {
        let (text, second) = (line.as_str(), line.tokens().items().nth(1));
        let is_named_input =
            self.under == Under::Input && second.is_some_and(|token| token.kind == Kind::Colon);
        self.lists.take(
            line,
            cases.puzzle,
            if is_named_input { Name::Input } else { Name::Unknown },
            Standing::InProse,
        );
        let has_case =
            self.lists.has_half() || self.lists.found.iter().any(|found| found.0 == Standing::Marked);
        let letters: String = text.chars().filter(|c| c.is_alphabetic()).take(100).collect();
        let (has_word, has_digit) = (letters.chars().count() > 1, text.contains(char::is_numeric));
        let title = (letters, has_digit);
        let is_expected = has_case || label.is_answer() || cases.is_typed || self.titles.contains(&title);
        let may_be_damaged_row = match self.standing {
            Standing::Marked => follows_row && (has_digit || !has_word),
            _ => self.is_strict && !cases.is_page() && self.under == Under::Nothing,
        };
        if may_be_damaged_row && !is_expected {
            let fault = line.tokens().items().find_map(|token| value(line, token).err());
            self.offer_block(Err(fault.unwrap_or_else(|| line.error(Problem::OddLine))), cases);
        }
        // A count may stand directly before `stones = […]`.
        if !has_case || self.bare.has_begun() || self.under != Under::Input && !self.titles.is_empty() {
            self.leave_block(cases);
        }
        if has_word || label == Name::Unknown && text.contains('=') {
            self.titles.insert(title);
        }
        self.note_header(line, cases.puzzle);
        // One word, such as the button `Copy`, may stand between a heading and its numbers.
        self.under = match self.under {
            _ if label.is_answer() => Under::Answers(0),
            Under::Input | Under::Answers(_) if second.is_none() && !follows_row => self.under,
            Under::Answers(_) => Under::Answers(0),
            _ => Under::Nothing,
        };
        cases.unanswered = if label.is_answer() { 0 } else { cases.unanswered };
    }

    /// Notes a title that may be a header: two words, or any with the name of a slab.
    fn note_header(&mut self, title: &Span, puzzle: Puzzle) {
        if puzzle == Puzzle::Frog {
            return;
        }
        let words = title.tokens().items().filter(|token| token.kind != Kind::Colon).take(16);
        let names: Vec<Name> = words.map(|word| Name::of(word.text, puzzle)).collect();
        let slabs: Vec<Name> = names.iter().copied().filter(|name| name.is_slab()).collect();
        let may_be_header = names.len() == 2 || !slabs.is_empty() || title.as_str().trim().len() <= 3;
        let is_header = may_be_header
            && slabs != [Name::From, Name::To]
            && !title.tokens().any(|token| token.is_number());
        if self.header.as_ref().is_none_or(|(_, is_unclear)| !is_unclear) {
            self.header = is_header.then(|| (title.clone(), names.len() <= 2 && !slabs.is_empty()));
        }
    }

    fn pass_answer(&mut self) -> bool {
        let Under::Answers(count @ 1..) = self.under else { return false };
        self.under = Under::Answers(count - 1);
        true
    }

    fn offer_lists(&mut self, cases: &mut Cases) {
        for (standing, outcome) in std::mem::take(&mut self.lists.found) {
            if standing < Standing::Alone {
                cases.offer(standing, outcome);
                continue;
            }
            if standing == Standing::Marked {
                (self.under, self.header) = (Under::Case, None);
            }
            if standing != self.standing && self.bare.has_begun() {
                self.end_block(cases);
            }
            self.standing = standing;
            let read = outcome.and_then(|found| self.bare.take_case(found));
            self.offer_block(read, cases);
        }
        if let Some(word) = self.lists.code.take() {
            cases.distrust(word.error(Problem::Unlabelled(cases.puzzle)));
        }
    }

    /// Ends the block at a line of words. One number alone before that may be any number on a page.
    fn leave_block(&mut self, cases: &mut Cases) {
        if !self.bare.has_begun() && self.standing != Standing::Marked && !self.is_strict {
            self.standing = if cases.puzzle == Puzzle::Frog { Standing::Aside } else { Standing::InProse };
        }
        self.end_block(cases);
    }

    fn end_block(&mut self, cases: &mut Cases) {
        let ended = self.bare.end(cases.puzzle);
        self.offer_block(ended, cases);
        self.bare = Bare::default();
    }

    fn offer_block(&mut self, read: Result<(), Error>, cases: &mut Cases) {
        for found in self.bare.found() {
            let (mut standing, mut doubt) = (self.standing, None);
            match (&found.input, &self.header) {
                // So may a lone 0.
                (Input::River(river), _) if river.last() == 0 && standing == Standing::Bare => {
                    standing = Standing::Alone
                }
                // Under unknown names the first column is N, once a row with N < M bears that out.
                (Input::Trip(trip), Some((header, is_unclear))) if *is_unclear || trip.from() > trip.to() => {
                    doubt = Some(header.error(Problem::TwoReadings(trip.from(), trip.to())));
                }
                (Input::Trip(trip), _) if trip.from() < trip.to() => self.header = None,
                _ => {}
            }
            cases.offer(standing, doubt.map_or(Ok(found), Err));
        }
        if let Err(error) = read {
            cases.offer(self.standing, Err(error));
            self.bare = Bare::default();
        }
    }
}

/// On a page, a line that is a whole case but has no mark may be input, or may only illustrate.
fn refuse_unmarked(line: &Span, row: &Row, cases: &mut Cases) {
    let is_plain = row.prefix.is_empty() || row.prefix.contains(char::is_numeric);
    let mut alone = Bare::default();
    if is_plain && alone.take_row(line, row, cases.puzzle).and_then(|()| alone.end(cases.puzzle)).is_ok() {
        alone.found().into_iter().for_each(|found| cases.offer(Standing::Marked, unlabelled(found)));
    }
}
