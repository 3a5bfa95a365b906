//! What `check` knows of each language.
//!
//! To add one, describe it in a file here, list it in [`LANGUAGES`], and write a driver that speaks
//! the protocol of [`solution`](super::solution). The user's text goes into a file named
//! `stonehop_solution.*`, with its lines where they were. No name of theirs reaches a command line,
//! and only identifiers that their code declares reach generated source.

mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;

use std::time::Duration;

use super::source::Source;
use crate::args::Puzzle;

pub static LANGUAGES: [&Language; 6] =
    [&python::PYTHON, &cpp::CPP, &java::JAVA, &rust::RUST, &javascript::JAVASCRIPT, &go::GO];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// What to install if a tool is missing.
    pub install: &'static str,
    /// Ways to build a source under a memory limit in MiB. The first that compiles is used, and the
    /// errors of the last are shown.
    pub recipes: fn(&Source, u64) -> Vec<Recipe>,
    /// Patterns in source code.
    pub comments_and_strings: &'static str,
    pub reads_input: &'static str,
    /// A pattern for the lines of a crash report that are worth showing.
    pub error_lines: &'static str,
    /// A pattern for compiler errors that are not the solution's fault.
    pub broken_toolchain: &'static str,
    /// Arguments that make a tool print its real path, which spares each run a slow wrapper script.
    pub prints_own_path: &'static [&'static str],
    pub environment: &'static [(&'static str, &'static str)],
    pub time_limits: TimeLimits,
    /// What the runtime itself needs, on top of the memory limit.
    pub runtime_mib: u64,
}

/// What most languages share.
const COMPILED: Language = Language {
    name: "",
    extensions: &[],
    install: "",
    recipes: |_, _| Vec::new(),
    comments_and_strings: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#,
    reads_input: "",
    error_lines: ".",
    broken_toolchain: r"[^\s\S]",
    prints_own_path: &[],
    environment: &[],
    time_limits: TimeLimits { frog: 1.5, slabs: 1.5 },
    runtime_mib: 0,
};

/// Files to write, and two command lines to run in their folder. A command starts with the names
/// that its tool may have, separated by `|`, or with a `./` path.
pub struct Recipe {
    pub files: Vec<(&'static str, String)>,
    pub compile: Vec<String>,
    pub run: Vec<String>,
}

fn words(command: &str) -> Vec<String> {
    command.split_whitespace().map(String::from).collect()
}

/// Seconds for one case: several times what the textbook methods take on the slowest.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    frog: f64,
    slabs: f64,
}

impl TimeLimits {
    /// Enough for a slow interpreter that is slow to start.
    pub const ANY_COMMAND: Self = Self { frog: 4.0, slabs: 12.0 };

    pub fn of(self, puzzle: Puzzle) -> Duration {
        Duration::from_secs_f64(if puzzle == Puzzle::Frog { self.frog } else { self.slabs })
    }
}
