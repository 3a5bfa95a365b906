//! Calls a Rust method for each case.

use std::ffi::c_long;
use std::fmt::{Debug, Display};
use std::io::Write;
use std::str::FromStr;

unsafe extern "C" {
    fn clock() -> c_long;
}

fn microseconds() -> c_long {
    // SAFETY: it takes no arguments and only reads a clock.
    let ticks = unsafe { clock() };
    if cfg!(windows) { ticks * 1000 } else { ticks }
}

pub fn run<Number: FromStr, Answer: Display>(solve: impl Fn(Vec<Number>) -> Answer)
where
    Number::Err: Debug,
{
    let paths: Vec<_> = std::env::args_os().collect();
    let mut answers = std::fs::File::create(&paths[2]).unwrap();
    answers.write_all(b"\n").unwrap();
    for line in std::fs::read_to_string(&paths[1]).unwrap().lines() {
        let numbers = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let start = microseconds();
        let answer = solve(numbers);
        let time = microseconds() - start;
        answers.write_all(format!("{time} {answer}\n").as_bytes()).unwrap();
    }
}
