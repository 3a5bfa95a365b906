//! Random puzzles, printed in random spellings and read back.

use std::io::Read;

use fastrand::Rng;

use super::{Cases, Rivers, Text, Trips};

/// Delivers its bytes in pieces of random sizes, as a pipe may.
struct Trickle(std::io::Cursor<Vec<u8>>, Rng);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = 1 << self.1.u32(0..14);
        let size = self.1.usize(1..=most).min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn pick<'a>(rng: &mut Rng, options: &[&'a str]) -> &'a str {
    options[rng.usize(..options.len())]
}

fn spell_number(rng: &mut Rng, style: u8, value: u64) -> String {
    let plain = value.to_string();
    let stem = plain.trim_end_matches('0');
    match if style == 0 { rng.u8(1..8) } else { style } {
        1 => plain.chars().filter_map(|c| char::from_u32(c as u32 + 0xFEE0)).collect(),
        2 if value >= 1000 => format!("{}_{:03}", value / 1000, value % 1000),
        3 if value > 0 => format!("{stem}e{}", plain.len() - stem.len()),
        4 => format!("\"{plain}\""),
        5 => format!("{plain}.0"),
        _ => plain,
    }
}

fn spell_numbers(rng: &mut Rng, values: &[u64], separators: &[&str]) -> String {
    let (style, usual, is_mixed) = (rng.u8(..16), pick(rng, separators), rng.u8(..6) == 0);
    let mut text = spell_number(rng, style, values[0]);
    for &value in &values[1..] {
        text += if is_mixed { pick(rng, separators) } else { usual };
        text += &spell_number(rng, style, value);
    }
    text + pick(rng, &["", "", ","])
}

/// The text with random line ends, in a random encoding.
fn save(rng: &mut Rng, text: &str) -> Text {
    let text = text.replace('\n', pick(rng, &["\n", "\r\n", "\r"]));
    let marked = || std::iter::once(0xFEFF).chain(text.encode_utf16());
    let bytes = match rng.u8(..5) {
        0 => marked().flat_map(u16::to_le_bytes).collect(),
        1 => marked().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{FEFF}{text}").into_bytes(),
        _ => text.into_bytes(),
    };
    Text::saved(Trickle(std::io::Cursor::new(bytes), rng.fork()))
}

fn read_all<C: Cases>(mut cases: C) -> Result<Vec<C::Puzzle>, String> {
    let all = std::iter::from_fn(|| cases.next_case().transpose());
    all.map(|case| case.map(|case| case.puzzle).map_err(|error| error.to_string())).collect()
}

fn random_stones(rng: &mut Rng) -> Vec<u64> {
    let (widest, most) = (1 << rng.u32(0..56), [3, 12, 300][rng.usize(..3)]);
    let gaps: Vec<u64> = (0..rng.usize(1..most)).map(|_| rng.u64(1..=widest)).collect();
    std::iter::once(0).chain(gaps.iter().scan(0, |at, gap| Some((*at += gap, *at).1))).collect()
}

const SEPARATORS: [&str; 10] = [",", ", ", " ", "\t", ";", "，", "\u{A0}", "\n", ",\n    ", "\n\n"];
const TITLES: [&str; 5] = ["", "\n", "Example 2:\n", "示例 1：\n", "2 <= stones.length <= 2000\n"];

#[test]
fn rivers_read_back() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..1500 {
        let rivers: Vec<Vec<u64>> = (0..rng.usize(1..4)).map(|_| random_stones(&mut rng)).collect();
        let (mut text, is_counted) = (String::new(), rng.u8(..4) == 0);
        for stones in &rivers {
            let numbers = spell_numbers(&mut rng, stones, &SEPARATORS);
            text += pick(&mut rng, &TITLES);
            text += &match rng.u8(..7) {
                _ if is_counted => format!("{}\n{numbers}\n", stones.len()),
                0 => format!("**Input:** stones = `[{numbers}]`, as in stones[0]\n"),
                1 => format!("int[] a = new int[] {{{numbers}}};\n"),
                2 => format!("输入：［{numbers}］\n"),
                3 => format!("[\n{numbers}\n]\n"),
                4 => format!("stones: {numbers}\n"),
                _ => format!("{numbers}\n"),
            };
        }
        let read = read_all(Rivers::new(save(&mut rng, &text)));
        let read = read.map(|read| read.iter().map(|river| river.stones().to_vec()).collect());
        assert_eq!(read, Ok(rivers), "{text}");
    }
}

#[test]
fn trips_read_back() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..3000 {
        let count = rng.usize(1..5);
        let mut slab = || (rng.u64(..) >> rng.u32(..64)).max(1);
        let pairs: Vec<[u64; 2]> = (0..count).map(|_| [slab(), slab()]).collect();
        let mut text = pick(&mut rng, &["", "N,M\n", "输入例子:\n"]).to_owned();
        for pair in &pairs {
            let [n, m] = pair.map(|slab| spell_number(&mut rng, 0, slab));
            // One number and a comma, after a full row, is a row with an empty cell.
            let is_half_row = |text: &String| text.contains('\n') && text.contains(',');
            let both = std::iter::repeat_with(|| spell_numbers(&mut rng, pair, &SEPARATORS))
                .find(|text| !is_half_row(text))
                .unwrap();
            text += &match rng.u8(..7) {
                0 => format!("N = {n}，M = {m}\n"),
                1 => format!("M: {m}\nN: {n}\n"),
                2 => format!("assert jumps({n}, {m}) == 5\n"),
                3 => format!("Input: {both}\nOutput: 5\n"),
                4 => format!("[{both}]\n"),
                _ => format!("{both}\n"),
            };
        }
        let read = read_all(Trips::new(save(&mut rng, &text)));
        let read = read.map(|read| read.iter().map(|trip| [trip.from(), trip.to()]).collect());
        assert_eq!(read, Ok(pairs), "{text}");
    }
}

/// The fast path must hand over at the very byte where a run goes wrong.
#[test]
fn a_fault_in_a_long_list_is_placed_exactly() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..300 {
        let (separator, first) = (pick(&mut rng, &SEPARATORS), 10u64.pow(rng.u32(2..18)));
        let stones = |range: std::ops::Range<u64>| {
            range.map(|i| format!("{}{separator}", first + i)).collect::<String>()
        };
        let good = rng.u64(1..900);
        let before = format!("[0{separator}{}", stones(0..good));
        let bad = [format!("{first}"), format!("{}x", first / 10), format!("{}.5", first + good)];
        let text = format!("{before}{}{separator}{}]", bad[rng.usize(..3)], stones(good + 1..good + 200));
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let place = format!("line {}, column {column}:", before.matches('\n').count() + 1);
        let error = read_all(Rivers::new(save(&mut rng, &text))).unwrap_err();
        assert!(error.starts_with(&place), "{error}\nexpected {place}");
    }
}
