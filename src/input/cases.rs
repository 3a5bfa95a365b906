//! Decides which of the things found in a text are its cases.
//!
//! In a page or a program only the marked ones are. Whether a text is a page shows at its first mark,
//! so what comes before that is held back, faults included.

use std::collections::VecDeque;

use super::error::{Error, Problem};
use super::numbers::Found;
use crate::puzzle::Puzzle;

pub type Outcome = Result<Found, Error>;

/// How clearly something is meant as a case, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// In a comment or an answer: a case only if the text has nothing else.
    Aside,
    /// In a sentence or in code.
    InProse,
    /// On a line of its own.
    Alone,
    /// Bare numbers, which show that the text is no page.
    Bare,
    /// After a label such as `Input:`, under a header, or under a key.
    Marked,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Undecided,
    Page,
    Data,
    /// Taken for data because the input paused, though it began as a page may.
    ProbablyData,
}

pub struct Cases {
    kind: Kind,
    ready: VecDeque<Outcome>,
    held: Vec<(Standing, Outcome)>,
    asides: Vec<Found>,
    /// Whether the last thing found stood on a line of its own, and is held.
    ends_in_data: bool,
    pub has_title: bool,
    has_given_any: bool,
    is_typed: bool,
}

impl Cases {
    pub fn new(is_typed: bool) -> Self {
        Self {
            kind: Kind::Undecided,
            ready: VecDeque::new(),
            held: Vec::new(),
            asides: Vec::new(),
            ends_in_data: false,
            has_title: false,
            has_given_any: false,
            is_typed,
        }
    }

    pub fn is_page(&self) -> bool {
        self.kind == Kind::Page
    }

    pub fn is_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        self.has_given_any |= self.is_ready();
        self.ready.pop_front()
    }

    pub fn fail(&mut self, error: Error) {
        self.ready.push_back(Err(error));
    }

    pub fn offer(&mut self, standing: Standing, outcome: Outcome) {
        match (standing, self.kind) {
            (Standing::Aside, Kind::Undecided) => self.asides.extend(outcome),
            (Standing::Aside, _) | (Standing::InProse, Kind::Page) => {}
            (Standing::Marked, Kind::ProbablyData) => self.ready.push_back(outcome.and_then(unlabelled)),
            (Standing::Marked, kind) => {
                self.kind = if kind == Kind::Data { kind } else { Kind::Page };
                self.held.clear();
                self.ready.push_back(outcome);
            }
            _ if self.is_typed => self.ready.push_back(outcome),
            (_, Kind::Page) => {}
            (_, kind) => {
                let is_sure = outcome.is_ok() && (standing == Standing::Bare || !self.has_title);
                self.ends_in_data = standing > Standing::InProse;
                if !matches!(self.held.last(), Some((_, Err(_)))) {
                    self.held.push((standing, outcome));
                }
                if self.ends_in_data && (is_sure || kind != Kind::Undecided) {
                    self.settle();
                }
            }
        }
    }

    /// Offers some cases, and then the fault that ended them, if there is one.
    pub fn offer_all(&mut self, standing: Standing, found: &mut Vec<Found>, end: Result<(), Error>) {
        for outcome in found.drain(..).map(Ok).chain(end.err().map(Err)) {
            self.offer(standing, outcome);
        }
    }

    /// Decides that the text is data, not a page.
    pub fn settle(&mut self) {
        if self.kind == Kind::Undecided {
            self.kind = Kind::Data;
        }
        self.release();
    }

    /// Whoever writes the input may be waiting for the answer to its last line.
    pub fn pause(&mut self) {
        if self.ends_in_data && self.kind == Kind::Undecided {
            self.kind = Kind::ProbablyData;
            self.release();
        }
    }

    /// Notes a line of prose, after which a pause decides nothing.
    pub fn pass_prose(&mut self) {
        (self.has_title, self.ends_in_data) = (true, false);
    }

    /// Drops the unmarked lists so far, which turn out to be part of a program.
    pub fn distrust(&mut self, error: Error) {
        self.held.retain(|(standing, _)| *standing != Standing::InProse);
        self.asides.clear();
        if !self.is_typed {
            self.offer(Standing::InProse, Err(error));
        }
    }

    pub fn end(&mut self, puzzle: Puzzle) {
        self.release();
        if !self.has_given_any && self.ready.is_empty() {
            self.ready.extend(self.asides.drain(..).map(Ok));
            if self.ready.is_empty() && !self.is_typed {
                self.fail(Error::NoCase(puzzle));
            }
        }
    }

    /// Beside cases that stand alone, a list in a sentence may be one more, or may not.
    fn release(&mut self) {
        let is_mixed =
            self.kind != Kind::Undecided || self.held.iter().any(|held| held.0 > Standing::InProse);
        for (standing, outcome) in self.held.drain(..) {
            let is_doubtful = is_mixed && standing == Standing::InProse;
            self.ready.push_back(if is_doubtful { outcome.and_then(unlabelled) } else { outcome });
        }
    }
}

pub fn unlabelled(found: Found) -> Outcome {
    Err(found.start.error(Problem::Unlabelled(found.input.puzzle())))
}
