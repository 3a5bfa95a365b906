use std::process::Command;

use crate::{Run, STONEHOP, list, stonehop};

#[test]
fn each_obstacle_is_told_with_its_numbers() {
    let told = |trip: &str| stonehop(&format!("explain slabs {trip} --width 1000"), "").answer();
    assert!(told("24 4").contains("4 lies before 24"));
    assert!(told("1 4").contains("Slab 1 has no divisor"));
    assert!(told("7 14").contains("7 is prime. It has no divisor"));
    assert!(told("4 97").contains("97 is prime. A jump of d"));
    assert!(
        told("9 10").contains("that 9 reaches is 12, by its least prime factor 3. The target, 10, is even.")
    );
    assert!(told("34 35").contains(
        "The start, 34, is even. The last even slab that leads to 35 is 30, by its least prime factor 5."
    ));
    assert!(told("18446744073709551613 18446744073709551615").contains("reaches is 18446744073709551626"));
}

#[test]
fn steps_show_sources_stops_hits_and_dead_ends() {
    let steps = |arguments: &str| stonehop(&format!("explain {arguments} --steps"), "").answer();
    let table = steps("frog 0 1 3");
    assert!(
        table
            .contains("(2, 2) is true: 1 -> 3 reads (1, 1) true, (1, 2) false, (1, 3) false.\n  Row 2 stops"),
        "{table}"
    );
    let memo = steps("frog 0 1 2 3 4 8 --method memo");
    assert!(memo.contains("│ │ │ (4, 1): a dead end") && memo.contains("│ │ │ │ (4, 1): memo hit"), "{memo}");
    let slabs = steps("slabs 16 28");
    assert!(slabs.contains("17 is skipped") && slabs.contains("improves from"), "{slabs}");
    let cut = steps("slabs 4 24 --max-steps 3");
    assert!(cut.contains("Cut after 3 of 33 steps") && !cut.contains("leads to 9"), "{cut}");
}

#[test]
fn refusals_match_the_solvers() {
    for (puzzle, input) in [("frog", "[0,2,1]"), ("frog", ""), ("slabs", "4 2.5"), ("slabs", "4 1e18")] {
        let explained = stonehop(&format!("explain {puzzle}"), input);
        assert_eq!((explained.status, explained.stderr), (2, stonehop(puzzle, input).stderr));
    }
    stonehop("explain frog --steps", list(0..20_001)).refusal("limited to 20000 stones");
    stonehop("explain frog", list(0..1_000_001)).refusal("limited to 1000000 stones");
}

#[test]
fn files_are_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |arguments: &str, stdin: &str| {
        Run::of(
            Command::new(STONEHOP).current_dir(&folder).arg("explain").args(arguments.split(' ')),
            stdin.as_bytes(),
        )
    };
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    std::fs::write(folder.path().join("a"), "4 24").unwrap();
    explain("slabs 4 24 --svg missing/b", "").refusal("cannot write missing/b");
    explain("slabs 4 24 --html .", "").refusal("cannot write .");
    explain("slabs --file a --svg ./a", "").refusal("named twice");
    explain("slabs --svg a", "4 24\n4 6").refusal("a second case");
    assert_eq!((read("a").as_str(), std::fs::read_dir(&folder).unwrap().count()), ("4 24", 1));

    for (arguments, stdin) in [
        ("slabs 4 100000", String::new()),
        ("frog", list(0..2000)),
        ("frog -m memo", list((0..1999).chain([2100]))),
    ] {
        explain(&format!("{arguments} --svg a --html b"), &stdin).answer();
        assert!(read("a").starts_with("<svg") && read("a").ends_with("</svg>"));
        assert!(read("b").ends_with("</html>") && read("b").len() < 5_000_000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_device_is_written_to_and_not_replaced() {
    assert!(stonehop("explain slabs 4 6 --svg /proc/self/fd/1", "").answer().starts_with("<svg"));
}
