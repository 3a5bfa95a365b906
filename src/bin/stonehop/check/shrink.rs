//! From an input that fails to one that fails and has no smaller neighbour that does.

use std::collections::HashSet;

use anyhow::Result;

use super::judge::Judge;
use super::solution::{Failure, Verdict};
use crate::args::Shape;
use crate::cases::{Input, TestCase};

/// Shrinking stops after this much work: counted, not timed, so that the same seed gives the same
/// report. A small case in a method's running process counts 1.
const BUDGET: u64 = 100_000;
const PROCESS_COST: u64 = 60;
const TIME_OUT_COST: u64 = 25_000;

/// From a river with fewer stones, every stretch is cut in turn; from a larger one, only halves,
/// quarters and so on.
const EVERY_CUT_BELOW: usize = 48;

/// `untried` holds the rest of the suite, where a smaller failure may be waiting.
pub fn shrink(judge: &Judge, mut failure: Failure, untried: &[TestCase]) -> Result<Failure> {
    if !failure.after.is_empty() {
        return shrink_history(judge, failure);
    }
    // Near a limit, whether a large input fails is a matter of luck.
    if failure.verdict.is_limit() && !failure.case.input.is_small() {
        return Ok(failure);
    }
    let is_method = judge.solution.subject.shape == Shape::Method;
    let cost = |case: &TestCase| match &case.input {
        input if input.is_small() => {
            if is_method {
                1
            } else {
                PROCESS_COST
            }
        }
        Input::River(river) => PROCESS_COST + (river.stones().len() as u64).pow(2) / 1000,
        Input::Trip(trip) => PROCESS_COST + trip.to() / 30,
    };
    let (mut spent, mut tried) = (0, HashSet::new());
    let mut waiting: Vec<Input> =
        untried.iter().map(|case| case.input.clone()).filter(Input::is_small).collect();
    // Cutting off the end is by far the likeliest move to work, so the others wait until it fails.
    let mut is_thorough = false;
    while spent < BUDGET {
        let moves = if is_thorough { neighbours(&failure.case.input) } else { prefixes(&failure.case.input) };
        let mut inputs = [std::mem::take(&mut waiting), moves].concat();
        let mut listed = HashSet::new();
        inputs.retain(|input| {
            input.size() < failure.case.input.size() && !tried.contains(input) && listed.insert(input.clone())
        });
        inputs.sort_by_key(Input::size);
        let cases = inputs
            .into_iter()
            .map(|input| TestCase::new(input, failure.case.kind))
            .collect::<Result<Vec<_>>>()?;
        let affordable =
            cases.iter().scan(spent, |sum, case| Some(std::mem::replace(sum, *sum + cost(case))));
        let cases = &cases[..affordable.take_while(|&sum| sum < BUDGET).count()];

        let found = judge.first_failure(cases, "shrinking")?;
        let ran = &cases[..found.as_ref().map_or(cases.len(), |(index, _)| index + 1)];
        tried.extend(ran.iter().map(|case| case.input.clone()));
        spent += PROCESS_COST + ran.iter().map(cost).sum::<u64>();
        let Some((_, smaller)) = found else {
            if std::mem::replace(&mut is_thorough, true) {
                break;
            }
            continue;
        };
        spent += if smaller.verdict == Verdict::OutOfTime { TIME_OUT_COST } else { 0 };
        if smaller.after.is_empty() && smaller.verdict.is_limit() == failure.verdict.is_limit() {
            (failure, is_thorough) = (smaller, false);
        }
    }
    Ok(failure)
}

fn prefixes(input: &Input) -> Vec<Input> {
    let Input::River(river) = input else { return Vec::new() };
    let stones = river.stones();
    let lengths = halvings(stones.len() as u64).map(|gone| stones.len() - gone as usize);
    lengths.filter_map(|length| input.with_numbers(stones[..length].to_vec())).collect()
}

fn neighbours(input: &Input) -> Vec<Input> {
    let numbers = input.numbers();
    let lists = if let Input::River(_) = input {
        simpler_rivers(&numbers)
    } else {
        simpler_trips(numbers[0], numbers[1])
    };
    lists.into_iter().filter_map(|numbers| input.with_numbers(numbers)).collect()
}

/// `n / 2`, `n / 4`, … down to 1.
fn halvings(n: u64) -> impl Iterator<Item = u64> + Clone {
    std::iter::successors(Some(n / 2), |n| Some(n / 2)).take_while(|&n| n > 0)
}

fn simpler_rivers(stones: &[u64]) -> Vec<Vec<u64>> {
    let count = stones.len();
    // Without `gone`, and with the stones after them moved back.
    let cut = |gone: std::ops::Range<usize>, shift: u64| -> Vec<u64> {
        stones[..gone.start]
            .iter()
            .copied()
            .chain(stones[gone.end..].iter().map(|stone| stone.saturating_sub(shift)))
            .collect()
    };
    let span = |start: usize, end: usize| stones[end - 1] - stones[start - 1];
    let mut rivers = Vec::new();
    if count >= EVERY_CUT_BELOW {
        for size in halvings(count as u64).take(7).map(|size| size as usize) {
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
        rivers.push(
            (0..count).map(|i| stones[i].saturating_sub((i + 1).saturating_sub(start) as u64)).collect(),
        );
    }
    rivers
}

fn simpler_trips(from: u64, to: u64) -> Vec<Vec<u64>> {
    let steps = halvings(to).chain(2..12);
    let moves = steps.flat_map(|step| {
        [(from, to - step.min(to)), (from - step.min(from), to), (from - step.min(from), to - step.min(to))]
    });
    let scalings = [2, 3, 4, 9].into_iter().map(|divisor| (from / divisor, to / divisor));
    let small = (4..to.min(32)).flat_map(|to| (4..=to).map(move |from| (from, to)));
    moves.chain(scalings).chain(small).map(|(from, to)| vec![from, to]).collect()
}

/// Cuts down the cases that must run first, by dropping pieces of ever smaller size.
fn shrink_history(judge: &Judge, mut failure: Failure) -> Result<Failure> {
    let sizes: Vec<u64> = halvings(2 * failure.after.len() as u64).collect();
    let mut runs = 0..BUDGET / PROCESS_COST;
    for size in sizes.into_iter().map(|size| size as usize) {
        let mut start = 0;
        while start < failure.after.len() && runs.next().is_some() {
            let mut cases = failure.after.clone();
            cases.drain(start..cases.len().min(start + size));
            cases.push(failure.case.clone());
            match judge.solution.run(&cases, || false)? {
                Some((index, shorter)) => failure = Failure { after: cases[..index].to_vec(), ..shorter },
                None => start += size,
            }
        }
    }
    Ok(failure)
}
