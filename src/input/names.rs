//! The few names that the reader knows, as labels, keys and column headers.

use super::token::fold;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Name {
    #[default]
    Unknown,
    From,
    To,
    /// `M, N =`
    ToThenFrom,
    Stones,
    Position,
    Input,
    Answer,
    Explanation,
    Total,
}

/// No name is longer, in characters.
const LONGEST: usize = 40;

/// A name in lower case, without quotes, a remark in brackets, or `slab` at its end.
pub fn simplified(text: &str) -> String {
    let letters = text.chars().take(LONGEST).map(fold).take_while(|&c| c != '(' && c != '[');
    let name: String = letters.filter(|&c| !c.is_whitespace() && !"\"'`*_]".contains(c)).collect();
    name.to_lowercase().trim_end_matches("slab").to_owned()
}

impl Name {
    /// The meaning of an exact name.
    pub fn of(text: &str, puzzle: Puzzle) -> Self {
        match (simplified(text).as_str(), puzzle) {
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
            _ => Self::Unknown,
        }
    }

    /// In a label a name may be part of a word, as in `stones2` or `输入例子`.
    fn within(word: &str, puzzle: Puzzle) -> Self {
        let name = simplified(word.rsplit('.').next().unwrap_or(word));
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        // `visited_stones` is something else.
        let is_stones = word.trim_end_matches(char::is_numeric).ends_with("stones") && !word.contains('_');
        match Self::of(&name, puzzle) {
            _ if word.contains("[0") => Self::Unknown,
            _ if has(&["解释", "说明"]) => Self::Explanation,
            _ if has(&["输出", "答案", "返回"]) => Self::Answer,
            _ if has(&["输入"]) => Self::Input,
            _ if puzzle == Puzzle::Frog && is_stones => Self::Stones,
            Self::Position | Self::Total => Self::Unknown,
            name => name,
        }
    }

    pub fn marks_a_case(self) -> bool {
        matches!(self, Self::Stones | Self::Input | Self::ToThenFrom)
    }

    pub fn is_slab(self) -> bool {
        matches!(self, Self::From | Self::To)
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer | Self::Explanation)
    }
}

/// The words that may turn out to be a label.
#[derive(Default)]
pub struct Phrase {
    pub words: usize,
    /// The names of the last two words.
    pub last: [Name; 2],
    /// `Input`, `Output` or the like, wherever it stood.
    pub heading: Name,
    follows_in: bool,
}

impl Phrase {
    pub fn add(&mut self, word: &str, puzzle: Puzzle) {
        if matches!(word, "and" | "和" | "slab") {
            return;
        }
        // `for s in stones:` labels nothing.
        let name = if self.follows_in { Name::Unknown } else { Name::within(word, puzzle) };
        (self.words, self.last, self.follows_in) = (self.words + 1, [self.last[1], name], word == "in");
        if name.is_answer() || name == Name::Input && self.heading == Name::Unknown {
            self.heading = name;
        }
    }

    /// What the words mean as a label that follows the label `earlier`, as in `Input: a =`.
    pub fn label(&self, earlier: Name) -> Name {
        match (self.last, self.heading) {
            (_, heading) if earlier == Name::Explanation && heading != Name::Input => earlier,
            ([Name::From, Name::To], _) => Name::Input,
            ([Name::To, Name::From], _) => Name::ToThenFrom,
            ([_, Name::Stones], _) if earlier == Name::Input => earlier,
            ([_, name @ (Name::From | Name::To | Name::Stones)], _) => name,
            (_, Name::Unknown) if earlier.marks_a_case() => earlier,
            (_, heading) => heading,
        }
    }
}

/// The columns of a table, or the keys of an object, that hold a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Columns {
    Slabs(usize, usize),
    Stones(usize),
    Input(usize),
}

impl Columns {
    /// Fails with the index of a name that says what an earlier one has said.
    pub fn pick(headers: &[impl AsRef<str>], puzzle: Puzzle) -> Result<Option<Self>, usize> {
        let headers: Vec<String> = headers.iter().map(|header| simplified(header.as_ref())).collect();
        let mut names: Vec<Name> = headers.iter().map(|header| Name::of(header, puzzle)).collect();
        // Beside `N` and `M`, `start` and `end` are something else.
        if ["n", "m"].iter().all(|letter| headers.iter().any(|header| header == letter)) {
            let words =
                names.iter_mut().zip(&headers).filter(|(name, header)| name.is_slab() && header.len() > 1);
            words.for_each(|(name, _)| *name = Name::Unknown);
        }
        let find = |name: Name| {
            let mut indices = (0..names.len()).filter(|&index| names[index] == name);
            let first = indices.next();
            indices.next().map_or(Ok(first), Err)
        };
        if names.contains(&Name::From) && names.contains(&Name::To) {
            return Ok(find(Name::From)?.zip(find(Name::To)?).map(|(from, to)| Self::Slabs(from, to)));
        }
        Ok(find(Name::Stones)?
            .or(find(Name::Position)?)
            .map(Self::Stones)
            .or(find(Name::Input)?.map(Self::Input)))
    }
}
