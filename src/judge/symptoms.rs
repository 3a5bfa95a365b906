//! What can be read from the attempts themselves, without a model of the solution.

use std::time::Duration;

use super::case::{Answer, Scale, Trial};
use super::cause::{Diagnosis, Pattern, Tally};
use super::growth::Growth;
use super::solution::{CrashKind, Outcome};

use crate::puzzle::{Input, Puzzle};

/// Under a shorter time limit, even a tiny case may run out of time while its runtime starts.
const SURELY_STUCK: Duration = Duration::from_secs(1);

/// What one failure shows by itself.
pub fn of_one(trial: &Trial, time_limit: Duration) -> Option<Diagnosis> {
    let (output, is_tiny) = (trial.attempt.output.as_str(), trial.case.scale() == Scale::Tiny);
    let has_answered = || {
        let first_word =
            output.split(|c: char| c.is_whitespace() || !c.is_ascii()).next().unwrap_or_default();
        Answer::read(trial.case.input.puzzle(), first_word) == Some(trial.case.expected)
    };
    match &trial.attempt.outcome {
        Outcome::Answer if ["None", "undefined", "null", "nil"].contains(&output) => {
            Some(Diagnosis::NoReturn)
        }
        Outcome::Answer => wrapped_bits(output).map(|bits| Diagnosis::WrapsAround { bits }),
        Outcome::Crash(crash) => match crash.kind {
            CrashKind::Index { index, size } => Some(Diagnosis::IndexRange { index, size }),
            CrashKind::Overflow => Some(Diagnosis::Overflow),
            CrashKind::NoReturn => Some(Diagnosis::NoReturn),
            CrashKind::StackOverflow => is_tiny.then_some(Diagnosis::EndlessRecursion),
            CrashKind::Status(_) | CrashKind::Other => has_answered().then_some(Diagnosis::FailsAfterAnswer),
        },
        Outcome::Blocked if has_answered() => Some(Diagnosis::PausesAfterAnswer),
        Outcome::OutOfTime | Outcome::Blocked => {
            (is_tiny && time_limit >= SURELY_STUCK).then_some(Diagnosis::EndlessLoop)
        }
        Outcome::TooMuchOutput => {
            let repeats =
                output.lines().take(3).filter(|&line| Some(line) == output.lines().next()).count() == 3;
            (is_tiny && repeats).then_some(Diagnosis::EndlessLoop)
        }
        Outcome::OutOfMemory => None,
    }
}

/// The width of the integer whose lowest value this is, give or take a route's jumps.
fn wrapped_bits(output: &str) -> Option<u32> {
    let value: i64 = output.parse().ok()?;
    [16, 32, 64].into_iter().find(|bits| value.abs_diff(i64::MIN >> (64 - bits)) < 1000)
}

/// What the growth of its time says about a solution that has run into a limit on `failure`.
pub fn of_growth(growth: Growth, failure: &Trial) -> Option<Diagnosis> {
    // A plain method is of degree 2 at most, and one more loop makes 3. The number of routes grows
    // faster than any power, but for slabs that takes a while to show. In between, it could be either.
    let (slow, exponential, largest_small) = match failure.case.input.puzzle() {
        Puzzle::Frog => (1.3..4.5, 6.0, 56),
        Puzzle::Slabs => (1.3..3.3, 4.0, 300),
    };
    let (degree, is_small) = (growth.degree(), growth.larger.size <= largest_small);
    if degree >= exponential || is_small && degree >= 3.0 {
        return Some(Diagnosis::Exponential(growth));
    }
    // If the growth falls far short of the time-out, that has some other reason.
    let explains_it = failure.attempt.outcome == Outcome::OutOfTime
        && 4.0 * growth.seconds_at(failure.case.size()) >= failure.attempt.time.as_secs_f64();
    (slow.contains(&degree) && explains_it && !is_small && !growth.larger.is_cut)
        .then_some(Diagnosis::Slow(growth))
}

/// Whether the right answer stands at one place among the numbers or truth values of the output,
/// in `failure` and in nearly all others. The rest may word a missing route in their own way.
pub fn has_extra_output(failure: &Trial, trials: &[&Trial]) -> bool {
    let answers = |trial: &Trial| Answer::all_in(trial.case.input.puzzle(), &trial.attempt.output);
    let at_one_place = |place: usize, from_end: bool| {
        let holds = |trial: &Trial| {
            let answers = answers(trial);
            let found = if from_end { answers.iter().nth_back(place) } else { answers.get(place) };
            trial.attempt.outcome == Outcome::Answer && found == Some(&trial.case.expected)
        };
        let holding: Vec<_> = trials.iter().filter(|trial| holds(trial)).collect();
        let varies = holding.iter().any(|trial| trial.case.expected != failure.case.expected);
        holds(failure) && varies && holding.len() * 3 >= trials.len() * 2
    };
    failure.answer().is_none() && (0..4).any(|place| at_one_place(place, false) || at_one_place(place, true))
}

pub fn tally(trials: &[&Trial]) -> Tally {
    Tally { tried: trials.len(), failed: trials.iter().filter(|trial| !trial.passes()).count() }
}

/// The most telling thing that all failures share.
pub fn pattern(trials: &[&Trial]) -> Option<Pattern> {
    let (passes, failures): (Vec<&Trial>, Vec<&Trial>) = trials.iter().partition(|trial| trial.passes());
    let [first, _, ..] = failures[..] else { return None };
    if trials.iter().all(|trial| trial.attempt.outcome == Outcome::Answer) {
        if trials.iter().all(|trial| trial.attempt.output == first.attempt.output) {
            return Some(Pattern::Constant(first.attempt.output.clone()));
        }
        if trials.iter().all(|trial| trial.answer().is_none()) {
            return Some(Pattern::NoAnswers);
        }
    }
    let excess = |trial: &Trial| match (trial.case.expected, trial.answer()?) {
        (Answer::Jumps(fewest @ 0..), Answer::Jumps(got @ 0..)) => Some(got - fewest),
        _ => None,
    };
    let least_failing = |measure: &dyn Fn(&Trial) -> u64| {
        let least = failures.iter().map(|trial| measure(trial)).min()?;
        let alike = passes.iter().filter(|trial| trial.case.expected == first.case.expected);
        (least > 12 && alike.into_iter().all(|trial| measure(trial) < least)).then_some(least)
    };
    if let Some(jumps) =
        excess(first).filter(|&jumps| failures.iter().all(|trial| excess(trial) == Some(jumps)))
    {
        Some(Pattern::OffBy(jumps))
    } else if let Some(gap) = least_failing(&widest_gap) {
        Some(Pattern::FromGap(gap))
    } else if let Some(size) = least_failing(&|trial| trial.case.size()) {
        Some(Pattern::FromSize(size))
    } else if failures.iter().all(|trial| trial.case.expected == first.case.expected) {
        Some(Pattern::Expecting(first.case.expected))
    } else if failures.iter().all(|trial| excess(trial).is_some_and(i64::is_positive)) {
        Some(Pattern::TooMany)
    } else {
        let finds_too_much = |trial: &&Trial| match (trial.case.expected, trial.answer()) {
            (Answer::NO_ROUTE, Some(Answer::Jumps(0..))) => true,
            _ => excess(trial).is_some_and(i64::is_negative),
        };
        failures.iter().all(finds_too_much).then_some(Pattern::TooFew)
    }
}

/// Between two neighbouring stones, or 0 for a trip.
fn widest_gap(trial: &Trial) -> u64 {
    let Input::River(river) = &trial.case.input else { return 0 };
    river.stones().windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
}
