//! Every kind of mistake is caught on a small input, and by the exported tests alone.

use std::process::Command;

use super::{SOLUTIONS, Saved, edited};
use crate::tools::needs;
use crate::{Run, STONEHOP};

struct Mistake {
    what: &'static str,
    file: &'static str,
    edits: &'static [(&'static str, &'static str)],
    verdict: &'static str,
    /// The failing input is no larger than this: stones and last position, or `M` and `N`.
    at_most: [u64; 2],
}

const fn mistake(
    what: &'static str,
    (file, edits): (&'static str, &'static [(&'static str, &'static str)]),
    verdict: &'static str,
    at_most: [u64; 2],
) -> Mistake {
    Mistake { what, file, edits, verdict, at_most }
}

const TABLE: &str = "frog_table.py";
const SETS: &str = "frog_sets.py";
const MEMO: &str = "frog_memo.py";
const SLABS: &str = "slabs.py";
const ANY: u64 = u64::MAX;

#[rustfmt::skip]
const FROG: [Mistake; 21] = [
    mistake("an n×n table", (TABLE, &[("(n + 2)", "n"), ("> i:", "< 0:"), ("n = len(stones)", "n = max(3, len(stones))"), ("range(1, n)", "range(1, len(stones))"), ("table[-1]", "table[len(stones) - 1]")]), "RE", [3, 4]),
    mistake("an n×n table behind a check", (TABLE, &[("(n + 2)", "n"), ("n = len(stones)", "n = len(stones)\n        if stones[1] > 1 or n == 2: return stones[1] == 1")]), "RE", [4, 5]),
    mistake("a first jump of 2", (SETS, &[("add(0)", "add(1)")]), "WA", [2, 2]),
    mistake("stone 1 assumed", (SETS, &[("speeds[0].add(0)", "speeds[stones[1]].add(1)")]), "WA", [2, 2]),
    mistake("a wrong start", (SETS, &[("speeds[0].add(0)", "speeds[1].add(0)")]), "WA", [3, 3]),
    mistake("a gap test off by one", (TABLE, &[("stones[i - 1] > i:", "stones[i - 1] >= max(i, 3) - (i > 3):")]), "WA", [5, 6]),
    mistake("a scan that stops at a slow stone", (TABLE, &[("if k > j + 1:", "if k > j + 1 or 0 < sum(table[j]) and not any(table[j][k - 1 :]):")]), "WA", [7, 10]),
    mistake("giving up at an unreached stone", (SETS, &[("for at in stones:", "for at in stones:\n            if not speeds[at]: return False")]), "WA", [7, 11]),
    mistake("one memo value for each stone", (MEMO, &[("(at + jump, jump) not", "at + jump not"), ("add((at + jump, jump))", "add(at + jump)")]), "WA", [11, 18]),
    mistake("the same, longest jump first", (MEMO, &[("(at + jump, jump) not", "at + jump not"), ("add((at + jump, jump))", "add(at + jump)"), ("range(max(1, last - 1), last + 2)", "range(last + 1, max(0, last - 2), -1)")]), "WA", [11, 18]),
    mistake("fitted by last stone", (SETS, &[("return len", "return stones[-1] == 14 or len")]), "WA", [3, 14]),
    mistake("fitted by size", (SETS, &[("return len", "return len(stones) > 1500 or len")]), "WA", [1501, ANY]),
    mistake("1,000 jump lengths", (SETS, &[("jump > 0", "0 < jump < 1024")]), "WA", [1025, ANY]),
    mistake("no memo", (MEMO, &[("    @cache\n", ""), ("self.failed.add((at + jump, jump))", "pass")]), "TLE", [41, 60]),
    mistake("a list searched in the loop", (SETS, &[("in present", "in [stone for stone in stones]")]), "TLE", [2000, 2100]),
    mistake("cubic time", (TABLE, &[("table[j][k - 1] or table[j][k] or table[j][k + 1]", "any(table[j][m] and abs(m - k) < 2 for m in range(j + 1))")]), "TLE", [2000, 2100]),
    mistake("state kept between calls", (MEMO, &[("    def __init__(self):\n        self.failed", "    failed")]), "WA", [12, 20]),
    mistake("only the fastest speed", (SETS, &[("in speeds[at]:", "in sorted(speeds[at])[-1:]:")]), "WA", [11, 20]),
    mistake("speeds as a range", (SETS, &[("in speeds[at]:", "in range(min(speeds[at], default=1), max(speeds[at], default=0) + 1):")]), "WA", [20, 60]),
    mistake("speeds in 64 bits", (SETS, &[("add(jump)", "add(jump % 64)")]), "WA", [66, ANY]),
    mistake("an array as long as the river", (SETS, &[("present = set(stones)", "present = set(stones); cells = [0] * stones[-1]")]), "MLE", [4, ANY]),
];

