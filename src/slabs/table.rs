//! The textbook method: a table with one cell for each slab.
//!
//! Go through the slabs from `N` upward. Jumps only go forward, so by the time a slab's turn comes,
//! every way onto it has been tried and its cell is final. If it was reached, offer one jump more
//! to `K + d` for each divisor `d`. With trial division this takes about `M^1.5` steps.

use super::{Error, Trip};

/// The largest target that the table takes.
pub const MAX_TARGET: u64 = 2_000_000;

/// One step of the method, as told to the observer of [`observe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// No jump has landed on this slab, so it is passed over.
    Skip {
        /// The slab whose turn it is.
        slab: u64,
    },
    /// A jump is offered to a later cell, which keeps the smaller count.
    Relax {
        /// The slab whose turn it is.
        from: u64,
        /// The slab that the jump lands on.
        to: u64,
        /// The number of jumps to `to` by way of `from`.
        jumps: u32,
        /// What the cell of `to` held until now.
        before: Option<u32>,
    },
}

#[derive(Clone, Copy)]
struct Cell {
    jumps: u32,
    from: u32,
}

/// The slabs of a shortest route, both ends included, or `None` if no route exists.
///
/// ```
/// use stonehop::slabs::{Trip, table};
///
/// assert_eq!(table::route(Trip::new(4, 10)?)?, Some(vec![4, 6, 8, 10]));
/// # Ok::<(), stonehop::slabs::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::TableTooLarge`] if the target is past [`MAX_TARGET`].
///
/// # Complexity
///
/// `O((M - N)·√M)` time and `O(M - N)` memory.
pub fn route(trip: Trip) -> Result<Option<Vec<u64>>, Error> {
    observe(trip, |_| {})
}

/// [`route`], telling `observer` of every step.
///
/// # Errors
///
/// As for [`route`].
///
/// # Complexity
///
/// As for [`route`], with one call of `observer` for each jump and each slab that is not reached.
pub fn observe(trip: Trip, mut observer: impl FnMut(Step)) -> Result<Option<Vec<u64>>, Error> {
    if trip.to > MAX_TARGET {
        return Err(Error::TableTooLarge);
    }
    if trip.from > trip.to {
        return Ok(None);
    }
    let (n, m) = (trip.from as u32, trip.to as u32);
    let index = |slab: u32| (slab - n) as usize;
    let mut table = vec![None; index(m) + 1];
    table[0] = Some(Cell { jumps: 0, from: n });

    for from in n..m {
        let Some(here) = table[index(from)] else {
            observer(Step::Skip { slab: from.into() });
            continue;
        };
        for to in divisors(from).map(|d| from + d).filter(|&to| to <= m) {
            let (jumps, before) = (here.jumps + 1, table[index(to)].map(|cell| cell.jumps));
            observer(Step::Relax { from: from.into(), to: to.into(), jumps, before });
            if before.is_none_or(|before| jumps < before) {
                table[index(to)] = Some(Cell { jumps, from });
            }
        }
    }

    let previous = |&slab: &u32| table[index(slab)].filter(|_| slab != n).map(|cell| cell.from);
    let mut route: Vec<u64> = std::iter::successors(Some(m), previous).map(u64::from).collect();
    route.reverse();
    Ok(table[index(m)].map(|_| route))
}

/// The divisors of `k` other than 1 and `k`. They come in pairs around its square root.
fn divisors(k: u32) -> impl Iterator<Item = u32> {
    let small = (2..=k.isqrt()).filter(move |&d| k.is_multiple_of(d));
    small.flat_map(move |d| std::iter::once(d).chain((d * d != k).then_some(k / d)))
}
