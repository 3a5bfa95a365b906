//! JavaScript, and what it shares with TypeScript.

use regex_lite::Captures;

use super::code::{Code, line_ends, pattern};
use super::recipe::{Language, Recipe, Setup, Step, TimeLimits, USUAL};
use super::tool::{Installed, Tool, Version};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs", "javascript"],
    recipes: |code, setup| vec![javascript_recipe(code, setup)],
    looks_like: r"\bfunction\b|=>",
    ..FAMILY
};

pub const FAMILY: Language = Language {
    time_limits: TimeLimits { frog: 3.0, slabs: 3.0 },
    runtime_mib: 128,
    comments_and_strings: r#"//.*|/\*(?s:.*?)\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    reads_input: r"\b(stdin|readline|readFileSync)\b",
    missing_module: r"stonehop error: .*Cannot find (?:module|package) '(.*?)'",
    installer: Some("npm install --global"),
    ..USUAL
};

pub static NODE: Tool = Tool {
    product: "Node.js",
    commands: &["node", "nodejs"],
    // The folders are those in which `require` and `npm install --global` keep modules.
    question: &[
        "-p",
        "const { execPath, env, version } = process; [version, 'program ' + execPath, ...[...require('module').globalPaths, \
         path.join(execPath, '../../lib/node_modules'), path.join(env.APPDATA ?? '/', 'npm/node_modules'), \
         '/usr/local/lib/node_modules'].map(folder => 'folder ' + folder)].join('\\n')",
    ],
    reply: r"(?m)^v(?<major>\d+)\.(?<minor>\d+)|^program (?<program>.+)|^folder (?<folder>.+)",
    oldest: Version(18, 0),
    newer: &[
        (
            Version(22, 0),
            r"(\.groupBy|\.union|\.intersection|\.difference|(keys|values)\(\.\.\.\)\.\w+) is not a function",
        ),
        (Version(20, 0), r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    ],
    broken: Some("Failed to reserve virtual memory"),
};

fn javascript_recipe(code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    let node = (setup.find)(&NODE)?;
    let is_module =
        code.has(r"(?m)^\s*(import|export)\s") && (code.method.is_none() || code.has(r"\bawait\b"));
    let (file, text) = if is_module {
        ("stonehop_solution.mjs", code.text.clone() + &call(code))
    } else {
        ("stonehop_solution.cjs", script(code))
    };
    let compile = Step::new(&node.program, &format!("--check {file}"));
    Ok(recipe(node, (file, text), compile, file, setup))
}

/// `arguments` end with the file to run.
pub fn recipe(
    node: Installed,
    file: (&'static str, String),
    compile: Step,
    arguments: &str,
    setup: &Setup,
) -> Recipe {
    // V8 must see the end of the stack before the system does.
    let (stack_kib, memory_mib) = ((setup.stack_mib * 1024 / 5).max(900), setup.memory_mib);
    let options =
        format!("--stack-size={stack_kib} --max-old-space-size={memory_mib} --require ./driver.cjs");
    let run = Step::new(&node.program, &format!("{options} {arguments}"));
    let folders: Vec<_> = node.folders.iter().map(|folder| folder.to_string_lossy()).collect();
    let folders = folders.join(if setup.is_windows { ";" } else { ":" });
    let files = vec![file, ("driver.cjs", include_str!("drivers/driver.cjs").into())];
    Recipe::new(node, files, vec![compile], run).with_environment(&[
        ("NODE_PATH", &folders),
        ("NODE_NO_WARNINGS", "1"),
        ("NO_COLOR", "1"),
        ("STONEHOP_BESIDE", setup.beside.unwrap_or_default()),
    ])
}

/// The code as a plain script, which imports through `require` and exports nothing. That of a method
/// ends by passing a function of the case's numbers to `stonehopRun`.
pub fn script(code: &Code) -> String {
    let text = code.edited(&[
        (r"(?m)^\s*(export\s*\{[^}]*\})", ""),
        (r"(?m)^\s*(export(?:\s+default)?)\s", ""),
        (r"\b(import\.meta)\b", "Object()"),
    ]);
    let import = pattern(r#"(?m)^[ \t]*import\s+(?:([\w$*{},\s]+?)\s*from\s*)?(["'][^"'\n]+["'])"#);
    import.replace_all(&text, required).into_owned() + &call(code)
}

/// An `import` statement as calls of `require`.
fn required(import: &Captures) -> String {
    let module = format!("require({})", &import[2]);
    let clause = import.get(1).map_or("", |clause| clause.as_str()).replace('\n', " ");
    let mut statements = Vec::new();
    for part in pattern(r"^type\s.*|\*\s*as\s+([\w$]+)|(\{.*\})|([\w$]+)").captures_iter(&clause) {
        if let Some(name) = part.get(1) {
            statements.push(format!("const {} = {module};", name.as_str()));
        } else if let Some(names) = part.get(2) {
            statements.push(format!("const {} = {module};", names.as_str().replace(" as ", ": ")));
        } else if let Some(name) = part.get(3) {
            statements.push(format!("const {} = {module}.default ?? {module};", name.as_str()));
        }
    }
    statements.concat() + &line_ends(&import[0])
}

/// What follows a method's code to have it run. A program needs nothing.
pub fn call(code: &Code) -> String {
    let Some(method) = &code.method else { return String::new() };
    let name = &method.name;
    let scopes = code.scopes(r"\b(class)\s+(\w+)[^()]*$", &format!(r"\b{name}\b"));
    let callee = match scopes.last() {
        Some((_, class)) if code.has(&format!(r"\bstatic\s+{name}\b")) => format!("{class}.{name}"),
        Some((_, class)) => format!("new {class}().{name}"),
        None if code.has(&format!(r"\bexports(\.|\s*=\s*function\s+){name}\b")) => {
            format!("(module.exports.{name} ?? module.exports)")
        }
        None => name.clone(),
    };
    let spread = if method.puzzle == Puzzle::Slabs { "..." } else { "" };
    format!("\n;stonehopRun(function stonehopCall(numbers) {{ return {callee}({spread}numbers); }});\n")
}
