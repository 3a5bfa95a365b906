//! The two judgements that the grammar rests on: does this bracket open a list, and is this line
//! data or prose? Both lean toward data, because doubtful data ends in an error, while prose is
//! passed over in silence.

use super::number::Flaw;
use super::token::{Bracket, Kind, Tokens};
use super::words::{Meaning, meaning, weight};

/// A bracket or a line is judged by this many tokens at most.
const TOKENS_JUDGED: usize = 48;

/// A row shows its first separator within this many bytes.
const ROW_BYTES: usize = 64;

/// A label of more words is a sentence.
const LABEL_WORDS: usize = 6;

/// Whether a bracket opens a list, given the token before it and those after it.
pub fn opens_list(bracket: Bracket, before: Kind, mut inside: Tokens) -> bool {
    let starts_with = inside.next_kind();
    let (mut numbers, mut words, mut is_closed) = (0, 0, false);
    for (kind, _) in inside.by_ref().take(TOKENS_JUDGED) {
        match kind {
            Kind::Number(_) | Kind::Flawed(_) if numbers == 1 && words == 0 => return true,
            Kind::Number(_) | Kind::Flawed(_) => numbers += 1,
            Kind::Open(_) | Kind::Colon | Kind::Relation => return false,
            Kind::Comment => break,
            Kind::Close(_) => {
                is_closed = true;
                break;
            }
            _ => words += 1,
        }
    }
    let after = inside.next_kind();
    let is_subscript = matches!(before, Kind::Word | Kind::Close(Bracket::Curly))
        && matches!(after, Some(Kind::Relation | Kind::Colon));
    let is_zero = starts_with == Some(Kind::Number(0));
    match (bracket, numbers, words) {
        // An empty list, unless it is a type such as `[]int` or `int []`, or a code block.
        (Bracket::Square, 0, 0) if is_closed => before != Kind::Word && after != Some(Kind::Word),
        (Bracket::Curly, 0, 0) if is_closed => before == Kind::Colon,
        // One number that is repeated, as in `[0] * n`, or compared, as in `stones\[0\] == 0`.
        (_, 1, 0) if is_closed && inside.clone().next().is_some_and(|(_, text)| text == b"*") => false,
        (_, 1, 0) if is_closed && is_subscript => false,
        // One number, unless it is an argument, an exponent or a tag such as `[403] Frog Jump`.
        (Bracket::Round, 1, 0) if is_closed => is_zero && before != Kind::Word,
        (Bracket::Curly, 1, 0) if is_closed => before != Kind::Symbol,
        (Bracket::Square, 1, 0) if is_closed => {
            is_zero || after != Some(Kind::Word) && !inside.rest().starts_with(b"(")
        }
        (Bracket::Square, ..) if starts_with.is_some_and(Kind::is_numeric) => true,
        _ => numbers > words,
    }
}

/// Words that name what follows them: `Case 1:`, `int n =`, `from`.
pub struct Label {
    /// Separators not counted.
    pub tokens: usize,
    words: usize,
    pub meaning: Option<Meaning>,
    pub has_colon: bool,
    /// Whether it is just a number, as in `1.` or `1:`.
    is_ordinal: bool,
}

