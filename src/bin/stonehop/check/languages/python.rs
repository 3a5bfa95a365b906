use super::{COMPILED, Language, Recipe, Source, TimeLimits, words};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python3"],
    install: "Python 3.9 or later",
    recipes,
    comments_and_strings: r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'"#,
    reads_input: r"\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0|\bfileinput\b",
    prints_own_path: &["-c", "import sys; sys.version_info >= (3, 9) and print(sys.executable)"],
    environment: &[("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1")],
    time_limits: TimeLimits { frog: 2.5, slabs: 12.0 },
    ..COMPILED
};

fn recipes(source: &Source, _: u64) -> Vec<Recipe> {
    let mode = source
        .method
        .as_ref()
        .map_or("program".into(), |method| format!("{} {method}", source.puzzle.name()));
    vec![Recipe {
        files: vec![
            ("stonehop_solution.py", source.text.clone()),
            ("driver.py", include_str!("../drivers/driver.py").into()),
        ],
        compile: words("python3|python driver.py compile"),
        run: words(&format!("python3|python driver.py {mode}")),
    }]
}
