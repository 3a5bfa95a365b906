//! Seeded rivers and a naive oracle, for the tests that force one engine.

use std::collections::{BTreeMap, BTreeSet};

use super::probe::{Outcome, Probe};
use super::{River, State, engine, memo, table};

/// Every reachable state, by position and then by jump.
pub fn reachable_states(stones: &[u64]) -> Vec<State> {
    let mut jumps: BTreeMap<u64, BTreeSet<u64>> = stones.iter().map(|&at| (at, BTreeSet::new())).collect();
    jumps.insert(0, BTreeSet::from([0]));
    let mut states = Vec::new();
    while let Some((at, lengths)) = jumps.pop_first() {
        for jump in lengths {
            states.push(State { at, jump });
            for next in jump.max(2) - 1..=jump + 1 {
                jumps.get_mut(&(at + next)).map(|lengths| lengths.insert(next));
            }
        }
    }
    states
}

pub fn assert_is_route(stones: &[u64], route: &[u64]) {
    assert_eq!((route.first(), route.last()), (stones.first(), stones.last()));
    let mut last = 0;
    for pair in route.windows(2) {
        assert!(stones.binary_search(&pair[1]).is_ok() && pair[0] < pair[1], "{pair:?}");
        assert!((pair[1] - pair[0]).abs_diff(last) <= 1, "{pair:?} after a jump of {last}");
        last = pair[1] - pair[0];
    }
}

/// A run-up to `speed`, then stretches of scattered stones, single chains and combs.
fn river(rng: &mut fastrand::Rng, mut speed: u64) -> Vec<u64> {
    let mut stones: BTreeSet<u64> = (0..=speed).map(|i| i * (i + 1) / 2).collect();
    let mut at = speed * (speed + 1) / 2;
    for _ in 0..rng.u32(1..4) {
        let end = at + rng.u64(1..=300 + 6 * speed.min(300));
        let share = [0.0, 0.1, 0.3, 0.45, 0.6, 1.0][rng.usize(..6)];
        stones.extend((at..end).filter(|_| rng.f64() < share));
        if rng.u8(..4) == 0 {
            stones.extend((at..end).step_by(rng.usize(2..70)));
        }
        while at < end && rng.u8(..50) > 0 {
            speed = (speed + rng.u64(0..3)).max(2) - 1;
            at += speed;
            stones.insert(at);
        }
        at = at.max(end);
    }
    stones.into_iter().collect()
}

/// Rivers whose jumps straddle the edges of the bands, and two with positions past 2^32.
pub fn rivers() -> impl Iterator<Item = Vec<u64>> {
    let mut rng = fastrand::Rng::with_seed(6);
    let speeds = [0, 1, 5, 20, 31, 60, 62, 63, 64, 65, 126, 128, 130, 192, 500].repeat(40);
    let random = speeds.into_iter().chain([93_000, 95_000]).map(move |speed| river(&mut rng, speed));
    random.chain([vec![0], (0..9000).collect()])
}

#[test]
fn every_engine_agrees_with_the_oracle() {
    let (mut crossed, mut decided_by_probe) = ([0, 0], [0, 0, 0]);
    for stones in rivers() {
        let expected = reachable_states(&stones).iter().any(|state| Some(&state.at) == stones.last());
        let river = River::new(stones.clone()).unwrap();
        assert_eq!((river.crosses(), engine::crosses(&stones)), (expected, expected), "{stones:?}");
        let mut routes = vec![river.route(), engine::route(&stones)];
        routes.extend([table::route(&river), memo::route(&river)].into_iter().flatten());
        match Probe::new(&stones).run(State::default()) {
            Outcome::Crossed(path) => {
                (routes.push(Some(path.indices().map(|i| stones[i]).collect())), decided_by_probe[0] += 1)
            }
            Outcome::Exhausted { .. } => (routes.push(None), decided_by_probe[1] += 1),
            Outcome::GaveUp { .. } => ((), decided_by_probe[2] += 1),
        };
        for route in routes {
            assert_eq!(route.is_some(), expected, "{stones:?}");
            route.inspect(|route| assert_is_route(&stones, route));
        }
        crossed[usize::from(expected)] += 1;
    }
    assert!(crossed.iter().chain(&decided_by_probe).all(|&n| n >= 40), "{crossed:?} {decided_by_probe:?}");
}
