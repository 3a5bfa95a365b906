//! The jumps at a slab, forward or backward: all of them, or only the steep ones.
//!
//! A jump's length `d` divides both of its ends, so the slabs next to `x` are `x + d` (forward) and
//! `x - d` (backward) for divisors `d`. Listing them all means factoring `x`.
//!
//! Most slabs in a search can afford only a jump that climbs nearly the full 1, and those are found
//! without factoring. A jump from `d·q` to `d·(q + 1)` is steep for one of two reasons:
//!
//! - `q` is small. The few such `q` are tried in turn.
//! - Its far end is special. Going forward, the ash to shed is known, so the rest of the climb must
//!   come from `k` new factors 2: the far end is a multiple of `2^k`, and `q + 1 ≥ 2^k` keeps it
//!   near. Going backward, the fuel gained is known, and the far end is a nearby multiple of `3^j`.
//!   Often there is just one such multiple to try, or none.

use super::divisors::Factors;
use super::height::{Height, Heights, ROUNDING};

/// Values of `q` below this are tried one by one. More of them cost set-up time on small trips, and
/// ask for higher powers at the far end.
const SMALL_QUOTIENTS: u64 = 128;

/// Trying more multiples than this, at a division each, is slower than factoring the slab.
const MAX_MULTIPLES: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// Turns a difference in height into a climb along this direction.
    pub fn sign(self) -> f64 {
        if self == Self::Forward { 1.0 } else { -1.0 }
    }
}

/// The jumps between the slabs of one trip.
pub struct Jumps {
    from: u64,
    to: u64,
    pub heights: Heights,
    /// Each small `q` with the most that it can climb, steepest first.
    small: Vec<(u64, f64)>,
    /// The most that any other `q` climbs by size alone.
    large_rise: f64,
}

impl Jumps {
    pub fn new(from: u64, to: u64) -> Self {
        let heights = Heights::new(from, to);
        let mut small: Vec<_> = (2..SMALL_QUOTIENTS).map(|q| (q, heights.greatest_climb(q))).collect();
        small.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        Self { from, to, small, large_rise: heights.rise(SMALL_QUOTIENTS), heights }
    }

    /// Visits every slab of the trip that is one jump from `slab`.
    #[inline]
    pub fn all(&self, slab: u64, direction: Direction, buffer: &mut Vec<u64>, mut visit: impl FnMut(u64)) {
        let longest = self.longest(slab, direction);
        for &d in &Factors::of(slab).divisors(buffer)[1..] {
            if d <= longest {
                visit(step(slab, direction, d));
            }
        }
    }

    /// Visits every slab one jump from `slab` whose height is `goal` or beyond, some of them twice.
    #[inline]
    pub fn reaching(
        &self,
        slab: u64,
        direction: Direction,
        goal: f64,
        buffer: &mut Vec<u64>,
        mut visit: impl FnMut(u64),
    ) {
        let mut offer = |next: u64| {
            if direction.sign() * (self.heights.of(next).total - goal) >= 0.0 {
                visit(next);
            }
        };
        let height = self.heights.of(slab);
        let climb = direction.sign() * (goal - height.total) - ROUNDING;
        let Some(special) = self.special_lengths(slab, direction, &height, climb) else {
            return self.all(slab, direction, buffer, offer);
        };
        let longest = self.longest(slab, direction);
        for &(q, _) in self.small.iter().take_while(|&&(_, most)| most >= climb) {
            let parts = if direction == Direction::Forward { q } else { q + 1 };
            if slab.is_multiple_of(parts) && (2..=longest).contains(&(slab / parts)) {
                offer(step(slab, direction, slab / parts));
            }
        }
        for d in special.filter(|&d| d >= 2 && slab.is_multiple_of(d)) {
            offer(step(slab, direction, d));
        }
    }

    /// The longest jump that stays within the trip and has `q ≥ 2`.
    fn longest(&self, slab: u64, direction: Direction) -> u64 {
        match direction {
            Direction::Forward => (slab / 2).min(self.to - slab),
            Direction::Backward => (slab / 3).min(slab - self.from),
        }
    }

    /// Every length that a jump with a large `q` could have if it is to climb `climb`, or `None` if
    /// there are too many to try.
    #[inline]
    fn special_lengths(
        &self,
        slab: u64,
        direction: Direction,
        height: &Height,
        climb: f64,
    ) -> Option<impl Iterator<Item = u64> + use<>> {
        let (prime, known, held, cap) = match direction {
            Direction::Forward => (2u64, height.ash, height.fuel, height.fuel_cap),
            Direction::Backward => (3u64, height.fuel, height.ash, height.ash_cap),
        };
        // The far end holds this many more factors `prime` than `slab` does.
        let more = (climb - self.large_rise) / self.heights.credit - known;
        if more <= 0.0 {
            return None;
        }
        let (mut first, mut stride, mut count) = (0, 0, 0);
        if held + more <= cap
            && let Some(power) = prime.checked_pow((held + more).ceil() as u32)
        {
            let longest = (slab / (prime.pow(more.ceil() as u32) - 1)).min(self.longest(slab, direction));
            first = if direction == Direction::Forward { power - slab % power } else { slab % power };
            stride = power;
            count = longest.checked_sub(first).map_or(0, |room| room / power + 1);
        }
        (count <= MAX_MULTIPLES).then(|| (0..count).map(move |i| first + i * stride))
    }
}

fn step(slab: u64, direction: Direction, length: u64) -> u64 {
    if direction == Direction::Forward { slab + length } else { slab - length }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    /// A slab at one end of a jump that is rich in 2s or 3s.
    fn slab_with_steep_jump(rng: &mut fastrand::Rng) -> u64 {
        let (d, m) = (rng.u64(2..40), rng.u64(1..30));
        let q = if rng.bool() { (m << rng.u32(2..30)) - 1 } else { m * 3u64.pow(rng.u32(1..20)) };
        d * (q + rng.u64(0..2))
    }

    #[test]
    fn steep_jumps_match_a_filter_over_all_jumps() {
        let mut rng = fastrand::Rng::with_seed(4);
        let mut found_without_factoring = 0;
        for _ in 0..6000 {
            let slab = slab_with_steep_jump(&mut rng);
            let jumps = Jumps::new((slab >> rng.u32(0..40)).max(4), slab << rng.u32(0..20));
            for direction in [Direction::Forward, Direction::Backward].repeat(4) {
                let (height, climb) = (jumps.heights.of(slab), rng.f64());
                let goal = height.total + direction.sign() * climb;
                let (mut expected, mut got) = (BTreeSet::new(), BTreeSet::new());
                jumps.all(slab, direction, &mut Vec::new(), |next| {
                    if direction.sign() * (jumps.heights.of(next).total - goal) >= 0.0 {
                        expected.insert(next);
                    }
                });
                jumps.reaching(slab, direction, goal, &mut Vec::new(), |next| _ = got.insert(next));
                assert_eq!(got, expected, "{slab} {direction:?} {climb}");
                if jumps.special_lengths(slab, direction, &height, climb).is_some() {
                    let large = |next: &&u64| slab / next.abs_diff(slab) > SMALL_QUOTIENTS;
                    found_without_factoring += got.iter().filter(large).count();
                }
            }
        }
        assert!(found_without_factoring > 500, "{found_without_factoring}");
    }
}
