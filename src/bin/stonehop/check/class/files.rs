//! The files that some paths stand for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use stonehop::text::{Say, class as say};
use walkdir::WalkDir;

use crate::locale::lang;

const ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz", "zip"];

/// Each file in name order, with the reason to skip it if its name or kind gives one.
///
/// A link inside a folder is not followed: it could lead to another submission, or to a file of
/// the teacher's that a compiler would then quote.
pub fn list(paths: &[PathBuf]) -> BTreeMap<PathBuf, Option<String>> {
    let mut files = BTreeMap::new();
    for path in paths {
        let mut entries = WalkDir::new(path).into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let reason =
                        error.io_error().map_or_else(|| error.to_string(), |error| error.say(lang()));
                    files.insert(error.path().unwrap_or(path).into(), Some(reason));
                    continue;
                }
            };
            let is_named = entry.depth() == 0;
            let is_hidden = !is_named && entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_link = !is_named && entry.path_is_symlink();
            let reason = if is_hidden {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                Some(say::hidden(lang()))
            } else if !is_link && entry.path().is_dir() {
                continue;
            } else if is_link || !entry.path().is_file() {
                Some(say::not_a_file(lang()))
            } else {
                has_extension(entry.path(), &ARCHIVES).then(|| say::archive(lang()))
            };
            files.insert(entry.into_path(), reason.map(String::from));
        }
    }
    files
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}
