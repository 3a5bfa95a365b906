//! What a picture shows, for either puzzle and at any size.

use std::collections::BTreeMap;

use stonehop::frog::River;
use stonehop::slabs::{Obstacle, Trip};

use crate::reason::Impasse;

/// Between ends farther apart, only the slabs near them and those of the route are drawn.
const SLABS_DRAWN: u64 = 120;

/// Wider than `u64`, because a jump off one of the last slabs can land past them all.
pub type Position = u128;

/// In ascending order of importance, for where two fall on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Unreached,
    Reached,
    /// Where a jump would land in water, or past the target.
    Miss,
    Route,
}

impl Mark {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Route => "route",
            Self::Reached => "reachable",
            Self::Unreached => "unreachable",
            Self::Miss => "miss",
        }
    }
}

#[derive(Default)]
pub struct Scene {
    pub is_river: bool,
    pub marks: BTreeMap<Position, Mark>,
    /// The route, or a route to where the frog is stopped.
    pub route: Vec<Position>,
    /// Jumps that lead nowhere.
    pub attempts: Vec<(Position, Position)>,
    /// The stretch that blocks the way, and its caption.
    pub barrier: Option<(Position, Position, String)>,
    /// Other positions that deserve a label, the most deserving first.
    pub landmarks: Vec<Position>,
}

impl Scene {
    pub fn crossing(river: &River, route: Vec<u64>) -> Self {
        Self::river(river, river.reach().stones(), route)
    }

    pub fn impasse(river: &River, impasse: &Impasse) -> Self {
        let reached = impasse.reach.stones();
        // Without the stones just before it, the route reaches the farthest by its longest jump.
        let farthest = impasse.reach.farthest();
        let take_off = farthest - impasse.reach.last_jumps().last().unwrap_or(&0);
        let part = reached.iter().copied().filter(|&stone| stone <= take_off || stone == farthest);
        let route = River::new(part.collect()).ok().and_then(|part| part.route()).unwrap_or_default();
        let mut scene = Self::river(river, reached, route);
        let at = Position::from(farthest);
        let misses = impasse.next_jumps.iter().rev().map(|&jump| at + Position::from(jump));
        scene.marks.extend(misses.clone().map(|miss| (miss, Mark::Miss)));
        scene.attempts.extend(misses.take(1).map(|miss| (at, miss)));
        if let Some((left, right)) = impasse.gap {
            scene.barrier = Some((left.into(), right.into(), format!("gap of {}", right - left)));
            scene.landmarks.extend([right, left].map(Position::from));
        }
        scene.landmarks.extend([scene.attempts[0].1, river.last().into()]);
        scene
    }

    fn river(river: &River, reached: &[u64], route: Vec<u64>) -> Self {
        let mark = |stone| if reached.binary_search(stone).is_ok() { Mark::Reached } else { Mark::Unreached };
        let marks = river.stones().iter().map(|stone| ((*stone).into(), mark(stone))).collect();
        Self { is_river: true, marks, ..Self::default() }.with_route(route)
    }

    pub fn trip(trip: Trip, route: Vec<u64>) -> Self {
        let is_short = trip.to() - trip.from() <= SLABS_DRAWN;
        Self::slabs(trip.from(), if is_short { trip.from()..=trip.to() } else { trip.to()..=trip.to() })
            .with_route(route)
    }

    pub fn obstacle(trip: Trip, obstacle: Obstacle) -> Self {
        let (from, to) = (trip.from(), trip.to());
        let (low, high) = (from.min(to), from.max(to));
        let near_ends: Vec<u64> =
            (low..=high).rev().zip(low..=high).take(5).flat_map(<[u64; 2]>::from).collect();
        let between = (low..=high).take_while(|_| high - low <= SLABS_DRAWN);
        let mut scene = Self::slabs(from, between.chain(near_ends.clone())).with_route(vec![from]);
        scene.landmarks.push(to.into());
        let (from, to) = (Position::from(from), Position::from(to));
        scene.barrier = Some(match obstacle {
            Obstacle::Backward => (to, from, "backward".into()),
            Obstacle::NoJumpOut => (from, from, "no jump out".into()),
            Obstacle::NoJumpIn => (to, to, "prime: no jump in".into()),
            Obstacle::EvenSlabsCross { first, last } => {
                let last = Position::from(last);
                scene.marks.entry(first).or_insert(Mark::Miss);
                scene.marks.entry(last).or_insert(Mark::Unreached);
                scene.attempts.extend([(from, first), (last, to)].iter().filter(|(from, to)| from != to));
                scene.landmarks.extend([first, last]);
                (last, first, "the even slabs cross".into())
            }
        });
        scene.landmarks.extend(near_ends.into_iter().map(Position::from));
        scene
    }

    fn slabs(from: u64, slabs: impl IntoIterator<Item = u64>) -> Self {
        let mark = |slab| {
            if Trip::new(from, slab).is_ok_and(Trip::is_possible) { Mark::Reached } else { Mark::Unreached }
        };
        Self { marks: slabs.into_iter().map(|slab| (slab.into(), mark(slab))).collect(), ..Self::default() }
    }

    fn with_route(mut self, route: Vec<u64>) -> Self {
        self.route = route.into_iter().map(Position::from).collect();
        self.marks.extend(self.route.iter().map(|&position| (position, Mark::Route)));
        self
    }
}
