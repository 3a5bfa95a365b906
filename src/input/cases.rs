//! Decides which of the things found in a text are its cases.
//!
//! In a page or a program only the marked ones are. That a text is a page shows at its first mark, so
//! what comes before that is held back, faults included.

use std::collections::VecDeque;

use super::error::{Error, Problem};
use super::numbers::Found;
use crate::puzzle::Puzzle;

pub type Outcome = Result<Found, Error>;

/// How clearly something is meant as a case, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// In a comment or an answer.
    #[default]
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
    pub puzzle: Puzzle,
    pub is_typed: bool,
    pub has_title: bool,
    kind: Kind,
    held: Vec<(Standing, Outcome)>,
    ready: VecDeque<Outcome>,
    /// How many cases have been found since the last answer.
    pub unanswered: usize,
    has_ended: bool,
}

impl Cases {
    pub fn new(puzzle: Puzzle, is_typed: bool) -> Self {
        let (kind, held, ready) = (Kind::Undecided, Vec::new(), VecDeque::new());
        Self { puzzle, is_typed, has_title: false, kind, held, ready, unanswered: 0, has_ended: false }
    }

    pub fn is_page(&self) -> bool {
        self.kind == Kind::Page
    }

    pub fn is_empty(&self) -> bool {
        self.ready.is_empty()
    }

    pub fn is_ready(&self) -> bool {
        self.has_ended || !self.is_empty()
    }

    pub fn pop(&mut self) -> Option<Outcome> {
        let outcome = self.ready.pop_front()?;
        if outcome.as_ref().is_err_and(|error| !self.is_typed || !matches!(error, Error::At(..))) {
            (self.ready, self.has_ended) = (VecDeque::new(), true);
        }
        Some(outcome)
    }

    pub fn fail(&mut self, error: Error) {
        self.ready.push_back(Err(error));
    }

    pub fn offer(&mut self, standing: Standing, outcome: Outcome) {
        self.unanswered += usize::from(standing >= Standing::Alone);
        match (standing, self.kind) {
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
                if !matches!(self.held.last(), Some((_, Err(_)))) {
                    self.held.push((standing, outcome));
                }
                if standing >= Standing::Alone && (is_sure || kind != Kind::Undecided) {
                    self.settle();
                }
            }
        }
    }

    /// Decides that the text is data, if it has not shown itself to be a page.
    pub fn settle(&mut self) {
        self.release(Kind::Data);
    }

    /// Whoever writes the input may be waiting for the answer to its last line.
    pub fn pause(&mut self) {
        if self.held.last().is_some_and(|(standing, _)| *standing >= Standing::Alone) {
            self.release(Kind::ProbablyData);
        }
    }

    /// Drops the lists in prose so far, which turn out to be part of a program.
    pub fn distrust(&mut self, error: Error) {
        self.held.retain(|(standing, _)| *standing != Standing::InProse);
        self.offer(if self.is_typed { Standing::Aside } else { Standing::InProse }, Err(error));
    }

    pub fn end(&mut self) {
        if self.kind == Kind::Undecided && self.held.is_empty() && !self.is_typed {
            self.fail(Error::NoCase(self.puzzle));
        }
        self.release(Kind::Data);
        self.has_ended = true;
    }

    fn release(&mut self, kind: Kind) {
        // Beside cases that stand alone, a list in a sentence may be one more, or may not.
        let is_mixed = self.kind != Kind::Undecided || self.held.iter().any(|held| held.0 >= Standing::Alone);
        for (standing, outcome) in self.held.drain(..) {
            let is_doubtful = is_mixed && standing == Standing::InProse;
            self.ready.push_back(if is_doubtful { outcome.and_then(unlabelled) } else { outcome });
        }
        if self.kind == Kind::Undecided {
            self.kind = kind;
        }
    }
}

pub fn unlabelled(found: Found) -> Outcome {
    Err(found.start.error(Problem::Unlabelled(found.input.puzzle())))
}
