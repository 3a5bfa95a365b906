//! A proof, from one short stretch, that a river cannot be crossed.
//!
//! To learn which states really reach a place, the sweep must cover all the river before it. But
//! suppose that *every* jump over that place could be made, up to the longest that the frog has room
//! to work up to. If even then it gets no further than a little way on, it cannot cross, and the river
//! before that place does not matter. If it gets through, we have learned nothing.

use super::sweep::Sweep;

/// The test covers so many of the longest jumps before and after the place where the probe stopped.
/// More find longer barriers, and are wasted where there is none.
const JUMPS_BEFORE: u64 = 2;
const JUMPS_AFTER: u64 = 32;

/// Setting up a sweep costs about this much work, and one unit more for so many jump lengths.
const SETUP_WORK: u64 = 1024;
const LENGTHS_PER_WORK: u64 = 4;

/// Whether the stones around `place`, a reachable stone, stop a frog of any speed. It may miss a
/// barrier, above all one that takes more than `max_work` or `max_bytes` to prove.
pub fn is_near(stones: &[u64], place: u64, max_work: u64, max_bytes: usize) -> bool {
    // A jump of k follows jumps of 1, 2, …, k - 1, which take k - 1 stones and k(k - 1)/2 positions.
    let stones_before = stones.partition_point(|&stone| stone < place) as u64;
    let longest = stones_before.min(place.saturating_mul(2).isqrt()) + 1;
    let first_block = place.saturating_sub(JUMPS_BEFORE * longest) / 64;
    if first_block == 0 || SETUP_WORK + longest / LENGTHS_PER_WORK > max_work {
        return false;
    }
    let Some(mut sweep) = Sweep::assuming_every_jump(stones, first_block, longest, max_work, max_bytes)
    else {
        return false;
    };
    let end = stones[stones.len() - 1].min(place.saturating_add(JUMPS_AFTER * longest));
    loop {
        match sweep.advance() {
            Ok(true) if sweep.block().farthest() < end && sweep.work() <= max_work => {}
            Ok(true) | Err(_) => return false,
            Ok(false) => return true,
        }
    }
}
