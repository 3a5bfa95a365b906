//! A Bloom filter of numbers, with all the bits of a key in one word.

/// Words with 4 bits set at random. One look-up here is faster than four shifts.
static PATTERNS: [u64; 2048] = {
    let mut patterns = [0u64; 2048];
    let (mut i, mut random) = (0, 1u64);
    while i < patterns.len() {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        patterns[i] |= 1 << (random >> 58);
        if patterns[i].count_ones() == 4 {
            i += 1;
        }
    }
    patterns
};

/// About 1 absent key in 130 passes at this load. Fewer keys to a word let fewer through, but the filter
/// then misses the cache more often.
const KEYS_PER_WORD: usize = 4;

#[derive(Default)]
pub struct Filter {
    words: Vec<u64>,
}

impl Filter {
    /// A filter of about `count` keys.
    pub fn new(count: usize, keys: impl Iterator<Item = u64>) -> Self {
        let mut filter = Self { words: vec![0; count / KEYS_PER_WORD + 8] };
        keys.for_each(|key| {
            let (word, bits) = filter.place(key);
            filter.words[word] |= bits;
        });
        filter
    }

    #[inline]
    pub fn may_hold(&self, key: u64) -> bool {
        let (word, bits) = self.place(key);
        self.words[word] & bits == bits
    }

    #[inline]
    fn place(&self, key: u64) -> (usize, u64) {
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let word = ((hash >> 32) * self.words.len() as u64) >> 32;
        (word as usize, PATTERNS[(hash >> 21) as usize % PATTERNS.len()])
    }
}
