//! The fast path of the reader.
//!
//! Ascending numbers rarely change in length, and one file keeps to one separator. So a list is
//! mostly a *run* of items of one width, which need no scanning: each is at a known offset, and is
//! checked and converted eight digits at a time. Whatever breaks the pattern goes to the lexer.

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// How far a run has moved the cursor.
#[derive(Default)]
pub struct Run {
    pub bytes: usize,
    pub lines: u64,
    /// The bytes after the run's last line end; all of them if it has none.
    pub last_line_bytes: u64,
}

impl Run {
    /// Appends the run at the start of `text`, which follows the last of `stones`.
    pub fn read(text: &[u8], stones: &mut Vec<u64>, most: usize) -> Self {
        let gap = text.iter().take(9).take_while(|byte| b", \t;\"\r\n".contains(byte)).count();
        let digits = text[gap..].iter().take(17).take_while(|byte| byte.is_ascii_digit()).count();
        if !(1..=8).contains(&gap) || !(1..=16).contains(&digits) || text[gap] == b'0' {
            return Self::default();
        }
        let (separator, width) = (&text[..gap], gap + digits);
        let lines = separator.iter().filter(|&&byte| byte == b'\n').count();
        // Old Macs end lines with a lone CR, which only the lexer counts.
        if separator.iter().enumerate().any(|(i, &byte)| byte == b'\r' && text[i + 1] != b'\n') {
            return Self::default();
        }

        let before = stones.len();
        let room = most.saturating_sub(before);
        if digits <= 8 {
            push_items(text, gap, width, room, stones, |item| eight_digits(word(item, gap), digits));
        } else {
            push_items(text, gap, width, room, stones, |item| {
                let high = eight_digits(word(item, gap), digits - 8)?;
                Some(high * 100_000_000 + eight_digits(word(item, width - 8), 8)?)
            });
        }
        // Only the item after it shows that a number has ended there, so the last one is put back.
        let count = (stones.len() - before).saturating_sub(1);
        stones.truncate(before + count);
        let last_line = match separator.iter().rposition(|&byte| byte == b'\n') {
            Some(newline) if count > 0 => width - newline - 1,
            _ => count * width,
        };
        Self { bytes: count * width, lines: (count * lines) as u64, last_line_bytes: last_line as u64 }
    }
}

/// An item with room to load a word anywhere in it.
type Item = [u8; 32];

#[inline(always)]
fn push_items(
    text: &[u8],
    gap: usize,
    width: usize,
    room: usize,
    stones: &mut Vec<u64>,
    value: impl Fn(&Item) -> Option<u64>,
) {
    let (Some(first), Some(&(mut last))) = (text.first_chunk(), stones.last()) else { return };
    let mask = u64::MAX >> (64 - 8 * gap);
    let separator = word(first, 0) & mask;
    let mut rest = text;
    let mut batch = [0; 64];
    for _ in 0..room / batch.len() {
        for i in 0..batch.len() {
            let item = rest.first_chunk().filter(|item| word(item, 0) & mask == separator);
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
