//! `stonehop check`: the smallest input that breaks a solution.
//!
//! ```text
//!   file ─ source ─ languages ─ build ─ Solution ─ judge ─ shrink ─ report
//!                                          └─ process, one for each run
//! ```

mod build;
mod judge;
mod languages;
mod process;
mod report;
mod shrink;
mod solution;
mod source;

use anyhow::{Context, Result};

use crate::args::{CheckArgs, Shape};
use crate::cases::{self, Effort};
use crate::output::{PipeClosed, Status};
use crate::progress::Progress;
use judge::Judge;
use report::{Finding, Report};
use solution::Solution;

/// A method takes thousands of cases in one process; a program needs a process for each.
const METHOD_EFFORT: Effort = Effort { exhaustive: 10, random: 1500 };
const PROGRAM_EFFORT: Effort = Effort { exhaustive: 6, random: 120 };

pub fn run(args: &CheckArgs) -> Result<Status> {
    let report = match investigate(args) {
        Err(error) if error.is::<process::Interrupted>() => return Ok(Status::Interrupted),
        report => report?,
    };
    match report.print(args.json) {
        Err(error) if !error.is::<PipeClosed>() => Err(error),
        _ if matches!(report.finding, Finding::Passed) => Ok(Status::Answered),
        _ => Ok(Status::FaultFound),
    }
}

fn investigate(args: &CheckArgs) -> Result<Report> {
    let source = args.paths.first().map(|path| source::Source::read(path, args)).transpose()?;
    process::prepare()?;
    let folder =
        tempfile::Builder::new().prefix("stonehop-").tempdir().context("cannot make a temporary folder")?;
    let progress = Progress::start("compiling");
    let solution = match &source {
        Some(source) => match build::build(source, folder.path(), args)? {
            Ok(solution) => solution,
            Err(errors) => {
                return Ok(Report::new(source.subject(), args.seed, &[], Finding::DoesNotCompile(errors)));
            }
        },
        None => Solution::from_command(folder.path(), args)?,
    };

    let mut effort = if solution.subject.shape == Shape::Method { METHOD_EFFORT } else { PROGRAM_EFFORT };
    effort.random = args.random.map_or(effort.random, |count| count as usize);
    let suite = cases::suite(solution.subject.puzzle, effort, args.seed)?;
    let judge = Judge { solution: &solution, progress: &progress };
    let (tried, finding) = match judge.first_failure(&suite, "testing")? {
        None => (suite.len(), Finding::Passed),
        Some((index, failure)) => {
            (index + 1, Finding::Fails(shrink::shrink(&judge, failure, &suite[index + 1..])?))
        }
    };
    Ok(Report::new(solution.subject.clone(), args.seed, &suite[..tried], finding))
}
