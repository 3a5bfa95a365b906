//! How far the frog gets: the reason behind a `false`.

use super::River;
use super::sweep::Sweep;

/// The stones that the frog can land on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    stones: Vec<u64>,
    jumps: Vec<u64>,
}

impl Reach {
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
        let mut reach = Reach { stones: Vec::new(), jumps: Vec::new() };
        let mut sweep = Sweep::new(self.stones());
        while let Some(start) = sweep.advance() {
            let reached = sweep.rows().fold(0, |all, (_, positions)| all | positions);
            let Some(last) = reached.checked_ilog2() else { continue };
            reach
                .stones
                .extend((0..64).filter(|offset| reached >> offset & 1 == 1).map(|offset| start + offset));
            reach.jumps.clear();
            reach
                .jumps
                .extend(sweep.rows().filter(|(_, positions)| positions >> last == 1).map(|(jump, _)| jump));
        }
        reach.jumps.reverse();
        reach
    }
}
