//! The fast path: a run of ascending numbers in plain digits.
//!
//! Ascending numbers rarely change in length, and one file keeps to one separator. So most *items*, a
//! number and the gap after it, are as wide as the one before and need no scanning: each is at a known
//! offset, and is checked and converted eight digits at a time.

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// A wider gap is left to the lexer.
const WIDEST_GAP: usize = 64;

/// Adds the items at the start of `text` to `stones`, until there are `most`. It leaves the last one,
/// which may turn out to be a label, or the count of the next river.
///
/// Returns the bytes taken, and whether more text might continue the run.
pub fn take(text: &[u8], stones: &mut Vec<u64>, most: usize, over_lines: bool) -> (usize, bool) {
    let is_gap = |at: &usize| match text[*at..] {
        [b' ' | b'\t' | b',' | b';', ..] => true,
        [b'\n', ..] | [b'\r', b'\n', ..] | [b'\r'] => over_lines,
        _ => false,
    };
    let (given, mut start, mut width) = (stones.len(), 0, 0);
    let wants_more = loop {
        let item = &text[start..];
        let digits = item.iter().take(20).take_while(|byte| byte.is_ascii_digit()).count();
        let gap = (start + digits..text.len()).take(WIDEST_GAP).take_while(is_gap).count();
        if stones.len() > most || digits + gap == item.len() {
            break stones.len() <= most;
        }
        let stone = item[..digits]
            .iter()
            .try_fold(0u64, |value, digit| value.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
        match stone.filter(|stone| stones.last().is_none_or(|last| stone > last)) {
            Some(stone) if digits > 0 && gap > 0 && (digits == 1 || item[0] != b'0') => stones.push(stone),
            _ => break false,
        }
        let before = stones.len();
        width = digits + gap;
        if gap <= 8 && digits <= 8 {
            push_alike(item, digits, width, most, stones, |item| eight_digits(word(item, 0), digits));
        } else if gap <= 8 && digits <= 16 {
            push_alike(item, digits, width, most, stones, |item| {
                let high = eight_digits(word(item, 0), digits - 8)?;
                Some(high * 100_000_000 + eight_digits(word(item, digits - 8), 8)?)
            });
        }
        // The gap after the last of them may be wider, so that one is measured again.
        stones.truncate(before.max(stones.len() - 1));
        start += (1 + stones.len() - before) * width;
    };
    stones.truncate(given.max(stones.len().saturating_sub(1)));
    (start - width, wants_more)
}

/// Stones that are added at once. More saves checks of capacity, but costs more at each change of width.
const BATCH: usize = 64;

/// An item with room to load a word anywhere in it.
type Item = [u8; 32];

/// Adds the ascending items that follow the first in `text`, while they have its width and its gap.
#[inline(always)]
fn push_alike(
    text: &[u8],
    digits: usize,
    width: usize,
    most: usize,
    stones: &mut Vec<u64>,
    value: impl Fn(&Item) -> Option<u64>,
) {
    let (Some(first), Some(&(mut last))) = (text.first_chunk(), stones.last()) else { return };
    let batches = most.saturating_sub(stones.len()) / BATCH;
    if batches == 0 {
        return;
    }
    let mask = u64::MAX >> (64 - 8 * (width - digits));
    let gap = word(first, digits) & mask;
    let mut rest = &text[width..];
    let mut batch = [0; BATCH];
    for _ in 0..batches {
        for i in 0..BATCH {
            let item = rest.first_chunk().filter(|item| word(item, digits) & mask == gap);
            match item.and_then(&value) {
                Some(stone) if stone > last => (batch[i], last) = (stone, stone),
                _ => return stones.extend_from_slice(&batch[..i]),
            }
            rest = &rest[width..];
        }
        stones.extend_from_slice(&batch);
    }
}

#[inline(always)]
fn word(item: &Item, offset: usize) -> u64 {
    u64::from_le_bytes(item[offset..].first_chunk().copied().unwrap_or_default())
}

/// The number that the first `count` bytes of `word` spell, if they are all digits.
#[inline(always)]
fn eight_digits(word: u64, count: usize) -> Option<u64> {
    let digits = (word ^ ZEROS) << (64 - 8 * count);
    // Adding 118 sets the top bit of each byte above 9.
    if (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    // Each step joins neighbours: digits to pairs, pairs to fours, fours to the whole.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}
