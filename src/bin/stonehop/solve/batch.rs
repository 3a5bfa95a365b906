//! Many cases on all cores, with the answers in order.
//!
//! Each worker takes the reader for one batch, and solves the batch while the others read. So a
//! river is solved in the cache that it was read into, and no more cases are held than one batch for
//! each core. The main thread prints, and seldom: every write to a pipe wakes its reader, which
//! takes a core from the workers.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Solver;
use crate::input::{Case, Cases};
use crate::output;
use crate::progress::Progress;

/// Nanoseconds of work in a batch. Less spends more on handing over; more leaves a core idle at
/// the end.
const BATCH_EFFORT: u64 = 100_000;

/// The longest that an answer waits to be printed.
const PRINT_INTERVAL: Duration = Duration::from_millis(30);

/// Workers pause while this many bytes are unprinted, as behind a slow case or a slow reader.
const MAX_UNPRINTED: usize = 1 << 20;

struct Shared<C, S> {
    solver: S,
    reader: Mutex<Reader<C>>,
    queue: Mutex<Queue>,
    has_news: Condvar,
    has_room: Condvar,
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

#[derive(Default)]
struct Queue {
    /// Answers and case counts that wait for an earlier batch.
    early: BTreeMap<usize, (Vec<u8>, usize, Stop)>,
    next_batch: usize,
    ready: Vec<u8>,
    cases: usize,
    unprinted: usize,
    is_urgent: bool,
    outcome: Option<Result<()>>,
}

pub fn run<S: Solver>(cases: impl Cases<Puzzle = S::Puzzle> + Send + 'static, solver: S) -> Result<()> {
    let reader = Mutex::new(Reader { cases: Some(cases), batches: 0 });
    let shared = Arc::new(Shared {
        solver,
        reader,
        queue: Mutex::default(),
        has_news: Condvar::new(),
        has_room: Condvar::new(),
    });
    // The workers are not joined: after an error, one may be waiting for input that never comes.
    let hire = || {
        let shared = shared.clone();
        thread::Builder::new().spawn(move || shared.work())
    };
    hire().context("cannot start a thread")?;
    for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
        if lock(&shared.queue).outcome.is_some() || hire().is_err() {
            break;
        }
    }

    let progress = Progress::start("solving");
    loop {
        let waited =
            shared.has_news.wait_timeout_while(lock(&shared.queue), PRINT_INTERVAL, |queue| !queue.is_urgent);
        let mut queue = waited.unwrap_or_else(PoisonError::into_inner).0;
        let (answers, cases, outcome) = (std::mem::take(&mut queue.ready), queue.cases, queue.outcome.take());
        (queue.is_urgent, queue.unprinted) = (false, queue.unprinted - answers.len());
        drop(queue);
        if !answers.is_empty() {
            shared.has_room.notify_all();
            progress.say(|| format!("solving; {cases} answered"));
            progress.suspend(|| output::print(&answers))?;
        }
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S: Solver, C: Cases<Puzzle = S::Puzzle>> Shared<C, S> {
    fn work(&self) {
        let mut cases = Vec::new();
        while let Some((number, mut stop)) = self.read(&mut cases) {
            let mut answers = Vec::new();
            if let Err(error) = cases.iter().try_for_each(|case| self.solver.answer_case(case, &mut answers))
            {
                stop = Stop::End(Err(error));
            }
            let mut queue = lock(&self.queue);
            queue.add(number, answers, cases.len(), stop);
            if queue.is_urgent {
                self.has_news.notify_one();
            }
            drop(self.has_room.wait_while(queue, |queue| queue.unprinted > MAX_UNPRINTED));
            cases.clear();
        }
    }

    /// Reads the next batch, and returns its number.
    fn read(&self, cases: &mut Vec<Case<S::Puzzle>>) -> Option<(usize, Stop)> {
        let mut reader = lock(&self.reader);
        let (source, mut effort) = (reader.cases.as_mut()?, 0);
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
        Some((reader.batches - 1, stop))
    }
}

impl Queue {
    fn add(&mut self, number: usize, answers: Vec<u8>, cases: usize, stop: Stop) {
        self.unprinted += answers.len();
        self.early.insert(number, (answers, cases, stop));
        while let Some((answers, cases, stop)) = self.early.remove(&self.next_batch) {
            self.ready.extend(answers);
            self.cases += cases;
            self.is_urgent |= !matches!(stop, Stop::Full) || self.ready.len() > MAX_UNPRINTED / 16;
            match stop {
                Stop::End(outcome) => self.outcome = Some(outcome),
                _ => self.next_batch += 1,
            }
        }
    }
}
