//! The judge, for the page's script. It is a module of its own, so that the first view need not load it.

mod sandbox;
mod solution;

use serde_json::{Value, json};
use stonehop::judge::{self, Options, Outcome, Report};
use stonehop::language::{Hints, Source, Trouble};
use stonehop::puzzle::{Puzzle, joined};
use stonehop::text::report::{self, Subject};
use stonehop::text::{Lang, Say, playground};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::sandbox::Sandbox;
use crate::solution::{Halt, Script};

/// Checks the code in `text` as the command would check a file of this name. `puzzle` counts only if
/// neither the code nor its answers show which it solves.
///
/// Returns JSON with a `Checked` of `src/check/messages.ts` for each language.
#[wasm_bindgen]
pub async fn check(name: String, text: String, puzzle: String, sandbox: Sandbox) -> String {
    let puzzle = if puzzle == Puzzle::Frog.name() { Puzzle::Frog } else { Puzzle::Slabs };
    let result = judged(&name, &text, puzzle, &sandbox).await;
    let told = |lang| match &result {
        Ok((source, report)) => told_report(lang, source, report),
        Err(halt) => told_halt(lang, halt),
    };
    Value::from_iter(Lang::ALL.map(|lang| (lang.name(), told(lang)))).to_string()
}

async fn judged(name: &str, text: &str, puzzle: Puzzle, sandbox: &Sandbox) -> Result<(Source, Report), Halt> {
    let source = Source::new(name, text, Hints::default())?;
    let script = Script::new(&source, sandbox)?;
    let mut options = Options::new(source.puzzle.unwrap_or(puzzle));
    if let Some(errors) = script.compile().await? {
        return Ok((source, Report::does_not_compile(Some(options.puzzle), options.seed, errors)));
    }
    if source.puzzle.is_none() {
        options.puzzle = judge::infer_puzzle(&script).await?.unwrap_or(puzzle);
    }
    let report = judge::check(&script, &options).await?;
    Ok((source, report))
}

fn told_report(lang: Lang, source: &Source, report: &Report) -> Value {
    let subject = Subject { name: &source.name, language: Some(source.language.name), shape: source.shape() };
    let line = report.failure().and_then(|failure| match &failure.trial.attempt.outcome {
        Outcome::Crash(crash) => crash.line.as_ref().map(|(number, _)| number),
        _ => None,
    });
    let mut parts = report::parts(lang, subject, report, None);
    if source.has_others {
        parts.add_prose(report::has_others(lang).into());
    }
    json!({
        "parts": parts,
        "cause": report.cause(),
        "puzzle": report.puzzle,
        "numbers": report.input().map(|input| joined(&input.numbers(), ",")),
        "line": line,
    })
}

fn told_halt(lang: Lang, halt: &Halt) -> Value {
    let (trouble, needs_command) = match halt {
        Halt::Lacks(what) | Halt::Trouble(Trouble::MissingModule { module: what, .. }) => {
            (playground::not_in_a_browser(lang, what), true)
        }
        Halt::Trouble(Trouble::Empty { .. }) => (playground::no_code(lang), false),
        Halt::Trouble(trouble) => (trouble.say(lang), false),
        Halt::SmallStack => (playground::stack_too_small(lang), true),
        Halt::Broken(error) => (playground::cannot_start(lang, error), false),
    };
    json!({ "trouble": trouble, "needsCommand": needs_command })
}
