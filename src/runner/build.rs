//! From a file to something that runs, inside a scratch folder.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use regex_lite::Regex;
use tempfile::TempDir;

use super::batch::{Launcher, Program, scratch_trouble};
use super::options::Options;
use super::platform::{self, Access, Sandbox};
use super::process::{self, Ending, Limits};
use super::solution::Runner;
use super::tools;
use crate::language::{Hints, Installed, MAX_BYTES, Recipe, Setup, Source, Step, Trouble};

/// How the name of every scratch folder begins.
const SCRATCH_PREFIX: &str = "stonehop-";

pub enum Built {
    Ready(Box<Runner>),
    /// The compiler's errors, with the user's file name and line numbers.
    DoesNotCompile(String),
}

pub fn read(path: &Path, hints: Hints) -> Result<Source, Trouble> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Trouble::Unreadable { path: path.display().to_string(), error: error.into() })?;
    Source::from_bytes(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes, hints)
}

/// A whole program of the user's own. It is never confined, and it runs in the current folder, so
/// that its relative paths work.
pub fn command(program: OsString, arguments: Vec<OsString>, options: &Options) -> Result<Runner, Trouble> {
    let launcher = Launcher { program: program.into(), arguments, folder: None, environment: Vec::new() };
    let (scratch, memory_mib) = (scratch_folder()?, options.memory_mib);
    Ok(Runner::new(Program { built_from: None, launcher, sandbox: None, scratch, memory_mib }, options))
}

/// Tries the language's recipes in order. If none works, the errors of the first say whose fault it is.
pub fn build(source: &Source, options: &Options) -> Result<Built, Trouble> {
    if options.is_confined && !platform::can_confine() {
        return Err(Trouble::CannotConfine);
    }
    let scratch = scratch_folder()?;
    let (recipes, tools) = recipes(source, scratch.path(), options);
    let mut first_failure: Option<(String, Recipe)> = None;
    for recipe in recipes {
        let recipe = recipe?;
        let cures = Regex::new(recipe.cures).expect("patterns are fixed text, and tested");
        if first_failure.as_ref().is_some_and(|(errors, _)| !cures.is_match(errors)) {
            continue;
        }
        let site = Site { recipe: &recipe, tools: &tools, folder: scratch.path() };
        site.write_files()?;
        let sandbox = options.is_confined.then(|| site.sandbox(options)).transpose()?;
        let Some(errors) = site.compile(sandbox.as_ref())? else {
            let launcher = site.launcher(&recipe.run);
            if recipe.run.program.is_relative() {
                // Confinement keeps a linker from marking it as a program.
                platform::give_to_owner(&launcher.program).map_err(scratch_trouble)?;
            }
            let (built_from, memory_mib) = (Some((source.clone(), recipe)), options.memory_mib);
            let program = Program { built_from, launcher, sandbox, scratch, memory_mib };
            return Ok(Built::Ready(Box::new(Runner::new(program, options))));
        };
        first_failure.get_or_insert((errors, recipe));
    }
    let (errors, recipe) = first_failure.expect("each language has a recipe");
    let errors = errors.replace(&scratch.path().join("").display().to_string(), "");
    match recipe.excuse.or_else(|| source.compile_trouble(&errors, &recipe.tool)) {
        Some(trouble) => Err(trouble),
        None => Ok(Built::DoesNotCompile(source.compile_errors(&errors))),
    }
}

/// The recipes for this machine, and the tools that they have asked for.
fn recipes(
    source: &Source,
    folder: &Path,
    options: &Options,
) -> (Vec<Result<Recipe, Trouble>>, Vec<Installed>) {
    let found = RefCell::new(Vec::new());
    let setup = Setup {
        is_windows: cfg!(windows),
        can_reserve_addresses: platform::can_reserve_addresses(),
        stack_mib: platform::stack_mib(),
        memory_mib: options.memory_mib,
        beside: options.beside.as_deref().and_then(Path::to_str),
        find: &|tool| {
            tools::find(tool, folder).inspect(|installed| found.borrow_mut().push(installed.clone()))
        },
    };
    ((source.language.recipes)(&source.code, &setup), found.take())
}

