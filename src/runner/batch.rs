//! What one process of a solution makes of a batch of cases.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use tempfile::{NamedTempFile, TempDir};

use super::answers::{Answers, Listener};
use super::platform::Sandbox;
use super::process::{self, Ending, Limits, Run, Spent, Watch};
use crate::judge::{Attempt, Batch, Crash, CrashKind, Outcome, Shape};
use crate::language::{Recipe, Source, Trouble, command_outcome, protocol};

/// An answer is one word, so this much output is wrong however it goes on.
const OUTPUT_LIMIT: usize = 1 << 20;

/// A method that prints more is run again in silence, so that debug output costs it no time.
const PRINTING_LIMIT: usize = 16 << 10;

/// The CPU time that a method's driver gets on top of the limit, to start and load the file.
const START_UP: Duration = Duration::from_secs(2);

/// How Windows ends a program that runs out of stack.
const STATUS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32.cast_signed();

/// A command line that can be started many times.
pub struct Launcher {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

impl Launcher {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

pub struct Program {
    /// `None` for a command.
    pub built_from: Option<(Source, Recipe)>,
    pub launcher: Launcher,
    pub sandbox: Option<Sandbox>,
    pub scratch: TempDir,
    pub memory_mib: u64,
}

impl Program {
    pub fn source(&self) -> Option<&Source> {
        self.built_from.as_ref().map(|(source, _)| source)
    }

    pub fn shape(&self) -> Shape {
        self.source().map_or(Shape::Program, Source::shape)
    }

    pub fn run(&self, batch: Batch, listener: &Listener) -> Result<Vec<Attempt>, Trouble> {
        let attempt = match (self.shape(), batch.inputs) {
            (_, []) => None,
            (Shape::Program, [input]) => self.run_program(&input.as_file(), batch.time_limit, listener)?,
            (Shape::Program, _) => panic!("a program takes one case at a time"),
            (Shape::Method, [_]) => self.run_method_aloud(batch, listener.is_unwanted)?,
            (Shape::Method, _) => return Ok(self.run_method(batch, false, listener)?.0),
        };
        if let Some(attempt) = &attempt {
            (listener.is_last)(0, attempt);
        }
        Ok(Vec::from_iter(attempt))
    }

    fn run_program(
        &self,
        input: &str,
        time: Duration,
        listener: &Listener,
    ) -> Result<Option<Attempt>, Trouble> {
        let input = self.file_with(input)?;
        let mut command = self.launcher.command();
        command.stdin(input.as_file().try_clone().map_err(scratch_trouble)?).stdout(Stdio::piped());
        let limits = Limits { time, memory: self.memory_limit(), stdout: OUTPUT_LIMIT, ..Limits::TOOL };
        let watch = |_: &Spent| if (listener.is_unwanted)() { Watch::Stop } else { Watch::Waiting };
        let run = process::run(command, self.sandbox.as_ref(), limits, watch)?;
        let outcome = match run.ending {
            _ if run.is_success() && run.spent.cpu > time => Some(Outcome::OutOfTime),
            _ if run.is_success() => Some(Outcome::Answer),
            _ => self.failure(&run)?,
        };
        let (output, printed) = (run.stdout.text().trim().to_owned(), self.printed(&run));
        Ok(outcome.map(|outcome| Attempt {
            outcome,
            output,
            printed,
            time: run.spent.cpu,
            memory: run.spent.memory,
        }))
    }

