//! Why a check cannot run. None of this is a verdict on the solution.

use super::tool::{Tool, Version};
use crate::puzzle::Puzzle;

/// A `name` is the solution's, and an `error` or `output` is in the words of the system or a tool.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreadable {
        path: String,
        error: String,
    },
    TooLarge {
        name: String,
        limit_mib: u64,
    },
    UnknownLanguage {
        name: String,
        known: Vec<&'static str>,
    },
    /// It has nothing but space and comments.
    Empty {
        name: String,
    },
    /// No code block of a Markdown note is a solution.
    NoCodeBlock {
        name: String,
    },
    /// It was to be run as a method, and has none.
    NoMethod {
        name: String,
        puzzle: Option<Puzzle>,
    },
    NeitherMethodNorProgram {
        name: String,
        puzzle: Option<Puzzle>,
    },
    MissingTool {
        tool: &'static Tool,
    },
    OldTool {
        tool: &'static Tool,
        found: Version,
        needed: Version,
    },
    BrokenTool {
        tool: &'static Tool,
        output: String,
    },
    /// One compiler gives up on code that the other may take.
    OtherCompiler {
        tool: &'static Tool,
        output: String,
    },
    /// The solution uses a module or header that is not there.
    MissingModule {
        module: String,
        installer: Option<String>,
    },
    CompilerOverLimit,
    CannotRun {
        program: String,
        error: String,
    },
    /// The temporary folder cannot be made or written.
    Scratch {
        error: String,
    },
    CannotConfine,
    Interrupted,
}
