//! Python 3, and the Python 2 that LeetCode calls plain "Python".

use super::code::{Code, pattern};
use super::recipe::{Language, Recipe, Setup, Step, TimeLimits, USUAL};
use super::tool::{Tool, Version};
use super::trouble::Trouble;

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python", "python3"],
    recipes: |code, setup| vec![python_3(code, setup)],
    looks_like: r"(?m)^\s*def \w+\(|\binput\(\)",
    installer: Some("python -m pip install"),
    ..EITHER
};

pub static PYTHON_2: Language = Language {
    name: "Python 2",
    extensions: &["py", "py2", "python", "python2"],
    claims: is_python_2,
    recipes: |code, setup| vec![python_2(code, setup)],
    installer: Some("python2 -m pip install"),
    ..EITHER
};

const EITHER: Language = Language {
    time_limits: TimeLimits { frog: 2.5, slabs: 12.0 },
    comments_and_strings: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    reads_input: r"\b(raw_)?input\s*\(|\bstdin\b|\bopen\s*\(\s*0|\bfileinput\b",
    missing_module: r"stonehop error: \w+: No module named '?(\w+)",
    ..USUAL
};

const QUESTION: &[&str] = &[
    "-c",
    "import sys; print('version %d.%d' % sys.version_info[:2]); print('program ' + sys.executable); \
     [sys.stdout.write('folder %s\\n' % folder) for folder in [sys.prefix, getattr(sys, 'base_prefix', '')] + sys.path]",
];

static PYTHON_3_TOOL: Tool = Tool {
    product: "Python",
    commands: &["python3", "python", "py -3"],
    question: QUESTION,
    reply: r"(?m)^version (?<major>\d+)\.(?<minor>\d+)|^program (?<program>.+)|^folder (?<folder>.+)",
    oldest: Version(3, 9),
    newer: &[
        (Version(3, 12), r"(name|attribute) '(batched|sumprod)'"),
        (Version(3, 11), r"(name|attribute) '(Self|cbrt|exp2)'"),
        (
            Version(3, 10),
            r"(name|attribute) '(pairwise|bit_count)'|for \|: '(type|types\.)|'key' is an invalid keyword argument for (bisect|insort)|(?m)^\s*match .*:$",
        ),
    ],
    broken: None,
};

static PYTHON_2_TOOL: Tool = Tool {
    product: "Python",
    commands: &["python2", "python2.7", "py -2"],
    oldest: Version(2, 7),
    newer: &[],
    ..PYTHON_3_TOOL
};

fn is_python_2(code: &Code) -> bool {
    let only_3 =
        r"\)\s*->|\bnonlocal\b|:=|\bdef \w+\([^)]*\w\s*:|@(lru_)?cache\b|\b(xrange|raw_input)\s*=[^=]";
    let only_2 = r"\b(xrange|raw_input)\s*\(|\.(iter(items|keys|values)|has_key)\s*\(|\bsys\.maxint\b";
    let has_print_statement = pattern(r"(?m)(?:^|:)[ \t]*print\b")
        .find_iter(&code.bare)
        .any(|print| pattern(r#"^[ \t]+[\w"'\[-]"#).is_match(&code.text[print.end()..]));
    // In LeetCode's template for Python 2, `/` is meant to give a whole number.
    let divides_whole_numbers =
        code.has(r"\bclass Solution\(object\)") && code.text.contains(":rtype") && code.has("[^/]/[^/]");
    let says_so = pattern(r"^#!.*python2").is_match(&code.text);
    says_so || !code.has(only_3) && (code.has(only_2) || has_print_statement || divides_whole_numbers)
}

fn python_3(code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    recipe(&PYTHON_3_TOOL, include_str!("drivers/driver.py"), code, setup)
}

/// Python 3 may do, as when the signs of Python 2 are in code that never runs.
fn python_2(code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    recipe(&PYTHON_2_TOOL, include_str!("drivers/driver2.py"), code, setup).or_else(|lack| {
        match python_3(code, setup) {
            Ok(recipe) => Ok(Recipe { excuse: Some(lack), ..recipe }),
            Err(_) => Err(lack),
        }
    })
}

fn recipe(tool: &'static Tool, driver: &str, code: &Code, setup: &Setup) -> Result<Recipe, Trouble> {
    let python = (setup.find)(tool)?;
    let (method, mode) = code.method.as_ref().map_or(("", "program"), |it| (&*it.name, it.puzzle.name()));
    let files = vec![("stonehop_solution.py", code.text.clone()), ("driver.py", driver.into())];
    let compile = Step::new(&python.program, &format!("driver.py compile {method}"));
    // `site` can take most of a start, so the driver notes the search path once, when it compiles.
    let options = if python.version.0 > 2 { "-S" } else { "" };
    let run = Step::new(&python.program, &format!("{options} driver.py {mode} {method}"));
    Ok(Recipe::new(python, files, vec![compile], run).with_environment(&[
        ("PYTHONHASHSEED", "0"),
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONUNBUFFERED", "1"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("STONEHOP_BESIDE", setup.beside.unwrap_or_default()),
    ]))
}
