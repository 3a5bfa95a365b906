//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

/// Exact answers to Frog Jump and the divisor slab jump.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  stonehop frog '[0,1,3,5,6,8,12,17]' --route
  stonehop slabs 4 24
  stonehop explain slabs 4 24 --html steps.html
  stonehop check solution.py

Exit status: 0 answered, 1 check found a fault, 2 bad input or a limit."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Can the frog reach the last stone? (LeetCode 403)
    #[command(after_help = "\
Examples:
  stonehop frog 0 1 3 5 6 8 12 17
  stonehop frog '[0,1,2,3,4,5,6]' --fewest --route
  stonehop frog --file rivers.txt --json")]
    Frog(FrogArgs),
    /// How few jumps lead from slab N to slab M? (跳石板, DivisorInc)
    #[command(after_help = "\
Examples:
  stonehop slabs 4 24 --route
  stonehop slabs 4 1e12
  stonehop slabs --file pairs.csv --json")]
    Slabs(SlabsArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(stonehop completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Source {
    /// The puzzle, as pasted; without it, the file or standard input is read
    #[arg(allow_negative_numbers = true)]
    pub input: Vec<String>,
    /// Read from this file; - is standard input
    #[arg(short, long, conflicts_with = "input")]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
#[command(mut_arg("input", |arg| arg.value_name("STONES")))]
pub struct FrogArgs {
    #[command(flatten)]
    pub source: Source,
    /// Also print a route; with --fewest, a shortest one
    #[arg(short, long)]
    pub route: bool,
    /// Print the fewest jumps, or -1
    #[arg(long, conflicts_with = "count")]
    pub fewest: bool,
    /// Print the number of routes
    #[arg(long)]
    pub count: bool,
    /// How to solve it
    #[arg(short, long, value_enum, default_value_t)]
    pub method: FrogMethod,
    /// Print one JSON object for each river
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(mut_arg("input", |arg| arg.value_name("N M")))]
pub struct SlabsArgs {
    #[command(flatten)]
    pub source: Source,
    /// Also print a shortest route
    #[arg(short, long)]
    pub route: bool,
    /// How to solve it
    #[arg(short, long, value_enum, default_value_t)]
    pub method: SlabsMethod,
    /// Print one JSON object for each case
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum FrogMethod {
    /// The fastest engine
    #[default]
    Auto,
    /// The textbook table of stones by jump lengths
    Table,
    /// The textbook depth-first search with a memo
    Memo,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum SlabsMethod {
    /// The fastest engine
    #[default]
    Auto,
    /// The textbook table with a cell for each slab
    Table,
}
