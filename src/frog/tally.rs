//! The fewest jumps and the number of routes.
//!
//! Both carry a value along with each state: a jump of `k` off a stone takes the best, or the sum,
//! of the values that arrived there by `k - 1`, `k` and `k + 1`. Stones are taken in order and then
//! forgotten, so memory follows the jumps in the air: about `n` of them among `n` close stones.

use std::collections::VecDeque;
use std::rc::Rc;

use super::seek::seek;
use super::{BigUint, River, State, TooManyStones};

/// The most stones that [`River::fewest_jumps`] and [`River::shortest_route`] take.
pub const MAX_STONES_FOR_FEWEST: usize = 200_000;

/// The most stones that [`River::count_routes`] takes. A count has up to about `n / 5` digits.
pub const MAX_STONES_TO_COUNT: usize = 50_000;

impl River {
    /// The fewest jumps that cross the river, or `None` if none do.
    ///
    /// ```
    /// let river = stonehop::frog::River::new((0..10).collect())?;
    /// assert_eq!(river.fewest_jumps()?, Some(4));
    /// assert_eq!(river.count_routes()?.to_string(), "40");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the river has more than [`MAX_STONES_FOR_FEWEST`] stones.
    pub fn fewest_jumps(&self) -> Result<Option<usize>, TooManyStones> {
        TooManyStones::check(self, "finding the fewest jumps", MAX_STONES_FOR_FEWEST)?;
        let fewest = |arrivals: &[(u64, usize)]| arrivals.iter().map(|&(_, jumps)| jumps).min();
        Ok(fewest(&carry(self, 0, |_, arrivals| Some(fewest(arrivals)? + 1))))
    }

    /// The stones of a route with the fewest jumps, the first and last included, or `None`.
    ///
    /// # Errors
    ///
    /// If the river has more than [`MAX_STONES_FOR_FEWEST`] stones.
    pub fn shortest_route(&self) -> Result<Option<Vec<u64>>, TooManyStones> {
        TooManyStones::check(self, "finding the fewest jumps", MAX_STONES_FOR_FEWEST)?;
        let best = |arrivals: &[(u64, Rc<Trail>)]| {
            arrivals.iter().map(|(_, trail)| trail).min_by_key(|trail| trail.jumps).cloned()
        };
        let start = Rc::new(Trail { at: 0, jumps: 0, before: None });
        let arrivals = carry(self, start, |at, arrivals| {
            best(arrivals).map(|trail| Rc::new(Trail { at, jumps: trail.jumps + 1, before: Some(trail) }))
        });
        Ok(best(&arrivals).map(|trail| trail.stones()))
    }

    /// The exact number of routes across the river.
    ///
    /// # Errors
    ///
    /// If the river has more than [`MAX_STONES_TO_COUNT`] stones.
    pub fn count_routes(&self) -> Result<BigUint, TooManyStones> {
        TooManyStones::check(self, "counting routes", MAX_STONES_TO_COUNT)?;
        let sum = |arrivals: &[(u64, BigUint)]| arrivals.iter().map(|(_, routes)| routes).sum::<BigUint>();
        Ok(sum(&carry(self, BigUint::from(1u8), |_, arrivals| Some(sum(arrivals)))))
    }
}

/// The values that arrive on the last stone, each with its jump. `leave` gets the stone that a jump
/// lands on and the one to three arrivals that it may follow.
fn carry<V>(river: &River, start: V, leave: impl Fn(u64, &[(u64, V)]) -> Option<V>) -> Vec<(u64, V)> {
    if !river.crosses() {
        return Vec::new();
    }
    let mut in_the_air = VecDeque::from([vec![(0, start)]]);
    let mut stones = river.stones();
    while let [at, ahead @ ..] = stones
        && !ahead.is_empty()
    {
        // Earlier stones send first, by longer jumps.
        let mut arrivals = in_the_air.pop_front().unwrap_or_default();
        arrivals.reverse();
        let (mut target, mut next_jump) = (0, 1);
        for (i, &(jump, _)) in arrivals.iter().enumerate() {
            // Each length is handled at the shortest arrival that it may follow.
            for k in (State { at: *at, jump }).next_jumps().filter(move |&k| k >= next_jump) {
                target = seek(ahead, target, at + k);
                if ahead.get(target) == Some(&(at + k)) {
                    let sources = arrivals[i..].iter().take_while(|&&(jump, _)| jump <= k + 1).count();
                    if in_the_air.len() <= target {
                        in_the_air.resize_with(target + 1, Vec::new);
                    }
                    in_the_air[target]
                        .extend(leave(at + k, &arrivals[i..i + sources]).map(|value| (k, value)));
                }
            }
            next_jump = jump + 2;
        }
        stones = ahead;
    }
    in_the_air.pop_front().unwrap_or_default()
}

/// A route, from its end. Routes share their beginnings, and one that leads nowhere is freed.
struct Trail {
    at: u64,
    jumps: usize,
    before: Option<Rc<Trail>>,
}

impl Trail {
    fn stones(&self) -> Vec<u64> {
        let steps = std::iter::successors(Some(self), |trail| trail.before.as_deref());
        let mut stones: Vec<u64> = steps.map(|trail| trail.at).collect();
        stones.reverse();
        stones
    }
}

/// The default would recurse once for each jump, and overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut trail) = before.and_then(Rc::into_inner) {
            before = trail.before.take();
        }
    }
}
