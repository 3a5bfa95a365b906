//! Standard output for results, standard error for everything else.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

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
        _ => anyhow::Error::new(error).context("cannot write the output"),
    })
}

/// The columns of the terminal that shows standard output, or 80.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0).max(20))
}

/// Breaks each long line at spaces, and indents its rest further if it is indented itself.
pub fn wrap(text: &str, width: usize) -> String {
    let fill = |line: &str| {
        let indent = if line.starts_with(' ') { "      " } else { "" };
        let options = textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(line, options.subsequent_indent(indent))
    };
    text.lines().map(fill).collect::<Vec<_>>().join("\n")
}

pub fn report(error: &anyhow::Error) {
    note(&format!("{BAD}error:{BAD:#} {error:#}"));
}

pub fn note(text: &str) {
    // If standard error fails, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{text}");
}