    /// One case, with what the method prints.
    fn run_method_aloud(
        &self,
        batch: Batch,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Attempt>, Trouble> {
        let listener = Listener { is_last: &|_, _| false, is_unwanted };
        let (mut attempts, run) = self.run_method(batch, true, &listener)?;
        let printed = run.stdout.text() + &self.printed(&run);
        if run.ending == Ending::TooMuchOutput {
            (attempts, _) = self.run_method(batch, false, &listener)?;
        }
        Ok(attempts.pop().map(|attempt| Attempt { printed, ..attempt }))
    }

    fn run_method(
        &self,
        batch: Batch,
        is_aloud: bool,
        listener: &Listener,
    ) -> Result<(Vec<Attempt>, Run), Trouble> {
        let cases = self.file_with(&protocol::cases(batch.inputs))?;
        let mut answers = Answers::new(self.file_with("")?, batch, listener);
        let mut command = self.launcher.command();
        // Unlike the folder's, their own names are ASCII, which every driver can open.
        command.args([&cases, &answers.file].map(|file| file.path().file_name().unwrap_or_default()));
        command.arg(if is_aloud { "show" } else { "hide" }).stdin(Stdio::null());
        command.stdout(if is_aloud { Stdio::piped() } else { Stdio::null() });
        let printing = if is_aloud { PRINTING_LIMIT } else { usize::MAX };
        let (time, memory) = (batch.time_limit, self.memory_limit());
        let limits = Limits { time, start_up: START_UP, memory, stdout: printing, stderr: printing };
        let run = process::run(command, self.sandbox.as_ref(), limits, |spent| answers.watch(spent))?;

        match run.ending {
            // A lone case is to blame for all the memory, whenever it was seen.
            Ending::OutOfMemory if batch.inputs.len() == 1 => {
                (answers.attempts, answers.is_over) = (Vec::new(), false)
            }
            // An answer that has come since must not pass the blame on to the next case.
            Ending::OutOfTime | Ending::Blocked => {}
            _ => _ = answers.watch(&run.spent),
        }
        if !answers.is_over
            && answers.attempts.len() < batch.inputs.len()
            && let Some(outcome) = self.failure(&run)?
        {
            let time =
                run.spent.cpu.saturating_sub(answers.attempts.iter().map(|attempt| attempt.time).sum());
            answers.push(outcome, "", time, &run.spent);
        }
        if let Some(last) = answers.attempts.last_mut() {
            last.memory = run.spent.memory;
        }
        Ok((answers.attempts, run))
    }

    /// Standard error, without the report of a crash.
    fn printed(&self, run: &Run) -> String {
        let stderr = run.stderr.text();
        match self.source() {
            Some(source) if !run.is_success() => source.before_crash(&stderr).into(),
            _ => stderr,
        }
    }

    /// Why a run has given no answer, unless it was stopped from outside.
    fn failure(&self, run: &Run) -> Result<Option<Outcome>, Trouble> {
        Ok(Some(match run.ending {
            Ending::Stopped => return Ok(None),
            // A sanitizer takes a while to find the line of a crash.
            Ending::OutOfTime if self.printed(run).len() < run.stderr.text().len() => {
                self.crash(&run.stderr.text(), ExitStatus::default())?
            }
            Ending::OutOfTime => Outcome::OutOfTime,
            Ending::Blocked => Outcome::Blocked,
            Ending::OutOfMemory => Outcome::OutOfMemory,
            Ending::TooMuchOutput => Outcome::TooMuchOutput,
            Ending::Exited(status) => self.crash(&run.stderr.text(), status)?,
        }))
    }

    fn crash(&self, stderr: &str, status: ExitStatus) -> Result<Outcome, Trouble> {
        let stderr = stderr.replace(&self.scratch.path().join("").display().to_string(), "");
        let code = status.code().unwrap_or(-1);
        let mut outcome = match &self.built_from {
            Some((_, Recipe { excuse: Some(lack), .. })) => return Err(lack.clone()),
            Some((source, recipe)) => source.outcome(&stderr, code, Some(&recipe.tool))?,
            None => command_outcome(&stderr, code),
        };
        // A signal, or an exception of Windows, is no status that the program has chosen.
        if let Outcome::Crash(Crash { kind: kind @ CrashKind::Status(..0), message, .. }) = &mut outcome
            && (status.code().is_none() || code.cast_unsigned() >> 16 == 0xC000)
        {
            *kind = if code == STATUS_STACK_OVERFLOW { CrashKind::StackOverflow } else { CrashKind::Other };
            *message = status.to_string();
        }
        Ok(outcome)
    }

    fn memory_limit(&self) -> u64 {
        (self.memory_mib + self.source().map_or(0, |source| source.language.runtime_mib)) << 20
    }

    fn file_with(&self, contents: &str) -> Result<NamedTempFile, Trouble> {
        let mut file = NamedTempFile::new_in(&self.scratch).map_err(scratch_trouble)?;
        file.write_all(contents.as_bytes()).and_then(|()| file.rewind()).map_err(scratch_trouble)?;
        Ok(file)
    }
}

pub fn scratch_trouble(error: io::Error) -> Trouble {
    Trouble::Scratch { error: error.into() }
}
