use std::collections::BTreeMap;

use stonehop::frog::{self, River, RiverError, memo, table};

/// Every walk by the rules, with no memo: for each (stone, last jump), the walks that end there
/// and the fewest jumps among them.
fn brute_force(stones: &[u64]) -> BTreeMap<(u64, u64), (u64, usize)> {
    let (mut ends, mut walks) = (BTreeMap::new(), vec![(0, 0, 0)]);
    while let Some((at, last, jumps)) = walks.pop() {
        let (count, fewest) = ends.entry((at, last)).or_insert((0, jumps));
        (*count, *fewest) = (*count + 1, jumps.min(*fewest));
        let next = (last.max(2) - 1..=last + 1).filter(|jump| stones.contains(&(at + jump)));
        walks.extend(next.map(|jump| (at + jump, jump, jumps + 1)));
    }
    ends
}

fn replay(river: &River, route: &[u64]) {
    assert_eq!((route[0], route[route.len() - 1]), (0, river.last()));
    assert!(route.iter().all(|stone| river.stones().binary_search(stone).is_ok()));
    let jumps: Vec<u64> = std::iter::once(0).chain(route.windows(2).map(|pair| pair[1] - pair[0])).collect();
    assert!(jumps.windows(2).all(|pair| pair[1] > 0 && pair[0].abs_diff(pair[1]) <= 1), "{route:?}");
}

fn assert_answers(river: &River, fewest: Option<usize>, routes: &str) {
    assert_eq!(river.crosses(), fewest.is_some(), "{river:?}");
    assert_eq!(
        (river.try_crosses(), river.try_route()),
        (Ok(fewest.is_some()), Ok(river.route())),
        "{river:?}"
    );
    assert_eq!(river.fewest_jumps(), Ok(fewest), "{river:?}");
    assert_eq!(river.count_routes().unwrap().to_string(), routes, "{river:?}");
    let shortest = river.shortest_route().unwrap();
    assert_eq!(shortest.as_ref().map(|route| route.len() - 1), fewest, "{river:?}");
    for route in [river.route(), table::route(river).unwrap(), memo::route(river).unwrap(), shortest] {
        assert_eq!(route.inspect(|route| replay(river, route)).is_some(), fewest.is_some(), "{river:?}");
    }
}

fn assert_matches_brute_force(stones: Vec<u64>) {
    let ends = brute_force(&stones);
    let river = River::new(stones).unwrap();
    let on = |stone: u64| ends.range((stone, 0)..=(stone, u64::MAX));
    let routes: u64 = on(river.last()).map(|(_, &(count, _))| count).sum();
    assert_answers(&river, on(river.last()).map(|(_, &(_, fewest))| fewest).min(), &routes.to_string());

    let reach = river.reach();
    assert_eq!(river.try_survey().unwrap().reach, reach);
    assert!(reach.stones().iter().eq(river.stones().iter().filter(|&&stone| on(stone).next().is_some())));
    assert!(reach.last_jumps().iter().eq(on(reach.farthest()).map(|((_, jump), _)| jump)), "{river:?}");
}

#[test]
fn known_answers() {
    for row in crate::rows(include_str!("../data/frog.tsv")) {
        let river = River::new(crate::numbers(row[0])).unwrap();
        assert_eq!(river.crosses().to_string(), row[1]);
        assert_answers(&river, row[2].parse().ok(), row[3]);
    }
}

#[test]
fn every_river_within_sixteen() {
    for cells in 0..1u32 << 16 {
        assert_matches_brute_force((0..=16).filter(|at| (cells << 1 | 1) >> at & 1 == 1).collect());
    }
}

#[test]
fn random_rivers_across_several_blocks() {
    let mut rng = fastrand::Rng::with_seed(10);
    for _ in 0..1500 {
        let (run_up, length, share) = (rng.u64(2..14), rng.u64(20..200), 0.25 + 0.2 * rng.f64());
        assert_matches_brute_force((0..length).filter(|&at| at < run_up || rng.f64() < share).collect());
    }
}

#[test]
fn the_longest_possible_jumps_are_not_taken_for_walls() {
    for jumps in (1..200).chain([40_000]) {
        let mut stones: Vec<u64> = (0..=jumps).map(|i| i * (i + 1) / 2).collect();
        let river = River::new(stones.clone()).unwrap();
        assert_eq!(river.shortest_route().unwrap().as_ref(), Some(&stones));
        assert_eq!(memo::route(&river).unwrap(), river.route());
        stones[jumps as usize] += 1;
        assert!(!River::new(stones).unwrap().crosses());
    }
}

#[test]
fn bad_rivers_name_their_first_fault() {
    assert_eq!(River::new(vec![]), Err(RiverError::Empty));
    assert_eq!(River::new(vec![3, 2]), Err(RiverError::FirstNotZero(3)));
    for index in 2..200 {
        for (stone, previous) in [(0, u64::MAX), (index as u64 - 2, index as u64 - 1), (5000, 5000)] {
            let mut stones: Vec<u64> = (0..200).collect();
            (stones[index - 1], stones[index]) = (previous, stone);
            let repeated = RiverError::Repeated { index, stone };
            let error =
                if stone == previous { repeated } else { RiverError::OutOfOrder { index, stone, previous } };
            assert_eq!(River::new(stones), Err(error));
        }
    }
}

#[test]
fn each_method_refuses_past_its_limit() {
    let past = |limit: usize| River::new((0..=limit as u64).collect()).unwrap();
    assert_eq!(table::route(&past(table::MAX_STONES)).unwrap_err().limit, table::MAX_STONES);
    assert!(memo::route(&past(memo::MAX_STONES)).is_err());
    assert!(past(frog::MAX_STONES_FOR_FEWEST).fewest_jumps().is_err());
    assert!(past(frog::MAX_STONES_FOR_FEWEST).shortest_route().is_err());
    assert!(past(frog::MAX_STONES_TO_COUNT).count_routes().is_err());
}
