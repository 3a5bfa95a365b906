//! A solution as it was saved, and what it shows about itself.

use std::io::Read;

use super::code::{Code, Method, line_ends, pattern};
use super::recipe::Language;
use super::tool::Installed;
use super::trouble::Trouble;
use super::{c, cpp, errors, go, java, javascript, markdown, python, rust, typescript};
use crate::judge::{Outcome, Shape};
use crate::puzzle::Puzzle;

/// Of those that share an extension, the first that claims the code gets it.
pub static LANGUAGES: [&Language; 9] = [
    &python::PYTHON_2,
    &python::PYTHON,
    &c::C,
    &cpp::CPP,
    &java::JAVA,
    &rust::RUST,
    &typescript::TYPESCRIPT,
    &javascript::JAVASCRIPT,
    &go::GO,
];

pub const MAX_BYTES: u64 = 4 << 20;

/// What the user has said about a solution.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub puzzle: Option<Puzzle>,
    pub shape: Option<Shape>,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The name of its file, without the folder. It may hold any character.
    pub name: String,
    pub language: &'static Language,
    pub code: Code,
    /// `None` for a program whose text does not show it.
    pub puzzle: Option<Puzzle>,
    /// Whether the file has more solutions than the one that is run.
    pub has_others: bool,
}

impl Source {
    /// Reads a file's contents. Bytes that are not UTF-8, as in a comment saved in GBK, do no harm.
    pub fn from_bytes(name: &str, bytes: &[u8], hints: Hints) -> Result<Self, Trouble> {
        let mut utf8 = Vec::new();
        let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
        decoder
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes)
            .read_to_end(&mut utf8)
            .expect("it is in memory");
        Self::with_size(name, &String::from_utf8_lossy(&utf8), bytes.len(), hints)
    }

    /// The extension of `name` gives the language.
    pub fn new(name: &str, text: &str, hints: Hints) -> Result<Self, Trouble> {
        Self::with_size(name, text, text.len(), hints)
    }

    fn with_size(name: &str, text: &str, bytes: usize, hints: Hints) -> Result<Self, Trouble> {
        let extension = name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
        let is_note = markdown::EXTENSIONS.contains(&&*extension);
        if !is_note && !LANGUAGES.iter().any(|language| language.extensions.contains(&&*extension)) {
            let mut known = LANGUAGES.map(|language| language.extensions[0]).to_vec();
            known.dedup();
            known.push(markdown::EXTENSIONS[0]);
            return Err(Trouble::UnknownLanguage { name: name.into(), known });
        } else if bytes as u64 > MAX_BYTES {
            return Err(Trouble::TooLarge { name: name.into(), limit_mib: MAX_BYTES >> 20 });
        }
        // Spaces from web pages become the plain ones that compilers take.
        let text = text.replace(['\u{A0}', '\u{3000}'], " ").replace('\u{200B}', "");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if is_note && !text.trim().is_empty() {
            Self::of_note(name, &text, hints)
        } else {
            Self::of_code(name, &extension, &text, hints)
        }
    }

    /// The last code block that is a solution, since notes lead up to their best one.
    fn of_note(name: &str, note: &str, hints: Hints) -> Result<Self, Trouble> {
        let guesses = LANGUAGES.map(|language| (pattern(language.looks_like), language.extensions[0]));
        let blocks = markdown::blocks(note);
        let mut solutions = blocks.iter().rev().filter_map(|block| {
            let extension = match &*block.title {
                "" => guesses.iter().find(|(looks, _)| looks.is_match(&block.text))?.1,
                title => title,
            };
            let source = Self::of_code(name, extension, &block.text, hints).ok()?;
            source.is_solution().then_some((block, extension))
        });
        let (block, extension) =
            solutions.next().ok_or_else(|| Trouble::NoCodeBlock { name: name.into() })?;
        let mut source =
            Self::of_code(name, extension, &("\n".repeat(block.lines_before) + &block.text), hints)?;
        source.has_others |= solutions.next().is_some();
        source.puzzle = source.puzzle.or_else(|| named_puzzle(name, note));
        Ok(source)
    }

    fn of_code(name: &str, extension: &str, text: &str, hints: Hints) -> Result<Self, Trouble> {
        let text = submitted(text);
        let found = LANGUAGES
            .into_iter()
            .filter(|language| language.extensions.contains(&extension))
            .map(|language| (language, Code::new(text.clone(), language.comments_and_strings)))
            .find(|(language, code)| (language.claims)(code));
        let Some((language, mut code)) = found.filter(|(_, code)| !code.bare.trim().is_empty()) else {
            return Err(Trouble::Empty { name: name.into() });
        };

        let method = find_method(&code, hints.puzzle);
        let puzzle = hints
            .puzzle
            .or(method.as_ref().map(|method| method.puzzle))
            .or_else(|| named_puzzle(name, &code.text))
            .or_else(|| printed_puzzle(&code));
        // A program may have a helper of the method's name, with other parameters.
        let reads_input = code.has(language.reads_input);
        let is_program = reads_input && !code.has(r"\b(Solution|DivisorInc)\b");
        code.method = match (hints.shape, method) {
            (Some(Shape::Program), _) => None,
            (Some(Shape::Method), None) => return Err(Trouble::NoMethod { name: name.into(), puzzle }),
            (None, None) if !reads_input && !code.has(r"\bmain\b|\bprint|\bconsole\b|\bwhile\b") => {
                return Err(Trouble::NeitherMethodNorProgram { name: name.into(), puzzle });
            }
            (None, _) if is_program => None,
            (_, method) => method,
        };
        let mut source = Self { name: name.into(), language, code, puzzle, has_others: false };
        source.has_others = source.defines_method() > 1;
        Ok(source)
    }

    pub fn shape(&self) -> Shape {
        if self.code.method.is_some() { Shape::Method } else { Shape::Program }
    }

    /// Whether it defines the method or reads input, as a snippet or a helper does not.
    pub fn is_solution(&self) -> bool {
        self.defines_method() > 0 || self.code.has(self.language.reads_input)
    }

    /// How many definitions of the method it has.
    fn defines_method(&self) -> usize {
        let Some(Method { name, .. }) = &self.code.method else { return 0 };
        let keywords = "def|fn|func|function|bool|boolean|int|var|let|const";
        let definition = format!(r"\b({keywords})\s+{name}\b|\b{name}\s*\([^(){{}};]*\)[\w :]*\{{");
        pattern(&definition).find_iter(&self.code.bare).count()
    }

    /// What a run that has ended without an answer has come to, from its standard error.
    pub fn outcome(&self, stderr: &str, status: i32, tool: Option<&Installed>) -> Result<Outcome, Trouble> {
        match errors::trouble(self.language, stderr, tool) {
            Some(trouble) => Err(trouble),
            None => Ok(errors::outcome(self.language.crash_message, &self.code.text, stderr, status)),
        }
    }

    /// What the solution itself has written to standard error.
    pub fn before_crash<'a>(&self, stderr: &'a str) -> &'a str {
        errors::before_crash(self.language.crash_message, stderr)
    }

    /// A compiler's errors, shortened and with the name of the user's file.
    pub fn compile_errors(&self, errors: &str) -> String {
        errors::tidy(errors, &self.name)
    }

    /// What a compiler's errors show to be wrong with this machine, and not with the solution.
    pub fn compile_trouble(&self, errors: &str, compiler: &Installed) -> Option<Trouble> {
        errors::trouble(self.language, errors, Some(compiler)).or_else(|| {
            let is_about_the_code = pattern(errors::ABOUT_THE_CODE).is_match(errors);
            (!is_about_the_code)
                .then(|| Trouble::BrokenTool { tool: compiler.tool, output: self.compile_errors(errors) })
        })
    }
}

