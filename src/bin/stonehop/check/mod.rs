//! `stonehop check`: the smallest input that breaks a solution, and the mistake behind it.

mod class;
mod options;
mod single;

use anyhow::Result;

use crate::args::CheckArgs;
use crate::output::Status;

pub fn run(args: &CheckArgs) -> Result<Status> {
    ctrlc::set_handler(stonehop::runner::interrupt)?;
    if class::is_wanted(args) {
        return class::run(args);
    }
    match single::run(args) {
        Err(error) if error.is::<options::Interrupted>() => Ok(Status::Interrupted),
        status => status,
    }
}
