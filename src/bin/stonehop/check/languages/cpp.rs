use super::{COMPILED, Language, Recipe, Source, words};
use crate::args::Puzzle;

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    install: "g++ 10 or later with libasan and libubsan, or clang++ with its sanitizer runtimes",
    recipes,
    reads_input: r"\b(cin|scanf|scanf_s|getchar|stdin)\b",
    error_lines: r"ERROR: AddressSanitizer: [^A]|runtime error|Assertion|what\(\)|out of range|stonehop_solution",
    broken_toolchain: r"(cannot find|no such file).*(asan|ubsan)|unrecognized command.line option",
    environment: &[
        (
            "ASAN_OPTIONS",
            "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=8:malloc_context_size=0",
        ),
        ("LC_ALL", "C"),
    ],
    runtime_mib: 64,
    ..COMPILED
};

/// Bounds checks for arrays, the heap and the containers of either standard library.
const COMPILE: &str = "g++|clang++|c++ -std=gnu++20 -O1 -g1 -w -pipe -fmax-errors=3 -DONLINE_JUDGE -I. \
                       -fsanitize=address,bounds,signed-integer-overflow -fno-sanitize-recover=all \
                       -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
                       -include checked_bits.hpp -o solution";

fn recipes(source: &Source, _: u64) -> Vec<Recipe> {
    let is_rare = source.has(r"\b(chrono|complex|mt19937\w*|random_device|\w+_distribution|views|\w+_view|regex\w*|valarray|variant)\b");
    let headers = if is_rare { "-DSTONEHOP_RARE_HEADERS" } else { "" };
    let recipe = |arguments: &str| Recipe {
        files: vec![
            ("stonehop_solution.cpp", source.edited(&[(r"\b(void)\s+main\s*\(", "int")])),
            ("checked_bits.hpp", include_str!("../drivers/checked_bits.hpp").into()),
            ("prelude.hpp", include_str!("../drivers/prelude.hpp").into()),
            ("driver.cpp", include_str!("../drivers/driver.cpp").into()),
            ("bits/stdc++.h", include_str!("../drivers/stdc++.h").into()),
        ],
        compile: words(&format!("{COMPILE} {headers} {arguments}")),
        run: words("./solution"),
    };
    let Some(method) = &source.method else {
        // The prelude's names can clash with a program's own, so it is only the second try.
        return vec![recipe("stonehop_solution.cpp"), recipe("-include prelude.hpp stonehop_solution.cpp")];
    };
    let scopes = source.scopes(r"\b(class|struct|namespace)\s+(\w+)[^()]*$", &format!(r"\b{method}\s*\("));
    let path: String = scopes.iter().map(|(_, name)| format!("::{name}")).collect();
    let callee = match scopes.last() {
        Some(("class" | "struct", _)) => format!("std::make_unique<{path}>()->{method}"),
        _ => format!("{path}::{method}"),
    };
    let arguments = if source.puzzle == Puzzle::Frog { "numbers" } else { "numbers[0],numbers[1]" };
    vec![recipe(&format!("-DSTONEHOP_CALL={callee}({arguments}) driver.cpp"))]
}
