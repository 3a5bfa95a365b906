//! C, and what it shares with C++.

use super::code::{Code, pattern};
use super::recipe::{Language, Recipe, STACK_MIB, Setup, Step, USUAL};
use super::tool::{Installed, Tool, Version};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    claims: |code| !code.has(r"\bstd::|\busing\s+namespace\b|\bclass\s+\w+\s*\{"),
    recipes,
    looks_like: r"\bstonesSize\b|<stdio\.h>",
    ..FAMILY
};

pub const FAMILY: Language = Language {
    runtime_mib: 64,
    reads_input: r"\b(cin|scanf|scanf_s|getchar|stdin)\b",
    crash_message: r"(?:stonehop error|runtime error|what\(\)): +(.*)|(Assertion .*)|terminate called after (.*)\n[^ ]|ERROR: AddressSanitizer: (\S+)",
    missing_module: r"fatal error: (?:'(.*)' file not found|([^:'\n]*): (?:No such file|Permission denied)|cannot open file '(.*)')",
    ..USUAL
};

pub static GCC: Tool = Tool {
    product: "gcc",
    commands: &["gcc", "cc"],
    question: &["-v"],
    reply: r"(?:gcc|clang) version (?<major>\d+)|(?:LTO_WRAPPER=|InstalledDir: )(?<folder>.*?)/(?:bin|lib|libexec)\b",
    oldest: Version(5, 0),
    newer: &[],
    broken: Some(
        r"(cannot find|cannot open|no such file).*(asan|ubsan)|unrecognized command.line option|'cstddef' file not found|(bounds\.hpp|stdc\+\+\.h):\d+:\d+: error|[Ss]hadow ?[Mm]emory ?[Rr]ange",
    ),
};

static CLANG: Tool = Tool { product: "clang", commands: &["clang"], ..GCC };

/// Errors that a header which the judge supplies may cure.
pub const UNDECLARED: &str = "undeclared|not declared|implicit|unknown type|does not name|not a member|no member|no template|incomplete type";

fn recipes(code: &Code, setup: &Setup) -> Vec<Result<Recipe, Trouble>> {
    let compiler = match (setup.find)(&GCC).or_else(|trouble| (setup.find)(&CLANG).map_err(|_| trouble)) {
        Ok(compiler) => compiler,
        Err(trouble) => return vec![Err(trouble)],
    };
    let call = code.method.as_ref().map(|method| match method.puzzle {
        Puzzle::Frog => format!("{}(numbers, count)", method.name),
        Puzzle::Slabs => format!("{}(numbers[0], numbers[1])", method.name),
    });
    // LeetCode supplies uthash.
    let uthash = if code.has(r"\bUT_hash_handle\b") { "-include uthash.h" } else { "" };
    let build = |text: &str, options: &str| {
        let options = format!("-std=gnu11 {options} {uthash}");
        let mut recipe = recipe(&compiler, ("stonehop_solution.c", text), call.as_deref(), &options, setup);
        recipe.files.push(("prelude.h", include_str!("drivers/prelude.h").into()));
        recipe
    };
    let (text, prelude) = (portable_text(code), "-include prelude.h");
    let mut recipes = Vec::new();
    if call.is_some() {
        recipes.push(build(&text, prelude));
    } else {
        // The prelude's names can clash with a program's own, so it is only the second try.
        recipes.extend([build(&text, ""), Recipe { cures: UNDECLARED, ..build(&text, prelude) }]);
    }
    recipes.push(Recipe { cures: C.missing_module, ..build(&without_own_headers(&text), prelude) });
    recipes.into_iter().map(Ok).collect()
}

/// The text without what only a Windows console or an old textbook takes.
pub fn portable_text(code: &Code) -> String {
    let text = code.edited(&[(r"\b(void)\s+main\s*\(", "int")]);
    let pause = r#"(?:std::)?\bsystem *\( *"(?i:pause)" *\)"#;
    let precompiled_header = r#"# *include *"(?i:stdafx|pch)\.h""#;
    pattern(precompiled_header).replace_all(&pattern(pause).replace_all(&text, "0"), "").into_owned()
}

/// A header that names the rest of a repository may be missing and yet not needed.
pub fn without_own_headers(text: &str) -> String {
    pattern(r#"# *include *".*""#).replace_all(text, "").into_owned()
}

/// A build with checks of bounds and overflow. `call` calls a method on `count` `numbers`.
pub fn recipe(
    compiler: &Installed,
    (name, text): (&'static str, &str),
    call: Option<&str>,
    options: &str,
    setup: &Setup,
) -> Recipe {
    let mut files = vec![("unbuffered.h", include_str!("drivers/unbuffered.h").into())];
    let mut driver = "";
    if let Some(call) = call {
        // Some solutions define `int` as a macro.
        let definition = format!(
            "static intmax_t stonehop_call(int32_t* numbers, int32_t count, signed* is_truth) {{\n\
             __typeof__({call}) answer = {call};\n*is_truth = sizeof answer == 1;\nreturn answer;\n}}\n"
        );
        files.push(("driver.h", include_str!("drivers/driver.h").into()));
        files.push((name, format!("{text}\n#line 1 \"driver\"\n{definition}")));
        driver = "-include driver.h";
    } else {
        files.push((name, text.into()));
    }
    let checks = "-fsanitize=bounds,signed-integer-overflow -fno-sanitize-recover=all";
    let address = if setup.can_reserve_addresses && !setup.is_windows { "-fsanitize=address" } else { "" };
    let mut compile = Step::new(
        &compiler.program,
        &format!(
            "-O1 -g1 -w -pipe -fmax-errors=3 -DONLINE_JUDGE -I. {checks} {address} {options} {driver} \
             -include unbuffered.h -c -o solution.o {name}"
        ),
    );
    if let Some(folder) = setup.beside {
        compile.arguments.extend(["-idirafter".into(), folder.into()]);
    }
    let libraries = if setup.is_windows {
        // MinGW has no sanitizer libraries, and a static program needs none of its DLLs.
        files.push(("handlers.c", include_str!("drivers/handlers.c").into()));
        format!("-x c handlers.c -static -Wl,--stack,{}", STACK_MIB << 20)
    } else {
        format!("{checks} {address} -lm")
    };
    let executable = setup.executable();
    let link = Step::new(&compiler.program, &format!("-o {executable} solution.o {libraries}"));
    let sanitizer = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=8:malloc_context_size=0:\
                     allow_addr2line=1:print_legend=0";
    Recipe::new(compiler.clone(), files, vec![compile, link], Step::new(executable, "")).with_environment(&[
        ("ASAN_OPTIONS", sanitizer),
        ("LC_ALL", "C"),
        ("CCACHE_DISABLE", "1"),
    ])
}
