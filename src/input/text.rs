//! A line of the input, and places in it.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::error::{Error, Problem};
use super::token::Tokens;

/// Characters that an excerpt shows on either side of a fault.
const CONTEXT: usize = 30;

/// A line without its end, or several lines that make one record.
#[derive(Debug)]
pub struct Text {
    pub string: String,
    pub first: LineStart,
    pub others: Vec<LineStart>,
    pub runs: Vec<Run>,
    /// Whether the numbers before it on its line have been taken as stones already.
    pub is_mid_line: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LineStart {
    pub offset: usize,
    pub line: u64,
    /// The characters of the line that come before `offset`.
    pub skipped: usize,
}

/// Stones that were parsed as they arrived, and cut out of the text to save memory.
#[derive(Debug)]
pub struct Run {
    /// The offset of the number that follows the cut.
    pub offset: usize,
    /// The characters that were cut.
    pub width: usize,
    /// How many of the stones, from the first, still stand in the text.
    pub shown: usize,
    pub stones: Mutex<Vec<u64>>,
}

impl Text {
    /// Adds the stones that were cut before the number at `offset`, if there are any.
    pub fn restore_run(&self, offset: usize, stones: &mut Vec<u64>) {
        if let Ok(index) = self.runs.binary_search_by_key(&offset, |run| run.offset) {
            let run = &self.runs[index];
            let mut all = std::mem::take(&mut *run.stones.lock().unwrap_or_else(PoisonError::into_inner));
            all.splice(..run.shown, stones.drain(..));
            *stones = all;
        }
    }

    fn line_at(&self, offset: usize) -> LineStart {
        let later = self.others.partition_point(|start| start.offset <= offset);
        later.checked_sub(1).map_or(self.first, |index| self.others[index])
    }
}

/// A part of a text.
#[derive(Clone, Debug)]
pub struct Span {
    pub text: Arc<Text>,
    pub range: Range<usize>,
}

/// Where a fault is, with its line cut into three.
#[derive(Debug, PartialEq)]
pub struct Place {
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl Span {
    pub fn all(text: Text) -> Self {
        Self { range: 0..text.string.len(), text: Arc::new(text) }
    }

    /// The lines so far of a record, and one more.
    pub fn join(record: Option<Self>, mut line: Self) -> Self {
        let Some(mut record) = record else { return line };
        let (text, added) = (record.text_mut(), line.text_mut());
        text.string.push('\n');
        let shift = text.string.len();
        text.string.push_str(&added.string);
        text.others.push(LineStart { offset: shift, ..added.first });
        text.runs.extend(added.runs.drain(..).map(|run| Run { offset: run.offset + shift, ..run }));
        Self { range: 0..text.string.len(), ..record }
    }

    /// Records the stones between the 0 that ended the line before and the start of this one.
    pub fn note_run_before(&mut self, stones: Vec<u64>) {
        if stones.len() > 1 {
            self.text_mut().runs.insert(0, Run { offset: 0, width: 0, shown: 1, stones: stones.into() });
        }
    }

    fn text_mut(&mut self) -> &mut Text {
        Arc::get_mut(&mut self.text).expect("a record is not shared before it is complete")
    }

    pub fn as_str(&self) -> &str {
        &self.text.string[self.range.clone()]
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::new(&self.text.string[..self.range.end], self.range.start)
    }

    /// The span of `part`, which is a slice of the same text.
    pub fn of(&self, part: &str) -> Self {
        let start = self.offset_of(part);
        Self { text: self.text.clone(), range: start..start + part.len() }
    }

    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.string.as_ptr().addr()
    }

    pub fn trimmed(&self) -> Self {
        self.of(self.as_str().trim())
    }

    pub fn error(&self, problem: Problem) -> Error {
        Error::At(problem, self.clone())
    }

    pub fn line(&self) -> u64 {
        self.text.line_at(self.range.start).line
    }

    pub fn place(&self) -> Place {
        let Self { text, range } = self;
        let start = text.line_at(range.start);
        let line_end = text.string[range.start..].find('\n').map_or(text.string.len(), |at| range.start + at);
        let (cuts, later_cuts) =
            text.runs.split_at(text.runs.partition_point(|run| run.offset <= range.start));
        let cuts = &cuts[cuts.partition_point(|run| run.offset < start.offset)..];
        let skipped = start.skipped + cuts.iter().map(|run| run.width).sum::<usize>();

        let left = cuts.last().map_or(start.offset, |run| run.offset);
        let right = later_cuts.first().map_or(line_end, |run| run.offset.min(line_end));
        let before = &text.string[left..range.start];
        let before_from = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(at, _)| at);
        let fault = first_characters(&text.string[range.start..range.end.min(right)]);
        let after = first_characters(&text.string[range.start + fault.len()..right]);
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let is_fault_cut = range.start + fault.len() < range.end.min(line_end);
        Place {
            line: start.line,
            column: skipped + text.string[start.offset..range.start].chars().count() + 1,
            before: [dots(skipped > 0 || before_from > 0), &before[before_from..]].concat(),
            fault: [fault, dots(is_fault_cut)].concat(),
            after: if is_fault_cut {
                String::new()
            } else {
                [after, dots(range.start + fault.len() + after.len() < line_end)].concat()
            },
        }
    }
}

fn first_characters(text: &str) -> &str {
    &text[..text.char_indices().nth(CONTEXT).map_or(text.len(), |(at, _)| at)]
}
