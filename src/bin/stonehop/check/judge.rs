//! The first case of a list that a solution fails, found on several cores.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::Result;

use super::solution::{Failure, Solution, Verdict};
use crate::args::Shape;
use crate::cases::TestCase;
use crate::progress::Progress;

/// Small cases to one process of a method. More save start-up time; fewer share out better.
const BATCH: usize = 500;

/// More runs at once would slow each other down, and they are timed by the wall clock.
const MAX_WORKERS: usize = 4;

pub struct Judge<'a> {
    pub solution: &'a Solution,
    pub progress: &'a Progress,
}

impl Judge<'_> {
    /// The failure with the lowest index, however the runs happen to interleave.
    pub fn first_failure(&self, cases: &[TestCase], activity: &str) -> Result<Option<(usize, Failure)>> {
        let batches = self.batches(cases);
        let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || {
            while let Some(batch) = batches.get(next.fetch_add(1, Relaxed))
                && batch.start < earliest.load(Relaxed)
            {
                self.progress.say(|| format!("{activity}: case {} of {}", batch.start + 1, cases.len()));
                let is_unwanted = || earliest.load(Relaxed) < batch.start;
                if let Some(found) = self.run_batch(cases, batch.clone(), is_unwanted).transpose() {
                    earliest.fetch_min(batch.start, Relaxed);
                    return found.map(Some);
                }
            }
            Ok(None)
        };
        let workers = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_WORKERS));
        let found: Vec<Option<(usize, Failure)>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            workers.into_iter().filter_map(|worker| worker.join().ok()).collect::<Result<_>>()
        })?;
        Ok(found.into_iter().flatten().min_by_key(|&(index, _)| index))
    }

    fn batches(&self, cases: &[TestCase]) -> Vec<Range<usize>> {
        let shares = |case: &TestCase| self.solution.subject.shape == Shape::Method && case.input.is_small();
        let groups = cases.chunk_by(|a, b| shares(a) && shares(b)).flat_map(|group| group.chunks(BATCH));
        groups.scan(0, |end, batch| Some(std::mem::replace(end, *end + batch.len())..*end)).collect()
    }

    /// Runs a batch, and makes sure what a failure in it depends on.
    fn run_batch(
        &self,
        cases: &[TestCase],
        mut batch: Range<usize>,
        is_unwanted: impl Fn() -> bool + Copy,
    ) -> Result<Option<(usize, Failure)>> {
        while !batch.is_empty()
            && let Some((offset, failure)) = self.solution.run(&cases[batch.clone()], is_unwanted)?
        {
            let index = batch.start + offset;
            // Each case has its own clock, and a second time-out would only double the wait.
            if offset == 0 || failure.verdict == Verdict::OutOfTime {
                return Ok(Some((index, failure)));
            }
            if let Some((_, alone)) = self.solution.run(&cases[index..=index], is_unwanted)? {
                return Ok(Some((index, alone)));
            }
            // A cache that outlives each call fills the memory over many cases, and is no fault.
            if failure.verdict != Verdict::OutOfMemory {
                return Ok(Some((index, Failure { after: cases[batch.start..index].to_vec(), ..failure })));
            }
            batch.start = index + 1;
        }
        Ok(None)
    }
}
