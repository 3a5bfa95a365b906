//! A method's answers, read while its driver writes them.

use std::io::Read;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::process::{Spent, Watch};
use crate::judge::{Attempt, Batch, Outcome};
use crate::language::protocol;

/// The most bytes that are read at once, and so the longest answer.
const LONGEST_LINE: usize = 4 << 20;

/// How far the CPU time of a running process may lag behind.
const CPU_TIME_LAG: Duration = Duration::from_millis(30);

pub struct Listener<'a> {
    /// Hears each attempt once, with its index, and says whether the batch may end with it.
    pub is_last: &'a dyn Fn(usize, &Attempt) -> bool,
    /// Whether the batch's attempts will be thrown away.
    pub is_unwanted: &'a dyn Fn() -> bool,
}

/// The file that a driver is writing its answers to, and the attempts read from it so far.
pub struct Answers<'a> {
    pub file: NamedTempFile,
    batch: Batch<'a>,
    listener: &'a Listener<'a>,
    unfinished_line: Vec<u8>,
    is_ready: bool,
    /// Whether an attempt has ended the batch early.
    pub is_over: bool,
    pub attempts: Vec<Attempt>,
}

impl<'a> Answers<'a> {
    pub fn new(file: NamedTempFile, batch: Batch<'a>, listener: &'a Listener) -> Self {
        let (unfinished_line, attempts) = (Vec::new(), Vec::new());
        Self { file, batch, listener, unfinished_line, is_ready: false, is_over: false, attempts }
    }

    pub fn watch(&mut self, spent: &Spent) -> Watch {
        let mut watch = Watch::Waiting;
        // What cannot be read counts as not answered.
        let room = LONGEST_LINE.saturating_sub(self.unfinished_line.len()) as u64;
        let _ = self.file.as_file().take(room).read_to_end(&mut self.unfinished_line);
        let end = self.unfinished_line.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let lines: Vec<u8> = self.unfinished_line.drain(..end).collect();
        for line in String::from_utf8_lossy(&lines).lines() {
            if self.is_over || self.attempts.len() == self.batch.inputs.len() {
                break;
            }
            watch = Watch::Advanced;
            if std::mem::replace(&mut self.is_ready, true) {
                let (time, output) = protocol::answer(line);
                // On Windows, the `clock` of C runs on while a process waits for the CPU.
                let time = if cfg!(windows) { time.min(spent.cpu + CPU_TIME_LAG) } else { time };
                let outcome = if time > self.batch.time_limit { Outcome::OutOfTime } else { Outcome::Answer };
                self.push(outcome, output, time, spent);
            }
        }
        if self.is_over || (self.listener.is_unwanted)() { Watch::Stop } else { watch }
    }

    pub fn push(&mut self, outcome: Outcome, output: &str, time: Duration, spent: &Spent) {
        let attempt =
            Attempt { outcome, output: output.into(), printed: String::new(), time, memory: spent.memory };
        self.is_over =
            (self.listener.is_last)(self.attempts.len(), &attempt) || attempt.outcome != Outcome::Answer;
        self.attempts.push(attempt);
    }
}
