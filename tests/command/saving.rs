//! No output destroys a file that the run reads, or that the shell has opened for it.

use std::fs;
use std::process::Command;

use crate::{Run, STONEHOP};

/// Runs a script beside a file `kept` with a river in it, and returns the run and that file.
fn beside_a_file(script: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kept"), "0 1 3\n").unwrap();
    let run = Run::of(Command::new("sh").args(["-c", script, STONEHOP]).current_dir(&folder), b"");
    (run, fs::read_to_string(folder.path().join("kept")).unwrap())
}

#[test]
fn the_input_is_never_an_output() {
    for script in [
        "$0 explain frog --svg kept < kept",
        "$0 explain frog --html /dev/stdin < kept",
        "$0 explain frog --file kept --svg ./kept",
        "ln kept twin; $0 explain frog --file twin --html kept",
        "ln -s kept link; $0 explain frog --file - --svg link < kept",
    ] {
        let (run, kept) = beside_a_file(script);
        run.refusal("is also the input");
        assert_eq!(kept, "0 1 3\n", "{script}");
    }
}

#[test]
fn two_outputs_never_share_a_file() {
    let (run, _) = beside_a_file("mkdir a; $0 explain frog 0 1 --svg new --html a/../new");
    run.refusal("is named twice");
}

#[test]
fn a_redirected_stream_is_added_to() {
    for redirection in ["/dev/stdout >> kept", "kept >> kept", "/dev/stderr 2>> kept", "/dev/fd/3 3>> kept"] {
        let (run, kept) = beside_a_file(&format!("$0 explain frog 0 1 3 --svg {redirection}"));
        assert!(kept.starts_with("0 1 3\n<svg") && kept.contains("</svg>"), "{redirection}: {kept}");
        assert!((run.answer() + &kept).contains("true: "), "{redirection}");
    }
}
