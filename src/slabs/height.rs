//! The search's bound: a *height* for every slab, such that no jump climbs more than 1.
//!
//! A jump takes `d·q` to `d·(q + 1)` with `d, q ≥ 2`, so it multiplies by at most 3/2, and the
//! logarithm to base 3/2, written `L`, is such a height. It is a loose one. Each 3/2 jump trades a
//! factor 2 for a factor 3, so a route has to slow down and win the 2s back. A tighter height
//! counts 2s as fuel and 3s as ash, each worth a small `c`:
//!
//! ```text
//!   height(x) = (1 + 2c)·L(x) + c·fuel(x) - c·ash(x)
//!
//!   fuel(x) = min(factors 2 of x, L(M) - L(x))      no more can be burnt before M
//!   ash(x)  = min(factors 3 of x, L(x) - L(N))      no more can have come since N
//! ```
//!
//! # Why no jump climbs more than 1
//!
//! For `q = 2`, `L` rises by 1, both terms of `fuel` fall by 1 and both terms of `ash` rise by 1.
//! The climb is `(1 + 2c) - c - c = 1`.
//!
//! For `q ≥ 3`, say that `q + 1` has `k` factors 2 and `q` has `j` factors 3. The cap on fuel only
//! falls and the cap on ash only rises, so the jump gains at most `k` fuel and sheds at most `j`
//! ash. It lands on `2(q + 1)` or later, so the gain is also at most `L(M) - L(2(q + 1))`; and the
//! two caps together keep gain plus loss below `L(M) - L(N)`. With `r = L(1 + 1/q)`, the climb is
//! at most
//!
//! ```text
//!   (1 + 2c)·r + c·min(min(k, L(M) - L(2(q + 1))) + j, L(M) - L(N))
//! ```
//!
//! For given `k` and `j` this falls as `q` grows, so the least `q ≥ 3` with `2^k | q + 1` and
//! `3^j | q` is the worst. That `q` comes from the Chinese remainder theorem and is about
//! `2^k·3^j`, so only some hundreds of pairs fit below `M`. [`Heights::new`] visits them all, and
//! takes the largest `c` that keeps each climb within 1.

use super::divisors::{POWERS_OF_THREE, threes};

/// Added wherever an error in a height could hide a slab from the search. A height is off by less
/// than a tenth of this, so errors only ever make a ball larger.
pub const ROUNDING: f64 = 1e-4;

/// The height function of one trip.
pub struct Heights {
    log_from: f64,
    log_to: f64,
    /// `c`: what one unit of fuel or ash is worth.
    pub credit: f64,
}

/// The height of one slab, and its parts.
pub struct Height {
    pub total: f64,
    pub fuel: f64,
    pub fuel_cap: f64,
    pub ash: f64,
    pub ash_cap: f64,
}

impl Heights {
    /// Heights for the slabs `from..=to`.
    pub fn new(from: u64, to: u64) -> Self {
        let (log_from, log_to) = (log(from as f64), log(to as f64));
        // No jump binds the credit on the very shortest trips; any value is right there.
        let mut credit = 0.25f64;
        for twos in 0..to.ilog2() {
            let worst = (0..=to.ilog(3)).map_while(|threes| Some((threes, least_quotient(twos, threes)?)));
            for (threes, q) in worst.take_while(|&(_, q)| q < to / 2) {
                // Most pairs are far from binding, which shows without a logarithm: r < 2.5/q.
                if 4.0 / q as f64 + credit * f64::from(twos + threes) < 1.0 {
                    continue;
                }
                let rise = log(1.0 + 1.0 / q as f64);
                let fuel = f64::from(twos).min(log_to - log(2.0 * (q + 1) as f64));
                let swing = (fuel + f64::from(threes)).min(log_to - log_from);
                credit = credit.min((1.0 - rise) / (2.0 * rise + swing));
            }
        }
        Self { log_from, log_to, credit }
    }

    #[inline]
    pub fn of(&self, slab: u64) -> Height {
        let log = quick_log(slab);
        let (fuel_cap, ash_cap) = (self.log_to - log, log - self.log_from);
        let fuel = lesser(f64::from(slab.trailing_zeros()), fuel_cap);
        let ash = lesser(f64::from(threes(slab)), ash_cap);
        Height { total: log + self.credit * (2.0 * log + fuel - ash), fuel, fuel_cap, ash, ash_cap }
    }

    /// What a jump from `d·q` to `d·(q + 1)` climbs by size alone.
    pub fn rise(&self, q: u64) -> f64 {
        (1.0 + 2.0 * self.credit) * log(1.0 + 1.0 / q as f64)
    }