impl Label {
    /// The label at the front of `tokens`. A line may also start with a bullet or an ordinal.
    pub fn at(mut tokens: Tokens, starts_line: bool) -> Option<Self> {
        let mut label = Self { tokens: 0, words: 0, meaning: None, has_colon: false, is_ordinal: false };
        while let Some((kind, text)) = tokens.next() {
            let is_first = label.tokens == 0;
            label.tokens += 1;
            match kind {
                Kind::Colon if !is_first || starts_line => return Some(Self { has_colon: true, ..label }),
                Kind::Symbol | Kind::Relation if is_first && starts_line => {
                    return ["-", "*", "+", ">", "•"].map(str::as_bytes).contains(&text).then_some(label);
                }
                Kind::Number(_) if is_first && starts_line => {
                    label.is_ordinal = true;
                    let has_stop = tokens.rest().starts_with(b". ") && tokens.next_kind().is_some();
                    let is_closed = tokens.next_kind() == Some(Kind::Close(Bracket::Round));
                    if has_stop || is_closed {
                        return Some(Self { tokens: 1 + usize::from(is_closed), ..label });
                    } else if tokens.next_kind() != Some(Kind::Colon) {
                        return None;
                    }
                }
                Kind::Number(_) if !is_first && tokens.next_kind() == Some(Kind::Colon) => {}
                Kind::Word if label.tokens <= TOKENS_JUDGED => {
                    let meaning = meaning(text);
                    label.words += weight(text);
                    if !label.introduces_no_input() {
                        label.meaning = match (label.meaning, meaning) {
                            (Some(Meaning::From), Some(Meaning::To)) => Some(Meaning::FromThenTo),
                            (Some(Meaning::To), Some(Meaning::From)) => Some(Meaning::ToThenFrom),
                            (earlier, Some(Meaning::And) | None) => earlier.or(meaning),
                            (_, later) => later,
                        };
                    }
                    let is_short = matches!(meaning, Some(Meaning::From | Meaning::To | Meaning::And));
                    if is_first && is_short && tokens.next_kind().is_some_and(Kind::is_numeric) {
                        return Some(label);
                    }
                }
                _ => return None,
            }
        }
        None
    }

    pub fn introduces_no_input(&self) -> bool {
        matches!(self.meaning, Some(Meaning::Answer | Meaning::Remark))
    }
}

/// What a line holds, outside its labels.
#[derive(Default)]
pub struct Line {
    pub numbers: usize,
    /// The first of them.
    pub first: Option<Kind>,
    /// Whether words stand before it.
    pub is_labelled: bool,
    pub has_ordinal: bool,
    /// Whether it holds something like `0-1-3`, which may be meant as a river.
    pub has_garbled_zero: bool,
    /// Whether it is a spreadsheet's row: it has a tab, `;`, `|`, or a comma without a space after it.
    pub is_row: bool,
    /// The different meanings of its words, in order.
    pub meanings: Vec<Meaning>,
    /// Whether a label such as `Output:` has something after it.
    pub has_remark: bool,
    words: usize,
    garbled: usize,
    /// Whether all of it is a comment or a Markdown heading.
    is_comment: bool,
    has_list: bool,
    has_colon: bool,
    /// Whether it compares things, or trails off after starting with words.
    is_sentence: bool,
    /// The numbers at the end of the line with nothing between them, and whether a colon leads them.
    tail: (usize, bool),
    starts_with_two: bool,
    has_zero_then_number: bool,
}

impl Line {
    pub fn survey(mut tokens: Tokens) -> Self {
        let text = tokens.rest().iter().take(ROW_BYTES).take_while(|byte| !b"\r\n".contains(byte));
        let mut pairs = text.zip(tokens.rest().iter().skip(1).chain(b"\n"));
        let is_row = pairs.any(|(byte, next)| b"\t;|".contains(byte) || *byte == b',' && *next != b' ');
        let mut line = Self { is_row, ..Self::default() };
        let mut previous = Kind::Newline;
        for _ in 0..TOKENS_JUDGED {
            let starts_line = line.numbers + line.words == 0 && !line.is_labelled;
            // A word straight after another has been tried as part of a label already.
            if previous != Kind::Word
                && let Some(label) = Label::at(tokens.clone(), starts_line)
            {
                tokens.nth(label.tokens - 1);
                line.add_label(&label, tokens.next_kind().is_some());
                previous = Kind::Colon;
                continue;
            }
            let Some((kind, text)) = tokens.next() else { break };
            match kind {
                Kind::Comment if starts_line => line.is_comment = true,
                Kind::Comment => break,
                Kind::Open(bracket) if opens_list(bracket, previous, tokens.clone()) => line.has_list = true,
                Kind::Open(_) | Kind::Close(_) | Kind::Colon => {}
                Kind::Flawed(Flaw::Garbled) => {
                    line.garbled += 1;
                    line.has_garbled_zero |= text.starts_with(b"0");
                }
                Kind::Number(_) | Kind::Flawed(_) => line.add_number(kind, previous),
                _ => line.add_word(kind, text),
            }
            if line.has_list || line.starts_with_two && line.numbers > 2 {
                break;
            }
            previous = kind;
        }
        line
    }

