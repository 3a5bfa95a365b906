//! Standard output for results, standard error for everything else.

use std::io::{self, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use stonehop::text::{Say, command};

use crate::locale::lang;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Answered = 0,
    FaultFound = 1,
    /// Bad input or usage, a limit, or a missing file or compiler.
    Refused = 2,
    /// What a shell reports for a process that Ctrl-C has ended.
    Interrupted = 130,
}

impl Status {
    /// Reports the error, if there is one.
    pub fn of(outcome: Result<Self>) -> Self {
        match outcome {
            Ok(status) => status,
            Err(error) if error.is::<PipeClosed>() => Self::Answered,
            Err(error) => {
                report(&error);
                Self::Refused
            }
        }
    }
}

/// Whoever reads the output has stopped. That ends the run, and is no failure.
#[derive(Debug, thiserror::Error)]
#[error("the output pipe is closed")]
pub struct PipeClosed;

pub fn print(bytes: &[u8]) -> Result<()> {
    write(io::stdout().lock(), bytes)
}

/// Prints text that holds styles, which only a terminal gets, and not under `NO_COLOR`.
pub fn print_styled(text: &str) -> Result<()> {
    write(anstream::stdout().lock(), text.as_bytes())
}

fn write(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => PipeClosed.into(),
        _ => anyhow::Error::new(error).context(command::cannot_write_output(lang())),
    })
}

/// The columns of the terminal that shows standard output, or 80.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0).max(20))
}

pub fn report(error: &anyhow::Error) {
    let label = command::error(lang());
    note(&format!("{BAD}{label}{BAD:#}{}{}", lang().pick(" ", ""), describe(error)));
}

/// An error and its causes, on one line.
pub fn describe(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref::<io::Error>() {
        Some(cause) => cause.say(lang()),
        None => cause.to_string(),
    });
    causes.collect::<Vec<_>>().join(command::cause_separator(lang()))
}

pub fn note(text: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}
