//! The answer to one pair of slabs.

use std::sync::Mutex;

use anyhow::Result;
use serde::Serialize;
use stonehop::puzzle::{Input, JsonNumber, Puzzle};
use stonehop::slabs::table;

use super::{JsonRoute, Solver, write_json, write_jumps, write_route};
use crate::args::{SlabsArgs, SlabsMethod};
use crate::locale::said;

/// A search over a longer span keeps every core busy by itself and can take much memory, so only
/// one runs at a time.
const LONG_SPAN: u64 = 100_000_000_000;
static LONG_SEARCH: Mutex<()> = Mutex::new(());

#[derive(Serialize)]
struct Answer {
    from: JsonNumber,
    to: JsonNumber,
    jumps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<JsonRoute>,
}

impl Solver for SlabsArgs {
    const PUZZLE: Puzzle = Puzzle::Slabs;

    fn answer(&self, input: &Input, out: &mut Vec<u8>) -> Result<()> {
        let &Input::Trip(trip) = input else { unreachable!("the reader was asked for slabs") };
        let _turn = (trip.to().saturating_sub(trip.from()) > LONG_SPAN).then(|| LONG_SEARCH.lock());
        let route = match self.method {
            SlabsMethod::Auto => trip.shortest_route().map_err(said)?,
            SlabsMethod::Table => table::route(trip).map_err(said)?,
        };
        let jumps = route.as_ref().map(|route| route.len() - 1);
        if self.json {
            let (from, to) = (JsonNumber(trip.from()), JsonNumber(trip.to()));
            return write_json(
                out,
                &Answer { from, to, jumps, route: self.route.then(|| JsonRoute::new(route)) },
            );
        }
        write_jumps(out, jumps);
        write_route(out, &route.filter(|_| self.route).unwrap_or_default());
        Ok(())
    }
}
