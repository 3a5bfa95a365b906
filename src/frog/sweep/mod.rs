//! Every reachable state, 4,096 at a time.
//!
//! Cut the river into *blocks* of 64 positions, and the jump lengths into *bands* of 64. A
//! [tile] holds one bit for each state of a block and a band, one word for each length. A jump
//! of `64·band + s` moves a word `band` blocks along and shifts it by `s`, so a tile of departures
//! lands in just two blocks:
//!
//! ```text
//!   departures of block B, band j ──┬── word << s ────────▶ block B + j      (near)
//!                                   └── word >> (64 - s) ─▶ block B + j + 1  (far)
//! ```
//!
//! The sweep takes the blocks in order. For each it lands the tiles in its inbox on its stones, ORs
//! each length with its two neighbours to get the departures, and posts those to later inboxes.
//! Jumps only go forward, so an inbox is complete when its turn comes; only band 0 also lands in its
//! own block, and is repeated until it settles.
//!
//! Blocks without stones and tiles without states do not exist here. The cost follows the live
//! tiles, whatever the length of the river, and the memory follows the tiles in the air.

mod tile;
mod trace;

use std::collections::VecDeque;
use std::rc::Rc;

use super::State;
use super::seek::seek;
use tile::{Landings, Tile};
pub use trace::Checkpoints;

/// The departures that reach one block by the jumps of one band.
#[derive(Clone)]
struct Arrival {
    band: usize,
    /// From `band` blocks back.
    near: Option<Rc<Tile>>,
    /// From `band + 1` blocks back.
    far: Option<Rc<Tile>>,
}

/// A block that holds stones.
#[derive(Clone)]
struct Block {
    /// Its first position, divided by 64.
    number: u64,
    /// One bit for each position.
    stones: u64,
    /// In descending order of band, since earlier blocks post first and by longer jumps.
    inbox: Vec<Arrival>,
}

/// All that a sweep needs in order to go on.
#[derive(Clone)]
struct Front<'a> {
    /// The next blocks, as far as any jump has reached.
    blocks: VecDeque<Block>,
    /// The stones after those.
    rest: &'a [u64],
    /// The number of arrivals in the inboxes.
    in_the_air: usize,
}

pub struct Sweep<'a> {
    front: Front<'a>,
    /// The block swept last, with the states in it.
    current: Block,
    landings: Landings,
    /// The bands in which `current` may have departures, descending.
    bands: Vec<usize>,
    /// Stands for every tile that has all its states, so that a stretch without gaps stays in the cache.
    full: Rc<Tile>,
    spare_tiles: Vec<Rc<Tile>>,
    spare_inboxes: Vec<Vec<Arrival>>,
    tiles: usize,
}

impl<'a> Sweep<'a> {
    pub fn new(stones: &'a [u64]) -> Self {
        Self::resume(Front { blocks: VecDeque::new(), rest: stones, in_the_air: 0 })
    }

    fn resume(front: Front<'a>) -> Self {
        Self {
            front,
            current: Block { number: 0, stones: 0, inbox: Vec::new() },
            landings: Landings::default(),
            bands: Vec::new(),
            full: Rc::new(Tile([u64::MAX; 64])),
            spare_tiles: Vec::new(),
            spare_inboxes: Vec::new(),
            tiles: 0,
        }
    }

    /// How many tiles have been computed.
    pub fn tiles(&self) -> usize {
        self.tiles
    }

    /// Whether the block of the last stone has been swept.
    pub fn is_finished(&self) -> bool {
        self.front.blocks.is_empty() && self.front.rest.is_empty()
    }

    /// The states of the block swept last, longest jump first: each length with its positions.
    pub fn rows(&self) -> impl Iterator<Item = (u64, u64)> {
        let jumps = self.bands.iter().flat_map(|band| (64 * band..64 * band + 64).rev());
        jumps.map(|jump| (jump as u64, self.landings.row(jump)))
    }

