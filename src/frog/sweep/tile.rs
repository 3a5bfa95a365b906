//! The word-parallel arithmetic of the sweep. Each loop treats its rows alike and independently,
//! which is what lets the compiler turn it into vector code.

/// Departures from one block in one band: bit `p` of row `s` says that the frog can leave position
/// `p` of the block by a jump of `64·band + s`.
#[derive(Clone)]
#[repr(align(32))]
pub struct Tile(pub [u64; 64]);

static EMPTY: Tile = Tile([0; 64]);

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

    /// Makes room for `band`, and for the departures of the band above it. Every row must be clear.
    #[inline(always)]
    pub fn make_room(&mut self, band: usize) {
        let needed = 64 * (band + 3);
        if self.words.len() < needed {
            self.words.resize(needed, 0);
            self.origin = 1 + self.words[1..].as_ptr().align_offset(64).min(7);
        }
    }

    /// Puts the frog on position 0, after a jump of 0.
    pub fn place_frog(&mut self) {
        self.words[self.origin] = 1;
    }

    #[inline(always)]
    pub fn clear(&mut self, band: usize) {
        self.words[self.origin + 64 * band..][..64].fill(0);
    }

    /// Lands the departures of two earlier blocks on `stones`. Returns whether any hit a stone.
    #[inline(always)]
    pub fn land(&mut self, band: usize, stones: u64, near: Option<&Tile>, far: Option<&Tile>) -> bool {
        let (near, far) = (&near.unwrap_or(&EMPTY).0, &far.unwrap_or(&EMPTY).0);
        let rows = &mut self.words[self.origin + 64 * band..][..64];
        let mut any = 0;
        for s in 0..64 {
            rows[s] = stones & (near[s] << s | far[s] >> 1 >> (63 - s));
            any |= rows[s];
        }
        any != 0
    }

    /// Whether the band has every state.
    #[inline(always)]
    pub fn is_full(&self, band: usize) -> bool {
        let rows = &self.words[self.origin + 64 * band..][..64];
        rows[63] == u64::MAX && rows.iter().fold(u64::MAX, |all, row| all & row) == u64::MAX
    }

    /// A jump of `k` may follow one of `k - 1`, `k` or `k + 1`.
    #[inline(always)]
    pub fn depart(&self, band: usize, tile: &mut Tile) {
        let words = &self.words[self.origin + 64 * band - 1..][..66];
        for s in 0..64 {
            tile.0[s] = words[s] | words[s + 1] | words[s + 2];
        }
    }

    /// Adds the jumps that start and end within the block, until none is new.
    ///
    /// Pass `m` finds the states that need `m` such jumps. Those fit into 63 cells, and lengths
    /// change by 1 at most: the last of 2 jumps is at most 32 long, the last of 3 at most 22, of 4 at most 17, and
    /// the last of 5 or more at most 14. So later passes take fewer rows.
    #[inline(always)]
    pub fn settle(&mut self, stones: u64) {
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
