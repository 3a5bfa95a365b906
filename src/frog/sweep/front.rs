//! The blocks ahead of the sweep, as far as a jump can go.
//!
//! They sit in a ring, indexed by block number, so that a jump finds its landing without a search.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::block::{Block, Inbox, Single, TilePair};
use super::tile::Tile;
use crate::frog::State;

pub struct Front<'a> {
    stones: &'a [u64],
    /// The index of the first stone that has not been swept.
    next: usize,
    /// The index of the first stone that is not in the ring yet.
    unseen: usize,
    /// No jump in the air is longer. It is at least 63, which covers the jumps within a block.
    longest: u64,
    /// The ring: for each block, a mask of its stones and an inbox. Its length is a power of two.
    masks: Vec<u64>,
    inboxes: Vec<Inbox>,
}

/// A copy of the jumps in the air, from which a sweep can go on.
pub struct Snapshot {
    /// The first stone that had not been swept.
    pub start: u64,
    pub bytes: usize,
    longest: u64,
    /// Each with the number of its block.
    inboxes: Vec<(u64, Inbox)>,
}

impl<'a> Front<'a> {
    /// A front with empty inboxes that starts at the block of position `start`, with room for jumps
    /// of up to `longest`.
    pub fn new(stones: &'a [u64], start: u64, longest: u64) -> Self {
        let next = stones.partition_point(|&stone| stone / 64 < start / 64);
        let (masks, inboxes) = (Vec::new(), Vec::new());
        let mut front = Self { stones, next, unseen: next, longest: longest.max(63), masks, inboxes };
        front.look_ahead(stones[next] / 64);
        front
    }

    /// The front of `snapshot`, with the jumps of these `lengths` and few others.
    pub fn restore(stones: &'a [u64], snapshot: &Snapshot, lengths: RangeInclusive<u64>) -> Self {
        let bands = lengths.start() / 64..=lengths.end() / 64;
        let mut front = Self::new(stones, snapshot.start, snapshot.longest);
        for (number, Inbox { tiles, singles }) in &snapshot.inboxes {
            let inbox = front.inbox(*number);
            inbox.tiles.extend(tiles.iter().filter(|pair| bands.contains(&(pair.band as u64))).cloned());
            inbox.singles.extend(singles.iter().filter(|single| lengths.contains(&single.jump())));
        }
        front
    }

