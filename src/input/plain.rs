//! Any text but JSON. Each line goes to the reader of tables, of bare numbers or of lists.

use super::bare::Bare;
use super::cases::{Cases, Standing, unlabelled};
use super::error::{Error, Problem};
use super::lines::OpenRiver;
use super::lists::Lists;
use super::names::Label;
use super::numbers::not_a_number;
use super::shape::{Row, Shape, is_fence};
use super::table::Table;
use super::text::Span;
use super::titles::Titles;
use super::token::{Kind, Token};
use crate::puzzle::{Input, Puzzle};

/// What the lines above say of the next one.
#[derive(Clone, Copy, PartialEq)]
enum Under {
    Nothing,
    /// A heading such as `Input`.
    Input,
    /// A marked case, which more may follow.
    Case,
    /// A heading such as `Output`, with this many answers to come.
    Answers(usize),
}

pub struct Plain {
    puzzle: Puzzle,
    is_typed: bool,
    /// A line that may head a table. The next one tells.
    header: Option<Table>,
    table: Option<Table>,
    lists: Lists,
    bare: Bare,
    /// That of the block which `bare` is reading.
    standing: Standing,
    titles: Titles,
    under: Under,
    unanswered: usize,
    /// Whether there has been more than comments.
    has_begun: bool,
    /// Whether the text has unmarked bare numbers, so that prose in it is an error.
    is_strict: bool,
    /// Whether the last row was a single number, until a blank line follows it.
    last_row: Option<bool>,
    follows_blank: bool,
}

impl Plain {
    pub fn new(puzzle: Puzzle, is_typed: bool) -> Self {
        Self {
            puzzle,
            is_typed,
            header: None,
            table: None,
            lists: Lists::new(puzzle),
            bare: Bare::new(puzzle),
            standing: Standing::Bare,
            titles: Titles::default(),
            under: Under::Nothing,
            unanswered: 0,
            has_begun: false,
            is_strict: false,
            last_row: None,
            follows_blank: false,
        }
    }

    pub fn is_between_texts(&self) -> bool {
        !self.has_begun || self.is_typed && self.lists.is_idle()
    }

