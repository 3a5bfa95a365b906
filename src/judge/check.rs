//! The questions that a front end can ask about a solution.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::case::{Answer, Case, Scale, Trial, rank};
use super::cases::{self, CaseGroup, Group};
use super::report::{Cost, Failure, Finding, Report, Verdict};
use super::session::{Found, Session};
use super::solution::{Outcome, Solution};
use super::{diagnose, growth, symptoms};
use crate::puzzle::Puzzle;

/// How far the exhaustive cases reach and how many random ones there are: in the first few
/// hundred of a method, in the rest that a quick method gets, and for a program, which needs a
/// process for each.
const FIRST_EFFORT: (u64, usize) = (6, 60);
const FULL_EFFORT: (u64, usize) = (10, 1500);
const PROGRAM_EFFORT: (u64, usize) = (4, 40);

/// A program may never end on the other puzzle's input.
const INFERENCE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub puzzle: Puzzle,
    pub seed: u64,
    /// How many random cases to run, however long they take.
    pub random: Option<usize>,
    /// For each case, in place of the solution's usual limit.
    pub time_limit: Option<Duration>,
}

impl Options {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, seed: 1, random: None, time_limit: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    pub report: Report,
    /// From 0 to 100.
    pub score: u8,
    /// Each group of the puzzle, and whether it passes all of its cases.
    pub groups: Vec<(Group, bool)>,
}

/// Looks for the smallest input that the solution fails, and for the cause.
pub async fn check<S: Solution>(solution: &S, options: &Options) -> Result<Report, S::Error> {
    let mut session = Session::new(solution, options.puzzle, options.time_limit);
    examine(solution, &mut session, &cases::essential(options.puzzle, options.seed), options).await
}

/// Checks the solution, and scores it on the groups of cases that are exported for the same seed.
///
/// It earns the points of each group that it passes. Once it has run out of time, the harder groups
/// are not run. Unless it is only too slow or too large, its points are halved, so that any right
/// solution earns more than any wrong one.
pub async fn grade<S: Solution>(solution: &S, options: &Options) -> Result<Grade, S::Error> {
    let exported = cases::export(options.puzzle, cases::default_max(options.puzzle), options.seed);
    let mut session = Session::new(solution, options.puzzle, options.time_limit);
    let report = examine(solution, &mut session, &exported, options).await?;

    let is_wrong = |trial: &Trial| {
        let is_over_limit = matches!(trial.attempt.outcome, Outcome::OutOfTime | Outcome::OutOfMemory);
        !is_over_limit || trial.case.scale() == Scale::Tiny
    };
    let mut is_halved = report.failure().is_some_and(|failure| is_wrong(&failure.trial));
    // The diagnosis gives its cases less time, so those that it stopped get another chance.
    session.forget(|trial| trial.is_stopped() && Some(&trial.case.input) != report.input());
    let (mut groups, mut is_out_of_time) = (Vec::new(), false);
    for CaseGroup { group, cases } in &exported {
        let mut known = cases.iter().filter_map(|case| session.trial(&case.input));
        let mut failure = known.find(|trial| !trial.passes()).cloned();
        if failure.is_none() && !is_out_of_time {
            failure = session.first_failure(cases).await?.map(|found| found.trial);
        }
        groups.push((*group, failure.is_none() && !is_out_of_time));
        if let Some(trial) = failure {
            is_halved |= is_wrong(&trial);
            is_out_of_time |= Verdict::of(&trial) == Verdict::OutOfTime;
        }
    }
    let points: u8 = groups.iter().filter(|(_, passes)| *passes).map(|(group, _)| group.points()).sum();
    let score = if is_halved { points.min(99) / 2 } else { points };
    Ok(Grade { report, score, groups })
}

/// Runs the solution on one case.
pub async fn check_one<S: Solution>(
    solution: &S,
    options: &Options,
    case: &Case,
) -> Result<Report, S::Error> {
    let session = Session::new(solution, options.puzzle, options.time_limit);
    let trial = session.run_alone(case).await?;
    let cost = cost(solution, &session, std::slice::from_ref(&trial));
    let finding = if trial.passes() {
        Finding::PassesOne(Box::new(trial))
    } else {
        let time_limit = session.time_limit(case);
        let diagnosis = symptoms::of_one(&trial, time_limit);
        Finding::Fails(Box::new(Failure { trial, after: Vec::new(), time_limit, diagnosis }))
    };
    Ok(Report {
        puzzle: Some(options.puzzle),
        seed: options.seed,
        is_one_case: true,
        cases: 1,
        cost,
        finding,
    })
}

