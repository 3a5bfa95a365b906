//! Test cases for other people's solutions, in named groups.

mod group;
pub(super) mod keys;
mod rivers;
mod trips;

use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::case::{Case, rank};
use crate::frog::River;
use crate::puzzle::{Input, Puzzle};
use crate::slabs::{self, Trip};
pub use group::Group;
pub use rivers::MAX_POSITION;
pub(super) use rivers::{late_start, ramp, wall};
pub(super) use trips::prime_below;

/// A set with fewer cases is filled up with small ones, as far as its limit allows.
const FEWEST_EXPORTED: usize = 30;

/// Each long trip takes a plain solution a second or more. A judge's tests can afford many; a
/// learner who waits for `check` learns nothing from more than a few.
const LONG_TRIPS_EXPORTED: usize = 20;
const LONG_TRIPS_CHECKED: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseGroup {
    pub group: Group,
    /// From the smallest, but for the samples. Never empty.
    pub cases: Vec<Case>,
}

/// The judges' own limit on the number of stones, or on `M`.
pub fn default_max(puzzle: Puzzle) -> u64 {
    match puzzle {
        Puzzle::Frog => 2000,
        Puzzle::Slabs => 100_000,
    }
}

/// The limits that [`export`] takes.
pub fn max_range(puzzle: Puzzle) -> RangeInclusive<u64> {
    match puzzle {
        Puzzle::Frog => 2..=1_000_000,
        Puzzle::Slabs => 4..=slabs::MAX_TARGET,
    }
}

/// Tests for a judge: 30 to 100 cases with at most `max` stones, or with `M` up to `max`. There
/// are fewer only where fewer exist.
///
/// # Panics
///
/// If `max` is outside [`max_range`].
pub fn export(puzzle: Puzzle, max: u64, seed: u64) -> Vec<CaseGroup> {
    assert!(max_range(puzzle).contains(&max), "no cases can be made for a limit of {max}");
    groups(puzzle, max, seed, LONG_TRIPS_EXPORTED)
}

/// The cases that every solution is checked on: those of [`export`], with fewer long trips.
pub(super) fn essential(puzzle: Puzzle, seed: u64) -> Vec<CaseGroup> {
    groups(puzzle, default_max(puzzle), seed, LONG_TRIPS_CHECKED)
}

fn groups(puzzle: Puzzle, max: u64, seed: u64, long_trips: usize) -> Vec<CaseGroup> {
    let rng = &mut Rng::with_seed(seed);
    let mut lists = match puzzle {
        Puzzle::Frog => rivers::groups(max, rng),
        Puzzle::Slabs => trips::groups(max, long_trips, rng),
    };
    let mut seen = FxHashSet::default();
    let mut admit =
        |numbers: Vec<u64>| legal(puzzle, max, numbers).filter(|input| seen.insert(input.clone()));
    let mut inputs: Vec<Vec<Input>> =
        lists.iter_mut().map(|(_, list)| list.drain(..).filter_map(&mut admit).collect()).collect();
    let missing = FEWEST_EXPORTED.saturating_sub(inputs.iter().map(Vec::len).sum());

    let mut groups = Vec::new();
    for ((group, _), inputs) in lists.into_iter().zip(&mut inputs) {
        if group == Group::Small {
            inputs.extend(smallest(puzzle, 10).into_iter().filter_map(&mut admit).take(missing));
        }
        if group != Group::Sample {
            inputs.sort_by_key(rank);
        }
        if !inputs.is_empty() {
            groups.push(CaseGroup { group, cases: inputs.drain(..).map(Case::of).collect() });
        }
    }
    groups
}

/// Cases for mistakes that are too rare for the groups.
pub(super) fn rare(puzzle: Puzzle, seed: u64) -> Vec<Case> {
    match puzzle {
        Puzzle::Frog => {
            sorted_cases(puzzle, rivers::rare_keys(default_max(puzzle), &mut Rng::with_seed(seed)))
        }
        Puzzle::Slabs => Vec::new(),
    }
}

/// Every river that ends by `reach`, or every trip that ends by three times that, from the smallest.
pub(super) fn exhaustive(puzzle: Puzzle, reach: u64) -> Vec<Case> {
    sorted_cases(puzzle, smallest(puzzle, reach))
}

fn smallest(puzzle: Puzzle, reach: u64) -> Vec<Vec<u64>> {
    match puzzle {
        Puzzle::Frog => rivers::exhaustive(reach),
        Puzzle::Slabs => trips::exhaustive(3 * reach),
    }
}

/// About `count` random cases that take next to no time, from the smallest.
pub(super) fn random(puzzle: Puzzle, count: usize, seed: u64) -> Vec<Case> {
    // The groups draw from `seed` itself.
    let rng = &mut Rng::with_seed(!seed);
    let lists = match puzzle {
        Puzzle::Frog => rivers::random(count, 40, rng),
        Puzzle::Slabs => trips::random(count, rng),
    };
    sorted_cases(puzzle, lists)
}

/// The lists of numbers that the judges allow, as cases, from the smallest and each once.
pub(super) fn sorted_cases(puzzle: Puzzle, lists: impl IntoIterator<Item = Vec<u64>>) -> Vec<Case> {
    let mut seen = FxHashSet::default();
    let inputs = lists.into_iter().filter_map(|numbers| legal(puzzle, default_max(puzzle), numbers));
    let mut inputs: Vec<Input> = inputs.filter(|input| seen.insert(input.clone())).collect();
    inputs.sort_by_cached_key(rank);
    inputs.into_iter().map(Case::of).collect()
}

/// The input with these stones, or this `N` and `M`, if a judge with the limit `max` allows it.
pub(super) fn legal(puzzle: Puzzle, max: u64, numbers: Vec<u64>) -> Option<Input> {
    match (puzzle, &numbers[..]) {
        (Puzzle::Frog, &[_, .., last]) if numbers.len() as u64 <= max && last <= MAX_POSITION => {
            River::new(numbers).ok().map(Input::River)
        }
        (Puzzle::Slabs, &[from, to]) if 4 <= from && from <= to && to <= max => {
            Trip::new(from, to).ok().map(Input::Trip)
        }
        _ => None,
    }
}
