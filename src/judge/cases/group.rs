//! The kinds of cases, which name the folders of an export and make up a score.

use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Group {
    /// The examples of the problem statement.
    Sample,
    /// The smallest inputs that show the common mistakes.
    Small,
    /// Small inputs where one speed, one stone or one divisor decides.
    Tricky,
    /// Too large for a search without a memo, and no strain for any other.
    Medium,
    LongJumps,
    /// Rivers with two states that a careless memo key confuses.
    MemoKeys,
    /// Rivers with the most states, and the most speeds at one stone.
    Dense,
    /// Positions near 2^31.
    Far,
    /// Trips that need a late divisor of a slab with many.
    Divisors,
    Large,
}

impl Group {
    /// The puzzle's groups, from the easiest.
    pub fn all(puzzle: Puzzle) -> &'static [Self] {
        use Group::*;
        match puzzle {
            Puzzle::Frog => &[Sample, Small, Tricky, Medium, LongJumps, MemoKeys, Dense, Far],
            Puzzle::Slabs => &[Sample, Small, Tricky, Medium, Divisors, Large],
        }
    }

    /// Its name in folders and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Small => "small",
            Self::Tricky => "tricky",
            Self::LongJumps => "long-jumps",
            Self::MemoKeys => "memo-keys",
            Self::Dense => "dense",
            Self::Far => "far",
            Self::Medium => "medium",
            Self::Divisors => "divisors",
            Self::Large => "large",
        }
    }

    /// Its share of a puzzle's 100 points. The first three groups, which even a search without a
    /// memo passes in time, hold more than half.
    pub fn points(self) -> u8 {
        match self {
            Self::Far => 5,
            Self::Sample | Self::Medium | Self::LongJumps | Self::MemoKeys | Self::Dense | Self::Divisors => {
                10
            }
            Self::Small => 20,
            Self::Tricky | Self::Large => 25,
        }
    }
}
