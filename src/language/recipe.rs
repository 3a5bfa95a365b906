//! What each language says about itself, and the ways to build and run a solution that it offers.

use std::path::PathBuf;
use std::time::Duration;

use super::code::Code;
use super::tool::{Installed, Tool};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    /// File extensions and the names that Markdown gives it, in lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// Tells its code from that of a later language in the list with the same extension.
    pub claims: fn(&Code) -> bool,
    /// Ways to build and run, best first. The first that compiles is used.
    pub recipes: fn(&Code, &Setup) -> Vec<Result<Recipe, Trouble>>,
    pub time_limits: TimeLimits,
    /// What the runtime itself needs, on top of the memory limit.
    pub runtime_mib: u64,

    // Patterns in source code.
    pub comments_and_strings: &'static str,
    pub reads_input: &'static str,
    /// What marks an untitled code block as this language.
    pub looks_like: &'static str,

    // Patterns in errors, in which the first group that takes part counts.
    pub crash_message: &'static str,
    pub missing_module: &'static str,
    /// The command that installs a module, without the module's name.
    pub installer: Option<&'static str>,
}

/// A pattern that never matches.
const NOTHING: &str = r"[^\s\S]";

/// What most languages share.
pub const USUAL: Language = Language {
    name: "",
    extensions: &[],
    claims: |_| true,
    recipes: |_, _| Vec::new(),
    time_limits: TimeLimits { frog: 1.5, slabs: 1.5 },
    runtime_mib: 0,
    comments_and_strings: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'"#,
    reads_input: "",
    looks_like: NOTHING,
    crash_message: "stonehop error: (.*)",
    missing_module: "",
    installer: None,
};

/// Seconds for one case: several times what the textbook methods take on the slowest.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    pub frog: f64,
    pub slabs: f64,
}

impl TimeLimits {
    /// Enough for a slow interpreter that is slow to start.
    pub const ANY_COMMAND: Self = Self { frog: 4.0, slabs: 12.0 };

    pub fn of(self, puzzle: Puzzle) -> Duration {
        Duration::from_secs_f64(if puzzle == Puzzle::Frog { self.frog } else { self.slabs })
    }
}

/// The machine that a recipe is for.
pub struct Setup<'a> {
    pub is_windows: bool,
    /// Whether a process may reserve terabytes of addresses, as AddressSanitizer does.
    pub can_reserve_addresses: bool,
    /// The stack that the system gives a main thread.
    pub stack_mib: u64,
    pub memory_mib: u64,
    /// The folder in which the solution's own headers and modules lie.
    pub beside: Option<&'a str>,
    pub find: &'a dyn Fn(&'static Tool) -> Result<Installed, Trouble>,
}

/// The stack that judges give. It is half the default memory limit, so endless recursion overflows.
pub const STACK_MIB: u64 = 256;

/// Files to write, and commands to run in their folder.
pub struct Recipe {
    /// The tool whose errors are read.
    pub tool: Installed,
    pub files: Vec<(&'static str, String)>,
    /// A command that sees none of the user's code and so runs unconfined, and the file that gets
    /// its output.
    pub prepare: Option<(Step, &'static str)>,
    pub compile: Vec<Step>,
    pub run: Step,
    pub environment: Vec<(&'static str, String)>,
    /// A pattern for the errors of an earlier recipe which this one may cure. If they are others,
    /// it is not worth the wait.
    pub cures: &'static str,
    /// For a recipe that makes do without the right tool: what any error of it is put down to.
    pub excuse: Option<Trouble>,
}

impl Recipe {
    pub fn new(tool: Installed, files: Vec<(&'static str, String)>, compile: Vec<Step>, run: Step) -> Self {
        Self { tool, files, prepare: None, compile, run, environment: Vec::new(), cures: "", excuse: None }
    }

    pub fn with_environment(mut self, variables: &[(&'static str, &str)]) -> Self {
        self.environment.extend(variables.iter().map(|&(name, value)| (name, value.to_owned())));
        self
    }
}

/// A command line. A relative program is one that an earlier step has built.
#[derive(Clone)]
pub struct Step {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

impl Step {
    /// `words` are split at spaces.
    pub fn new(program: impl Into<PathBuf>, words: &str) -> Self {
        Self { program: program.into(), arguments: words.split_whitespace().map(String::from).collect() }
    }
}

impl Setup<'_> {
    /// The name for a program that a compiler writes.
    pub fn executable(&self) -> &'static str {
        if self.is_windows { "solution.exe" } else { "solution" }
    }
}
