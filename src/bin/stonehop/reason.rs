//! Why an answer holds, in plain sentences. `explain` and `check` both print these.

use stonehop::frog::{Reach, River, State};
use stonehop::slabs::{Obstacle, Trip};

use crate::phrase::{alternatives, counted};

/// A longer route is told by its first and last jumps.
const JUMPS_TOLD: usize = 100;

/// Where a frog that cannot cross is stopped.
pub struct Impasse {
    pub reach: Reach,
    /// The lengths that can leave the farthest stone. Each lands in water.
    pub next_jumps: Vec<u64>,
    /// The stones on either side of where the longest of them lands, unless it is past the last.
    pub gap: Option<(u64, u64)>,
}

impl Impasse {
    pub fn of(river: &River) -> Self {
        let reach = river.reach();
        let at = reach.farthest();
        let mut next_jumps: Vec<u64> =
            reach.last_jumps().iter().flat_map(|&jump| State { at, jump }.next_jumps()).collect();
        next_jumps.sort_unstable();
        next_jumps.dedup();
        let landing = at + next_jumps[next_jumps.len() - 1];
        let (before, after) =
            river.stones().split_at(river.stones().partition_point(|&stone| stone < landing));
        let gap = before.last().copied().zip(after.first().copied());
        Self { reach, next_jumps, gap }
    }

    pub fn reason(&self, river: &River) -> String {
        let (at, last) = (self.reach.farthest(), river.last());
        let next = river.stones()[river.stones().partition_point(|&stone| stone <= at)];
        if at == 0 {
            return format!(
                "The first jump must be 1, and there is no stone at 1: the nearest is at {next}."
            );
        }
        let landings: Vec<u64> = self.next_jumps.iter().map(|jump| at + jump).collect();
        let longest = landings[landings.len() - 1] - at;
        let unsuited =
            format!("The next stone, at {next}, needs a jump of {}, which it cannot make", next - at);
        let ending = match self.gap {
            Some((left, _)) if left == at => {
                format!(
                    "The gap from {at} to {next} is {} wide, and its longest jump is {longest}.",
                    next - at
                )
            }
            Some((left, right)) => {
                format!("{unsuited}; its longest falls into the gap from {left} to {right}.")
            }
            None => format!("{unsuited}; its longest overshoots the last stone, at {last}."),
        };
        format!(
            "The farthest stone that the frog reaches is at {at}, by a jump of {}. From there it can jump {}, \
             to {}, where there is no stone. {ending} No jump from an earlier stone lands farther.",
            alternatives(self.reach.last_jumps()),
            alternatives(&self.next_jumps),
            alternatives(&landings),
        )
    }
}

pub fn crossing(route: &[u64]) -> String {
    if route.len() == 1 {
        return "The frog starts on the last stone, so it needs no jump.".into();
    }
    let lead = "The first jump is 1, and each later one is within 1 of the one before:";
    lead.to_owned() + &jump_by_jump(route, |from, to| format!("a jump of {}", to - from))
}

pub fn shortest_trip(route: &[u64]) -> String {
    if route.len() == 1 {
        return "The start is the target, so no jump is needed.".into();
    }
    let lead = "Each jump is a divisor of the slab that it leaves, and no route is shorter:";
    lead.to_owned()
        + &jump_by_jump(route, |from, to| {
            format!("+{0}, as {from} = {0} × {1}", to - from, from / (to - from))
        })
}

pub fn obstacle(trip: Trip, obstacle: Obstacle) -> String {
    let (from, to) = (trip.from(), trip.to());
    match obstacle {
        Obstacle::Backward => format!("Jumps only go forward, and {to} lies before {from}."),
        Obstacle::NoJumpOut if from == 1 => "Slab 1 has no divisor but itself, so no jump leaves it.".into(),
        Obstacle::NoJumpOut => {
            format!("{from} is prime. It has no divisor but 1 and itself, so no jump leaves it.")
        }
        Obstacle::NoJumpIn => format!(
            "{to} is prime. A jump of d leaves a multiple of d, so it lands on a larger multiple of d, and never on a prime."
        ),
        Obstacle::EvenSlabsCross { first, last } => {
            let start = match first - u128::from(from) {
                0 => format!("The start, {from}, is even."),
                prime => format!(
                    "The first even slab that {from} reaches is {first}, by its least prime factor {prime}."
                ),
            };
            let end = match to - last {
                0 => format!("The target, {to}, is even."),
                prime => format!(
                    "The last even slab that leads to {to} is {last}, by its least prime factor {prime}."
                ),
            };
            format!(
                "A jump off an odd slab lands on an even one, so every route stands on an even slab. {start} {end} \
                 But {first} lies past {last}, and jumps only go forward."
            )
        }
    }
}