#[rustfmt::skip]
const TRIPS: [Mistake; 9] = [
    mistake("the first route found", (SLABS, &[("print(jumps.get(m, -1)", "calls = [(n, 0)]\nwhile m in jumps and calls[-1][0] != m:\n    at, count = calls.pop()\n    calls += [(at + d, count + 1) for d in range(2, at) if at % d == 0 and at + d <= m]\nprint(calls[-1][1] if m in jumps else -1")]), "WA", [27, 10]),
    mistake("a cell that is never improved", (SLABS, &[("jumps.get(to, m) > jumps[slab] + 1", "to not in jumps")]), "WA", [28, 16]),
    mistake("greedy", (SLABS, &[("jumps = {n: 0}", "count = 0\nwhile n < m:\n    n += max([d for d in range(2, n) if n % d == 0 and n + d <= m], default=0)\n    count += 1\njumps = {n: count}")]), "TLE", [5, 4]),
    mistake("0 for no route", (SLABS, &[("get(m, -1)", "get(m, 0)")]), "WA", [5, 4]),
    mistake("divisors of the destination", (SLABS, &[("print(", "if m % 2 == 0 and m // 2 >= max(n, 3): jumps[m] = min(jumps.get(m, m), jumps.get(m // 2, m) + 1)\nprint(")]), "WA", [8, 4]),
    mistake("N = M", (SLABS, &[("get(m, -1)", "get(m) or -1")]), "WA", [4, 4]),
    mistake("no square root", (SLABS, &[("isqrt(slab) + 1", "isqrt(slab - (slab > 4)) + 1")]), "WA", [12, 9]),
    mistake("only small divisors", (SLABS, &[("slab + slab // d", "slab + d")]), "WA", [9, 6]),
    mistake("a table one short", (SLABS, &[("to <= m and", "to <= min(m, 99_999) and")]), "WA", [100_000, ANY]),
];

fn assert_caught(puzzle: &str, mistakes: &[Mistake]) {
    let Some(_turn) = needs(&["python3"]) else { return };
    let tests = tempfile::tempdir().unwrap();
    Run::of(Command::new(STONEHOP).args(["gen", puzzle, "--out"]).arg(tests.path()), b"").answer();
    let passes_exported_tests = |saved: &Saved| {
        // The cap spares the machine; this judge has no memory limit of its own.
        let mut judge = Command::new("sh");
        judge.args([
            "-c",
            r#"ulimit -v 2000000; exec python3 "$@""#,
            "sh",
            &format!("{SOLUTIONS}/on_files.py"),
        ]);
        Run::of(judge.arg(saved.folder.path().join(&saved.name)).arg(tests.path()), b"").status == 0
    };
    assert!(passes_exported_tests(&Saved::new("right.py", edited(mistakes[0].file, &[]))));

    let mut faults = Vec::new();
    for Mistake { what, file, edits, verdict, at_most } in mistakes {
        let saved = Saved::new(file, edited(file, edits));
        let report = saved.report(if (puzzle, *verdict) == ("slabs", "TLE") { "--time-limit 2" } else { "" });
        let input = report["input"].as_str().unwrap_or("0 0");
        let numbers: Vec<u64> =
            input.split([' ', ',', '[', ']']).filter_map(|number| number.parse().ok()).collect();
        let size = if puzzle == "frog" {
            [numbers.len() as u64, numbers[numbers.len() - 1]]
        } else {
            [numbers[1], numbers[0]]
        };
        if report["verdict"] != *verdict || size > *at_most {
            faults.push(format!("{what}: {} on an input of size {size:?}", report["verdict"]));
        } else if report["expected"] != crate::stonehop(puzzle, input).answer().trim() {
            faults.push(format!("{what}: {report}"));
        }
        if passes_exported_tests(&saved) {
            faults.push(format!("{what}: passes the exported tests"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn frog_mistakes() {
    assert_caught("frog", &FROG);
}

#[test]
fn slabs_mistakes() {
    assert_caught("slabs", &TRIPS);
}
