//! From an input that fails to one that fails and has no smaller neighbour that does.

use std::ops::Range;
use std::time::Duration;

use super::case::{Case, Scale, Trial, rank};
use super::cases::{default_max, legal};
use super::session::{Found, Session};
use super::solution::{Attempt, Solution};
use super::states::arrivals;
use crate::puzzle::Input;
use crate::slabs::Trip;

/// Shrinking stops after this much work: counted, not timed, so that the same seed gives the same
/// report. The unit is a tiny case in a method's running process.
const BUDGET: u64 = 24_000;
const PROCESS_COST: u64 = 500;

/// A tiny failure is easy to follow already, and is not worth many processes.
const COSTLY_TINY_BUDGET: u64 = 12 * PROCESS_COST;

/// A case that takes this long uses up a good part of the wait by itself.
const SLOW_CASE: Duration = Duration::from_millis(250);

/// From a river with fewer stones, every stretch is cut in turn; from a larger one, only halves,
/// quarters and so on.
const EVERY_CUT_BELOW: usize = 24;

/// Runs smaller and smaller neighbours of the session's smallest failure.
pub async fn shrink<S: Solution>(session: &mut Session<'_, S>, time_limit: Duration) -> Result<(), S::Error> {
    let is_costly = session.is_costly();
    let (mut spent, mut is_thorough) = (0, false);
    while let Some(failure) = smallest_failure(&session.trials).cloned() {
        let is_tiny = failure.case.scale() == Scale::Tiny;
        let budget = if is_costly && is_tiny { COSTLY_TINY_BUDGET } else { BUDGET };
        let base = match (failure.attempt.time > SLOW_CASE && !is_tiny, is_costly) {
            (true, _) => BUDGET / 6,
            (false, true) => PROCESS_COST,
            (false, false) => 1,
        };
        let density = states_per_stone(&failure.case.input);
        let cost = |input: &Input| base + work(input, density);
        spent += if is_costly { 0 } else { PROCESS_COST };

        let input = &failure.case.input;
        let mut left = budget.saturating_sub(spent);
        let mut cases = Vec::new();
        for smaller in candidates(input, is_thorough).into_iter().filter(|new| session.trial(new).is_none()) {
            let Some(rest) = left.checked_sub(cost(&smaller)) else { break };
            left = rest;
            cases.push(Case::of(smaller));
        }
        let before = session.trials.len();
        let fails = |case: &Case, attempt: &Attempt| !case.accepts(attempt);
        let found = session.run_until(&cases, Some(time_limit), fails).await?;
        spent += session.trials[before..].iter().map(|trial| cost(&trial.case.input)).sum::<u64>();
        match found {
            Some(found) if found.trial.is_stopped() => break,
            Some(_) => is_thorough = false,
            None if is_thorough => break,
            None => is_thorough = true,
        }
    }
    Ok(())
}

/// Near a limit, whether an input fails is a matter of luck, so those failures do not count.
pub fn smallest_failure(trials: &[Trial]) -> Option<&Trial> {
    let failures = trials.iter().filter(|trial| !trial.passes() && !trial.is_stopped());
    failures.min_by_key(|trial| rank(&trial.case.input))
}

/// Roughly how many tiny cases a plain solution answers in the time that it takes for this one.
fn work(input: &Input, states_per_stone: u64) -> u64 {
    match input {
        Input::River(river) => river.stones().len() as u64 * (states_per_stone + 1) / 12,
        Input::Trip(trip) => (trip.to() - trip.from()) / 10 + trip.to() / 200,
    }
}

fn states_per_stone(input: &Input) -> u64 {
    let Input::River(river) = input else { return 0 };
    (arrivals(river.stones()).iter().map(Vec::len).sum::<usize>() / river.stones().len()) as u64
}

/// Smaller inputs, from the smallest. Unless `is_thorough`, only the few likeliest to fail too.
fn candidates(input: &Input, is_thorough: bool) -> Vec<Input> {
    let lists = match (input, is_thorough) {
        (Input::River(river), false) => river_parts(river.stones(), river.route()),
        (Input::River(river), true) => simpler_rivers(river.stones()),
        (Input::Trip(trip), false) => trip_parts(*trip),
        (Input::Trip(trip), true) => simpler_trips(trip.from(), trip.to()),
    };
    let (puzzle, size) = (input.puzzle(), rank(input));
    let inputs = lists.into_iter().filter_map(|numbers| legal(puzzle, default_max(puzzle), numbers));
    let mut inputs: Vec<Input> = inputs.filter(|smaller| rank(smaller) < size).collect();
    inputs.sort_by_cached_key(|input| (rank(input), input.numbers()));
    inputs.dedup();
    inputs
}