/// What an editor's plug-in would submit: only the lines between its markers, if there are any.
fn submitted(text: &str) -> String {
    let marked = pattern(r"@lc code=(?:begin|start).*((?s:.*?))\n.*@lc code=end");
    let (mut kept, mut copied) = (String::new(), 0);
    for region in marked.captures_iter(text).filter_map(|found| found.get(1)) {
        kept += &line_ends(&text[copied..region.start()]);
        kept += region.as_str();
        copied = region.end();
    }
    if kept.trim().is_empty() { text.into() } else { kept + "\n" }
}

fn find_method(code: &Code, wanted: Option<Puzzle>) -> Option<Method> {
    let names = [(Puzzle::Frog, r"(?i)\bcan_?cross\b"), (Puzzle::Slabs, r"(?i)\bcount_?operations\b")];
    names.into_iter().filter(|&(puzzle, _)| wanted.is_none_or(|wanted| wanted == puzzle)).find_map(
        |(puzzle, name)| Some(Method { name: pattern(name).find(&code.bare)?.as_str().into(), puzzle }),
    )
}

/// The puzzle that the file's name or text mentions, if it mentions just one.
fn named_puzzle(name: &str, text: &str) -> Option<Puzzle> {
    let mentions = |regex| pattern(regex).is_match(name) || pattern(regex).is_match(text);
    match (mentions("(?i)frog|青蛙"), mentions("(?i)slab|divisor|石板|约数")) {
        (true, false) => Some(Puzzle::Frog),
        (false, true) => Some(Puzzle::Slabs),
        _ => None,
    }
}

/// The puzzle whose answers a program prints.
fn printed_puzzle(code: &Code) -> Option<Puzzle> {
    let mentions = |regex| pattern(regex).is_match(&code.text);
    if mentions(r#"(?i)["'](true|false)(\\n)?["']|boolalpha"#) {
        Some(Puzzle::Frog)
    } else if code.has(r"%\s*\w+\s*\)?\s*[=!]==?\s*0") && mentions(r"[^\w\s\])]\s*-1\b|return -1") {
        Some(Puzzle::Slabs)
    } else {
        None
    }
}
