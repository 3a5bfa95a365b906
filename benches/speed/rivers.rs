//! Seeded families of rivers, each of about `n` stones.

use fastrand::Rng;

pub type Family = (&'static str, fn(u64, &mut Rng) -> Vec<u64>);

/// Rivers that the shortcuts settle, and then those made to defeat the shortcuts or the tiles.
pub const FAMILIES: [Family; 11] = [
    ("full", |n, _| (0..n).collect()),
    ("triangular", triangular),
    ("marsh", marsh),
    ("needle", needle),
    ("density 0.44", |n, rng| scattered(n, 0.44, rng)),
    ("density 0.47", |n, rng| scattered(n, 0.47, rng)),
    ("density 0.7, late marsh", |n, rng| with_marsh(scattered(n * 9 / 10, 0.7, rng), n, rng)),
    ("clusters at speed", clusters),
    ("wide comb", wide_comb),
    ("fine comb", fine_comb),
    ("side lanes", side_lanes),
];

pub fn text(stones: &[u64]) -> String {
    format!("{stones:?}\n").replace(' ', "")
}

pub fn triangular(n: u64, _: &mut Rng) -> Vec<u64> {
    (0..n).map(|i| i * (i + 1) / 2).collect()
}

/// Every cell, then a gap that no jump spans.
pub fn wall(n: u64) -> Vec<u64> {
    (0..n - 1).chain([n + (2 * n).isqrt()]).collect()
}

/// A run-up to gain speed, then each cell with the chance `share`.
pub fn scattered(n: u64, share: f64, rng: &mut Rng) -> Vec<u64> {
    (0..).filter(|&at| at < n / 10 || rng.f64() < share).take(n as usize).collect()
}

/// Two full banks around a thin stretch that no single gap decides.
pub fn marsh(n: u64, rng: &mut Rng) -> Vec<u64> {
    with_marsh((0..n / 2).collect(), n, rng)
}

fn with_marsh(mut stones: Vec<u64>, n: u64, rng: &mut Rng) -> Vec<u64> {
    let start = stones[stones.len() - 1] + 1;
    let rest = (start..).filter(|&at| at >= start + 40 * n.isqrt() || rng.f64() < 0.12);
    stones.extend(rest.take(n as usize - stones.len()));
    stones
}

/// A marsh with one chain of stones through it, at a middling speed.
pub fn needle(n: u64, rng: &mut Rng) -> Vec<u64> {
    let (mut stones, mut at, mut jump) = (marsh(n, rng), n / 2 - 1, n.isqrt() / 3);
    while at < n / 2 + 41 * n.isqrt() {
        jump = rng.u64(jump - 1..=jump + 1).max(2);
        at += jump;
        stones.push(at);
    }
    sorted(stones)
}

/// Groups of stones a long jump apart, so that a tile holds a few dozen states.
fn clusters(n: u64, rng: &mut Rng) -> Vec<u64> {
    let (mut stones, speed) = (triangular(n / 10, rng), n / 10 - 1);
    let start = stones[speed as usize];
    stones.extend((1..=n / 10).flat_map(|i| start + i * speed - 4..=start + i * speed + 4));
    out_of_step(stones, speed / 2)
}

/// One stone in every few blocks, so that a tile holds one state.
fn wide_comb(n: u64, rng: &mut Rng) -> Vec<u64> {
    let mut stones = triangular(201, rng);
    stones.extend((1..n - 200).map(|i| 20_100 + 200 * i));
    out_of_step(stones, 100)
}

/// A full bank, then every other cell: each even speed lives on, and none can change.
fn fine_comb(n: u64, _: &mut Rng) -> Vec<u64> {
    let mut stones: Vec<u64> = (0..n / 2).chain((n / 4..n * 3 / 4).map(|i| 2 * i)).collect();
    stones.extend((1..40).map(|i| n * 3 / 2 + i * n.isqrt() / 4 * 2 + 1));
    out_of_step(sorted(stones), 3)
}

/// A ramp with a chain at a steady speed branching off it now and then, each a dead end.
fn side_lanes(n: u64, rng: &mut Rng) -> Vec<u64> {
    let top = 8 * n.isqrt();
    let mut stones = triangular(top, rng);
    let lanes = (top / 2..top).step_by(16);
    let length = (n - top) / lanes.clone().count() as u64;
    stones.extend(lanes.flat_map(|speed| (1..length).map(move |i| speed * (speed + 1) / 2 + i * speed)));
    out_of_step(sorted(stones), 7)
}

/// Adds a last stone this near, which no wall rules out and a fast frog overshoots.
fn out_of_step(mut stones: Vec<u64>, gap: u64) -> Vec<u64> {
    stones.push(stones[stones.len() - 1] + gap);
    stones
}

fn sorted(mut stones: Vec<u64>) -> Vec<u64> {
    stones.sort_unstable();
    stones.dedup();
    stones
}
