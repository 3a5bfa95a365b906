//! Go.
//!
//! `go build` writes to a cache that all builds share, which someone else's code must not touch.
//! So `go list` builds only the standard library there, and the compiler and the linker are run
//! by themselves.

use super::code::{Code, pattern};
use super::recipe::{Language, Recipe, Setup, Step, USUAL};
use super::tool::{Tool, Version};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

pub static GO: Language = Language {
    name: "Go",
    extensions: &["go", "golang"],
    recipes: |code, setup| vec![recipe(code, setup)],
    reads_input: r"\b(Scan|Scanf|Scanln|Stdin)\b",
    looks_like: r"\bfunc \w+\(",
    crash_message: "(?m)^(?:panic|fatal error): (?:runtime error: )?(.*)",
    missing_module: r"could not import (\w+\.\S+)",
    ..USUAL
};

static GO_TOOL: Tool = Tool {
    product: "Go",
    commands: &["go"],
    question: &["env", "GOVERSION", "GOTOOLDIR", "GOROOT", "GOCACHE"],
    reply: r"(?m)^go(?<major>\d+)\.(?<minor>\d+)|^(?<folder>(?:/|\w:\\).+)",
    oldest: Version(1, 18),
    newer: &[(
        Version(1, 23),
        r"could not import (slices|maps|cmp|iter)\b|undefined: (clear|slices\.|maps\.)|\bm(in|ax)\(.*not constant|cannot range over .*\bu?int",
    )],
    broken: Some("failed to initialize build cache|build cache is required"),
};

/// The judge imports these where they are used. An unused import does not compile.
const SUPPLIED: &str =
    "bufio cmp container/heap container/list fmt maps math math/bits os slices sort strconv strings";

fn recipe(code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    let go = (setup.find)(&GO_TOOL)?;
    let mut files = vec![("stonehop_solution.go", main_package(code, go.version))];
    if code.method.is_some() {
        let clock = if setup.is_windows {
            include_str!("drivers/clock_windows.go")
        } else {
            include_str!("drivers/clock_unix.go")
        };
        files.extend([("driver.go", include_str!("drivers/driver.go").into()), ("clock.go", clock.into())]);
    }
    let names = files.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" ");
    let mut list = Step::new(&go.program, "list -e -export -deps -f");
    list.arguments.push("{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}".into());
    list.arguments.push("runtime".into());
    list.arguments.extend(files.iter().flat_map(|(_, text)| standard_imports(text)));

    let (tools, executable) = (go.folders.first().cloned().unwrap_or_default(), setup.executable());
    let compile = format!("-p main -complete -importcfg packages -pack -o main.a {names}");
    let link = format!("-importcfg packages -buildmode=exe -w -o {executable} main.a");
    let steps = vec![Step::new(tools.join("compile"), &compile), Step::new(tools.join("link"), &link)];
    let mut recipe = Recipe::new(go, files, steps, Step::new(executable, ""));
    recipe.prepare = Some((list, "packages"));
    let environment =
        [("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOFLAGS", ""), ("CGO_ENABLED", "0")];
    Ok(recipe.with_environment(&environment))
}

/// The imported paths that look like the standard library's.
fn standard_imports(text: &str) -> Vec<String> {
    let path = pattern(r#""([a-z][a-z0-9/]*)""#);
    let mut paths = Vec::new();
    for import in pattern(r#"\bimport\s*(\([^)]*\)|[\w.]*\s*"[^"]*")"#).find_iter(text) {
        paths.extend(path.captures_iter(import.as_str()).map(|found| found[1].to_owned()));
    }
    // To `go list`, these words mean many packages.
    paths.retain(|path| !["all", "std", "cmd", "main", "tool", "work"].contains(&path.as_str()));
    paths
}

fn main_package(code: &Code, version: Version) -> String {
    let is_missing = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        code.has(&format!(r"[^.\w]{name}\.[A-Z]")) && !code.text.contains(&format!("{name}\""))
    };
    let imports: String =
        SUPPLIED.split(' ').filter(is_missing).map(|path| format!("import \"{path}\"; ")).collect();
    let main = if code.method.is_some() { "usersMain" } else { "main" };
    let body = code.edited(&[(r"(?m)^\s*(package[ \t]+[^\s;]+;?)", ""), (r"\bfunc\s+(main)\b", main)]);
    let mut text = format!("package main; {imports}{body}\n");

    for (name, order) in [("min", '<'), ("max", '>')] {
        let is_built_in = version >= Version(1, 21);
        let is_declared = code.has(&format!(r"\b(func|var|const)\s+{name}\b"));
        if !is_built_in && !is_declared && code.has(&format!(r"[^.\w]{name}\(")) {
            let ordered = "~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64";
            text += &format!(
                "func {name}[T {ordered}](a T, r ...T) T {{ for _, b := range r {{ if b {order} a {{ a = b }} }}; return a }}\n"
            );
        }
    }
    if let Some(method) = &code.method {
        let name = &method.name;
        let receiver = pattern(&format!(r"\bfunc\s*\([^)]*?(\w+)\s*\)\s*{name}\b")).captures(&code.bare);
        let object = receiver.map_or(String::new(), |found| format!("new({}).", &found[1]));
        let arguments = if method.puzzle == Puzzle::Frog { "numbers" } else { "numbers[0], numbers[1]" };
        text += &format!(
            "func main() {{ stonehopRun(func(numbers []int) any {{ return {object}{name}({arguments}) }}) }}\n"
        );
    }
    text
}
