//! The few words that the reader understands. Any other word is a label or prose.

use super::token::{fold, is_ideograph};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// Names the start slab.
    From,
    /// Names the target slab.
    To,
    /// Stands between two numbers.
    And,
    /// Introduces the answer to a case.
    Answer,
    /// Introduces something else that is not input.
    Remark,
    /// Makes the numbers after it a date.
    Month,
    /// Heads a block of input.
    Input,
    /// Makes the brackets after it a range, and no list.
    Range,
    /// A label that names both slabs, as in `N, M = 4, 24`.
    FromThenTo,
    ToThenFrom,
}

impl Meaning {
    pub fn names_a_slab(self) -> bool {
        matches!(self, Self::From | Self::To)
    }
}

/// What programs and spreadsheets put where a number is missing.
pub fn is_placeholder(word: &[u8]) -> bool {
    ["nan", "null", "none", "na", "n/a", "inf", "infinity", "undefined"]
        .iter()
        .any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

const WORDS: [(Meaning, &[&str], &[&str]); 8] = [
    (Meaning::Input, &["input"], &["输入"]),
    (Meaning::Range, &["range"], &[]),
    (Meaning::Month, &MONTHS, &[]),
    (Meaning::From, &["n", "from", "start"], &["从", "起点"]),
    (Meaning::To, &["m", "to", "end", "target"], &["到", "跳到", "终点", "目标"]),
    (Meaning::And, &["and"], &["和"]),
    (
        Meaning::Answer,
        &["output", "expected", "answer", "result", "returns", "jumps"],
        &["输出", "答案", "返回"],
    ),
    (Meaning::Remark, &["explanation", "route", "limit", "date", "id"], &["解释", "说明", "限制"]),
];

pub fn meaning(word: &[u8]) -> Option<Meaning> {
    let folded: String;
    let word = if word.is_ascii() {
        word
    } else {
        folded = String::from_utf8_lossy(word).chars().map(fold).collect();
        folded.as_bytes()
    };
    // `start_slab` means what `start` does.
    let word = word.split(|&byte| byte == b'_').next()?;
    let found = WORDS.iter().find(|(meaning, english, chinese)| {
        // Chinese has no spaces, so a heading such as 输出例子 is one word that holds another.
        let is_heading =
            matches!(meaning, Meaning::Answer | Meaning::Remark | Meaning::Input) && word.len() <= 18;
        let holds =
            |known: &[u8]| word == known || is_heading && word.windows(known.len()).any(|w| w == known);
        english.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
            || !word.is_ascii() && chinese.iter().any(|known| holds(known.as_bytes()))
    });
    found.map(|&(meaning, ..)| meaning)
}

/// How many words this is: two ideographs make about one.
pub fn weight(word: &[u8]) -> usize {
    if word.is_ascii() {
        return 1;
    }
    (String::from_utf8_lossy(word).chars().filter(|&c| is_ideograph(c)).count() / 2).max(1)
}