/// The puzzle whose samples a program answers like a solution, even a wrong one.
pub async fn infer_puzzle<S: Solution>(solution: &S) -> Result<Option<Puzzle>, S::Error> {
    let samples = |puzzle| match puzzle {
        Puzzle::Frog => vec![vec![0, 1, 3, 5, 6, 8, 12, 17], vec![0, 1, 2, 3, 4, 8, 9, 11]],
        Puzzle::Slabs => vec![vec![4, 24], vec![8, 12], vec![10, 27]],
    };
    let mut fitting = Vec::new();
    for puzzle in Puzzle::ALL {
        let mut session = Session::new(solution, puzzle, None);
        session.survey(&cases::sorted_cases(puzzle, samples(puzzle)), INFERENCE_TIME).await?;
        let outputs = || session.trials.iter().map(|trial| trial.attempt.output.to_lowercase());
        let answers: Vec<_> = outputs().filter_map(|output| Answer::all_in(puzzle, &output).pop()).collect();
        // The other puzzle's solution tends to print the same for all of these, or nothing.
        let varies = answers.iter().any(|answer| *answer != answers[0]);
        let fits = match puzzle {
            Puzzle::Frog => {
                varies || outputs().any(|output| output.contains("true") || output.contains("false"))
            }
            Puzzle::Slabs => varies && answers.iter().any(|answer| matches!(answer, Answer::Jumps(2..))),
        };
        fitting.extend(fits.then_some(puzzle));
    }
    Ok(if let [puzzle] = fitting[..] { Some(puzzle) } else { None })
}

/// Runs the small cases, then more of them if that is quick, then the large ones.
async fn examine<S: Solution>(
    solution: &S,
    session: &mut Session<'_, S>,
    groups: &[CaseGroup],
    options: &Options,
) -> Result<Report, S::Error> {
    let &Options { puzzle, seed, random, .. } = options;
    let extra = |(reach, count): (u64, usize)| {
        [cases::exhaustive(puzzle, reach), cases::random(puzzle, count, seed)].concat()
    };
    let essential =
        groups.iter().flat_map(|list| list.cases.iter().cloned()).chain(cases::rare(puzzle, seed));
    let (reach, count) = if session.is_program() { PROGRAM_EFFORT } else { FIRST_EFFORT };
    let (mut small, large): (Vec<Case>, Vec<Case>) = essential.partition(|case| case.scale() <= Scale::Small);
    let mut first = extra((reach, random.unwrap_or(count)));
    // A program's few questions go first to the cases that are the likeliest to catch it.
    let mut more = if session.is_program() { std::mem::take(&mut first) } else { Vec::new() };
    small.append(&mut first);

    let mut found = session.first_failure(&in_order(small)).await?;
    let mut left_out = 0;
    if found.is_none() && !session.is_program() {
        more = in_order(extra((FULL_EFFORT.0, if random.is_some() { 0 } else { FULL_EFFORT.1 })));
        if session.is_costly() {
            left_out = more.drain(..).filter(|case| session.trial(&case.input).is_none()).count();
        }
    }
    if found.is_none() {
        found = session.first_failure(&[in_order(more), in_order(large)].concat()).await?;
    }

    let (cases, cost) = (session.trials.len(), cost(solution, session, &session.trials));
    let finding = match found {
        None => Finding::Passes { growth: growth::observed(session), left_out },
        Some(first) => {
            let (Found { trial, after }, diagnosis) =
                diagnose::investigate(session, first, groups, seed).await?;
            let time_limit = session.time_limit(&trial.case);
            Finding::Fails(Box::new(Failure { trial, after, time_limit, diagnosis }))
        }
    };
    Ok(Report { puzzle: Some(puzzle), seed, is_one_case: false, cases, cost, finding })
}

/// From the smallest, and each once.
fn in_order(mut cases: Vec<Case>) -> Vec<Case> {
    let mut seen = FxHashSet::default();
    cases.retain(|case| seen.insert(case.input.clone()));
    cases.sort_by_cached_key(|case| (case.scale(), rank(&case.input)));
    cases
}

fn cost<S: Solution>(solution: &S, session: &Session<'_, S>, trials: &[Trial]) -> Option<Cost> {
    let slowest = trials.iter().max_by_key(|trial| trial.attempt.time)?;
    Some(Cost {
        size: slowest.case.size(),
        time: slowest.attempt.time,
        time_limit: session.time_limit(&slowest.case),
        memory: trials.iter().filter_map(|trial| trial.attempt.memory).max(),
        memory_limit_mib: solution.memory_limit_mib(),
    })
}
