//! `stonehop explain`: the reason, a picture and the steps of a textbook method.
//!
//! ```text
//!   puzzle ─ Story ─┬─ reason ──────────────┬─ terminal
//!                   ├─ Scene ─ Layout ─ svg ┤
//!                   └─ Trace ───────────────┴─ page
//! ```

mod layout;
mod page;
mod scene;
mod story;
mod svg;
mod terminal;
mod trace;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::args::{ExplainArgs, ExplainOptions};
use crate::input::{Cases, Rivers, Trips};
use crate::output;
use crate::progress::Progress;
use crate::save::{check_outputs, save};
use story::Story;

pub fn run(args: ExplainArgs) -> Result<()> {
    match args {
        ExplainArgs::Frog { options, method } => {
            let text = options.source.open("Type a river, such as [0,1,3,5,6,8,12,17]. Ctrl-D ends.")?;
            explain(Rivers::new(text), &options, |river| story::frog(river, method, options.step_limit()))
        }
        ExplainArgs::Slabs { options, method } => {
            let text = options.source.open("Type N and M, such as 4 24. Ctrl-D ends.")?;
            explain(Trips::new(text), &options, |&trip| story::slabs(trip, method, options.step_limit()))
        }
    }
}

fn explain<C: Cases>(
    mut cases: C,
    options: &ExplainOptions,
    tell: impl Fn(&C::Puzzle) -> Result<Story>,
) -> Result<()> {
    options.check_files_differ()?;
    let makes_files = options.svg.is_some() || options.html.is_some();
    let mut separator = "";
    while let Some(case) = cases.next_case()? {
        if makes_files
            && !options.source.is_typed()
            && let Some(second) = cases.next_case()?
        {
            bail!("line {}: a second case, but --svg and --html draw one; give one at a time", second.line);
        }
        let progress = Progress::start("explaining");
        let story = tell(&case.puzzle).with_context(|| format!("line {}", case.line))?;
        drop(progress);
        if let Some(path) = &options.svg {
            save(path, &svg::figure(&story).into_string())?;
        }
        if let (Some(path), Some(trace)) = (&options.html, &story.trace) {
            save(path, &page::render(&story, trace)?.into_string())?;
        }
        let width = options.width.map_or_else(output::width, usize::from);
        output::print_styled(&(separator.to_owned() + &terminal::render(&story, options.steps, width)))?;
        if makes_files {
            break;
        }
        separator = "\n";
    }
    Ok(())
}

impl ExplainOptions {
    /// How many steps to record, if any are wanted.
    fn step_limit(&self) -> Option<usize> {
        (self.steps || self.html.is_some()).then_some(self.max_steps as usize)
    }

    fn check_files_differ(&self) -> Result<()> {
        let outputs: Vec<&Path> = self.svg.iter().chain(&self.html).map(PathBuf::as_path).collect();
        check_outputs(self.source.file.as_deref().as_slice(), &outputs)
    }
}
