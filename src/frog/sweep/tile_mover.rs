//! The part of a block's turn that deals in tiles, and turns tiles into singles and back.

use std::rc::Rc;

use super::block::{Block, Inbox};
use super::front::Front;
use super::single::Single;
use super::tile::{Landings, Tile};
use crate::frog::{State, bits};

/// A tile that lands fewer states breaks up into singles, and this many singles from one block form a
/// tile. Higher numbers favour singles; the gap keeps states from changing form at every jump.
const FEWEST_IN_A_TILE: u32 = 4;
const SINGLES_TO_FORM_A_TILE: usize = 12;

pub struct TileMover {
    /// The bands of the block whose states go on as tiles, in descending order, and a flag for each band.
    tiled_bands: Vec<usize>,
    is_tiled: Vec<bool>,
    /// The bands that the next jumps of those states can be in, in descending order.
    leaving_bands: Vec<usize>,
    /// Stands for every tile that has all its states, so that a stretch without gaps stays in the cache.
    full_tile: Rc<Tile>,
    spare_tiles: Vec<Rc<Tile>>,
}

impl TileMover {
    pub fn new() -> Self {
        Self {
            tiled_bands: Vec::new(),
            is_tiled: Vec::new(),
            leaving_bands: Vec::new(),
            full_tile: Rc::new(Tile([u64::MAX; 64])),
            spare_tiles: Vec::new(),
        }
    }

    /// Lands the block's tiles, decides which bands go on as tiles, and sends those. Their states stay
    /// in `landings`; all others are among the block's singles. Returns the number of tiles handled.
    #[inline(always)]
    pub fn move_tiles(&mut self, block: &mut Block, landings: &mut Landings, front: &mut Front<'_>) -> usize {
        self.find_bands_with_many_singles(block);
        let has_new_tiles = !self.tiled_bands.is_empty();
        if !has_new_tiles && block.inbox.tiles.is_empty() {
            return 0;
        }
        self.land(block, landings);
        if has_new_tiles {
            self.tiled_bands.sort_unstable_by(|a, b| b.cmp(a));
            self.tiled_bands.dedup();
        }
        self.add_singles(block, landings);
        self.find_leaving_bands(block, landings);
        self.send(block, landings, front);
        self.leaving_bands.len().max(block.inbox.tiles.len())
    }

    #[inline(always)]
    fn find_bands_with_many_singles(&mut self, block: &Block) {
        // Singles are in the order of the blocks that sent them, so only the ends of a group need a look.
        let (groups, _) = block.inbox.singles.as_chunks::<SINGLES_TO_FORM_A_TILE>();
        for [first, .., last] in groups {
            if first.blocks_jumped() == last.blocks_jumped() {
                self.tiled_bands.push(first.band());
            }
        }
        // Most rivers begin with close stones.
        if block.number == 0 {
            self.tiled_bands.push(0);
        }
    }

    #[inline(always)]
    fn land(&mut self, block: &mut Block, landings: &mut Landings) {
        let is_full = |tile: &Option<_>| tile.as_ref().is_some_and(|tile| Rc::ptr_eq(tile, &self.full_tile));
        for pair in &block.inbox.tiles {
            let hit = if is_full(&pair.near) && is_full(&pair.far) {
                landings.fill_band(pair.band, block.stones);
                block.stones
            } else {
                landings.land(pair, block.stones)
            };
            if hit == 0 {
                continue;
            }
            block.reached |= hit;
            if hit.count_ones() >= FEWEST_IN_A_TILE || landings.count(pair.band) >= FEWEST_IN_A_TILE {
                self.tiled_bands.push(pair.band);
                continue;
            }
            for (jump, &row) in (64 * pair.band as u64..).zip(landings.band(pair.band)) {
                for offset in bits::ones(row) {
                    let at = 64 * block.number + u64::from(offset);
                    block.inbox.singles.push(Single::new(State { at, jump }));
                }
            }
            landings.fill_band(pair.band, 0);
        }
    }

    /// Puts each single whose band goes on as a tile into that tile.
    #[inline(always)]
    fn add_singles(&mut self, block: &Block, landings: &mut Landings) {
        let Some(&top) = self.tiled_bands.first().filter(|_| !block.inbox.singles.is_empty()) else { return };
        if self.is_tiled.len() <= top {
            self.is_tiled.resize(top + 1, false);
        }
        self.tiled_bands.iter().for_each(|&band| self.is_tiled[band] = true);
        for &single in &block.inbox.singles {
            if self.is_tiled.get(single.band()) == Some(&true) {
                landings.insert(single);
            }
        }
        self.tiled_bands.iter().for_each(|&band| self.is_tiled[band] = false);
    }

    #[inline(always)]
    fn find_leaving_bands(&mut self, block: &mut Block, landings: &mut Landings) {
        let mut add = |band: usize| {
            if self.leaving_bands.last().is_none_or(|&last| band < last) {
                self.leaving_bands.push(band);
            }
        };
        // The outermost lengths of a band may speed up or slow down into the next band.
        for band in self.tiled_bands.drain(..) {
            if landings.row(64 * band + 63) != 0 {
                add(band + 1);
            }
            add(band);
            if band > 0 && landings.row(64 * band) != 0 {
                add(band - 1);
            }
        }
        if self.leaving_bands.last() == Some(&0) {
            landings.jump_within_block(block.stones);
            block.reached |= landings.band(0).iter().fold(0, |all, row| all | row);
            // Only now may a jump of 63 within the block have landed.
            if landings.row(63) != 0 && !self.leaving_bands.ends_with(&[1, 0]) {
                self.leaving_bands.insert(self.leaving_bands.len() - 1, 1);
            }
        }
    }

    #[inline(always)]
    fn send(&mut self, block: &mut Block, landings: &Landings, front: &mut Front<'_>) {
        let Some(&top) = self.leaving_bands.first() else { return };
        front.allow(64 * top as u64 + 63);
        for &band in &self.leaving_bands {
            let near = block.number + band as u64;
            if !front.has_stones(near) && !front.has_stones(near + 1) {
                continue;
            }
            let tile = if band > 0 && landings.is_full(band) {
                self.full_tile.clone()
            } else {
                let mut tile = self.spare_tiles.pop().unwrap_or_default();
                landings.depart(band, Rc::make_mut(&mut tile));
                tile
            };
            front.send_tile(block, band, tile);
        }
    }

    /// Removes from `landings` what [`move_tiles`](Self::move_tiles) left there.
    #[inline(always)]
    pub fn clear(&mut self, landings: &mut Landings) {
        while let Some(band) = self.leaving_bands.pop() {
            landings.fill_band(band, 0);
        }
    }

    /// Empties an inbox, and keeps for reuse the tiles that no other inbox holds.
    #[inline(always)]
    pub fn recycle(&mut self, inbox: &mut Inbox) {
        while let Some(pair) = inbox.tiles.pop() {
            for tile in [pair.near, pair.far] {
                self.spare_tiles.extend(tile.filter(|tile| Rc::strong_count(tile) == 1));
            }
        }
        inbox.singles.clear();
    }

    pub fn spare_bytes(&self) -> usize {
        self.spare_tiles.len() * Tile::BYTES
    }
}
