//! A block of 64 positions, and the jumps that land in it.

use std::rc::Rc;

use super::single::Single;
use super::tile::{Tile, TilePair};
use crate::frog::{State, bits};

/// The jumps into one block. Earlier blocks send first, so the longest jumps come first.
#[derive(Clone, Default)]
pub struct Inbox {
    /// In strictly descending order of band.
    pub tiles: Vec<TilePair>,
    /// Each lands on a stone. A state may be listed more than once, and be in a tile too.
    pub singles: Vec<Single>,
}

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.singles.is_empty()
    }

    /// Adds the tile of jumps from `band` blocks back. The one from a block earlier has come first.
    pub fn add_near(&mut self, band: usize, tile: Rc<Tile>) {
        match self.tiles.last_mut() {
            Some(pair) if pair.band == band => pair.near = Some(tile),
            _ => self.tiles.push(TilePair { band, near: Some(tile), far: None }),
        }
    }
}

/// A block that has been swept. Its inbox holds all its states.
#[derive(Clone, Default)]
pub struct Block {
    /// Its first position, divided by 64.
    pub number: u64,
    /// One bit for each position with a stone.
    pub stones: u64,
    /// One bit for each stone that the frog can land on.
    pub reached: u64,
    pub inbox: Inbox,
}

impl Block {
    /// The stones that the frog can land on, in ascending order.
    pub fn reached_stones(&self) -> impl Iterator<Item = u64> {
        bits::ones(self.reached).map(|offset| 64 * self.number + u64::from(offset))
    }

    /// The last stone of the block that the frog can land on.
    pub fn farthest(&self) -> u64 {
        64 * self.number + u64::from(self.reached.ilog2())
    }

    /// Whether the frog can reach `state`, which is on a stone of this block and not the start.
    pub fn has(&self, state: State) -> bool {
        let (band, row) = ((state.jump / 64) as usize, (state.jump % 64) as usize);
        let Inbox { tiles, singles } = &self.inbox;
        let pair = tiles.binary_search_by(|pair| band.cmp(&pair.band));
        pair.is_ok_and(|index| tiles[index].row(row) >> (state.at % 64) & 1 == 1)
            || singles.iter().any(|single| *single == Single::new(state))
    }

    /// The lengths of the jumps that land on the stone `at`, in ascending order.
    pub fn jumps_onto(&self, at: u64) -> Vec<u64> {
        let stone = 1 << (at % 64);
        let states = self.tile_states(stone).chain(self.single_states(stone));
        let mut jumps: Vec<u64> = states.map(|state| state.jump).collect();
        jumps.sort_unstable();
        jumps.dedup();
        jumps
    }

    /// The state with the longest last jump, and of those the farthest.
    pub fn fastest_state(&self) -> State {
        self.fastest_state_on(u64::MAX)
    }

    /// The state on the farthest stone, and of those the one with the longest last jump.
    pub fn farthest_state(&self) -> State {
        self.fastest_state_on(1 << self.reached.ilog2())
    }

    fn fastest_state_on(&self, wanted: u64) -> State {
        let candidates = self.tile_states(wanted).take(1).chain(self.single_states(wanted));
        candidates.max_by_key(|state| (state.jump, state.at)).expect("a reached stone has a state")
    }

    /// For each length that the tiles land on the stones `wanted`, longest first, its farthest state.
    fn tile_states(&self, wanted: u64) -> impl Iterator<Item = State> {
        let rows = self.inbox.tiles.iter().flat_map(|pair| (0..64).rev().map(move |s| (pair, s)));
        rows.filter_map(move |(pair, s)| {
            let offset = (pair.row(s) & self.stones & wanted).checked_ilog2()?;
            Some(State { at: 64 * self.number + u64::from(offset), jump: (64 * pair.band + s) as u64 })
        })
    }

    fn single_states(&self, wanted: u64) -> impl Iterator<Item = State> {
        let singles = self.inbox.singles.iter().filter(move |single| wanted >> single.offset() & 1 == 1);
        singles.map(|single| State { at: 64 * self.number + single.offset(), jump: single.jump() })
    }
}
