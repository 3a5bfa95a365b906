//! Test cases for other people's solutions, all legal for the judges.

mod rivers;
mod trips;

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use stonehop::frog::River;
use stonehop::slabs::Trip;

use crate::args::Puzzle;
use crate::phrase::joined;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    River(River),
    Trip(Trip),
}

#[derive(Clone, Debug)]
pub struct TestCase {
    pub input: Input,
    /// As the judge prints it.
    pub expected: String,
    /// What sort of case it is, as a report names it.
    pub kind: &'static str,
}

/// How many cases a suite holds before its constructed ones.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Every river that ends at or before this is tried, and every trip up to about three times it.
    pub exhaustive: u64,
    pub random: usize,
}

/// Inputs of one kind.
type Family = (&'static str, Vec<Input>);

/// Every small case, then random ones, then constructed ones in ascending order of size.
pub fn suite(puzzle: Puzzle, effort: Effort, seed: u64) -> Result<Vec<TestCase>> {
    let rng = &mut Rng::with_seed(seed);
    let stages =
        if puzzle == Puzzle::Frog { rivers::stages(effort, rng) } else { trips::stages(effort, rng) };
    let (mut cases, mut seen) = (Vec::new(), HashSet::new());
    for families in stages {
        let start = cases.len();
        for (kind, inputs) in families {
            for input in inputs.into_iter().filter(|input| seen.insert(input.clone())) {
                cases.push(TestCase::new(input, kind)?);
            }
        }
        cases[start..].sort_by_key(|case| case.input.size());
    }
    Ok(cases)
}

/// The examples of the problem statement.
pub fn samples(puzzle: Puzzle) -> Vec<Input> {
    match puzzle {
        Puzzle::Frog => rivers::legal([vec![0, 1, 3, 5, 6, 8, 12, 17], vec![0, 1, 2, 3, 4, 8, 9, 11]]),
        Puzzle::Slabs => trips::legal([(4, 24)]),
    }
}

impl TestCase {
    pub fn new(input: Input, kind: &'static str) -> Result<Self> {
        let expected = match &input {
            Input::River(river) => river.crosses().to_string(),
            Input::Trip(trip) => trip.fewest_jumps()?.map_or("-1".into(), |jumps| jumps.to_string()),
        };
        Ok(Self { input, expected, kind })
    }

    /// Whether `got` is the answer. Languages spell truth differently, and each spelling counts.
    pub fn accepts(&self, got: &str) -> bool {
        got.eq_ignore_ascii_case(&self.expected)
            || matches!((&*self.expected, got), ("true", "1") | ("false", "0"))
    }
}

impl Input {
    /// The stones, or `N` and `M`.
    pub fn numbers(&self) -> Vec<u64> {
        match self {
            Self::River(river) => river.stones().to_vec(),
            Self::Trip(trip) => vec![trip.from(), trip.to()],
        }
    }

    /// Orders inputs from the simplest: by stones and then by length, or by `M` and then by `N`.
    pub fn size(&self) -> [u64; 3] {
        match self {
            Self::River(river) => [river.stones().len() as u64, river.last(), river.stones().iter().sum()],
            Self::Trip(trip) => [trip.to(), trip.from(), 0],
        }
    }

    /// Whether any sound method answers it in next to no time.
    pub fn is_small(&self) -> bool {
        self.size()[0] <= if let Self::River(_) = self { 36 } else { 3000 }
    }

    /// As the problem page shows it.
    pub fn pasted(&self) -> String {
        match self {
            Self::River(river) => format!("[{}]", joined(river.stones(), ",")),
            Self::Trip(_) => joined(&self.numbers(), " "),
        }
    }

    /// As a judge feeds it to a program.
    pub fn as_file(&self) -> String {
        match self {
            Self::River(river) => format!("{}\n{}\n", river.stones().len(), joined(river.stones(), " ")),
            Self::Trip(_) => self.pasted() + "\n",
        }
    }

    /// The input of the same puzzle with these numbers, if the judge allows it.
    pub fn with_numbers(&self, numbers: Vec<u64>) -> Option<Self> {
        match self {
            Self::River(_) => rivers::legal([numbers]).pop(),
            Self::Trip(_) => trips::legal([(numbers[0], numbers[1])]).pop(),
        }
    }
}
