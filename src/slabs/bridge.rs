//! A jump from one sorted set of slabs to another.

use rayon::prelude::*;

use super::ball::TASK;
use super::jumps::{Direction, is_jump};

/// Up to this many targets, a division for each is faster than factoring a source.
const FEW_TARGETS: usize = 100;

/// A jump from the first of `sources` that has one to any of `targets`, as its two ends.
pub fn bridge(sources: &[u64], direction: Direction, targets: &[u64]) -> Option<(u64, u64)> {
    let limit = *if direction == Direction::Forward { targets.last() } else { targets.first() }?;
    if targets.len() <= FEW_TARGETS {
        return sources.iter().find_map(|&slab| {
            let farthest = direction.step(slab, direction.longest(slab, limit));
            let near = &targets[targets.partition_point(|&target| target < slab.min(farthest))..];
            let mut near = near.iter().take_while(|&&target| target <= slab.max(farthest));
            near.find(|&&target| is_jump(slab.min(target), slab.max(target))).map(|&target| (slab, target))
        });
    }
    let filter = Filter::new(targets);
    let is_target = |slab: &u64| filter.may_hold(*slab) && targets.binary_search(slab).is_ok();
    let scan = |slabs: &[u64]| {
        let mut buffer = Vec::new();
        slabs
            .iter()
            .find_map(|&slab| Some((slab, direction.neighbours(slab, limit, &mut buffer).find(is_target)?)))
    };
    if sources.len() <= TASK { scan(sources) } else { sources.par_chunks(TASK).find_map_first(scan) }
}

/// A Bloom filter that spares nearly every miss its binary search. A slab's bits share one word.
struct Filter {
    words: Vec<u64>,
}

impl Filter {
    fn new(slabs: &[u64]) -> Self {
        let mut filter = Self { words: vec![0; (slabs.len() / 4).next_power_of_two()] };
        for &slab in slabs {
            let (word, bits) = filter.place(slab);
            filter.words[word] |= bits;
        }
        filter
    }

    fn may_hold(&self, slab: u64) -> bool {
        let (word, bits) = self.place(slab);
        self.words[word] & bits == bits
    }

    fn place(&self, slab: u64) -> (usize, u64) {
        let hash = slab.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bits = 1 << (hash >> 58) | 1 << (hash >> 52 & 63) | 1 << (hash >> 46 & 63);
        ((hash >> 24) as usize & (self.words.len() - 1), bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_bridge_finds_the_first_source_with_a_jump() {
        let mut rng = fastrand::Rng::with_seed(13);
        let mut found = [0, 0];
        for round in 0..300 {
            let (sizes, range) = ([[3, 30], [20, 300], [TASK + 200, 120]][round % 3], 1 << rng.u32(8..22));
            let [sources, targets] = sizes.map(|size| {
                let slabs: std::collections::BTreeSet<u64> = (0..size).map(|_| rng.u64(1..range)).collect();
                Vec::from_iter(slabs)
            });
            let direction = if rng.bool() { Direction::Forward } else { Direction::Backward };
            let joins = |source: u64, target: u64| {
                let (from, to) =
                    if direction == Direction::Forward { (source, target) } else { (target, source) };
                from + 1 < to && to < 2 * from && from % (to - from) == 0
            };
            let expected =
                sources.iter().copied().find(|&source| targets.iter().any(|&target| joins(source, target)));
            let jump = bridge(&sources, direction, &targets);
            assert_eq!(jump.map(|(source, _)| source), expected);
            assert!(jump.is_none_or(|(source, target)| joins(source, target) && targets.contains(&target)));
            found[usize::from(jump.is_some())] += 1;
        }
        assert!(found.iter().all(|&count| count > 50), "{found:?}");
    }
}
