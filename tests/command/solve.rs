use std::process::Command;

use crate::{Run, STONEHOP, list, stonehop};

#[test]
fn frog_output_forms() {
    let frog = |options: &str| stonehop(&format!("frog {options}"), "[0,1,2,3]\n[0,2]\n[0]").answer();
    assert_eq!(frog(""), "true\nfalse\ntrue\n");
    assert_eq!(frog("--fewest"), "2\n-1\n0\n");
    assert_eq!(frog("--count"), "2\n0\n1\n");
    assert_eq!(frog("--fewest --route"), "2\n0 -> 1 -> 3\n-1\n0\n0\n");
    assert_eq!(frog("--route --method table"), "true\n0 -> 1 -> 2 -> 3\nfalse\ntrue\n0\n");
    assert_eq!(frog("--route --method memo"), "true\n0 -> 1 -> 3\nfalse\ntrue\n0\n");
    assert_eq!(frog("--json --method memo"), "{\"crosses\":true}\n{\"crosses\":false}\n{\"crosses\":true}\n");
    assert!(frog("--json --count").starts_with(r#"{"crosses":true,"count":"2"}"#));
    let json = frog("--json --fewest --route");
    let expected =
        [r#"{"crosses":true,"route":[0,1,3],"jumps":2}"#, r#"{"crosses":false,"route":null,"jumps":null}"#];
    assert!(json.lines().take(2).eq(expected), "{json}");
}

#[test]
fn slabs_output_forms() {
    for method in ["auto", "table"] {
        let slabs = |options: &str| stonehop(&format!("slabs -m {method} {options}"), "4 8\n4 5").answer();
        assert_eq!(slabs("--route"), "2\n4 -> 6 -> 8\n-1\n");
        assert_eq!(
            slabs("--json"),
            "{\"from\":4,\"to\":8,\"jumps\":2}\n{\"from\":4,\"to\":5,\"jumps\":null}\n"
        );
        assert!(
            slabs("--json --route")
                .ends_with("\"route\":[4,6,8]}\n{\"from\":4,\"to\":5,\"jumps\":null,\"route\":null}\n")
        );
    }
}

#[test]
fn json_spells_numbers_past_2_to_the_53_as_strings_and_reads_back() {
    let json = stonehop("slabs --json --route", "9007199254740992 9007199254740994\n4 5").answer();
    let expected = r#"{"from":9007199254740992,"to":"9007199254740994","jumps":1,"route":[9007199254740992,"9007199254740994"]}"#;
    assert_eq!(json.lines().next(), Some(expected));
    assert_eq!(stonehop("slabs --json --route", &json).answer(), json);
}

#[test]
fn many_answers_come_before_a_late_error() {
    let text = "4 24\n".repeat(60_000) + "4 x\n4 6\n";
    assert_eq!(stonehop("slabs --route", text).refusal("line 60001, column 3").lines().count(), 120_000);
}

#[test]
fn input_comes_from_arguments_or_a_file() {
    assert_eq!(stonehop("frog 0 1 3", "[0,2]").answer(), "true\n");
    assert_eq!(Run::of(Command::new(STONEHOP).args(["slabs", "4 24", "10 27"]), b"").answer(), "5\n3\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "4 24").unwrap();
    assert_eq!(
        Run::of(Command::new(STONEHOP).args(["slabs", "--file"]).arg(file.path()), b"4 6").answer(),
        "5\n"
    );
    assert_eq!(stonehop("slabs --file -", "4 6").answer(), "1\n");
    stonehop("slabs -4 24", "").refusal("negative");
    stonehop("slabs --file no-such-file", "").refusal("cannot open no-such-file");
    stonehop("slabs --file .", "").refusal("cannot ");
    stonehop("slabs 4 24 --file -", "").refusal("cannot be used with");
    stonehop("frog 0 1 --count --method memo", "").refusal("--method");
}

#[test]
fn a_batch_keeps_its_order() {
    let targets = || (0..3000).map(|i| if i % 97 == 0 { 90_000 + i } else { 4 + i % 50 });
    let answers =
        stonehop("slabs --json", targets().map(|to| format!("4 {to}\n")).collect::<String>()).answer();
    let printed =
        answers.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["to"].as_u64());
    assert!(printed.eq(targets().map(Some)));
}

#[test]
fn limits_are_named_and_keep_earlier_answers() {
    let rivers = format!("[0,1]\n{}\n[0,1]", list(0..1_000_000));
    for options in ["--method table", "--method memo", "--fewest", "--count"] {
        let run = stonehop(&format!("frog {options}"), &rivers);
        assert!(run.stderr.contains("line 2: "), "{run:?}");
        assert_eq!(run.refusal("is limited to").lines().count(), 1);
    }
    assert_eq!(stonehop("slabs", "4 24\n4 1e18\n4 6").refusal("limited to M ≤ 10^"), "5\n");
    stonehop("slabs 4 1e9 --method table", "").refusal("limited to M ≤ 2000000");
}

#[test]
fn help_version_and_completions() {
    assert!(stonehop("--help", "").answer().contains("Examples:"));
    assert!(stonehop("--version", "").answer().contains(env!("CARGO_PKG_VERSION")));
    assert!(stonehop("completions bash", "").answer().contains("--fewest"));
}
