//! Reads any bytes as both puzzles. The reader must not panic or hang, must print no control
//! character, and must give the same result however the bytes are cut into reads.

#![no_main]

#[path = "../../src/bin/stonehop/input/mod.rs"]
#[allow(dead_code, unused_imports)]
mod input;

use std::fmt::Debug;
use std::io::{Cursor, Read};

use input::{Cases, Rivers, Text, Trips};

/// The cases, and the first line of the error that ends them. The excerpt below it may differ.
fn transcript<C: Cases<Puzzle: Debug>>(mut cases: C) -> String {
    let mut transcript = String::new();
    loop {
        match cases.next_case() {
            Ok(Some(case)) => transcript += &format!("{case:?}"),
            Ok(None) => return transcript,
            Err(error) => {
                let message = error.to_string();
                assert!(!message.contains(|c: char| c.is_control() && c != '\n'));
                return transcript + message.lines().next().unwrap();
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let cut_at = |index: usize| {
        let (head, tail) = bytes.split_at(index);
        Text::saved(Cursor::new(head.to_vec()).chain(Cursor::new(tail.to_vec())))
    };
    let middle = bytes.len() / 2;
    assert_eq!(transcript(Rivers::new(cut_at(0))), transcript(Rivers::new(cut_at(middle))));
    assert_eq!(transcript(Trips::new(cut_at(0))), transcript(Trips::new(cut_at(middle))));
    transcript(Rivers::new(Text::typed(Cursor::new(bytes.to_vec()))));
});
