//! The slabs' table. Its one long row is folded at every tenth slab.

use super::Step;
use super::board::{Board, Cell, Excerpt, Heading, window};
use crate::slabs::Trip;
use crate::slabs::table::Step::{Relax, Skip};

const COLUMNS: u64 = 10;
/// Half the rows of an excerpt. More show more of the table, but a phone has to fit them.
const ROW_BLOCK: u64 = 6;

pub struct SlabsTable {
    trip: Trip,
    /// From the start to the target, or the start alone if the target lies behind it.
    cells: Vec<Option<u32>>,
}

impl SlabsTable {
    pub fn new(trip: Trip) -> Self {
        let mut cells = vec![None; trip.to().saturating_sub(trip.from()) as usize + 1];
        cells[0] = Some(0);
        Self { trip, cells }
    }
}

impl Board for SlabsTable {
    fn apply(&mut self, step: Step) {
        if let Step::SlabsTable(Relax { to, jumps, before, .. }) = step {
            self.cells[(to - self.trip.from()) as usize] = Some(jumps.min(before.unwrap_or(jumps)));
        }
    }

    fn excerpt(&self, step: Step) -> Excerpt {
        let (first, last) = (self.trip.from(), self.trip.from().max(self.trip.to()));
        let (turn, current, source) = match step {
            Step::SlabsTable(Relax { from, to, .. }) => (from, Some(to), Some(from)),
            Step::SlabsTable(Skip { slab }) => (slab, Some(slab), None),
            Step::Answer(_) => (last, (last == self.trip.to()).then_some(last), None),
            _ => (first, Some(first), None),
        };
        let cell = |row: u64, column: u64| {
            let slab = (row * COLUMNS).checked_add(column).filter(|slab| (first..=last).contains(slab));
            let Some(slab) = slab else { return Cell::Absent };
            match self.cells[(slab - first) as usize] {
                Some(jumps) => Cell::Jumps(jumps),
                None if slab <= turn => Cell::Unreachable,
                None => Cell::Pending,
            }
        };
        let place = |slab: u64| (slab / COLUMNS, slab % COLUMNS);
        let (row, far_row) = (turn / COLUMNS, current.unwrap_or(turn) / COLUMNS);
        let rows = window(first / COLUMNS..=last / COLUMNS, row, far_row, ROW_BLOCK);
        Excerpt {
            active_row: row,
            current: current.map(place),
            sources: source.map(place).into_iter().collect(),
            ..Excerpt::new(rows, (0..COLUMNS).collect(), |row| Heading::Slab(row * COLUMNS), cell)
        }
    }
}
