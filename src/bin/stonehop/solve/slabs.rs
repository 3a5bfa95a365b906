//! The answer to one pair of slabs.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use stonehop::slabs::{Trip, table};

use super::{Solver, write_json, write_jumps, write_route};
use crate::args::{SlabsArgs, SlabsMethod, Source};

/// A search over a longer span keeps every core busy by itself and can take much memory, so only
/// one runs at a time.
const LONG_SPAN: u64 = 100_000_000_000;
static LONG_SEARCH: Mutex<()> = Mutex::new(());

#[derive(Serialize)]
struct Answer {
    from: u64,
    to: u64,
    jumps: Option<usize>,
    /// The outer `None` was not asked for; the inner one does not exist.
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Option<Vec<u64>>>,
}

fn span(trip: Trip) -> u64 {
    trip.to().saturating_sub(trip.from())
}

impl Solver for SlabsArgs {
    type Puzzle = Trip;

    fn effort(&self, &trip: &Trip) -> Duration {
        let each = if self.method == SlabsMethod::Table { span(trip).min(table::MAX_TARGET) } else { 200 };
        Duration::from_nanos(2000 + each * span(trip).isqrt())
    }

    fn answer(&self, &trip: &Trip, out: &mut Vec<u8>) -> Result<()> {
        let _turn = (span(trip) > LONG_SPAN).then(|| LONG_SEARCH.lock());
        let route = match self.method {
            SlabsMethod::Auto => trip.shortest_route()?,
            SlabsMethod::Table => table::route(trip)?,
        };
        let jumps = route.as_ref().map(|route| route.len() - 1);
        let answer = Answer { from: trip.from(), to: trip.to(), jumps, route: self.route.then_some(route) };
        if self.json {
            return write_json(out, &answer);
        }
        write_jumps(out, jumps);
        write_route(out, &answer.route.flatten().unwrap_or_default());
        Ok(())
    }

    fn source(&self) -> &Source {
        &self.source
    }
}
