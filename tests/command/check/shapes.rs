//! No right solution is accused, however it was saved.

use super::{Saved, edited};
use crate::tools::needs;

fn assert_passes(name: &str, contents: impl AsRef<[u8]>) {
    let report = Saved::new(name, contents).report("");
    assert!(report["verdict"] == "AC" && report["cases"].as_u64() > Some(200), "{name}: {report:#}");
}

fn assert_passes_edited(name: &str, edits: &[(&str, &str)]) {
    assert_passes(name, edited(name, edits));
}

#[test]
fn python() {
    let Some(_turn) = needs(&["python3"]) else { return };
    assert_passes_edited("frog_table.py", &[]);
    assert_passes_edited("frog_memo.py", &[]);
    assert_passes_edited("slabs.py", &[]);
    let function = [
        ("class Solution:\n", "from my_repository import tools\nif True:\n"),
        ("canCross(self, ", "can_cross("),
    ];
    let utf16 = format!("\u{FEFF}{}", edited("frog_sets.py", &function).replace('\n', "\r\n"));
    assert_passes(
        "it's $(a) \"file\".py",
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
}

#[test]
fn cpp() {
    let Some(_turn) = needs(&["g++"]) else { return };
    assert_passes_edited("frog_deep.cpp", &[]);
    assert_passes_edited("slabs.cpp", &[]);
    let from_a_web_page = edited("frog_table.cpp", &[("    ", "\u{A0}\u{A0}")]);
    assert_passes("403.cc", [b"// \xc7\xe0\xcd\xdc\r\n", from_a_web_page.as_bytes()].concat());
}

#[test]
fn java() {
    let Some(_turn) = needs(&["javac", "java"]) else { return };
    assert_passes_edited("Frog.java", &[("hard;", "hard;\nimport javafx.util.Pair;")]);
    assert_passes_edited("DivisorInc.java", &[]);
    assert_passes("跳石板.java", edited("DivisorInc.java", &[("DivisorInc", "Main")]));
}

#[test]
fn rust() {
    let Some(_turn) = needs(&["rustc"]) else { return };
    assert_passes_edited("403.frog-jump.rs", &[]);
    assert_passes_edited(
        "403.frog-jump.rs",
        &[("impl Solution", "struct Solution;\nfn main() {}\nimpl Solution")],
    );
    assert_passes_edited("403.frog-jump.rs", &[("impl Solution", "use crate::Solution;\nimpl Solution")]);
    assert_passes_edited("frog_program.rs", &[]);
    assert_passes_edited(
        "frog_program.rs",
        &[("std::io::read_to_string(std::io::stdin()).unwrap()", "\"1 0\"")],
    );
}

#[test]
fn javascript() {
    let Some(_turn) = needs(&["node"]) else { return };
    assert_passes_edited("frog.js", &[]);
    let tests_itself =
        "const { show } = require('./util.js');\ndescribe('frog', show);\nprocess.exit(0);\nvar canCross";
    assert_passes_edited("frog.js", &[("var canCross", tests_itself)]);
    assert_passes_edited(
        "frog.js",
        &[("var canCross = function", "export class Solution { canCross"), ("\n};", "}}")],
    );
    assert_passes_edited("slabs.js", &[]);
}

#[test]
fn go() {
    let Some(_turn) = needs(&["go"]) else { return };
    assert_passes_edited("frog.go", &[]);
    assert_passes_edited("frog.go", &[("package leetcode", "import \"sort\"\nfunc main() {}")]);
    assert_passes_edited("slabs.go", &[]);
}

#[test]
fn any_command() {
    let Some(_turn) = needs(&[]) else { return };
    for puzzle in ["frog", "slabs"] {
        let mut command = std::process::Command::new(crate::STONEHOP);
        command.args(["check", "--puzzle", puzzle, "--", crate::STONEHOP, puzzle]);
        let report = crate::Run::of(&mut command, b"").answer();
        assert!(report.starts_with("AC: ") && report.contains("  exhaustive\n"), "{report}");
    }
}
