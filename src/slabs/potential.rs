//! A potential for every slab, as in A*, that makes the cost of a shortest route small.
//!
//! The *cost* of a jump is 1 minus the potential that it gains. All routes of `t` jumps then cost the
//! same, `t` minus the potential gained from end to end. The closer a potential comes to gaining 1 on
//! the best jumps, the fewer slabs can be reached at a low cost.
//!
//! A jump takes `d·q` to `d·(q + 1)` with `d, q ≥ 2`, so it multiplies by at most 3/2. The logarithm
//! to base 3/2, written `L`, is therefore a potential, but a weak one. Each 3/2 jump trades a factor 2
//! for a factor 3, so a route has to slow down and win the 2s back. A better potential counts those
//! factors too, with a small weight `c`:
//!
//! ```text
//!   potential(x) = (1 + 2c)·L(x/N) + c·twos(x) - c·threes(x)
//!
//!   twos(x)   = min(factors 2 of x, L(M/x))      no more can be consumed before M
//!   threes(x) = min(factors 3 of x, L(x/N))      no more can have been produced since N
//! ```
//!
//! A search from `M` sees the same formula with the two ends and the two primes exchanged. So the code
//! speaks of the factors that 3/2 jumps *consume* and *produce*, and serves both directions.
//!
//! # What a jump costs
//!
//! For `q = 2`, `L` rises by 1, both terms of `twos` fall by 1 and both terms of `threes` rise by 1.
//! The gain is `(1 + 2c) - c - c = 1`, so a 3/2 jump costs nothing.
//!
//! For `q ≥ 3`, say that `q + 1` has `k` factors 2 and `q` has `j` factors 3. Call the rise in `twos`
//! plus the fall in `threes` the jump's *exchange*. The cap on `twos` only falls and the cap on `threes`
//! only rises, so the exchange is at most `k + j`. The jump lands on `2(q + 1)` or later, which caps the
//! rise in `twos`; and the two caps add up to `L(M/N)`. With `r = L(1 + 1/q)`:
//!
//! ```text
//!   gain     = (1 + 2c)·r + c·exchange
//!   exchange ≤ min(min(k, L(M / 2(q + 1))) + j, L(M/N))
//! ```
//!
//! For given `k` and `j` this falls as `q` grows, so the least `q ≥ 3` with `2^k | q + 1` and `3^j | q`
//! gains most. That `q` comes from the Chinese remainder theorem and is about `2^k·3^j`, so only some
//! hundreds of pairs fit below `M`. [`Potential::new`] visits them all, and takes the largest `c` at
//! which no jump has a negative cost unless its exchange is past a given bound. The few jumps past the
//! bound are [handled apart](super::negative).

use super::divisors::{POWERS_OF_THREE, threes};

/// Added wherever a rounding error could hide a slab from the search. A potential is off by less than a
/// tenth of this, so errors only ever make the search wider.
pub const ROUNDING: f64 = 1e-4;

/// The greatest exchange that keeps a cost of 0 or more on trips to `to`, chosen by measurement. One less
/// leaves fewer dead ends in the balls, but triples the negative jumps and makes the balls harder to join.
pub fn exchange_bound(to: u64) -> u32 {
    (5 + to.ilog2() * 9 / 20).max(17)
}

/// The potential function of one trip.
#[derive(Clone, Copy)]
pub struct Potential {
    /// `c`: what one factor is worth.
    pub weight: f64,
    /// `L(M/N)`.
    pub span: f64,
    /// Only a jump with a greater exchange can have a negative cost. `None` if no jump can.
    pub exchange_bound: Option<u32>,
}

impl Potential {
    /// The potential for the slabs `from..=to`, with the largest weight that an exchange of `bound` allows.
    pub fn new(from: u64, to: u64, bound: u32) -> Self {
        let span = log(to as f64 / from as f64);
        // A short trip would allow more, but then 4/3 jumps cost next to nothing, and cones grow long.
        let mut weight = 1.0 / f64::from(bound.min(exchange_bound(to)));
        let mut is_bound_passed = false;
        for twos in 0..to.ilog2() {
            for threes in 0..=to.ilog(3) {
                let Some(q) = least_quotient(twos, threes).filter(|&q| q < to / 2) else { break };
                // Most pairs are far from any limit, which shows without a logarithm: r < 2.5/q.
                let factors = twos + threes;
                if factors <= bound && 4.0 / q as f64 + weight * f64::from(factors) < 1.0 {
                    continue;
                }
                let rise = log(1.0 + 1.0 / q as f64);
                let new_twos = f64::from(twos).min(log(to as f64 / (2 * (q + 1)) as f64));
                let exchange = (new_twos + f64::from(threes)).min(span);
                is_bound_passed |= exchange > f64::from(bound);
                weight = weight.min((1.0 - rise) / (2.0 * rise + exchange.min(f64::from(bound))));
            }
        }
        Self { weight, span, exchange_bound: is_bound_passed.then_some(bound) }
    }

    /// The potential of a slab with these factors, `travelled` from the search's end in units of `L`.
    #[inline]
    pub fn at(self, travelled: f64, consumable: u32, produced: u32) -> f64 {
        let factors =
            lesser(f64::from(consumable), self.span - travelled) - lesser(f64::from(produced), travelled);
        travelled + self.weight * (2.0 * travelled + factors)
    }

