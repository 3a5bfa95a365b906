//! The textbook slab solutions, with knobs that break them. They share nothing with the models.

use super::{Fake, Machine};
use crate::judge::Outcome;
use crate::puzzle::Puzzle;

/// The divisors other than 1 and the slab, as the usual loop finds them: each with its cofactor.
pub fn pairs(slab: u64) -> Vec<u64> {
    (2..=slab.isqrt() as u32)
        .filter(|&d| (slab as u32).is_multiple_of(d))
        .flat_map(|d| [u64::from(d), slab / u64::from(d)])
        .collect()
}

pub fn ascending(slab: u64) -> Vec<u64> {
    let mut divisors = pairs(slab);
    divisors.sort_unstable();
    divisors.dedup();
    divisors
}

/// A table of counts. `merge` picks between a slab's old count and a new one.
pub fn table(jumps: impl Fn(u64) -> Vec<u64> + 'static, merge: fn(u64, u64) -> u64) -> Fake {
    Fake::new(Puzzle::Slabs, move |ends, machine| {
        let (from, to) = (ends[0], ends[1]);
        let mut counts = vec![None; (to - from + 1) as usize];
        counts[0] = Some(0);
        for slab in from..to {
            let Some(count) = counts[(slab - from) as usize] else { continue };
            machine.work(1 + slab.isqrt() / 20)?;
            for jump in jumps(slab) {
                if let Some(cell) = counts.get_mut((slab + jump - from) as usize) {
                    *cell = Some(cell.map_or(count + 1, |old| merge(old, count + 1)));
                }
            }
        }
        Ok(counts[(to - from) as usize].map_or("-1".into(), |count| count.to_string()))
    })
}

pub fn jumping(jumps: impl Fn(u64) -> Vec<u64> + 'static) -> Fake {
    table(jumps, u64::min)
}

pub fn allowing(allows: impl Fn(u64, u64) -> bool + 'static) -> Fake {
    jumping(move |slab| pairs(slab).into_iter().filter(|&d| allows(slab, d)).collect())
}

pub fn first(count: usize, jumps: fn(u64) -> Vec<u64>) -> Fake {
    jumping(move |slab| jumps(slab).into_iter().take(count).collect())
}

pub fn right() -> Fake {
    jumping(pairs)
}

pub fn descending(slab: u64) -> Vec<u64> {
    ascending(slab).into_iter().rev().collect()
}

/// A recursion without a memo, which tries every route or stops at the first.
pub fn recursion(jumps: fn(u64) -> Vec<u64>, tries_all: bool) -> Fake {
    Fake::new(Puzzle::Slabs, move |ends, machine| {
        let found = search(ends[0], ends[1], (jumps, tries_all), machine)?;
        Ok(found.map_or("-1".into(), |count| count.to_string()))
    })
}

fn search(
    slab: u64,
    to: u64,
    how: (fn(u64) -> Vec<u64>, bool),
    machine: &mut Machine,
) -> Result<Option<u64>, Outcome> {
    machine.work(10)?;
    let mut best = (slab == to).then_some(0);
    for landing in how.0(slab).into_iter().map(|jump| slab + jump).filter(|&landing| landing <= to) {
        if best.is_none() || how.1 {
            best = best.into_iter().chain(search(landing, to, how, machine)?.map(|count| count + 1)).min();
        }
    }
    Ok(best)
}

pub fn greedy() -> Fake {
    Fake::new(Puzzle::Slabs, |ends, _| {
        let (mut slab, mut count) = (ends[0], 0);
        while let Some(jump) = descending(slab).into_iter().find(|jump| slab + jump <= ends[1]) {
            (slab, count) = (slab + jump, count + 1);
        }
        Ok(if slab == ends[1] { count } else { -1 }.to_string())
    })
}
