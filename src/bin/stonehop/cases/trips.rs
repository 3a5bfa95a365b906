//! Pairs of slabs that catch mistakes.

use fastrand::Rng;
use stonehop::slabs::Trip;

use super::{Effort, Family, Input};

const MAX_SLAB: u64 = 100_000;

pub fn legal(pairs: impl IntoIterator<Item = (u64, u64)>) -> Vec<Input> {
    let pairs = pairs.into_iter().filter(|&(from, to)| 4 <= from && from <= to && to <= MAX_SLAB);
    pairs.filter_map(|(from, to)| Trip::new(from, to).ok()).map(Input::Trip).collect()
}

pub fn stages(effort: Effort, rng: &mut Rng) -> [Vec<Family>; 3] {
    let all = (4..=3 * effort.exhaustive).flat_map(|to| (4..=to).map(move |from| (from, to)));
    let (mut plain, mut odd) = (Vec::new(), Vec::new());
    for round in 0..effort.random {
        let limit = [60, 250, 1500][round % 3];
        if round % 2 == 0 {
            plain.push(possible(rng, limit, 0));
        } else {
            odd.push(possible(rng, limit, 1));
        }
    }
    let random = vec![("random", legal(plain)), ("odd ends", legal(odd))];
    [vec![("exhaustive", legal(all))], random, constructed(rng)]
}

fn constructed(rng: &mut Rng) -> Vec<Family> {
    // Each is the smallest pair that shows a common mistake.
    let traps = [(4, 4), (4, 5), (4, 6), (4, 8), (4, 9), (4, 10), (5, 5), (5, 10), (9, 10), (10, 27)];
    // The only jump off or onto the square of a prime is by its root, where a divisor loop ends.
    let squares = [3, 5, 7, 31, 313]
        .into_iter()
        .flat_map(|p| [(p * p, p * p + p), (p * p - p, p * p), (p * p, p * p + p - 2)]);
    let impossible = [(49, 55), (25, 27), (7, 14), (4, 97), (99_991, MAX_SLAB), (4, 99_991)];
    // The longest jump there is, and a route of nothing else.
    let longest = [(66_666, 99_999), (1024, 59_049)];
    let mut largest = vec![
        (MAX_SLAB, MAX_SLAB),
        (MAX_SLAB - 1, MAX_SLAB),
        (MAX_SLAB - 2, MAX_SLAB),
        (4, MAX_SLAB),
        (4, 313 * 313),
    ];
    largest.extend(
        [10_000, 10_000, 30_000, 30_000, MAX_SLAB, MAX_SLAB]
            .into_iter()
            .zip(0..)
            .map(|(limit, i)| possible(rng, limit, i % 2)),
    );
    vec![
        ("known traps", legal(traps)),
        ("squares of primes", legal(squares)),
        ("no route", legal(impossible)),
        ("longest jumps", legal(longest)),
        ("largest", legal(largest)),
    ]
}

/// A random pair with a route, up to `limit`. With `odd` set to 1, both ends are odd.
fn possible(rng: &mut Rng, limit: u64, odd: u64) -> (u64, u64) {
    loop {
        let to = rng.u64(limit / 3..limit);
        let (from, to) = ((rng.u64(4..to) >> rng.u32(..4)).max(4) | odd, to | odd);
        if from < to && Trip::new(from, to).is_ok_and(Trip::is_possible) {
            return (from, to);
        }
    }
}
