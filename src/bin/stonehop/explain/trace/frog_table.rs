//! The frog's table, cell by cell.

use stonehop::frog::{River, TooManyStones, table};

use super::{Row, Step, Trace, Traced, jump};

pub fn frog_table(river: &River, limit: usize) -> Result<Traced, TooManyStones> {
    let stones = river.stones();
    let mut trace = Trace {
        title: "The table",
        introduction:
            "Cell (i, k) is true if stone number i can be reached by a jump of k. At first only (0, 0) is. \
                       Each row scans the earlier stones, nearest first."
                .into(),
        corner: "i (at) \\ k",
        seed: Some(([0, 0], "T")),
        blank: "·",
        limit,
        ..Trace::default()
    };
    let (mut rows, mut columns) = (1, 2);
    let route = table::observe(river, |step| {
        trace.record(|_| {
            let (table::Step::Fill { stone, .. } | table::Step::Stop { stone, .. }) = step;
            let step = describe(step, stones);
            (rows, columns) = (stone + 1, step.cell.map_or(columns, |[_, k]| columns.max(k + 2)));
            step
        });
    })?;

    trace.rows = (0..rows).map(|i| Row { label: format!("{i} ({})", stones[i]), depth: 0 }).collect();
    trace.columns = (0..columns).map(|k| k.to_string()).collect();
    trace.stones = stones[..rows].iter().map(u64::to_string).collect();
    let (cell, answer) = if route.is_some() { ("a", true) } else { ("no", false) };
    trace.conclusion = format!("the last row has {cell} true cell, so the answer is {answer}.");
    Ok((route, trace))
}

fn describe(step: table::Step, stones: &[u64]) -> Step {
    match step {
        table::Step::Fill { stone: i, from: j, jump: k, sources } => {
            let (succeeds, k) = (sources.contains(&true), k as usize);
            let [slower, same, faster] = [0, 1, 2].map(|n| format!("({j}, {}) {}", k + n - 1, sources[n]));
            Step {
                text: format!(
                    "({i}, {k}) is {succeeds}: {} -> {} reads {slower}, {same}, {faster}.",
                    stones[j], stones[i]
                ),
                cell: Some([i, k]),
                value: Some(if succeeds { "T" } else { "F" }.into()),
                sources: vec![[j, k - 1], [j, k], [j, k + 1]],
                jump: jump(stones[j], stones[i]),
                succeeds,
                depth: 0,
            }
        }
        table::Step::Stop { stone: i, from: j, jump: k } => Step {
            text: format!(
                "Row {i} stops: {} -> {} is a jump of {k}, and none off row {j} exceeds {}.",
                stones[j],
                stones[i],
                j + 1
            ),
            jump: jump(stones[j], stones[i]),
            ..Step::default()
        },
    }
}
