//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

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
    /// Show why the answer holds: the reason, a picture, and the steps of a textbook method
    #[command(
        subcommand,
        after_help = "\
Examples:
  stonehop explain frog '[0,1,2,3,4,8,9,11]' --svg river.svg
  stonehop explain frog 0 1 3 5 6 8 12 17 --method memo --steps
  stonehop explain slabs 4 24 --html steps.html"
    )]
    Explain(ExplainArgs),
    /// Find the smallest input that breaks your solution
    #[command(after_help = "\
The solution runs with your own rights: check only code that you would run yourself.

Examples:
  stonehop check solution.py
  stonehop check main.cpp --puzzle slabs --json
  stonehop check --puzzle frog -- ruby frog.rb")]
    Check(CheckArgs),
    /// Write a strong set of test cases with their answers
    #[command(after_help = "\
Examples:
  stonehop gen frog --out tests
  stonehop gen slabs --out problem --layout kattis")]
    Gen(GenArgs),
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

#[derive(Subcommand)]
pub enum ExplainArgs {
    /// Explain a river
    Frog {
        #[command(flatten)]
        options: ExplainOptions,
        /// Whose route and steps to show; the steps of auto are those of the table
        #[arg(short, long, value_enum, default_value_t)]
        method: FrogMethod,
    },
    /// Explain a trip from slab N to slab M
    Slabs {
        #[command(flatten)]
        options: ExplainOptions,
        /// Whose route to show; the steps are always those of the table
        #[arg(short, long, value_enum, default_value_t)]
        method: SlabsMethod,
    },
}

#[derive(Args)]
pub struct ExplainOptions {
    #[command(flatten)]
    pub source: Source,
    /// Also print the steps of the textbook method
    #[arg(long)]
    pub steps: bool,
    /// Cut the steps after this many, in the terminal and on the page
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub max_steps: u32,
    /// Write the picture as a figure
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Write a page that plays the steps
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Fit the text into this many columns [default: the terminal's width, or 80]
    #[arg(long, value_name = "COLUMNS", value_parser = value_parser!(u16).range(20..=1000))]
    pub width: Option<u16>,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A method or a whole program in Python, C++, Java, Rust, JavaScript or Go
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Any program that reads one case from standard input
    #[arg(last = true, requires = "puzzle")]
    pub command: Vec<OsString>,
    /// The puzzle that it solves [default: what the file shows]
    #[arg(short, long, value_enum)]
    pub puzzle: Option<Puzzle>,
    /// How to run the file [default: what the file shows]
    #[arg(long = "as", value_enum, conflicts_with = "command")]
    pub shape: Option<Shape>,
    /// Picks the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many small random cases to try [default: 1500 for a method, 120 for a program]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub random: Option<u32>,
    /// Wall-clock time for each case [default: by language and puzzle]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Resident memory of the solution and its children
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = value_parser!(u64).range(16..=1 << 20))]
    pub memory_limit: u64,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400")
}

#[derive(Args)]
pub struct GenArgs {
    /// The puzzle to write cases for
    #[arg(value_enum)]
    pub puzzle: Puzzle,
    /// A new or empty folder
    #[arg(short, long, value_name = "DIR")]
    pub out: PathBuf,
    /// How to name the files
    #[arg(long, value_enum, default_value = "flat")]
    pub layout: Layout,
    /// Picks the random cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Puzzle {
    Frog,
    Slabs,
}

impl Puzzle {
    pub fn name(self) -> &'static str {
        if self == Self::Frog { "frog" } else { "slabs" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Shape {
    /// Call canCross or countOperations
    Method,
    /// Run it once for each case, on standard input
    Program,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Layout {
    /// 001.in and 001.out
    Flat,
    /// data/sample and data/secret, with .in and .ans
    Kattis,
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
