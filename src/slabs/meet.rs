//! The jumps that lead from one ball into the other.
//!
//! On a route of `t` jumps, level `i` of one ball is followed by level `t - 1 - i` of the other. On most
//! levels one of the two is far narrower. Its cones are the *sources*: they are factored, and the core of
//! every slab that they jump to is tried on the other ball's Bloom filter. One pass over that ball then
//! settles the few slabs that get through.

use rayon::prelude::*;

use super::ball::Ball;
use super::cone::{Cone, Exit, LEVELS, walk};
use super::divisors::Factors;
use super::filter::Filter;
use super::index::ConeIndex;
use super::jumps::Direction::{self, Forward};
use super::side::{Parts, Side};

/// Sources to a parallel task. Fewer are not worth waking another thread for.
const TASK: usize = 64;

/// A pass over a smaller ball is not worth waking another thread for.
const PARALLEL_PASS: usize = 20_000;

/// A round has one source for this many cones of the other ball. Its pass then takes a few percent of it.
const CONES_PER_SOURCE: usize = 16;

/// A slab where the two sides meet. The order puts the shortest route first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Meeting {
    /// The length of the route through it.
    pub jumps: u32,
    /// The direction of the side that has `source`.
    pub direction: Direction,
    /// The slab lies in this cone or one jump out of it.
    pub source: Cone,
    /// The slab lies in this cone of the other side.
    pub target: Cone,
    slab: u64,
    /// The slab's level on the side of `source`.
    level: u32,
}

impl Meeting {
    /// Continues a route that ends on the apex of `source` to the end of the `far` ball.
    pub fn complete(self, mut route: Vec<u64>, near: &Side, far: &Ball) -> Vec<u64> {
        let from_apex = |side: &Side, cone: Cone, level| {
            side.trace(self.slab, cone.level.into()..level, |slab| cone.level_of(slab, side.direction))
        };
        route.extend(&from_apex(near, self.source, self.level)[1..]);
        route.extend(from_apex(&far.side, self.target, self.jumps - self.level).iter().rev().skip(1));
        route.extend(far.route_to(self.target).iter().rev().skip(1));
        route
    }
}

/// A set of levels, one bit each.
#[derive(Clone, Copy)]
pub struct Levels(u128);

impl Levels {
    pub const ALL: Self = Self(u128::MAX);

    fn contains(self, level: u32) -> bool {
        self.0.unbounded_shr(level) & 1 == 1
    }
}

/// The best meeting that the cones of `near` find on the levels where it is the narrower ball. Called from
/// both sides, this finds every route of `jumps` jumps that goes from one ball into the other in one jump,
/// and by chance some longer ones.
pub fn best_meeting(near: &Ball, far: &Ball, jumps: u32) -> Option<Meeting> {
    let mut levels = Levels(0);
    // For each level, the first from there on that is in `levels`.
    let (mut next_levels, mut next_level) = ([u8::MAX; LEVELS], u8::MAX);
    for level in (0..jumps as usize).rev() {
        let (here, there) = (near.widths[level], far.widths[jumps as usize - 1 - level]);
        if here > 0 && (here < there || here == there && near.side.direction == Forward) {
            levels.0 |= 1 << level;
            next_level = level as u8;
        }
        next_levels[level] = next_level;
    }
    if levels.0 == 0 {
        return None;
    }
    let is_source = |cone: &&Cone| next_levels[usize::from(cone.level)] <= cone.last_level;
    let mut cones: Vec<Cone> = Vec::new();
    near.batches().for_each(|batch| cones.extend(batch.iter().filter(is_source)));
    cones.sort_unstable_by_key(|cone| cone.level);
    let mut sources = ConeIndex::new(near.side.direction, cones.len());
    cones.into_iter().for_each(|cone| sources.insert(cone));
    // Taking the sources in rounds allows an early end, at the price of one pass over `far` for each.
    let mut best = None;
    for round in sources.cones().chunks(TASK.max(far.len() / CONES_PER_SOURCE)) {
        best = meetings(&near.side, round, levels, far).into_iter().chain(best).min();
        if best.is_some_and(|best| best.jumps <= jumps) {
            break;
        }
    }
    best
}