    /// A copy of the front, or `None` if no block is left.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let first = self.next_block()?;
        let (mut inboxes, mut bytes) = (Vec::new(), 0);
        for number in first..first + self.slots() as u64 {
            let inbox = &self.inboxes[self.slot(number)];
            if !inbox.is_empty() {
                let copy = inbox.clone();
                bytes += size_of::<(u64, Inbox)>() + self.inbox_bytes(number, &copy);
                inboxes.push((number, copy));
            }
        }
        Some(Snapshot { start: self.stones[self.next], bytes, longest: self.longest, inboxes })
    }

    /// Frees what the empty inboxes hold, and returns the bytes that the front still needs.
    pub fn trim(&mut self) -> usize {
        let mut bytes = self.slots() * (size_of::<u64>() + size_of::<Inbox>());
        for slot in 0..self.slots() {
            if self.inboxes[slot].is_empty() {
                self.inboxes[slot] = Inbox::default();
            }
            bytes += self.inbox_bytes(slot as u64, &self.inboxes[slot]);
        }
        bytes
    }

    fn inbox_bytes(&self, number: u64, inbox: &Inbox) -> usize {
        // A far tile is also a near tile of the block before, if there is one, and is counted there.
        let counts_far = !self.has_stones(number.wrapping_sub(1));
        let mut tiles = 0;
        for pair in &inbox.tiles {
            tiles += usize::from(pair.near.is_some()) + usize::from(counts_far && pair.far.is_some());
        }
        tiles * Tile::BYTES
            + inbox.tiles.capacity() * size_of::<TilePair>()
            + inbox.singles.capacity() * size_of::<Single>()
    }

    pub fn slots(&self) -> usize {
        self.masks.len()
    }

    #[inline(always)]
    fn slot(&self, number: u64) -> usize {
        number as usize & (self.masks.len() - 1)
    }

    #[inline(always)]
    pub fn inbox(&mut self, number: u64) -> &mut Inbox {
        let slot = self.slot(number);
        &mut self.inboxes[slot]
    }

    #[inline(always)]
    pub fn has_stones(&self, number: u64) -> bool {
        self.masks[self.slot(number)] != 0
    }

    /// One bit for each of the 64 positions from `position` on: whether it has a stone.
    #[inline(always)]
    pub fn stones_from(&self, position: u64) -> u64 {
        let (low, high) = (self.masks[self.slot(position / 64)], self.masks[self.slot(position / 64 + 1)]);
        ((u128::from(high) << 64 | u128::from(low)) >> (position % 64)) as u64
    }

    pub fn longest(&self) -> u64 {
        self.longest
    }

    /// Notes that jumps of up to `length` have been sent.
    #[inline(always)]
    pub fn allow(&mut self, length: u64) {
        self.longest = self.longest.max(length);
    }

    #[inline(always)]
    pub fn send_single(&mut self, state: State) {
        self.inbox(state.at / 64).singles.push(Single::new(state));
    }

    /// Sends a tile of jumps that leave `block` to the two blocks that they land in.
    #[inline(always)]
    pub fn send_tile(&mut self, block: &mut Block, band: usize, tile: Rc<Tile>) {
        let near = block.number + band as u64;
        if self.has_stones(near + 1) {
            self.inbox(near + 1).tiles.push(TilePair { band, near: None, far: Some(tile.clone()) });
        }
        if band == 0 {
            block.inbox.add_near(band, tile);
        } else if self.has_stones(near) {
            self.inbox(near).add_near(band, tile);
        }
    }

    /// The number of the next block with stones, unless no jump can get that far.
    #[inline(always)]
    pub fn next_block(&self) -> Option<u64> {
        (self.next < self.unseen).then(|| self.stones[self.next] / 64)
    }

    /// Takes the next block out of the ring, to be swept.
    #[inline(always)]
    pub fn take(&mut self, number: u64) -> Block {
        let inbox = std::mem::take(self.inbox(number));
        Block { number, stones: self.masks[self.slot(number)], reached: 0, inbox }
    }

    /// Moves on past the block taken last. Its slot gets an `empty` inbox, for the sake of its buffers.
    #[inline(always)]
    pub fn pass(&mut self, number: u64, empty: Inbox) {
        let slot = self.slot(number);
        self.next += std::mem::take(&mut self.masks[slot]).count_ones() as usize;
        self.inboxes[slot] = empty;
    }

    /// Brings into the ring every stone that a jump from block `number` could land on.
    #[inline(always)]
    pub fn look_ahead(&mut self, number: u64) {
        let span = (self.longest + 1) / 64 + 1;
        if self.slots() as u64 <= span {
            self.grow(number, span as usize);
        }
        if self.stones.get(self.unseen).is_some_and(|stone| stone / 64 <= number + span) {
            self.fill(number);
        }
    }

    /// Fills the whole ring, which starts at block `first`: one long loop is faster than many short ones.
    fn fill(&mut self, first: u64) {
        let (last_slot, end) = (self.slots() - 1, first + self.slots() as u64);
        let (mut number, mut mask, mut count) = (first, 0, 0);
        for &stone in self.stones[self.unseen..].iter().take_while(|&stone| stone / 64 < end) {
            mask = std::hint::select_unpredictable(stone / 64 == number, mask, 0) | 1 << (stone % 64);
            number = stone / 64;
            self.masks[number as usize & last_slot] = mask;
            count += 1;
        }
        self.unseen += count;
    }

    /// Makes the ring, which starts at block `first`, longer than `span`.
    #[cold]
    fn grow(&mut self, first: u64, span: usize) {
        let (old, new) = (self.slots(), (span + 1).next_power_of_two().max(8));
        self.masks.resize(new, 0);
        self.inboxes.resize_with(new, Inbox::default);
        for number in first..first + old as u64 {
            let (from, to) = (number as usize & (old - 1), self.slot(number));
            self.masks.swap(from, to);
            self.inboxes.swap(from, to);
        }
    }
}
