//! A solution that is ready to run, and what one process of it makes of some cases.
//!
//! A program reads one case from standard input. A method's driver takes two file names: it reads a
//! line of numbers for each case from the first, and appends a line for each answer to the second,
//! so that what the method prints does not matter.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::languages::{Language, TimeLimits};
use super::process::{self, Ending, Limits, Run, Watch};
use super::source::pattern;
use crate::args::{CheckArgs, Puzzle, Shape};
use crate::cases::TestCase;
use crate::phrase::joined;
use stonehop::text::printable;

/// An answer is one word, so this much output is wrong however it goes on.
const OUTPUT_LIMIT_MIB: usize = 1;

/// A method has no set-up to do for a small river, so in any language it is stuck after this long.
const SMALL_RIVER_TIME: Duration = Duration::from_millis(1500);

const ERROR_LINES: usize = 20;
const LINE_CHARACTERS: usize = 300;

/// What is being checked.
#[derive(Clone)]
pub struct Subject {
    pub name: String,
    /// `None` for a command.
    pub language: Option<&'static Language>,
    pub puzzle: Puzzle,
    pub shape: Shape,
    /// Whether the file defines the method more than once.
    pub has_others: bool,
}

pub struct Solution {
    pub subject: Subject,
    program: PathBuf,
    arguments: Vec<OsString>,
    folder: PathBuf,
    time_limit: Option<Duration>,
    memory_mib: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    OutOfTime,
    OutOfMemory,
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub case: TestCase,
    pub got: Option<String>,
    /// The limit that it passed, or its own error message.
    pub detail: String,
    /// The cases that must run first in the same process for it to fail.
    pub after: Vec<TestCase>,
}

impl Verdict {
    pub fn is_limit(self) -> bool {
        matches!(self, Self::OutOfTime | Self::OutOfMemory)
    }
}

impl Solution {
    pub fn new(
        subject: Subject,
        program: PathBuf,
        arguments: Vec<OsString>,
        folder: &Path,
        args: &CheckArgs,
    ) -> Self {
        let (time_limit, memory_mib) = (args.time_limit, args.memory_limit);
        Self { subject, program, arguments, folder: folder.into(), time_limit, memory_mib }
    }

    pub fn from_command(folder: &Path, args: &CheckArgs) -> Result<Self> {
        let (puzzle, [program, arguments @ ..]) =
            (args.puzzle.context("a command needs --puzzle")?, &args.command[..])
        else {
            anyhow::bail!("name a file, or a command after --");
        };
        let name = printable(&args.command.join(" ".as_ref()).to_string_lossy());
        let subject = Subject { name, language: None, puzzle, shape: Shape::Program, has_others: false };
        Ok(Self::new(subject, program.into(), arguments.to_vec(), folder, args))
    }

    /// Runs `cases` in one process, and returns the first that fails, with its index. A program
    /// takes one case. Once `is_unwanted` says so, the run ends without a result.
    pub fn run(
        &self,
        cases: &[TestCase],
        is_unwanted: impl Fn() -> bool,
    ) -> Result<Option<(usize, Failure)>> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        // A command may name files by relative paths, so it stays in the user's folder.
        if let Some(language) = self.subject.language {
            command.current_dir(&self.folder).envs(language.environment.iter().copied());
        }
        let limits = self.limits(cases);
        let mut input = NamedTempFile::new_in(&self.folder)?;
        let (run, answers) = if self.subject.shape == Shape::Method {
            let lines: String = cases.iter().map(|case| joined(&case.input.numbers(), " ") + "\n").collect();
            input.write_all(lines.as_bytes())?;
            let mut answers = Answers {
                file: NamedTempFile::new_in(&self.folder)?,
                unfinished: Vec::new(),
                lines: Vec::new(),
            };
            command.arg(input.path()).arg(answers.file.path()).stdin(Stdio::null());
            let run = process::run(&mut command, false, limits, || {
                let before = answers.lines.len();
                answers.read();
                if is_unwanted() || first_wrong(cases, &answers.lines).is_some() {
                    Watch::Stop
                } else if answers.lines.len() > before {
                    Watch::Advanced
                } else {
                    Watch::Waiting
                }
            })?;
            answers.read();
            (run, answers.lines)
        } else {
            input.write_all(cases[0].input.as_file().as_bytes())?;
            input.rewind()?;
            command.stdin(input.as_file().try_clone()?);
            let run = process::run(&mut command, true, limits, || {
                if is_unwanted() { Watch::Stop } else { Watch::Waiting }
            })?;
            let is_finished = matches!(run.ending, Ending::Exited(status) if status.success());
            let answers = is_finished.then(|| run.stdout.text().trim().to_owned());
            (run, Vec::from_iter(answers))
        };

