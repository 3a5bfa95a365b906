//! The probe's stack.

/// The stones that a path has left behind. A path only goes forward, so one bit for each stone of
/// the river holds it: where it takes every stone, a list would cost as much as the search.
pub struct Path {
    first: usize,
    /// The last word is never zero.
    bits: Vec<u64>,
}

impl Path {
    /// An empty path that will start at stone `first`.
    pub fn new(first: usize) -> Self {
        Self { first, bits: Vec::new() }
    }

    pub fn push(&mut self, index: usize) {
        let bit = index - self.first;
        if self.bits.len() <= bit / 64 {
            self.bits.resize(bit / 64 + 1, 0);
        }
        self.bits[bit / 64] |= 1 << (bit % 64);
    }

    pub fn last(&self) -> Option<usize> {
        Some(self.first + 64 * (self.bits.len().checked_sub(1)?) + self.bits.last()?.ilog2() as usize)
    }

    pub fn pop(&mut self) -> Option<usize> {
        let index = self.last()?;
        self.bits[(index - self.first) / 64] ^= 1 << ((index - self.first) % 64);
        while self.bits.pop_if(|word| *word == 0).is_some() {}
        Some(index)
    }

    /// The indices of the stones, in order.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        let bits_of = |word: u64| {
            std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)))
                .take_while(|&word| word != 0)
        };
        let words = (self.first..).step_by(64).zip(&self.bits);
        words.flat_map(move |(first, &word)| {
            bits_of(word).map(move |rest| first + rest.trailing_zeros() as usize)
        })
    }
}
