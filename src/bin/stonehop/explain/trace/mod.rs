//! The steps of a textbook method, recorded through its observer and put into words.

mod frog_memo;
mod frog_table;
mod slabs_table;

use serde::Serialize;

pub use frog_memo::frog_memo;
pub use frog_table::frog_table;
pub use slabs_table::slabs_table;

use crate::phrase::counted;

/// The method's route, and how it got there.
type Traced = (Option<Vec<u64>>, Trace);

/// A row and a column. A call tree has a row for each call, and one column.
type Cell = [usize; 2];

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub title: &'static str,
    pub introduction: String,
    pub rows: Vec<Row>,
    /// Empty for a call tree.
    pub columns: Vec<String>,
    /// What the headers of the rows and columns are.
    pub corner: &'static str,
    /// The cell that is filled before the first step, and its value.
    pub seed: Option<(Cell, &'static str)>,
    /// What a cell holds until a step writes it.
    pub blank: &'static str,
    /// The stones that the steps pass, or none for slabs. Positions are text, since JavaScript
    /// would round them.
    pub stones: Vec<String>,
    pub steps: Vec<Step>,
    #[serde(skip)]
    conclusion: String,
    #[serde(skip)]
    limit: usize,
    #[serde(skip)]
    total: usize,
}

#[derive(Serialize)]
pub struct Row {
    pub label: String,
    pub depth: usize,
}

#[derive(Default, Serialize)]
pub struct Step {
    pub text: String,
    /// The cell that the step is about; none where a scan stops.
    pub cell: Option<Cell>,
    /// What it writes there.
    pub value: Option<String>,
    pub sources: Vec<Cell>,
    /// The positions that its jump joins.
    pub jump: [String; 2],
    pub succeeds: bool,
    #[serde(skip)]
    pub depth: usize,
}

impl Trace {
    /// Counts a step, and describes it if the limit allows.
    fn record(&mut self, describe: impl FnOnce(&mut Self) -> Step) {
        self.total += 1;
        if self.total <= self.limit {
            let step = describe(self);
            self.steps.push(step);
        }
    }

    /// What the method concludes, and whether steps were left out before that.
    pub fn ending(&self) -> String {
        if self.total <= self.limit {
            return format!("After {}: {}", counted(self.total, "step"), self.conclusion);
        }
        let Self { limit, total, conclusion, .. } = self;
        format!("Cut after {limit} of {total} steps; --max-steps shows more. After all of them: {conclusion}")
    }
}

fn jump(from: u64, to: u64) -> [String; 2] {
    [from.to_string(), to.to_string()]
}
