//! Rivers that catch mistakes.
//!
//! Almost any wrong solution is right on almost every random river: either many routes cross it or
//! the frog drowns at once. So these rivers are steered onto the edge, where one route or one cell
//! decides.

use fastrand::Rng;
use stonehop::frog::{River, State};

use super::{Effort, Family, Input};

const MAX_STONES: u64 = 2000;
const MAX_POSITION: u64 = i32::MAX as u64;

pub fn legal(rivers: impl IntoIterator<Item = Vec<u64>>) -> Vec<Input> {
    let is_legal = |river: &River| {
        (2..=MAX_STONES).contains(&(river.stones().len() as u64)) && river.last() <= MAX_POSITION
    };
    rivers
        .into_iter()
        .filter_map(|stones| River::new(stones).ok().filter(is_legal))
        .map(Input::River)
        .collect()
}

pub fn stages(effort: Effort, rng: &mut Rng) -> [Vec<Family>; 3] {
    let cells = effort.exhaustive;
    let all =
        (0..1u64 << cells).map(|bits| (0..=cells).filter(|at| (bits << 1 | 1) >> at & 1 == 1).collect());
    let tiny = (2..=4 * cells).map(|last| vec![0, 1, last]);

    let (mut speeds, mut flips, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    while speeds.len() + flips.len() + plain.len() < effort.random {
        let (run_up, length, share) = (rng.u64(2..7), rng.u64(10..40), 0.45 + 0.35 * rng.f64());
        let stones = scattered(rng, run_up, length, share);
        match rng.u8(..5) {
            0 => plain.push(stones),
            1 => flips.extend(flip(rng, stones)),
            _ => speeds.push(one_speed(rng, stones)),
        }
    }
    let between = (0..effort.random.div_ceil(30)).map(|_| between_speeds(rng));
    let random = vec![
        ("between two speeds", legal(between)),
        ("random", legal(plain)),
        ("one cell from flipping", legal(flips)),
        ("one speed leads on", legal(speeds)),
    ];
    [vec![("exhaustive", legal(all.chain(tiny)))], random, constructed(rng)]
}

fn constructed(rng: &mut Rng) -> Vec<Family> {
    // Each is the smallest river that shows a mistake which the judge's own tests let through.
    let traps: [&[u64]; 15] = [
        &[0, 1],
        &[0, 2],
        &[0, 3],
        &[0, 1, 2],
        &[0, 1, 3],
        &[0, 1, 4],
        &[0, 2, 3],
        &[0, 2, 4],
        &[0, 1, 14],
        &[0, 1, 2, 5],
        &[0, 1, 2, 3, 6],
        &[0, 1, 3, 6, 7],
        &[0, 1, 3, 4, 6, 7, 10],
        &[0, 1, 3, 6, 7, 8, 11],
        &[0, 1, 3, 5, 6, 8, 9, 12, 14, 16, 18],
    ];

    let mut longest = vec![ramp(70), ramp(300), ramp(1100), ramp(MAX_STONES)];
    longest.extend([70, MAX_STONES].map(|stones| walk(ramp(stones - 1), [stones])));
    longest.extend([20, 1000].map(|top| walk(ramp(top + 1), (1..top).rev())));
    longest.push(walk(ramp(1000), [997]));

    // No single gap gives these away, so a search without a memo has to try every route.
    let wall = |stones: u64, last| (0..stones - 1).chain([last]).collect();
    let late_start = |stones: u64| (0..4).chain(7..stones + 3).collect();
    let slowest = [
        wall(41, 60),
        late_start(60),
        wall(200, 225),
        (0..MAX_STONES).collect(),
        wall(MAX_STONES, 2100),
        wall(MAX_STONES, 2061),
    ];

    let top = MAX_POSITION;
    let far = [
        vec![0, top],
        vec![0, 1, 3, top],
        vec![0, 1, top - 1, top],
        vec![0, 1, 2 + (1 << 16)],
        (0..20).chain(top - 19..=top).collect(),
        ramp(1000).into_iter().chain(top - 999..=top).collect(),
    ];

    let (mut flips, mut speeds) = (Vec::new(), Vec::new());
    for length in [120, 500, 3600] {
        let stones = scattered(rng, length / 10, length, 0.46);
        speeds.push(one_speed(rng, stones.clone()));
        flips.extend(flip(rng, stones));
    }
    for top_speed in [40, 260, 1050] {
        let stones = braid(rng, top_speed);
        speeds.push(one_speed(rng, stones.clone()));
        flips.extend(flip(rng, stones));
    }
    vec![
        ("known traps", legal(traps.map(<[u64]>::to_vec))),
        ("longest jumps", legal(longest)),
        ("slowest", legal(slowest)),
        ("near 2^31", legal(far)),
        ("one cell from flipping", legal(flips)),
        ("one speed leads on", legal(speeds)),
    ]
}

/// Every cell before `run_up`, then each cell with the chance `share`.
fn scattered(rng: &mut Rng, run_up: u64, length: u64, share: f64) -> Vec<u64> {
    (0..length).filter(|&at| at < run_up || rng.f64() < share).collect()
}

/// Jumps of 1, 2, 3, …: the fastest river there is.
fn ramp(stones: u64) -> Vec<u64> {
    walk(vec![0], 1..stones)
}

fn walk(mut stones: Vec<u64>, jumps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    for jump in jumps {
        stones.push(stones[stones.len() - 1] + jump);
    }
    stones
}

/// A ramp, then clusters of stones one jump apart, so that fast routes split and merge.
fn braid(rng: &mut Rng, speed: u64) -> Vec<u64> {
    let mut stones = ramp(speed + 1);
    let start = stones[speed as usize];
    for cluster in (1..=speed.min(120)).map(|i| start + i * speed) {
        stones.extend((cluster - 3..=cluster + 3).filter(|&at| at == cluster || rng.bool()));
    }
    stones
}

/// Cuts the river at the farthest stone reached, and goes on by a jump that just one of the speeds
/// there allows. Now and then it is a jump that none allows, between or beside those that do.
fn one_speed(rng: &mut Rng, mut stones: Vec<u64>) -> Vec<u64> {
    for _ in 0..rng.u32(1..4) {
        let Ok(reach) = River::new(stones.clone()).map(|river| river.reach()) else { break };
        let (at, speeds) = (reach.farthest(), reach.last_jumps());
        let allowed_by = |jump| {
            speeds.iter().filter(|&&speed| State { at, jump: speed }.next_jumps().contains(&jump)).count()
        };
        let wanted = usize::from(rng.u8(..5) > 0);
        let near = speeds[0].max(3) - 2..=speeds[speeds.len() - 1] + 2;
        let jumps: Vec<u64> = near.filter(|&jump| allowed_by(jump) == wanted).collect();
        let Some(mut jump) = rng.choice(jumps) else { break };
        stones.retain(|&stone| stone <= at);
        for _ in 0..rng.u32(1..4) {
            stones = walk(stones, [jump]);
            jump = rng.u64(jump.max(2) - 1..=jump + 1);
        }
    }
    stones
}

/// A river whose last jump is too long for the slow arrivals at the stone before, and too short
/// for the fast ones. Few rivers have speeds so far apart, so this takes some hundreds of tries.
fn between_speeds(rng: &mut Rng) -> Vec<u64> {
    loop {
        let length = rng.u64(20..56);
        let mut stones = scattered(rng, 2, length, 0.6);
        let Ok(reach) = River::new(stones.clone()).map(|river| river.reach()) else { continue };
        if let Some(pair) = reach.last_jumps().windows(2).find(|pair| pair[1] - pair[0] >= 4) {
            stones.retain(|&stone| stone <= reach.farthest());
            return walk(stones, [pair[0] + 2]);
        }
    }
}

/// A river that can be crossed, and the same without one stone that makes the difference.
fn flip(rng: &mut Rng, mut stones: Vec<u64>) -> [Vec<u64>; 2] {
    let farthest = River::new(stones.clone()).map_or(0, |river| river.reach().farthest());
    stones.retain(|&stone| stone <= farthest);
    let mut crossable = stones.clone();
    // Only a stone of a route can matter, and one in its second half lets the frog get far first.
    while let Some(route) = River::new(stones.clone()).ok().and_then(|river| river.route())
        && let Some(&gone) = rng.choice(&route[route.len() / 2..route.len() - 1])
    {
        crossable.clone_from(&stones);
        stones.retain(|&stone| stone != gone);
    }
    [crossable, stones]
}
