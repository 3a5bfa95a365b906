//! How far the frog gets: the reason behind a `false`.

use super::sweep::Sweep;
use super::{River, engine};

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
    pub(super) fn empty() -> Self {
        Self { stones: Vec::new(), jumps: Vec::new() }
    }

    /// Adds the states of the block swept last, which begins at `start`.
    pub(super) fn add_block(&mut self, start: u64, sweep: &Sweep<'_>) {
        let reached = sweep.rows().fold(0, |all, (_, positions)| all | positions);
        let Some(last) = reached.checked_ilog2() else { return };
        self.stones.extend((0..64).filter(|offset| reached >> offset & 1 == 1).map(|offset| start + offset));
        self.jumps.clear();
        self.jumps.extend(sweep.rows().filter(|(_, positions)| positions >> last == 1).map(|(jump, _)| jump));
        self.jumps.reverse();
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
    /// Every stone that the frog can land on. This always runs the full sweep.
    ///
    /// ```
    /// let reach = stonehop::frog::River::new(vec![0, 1, 2, 3, 4, 8, 9, 11])?.reach();
    /// assert_eq!((reach.farthest(), reach.last_jumps()), (4, &[1, 2][..]));
    /// # Ok::<(), stonehop::frog::RiverError>(())
    /// ```
    pub fn reach(&self) -> Reach {
        let (mut reach, mut sweep) = (Reach::empty(), Sweep::new(self.stones()));
        while let Some(start) = sweep.advance() {
            reach.add_block(start, &sweep);
        }
        reach
    }

    /// [`reach`](Self::reach) and a route together, from one sweep of the river.
    ///
    /// ```
    /// let survey = stonehop::frog::River::new(vec![0, 1, 2, 3, 4, 8, 9, 11])?.survey();
    /// assert_eq!((survey.reach.farthest(), survey.route), (4, vec![0, 1, 2, 4]));
    /// # Ok::<(), stonehop::frog::RiverError>(())
    /// ```
    pub fn survey(&self) -> Survey {
        engine::survey(self.stones())
    }
}
