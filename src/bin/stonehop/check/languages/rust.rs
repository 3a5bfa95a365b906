use super::{COMPILED, Language, Recipe, Source, words};
use crate::args::Puzzle;

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    install: "Rust, with rustup",
    recipes,
    reads_input: r"\bstdin\b",
    // All but the note on backtraces.
    error_lines: r"^[^n]|^n[^o]",
    broken_toolchain: "linker `.*` not found|rustup could not choose",
    environment: &[("RUST_BACKTRACE", "0")],
    ..COMPILED
};

fn recipes(source: &Source, _: u64) -> Vec<Recipe> {
    let mut files = vec![("stonehop_solution.rs", source.text.clone())];
    if let Some(method) = &source.method {
        // These name the rest of the repository that the file came from.
        let mut text = source
            .edited(&[(r"(?m)^((pub )?use (super|crate)::[^;]*;)", ""), (r"\bfn\s+(main)\b", "users_main")]);
        if source.has(r"\bimpl\s+Solution\b") && !source.has(r"\b(struct|enum|type)\s+Solution\b") {
            text += "\npub struct Solution;";
        }
        text += &format!(
            "\nuse std::{{cmp::*, collections::*}};\nmod driver;\nfn main() {{ driver::run(|numbers| {}) }}\n",
            call(source, method)
        );
        files =
            vec![("stonehop_solution.rs", text), ("driver.rs", include_str!("../drivers/driver.rs").into())];
    }
    let compile =
        words("rustc --edition 2021 -C opt-level=2 --cap-lints allow -o solution stonehop_solution.rs");
    vec![Recipe { files, compile, run: words("./solution") }]
}

fn call(source: &Source, method: &str) -> String {
    let definition = format!(r"\bfn\s+{method}\s*\(");
    let scopes = source.scopes(r"\b(mod|impl)\s+(?:\w+\s+for\s+)?(\w+)\s*$", &definition);
    let path: String = scopes.iter().map(|(_, name)| format!("::{name}")).collect();
    let takes_self = source.has(&format!(r"{definition}\s*&?\s*(mut\s+)?self\b"));
    let callee =
        if takes_self { format!("crate{path} {{}}.{method}") } else { format!("crate{path}::{method}") };
    let arguments = match source.puzzle {
        Puzzle::Slabs => "numbers[0], numbers[1]",
        Puzzle::Frog if source.has(&format!(r"{definition}[^)]*:\s*&")) => "&mut { numbers }",
        Puzzle::Frog => "numbers",
    };
    format!("{callee}({arguments})")
}
