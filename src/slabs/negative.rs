//! The few jumps that have a negative cost.
//!
//! The [potential](super::potential) is stronger with a larger weight, and what holds the weight down is
//! a handful of jumps with an extreme exchange. About `M / 3^s` pairs `(d, q)` have an exchange of `s`,
//! times a factor of the order of `s`. So a large search takes a larger weight, lets some thousands of
//! jumps cost less than nothing, and lists them. Its balls are then several times smaller.
//!
//! The price is that a route can leave the radius of the forward ball, and come back within it by a
//! negative jump that the ball never saw. Take the last time it does so. The jump is on the list, and as
//! it crosses the radius, its level is known. From there the route stays within the radius until it leaves
//! for good. So the search *assumes* that every listed jump that would cross the radius on some level can
//! be reached on that level, and explores on from there. One of these cones holds the route's last slab
//! within the radius. They seldom meet the backward ball; when one does, a much smaller search settles
//! whether its apex can really be reached in time.

use super::cone::Cone;
use super::divisors::POWERS_OF_THREE;
use super::potential::{ROUNDING, least_quotient};
use super::prune::{Found, Pruner};
use super::side::Side;

/// Both ends of every jump that has a negative cost on a forward side.
pub fn negative_jumps(side: &Side) -> Vec<(u64, u64)> {
    let Some(bound) = side.potential.exchange_bound else { return Vec::new() };
    let mut jumps = Vec::new();
    // An exchange past the bound drops `threes` factors 3 or more and gains more than `twos - 1` factors 2,
    // for some split of `bound + 1`. Those factors 2 count only this far below the target.
    for threes in 0..=bound + 1 {
        let twos = bound + 1 - threes;
        let last = side.limit.min((side.limit as f64 / 1.5f64.powi(twos as i32 - 1)) as u64 + 1);
        let period = POWERS_OF_THREE[threes as usize].value << twos;
        let mut q = least_quotient(twos, threes).expect("the quotient is less than its period");
        while q < last / 2 {
            jumps.extend((side.end.div_ceil(q).max(2)..=last / (q + 1)).map(|d| (d * q, d * (q + 1))));
            q += period;
        }
    }
    let gain = |slab| side.gain(&side.position(slab, 0));
    jumps.retain(|&(from, to)| gain(to) - gain(from) > 1.0 - ROUNDING);
    jumps
}

/// The cones within the radius that follow from assuming each of `jumps` wherever it would cross it.
pub fn assumed_cones(side: &Side, pruner: &Pruner, jumps: &[(u64, u64)]) -> Vec<Cone> {
    let mut found = Found::default();
    for &(from, to) in jumps {
        // The slack on level 0 is the last level on which a slab lies within the radius.
        let last_level = |slab| side.slack(&side.position(slab, 0));
        let first_outside = (last_level(from) - ROUNDING + 1.0) as u32;
        for level in first_outside + 1..=last_level(to) as u32 {
            pruner.add(side, to, level, &mut found);
        }
    }
    // A cone that holds another may rest on a false assumption, so only exact repeats are dropped.
    let mut cones = Vec::new();
    while !found.inner.is_empty() {
        let mut inner = std::mem::take(&mut found.inner);
        inner.sort_unstable();
        inner.dedup();
        inner.iter().for_each(|&cone| pruner.expand(side, cone, &mut found));
        cones.extend(inner);
    }
    cones.extend(found.leaves);
    cones.sort_unstable();
    cones.dedup();
    cones
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::slabs::potential::Potential;

    /// Scans the quotients with 9 factors or more of either kind, which every exchange past 16 needs.
    #[test]
    fn every_negative_jump_is_listed() {
        let mut negative_count = 0;
        for (from, to) in [(4, 900_000_000), (100_000, 2_000_000_001), (6, 400_000_000)] {
            let side = Side::new(from, to, Potential::new(from, to, 16));
            let listed = BTreeSet::from_iter(negative_jumps(&side));
            let gain = |slab| side.gain(&side.position(slab, 0));
            let rich = (511..to / 2).step_by(512).chain((19_683..to / 2).step_by(19_683));
            for q in rich.filter(|&q| side.potential.least_cost(q) < 0.2) {
                for d in from.div_ceil(q).max(2)..=to / (q + 1) {
                    if gain(d * (q + 1)) - gain(d * q) > 1.0 + ROUNDING / 10.0 {
                        assert!(listed.contains(&(d * q, d * (q + 1))), "{d} × {q} in {from}..{to}");
                        negative_count += 1;
                    }
                }
            }
        }
        assert!(negative_count > 500, "{negative_count}");
    }
}
