//! What a report says.

use serde_json::json;

use super::{Saved, edited};
use crate::tools::needs;
use crate::{Run, stonehop};

#[test]
fn a_wrong_answer_comes_with_the_route_and_the_next_command() {
    let Some(_turn) = needs(&["python3"]) else { return };
    let saved =
        Saved::new("mine.py", edited("frog_sets.py", &[("(last - 1, last, last + 1)", "(last, last + 1)")]));
    let expected = "\
WA: mine.py gives a wrong answer (frog, Python method, seed 1)

  input     [0,1,3,4]
  expected  true
  got       False

A route: 0 -> 1 -> 3 -> 4

Next: stonehop explain frog '[0,1,3,4]'
";
    assert_eq!(saved.check("").stdout, expected);
    let report = saved.report("--seed 7");
    assert_eq!(
        [&report["input"], &report["got"], &report["seed"]],
        [&json!("[0,1,3,4]"), &json!("False"), &json!(7)]
    );
}

#[test]
fn state_kept_between_calls_is_named() {
    let Some(_turn) = needs(&["python3"]) else { return };
    let shared = [
        ("        speeds = defaultdict(set)\n", ""),
        (
            "return len(speeds[stones[-1]]) > 0",
            "return len(speeds[stones[-1]]) > 0\nspeeds = defaultdict(set)",
        ),
    ];
    let saved = Saved::new("mine.py", edited("frog_sets.py", &shared));
    assert_eq!(saved.report("")["after"].as_array().map(Vec::len), Some(1));
    assert!(saved.check("").stdout.contains("kept between calls"));
}

#[test]
fn a_second_solution_in_the_file_is_pointed_out() {
    let Some(_turn) = needs(&["python3"]) else { return };
    let text = edited("frog_sets.py", &[])
        + "class Solution2:\n    def canCross(self, stones):\n        return True\n";
    assert!(Saved::new("two.py", text).check("--random 0").answer().contains("only one was run"));
}

/// An edit that crashes on the given line, and one that does not compile there.
fn assert_errors_point_at(tool: &str, name: &str, line: u32, old: &str, [crashes, breaks]: [&str; 2]) {
    let Some(_turn) = needs(&[tool]) else { return };
    for (new, verdict) in [(crashes, "RE"), (breaks, "CE")] {
        let saved = Saved::new(name, edited(name, &[(old, new)]));
        let report = saved.report("");
        let message = report["message"].as_str().unwrap_or_default();
        let is_placed = message.contains(&format!("{name}:{line}"))
            || message.contains(&format!("{name}\", line {line}"));
        assert!(report["verdict"] == verdict && is_placed && !message.contains("stonehop"), "{report:#}");
        assert_eq!(saved.report(""), report, "the same seed must give the same report");
    }
}

#[test]
fn errors_have_the_users_own_line_numbers() {
    assert_errors_point_at("python3", "frog_sets.py", 11, "stones[-1]", ["stones[2]", "stones[2"]);
    assert_errors_point_at("g++", "frog_table.cpp", 11, "table[j][k + 1]", ["table[j][k + 4]", "tabel"]);
    assert_errors_point_at("g++", "slabs.cpp", 15, "if (to <= m) ", ["", "if to "]);
    assert_errors_point_at("javac", "Frog.java", 17, "stones.length - 1", ["2", "stones.size"]);
    assert_errors_point_at("rustc", "403.frog-jump.rs", 12, "stones.len() - 1", ["2", "size"]);
    assert_errors_point_at("node", "frog.js", 8, "stones.at(-1)", ["stones[2].valueOf()", "stones.at(-1"]);
    assert_errors_point_at("go", "frog.go", 19, "len(stones)-1", ["2", "size"]);
}

#[test]
fn what_cannot_be_checked_is_refused() {
    let Some(_turn) = needs(&[]) else { return };
    Saved::new("a.py", "print(input())").check("").refusal("--puzzle");
    Saved::new("frog.rb", "").check("").refusal("-- COMMAND");
    Saved::new("a.go", "func f() {}").check("--puzzle frog --as method").refusal("no canCross");
    let saved = Saved::new("frog.go", edited("frog.go", &[]));
    Run::of(saved.command("").env("PATH", ""), b"").refusal("go is not on the PATH; install Go");
    stonehop("check no-such-file.py", "").refusal("cannot read no-such-file.py");
    stonehop("check --puzzle frog -- ./no-such-program", "").refusal("cannot run ./no-such-program");
    stonehop("check -- true", "").refusal("--puzzle");
    stonehop("check a.py --time-limit nan", "").refusal("seconds");
}
