//! The stones or slabs around a step's jump.

use super::board::window;
use super::{Step, Task};
use crate::frog::{memo, table};
use crate::slabs::table::Step::{Relax, Skip};

/// Half the positions in a close-up. More show more of the river, but a phone has to fit them.
const BLOCK: u64 = 11;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloseUp {
    /// One, or two if the ends lie far apart.
    pub stretches: Vec<Stretch>,
    /// The position that the step is about.
    pub here: u64,
    /// Where the jump comes from. At the start and the answer, the other end of the case.
    pub there: u64,
    /// Whether the step's jump is of any use, or `None` if it has no jump.
    pub jump_succeeds: Option<bool>,
}

/// Consecutive positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub first: u64,
    /// For each position, whether it has a stone or slab.
    pub is_solid: Vec<bool>,
}

impl CloseUp {
    pub(super) fn of(task: &Task, step: Step) -> Self {
        let (start, end, stones) = match task {
            Task::FrogTable(river) | Task::FrogMemo(river) => (0, river.last(), Some(river.stones())),
            Task::SlabsTable(trip) => (trip.from(), trip.to(), None),
        };
        let stone = |index: usize| stones.unwrap_or_default()[index];
        let (there, here, jump_succeeds) = match step {
            Step::Start => (end, start, None),
            Step::Answer(_) => (start, end, None),
            Step::FrogTable(table::Step::Fill { stone: to, from, sources, .. }) => {
                (stone(from), stone(to), Some(sources.contains(&true)))
            }
            Step::FrogTable(table::Step::Stop { stone: to, from, .. }) => {
                (stone(from), stone(to), Some(false))
            }
            Step::FrogMemo { step, depth } => {
                use memo::Step::{DeadEnd, Enter, Hit, Water};
                let (Enter(state) | Water(state) | Hit(state) | DeadEnd(state)) = step;
                (state.at - state.jump, state.at, (depth > 0).then_some(matches!(step, Enter(_))))
            }
            Step::SlabsTable(Skip { slab }) => (slab, slab, None),
            Step::SlabsTable(Relax { from, to, jumps, before }) => {
                (from, to, Some(before.is_none_or(|before| jumps < before)))
            }
        };

        let all = start.min(end)..=start.max(end).max(here);
        let positions = window(all, here.min(there), here.max(there), BLOCK);
        let is_solid = |position: &u64| stones.is_none_or(|stones| stones.binary_search(position).is_ok());
        let stretches = positions
            .chunk_by(|&left, &right| right - left == 1)
            .map(|part| Stretch { first: part[0], is_solid: part.iter().map(is_solid).collect() })
            .collect();
        Self { stretches, here, there, jump_succeeds }
    }
}
