//! `stonehop explain`: the reason, a picture and the steps of a textbook method.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use stonehop::explain::steps::Run;
use stonehop::explain::{Explanation, Method};
use stonehop::puzzle::{Input, Puzzle};
use stonehop::render::{page, svg, terminal};
use stonehop::text;

use crate::args::{ExplainArgs, ExplainOptions, FrogMethod, SlabsMethod};
use crate::locale::{lang, said};
use crate::output;
use crate::progress::Progress;
use crate::save::{check_outputs, save};

pub fn run(args: ExplainArgs) -> Result<()> {
    match args {
        ExplainArgs::Frog { options, method } => {
            let method = match method {
                FrogMethod::Auto => Method::Auto,
                FrogMethod::Table => Method::Table,
                FrogMethod::Memo => Method::Memo,
            };
            explain_all(Puzzle::Frog, method, &options)
        }
        ExplainArgs::Slabs { options, method } => {
            let method = match method {
                SlabsMethod::Auto => Method::Auto,
                SlabsMethod::Table => Method::Table,
            };
            explain_all(Puzzle::Slabs, method, &options)
        }
    }
}

fn explain_all(puzzle: Puzzle, method: Method, options: &ExplainOptions) -> Result<()> {
    let files: Vec<&Path> = options.svg.iter().chain(&options.html).map(PathBuf::as_path).collect();
    check_outputs(options.source.file.as_deref().as_slice(), &files)?;
    let on_line = |line| text::command::on_line(lang(), line);
    let mut cases = options.source.cases(puzzle)?;
    let mut separator = "";
    while let Some(case) = cases.next().transpose()? {
        if !files.is_empty()
            && !options.source.is_typed()
            && let Some(second) = cases.next().transpose()?
        {
            return Err(anyhow!(text::explain::second_case(lang())).context(on_line(second.line)));
        }
        let (explanation, run) = work_out(&case.input, method, options).context(on_line(case.line))?;
        show(&explanation, run.as_ref(), separator, options)?;
        if !files.is_empty() {
            break;
        }
        separator = "\n";
    }
    Ok(())
}

/// The explanation, and the textbook method's run if its steps are wanted.
fn work_out(input: &Input, method: Method, options: &ExplainOptions) -> Result<(Explanation, Option<Run>)> {
    let _progress = Progress::start(text::explain::explaining(lang()));
    // The textbook methods have the lower limits, so they go first.
    let run = (options.steps || options.html.is_some()).then(|| Run::new(input, method));
    let run = run.transpose().map_err(said)?;
    Ok((Explanation::of(input, method).map_err(said)?, run))
}

fn show(
    explanation: &Explanation,
    run: Option<&Run>,
    separator: &str,
    options: &ExplainOptions,
) -> Result<()> {
    if let Some(path) = &options.svg {
        save(path, svg::figure(lang(), explanation))?;
    }
    if let (Some(path), Some(run)) = (&options.html, run) {
        save(path, page::page(lang(), explanation, run))?;
    }
    let width = options.width.map_or_else(output::width, usize::from);
    let mut text = separator.to_owned() + &terminal::explanation(lang(), explanation, width);
    if let Some(run) = run.filter(|_| options.steps) {
        text += "\n";
        text += &terminal::steps(lang(), run, options.max_steps as usize, width);
    }
    output::print_styled(&text)
}
