//! TypeScript, whose types are removed and not checked: that would need the judge's declarations.

use super::code::Code;
use super::javascript::{self, FAMILY, NODE};
use super::recipe::{Language, Recipe, Setup, Step};
use super::tool::{Tool, Version};
use super::trouble::Trouble;

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts", "typescript"],
    recipes: |code, setup| vec![recipe(code, setup)],
    looks_like: r":\s*number\b",
    ..FAMILY
};

static TSC: Tool = Tool {
    product: "TypeScript",
    commands: &["tsc"],
    question: &["--version"],
    reply: r"Version (?<major>\d+)\.(?<minor>\d+)",
    oldest: Version(5, 6),
    newer: &[],
    broken: None,
};

/// From this version on, Node.js removes types by itself.
const STRIPS_TYPES: Version = Version(22, 18);

fn recipe(code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    let node = (setup.find)(&NODE)?;
    let file = "stonehop_solution.cts";
    // These are more than types, so Node.js refuses them.
    let needs_compiler =
        code.has(r"\b(enum|namespace)\s+\w+\s*\{|\bconstructor\s*\([^)]*\b(private|public|readonly)\b");
    if node.version >= STRIPS_TYPES && !needs_compiler {
        let mut check = Step::new(&node.program, "--require ./driver.cjs --eval");
        check.arguments.push(format!(
            "require('module').stripTypeScriptTypes(fs.readFileSync('{file}', 'utf8'), {{ sourceUrl: '{file}' }})"
        ));
        return Ok(javascript::recipe(node, (file, javascript::script(code)), check, file, setup));
    }
    let options = "--noCheck --noResolve --lib es5 --target es2022 --module nodenext --inlineSourceMap";
    let compile = Step::new((setup.find)(&TSC)?.program, &format!("{options} {file}"));
    let text = code.text.clone() + &javascript::call(code);
    Ok(javascript::recipe(node, (file, text), compile, "--enable-source-maps stonehop_solution.cjs", setup))
}
