//! The outcome of a check, for people and as JSON.

use anyhow::Result;
use serde::Serialize;

use super::solution::{Failure, Subject, Verdict};
use crate::args::{Puzzle, Shape};
use crate::cases::{Input, TestCase};
use crate::output::{self, BAD, GOOD, wrap};
use crate::phrase::{counted, joined};
use crate::reason::{self, Impasse};

/// A longer input or route is not repeated after the `input` line.
const NUMBERS_REPEATED: usize = 60;

pub enum Finding {
    Passed,
    DoesNotCompile(String),
    Fails(Failure),
}

pub struct Report {
    subject: Subject,
    seed: u64,
    /// How many cases of each kind were tried.
    kinds: Vec<(&'static str, usize)>,
    pub finding: Finding,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    puzzle: &'static str,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    message: &'a str,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: String,
    expected: &'a str,
    got: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    after: Vec<String>,
}

impl Report {
    pub fn new(subject: Subject, seed: u64, tried: &[TestCase], finding: Finding) -> Self {
        let mut kinds = Vec::new();
        for case in tried {
            match kinds.iter_mut().find(|(kind, _)| *kind == case.kind) {
                Some((_, count)) => *count += 1,
                None => kinds.push((case.kind, 1)),
            }
        }
        Self { subject, seed, kinds, finding }
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            output::print((serde_json::to_string(&self.json())? + "\n").as_bytes())
        } else {
            output::print_styled(&self.text()?)
        }
    }

    fn cases(&self) -> usize {
        self.kinds.iter().map(|&(_, count)| count).sum()
    }

    /// The judges' abbreviation, and what it says of the solution.
    fn verdict(&self) -> (&'static str, &'static str) {
        match &self.finding {
            Finding::Passed => ("AC", "passes"),
            Finding::DoesNotCompile(_) => ("CE", "does not compile"),
            Finding::Fails(failure) => match failure.verdict {
                Verdict::WrongAnswer => ("WA", "gives a wrong answer"),
                Verdict::RuntimeError => ("RE", "crashes"),
                Verdict::OutOfTime => ("TLE", "runs out of time"),
                Verdict::OutOfMemory => ("MLE", "runs out of memory"),
            },
        }
    }

    fn json(&self) -> Json<'_> {
        let (failure, message) = match &self.finding {
            Finding::Passed => (None, ""),
            Finding::DoesNotCompile(errors) => (None, errors.as_str()),
            Finding::Fails(Failure { case, got, detail, after, .. }) => {
                let after = after.iter().map(|case| case.input.pasted()).collect();
                let failure = JsonFailure {
                    input: case.input.pasted(),
                    expected: &case.expected,
                    got: got.as_deref(),
                    after,
                };
                (Some(failure), detail.as_str())
            }
        };
        let (verdict, puzzle) = (self.verdict().0, self.subject.puzzle.name());
        Json { verdict, puzzle, cases: self.cases(), seed: self.seed, failure, message }
    }

    fn text(&self) -> Result<String> {
        let Subject { name, language, puzzle, shape, has_others } = &self.subject;
        let (verdict, outcome) = self.verdict();
        let style = if verdict == "AC" { GOOD } else { BAD };
        let language = language.map_or(String::new(), |language| format!("{} ", language.name));
        let shape = if *shape == Shape::Method { "method" } else { "program" };
        let setting = format!("{}, {language}{shape}, seed {}", puzzle.name(), self.seed);
        let mut blocks = vec![format!("{style}{verdict}{style:#}: {name} {outcome} ({setting})")];
        match &self.finding {
            Finding::Passed => {
                let kinds: String =
                    self.kinds.iter().map(|(kind, count)| format!("\n{count:>7}  {kind}")).collect();
                blocks.push(format!("It answered {} rightly:{kinds}", counted(self.cases(), "case")));
            }
            Finding::DoesNotCompile(errors) => blocks.push(errors.clone()),
            Finding::Fails(failure) => blocks.extend(self.failure(failure)?),
        }
        let others =
            "The file defines the method more than once, and only one was run. Give each a file of its own.";
        blocks.extend(has_others.then(|| wrap(others, output::width())));
        Ok(blocks.join("\n\n") + "\n")
    }

    fn failure(&self, Failure { case, got, detail, after, .. }: &Failure) -> Result<Vec<String>> {
        let (input, is_short) = (case.input.pasted(), case.input.numbers().len() <= NUMBERS_REPEATED);
        let mut rows: Vec<_> = after.iter().map(|case| ("after", case.input.pasted())).collect();
        rows.push(("input", input.clone()));
        if (self.subject.puzzle, self.subject.shape) == (Puzzle::Frog, Shape::Program) && is_short {
            rows.push(("as stdin", case.input.as_file().trim_end().replace('\n', "\n            ")));
        }
        rows.push(("expected", case.expected.clone()));
        rows.push(("got", got.clone().filter(|got| !got.is_empty()).unwrap_or_else(|| "no answer".into())));

        let mut blocks = vec![joined(
            &rows.iter().map(|(name, value)| format!("  {name:<10}{value}")).collect::<Vec<_>>(),
            "\n",
        )];
        if !after.is_empty() {
            let cause = "It passes this input alone, and fails it after the others in one process, as on the judge. \
                         Look for state that is kept between calls: a global, a static or a class attribute.";
            blocks.push(wrap(cause, output::width()));
        }
        blocks.extend(Some(detail.clone()).filter(|detail| !detail.is_empty()));
        blocks.push(wrap(&right_answer(&case.input)?, output::width()));
        let explain = format!("stonehop explain {}", self.subject.puzzle.name());
        blocks.push(match self.subject.puzzle {
            Puzzle::Slabs => format!("Next: {explain} {input}"),
            Puzzle::Frog if is_short => format!("Next: {explain} '{input}'"),
            Puzzle::Frog => format!("Next, with the input saved as river.txt: {explain} --file river.txt"),
        });
        Ok(blocks)
    }
}

/// The route, or the reason why there is none.
fn right_answer(input: &Input) -> Result<String> {
    let told = |route: &[u64]| match route {
        [first, second, third, .., before, last] if route.len() > NUMBERS_REPEATED => {
            format!(
                "{first} -> {second} -> {third} -> … -> {before} -> {last}, in {}",
                counted(route.len() - 1, "jump")
            )
        }
        _ => joined(route, " -> "),
    };
    Ok(match input {
        Input::River(river) => match river.shortest_route()? {
            Some(route) => format!("A route: {}", told(&route)),
            None => Impasse::of(river).reason(river),
        },
        Input::Trip(trip) => match trip.obstacle() {
            Some(obstacle) => reason::obstacle(*trip, obstacle),
            None => format!("A shortest route: {}", told(&trip.shortest_route()?.unwrap_or_default())),
        },
    })
}