/// Meetings that cover every jump from a slab of `sources` on one of `levels` into the `far` ball.
pub fn meetings(near: &Side, sources: &[Cone], levels: Levels, far: &Ball) -> Vec<Meeting> {
    let probe_all = |sources: &[Cone]| {
        let mut prober = Prober::new();
        sources.iter().for_each(|&source| prober.probe(near, source, levels, &far.cores));
        prober.hits
    };
    let mut hits = if sources.len() <= TASK {
        probe_all(sources)
    } else {
        sources.par_chunks(TASK).flat_map_iter(probe_all).collect()
    };
    if hits.is_empty() {
        return Vec::new();
    }
    hits.sort_unstable_by_key(|hit| hit.core);
    let hit_cores = Filter::new(4 * hits.len(), hits.iter().map(|hit| hit.core));
    let settle = |targets: &[Cone]| {
        let mut meetings = Vec::new();
        for &target in targets {
            let core = Parts::of(target.apex).core;
            if !hit_cores.may_hold(core) {
                continue;
            }
            let first = hits.partition_point(|hit| hit.core < core);
            for &Hit { slab, level, source, .. } in hits[first..].iter().take_while(|hit| hit.core == core) {
                if let Some(rest) = target.level_of(Parts::of(slab), far.side.direction) {
                    let (jumps, direction) = (level + rest, near.direction);
                    meetings.push(Meeting { jumps, direction, source, target, slab, level });
                }
            }
        }
        meetings
    };
    if far.len() < PARALLEL_PASS {
        far.batches().flat_map(settle).collect()
    } else {
        Vec::from_iter(far.batches()).into_par_iter().flat_map_iter(settle).collect()
    }
}

/// A slab that a source reaches, and whose core has passed the filter.
#[derive(Clone, Copy)]
struct Hit {
    core: u64,
    slab: u64,
    level: u32,
    source: Cone,
}

/// Tries the jumps of one source after another on a filter.
struct Prober {
    /// The divisors of the source's core.
    divisors: Vec<u64>,
    /// The jumps, in groups: from one exit, each divisor times one product of 2s and 3s.
    groups: Vec<(Exit, u64)>,
    /// The cores that the jumps land on, group by group.
    cores: Vec<u64>,
    hits: Vec<Hit>,
}

impl Prober {
    /// With room for a small search.
    fn new() -> Self {
        let (divisors, groups) = (Vec::with_capacity(64), Vec::with_capacity(64));
        Self { divisors, groups, cores: Vec::with_capacity(512), hits: Vec::new() }
    }

    fn probe(&mut self, side: &Side, source: Cone, levels: Levels, filter: &Filter) {
        let apex = source.position(side);
        // The apex stands for every slab that a basic jump lands on.
        if filter.may_hold(apex.core) {
            self.hits.push(Hit { core: apex.core, slab: apex.slab, level: apex.level, source });
        }
        self.divisors.clear();
        self.groups.clear();
        self.cores.clear();
        let visit = |mut exit: Exit| {
            if levels.contains(exit.at.level) {
                // The partial order reduction counts on the jumps from the level before.
                if !levels.contains(exit.at.level.wrapping_sub(1)) {
                    (exit.most_consumable, exit.most_produced) = (exit.at.consumable, exit.at.produced);
                }
                self.list_jumps(side, exit);
            }
        };
        walk(side, apex, |_, _| false, visit);
        // In a loop of their own, the filter's cache misses overlap.
        for (i, &core) in self.cores.iter().enumerate().filter(|&(_, &core)| filter.may_hold(core)) {
            let (exit, base) = self.groups[i / self.divisors.len()];
            let length = base * self.divisors[i % self.divisors.len()];
            if (2..=exit.longest).contains(&length) {
                let slab = side.direction.step(exit.at.slab, length);
                self.hits.push(Hit { core, slab, level: exit.at.level + 1, source });
            }
        }
    }

    /// Also lists a few lengths that are too short or too long for a jump, which is faster than a test.
    #[inline]
    fn list_jumps(&mut self, side: &Side, exit: Exit) {
        let at = exit.at;
        if self.divisors.is_empty() {
            Factors::of(at.core).divisors(&mut self.divisors);
        }
        for produced in 0..=exit.most_produced {
            for consumable in 0..=exit.most_consumable {
                // A jump of `base·divisor` lands on `base·(rest ± divisor)`, whose core is that of the sum.
                let base = side.product(consumable, produced);
                let rest = side.product(at.consumable - consumable, at.produced - produced) * at.core;
                let sums = self.divisors.iter().map(|&divisor| side.direction.step(rest, divisor).max(1));
                if rest.is_multiple_of(3) {
                    // Then 3 divides no sum, which spares a search for its powers.
                    self.cores.extend(sums.map(|sum| sum >> sum.trailing_zeros()));
                } else {
                    self.cores.extend(sums.map(|sum| Parts::of(sum).core));
                }
                self.groups.push((exit, base));
            }
        }
    }
}
