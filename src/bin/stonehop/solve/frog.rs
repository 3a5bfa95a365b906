//! The answer to one river.

use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use stonehop::frog::{River, memo, table};

use super::{Solver, write_json, write_jumps, write_route};
use crate::args::{FrogArgs, FrogMethod, Source};

/// An outer `None` was not asked for; an inner one does not exist.
#[derive(Serialize)]
struct Answer {
    crosses: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Option<Vec<u64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jumps: Option<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
}

impl FrogArgs {
    fn solve(&self, river: &River) -> Result<Answer> {
        let count = self.count.then(|| river.count_routes()).transpose()?.map(|count| count.to_string());
        let route = match self.method {
            FrogMethod::Table => Some(table::route(river)?),
            FrogMethod::Memo => Some(memo::route(river)?),
            FrogMethod::Auto if !self.route => None,
            FrogMethod::Auto if self.fewest => Some(river.shortest_route()?),
            FrogMethod::Auto => Some(river.route()),
        };
        let jumps = match &route {
            _ if !self.fewest => None,
            Some(route) => Some(route.as_ref().map(|route| route.len() - 1)),
            None => Some(river.fewest_jumps()?),
        };
        let crosses = route.as_ref().map_or_else(|| river.crosses(), Option::is_some);
        Ok(Answer { crosses, route: route.filter(|_| self.route), jumps, count })
    }
}

impl Solver for FrogArgs {
    type Puzzle = River;

    fn effort(&self, river: &River) -> Duration {
        let stones = river.stones().len() as u64;
        let visits_every_state = self.method != FrogMethod::Auto || self.fewest || self.count;
        Duration::from_nanos(100 + stones * if visits_every_state { 100 * stones.isqrt() } else { 10 })
    }

    fn answer(&self, river: &River, out: &mut Vec<u8>) -> Result<()> {
        let answer = self.solve(river)?;
        if self.json {
            return write_json(out, &answer);
        }
        match (answer.jumps, answer.count) {
            (Some(jumps), _) => write_jumps(out, jumps),
            (_, Some(count)) => out.extend(count.bytes().chain(*b"\n")),
            _ => out.extend(if answer.crosses { "true\n" } else { "false\n" }.as_bytes()),
        }
        write_route(out, &answer.route.flatten().unwrap_or_default());
        Ok(())
    }

    fn source(&self) -> &Source {
        &self.source
    }
}
