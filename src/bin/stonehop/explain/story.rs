//! Everything that there is to say about one case, before any of it is formatted.

use anyhow::{Result, ensure};
use stonehop::frog::{River, memo, table};
use stonehop::slabs::{self, Trip};

use super::scene::Scene;
use super::trace::{self, Trace};
use crate::args::{FrogMethod, SlabsMethod};
use crate::phrase::counted;
use crate::reason::{self, Impasse};

/// The most stones that `explain` takes. The textbook methods have lower limits of their own.
const MAX_STONES: usize = 1_000_000;

pub struct Story {
    /// The answer as the judge prints it.
    pub answer: String,
    /// The answer in words, without a full stop.
    pub headline: String,
    pub is_possible: bool,
    /// A paragraph, and then any indented lines.
    pub reason: String,
    pub scene: Scene,
    pub trace: Option<Trace>,
}

pub fn frog(river: &River, method: FrogMethod, step_limit: Option<usize>) -> Result<Story> {
    let stones = river.stones().len();
    ensure!(stones <= MAX_STONES, "explain is limited to {MAX_STONES} stones, and this river has {stones}");
    let (route, trace) = match (method, step_limit) {
        (FrogMethod::Auto, None) => (river.route(), None),
        (FrogMethod::Table, None) => (table::route(river)?, None),
        (FrogMethod::Memo, None) => (memo::route(river)?, None),
        (FrogMethod::Memo, Some(limit)) => with_trace(trace::frog_memo(river, limit)?),
        (_, Some(limit)) => with_trace(trace::frog_table(river, limit)?),
    };
    let is_possible = route.is_some();
    let (headline, reason, scene) = if let Some(route) = route {
        let headline = format!("The frog reaches {} in {}", river.last(), counted(route.len() - 1, "jump"));
        (headline, reason::crossing(&route), Scene::crossing(river, route))
    } else {
        let impasse = Impasse::of(river);
        (
            format!("The frog cannot reach {}", river.last()),
            impasse.reason(river),
            Scene::impasse(river, &impasse),
        )
    };
    Ok(Story { answer: is_possible.to_string(), headline, is_possible, reason, scene, trace })
}

pub fn slabs(trip: Trip, method: SlabsMethod, step_limit: Option<usize>) -> Result<Story> {
    let (route, trace) = match (method, step_limit) {
        (SlabsMethod::Auto, None) => (trip.shortest_route()?, None),
        (SlabsMethod::Table, None) => (slabs::table::route(trip)?, None),
        (_, Some(limit)) => with_trace(trace::slabs_table(trip, limit)?),
    };
    let (from, to) = (trip.from(), trip.to());
    let (answer, headline, reason, scene) = if let Some(obstacle) = trip.obstacle() {
        let headline = format!("No route leads from {from} to {to}");
        ("-1".into(), headline, reason::obstacle(trip, obstacle), Scene::obstacle(trip, obstacle))
    } else {
        let route = route.unwrap_or_default();
        let jumps = route.len() - 1;
        let headline = format!("From {from} to {to} takes {}", counted(jumps, "jump"));
        (jumps.to_string(), headline, reason::shortest_trip(&route), Scene::trip(trip, route))
    };
    Ok(Story { answer, headline, is_possible: trip.is_possible(), reason, scene, trace })
}

fn with_trace<T>((route, trace): (T, Trace)) -> (T, Option<Trace>) {
    (route, Some(trace))
}
