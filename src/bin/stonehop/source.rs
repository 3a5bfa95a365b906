//! Where the input comes from: the arguments, a file or standard input.

use std::fs::File;
use std::io::{IsTerminal, stdin};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::args::Source;
use crate::input::{InputError, MAX_BYTES, Text};
use crate::output;

impl Source {
    /// Whether someone is going to type the input.
    pub fn is_typed(&self) -> bool {
        self.input.is_empty() && self.path().is_none() && stdin().is_terminal()
    }

    /// Opens the input. On a terminal, first says what to type.
    pub fn open(&self, hint: &str) -> Result<Text> {
        if self.is_typed() {
            output::note(hint);
            return Ok(Text::typed(stdin()));
        }
        if let Some(path) = self.path() {
            let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
            ensure!(file.metadata()?.len() <= MAX_BYTES, InputError::TooLong);
            return Ok(Text::saved(file));
        }
        Ok(if self.input.is_empty() {
            Text::saved(stdin())
        } else {
            Text::saved(std::io::Cursor::new(self.joined()))
        })
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }

    /// The arguments as one line; but two quoted ones, such as `"4 24" "9 15"`, as a line each.
    fn joined(&self) -> String {
        let is_phrase = |argument: &str| argument.contains(' ');
        let mut text = self.input[0].clone();
        for pair in self.input.windows(2) {
            text.push(if is_phrase(&pair[0]) && is_phrase(&pair[1]) { '\n' } else { ' ' });
            text.push_str(&pair[1]);
        }
        text
    }
}