        let index = first_wrong(cases, &answers).unwrap_or(answers.len());
        let Some(case) = cases.get(index).cloned() else { return Ok(None) };
        let cause = if index < answers.len() {
            Some((Verdict::WrongAnswer, String::new()))
        } else {
            self.cause(&run, limits)
        };
        let got = answers.get(index).map(|answer| shorten(&printable(answer)));
        Ok(cause.map(|(verdict, detail)| (index, Failure { verdict, case, got, detail, after: Vec::new() })))
    }

    fn limits(&self, cases: &[TestCase]) -> Limits {
        let Subject { language, puzzle, shape, .. } = self.subject;
        let usual = language.map_or(TimeLimits::ANY_COMMAND, |language| language.time_limits).of(puzzle);
        let is_quick = (puzzle, shape) == (Puzzle::Frog, Shape::Method)
            && cases.iter().all(|case| case.input.is_small());
        let time = self.time_limit.unwrap_or(if is_quick { SMALL_RIVER_TIME } else { usual });
        let memory = self.memory_mib + language.map_or(0, |language| language.runtime_mib);
        Limits { time, memory: memory << 20, output: OUTPUT_LIMIT_MIB << 20 }
    }

    /// Why a run gave no answer.
    fn cause(&self, run: &Run, limits: Limits) -> Option<(Verdict, String)> {
        let out_of_memory = (Verdict::OutOfMemory, format!("The memory limit is {} MiB.", self.memory_mib));
        let stderr = run.stderr.text();
        let says_out_of_memory =
            pattern(r"MemoryError|bad_alloc|out.of.memory|allocation-size-too-big|memory allocation of");
        Some(match run.ending {
            Ending::Stopped => return None,
            Ending::OutOfTime => {
                (Verdict::OutOfTime, format!("The time limit is {} s.", limits.time.as_secs_f64()))
            }
            Ending::OutOfMemory => out_of_memory,
            Ending::TooMuchOutput => {
                (Verdict::WrongAnswer, format!("It prints past the output limit of {OUTPUT_LIMIT_MIB} MiB."))
            }
            Ending::Exited(_) if says_out_of_memory.is_match(&stderr) => out_of_memory,
            Ending::Exited(status) => {
                let telling = pattern(self.subject.language.map_or(".", |language| language.error_lines));
                let message =
                    tidy(stderr.lines().filter(|line| telling.is_match(line)), &self.subject, &self.folder);
                (
                    Verdict::RuntimeError,
                    if message.is_empty() { format!("It ends with {status}.") } else { message },
                )
            }
        })
    }
}

fn first_wrong(cases: &[TestCase], answers: &[String]) -> Option<usize> {
    cases.iter().zip(answers).position(|(case, answer)| !case.accepts(answer))
}

/// The file that a driver is writing its answers to.
struct Answers {
    file: NamedTempFile,
    unfinished: Vec<u8>,
    lines: Vec<String>,
}

impl Answers {
    fn read(&mut self) {
        // What cannot be read counts as not answered.
        let _ = self.file.as_file().take((OUTPUT_LIMIT_MIB as u64) << 20).read_to_end(&mut self.unfinished);
        let finished = self.unfinished.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        self.lines.extend(
            String::from_utf8_lossy(self.unfinished.drain(..finished).as_slice()).lines().map(String::from),
        );
    }
}

/// A tool's message in the user's terms: their file's name, and nothing that varies between runs.
pub fn tidy<'a>(lines: impl Iterator<Item = &'a str>, subject: &Subject, folder: &Path) -> String {
    let folder = format!("{}/", folder.display());
    let varying = pattern(
        r"==\d+==|^\s*#\d+ 0x\w+| on (unknown )?address 0x.*|\+?0x[0-9a-f]{2,}| \(\d+\)( panicked| has)",
    );
    let staged = pattern(r"(file://|\./)?\bstonehop_solution\.\w+");
    let tidy_line = |line: &str| {
        let line = varying.replace_all(line, "$2").replace(&folder, "");
        shorten(&printable(&staged.replace_all(&line, regex_lite::NoExpand(&subject.name))))
    };
    let mut lines: Vec<String> = lines.map(tidy_line).collect();
    // An endless recursion repeats itself. A compiler's cause comes first; a crash's may come last.
    lines.dedup();
    if lines.len() > ERROR_LINES {
        lines.splice(ERROR_LINES / 2..lines.len() - ERROR_LINES / 2, ["…".into()]);
    }
    lines.join("\n")
}

fn shorten(line: &str) -> String {
    line.char_indices()
        .nth(LINE_CHARACTERS)
        .map_or_else(|| line.into(), |(end, _)| format!("{}…", &line[..end]))
}
