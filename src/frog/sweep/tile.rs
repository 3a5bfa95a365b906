//! The word-parallel arithmetic of the sweep. Each loop treats its rows alike and independently,
//! which is what lets the compiler turn it into vector code.

use std::rc::Rc;

use super::single::Single;

/// The jumps that leave one block, in one band: bit `p` of row `s` says that the frog can leave position
/// `p` of the block by a jump of `64·band + s`.
#[derive(Clone)]
#[repr(align(32))]
pub struct Tile(pub [u64; 64]);

static EMPTY: Tile = Tile([0; 64]);

/// The two tiles whose jumps, of one band, may land in a block.
#[derive(Clone)]
pub struct TilePair {
    pub band: usize,
    /// From `band` blocks back.
    pub near: Option<Rc<Tile>>,
    /// From `band + 1` blocks back.
    pub far: Option<Rc<Tile>>,
}

impl TilePair {
    /// The positions, stone or water, that a jump of `64·band + s` lands on.
    pub fn row(&self, s: usize) -> u64 {
        let near = self.near.as_ref().map_or(0, |tile| tile.0[s] << s);
        let far = self.far.as_ref().map_or(0, |tile| tile.0[s] >> 1 >> (63 - s));
        near | far
    }
}

impl Tile {
    /// What a shared tile takes on the heap, with its reference counts and its alignment.
    pub const BYTES: usize = size_of::<Self>() + 64;
}

impl Default for Tile {
    fn default() -> Self {
        EMPTY.clone()
    }
}

/// The states of one block: bit `p` of row `k` says that the frog can land on position `p` by a jump
/// of `k`.
#[derive(Default)]
pub struct Landings {
    words: Vec<u64>,
    /// The word of row 0. It has a neighbour before it, and starts a cache line.
    origin: usize,
}

impl Landings {
    #[inline(always)]
    pub fn row(&self, jump: usize) -> u64 {
        self.words[self.origin + jump]
    }

    /// Makes room for jumps of up to `longest`, and for the band above. Every row must be clear.
    #[inline(always)]
    pub fn make_room(&mut self, longest: u64) {
        let needed = 64 * (longest as usize / 64 + 3);
        if self.words.len() < needed {
            self.words.resize(needed, 0);
            self.origin = 1 + self.words[1..].as_ptr().align_offset(64).min(7);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, single: Single) {
        self.words[self.origin + single.jump() as usize] |= 1 << single.offset();
    }

    /// Adds the `singles` one by one, and yields those that are new.
    #[inline(always)]
    pub fn insert_new(&mut self, singles: &[Single]) -> impl Iterator<Item = Single> {
        let rows = &mut self.words[self.origin..];
        singles.iter().copied().filter(move |single| {
            let (row, bit) = (&mut rows[single.jump() as usize], 1 << single.offset());
            std::mem::replace(row, *row | bit) & bit == 0
        })
    }

    #[inline(always)]
    pub fn band(&self, band: usize) -> &[u64] {
        &self.words[self.origin + 64 * band..][..64]
    }

    #[inline(always)]
    pub fn clear_rows(&mut self, singles: &[Single]) {
        let rows = &mut self.words[self.origin..];
        for single in singles {
            rows[single.jump() as usize] = 0;
        }
    }

    #[inline(always)]
    pub fn fill_band(&mut self, band: usize, row: u64) {
        self.words[self.origin + 64 * band..][..64].fill(row);
    }

    /// Lands the jumps of two earlier blocks on `stones`. Returns the stones that they hit.
    #[inline(always)]
    pub fn land(&mut self, pair: &TilePair, stones: u64) -> u64 {
        let near = &pair.near.as_deref().unwrap_or(&EMPTY).0;
        let far = &pair.far.as_deref().unwrap_or(&EMPTY).0;
        let rows = &mut self.words[self.origin + 64 * pair.band..][..64];
        let mut any = 0;
        for s in 0..64 {
            rows[s] = stones & (near[s] << s | far[s] >> 1 >> (63 - s));
            any |= rows[s];
        }
        any
    }

    /// How many states the band has.
    #[inline(always)]
    pub fn count(&self, band: usize) -> u32 {
        self.band(band).iter().map(|row| row.count_ones()).sum()
    }

    /// Whether the band has every state.
    #[inline(always)]
    pub fn is_full(&self, band: usize) -> bool {
        let rows = self.band(band);
        rows[63] == u64::MAX && rows.iter().fold(u64::MAX, |all, row| all & row) == u64::MAX
    }

    /// A jump of `k` may follow one of `k - 1`, `k` or `k + 1`.
    #[inline(always)]
    pub fn depart(&self, band: usize, tile: &mut Tile) {
        let words = &self.words[self.origin + 64 * band - 1..][..66];
        for s in 0..64 {
            tile.0[s] = words[s] | words[s + 1] | words[s + 2];
        }
        // No jump has length 0.
        if band == 0 {
            tile.0[0] = 0;
        }
    }

    /// Adds the jumps that start and end within the block, until none is new.
    ///
    /// Pass `m` finds the states that need `m` such jumps. Those fit into 63 positions, and lengths
    /// change by 1 at most: the last of 2 jumps is at most 32 long, the last of 3 at most 22, of 4 at
    /// most 17, and the last of 5 or more at most 14. So later passes take fewer rows.
    #[inline(always)]
    pub fn jump_within_block(&mut self, stones: u64) {
        if self.pass::<63>(stones)
            && self.pass::<32>(stones)
            && self.pass::<24>(stones)
            && self.pass::<20>(stones)
        {
            while self.pass::<16>(stones) {}
        }
    }

    /// One jump more for the lengths `1..=ROWS`. Returns whether it found a new state.
    #[inline(always)]
    fn pass<const ROWS: usize>(&mut self, stones: u64) -> bool {
        let words = &mut self.words[self.origin..][..ROWS + 2];
        let mut landed = [0; ROWS];
        let mut new = 0;
        for i in 0..ROWS {
            landed[i] = words[i + 1] | stones & (words[i] | words[i + 1] | words[i + 2]) << (i + 1);
            new |= landed[i] ^ words[i + 1];
        }
        words[1..=ROWS].copy_from_slice(&landed);
        new != 0
    }
}