    pub fn open_river(&mut self) -> Option<OpenRiver<'_>> {
        self.lists.open_river().or_else(|| self.bare.open_river()).filter(|_| !self.is_typed)
    }

    pub fn take(&mut self, line: Span, cases: &mut Cases) {
        let Some(line) = self.take_table_row(line, cases) else { return };
        if self.lists.is_continued_by(&line) {
            return self.take_lists(&line, Label::Unknown, Standing::Alone, cases);
        }
        self.offer_lists(cases);
        let shape = Shape::of(&line, self.puzzle);
        self.has_begun |= !matches!(shape, Shape::Blank | Shape::Comment);
        self.follows_blank = matches!(shape, Shape::Blank);
        if matches!(shape, Shape::Prose(_) | Shape::Heading(_) | Shape::Comment) {
            cases.pass_prose();
            self.header = Table::under(&line, self.puzzle).filter(|_| !self.is_strict || cases.is_page());
        }
        match shape {
            Shape::Blank => self.last_row = None,
            Shape::Comment if self.is_strict && !cases.is_page() => {}
            Shape::Comment => {
                self.last_row = None;
                self.lists.take(&line, Label::Unknown, Standing::Aside);
                self.end_line_of_lists(cases);
                self.titles.add(&line);
            }
            Shape::Heading(label) => self.take_heading(&line, label, cases),
            Shape::Brackets => {
                let label = match (self.pass_answer(), self.under) {
                    (_, Under::Input | Under::Case) => Label::Case,
                    (true, _) => Label::Answer,
                    _ => Label::Unknown,
                };
                self.take_lists(&line, label, Standing::Alone, cases);
            }
            Shape::Row(row) if self.is_prose(&row, cases) => self.take_prose(&line, Label::Unknown, cases),
            Shape::Row(row) => self.take_row(&line, &row, cases),
            Shape::Prose(label) => self.take_prose(&line, label, cases),
        }
    }

    pub fn end(&mut self, cases: &mut Cases) {
        self.end_table(cases);
        self.end_block(cases);
        self.lists.end();
        self.offer_lists(cases);
    }

    /// Gives the line back if it is no part of a table.
    fn take_table_row(&mut self, line: Span, cases: &mut Cases) -> Option<Span> {
        if self.header.is_none() && self.table.is_none() {
            return Some(line);
        }
        if !self.table.as_ref().is_some_and(Table::is_in_quotes) {
            let shape = Shape::of(&line, self.puzzle);
            if matches!(shape, Shape::Blank) && !is_fence(line.as_str()) {
                self.follows_blank = true;
                return None;
            }
            if let Some(mut table) = self.header.take() {
                self.table = table.starts_with(&line).then_some(table);
            }
            let Some(table) = &self.table else { return Some(line) };
            let is_apart = matches!(shape, Shape::Blank | Shape::Heading(Label::Case | Label::Answer))
                || table.is_markdown() && self.follows_blank;
            if is_apart && !table.is_delimited(&line) {
                self.end_table(cases);
                return Some(line);
            }
        }
        let mut found = Vec::new();
        let read = self.table.as_mut()?.take(line, &mut found);
        (self.unanswered, self.follows_blank) = (self.unanswered + found.len(), false);
        cases.offer_all(Standing::Marked, &mut found, read);
        None
    }

    fn end_table(&mut self, cases: &mut Cases) {
        if let Some(mut table) = self.table.take() {
            let mut found = Vec::new();
            let ended = table.end(&mut found);
            cases.offer_all(Standing::Marked, &mut found, ended);
        }
    }

    fn take_heading(&mut self, line: &Span, label: Label, cases: &mut Cases) {
        self.leave_block(cases);
        self.last_row = None;
        self.under = match label {
            Label::Answer => Under::Answers(std::mem::take(&mut self.unanswered)),
            Label::Explanation if cases.is_page() => Under::Answers(usize::MAX),
            Label::Explanation => Under::Answers(0),
            Label::Case => Under::Input,
            _ => Under::Nothing,
        };
        // `goal, start:` may name the columns.
        if self.under == Under::Nothing { self.titles.add(line) } else { self.titles.pass_heading() }
    }

    /// Whether a line that looks like numbers is a remark, such as `Time: 1` or the route on a page.
    fn is_prose(&self, row: &Row, cases: &Cases) -> bool {
        let is_zero = self.puzzle == Puzzle::Frog && row.first.kind == Kind::Number(Ok(0));
        let is_stray =
            row.has_worded_prefix() && row.is_single() && !is_zero && !self.bare.continues_column(row);
        let is_in_block = self.under == Under::Input
            || self.under == Under::Case && row.prefix.is_empty() && !row.is_single() && !row.has_arrow();
        let is_unmarked =
            cases.is_page() && !is_in_block && (!self.is_typed || !row.prefix.is_empty() || row.has_arrow());
        !row.label.marks_a_case() && (is_stray || is_unmarked)
    }

    fn take_row(&mut self, line: &Span, row: &Row, cases: &mut Cases) {
        if row.is_single() && !row.label.marks_a_case() && self.pass_answer() {
            return;
        }
        if row.label.marks_a_case() {
            self.leave_block(cases);
            self.under = Under::Input;
        } else if matches!(self.under, Under::Answers(_)) {
            self.under = Under::Nothing;
        }
        // `best = 0` is a river only as the first line of a column.
        let is_setting =
            row.is_single() && row.prefix.ends_with([':', '=']) && !row.prefix.contains(char::is_numeric);
        let is_new = !self.bare.has_begun() || row.first.kind == Kind::Number(Ok(0));
        let read = if is_setting && is_new && !row.label.marks_a_case() {
            Err(line.error(Problem::Unlabelled(self.puzzle)))
        } else {
            self.titles.check_row(line, row, self.puzzle).and_then(|()| self.bare.take_row(line, row))
        };
        self.standing = match self.under {
            Under::Input | Under::Case => Standing::Marked,
            _ if row.has_arrow() => Standing::Alone,
            _ => Standing::Bare,
        };
        self.is_strict |= self.standing != Standing::Marked && self.bare.has_begun();
        if read.is_ok() && !cases.has_title && !row.is_single() && self.standing != Standing::Marked {
            cases.settle();
        }
        self.last_row = (row.is_single() || !row.label.marks_a_case()).then_some(row.is_single());
        self.offer_block(read, cases);
        if self.is_typed && !self.bare.wants_more() {
            self.end_block(cases);
        }
    }

    fn take_prose(&mut self, line: &Span, label: Label, cases: &mut Cases) {
        cases.pass_prose();
        let is_named = line.tokens().nth(1).is_some_and(|token| token.kind == Kind::Colon);
        let inherited = if self.under == Under::Input && is_named { Label::Case } else { Label::Unknown };
        self.lists.take(line, inherited, Standing::InProse);
        let has_case =
            !self.lists.is_idle() || self.lists.found.iter().any(|found| found.0 == Standing::Marked);
        if !has_case {
            self.check_prose(line, label, cases);
        }
        // A count may stand directly before `stones = […]`.
        if !has_case || self.bare.has_begun() || self.under != Under::Input && self.titles.has_any() {
            self.leave_block(cases);
        }
        // A button such as `Copy` may stand between a heading and its numbers.
        let is_one_word = line.tokens().items().nth(1).is_none();
        self.under = match self.under {
            _ if label.is_answer() => Under::Answers(0),
            Under::Input if is_one_word && self.last_row.is_none() => Under::Input,
            Under::Answers(count) => Under::Answers(if is_one_word { count } else { 0 }),
            _ => Under::Nothing,
        };
        if label.is_answer() {
            self.unanswered = 0;
        } else if !has_case {
            self.titles.add(line);
        }
        self.last_row = None;
        self.end_line_of_lists(cases);
    }

    /// Refuses prose that may be a damaged row, or a case without its mark.
    fn check_prose(&mut self, line: &Span, label: Label, cases: &mut Cases) {
        if self.is_typed || label.is_answer() || self.titles.repeats(line) && !cases.is_page() {
            return;
        }
        let is_after_row = match self.last_row {
            Some(was_single) if self.standing == Standing::Marked => {
                was_single || line.as_str().contains(char::is_numeric)
            }
            _ => self.is_strict && !cases.is_page() && self.under == Under::Nothing,
        };
        let row = match Shape::of(line, self.puzzle) {
            Shape::Row(row) if cases.is_page() => Some(row),
            _ => None,
        };
        if is_after_row && !self.titles.repeats(line) {
            let word = line.tokens().items().find(|token| !matches!(token.kind, Kind::Number(Ok(_))));
            let error =
                word.map_or_else(|| line.error(Problem::OddLine), |word: Token| not_a_number(line, word));
            self.offer_block(Err(error), cases);
        } else if let Some(row) =
            row.filter(|row| !row.is_single() && !row.has_arrow() && !line.as_str().contains('|'))
            && (row.prefix.is_empty() || row.prefix.contains(char::is_numeric))
            && !self.pass_answer()
        {
            let mut alone = Bare::new(self.puzzle);
            if alone.take_row(line, &row).and_then(|()| alone.end()).is_ok() {
                alone.found.into_iter().for_each(|found| cases.offer(Standing::Marked, unlabelled(found)));
            }
        }
    }

    fn pass_answer(&mut self) -> bool {
        let Under::Answers(count @ 1..) = self.under else { return false };
        self.under = Under::Answers(count - 1);
        true
    }

    fn take_lists(&mut self, line: &Span, label: Label, standing: Standing, cases: &mut Cases) {
        self.lists.take(line, label, standing);
        self.end_line_of_lists(cases);
    }

    fn end_line_of_lists(&mut self, cases: &mut Cases) {
        if self.lists.found.iter().any(|found| found.0 == Standing::Marked) && self.under != Under::Input {
            self.under = Under::Case;
        }
        self.offer_lists(cases);
        if let Some(word) = self.lists.code.take() {
            cases.distrust(word.error(Problem::Unlabelled(self.puzzle)));
        }
    }

    fn offer_lists(&mut self, cases: &mut Cases) {
        for (standing, outcome) in std::mem::take(&mut self.lists.found) {
            match outcome {
                Ok(found) if standing > Standing::InProse && self.bare.has_count() => {
                    self.standing = standing;
                    let read = self.bare.take_list(found);
                    self.offer_block(read, cases);
                }
                outcome => {
                    if standing > Standing::InProse {
                        self.end_block(cases);
                        self.unanswered += 1;
                    }
                    cases.offer(standing, outcome);
                }
            }
        }
    }

    /// Ends the block at a line of words. A number alone before that may be any number on a page.
    fn leave_block(&mut self, cases: &mut Cases) {
        if !self.bare.has_begun() && self.standing != Standing::Marked && !self.is_strict {
            let ended = std::mem::replace(&mut self.bare, Bare::new(self.puzzle)).end();
            cases.offer_all(
                Standing::InProse,
                &mut Vec::new(),
                if self.puzzle == Puzzle::Slabs { ended } else { Ok(()) },
            );
        }
        self.end_block(cases);
    }

    fn end_block(&mut self, cases: &mut Cases) {
        let ended = self.bare.end();
        self.offer_block(ended, cases);
        self.bare = Bare::new(self.puzzle);
    }

    fn offer_block(&mut self, read: Result<(), Error>, cases: &mut Cases) {
        for found in self.bare.found.drain(..) {
            // So may a lone 0.
            let is_zero = matches!(&found.input, Input::River(river) if river.last() == 0);
            let standing =
                if is_zero && self.standing == Standing::Bare { Standing::Alone } else { self.standing };
            cases.offer(standing, self.titles.check_order(&found).map(|()| found));
            self.unanswered += 1;
        }
        if let Err(error) = read {
            cases.offer(self.standing, Err(error));
            self.bare = Bare::new(self.puzzle);
        }
    }
}
