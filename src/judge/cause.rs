//! What the judge can say about a failure.

use serde::{Serialize, Serializer};

use super::case::Answer;
use super::growth::Growth;
use super::models::{FrogSlip, SlabsSlip, Slip};

/// The kind of a mistake, as a class's are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cause {
    FirstJump,
    MissingChoice,
    NoSkip,
    LostState,
    MissingDivisor,
    ExtraDivisor,
    NotShortest,
    NoRouteValue,
    SameSlab,
    NoReturn,
    ExtraOutput,
    IndexRange,
    Overflow,
    StaleState,
    Endless,
    Exponential,
    Slow,
}

impl Cause {
    /// Its name in JSON, in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstJump => "first-jump",
            Self::MissingChoice => "missing-choice",
            Self::NoSkip => "no-skip",
            Self::LostState => "lost-state",
            Self::MissingDivisor => "missing-divisor",
            Self::ExtraDivisor => "extra-divisor",
            Self::NotShortest => "not-shortest",
            Self::NoRouteValue => "no-route-value",
            Self::SameSlab => "same-slab",
            Self::NoReturn => "no-return",
            Self::ExtraOutput => "extra-output",
            Self::IndexRange => "index-range",
            Self::Overflow => "overflow",
            Self::StaleState => "stale-state",
            Self::Endless => "endless",
            Self::Exponential => "exponential",
            Self::Slow => "slow",
        }
    }
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Diagnosis {
    /// A model of a mistake accounts for every answer, and does this on the failing input. There is
    /// no tally if it takes a second mistake to account for the other answers.
    Mistake(Slip, Option<Tally>),
    NoReturn,
    /// Its output holds the right answer, always at the same place.
    ExtraOutput(Tally),
    IndexRange {
        index: Option<i64>,
        size: Option<u64>,
    },
    /// The language has caught an overflow.
    Overflow,
    /// The answer lies next to the lowest value of an integer with so many bits.
    WrapsAround {
        bits: u32,
    },
    StaleState,
    EndlessLoop,
    EndlessRecursion,
    Exponential(Growth),
    Slow(Growth),

    // The rest describe a failure without naming a cause.
    /// It prints the right answer, and then waits.
    PausesAfterAnswer,
    /// It prints the right answer, and then ends with an error or a failing status.
    FailsAfterAnswer,
    Shared(Pattern, Tally),
}

/// How many cases a diagnosis rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub tried: usize,
    pub failed: usize,
}

/// What all of a solution's failures have in common.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// It gives this output for every input.
    Constant(String),
    /// No output is spelled as an answer.
    NoAnswers,
    /// Each answer is off by this many jumps.
    OffBy(i64),
    /// It fails only from this size on.
    FromSize(u64),
    /// It fails only where two neighbouring stones lie at least so far apart.
    FromGap(u64),
    /// It fails only where this is the right answer.
    Expecting(Answer),
    TooFew,
    TooMany,
}

impl Diagnosis {
    pub fn cause(&self) -> Option<Cause> {
        Some(match self {
            Self::Mistake(Slip::Frog(slip), _) => match slip {
                FrogSlip::NoStoneOne | FrogSlip::LongFirstJump(_) | FrogSlip::MiscountsFirstJump(_) => {
                    Cause::FirstJump
                }
                FrogSlip::MissedChoice(..) => Cause::MissingChoice,
                FrogSlip::MissedSkip { .. } | FrogSlip::GivesUpAt(_) => Cause::NoSkip,
                FrogSlip::LostSpeed { .. } | FrogSlip::InventedSpeed { .. } | FrogSlip::SameKey { .. } => {
                    Cause::LostState
                }
            },
            Self::Mistake(Slip::Slabs(slip), _) => match slip {
                SlabsSlip::SameSlab => Cause::SameSlab,
                SlabsSlip::NoRouteValue => Cause::NoRouteValue,
                SlabsSlip::MissedDivisor { .. } => Cause::MissingDivisor,
                SlabsSlip::ExtraDivisor { .. } => Cause::ExtraDivisor,
                SlabsSlip::Greedy(_) | SlabsSlip::Detour { .. } => Cause::NotShortest,
            },
            Self::NoReturn => Cause::NoReturn,
            Self::ExtraOutput(_) => Cause::ExtraOutput,
            Self::IndexRange { .. } => Cause::IndexRange,
            Self::Overflow | Self::WrapsAround { .. } => Cause::Overflow,
            Self::StaleState => Cause::StaleState,
            Self::EndlessLoop | Self::EndlessRecursion => Cause::Endless,
            Self::Exponential(_) => Cause::Exponential,
            Self::Slow(_) => Cause::Slow,
            Self::PausesAfterAnswer | Self::FailsAfterAnswer | Self::Shared(..) => return None,
        })
    }
}
