//! How solutions are to be run.

use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Options {
    /// How many processes of one solution may run at once.
    pub workers: usize,
    /// CPU time for each case, in place of the language's usual limit.
    pub time_limit: Option<Duration>,
    pub memory_mib: u64,
    /// Whether the compiler and the solution are confined. It is an error where they cannot be.
    pub is_confined: bool,
    /// The folder in which the solution may read its own headers and modules.
    pub beside: Option<PathBuf>,
    /// The files of a class. Their folders stay unreadable even inside one that tools may read, and
    /// of `beside` only those headers are left that are no solutions themselves.
    pub hidden: Vec<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            workers: std::thread::available_parallelism().map_or(1, usize::from),
            time_limit: None,
            memory_mib: 512,
            is_confined: true,
            beside: None,
            hidden: Vec::new(),
        }
    }
}

impl Options {
    /// Lets a file use those beside it.
    pub fn beside_file(self, file: &Path) -> Self {
        let beside = std::path::absolute(file).ok().and_then(|file| file.parent().map(Path::to_owned));
        Self { beside, ..self }
    }
}
