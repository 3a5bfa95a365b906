//! The fewest jumps, by a search from both ends.
//!
//! No jump climbs more than 1 in [height](super::height). Call the rest its *waste*. Every route of
//! `t` jumps wastes the same total, `t - (height(M) - height(N))`, and for the shortest route that
//! is small: about 8 of the 77 jumps from 4 to near 10^12. Few slabs can be reached that thriftily.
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

use super::ball::Ball;
use super::bridge::bridge;
use super::height::ROUNDING;
use super::jumps::Direction::{Backward, Forward};
use super::steep::SteepJumps;

/// Balls this small cost next to nothing, and nearly every trip needs larger ones.
const FIRST_RADIUS: f64 = 0.4;

/// The steps in which the radii gain the 1 that each further jump wastes. A ball grows about
/// fifty-fold for each unit and is built anew, so small steps repeat work and large ones overshoot.
/// Shortest routes tend to come in crowds, of which one shows early, so the first step is short.
const GROWTH: [f64; 3] = [0.2, 0.4, 0.4];

/// A ball with more slabs takes only short steps: a long one could take it to gigabytes.
const LARGE_BALL: usize = 2_000_000;

/// A shortest route between two slabs that some route joins.
pub fn shortest_route(from: u64, to: u64) -> Vec<u64> {
    if from == to {
        return vec![from];
    }
    let jumps = SteepJumps::new(from, to);
    let climb = jumps.heights.of(to).total - jumps.heights.of(from).total;
    let mut ahead = Ball::new(&jumps, from, Forward, FIRST_RADIUS);
    let mut behind = Ball::new(&jumps, to, Backward, FIRST_RADIUS);
    let mut length = ((climb - ROUNDING).ceil() as usize).max(1);
    loop {
        let mut steps = GROWTH.into_iter().cycle();
        loop {
            if let Some(route) = join(&ahead, &behind, length) {
                return route;
            }
            let missing = length as f64 - climb - ahead.radius - behind.radius;
            // Each ball reaches `ROUNDING` past its radius, which covers this and the error in `climb`.
            if missing <= ROUNDING / 2.0 {
                break;
            }
            let smaller = if ahead.size() <= behind.size() { &mut ahead } else { &mut behind };
            let step = if smaller.size() > LARGE_BALL { Some(GROWTH[0]) } else { steps.next() };
            smaller.grow(missing.min(step.unwrap_or(missing)));
        }
        length += 1;
    }
}

/// A route of exactly `length` jumps that leaves one ball and enters the other in a single jump.
fn join(ahead: &Ball, behind: &Ball, length: usize) -> Option<Vec<u64>> {
    (0..length).find_map(|i| {
        let j = length - 1 - i;
        let (near, far) = (ahead.level(i)?, behind.level(j)?);
        // A bridge factors its sources, so those are the fewer.
        let (x, y) = if near.len() < far.len() {
            bridge(near, Forward, far)?
        } else {
            bridge(far, Backward, near).map(|(y, x)| (x, y))?
        };
        let mut route = ahead.route_to_end(x, i);
        route.reverse();
        route.extend(behind.route_to_end(y, j));
        Some(route)
    })
}
