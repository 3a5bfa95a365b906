//! Frogs that follow a wrong rule.

use super::memo::{Search, collision};

use crate::frog::{River, State};
use crate::judge::case::{Answer, Trial};
use crate::judge::cases::keys::Key;
use crate::judge::states::{arrivals, leading_on};

/// A river with more states for each stone takes too long to search in every way with every key,
/// and any poor key fails on a thinner one too.
const MOST_STATES_PER_STONE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrogMistake {
    /// It does anything where there is no stone at 1.
    AssumesStoneOne,
    /// It starts as if it had just jumped 1, so that it may also jump 2.
    StartsMoving,
    AnyFirstJump,
    /// It takes its first jump to have been this long.
    MiscountsFirstJump(u64),
    /// After a jump of `k` it never jumps `k` plus this.
    LeavesOut(i64),
    NeverSlowsToOne,
    /// It sees only so many stones ahead.
    LooksAhead(usize),
    /// It looks no farther than a stone that is too near to land on.
    StopsAtNearStone,
    GivesUpAtUnreachedStone,
    KeepsFastest(usize),
    KeepsSlowest(usize),
    /// It takes every speed between a stone's slowest and fastest to be possible.
    KeepsRange,
    /// It keeps one arrival at each stone, and any one may be that.
    OneSpeed,
    Confuses(Search),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FrogSlip {
    NoStoneOne,
    /// It crosses by a first jump of this length.
    LongFirstJump(u64),
    MiscountsFirstJump(u64),
    /// The route needs this jump from this state.
    MissedChoice(State, u64),
    /// The route needs this jump from this stone, over so many others.
    MissedSkip {
        at: u64,
        jump: u64,
        over: usize,
    },
    /// The frog cannot reach this stone, and need not.
    GivesUpAt(u64),
    /// Of the speeds that arrive at a stone, only some lead on.
    LostSpeed {
        at: u64,
        speeds: Vec<u64>,
        leading_on: Vec<u64>,
    },
    /// No frog arrives at a stone at a speed between these two.
    InventedSpeed {
        at: u64,
        slower: u64,
        faster: u64,
    },
    /// Two states share a key, and the second is on a route. Each is its stone, as the key names
    /// it, and its last jump.
    SameKey {
        key: Key,
        states: [(u64, u64); 2],
        value: u64,
    },
}

/// The mistakes at the start, and those in the method that could show on this river.
pub fn mistakes(stones: &[u64]) -> [Vec<FrogMistake>; 2] {
    use FrogMistake::*;
    let edges =
        vec![AssumesStoneOne, StartsMoving, AnyFirstJump, MiscountsFirstJump(0), MiscountsFirstJump(2)];
    let mut methods = vec![LeavesOut(-1), LeavesOut(0), LeavesOut(1), NeverSlowsToOne];
    methods.extend([LooksAhead(1), StopsAtNearStone, GivesUpAtUnreachedStone, KeepsRange]);
    methods.extend((2..=10).map(LooksAhead));
    let counts: Vec<usize> = arrivals(stones).iter().map(Vec::len).collect();
    methods.extend(
        (2..counts.iter().copied().max().unwrap_or(0))
            .flat_map(|count| [KeepsFastest(count), KeepsSlowest(count)]),
    );
    methods.push(OneSpeed);
    if counts.iter().sum::<usize>() <= MOST_STATES_PER_STONE * stones.len() {
        let keys = Key::all().into_iter().filter(|&key| collision(key, stones).is_some());
        methods.extend(keys.flat_map(Search::all).map(Confuses));
    }
    [edges, methods]
}

pub fn crosses(mistakes: &[FrogMistake], stones: &[u64]) -> bool {
    match mistakes {
        [.., FrogMistake::Confuses(search)] => search.crosses(stones),
        _ => !sweep(mistakes, stones)[stones.len() - 1].is_empty(),
    }
}

/// The speeds that a frog with these mistakes keeps for each stone.
fn sweep(mistakes: &[FrogMistake], stones: &[u64]) -> Vec<Vec<u64>> {
    let mut speeds = vec![Vec::new(); stones.len()];
    speeds[0].push(0);
    for (from, &at) in stones.iter().enumerate() {
        let mut kept = std::mem::take(&mut speeds[from]);
        kept.sort_unstable();
        kept.dedup();
        for mistake in mistakes {
            mistake.forget(stones, from, &mut kept);
        }
        if kept.is_empty() && mistakes.contains(&FrogMistake::GivesUpAtUnreachedStone) {
            speeds[stones.len() - 1].clear();
            break;
        }
        for &last in &kept {
            for jump in (State { at, jump: last }).next_jumps() {
                if let Ok(to) = stones.binary_search(&(at + jump))
                    && mistakes.iter().all(|mistake| mistake.takes(stones, from, last, to))
                {
                    speeds[to].push(jump);
                }
            }
        }
        speeds[from] = kept;
    }
    speeds
}

impl FrogMistake {
    /// Changes the ascending speeds at a stone to those that such a frog goes on with.
    fn forget(self, stones: &[u64], index: usize, speeds: &mut Vec<u64>) {
        let (Some(&slowest), Some(&fastest)) = (speeds.first(), speeds.last()) else { return };
        match self {
            Self::StartsMoving if index == 0 => *speeds = vec![1],
            Self::AnyFirstJump if index == 0 => *speeds = (0..=stones[1].min(3)).chain([stones[1]]).collect(),
            Self::MiscountsFirstJump(jump) if index == 1 => *speeds = vec![jump],
            Self::KeepsFastest(count) => drop(speeds.drain(..speeds.len().saturating_sub(count))),
            Self::KeepsSlowest(count) => speeds.truncate(count),
            Self::KeepsRange => *speeds = (slowest..=fastest).collect(),
            _ => {}
        }
    }

    /// Whether such a frog sees a jump that its speed allows.
    fn takes(self, stones: &[u64], from: usize, last: u64, to: usize) -> bool {
        let jump = stones[to] - stones[from];
        match self {
            Self::AnyFirstJump => from > 0 || to == 1,
            Self::LeavesOut(change) => from == 0 || last.checked_add_signed(change) != Some(jump),
            Self::NeverSlowsToOne => (last, jump) != (2, 1),
            Self::LooksAhead(count) => to - from <= count,
            Self::StopsAtNearStone => stones[from + 1] - stones[from] + 1 >= last,
            _ => true,
        }
    }

    pub fn leaves_open(self, stones: &[u64], trial: &Trial) -> bool {
        match self {
            Self::AssumesStoneOne => stones[1] != 1,
            Self::OneSpeed => trial.answer() == Some(Answer::Crosses(false)) && lost_speed(stones).is_some(),

            _ => false,
        }
    }

    pub fn slip(self, river: &River) -> Option<FrogSlip> {
        let stones = river.stones();
        match self {
            Self::AssumesStoneOne => Some(FrogSlip::NoStoneOne),
            Self::StartsMoving => Some(FrogSlip::LongFirstJump(2)),
            Self::AnyFirstJump => Some(FrogSlip::LongFirstJump(stones[1])),
            Self::MiscountsFirstJump(jump) => Some(FrogSlip::MiscountsFirstJump(jump)),
            Self::LeavesOut(_) | Self::NeverSlowsToOne => {
                let (from, last, to) = self.missed_jump(river)?;
                Some(FrogSlip::MissedChoice(
                    State { at: stones[from], jump: last },
                    stones[to] - stones[from],
                ))
            }
            Self::LooksAhead(_) | Self::StopsAtNearStone => {
                let (from, _, to) = self.missed_jump(river)?;
                Some(FrogSlip::MissedSkip {
                    at: stones[from],
                    jump: stones[to] - stones[from],
                    over: to - from - 1,
                })
            }
            Self::GivesUpAtUnreachedStone => arrivals(stones)
                .iter()
                .position(Vec::is_empty)
                .map(|index| FrogSlip::GivesUpAt(stones[index])),
            Self::KeepsFastest(_) | Self::KeepsSlowest(_) => {
                let (kept, speeds) = (sweep(&[self], stones), arrivals(stones));
                let live = leading_on(stones, &speeds);
                let is_lost =
                    |i: usize| !live[i].is_empty() && !live[i].iter().any(|speed| kept[i].contains(speed));
                let index = (0..stones.len()).find(|&i| is_lost(i))?;
                let (speeds, leading_on) = (speeds[index].clone(), live[index].clone());
                Some(FrogSlip::LostSpeed { at: stones[index], speeds, leading_on })
            }
            Self::KeepsRange => stones.iter().zip(arrivals(stones)).rev().find_map(|(&at, speeds)| {
                let gap = speeds.windows(2).find(|pair| pair[1] - pair[0] >= 4)?;
                Some(FrogSlip::InventedSpeed { at, slower: gap[0], faster: gap[1] })
            }),
            Self::OneSpeed => lost_speed(stones),
            Self::Confuses(Search { key, .. }) => {
                collision(key, stones).map(|(states, value)| FrogSlip::SameKey { key, states, value })
            }
        }
    }

    /// The first jump of a shortest route that such a frog does not see: the index of its stone,
    /// the jump before it, and the index of its landing.
    fn missed_jump(self, river: &River) -> Option<(usize, u64, usize)> {
        let (stones, route) = (river.stones(), river.shortest_route().ok()??);
        let index = |stone: &u64| stones.partition_point(|other| other < stone);
        let mut jumps =
            route.windows(3).map(|three| (index(&three[1]), three[1] - three[0], index(&three[2])));
        jumps.find(|&(from, last, to)| !self.takes(stones, from, last, to))
    }
}

/// The first stone where some arrivals lead on to the last stone, and others do not.
pub fn lost_speed(stones: &[u64]) -> Option<FrogSlip> {
    let mut speeds = arrivals(stones);
    let mut live = leading_on(stones, &speeds);
    let index = (0..stones.len()).find(|&i| !live[i].is_empty() && live[i] != speeds[i])?;
    let (speeds, leading_on) = (speeds.swap_remove(index), live.swap_remove(index));
    Some(FrogSlip::LostSpeed { at: stones[index], speeds, leading_on })
}
