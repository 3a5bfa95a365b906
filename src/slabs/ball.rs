//! The slabs that one end of a trip reaches while wasting little.

use rayon::prelude::*;

use super::bridge::bridge;
use super::height::ROUNDING;
use super::jumps::Direction;
use super::steep::{SteepJumps, Step};

/// Slabs to a parallel task. A smaller level is not worth waking another thread for.
pub const TASK: usize = 1024;

/// Slabs with many divisors find each other many times over. So a large level is taken in rounds,
/// and its repeats are dropped whenever this many could have piled up. Fewer cost more sorting.
const MAX_REPEATS: usize = 16 << 20;
const TASKS_PER_ROUND: usize = 128;

/// Every slab that a route from one end reaches with a waste of at most `radius`.
pub struct Ball<'a> {
    jumps: &'a SteepJumps,
    direction: Direction,
    pub radius: f64,
    end: u64,
    /// Level after level, each in ascending order. Level 0 is the end itself.
    slabs: Vec<u64>,
    /// Level `i` is `slabs[starts[i]..starts[i + 1]]`. None is empty.
    starts: Vec<usize>,
    step: Step,
}

impl<'a> Ball<'a> {
    pub fn new(jumps: &'a SteepJumps, end: u64, direction: Direction, radius: f64) -> Self {
        let (slabs, starts) = (Vec::with_capacity(512), Vec::with_capacity(64));
        let mut ball = Self { jumps, direction, radius: 0.0, end, slabs, starts, step: Step::new() };
        ball.grow(radius);
        ball
    }

    /// Builds the ball anew, wider by `more`, in a breadth-first search. After `i` jumps a route has
    /// wasted `i` minus what it has climbed, so level `i` is simply the slabs that have climbed enough.
    pub fn grow(&mut self, more: f64) {
        self.radius += more;
        self.slabs.clear();
        self.starts.clear();
        let base = self.jumps.heights.of(self.end).total;
        let mut candidates = Vec::with_capacity(256);
        candidates.push(self.end);
        while self.starts.last() != Some(&self.slabs.len()) {
            self.starts.push(self.slabs.len());
            let climb = self.starts.len() as f64 - self.radius - ROUNDING;
            self.add_level(&mut candidates, base + self.direction.sign() * climb);
        }
    }

    /// Adds the candidates that have climbed enough as a level, and replaces them with those for the
    /// next level, which must reach `goal`.
    fn add_level(&mut self, candidates: &mut Vec<u64>, goal: f64) {
        if candidates.len() <= TASK {
            self.jumps.step(candidates, self.direction, goal, &mut self.step);
            self.slabs.extend(&self.step.kept);
            std::mem::swap(candidates, &mut self.step.found);
        } else {
            let task = |step: &mut Step, slabs| {
                self.jumps.step(slabs, self.direction, goal, step);
                (step.kept.clone(), step.found.clone())
            };
            let (sources, mut distinct) = (std::mem::take(candidates), 0);
            for round in sources.chunks(TASKS_PER_ROUND * TASK) {
                let parts: Vec<_> = round.par_chunks(TASK).map_init(Step::new, task).collect();
                for (kept, found) in parts {
                    self.slabs.extend(kept);
                    candidates.extend(found);
                }
                if candidates.len() > 2 * distinct + MAX_REPEATS {
                    sort_and_dedup(candidates);
                    distinct = candidates.len();
                }
            }
        }
        sort_and_dedup(candidates);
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

fn sort_and_dedup(slabs: &mut Vec<u64>) {
    if slabs.len() <= 4 * TASK {
        slabs.sort_unstable();
    } else {
        slabs.par_sort_unstable();
    }
    slabs.dedup();
}
