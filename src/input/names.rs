//! The few names that the reader knows, as keys, column headers and labels.

use super::token::fold;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    From,
    To,
    Stones,
    Position,
    Input,
    /// Something other than input.
    Answer,
    Explanation,
    Total,
}

/// No name is longer, in bytes.
const LONGEST: usize = 40;

/// A name in lower case, without quotes, a remark in brackets, or `slab` at its end.
fn simplified(text: &str) -> String {
    let letters = text.chars().take(LONGEST).map(fold).take_while(|c| !"([".contains(*c));
    let name: String = letters.filter(|c| !c.is_whitespace() && !"\"'`*_".contains(*c)).collect();
    let name = name.to_lowercase();
    name.strip_suffix("slab").unwrap_or(&name).to_owned()
}

impl Name {
    pub fn of(text: &str, puzzle: Puzzle) -> Option<Self> {
        Some(match (simplified(text).as_str(), puzzle) {
            ("n" | "from" | "start" | "从" | "起点", Puzzle::Slabs) => Self::From,
            ("m" | "to" | "end" | "target" | "到" | "跳到" | "终点" | "目标", Puzzle::Slabs) => {
                Self::To
            }
            ("stones" | "石子" | "石头", Puzzle::Frog) => Self::Stones,
            ("position" | "positions" | "位置", Puzzle::Frog) => Self::Position,
            ("input" | "输入", _) => Self::Input,
            ("output" | "expected" | "answer" | "result" | "returns" | "route" | "id", _) => Self::Answer,
            ("explanation", _) => Self::Explanation,
            ("total" | "totals" | "subtotal" | "grandtotal" | "sum" | "合计" | "总计", _) => Self::Total,
            _ => return None,
        })
    }

    /// In a label a name may be part of a word, as in `stones2` or `输入例子`.
    fn within(word: &str, puzzle: Puzzle) -> Option<Self> {
        if word.len() > LONGEST {
            return None;
        }
        let word = word.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
        if has(&["解释", "说明"]) {
            Some(Self::Explanation)
        } else if has(&["输出", "答案", "返回"]) {
            Some(Self::Answer)
        } else if has(&["输入"]) {
            Some(Self::Input)
        } else if puzzle == Puzzle::Frog
            && word.rsplit('.').next().is_some_and(|last| last.contains("stones"))
        {
            Some(Self::Stones)
        } else {
            Self::of(&word, puzzle).filter(|_| !word.contains('['))
        }
    }
}

/// Whether a function of this name is the one that the puzzle asks for.
pub fn is_solution(word: &str) -> bool {
    let name = simplified(word.rsplit('.').next().unwrap_or(word));
    name == "cancross" || name == "countoperations"
}

/// Whether a function of this name makes a list of its arguments: `Arrays.asList`, `listOf`, R's `c`.
pub fn is_collection(word: &str) -> bool {
    let name = simplified(word);
    name == "c" || ["list", "array", "of"].iter().any(|end| name.ends_with(end))
}

/// What a label says of the numbers after it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Label {
    #[default]
    Unknown,
    Case,
    /// `M, N =`
    SwappedCase,
    /// `N =`
    Slab(Name),
    Answer,
    Explanation,
}

impl Label {
    pub fn marks_a_case(self) -> bool {
        matches!(self, Self::Case | Self::SwappedCase)
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Explanation)
    }
}

/// The words that may turn out to be a label.
#[derive(Default)]
pub struct Phrase {
    pub words: usize,
    /// The names of the last two words, other than `and`.
    pub last: [Option<Name>; 2],
    /// `Input`, `Output` or the like, wherever it stood.
    heading: Option<Name>,
    follows_in: bool,
}

impl Phrase {
    pub fn add(&mut self, word: &str, puzzle: Puzzle) {
        self.words += 1;
        if matches!(word, "and" | "和" | "slab") {
            return;
        }
        // `for s in stones:` labels nothing.
        let name = Name::within(word, puzzle).filter(|_| !self.follows_in);
        (self.last, self.follows_in) = ([self.last[1], name], word == "in");
        if matches!(name, Some(Name::Answer | Name::Explanation))
            || name == Some(Name::Input) && self.heading.is_none()
        {
            self.heading = name;
        }
    }

    pub fn is_heading(&self) -> bool {
        self.heading.is_some()
    }

    /// What the words mean as a label that follows the label `earlier`, as in `Input: a =`.
    pub fn label(&self, earlier: Label) -> Label {
        match (self.last, self.heading) {
            ([_, Some(Name::Input)], Some(Name::Input)) => Label::Case,
            _ if earlier == Label::Explanation => earlier,
            ([Some(Name::From), Some(Name::To)] | [_, Some(Name::Stones)], _) => Label::Case,
            ([Some(Name::To), Some(Name::From)], _) => Label::SwappedCase,
            ([_, Some(slab @ (Name::From | Name::To))], _) => Label::Slab(slab),
            (_, Some(Name::Input)) => Label::Case,
            (_, Some(Name::Explanation)) => Label::Explanation,
            (_, Some(_)) => Label::Answer,
            _ if earlier == Label::Case => earlier,
            _ => Label::Unknown,
        }
    }
}

/// The columns of a table, or the keys of an object, that hold a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    Stones(usize),
    Slabs(usize, usize),
    Input(usize),
}

impl Columns {
    /// Fails with the index of a name that says what an earlier one has said.
    pub fn pick(headers: &[&str], puzzle: Puzzle) -> Result<Option<Self>, usize> {
        // Beside `N` and `M`, `start` and `end` are something else.
        let is_letter = |header: &str| simplified(header).len() == 1;
        let has = |letter: &str| headers.iter().any(|header| simplified(header) == letter);
        let has_letters = puzzle == Puzzle::Slabs && has("n") && has("m");
        let all = |name: Name| -> Vec<usize> {
            let is_it =
                |header: &str| Name::of(header, puzzle) == Some(name) && (!has_letters || is_letter(header));
            (0..headers.len()).filter(|&index| is_it(headers[index])).collect()
        };
        let only = |indices: &[usize]| indices.get(1).map_or(Ok(indices[0]), |&second| Err(second));
        let (from, to) = (all(Name::From), all(Name::To));
        if !from.is_empty() && !to.is_empty() {
            return Ok(Some(Self::Slabs(only(&from)?, only(&to)?)));
        }
        for name in [Name::Stones, Name::Position, Name::Input] {
            let indices = all(name);
            if !indices.is_empty() {
                let index = only(&indices)?;
                return Ok(Some(if name == Name::Input { Self::Input(index) } else { Self::Stones(index) }));
            }
        }
        Ok(None)
    }
}
