//! What a picture shows, for either puzzle and at any size.

use super::Impasse;
use crate::frog::{Reach, River};
use crate::puzzle::{Input, Puzzle};
use crate::slabs::{Obstacle, Trip};

/// Between ends farther apart, only the slabs near them and those of the route are in the scene.
const SLABS_DRAWN: u64 = 120;
/// How many slabs at each end get a label when there is no route to show.
const SLABS_NEAR_AN_END: usize = 5;

/// Wider than `u64`, because a jump off one of the last slabs can land past them all.
pub type Position = u128;

/// In the order of a picture's legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Route,
    /// Where a jump would land in water, or past the target.
    Miss,
    Reached,
    Unreached,
    /// A stone or slab, with nothing said about it.
    Plain,
}

/// What blocks the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// Water of this width.
    Gap(u64),
    Obstacle(Obstacle),
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub puzzle: Puzzle,
    /// In ascending order of position.
    pub marks: Vec<(Position, Mark)>,
    /// The route, or a route to where the frog is stopped. It holds at least the start.
    pub route: Vec<Position>,
    /// Jumps that lead nowhere. Each is drawn above the earlier ones that it overlaps.
    pub attempts: Vec<(Position, Position)>,
    /// The barrier, after the two ends of the stretch that it takes.
    pub barrier: Option<(Position, Position, Barrier)>,
    /// Other positions that deserve a label, the most deserving first.
    pub landmarks: Vec<Position>,
}

impl Scene {
    /// The case alone, with nothing that gives the answer away.
    pub fn unsolved(input: &Input) -> Self {
        let (mut scene, end) = match input {
            Input::River(river) => {
                (Self::new(Puzzle::Frog, 0, river.stones().iter().copied(), |_| Mark::Plain), river.last())
            }
            Input::Trip(trip) => {
                (Self::new(Puzzle::Slabs, trip.from(), slabs_drawn(*trip), |_| Mark::Plain), trip.to())
            }
        };
        scene.landmarks.push(end.into());
        scene
    }

    /// Shows this route, which holds at least the start.
    pub fn with_route(mut self, route: &[u64]) -> Self {
        self.route = route.iter().map(|&position| position.into()).collect();
        let mut next = 0;
        for &position in &self.route {
            next += self.marks[next..].iter().take_while(|(other, _)| *other < position).count();
            match self.marks.get_mut(next) {
                Some((other, mark)) if *other == position => *mark = Mark::Route,
                _ => self.marks.insert(next, (position, Mark::Route)),
            }
        }
        self
    }

    /// Marks a position, and gives it a label if there is room after those of earlier calls.
    pub fn add_landmark(&mut self, position: Position, mark: Mark) {
        match self.index_of(position) {
            Ok(index) => self.marks[index].1 = mark,
            Err(index) => self.marks.insert(index, (position, mark)),
        }
        self.landmarks.push(position);
    }

    pub fn mark_at(&self, position: Position) -> Option<Mark> {
        self.index_of(position).ok().map(|index| self.marks[index].1)
    }

    /// The marks strictly between two positions, `left < right`.
    pub fn marks_between(&self, left: Position, right: Position) -> &[(Position, Mark)] {
        let start = |bound| self.marks.partition_point(|&(position, _)| position < bound);
        &self.marks[start(left + 1)..start(right)]
    }

    fn index_of(&self, position: Position) -> Result<usize, usize> {
        self.marks.binary_search_by_key(&position, |&(position, _)| position)
    }

    fn new(
        puzzle: Puzzle,
        start: u64,
        positions: impl IntoIterator<Item = u64>,
        mut mark: impl FnMut(u64) -> Mark,
    ) -> Self {
        let marks = positions.into_iter().map(|position| (position.into(), mark(position))).collect();
        Self { puzzle, marks, route: Vec::new(), attempts: Vec::new(), barrier: None, landmarks: Vec::new() }
            .with_route(&[start])
    }

    pub(super) fn river(river: &River, reach: &Reach) -> Self {
        let mut reached = reach.stones().iter().peekable();
        Self::new(Puzzle::Frog, 0, river.stones().iter().copied(), |stone| {
            if reached.next_if_eq(&&stone).is_some() { Mark::Reached } else { Mark::Unreached }
        })
    }

    pub(super) fn with_impasse(mut self, impasse: &Impasse) -> Self {
        self.marks.extend(impasse.landings().into_iter().map(|miss| (miss.into(), Mark::Miss)));
        self.marks.sort();
        let farthest_miss = (impasse.farthest + impasse.longest_jump()).into();
        self.attempts.push((impasse.farthest.into(), farthest_miss));
        if let Some((left, right)) = impasse.gap {
            self.barrier = Some((left.into(), right.into(), Barrier::Gap(right - left)));
            self.landmarks.extend([right, left].map(Position::from));
        }
        self.landmarks.extend([farthest_miss, impasse.last_stone.into()]);
        self
    }

    pub(super) fn trip(trip: Trip) -> Self {
        Self::new(Puzzle::Slabs, trip.from(), slabs_drawn(trip), |slab| {
            let is_reached = Trip::new(trip.from(), slab).is_ok_and(Trip::is_possible);
            if is_reached { Mark::Reached } else { Mark::Unreached }
        })
    }

    pub(super) fn obstacle(trip: Trip, obstacle: Obstacle) -> Self {
        let mut scene = Self::trip(trip);
        let (from, to) = (Position::from(trip.from()), Position::from(trip.to()));
        scene.landmarks.push(to);
        let (left, right) = match obstacle {
            Obstacle::Backward => (to, from),
            Obstacle::NoJumpOut => (from, from),
            Obstacle::NoJumpIn => (to, to),
            Obstacle::EvenSlabsCross { first, last } => {
                let last = Position::from(last);
                scene.add_landmark(first, scene.mark_at(first).unwrap_or(Mark::Miss));
                scene.add_landmark(last, scene.mark_at(last).unwrap_or(Mark::Unreached));
                scene.attempts.extend([(from, first), (last, to)].iter().filter(|(from, to)| from != to));
                scene.attempts.sort_by_key(|(from, to)| to - from);
                (last, first)
            }
        };
        scene.barrier = Some((left, right, Barrier::Obstacle(obstacle)));
        scene.landmarks.extend(slabs_near_the_ends(trip).map(Position::from));
        scene
    }
}

/// In ascending order.
fn slabs_drawn(trip: Trip) -> Vec<u64> {
    let (low, high) = (trip.from().min(trip.to()), trip.from().max(trip.to()));
    if high - low <= SLABS_DRAWN {
        return (low..=high).collect();
    }
    let mut slabs: Vec<u64> = slabs_near_the_ends(trip).collect();
    slabs.sort_unstable();
    slabs
}

/// From the ends inward.
fn slabs_near_the_ends(trip: Trip) -> impl Iterator<Item = u64> {
    let all = trip.from().min(trip.to())..=trip.from().max(trip.to());
    all.clone().rev().zip(all).take(SLABS_NEAR_AN_END).flat_map(<[u64; 2]>::from)
}
