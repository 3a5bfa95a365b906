//! C++, with g++ and then with the clang++ that LeetCode has.

use super::c::{self, FAMILY, GCC, UNDECLARED};
use super::code::Code;
use super::recipe::{Language, Recipe, Setup};
use super::tool::{Installed, Tool, Version};
use super::trouble::Trouble;
use crate::puzzle::Puzzle;

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h", "c"],
    recipes,
    looks_like: r"\bvector\s*<|\bpublic:|\bcin\b",
    ..FAMILY
};

// Errors from the parts of each standard that solutions use.
const CPP_17: &str = r"\bauto\s*&*\s*\[|\bif \(auto\b|missing template arguments|named '(try_emplace|extract)'|'(gcd|lcm|clamp|optional|string_view)' (was|is|does) not|'size' was not.*\n.*[^.]\bsize\(";
const CPP_20: &str = r"named '(contains|starts_with|ends_with)'|'(std::)?(ranges|views)' has not been|'(ssize|erase_if|midpoint|popcount|bit_width|bit_ceil|count[lr]_zero|reduce|span)' (was|is|does) not";
const CPP_23: &str = r"\(\s*this\s+(const\s+)?auto\b|fatal error: '?(print|generator)\b|'println'|'(print|to)' is not a member of 'std";

static GXX: Tool = Tool {
    product: "g++",
    commands: &["g++", "c++"],
    newer: &[
        (Version(14, 0), CPP_23),
        (
            Version(13, 0),
            r"fatal error: format\b|'format' (was|is) not|'(fold_left|zip|enumerate|contains)' is not a member of 'std::r",
        ),
        (Version(10, 0), CPP_20),
        (Version(7, 0), CPP_17),
    ],
    ..GCC
};

static CLANGXX: Tool = Tool {
    product: "clang++",
    commands: &["clang++"],
    oldest: Version(13, 0),
    newer: &[(Version(18, 0), CPP_23), (Version(16, 0), r"/(ranges|ranges_\w+\.h):\d+:\d+: error")],
    ..GCC
};

const OPTIONS: &str = "-fsanitize=return -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
                       -include bounds.hpp";
const PRELUDE: &str = "-include prelude.hpp";
const ALL_HEADERS: &str = "-DSTONEHOP_ALL_HEADERS";

fn recipes(code: &Code, setup: &Setup) -> Vec<Result<Recipe, Trouble>> {
    let (text, call) = (c::portable_text(code), call(code));
    let build = |compiler: &Installed, text: &str, options: &str| {
        let standard = match compiler.version.0 {
            ..8 => "gnu++1z",
            8..11 => "gnu++2a",
            11.. => "gnu++2b",
        };
        let options = format!("-std={standard} {OPTIONS} {options}");
        let mut recipe =
            c::recipe(compiler, ("stonehop_solution.cpp", text), call.as_deref(), &options, setup);
        recipe.files.extend([
            ("bounds.hpp", include_str!("drivers/bounds.hpp").into()),
            ("prelude.hpp", include_str!("drivers/prelude.hpp").into()),
            ("bits/stdc++.h", include_str!("drivers/stdc++.h").into()),
        ]);
        recipe
    };
    let compilers = [(setup.find)(&GXX), (setup.find)(&CLANGXX)];
    let mut installed = compilers.iter().flatten();
    let Some(first) = installed.next() else {
        return compilers.into_iter().filter_map(Result::err).map(Err).collect();
    };

    // The prelude's names can clash with a program's own, so for a program it is only the second try.
    let prelude = if call.is_some() { PRELUDE } else { "" };
    let everything = format!("{PRELUDE} {ALL_HEADERS}");
    let is_rare =
        code.has(r"\b(chrono|complex|mt19937\w*|\w+_distribution|views|regex\w*|valarray|variant)\b");
    let usual = format!("{prelude} {}", if is_rare { ALL_HEADERS } else { "" });
    let mut recipes = vec![
        build(first, &text, &usual),
        Recipe { cures: UNDECLARED, ..build(first, &text, &everything) },
        Recipe { cures: CPP.missing_module, ..build(first, &c::without_own_headers(&text), &everything) },
    ];
    recipes.extend(installed.map(|other| build(other, &text, &usual)));
    recipes.into_iter().map(Ok).collect()
}

fn call(code: &Code) -> Option<String> {
    let method = code.method.as_ref()?;
    let name = &method.name;
    let scopes = code.scopes(r"\b(class|struct|namespace)\s+(\w+)[^()]*$", &format!(r"\b{name}\s*\("));
    let path: String = scopes.iter().map(|(_, name)| format!("::{name}")).collect();
    let callee = match scopes.last() {
        Some(("class" | "struct", _)) => format!("std::make_unique<{path}>()->{name}"),
        _ => format!("{path}::{name}"),
    };
    Some(match method.puzzle {
        Puzzle::Frog => {
            format!("{callee}(*std::make_unique<std::vector<int32_t>>(numbers, numbers + count))")
        }
        Puzzle::Slabs => format!("{callee}(numbers[0], numbers[1])"),
    })
}
