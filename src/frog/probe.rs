//! A depth-first search on a budget.
//!
//! Among close stones almost any course works, so a frog that keeps accelerating crosses `n` of them
//! in about `√(2n)` jumps. Among far stones there is hardly a choice to make. The probe handles both
//! at about the cost of walking them. Only backing out of real choices uses up its budget, so on a
//! river that needs real search it gives up early.
//!
//! What it does report is exact: a route is made of legal jumps, and "exhausted" means that every
//! state reachable from the start was tried.

use rustc_hash::FxHashSet;

use super::State;
use super::path::Path;
use super::seek::seek;

/// A probe may meet a dead end for each jump of its deepest path, and one for this many stones ahead,
/// up to a cap. More carry it through thinner water, and are wasted where only the sweep decides.
const STONES_PER_DEAD_END: usize = 64;
const MAX_SPARE_DEAD_ENDS: usize = 4096;

/// Steps for each stone ahead. Two cover a river in which each stone is entered once and left once.
const STEPS_PER_STONE: usize = 3;

/// Of a chain of forced jumps that ends in a dead end, only every so-many-th state is recorded.
/// Recording costs more than walking, but a chain that is met again is walked up to the next record.
const FORCED_PER_RECORD: usize = 32;

pub enum Outcome {
    Crossed(Path),
    /// No route leads on from the start.
    Exhausted {
        farthest: u64,
        steps: usize,
    },
    /// The budget ran out.
    GaveUp {
        farthest: u64,
        steps: usize,
    },
}

pub struct Probe<'a> {
    stones: &'a [u64],
    /// States with no way to the last stone.
    dead: FxHashSet<State>,
}

impl<'a> Probe<'a> {
    pub fn new(stones: &'a [u64]) -> Self {
        Self { stones, dead: FxHashSet::default() }
    }

    pub fn run(&mut self, start: State) -> Outcome {
        let stones = self.stones;
        let mut index = stones.partition_point(|&stone| stone < start.at);
        let (mut state, mut stride, mut path) = (start, 1, Path::new(index));
        let (mut steps, mut depth, mut deepest, mut farthest) = (0, 0, 0, start.at);
        let (ahead, mut dead_ends) = (stones.len() - index, 0);
        let spare = (ahead / STONES_PER_DEAD_END).min(MAX_SPARE_DEAD_ENDS);
        while index < stones.len() - 1 {
            // Among far stones the next one is mostly the only landing, and needs no search.
            while let [here, next, after, ..] = stones[index..]
                && self.dead.is_empty()
                && (next - here).abs_diff(state.jump) <= 1
                && after - here > state.jump + 1
            {
                path.push(index);
                (index, depth, steps) = (index + 1, depth + 1, steps + 1);
                state = State { at: next, jump: next - here };
            }
            if let Some(next) = self.choose(index, state, stride) {
                path.push(index);
                stride = next - index;
                (index, depth, steps) = (next, depth + 1, steps + 1);
                state = State { at: stones[next], jump: stones[next] - state.at };
                continue;
            }
            (dead_ends, deepest, farthest) = (dead_ends + 1, deepest.max(depth), farthest.max(state.at));
            if dead_ends > deepest + spare || steps > STEPS_PER_STONE * ahead {
                return Outcome::GaveUp { farthest, steps };
            }
            // Back to the latest state that had a choice.
            for forced in 1.. {
                let Some(back) = path.pop() else { return Outcome::Exhausted { farthest, steps } };
                let jump = path.last().map_or(start.jump, |before| stones[back] - stones[before]);
                let failed = std::mem::replace(&mut state, State { at: stones[back], jump });
                // Landings are next to each other, so any other is next to the one that failed.
                let is_landing = |other: usize| {
                    other > back
                        && stones
                            .get(other)
                            .is_some_and(|stone| state.next_jumps().contains(&(stone - state.at)))
                };
                let had_choice = is_landing(index - 1) || is_landing(index + 1);
                (index, depth, steps) = (back, depth - 1, steps + 1);
                if had_choice || forced % FORCED_PER_RECORD == 0 {
                    self.dead.insert(failed);
                }
                if had_choice {
                    break;
                }
            }
        }
        path.push(index);
        Outcome::Crossed(path)
    }

    /// The index of the most promising stone to jump to that is not known to be a dead end.
    /// `stride` is how many stones a recent jump has advanced.
    fn choose(&self, index: usize, state: State, stride: usize) -> Option<usize> {
        let (shortest, longest) = state.next_jumps().into_inner();
        let length = |next: usize| self.stones[next] - state.at;
        let mut next = seek(self.stones, index + stride, state.at + shortest);
        let mut best = None;
        while next < self.stones.len() && length(next) <= longest {
            let is_better =
                best.is_none() || length(next) <= ideal_jump(state.jump, length(self.stones.len() - 1));
            if is_better && !self.dead.contains(&State { at: self.stones[next], jump: length(next) }) {
                best = Some(next);
            }
            next += 1;
        }
        best
    }
}

/// The jump to aim for after one of `jump`, with `distance` to go.
///
/// Far from the end, faster is better. But the frog must land exactly on the last stone, and over
/// `m` jumps it can shift its landing by only about `m²/2`. So for the last `2√jump` jumps it steers
/// toward a length that divides the distance.
fn ideal_jump(jump: u64, distance: u64) -> u64 {
    let jumps_left = ((distance + jump / 2) / jump.max(1)).max(1);
    if jumps_left.saturating_mul(jumps_left) > 4 * jump { jump + 1 } else { distance / jumps_left }
}
