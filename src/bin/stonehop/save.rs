//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub fn save(path: &Path, contents: &str) -> Result<()> {
    replace(path, contents.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
}

/// Writes beside the file and renames, so that a failure leaves what was there.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    let target = match File::options().append(true).open(path) {
        // A device or a pipe must not be renamed over.
        Ok(mut stream) if !stream.metadata()?.is_file() => return stream.write_all(contents),
        Ok(existing) => {
            builder.permissions(existing.metadata()?.permissions());
            fs::canonicalize(path)?
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
            std::path::absolute(path)?
        }
        Err(error) => return Err(error),
    };
    // The errors of `tempfile` name the temporary file, which means nothing to the user.
    let mut draft = builder.tempfile_in(target.parent().unwrap_or(&target)).map_err(|error| error.kind())?;
    draft.as_file_mut().write_all(contents)?;
    draft.persist(&target).map(drop).map_err(|failure| failure.error)
}
