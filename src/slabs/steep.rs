//! The jumps that climb enough, found mostly without factoring.
//!
//! Most slabs in a search can afford only a jump that climbs nearly the full 1. A jump from `d·q` to
//! `d·(q + 1)` is that steep for one of two reasons:
//!
//! - `q` is small. The few such `q` are tried in turn.
//! - Its far end is special. Going forward, the ash that can be shed is known, so the rest of the
//!   climb must come from `k` new factors 2: the far end is a multiple of `2^k`, and `q + 1 ≥ 2^k`
//!   keeps it near. Going backward, the fuel is known, and the far end is a nearby multiple of
//!   `3^j`. Often there is just one such multiple to try, or none.

use super::divisors::{Factors, POWERS_OF_THREE};
use super::height::{Heights, ROUNDING};
use super::jumps::Direction::{self, Backward, Forward};

/// Values of `q` below this are tried one by one. More of them cost set-up time on small trips, and
/// ask for higher powers at the far end.
const SMALL_QUOTIENTS: u64 = 64;

/// Trying more multiples than this, at a division each, is slower than factoring the slab.
const MAX_MULTIPLES: u64 = 64;

pub struct SteepJumps {
    from: u64,
    to: u64,
    pub heights: Heights,
    /// Each small `q` from 4 up with the most that it can climb, steepest first.
    small: Vec<(u64, f64)>,
    /// The most that any larger `q` climbs by size alone.
    large_rise: f64,
    factors_per_climb: f64,
}

/// What one step of a search produces. Its lists are reused from step to step.
pub struct Step {
    /// The slabs from which a jump can reach the goal at all: those at most 1 short of it.
    pub kept: Vec<u64>,
    /// Every slab of the trip that is one jump from those and reaches the goal. It also holds
    /// repeats, and some slabs that fall short, for the next step to drop.
    pub found: Vec<u64>,
    needs: Vec<Need>,
    divisors: Vec<u64>,
}

/// What a jump off one slab has to achieve.
struct Need {
    slab: u64,
    climb: f64,
    /// With a large `q`, the far end has more than this many factors 2 (forward) or 3 (backward).
    factors: f64,
    /// More than this many of them are new.
    new_factors: f64,
    /// Whether the far end's height can count that many.
    allows_large: bool,
}

impl Step {
    /// With room for the levels of a small search.
    pub fn new() -> Self {
        let list = || Vec::with_capacity(128);
        Self { kept: list(), found: list(), needs: Vec::with_capacity(64), divisors: list() }
    }
}

impl SteepJumps {
    pub fn new(from: u64, to: u64) -> Self {
        let heights = Heights::new(from, to);
        let mut small: Vec<_> = (4..SMALL_QUOTIENTS).map(|q| (q, heights.greatest_climb(q))).collect();
        small.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        Self {
            from,
            to,
            small,
            large_rise: heights.rise(SMALL_QUOTIENTS),
            factors_per_climb: 1.0 / heights.credit,
            heights,
        }
    }

    /// Jumps from `slabs` toward the height `goal`.
    pub fn step(&self, slabs: &[u64], direction: Direction, goal: f64, step: &mut Step) {
        // Two copies of the code, each with its direction known.
        match direction {
            Forward => self.step_in(slabs, Forward, goal, step),
            Backward => self.step_in(slabs, Backward, goal, step),
        }
    }

    #[inline(always)]
    fn step_in(&self, slabs: &[u64], direction: Direction, goal: f64, step: &mut Step) {
        let Step { kept, found, needs, divisors } = step;
        kept.clear();
        found.clear();
        needs.clear();
        needs.extend(slabs.iter().map(|&slab| self.need(slab, direction, goal)));
        select(kept, needs.iter().map(|need| (need.slab, need.climb <= 1.0)));
        // Nearly every slab can afford `q` = 2 and 3, and most can afford no other jump.
        select(found, kept.iter().map(|&slab| self.jump_by(slab, direction, 2)));
        select(found, kept.iter().map(|&slab| self.jump_by(slab, direction, 3)));

        let has_more =
            |need: &&Need| (need.climb <= self.small[0].1) | need.allows_large & (need.climb <= 1.0);
        for need in needs.iter().filter(has_more) {
            let longest = direction.longest(need.slab, self.limit(direction));
            if let Some(lengths) = need.special_lengths(direction, longest) {
                let affordable = self.small.iter().take_while(|&&(_, most)| most >= need.climb);
                select(found, affordable.map(|&(q, _)| self.jump_by(need.slab, direction, q)));
                let lengths = lengths.filter(|&d| d >= 2 && need.slab.is_multiple_of(d));
                found.extend(lengths.map(|d| direction.step(need.slab, d)));
            } else {
                let divisors = Factors::of(need.slab).divisors(divisors)[1..].iter();
                let exponent = (need.factors + 1.0) as u32;
                let is_special = |far_end: u64| match direction {
                    Forward => far_end.trailing_zeros() >= exponent,
                    Backward => POWERS_OF_THREE[exponent.min(40) as usize].divides(far_end),
                };
                let is_steep =
                    |d| (d >= need.slab / SMALL_QUOTIENTS) | is_special(direction.step(need.slab, d));
                select(
                    found,
                    divisors.map(|&d| (direction.step(need.slab, d), (d <= longest) & is_steep(d))),
                );
            }
        }
    }

