//! Every reachable state, in order of position: 4,096 at a time where they lie thick, and one at a
//! time where they lie thin.
//!
//! Cut the river into *blocks* of 64 positions, and the jump lengths into *bands* of 64. The sweep
//! takes the blocks in order. For each it lands the jumps in the block's inbox, and sends the jumps
//! that may follow them to the inboxes of later blocks. Jumps only go forward, so an inbox is
//! complete when its turn comes, but for the short jumps that start and end in the same block.
//!
//! A jump travels in one of two forms. A [`Single`] is one state. A [`Tile`] has one bit for each
//! state of a block and a band, one word for each length. A jump of `64·band + s` moves a word
//! `band` blocks along and shifts it by `s`, so a tile lands in just two blocks:
//!
//! ```text
//!   jumps off block B, in band j ──┬── word << s ────────▶ block B + j      (near)
//!                                  └── word >> (64 - s) ─▶ block B + j + 1  (far)
//! ```
//!
//! A tile costs as much as about a dozen singles. So a tile that lands few states goes on as singles,
//! and singles that arrive in a crowd go on as a tile. Either way the time follows the number of
//! states, whatever the length of the river, and the memory follows the jumps in the air.

mod block;
mod front;
#[cfg(test)]
mod tests;
mod tile;
mod trace;

use std::rc::Rc;

use super::{State, TooManyStates, bits};
pub use block::Block;
use block::{Inbox, Single};
use front::Front;
use tile::{Landings, Tile};
pub use trace::Checkpoints;

/// A tile that lands fewer states breaks up into singles, and this many singles from one block form a
/// tile. Higher numbers favour singles; the gap keeps states from changing form at every jump.
const FEWEST_IN_A_TILE: u32 = 4;
const SINGLES_TO_FORM_A_TILE: usize = 12;

/// Work is counted in singles. A tile and a block count for what they cost in time and in memory.
pub const WORK_PER_TILE: u64 = 16;
const WORK_PER_BLOCK: u64 = 4;
/// One unit of work takes about this much memory, at most.
const BYTES_PER_WORK: u64 = 40;

/// The sweep measures its memory each time that it may have grown by this share of the limit. More
/// measurements take time, and fewer let it overshoot.
const MEASUREMENTS_PER_LIMIT: u64 = 32;

pub struct Sweep<'a> {
    stones: &'a [u64],
    front: Front<'a>,
    /// The latest block that the frog can land in.
    block: Box<Block>,
    /// An empty block, to sweep the next one in.
    spare_block: Option<Box<Block>>,
    /// The states of the block being swept. It is clear between blocks, and so are the next three.
    landings: Landings,
    /// The bands of that block that go on as tiles, in descending order, and a flag for each band.
    tiled_bands: Vec<usize>,
    is_tiled: Vec<bool>,
    /// The bands that jumps from those tiles can be in, in descending order.
    leaving_bands: Vec<usize>,
    /// Stands for every tile that has all its states, so that a stretch without gaps stays in the cache.
    full_tile: Rc<Tile>,
    spare_tiles: Vec<Rc<Tile>>,
    work: u64,
    max_bytes: usize,
    /// The work at which the memory was measured last.
    measured_at: u64,
}

impl<'a> Sweep<'a> {
    /// A sweep from the start, which fails if the jumps in the air need over `max_bytes`.
    pub fn new(stones: &'a [u64], max_bytes: usize) -> Self {
        let mut front = Front::new(stones, 0, 0);
        front.inbox(0).singles.push(Single::new(State::default()));
        Self::with_front(stones, front, max_bytes)
    }

    /// A sweep that starts at block `first`, as if the frog could make every jump of up to `longest`
    /// that passes the start of that block. `None` if listing those jumps takes over `max_work`.
    pub fn assuming_every_jump(
        stones: &'a [u64],
        first: u64,
        longest: u64,
        max_work: u64,
        max_bytes: usize,
    ) -> Option<Self> {
        let top_band = (longest / 64) as usize;
        let front = Front::new(stones, (64 * first).saturating_sub(longest), longest | 63);
        let mut sweep = Self::with_front(stones, front, max_bytes);
        while let Some(number) = sweep.front.next_block().filter(|&number| number < first) {
            sweep.front.look_ahead(number);
            let mut block = Block::default();
            sweep.front.take(number, &mut block);
            let tile = Rc::new(Tile([block.stones; 64]));
            for band in (0..=top_band).rev().take_while(|&band| number + band as u64 + 1 >= first) {
                sweep.front.send_tile(&mut block, band, tile.clone());
                sweep.work += 1;
            }
            sweep.front.pass(number);
            if sweep.work > max_work || sweep.check_memory().is_err() {
                return None;
            }
        }
        Some(sweep)
    }

