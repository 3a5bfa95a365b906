//! A depth-first search on a budget.
//!
//! Among close stones almost any course works, so a frog that keeps accelerating crosses `n` of them
//! in about `√(2n)` jumps. Among far stones there is hardly a choice to make. The probe handles both
//! at the cost of the route alone. It earns steps only by getting deeper, so on a river that needs
//! real search it gives up early.
//!
//! What it does report is exact: a route is made of legal jumps, and "exhausted" means that every
//! state reachable from the start was tried.

use rustc_hash::FxHashSet;

use super::State;

/// Steps earned for each jump of the deepest path. More of them carry the probe through thinner
/// water, and are wasted where only the sweep can decide.
const STEPS_PER_JUMP: usize = 3;

/// Steps that a probe starts with.
const FIRST_STEPS: usize = 16;

pub enum Outcome {
    /// The stones from the start to the last one.
    Crossed(Vec<u64>),
    /// No route leads on from the start.
    Exhausted { farthest: u64, steps: usize },
    /// The budget ran out.
    GaveUp { farthest: u64, steps: usize },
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
        let mut path = vec![stones.partition_point(|&stone| stone < start.at) as u64];
        let (mut steps, mut deepest, mut farthest) = (0, 0, start.at);
        while let Some(&index) = path.last() {
            let at = stones[index as usize];
            if index as usize == stones.len() - 1 {
                return Outcome::Crossed(path.into_iter().map(|index| stones[index as usize]).collect());
            }
            (steps, deepest, farthest) = (steps + 1, deepest.max(path.len()), farthest.max(at));
            if steps > FIRST_STEPS + STEPS_PER_JUMP * deepest {
                return Outcome::GaveUp { farthest, steps };
            }
            let jump = if let [.., before, _] = path[..] { at - stones[before as usize] } else { start.jump };
            if let Some(next) = self.choose(index as usize, State { at, jump }) {
                path.push(next as u64);
            } else {
                self.dead.insert(State { at, jump });
                path.pop();
            }
        }
        Outcome::Exhausted { farthest, steps }
    }

    /// The index of the most promising stone to jump to that is not known to be a dead end.
    fn choose(&self, index: usize, state: State) -> Option<usize> {
        let (shortest, longest) = state.next_jumps().into_inner();
        let length = |next: usize| self.stones[next] - state.at;
        let first = index + gallop(&self.stones[index..], state.at + shortest);
        let mut options = (first..self.stones.len())
            .take_while(|&next| length(next) <= longest)
            .filter(|&next| !self.dead.contains(&State { at: self.stones[next], jump: length(next) }));
        let only = options.next()?;
        let distance = length(self.stones.len() - 1);
        Some(options.fold(
            only,
            |best, next| if length(next) <= ideal_jump(state.jump, distance) { next } else { best },
        ))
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

/// The index of the first stone at or after `position`, in time that grows with that index only.
pub fn gallop(stones: &[u64], position: u64) -> usize {
    let mut reach = 1;
    while stones.get(reach).is_some_and(|&stone| stone < position) {
        reach *= 2;
    }
    reach / 2 + stones[reach / 2..reach.min(stones.len())].partition_point(|&stone| stone < position)
}
