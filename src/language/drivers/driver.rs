//! Calls a Rust method for each case.

use std::ffi::c_long;
use std::fmt::{Debug, Display};
use std::io::Write;
use std::str::FromStr;

unsafe extern "C" {
    safe fn clock() -> c_long;
}

const MICROSECONDS_PER_TICK: c_long = if cfg!(windows) { 1000 } else { 1 };

pub fn run<Number: FromStr, Answer: Display>(solve: impl Fn(Vec<Number>) -> Answer)
where
    Number::Err: Debug,
{
    let paths: Vec<_> = std::env::args_os().collect();
    let mut answers = std::fs::File::create(&paths[2]).unwrap();
    answers.write_all(b"\n").unwrap();
    for line in std::fs::read_to_string(&paths[1]).unwrap().lines() {
        let numbers = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let start = clock();
        let answer = solve(numbers);
        let microseconds = (clock() - start) * MICROSECONDS_PER_TICK;
        answers.write_all(format!("{microseconds} {answer}\n").as_bytes()).unwrap();
    }
}
