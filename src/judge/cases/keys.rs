//! Ways to squeeze a state into one memo key, and rivers on which they confuse two states.
//!
//! Such a river has a dead end and a state on the only route that share a key. A search that meets
//! the dead end first then takes the route for dead too. Which it meets first depends on the order
//! in which it tries the jumps, so there is a river for either order.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::judge::states::{arrivals, leading_on, walk};

/// Multipliers that people pack two numbers with. Each costs two cases, as long as 1.7 times it.
pub const BASES: [u64; 8] = [10, 31, 64, 100, 128, 256, 1000, 1024];
/// These do not fit into an export of 100 cases.
pub const RARE_BASES: [u64; 6] = [16, 32, 50, 200, 500, 512];

/// Routes tried at each length. More find a shorter river, and take longer to.
const TRIES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Whether a stone goes by its index rather than its position.
    pub by_index: bool,
    pub blend: Blend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// The digits of the stone, then those of the jump.
    StoneThenJump,
    JumpThenStone,
    /// `stone * base + jump`
    StoneTimes(u64),
    /// `jump * base + stone`
    JumpTimes(u64),
    Sum,
    Xor,
    Product,
}

/// Which of the two states comes from the longer jump where their routes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    Faster,
    Slower,
}

impl Key {
    pub fn all() -> Vec<Self> {
        let mut blends = vec![Blend::StoneThenJump, Blend::JumpThenStone];
        blends.extend(BASES.into_iter().chain(RARE_BASES).map(Blend::StoneTimes));
        blends.extend([10, 100, 1000, 1024, 2048, 10_000].map(Blend::JumpTimes));
        blends.extend([Blend::Sum, Blend::Xor, Blend::Product]);
        blends.into_iter().flat_map(|blend| [false, true].map(|by_index| Self { by_index, blend })).collect()
    }

    pub fn of(self, index: usize, at: u64, jump: u64) -> u64 {
        let stone = if self.by_index { index as u64 } else { at };
        let join = |left: u64, right: u64| left * 10u64.pow(right.max(1).ilog10() + 1) + right;
        match self.blend {
            Blend::StoneThenJump => join(stone, jump),
            Blend::JumpThenStone => join(jump, stone),
            Blend::StoneTimes(base) => stone * base + jump,
            Blend::JumpTimes(base) => jump * base + stone,
            Blend::Sum => stone + jump,
            Blend::Xor => stone ^ jump,
            Blend::Product => stone * jump,
        }
    }

    /// A river on which this key loses the route, if one is found within about `max_stones`.
    pub fn trap(self, dead_end: DeadEnd, max_stones: usize, rng: &mut Rng) -> Option<Vec<u64>> {
        if let Blend::StoneTimes(base) = self.blend {
            let first = rng.u64(4..20);
            return (first..first + 40).find_map(|slow| two_lanes(base, slow, dead_end));
        }
        let mut length = 16;
        while length < max_stones {
            if let Some(trap) = (0..TRIES).find_map(|_| self.with_twig(hill(length, rng), dead_end)) {
                return Some(trap);
            }
            length += length / 8;
        }
        None
    }

    /// Adds one stone beside the route, where the frog has the same key as later on the route.
    fn with_twig(self, route: Vec<u64>, dead_end: DeadEnd) -> Option<Vec<u64>> {
        let mut twigs = FxHashMap::default();
        for i in 2..route.len() - 1 {
            let (last, jump) = (route[i - 1] - route[i - 2], route[i] - route[i - 1]);
            // The twig lies before this stone, and raises its index.
            if let Some(&twig) = twigs.get(&self.of(i + 1, route[i], jump)) {
                let mut stones = route[..=i + 1].to_vec();
                stones.insert(stones.partition_point(|&stone| stone < twig), twig);
                let is_tree = arrivals(&stones).iter().all(|speeds| speeds.len() == 1);
                return is_tree.then_some(stones);
            }
            let (index, stray) = match dead_end {
                DeadEnd::Faster if jump < last => (i + 1, last + 1),
                DeadEnd::Slower if jump > last => (i, last - 1),
                _ => continue,
            };
            // With an odd jump, `jump << bits | stone` collides where `jump * base + stone` does.
            if stray >= 4 && (stray % 2 == 1 || !matches!(self.blend, Blend::JumpTimes(_))) {
                twigs.insert(self.of(index, route[i - 1] + stray, stray), route[i - 1] + stray);
            }
        }
        None
    }
}

/// A route that speeds up, slows down, and goes on at an even pace.
fn hill(jumps: usize, rng: &mut Rng) -> Vec<u64> {
    let (top, pace) = (rng.u64(7..=jumps as u64 / 2), rng.u64(4..10));
    let mut lengths = Vec::new();
    for length in (1..top).chain((pace..=top).rev()) {
        lengths.push(length);
        if length >= 4 && rng.u8(..12) == 0 {
            lengths.push(length);
        }
    }
    lengths.resize(jumps, pace.min(top));
    walk(vec![0], lengths)
}

/// Two routes that part, and arrive side by side at speeds that differ by `base`. One of them then
/// makes a last jump.
fn two_lanes(base: u64, slow: u64, dead_end: DeadEnd) -> Option<Vec<u64>> {
    let fast = base + slow;
    let sum_to = |speed: u64| speed * (speed + 1) / 2;
    let meeting = sum_to(fast);
    // The slow lane speeds up to `top` and down again. A repeated jump makes up what is left.
    let covered = |top: u64| sum_to(top) + sum_to(top - 1) - sum_to(slow - 1);
    let top = (slow + 2..fast).rev().find(|&top| covered(top) + slow < meeting + 1)?;
    let mut left = meeting + 1 - covered(top);
    let mut jumps: Vec<u64> = (1..=top).collect();
    for jump in (slow..top).rev() {
        jumps.push(jump);
        while jump > slow && (left == jump || left > jump + slow) {
            jumps.push(jump);
            left -= jump;
        }
    }
    let mut stones = [walk(vec![0], 1..=fast), walk(vec![0], jumps)].concat();
    stones.sort_unstable();
    stones.dedup();

    let (needed, speed, exit) = match dead_end {
        DeadEnd::Faster => (meeting + 1, slow, slow),
        DeadEnd::Slower => (meeting, fast, fast + 1),
    };
    stones.push(needed + exit);
    // With an even index and position, `stone << bits | jump` collides too.
    let is_even = stones.len() % 2 == 1 && meeting % 2 == 0;
    if left > 0 || !is_even {
        return None;
    }
    let live = leading_on(&stones, &arrivals(&stones));
    let is_needed = live[stones.len() - 1] == [exit] && live[stones.binary_search(&needed).ok()?] == [speed];
    is_needed.then_some(stones)
}

/// One route with a dead end beside most jumps. With so many pairs of states, most keys that lose
/// anything confuse some pair.
pub fn comb(stones: u64, rng: &mut Rng) -> Vec<u64> {
    let mut river = walk(vec![0], 1..=8);
    let (mut at, mut last) = (river[8], 8);
    while river.len() as u64 + 4 <= stones {
        // Otherwise odd and even speeds would take strict turns, and rule out half of the keys.
        if rng.u8(..4) == 0 {
            at += last;
            river.push(at);
        }
        river.extend([at + last - 1, at + last + 1]);
        last = if last == 7 || last < 10 && rng.bool() { last + 1 } else { last - 1 };
        at += last;
    }
    river.push(at + last);
    river
}
