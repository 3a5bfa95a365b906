//! The slabs that one end of a trip reaches while wasting little.

use rayon::prelude::*;

use super::bridge::bridge;
use super::height::ROUNDING;
use super::jumps::Direction;
use super::steep::{Scratch, SteepJumps};

/// Slabs to a parallel task. A smaller level is not worth waking another thread for.
pub const TASK: usize = 1024;

/// Every slab that a route from one end reaches with a waste of at most `radius`.
pub struct Ball<'a> {
    jumps: &'a SteepJumps,
    direction: Direction,
    pub radius: f64,
    /// Level after level, each in ascending order. Level 0 is the end itself.
    slabs: Vec<u64>,
    /// Level `i` is `slabs[starts[i]..starts[i + 1]]`. None is empty.
    starts: Vec<usize>,
    next: Vec<u64>,
    scratch: Scratch,
}

impl<'a> Ball<'a> {
    pub fn new(jumps: &'a SteepJumps, end: u64, direction: Direction, radius: f64) -> Self {
        let (mut slabs, mut starts, next) =
            (Vec::with_capacity(512), Vec::with_capacity(64), Vec::with_capacity(512));
        slabs.push(end);
        starts.extend([0, 1]);
        let mut ball =
            Self { jumps, direction, radius: 0.0, slabs, starts, next, scratch: Scratch::default() };
        ball.grow(radius);
        ball
    }

    /// Builds the ball anew, wider by `more`, in a breadth-first search. After `i` jumps a route has
    /// wasted `i` minus what it has climbed, so level `i` is simply the slabs that have climbed enough.
    pub fn grow(&mut self, more: f64) {
        self.radius += more;
        self.slabs.truncate(1);
        self.starts.truncate(2);
        let base = self.jumps.heights.of(self.slabs[0]).total;
        for i in 1.. {
            self.find_next(i, base + self.direction.sign() * (i as f64 - self.radius - ROUNDING));
            if self.next.is_empty() {
                break;
            }
            self.slabs.extend(&self.next);
            self.starts.push(self.slabs.len());
        }
    }

    /// Sets `next` to level `i`, given the height that it must reach.
    fn find_next(&mut self, i: usize, goal: f64) {
        let (level, next) = (&self.slabs[self.starts[i - 1]..], &mut self.next);
        if level.len() <= TASK {
            self.jumps.reach(level, self.direction, goal, &mut self.scratch, next);
            next.sort_unstable();
        } else {
            let reach = |(scratch, found): &mut (Scratch, Vec<u64>), slabs| {
                self.jumps.reach(slabs, self.direction, goal, scratch, found);
                found.clone()
            };
            let parts: Vec<Vec<u64>> = level.par_chunks(TASK).map_init(Default::default, reach).collect();
            next.clear();
            parts.into_iter().for_each(|part| next.extend(part));
            next.par_sort_unstable();
        }
        next.dedup();
    }

    pub fn size(&self) -> usize {
        self.slabs.len()
    }

    /// The slabs that are `i` jumps from the end, if there are any.
    pub fn level(&self, i: usize) -> Option<&[u64]> {
        Some(&self.slabs[*self.starts.get(i)?..*self.starts.get(i + 1)?])
    }

    /// The route from `slab`, which lies on level `i`, back to the ball's end.
    pub fn route_to_end(&self, slab: u64, i: usize) -> Vec<u64> {
        let mut levels = (0..i).rev().filter_map(|i| self.level(i));
        let parent = |&slab: &u64| Some(bridge(&[slab], self.direction.reversed(), levels.next()?)?.1);
        std::iter::successors(Some(slab), parent).collect()
    }
}
