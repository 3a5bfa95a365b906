//! From a first failure to the smallest one, and to its cause.
//!
//! A wrong diagnosis is worse than none. So the solution first gets cases that between them use
//! every rule of the puzzle. The simplest model that fits its answers is then put to the test, on
//! the cases that the model gets wrong, and is named only if it still fits every answer.

use std::time::Duration;

use fastrand::Rng;

use super::case::{Answer, Case, Scale, Trial, rank};
use super::cases::keys::DeadEnd;
use super::cases::{self, CaseGroup, Group};
use super::cause::Diagnosis;
use super::models::{FrogMistake, Mistake, Model, SlabsMistake, shortcut, splits};
use super::session::{Found, Session};
use super::shrink::{shrink, shrink_history, smallest_failure};
use super::solution::{Outcome, Solution};
use super::{growth, symptoms};
use crate::puzzle::{Input, Puzzle};

/// The time for a case that is only asked for the diagnosis. A solution may hang on some.
const QUESTION_TIME: Duration = Duration::from_secs(1);

/// Models put to the test, one after another, and the cases that each gets. More of either make a
/// diagnosis surer, and for a program each case is a process.
const ROUNDS: usize = 6;
const QUESTIONS: usize = 8;

/// Fewer failures could share something by chance.
const FAILURES_NEEDED: usize = 2;

/// A model takes too long over a longer trip, unless one jump makes it.
const LONGEST_MODELLED_TRIP: u64 = 2000;

/// That a solution fails only where a stone has several arrivals says little about a long river,
/// since nearly every one has such a stone.
const MOST_STONES_FOR_ONE_SPEED: u64 = 20;

pub async fn investigate<S: Solution>(
    session: &mut Session<'_, S>,
    first: Found,
    groups: &[CaseGroup],
    seed: u64,
) -> Result<(Found, Option<Diagnosis>), S::Error> {
    if !first.after.is_empty() {
        let found = shrink_history(session, first).await?;
        let diagnosis = depends_on_history(session, &found).await?.then_some(Diagnosis::StaleState);
        return Ok((found, diagnosis));
    }
    if first.trial.is_stopped() {
        let diagnosis = explain_limit(session, &first.trial).await?;
        return Ok((first, diagnosis));
    }

    let pool = pool(session.puzzle, groups, seed);
    let symptom =
        |session: &Session<S>, trial: &Trial| symptoms::of_one(trial, session.time_limit(&trial.case));
    let is_evident = symptom(session, &first.trial).is_some();
    if !is_evident {
        let is_basic = |list: &&CaseGroup| matches!(list.group, Group::Sample | Group::Small);
        let basics: Vec<Case> = groups.iter().filter(is_basic).flat_map(|list| list.cases.clone()).collect();
        session.survey(&basics, QUESTION_TIME).await?;
        if !session.is_costly() {
            let small = pool.partition_point(|case| case.scale() <= Scale::Small);
            session.survey(&pool[..small], QUESTION_TIME).await?;
        }
    }
    shrink(session, QUESTION_TIME.max(first.trial.attempt.time * 2)).await?;
    let model = if is_evident { None } else { fit_model(session, &pool, seed).await? };

    let smallest = smallest_failure(&session.trials).expect("the first failure is among the trials").clone();
    let mut failure = first.trial;
    if smallest.case != failure.case {
        let alone = if session.is_program() { smallest } else { session.run_alone(&smallest.case).await? };
        // If it passes alone, answers depend on earlier calls, and no pattern in them can be trusted.
        if alone.passes() {
            let diagnosis = symptom(session, &failure);
            return Ok((Found { trial: failure, after: Vec::new() }, diagnosis));
        }
        failure = alone;
    }

    let trials: Vec<&Trial> = session.trials.iter().filter(|trial| !trial.is_stopped()).collect();
    let diagnosis = symptom(session, &failure)
        .or_else(|| {
            let is_extra = session.is_program() && symptoms::has_extra_output(&failure, &trials);
            is_extra.then(|| Diagnosis::ExtraOutput(symptoms::tally(&trials)))
        })
        .or_else(|| name_mistake(&model?, &failure, &session.trials))
        .or_else(|| Some(Diagnosis::Shared(symptoms::pattern(&trials)?, symptoms::tally(&trials))));
    Ok((Found { trial: failure, after: Vec::new() }, diagnosis))
}

