//! The slabs' table, jump by jump. Its one long row is shown ten cells to a line.

use stonehop::slabs::{Error, Trip, table};

use super::{Cell, Row, Step, Trace, Traced, jump};

pub fn slabs_table(trip: Trip, limit: usize) -> Result<Traced, Error> {
    let (from, to) = (trip.from(), trip.to());
    let first_line = from / 10;
    let cell = |slab: u64| [(slab / 10 - first_line) as usize, (slab % 10) as usize];
    let mut trace = Trace {
        title: "The table",
        introduction: format!(
            "Each slab's cell holds the fewest jumps found to it; at first only {from} has one, 0. In its turn, a \
             slab offers one jump more to each slab up to {to} that a divisor leads to."
        ),
        columns: (0..10).map(|units| format!("+{units}")).collect(),
        corner: "slab",
        seed: Some((cell(from), "0")),
        blank: "·",
        limit,
        ..Trace::default()
    };
    let route = table::observe(trip, |step| trace.record(|_| describe(step, cell)))?;

    let lines =
        trace.steps.iter().filter_map(|step| step.cell).map(|[line, _]| line as u64).max().unwrap_or(0);
    trace.rows =
        (0..=lines).map(|line| Row { label: (10 * (first_line + line)).to_string(), depth: 0 }).collect();
    trace.conclusion = match &route {
        Some(route) => format!("the cell of {to} holds the answer, {}.", route.len() - 1),
        None => format!("no jump has landed on {to}, so the answer is -1."),
    };
    Ok((route, trace))
}

fn describe(step: table::Step, cell: impl Fn(u64) -> Cell) -> Step {
    match step {
        table::Step::Skip { slab } => Step {
            text: format!("{slab} is skipped: no jump has landed on it."),
            cell: Some(cell(slab)),
            jump: jump(slab, slab),
            ..Step::default()
        },
        table::Step::Relax { from, to, jumps, before } => {
            let (succeeds, outcome) = match before {
                None => (true, format!("gets {jumps}")),
                Some(before) if jumps < before => (true, format!("improves from {before} to {jumps}")),
                Some(before) => (false, format!("keeps {before}, as {jumps} is no better")),
            };
            Step {
                text: format!(
                    "{from} holds {}, and its divisor {} leads to {to}, which {outcome}.",
                    jumps - 1,
                    to - from
                ),
                cell: Some(cell(to)),
                value: succeeds.then(|| jumps.to_string()),
                sources: vec![cell(from)],
                jump: jump(from, to),
                succeeds,
                depth: 0,
            }
        }
    }
}
