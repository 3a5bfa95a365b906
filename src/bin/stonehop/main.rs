//! The `stonehop` command.

mod args;
mod cases;
#[cfg(unix)]
mod check;
mod explain;
mod export;
mod input;
mod output;
mod phrase;
mod progress;
mod reason;
mod save;
mod solve;
mod source;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use args::{Cli, Command};

// The exit statuses.
const ANSWERED: u8 = 0;
/// Bad input or usage, a limit, or a missing file or compiler.
const REFUSED: u8 = 2;

fn main() -> ExitCode {
    status_of(run()).into()
}

/// Reports the error, if there is one, and returns the exit status.
fn status_of(outcome: Result<u8>) -> u8 {
    match outcome {
        Ok(status) => status,
        Err(error) if error.is::<output::PipeClosed>() => ANSWERED,
        Err(error) => {
            output::report(&error);
            REFUSED
        }
    }
}

fn run() -> Result<u8> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => {
            return output::print_styled(&help.render().ansi().to_string()).map(|()| ANSWERED);
        }
    };
    match cli.command {
        Command::Frog(args) => solve::frog(args),
        Command::Slabs(args) => solve::slabs(args),
        Command::Explain(args) => explain::run(args).map(|()| ANSWERED),
        #[cfg(unix)]
        Command::Check(args) => check::run(&args),
        #[cfg(not(unix))]
        Command::Check(_) => anyhow::bail!("check needs Linux or macOS; on Windows, run it under WSL"),
        Command::Gen(args) => export::run(&args).map(|()| ANSWERED),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "stonehop", &mut script);
            output::print(&script).map(|()| ANSWERED)
        }
    }
}