/// An indented line for each jump.
fn jump_by_jump(route: &[u64], remark: impl Fn(u64, u64) -> String) -> String {
    let (jumps, width) = (route.len() - 1, route[route.len() - 1].to_string().len());
    let hidden = if jumps > JUMPS_TOLD { JUMPS_TOLD / 5..jumps - JUMPS_TOLD / 5 } else { 0..0 };
    let line = |(i, pair): (usize, &[u64])| match pair {
        &[from, to] if !hidden.contains(&i) => {
            Some(format!("\n  {from:>width$} -> {to:<width$}  {}", remark(from, to)))
        }
        _ => (i == hidden.start)
            .then(|| format!("\n  … {} more; --route lists all", counted(hidden.len(), "jump"))),
    };
    route.windows(2).enumerate().filter_map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(sentence: &str) -> Vec<u64> {
        sentence.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
    }

    /// Rebuilds each claim of the sentences from a brute force, and compares the numbers in them.
    #[test]
    fn every_impasse_is_told_truly() {
        let mut endings = [0; 3];
        for cells in 0..1u32 << 15 {
            let stones: Vec<u64> = (0..17).filter(|at| (cells << 2 | 3) >> at & 1 == 1).collect();
            let next =
                |(at, last): (u64, u64)| (last.max(2) - 1..=last + 1).map(move |jump| (at + jump, jump));
            let (mut states, mut open) = (std::collections::BTreeSet::new(), vec![(0, 0)]);
            while let Some(state) = open.pop() {
                if states.insert(state) {
                    open.extend(next(state).filter(|(at, _)| stones.contains(at)));
                }
            }
            let (at, last) = (states.last().unwrap().0, stones[stones.len() - 1]);
            let Some(&ahead) = stones.iter().find(|&&stone| stone > at) else { continue };
            let arrivals = states.range((at, 0)..);
            let misses: std::collections::BTreeSet<_> =
                arrivals.clone().flat_map(|&state| next(state)).collect();
            let &(landing, longest) = misses.last().unwrap();

            let mut expected = vec![at];
            expected.extend(arrivals.map(|state| state.1).chain(misses.iter().map(|miss| miss.1)));
            expected.extend(misses.iter().map(|miss| miss.0));
            let (kind, words, ending) =
                match stones.windows(2).find(|pair| pair[0] < landing && landing < pair[1]) {
                    _ if ahead > landing => (0, "wide", vec![at, ahead, ahead - at, longest]),
                    Some(gap) => (1, "falls into the gap", vec![ahead, ahead - at, gap[0], gap[1]]),
                    None => (2, "overshoots", vec![ahead, ahead - at, last]),
                };
            expected.extend(ending);
            let river = River::new(stones).unwrap();
            let reason = Impasse::of(&river).reason(&river);
            assert!(numbers(&reason) == expected && reason.contains(words), "{river:?}: {reason}");
            endings[kind] += 1;
        }
        assert!(endings.iter().all(|&count| count > 20), "{endings:?}");
    }

    #[test]
    fn every_line_of_a_trip_is_true_arithmetic() {
        for trip in (4..60).flat_map(|from| (from..120).map(move |to| Trip::new(from, to).unwrap())) {
            let Some(route) = trip.shortest_route().unwrap() else { continue };
            let lines: Vec<_> = shortest_trip(&route).lines().skip(1).map(numbers).collect();
            assert_eq!(lines.len(), route.len() - 1);
            for (line, pair) in lines.iter().zip(route.windows(2)) {
                let [from, to, d, slab, factor, cofactor] = line[..] else { panic!("{line:?}") };
                assert_eq!(
                    [from, to, from + d, slab, d * cofactor, factor],
                    [pair[0], pair[1], to, from, from, d]
                );
            }
        }
    }
}
