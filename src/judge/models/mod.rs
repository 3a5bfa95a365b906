//! Executable models of wrong solutions.
//!
//! Most models say what such a solution answers. Where that depends on details, such as the order
//! of a hash set, a model says only where it may be wrong, and that it is right everywhere else.

mod frog;
mod memo;
mod slabs;

use std::mem::discriminant;

use super::case::{Answer, Case, Scale, Trial};
use crate::puzzle::Input;
pub use frog::{FrogMistake, FrogSlip};
pub use slabs::{SlabsMistake, SlabsSlip};
pub(super) use slabs::{shortcut, splits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Frog(FrogMistake),
    Slabs(SlabsMistake),
}

/// What a mistake does on one input.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    Frog(FrogSlip),
    Slabs(SlabsSlip),
}

/// A solution with one mistake in its method, or at an edge such as the first jump, or one of each.
#[derive(Clone, Debug, PartialEq)]
pub struct Model(pub Vec<Mistake>);

impl Model {
    /// Those worth trying for a solution's smallest failure: from the simplest, and from those that
    /// say the most about its answers.
    pub fn all(failure: &Case) -> Vec<Self> {
        let [edges, methods]: [Vec<Mistake>; 2] = match &failure.input {
            Input::River(river) => {
                frog::mistakes(river.stones()).map(|list| list.into_iter().map(Mistake::Frog).collect())
            }
            Input::Trip(_) => slabs::mistakes().map(|list| list.into_iter().map(Mistake::Slabs).collect()),
        };
        let mut models: Vec<Self> =
            edges.iter().chain(&methods).map(|&mistake| Self(vec![mistake])).collect();
        // A mistake at an edge would have shown on a tiny case.
        for &edge in edges.iter().filter(|_| failure.scale() == Scale::Tiny) {
            models.extend(methods.iter().map(|&method| Self(vec![edge, method])));
        }
        models
    }

    /// Its answer, where none of its mistakes leaves that open.
    pub fn answer(&self, case: &Case) -> Answer {
        match &case.input {
            Input::River(river) => {
                let mistakes: Vec<_> = self.0.iter().filter_map(|mistake| mistake.frog()).collect();
                Answer::Crosses(frog::crosses(&mistakes, river.stones()))
            }
            Input::Trip(trip) => {
                let route = self.0.iter().find_map(|mistake| mistake.slabs()?.route(*trip));
                route.map_or(case.expected, |route| slabs::answer(&route, *trip))
            }
        }
    }

    /// Whether such a solution could have made this attempt.
    pub fn allows(&self, trial: &Trial) -> bool {
        trial.answer().is_some_and(|answer| answer == self.answer(&trial.case))
            || self.0.iter().any(|mistake| mistake.leaves_open(trial))
    }
}

impl Mistake {
    /// Whether the mistake may lead to this attempt, although its model does not say that it will.
    fn leaves_open(self, trial: &Trial) -> bool {
        match (self, &trial.case.input) {
            (Self::Frog(mistake), Input::River(river)) => mistake.leaves_open(river.stones(), trial),
            (Self::Slabs(mistake), Input::Trip(trip)) => mistake.leaves_open(*trip, trial),
            _ => false,
        }
    }

    /// Whether a solution with this mistake gets the case wrong, or well might.
    pub fn is_tested_by(self, case: &Case) -> bool {
        match (self, &case.input) {
            (Self::Frog(FrogMistake::OneSpeed), Input::River(river)) => {
                frog::lost_speed(river.stones()).is_some()
            }
            (Self::Slabs(SlabsMistake::Greedy), _) => {
                ![case.expected, Answer::NO_ROUTE].contains(&Model(vec![self]).answer(case))
            }
            _ => Model(vec![self]).answer(case) != case.expected,
        }
    }

    /// What it does on a case that it fails.
    pub fn slip(self, failure: &Trial, trials: &[Trial]) -> Option<Slip> {
        match (self, &failure.case.input) {
            (Self::Frog(mistake), Input::River(river)) => mistake.slip(river).map(Slip::Frog),
            (Self::Slabs(mistake), Input::Trip(trip)) => mistake.slip(*trip, trials).map(Slip::Slabs),
            _ => None,
        }
    }

    /// Whether the two differ in more than their details.
    pub fn is_unlike(self, other: Self) -> bool {
        match (self, other) {
            (Self::Frog(one), Self::Frog(other)) => discriminant(&one) != discriminant(&other),
            (Self::Slabs(one), Self::Slabs(other)) => discriminant(&one) != discriminant(&other),
            _ => true,
        }
    }

    fn frog(self) -> Option<FrogMistake> {
        if let Self::Frog(mistake) = self { Some(mistake) } else { None }
    }

    fn slabs(self) -> Option<SlabsMistake> {
        if let Self::Slabs(mistake) = self { Some(mistake) } else { None }
    }
}
