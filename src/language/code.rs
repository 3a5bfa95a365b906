//! Source text, searched and edited without regard to its comments and strings.

use regex_lite::{Captures, Regex};

use crate::puzzle::Puzzle;

/// Compiles one of the patterns that the languages spell out.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("patterns are fixed text, and tested")
}

/// The text of the first group that takes part in a match.
pub fn first_group<'a>(found: &Captures<'a>) -> Option<&'a str> {
    found.iter().skip(1).flatten().next().map(|group| group.as_str())
}

/// As many line ends as the text has.
pub fn line_ends(text: &str) -> String {
    "\n".repeat(text.matches('\n').count())
}

#[derive(Clone, Debug)]
pub struct Code {
    pub text: String,
    /// `text` with its comments and strings blanked out, byte for byte.
    pub bare: String,
    /// What to call, or `None` for a whole program.
    pub method: Option<Method>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    /// As the code spells it.
    pub name: String,
    pub puzzle: Puzzle,
}

impl Code {
    pub fn new(text: String, comments_and_strings: &str) -> Self {
        let blank = |found: &Captures| -> String {
            found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
        };
        let bare = pattern(comments_and_strings).replace_all(&text, blank).into_owned();
        Self { text, bare, method: None }
    }

    pub fn has(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.bare)
    }

    /// The text, with the first group of each match in the code replaced. Every line keeps its
    /// number, so that errors point into the user's own file.
    pub fn edited(&self, edits: &[(&str, &str)]) -> String {
        let mut spans = Vec::new();
        for &(regex, replacement) in edits {
            for found in pattern(regex).captures_iter(&self.bare) {
                spans.extend(found.get(1).map(|group| (group.range(), replacement)));
            }
        }
        spans.sort_by_key(|(span, _)| span.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (span, replacement) in spans {
            if span.start >= copied {
                text += &self.text[copied..span.start];
                text += replacement;
                text += &line_ends(&self.text[span.clone()]);
                copied = span.end;
            }
        }
        text + &self.text[copied..]
    }

    /// The named scopes around the first match of `definition`, outermost first. `opener` matches
    /// what stands before the brace of such a scope, with its keyword and its name as groups.
    pub fn scopes(&self, opener: &str, definition: &str) -> Vec<(&str, &str)> {
        let opener = pattern(opener);
        let end = pattern(definition).find(&self.bare).map_or(0, |found| found.start());
        let (mut open, mut start) = (Vec::new(), 0);
        for (index, brace) in self.bare[..end].match_indices(['{', '}', ';']) {
            match brace {
                "{" => open.push(opener.captures(&self.bare[start..index])),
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
