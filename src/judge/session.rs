//! Asks a solution for answers, and remembers them all, so that no case is run twice.

use std::ops::Range;
use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};

use super::case::{Case, Scale, Trial};
use super::solution::{Attempt, Batch, Outcome, Shape, Solution, Until};
use crate::puzzle::{Input, Puzzle};

/// A method has no set-up to do for a small river, so in any language it is stuck after this long.
const SMALL_RIVER_TIME: Duration = Duration::from_millis(1500);

/// A method that takes longer than this for a small case, as when it clears a 2001×2001 table for
/// each, is asked as sparingly as a program.
const COSTLY_CALL: Duration = Duration::from_millis(2);

/// Processes started anew after a crash, to hear the rest of some questions.
const RESTARTS: usize = 4;

pub struct Session<'a, S> {
    solution: &'a S,
    pub puzzle: Puzzle,
    /// The user's own limit for each case.
    time_limit: Option<Duration>,
    /// In the order in which they were asked.
    pub trials: Vec<Trial>,
    places: FxHashMap<Input, usize>,
    /// The times of small cases, but for each process's first, which pays for its start.
    calls: Vec<Duration>,
}

/// A case that fails, and those that ran before it in the same process.
#[derive(Clone)]
pub struct Found {
    pub trial: Trial,
    pub after: Vec<Case>,
}

impl<'a, S: Solution> Session<'a, S> {
    pub fn new(solution: &'a S, puzzle: Puzzle, time_limit: Option<Duration>) -> Self {
        let (trials, places, calls) = Default::default();
        Self { solution, puzzle, time_limit, trials, places, calls }
    }

    /// A session with the same solution that remembers nothing.
    pub fn afresh(&self) -> Self {
        Self::new(self.solution, self.puzzle, self.time_limit)
    }

    pub fn is_program(&self) -> bool {
        self.solution.shape() == Shape::Program
    }

    /// Whether each small case takes a noticeable time. The judge asks this rather than the time
    /// itself, so that noise in the times does not change its report.
    pub fn is_costly(&self) -> bool {
        // A few slow calls, as when a runtime warms up, must not tip it.
        let allowance = COSTLY_CALL * (self.calls.len() as u32 + 20);
        self.is_program() || self.calls.iter().sum::<Duration>() > allowance
    }

    pub fn usual_time_limit(&self) -> Duration {
        self.time_limit.unwrap_or_else(|| self.solution.time_limit(self.puzzle))
    }

    pub fn time_limit(&self, case: &Case) -> Duration {
        let is_quick = self.puzzle == Puzzle::Frog && !self.is_program() && case.scale() <= Scale::Small;
        let usual = self.usual_time_limit();
        if is_quick && self.time_limit.is_none() { usual.min(SMALL_RIVER_TIME) } else { usual }
    }

    pub fn trial(&self, input: &Input) -> Option<&Trial> {
        self.places.get(input).map(|&place| &self.trials[place])
    }

    /// The first of the cases that fails, of those that have not been run. If it passes in a
    /// process of its own, the cases before it are part of the failure; otherwise there are none.
    pub async fn first_failure(&mut self, cases: &[Case]) -> Result<Option<Found>, S::Error> {
        while let Some(found) = self.run_until(cases, None, |case, attempt| !case.accepts(attempt)).await? {
            // Each case has its own clock, and a second time-out would only double the wait.
            if found.after.is_empty() || found.trial.attempt.outcome == Outcome::OutOfTime {
                return Ok(Some(Found { after: Vec::new(), ..found }));
            }
            let alone = self.run_alone(&found.trial.case).await?;
            if !alone.passes() {
                return Ok(Some(Found { trial: alone, after: Vec::new() }));
            }
            // A cache that outlives each call fills the memory over many cases, and is no fault.
            if found.trial.attempt.outcome != Outcome::OutOfMemory {
                return Ok(Some(found));
            }
            self.record(alone);
        }
        Ok(None)
    }

    /// Runs the cases whatever the answers are. A limit or repeated crashes leave the rest out.
    pub async fn survey(&mut self, cases: &[Case], time_limit: Duration) -> Result<(), S::Error> {
        let is_program = self.is_program();
        let is_over = |_: &Case, attempt: &Attempt| {
            attempt.is_stopped() || !is_program && attempt.outcome != Outcome::Answer
        };
        for _ in 0..=RESTARTS {
            let found = self.run_until(cases, Some(time_limit), is_over).await?;
            if found.is_none_or(|found| found.trial.is_stopped()) {
                break;
            }
        }
        Ok(())
    }

