//! A solution that is ready to run, and the workers that share its batches.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::answers::Listener;
use super::batch::Program;
use super::options::Options;
use crate::judge::{Attempt, Batch, Shape, Solution, Until};
use crate::language::{TimeLimits, Trouble};
use crate::puzzle::Puzzle;

/// Dropping it removes its scratch folder.
pub struct Runner {
    program: Program,
    workers: usize,
    time_limit: Option<Duration>,
}

impl Runner {
    pub(super) fn new(program: Program, options: &Options) -> Self {
        Self { program, workers: options.workers.max(1), time_limit: options.time_limit }
    }
}

impl Solution for Runner {
    type Error = Trouble;

    fn shape(&self) -> Shape {
        self.program.shape()
    }

    fn time_limit(&self, puzzle: Puzzle) -> Duration {
        let usual = self.program.source().map_or(TimeLimits::ANY_COMMAND, |it| it.language.time_limits);
        self.time_limit.unwrap_or(usual.of(puzzle))
    }

    fn memory_limit_mib(&self) -> u64 {
        self.program.memory_mib
    }

    /// The result is that of running the batches one by one, however the workers interleave.
    async fn run(&self, batches: &[Batch<'_>], until: Until<'_>) -> Result<Vec<Vec<Attempt>>, Trouble> {
        let (next, last_needed) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let run_batch = |index: usize| {
            let is_last = |case, attempt: &Attempt| {
                let is_last = matches!(until, Until::First(is_it) if is_it(index, case, attempt));
                if is_last {
                    last_needed.fetch_min(index, Relaxed);
                }
                is_last
            };
            let listener = Listener { is_last: &is_last, is_unwanted: &|| last_needed.load(Relaxed) < index };
            self.program.run(batches[index], &listener).inspect_err(|_| {
                last_needed.fetch_min(index, Relaxed);
            })
        };
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= batches.len() || index > last_needed.load(Relaxed) {
                    return done;
                }
                done.push((index, run_batch(index)));
            }
        };
        let mut done = thread::scope(|scope| {
            let others: Vec<_> = (1..self.workers.min(batches.len())).map(|_| scope.spawn(work)).collect();
            let mut done = work();
            for worker in others {
                done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            done
        });

        done.sort_by_key(|&(index, _)| index);
        let mut attempts = vec![Vec::new(); batches.len()];
        for (index, result) in done.into_iter().filter(|&(index, _)| index <= last_needed.load(Relaxed)) {
            attempts[index] = result?;
        }
        Ok(attempts)
    }
}
