use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use crate::{Run, STONEHOP, stonehop};

fn generate(arguments: &str, folder: &Path) -> Run {
    Run::of(Command::new(STONEHOP).arg("gen").args(arguments.split(' ')).arg("--out").arg(folder), b"")
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), std::fs::read_to_string(entry.path()).unwrap())
        })
        .collect()
}

#[test]
fn flat_sets_are_compact_legal_and_answered_as_the_textbook_answers() {
    for (puzzle, seed) in [("frog", 1), ("frog", 2), ("slabs", 1), ("slabs", 2)] {
        let folder = tempfile::tempdir().unwrap();
        generate(&format!("{puzzle} --seed {seed}"), folder.path()).answer();
        let files = files(folder.path());
        assert!((30..=100).contains(&(files.len() / 2)), "{}", files.len());
        let all = |ending: &str| {
            (1..=files.len() / 2).map(|i| files[&format!("{i:03}.{ending}")].as_str()).collect::<Vec<_>>()
        };
        assert_eq!(
            stonehop(&format!("{puzzle} --method table"), all("in").concat()).answer(),
            all("out").concat()
        );
        for input in all("in") {
            let numbers: Vec<u64> = input.split_whitespace().map(|number| number.parse().unwrap()).collect();
            let (first, last) = (numbers[0], numbers[numbers.len() - 1]);
            let is_legal = if puzzle == "frog" {
                (2..=2000).contains(&first) && last < 1 << 31
            } else {
                4 <= first && first <= last && last <= 100_000
            };
            assert!(is_legal, "{input}");
        }
    }
}

#[test]
fn kattis_sets_have_samples_and_secrets() {
    let folder = tempfile::tempdir().unwrap();
    let secrets = [3, 3, 4].iter().zip(["a", "b", "c/d"]).map(|(seed, name)| {
        let problem = folder.path().join(name);
        generate(&format!("slabs --layout kattis --seed {seed}"), &problem).answer();
        let samples = files(&problem.join("data/sample"));
        assert_eq!(samples, [("001.ans".into(), "5\n".into()), ("001.in".into(), "4 24\n".into())].into());
        files(&problem.join("data/secret"))
    });
    let secrets: Vec<_> = secrets.collect();
    assert!(secrets[0].len() > 60 && secrets[0] == secrets[1] && secrets[0] != secrets[2]);
}

#[test]
fn a_folder_in_use_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("001.in"), "mine").unwrap();
    generate("frog", folder.path()).refusal("is not empty");
    generate("frog", &folder.path().join("001.in")).refusal("as a folder");
    assert_eq!(files(folder.path()), [("001.in".into(), "mine".into())].into());
}

#[test]
#[cfg(unix)]
fn online_judge_tools_reads_the_flat_layout() {
    let Some(_turn) = crate::tools::needs(&["oj"]) else { return };
    // `oj` asks the network for a newer version of itself, unless it has done so lately.
    let home = tempfile::tempdir().unwrap();
    let cache = home.path().join("online-judge-tools");
    let asked = serde_json::json!({"time": u32::MAX, "version": "0"});
    let versions = serde_json::json!({"online-judge-tools": asked, "online-judge-api-client": asked});
    std::fs::create_dir(&cache).unwrap();
    std::fs::write(cache.join("pypi.json"), versions.to_string()).unwrap();

    for puzzle in ["frog", "slabs"] {
        let folder = tempfile::tempdir().unwrap();
        generate(puzzle, folder.path()).answer();
        let mut oj = Command::new("oj");
        oj.env("XDG_CACHE_HOME", home.path())
            .args(["test", "-c", &format!("'{STONEHOP}' {puzzle}"), "-d"])
            .arg(folder.path());
        let run = Run::of(&mut oj, b"");
        let cases = files(folder.path()).len() / 2;
        assert!(run.status == 0 && run.stdout.contains(&format!(": {cases} cases\n")), "{run:#?}");
    }
}