    /// The most that a jump from `d·q` to `d·(q + 1)` climbs, whatever `d` is.
    pub fn greatest_climb(&self, q: u64) -> f64 {
        let swing = (q + 1).trailing_zeros() + threes(q);
        self.rise(q) + self.credit * f64::from(swing)
    }
}

/// `f64::min` without its care for NaN, in one instruction.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The logarithm to base 3/2.
fn log(x: f64) -> f64 {
    x.ln() * (1.0 / 1.5f64.ln())
}

/// [`log`] to within 4·10^-6, at a fraction of the cost.
#[inline]
fn quick_log(slab: u64) -> f64 {
    // With slab = 2^e·m and m near 1, ln m = 2(z + z³/3 + z⁵/5 + …) for z = (m - 1)/(m + 1).
    let bits = (slab as f64).to_bits();
    let exponent = (bits.wrapping_sub(std::f64::consts::FRAC_1_SQRT_2.to_bits()) as i64) >> 52;
    let m = f64::from_bits(bits - ((exponent as u64) << 52));
    let z = (m - 1.0) / (m + 1.0);
    let ln = exponent as f64 * std::f64::consts::LN_2 + z * (2.0 + z * z * (2.0 / 3.0 + z * z * 0.4));
    ln * (1.0 / 1.5f64.ln())
}

/// A lower bound on every `q ≥ 3` with `2^twos | q + 1` and `3^threes | q`. It grows with both.
fn least_quotient(twos: u32, threes: u32) -> Option<u64> {
    let power = POWERS_OF_THREE[threes as usize];
    let cofactor = power.inverse.wrapping_neg() & ((1 << twos) - 1);
    Some(cofactor.max(1).checked_mul(power.value)?.max(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The formula as written, with the library's logarithm.
    fn exact(heights: &Heights, slab: u64) -> f64 {
        let size = log(slab as f64);
        let fuel = f64::from(slab.trailing_zeros()).min(heights.log_to - size);
        let threes = (1..).take_while(|&j| u128::from(slab) % 3u128.pow(j) == 0).count();
        let ash = (threes as f64).min(size - heights.log_from);
        (1.0 + 2.0 * heights.credit) * size + heights.credit * (fuel - ash)
    }

    fn climb(heights: &Heights, d: u64, q: u64) -> f64 {
        exact(heights, d * (q + 1)) - exact(heights, d * q)
    }

    #[test]
    fn computed_heights_are_well_within_the_margin() {
        let mut rng = fastrand::Rng::with_seed(14);
        for _ in 0..3000 {
            let to = (rng.u64(..) >> rng.u32(..60)).max(4);
            let from = to - ((to - 4) >> rng.u32(..8));
            let heights = Heights::new(from, to);
            for slab in (0..30).map(|_| rng.u64(from..=to)).chain([from, to]) {
                assert!((heights.of(slab).total - exact(&heights, slab)).abs() < ROUNDING / 10.0, "{slab}");
            }
        }
    }

    #[test]
    fn no_jump_of_a_small_trip_climbs_more_than_one() {
        let mut rng = fastrand::Rng::with_seed(2);
        let random = (0..60).map(|_| rng.u64(9..60_000)).map(|to| (to / [2, 3, 9][to as usize % 3], to));
        for (from, to) in (6..200).map(|to| (4, to)).chain([(4, 300_000)]).chain(random) {
            let heights = Heights::new(from, to);
            for q in 2..to / 2 {
                for d in from.div_ceil(q).max(2)..=to / (q + 1) {
                    let most = heights.greatest_climb(q).min(1.0) + 1e-12;
                    assert!(climb(&heights, d, q) <= most, "{d} × {q} in {from}..{to}");
                }
            }
        }
    }

    /// Builds the jumps that gain the most fuel and shed the most ash by a scan that shares nothing
    /// with `least_quotient`.
    #[test]
    fn no_extreme_jump_climbs_more_than_one() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut steepest = 0f64;
        for _ in 0..100 {
            let to = (rng.u64(1 << 63..) >> rng.u32(0..40)).max(1 << 24);
            let from = if rng.bool() { 4 } else { to >> rng.u32(1..20) };
            let heights = Heights::new(from, to);
            let rich_in_twos = (2..64).flat_map(|k| (1..200).map(move |m| (m << k) - 1));
            let rich_in_threes = (1..41).flat_map(|j| (1..200).map(move |m| m * 3u128.pow(j)));
            for q in rich_in_twos.chain(rich_in_threes).filter_map(|q| u64::try_from(q).ok()) {
                let least = from.div_ceil(q).max(2);
                for d in (least..least + 3).filter(|&d| q < to / d) {
                    steepest = steepest.max(climb(&heights, d, q));
                    assert!(steepest <= 1.0 + 1e-12, "{d} × {q} in {from}..{to}");
                }
            }
        }
        assert!(steepest > 0.95, "the sample must come close to the bound");
    }
}
