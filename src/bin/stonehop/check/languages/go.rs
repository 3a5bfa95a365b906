use super::{COMPILED, Language, Recipe, Source, words};
use crate::args::Puzzle;
use crate::check::source::pattern;

pub static GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    install: "Go 1.18 or later",
    recipes,
    reads_input: r"\b(Scan|Scanf|Scanln|Stdin)\b",
    error_lines: "^panic|^fatal error|stonehop_solution",
    broken_toolchain: "failed to initialize build cache|build cache is required",
    environment: &[("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOFLAGS", ""), ("CGO_ENABLED", "0")],
    ..COMPILED
};

/// The judge imports these where they are used. An unused import does not compile.
const PACKAGES: [&str; 12] = [
    "bufio",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "os",
    "slices",
    "sort",
    "strconv",
    "strings",
];

fn recipes(source: &Source, _: u64) -> Vec<Recipe> {
    let is_missing = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        source.has(&format!(r"[^.\w]{name}\.[A-Z]")) && !source.text.contains(&format!("{name}\""))
    };
    let imports: String =
        PACKAGES.into_iter().filter(is_missing).map(|path| format!("import \"{path}\"; ")).collect();
    let main = if source.method.is_some() { "usersMain" } else { "main" };
    let body = source.edited(&[(r"(?m)^\s*(package[ \t]+[^\s;]+;?)", ""), (r"\bfunc\s+(main)\b", main)]);
    let mut text = format!("package main; {imports}{body}\n");

    // Go has had these built in since 1.21.
    for (name, order) in [("min", '<'), ("max", '>')] {
        if source.has(&format!(r"[^.\w]{name}\(")) && !source.has(&format!(r"\b(func|var|const)\s+{name}\b"))
        {
            let ordered = "~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64";
            text += &format!(
                "func {name}[T {ordered}](a T, r ...T) T {{ for _, b := range r {{ if b {order} a {{ a = b }} }}; return a }}\n"
            );
        }
    }
    let mut files = Vec::new();
    if let Some(method) = &source.method {
        let receiver = pattern(&format!(r"\bfunc\s*\([^)]*?(\w+)\s*\)\s*{method}\b")).captures(&source.code);
        let object = receiver.map_or(String::new(), |found| format!("new({}).", &found[1]));
        let arguments = if source.puzzle == Puzzle::Frog { "numbers" } else { "numbers[0], numbers[1]" };
        text += &format!(
            "func main() {{ stonehopRun(func(numbers []int) any {{ return {object}{method}({arguments}) }}) }}\n"
        );
        files.push(("driver.go", include_str!("../drivers/driver.go").into()));
    }
    files.push(("stonehop_solution.go", text));
    let names = files.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" ");
    vec![Recipe { files, compile: words(&format!("go build -o solution {names}")), run: words("./solution") }]
}
