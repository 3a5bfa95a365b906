//! The frog's memoised search, call by call.

use std::collections::HashMap;

use stonehop::frog::{River, State, TooManyStones, memo};

use super::{Row, Step, Trace, Traced, jump};

pub fn frog_memo(river: &River, limit: usize) -> Result<Traced, TooManyStones> {
    let mut trace = Trace {
        title: "The call tree",
        introduction:
            "Call (x, k) asks whether the frog can finish from position x after a jump of k. It tries the \
                       longest jump first, and the memo keeps the calls that failed."
                .into(),
        limit,
        ..Trace::default()
    };
    let mut tree = Tree::default();
    let route =
        memo::observe(river, |step| trace.record(|trace| tree.describe(step, river, &mut trace.rows)))?;

    let seen = river.stones().partition_point(|&stone| stone <= tree.farthest);
    trace.stones = river.stones().iter().take(seen + 8).map(u64::to_string).collect();
    trace.conclusion = match route {
        Some(_) => "a call has reached the last stone, so the answer is true.".into(),
        None => "the first call has failed, so the answer is false.".into(),
    };
    Ok((route, trace))
}

#[derive(Default)]
struct Tree {
    /// The rows of the calls that have not returned.
    open: Vec<usize>,
    row_of: HashMap<State, usize>,
    farthest: u64,
}

impl Tree {
    fn describe(&mut self, step: memo::Step, river: &River, rows: &mut Vec<Row>) -> Step {
        use memo::Step::{DeadEnd, Enter, Hit, Water};
        let (Enter(state) | Water(state) | Hit(state) | DeadEnd(state)) = step;
        let (call, from) = (format!("({}, {})", state.at, state.jump), state.at - state.jump);
        let (value, text) = match step {
            Enter(_) if state.at == river.last() => {
                ("last stone", format!("{call}: this is the last stone."))
            }
            Enter(_) if state.at == 0 => ("open", format!("{call}: the search starts.")),
            Enter(_) => ("open", format!("{call}: {from} -> {} lands on a stone.", state.at)),
            Water(_) => ("water", format!("{call}: no stone at {}.", state.at)),
            Hit(_) => ("memo hit", format!("{call}: memo hit, a known dead end.")),
            DeadEnd(_) => ("dead end", format!("{call}: a dead end; into the memo.")),
        };
        let row = if let DeadEnd(_) = step {
            self.open.pop().unwrap_or_default()
        } else {
            rows.push(Row { label: call, depth: self.open.len() });
            rows.len() - 1
        };
        let earlier = self.row_of.get(&state).filter(|_| matches!(step, Hit(_)));
        let sources = self.open.last().into_iter().chain(earlier).map(|&row| [row, 0]).collect();
        let succeeds = matches!(step, Enter(_));
        if succeeds {
            self.open.push(row);
            self.row_of.insert(state, row);
        }
        self.farthest = self.farthest.max(state.at);
        let (cell, value) = (Some([row, 0]), Some(value.into()));
        Step { text, cell, value, sources, jump: jump(from, state.at), succeeds, depth: rows[row].depth }
    }
}
