//! Memory for a long river.
//!
//! Touching fresh memory 4 KiB at a time takes as long as reading the stones that go there. So a
//! river that grows long moves, once, into address space for the longest there can be, which Linux
//! is asked to back with huge pages. Only the part that gets written becomes memory.

use rustix::mm::{Advice, madvise};
use stonehop::input::MAX_BYTES;

/// Moving earlier would make batches of middling rivers pay for a huge page each.
const LONG: usize = 30_000;

/// All but the first ten million stones take nine bytes or more to write.
const MOST: usize = (MAX_BYTES / 8) as usize;

const HUGE_PAGE: usize = 2 << 20;

#[allow(unsafe_code)]
pub fn reserve(stones: &mut Vec<u64>) {
    let mut room: Vec<u64> = Vec::new();
    if stones.len() < LONG || stones.capacity() >= MOST || room.try_reserve_exact(MOST).is_err() {
        return;
    }
    let spare = room.spare_capacity_mut();
    let skipped = spare.as_ptr().align_offset(HUGE_PAGE).min(spare.len());
    let aligned = &mut spare[skipped..];
    // SAFETY: the range lies within the buffer, and this advice changes no contents. A kernel that
    // refuses it only leaves the small pages.
    let _ = unsafe { madvise(aligned.as_mut_ptr().cast(), size_of_val(aligned), Advice::LinuxHugepage) };
    room.extend_from_slice(stones);
    *stones = room;
}
