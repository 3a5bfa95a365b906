//! A trip as seen from one of its ends: where a slab stands, and what it costs to get there.

use std::ops::Range;

use super::divisors::{POWERS_OF_THREE, threes};
use super::jumps::Direction::{self, Backward, Forward};
use super::potential::{Potential, ROUNDING, quick_log};

/// A slab as `2^twos · 3^threes · core`.
#[derive(Clone, Copy)]
pub struct Parts {
    pub twos: u32,
    pub threes: u32,
    pub core: u64,
}

impl Parts {
    #[inline]
    pub fn of(slab: u64) -> Self {
        let (twos, threes) = (slab.trailing_zeros(), threes(slab));
        Self { twos, threes, core: (slab >> twos).wrapping_mul(POWERS_OF_THREE[threes as usize].inverse) }
    }
}

/// A slab that a side has reached.
#[derive(Clone, Copy)]
pub struct Position {
    pub slab: u64,
    /// The number of jumps from the side's end.
    pub level: u32,
    pub core: u64,
    /// The factors that 3/2 jumps consume: 2s going forward, 3s going backward.
    pub consumable: u32,
    /// The factors that 3/2 jumps produce: 3s going forward, 2s going backward.
    pub produced: u32,
    /// The logarithm to base 3/2 of the ratio between the slab and the side's end.
    pub travelled: f64,
}

/// One half of a search from both ends.
#[derive(Clone, Copy)]
pub struct Side {
    pub direction: Direction,
    /// Where this side starts.
    pub end: u64,
    /// The other end of the trip, which no jump may pass.
    pub limit: u64,
    pub potential: Potential,
    /// The greatest cost that this side explores.
    pub radius: f64,
    log_of_end: f64,
    potential_of_end: f64,
}

impl Side {
    /// A side of radius 0.
    pub fn new(end: u64, limit: u64, potential: Potential) -> Self {
        let direction = if end < limit { Forward } else { Backward };
        let log_of_end = quick_log(end as f64);
        let side = Self { direction, end, limit, potential, radius: 0.0, log_of_end, potential_of_end: 0.0 };
        Self { potential_of_end: side.gain(&side.position(end, 0)), ..side }
    }

    #[inline]
    pub fn position(&self, slab: u64, level: u32) -> Position {
        let Parts { twos, threes, core } = Parts::of(slab);
        let (consumable, produced) = self.choose((twos, threes), (threes, twos));
        let travelled = (quick_log(slab as f64) - self.log_of_end).abs();
        Position { slab, level, core, consumable, produced, travelled }
    }

    /// The potential gained between this side's end and a position.
    #[inline]
    pub fn gain(&self, at: &Position) -> f64 {
        self.potential.at(at.travelled, at.consumable, at.produced) - self.potential_of_end
    }

    /// How much of the radius is left at a position. Negative if it lies outside.
    #[inline]
    pub fn slack(&self, at: &Position) -> f64 {
        self.radius + ROUNDING - (f64::from(at.level) - self.gain(at))
    }

    /// The number that has these factors and no others.
    #[inline]
    pub fn product(&self, consumable: u32, produced: u32) -> u64 {
        let (twos, threes) = self.choose((consumable, produced), (produced, consumable));
        POWERS_OF_THREE[threes as usize].value << twos
    }

    /// A route with one slab on each of `levels` and then `last`, found backward with the help of the
    /// function that tells a slab's level.
    pub fn trace(&self, last: u64, levels: Range<u32>, level_of: impl Fn(Parts) -> Option<u32>) -> Vec<u64> {
        let (back, mut buffer) = (self.direction.reversed(), Vec::new());
        let (mut route, mut slab) = (Vec::with_capacity(levels.len() + 1), last);
        route.push(slab);
        for level in levels.rev() {
            let is_on_level = |&slab: &u64| level_of(Parts::of(slab)) == Some(level);
            // Most jumps are 3/2 or 4/3, and need no factoring.
            let longest = back.longest(slab, self.end);
            let lengths = [2, 3, 4].into_iter().filter(|&n| slab.is_multiple_of(n)).map(|n| slab / n);
            let mut likely = lengths.filter(|d| (2..=longest).contains(d)).map(|d| back.step(slab, d));
            slab = likely
                .find(is_on_level)
                .or_else(|| back.neighbours(slab, self.end, &mut buffer).find(is_on_level))
                .expect("every slab that a search has found has a neighbour on the level before");
            route.push(slab);
        }
        route.reverse();
        route
    }

    /// The value that belongs to this side's direction.
    #[inline]
    pub fn choose<T>(&self, forward: T, backward: T) -> T {
        if self.direction == Forward { forward } else { backward }
    }
}

#[cfg(test)]
impl Side {
    /// A side of a random trip with a small radius, for property tests. Half of the ends lie next to a
    /// jump that exchanges many factors, and half of the potentials allow negative costs.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let (d, m) = (rng.u64(2..60), rng.u64(1..30));
        let q =
            [(m << rng.u32(2..24)) - 1, m * 3u64.pow(rng.u32(1..15)), rng.u64(2..150), rng.u64(2..1 << 24)];
        let end = d * (q[rng.usize(..4)] + rng.u64(0..2)) * rng.u64(2..5);
        let ratio = 1.0 + 2f64.powf(rng.f64() * 30.0 - 8.0);
        let limit = if rng.bool() { (end as f64 * ratio) as u64 + 2 } else { (end as f64 / ratio) as u64 };
        let limit = limit.max(4);
        let bound = if rng.bool() { u32::MAX } else { rng.u32(16..22) };
        let potential = Potential::new(end.min(limit), end.max(limit), bound);
        Self { radius: 1.1 * rng.f64(), ..Self::new(end, limit, potential) }
    }

    /// Every position one jump on, with no pruning.
    pub fn neighbours(&self, at: &Position) -> Vec<Position> {
        let mut buffer = Vec::new();
        let slabs = self.direction.neighbours(at.slab, self.limit, &mut buffer);
        slabs.map(|slab| self.position(slab, at.level + 1)).collect()
    }
}
