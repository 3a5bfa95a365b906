//! A line of the input, and places in it.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use super::token::Tokens;

/// Characters that an excerpt shows on either side of a fault.
const CONTEXT: usize = 30;

/// A line without its end, or several lines that make one record.
#[derive(Debug, Default)]
pub struct Text {
    pub string: String,
    /// Where each line starts, and where the text goes on after a run.
    pub marks: Vec<Mark>,
    /// Rivers whose middle was cut out, each with the offset of its last stone before the cut.
    pub runs: Vec<(usize, Mutex<Vec<u64>>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub offset: usize,
    pub line: u64,
    /// The characters of the line before it.
    pub column: usize,
}

/// A part of a text.
#[derive(Clone, Debug)]
pub struct Span {
    text: Arc<Text>,
    range: Range<usize>,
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

    pub fn as_str(&self) -> &str {
        &self.text.string[self.range.clone()]
    }

    pub fn tokens(&self) -> Tokens<'_> {
        Tokens(self.as_str())
    }

    /// The span of `part`, which is a slice of the same text.
    pub fn of(&self, part: &str) -> Self {
        let start = offset(&self.text.string, part);
        Self { text: self.text.clone(), range: start..start + part.len() }
    }

    /// The stones of the river that was cut after `stone`, if one was.
    pub fn take_run_after(&self, stone: &str) -> Option<Vec<u64>> {
        let Text { string, runs, .. } = &*self.text;
        let index = runs.binary_search_by_key(&offset(string, stone), |run| run.0).ok()?;
        Some(std::mem::take(&mut runs[index].1.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn line(&self) -> u64 {
        self.text.marks[self.marks_before() - 1].line
    }

    fn marks_before(&self) -> usize {
        self.text.marks.partition_point(|mark| mark.offset <= self.range.start)
    }

    pub fn place(&self) -> Place {
        let (Text { string, marks, .. }, count) = (&*self.text, self.marks_before());
        let (mark, end) = (marks[count - 1], marks.get(count).map_or(string.len(), |next| next.offset));
        let before = &string[mark.offset..self.range.start];
        let rest = string[self.range.start..end].trim_end_matches('\n');
        let (fault, after) = rest.split_at(self.range.len().min(rest.len()));
        let shown_from = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(at, _)| at);
        let shortened = |text: &str| match text.char_indices().nth(CONTEXT) {
            Some((at, _)) => format!("{}…", &text[..at]),
            None => text.to_owned(),
        };
        Place {
            line: mark.line,
            column: mark.column + before.chars().count() + 1,
            before: [if shown_from + mark.column > 0 { "…" } else { "" }, &before[shown_from..]].concat(),
            fault: shortened(fault),
            after: shortened(after),
        }
    }
}

/// Where `part`, a slice of `whole`, starts in it.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
