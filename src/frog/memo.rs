//! The textbook search: depth first over (stone, last jump), with a memo.
//!
//! What the frog can do next depends only on where it is and how it got there. So a state that has
//! failed once fails always, and the memo makes sure that none is searched twice.
//!
//! The usual version recurses, and overflows the stack on a long river. Here the calls are frames
//! in a `Vec`, which on success hold the route.

use rustc_hash::FxHashSet;

use super::{River, State, TooManyStones};

/// The most stones that the search takes. Its memo may hold about `n^1.5` states.
pub const MAX_STONES: usize = 50_000;

/// One step of the method, as told to the observer of [`observe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The search enters a new state: the start, or one jump from the state entered last and not
    /// yet left.
    Enter(State),
    /// A jump would end in this state, but there is no stone.
    Water(State),
    /// A jump would end in this state, which the memo knows to be a dead end.
    Hit(State),
    /// Every jump from this state has failed. It goes into the memo, and the search leaves it.
    DeadEnd(State),
}

/// The stones of a route, or `None` if there is none.
///
/// ```
/// use stonehop::frog::{River, memo};
///
/// assert_eq!(memo::route(&River::new(vec![0, 1, 2, 3])?)?, Some(vec![0, 1, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the river has more than [`MAX_STONES`] stones.
///
/// # Complexity
///
/// Time and memory in proportion to the states that it enters. For `n` stones that is O(n^1.5) if
/// they are close together, and never over n²/2.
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
/// As for [`route`], with at most five calls of `observer` for each state.
pub fn observe(river: &River, mut observer: impl FnMut(Step)) -> Result<Option<Vec<u64>>, TooManyStones> {
    TooManyStones::check(river, "the memo method", MAX_STONES)?;
    let stones: FxHashSet<u64> = river.stones().iter().copied().collect();
    let mut dead_ends = FxHashSet::default();
    let start = State::default();
    let mut calls = vec![(start, start.next_jumps())];
    observer(Step::Enter(start));

    while let Some((state, untried)) = calls.last_mut() {
        if state.at == river.last() {
            return Ok(Some(calls.iter().map(|(state, _)| state.at).collect()));
        }
        let Some(jump) = untried.next_back() else {
            observer(Step::DeadEnd(*state));
            dead_ends.insert(*state);
            calls.pop();
            continue;
        };
        let next = State { at: state.at + jump, jump };
        if !stones.contains(&next.at) {
            observer(Step::Water(next));
        } else if dead_ends.contains(&next) {
            observer(Step::Hit(next));
        } else {
            observer(Step::Enter(next));
            calls.push((next, next.next_jumps()));
        }
    }
    Ok(None)
}
