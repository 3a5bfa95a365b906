//! Rust.

use super::c::GCC;
use super::code::{Code, Method};
use super::recipe::{Language, Recipe, STACK_MIB, Setup, Step, USUAL};
use super::tool::{Tool, Version};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs", "rust"],
    recipes,
    reads_input: r"\bstdin\b",
    looks_like: r"\bfn \w+\(",
    crash_message: r"panicked at .*\n(.*)|fatal runtime error: (stack overflow)",
    missing_module: r"(?:unresolved import|crate or module|unlinked crate) `(rand|regex|itertools|proconio)\b",
    ..USUAL
};

static RUSTC: Tool = Tool {
    product: "Rust",
    commands: &["rustc"],
    question: &["--version"],
    reply: r"rustc (?<major>\d+)\.(?<minor>\d+)",
    oldest: Version(1, 64),
    newer: &[(Version(1, 88), r"E0658")],
    broken: Some("linker `.*` not found"),
};

/// rustc answers one question at a time.
static SYSROOT: Tool = Tool {
    question: &["--print", "sysroot"],
    reply: r"(?m)^(?<folder>(?:/|\w:\\).+)",
    oldest: Version(0, 0),
    ..RUSTC
};

/// LeetCode has edition 2024, which refuses `gen` as a name and references to a `static mut`.
fn recipes(code: &Code, setup: &Setup) -> Vec<Result<Recipe, Trouble>> {
    let older = recipe(code, setup, 2021);
    if older.as_ref().is_ok_and(|older| older.tool.version < Version(1, 85)) {
        return vec![older];
    }
    vec![recipe(code, setup, 2024), older.map(|it| Recipe { cures: r"edition|\bgen\b|unsafe|static", ..it })]
}

fn recipe(code: &Code, setup: &Setup, edition: u32) -> Result<Recipe, Trouble> {
    let rust = (setup.find)(&RUSTC)?;
    let sysroot = (setup.find)(&SYSROOT)?.folders.into_iter().next().unwrap_or_default();
    // rustc links through the C compiler, whose files it must be able to read. If there is none, it says so.
    let _ = (setup.find)(&GCC);
    let mut files = vec![("stonehop_solution.rs", code.text.clone())];
    if let Some(method) = &code.method {
        // These name the rest of the repository that the file came from.
        let mut text = code
            .edited(&[(r"(?m)^((pub )?use (super|crate)::[^;]*;)", ""), (r"\bfn\s+(main)\b", "users_main")]);
        if code.has(r"\bimpl\s+Solution\b") && !code.has(r"\b(struct|enum|type)\s+Solution\b") {
            text += "\npub struct Solution;";
        }
        text += &format!(
            "\nuse std::{{cmp::*, collections::*}};\nmod driver;\nfn main() {{ driver::run(|numbers| {}) }}\n",
            call(code, method)
        );
        let block = if edition < 2024 { "extern" } else { "unsafe extern" };
        let driver = include_str!("drivers/driver.rs").replace("unsafe extern", block);
        files = vec![("stonehop_solution.rs", text), ("driver.rs", driver)];
    }
    let stack = match (setup.is_windows, sysroot.to_string_lossy().contains("-gnu")) {
        (false, _) => String::new(),
        (true, true) => format!("-C link-arg=-Wl,--stack,{}", STACK_MIB << 20),
        (true, false) => format!("-C link-arg=/STACK:{}", STACK_MIB << 20),
    };
    let executable = setup.executable();
    let options = format!("--edition {edition} -C opt-level=2 --cap-lints allow {stack} -o {executable}");
    // rustup's own `rustc` would want to write to its settings.
    let compile = Step::new(sysroot.join("bin/rustc"), &format!("{options} stonehop_solution.rs"));
    Ok(Recipe::new(rust, files, vec![compile], Step::new(executable, ""))
        .with_environment(&[("RUST_BACKTRACE", "0")]))
}

fn call(code: &Code, Method { name, puzzle }: &Method) -> String {
    let definition = format!(r"\bfn\s+{name}\s*\(");
    let scopes = code.scopes(r"\b(mod|impl)\s+(?:\w+\s+for\s+)?(\w+)\s*$", &definition);
    let path: String = scopes.iter().map(|(_, name)| format!("::{name}")).collect();
    let takes_self = code.has(&format!(r"{definition}\s*&?\s*(mut\s+)?self\b"));
    let callee = if takes_self { format!("crate{path} {{}}.{name}") } else { format!("crate{path}::{name}") };
    let arguments = match puzzle {
        Puzzle::Slabs => "numbers[0], numbers[1]",
        Puzzle::Frog if code.has(&format!(r"{definition}[^)]*:\s*&")) => "&mut { numbers }",
        Puzzle::Frog => "numbers",
    };
    format!("{callee}({arguments})")
}
