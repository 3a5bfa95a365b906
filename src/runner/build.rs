//! From a file to something that runs, inside a scratch folder.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use regex_lite::Regex;
use tempfile::TempDir;

use super::batch::{Launcher, Program, scratch_trouble};
use super::options::Options;
use super::platform::{self, Access, SCRATCH_PREFIX, Sandbox};
use super::process::{self, Ending, Limits};
use super::solution::Runner;
use super::tools;
use crate::language::{Hints, Installed, MAX_BYTES, Recipe, Setup, Source, Step, Trouble};

pub enum Built {
    Ready(Box<Runner>),
    /// The compiler's errors, with the user's file name and line numbers.
    DoesNotCompile(String),
}

pub fn read(path: &Path, hints: Hints) -> Result<Source, Trouble> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(|error| {
        Trouble::Unreadable { path: path.display().to_string(), error: error.to_string() }
    })?;
    Source::from_bytes(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes, hints)
}

/// A whole program of the user's own. It is never confined, and it runs in the current folder, so
/// that its relative paths work.
pub fn command(program: OsString, arguments: Vec<OsString>, options: &Options) -> Result<Runner, Trouble> {
    let launcher = Launcher { program: program.into(), arguments, folder: None, environment: Vec::new() };
    let (scratch, memory_mib) = (scratch_folder()?, options.memory_mib);
    Ok(Runner::new(
        Program { source: None, tool: None, launcher, sandbox: None, scratch, memory_mib },
        options,
    ))
}

/// Tries the language's recipes in order. If none works, a lack on this machine is the reason
/// before any error in the solution is.
pub fn build(source: &Source, options: &Options) -> Result<Built, Trouble> {
    if options.is_confined && !platform::can_confine() {
        return Err(Trouble::CannotConfine);
    }
    let scratch = scratch_folder()?;
    let (recipes, tools) = recipes(source, scratch.path(), options);
    let (mut first_errors, mut trouble) = (None::<String>, None);
    for recipe in recipes {
        let recipe = recipe?;
        let cures = Regex::new(recipe.cures).expect("patterns are fixed text, and tested");
        if first_errors.as_ref().is_some_and(|errors| !cures.is_match(errors)) {
            continue;
        }
        let site = Site { recipe: &recipe, tools: &tools, folder: scratch.path() };
        site.write_files()?;
        let sandbox = options.is_confined.then(|| site.sandbox(options)).transpose()?;
        let Some(errors) = site.compile(sandbox.as_ref())? else {
            let launcher = site.launcher(&recipe.run);
            if recipe.run.program.is_relative() {
                // Confinement keeps a linker from doing so.
                platform::make_executable(&launcher.program).map_err(scratch_trouble)?;
            }
            let (source, tool, memory_mib) = (Some(source.clone()), Some(recipe.tool), options.memory_mib);
            let program = Program { source, tool, launcher, sandbox, scratch, memory_mib };
            return Ok(Built::Ready(Box::new(Runner::new(program, options))));
        };
        // Only the first compiler can be replaced by another.
        let lack = source.trouble_in(&errors, Some(&recipe.tool));
        trouble = trouble.or(lack.filter(|_| first_errors.is_none() || recipe.cures.is_empty()));
        first_errors.get_or_insert(errors);
    }
    match trouble {
        Some(trouble) => Err(trouble),
        None => {
            let errors = first_errors.expect("each language has a recipe");
            let folder = scratch.path().join("").display().to_string();
            Ok(Built::DoesNotCompile(source.compile_errors(&errors.replace(&folder, ""))))
        }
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

fn scratch_folder() -> Result<TempDir, Trouble> {
    let parent = std::env::temp_dir();
    // Tools report real paths. On Windows, those would take a form that many cannot read.
    let parent = if cfg!(windows) { parent } else { parent.canonicalize().map_err(scratch_trouble)? };
    tempfile::Builder::new().prefix(SCRATCH_PREFIX).tempdir_in(parent).map_err(scratch_trouble)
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
        let tools = tools::folders(self.tools);
        let access = Access {
            scratch: self.folder,
            tools: &tools,
            beside: options.beside.as_deref(),
            hidden: &options.hidden,
        };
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
