//! The fewest jumps, by a search from both ends.
//!
//! No jump climbs more than 1 in [height](super::height). Call the rest its *waste*. Every route of
//! `t` jumps wastes the same total, `t - (height(M) - height(N))`, and for the shortest route that
//! is small: about 7 of the 78 jumps from 4 to 10^12. Few slabs can be reached that thriftily.
//!
//! ```text
//!        ╭───────────────╮   ╭───────────────╮
//!      N ● waste ≤ a   x ●───● y   waste ≤ b ● M
//!        ╰───────────────╯   ╰───────────────╯
//! ```
//!
//! The search keeps a [`Ball`] around each end. Take a route that wastes at most `a + b`, and let
//! `x` be its last slab (before `M`) in the first ball. With the next jump, to `y`, it has wasted
//! more than `a`, so the rest lies in the second ball. Hence, once the radii add up to the waste of
//! `t` jumps, a route of `t` jumps exists exactly when one jump joins level `i` of one ball to
//! level `t - 1 - i` of the other. The search tries each `t` in turn, so the first route it finds
//! is a shortest one.

use rayon::prelude::*;

use super::ball::{Ball, TASK};
use super::height::ROUNDING;
use super::jumps::{Direction, Jumps};

/// How much a radius grows at a time. A ball grows about fifty-fold for each unit and is built
/// anew, so small steps repeat work, while large ones overshoot the radius at which a route shows.
const GROWTH: f64 = 0.34;

/// A shortest route between two slabs that some route joins.
pub fn shortest_route(from: u64, to: u64) -> Vec<u64> {
    if from == to {
        return vec![from];
    }
    let jumps = Jumps::new(from, to);
    let climb = jumps.heights.of(to).total - jumps.heights.of(from).total;
    let mut ahead = Ball::new(&jumps, from, Direction::Forward, 0.0);
    let mut behind = Ball::new(&jumps, to, Direction::Backward, 0.0);
    let mut length = ((climb - ROUNDING).ceil() as usize).max(1);
    loop {
        if let Some(route) = join(&jumps, &ahead, &behind, length) {
            return route;
        }
        if length as f64 - climb <= ahead.radius + behind.radius + ROUNDING / 2.0 {
            length += 1;
        }
        let missing = length as f64 - climb - ahead.radius - behind.radius;
        let smaller = if ahead.size() <= behind.size() { &mut ahead } else { &mut behind };
        let end = std::mem::take(&mut smaller.levels)[0][0];
        *smaller = Ball::new(&jumps, end, smaller.direction, smaller.radius + missing.min(GROWTH));
    }
}

/// A route of exactly `length` jumps that leaves one ball and enters the other in a single jump.
fn join(jumps: &Jumps, ahead: &Ball, behind: &Ball, length: usize) -> Option<Vec<u64>> {
    (0..length).find_map(|i| {
        let j = length - 1 - i;
        let (near, far) = (ahead.levels.get(i)?, behind.levels.get(j)?);
        let (x, y) = if near.len() <= far.len() {
            bridge(jumps, near, Direction::Forward, far)?
        } else {
            bridge(jumps, far, Direction::Backward, near).map(|(y, x)| (x, y))?
        };
        let mut route = ahead.route_to_end(jumps, x, i);
        route.reverse();
        route.extend(behind.route_to_end(jumps, y, j));
        Some(route)
    })
}

/// The first jump from one of `sources` to one of `targets`.
fn bridge(jumps: &Jumps, sources: &[u64], direction: Direction, targets: &[u64]) -> Option<(u64, u64)> {
    let filter = Filter::new(targets);
    let scan = |slabs: &[u64]| {
        let mut buffer = Vec::new();
        slabs.iter().find_map(|&slab| {
            let mut found = None;
            jumps.all(slab, direction, &mut buffer, |next| {
                if filter.may_hold(next) && targets.binary_search(&next).is_ok() {
                    found = Some((slab, next));
                }
            });
            found
        })
    };
    if sources.len() <= TASK { scan(sources) } else { sources.par_chunks(TASK).find_map_first(scan) }
}

/// A Bloom filter that spares nearly every miss its binary search. A slab's bits share one word.
struct Filter {
    words: Vec<u64>,
}

impl Filter {
    fn new(slabs: &[u64]) -> Self {
        let mut filter = Self { words: vec![0; (slabs.len() / 4).next_power_of_two()] };
        for &slab in slabs {
            let (word, bits) = filter.place(slab);
            filter.words[word] |= bits;
        }
        filter
    }

    fn may_hold(&self, slab: u64) -> bool {
        let (word, bits) = self.place(slab);
        self.words[word] & bits == bits
    }

    fn place(&self, slab: u64) -> (usize, u64) {
        let hash = slab.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bits = 1 << (hash >> 58) | 1 << (hash >> 52 & 63) | 1 << (hash >> 46 & 63);
        ((hash >> 24) as usize & (self.words.len() - 1), bits)
    }
}