    /// At least what a jump from `d·q` to `d·(q + 1)` gains by size alone.
    pub fn gain_by_size(self, q: u64) -> f64 {
        (1.0 + 2.0 * self.weight) * quick_log(1.0 + 1.0 / q as f64) + ROUNDING
    }

    /// At most what a jump from `d·q` to `d·(q + 1)` costs, whatever `d` is.
    pub fn least_cost(self, q: u64) -> f64 {
        let exchange = lesser(f64::from((q + 1).trailing_zeros() + threes(q)), self.span);
        1.0 - self.gain_by_size(q) - self.weight * exchange
    }
}

/// `f64::min` without its care for NaN, in one instruction.
#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// `L`, the logarithm to base 3/2.
fn log(x: f64) -> f64 {
    x.ln() * (1.0 / 1.5f64.ln())
}

/// [`log`] to within 4·10^-6, at a fraction of the cost.
#[inline]
pub fn quick_log(x: f64) -> f64 {
    // With x = 2^e·m and m near 1, ln m = 2(z + z³/3 + z⁵/5 + …) for z = (m - 1)/(m + 1).
    let bits = x.to_bits();
    let exponent = (bits.wrapping_sub(std::f64::consts::FRAC_1_SQRT_2.to_bits()) as i64) >> 52;
    let m = f64::from_bits(bits - ((exponent as u64) << 52));
    let z = (m - 1.0) / (m + 1.0);
    let ln = exponent as f64 * std::f64::consts::LN_2 + z * (2.0 + z * z * (2.0 / 3.0 + z * z * 0.4));
    ln * (1.0 / 1.5f64.ln())
}

/// The least `q` with `2^twos | q + 1` and `3^threes | q`, or 3 if that is less. It grows with both.
pub fn least_quotient(twos: u32, threes: u32) -> Option<u64> {
    let power = POWERS_OF_THREE[threes as usize];
    let cofactor = power.inverse.wrapping_neg() & ((1 << twos) - 1);
    Some(cofactor.max(1).checked_mul(power.value)?.max(3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slabs::side::Side;

    /// The formula as written, with the library's logarithm.
    fn exact(potential: Potential, from: u64, slab: u64) -> f64 {
        let travelled = log(slab as f64 / from as f64);
        let twos = f64::from(slab.trailing_zeros()).min(potential.span - travelled);
        let threes = (1..).take_while(|&j| u128::from(slab) % 3u128.pow(j) == 0).count();
        let threes = (threes as f64).min(travelled);
        (1.0 + 2.0 * potential.weight) * travelled + potential.weight * (twos - threes)
    }

    fn cost(potential: Potential, from: u64, d: u64, q: u64) -> f64 {
        1.0 + exact(potential, from, d * q) - exact(potential, from, d * (q + 1))
    }

    #[test]
    fn both_sides_compute_the_formula_well_within_the_margin() {
        let mut rng = fastrand::Rng::with_seed(14);
        for _ in 0..2000 {
            let to = (rng.u64(..) >> rng.u32(..60)).max(1000);
            let from = to - ((to - 4) >> rng.u32(..8));
            let potential = Potential::new(from, to, u32::MAX);
            for (end, limit, sign) in [(from, to, 1.0), (to, from, -1.0)] {
                let side = Side::new(end, limit, potential);
                for slab in (0..20).map(|_| rng.u64(from..=to)).chain([from, to]) {
                    let gain = sign * (exact(potential, from, slab) - exact(potential, from, end));
                    assert!((side.gain(&side.position(slab, 0)) - gain).abs() < ROUNDING / 10.0, "{slab}");
                }
            }
        }
    }

    #[test]
    fn no_jump_of_a_small_trip_costs_less_than_its_bound() {
        let mut rng = fastrand::Rng::with_seed(2);
        let random = (0..30).map(|_| rng.u64(36..40_000)).map(|to| (to / [2, 3, 9][to as usize % 3], to));
        for (from, to) in (6..200).map(|to| (4, to)).chain([(4, 100_000)]).chain(random) {
            let potential = Potential::new(from, to, u32::MAX);
            for q in 2..to / 2 {
                for d in from.div_ceil(q).max(2)..=to / (q + 1) {
                    let least = potential.least_cost(q).max(0.0) - 1e-12;
                    assert!(cost(potential, from, d, q) >= least, "{d} × {q} in {from}..{to}");
                }
            }
        }
    }

    /// Builds the jumps with the greatest exchange by a scan that shares nothing with `least_quotient`.
    #[test]
    fn no_extreme_jump_has_a_negative_cost() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut cheapest = 1f64;
        for _ in 0..60 {
            let to = (rng.u64(1 << 63..) >> rng.u32(0..40)).max(1 << 24);
            let from = if rng.bool() { 4 } else { to >> rng.u32(1..20) };
            let potential = Potential::new(from, to, u32::MAX);
            let rich_in_twos = (2..64).flat_map(|k| (1..200).map(move |m| (m << k) - 1));
            let rich_in_threes = (1..41).flat_map(|j| (1..200).map(move |m| m * 3u128.pow(j)));
            for q in rich_in_twos.chain(rich_in_threes).filter_map(|q| u64::try_from(q).ok()) {
                let least = from.div_ceil(q).max(2);
                for d in (least..least + 3).filter(|&d| q < to / d) {
                    cheapest = cheapest.min(cost(potential, from, d, q));
                    assert!(cheapest >= -1e-12, "{d} × {q} in {from}..{to}");
                }
            }
        }
        assert!(cheapest < 0.05, "the sample must come close to the bound");
    }
}
