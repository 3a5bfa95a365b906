//! Many cases on all cores, with the answers in order.
//!
//! Each worker takes the reader for one batch, solves the batch while the others read, and prints
//! it when its turn comes. A river is solved in the cache that it was read into, and no more cases
//! are held than one batch for each core.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;

use super::Solver;
use crate::input::{Case, Cases};
use crate::output;
use crate::progress::Progress;

/// Nanoseconds of work in a batch. Less spends more on handing over; more leaves a core idle at
/// the end.
const BATCH_EFFORT: u64 = 300_000;

struct Shared<C, S> {
    solver: S,
    reader: Mutex<Reader<C>>,
    /// How many batches and how many cases have been printed.
    printed: Mutex<(usize, usize)>,
    turn: Condvar,
    bar: ProgressBar,
}

struct Reader<C> {
    /// `None` after the last case.
    cases: Option<C>,
    batches: usize,
}

struct Batch<P> {
    number: usize,
    cases: Vec<Case<P>>,
    /// How the input ended, if it did.
    end: Option<Result<()>>,
}

pub fn run<S: Solver>(cases: impl Cases<Puzzle = S::Puzzle> + Send + 'static, solver: S) -> Result<()> {
    let progress = Progress::start("solving");
    let reader = Mutex::new(Reader { cases: Some(cases), batches: 0 });
    let shared =
        Shared { solver, reader, printed: Mutex::default(), turn: Condvar::new(), bar: progress.bar() };
    // The workers are not joined: after an error, one may be waiting for input that never comes.
    let (done, outcome) = channel();
    hire(Arc::new(shared), done, 1);
    outcome.recv().unwrap_or_else(|_| Err(anyhow!("cannot start a thread")))
}

/// Starts worker number `count`, which starts the next once it sees that there is work for one.
fn hire<S: Solver, C: Cases<Puzzle = S::Puzzle> + Send + 'static>(
    shared: Arc<Shared<C, S>>,
    done: Sender<Result<()>>,
    count: usize,
) {
    // If the system has no thread to spare, those that run do all the work.
    let _ = thread::Builder::new().spawn(move || {
        let mut has_hired = false;
        while let Some(batch) = shared.read() {
            if batch.end.is_none()
                && !std::mem::replace(&mut has_hired, true)
                && thread::available_parallelism().is_ok_and(|cores| count < cores.get())
            {
                hire(shared.clone(), done.clone(), count + 1);
            }
            if let Some(outcome) = shared.answer(batch) {
                let _ = done.send(outcome);
                return;
            }
        }
    });
}

impl<S: Solver, C: Cases<Puzzle = S::Puzzle>> Shared<C, S> {
    fn read(&self) -> Option<Batch<S::Puzzle>> {
        let mut reader = self.reader.lock().ok()?;
        let mut source = reader.cases.take()?;
        let (mut cases, mut effort) = (Vec::new(), 0);
        let end = loop {
            match source.next_case() {
                Ok(Some(case)) => {
                    effort += self.solver.effort(&case.puzzle);
                    cases.push(case);
                }
                end => break Some(end.map(drop).map_err(Into::into)),
            }
            if effort >= BATCH_EFFORT || source.is_waiting() {
                reader.cases = Some(source);
                break None;
            }
        };
        reader.batches += 1;
        Some(Batch { number: reader.batches - 1, cases, end })
    }

    /// Solves and prints a batch. Returns the outcome of the run if that ends it.
    fn answer(&self, batch: Batch<S::Puzzle>) -> Option<Result<()>> {
        let mut out = Vec::new();
        let solved = batch.cases.iter().try_for_each(|case| self.solver.answer_case(case, &mut out));
        let mut printed =
            self.turn.wait_while(self.printed.lock().ok()?, |printed| printed.0 < batch.number).ok()?;
        let outcome = self.bar.suspend(|| output::print(&out)).and(solved).err().map(Err).or(batch.end);
        if outcome.is_none() {
            *printed = (printed.0 + 1, printed.1 + batch.cases.len());
            self.bar.set_message(format!("solving; {} answered", printed.1));
            self.turn.notify_all();
        }
        outcome
    }
}
