//! A route out of the sweep, without keeping every tile.
//!
//! A state `(x, k)` came from stone `x - k`, by one of three jumps, and the inbox of that stone's
//! block tells which of them happened. All the inboxes of 10^7 stones would fill gigabytes. So the
//! sweep leaves checkpoints, and the trace, going backward, sweeps one stretch again at a time.

use super::{Block, Front, State, Sweep};

#[derive(Default)]
pub struct Checkpoints<'a> {
    fronts: Vec<Front<'a>>,
    /// The sweep's tile count at the latest checkpoint.
    tiles: usize,
}

impl<'a> Checkpoints<'a> {
    /// Saves the sweep if a checkpoint is due. Call it before every block.
    ///
    /// A stretch of `√(tiles in the air × tiles so far)` makes the checkpoints together about as
    /// large as one stretch, which minimises their sum.
    pub fn offer(&mut self, sweep: &Sweep<'a>) {
        let stretch = sweep.tiles - self.tiles;
        let size = sweep.front.in_the_air + sweep.front.blocks.len();
        if self.fronts.is_empty() || stretch.saturating_mul(stretch) > size.saturating_mul(sweep.tiles) {
            self.fronts.push(sweep.front.clone());
            self.tiles = sweep.tiles;
        }
    }

    /// The stones from the first one to `goal`, a state that the sweep has reached.
    pub fn route_to(mut self, goal: State) -> Vec<u64> {
        let mut route = vec![goal.at];
        let mut stretch = Vec::new();
        let mut state = goal;
        while state.at > 0 {
            let at = state.at - state.jump;
            route.push(at);
            // The lengths that may precede a jump are those that may follow it.
            let mut before = state.next_jumps().rev().map(|jump| State { at, jump });
            let block = self.block_of(at, &mut stretch);
            state = before.find(|&state| block.is_some_and(|block| lands(block, state))).unwrap_or_default();
        }
        route.reverse();
        route
    }

    /// The swept block that holds `position`. Each call asks for an earlier position than the last.
    fn block_of<'b>(&mut self, position: u64, stretch: &'b mut Vec<Block>) -> Option<&'b Block> {
        let number = position / 64;
        while stretch.pop_if(|block| block.number > number).is_some() {}
        while stretch.is_empty() {
            let mut sweep = Sweep::resume(self.fronts.pop()?);
            while sweep.advance().is_some_and(|start| start <= position) {
                let inbox = std::mem::take(&mut sweep.current.inbox);
                stretch.push(Block { inbox, ..sweep.current });
            }
        }
        stretch.last()
    }
}

/// Whether the frog can make the jump that ends in `state`, which lies in `block`.
fn lands(block: &Block, state: State) -> bool {
    let Some(from) = state.at.checked_sub(state.jump) else { return false };
    let band = state.jump / 64;
    let Ok(index) = block.inbox.binary_search_by(|arrival| band.cmp(&(arrival.band as u64))) else {
        return false;
    };
    let arrival = &block.inbox[index];
    let tile = if from / 64 + band == block.number { &arrival.near } else { &arrival.far };
    tile.as_ref().is_some_and(|tile| tile.0[(state.jump % 64) as usize] >> (from % 64) & 1 == 1)
}