/// What a confined solution may read beside its own file. A link could lead anywhere.
fn own_files(options: &Options) -> Vec<PathBuf> {
    let is_own = |entry: &fs::DirEntry| {
        let (name, Ok(kind)) = (entry.file_name().to_string_lossy().into_owned(), entry.file_type()) else {
            return false;
        };
        if options.hidden.is_empty() {
            !kind.is_symlink() && !name.starts_with('.') && !name.starts_with(SCRATCH_PREFIX)
        } else {
            let is_header = kind.is_file() && (name.ends_with(".h") || name.ends_with(".hpp"));
            is_header && !read(&entry.path(), Hints::default()).is_ok_and(|source| source.is_solution())
        }
    };
    let entries = options.beside.iter().flat_map(fs::read_dir).flatten().flatten();
    entries.filter(is_own).map(|entry| entry.path()).collect()
}

fn scratch_folder() -> Result<TempDir, Trouble> {
    let parent = std::env::temp_dir();
    // Tools report real paths. On Windows, those would take a form that many cannot read.
    let parent = if cfg!(windows) { parent } else { parent.canonicalize().map_err(scratch_trouble)? };
    let folder =
        tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir_in(parent).map_err(scratch_trouble)?;
    platform::give_to_owner(folder.path()).map_err(scratch_trouble)?;
    Ok(folder)
}

/// A recipe in its folder.
struct Site<'a> {
    recipe: &'a Recipe,
    tools: &'a [Installed],
    folder: &'a Path,
}

impl Site<'_> {
    fn write_files(&self) -> Result<(), Trouble> {
        for (name, contents) in &self.recipe.files {
            let path = self.folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.folder)).map_err(scratch_trouble)?;
            fs::write(path, contents).map_err(scratch_trouble)?;
        }
        if let Some((step, name)) = &self.recipe.prepare {
            let mut command = self.launcher(step).command();
            command
                .stdin(Stdio::null())
                .stdout(File::create(self.folder.join(name)).map_err(scratch_trouble)?);
            let run = process::run_to_end(command, None, Limits::TOOL)?;
            if !run.is_success() {
                return Err(Trouble::BrokenTool { tool: self.recipe.tool.tool, output: run.stderr.text() });
            }
        }
        Ok(())
    }

    fn sandbox(&self, options: &Options) -> Result<Sandbox, Trouble> {
        let mut readable = tools::folders(self.tools);
        readable.extend(own_files(options));
        let listable = options.beside.as_deref().filter(|_| options.hidden.is_empty());
        let access = Access { scratch: self.folder, readable: &readable, listable, hidden: &options.hidden };
        Sandbox::new(&access).ok_or(Trouble::CannotConfine)
    }

    /// The errors, if there are any.
    fn compile(&self, sandbox: Option<&Sandbox>) -> Result<Option<String>, Trouble> {
        for step in &self.recipe.compile {
            let mut command = self.launcher(step).command();
            command.stdin(Stdio::null()).stdout(Stdio::piped());
            let run = process::run_to_end(command, sandbox, Limits::TOOL)?;
            match run.ending {
                _ if run.is_success() => {}
                Ending::Exited(_) => return Ok(Some(run.stderr.text() + &run.stdout.text())),
                _ => return Err(Trouble::CompilerOverLimit),
            }
        }
        Ok(None)
    }

    fn launcher(&self, step: &Step) -> Launcher {
        let mut environment: Vec<(&str, OsString)> = vec![("PATH", tools::search_path(self.tools))];
        // A compiler that is killed leaves its temporary files, so they belong in the folder too.
        environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.into())));
        environment.extend(self.recipe.environment.iter().map(|(name, value)| (*name, value.into())));
        Launcher {
            program: self.folder.join(&step.program),
            arguments: step.arguments.iter().map(Into::into).collect(),
            folder: Some(self.folder.into()),
            environment,
        }
    }
}
