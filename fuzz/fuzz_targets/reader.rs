//! Reads any bytes as both puzzles. The reader must not panic or hang, must print no control
//! character, and must find the same cases however the bytes are cut into reads, unless it refuses them.

#![no_main]

use std::io::Read;

use stonehop::input::{Case, Reader};
use stonehop::puzzle::{Puzzle, joined};
use stonehop::text::{Lang, Say};

/// The cases, if there is no error.
fn cases(reader: Reader) -> Option<Vec<Case>> {
    let read: Vec<_> = reader.collect();
    for error in read.iter().filter_map(|case| case.as_ref().err()).take(3) {
        assert!(!error.say(Lang::En).contains(|c: char| c.is_control() && c != '\n'));
    }
    read.into_iter().collect::<Result<_, _>>().ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Mutations rarely make a run that is long enough for the fast path, so one byte stands for one.
    let parts: Vec<&[u8]> = bytes.splitn(3, |&byte| byte == b'@').collect();
    let run = joined(&(0..40).collect::<Vec<_>>(), [",", "\n", " "][bytes.len() % 3]);
    let bytes = parts.join(run.as_bytes());
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    for puzzle in Puzzle::ALL {
        let (whole, cut) = (Reader::new(puzzle, &bytes[..]), Reader::new(puzzle, head.chain(tail)));
        if let (Some(whole), Some(cut)) = (cases(whole), cases(cut)) {
            assert_eq!(whole, cut);
        }
        cases(Reader::typed(puzzle, &bytes[..]));
    }
});
