//! Memory for a long river.
//!
//! Touching fresh memory 4 KiB at a time takes longer than parsing the stones that go there. So a
//! river that grows long moves, once, into address space for the longest there can be, which Linux
//! is asked to back with huge pages. Only the part that gets written becomes memory.

use super::MAX_BYTES;

/// Moving earlier would make batches of middling rivers pay for a huge page each.
const LONG: usize = 30_000;

/// All but the first ten million stones take nine bytes or more to write.
const MOST: usize = (MAX_BYTES / 8) as usize;

pub fn make_room(stones: &mut Vec<u64>) {
    let mut roomy: Vec<u64> = Vec::new();
    if cfg!(target_os = "linux")
        && stones.len() >= LONG
        && stones.capacity() < MOST
        && roomy.try_reserve_exact(MOST).is_ok()
    {
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(&mut roomy);
        roomy.extend_from_slice(stones);
        *stones = roomy;
    }
}

/// Gives back the address space that a finished river has not used.
pub fn release_room(stones: &mut Vec<u64>) {
    stones.shrink_to(2 * stones.len().max(LONG));
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages(buffer: &mut Vec<u64>) {
    const HUGE_PAGE: usize = 2 << 20;
    let spare = buffer.spare_capacity_mut();
    let skipped = spare.as_ptr().align_offset(HUGE_PAGE).min(spare.len());
    let aligned = &mut spare[skipped..];
    // SAFETY: the range lies within the buffer, and this advice changes no contents. A kernel that
    // refuses it only leaves the small pages.
    let _ = unsafe {
        rustix::mm::madvise(
            aligned.as_mut_ptr().cast(),
            size_of_val(aligned),
            rustix::mm::Advice::LinuxHugepage,
        )
    };
}
