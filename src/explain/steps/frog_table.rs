//! The frog's table: a row for each stone, and a column for each length of jump.

use super::Step;
use super::board::{Board, Cell, Excerpt, Heading, window};
use crate::frog::River;
use crate::frog::table::Step::{Fill, Stop};

/// Half the rows and columns of an excerpt. More show more of the table, but a phone has to fit the
/// rows, and a saved page holds every cell of every step.
const ROW_BLOCK: u64 = 6;
const COLUMN_BLOCK: u64 = 8;

pub struct FrogTable<'a> {
    stones: &'a [u64],
    last_column: u64,
    /// Each row ends at its last true cell.
    rows: Vec<Vec<bool>>,
    /// The column of the cell that was filled last.
    column: u64,
}

impl<'a> FrogTable<'a> {
    pub fn new(river: &'a River, longest_jump: u64) -> Self {
        let mut rows = vec![Vec::new(); river.stones().len()];
        rows[0].push(true);
        Self { stones: river.stones(), last_column: longest_jump + 1, rows, column: 0 }
    }
}

impl Board for FrogTable<'_> {
    fn apply(&mut self, step: Step) {
        let Step::FrogTable(Fill { stone, jump, sources, .. }) = step else { return };
        self.column = jump;
        if sources.contains(&true) {
            self.rows[stone].resize(jump as usize, false);
            self.rows[stone].push(true);
        }
    }

    fn excerpt(&self, step: Step) -> Excerpt {
        let last_row = self.stones.len() - 1;
        // The table is final up to the cell `(row, filled)`, in reading order.
        let (row, filled, source_row, column) = match step {
            Step::FrogTable(Fill { stone, from, jump, .. }) => (stone, jump, from, Some(jump)),
            Step::FrogTable(Stop { stone, from, .. }) => (stone, u64::MAX, from, None),
            Step::Answer(_) => {
                let first_true = self.rows[last_row].iter().position(|&cell| cell);
                (last_row, u64::MAX, last_row, first_true.map(|column| column as u64))
            }
            _ => (0, u64::MAX, 0, Some(0)),
        };
        let (row, source_row, middle) = (row as u64, source_row as u64, column.unwrap_or(self.column));
        let cell = |i: u64, k: u64| {
            let is_true = self.rows[i as usize].get(k as usize) == Some(&true);
            if (i, k) <= (row, filled) { Cell::Flag(is_true) } else { Cell::Pending }
        };
        let sources = match step {
            Step::FrogTable(Fill { jump, .. }) => (jump - 1..=jump + 1).map(|k| (source_row, k)).collect(),
            _ => Vec::new(),
        };
        let rows = window(0..=last_row as u64, source_row.min(row.saturating_sub(ROW_BLOCK)), row, ROW_BLOCK);
        let columns = window(0..=self.last_column, middle.saturating_sub(1), middle + 1, COLUMN_BLOCK);
        Excerpt {
            active_row: row,
            current: column.map(|column| (row, column)),
            sources,
            ..Excerpt::new(rows, columns, |i| Heading::Stone(self.stones[i as usize]), cell)
        }
    }
}
