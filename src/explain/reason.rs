//! The route, or the reason why there is none.

use super::TooLarge;
use crate::frog::{Reach, River, State};
use crate::puzzle::Input;
use crate::slabs::{Obstacle, Trip};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The frog crosses by these stones.
    Crossing(Vec<u64>),
    Impasse(Impasse),
    /// No route has fewer slabs than these.
    ShortestRoute(Vec<u64>),
    Obstacle(Trip, Obstacle),
}

impl Reason {
    /// A route with the fewest jumps, or the reason why there is none.
    pub fn shortest(input: &Input) -> Result<Self, TooLarge> {
        Ok(match input {
            Input::River(river) => match river.shortest_route().map_err(TooLarge::River)? {
                Some(route) => Self::Crossing(route),
                None => Self::Impasse(Impasse::of(river, &river.reach()).expect("no route crosses")),
            },
            Input::Trip(trip) => Self::of_trip(*trip, trip.shortest_route().map_err(TooLarge::Trip)?),
        })
    }

    pub(super) fn of_trip(trip: Trip, route: Option<Vec<u64>>) -> Self {
        match route {
            Some(route) => Self::ShortestRoute(route),
            None => Self::Obstacle(trip, trip.obstacle().expect("a trip without a route has an obstacle")),
        }
    }

    pub fn route(&self) -> Option<&[u64]> {
        match self {
            Self::Crossing(route) | Self::ShortestRoute(route) => Some(route),
            Self::Impasse(_) | Self::Obstacle(..) => None,
        }
    }

    /// The answer as a judge prints it.
    pub fn answer(&self) -> String {
        match self {
            Self::Crossing(_) => "true".into(),
            Self::Impasse(_) => "false".into(),
            Self::ShortestRoute(route) => (route.len() - 1).to_string(),
            Self::Obstacle(..) => "-1".into(),
        }
    }
}

/// Where a frog that cannot cross is stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impasse {
    /// The farthest stone that it reaches.
    pub farthest: u64,
    /// The lengths of the jumps that land there, in ascending order.
    pub arrivals: Vec<u64>,
    /// The lengths that can leave it, in ascending order. Each lands in water.
    pub departures: Vec<u64>,
    pub next_stone: u64,
    pub last_stone: u64,
    /// The stones on either side of where the longest jump lands, unless that is past the last.
    pub gap: Option<(u64, u64)>,
}

impl Impasse {
    /// `None` if the frog reaches the last stone.
    pub fn of(river: &River, reach: &Reach) -> Option<Self> {
        let (stones, farthest) = (river.stones(), reach.farthest());
        let stone_after = |position| stones.partition_point(|&stone| stone <= position);
        let next_stone = *stones.get(stone_after(farthest))?;

        let arrivals = reach.last_jumps().to_vec();
        let mut departures: Vec<u64> =
            arrivals.iter().flat_map(|&jump| State { at: farthest, jump }.next_jumps()).collect();
        departures.sort_unstable();
        departures.dedup();

        let beyond = stone_after(farthest + departures[departures.len() - 1]);
        let gap = stones.get(beyond).map(|&right| (stones[beyond - 1], right));
        Some(Self { farthest, arrivals, departures, next_stone, last_stone: river.last(), gap })
    }

    pub fn longest_jump(&self) -> u64 {
        self.departures[self.departures.len() - 1]
    }

    /// Where the jumps off the farthest stone land, in ascending order.
    pub fn landings(&self) -> Vec<u64> {
        self.departures.iter().map(|jump| self.farthest + jump).collect()
    }
}
