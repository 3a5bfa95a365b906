//! How a solution's time grows with the size of its input.

use std::time::Duration;

use super::case::{Case, Trial};
use super::cases::{default_max, late_start, prime_below, ramp, sorted_cases, wall};
use super::session::Session;
use super::solution::{Attempt, Solution};
use crate::puzzle::Puzzle;

/// Sizes grow until a case takes this long, which stands well clear of the noise in its time.
const MEASURABLE: Duration = Duration::from_millis(300);
/// The next size may take far longer, and is stopped here.
const CUT_OFF: Duration = Duration::from_secs(3);
/// A shorter time says more about the machine than about the solution.
const NOISE: Duration = Duration::from_millis(1);

const RIVER_SIZES: [u64; 16] = [8, 12, 16, 20, 24, 28, 32, 38, 46, 56, 80, 125, 250, 500, 1000, 2000];
const TRIP_SIZES: [u64; 20] = [
    24, 32, 44, 60, 80, 110, 150, 200, 280, 400, 560, 800, 1200, 1800, 3000, 6250, 12_500, 25_000, 50_000,
    100_000,
];

/// The times for two inputs of the same kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub smaller: Timing,
    pub larger: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// The number of stones, or `M`.
    pub size: u64,
    /// Less the time that any case takes.
    pub time: Duration,
    /// Whether it was stopped, and would have taken longer.
    pub is_cut: bool,
}

impl Growth {
    /// The power of the size that would grow as fast.
    pub fn degree(self) -> f64 {
        let sizes = self.larger.size as f64 / self.smaller.size as f64;
        self.larger.time.div_duration_f64(self.smaller.time).log(sizes)
    }

    /// The time for an input of this size, if it goes on growing so.
    pub(super) fn seconds_at(self, size: u64) -> f64 {
        self.larger.time.as_secs_f64() * (size as f64 / self.larger.size as f64).powf(self.degree())
    }

    /// The growth up to the last of the trials, which ascend in size. It needs a last time that
    /// is at least `least` and the time that any case takes, and an earlier one that is a small part of it.
    fn of(trials: &[&Trial], least: Duration) -> Option<Self> {
        let overhead = trials.iter().map(|trial| trial.attempt.time).min()?;
        let timing = |trial: &&Trial| Timing {
            size: trial.case.size(),
            time: (trial.attempt.time - overhead).max(NOISE),
            is_cut: trial.is_stopped(),
        };
        let larger = timing(trials.last()?);
        let smaller = trials.iter().map(timing).rfind(|smaller| smaller.time * 3 <= larger.time)?;
        (larger.time >= least.max(overhead)).then_some(Self { smaller, larger })
    }
}

/// The growth that a right solution has shown on the hardest kind of case, if it took long enough.
pub fn observed<S: Solution>(session: &Session<'_, S>) -> Option<Growth> {
    let max = default_max(session.puzzle);
    let cases = sorted_cases(session.puzzle, [max / 16, max / 4, max].map(kinds(session.puzzle)[0]));
    let trials: Option<Vec<&Trial>> = cases.iter().map(|case| session.trial(&case.input)).collect();
    Growth::of(&trials?, 20 * NOISE).filter(|growth| growth.smaller.time > NOISE)
}

/// Runs ever larger cases of one kind after another, until it finds a kind that takes long.
pub async fn measure<S: Solution>(mut session: Session<'_, S>) -> Result<Option<Growth>, S::Error> {
    let sizes = if session.puzzle == Puzzle::Frog { &RIVER_SIZES[..] } else { &TRIP_SIZES };
    for kind in kinds(session.puzzle) {
        let cases = sorted_cases(session.puzzle, sizes.iter().copied().map(kind));
        let overhead = session.run_alone(&cases[0]).await?.attempt.time;
        let is_last =
            |case: &Case, attempt: &Attempt| !case.accepts(attempt) || attempt.time > overhead + MEASURABLE;
        if let Some(found) = session.run_until(&cases, Some(CUT_OFF), is_last).await? {
            let trials: Vec<&Trial> = cases.iter().map_while(|case| session.trial(&case.input)).collect();
            // A case that was stopped gives only a lower bound, so those before it serve better.
            let finished = &trials[..trials.len() - usize::from(found.trial.is_stopped())];
            let growth =
                [finished, &trials].into_iter().find_map(|trials| Growth::of(trials, MEASURABLE / 3));
            return Ok(growth.filter(|_| found.trial.passes() || found.trial.is_stopped()));
        }
    }
    Ok(None)
}

/// Each makes an input of a size. A search that stops at its first route is slow only without one.
fn kinds(puzzle: Puzzle) -> &'static [fn(u64) -> Vec<u64>] {
    match puzzle {
        Puzzle::Frog => &[wall, late_start, ramp],
        Puzzle::Slabs => &[|to| vec![4, to], |to| vec![4, prime_below(to)]],
    }
}