    fn add_label(&mut self, label: &Label, has_value: bool) {
        self.is_labelled |= self.numbers == 0;
        self.has_remark |= self.numbers == 0 && label.introduces_no_input() && has_value;
        self.words += if label.words > LABEL_WORDS { label.words } else { 0 };
        self.add_meaning(label.meaning);
        self.has_colon |= label.has_colon;
        self.has_ordinal |= label.is_ordinal;
        self.tail = (0, label.has_colon);
    }

    fn add_number(&mut self, kind: Kind, previous: Kind) {
        self.first.get_or_insert(kind);
        self.numbers += 1;
        self.tail.0 += 1;
        self.starts_with_two |= self.numbers == 2 && previous.is_numeric() && self.words == 0;
        self.has_zero_then_number |= previous == Kind::Number(0);
    }

    fn add_word(&mut self, kind: Kind, text: &[u8]) {
        self.is_labelled |= self.numbers == 0 && kind == Kind::Word;
        self.is_sentence |= kind == Kind::Relation || kind == Kind::Ellipsis && self.is_labelled;
        self.words += weight(text);
        self.add_meaning(meaning(text));
        self.tail = (0, false);
    }

    fn add_meaning(&mut self, meaning: Option<Meaning>) {
        self.meanings.extend(meaning.filter(|meaning| !self.meanings.contains(meaning)));
    }

    /// Whether the line could be the header of some columns.
    pub fn is_header(&self) -> bool {
        self.numbers == 0 && (self.words == 2 || self.is_row && self.words <= 2 * LABEL_WORDS)
    }

    /// Whether the line is a row of one number and one word, as in `l0,27`.
    pub fn is_damaged_pair(&self) -> bool {
        self.is_row
            && self.numbers == 1
            && self.words == 1
            && !(self.has_list || self.is_comment || self.has_colon)
    }

    /// Whether the line starts with a number above `last`, and is no sentence about it.
    pub fn starts_above(&self, last: u64) -> bool {
        let is_plain = !(self.is_labelled || self.is_sentence || self.has_list || self.is_comment);
        is_plain && matches!(self.first, Some(Kind::Number(first)) if first > last)
    }

    /// Whether the line heads a block of answers, like `Sample Output 1`.
    pub fn is_answer_heading(&self) -> bool {
        let is_short = self.words <= 3 && self.numbers <= 1 && !self.has_list;
        is_short && self.meanings.contains(&Meaning::Answer)
    }

    /// Whether the line spells the start of a river, whatever else is on it.
    pub fn shows_a_river(&self) -> bool {
        self.has_zero_then_number && !self.is_comment
    }

    /// Whether the line ends in a colon and two numbers, whatever else is on it.
    pub fn shows_a_pair(&self) -> bool {
        self.tail == (2, true) && !self.has_list && !self.is_comment
    }

    /// Whether numbers dominate the line. Less is enough where numbers are expected.
    pub fn is_data(&self, expects_numbers: bool) -> bool {
        if self.is_comment
            || self.has_remark
            || self.meanings.contains(&Meaning::Month) && self.words > 0 && self.numbers <= 2
        {
            return false;
        }
        let is_plain = !self.is_sentence && !self.has_list;
        let is_dominated = self.numbers >= 2 && self.numbers > self.words;
        let has_no_words = self.words == 0 && self.numbers + self.garbled > 0;
        let may_continue = expects_numbers && !self.is_labelled && self.words <= 1 && self.numbers > 0;
        self.starts_with_two || is_plain && (is_dominated || has_no_words || may_continue)
    }
}
