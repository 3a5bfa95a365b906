//! The answer to one river.

use anyhow::Result;
use serde::Serialize;
use stonehop::frog::{River, memo, table};
use stonehop::puzzle::{Input, Puzzle};

use super::{JsonRoute, Solver, write_json, write_jumps, write_route};
use crate::args::{FrogArgs, FrogMethod};
use crate::locale::said;

/// An outer `None` was not asked for; an inner one does not exist.
#[derive(Serialize)]
struct Answer<Route> {
    crosses: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Route>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
}

impl FrogArgs {
    fn solve(&self, river: &River) -> Result<Answer<Option<Vec<u64>>>> {
        let count = self
            .count
            .then(|| river.count_routes())
            .transpose()
            .map_err(said)?
            .map(|count| count.to_string());
        let route = match self.method {
            FrogMethod::Table => Some(table::route(river).map_err(said)?),
            FrogMethod::Memo => Some(memo::route(river).map_err(said)?),
            FrogMethod::Auto if !self.route => None,
            FrogMethod::Auto if self.fewest => Some(river.shortest_route().map_err(said)?),
            FrogMethod::Auto => Some(river.try_route().map_err(said)?),
        };
        let jumps = match &route {
            _ if !self.fewest => None,
            Some(route) => Some(route.as_ref().map(|route| route.len() - 1)),
            None => Some(river.fewest_jumps().map_err(said)?),
        };
        let crosses = match &route {
            Some(route) => route.is_some(),
            None => river.try_crosses().map_err(said)?,
        };
        Ok(Answer { crosses, route: route.filter(|_| self.route), jumps, count })
    }
}

impl Solver for FrogArgs {
    const PUZZLE: Puzzle = Puzzle::Frog;

    fn answer(&self, input: &Input, out: &mut Vec<u8>) -> Result<()> {
        let Input::River(river) = input else { unreachable!("the reader was asked for rivers") };
        let Answer { crosses, route, jumps, count } = self.solve(river)?;
        if self.json {
            return write_json(out, &Answer { crosses, route: route.map(JsonRoute::new), jumps, count });
        }
        match (jumps, count) {
            (Some(jumps), _) => write_jumps(out, jumps),
            (_, Some(count)) => out.extend(count.bytes().chain(*b"\n")),
            _ => out.extend(if crosses { "true\n" } else { "false\n" }.as_bytes()),
        }
        write_route(out, &route.flatten().unwrap_or_default());
        Ok(())
    }
}
