//! A state that travels by itself.

use crate::frog::State;

/// One state, kept outside any tile: its last jump, and its position within its block.
#[derive(Clone, Copy, PartialEq)]
pub struct Single(u64);

impl Single {
    pub fn new(state: State) -> Self {
        Self(state.jump << 6 | (state.at % 64))
    }

    pub fn jump(self) -> u64 {
        self.0 >> 6
    }

    pub fn band(self) -> usize {
        (self.jump() / 64) as usize
    }

    pub fn offset(self) -> u64 {
        self.0 % 64
    }

    /// How many blocks back its last jump began.
    pub fn blocks_jumped(self) -> u64 {
        (self.jump() + 63 - self.offset()) / 64
    }
}
