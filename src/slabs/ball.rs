//! The slabs that one end of a trip reaches while wasting little.

use rayon::prelude::*;

use super::height::ROUNDING;
use super::jumps::{Direction, Jumps};

/// Slabs to a parallel task. A smaller level is not worth waking another thread for.
pub const TASK: usize = 1024;

/// Every slab that a route from `end` reaches with a waste of at most `radius`.
pub struct Ball {
    pub direction: Direction,
    pub radius: f64,
    /// `levels[i]` holds the slabs that are `i` jumps away, in ascending order. None is empty.
    pub levels: Vec<Vec<u64>>,
}

impl Ball {
    /// A breadth-first search. After `i` jumps, a route has wasted `i` minus what it has climbed,
    /// so each level is simply the slabs that have climbed enough.
    pub fn new(jumps: &Jumps, end: u64, direction: Direction, radius: f64) -> Self {
        let base = jumps.heights.of(end).total;
        let mut levels = Vec::new();
        let mut level = vec![end];
        while !level.is_empty() {
            let climb = (levels.len() + 1) as f64 - radius - ROUNDING;
            let next = next_level(jumps, &level, direction, base + direction.sign() * climb);
            levels.push(std::mem::replace(&mut level, next));
        }
        Self { direction, radius, levels }
    }

    pub fn size(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }

    /// The route from `slab`, which lies on `level`, back to the ball's end.
    pub fn route_to_end(&self, jumps: &Jumps, mut slab: u64, level: usize) -> Vec<u64> {
        let (mut route, mut buffer) = (vec![slab], Vec::new());
        for earlier in self.levels[..level].iter().rev() {
            let mut parent = u64::MAX;
            jumps.all(slab, self.direction.reversed(), &mut buffer, |next| {
                if earlier.binary_search(&next).is_ok() {
                    parent = parent.min(next);
                }
            });
            slab = parent;
            route.push(slab);
        }
        route
    }
}

fn next_level(jumps: &Jumps, level: &[u64], direction: Direction, goal: f64) -> Vec<u64> {
    let expand = |slabs: &[u64]| {
        let (mut next, mut buffer) = (Vec::with_capacity(4 * slabs.len()), Vec::new());
        for &slab in slabs {
            jumps.reaching(slab, direction, goal, &mut buffer, |slab| next.push(slab));
        }
        next
    };
    let mut next;
    if level.len() <= TASK {
        next = expand(level);
        next.sort_unstable();
    } else {
        next = level.par_chunks(TASK).map(expand).collect::<Vec<_>>().concat();
        next.par_sort_unstable();
    }
    next.dedup();
    next.shrink_to_fit();
    next
}
