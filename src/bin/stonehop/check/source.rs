//! A solution file as it was saved, and what it shows about itself.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::{Captures, Regex};

use super::languages::{LANGUAGES, Language};
use super::solution::Subject;
use crate::args::{CheckArgs, Puzzle, Shape};

const MAX_BYTES: u64 = 4 << 20;

pub struct Source {
    pub name: String,
    pub language: &'static Language,
    pub text: String,
    /// `text` with its comments and strings blanked out, byte for byte.
    pub code: String,
    pub puzzle: Puzzle,
    /// The name of the method to call, or `None` for a whole program.
    pub method: Option<String>,
}

/// Compiles one of the patterns that this module and the languages spell out.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("patterns are fixed text, and tested")
}

impl Source {
    pub fn read(path: &Path, args: &CheckArgs) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        let text = read_text(path).with_context(|| format!("cannot read {}", path.display()))?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let Some(language) =
            LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
        else {
            let known = LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(", ");
            bail!(
                "{name} is not one of {known}; check any other program with --puzzle frog|slabs -- COMMAND"
            );
        };
        let code = pattern(language.comments_and_strings).replace_all(&text, blank).into_owned();

        let methods = [(Puzzle::Frog, r"(?i)\bcan_?cross\b"), (Puzzle::Slabs, r"(?i)\bcount_?operations\b")];
        let mut methods =
            methods.into_iter().filter(|&(puzzle, _)| args.puzzle.is_none_or(|wanted| wanted == puzzle));
        let method =
            methods.find_map(|(puzzle, name)| Some((puzzle, pattern(name).find(&code)?.as_str().to_owned())));
        let puzzle = args
            .puzzle
            .or(method.as_ref().map(|&(puzzle, _)| puzzle))
            .or_else(|| guess_puzzle(&name, &text, &code));
        let puzzle = puzzle.with_context(|| {
            format!("{name} does not show its puzzle; add --puzzle frog or --puzzle slabs")
        })?;

        // A program may have a helper of the method's name, with other parameters.
        let reads_input = pattern(language.reads_input).is_match(&code);
        let is_program =
            reads_input && (method.is_none() || !pattern(r"\b(Solution|DivisorInc)\b").is_match(&code));
        let method = method.map(|(_, name)| name);
        let method = match args.shape {
            Some(Shape::Program) => None,
            Some(Shape::Method) => {
                Some(method.with_context(|| format!("{name} has no {} method", method_name(puzzle)))?)
            }
            None => method.filter(|_| !is_program),
        };
        ensure!(
            method.is_some()
                || reads_input
                || args.shape.is_some()
                || pattern(r"\bmain\b|\bprint|\bconsole\b|\bwhile\b").is_match(&code),
            "{name} has no {} method and reads no input; if it is a whole program, add --as program",
            method_name(puzzle)
        );
        Ok(Self { name, language, text, code, puzzle, method })
    }

    pub fn subject(&self) -> Subject {
        let shape = if self.method.is_some() { Shape::Method } else { Shape::Program };
        let definitions =
            |method| pattern(&format!(r"\b(def|fn|func|function|bool|boolean|int|var|const)\s+{method}\b"));
        let has_others =
            self.method.as_ref().is_some_and(|method| definitions(method).find_iter(&self.code).count() > 1);
        Subject {
            name: self.name.clone(),
            language: Some(self.language),
            puzzle: self.puzzle,
            shape,
            has_others,
        }
    }

    pub fn has(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.code)
    }

    /// The text, with the first group of each match in the code replaced. Every line keeps its
    /// number, so that errors point into the user's own file.
    pub fn edited(&self, edits: &[(&str, &str)]) -> String {
        let mut spans = Vec::new();
        for &(regex, replacement) in edits {
            let groups = pattern(regex)
                .captures_iter(&self.code)
                .filter_map(|found| Some(found.get(1)?.range()))
                .collect::<Vec<_>>();
            spans.extend(groups.into_iter().map(|span| (span, replacement)));
        }
        spans.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = self.text.clone();
        for (span, replacement) in spans {
            let lines = "\n".repeat(self.text[span.clone()].matches('\n').count());
            text.replace_range(span, &(replacement.to_owned() + &lines));
        }
        text
    }

    /// The named scopes around the method's first mention, outermost first. `opener` matches what
    /// stands before the brace of such a scope, with its keyword and its name as groups.
    pub fn scopes(&self, opener: &str, definition: &str) -> Vec<(&str, &str)> {
        let (opener, end) =
            (pattern(opener), pattern(definition).find(&self.code).map_or(0, |found| found.start()));
        let (mut open, mut start) = (Vec::new(), 0);
        for (index, brace) in self.code[..end].match_indices(['{', '}', ';']) {
            match brace {
                "{" => open.push(opener.captures(&self.code[start..index])),
                "}" => drop(open.pop()),
                _ => {}
            }
            start = index + 1;
        }
        open.iter()
            .flatten()
            .filter_map(|found| Some((found.get(1)?.as_str(), found.get(2)?.as_str())))
            .collect()
    }
}

fn method_name(puzzle: Puzzle) -> &'static str {
    if puzzle == Puzzle::Frog { "canCross" } else { "countOperations" }
}

/// Bytes that are not UTF-8, as in a comment saved in GBK, become replacement characters. Spaces
/// from web pages become the plain ones that compilers take.
fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    decoder
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(path)?.take(MAX_BYTES + 1))
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "it is past the limit of {} MiB for a solution",
        MAX_BYTES >> 20
    );
    let text = String::from_utf8_lossy(&bytes).replace(['\u{A0}', '\u{3000}'], " ").replace('\u{200B}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn blank(found: &Captures) -> String {
    found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// The puzzle that a whole program names, or else the one whose answers it prints.
fn guess_puzzle(name: &str, text: &str, code: &str) -> Option<Puzzle> {
    let mentions = |regex| pattern(regex).is_match(name) || pattern(regex).is_match(text);
    let names = (mentions("(?i)frog|青蛙"), mentions("(?i)slab|divisor|石板|约数"));
    let prints = (
        mentions(r#"(?i)["'](true|false)(\\n)?["']|boolalpha"#),
        code.contains('%') && mentions(r"[^\w\s\])]\s*-1\b|return -1"),
    );
    match (names, prints) {
        ((true, false), _) | ((false, false), (true, _)) => Some(Puzzle::Frog),
        ((false, true), _) | ((false, false), (false, true)) => Some(Puzzle::Slabs),
        _ => None,
    }
}