    /// Runs the cases that have not been run, up to the first that `is_last` picks, which must pick
    /// any attempt that ends a method's process. `cap` shortens the time limit.
    pub async fn run_until<'c>(
        &mut self,
        cases: &'c [Case],
        cap: Option<Duration>,
        is_last: impl Fn(&Case, &Attempt) -> bool + Sync,
    ) -> Result<Option<Found>, S::Error> {
        let mut listed = FxHashSet::default();
        let is_new = |case: &&'c Case| self.trial(&case.input).is_none() && listed.insert(&case.input);
        let cases: Vec<&Case> = cases.iter().filter(is_new).collect();
        if cases.is_empty() {
            return Ok(None);
        }
        let inputs: Vec<Input> = cases.iter().map(|case| case.input.clone()).collect();
        let ranges = self.share_out(&cases);
        let batch = |range: &Range<usize>| Batch {
            inputs: &inputs[range.clone()],
            time_limit: self.time_limit(cases[range.start]).min(cap.unwrap_or(Duration::MAX)),
        };
        let batches: Vec<Batch> = ranges.iter().map(batch).collect();
        let stops =
            |batch: usize, i: usize, attempt: &Attempt| is_last(cases[ranges[batch].start + i], attempt);
        let results = self.solution.run(&batches, Until::First(&stops)).await?;
        assert_eq!(results.len(), batches.len(), "a solution must answer for each batch");

        for (range, attempts) in ranges.iter().zip(results) {
            let (cases, answered) = (&cases[range.clone()], attempts.len());
            for (i, (&case, attempt)) in cases.iter().zip(attempts).enumerate() {
                if i > 0 && case.scale() <= Scale::Small && !attempt.is_stopped() {
                    self.calls.push(attempt.time);
                }
                let trial = Trial { case: case.clone(), attempt };
                self.record(trial.clone());
                if is_last(case, &trial.attempt) {
                    return Ok(Some(Found { trial, after: cases[..i].iter().copied().cloned().collect() }));
                }
            }
            assert_eq!(answered, cases.len(), "a case that was not run must never count as passed");
        }
        Ok(None)
    }

    /// Runs one case in a process of its own, even if it has been run before.
    pub async fn run_alone(&self, case: &Case) -> Result<Trial, S::Error> {
        let mut trials = self.run_together(std::slice::from_ref(case)).await?;
        Ok(trials.pop().expect("a solution must make an attempt at a batch's first case"))
    }

    /// Runs the cases in one process, and remembers nothing.
    pub async fn run_together(&self, cases: &[Case]) -> Result<Vec<Trial>, S::Error> {
        let inputs: Vec<Input> = cases.iter().map(|case| case.input.clone()).collect();
        let batch = Batch { inputs: &inputs, time_limit: self.time_limit(&cases[0]) };
        let attempts = self.solution.run(&[batch], Until::End).await?.into_iter().flatten();
        Ok(cases.iter().cloned().zip(attempts).map(|(case, attempt)| Trial { case, attempt }).collect())
    }

    pub fn forget(&mut self, is_void: impl Fn(&Trial) -> bool) {
        self.places.clear();
        for trial in std::mem::take(&mut self.trials).into_iter().filter(|trial| !is_void(trial)) {
            self.record(trial);
        }
    }

    fn record(&mut self, trial: Trial) {
        match self.places.get(&trial.case.input) {
            Some(&place) => self.trials[place] = trial,
            None => {
                self.places.insert(trial.case.input.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    /// The cases for each process. Larger batches save start-up time; smaller ones share out
    /// better among the cores.
    fn share_out(&self, cases: &[&Case]) -> Vec<Range<usize>> {
        let batch_size = |case: &Case| match case.scale() {
            _ if self.is_program() => 1,
            Scale::Tiny | Scale::Small => 600,
            Scale::Medium => 30,
            Scale::Large => 1,
        };
        let mut ranges: Vec<Range<usize>> = Vec::new();
        for (i, &case) in cases.iter().enumerate() {
            let size = batch_size(case);
            match ranges.last_mut() {
                Some(range) if range.len() < size && batch_size(cases[range.start]) == size => range.end += 1,
                _ => ranges.push(i..i + 1),
            }
        }
        ranges
    }
}
