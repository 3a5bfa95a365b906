//! The textbook table: cell `(i, k)` says that stone `i` can be reached by a jump of `k`.
//!
//! For each stone `i`, scan the earlier stones `j`, nearest first. The jump between them has length
//! `k`, and can be made if stone `j` was reached by `k - 1`, `k` or `k + 1`. Each jump is at most 1
//! longer than the last, so no jump from stone `j` is longer than `j + 1`. As the scan goes back `k`
//! grows and `j` shrinks, so it can stop at the first `k > j + 1`.
//!
//! The look-up at `k + 1` reaches column `j + 2`. The table as usually published is `n` columns wide
//! and reads past its end there, on a river as small as `[0, 2, 4]`. Here row `j` has `j + 3` cells.

use super::{River, State, TooManyStones};

/// The most stones that the table takes. It needs `n²/2` bytes.
pub const MAX_STONES: usize = 20_000;

/// One step of the method, as told to the observer of [`observe`]. Stones are named by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Cell `(stone, jump)` is filled from three cells of row `from`.
    Fill {
        /// The stone that the jump lands on.
        stone: usize,
        /// The stone that it leaves.
        from: usize,
        /// The distance between the two.
        jump: u64,
        /// The cells `(from, jump - 1)`, `(from, jump)` and `(from, jump + 1)`. The new cell is true
        /// if any of them is.
        sources: [bool; 3],
    },
    /// The scan for `stone` stops, because `jump > from + 1`.
    Stop {
        /// The stone whose row is being filled.
        stone: usize,
        /// The nearest stone that is too far back.
        from: usize,
        /// The distance between the two.
        jump: u64,
    },
}

/// The stones of a route, or `None` if there is none.
///
/// ```
/// use stonehop::frog::{River, table};
///
/// assert_eq!(table::route(&River::new(vec![0, 1, 3])?)?, Some(vec![0, 1, 3]));
/// assert_eq!(table::route(&River::new(vec![0, 2, 4])?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the river has more than [`MAX_STONES`] stones.
///
/// # Complexity
///
/// O(n²) time and memory for `n` stones.
pub fn route(river: &River) -> Result<Option<Vec<u64>>, TooManyStones> {
    observe(river, |_| {})
}

/// [`route`], telling `observer` of every step.
///
/// # Errors
///
/// As for [`route`].
///
/// # Complexity
///
/// As for [`route`], with at most one call of `observer` for each pair of stones.
pub fn observe(river: &River, mut observer: impl FnMut(Step)) -> Result<Option<Vec<u64>>, TooManyStones> {
    TooManyStones::check(river, "the table method", MAX_STONES)?;
    let stones = river.stones();
    let mut table: Vec<Vec<bool>> = (0..stones.len()).map(|j| vec![false; j + 3]).collect();
    table[0][0] = true;

    for i in 1..stones.len() {
        for j in (0..i).rev() {
            let jump = stones[i] - stones[j];
            if jump > j as u64 + 1 {
                observer(Step::Stop { stone: i, from: j, jump });
                break;
            }
            let k = jump as usize;
            let sources = [table[j][k - 1], table[j][k], table[j][k + 1]];
            table[i][k] = sources.contains(&true);
            observer(Step::Fill { stone: i, from: j, jump, sources });
        }
    }
    Ok(read_route(stones, &table))
}

/// Follows true cells back from the last row.
fn read_route(stones: &[u64], table: &[Vec<bool>]) -> Option<Vec<u64>> {
    let mut i = stones.len() - 1;
    let mut state = State { at: stones[i], jump: table[i].iter().position(|&cell| cell)? as u64 };
    let mut route = vec![state.at];
    while i > 0 {
        i = stones.binary_search(&(state.at - state.jump)).expect("a true cell's jump began on a stone");
        let jump = (state.jump - 1..=state.jump + 1).find(|&k| table[i][k as usize]);
        state = State { at: stones[i], jump: jump.expect("a true cell was filled from a true cell") };
        route.push(state.at);
    }
    route.reverse();
    Some(route)
}