    fn with_front(stones: &'a [u64], front: Front<'a>, max_bytes: usize) -> Self {
        Self {
            stones,
            front,
            block: Box::default(),
            spare_block: None,
            landings: Landings::default(),
            tiled_bands: Vec::new(),
            is_tiled: Vec::new(),
            leaving_bands: Vec::new(),
            full_tile: Rc::new(Tile([u64::MAX; 64])),
            spare_tiles: Vec::new(),
            work: 0,
            max_bytes,
            measured_at: 0,
        }
    }

    /// The work done so far, in units of one single.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn max_bytes(&self) -> usize {
        self.max_bytes
    }

    /// The latest block that the frog can land in.
    pub fn block(&self) -> &Block {
        &self.block
    }

    /// Sweeps on to the next block that the frog can land in. Returns whether there is one.
    pub fn advance(&mut self) -> Result<bool, TooManyStates> {
        self.check_memory()?;
        Ok(advance_with_vectors(self))
    }

    #[inline(always)]
    fn advance_portably(&mut self) -> bool {
        let (mut block, mut is_reached) = (self.spare_block.take().unwrap_or_default(), false);
        while !is_reached && let Some(number) = self.front.next_block() {
            self.front.take(number, &mut block);
            if !block.inbox.is_empty() {
                self.front.look_ahead(number);
                self.landings.make_room(self.front.longest());
                if !block.inbox.tiles.is_empty() || crowds(&block).next().is_some() {
                    self.move_tiles(&mut block);
                }
                self.move_singles(&mut block);
                self.clear_landings(&block);
            }
            self.front.pass(number);
            self.work += WORK_PER_BLOCK;
            is_reached = block.reached != 0;
            if is_reached {
                std::mem::swap(&mut self.block, &mut block);
            }
            self.empty(&mut block.inbox);
        }
        self.spare_block = Some(block);
        is_reached
    }

    #[inline(always)]
    fn check_memory(&mut self) -> Result<(), TooManyStates> {
        // A trace sets the work back.
        let growth = self.work.abs_diff(self.measured_at) * BYTES_PER_WORK;
        if growth >= self.max_bytes as u64 / MEASUREMENTS_PER_LIMIT {
            self.measured_at = self.work;
            if self.front.trim() + self.spare_tiles.len() * Tile::BYTES > self.max_bytes {
                return Err(TooManyStates { max_bytes: self.max_bytes });
            }
        }
        Ok(())
    }

    /// Makes the next jumps of each single that no tile has carried on.
    #[inline(always)]
    fn move_singles(&mut self, block: &mut Block) {
        let singles = &mut block.inbox.singles;
        let mut done = 0;
        while done < singles.len() {
            self.front.send_singles(block.number, self.landings.insert_new(&singles[done..]));
            done = singles.len();
            // Short jumps land in this same block.
            let within_block = &mut self.front.inbox(block.number).singles;
            if !within_block.is_empty() {
                singles.append(within_block);
            }
        }
        let (mut reached, mut longest) = (0, 0);
        for single in &*singles {
            (reached, longest) = (reached | 1 << single.offset(), longest.max(single.jump()));
        }
        block.reached |= reached;
        self.front.allow(longest + 1);
        self.work += singles.len() as u64;
    }

    /// Lands the block's tiles, decides which bands go on as tiles, and sends those.
    #[inline(always)]
    fn move_tiles(&mut self, block: &mut Block) {
        self.tiled_bands.extend(crowds(block));
        let has_crowds = !self.tiled_bands.is_empty();
        self.land_tiles(block);
        if has_crowds {
            self.tiled_bands.sort_unstable_by(|a, b| b.cmp(a));
            self.tiled_bands.dedup();
        }
        self.add_singles_to_tiles(block);
        self.find_leaving_bands(block);
        self.send_tiles(block);
    }

    #[inline(always)]
    fn land_tiles(&mut self, block: &mut Block) {
        for pair in &block.inbox.tiles {
            let is_full = |tile: &Option<_>| tile.as_ref().is_some_and(|tile| Rc::ptr_eq(tile, &self.full_tile));
            let hit = if is_full(&pair.near) && is_full(&pair.far) {
                self.landings.fill_band(pair.band, block.stones);
                block.stones
            } else {
                self.landings.land(pair, block.stones)
            };
            block.reached |= hit;
            if hit == 0 {
                continue;
            }
            if hit.count_ones() >= FEWEST_IN_A_TILE || self.landings.count(pair.band) >= FEWEST_IN_A_TILE {
                self.tiled_bands.push(pair.band);
                continue;
            }
            for (jump, &row) in (64 * pair.band as u64..).zip(self.landings.band(pair.band)) {
                for at in bits::ones(row) {
                    block.inbox.singles.push(Single::new(State { at: at.into(), jump }));
                }
            }
            self.landings.fill_band(pair.band, 0);
        }
        self.work += WORK_PER_TILE * block.inbox.tiles.len() as u64;
    }

    /// A single whose band goes on as a tile anyway travels in that tile for free.
    #[inline(always)]
    fn add_singles_to_tiles(&mut self, block: &Block) {
        let Some(&top) = self.tiled_bands.first().filter(|_| !block.inbox.singles.is_empty()) else { return };
        if self.is_tiled.len() <= top {
            self.is_tiled.resize(top + 1, false);
        }
        self.tiled_bands.iter().for_each(|&band| self.is_tiled[band] = true);
        for &single in &block.inbox.singles {
            if self.is_tiled.get(single.band()) == Some(&true) {
                self.landings.insert(single);
            }
        }
        self.tiled_bands.iter().for_each(|&band| self.is_tiled[band] = false);
    }

    #[inline(always)]
    fn find_leaving_bands(&mut self, block: &mut Block) {
        let mut add = |band: usize| {
            if self.leaving_bands.last().is_none_or(|&last| band < last) {
                self.leaving_bands.push(band);
            }
        };
        // The outermost lengths of a band may speed up or slow down into the next band.
        for band in self.tiled_bands.drain(..) {
            if self.landings.row(64 * band + 63) != 0 {
                add(band + 1);
            }
            add(band);
            if band > 0 && self.landings.row(64 * band) != 0 {
                add(band - 1);
            }
        }
        if self.leaving_bands.last() == Some(&0) {
            self.landings.jump_within_block(block.stones);
            block.reached |= self.landings.band(0).iter().fold(0, |all, row| all | row);
            // Only now may a jump of 63 within the block have landed.
            if self.landings.row(63) != 0 && !self.leaving_bands.ends_with(&[1, 0]) {
                self.leaving_bands.insert(self.leaving_bands.len() - 1, 1);
            }
        }
    }

    #[inline(always)]
    fn send_tiles(&mut self, block: &mut Block) {
        let Some(&top) = self.leaving_bands.first() else { return };
        self.front.allow(64 * top as u64 + 63);
        for &band in &self.leaving_bands {
            let near = block.number + band as u64;
            if !self.front.has_stones(near) && !self.front.has_stones(near + 1) {
                continue;
            }
            let tile = if band > 0 && self.landings.is_full(band) {
                self.full_tile.clone()
            } else {
                let mut tile = self.spare_tiles.pop().unwrap_or_default();
                self.landings.depart(band, Rc::make_mut(&mut tile));
                tile
            };
            self.front.send_tile(block, band, tile);
        }
        // Most tiles were counted when they landed.
        self.work += WORK_PER_TILE * self.leaving_bands.len().saturating_sub(block.inbox.tiles.len()) as u64;
    }

    #[inline(always)]
    fn clear_landings(&mut self, block: &Block) {
        while let Some(band) = self.leaving_bands.pop() {
            self.landings.fill_band(band, 0);
        }
        self.landings.clear_rows(&block.inbox.singles);
    }

    /// Empties an inbox, and keeps for reuse the tiles that no other inbox holds.
    #[inline(always)]
    fn empty(&mut self, inbox: &mut Inbox) {
        while let Some(pair) = inbox.tiles.pop() {
            for tile in [pair.near, pair.far] {
                self.spare_tiles.extend(tile.filter(|tile| Rc::strong_count(tile) == 1));
            }
        }
        inbox.singles.clear();
    }
}

/// The bands, in any order and perhaps repeated, in which enough singles arrive to form a tile. The
/// frog's start counts as a crowd, because most rivers begin with close stones.
#[inline(always)]
fn crowds(block: &Block) -> impl Iterator<Item = usize> {
    // Singles are in the order of the blocks that sent them, so the ends of a group speak for all of it.
    let (groups, _) = block.inbox.singles.as_chunks::<SINGLES_TO_FORM_A_TILE>();
    let bands = groups.iter().filter_map(|[first, .., last]| {
        (first.blocks_jumped() == last.blocks_jumped()).then_some(first.band())
    });
    bands.chain((block.number == 0).then_some(0))
}

/// The same code, compiled again for processors that shift each lane of a vector by its own amount.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512vpopcntdq+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
fn advance_with_vectors(sweep: &mut Sweep<'_>) -> bool {
    sweep.advance_portably()
}