    /// A state on the last stone of the block swept last.
    pub fn state_on_last_stone(&self) -> Option<State> {
        self.fastest_state_on(1 << self.current.stones.ilog2())
    }

    /// The state with the longest last jump in the block swept last.
    pub fn fastest_state(&self) -> Option<State> {
        self.fastest_state_on(u64::MAX)
    }

    fn fastest_state_on(&self, wanted: u64) -> Option<State> {
        self.rows().find_map(|(jump, positions)| {
            let offset = (positions & wanted).checked_ilog2()?;
            Some(State { at: 64 * self.current.number + u64::from(offset), jump })
        })
    }

    /// Sweeps the next block and returns its first position, or `None` if no state is left.
    pub fn advance(&mut self) -> Option<u64> {
        advance_with_vectors(self)
    }

    #[inline(always)]
    fn advance_portably(&mut self) -> Option<u64> {
        let is_first = self.front.blocks.is_empty() && self.front.rest.first() == Some(&0);
        if is_first {
            self.open_block();
        } else if self.front.in_the_air == 0 {
            return None;
        }
        self.clear_current();
        self.current = self.front.blocks.pop_front()?;
        self.front.in_the_air -= self.current.inbox.len();
        self.land(is_first);
        self.depart();
        Some(64 * self.current.number)
    }

    /// Wipes the landings of the block swept last, and keeps its allocations for reuse.
    #[inline(always)]
    fn clear_current(&mut self) {
        for band in self.bands.drain(..) {
            self.landings.clear(band);
        }
        let mut inbox = std::mem::take(&mut self.current.inbox);
        let tiles = inbox.drain(..).flat_map(|arrival| [arrival.near, arrival.far]).flatten();
        self.spare_tiles.extend(tiles.filter(|tile| Rc::strong_count(tile) == 1));
        self.spare_inboxes.push(inbox);
    }

    /// Fills `landings` from the inbox, and lists the bands that they can depart in.
    #[inline(always)]
    fn land(&mut self, is_first: bool) {
        let Block { stones, ref inbox, .. } = self.current;
        self.landings.make_room(inbox.first().map_or(0, |arrival| arrival.band));
        let mut note = |band: usize| {
            if self.bands.last().is_none_or(|&last| band < last) {
                self.bands.push(band);
            }
        };
        for &Arrival { band, ref near, ref far } in inbox {
            if self.landings.land(band, stones, near.as_deref(), far.as_deref()) {
                // The outermost lengths of a band may speed up or slow down into the next one.
                if self.landings.row(64 * band + 63) != 0 {
                    note(band + 1);
                }
                note(band);
                if band > 0 && self.landings.row(64 * band) != 0 {
                    note(band - 1);
                }
            }
        }
        if is_first {
            self.landings.place_frog();
            note(0);
        }
        if self.bands.last() == Some(&0) {
            self.landings.settle(stones);
            // Only now may a jump of 63 within the block have landed.
            if self.landings.row(63) != 0 && !self.bands.ends_with(&[1, 0]) {
                self.bands.insert(self.bands.len() - 1, 1);
            }
        }
    }

