//! `stonehop frog` and `stonehop slabs`.

mod batch;
mod frog;
mod slabs;

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::args::{FrogArgs, FrogMethod, SlabsArgs, Source};
use crate::input::{Case, Cases, InputError, Rivers, Trips};
use crate::output::{self, Status};
use crate::progress::Progress;

/// One puzzle's way from a case to its lines of output.
trait Solver: Sync {
    type Puzzle;

    /// Roughly how long the case will take.
    fn effort(&self, puzzle: &Self::Puzzle) -> Duration;

    fn answer(&self, puzzle: &Self::Puzzle, out: &mut Vec<u8>) -> Result<()>;

    fn source(&self) -> &Source;

    fn answer_case(&self, case: &Case<Self::Puzzle>, out: &mut Vec<u8>) -> Result<()> {
        self.answer(&case.puzzle, out).with_context(|| format!("line {}", case.line))
    }
}

pub fn frog(args: FrogArgs) -> Result<Status> {
    let is_follow_up = args.fewest || args.count;
    ensure!(
        !is_follow_up || args.method == FrogMethod::Auto,
        "the textbook methods answer only true or false; leave out --method with --fewest and --count"
    );
    let text = args.source.open("Type a river on each line, such as [0,1,3,5,6,8,12,17]. Ctrl-D ends.")?;
    solve(Rivers::new(text), args)
}

pub fn slabs(args: SlabsArgs) -> Result<Status> {
    let text = args.source.open("Type N and M on each line, such as 4 24. Ctrl-D ends.")?;
    solve(Trips::new(text), args)
}

fn solve<S: Solver>(cases: impl Cases<Puzzle = S::Puzzle> + Send, solver: S) -> Result<Status> {
    if solver.source().is_typed() { converse(cases, &solver) } else { batch::run(cases, solver) }
}

/// Answers each typed line at once. A slip is reported, and typing goes on.
fn converse<S: Solver>(mut cases: impl Cases<Puzzle = S::Puzzle>, solver: &S) -> Result<Status> {
    let mut status = Status::Answered;
    loop {
        let mut out = Vec::new();
        let answered = match cases.next_case() {
            Ok(None) => return Ok(status),
            Ok(Some(case)) => {
                let _progress = Progress::start("solving");
                solver.answer_case(&case, &mut out)
            }
            Err(slip @ InputError::At(_)) => {
                cases.recover();
                Err(slip.into())
            }
            Err(error) => return Err(error.into()),
        };
        output::print(&out)?;
        if let Err(error) = answered {
            output::report(&error);
            status = Status::Refused;
        }
    }
}

/// The judge's line for a number of jumps.
fn write_jumps(out: &mut Vec<u8>, jumps: Option<usize>) {
    match jumps {
        Some(jumps) => out.extend(itoa::Buffer::new().format(jumps).as_bytes()),
        None => out.extend(b"-1"),
    }
    out.push(b'\n');
}

/// A line such as `4 -> 6 -> 8`.
fn write_route(out: &mut Vec<u8>, route: &[u64]) {
    for (i, &position) in route.iter().enumerate() {
        out.extend(itoa::Buffer::new().format(position).as_bytes());
        out.extend(if i + 1 < route.len() { " -> " } else { "\n" }.as_bytes());
    }
}

fn write_json(out: &mut Vec<u8>, answer: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    out.push(b'\n');
    Ok(())
}
