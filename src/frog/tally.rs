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
        let arrivals = carry(self, Trail::default(), |jump, arrivals| {
            let (last, trail) = arrivals.iter().min_by_key(|(_, trail)| trail.jumps)?;
            Some(trail.then(jump + 1 - last))
        });
        Ok(arrivals.iter().map(|(_, trail)| trail).min_by_key(|trail| trail.jumps).map(Trail::stones))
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

/// The values that arrive on the last stone, each with its jump. `leave` gets the length of a jump
/// and the one to three arrivals that it may follow.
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
                    in_the_air[target].extend(leave(k, &arrivals[i..i + sources]).map(|value| (k, value)));
                }
            }
            next_jump = jump + 2;
        }
        stones = ahead;
    }
    in_the_air.pop_front().unwrap_or_default()
}

/// A route, as how each jump differs from the one before: 0, 1 or 2 for slower, the same or faster.
/// Routes share their beginnings in pieces of 32 jumps, and a piece that leads nowhere is freed.
#[derive(Clone, Default)]
struct Trail {
    jumps: usize,
    /// Two bits for each jump of the last piece.
    changes: u64,
    before: Option<Rc<Trail>>,
}

impl Trail {
    fn then(&self, change: u64) -> Self {
        let jumps = self.jumps + 1;
        match self.jumps % 32 {
            0 => Self { jumps, changes: change, before: Some(Rc::new(self.clone())) },
            used => Self { jumps, changes: self.changes | change << (2 * used), before: self.before.clone() },
        }
    }

    fn stones(&self) -> Vec<u64> {
        let mut pieces: Vec<u64> = std::iter::successors(Some(self), |trail| trail.before.as_deref())
            .map(|trail| trail.changes)
            .collect();
        // The oldest is the empty trail.
        pieces.pop();
        pieces.reverse();
        let (mut stones, mut jump) = (vec![0], 0);
        for i in 0..self.jumps {
            jump = jump + (pieces[i / 32] >> (2 * (i % 32)) & 3) - 1;
            stones.push(stones[i] + jump);
        }
        stones
    }
}

/// The default would recurse once for each piece, and overflow the stack.
impl Drop for Trail {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut trail) = before.and_then(Rc::into_inner) {
            before = trail.before.take();
        }
    }
}
