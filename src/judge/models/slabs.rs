//! Walkers that follow a wrong rule.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::judge::case::{Answer, Trial};
use crate::judge::solution::Outcome;
use crate::puzzle::Input;
use crate::slabs::Trip;

/// No legal slab has more divisors than this.
const MOST_DIVISORS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlabsMistake {
    /// It does anything where `N = M`.
    SameSlab,
    /// Where there is no route, it prints something that cannot be a number of jumps.
    NoRouteValue,
    /// It finds a shortest route, with the divisors that this loop finds.
    Divisors(DivisorLoop),
    /// It takes the longest jump that does not pass `M`. At a dead end it gives up, or finds some route.
    Greedy,
    /// It finds some route wherever there is one.
    Detours,
}

/// A loop over the divisors `d` of a slab `K`, as people write it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DivisorLoop {
    tries: Tries,
    end: End,
    takes: Takes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tries {
    From(u64),
    TwoAndOdd,
    Even,
    Primes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Root,
    BeforeRoot,
    /// As `range(2, int(sqrt(K)))` does.
    BeforeWholeRoot,
    RootOfTarget,
    BeforeHalf,
    BeforeSlab,
    Slab,
    At(u64),
    /// At the root, or once it has found so many divisors.
    RootOrAfter(usize),
    After(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Takes {
    Both,
    Divisor,
    Cofactor,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SlabsSlip {
    SameSlab,
    NoRouteValue,
    /// The shortest route needs this divisor of this slab.
    MissedDivisor {
        slab: u64,
        divisor: u64,
    },
    /// Its own route leaves this slab by 1, or by the slab's number.
    ExtraDivisor {
        slab: u64,
        divisor: u64,
    },
    /// Where the longest jumps lead, which may be short of `M`.
    Greedy(Vec<u64>),
    /// Its own answers for the two parts of a trip add up to less than its answer for the whole.
    Detour {
        slabs: [u64; 3],
        parts: [i64; 2],
        whole: i64,
    },
}

/// The mistakes at the edges, and those in the method.
pub fn mistakes() -> [Vec<SlabsMistake>; 2] {
    use End::*;
    let mut methods = Vec::new();
    let mut add = |tries, end| {
        let loops =
            [Takes::Both, Takes::Divisor, Takes::Cofactor].map(|takes| DivisorLoop { tries, end, takes });
        methods.extend(loops.map(SlabsMistake::Divisors));
    };
    for tries in
        [Tries::From(2), Tries::From(1), Tries::From(3), Tries::TwoAndOdd, Tries::Even, Tries::Primes]
    {
        for end in [Root, BeforeRoot, BeforeWholeRoot, RootOfTarget, BeforeHalf, BeforeSlab, Slab] {
            add(tries, end);
        }
    }
    for end in (1..MOST_DIVISORS / 2).map(RootOrAfter).chain((1..MOST_DIVISORS).map(After)) {
        add(Tries::From(2), end);
    }
    for last in (3..=10).chain([20, 30, 31, 32, 50, 99, 100, 200, 300, 1000]) {
        add(Tries::From(2), At(last));
    }
    methods.extend([SlabsMistake::Greedy, SlabsMistake::Detours]);
    [vec![SlabsMistake::SameSlab, SlabsMistake::NoRouteValue], methods]
}

/// The answer of a solution whose search ends with this route.
pub fn answer(route: &[u64], trip: Trip) -> Answer {
    if route.last() == Some(&trip.to()) { Answer::Jumps(route.len() as i64 - 1) } else { Answer::NO_ROUTE }
}

impl SlabsMistake {
    /// The route of such a solution, which stops short if it finds none. `None` if it is not known.
    pub fn route(self, trip: Trip) -> Option<Vec<u64>> {
        match self {
            Self::Divisors(divisors) => Some(divisors.search(trip)),
            Self::Greedy => {
                let longest = |&slab: &u64| {
                    divisors(slab)
                        .into_iter()
                        .rfind(|&d| 1 < d && d < slab && slab + d <= trip.to())
                        .map(|d| slab + d)
                };
                Some(std::iter::successors(Some(trip.from()), longest).collect())
            }
            _ => None,
        }
    }

    pub fn leaves_open(self, trip: Trip, trial: &Trial) -> bool {
        let span = (trip.to() - trip.from()) as i64;
        match (self, trial.case.expected, trial.answer()) {
            (Self::SameSlab, ..) => span == 0,
            (Self::NoRouteValue, Answer::NO_ROUTE, Some(Answer::Jumps(got))) => got < 1 || got > span,
            (Self::NoRouteValue, Answer::NO_ROUTE, None) => trial.attempt.outcome == Outcome::Answer,
            (Self::Detours, Answer::Jumps(fewest @ 1..), Some(Answer::Jumps(got))) => {
                (fewest..=span / 2).contains(&got)
            }
            (Self::Greedy, Answer::Jumps(1..), Some(_)) => {
                self.route(trip).is_some_and(|route| answer(&route, trip) == Answer::NO_ROUTE)
            }
            _ => false,
        }
    }

    pub fn slip(self, trip: Trip, trials: &[Trial]) -> Option<SlabsSlip> {
        match self {
            Self::SameSlab => Some(SlabsSlip::SameSlab),
            Self::NoRouteValue => Some(SlabsSlip::NoRouteValue),
            Self::Greedy => self.route(trip).map(SlabsSlip::Greedy),
            Self::Detours => shortcut(trials),
            Self::Divisors(found) => {
                let jumps =
                    |route: &[u64]| route.windows(2).map(|ends| (ends[0], ends[1] - ends[0])).collect();
                let (own, right) = (found.search(trip), trip.shortest_route().ok()?);
                let is_too_short = own.last() == Some(&trip.to())
                    && right.as_ref().is_none_or(|right| own.len() < right.len());
                let jumps: Vec<(u64, u64)> = jumps(&if is_too_short { own } else { right? });
                jumps.into_iter().find_map(|(slab, divisor)| match is_too_short {
                    true if divisor == 1 || divisor == slab => {
                        Some(SlabsSlip::ExtraDivisor { slab, divisor })
                    }
                    false if !found.jumps(slab, trip.to()).contains(&divisor) => {
                        Some(SlabsSlip::MissedDivisor { slab, divisor })
                    }
                    _ => None,
                })
            }
        }
    }
}

impl DivisorLoop {
    fn jumps(self, slab: u64, target: u64) -> Vec<u64> {
        let tried = divisors(slab).into_iter().filter(|&d| match self.tries {
            Tries::From(first) => d >= first,
            Tries::TwoAndOdd => d == 2 || d > 1 && d % 2 == 1,
            Tries::Even => d % 2 == 0,
            Tries::Primes => divisors(d).len() == 2,
        });
        let mut jumps = Vec::new();
        for (found, d) in tried.enumerate() {
            let goes_on = match self.end {
                End::Root => d * d <= slab,
                End::BeforeRoot => d * d < slab,
                End::BeforeWholeRoot => d < slab.isqrt(),
                End::RootOfTarget => d * d <= target && d < slab,
                End::BeforeHalf => d < slab / 2,
                End::BeforeSlab => d < slab,
                End::Slab => true,
                End::At(last) => d <= last && d < slab,
                End::RootOrAfter(count) => found < count && d * d <= slab,
                End::After(count) => found < count && d < slab,
            };
            match self.takes {
                _ if !goes_on => break,
                Takes::Both => jumps.extend([d, slab / d]),
                Takes::Divisor => jumps.push(d),
                Takes::Cofactor => jumps.push(slab / d),
            }
        }
        jumps
    }

    /// A shortest route by breadth-first search, or just the start if there is none.
    fn search(self, trip: Trip) -> Vec<u64> {
        let mut came_from = FxHashMap::default();
        let mut queue = VecDeque::from([trip.from()]);
        while !came_from.contains_key(&trip.to())
            && let Some(slab) = queue.pop_front()
        {
            for landing in self.jumps(slab, trip.to()).into_iter().map(|jump| slab + jump) {
                if landing <= trip.to() && !came_from.contains_key(&landing) {
                    came_from.insert(landing, slab);
                    queue.push_back(landing);
                }
            }
        }
        let end = if came_from.contains_key(&trip.to()) { trip.to() } else { trip.from() };
        let mut route: Vec<u64> =
            std::iter::successors(Some(end), |slab| came_from.get(slab).copied()).collect();
        route.reverse();
        route
    }
}

/// All divisors, with 1 and the number itself, in ascending order.
fn divisors(number: u64) -> Vec<u64> {
    let small: Vec<u64> = (1..=number.isqrt()).filter(|&d| number.is_multiple_of(d)).collect();
    let large = small.iter().rev().filter(|&&d| d * d < number).map(|&d| number / d);
    small.iter().copied().chain(large).collect()
}

/// The trips that the solution answers with some jumps, but too many.
fn too_long(trials: &[Trial]) -> Vec<(Trip, i64)> {
    let mut trips = Vec::new();
    for trial in trials {
        if let (Input::Trip(trip), Answer::Jumps(fewest @ 2..), Some(Answer::Jumps(got))) =
            (&trial.case.input, trial.case.expected, trial.answer())
            && got > fewest
        {
            trips.push((*trip, got));
        }
    }
    trips.sort_by_key(|(trip, _)| (trip.to(), trip.from()));
    trips
}

/// The parts of the trips that get too many jumps, cut at the slabs of their shortest routes.
pub fn splits(trials: &[Trial]) -> Vec<Vec<u64>> {
    let mut parts = Vec::new();
    for (trip, _) in too_long(trials).into_iter().take(3) {
        for slab in trip.shortest_route().ok().flatten().unwrap_or_default() {
            parts.extend([vec![trip.from(), slab], vec![slab, trip.to()]]);
        }
    }
    parts.retain(|ends| ends[0] < ends[1]);
    parts
}

/// Proof that the answers are not those of shortest routes, whichever jumps the solution allows.
pub fn shortcut(trials: &[Trial]) -> Option<SlabsSlip> {
    let mut answers = FxHashMap::default();
    for trial in trials {
        if let (Input::Trip(trip), Some(Answer::Jumps(got @ 1..))) = (&trial.case.input, trial.answer()) {
            answers.insert((trip.from(), trip.to()), got);
        }
    }
    too_long(trials).into_iter().find_map(|(trip, whole)| {
        (trip.from()..trip.to()).find_map(|via| {
            let parts = [*answers.get(&(trip.from(), via))?, *answers.get(&(via, trip.to()))?];
            let slabs = [trip.from(), via, trip.to()];
            (parts[0].saturating_add(parts[1]) < whole).then_some(SlabsSlip::Detour { slabs, parts, whole })
        })
    })
}
