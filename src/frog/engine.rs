//! The default engine: a cheap guess first, and the exact sweep for what it leaves open.
//!
//! A [probe](super::probe) crosses most crossable rivers, and exhausts most sparse ones, in far
//! fewer steps than there are stones. Where it gives up, the [sweep](super::sweep) takes over and
//! finds every reachable state. Once the sweep has passed the place that stopped the probe, the
//! probe tries again from there, since the hard part of a river is often short.

use super::path::Path;
use super::probe::{Outcome, Probe};
use super::sweep::{Checkpoints, Sweep};
use super::{Reach, State, Survey};

/// The sweep does this many tiles for each step of a failed probe before the next probe starts. A
/// higher number wastes less on rivers that are hard throughout, and notices later that one is not.
const TILES_PER_PROBE_STEP: usize = 2;

pub fn crosses(stones: &[u64]) -> bool {
    race(stones, &mut Sweep::new(stones), Sweep::advance).is_some()
}

pub fn route(stones: &[u64]) -> Option<Vec<u64>> {
    let mut checkpoints = Checkpoints::default();
    let (start, rest) = race(stones, &mut Sweep::new(stones), |sweep| {
        checkpoints.offer(sweep);
        sweep.advance()
    })?;
    let mut route = checkpoints.route_to(start);
    route.extend(rest.indices().skip(1).map(|index| stones[index]));
    Some(route)
}

pub fn survey(stones: &[u64]) -> Survey {
    let (mut sweep, mut checkpoints, mut reach) =
        (Sweep::new(stones), Checkpoints::default(), Reach::empty());
    let mut advance = |sweep: &mut _| {
        checkpoints.offer(sweep);
        Sweep::advance(sweep).inspect(|&start| reach.add_block(start, sweep))
    };
    let crossing = race(stones, &mut sweep, &mut advance);
    while advance(&mut sweep).is_some() {}
    let farthest = State { at: reach.farthest(), jump: reach.last_jumps()[reach.last_jumps().len() - 1] };
    let mut route = checkpoints.route_to(crossing.as_ref().map_or(farthest, |(start, _)| *start));
    route.extend(crossing.iter().flat_map(|(_, rest)| rest.indices().skip(1)).map(|index| stones[index]));
    Survey { reach, route }
}

/// A reachable state, and the stones from that one to the last. `advance` moves the sweep on.
fn race<'a>(
    stones: &'a [u64],
    sweep: &mut Sweep<'a>,
    mut advance: impl FnMut(&mut Sweep<'a>) -> Option<u64>,
) -> Option<(State, Path)> {
    let mut probe = Probe::new(stones);
    let mut start = State::default();
    loop {
        let (farthest, steps) = match probe.run(start) {
            Outcome::Crossed(route) => return Some((start, route)),
            Outcome::Exhausted { .. } if start == State::default() => return None,
            Outcome::Exhausted { farthest, steps } | Outcome::GaveUp { farthest, steps } => (farthest, steps),
        };
        let due = sweep.tiles() + TILES_PER_PROBE_STEP * steps;
        start = loop {
            let block = advance(sweep)?;
            if sweep.is_finished() {
                break sweep.state_on_last_stone()?;
            }
            if block > farthest
                && sweep.tiles() >= due
                && let Some(state) = sweep.fastest_state()
            {
                break state;
            }
        };
    }
}