/// Whether the failure comes again after the same cases, and only then. One by chance seldom does.
async fn depends_on_history<S: Solution>(session: &Session<'_, S>, found: &Found) -> Result<bool, S::Error> {
    let cases = [&found.after[..], std::slice::from_ref(&found.trial.case)].concat();
    for _ in 0..2 {
        let again = session.run_together(&cases).await?;
        let fails_again = again.iter().position(|trial| !trial.passes()) == Some(found.after.len());
        if !fails_again || !session.run_alone(&found.trial.case).await?.passes() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Why a solution that was right on all smaller cases has run into a limit.
async fn explain_limit<S: Solution>(
    session: &mut Session<'_, S>,
    failure: &Trial,
) -> Result<Option<Diagnosis>, S::Error> {
    let outcome = &failure.attempt.outcome;
    if failure.case.scale() == Scale::Tiny {
        // A table of a fixed size would have filled the memory on the cases before, too.
        let has_grown = *outcome == Outcome::OutOfMemory && session.trials.iter().any(Trial::passes);
        let diagnosis = symptoms::of_one(failure, session.time_limit(&failure.case));
        return Ok(diagnosis.or(has_grown.then_some(Diagnosis::EndlessLoop)));
    }
    // On a few stones that lie far apart, it is the distance that costs.
    let is_far =
        matches!(&failure.case.input, Input::River(river) if river.last() > 100 * failure.case.size().pow(2));
    if is_far || !matches!(outcome, Outcome::OutOfTime | Outcome::OutOfMemory) {
        return Ok(None);
    }
    let growth = growth::measure(session.afresh()).await?;
    Ok(growth.and_then(|growth| symptoms::of_growth(growth, failure)))
}

/// The cases that questions are chosen from, from the smallest.
fn pool(puzzle: Puzzle, groups: &[CaseGroup], seed: u64) -> Vec<Case> {
    let mut pool = [cases::exhaustive(puzzle, 8), cases::random(puzzle, 200, seed)].concat();
    pool.extend(groups.iter().flat_map(|list| &list.cases).filter(|case| is_modelled(case)).cloned());
    pool.retain(|case| !matches!(&case.input, Input::River(river) if river.last() > 100_000 || case.scale() == Scale::Large));
    pool.sort_by_cached_key(|case| (case.scale(), rank(&case.input), case.input.numbers()));
    pool.dedup();
    pool
}

fn is_modelled(case: &Case) -> bool {
    match &case.input {
        Input::River(_) => true,
        Input::Trip(trip) => {
            trip.to() - trip.from() <= LONGEST_MODELLED_TRIP || case.expected == Answer::Jumps(1)
        }
    }
}

/// The trials that a model must fit. The failures come first, since they rule out the most.
fn evidence(trials: &[Trial]) -> Vec<&Trial> {
    let mut evidence: Vec<_> =
        trials.iter().filter(|trial| !trial.is_stopped() && is_modelled(&trial.case)).collect();
    evidence.sort_by_cached_key(|trial| (trial.passes(), trial.case.size()));
    evidence
}

/// The simplest model that fits every answer, once it has been tested.
async fn fit_model<S: Solution>(
    session: &mut Session<'_, S>,
    pool: &[Case],
    seed: u64,
) -> Result<Option<Model>, S::Error> {
    // A solution that never finds a route would fit any rule that is strict enough.
    let has_route = |case: &Case| matches!(case.expected, Answer::Crosses(true) | Answer::Jumps(1..));
    if !session.trials.iter().any(|trial| has_route(&trial.case) && trial.passes()) {
        return Ok(None);
    }

    let Some(failure) = smallest_failure(&session.trials) else { return Ok(None) };
    let mut models = Model::all(&failure.case).into_iter();
    for _ in 0..ROUNDS {
        let known = evidence(&session.trials);
        let Some(model) = models.find(|model| fits(model, &known)) else { break };
        let mut is_supported = true;
        for &mistake in &model.0 {
            is_supported &= put_to_test(session, mistake, pool, seed).await?;
        }
        if session.is_costly() {
            session.survey(&against_rivals(session, &model, models.as_slice(), pool), QUESTION_TIME).await?;
        }
        if is_supported && fits(&model, &evidence(&session.trials)) {
            return Ok(Some(model));
        }
    }
    Ok(None)
}

fn fits(model: &Model, evidence: &[&Trial]) -> bool {
    evidence.iter().all(|trial| model.allows(trial))
}

/// Cases that decide between the model and those of other mistakes that fit a few answers as well.
fn against_rivals<S: Solution>(
    session: &Session<'_, S>,
    model: &Model,
    others: &[Model],
    pool: &[Case],
) -> Vec<Case> {
    let known = evidence(&session.trials);
    let is_rival = |other: &&Model| {
        matches!(other.0[..], [mistake] if mistake.is_unlike(model.0[0])) && fits(other, &known)
    };
    let mut questions = Vec::new();
    for rival in others.iter().filter(is_rival).take(QUESTIONS / 2) {
        let decides =
            |case: &&Case| session.trial(&case.input).is_none() && rival.answer(case) != model.answer(case);
        questions.extend(pool.iter().find(decides).cloned());
    }
    questions
}

/// Asks the cases that the mistake would show on, and says whether enough of them show it.
async fn put_to_test<S: Solution>(
    session: &mut Session<'_, S>,
    mistake: Mistake,
    pool: &[Case],
    seed: u64,
) -> Result<bool, S::Error> {
    let mut telling = Vec::new();

    match mistake {
        Mistake::Frog(FrogMistake::Confuses(search))
            if session.trials.iter().all(|trial| trial.passes() || trial.case.scale() > Scale::Small) =>
        {
            // Only rivers that are made for such a key show it.
            let (rng, max) = (&mut Rng::with_seed(seed), cases::default_max(Puzzle::Frog) as usize);
            let dead_ends = [DeadEnd::Faster, DeadEnd::Slower].repeat(3);
            let traps = dead_ends.into_iter().map_while(|dead_end| search.key.trap(dead_end, max, rng));
            telling = cases::sorted_cases(Puzzle::Frog, traps);
        }
        Mistake::Slabs(SlabsMistake::Detours) => {
            if shortcut(&session.trials).is_none() {
                let parts = cases::sorted_cases(Puzzle::Slabs, splits(&session.trials));
                session.survey(&parts, QUESTION_TIME).await?;
            }
            return Ok(shortcut(&session.trials).is_some());
        }
        _ => {
            // The smallest, to report one of them, and then larger ones at ever wider steps.
            let mut rest = pool;
            while telling.len() < QUESTIONS
                && let Some(place) = rest.iter().position(|case| mistake.is_tested_by(case))
            {
                telling.push(rest[place].clone());
                let skipped = if telling.len() < QUESTIONS / 2 { 0 } else { (rest.len() - place) / 4 };
                rest = &rest[place + 1 + skipped..];
            }
        }
    }
    session.survey(&telling, QUESTION_TIME).await?;

    let model = Model(vec![mistake]);
    let shows = |trial: &&Trial| !trial.passes() && model.allows(trial);
    let count = match mistake {
        Mistake::Frog(FrogMistake::OneSpeed) => session
            .trials
            .iter()
            .filter(|trial| trial.case.size() <= MOST_STONES_FOR_ONE_SPEED)
            .filter(shows)
            .count(),
        Mistake::Slabs(SlabsMistake::Greedy) => {
            telling.iter().filter_map(|case| session.trial(&case.input)).filter(shows).count()
        }
        _ => evidence(&session.trials).into_iter().filter(shows).count(),
    };
    Ok(count >= FAILURES_NEEDED)
}

/// Of the model's mistakes, the one that accounts for this failure.
fn name_mistake(model: &Model, failure: &Trial, trials: &[Trial]) -> Option<Diagnosis> {
    let mistake = model
        .0
        .iter()
        .find(|&&mistake| is_modelled(&failure.case) && Model(vec![mistake]).allows(failure))?;
    let tally = (model.0.len() == 1).then(|| symptoms::tally(&evidence(trials)));
    Some(Diagnosis::Mistake(mistake.slip(failure, trials)?, tally))
}