    /// Posts the departures of the current block to the blocks that they land in.
    #[inline(always)]
    fn depart(&mut self) {
        let Some(&top) = self.bands.first() else { return };
        let number = self.current.number;
        while self.front.rest.first().is_some_and(|stone| stone / 64 <= number + top as u64 + 1) {
            self.open_block();
        }
        // The blocks from this index on lie beyond the band in hand.
        let mut beyond = self.front.blocks.len();
        for &band in &self.bands {
            let shared = if self.landings.is_full(band) {
                self.full.clone()
            } else {
                let mut tile = self.spare_tiles.pop().unwrap_or_default();
                self.landings.depart(band, Rc::make_mut(&mut tile));
                tile
            };
            self.tiles += 1;

            let blocks = &mut self.front.blocks;
            let near = number + band as u64;
            beyond = beyond.min(band + 1);
            if beyond > 0 && blocks[beyond - 1].number > near + 1 {
                beyond = blocks.partition_point(|block| block.number <= near + 1);
            }
            if beyond > 0 && blocks[beyond - 1].number == near + 1 {
                beyond -= 1;
                blocks[beyond].inbox.push(Arrival { band, near: None, far: Some(shared.clone()) });
                self.front.in_the_air += 1;
            }
            // Band 0 has landed in its own block already; a trace finds the tile there.
            let inbox = match beyond.checked_sub(1).map(|index| &mut blocks[index]) {
                Some(block) if block.number == near => &mut block.inbox,
                _ if band == 0 => &mut self.current.inbox,
                _ => continue,
            };
            match inbox.last_mut() {
                Some(arrival) if arrival.band == band => arrival.near = Some(shared),
                _ => {
                    inbox.push(Arrival { band, near: Some(shared), far: None });
                    self.front.in_the_air += usize::from(band > 0);
                }
            }
        }
    }

    /// Makes a block of the next stones.
    #[inline(always)]
    fn open_block(&mut self) {
        let rest = self.front.rest;
        let number = rest[0] / 64;
        let (stones, rest) =
            rest.split_at(seek(rest, self.current.stones.count_ones() as usize, 64 * (number + 1)));
        let stones = stones.iter().fold(0, |bits, stone| bits | 1 << (stone % 64));
        self.front.blocks.push_back(Block {
            number,
            stones,
            inbox: self.spare_inboxes.pop().unwrap_or_default(),
        });
        self.front.rest = rest;
    }
}

/// The same code, compiled again for processors that shift each lane of a vector by its own amount.
#[multiversion::multiversion(targets("x86_64+avx512f+avx2+bmi1+bmi2+lzcnt", "x86_64+avx2+bmi1+bmi2+lzcnt"))]
fn advance_with_vectors(sweep: &mut Sweep<'_>) -> Option<u64> {
    sweep.advance_portably()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frog::tests::{assert_is_route, reachable_states, rivers};

    fn all_states<'a>(stones: &'a [u64], advance: fn(&mut Sweep<'a>) -> Option<u64>) -> Vec<State> {
        let (mut sweep, mut states) = (Sweep::new(stones), Vec::new());
        while let Some(start) = advance(&mut sweep) {
            for (jump, positions) in sweep.rows() {
                let offsets = (0..64).filter(|offset| positions >> offset & 1 == 1);
                states.extend(offsets.map(|offset| State { at: start + offset, jump }));
            }
        }
        states.sort_unstable_by_key(|state| (state.at, state.jump));
        states
    }

    #[test]
    fn both_code_paths_find_exactly_the_reachable_states() {
        for stones in rivers() {
            let expected = reachable_states(&stones);
            assert!(all_states(&stones, Sweep::advance) == expected, "{stones:?}");
            assert!(all_states(&stones, Sweep::advance_portably) == expected, "{stones:?}");
        }
    }

    #[test]
    fn a_trace_leads_to_any_reachable_state() {
        let mut rng = fastrand::Rng::with_seed(5);
        for stones in rivers() {
            let states = reachable_states(&stones);
            for goal in [states[states.len() - 1], states[rng.usize(..states.len())]] {
                let (mut sweep, mut checkpoints) = (Sweep::new(&stones), Checkpoints::default());
                checkpoints.offer(&sweep);
                while sweep.advance().is_some_and(|start| start + 64 <= goal.at) {
                    checkpoints.offer(&sweep);
                }
                let route = checkpoints.route_to(goal);
                assert_is_route(&stones[..=stones.binary_search(&goal.at).unwrap()], &route);
                assert_eq!(goal.at - route[route.len().saturating_sub(2)], goal.jump);
            }
        }
    }
}
