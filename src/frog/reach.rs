//! How far the frog gets: the reason behind a `false`.

use super::sweep::Block;
use super::{MAX_SEARCH_BYTES, River, TooManyStates, engine, without_limit};

/// The stones that the frog can land on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    stones: Vec<u64>,
    jumps: Vec<u64>,
}

/// How far the frog gets, and how it gets there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The same as [`River::reach`]. The frog crosses if the farthest stone is the last.
    pub reach: Reach,
    /// If the frog crosses, the same as [`River::route`]. Otherwise a route to the farthest stone
    /// that ends with the longest jump onto it.
    pub route: Vec<u64>,
}

impl Reach {
    /// The reach of a finished sweep, from the `stones` that it reached and the `last` block of them.
    pub(super) fn new(stones: Vec<u64>, last: &Block) -> Self {
        Self { stones, jumps: last.jumps_onto(last.farthest()) }
    }

    /// Their positions, in ascending order from 0.
    pub fn stones(&self) -> &[u64] {
        &self.stones
    }

    /// The position of the last of them.
    pub fn farthest(&self) -> u64 {
        self.stones[self.stones.len() - 1]
    }

    /// The lengths of the jumps that land on the farthest, in ascending order; `[0]` at the start.
    pub fn last_jumps(&self) -> &[u64] {
        &self.jumps
    }
}

impl River {
    /// Every stone that the frog can land on.
    ///
    /// ```
    /// let reach = stonehop::frog::River::new(vec![0, 1, 2, 3, 4, 8, 9, 11])?.reach();
    /// assert_eq!((reach.farthest(), reach.last_jumps()), (4, &[1, 2][..]));
    /// # Ok::<(), stonehop::frog::RiverError>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// Always the worst case of [`crosses`](Self::crosses), since it finds every reachable state.
    pub fn reach(&self) -> Reach {
        without_limit(|max_bytes| engine::reach(self.stones(), max_bytes))
    }

    /// [`reach`](Self::reach) and a route together, from one search of the river.
    ///
    /// ```
    /// let survey = stonehop::frog::River::new(vec![0, 1, 2, 3, 4, 8, 9, 11])?.survey();
    /// assert_eq!((survey.reach.farthest(), survey.route), (4, vec![0, 1, 2, 4]));
    /// # Ok::<(), stonehop::frog::RiverError>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// Always the worst case of [`route`](Self::route).
    pub fn survey(&self) -> Survey {
        without_limit(|max_bytes| engine::survey(self.stones(), max_bytes))
    }

    /// [`survey`](Self::survey) in bounded memory.
    ///
    /// # Errors
    ///
    /// If the search would need over [`MAX_SEARCH_BYTES`].
    ///
    /// # Complexity
    ///
    /// As for [`survey`](Self::survey).
    pub fn try_survey(&self) -> Result<Survey, TooManyStates> {
        engine::survey(self.stones(), MAX_SEARCH_BYTES)
    }
}
