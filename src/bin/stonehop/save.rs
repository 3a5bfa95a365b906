//! Writing a file whole or not at all, and never over something that this run reads or writes.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use stonehop::text::command as say;

use crate::locale::lang;

/// Refuses outputs that would destroy an input, standard input or each other. Call it before any work.
pub fn check_outputs(inputs: &[&Path], outputs: &[&Path]) -> Result<()> {
    for (index, &output) in outputs.iter().enumerate() {
        let is_input =
            inputs.iter().any(|input| is_same_file(input, output)) || is_behind(Handle::stdin(), output);
        ensure!(!is_input, say::would_overwrite_input(lang(), output));
        let place = resolve(output).with_context(|| say::cannot_write(lang(), output))?;
        let is_stream = output.exists() && !output.is_file();
        let is_taken = outputs[..index].iter().any(|other| resolve(other).is_ok_and(|other| other == place));
        ensure!(is_stream || !is_taken, say::named_twice(lang(), output));
    }
    Ok(())
}

pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write(path, contents.as_ref()).with_context(|| say::cannot_write(lang(), path))
}

/// Writes `STEM.txt` in the current folder, or `STEM-2.txt` and so on if that holds something else.
pub fn save_new(stem: &str, contents: &str) -> Result<PathBuf> {
    let mut path = PathBuf::from(format!("{stem}.txt"));
    for number in 2.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(contents.as_bytes())) {
            Ok(()) => break,
            Err(_) if path.is_file() && fs::read(&path).is_ok_and(|held| held == contents.as_bytes()) => {
                break;
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = format!("{stem}-{number}.txt").into()
            }
            Err(error) => return Err(error).context(say::cannot_write(lang(), &path)),
        }
    }
    Ok(path)
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A file that the shell has opened for us is a stream: replacing it would lose what it holds.
    if is_behind(Handle::stdout(), path) {
        return io::stdout().write_all(contents).and_then(|()| io::stdout().flush());
    } else if is_behind(Handle::stderr(), path) {
        return io::stderr().write_all(contents);
    }
    let is_inherited = is_open_here(path);
    let mut draft = tempfile::Builder::new();
    match File::options().append(true).open(path) {
        Ok(mut stream) if is_inherited || !stream.metadata()?.is_file() => return stream.write_all(contents),
        Ok(existing) => _ = draft.permissions(existing.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            #[cfg(unix)]
            draft.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        Err(error) => return Err(error),
    }
    // Written beside the file and renamed, so that a failure leaves what was there.
    let target = resolve(path)?;
    // The errors of `tempfile` name the temporary file, which means nothing to the user.
    let mut draft = draft.tempfile_in(target.parent().unwrap_or(&target)).map_err(|error| error.kind())?;
    draft.as_file_mut().write_all(contents)?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// The one spelling of a file's place. Its folder must exist.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let absolute = std::path::absolute(path)?;
        let (folder, name) = absolute.parent().zip(absolute.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

/// Only regular files count: a terminal is input and output at once, and opening a pipe may block.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && is_behind(Handle::from_path(one), other)
}

fn is_behind(handle: io::Result<Handle>, path: &Path) -> bool {
    path.is_file() && handle.is_ok_and(|handle| Handle::from_path(path).is_ok_and(|file| file == handle))
}

/// Whether this process holds the file open, as after `3>> log`.
fn is_open_here(path: &Path) -> bool {
    let descriptors: Vec<_> = fs::read_dir("/dev/fd").into_iter().flatten().flatten().collect();
    descriptors.iter().any(|descriptor| is_same_file(&descriptor.path(), path))
}
