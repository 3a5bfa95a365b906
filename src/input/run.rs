//! The fast path: a run of ascending numbers in plain digits.
//!
//! Ascending numbers rarely change in length, and one file keeps to one separator. So most *items*, a
//! number and the gap after it, are as wide as the one before and need no scanning: each is at a known
//! offset, and is checked and converted eight digits at a time.

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// A wider gap is left to the lexer.
const WIDEST_GAP: usize = 64;

/// What may stand between the numbers, beside spaces, tabs, commas and semicolons.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    WithinLine,
    AcrossLines,
    /// Each gap holds a line end.
    OneToALine,
}

/// Adds the items at the start of `text` to `stones`, until there are `most`. Each is followed by a digit.
///
/// Returns the bytes taken, and whether more text might continue the run.
pub fn take(text: &[u8], stones: &mut Vec<u64>, most: usize, gaps: Gaps) -> (usize, bool) {
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';');
    let is_gap = |byte: &u8| is_space(byte) || gaps != Gaps::WithinLine && matches!(byte, b'\r' | b'\n');
    let (mut taken, mut start) = (0, text.iter().take(WIDEST_GAP).take_while(|byte| is_space(byte)).count());
    while stones.len() < most {
        let item = &text[start..];
        let digits = item.iter().take(20).take_while(|byte| byte.is_ascii_digit()).count();
        let width = digits + item[digits..].iter().take(WIDEST_GAP).take_while(|byte| is_gap(byte)).count();
        let Some(next) = item.get(width) else { return (taken, true) };
        let gap = &item[digits..width];
        // Old Macs end lines with a lone CR, which is not counted here.
        let has_lone_return = (digits..width).any(|at| item[at] == b'\r' && item[at + 1] != b'\n');
        let is_gap_right =
            !gap.is_empty() && !has_lone_return && (gaps != Gaps::OneToALine || gap.contains(&b'\n'));
        let stone = str::from_utf8(&item[..digits]).ok().and_then(|digits| digits.parse().ok());
        let Some(stone) = stone.filter(|stone| stones.last().map_or(*stone == 0, |last| stone > last)) else {
            break;
        };
        if !is_gap_right || !next.is_ascii_digit() || digits > 1 && item[0] == b'0' {
            break;
        }
        stones.push(stone);
        let before = stones.len();
        if gap.len() <= 8 && digits <= 8 {
            push_alike(item, digits, width, most, stones, |item| eight_digits(word(item, 0), digits));
        } else if gap.len() <= 8 && digits <= 16 {
            push_alike(item, digits, width, most, stones, |item| {
                let high = eight_digits(word(item, 0), digits - 8)?;
                Some(high * 100_000_000 + eight_digits(word(item, digits - 8), 8)?)
            });
        }
        // A digit follows each of these items but the last, which goes through the checks above.
        stones.truncate(before.max(stones.len() - 1));
        start += (1 + stones.len() - before) * width;
        taken = start;
    }
    (taken, false)
}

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
    let mask = u64::MAX >> (64 - 8 * (width - digits));
    let gap = word(first, digits) & mask;
    let mut rest = &text[width..];
    let mut batch = [0; 64];
    for _ in 0..(most - stones.len()) / batch.len() {
        for i in 0..batch.len() {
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
