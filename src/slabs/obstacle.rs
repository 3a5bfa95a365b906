//! Whether a route exists, in closed form.
//!
//! An even slab from 4 up can always jump 2, so it reaches every even slab after it. An odd slab
//! has only odd divisors, so every jump off it lands on an even slab, and every jump onto it (by
//! one of its own divisors) comes from an even slab. A route is therefore any way to get onto the
//! even slabs, walk along them and get off again:
//!
//! ```text
//!   N ──p(N)──▶ N' ──2──▶ ··· ──2──▶ M' ──p(M)──▶ M        p = least prime factor
//! ```
//!
//! The first even slab after an odd `N` is `N' = N + p(N)`, and the last one before an odd `M` is
//! `M' = M - p(M)`; an even end is its own `N'` or `M'`. For `N < M`, a route exists exactly when
//! both ends are composite and `N' ≤ M'`.

use super::divisors::Factors;

/// Why no route leads from `N` to `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// `N > M`, and jumps only go forward.
    Backward,
    /// `N` is 1 or a prime, so no jump leaves it.
    NoJumpOut,
    /// `M` is a prime. A jump's length divides the slab it lands on too, so no jump arrives.
    NoJumpIn,
    /// Every route would land on an even slab too late to leave one for `M`.
    EvenSlabsCross {
        /// The first even slab that a route can stand on. It may lie past `u64::MAX`.
        first: u128,
        /// The last even slab that leads to `M`; less than `first`.
        last: u64,
    },
}

pub(super) fn find(from: u64, to: u64) -> Option<Obstacle> {
    if from >= to {
        return (from > to).then_some(Obstacle::Backward);
    }
    let Some(up) = distance_to_even(from) else { return Some(Obstacle::NoJumpOut) };
    let Some(down) = distance_to_even(to) else { return Some(Obstacle::NoJumpIn) };
    let (first, last) = (u128::from(from) + u128::from(up), to - down);
    (first > u128::from(last)).then_some(Obstacle::EvenSlabsCross { first, last })
}

/// How far the nearest even slab is, or `None` if no jump touches this one.
fn distance_to_even(slab: u64) -> Option<u64> {
    let prime = Factors::of(slab).least_prime().filter(|&prime| prime < slab)?;
    Some(if prime == 2 { 0 } else { prime })
}