/// `n / 2`, `n / 4`, … down to 1.
fn halvings(n: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(n / 2), |n| Some(n / 2)).take_while(|&n| n > 0)
}

/// The river's beginnings, and its route alone.
fn river_parts(stones: &[u64], route: Option<Vec<u64>>) -> Vec<Vec<u64>> {
    let beginnings =
        halvings(stones.len() as u64).map(|gone| stones[..stones.len() - gone as usize].to_vec());
    beginnings.chain(route).collect()
}

/// Each jump of the shortest route, and the route without its start or its end.
fn trip_parts(trip: Trip) -> Vec<Vec<u64>> {
    let route = trip.shortest_route().ok().flatten().unwrap_or_default();
    let parts = halvings(route.len() as u64).flat_map(|gone| {
        [vec![route[gone as usize], trip.to()], vec![trip.from(), route[route.len() - 1 - gone as usize]]]
    });
    route.windows(2).map(<[u64]>::to_vec).chain(parts).collect()
}

fn simpler_rivers(stones: &[u64]) -> Vec<Vec<u64>> {
    let count = stones.len();
    // Without `gone`, and with the stones after them moved back.
    let cut = |gone: Range<usize>, shift: u64| -> Vec<u64> {
        let moved = stones[gone.end..].iter().map(|stone| stone.saturating_sub(shift));
        stones[..gone.start].iter().copied().chain(moved).collect()
    };
    let span = |start: usize, end: usize| stones[end - 1] - stones[start - 1];
    let mut rivers = Vec::new();
    if count >= EVERY_CUT_BELOW {
        for size in halvings(count as u64).take(6).map(|size| size as usize) {
            for start in (1..count - size).step_by(size) {
                rivers.extend([0, span(start, start + size)].map(|shift| cut(start..start + size, shift)));
            }
        }
        return rivers;
    }
    for start in 1..count {
        for end in start + 1..=count {
            let closed = span(start, end);
            rivers.extend([0, closed - 1, closed, closed + 1].map(|shift| cut(start..end, shift)));
        }
        rivers.extend(halvings(2 * span(start, start + 1)).map(|shift| cut(start..start, shift)));
        rivers.push([&stones[..start], &[stones[start] - 1], &stones[start + 1..]].concat());
        // Every later jump one shorter, which slows a whole route down.
        let slowed = |i: usize| stones[i].saturating_sub((i + 1).saturating_sub(start) as u64);
        rivers.push((0..count).map(slowed).collect());
    }
    rivers
}

fn simpler_trips(from: u64, to: u64) -> Vec<Vec<u64>> {
    let mut trips: Vec<_> = [2, 3, 4, 9].map(|divisor| vec![from / divisor, to / divisor]).into();
    for step in halvings(to).chain(2..8) {
        let (lower_from, lower_to) = (from.saturating_sub(step), to.saturating_sub(step));
        trips.extend([vec![from, lower_to], vec![lower_from, to], vec![lower_from, lower_to]]);
    }
    trips
}

/// Cuts down the cases that must run first, by dropping pieces of ever smaller size.
pub async fn shrink_history<S: Solution>(
    session: &Session<'_, S>,
    mut found: Found,
) -> Result<Found, S::Error> {
    let mut runs = 0..BUDGET / PROCESS_COST;
    for size in halvings(found.after.len() as u64).map(|size| size as usize) {
        let mut start = 0;
        while start < found.after.len() && found.after.len() > size && runs.next().is_some() {
            let mut cases = found.after.clone();
            cases.drain(start..cases.len().min(start + size));
            cases.push(found.trial.case.clone());
            let trials = session.run_together(&cases).await?;
            match trials.into_iter().enumerate().find(|(_, trial)| !trial.passes()) {
                Some((index, trial)) => found = Found { trial, after: cases[..index].to_vec() },
                None => start += size,
            }
        }
    }
    Ok(found)
}
