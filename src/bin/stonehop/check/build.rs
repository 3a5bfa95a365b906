//! From a source file to something that runs, inside the temporary folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::languages::{Language, Recipe};
use super::process::{self, Ending, Limits, Run, Watch};
use super::solution::{Solution, tidy};
use super::source::{Source, pattern};
use crate::args::CheckArgs;

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: usize::MAX };

/// The solution, or the compiler's complaints about it.
pub fn build(source: &Source, folder: &Path, args: &CheckArgs) -> Result<Result<Solution, String>> {
    let language = source.language;
    let mut complaints = String::new();
    for Recipe { files, compile, run } in (language.recipes)(source, args.memory_limit) {
        for (name, contents) in files {
            let path = folder.join(name);
            let written =
                path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, contents));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
        let compiler = locate(language, &compile[0])?;
        let mut command = Command::new(&compiler);
        command.args(&compile[1..]).current_dir(folder).envs(language.environment.iter().copied());
        // A compiler that is killed leaves its scratch files, so they belong in the folder too.
        let compiled = run_tool(command.env("TMPDIR", folder))?;
        if matches!(compiled.ending, Ending::Exited(status) if status.success()) {
            let program = match run[0].strip_prefix("./") {
                Some(built) => folder.join(built),
                None if run[0] == compile[0] => compiler,
                None => locate(language, &run[0])?,
            };
            let arguments = run[1..].iter().map(Into::into).collect();
            return Ok(Ok(Solution::new(source.subject(), program, arguments, folder, args)));
        }
        complaints = match compiled.ending {
            Ending::Exited(_) => compiled.stderr.text() + &compiled.stdout.text(),
            _ => "The compiler ran out of time or memory.".into(),
        };
        if pattern(language.broken_toolchain).is_match(&complaints) {
            bail!(
                "the {} tools are incomplete; install {}\n{}",
                language.name,
                language.install,
                complaints.trim_end()
            );
        }
    }
    Ok(Err(tidy(complaints.lines(), &source.subject(), folder)))
}

/// Finds a tool, given its names in order of preference, separated by `|`.
fn locate(language: &Language, names: &str) -> Result<PathBuf> {
    let tool = names.split('|').find_map(|name| which::which(name).ok());
    let names = names.replace('|', " or ");
    let tool = tool.with_context(|| format!("{names} is not on the PATH; install {}", language.install))?;
    if language.prints_own_path.is_empty() {
        return Ok(tool);
    }
    let asked = run_tool(Command::new(&tool).args(language.prints_own_path))?;
    let path = PathBuf::from(asked.stdout.text().trim());
    ensure!(path.is_file(), "{} does not work; install {}", tool.display(), language.install);
    Ok(path)
}

fn run_tool(command: &mut Command) -> Result<Run> {
    process::run(command.stdin(std::process::Stdio::null()), true, COMPILER_LIMITS, || Watch::Waiting)
}
