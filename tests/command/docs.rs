//! The `console` blocks of the README and the manual, run in a shell.

use std::path::Path;
use std::process::Command;

use crate::tools::needs;
use crate::{Run, STONEHOP};

fn read(page: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap()
}

/// Whether `lines` are `pattern`, in which `...` stands for any lines.
fn fits(pattern: &[&str], lines: &[&str]) -> bool {
    match pattern {
        [] => lines.is_empty(),
        ["...", rest @ ..] => (0..=lines.len()).any(|skipped| fits(rest, &lines[skipped..])),
        [first, rest @ ..] => lines.first() == Some(first) && fits(rest, &lines[1..]),
    }
}

/// Runs a page's examples in a new folder. A Python block is saved there under the name in its
/// first line.
fn run_examples(page: &str) -> tempfile::TempDir {
    let (text, folder) = (read(page), tempfile::tempdir().unwrap());
    let path =
        format!("{}:{}", Path::new(STONEHOP).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut examples = 0;
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if language == "python" {
            std::fs::write(folder.path().join(&block.lines().next().unwrap()["# ".len()..]), block).unwrap();
        }
        for example in format!("\n{block}").split("\n$ ").skip(1).filter(|_| language == "console") {
            let lines: Vec<&str> = example.lines().collect();
            let mut shell = Command::new("sh");
            let run = Run::of(shell.args(["-c", lines[0]]).current_dir(&folder).env("PATH", &path), b"");
            let printed = run.stdout + &run.stderr;
            assert!(
                fits(&lines[1..], &printed.lines().collect::<Vec<_>>()),
                "{page}: $ {}\n{printed}",
                lines[0]
            );
            examples += 1;
        }
    }
    assert!(examples > 0, "{page}");
    folder
}

#[test]
fn the_readme_and_its_picture() {
    let folder = run_examples("README.md");
    assert_eq!(std::fs::read_to_string(folder.path().join("river.svg")).unwrap(), read("docs/river.svg"));
}

#[test]
fn solving_input_and_explaining() {
    for page in ["docs/solving.md", "docs/input.md", "docs/explaining.md"] {
        run_examples(page);
    }
}

#[test]
fn checking() {
    let Some(_turn) = needs(&["python3"]) else { return };
    run_examples("docs/checking.md");
}
