//! Many cases on all cores, with the answers in order.
//!
//! Each worker takes the reader for one batch, and solves the batch while the others read. So a
//! river is solved in the cache that it was read into, and no more cases are held than one batch for
//! each core. Answers are printed in bursts, since every write to a pipe wakes its reader, which
//! takes a core from the workers.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Solver;
use crate::input::{Case, Cases};
use crate::output;
use crate::progress::Progress;

/// The work in a batch. Less spends more on handing over; more leaves a core idle at the end.
const BATCH_EFFORT: Duration = Duration::from_micros(100);

/// About the longest that an answer waits to be printed.
const PATIENCE: Duration = Duration::from_millis(20);

/// Workers pause while this many bytes of answers wait behind a slow case.
const MAX_EARLY: usize = 1 << 20;

struct Shared<C, S> {
    solver: S,
    reader: Mutex<Reader<C>>,
    printer: Mutex<Printer>,
    has_room: Condvar,
    progress: Progress,
}

struct Reader<C> {
    /// `None` after the last case.
    cases: Option<C>,
    batches: usize,
}

/// Why a batch is as long as it is.
enum Stop {
    Full,
    /// Whoever writes the input may be waiting for these answers.
    Waiting,
    End(Result<()>),
}

struct Printer {
    /// The answers and case counts of batches that wait for an earlier one.
    early: BTreeMap<usize, (Vec<u8>, usize, Stop)>,
    early_bytes: usize,
    next_batch: usize,
    ready: Vec<u8>,
    cases: usize,
    printed_at: Instant,
    /// The answers before it do not wait for it.
    latest_slow_batch: usize,
}

/// Ends the process when the last answer or the first error is due. Nothing less would stop a worker
/// that waits for input or is deep in a search.
pub fn run<S: Solver>(cases: impl Cases<Puzzle = S::Puzzle> + Send, solver: S) -> ! {
    let (early, ready, printed_at) = (BTreeMap::new(), Vec::new(), Instant::now());
    let shared = Shared {
        solver,
        reader: Mutex::new(Reader { cases: Some(cases), batches: 0 }),
        printer: Mutex::new(Printer {
            early,
            early_bytes: 0,
            next_batch: 0,
            ready,
            cases: 0,
            printed_at,
            latest_slow_batch: 0,
        }),
        has_room: Condvar::new(),
        progress: Progress::start("solving"),
    };
    // One case needs no thread. For more, the main thread starts a worker for every core and then
    // rests: beside a busy parent, a new thread can wait milliseconds to be moved to an idle core.
    thread::scope(|scope| {
        let hire = || thread::Builder::new().spawn_scoped(scope, || shared.work(|| false)).is_ok();
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        shared.work(|| (0..cores()).take_while(|_| hire()).count() > 0);
    });
    unreachable!("the last batch ends the process")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Solver, C: Cases<Puzzle = S::Puzzle> + Send> Shared<C, S> {
    /// Solves batch after batch, until `is_relieved` says that others will do the rest.
    fn work(&self, is_relieved: impl Fn() -> bool) {
        let mut cases = Vec::new();
        while let Some((number, effort, mut stop)) = self.read(&mut cases) {
            let is_last = matches!(stop, Stop::Full) && is_relieved();
            if effort > PATIENCE {
                let mut printer = lock(&self.printer);
                printer.latest_slow_batch = printer.latest_slow_batch.max(number);
                self.print(&mut printer);
            }
            let mut answers = Vec::new();
            if let Err(error) = cases.iter().try_for_each(|case| self.solver.answer_case(case, &mut answers))
            {
                stop = Stop::End(Err(error));
            }
            self.deliver(number, answers, cases.len(), stop);
            cases.clear();
            if is_last {
                return;
            }
        }
    }

    /// Reads the next batch, and returns its number and its effort.
    fn read(&self, cases: &mut Vec<Case<S::Puzzle>>) -> Option<(usize, Duration, Stop)> {
        let mut reader = lock(&self.reader);
        let (source, mut effort) = (reader.cases.as_mut()?, Duration::ZERO);
        let stop = loop {
            match source.next_case() {
                Ok(Some(case)) => {
                    effort += self.solver.effort(&case.puzzle);
                    cases.push(case);
                }
                end => break Stop::End(end.map(drop).map_err(Into::into)),
            }
            if source.is_waiting() {
                break Stop::Waiting;
            } else if effort >= BATCH_EFFORT {
                break Stop::Full;
            }
        };
        reader.cases.take_if(|_| matches!(stop, Stop::End(_)));
        reader.batches += 1;
        Some((reader.batches - 1, effort, stop))
    }

    fn deliver(&self, number: usize, answers: Vec<u8>, cases: usize, stop: Stop) {
        let mut guard = lock(&self.printer);
        let printer = &mut *guard;
        let was_crowded = printer.early_bytes > MAX_EARLY;
        printer.early_bytes += answers.len();
        printer.early.insert(number, (answers, cases, stop));
        let mut is_due = number < printer.latest_slow_batch || printer.printed_at.elapsed() > PATIENCE;
        while let Some((answers, cases, stop)) = printer.early.remove(&printer.next_batch) {
            printer.early_bytes -= answers.len();
            printer.ready.extend(answers);
            (printer.cases, printer.next_batch) = (printer.cases + cases, printer.next_batch + 1);
            is_due |= matches!(stop, Stop::Waiting);
            if let Stop::End(outcome) = stop {
                self.print(printer);
                self.exit(outcome);
            }
        }
        if is_due {
            self.print(printer);
        }
        if was_crowded {
            self.has_room.notify_all();
        }
        drop(self.has_room.wait_while(guard, |printer| printer.early_bytes > MAX_EARLY));
    }

    fn print(&self, printer: &mut Printer) {
        if let Err(error) = self.progress.suspend(|| output::print(&printer.ready)) {
            self.exit(Err(error));
        }
        self.progress.say(|| format!("solving; {} answered", printer.cases));
        printer.ready.clear();
        printer.printed_at = Instant::now();
    }

    fn exit(&self, outcome: Result<()>) -> ! {
        self.progress.suspend(|| {
            std::process::exit(output::Status::of(outcome.map(|()| output::Status::Answered)) as i32)
        })
    }
}
