//! `stonehop gen`: the checker's cases as files for a judge.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::args::{GenArgs, Layout};
use crate::cases::{self, Effort, TestCase};
use crate::output;

/// Next to the constructed cases, this leaves a set of fewer than 100.
const EFFORT: Effort = Effort { exhaustive: 0, random: 36 };

pub fn run(args: &GenArgs) -> Result<()> {
    let folder = &args.out;
    let is_new = match fs::read_dir(folder).map(|mut entries| entries.next()) {
        Ok(None) => false,
        Ok(Some(_)) => bail!("{} is not empty; name a new or empty folder", folder.display()),
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        Err(error) => {
            return Err(error).with_context(|| format!("cannot use {} as a folder", folder.display()));
        }
    };

    let samples = cases::samples(args.puzzle);
    let mut cases =
        samples.iter().map(|input| TestCase::new(input.clone(), "sample")).collect::<Result<Vec<_>>>()?;
    cases.extend(
        cases::suite(args.puzzle, EFFORT, args.seed)?
            .into_iter()
            .filter(|case| !samples.contains(&case.input)),
    );
    cases[samples.len()..].sort_by_key(|case| case.input.size());

    let mut files = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let (stem, ending) = match args.layout {
            Layout::Flat => (format!("{number:03}"), "out"),
            Layout::Kattis if number <= samples.len() => (format!("data/sample/{number:03}"), "ans"),
            Layout::Kattis => (format!("data/secret/{number:03}"), "ans"),
        };
        files.push((folder.join(format!("{stem}.in")), case.input.as_file()));
        files.push((folder.join(format!("{stem}.{ending}")), format!("{}\n", case.expected)));
    }
    if let Err(error) = files.iter().try_for_each(|(path, contents)| write(path, contents)) {
        undo(&files, folder, is_new);
        return Err(error);
    }
    output::print(format!("Wrote {} cases to {}\n", cases.len(), folder.display()).as_bytes())
}

fn write(path: &Path, contents: &str) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Removes what a failed run wrote, so that no judge gets half a set.
fn undo(files: &[(PathBuf, String)], folder: &Path, is_new: bool) {
    for (path, _) in files {
        let _ = fs::remove_file(path);
        for parent in path.ancestors().skip(1).take_while(|parent| parent.starts_with(folder)) {
            if is_new || parent != folder {
                let _ = fs::remove_dir(parent);
            }
        }
    }
}
