//! The fewest jumps and the number of routes.
//!
//! Both are dynamic programming, with a value for each state: a jump of `k` from a stone takes the
//! best, or the sum, of the values that arrived there by `k - 1`, `k` and `k + 1`. Stones are taken in
//! order and then forgotten, so only the jumps that have started and not landed are in memory: about
//! `n` of them among `n` close stones.

use std::collections::VecDeque;
use std::rc::Rc;

use super::seek::seek;
use super::{BigUint, River, State, TooManyStones};

/// The most stones that [`River::fewest_jumps`] and [`River::shortest_route`] take.
pub const MAX_STONES_FOR_FEWEST: usize = 200_000;

/// The most stones that [`River::count_routes`] takes. A count has up to about `n / 5` digits.
pub const MAX_STONES_TO_COUNT: usize = 50_000;

const HAS_ARRIVAL: &str = "each jump follows at least one arrival";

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
    ///
    /// # Complexity
    ///
    /// That of [`crosses`](Self::crosses) if the frog cannot cross. Otherwise O(S log n) time for `n`
    /// stones with S reachable states, which is O(n^1.5) if the stones are close together. Memory is one
    /// value for each jump that the frog can make over any one place.
    pub fn fewest_jumps(&self) -> Result<Option<usize>, TooManyStones> {
        TooManyStones::check(self, "finding the fewest jumps", MAX_STONES_FOR_FEWEST)?;
        let fewest = |arrivals: &[(u64, usize)]| arrivals.iter().map(|&(_, jumps)| jumps).min();
        Ok(fewest(&values_on_last_stone(self, 0, |_, arrivals| fewest(arrivals).expect(HAS_ARRIVAL) + 1)))
    }

    /// The stones of a route with the fewest jumps, the first and last included, or `None`.
    ///
    /// # Errors
    ///
    /// If the river has more than [`MAX_STONES_FOR_FEWEST`] stones.
    ///
    /// # Complexity
    ///
    /// As for [`fewest_jumps`](Self::fewest_jumps), where a value is a route at 2 bits a jump, and routes
    /// share their beginnings.
    pub fn shortest_route(&self) -> Result<Option<Vec<u64>>, TooManyStones> {
        TooManyStones::check(self, "finding the fewest jumps", MAX_STONES_FOR_FEWEST)?;
        let arrivals = values_on_last_stone(self, PackedRoute::default(), |jump, arrivals| {
            let (last, route) = arrivals.iter().min_by_key(|(_, route)| route.jumps).expect(HAS_ARRIVAL);
            route.then(jump + 1 - last)
        });
        Ok(arrivals.iter().map(|(_, route)| route).min_by_key(|route| route.jumps).map(PackedRoute::stones))
    }

    /// The exact number of routes across the river.
    ///
    /// # Errors
    ///
    /// If the river has more than [`MAX_STONES_TO_COUNT`] stones.
    ///
    /// # Complexity
    ///
    /// As for [`fewest_jumps`](Self::fewest_jumps), times the length of a count, which is O(n).
    pub fn count_routes(&self) -> Result<BigUint, TooManyStones> {
        TooManyStones::check(self, "counting routes", MAX_STONES_TO_COUNT)?;
        let sum = |arrivals: &[(u64, BigUint)]| arrivals.iter().map(|(_, routes)| routes).sum::<BigUint>();
        Ok(sum(&values_on_last_stone(self, BigUint::from(1u8), |_, arrivals| sum(arrivals))))
    }
}

/// The values that arrive on the last stone, each with its jump. `next_value` gets the length of a
/// jump and the one to three arrivals that it may follow.
fn values_on_last_stone<V>(
    river: &River,
    start: V,
    next_value: impl Fn(u64, &[(u64, V)]) -> V,
) -> Vec<(u64, V)> {
    if !river.crosses() {
        return Vec::new();
    }
    // For each of the next stones, the jumps that land on it.
    let mut inboxes = VecDeque::from([vec![(0, start)]]);
    let mut stones = river.stones();
    while let [at, ahead @ ..] = stones
        && !ahead.is_empty()
    {
        // Earlier stones sent first, by longer jumps, so this puts the shortest first.
        let mut arrivals = inboxes.pop_front().unwrap_or_default();
        arrivals.reverse();
        let (mut target, mut next_jump) = (0, 1);
        for (i, &(jump, _)) in arrivals.iter().enumerate() {
            // Each length is handled at the shortest arrival that it may follow.
            for k in (State { at: *at, jump }).next_jumps().filter(move |&k| k >= next_jump) {
                target = seek(ahead, target, at + k);
                if ahead.get(target) == Some(&(at + k)) {
                    let sources = arrivals[i..].iter().take_while(|&&(jump, _)| jump <= k + 1).count();
                    if inboxes.len() <= target {
                        inboxes.resize_with(target + 1, Vec::new);
                    }
                    inboxes[target].push((k, next_value(k, &arrivals[i..i + sources])));
                }
            }
            next_jump = jump + 2;
        }
        stones = ahead;
    }
    inboxes.pop_front().unwrap_or_default()
}

/// A route, as how each jump differs from the one before: 0, 1 or 2 for slower, the same or faster.
/// Routes share their beginnings in pieces of 32 jumps, and a piece that leads nowhere is freed.
#[derive(Clone, Default)]
struct PackedRoute {
    jumps: usize,
    /// Two bits for each jump of the last piece.
    changes: u64,
    before: Option<Rc<PackedRoute>>,
}

impl PackedRoute {
    fn then(&self, change: u64) -> Self {
        let jumps = self.jumps + 1;
        match self.jumps % 32 {
            0 => Self { jumps, changes: change, before: Some(Rc::new(self.clone())) },
            used => Self { jumps, changes: self.changes | change << (2 * used), before: self.before.clone() },
        }
    }

    fn stones(&self) -> Vec<u64> {
        let mut pieces: Vec<u64> = std::iter::successors(Some(self), |route| route.before.as_deref())
            .map(|route| route.changes)
            .collect();
        // The oldest piece is the empty route.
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

/// The automatic drop would recurse once for each piece, and overflow the stack.
impl Drop for PackedRoute {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut route) = before.and_then(Rc::into_inner) {
            before = route.before.take();
        }
    }
}
