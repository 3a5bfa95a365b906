use super::{COMPILED, Language, Recipe, Source, TimeLimits, words};
use crate::check::process::STACK_MIB;

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    install: "Node.js 18 or later",
    recipes,
    comments_and_strings: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    reads_input: r"\b(stdin|readline|readFileSync)\b",
    time_limits: TimeLimits { frog: 3.0, slabs: 3.0 },
    runtime_mib: 128,
    ..COMPILED
};

fn recipes(source: &Source, memory_mib: u64) -> Vec<Recipe> {
    let is_module = source.has(r"(?m)^\s*(import\s|export\s)");
    let file = if is_module { "stonehop_solution.mjs" } else { "stonehop_solution.cjs" };
    let mut text = source.text.clone();
    if let Some(method) = &source.method {
        let scopes = source.scopes(r"\b(class)\s+(\w+)[^()]*$", &format!(r"\b{method}\b"));
        let callee = match scopes.last() {
            Some((_, class)) if source.has(&format!(r"\bstatic\s+{method}\b")) => format!("{class}.{method}"),
            Some((_, class)) => format!("new {class}().{method}"),
            None if source.has(&format!(r"\bexports(\.|\s*=\s*function\s+){method}\b")) => {
                format!("(module.exports.{method} ?? module.exports)")
            }
            None => method.clone(),
        };
        let spread = if source.puzzle == crate::args::Puzzle::Slabs { "..." } else { "" };
        text += &format!(
            "\n;stonehopRun(function stonehopCall(numbers) {{ return {callee}({spread}numbers); }});\n"
        );
    }
    // V8 must see the end of the stack before the system does.
    let node = format!("node|nodejs --stack-size={} --max-old-space-size={memory_mib}", STACK_MIB * 1024 / 5);
    vec![Recipe {
        files: vec![(file, text), ("driver.cjs", include_str!("../drivers/driver.cjs").into())],
        compile: words(&format!("node|nodejs --check {file}")),
        run: words(&format!("{node} --require ./driver.cjs {file}")),
    }]
}
