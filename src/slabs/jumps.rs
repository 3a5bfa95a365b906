//! The jumps at a slab, forward or backward.
//!
//! A jump's length `d` divides both of its ends, so the slabs next to `x` are `x + d` (forward) and
//! `x - d` (backward) for divisors `d` of `x`.

use super::divisors::Factors;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// The slab at this distance. It means nothing for a length past [`longest`](Self::longest).
    #[inline]
    pub fn step(self, slab: u64, length: u64) -> u64 {
        if self == Self::Forward { slab.wrapping_add(length) } else { slab.wrapping_sub(length) }
    }

    /// The longest jump that does not pass `limit`. Its lower end must be twice its length or more.
    pub fn longest(self, slab: u64, limit: u64) -> u64 {
        match self {
            Self::Forward => (slab / 2).min(limit.saturating_sub(slab)),
            Self::Backward => (slab / 3).min(slab.saturating_sub(limit)),
        }
    }

    /// The slabs one jump from `slab` that do not pass `limit`. This factors `slab`.
    pub fn neighbours(self, slab: u64, limit: u64, buffer: &mut Vec<u64>) -> impl Iterator<Item = u64> {
        let longest = self.longest(slab, limit);
        Factors::of(slab).divisors(buffer)[1..]
            .iter()
            .filter(move |&&d| d <= longest)
            .map(move |&d| self.step(slab, d))
    }
}