    fn limit(&self, direction: Direction) -> u64 {
        if direction == Forward { self.to } else { self.from }
    }

    /// The far end of the jump with this `q`, and whether there is such a jump.
    #[inline(always)]
    fn jump_by(&self, slab: u64, direction: Direction, q: u64) -> (u64, bool) {
        let parts = if direction == Forward { q } else { q + 1 };
        let d = slab / parts;
        (
            direction.step(slab, d),
            (d * parts == slab) & (d >= 2) & (d <= slab.abs_diff(self.limit(direction))),
        )
    }

    #[inline(always)]
    fn need(&self, slab: u64, direction: Direction, goal: f64) -> Need {
        let height = self.heights.of(slab);
        let climb = direction.sign() * (goal - height.total) - ROUNDING;
        let (known, held, cap) = match direction {
            Forward => (height.ash, height.fuel, height.fuel_cap),
            Backward => (height.fuel, height.ash, height.ash_cap),
        };
        let new_factors = (climb - self.large_rise) * self.factors_per_climb - known;
        let factors = held + new_factors;
        Need { slab, climb, factors, new_factors, allows_large: factors <= cap }
    }
}

/// The least power of 2 (forward) or 3 (backward) with more than `count` factors, or the greatest
/// in `u64`.
#[inline(always)]
fn power_above(direction: Direction, count: f64) -> u64 {
    let exponent = (count + 1.0) as u32;
    if direction == Forward {
        1 << exponent.min(63)
    } else {
        POWERS_OF_THREE[exponent.min(40) as usize].value
    }
}

impl Need {
    /// Every length that a jump with a large `q` could have, or `None` if there are too many to try.
    #[inline(always)]
    fn special_lengths(
        &self,
        direction: Direction,
        longest: u64,
    ) -> Option<impl Iterator<Item = u64> + use<>> {
        let (mut first, mut stride, mut last) = (1, 1, 0);
        if self.allows_large {
            stride = power_above(direction, self.factors);
            last = longest.min(self.slab.checked_div(power_above(direction, self.new_factors) - 1)?);
            first = if direction == Forward { stride - self.slab % stride } else { self.slab % stride };
        }
        let lengths = std::iter::successors(Some(first), move |d| d.checked_add(stride));
        (last / MAX_MULTIPLES < stride).then(|| lengths.take_while(move |&d| d <= last))
    }
}

/// Appends the slabs that come with `true`. Which do is as good as random, so it avoids a branch.
#[inline(always)]
fn select(list: &mut Vec<u64>, items: impl Iterator<Item = (u64, bool)>) {
    for (slab, is_wanted) in items {
        list.push(slab);
        list.truncate(list.len() - usize::from(!is_wanted));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// A slab at one end of a jump that is rich in 2s or 3s, or has a small `q`.
    fn slab_with_steep_jump(rng: &mut fastrand::Rng) -> u64 {
        let (d, m) = (rng.u64(2..40), rng.u64(1..30));
        let q = [(m << rng.u32(2..30)) - 1, m * 3u64.pow(rng.u32(1..20)), rng.u64(2..150)][rng.usize(..3)];
        d * (q + rng.u64(0..2))
    }

    #[test]
    fn steep_jumps_match_a_filter_over_all_jumps() {
        let mut rng = fastrand::Rng::with_seed(4);
        let mut found_without_factoring = 0;
        for _ in 0..10_000 {
            let slab = slab_with_steep_jump(&mut rng);
            let steep = SteepJumps::new((slab >> rng.u32(0..40)).max(4), slab << rng.u32(0..20));
            for direction in [Forward, Backward].repeat(4) {
                let goal = steep.heights.of(slab).total + direction.sign() * (1.2 * rng.f64() - 0.2);
                let is_steep = |&next: &u64| direction.sign() * (steep.heights.of(next).total - goal) >= 0.0;
                let all =
                    direction.neighbours(slab, steep.limit(direction), &mut Vec::new()).collect::<Vec<_>>();
                let mut step = Step::new();
                steep.step(&[slab], direction, goal, &mut step);
                assert!(step.found.iter().all(|next| all.contains(next)), "{slab} {direction:?}");
                let expected = BTreeSet::from_iter(all.into_iter().filter(is_steep));
                let found = BTreeSet::from_iter(step.found.into_iter().filter(is_steep));
                assert_eq!(found, expected, "{slab} {direction:?} {goal}");
                if steep.need(slab, direction, goal).special_lengths(direction, slab).is_some() {
                    let is_large = |next: &&u64| slab / next.abs_diff(slab) > SMALL_QUOTIENTS;
                    found_without_factoring += expected.iter().filter(is_large).count();
                }
            }
        }
        assert!(found_without_factoring > 500, "{found_without_factoring}");
    }
}
