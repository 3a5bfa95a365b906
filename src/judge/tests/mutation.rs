//! Wrong variants of the textbook solutions, each of which the exported cases alone must catch.

use std::time::Duration;

use fastrand::Rng;

use super::frog::{ORDERS, Search, WALKS, join, keeping, keeping_ends, keyed, landing};
use super::slabs::{allowing, ascending, descending, first, jumping, pairs, table};
use super::{Fake, Machine, frog, slabs};
use crate::judge::cases::keys::BASES;
use crate::judge::{Case, default_max, export};
use crate::puzzle::Puzzle;

type Mutants = Vec<(String, Fake)>;

fn frog_mutants(rng: &mut Rng) -> Mutants {
    let mut mutants = Mutants::new();
    let mut add = |name: String, fake| mutants.push((name, fake));
    for start in [(0, 1), (1, 1), (1, 0), (1, 2)] {
        add(format!("starts at {start:?}"), Search { start, ..Search::default() }.fake());
    }
    for changes in [&[0, 1][..], &[-1, 1], &[-1, 0], &[-2, -1, 0, 1], &[-1, 0, 1, 2]] {
        add(
            format!("changes by {changes:?}"),
            Search { changes: changes.into(), ..Search::default() }.fake(),
        );
    }
    add(
        "a range of speeds".into(),
        keeping(|speeds| {
            if let [slowest, .., fastest] = speeds[..] {
                *speeds = (slowest..=fastest).collect();
            }
        }),
    );
    for count in [1, 2, 8, 16, 32, 50, rng.usize(1..50), rng.usize(1..50)] {
        add(format!("the {count} fastest"), keeping_ends(0, count));
        add(format!("the {count} slowest"), keeping_ends(count, 0));
        add(format!("{count} at the ends"), keeping_ends(count / 2, count.div_ceil(2)));
    }
    for count in [1, 2, 3, 64, 100, rng.usize(1..128)] {
        add(format!("{count} stones ahead"), landing(move |_, from, to| to - from <= count));
    }
    for limit in [32, 64, 256, 1000, 1024, 1999, rng.u64(2..1999)] {
        add(
            format!("jumps below {limit}"),
            landing(move |stones, from, to| stones[to] - stones[from] < limit),
        );
    }
    for modulus in [32, 64, 256, 1024] {
        add(
            format!("speeds modulo {modulus}"),
            keeping(move |speeds| speeds.iter_mut().for_each(|speed| *speed %= modulus)),
        );
    }
    for walk in WALKS {
        for order in ORDERS {
            let mut add = |name: &str, fake| add(format!("{name}, {walk:?}, {order:?}"), fake);
            add("the stone alone", keyed(walk, order, |_, at, _| at));
            add("the jump alone", keyed(walk, order, |_, _, jump| jump));
            for by_index in [false, true] {
                let mut add = |name: &str, key: Box<dyn Fn(u64, u64) -> u64>| {
                    let fake = keyed(walk, order, move |index, at, jump| {
                        key(if by_index { index } else { at }, jump)
                    });
                    add(&format!("{name}, by index: {by_index}"), fake);
                };
                add("joined", Box::new(join));
                add("joined backward", Box::new(|stone, jump| join(jump, stone)));
                add("sum", Box::new(|stone, jump| stone + jump));
                add("xor", Box::new(|stone, jump| stone ^ jump));
                add("product", Box::new(|stone, jump| stone * jump));
                let (base, bits) = (BASES[rng.usize(..BASES.len())], [6, 7, 8, 10][rng.usize(..4)]);
                add(&format!("stone * {base}"), Box::new(move |stone, jump| stone * base + jump));
                add(&format!("stone << {bits}"), Box::new(move |stone, jump| stone << bits | jump));
                let (base, bits) = (rng.u64(10..=1024), rng.u32(4..if by_index { 11 } else { 12 }));
                add(&format!("jump * {base}"), Box::new(move |stone, jump| jump * base + stone));
                add(&format!("jump << {bits}"), Box::new(move |stone, jump| jump << bits | stone));
                add("a small hash", Box::new(|stone, jump| (stone * 2003 + jump) % 10_007));
            }
        }
    }
    mutants
}

fn slabs_mutants(rng: &mut Rng) -> Mutants {
    let mut mutants = Mutants::new();
    let mut add = |name: String, fake| mutants.push((name, fake));
    add("no cofactor".into(), allowing(|slab, d| d * d <= slab));
    add("only cofactors".into(), allowing(|slab, d| d * d >= slab));
    add("no root".into(), allowing(|slab, d| d * d != slab));
    add("no root past 4".into(), allowing(|slab, d| d * d != slab || d == 2));
    add("no half".into(), allowing(|slab, d| 2 * d != slab));
    add("only primes".into(), allowing(|_, d| pairs(d).is_empty()));
    add("the first count".into(), table(pairs, |old, _| old));
    add("the last count".into(), table(pairs, |_, new| new));
    add("greedy".into(), slabs::greedy());
    add("also 1".into(), jumping(|slab| [pairs(slab), vec![1]].concat()));
    add("also the slab".into(), jumping(|slab| [pairs(slab), vec![slab]].concat()));
    add("a table one short".into(), allowing(|slab, d| slab + d < 100_000));
    add("jumps of 15 bits".into(), allowing(|_, d| d < 1 << 15));
    for limit in [10, 100, 300, rng.u64(2..313)] {
        add(format!("a loop up to {limit}"), allowing(move |slab, d| d.min(slab / d) <= limit));
    }
    for count in [1, 8, 16, 32, 64, 100, rng.usize(1..118)] {
        add(format!("the first {count} found"), first(count, pairs));
        add(format!("the {count} smallest"), first(count, ascending));
        add(format!("the {count} largest"), first(count, descending));
    }
    mutants
}

fn survivors(puzzle: Puzzle, seed: u64) -> Vec<String> {
    let mut cases: Vec<Case> =
        export(puzzle, default_max(puzzle), seed).into_iter().flat_map(|list| list.cases).collect();
    cases.sort_by_key(|case| {
        if puzzle == Puzzle::Frog { case.size() } else { case.size() - case.input.numbers()[0] }
    });
    let passes = |fake: &Fake, cases: &[Case]| {
        let attempt =
            |case: &Case| fake.attempt(&case.input, Duration::from_secs(1000), &mut Machine::default());
        cases.iter().all(|case| case.accepts(&attempt(case)))
    };
    let rng = &mut Rng::with_seed(seed);
    let mutants = if puzzle == Puzzle::Frog {
        assert!(
            passes(&frog::right(), &cases)
                && WALKS.iter().all(|&walk| passes(&Search { walk, ..Search::default() }.fake(), &cases))
        );
        frog_mutants(rng)
    } else {
        assert!(passes(&slabs::right(), &cases));
        slabs_mutants(rng)
    };
    mutants
        .into_iter()
        .filter(|(_, fake)| passes(fake, &cases))
        .map(|(name, _)| format!("seed {seed}: {name}"))
        .collect()
}

#[test]
fn no_frog_mutant_survives() {
    assert_eq!(survivors(Puzzle::Frog, 1), [""; 0]);
}

#[test]
fn no_slabs_mutant_survives() {
    assert_eq!(survivors(Puzzle::Slabs, 1), [""; 0]);
}

#[test]
#[ignore = "slow"]
fn no_mutant_survives_other_seeds() {
    let runs = (2..12).flat_map(|seed| Puzzle::ALL.map(|puzzle| survivors(puzzle, seed)));
    assert_eq!(runs.flatten().collect::<Vec<_>>(), [""; 0]);
}
