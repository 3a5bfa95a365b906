//! Calls a Rust method for each case.

use std::fmt::{Debug, Display};
use std::io::Write;
use std::str::FromStr;

pub fn run<Number: FromStr, Answer: Display>(solve: impl Fn(Vec<Number>) -> Answer)
where
    Number::Err: Debug,
{
    let paths: Vec<_> = std::env::args_os().collect();
    let mut answers = std::fs::File::create(&paths[2]).unwrap();
    for line in std::fs::read_to_string(&paths[1]).unwrap().lines() {
        let answer = solve(line.split(' ').map(|number| number.parse().unwrap()).collect());
        answers.write_all(format!("{answer}\n").as_bytes()).unwrap();
    }
}
